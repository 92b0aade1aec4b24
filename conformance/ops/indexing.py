"""Ops that take indices as data.

For one out of range, TensorFlow's GPU kernels read zero and XLA clamps it. Both drop an update.
"""

import math
from functools import partial
from typing import Any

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
from conformance.ops.domain import ArgumentRule, Fixed, Site, any_axis
from conformance.ops.record import Indices, Ops, composite, no_gradient
from conformance.ops.validation import checked_axis, checked_shape, common_dtype, require
from conformance.oracle.dtypes import BOOL, FLOAT32, INT64, Array, DType, Shape
from conformance.oracle.tensors import Tensor


def _check_integers(indices: Tensor) -> None:
    require(indices.dtype.kind == "int", f"the indices must be integers, not {indices.dtype}")


def _gather(
    ops: Ops, params: Tensor, indices: Indices, *, axis: int | None = None, batch_dims: int = 0
) -> Any:
    _check_integers(indices)
    batch = batch_dims + indices.rank * (batch_dims < 0)
    along = checked_axis(batch if axis is None else axis, params.rank)
    fits = 0 <= batch <= min(along, indices.rank) and params.shape[:batch] == indices.shape[:batch]
    require(fits, f"{params} and {indices} do not share {batch_dims} leading axes before the axis")
    length, inner = params.shape[along], params.shape[along + 1 :]
    batches, between = math.prod(params.shape[:batch]), math.prod(params.shape[batch:along])

    def rule(values: Array) -> tuple[Array, Array]:
        chosen = values.reshape(batches, 1, math.prod(indices.shape[batch:]), 1)
        rows = places((batches, between, 1, 1)) * length + np.clip(chosen, 0, length - 1)
        found = np.where(length, rows * math.prod(inner) + places(inner).ravel(), NOWHERE)
        found = np.where(is_unknown(chosen), ANYWHERE, found)
        return found, np.where((chosen >= 0) & (chosen < length), found, NOWHERE)

    shape = (*params.shape[:along], *indices.shape[batch:], *inner)
    return ops.apply(TAKE, params, ops.apply(ADDRESSES, rule, shape, indices, one_each=True))


def _slices_shape(whole: Shape, indices: Tensor) -> Shape:
    """The shape of the slices that the rows of `indices` point at."""
    _check_integers(indices)
    fits = indices.rank and indices.shape[-1] <= len(whole)
    require(fits, f"the rows of {indices} do not index the shape {list(whole)}")
    return (*indices.shape[:-1], *whole[indices.shape[-1] :])


def _slices(whole: Shape, values: Array, clamps: bool = False) -> Array:
    depth, unknown = values.shape[-1], is_unknown(values).any(-1, keepdims=True)
    if clamps:
        values = np.clip(values, 0, np.array(whole[:depth], np.int64) - 1)
    strides = np.array([math.prod(whole[axis + 1 :]) for axis in range(depth)], np.int64)
    valid = np.all((values >= 0) & (values < whole[:depth]), axis=-1, keepdims=True)
    found = np.sum(values * strides, axis=-1, keepdims=True) + places(whole[depth:]).ravel()
    return np.where(unknown, ANYWHERE, np.where(valid, found, NOWHERE)).ravel()


def _slice_addresses(ops: Ops, whole: Shape, indices: Tensor) -> Any:
    shape = _slices_shape(whole, indices)
    return ops.apply(ADDRESSES, partial(_slices, whole), shape, indices, indices.shape[-1] == 1)


def _gather_nd(ops: Ops, params: Tensor, indices: Indices, batch_dims: int = 0) -> Any:
    batch, inner = params.shape[:batch_dims], params.shape[batch_dims:]
    fits = (
        0 <= batch_dims < max(min(params.rank, indices.rank), 1)
        and indices.shape[:batch_dims] == batch
    )
    require(fits, f"{params} and {indices} do not share {batch_dims} leading axes")
    shape = _slices_shape(inner, indices)

    def rule(values: Array) -> tuple[Array, ...]:
        starts = places((*batch, *[1] * (len(shape) - batch_dims))) * math.prod(inner)
        each = (_slices(inner, values, clamps).reshape(shape) for clamps in (True, False))
        return tuple(np.where(found < 0, found, starts + found) for found in each)

    return ops.apply(
        TAKE, params, ops.apply(ADDRESSES, rule, shape, indices, indices.shape[-1] == 1)
    )


def _check_updates(whole: Shape, indices: Tensor, updates: Tensor) -> None:
    require(0 not in whole or not indices.type.size, "there are indices, and no elements to update")
    needed = _slices_shape(whole, indices)
    require(updates.shape == needed, f"the updates are {updates}, and need the shape {[*needed]}")


def _scatter_nd(ops: Ops, indices: Indices, updates: Tensor, shape: list[int]) -> Any:
    whole = checked_shape(shape)
    _check_updates(whole, indices, updates)
    return ops.apply(SEND, updates, _slice_addresses(ops, whole, indices), whole)


def _scatter_nd_gradient(ops: Ops, g: Tensor, _: Tensor, indices: Tensor, **__: Any) -> Any:
    """As in TensorFlow, so an index that is out of range may be clamped."""
    return [None, ops.gather_nd(g, indices)]


def _scatter_update(ops: Ops, tensor: Tensor, indices: Indices, updates: Tensor) -> Any:
    _check_updates(tensor.shape, indices, updates)
    return overwritten(ops, tensor, indices, updates, partial(_slices, tensor.shape))


def scatter_targets(ops: Ops, tensor: Tensor, indices: Tensor, updates: Tensor) -> tuple[Any, Any]:
    """The elements of the tensor and of the updates, and where each goes."""
    _check_updates(tensor.shape, indices, updates)
    return together(ops, tensor, indices, updates, partial(_slices, tensor.shape))


def _scatter_add(ops: Ops, tensor: Tensor, indices: Indices, updates: Tensor) -> Any:
    return ops.apply(SEND, *scatter_targets(ops, tensor, indices, updates), tensor.shape)


def _scatter_add_gradient(ops: Ops, g: Tensor, _: Tensor, indices: Tensor, **__: Any) -> Any:
    return [g, None, ops.gather_nd(g, indices)]


def segment_targets(
    ops: Ops, data: Tensor, segment_ids: Tensor, num_segments: int
) -> tuple[Tensor, Shape]:
    """Where each element goes, and the shape of the result."""
    _check_integers(segment_ids)
    fits = data.shape[: segment_ids.rank] == segment_ids.shape and num_segments >= 0
    require(fits, f"{segment_ids} does not put the leading axes of {data} in {num_segments} parts")
    require(num_segments or not segment_ids.type.size, "there are ids, and no segments")
    whole = (num_segments, *data.shape[segment_ids.rank :])

    def rule(values: Array) -> Array:
        return _slices(whole, values[..., None])

    return ops.apply(ADDRESSES, rule, data.shape, segment_ids, one_each=True), whole


def _segment_sum(ops: Ops, data: Tensor, segment_ids: Indices, num_segments: int) -> Any:
    return ops.apply(SEND, data, *segment_targets(ops, data, segment_ids, num_segments))


def _one_hot(
    ops: Ops,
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


def _some_rows(site: Site) -> Tensor:
    """Distinct ones, so that a scatter has one right answer."""
    length = site.x.shape[0]
    return site.indices((site.pick.between(1, length), 1), length, distinct=True)


def _some_updates(site: Site) -> Any:
    return site.operand((site.chosen["indices"].shape[0], *site.x.shape[1:]))


def _some_places(site: Site) -> Tensor:
    """With the axis that they lie along, and sometimes a batch."""
    site.chosen["axis"] = axis = any_axis(site)
    batch = int(axis not in (0, -site.x.rank) and site.pick.chance(0.25))
    site.chosen |= {"batch_dims": batch} if batch else {}
    return site.indices((*site.x.shape[:batch], site.pick.size()), site.x.shape[axis])


def _some_targets(site: Site) -> Tensor:
    site.chosen["shape"] = [length := site.pick.size(), *site.x.shape[1:]]
    return site.indices((site.x.shape[0], 1), length)


def _some_segments(site: Site) -> Tensor:
    site.chosen["num_segments"] = (used := site.pick.count(2, 4)) + site.pick.between(0, 1)
    return site.indices(site.x.shape[:1], used)


def _some_classes(site: Site) -> Tensor:
    site.chosen["depth"] = depth = site.pick.count(1, 5)
    return site.as_indices(depth + 1)


SCATTERING: dict[str, ArgumentRule] = {"indices": _some_rows, "updates": _some_updates}
SEGMENTING: dict[str, ArgumentRule] = {"segment_ids": _some_segments}


def scatter_opcode(updates: Tensor, **_: Any) -> str:
    return "scatter" if updates.type.size else ""


OPS = [
    composite("gather", "gather", _gather, "gather", family="movement")
    .with_domain(indices=_some_places, axis=Fixed(None), batch_dims=None)
    .in_graphs("GatherV2"),
    composite("gather_nd", "gather_nd", _gather_nd, "gather", family="movement").with_domain(
        indices=_some_rows, batch_dims=None
    ),
    composite("scatter_nd", "scatter_nd", _scatter_nd, "scatter", _scatter_nd_gradient).with_domain(
        indices=_some_targets
    ),
    composite(
        "tensor_scatter_nd_update",
        "tensor_scatter_nd_update",
        _scatter_update,
        scatter_opcode,
        family="movement",
    )
    .with_domain(**SCATTERING)
    .in_graphs("TensorScatterUpdate"),
    composite(
        "tensor_scatter_nd_add",
        "tensor_scatter_nd_add",
        _scatter_add,
        scatter_opcode,
        _scatter_add_gradient,
    )
    .with_domain(**SCATTERING)
    .in_graphs("TensorScatterAdd"),
    composite(
        "unsorted_segment_sum", "math.unsorted_segment_sum", _segment_sum, "scatter"
    ).with_domain(**SEGMENTING),
    composite("one_hot", "one_hot", _one_hot, "select", no_gradient).with_domain(
        indices=_some_classes
    ),
]
