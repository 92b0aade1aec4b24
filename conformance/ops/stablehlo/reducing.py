"""StableHLO's reductions, of whole axes and of windows, with any region."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from conformance.ops.record import Binding, Ops
from conformance.ops.stablehlo.regions import Closure
from conformance.ops.steps import computed, unspecified
from conformance.ops.windows import WINDOWS
from conformance.ops.xla.reducing import reduced, sliding
from conformance.oracle import reduction
from conformance.oracle.tensors import Tensor

Combine = Callable[..., list[Tensor]]
_MOST_IN_TURN = 16
_IDENTITIES = {"add": 0, "multiply": 1}
_OF_BOOLS: dict[str, Any] = {"maximum": "logical_or", "minimum": "logical_and"}


def in_a_tree(ops: Ops, combine: Combine, rows: Sequence[Tensor]) -> list[Tensor]:
    """Combines neighbours along the last axis, until one is left."""

    def cut(*limits: int | None) -> list[Tensor]:
        return [ops.getitem(x, (..., slice(*limits))) for x in rows]

    while (n := rows[0].shape[-1]) > 1:
        pairs = zip(combine(*cut(0, n - 1, 2), *cut(1, n, 2)), cut(n - n % 2, n), strict=True)
        rows = [ops.concat(list(pair), -1) for pair in pairs]
    return [ops.getitem(x, (..., 0)) for x in rows]


def agreed(ops: Ops, first: Sequence[Tensor], second: Sequence[Tensor], depth: float = 1) -> Any:
    """The results of two orders that a device may take. Where they differ, any is right."""
    reference = partial(reduction.in_any_order, depth)
    return [computed(ops, reference, x.type, x, y) for x, y in zip(first, second, strict=True)]


def _usual(ops: Ops, x: Tensor, start: Tensor, axes: list[int], how: Any) -> Any:
    if how in _IDENTITIES:
        start = ops.constant(_IDENTITIES[how], x.dtype)
    return reduced(ops, x, start, axes, _OF_BOOLS[how] if x.dtype.kind == "bool" else how)


def _reduce(ops: Ops, *operands: Tensor, dimensions: list[int], regions: Sequence[Closure]) -> Any:
    """A device may use the initial values any number of times, or not at all."""
    [body], count = regions, len(operands) // 2
    converted = list(map(ops.cast, operands, body.dtypes * 2))
    inputs, starts, ways = converted[:count], converted[count:], [*map(body.combiner, range(count))]
    kept = [n for n in range(inputs[0].rank) if n not in dimensions]
    shape = [inputs[0].shape[n] for n in kept]
    if all(how in (*_OF_BOOLS, *_IDENTITIES) for how in ways):
        return [
            unspecified(ops, x.dtype, tuple(shape))
            if how in _IDENTITIES and ops.value(given) != _IDENTITIES[how]
            else _usual(ops, x, start, dimensions, how)
            for x, start, given, how in zip(inputs, starts, operands[count:], ways, strict=True)
        ]
    length = math.prod(inputs[0].shape[n] for n in dimensions)
    rows = [
        ops.reshape(ops.transpose(x, kept + sorted(dimensions)), [*shape, length]) for x in inputs
    ]
    pairs = list(zip((ops.broadcast_to(x, [*shape, 1]) for x in starts), rows, strict=True))
    forwards = rows if length else [start for start, _ in pairs]
    backwards = [ops.concat([start, ops.reverse(x, [-1]), start], -1) for start, x in pairs]
    first, second = (in_a_tree(ops, partial(body, ops), x) for x in (forwards, backwards))
    results = agreed(ops, first, second, depth=max(length / math.log2(length + 2), 1))
    if length > _MOST_IN_TURN:
        return results
    in_turn = [ops.broadcast_to(x, shape) for x in starts]
    for n in range(length):  # A region that is not associative can fool both trees.
        in_turn = body(ops, *in_turn, *(ops.getitem(x, (..., n)) for x in rows))
    return agreed(ops, results, in_turn)


def windows_of(ops: Ops, x: Tensor, fill: Tensor, window: dict[str, Any]) -> Any:
    """The elements of each window, along a further axis."""
    if not x.rank:
        return ops.reshape(x, [1])
    steps = {
        name: window.get(name) for name in ("window_strides", "base_dilations", "window_dilations")
    }
    image, axes = sliding(ops, x, fill, window["window_dimensions"], window.get("padding"), **steps)
    taps = ops.apply(WINDOWS, image, axes, fill)
    return ops.reshape(taps, [*taps.shape[1:-2], taps.shape[-1]])


def _reduce_window(ops: Ops, *operands: Tensor, regions: Sequence[Closure], **window: Any) -> Any:
    inputs, starts = operands[: len(operands) // 2], operands[len(operands) // 2 :]
    taps = [windows_of(ops, *pair, window) for pair in zip(inputs, starts, strict=True)]
    return _reduce(ops, *taps, *starts, dimensions=[inputs[0].rank], regions=regions)


def selected(ops: Ops, x: Tensor, places: Tensor, select: Closure, window: dict[str, Any]) -> Any:
    """For each window, the place of the element that wins. The padding has the place -1."""

    def combine(a: Tensor, a_place: Tensor, b: Tensor, b_place: Tensor) -> list[Tensor]:
        wins = ops.logical_and(ops.greater_equal(a_place, 0), *select(ops, a, b))
        wins = ops.logical_or(wins, ops.less(b_place, 0))
        return [ops.where(wins, a, b), ops.where(wins, a_place, b_place)]

    fills = ops.zeros(x.dtype, ()), ops.constant(-1, places.dtype)
    rows = [windows_of(ops, *pair, window) for pair in zip((x, places), fills, strict=True)]
    ends = [ops.broadcast_to(y, [*rows[0].shape[:-1], 1]) for y in fills]
    shifted = [ops.concat(list(pair), -1) for pair in zip(ends, rows, strict=True)]
    first, second = (in_a_tree(ops, combine, each)[1:] for each in (rows, shifted))
    return agreed(ops, first, second)[0]


BINDINGS: dict[str, Binding] = {
    "map": lambda ops, *inputs, regions: regions[0](ops, *inputs),
    "reduce": _reduce,
    "reduce_window": _reduce_window,
}
