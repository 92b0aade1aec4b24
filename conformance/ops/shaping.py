"""Ops that rearrange one tensor."""

import math
from typing import Any

import numpy as np

from conformance.numerics.dtypes import Array
from conformance.ops.record import Rejected, broadcast, checked_axis, movement, require
from conformance.problems import Mistake, quote
from conformance.program.tensors import Shape, Tensor, TensorType


def _permutation(a: Tensor, perm: list[int] | None) -> list[int]:
    if perm is None:
        return list(reversed(range(a.rank)))
    require(sorted(perm) == list(range(a.rank)), f"{perm} does not permute {a.rank} axes")
    return perm


def _transpose_type(a: Tensor, perm: list[int] | None = None) -> TensorType:
    return TensorType(a.dtype, tuple(a.shape[axis] for axis in _permutation(a, perm)))


def _transpose_gradient(ops: Any, g: Tensor, _: Tensor, a: Tensor, perm: list[int] | None) -> Any:
    return [ops.transpose(g, np.argsort(_permutation(a, perm)).tolist())]


def _reshape_type(tensor: Tensor, shape: list[int]) -> TensorType:
    size, given = tensor.type.size, math.prod(n for n in shape if n != -1)
    sizes = tuple(size // given if n == -1 and given else n for n in shape)
    fits = shape.count(-1) <= 1 and min(sizes, default=0) >= 0 and math.prod(sizes) == size
    require(fits, f"{tensor} cannot take the shape {quote(shape)}")
    return TensorType(tensor.dtype, sizes)


def _expand_dims_type(input: Tensor, axis: int) -> TensorType:
    axis = checked_axis(axis, input.rank + 1)
    return TensorType(input.dtype, (*input.shape[:axis], 1, *input.shape[axis:]))


def _broadcast_to_type(input: Tensor, shape: list[int]) -> TensorType:
    fits = min(shape, default=0) >= 0 and broadcast(input.shape, tuple(shape)) == tuple(shape)
    require(fits, f"{input} does not broadcast to {quote(shape)}")
    return TensorType(input.dtype, tuple(shape))


def _getitem_type(tensor: Tensor, key: Any) -> TensorType:
    for part in key if isinstance(key, tuple) else [key]:
        bounds = [part.start, part.stop, part.step] if isinstance(part, slice) else [part]
        if part is not ... and not all(x is None or type(x) is int for x in bounds):
            raise Mistake(f"an index holds integers, slices, None and ..., not {quote(part)}")
    try:
        return TensorType(tensor.dtype, np.broadcast_to(False, tensor.shape)[key].shape)
    except (IndexError, ValueError, OverflowError) as error:
        raise Rejected(str(error)) from None


def _scatter_type(part: Tensor, key: Any, shape: list[int]) -> TensorType:
    return TensorType(part.dtype, tuple(shape))


def _scatter(part: Array, key: Any, shape: Shape) -> Array:
    whole = np.zeros(shape, part.dtype)
    whole[key] = part
    return whole


# The gradient of indexing. Only the oracle runs it, so cases cannot name it.
_SCATTER = movement("scatter", _scatter_type, _scatter, opcode="", gradient=None)

OPS = [
    movement(
        "transpose",
        _transpose_type,
        lambda a, perm: np.transpose(a, perm),
        opcode=lambda a, perm: "transpose" if _permutation(a, perm) != [*range(a.rank)] else "",
        gradient=_transpose_gradient,
    ),
    movement(
        "reshape",
        _reshape_type,
        lambda tensor, shape: tensor.reshape(shape),
        opcode="reshape",
        gradient=lambda ops, g, _, tensor, shape: [ops.reshape(g, tensor.shape)],
    ),
    movement(
        "expand_dims",
        _expand_dims_type,
        lambda input, axis: np.expand_dims(input, axis),
        opcode="reshape",
        gradient=lambda ops, g, _, input, axis: [ops.reshape(g, input.shape)],
    ),
    movement(
        "broadcast_to",
        _broadcast_to_type,
        lambda input, shape: np.broadcast_to(input, shape),
        opcode=lambda input, shape: "broadcast" if math.prod(shape) > input.type.size else "",
        gradient=lambda ops, g, _, **rest: [g],
    ),
    movement(
        "getitem",
        _getitem_type,
        lambda tensor, key: tensor[key],
        opcode="slice",
        gradient=lambda ops, g, _, tensor, key: [ops.apply(_SCATTER, g, key, tensor.shape)],
    ),
]
