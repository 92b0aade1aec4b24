"""StableHLO's scatters, with any region."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

import numpy as np

from conformance.common.problems import NoReference, SpecError
from conformance.ops.addressing import (
    ANYWHERE,
    NOWHERE,
    end_to_end,
    integers,
    is_unknown,
    places,
    taken,
)
from conformance.ops.record import Binding, Ops
from conformance.ops.stablehlo.moving import check_sorted
from conformance.ops.stablehlo.reducing import agreed, selected
from conformance.ops.stablehlo.regions import Closure
from conformance.ops.steps import either
from conformance.ops.xla.slicing import scatter_windows, scattered
from conformance.oracle.dtypes import DTYPES, INT64, Array
from conformance.oracle.tensors import Tensor

Targets = Callable[[Array], Array]  # From the indices to the address of each update.
_MOST_ROUNDS = 64
_FIELDS = ("update_window_dims", "inserted_window_dims", "scattered_dims_to_operand_dims")
_FIELDS_OF_BATCHES = ("input_batching_dims", "scatter_indices_batching_dims")


def _in_rounds(ops: Ops, body: Closure, tensors: Sequence[Tensor], at: Array, order: Array) -> Any:
    """Applies the updates in that order. Each round has at most one for each element."""
    count, pending = len(tensors) // 2, order[at[order] >= 0]
    results, updates = tensors[:count], tensors[count:]
    if np.bincount(at[pending]).max(initial=0) > _MOST_ROUNDS:
        raise NoReference(f"there is no reference for {_MOST_ROUNDS} such updates of one element")
    while pending.size:
        targets, first = np.unique(at[pending], return_index=True)
        old, new = (
            [taken(ops, x, y) for x in each]
            for each, y in ((results, targets), (updates, pending[first]))
        )
        sources = places(results[0].shape)
        sources.flat[targets] = sources.size + np.arange(targets.size)
        pairs = zip(results, body(ops, *old, *new), strict=True)
        results = [taken(ops, end_to_end(ops, *pair), sources) for pair in pairs]
        pending = np.delete(pending, first)
    return results


def _updated(
    ops: Ops, body: Closure, tensors: Sequence[Tensor], indices: Tensor, targets: Targets
) -> Any:
    """`tensors` are the inputs, and then their updates."""
    tensors, count = list(map(ops.cast, tensors, body.dtypes * 2)), len(tensors) // 2
    if all(ways := [*map(body.combiner, range(count))]):
        return [
            _usual(ops, how, tensors[n], tensors[n + count], indices, targets)
            for n, how in enumerate(ways)
        ]
    at = targets(ops.value(indices)).ravel()
    order = np.arange(at.size)
    results = (_in_rounds(ops, body, tensors, at, x) for x in (order, order[::-1]))
    return agreed(ops, *results)


def _usual(
    ops: Ops, how: str, x: Tensor, updates: Tensor, indices: Tensor, targets: Targets
) -> Any:
    dtype = DTYPES["uint8"] if x.dtype.kind == "bool" else x.dtype
    result = scattered(ops, how, ops.cast(x, dtype), indices, ops.cast(updates, dtype), targets)
    return ops.cast(result, x.dtype)


def _scatter(
    ops: Ops,
    *operands: Tensor,
    scatter_dimension_numbers: Mapping[str, Any],
    regions: Sequence[Closure],
    indices_are_sorted: bool = False,
    unique_indices: bool = False,
) -> Any:
    """Of a window that lies partly outside, StableHLO applies the rest, and XLA nothing."""
    numbers, count = scatter_dimension_numbers, len(operands) // 2
    indices, tensors = operands[count], [*operands[:count], *operands[count + 1 :]]
    fields = [numbers[name] for name in (*_FIELDS, *_FIELDS_OF_BATCHES)]
    addresses = scatter_windows(
        tensors[0], indices, tensors[-1], numbers["index_vector_dim"], *fields
    )
    if indices_are_sorted and not numbers["input_batching_dims"]:
        check_sorted(
            ops, indices, numbers["index_vector_dim"], [tensors[0].shape[n] for n in fields[2]]
        )
    ways = partial(addresses, partly_inside=None), partial(addresses, partly_inside=NOWHERE)
    at = ways[0](ops.value(indices))
    if unique_indices and np.bincount(at[at >= 0]).max(initial=0) > 1:
        raise SpecError("its indices are said to be unique and are not, so any result is right")
    results = _updated(ops, regions[0], tensors, indices, ways[0])
    if np.array_equal(at, ways[1](ops.value(indices))):
        return results
    return list(
        map(partial(either, ops), results, _updated(ops, regions[0], tensors, indices, ways[1]))
    )


def _select_and_scatter(
    ops: Ops,
    operand: Tensor,
    source: Tensor,
    start: Tensor,
    regions: Sequence[Closure],
    **window: Any,
) -> Any:
    """The specification gives a tie to the first. XLA may search in any order, and IREE does."""
    ones, direction = [1] * operand.rank, regions[0].direction
    window.setdefault("window_dimensions", ones)
    is_pooling = (
        direction and regions[1].combiner(0) == "add" and regions[1].dtypes == [operand.dtype]
    )
    if is_pooling and operand.rank and source.type.size and ops.value(start) == 0:
        reversing = ops.negative if operand.dtype.inexact else ops.invert
        return getattr(ops, "xla.select_and_scatter")(
            reversing(operand) if direction in ("LE", "LT") else operand,
            window["window_dimensions"],
            window.get("window_strides") or ones,
            window.get("padding") or [[0, 0] for _ in ones],
            source,
        )
    winners = selected(
        ops, operand, integers(ops, places(operand.shape), INT64), regions[0], window
    )
    tensors = [ops.broadcast_to(start, operand.shape), source]
    return _updated(
        ops, regions[1], tensors, winners, lambda x: np.where(is_unknown(x), ANYWHERE, x)
    )


BINDINGS: dict[str, Binding] = {"scatter": _scatter, "select_and_scatter": _select_and_scatter}
