"""The order that a comparator gives, as keys that plain sorting takes."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np

from conformance.oracle.bounded import Bounded
from conformance.oracle.dtypes import FLOAT64, Array

# Whether the elements at some places come before those at others. A place is in row-major order.
Comparator = Callable[[Array, Array], Bounded]


def ranks(
    before: Comparator, inputs: Sequence[Bounded], axis: int, is_stable: bool
) -> list[Bounded]:
    """Keys for each input, along the axis. Those of elements that may swap places overlap.

    In a row that the comparator does not put into any order, as `<` with a NaN, the keys are NaN.
    So they are where an element may leave its place by far.
    """

    def answers(first: Array, second: Array) -> tuple[Array, Array]:
        """Where the one may come before the other, and where it must."""
        found = before(first, second)
        may, must = found.mid | found.unbounded, found.mid & ~found.unbounded
        return np.broadcast_to(may, first.shape), np.broadcast_to(must, first.shape)

    shape = inputs[0].shape
    if not inputs[0].mid.size:
        return [Bounded.exact(FLOAT64, np.zeros(shape))] * len(inputs)
    order = (
        np.moveaxis(np.arange(inputs[0].mid.size).reshape(shape), axis, -1)
        .reshape(-1, shape[axis])
        .copy()
    )
    for low, high in _network(shape[axis]):
        first, second = order[:, low], order[:, high]
        swaps = before(second, first).mid
        order[:, low], order[:, high] = (
            np.where(swaps, second, first),
            np.where(swaps, first, second),
        )

    previous = np.hstack([order[:, :1], order[:, :-1]])
    (may_rise, rises), (may_fall, _) = answers(previous, order), answers(order, previous)
    starts = (rises & ~may_fall) | (order == previous)
    runs = np.cumsum(starts).reshape(order.shape) - 1  # Of elements that may be equivalent.

    def in_its_run(marked: Array) -> Array:
        return np.asarray(np.bincount(runs.ravel(), (marked & ~starts).ravel())[runs] > 0)

    is_open, heads = in_its_run(may_rise | may_fall), order[starts]
    is_broken = (
        ~is_open & (answers(heads[runs], order)[1] | answers(order, heads[runs])[1]) & ~starts
    )
    is_broken |= (runs > runs[:, :1]) & ~answers(heads[runs - 1], order)[0]
    is_broken |= (runs < runs[:, -1:]) & ~answers(order, heads[(runs + 1) % heads.size])[0]
    # An element that is known only roughly may also pass those beyond its neighbours.
    tails = order[np.roll(starts, -1)]
    strays = (runs > runs[:, :1]) & answers(order, tails[runs - 1])[0]
    strays |= (runs < runs[:, -1:]) & answers(heads[(runs + 1) % heads.size], order)[0]
    keys = np.where((is_broken | strays).any(1, keepdims=True), np.nan, runs + 1.0)

    def keys_for(x: Bounded) -> Bounded:
        now, last = x.at(order), x.at(previous)
        differs = (now.mid != last.mid) | (now.mid == 0) * x.dtype.inexact * (
            1 / now.mid != 1 / last.mid
        )
        may_swap = in_its_run(differs | (now.radius + last.radius > 0)) & (
            is_open | (not is_stable)
        )
        mid, radius = np.empty((2, *shape))
        mid.flat[order], radius.flat[order] = keys, may_swap / 4
        return Bounded(FLOAT64, mid, radius)

    return list(map(keys_for, inputs))


def _network(length: int) -> Iterator[tuple[Array, Array]]:
    """The places that each stage of Batcher's odd-even merge sort compares."""
    for level in range((length - 1).bit_length()):
        size = 1 << level
        for gap in (size >> n for n in range(level + 1)):
            low = np.arange(gap % size, length - gap)
            low = low[
                ((low - gap % size) // gap % 2 == 0)
                & (low // size // 2 == (low + gap) // size // 2)
            ]
            yield low, low + gap
