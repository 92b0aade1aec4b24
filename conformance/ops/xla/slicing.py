"""Padding, dynamic slices, gathers and scatters."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any, Literal

import numpy as np

from conformance.ops.addressing import (
    ADDRESSES,
    ANYWHERE,
    NOWHERE,
    SEND,
    TAKE,
    is_unknown,
    overwritten,
    places,
    together,
)
from conformance.ops.domain import Site, for_each_axis
from conformance.ops.record import Indices, Op, Ops, composite
from conformance.ops.segments import combined
from conformance.ops.steps import moved
from conformance.ops.validation import checked_shape, common_dtype, require
from conformance.oracle.dtypes import Array, Shape
from conformance.oracle.tensors import Tensor, TensorType

if TYPE_CHECKING:  # For the functions that run in the worker.
    import tensorflow as tf
    from tensorflow.compiler.tf2xla.python import xla
    from tensorflow.compiler.xla import xla_data_pb2


def padded(
    ops: Ops,
    x: Tensor,
    padding_value: Tensor,
    padding_low: list[int],
    padding_high: list[int],
    padding_interior: list[int],
) -> Any:
    """The interior padding comes first. A negative margin then cuts into the result of that."""
    fits = {*map(len, (padding_low, padding_high, padding_interior))} == {x.rank}
    require(fits and min(padding_interior, default=0) >= 0, f"the paddings do not fit {x}")
    require(not padding_value.rank, "padding_value must be a scalar")
    axes = list(zip(x.shape, padding_low, padding_high, padding_interior, strict=True))
    sizes = [low + high + n + max(n - 1, 0) * gap for n, low, high, gap in axes]
    shape = TensorType(x.dtype, checked_shape(sizes)).shape

    def move(labels: Array, fill: Array) -> Array:
        result = np.full(shape, fill)
        at = [low + np.arange(n) * (gap + 1) for n, low, _, gap in axes]
        kept = [(each >= 0) & (each < n) for each, n in zip(at, shape, strict=True)]
        result[np.ix_(*map(np.extract, kept, at))] = labels[np.ix_(*kept)]
        return result

    return moved(ops, move, x, padding_value)


def _window(shape: Shape, starts: Array, sizes: Any) -> Array:
    """Each start is clamped, so that the window lies inside."""
    first = np.clip(starts, 0, np.subtract(shape, sizes))
    return np.asarray(places(shape)[tuple(map(slice, first, first + sizes))])


def _check_window(x: Tensor, starts: Tensor, sizes: Any) -> None:
    fits = starts.shape == (x.rank,) == (len(sizes),) and starts.dtype.kind == "int"
    fits = fits and all(0 <= size <= n for size, n in zip(sizes, x.shape, strict=True))
    require(fits, f"{x} has no window of {[*sizes]} at {starts}")


def _dynamic_slice(ops: Ops, input: Tensor, start_indices: Indices, size_indices: list[int]) -> Any:
    def rule(starts: Array) -> Array:
        found = _window(input.shape, starts, size_indices)
        return np.where(is_unknown(starts).any(), ANYWHERE, found)

    _check_window(input, start_indices, size_indices)
    return ops.apply(TAKE, input, ops.apply(ADDRESSES, rule, size_indices, start_indices))


def _dynamic_update_slice(ops: Ops, input: Tensor, update: Tensor, indices: Indices) -> Any:
    def targets(starts: Array) -> Array:
        return np.where(
            is_unknown(starts).any(), ANYWHERE, _window(input.shape, starts, update.shape)
        )

    _check_window(input, indices, update.shape)
    return overwritten(ops, input, indices, update, targets)


class _Slices:
    """What a gather reads and a scatter updates: a window of the operand at each start."""

    def __init__(self, operand: Tensor, indices: Tensor, vector_dim: int, *numbers: list[int]):
        self._shape, self._vector_dim = operand.shape, vector_dim
        self.window_dims, collapsed, self._index_map, self._batching, self._batching_in = numbers
        require(indices.dtype.kind == "int", f"the indices are {indices.dtype}")
        require(0 <= vector_dim <= indices.rank, f"{indices} has no axis {vector_dim}")
        whole = (*indices.shape, 1) if vector_dim == indices.rank else indices.shape
        self._batch = (*whole[:vector_dim], *whole[vector_dim + 1 :])
        self.spanned = [n for n in range(operand.rank) if n not in (*collapsed, *self._batching)]
        rank = len(self._batch) + len(self.spanned)
        fits = (
            self.window_dims == sorted({*self.window_dims} & {*range(rank)})
            and len(self.window_dims) == len(self.spanned)
            and operand.rank == len(self.spanned) + len(collapsed) + len(self._batching)
            and len({*self._index_map} & {*range(operand.rank)} - {*self._batching})
            == whole[vector_dim]
            and len(self._index_map) == whole[vector_dim]
            and {*self._batching_in} <= {*range(indices.rank)} - {vector_dim}
            and [operand.shape[n] for n in self._batching] == [whole[n] for n in self._batching_in]
        )
        require(fits, f"the dimension numbers do not fit {operand} and {indices}")

    def shape(self, sizes: list[int]) -> Shape:
        window, batch = (sizes[n] for n in self.spanned), iter(self._batch)
        rank = len(self._batch) + len(self.spanned)
        return tuple(next(window if n in self.window_dims else batch) for n in range(rank))

    def coordinates(self, indices: Array, sizes: list[int], clamps: bool) -> list[Array]:
        """For each axis of the operand, where each element of the windows lies along it."""
        shape = self.shape(sizes)
        grid = np.indices(shape)
        batch = [grid[n] for n in range(len(shape)) if n not in self.window_dims]
        vectors = indices[..., None] if self._vector_dim == indices.ndim else indices
        starts = np.moveaxis(vectors, self._vector_dim, 0)[(slice(None), *batch)]
        found = [np.zeros(shape, np.int64) for _ in self._shape]
        for axis, start in zip(self._index_map, starts, strict=True):
            found[axis] += np.clip(start, 0, self._shape[axis] - sizes[axis]) if clamps else start
        for axis, place in zip(self._batching, self._batching_in, strict=True):
            found[axis] += batch[place - (place > self._vector_dim)]
        for axis, place in zip(self.spanned, self.window_dims, strict=True):
            found[axis] += grid[place]
        return found

    def addresses(
        self, indices: Array, sizes: list[int], clamps: bool, partly_inside: int | None = ANYWHERE
    ) -> Array:
        """`partly_inside` is the address for the rest of a window that juts out, if not its own."""
        found, inside = np.zeros(self.shape(sizes), np.int64), np.ones(self.shape(sizes), bool)
        for along, n in zip(self.coordinates(indices, sizes, clamps), self._shape, strict=True):
            found, inside = found * n + along, inside & (along >= 0) & (along < n)
        if partly_inside is not None:
            found = np.where(
                inside.all(tuple(self.window_dims), keepdims=True), found, partly_inside
            )
        return np.where(is_unknown(indices).any(), ANYWHERE, np.where(inside, found, NOWHERE))


def _gather(
    ops: Ops,
    operand: Tensor,
    start_indices: Indices,
    slice_sizes: list[int],
    *,
    offset_dims: list[int],
    collapsed_slice_dims: list[int],
    start_index_map: list[int],
    index_vector_dim: int,
    operand_batching_dims: list[int] | None = None,
    start_indices_batching_dims: list[int] | None = None,
    indices_are_sorted: bool = False,
) -> Any:
    numbers = offset_dims, collapsed_slice_dims, start_index_map
    batching = operand_batching_dims or [], start_indices_batching_dims or []
    slices = _Slices(operand, start_indices, index_vector_dim, *numbers, *batching)
    most = [n if axis in slices.spanned else min(n, 1) for axis, n in enumerate(operand.shape)]
    fits = len(slice_sizes) == len(most) and all(map(lambda x, n: 0 <= x <= n, slice_sizes, most))
    fits = fits and all(slice_sizes[axis] for axis in collapsed_slice_dims)
    require(fits, f"{operand} has no slices of {slice_sizes}")
    rule = partial(slices.addresses, sizes=slice_sizes, clamps=True)
    at = ops.apply(ADDRESSES, rule, slices.shape(slice_sizes), start_indices)
    return ops.apply(TAKE, operand, at)


def _scatter(
    ops: Ops,
    operand: Tensor,
    scatter_indices: Indices,
    updates: Tensor,
    update_computation: Literal["add", "multiply", "maximum", "minimum", "update"],
    *,
    update_window_dims: list[int],
    inserted_window_dims: list[int],
    scatter_dims_to_operand_dims: list[int],
    index_vector_dim: int,
    input_batching_dims: list[int] | None = None,
    scatter_indices_batching_dims: list[int] | None = None,
    indices_are_sorted: bool = False,
) -> Any:
    common_dtype([operand, updates])
    numbers = update_window_dims, inserted_window_dims, scatter_dims_to_operand_dims
    batching = input_batching_dims or [], scatter_indices_batching_dims or []
    targets = scatter_windows(
        operand, scatter_indices, updates, index_vector_dim, *numbers, *batching
    )
    return scattered(ops, update_computation, operand, scatter_indices, updates, targets)


def scatter_windows(
    operand: Tensor, indices: Tensor, updates: Tensor, vector_dim: int, *numbers: list[int]
) -> Callable[..., Array]:
    """The rule for the addresses of the updates. It takes the values of the indices."""
    slices, window_dims = _Slices(operand, indices, vector_dim, *numbers), numbers[0]
    require(max(window_dims, default=-1) < updates.rank, f"{updates} has too few axes")
    spans = dict(zip(slices.spanned, (updates.shape[n] for n in window_dims), strict=True))
    sizes = [spans.get(axis, 1) for axis in range(operand.rank)]
    fits = slices.shape(sizes) == updates.shape and all(spans[n] <= operand.shape[n] for n in spans)
    require(fits, f"{updates} are no windows of {operand} at {indices}")
    return partial(slices.addresses, sizes=sizes, clamps=False)


def scattered(
    ops: Ops, how: str, operand: Tensor, indices: Tensor, updates: Tensor, targets: Any
) -> Any:
    if how == "update":
        return overwritten(ops, operand, indices, updates, targets)
    both, at = together(ops, operand, indices, updates, targets)
    if how == "add":
        return ops.apply(SEND, both, at, operand.shape)
    name = {"multiply": "prod", "maximum": "max", "minimum": "min"}[how]
    return combined(ops, name, both, at, operand.shape)


def _tf_pad(x: Any, padding_value: Any, **paddings: Any) -> Any:
    order = "padding_low", "padding_high", "padding_interior"
    return xla.pad(x, padding_value, *(tf.constant(paddings[name], tf.int32) for name in order))


def _tf_dynamic_slice(input: Any, start_indices: Any, size_indices: Any) -> Any:
    return xla.dynamic_slice(input, start_indices, tf.cast(size_indices, start_indices.dtype))


def _tf_dynamic_update_slice(input: Any, update: Any, indices: Any) -> Any:
    return xla.dynamic_update_slice(input, update, indices)


def _tf_gather(
    operand: Any,
    start_indices: Any,
    slice_sizes: Any,
    indices_are_sorted: bool = False,
    **fields: Any,
) -> Any:
    numbers = xla_data_pb2.GatherDimensionNumbers(**fields)
    sizes = tf.cast(slice_sizes, start_indices.dtype)
    return xla.gather(operand, start_indices, numbers, sizes, indices_are_sorted)


def _tf_scatter(
    operand: Any,
    scatter_indices: Any,
    updates: Any,
    update_computation: str,
    indices_are_sorted: bool = False,
    **fields: Any,
) -> Any:
    combine = getattr(tf.math, update_computation, lambda _, new: new)
    with tf.init_scope():
        scalars = [tf.TensorSpec([], operand.dtype)] * 2
        traced = tf.function(lambda x, y: combine(x, y), autograph=False)
        function = traced.get_concrete_function(*scalars)
    numbers = xla_data_pb2.ScatterDimensionNumbers(**fields)
    return xla.scatter(operand, scatter_indices, updates, function, numbers, indices_are_sorted)


def xla_op(name: str, tensorflow: Any, build: Any, opcode: Any, *graph_types: str) -> Op:
    op = composite(f"xla.{name}", tensorflow, build, opcode).in_graphs(*graph_types)
    return op.but(gradient_is_tensorflows=False)


def _some_sizes(site: Site) -> list[int]:
    return [site.pick.between(1, n) for n in site.x.shape]


def _some_starts(site: Site) -> Tensor:
    """Some are clamped."""
    return site.indices((site.x.rank,), max(site.x.shape, default=0))


def _some_gather(site: Site) -> Tensor:
    """Windows that start anywhere along one axis, which is collapsed where they are thin."""
    sizes, axis = _some_sizes(site), site.pick.between(0, site.x.rank - 1)
    collapsed = [axis] if sizes[axis] == 1 else []
    rank, first = site.x.rank - len(collapsed), site.pick.between(0, 1)
    site.chosen |= {"slice_sizes": sizes, "offset_dims": [*range(first, rank + first)]}
    site.chosen |= {"collapsed_slice_dims": collapsed, "start_index_map": [axis]}
    site.chosen["index_vector_dim"] = 1
    return site.indices((site.pick.size(), 1), site.x.shape[axis])


def _some_scatter(site: Site) -> Tensor:
    sizes, axis = _some_sizes(site), site.pick.between(0, site.x.rank - 1)
    length, _ = site.x.shape[axis], sizes.pop(axis)
    count, first = site.pick.between(1, length), site.pick.between(0, 1)
    site.chosen["updates"] = site.operand((count, *sizes) if first else (*sizes, count))
    site.chosen |= {"update_window_dims": [*range(first, len(sizes) + first)]}
    site.chosen |= {"inserted_window_dims": [axis], "scatter_dims_to_operand_dims": [axis]}
    site.chosen["index_vector_dim"] = 1
    return site.indices((count, 1), length, distinct=True)


_MARGINS = for_each_axis(lambda pick, _: pick.count(-1, 2))
OPS = [
    xla_op("pad", _tf_pad, padded, "pad", "XlaPad").with_domain(
        padding_value=lambda site: site.operand(()),
        padding_low=_MARGINS,
        padding_high=_MARGINS,
        padding_interior=for_each_axis(lambda pick, _: pick.count(0, 2)),
    ),
    xla_op(
        "dynamic_slice", _tf_dynamic_slice, _dynamic_slice, "dynamic-slice", "XlaDynamicSlice"
    ).with_domain(start_indices=_some_starts, size_indices=_some_sizes),
    xla_op(
        "dynamic_update_slice",
        _tf_dynamic_update_slice,
        _dynamic_update_slice,
        "dynamic-update-slice",
        "XlaDynamicUpdateSlice",
    ).with_domain(update=lambda site: site.operand(tuple(_some_sizes(site))), indices=_some_starts),
    xla_op("gather", _tf_gather, _gather, "gather", "XlaGather").with_domain(
        start_indices=_some_gather, indices_are_sorted=None
    ),
    xla_op("scatter", _tf_scatter, _scatter, "scatter", "XlaScatter").with_domain(
        scatter_indices=_some_scatter, indices_are_sorted=None
    ),
]
