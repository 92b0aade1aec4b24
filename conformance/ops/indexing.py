"""Ops that take indices as data. An index out of range has no right answer.

TensorFlow's CPU kernels raise an error for one, its GPU kernels give zero, and XLA clamps it.
"""

import math
from typing import Any

import numpy as np

from conformance.numerics.dtypes import BOOL, FLOAT32, INT64, Array, DType
from conformance.ops.addressing import ADDRESSES, ANYWHERE, NOWHERE, SEND, TAKE, places
from conformance.ops.record import Indices, composite, no_gradient
from conformance.ops.requiring import checked_axis, checked_shape, common_dtype, require
from conformance.program.tensors import Shape, Tensor


def _check_integers(indices: Tensor) -> None:
    require(indices.dtype.kind == "int", f"the indices must be integers, not {indices.dtype}")


def _gather(
    ops: Any, params: Tensor, indices: Indices, *, axis: int | None = None, batch_dims: int = 0
) -> Any:
    _check_integers(indices)
    batch = batch_dims + indices.rank * (batch_dims < 0)
    along = checked_axis(batch if axis is None else axis, params.rank)
    fits = 0 <= batch <= min(along, indices.rank) and params.shape[:batch] == indices.shape[:batch]
    require(fits, f"{params} and {indices} do not share {batch_dims} leading axes before the axis")
    length, inner = params.shape[along], params.shape[along + 1 :]
    batches, between = math.prod(params.shape[:batch]), math.prod(params.shape[batch:along])

    def rule(values: Array) -> Array:
        chosen = values.reshape(batches, 1, math.prod(indices.shape[batch:]), 1)
        rows = places((batches, between, 1, 1)) * length + chosen
        valid = (chosen >= 0) & (chosen < length)
        return np.where(valid, rows * math.prod(inner) + places(inner).ravel(), ANYWHERE)

    shape = (*params.shape[:along], *indices.shape[batch:], *inner)
    return ops.apply(TAKE, params, ops.apply(ADDRESSES, rule, shape, indices))


def _slices_shape(whole: Shape, indices: Tensor) -> Shape:
    """That of the slices which the rows of `indices` point at."""
    _check_integers(indices)
    fits = indices.rank and indices.shape[-1] <= len(whole)
    require(fits, f"the rows of {indices} do not index the shape {list(whole)}")
    return (*indices.shape[:-1], *whole[indices.shape[-1] :])


def _slices(whole: Shape, values: Array) -> Array:
    depth = values.shape[-1]
    strides = np.array([math.prod(whole[axis + 1 :]) for axis in range(depth)], np.int64)
    valid = np.all((values >= 0) & (values < whole[:depth]), axis=-1, keepdims=True)
    starts = np.sum(values * strides, axis=-1, keepdims=True)
    return np.where(valid, starts + places(whole[depth:]).ravel(), ANYWHERE).ravel()


def _slice_addresses(ops: Any, whole: Shape, indices: Tensor) -> Any:
    shape = _slices_shape(whole, indices)
    return ops.apply(ADDRESSES, lambda values: _slices(whole, values), shape, indices)


def _gather_nd(ops: Any, params: Tensor, indices: Indices) -> Any:
    return ops.apply(TAKE, params, _slice_addresses(ops, params.shape, indices))


def _check_updates(whole: Shape, indices: Tensor, updates: Tensor) -> None:
    require(0 not in whole or not indices.type.size, "there are indices, and no elements to update")
    wanted = _slices_shape(whole, indices)
    require(updates.shape == wanted, f"the updates are {updates}, and need the shape {[*wanted]}")


def _scatter_nd(ops: Any, indices: Indices, updates: Tensor, shape: list[int]) -> Any:
    whole = checked_shape(shape)
    _check_updates(whole, indices, updates)
    return ops.apply(SEND, updates, _slice_addresses(ops, whole, indices), whole)


def _end_to_end(ops: Any, tensor: Tensor, indices: Tensor, updates: Tensor) -> Any:
    common_dtype([tensor, updates])
    _check_updates(tensor.shape, indices, updates)
    return ops.concat([ops.reshape(x, [x.type.size]) for x in (tensor, updates)], 0)


def _scatter_update(ops: Any, tensor: Tensor, indices: Indices, updates: Tensor) -> Any:
    def rule(values: Array) -> Array:
        """Of two updates to one element, either may win."""
        targets, sources = _slices(tensor.shape, values), places(tensor.shape).ravel()
        if (targets == ANYWHERE).any():
            return np.full_like(sources, ANYWHERE)
        sources[targets] = sources.size + np.arange(targets.size)
        return np.where(np.bincount(targets, minlength=sources.size) > 1, ANYWHERE, sources)

    both = _end_to_end(ops, tensor, indices, updates)
    return ops.apply(TAKE, both, ops.apply(ADDRESSES, rule, tensor.shape, indices))


def _scatter_add(ops: Any, tensor: Tensor, indices: Indices, updates: Tensor) -> Any:
    def rule(values: Array) -> Array:
        return np.concatenate([places(tensor.shape).ravel(), _slices(tensor.shape, values)])

    both = _end_to_end(ops, tensor, indices, updates)
    return ops.apply(SEND, both, ops.apply(ADDRESSES, rule, both.shape, indices), tensor.shape)


def _segment_sum(ops: Any, data: Tensor, segment_ids: Indices, num_segments: int) -> Any:
    _check_integers(segment_ids)
    fits = data.shape[: segment_ids.rank] == segment_ids.shape and num_segments >= 0
    require(fits, f"{segment_ids} does not put the leading axes of {data} in {num_segments} parts")
    whole = (num_segments, *data.shape[segment_ids.rank :])

    def rule(values: Array) -> Array:
        dropped = np.repeat(values.ravel() < 0, math.prod(whole[1:]))  # As documented.
        return np.where(dropped, NOWHERE, _slices(whole, values[..., None]))

    return ops.apply(SEND, data, ops.apply(ADDRESSES, rule, data.shape, segment_ids), whole)


def _one_hot(
    ops: Any,
    indices: Indices,
    depth: int,
    on_value: Any = None,
    off_value: Any = None,
    axis: int | None = None,
    dtype: DType | None = None,
) -> Any:
    _check_integers(indices)
    require(depth >= 0, f"the depth is {depth}")
    require(axis is None or axis >= -1, "the only negative axis that it takes is -1")
    along = checked_axis(-1 if axis is None else axis, indices.rank + 1)
    given = [ops.tensor(x, dtype) for x in (on_value, off_value) if x is not None]
    dtype = common_dtype(given) if given else dtype or FLOAT32
    require(not any(x.rank for x in given), "on_value and off_value must be scalars")
    on, off = (
        ops.tensor((bool if dtype is BOOL else int)(usual) if x is None else x, dtype)
        for x, usual in ((on_value, 1), (off_value, 0))
    )
    shape = [depth if i == along else 1 for i in range(indices.rank + 1)]
    positions = ops.apply(ADDRESSES, lambda: np.arange(depth), shape)
    return ops.where(
        ops.equal(ops.expand_dims(ops.cast(indices, INT64), along), positions), on, off
    )


OPS = [
    composite("gather", "gather", _gather, "gather", family="movement"),
    composite("gather_nd", "gather_nd", _gather_nd, "gather", family="movement"),
    composite("scatter_nd", "scatter_nd", _scatter_nd, "scatter"),
    composite(
        "tensor_scatter_nd_update",
        "tensor_scatter_nd_update",
        _scatter_update,
        "scatter",
        family="movement",
    ),
    composite("tensor_scatter_nd_add", "tensor_scatter_nd_add", _scatter_add, "scatter"),
    composite("unsorted_segment_sum", "math.unsorted_segment_sum", _segment_sum, "scatter"),
    composite("one_hot", "one_hot", _one_hot, "select", no_gradient),
]
