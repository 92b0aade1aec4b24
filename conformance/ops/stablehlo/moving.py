"""StableHLO's ops that move elements, and those that set or read a size.

A tensor with a bounded dimension has its run-time size here, and no padding.
"""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from conformance.common.problems import SpecError
from conformance.ops.addressing import integers
from conformance.ops.record import Binding, Ops
from conformance.ops.steps import unspecified
from conformance.ops.validation import require
from conformance.ops.xla.slicing import padded
from conformance.oracle.dtypes import INT32, DType
from conformance.oracle.tensors import Tensor, TracedType

Types = Sequence[TracedType]


def listed(ops: Ops, x: Tensor) -> Any:
    return ops.value(x).tolist()


def iota_of(ops: Ops, dtype: DType, shape: Sequence[int], iota_dimension: int) -> Any:
    steps = integers(ops, np.arange(shape[iota_dimension]), dtype)
    return broadcast(ops, steps, shape, [iota_dimension])


def broadcast(ops: Ops, x: Tensor, shape: Sequence[int], axes: Sequence[int]) -> Any:
    """Each axis of `x` becomes that one of the result."""
    sizes = dict(zip(axes, x.shape, strict=True))
    in_order = ops.transpose(x, np.argsort(axes).tolist())
    return ops.broadcast_to(
        ops.reshape(in_order, [sizes.get(n, 1) for n in range(len(shape))]), shape
    )


def _broadcast_in_dim(
    ops: Ops, operand: Tensor, broadcast_dimensions: list[int], types: Types
) -> Any:
    own, declared = dict(zip(broadcast_dimensions, operand.shape, strict=True)), types[0]
    shape = [own.get(n, x) if declared.is_dynamic(n) else x for n, x in enumerate(declared.shape)]
    return broadcast(ops, operand, shape, broadcast_dimensions)


def _reshape(ops: Ops, operand: Tensor, types: Types, operand_types: Types) -> Any:
    """Where only axes of size 1 come or go, each run-time size stays with its axis."""
    [before], [after] = operand_types, types
    shape = [-1 if after.is_dynamic(n) else x for n, x in enumerate(after.shape)]
    if [x for x in before.shape if x != 1] == [x for x in after.shape if x != 1]:
        sizes = (x for x, bound in zip(operand.shape, before.shape, strict=True) if bound != 1)
        shape = [1 if x == 1 else next(sizes) for x in after.shape]
    return ops.reshape(operand, shape)


def _grown(ops: Ops, x: Tensor, axis: int, size: int) -> Any:
    """What lies between a run-time size and its bound may be anything."""
    rest = (*x.shape[:axis], size - x.shape[axis], *x.shape[axis + 1 :])
    return ops.concat([x, unspecified(ops, x.dtype, rest)], axis) if size > x.shape[axis] else x


def _at_its_bounds(ops: Ops, x: Tensor, declared: TracedType, sizes: Sequence[int]) -> Any:
    """As XLA has it, a slice is from the padded tensor, unless it takes the whole of an axis."""
    for axis, (bound, size) in enumerate(zip(declared.shape, sizes, strict=True)):
        x = x if size == bound else _grown(ops, x, axis, bound)
    return x


def _slice(
    ops: Ops,
    operand: Tensor,
    start_indices: list[int],
    limit_indices: list[int],
    strides: list[int],
    types: Types,
    operand_types: Types,
) -> Any:
    whole = _at_its_bounds(ops, operand, operand_types[0], types[0].shape)
    return ops.getitem(whole, tuple(map(slice, start_indices, limit_indices, strides)))


def _dynamic_slice(
    ops: Ops, operand: Tensor, *starts: Tensor, slice_sizes: list[int], operand_types: Types
) -> Any:
    whole = _at_its_bounds(ops, operand, operand_types[0], slice_sizes)
    sizes = list(map(min, slice_sizes, whole.shape))
    return getattr(ops, "xla.dynamic_slice")(whole, ops.stack(starts), sizes) if starts else whole


def _dynamic_update_slice(ops: Ops, operand: Tensor, update: Tensor, *starts: Tensor) -> Any:
    update_slice = getattr(ops, "xla.dynamic_update_slice")
    return update_slice(operand, update, ops.stack(starts)) if starts else update


def _set_dimension_size(
    ops: Ops, operand: Tensor, size: Tensor, dimension: int, types: Types
) -> Any:
    length = listed(ops, size)
    require(0 <= length <= types[0].shape[dimension], f"the size {length} is outside its bound")
    return ops.getitem(
        _grown(ops, operand, dimension, length), (*[slice(None)] * dimension, slice(length))
    )


def _pad(
    ops: Ops,
    operand: Tensor,
    padding_value: Tensor,
    edge_padding_low: list[int],
    edge_padding_high: list[int],
    interior_padding: list[int],
) -> Any:
    return padded(
        ops, operand, padding_value, edge_padding_low, edge_padding_high, interior_padding
    )


def dynamic_pad(ops: Ops, operand: Tensor, padding_value: Tensor, *paddings: Tensor) -> Any:
    return padded(ops, operand, padding_value, *(listed(ops, x) for x in paddings))


def check_sorted(ops: Ops, indices: Tensor, vector_dim: int, sizes: Sequence[int]) -> None:
    """`sizes` are those of the axes that it indexes. An index that is out of range is ignored."""
    values = ops.value(indices)
    vectors = values[..., None] if vector_dim == values.ndim else values
    rows = np.moveaxis(vectors, vector_dim, -1).reshape(-1, len(sizes) or 1)
    if (
        sizes
        and (np.diff(np.lexsort(rows[((rows >= 0) & (rows < sizes)).all(1)].T[::-1])) < 0).any()
    ):
        raise SpecError("its indices are said to be sorted and are not, so any result is right")


def gather(
    ops: Ops,
    operand: Tensor,
    start_indices: Tensor,
    slice_sizes: list[int],
    dimension_numbers: Mapping[str, Any],
    indices_are_sorted: bool = False,
) -> Any:
    if indices_are_sorted and not dimension_numbers.get("operand_batching_dims"):
        check_sorted(
            ops,
            start_indices,
            dimension_numbers["index_vector_dim"],
            [operand.shape[n] for n in dimension_numbers["start_index_map"]],
        )
    spanned = (n for n in range(operand.rank) if n not in dimension_numbers["start_index_map"])
    sizes = dict(enumerate(slice_sizes)) | {
        n: min(slice_sizes[n], operand.shape[n]) for n in spanned
    }
    return getattr(ops, "xla.gather")(
        operand, start_indices, [*sizes.values()], **dimension_numbers
    )


def _dynamic_gather(
    ops: Ops, operand: Tensor, indices: Tensor, sizes: Tensor, dimension_numbers: Mapping[str, Any]
) -> Any:
    return gather(ops, operand, indices, listed(ops, sizes), dimension_numbers)


BINDINGS: dict[str, Binding] = {
    "broadcast": lambda ops, x, broadcast_sizes: ops.broadcast_to(x, [*broadcast_sizes, *x.shape]),
    "broadcast_in_dim": _broadcast_in_dim,
    "concatenate": lambda ops, *inputs, dimension: ops.concat(inputs, dimension),
    "dynamic_broadcast_in_dim": lambda ops, x, shape, broadcast_dimensions: broadcast(
        ops, x, listed(ops, shape), broadcast_dimensions
    ),
    "dynamic_gather": _dynamic_gather,
    "dynamic_iota": lambda ops, shape, iota_dimension, types: iota_of(
        ops, types[0].dtype, listed(ops, shape), iota_dimension
    ),
    "dynamic_pad": dynamic_pad,
    "dynamic_reshape": lambda ops, x, shape: ops.reshape(x, listed(ops, shape)),
    "dynamic_slice": _dynamic_slice,
    "dynamic_update_slice": _dynamic_update_slice,
    "gather": gather,
    "get_dimension_size": lambda ops, x, dimension: ops.constant(x.shape[dimension], INT32),
    "iota": lambda ops, iota_dimension, types: iota_of(
        ops, types[0].dtype, types[0].shape, iota_dimension
    ),
    "optimization_barrier": lambda ops, *operands: list(operands),
    "pad": _pad,
    "real_dynamic_slice": lambda ops, x, *limits: ops.getitem(
        x, tuple(map(slice, *(listed(ops, each) for each in limits)))
    ),
    "reshape": _reshape,
    "reverse": lambda ops, x, dimensions: ops.reverse(x, dimensions),
    "set_dimension_size": _set_dimension_size,
    "slice": _slice,
    "transpose": lambda ops, x, permutation: ops.transpose(x, permutation),
}
