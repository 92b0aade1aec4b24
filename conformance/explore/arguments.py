"""Proposes the arguments of a call from the op's signature. The op's typing has the last word."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from inspect import Parameter
from typing import Any, get_args, get_origin
from typing import Literal as OneOf

from conformance.explore.sketch import Sketch
from conformance.numerics.dtypes import BOOL, DType
from conformance.ops.record import Op
from conformance.problems import Mistake
from conformance.program.tensors import Shape, Tensor
from conformance.program.tree import Call, Expression, Lambda, Literal, Name, Operator, spelled

_EQUATIONS = (
    *("ij->ji", "ii->i", "ij->j", "...i->...", "ijk->kj"),
    *("ij,jk->ik", "ij,kj->ik", "ij,ij->i", "i,j->ij", "i,i->", "bij,bjk->bik", "...j,j->..."),
)
_IN_LAMBDAS = ("add", "subtract", "multiply", "divide", "minimum", "bitwise_xor")


@dataclass
class Site:
    """A call, whose main operand is settled."""

    sketch: Sketch
    op: Op
    main: str
    so_far: dict[str, Any]
    main_is_used: bool = False

    @property
    def x(self) -> Tensor:
        tensor: Tensor = self.sketch.scope[self.main]
        return tensor

    def operand(self, shape: Shape | None = None, dtype: DType | None = None) -> Expression:
        """Another one: most often a number, or a tensor that the program already has."""
        sketch, dtype = self.sketch, dtype or self.x.dtype
        known = [x for x in sketch.tensors(dtype) if shape in (None, sketch.scope[x].shape)]
        if known and sketch.chance(0.4):
            return Name(sketch.one_of(known))
        if not shape and dtype is self.x.dtype and sketch.chance(0.55):
            return sketch.number(dtype)
        return sketch.new_input(dtype, self._broadcasting() if shape is None else shape)

    def _broadcasting(self) -> Shape:
        sketch, shape = self.sketch, self.x.shape
        if sketch.chance(0.6):
            return shape
        return tuple(sketch.one_of([n, n, 1]) for n in shape[sketch.between(0, len(shape)) :])

    def axis(self) -> int:
        return self.sketch.between(-self.x.rank, self.x.rank - (self.op.name != "expand_dims"))

    def each_axis(self, choose: Callable[[int], Any]) -> list[Any]:
        return [choose(size) for size in self.x.shape]


def call_of(op: Op, sketch: Sketch, main: str) -> Call:
    """Raises `Mistake` where nothing fits."""
    site = Site(sketch, op, main, {})
    for name, parameter in op.signature.parameters.items():
        is_optional = parameter.default is not parameter.empty
        if not (is_optional and name not in _WANTED and (name in _RARE or sketch.chance(0.5))):
            site.so_far[name] = _proposal(site, parameter)
    if op.family == "elementwise" and len(site.so_far) == 2 and sketch.chance(0.5):
        site.so_far = dict(zip(site.so_far, reversed(site.so_far.values()), strict=True))
    return Call(Name(op.name), (), tuple((name, spelled(x)) for name, x in site.so_far.items()))


def _proposal(site: Site, parameter: Parameter) -> Any:
    name, annotation = parameter.name, parameter.annotation
    if annotation is Tensor and name not in ("condition", "pred") and not site.main_is_used:
        site.main_is_used = True
        return Name(site.main)
    try:
        if rule := _BY_NAME.get(f"{site.op.name}.{name}", _BY_NAME.get(name)):
            return rule(site)
    except LookupError:
        raise Mistake(f"{site.x} has too few axes") from None
    if annotation is Tensor:
        return site.operand()
    if annotation == list[Tensor]:
        others = [site.operand(site.x.shape) for _ in range(site.sketch.between(1, 3))]
        return site.sketch.shuffled([Name(site.main), *others])
    if annotation is bool:
        return True
    if annotation is DType:
        return site.sketch.dtype().name
    if get_origin(annotation) is OneOf:
        return site.sketch.one_of(get_args(annotation))
    raise Mistake(f"there is nothing to propose for {name}")


def _some_axes(site: Site) -> list[int]:
    return site.sketch.shuffled(range(site.x.rank))[: site.sketch.between(1, site.x.rank)]


def _axis(site: Site) -> Any:
    takes_a_list = list[int] in get_args(site.op.signature.parameters["axis"].annotation)
    return _some_axes(site) if takes_a_list and site.sketch.chance(0.4) else site.axis()


def _joined(site: Site) -> list[Expression]:
    sketch, shape, axis = site.sketch, list(site.x.shape), site.axis()
    shapes = [shape.copy() for _ in range(sketch.between(1, 3))]
    for other in shapes:
        other[axis] = sketch.one_of([shape[axis], sketch.size()])
    site.so_far["values"], site.so_far["axis"] = [], axis
    return sketch.shuffled([Name(site.main), *(site.operand(tuple(x)) for x in shapes)])


def _reshaped(site: Site) -> list[int]:
    sketch, left, sizes = site.sketch, site.x.type.size, []
    for _ in range(sketch.between(0, 3)):
        sizes.append(sketch.one_of([n for n in range(1, left + 1) if not left % n] or [1]))
        left //= sizes[-1]
    return sketch.shuffled([*sizes, left])


def _key(site: Site) -> tuple[Any, ...]:
    sketch = site.sketch

    def part(size: int) -> Any:
        if sketch.chance(0.2):
            return sketch.between(-size, size - 1)
        start, stop = sketch.between(0, size // 2), sketch.between((size + 1) // 2, size)
        step = sketch.weighted({None: 5, 2: 2, 3: 1, -1: 2, -2: 1})
        return slice(None, None, step) if sketch.chance(0.4) else slice(start, stop, step)

    return tuple(site.each_axis(part)) or (None,)


def _right_factor(site: Site) -> Expression:
    sketch, shape = site.sketch, site.x.shape
    batch = shape[:-2] if sketch.chance(0.5) else ()
    sizes = [sketch.one_of(shape[-2:]), sketch.one_of([sketch.size(), shape[-2]])]
    return site.operand((*batch, *sketch.shuffled(sizes)))


def _second_of_einsum(site: Site) -> Expression | None:
    first, *others = site.so_far["equation"].partition("->")[0].replace("...", "").split(",")
    sizes = dict(zip(reversed(first), reversed(site.x.shape), strict=False))
    shape = [sizes.get(label, site.sketch.size()) for term in others for label in term]
    return site.operand(tuple(shape)) if others else None


def _filters(site: Site) -> Expression:
    sketch = site.sketch
    return site.operand((*_window(site), site.x.shape[3], sketch.between(1, 3)))


def _window(site: Site) -> list[int]:
    return [site.sketch.between(1, 3), site.sketch.between(1, 3)]


def _rows(site: Site) -> Expression:
    """Distinct ones, so that a scatter has one right answer."""
    length = site.x.shape[0]
    return site.sketch.indices((site.sketch.between(1, length), 1), length, generator="distinct")


def _lambda_body(site: Site, x: Name) -> Expression:
    other = site.operand(site.sketch.one_of([(), site.x.shape]))
    return Call(Name(site.sketch.one_of(_IN_LAMBDAS)), (x, other))


def _loop_body(site: Site) -> Lambda:
    counter, x = Name(site.sketch.name()), Name(site.sketch.name())
    results = [Call(Name("add"), (counter, Literal(1))), _lambda_body(site, x)]
    return Lambda((counter.name, x.name), Operator("list", tuple(results)))


def _loop_condition(site: Site) -> Lambda:
    counter = site.sketch.name()
    test = Call(Name("less"), (Name(counter), Literal(site.sketch.between(1, 4))))
    return Lambda((counter, site.sketch.name()), test)


_WANTED = {"b", "maximum_iterations"}
_RARE = {"captured", "num", "batch_dims", "on_value", "off_value", "data_format", "dilations"}
_RARE |= {"output_type", "index_type"}
_BY_NAME: dict[str, Callable[[Site], Any]] = {
    "axis": _axis,
    "alpha": lambda s: s.sketch.one_of([0.0, 0.01, 0.5, 2.0]),
    "dtype": lambda s: s.sketch.dtype().name,
    "condition": lambda s: s.operand(dtype=BOOL),
    "bias": lambda s: s.operand(s.x.shape[-1:]),
    # Moving data.
    "concat.values": _joined,
    "concat.axis": lambda s: s.so_far["axis"],
    "num_or_size_splits": lambda s: s.sketch.one_of([2, 3, [1, -1], [-1, 2, 1]]),
    "perm": lambda s: s.sketch.shuffled(range(s.x.rank)),
    "reshape.shape": _reshaped,
    "broadcast_to.shape": lambda s: [
        *[s.sketch.size()] * s.sketch.between(0, 1),
        *s.each_axis(lambda n: s.sketch.size() if n == 1 else n),
    ],
    "key": _key,
    "begin": lambda s: s.each_axis(lambda n: s.sketch.between(0, n // 2)),
    "size": lambda s: s.each_axis(lambda n: s.sketch.one_of([-1, math.ceil(n / 2)])),
    "reverse.axis": _some_axes,
    "roll.axis": Site.axis,
    "shift": lambda s: s.sketch.between(-5, 5),
    "multiples": lambda s: s.each_axis(lambda _: s.sketch.between(1, 3)),
    "paddings": lambda s: s.each_axis(lambda _: [s.sketch.between(0, 2), s.sketch.between(0, 2)]),
    "constant_values": lambda s: s.operand(()),
    "num_lower": lambda s: s.sketch.between(-1, 2),
    "num_upper": lambda s: s.sketch.between(-1, 2),
    # Indices as data.
    "indices": _rows,
    "gather.indices": lambda s: s.sketch.indices((s.sketch.size(),), min(s.x.shape or [0])),
    "scatter_nd.indices": lambda s: s.sketch.indices((s.x.shape[0], 1), 5),
    "scatter_nd.shape": lambda s: [5, *s.x.shape[1:]],
    "updates": lambda s: s.operand(
        (s.sketch.scope[s.so_far["indices"].name].shape[0], *s.x.shape[1:])
    ),
    "segment_ids": lambda s: s.sketch.indices(s.x.shape[:1], 3),
    "num_segments": lambda s: s.sketch.between(3, 4),
    "one_hot.indices": lambda s: Name(s.main),
    "depth": lambda s: s.sketch.between(1, 5),
    "k": lambda s: s.sketch.between(1, s.x.shape[-1]),
    # Products and windows.
    "matmul.b": _right_factor,
    "equation": lambda s: s.sketch.one_of(_EQUATIONS),
    "einsum.b": _second_of_einsum,
    "filters": _filters,
    "filter": _filters,
    "ksize": _window,
    "strides": lambda s: [1, *[s.sketch.between(1, 2)] * 2, 1],
    "padding": lambda s: s.sketch.one_of(["SAME", "VALID"]),
    # Control.
    "pred": lambda s: s.sketch.new_input(BOOL, ()),
    "true_fn": lambda s: Lambda((), _lambda_body(s, Name(s.main))),
    "false_fn": lambda s: Lambda((), _lambda_body(s, Name(s.main))),
    "cond": _loop_condition,
    "body": _loop_body,
    "loop_vars": lambda s: [0, Name(s.main)],
    "maximum_iterations": lambda s: 3,
}
