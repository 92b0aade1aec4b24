"""Steps for decompositions that no TensorFlow op stands for."""

import math
from collections.abc import Callable
from dataclasses import replace
from itertools import accumulate
from typing import Any

import numpy as np

from conformance.ops.addressing import end_to_end, places, taken
from conformance.ops.guard import GUARD, Amendment, not_finite, or_nan
from conformance.ops.pointwise import BINARY, UNARY, reads
from conformance.ops.record import Ops, internal
from conformance.ops.validation import Rejected, common_dtype
from conformance.oracle.bounded import Bounded, Policy, hair
from conformance.oracle.choices import for_each_choice, or_else, rearranged, undefined_at, union
from conformance.oracle.dtypes import FLOAT32, FLOAT64, Array, DType, Shape
from conformance.oracle.tensors import Tensor, TensorType


def _computed_type(reference: Any, types: Any, operands: list[Tensor]) -> Any:
    return types


_COMPUTED = internal(
    _computed_type, lambda policy, reference, types, operands: reference(policy, *operands)
)


def computed(ops: Ops, reference: Callable[..., Any], types: Any, *operands: Tensor) -> Any:
    """What `reference` gives for the policy and the operands' balls. It has no gradient."""
    return ops.apply(_COMPUTED, reference, types, list(operands))


def moved(ops: Ops, move: Callable[..., Array], *operands: Tensor) -> Any:
    """The elements as `move` arranges them in NumPy arrays. It may fill in zeros."""
    common_dtype(operands)
    starts = accumulate((x.type.size for x in operands), initial=1)
    try:
        labels = move(
            *(start + places(x.shape) for x, start in zip(operands, starts, strict=False))
        )
    except (ValueError, IndexError) as error:
        raise Rejected(f"the arguments do not fit the shapes of {[*operands]}: {error}") from None
    flat = end_to_end(ops, *operands)
    result = taken(ops, flat, np.asarray(labels) - 1)
    return ops.broadcast_to(result, result.shape)  # XLA may move bfloat16 by way of float32.


def filled(ops: Ops, value: Any, like: Tensor) -> Any:
    return ops.broadcast_to(ops.tensor(value, like.dtype), like.shape)


def attribute(ops: Ops, value: float, dtype: DType) -> Any:
    """An op's float attribute is a float32, whatever the dtype."""
    return ops.cast(ops.constant(value, FLOAT32), dtype)


def rounded(ops: Ops, value: float, dtype: DType) -> Any:
    """A constant with the radius of its rounding, since there are several ways to arrive at it."""
    constant = ops.cast(ops.constant(value, FLOAT64), dtype)
    is_rounded = dtype.real is FLOAT64 and value * 2**20 % 1
    return widened(ops, constant, constant, 1) if is_rounded else constant


def _either(policy: Policy, /, x: Bounded, y: Bounded) -> Bounded:
    [x] = rearranged(lambda parts: np.broadcast_arrays(*parts)[0], [x, y])
    return union(x, y) if policy.allows("other_formula") else x


_EITHER = replace(
    internal(BINARY, _either, lambda ops, g, _, x, y: [g, None], reads), family="elementwise"
)


def either(ops: Ops, x: Tensor, y: Tensor) -> Any:
    """Admits what each of two formulas may give."""
    return ops.apply(_EITHER, x, y)


def _either_zero(_: Policy, /, x: Bounded) -> Bounded:
    return or_else(x, (x.may(lambda mid, radius: (mid == 0) & (radius == 0)), 0, hair(x.dtype)))


_EITHER_ZERO = internal(UNARY, _either_zero, lambda ops, g, _, x: [g], reads)


def either_zero(ops: Ops, x: Tensor) -> Any:
    """For a formula that can be arranged to give a zero either sign."""
    return ops.apply(_EITHER_ZERO, x)


def _widened_type(x: Tensor, magnitude: Tensor, roundoffs: float) -> TensorType:
    return BINARY(x=x, y=magnitude)


def _widened(_: Policy, /, x: Bounded, magnitude: Bounded, roundoffs: float) -> Bounded:
    def rule(x: Bounded, magnitude: Bounded) -> Bounded:
        error = roundoffs * x.dtype.roundoff * (np.abs(magnitude.mid) + magnitude.radius)
        mid, radius = np.broadcast_arrays(x.mid, x.radius + np.nan_to_num(error, nan=np.inf))
        return Bounded(x.dtype, mid, np.where(np.isfinite(mid), radius, x.radius))

    return for_each_choice(rule, x, magnitude)


_WIDENED = internal(_widened_type, _widened, lambda ops, g, *_, **__: [g, None], reads)


def widened(ops: Ops, x: Tensor, magnitude: Tensor, roundoffs: float) -> Any:
    """For a formula that has so many roundings at another magnitude than that of its result."""
    return ops.apply(_WIDENED, x, magnitude, roundoffs)


def _along(axes: tuple[int, ...], amend: Amendment) -> tuple[Amendment, Amendment]:
    """For a result and its cotangent, where an operand is not finite somewhere along the axes."""

    def forward(policy: Policy, y: Bounded, *balls: Bounded) -> Bounded:
        found = [not_finite(x).any(axes, keepdims=True) for x in balls]
        return amend(policy, y, np.any(np.broadcast_arrays(*found), 0))

    return forward, lambda policy, g, *balls: forward(policy, g, g, *balls)


def if_finite(ops: Ops, y: Tensor, axes: tuple[int, ...], *operands: Tensor) -> Any:
    """`y`, but undefined where an operand has a NaN or an infinity anywhere along the axes."""
    return ops.apply(GUARD, y, [*operands], *_along(axes, lambda _, x, at: undefined_at(x, at)))


def nan_unless_finite(ops: Ops, y: Tensor, axes: tuple[int, ...], *operands: Tensor) -> Any:
    """`y`, or also NaN there."""
    return ops.apply(GUARD, y, [*operands], *_along(axes, or_nan))


def open_unless_finite(ops: Ops, y: Tensor, axes: tuple[int, ...], *operands: Tensor) -> Any:
    """The same, and what is not finite there is undefined, since another formula may skip it."""

    def amend(policy: Policy, x: Bounded, at: Array) -> Bounded:
        return undefined_at(or_nan(policy, x, at), at & not_finite(x))

    return ops.apply(GUARD, y, [*operands], *_along(axes, amend))


def count_along(x: Tensor, axes: Any) -> int:
    return math.prod(x.shape[axis] for axis in axes)


def any_value(dtype: DType, shape: Shape) -> Bounded:
    return Bounded(dtype, np.zeros(shape), np.asarray(np.inf))


def unspecified(ops: Ops, dtype: DType, shape: Shape) -> Any:
    """A result that is only for the device's own use, or that nobody asked for."""
    type, values = TensorType(dtype, shape), any_value(dtype, shape)
    return computed(ops, lambda policy: values, type)
