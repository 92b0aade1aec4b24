"""Kernels that move, index, scatter and count."""

import math
from typing import Any

import numpy as np

from conformance.ops.addressing import integers, places, taken
from conformance.ops.kernels.definition import Definition, Kernel, defined_for
from conformance.ops.pointwise import written
from conformance.ops.record import Ops, Run, no_gradient
from conformance.ops.segments import counts
from conformance.ops.steps import filled, moved
from conformance.ops.validation import broadcast, checked_axis, checked_shape, require
from conformance.ops.variables import scattered
from conformance.oracle.dtypes import BOOL, Array
from conformance.oracle.tensors import Tensor


def slice_key(
    begin: list[int], end: list[int], strides: list[int], **masks: Any
) -> tuple[Any, ...]:
    def part(place: int) -> Any:
        def has(name: str) -> bool:
            return bool(masks[f"{name}_mask"] >> place & 1)

        if has("ellipsis") or has("new_axis"):
            return ... if has("ellipsis") else None
        if has("shrink_axis"):
            return begin[place]
        first, last = (None if has(x) else y[place] for x, y in (("begin", begin), ("end", end)))
        return slice(first, last, strides[place])

    require(len(begin) == len(end) == len(strides), "begin, end and strides differ in length")
    return tuple(map(part, range(len(begin))))


def _slice_backward(ops: Ops, shape: list[int], dy: Tensor, **key: Any) -> Any:
    whole = ops.zeros(dy.dtype, checked_shape(shape))
    return _slice_update(ops, whole, dy, **key)


def _slice_update(ops: Ops, input: Tensor, value: Tensor, **key: Any) -> Any:
    def move(whole: Array, part: Array) -> Array:
        whole[slice_key(**key)] = part
        return whole

    return moved(ops, move, input, value)


def _mirror_backward(ops: Ops, input: Tensor, paddings: list[list[int]], mode: str) -> Any:
    shape = checked_shape([n - sum(pair) for n, pair in zip(input.shape, paddings, strict=False)])
    return ops.vjp(lambda x: ops.pad(x, paddings, mode), ops.zeros(input.dtype, shape), input)


def _select(ops: Ops, condition: Tensor, x: Tensor, y: Tensor) -> Any:
    """A vector of conditions lies along the first axis."""
    fits = x.shape == y.shape and condition.shape in ((), x.shape[:1], x.shape)
    require(fits, f"{condition} cannot choose between {x} and {y}")
    along = ops.reshape(condition, [*condition.shape, *[1] * (x.rank - condition.rank)])
    return ops.where(along, x, y)


def _to_dense(
    ops: Ops, sparse_indices: Tensor, output_shape: list[int], sparse_values: Tensor, **rest: Any
) -> Any:
    count = sparse_indices.shape[0] if sparse_indices.rank else 1
    rows = ops.reshape(sparse_indices, [count, len(output_shape)])
    background = ops.broadcast_to(rest["default_value"], output_shape)
    return ops.tensor_scatter_nd_update(background, rows, ops.broadcast_to(sparse_values, [count]))


def _to_dense_gradient(ops: Ops, g: Tensor, _: Tensor, sparse_indices: Tensor, **__: Any) -> Any:
    """The default's is the whole sum less that of the values, which may cancel."""
    count = sparse_indices.shape[0] if sparse_indices.rank else 1
    of_values = ops.gather_nd(g, ops.reshape(sparse_indices, [count, g.rank]))
    return [None, of_values, ops.subtract(ops.reduce_sum(g), ops.reduce_sum(of_values))]


def _bincount(ops: Ops, arr: Tensor, size: int, weights: Tensor) -> Any:
    bins, weights = (ops.reshape(x, [x.type.size]) for x in (arr, weights))
    return counts(ops, bins, size, weights)


def _dense_bincount(
    ops: Ops, input: Tensor, size: int, weights: Tensor, binary_output: bool
) -> Any:
    require(input.rank in (1, 2), f"{input} is neither a vector nor a matrix")
    if binary_output:
        return ops.minimum(counts(ops, input, size, ops.zeros(weights.dtype, (0,))), 1)
    return counts(ops, input, size, weights)


def _unique_along(run: Run, x: Tensor, axis: list[int], out_idx: Any) -> Any:
    if x.rank == 1:
        return run.unique(x, out_idx)
    defined_for(not x.dtype.inexact, "distinct slices of floats")
    along = checked_axis(axis[0], x.rank)
    _, firsts, back = np.unique(run.value(x), True, True, axis=along)
    kept = np.sort(firsts)
    numbers = np.searchsorted(kept, firsts[back.ravel()])
    return [taken(run, x, places(x.shape).take(kept, along)), integers(run, numbers, out_idx)]


def _list_difference(run: Run, x: Tensor, y: Tensor, out_idx: Any) -> Any:
    is_kept = written(run, "reduce_all(x[:, None] != y, 1)", x=x, y=y)
    return [run.boolean_mask(x, is_kept), run.cast(run.reshape(run.where(is_kept), [-1]), out_idx)]


def _broadcast_shape(run: Run, s0: Tensor, s1: Tensor) -> Any:
    shape = broadcast(*(tuple(run.value(x).tolist()) for x in (s0, s1)))
    return integers(run, np.array(shape, np.int64), s0.dtype)


def _dim_map(ops: Ops, x: Tensor, src_format: str, dst_format: str) -> Any:
    require(sorted(src_format) == sorted(dst_format), "the formats have different letters")
    table = ops.constant([dst_format.index(letter) for letter in src_format], x.dtype)
    return written(
        ops, "gather(table, where(x < 0, x + n, x))", table=table, x=x, n=len(src_format)
    )


def _permuted(ops: Ops, x: Tensor, src_format: str, dst_format: str) -> Any:
    require(sorted(src_format) == sorted(dst_format), "the formats have different letters")
    skipped = "NC" if x.shape[:1] == (len(src_format) - 2,) else ""
    old, new = ([a for a in each if a not in skipped] for each in (src_format, dst_format))
    require(x.shape[:1] == (len(old),), f"{x} has no item for each axis")
    return moved(ops, lambda labels: labels[list(map(old.index, new))], x)


def _split_nd(
    ops: Ops, input: Tensor, num_splits: list[int], paddings: list[int], N: int, **_: Any
) -> Any:
    require(math.prod(num_splits) == N, f"{num_splits} gives other than {N} parts")
    parts = [ops.pad(input, [[0, n] for n in paddings or [0] * input.rank])]
    for axis, count in enumerate(num_splits):
        parts = [piece for part in parts for piece in ops.split(part, count, axis)]
    return parts


def _concat_nd(ops: Ops, inputs: list[Tensor], num_concats: list[int], paddings: list[int]) -> Any:
    require(len(inputs) == math.prod(num_concats), f"{num_concats} needs other than {len(inputs)}")
    for axis, count in reversed(list(enumerate(num_concats))):
        inputs = [ops.concat(inputs[n : n + count], axis) for n in range(0, len(inputs), count)]
    [whole] = inputs
    require(len(paddings) in (0, whole.rank), f"{paddings} has no padding for each axis")
    sizes = np.subtract(whole.shape, paddings or 0).tolist()
    require(min(sizes, default=0) >= 0, f"{whole} is smaller than its paddings")
    return ops.slice(whole, [0] * whole.rank, sizes)


def _assign_joined(run: Run, resource: Tensor, **parts: Any) -> Any:
    return run.assign(resource, _concat_nd(run, **parts))


def _check_numerics(ops: Ops, tensor: Tensor, message: str) -> Any:
    """It may raise an error for a NaN or an infinity. XLA lets them pass."""
    return ops.reshape(tensor, tensor.shape)


def _sorted_segments(how: str) -> str:
    return f"unsorted_segment_{how}(data, segment_ids, num_segments)"


def _diagonals(version: str, band: str, fill: str) -> dict[str, Definition]:
    size = ", num_rows=num_rows, num_cols=num_cols" if version else ""
    return {
        f"MatrixDiag{version}": f"diag(diagonal{band}{size}{fill})",
        f"MatrixDiagPart{version}": f"diag_part(input{band}{fill})",
        f"MatrixSetDiag{version}": f"set_diag(input, diagonal{band})",
    }


DEFINITIONS: dict[str, Definition] = {
    **dict.fromkeys(["Identity", "Snapshot", "PlaceholderWithDefault", "EnsureShape"], "input"),
    "StopGradient": "stop_gradient(input)",
    "PreventGradient": Kernel("stop_gradient(input)", gradient_is_tensorflows=False),
    **_diagonals("", "", ""),
    **_diagonals("V2", ", k=k, align='LEFT_LEFT'", ", padding_value=padding_value"),
    **_diagonals("V3", ", k=k, align=align", ", padding_value=padding_value"),
    **{
        name: _sorted_segments(how.lower())
        for how in ("Max", "Min", "Prod", "Sum")
        for name in (f"UnsortedSegment{how}", f"Segment{how}V2")
    },
    **{
        f"TensorScatter{how}": f"tensor_scatter_nd_{how.lower()}(tensor, indices, updates)"
        for how in ("Add", "Max", "Min", "Sub", "Update")
    },
    "AssignVariableXlaConcatND": Kernel(_assign_joined, updates="resource"),
    "BatchToSpace": "batch_to_space(input, [block_size] * 2, crops)",
    "BatchToSpaceND": "batch_to_space(input, block_shape, crops)",
    "Bincount": _bincount,
    "BroadcastArgs": Kernel(_broadcast_shape, unfolds=True),
    "BroadcastTo": "broadcast_to(input, shape)",
    "CheckNumerics": _check_numerics,
    "Concat": "concat(values, concat_dim)",
    "ConcatV2": "concat(values, axis)",
    "ConjugateTranspose": lambda ops, x, perm: ops.transpose(
        ops.conj(x) if x.dtype.kind == "complex" else x, perm
    ),
    "DataFormatDimMap": _dim_map,
    "DataFormatVecPermute": _permuted,
    "DenseBincount": _dense_bincount,
    "DepthToSpace": "depth_to_space(input, block_size, data_format)",
    "Diag": "tensor_diag(diagonal)",
    "DiagPart": "tensor_diag_part(input)",
    "DynamicPartition": "dynamic_partition(data, partitions, num_partitions)",
    "DynamicStitch": "dynamic_stitch(indices, data)",
    "ExpandDims": "expand_dims(input, axis)",
    "Fill": "fill(dims, value)",
    "Gather": "gather(params, indices)",
    "GatherNd": "gather_nd(params, indices)",
    "GatherV2": "gather(params, indices, axis=axis, batch_dims=batch_dims)",
    "IdentityN": "[x for x in input] if len(input) > 1 else input[0]",
    "InTopKV2": "in_top_k(targets, predictions, k)",
    "InvertPermutation": "invert_permutation(x)",
    "ListDiff": Kernel(_list_difference, unfolds=True),
    "LowerBound": "searchsorted(sorted_inputs, values, 'left', out_type)",
    "MatrixBandPart": "band_part(input, num_lower, num_upper)",
    "MirrorPad": "pad(input, paddings, mode)",
    "MirrorPadGrad": _mirror_backward,
    "OneHot": "one_hot(indices, depth, on_value, off_value, axis)",
    "OnesLike": Kernel(lambda ops, x: filled(ops, True if x.dtype is BOOL else 1, x), no_gradient),
    "Pack": "stack(values, axis)",
    "Pad": "pad(input, paddings)",
    "PadV2": "pad(input, paddings, 'CONSTANT', constant_values)",
    # It leaves open which of two slices for one index wins, so a case gives distinct ones.
    "ParallelDynamicStitch": "dynamic_stitch(indices, data)",
    "ReadVariableXlaSplitND": Kernel(
        lambda run, resource, **how: _split_nd(run, run.read_value(resource), **how), unfolds=True
    ),
    "Reshape": "reshape(tensor, shape)",
    "ResourceGather": Kernel(
        "gather(read_value(resource), indices, batch_dims=batch_dims)", unfolds=True
    ),
    "ResourceScatterDiv": Kernel(
        lambda run, resource, indices, updates: scattered(run, "div", resource, indices, updates),
        updates="resource",
    ),
    "Reverse": lambda ops, tensor, dims: ops.reverse(tensor, np.flatnonzero(dims).tolist()),
    "ReverseSequence": "reverse_sequence(input, seq_lengths, seq_dim, batch_dim)",
    "ReverseV2": "reverse(tensor, axis)",
    "Roll": "roll(input, shift, axis)",
    "ScatterNd": "scatter_nd(indices, updates, shape)",
    "Select": _select,
    "Shape": "shape(input, out_type)",
    "ShapeN": "[shape(x, out_type) for x in input]",
    "Size": "size(input, out_type)",
    "Slice": "slice(input, begin, size)",
    "SpaceToBatch": "space_to_batch(input, [block_size] * 2, paddings)",
    "SpaceToBatchND": "space_to_batch(input, block_shape, paddings)",
    "SpaceToDepth": "space_to_depth(input, block_size, data_format)",
    "SparseToDense": Kernel(_to_dense, _to_dense_gradient),
    "Split": "split(value, num_split, axis)",
    "SplitV": "split(value, size_splits, axis, num_split)",
    "Squeeze": "squeeze(input, axis)",
    "StridedSlice": lambda ops, input, **key: ops.getitem(input, slice_key(**key)),
    "StridedSliceGrad": _slice_backward,
    "TensorStridedSliceUpdate": _slice_update,
    "Tile": "tile(input, multiples)",
    "Transpose": "transpose(x, perm)",
    "Unique": "unique(x, out_idx)",
    "UniqueV2": Kernel(_unique_along, unfolds=True),
    "Unpack": "unstack(value, num, axis)",
    "UnravelIndex": "unravel_index(indices, dims)",
    "UpperBound": "searchsorted(sorted_inputs, values, 'right', out_type)",
    "Where": "where(condition)",
    "XlaConcatND": _concat_nd,
    "XlaSplitND": _split_nd,
    "ZerosLike": Kernel(lambda ops, x: ops.zeros(x.dtype, x.shape), no_gradient),
}
