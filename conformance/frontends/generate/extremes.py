"""The extremes of a call, which follow from the types of its arguments alone."""

import math
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import replace
from typing import Any, TypeVar

import numpy as np

from conformance.common.problems import SpecError
from conformance.frontends.generate.corners import at_a_corner, is_numeric
from conformance.frontends.generate.resizing import with_lengths
from conformance.ir.arguments import constant
from conformance.ir.editing import Edit
from conformance.ir.graph import Node
from conformance.ir.operand import Operand
from conformance.ir.variant import Variant
from conformance.ops.domain import Choices, Fixed
from conformance.ops.raw import COMPILED_IN
from conformance.oracle.dtypes import DTYPES, DType
from conformance.oracle.tensors import ListType, Tensor, TensorType, tensors_in

T = TypeVar("T")

MOST_IF_STRETCHED = 600_000  # Elements.
_INTEGERS = (2**15, 2**16 + 1, 2**31 - 1, 2**31, 2**32, 2**32 + 1, 2**32 + 2, 2**63 - 1)
_FLOATS = (0.0, 1.0, 1e-45, 1e-30, 1e30, 3e38, math.inf, math.nan)
_INDEX_DTYPES = {
    "int8": 2,
    "uint8": 2,
    "int16": 3,
    "uint16": 1,
    "uint32": 1,
    "int64": 2,
    "uint64": 1,
}
_TAKEN_AS_TENSORS = COMPILED_IN - {"ksize", "strides", "num_bits"}
# The words that can take each other's place.
_WORDS = (
    *("EQ NE LT LE GT GE", "SAME VALID", "NHWC NCHW", "NDHWC NCDHW", "CONSTANT REFLECT SYMMETRIC"),
    *("LEFT_LEFT LEFT_RIGHT RIGHT_LEFT RIGHT_RIGHT", "HALF_TO_EVEN HALF_UP", "left right"),
)


def at_an_extreme(pick: Choices, variant: Variant) -> Edit:
    """Raises `SpecError`. The op's typing may well refuse the edit."""
    return pick.weighted(_EXTREMES)(pick, variant)


def extremes_in(variant: Variant) -> set[Hashable]:
    """What tells its calls from ordinary ones, each with its op and its argument."""
    return {
        (node.op, name, *extreme)
        for node in variant.program.all_nodes
        for name, value in node.passed.items()
        for extreme in _extremes_of(
            value, node, len(node.operands) == 1 and node.op.family == "elementwise"
        )
    }


def _extremes_of(value: Any, node: Node, is_plain: bool) -> Iterator[tuple[object, ...]]:
    dtype = value.dtype if isinstance(value, Tensor) else value
    if isinstance(value, slice):
        value = [value.start, value.stop, value.step]
    if isinstance(value, list | tuple):
        yield from (
            (n, *x) for n, y in enumerate(value[:4]) for x in _extremes_of(y, node, is_plain)
        )
        yield from [("empty",)] if not value else ()
    elif isinstance(value, int | float) and not isinstance(value, bool):
        longest = max((1, *(n for x in node.operands[:1] for n in x.shape)))
        if not 0 < value <= longest:
            yield (
                value > 0,
                sum(abs(value) > x for x in (0, longest, 2**15, 2**31 - 1, 2**32 - 1, 2**62)),
            )
    elif isinstance(value, Tensor) and not value.type.size:
        yield from (
            [("no elements",)]
            if is_plain
            else (("no elements", n) for n, x in enumerate(value.shape) if not x)
        )
    if isinstance(dtype, DType) and dtype.kind == "int" and node.op.family != "elementwise":
        tensors = enumerate((*node.operands[:3], *node.results[:1]))
        past: list[tuple[Any, ...]] = [
            (dtype, n, x.shape.index(max(x.shape)))
            for n, x in tensors
            if x.type.size > dtype.largest
        ]
        yield from past or ([(dtype,)] if dtype.name != "int32" else [])


def any_of(pick: Choices, items: Sequence[T]) -> T:
    if not items:
        raise SpecError("the program has nothing to change in this way")
    return pick.one_of(items)


def _attributes(node: Node) -> dict[str, Any]:
    """With their defaults."""
    if node.op.family == "traced":
        return dict(node.passed.get("attributes", {}))
    if isinstance(node.results[0].type, ListType):  # XLA neither grows one nor checks an index.
        return {}
    free = (x for x in node.attributes if not isinstance(node.op.domain.get(x), Fixed))
    return {x: node.attributes[x] for x in free if not tensors_in(node.passed.get(x))}


def any_attribute(
    pick: Choices, variant: Variant, fits: Callable[[Any], object] | None = None
) -> tuple[Node, str, Any]:
    """By default, any number, list of numbers, flag or word."""
    fits = fits or (lambda x: is_numeric(x) or isinstance(x, bool) or _words_like(x))
    found = ((x, *each) for x in variant.program.all_nodes for each in _attributes(x).items())
    return any_of(pick, [x for x in found if fits(x[2])])


def with_attribute(node: Node, name: str, value: Any) -> Edit:
    changed = {name: value}
    if node.op.family == "traced":
        changed = {"attributes": node.passed["attributes"] | changed}
    return Edit(arguments={node: node.passed | changed})


def _words_like(word: object) -> list[str]:
    return next((x.split() for x in _WORDS if isinstance(word, str) and word in x.split()), [])


def other_word(pick: Choices, word: str) -> str:
    return pick.one_of([x for x in _words_like(word) if x != word])


def _emptied(pick: Choices, variant: Variant) -> Edit:
    """One axis of one input has no elements, or every axis of that length."""
    x, axis = any_of(pick, [(x, n) for x in variant.operands for n in range(x.tensor.rank)])
    shape = x.tensor.shape
    if pick.chance(0.5):
        edit = with_lengths(variant, {shape[axis]: 0})
        return edit if pick.chance(0.5) else replace(edit, arguments={})
    empty = Tensor(TensorType(x.tensor.dtype, (*shape[:axis], 0, *shape[axis + 1 :])))
    return Edit(operands={x.tensor: replace(x, tensor=empty, generators=())})


def _extreme_attribute(pick: Choices, variant: Variant) -> Edit:
    node, name, value = any_attribute(pick, variant, is_numeric)
    longest = max((1, *(n for x in node.operands[:1] for n in x.shape)))

    def extreme(x: float) -> float:
        sign = -1 if pick.chance(0.3) else 1
        return (
            sign * pick.one_of(_FLOATS)
            if isinstance(x, float)
            else sign * pick.one_of(_INTEGERS) - (sign < 0)
        )

    return with_attribute(
        node, name, at_a_corner(value, longest, pick, extreme if pick.chance(0.6) else None)
    )


def _other_index_dtype(pick: Choices, variant: Variant) -> Edit:
    """For an integer operand or result. Most often, some length is then past that dtype's range."""
    dtype, edit = DTYPES[pick.weighted(_INDEX_DTYPES)], Edit()
    integers = [x for x in variant.program.sources if x.dtype.kind == "int"]
    if dtype.width <= 16 and pick.chance(0.8):
        edit = _stretched(pick, variant, int(dtype.largest) + pick.one_of([1, 2, 300]))
    if not integers or pick.chance(0.15):
        node, name, _ = any_attribute(
            pick, variant, lambda x: isinstance(x, DType) and x.kind == "int"
        )
        passed = {**edit.arguments.get(node, node.passed), name: dtype}
        return replace(edit, arguments={**edit.arguments, node: passed})
    x = integers[-1] if pick.chance(0.5) else pick.one_of(integers)
    known = {y.tensor: y for y in variant.operands} | dict(edit.operands)
    old = known.get(x) or Operand("", edit.tensors.get(x, x))
    literal = None if old.tensor.literal is None else old.tensor.literal.astype(dtype.storage)
    low, high = np.clip(old.range or (0, 3), *dtype.limits).tolist()
    if edit.operands and pick.chance(0.3):
        low, high = dtype.largest - (high - low), dtype.largest
    tensor = Tensor(TensorType(dtype, old.tensor.shape), literal)
    return replace(
        edit, operands={**edit.operands, x: replace(old, tensor=tensor, range=(low, high))}
    )


def _stretched(pick: Choices, variant: Variant, length: int) -> Edit:
    nodes = variant.program.all_nodes
    lengths = sorted(
        {n for node in nodes for x in (*node.operands, *node.results) for n in x.shape}
    )
    short = {n: min(n, 2) for n in lengths} if length > 1000 and pick.chance(0.7) else {}
    return with_lengths(variant, short | {any_of(pick, lengths): length})


def _attribute_as_a_tensor(pick: Choices, variant: Variant) -> Edit:
    """TensorFlow takes many as tensors, of several dtypes."""
    node, name, value = any_attribute(
        pick, variant, lambda x: is_numeric(x) and np.asarray(x, object).size
    )
    if node.op.family == "traced" or name not in _TAKEN_AS_TENSORS:
        raise SpecError(f"{name} is no tensor")
    x = constant(value, DTYPES[pick.weighted(_INDEX_DTYPES | {"int32": 3, "int64": 9})])
    return replace(with_attribute(node, name, x), operands={x: Operand("", x)})


def _other_rank(pick: Choices, variant: Variant) -> Edit:
    """An input becomes a scalar, or gains or loses an axis."""
    x = any_of(pick, [x for x in variant.operands if x.tensor.literal is None and not x.bounds])
    old = x.tensor.shape
    shape = pick.one_of([(), old[1:], (1, *old), (2, *old), (*old, 1), (1,) * len(old)])
    return Edit(operands={x.tensor: replace(x, tensor=Tensor(TensorType(x.tensor.dtype, shape)))})


_EXTREMES = {
    _emptied: 5,
    _extreme_attribute: 8,
    _other_index_dtype: 6,
    _attribute_as_a_tensor: 2,
    _other_rank: 2,
}
