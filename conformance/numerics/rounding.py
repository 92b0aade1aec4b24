"""What every floating-point op may do to its operands and to its result.

As everywhere in the oracle, NaN and overflow are ordinary values here: callers silence NumPy's
floating-point warnings.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce

import numpy as np

from conformance.numerics.bounded import Bounded, Policy, hair
from conformance.numerics.dtypes import FLOAT32, Array, DType

# Hoeffding: a sum of independent, zero-mean errors passes 8 times the root of their squared bounds
# with probability below 2 exp(-32), or 3e-14.
_CONFIDENCE = 8.0
_MOST_MERGED = 1024  # Partial sums, such as one for each place in a window.


def any_undefined(operands: Sequence[Bounded]) -> Array:
    return np.asarray(reduce(np.logical_or, [x.undefined for x in operands]))


def allow_flush(policy: Policy, dtype: DType, mid: Array, radius: Array) -> Array:
    """The radius, stretched to zero wherever the ball reaches the subnormals."""
    if not policy.flush_subnormals:
        return radius
    if dtype.kind == "float":
        magnitude = np.abs(mid)
        reaches = (magnitude - radius < dtype.tiny) & (magnitude > radius)
        return np.where(reaches, magnitude, radius) if reaches.any() else radius
    for magnitude in np.abs(mid.real), np.abs(mid.imag):
        lost = np.minimum(magnitude + radius, dtype.tiny)
        radius = np.where(magnitude - radius < dtype.tiny, radius + lost, radius)
    return radius


def by_way_of_float32(policy: Policy, x: Bounded) -> Bounded:
    """XLA may repeat or fill in bfloat16 values as float32, and flush on the way back."""
    if x.dtype.name != "bfloat16":
        return x
    return replace(x, radius=allow_flush(policy, x.dtype, x.mid, x.radius))


def as_operand(policy: Policy, x: Bounded) -> Bounded:
    """`x` as an arithmetic unit may see it."""
    if not x.dtype.inexact:
        return x
    if x.dtype.kind == "float":
        # Stored, such a value is infinite; fused or in excess precision, it is not.
        unsure = np.isfinite(x.mid) & (np.abs(x.mid) + x.radius > x.dtype.largest)
    else:
        # Implementations disagree on complex infinities: C99 recovers them, XLA may not.
        unsure = np.isinf(x.mid)
    radius = allow_flush(policy, x.dtype, x.mid, x.radius)
    if unsure.any():
        radius = np.where(unsure, np.inf, radius)
    return x if radius is x.radius else replace(x, radius=radius)


def with_unsure_zeros(policy: Policy, x: Bounded) -> Bounded:
    """Fast math need not look at the sign of a zero."""
    if not (policy.fast_math and x.dtype.inexact):
        return x
    return replace(x, radius=np.where(x.mid == 0, x.radius + hair(x.dtype), x.radius))


def as_shortened(x: Bounded, bits: int) -> Bounded:
    """`x` as a unit that keeps `bits` bits of a float32 may see it, rounded or cut off."""
    if x.dtype.real is not FLOAT32 or bits >= FLOAT32.precision:
        return x
    magnitude = np.abs(x.mid) + x.radius
    error = 2.0 ** (1 - bits) * np.maximum(magnitude, x.dtype.tiny)
    if x.dtype.kind == "complex":
        # Of three real products, one has the operand ar + ai, and both results inherit its error.
        return replace(
            x, radius=np.where(np.isfinite(magnitude) & (magnitude > 0), 4 * error, 0) + x.radius
        )
    # Small integers, among others, lose nothing, so their products are still judged exactly.
    fits = np.ldexp(np.frexp(x.mid)[0], bits) % 1 == 0
    unharmed = (
        ~np.isfinite(magnitude)
        | (magnitude == 0)
        | (fits & (x.radius == 0) & (magnitude >= x.dtype.tiny))
    )
    return replace(x, radius=np.where(unharmed, 0, error) + x.radius)


def rounding_error(dtype: DType, mid: Array, radius: Array, ulps: float = 0.5) -> Array:
    """The most that an op with a budget of `ulps` adds to the radius."""
    error = ulps * dtype.ulp(np.abs(mid) + radius)
    if ulps == 0.5:  # Correct rounding leaves a representable value alone.
        return np.where((radius == 0) & (dtype.nearest(mid) == mid), 0, error)
    return error


def as_result(policy: Policy, dtype: DType, mid: Array, radius: Array, undefined: Array) -> Bounded:
    """The ball of a computed value whose radius already covers rounding."""
    if dtype.kind == "float":
        radius = np.where(np.isfinite(mid), allow_flush(policy, dtype, mid, radius), 0)
        if policy.fast_math:
            radius = np.where(mid == 0, radius + hair(dtype), radius)
    else:
        undefined = undefined | (np.abs(mid) + radius > dtype.largest)
        # A part that overflows makes an infinity of it, even beside a NaN.
        part = np.fmax(np.abs(mid.real), np.abs(mid.imag))
        undefined = undefined | ((part > dtype.largest) & (part < np.inf))
        # Neither the signs of zeros nor the place of a NaN survive complex arithmetic.
        radius = np.where(np.isnan(mid), 0, allow_flush(policy, dtype, mid, radius)) + hair(dtype)
    return Bounded(dtype, mid, np.where(undefined | np.isnan(radius), np.inf, radius))


def summation_error(
    policy: Policy, accumulator: DType, count: Array, magnitude: Array, total: Array
) -> Array:
    """The error of adding `count` terms in any order, from their sum and their summed magnitudes.

    Each addition errs by at most a roundoff of its partial sum, and no partial sum passes `peak`,
    the sum of all the terms of one sign. On random data the errors grow as the root of their
    number. Terms that share a sign can all round the same way, so the part of the sum that does
    not cancel keeps the worst-case growth.
    """
    additions = np.maximum(count - 1, 0)
    total_magnitude = np.abs(total)
    peak = magnitude if np.iscomplexobj(total) else (magnitude + total_magnitude) / 2
    error = additions * peak
    if policy.random_data:
        error = np.minimum(
            error, _CONFIDENCE * np.sqrt(additions) * peak + additions * total_magnitude
        )
    compounding = np.exp(additions * accumulator.roundoff)
    return np.asarray(error * accumulator.roundoff * compounding)


def may_cancel_an_infinity(total: Array, magnitude: Array, accumulator: DType) -> Array:
    """An infinite sum forgets its finite terms. With those of a later sum, they may overflow."""
    return np.asarray(np.isinf(total) & (magnitude > accumulator.largest / _MOST_MERGED))


def underflow_error(policy: Policy, dtype: DType, operations: Array) -> Array:
    """The absolute error of intermediate results that fall below the normal range."""
    each = dtype.tiny if policy.flush_subnormals else dtype.smallest_subnormal
    return np.asarray(operations * dtype.radius_type.type(each))
