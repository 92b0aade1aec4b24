"""A case's inputs, at one matrix point."""

import math

from conformance.numerics.dtypes import DType, dtype_named
from conformance.problems import Mistake, quote, unknown
from conformance.program.interpret import Scope
from conformance.program.tensors import Tensor, TensorType, check_tensor_count
from conformance.spec.avoiding import read_avoided
from conformance.spec.generators import GENERATORS, usable_range
from conformance.spec.models import MODES, Input, Mode
from conformance.spec.places import Gatherer, at
from conformance.spec.values import evaluate, read_array, read_number, read_shape, read_size
from conformance.spec.variant import Operand


def make_operands(name: str, written: Input, scope: Scope) -> list[Operand]:
    place = "inputs", name
    with Gatherer() as gather:
        with gather(*place, "as"):
            mode = _mode(_word(written.mode, scope))
        with gather(*place, "generator"):
            generators = tuple(_generator(_word(word, scope)) for word in written.generator)
        with gather(*place, "dtype"):
            dtype = dtype_of(written, scope)
        with gather(*place, "count"):
            scopes = {name: scope}
            if written.count is not None:
                check_tensor_count(count := read_size(written.count, scope))
                scopes = {f"{name}[{i}]": {"i": i, **scope} for i in range(count)}
        with gather(*place, "shape"):
            unshaped = written.shape is None
            shapes = [None if unshaped else read_shape(written.shape, s) for s in scopes.values()]
    with at(*place, "range"):
        bounds = _range(written, dtype, scope)
        for generator in {"linspace", "distinct"} & {*generators}:
            if not (bounds and all(map(math.isfinite, bounds))):
                raise Mistake(f"the generator {generator} needs a finite `range`")

    with at(*place, "avoid"):
        avoided = read_avoided(written.avoid, dtype, bounds, scope) if written.avoid else None

    operands = []
    for (label, local), shape in zip(scopes.items(), shapes, strict=True):
        with at(*place, "shape"):
            tensor = Tensor(TensorType(dtype, shape or ()))
        with at(*place, "generator"):
            _check_room(tensor, generators, bounds)
        if written.values is not None:
            with at(*place, "values"):
                literal = read_array(written.values, dtype, shape, local)
                tensor = Tensor(TensorType(dtype, literal.shape), literal)
        operands.append(Operand(label, tensor, mode, generators, bounds, avoided))
    return operands


def dtype_of(written: Input, scope: Scope) -> DType:
    return dtype_named(_word(written.dtype, scope) or scope.get("dtype", "float32"))


def _check_room(
    tensor: Tensor, generators: tuple[str, ...], bounds: tuple[float, float] | None
) -> None:
    dtype, size = tensor.dtype, tensor.type.size
    if "exhaustive" in generators and (dtype.width > 16 or size < 2**dtype.width):
        wanted = "a dtype of up to 16 bits, and an element for each of its values"
        raise Mistake(f"the generator exhaustive needs {wanted}; `conformance sweep` goes further")
    if "distinct" in generators and bounds:
        room = bounds[1] - bounds[0] + 1
        if dtype.kind != "int" or not size <= room < 2**63:
            raise Mistake(f"the generator distinct needs integers, and a range that holds {size:,}")


def _word(written: str, scope: Scope) -> object:
    """A bare word stands for itself unless the matrix gives it a value."""
    is_word = written.replace(".", "").isidentifier() or not written
    return scope.get(written, written) if is_word else evaluate(written, scope)


def _mode(word: object) -> Mode:
    for mode in MODES:
        if mode == str(word).lower():
            return mode
    raise Mistake(unknown("value for `as`", word, MODES))


def _generator(word: object) -> str:
    if not isinstance(word, str) or word not in GENERATORS:
        raise Mistake(unknown("generator", word, GENERATORS))
    return word


def _range(written: Input, dtype: DType, scope: Scope) -> tuple[float, float] | None:
    if written.range is None:
        return None
    low, high = (read_number(scope, x) if isinstance(x, str) else x for x in written.range)
    if not (isinstance(low, int | float) and isinstance(high, int | float) and low <= high):
        raise Mistake(f"a range is two numbers, the lower first, not {quote([low, high])}")
    return usable_range(dtype, low, high)
