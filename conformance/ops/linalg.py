"""Ops that sum along an axis."""

import math
from dataclasses import replace
from typing import Any

import numpy as np

from conformance.numerics import contraction
from conformance.numerics.bounded import Bounded, Policy
from conformance.numerics.dtypes import Array, DType
from conformance.numerics.rounding import as_shortened
from conformance.ops.record import Op, broadcast, checked_axis, common_dtype, require
from conformance.program.tensors import Shape, Tensor, TensorType


def _matmul_type(
    a: Tensor,
    b: Tensor,
    transpose_a: bool = False,
    transpose_b: bool = False,
    adjoint_a: bool = False,
    adjoint_b: bool = False,
    output_type: DType | None = None,
) -> TensorType:
    require(a.rank >= 2 and b.rank >= 2, f"{a} and {b} must both have rank 2 or more")
    both = (transpose_a and adjoint_a) or (transpose_b and adjoint_b)
    require(not both, "an operand is either transposed or adjoint")
    dtype = output_type or common_dtype([a, b])
    for x in a, b:
        holds = x.dtype.kind == dtype.kind and x.dtype.storage.itemsize < dtype.storage.itemsize
        require(holds or x.dtype is dtype, f"output_type {dtype} does not widen {x.dtype}")
    rows, depth = a.shape[-2:][:: -1 if transpose_a or adjoint_a else 1]
    b_depth, columns = b.shape[-2:][:: -1 if transpose_b or adjoint_b else 1]
    require(depth == b_depth, f"the inner sizes of {a} and {b} are {depth} and {b_depth}")
    return TensorType(dtype, (*broadcast(a.shape[:-2], b.shape[:-2]), rows, columns))


def _oriented(x: Array, side: str, flags: dict[str, Any]) -> Array:
    if flags[f"adjoint_{side}"]:
        return np.conj(x).swapaxes(-1, -2)
    return x.swapaxes(-1, -2) if flags[f"transpose_{side}"] else x


def _matmul(policy: Policy, a: Bounded, b: Bounded, **flags: Any) -> Bounded:
    left, right = (
        Bounded(x.dtype, _oriented(x.mid, side, flags), _oriented(x.radius, side, flags))
        for side, x in zip("ab", (as_shortened(x, policy.matmul_bits) for x in (a, b)), strict=True)
    )
    return contraction.matmul(policy, left, right, flags["output_type"] or a.dtype)


def _matmul_reads(_: int, at: Shape, /, a: Array, b: Array, **flags: Any) -> Array:
    a, b = _oriented(a, "a", flags), _oriented(b, "b", flags)
    batch = broadcast(a.shape[:-2], b.shape[:-2])
    a, b = (np.broadcast_to(x, batch + x.shape[-2:])[at[:-2]] for x in (a, b))
    return np.stack([a[at[-2], :], b[:, at[-1]]], axis=1).ravel()


def _matmul_gradient(ops: Any, g: Tensor, _: Tensor, a: Tensor, b: Tensor, **flags: Any) -> Any:
    def oriented(x: Tensor, side: str) -> Any:
        """Transposing and conjugating undo themselves, so this also maps a cotangent back."""
        if flags[f"transpose_{side}"] or flags[f"adjoint_{side}"]:
            x = ops.transpose(x, [*range(x.rank - 2), x.rank - 1, x.rank - 2])
        return ops.conj(x) if flags[f"adjoint_{side}"] else x

    return [
        oriented(ops.matmul(g, oriented(b, "b"), adjoint_b=True), "a"),
        oriented(ops.matmul(oriented(a, "a"), g, adjoint_a=True), "b"),
    ]


def _axes(shape: Shape, axis: int | list[int] | None) -> tuple[int, ...]:
    if axis is None:
        return tuple(range(len(shape)))
    axes = [checked_axis(x, len(shape)) for x in ([axis] if isinstance(axis, int) else axis)]
    require(len(set(axes)) == len(axes), f"an axis is repeated in {axis}")
    return tuple(axes)


def _reduced(shape: Shape, axis: int | list[int] | None, keepdims: bool) -> Shape:
    axes = _axes(shape, axis)
    return tuple(1 if i in axes else n for i, n in enumerate(shape) if keepdims or i not in axes)


def _sum_type(
    input_tensor: Tensor, axis: int | list[int] | None = None, keepdims: bool = False
) -> TensorType:
    return TensorType(input_tensor.dtype, _reduced(input_tensor.shape, axis, keepdims))


def _sum(policy: Policy, input_tensor: Bounded, axis: Any, keepdims: bool) -> Bounded:
    sums = contraction.total(policy, input_tensor, _axes(input_tensor.shape, axis))
    shape = _reduced(input_tensor.shape, axis, keepdims)
    return replace(sums, mid=sums.mid.reshape(shape), radius=sums.radius.reshape(shape))


def _sum_reads(_: int, at: Shape, /, input_tensor: Array, axis: Any, keepdims: bool) -> Array:
    axes = _axes(input_tensor.shape, axis)
    kept = tuple(i for place, i in enumerate(at) if not (keepdims and place in axes))
    return np.ravel(np.moveaxis(input_tensor, axes, range(-len(axes), 0))[kept])


def _sum_opcode(input_tensor: Tensor, axis: Any, keepdims: bool) -> str:
    terms = math.prod(input_tensor.shape[i] for i in _axes(input_tensor.shape, axis))
    return "reduce" if terms > 1 else ""


def _sum_gradient(
    ops: Any, g: Tensor, _: Tensor, input_tensor: Tensor, axis: Any, **__: Any
) -> Any:
    kept = ops.reshape(g, _reduced(input_tensor.shape, axis, keepdims=True))
    return [ops.broadcast_to(kept, input_tensor.shape)]


OPS = [
    Op("matmul", "linalg.matmul", _matmul_type, _matmul, _matmul_reads, "dot", _matmul_gradient),
    Op("reduce_sum", "reduce_sum", _sum_type, _sum, _sum_reads, _sum_opcode, _sum_gradient),
]
