"""Matrix products of bounded values, valid for any order of summation."""

from dataclasses import replace
from functools import reduce

import numpy as np

from conformance.numerics.bounded import Bounded, Policy, Terms, hair, reference_roundoff
from conformance.numerics.dtypes import Array, DType
from conformance.numerics.rounding import (
    as_operand,
    as_result,
    may_cancel_an_infinity,
    rounding_error,
    summation_error,
    underflow_error,
)

# A complex product may be made from three real ones, the largest being (ar + ai)(br + bi). That has
# three roundings at twice the product's magnitude, and the other two and the subtractions add four.
_COMPLEX_PRODUCT_ROUNDINGS = 10
_MATRIX = (-2, -1)


def matmul(policy: Policy, a: Bounded, b: Bounded, dtype: DType) -> Bounded:
    """The product over the last two axes, as `dtype`. Leading axes broadcast."""
    a, b = as_operand(policy, a), as_operand(policy, b)
    undefined = _in_row_or_column(a.undefined, b.undefined)
    if not dtype.inexact:
        wrapped = a.mid.astype(np.uint64) @ b.mid.astype(np.uint64)
        return Bounded.exact_unless(undefined, dtype, wrapped.astype(dtype.work))

    accumulator = dtype if policy.profile.sums_in_16_bits else dtype.accumulator
    mid, radius, terms = _finite_product(policy, _finite(a, dtype), _finite(b, dtype), accumulator)
    peak = 2 * terms.magnitude if dtype.kind == "complex" else (terms.magnitude + np.abs(mid)) / 2
    unsure = ~(peak + radius <= accumulator.largest)  # Some order of summation overflows.
    if dtype.kind == "complex":  # So may ar + ai.
        unsure |= _in_row_or_column(*(np.abs(x.mid) > dtype.largest / 2 for x in (a, b)))
    if accumulator is not dtype:
        radius = radius + rounding_error(dtype, mid, radius)
    radius = np.where(mid == 0, radius + hair(dtype), radius)  # A sum may start from either zero.

    if np.isinf(a.mid).any() or np.isinf(b.mid).any():
        mid = mid + _infinite_terms(a.mid.real, b.mid.real)
        unsure |= may_cancel_an_infinity(mid, terms.magnitude, accumulator)
        unsure |= _meet(np.isinf(a.mid), b.may_be_either_zero)
        unsure |= _meet(a.may_be_either_zero, np.isinf(b.mid))
    poisoned = _in_row_or_column(np.isnan(a.mid), np.isnan(b.mid))
    mid = np.where(poisoned, np.nan, mid)
    if dtype.kind == "complex" and poisoned.any():
        recovered = _may_become_infinite(a.mid, b.mid, dtype)
        poisoned, unsure = poisoned & ~recovered, unsure | recovered
    product = as_result(policy, dtype, mid, radius, undefined | (unsure & ~poisoned))
    # A later addend may seed the accumulator. In a wider one, that costs less than our rounding.
    return replace(product, terms=terms) if accumulator is dtype else product


def _may_become_infinite(a: Array, b: Array, dtype: DType) -> Array:
    """C's complex product gives an infinity for a NaN, if one of its real products overflows."""
    left, right = (np.nan_to_num(np.fmax(np.abs(x.real), np.abs(x.imag))) for x in (a, b))
    magnitudes = (left * np.isnan(a)) @ right + left @ (right * np.isnan(b))
    return np.asarray(magnitudes > dtype.largest)


def _finite(x: Bounded, dtype: DType) -> Bounded:
    usable = np.isfinite(x.mid) & ~x.undefined
    return Bounded(dtype, np.where(usable, x.mid, 0), np.where(usable, x.radius, 0))


def _finite_product(
    policy: Policy, a: Bounded, b: Bounded, accumulator: DType
) -> tuple[Array, Array, Terms]:
    mid = a.mid @ b.mid
    a_magnitude, b_magnitude = np.abs(a.mid) + a.radius, np.abs(b.mid) + b.radius
    magnitude = a_magnitude @ b_magnitude
    count = _count(a_magnitude > 0, b_magnitude > 0)  # Adding a zero is exact.
    # A complex product is two real terms in each of two components.
    parts = 2 if a.dtype.kind == "complex" else 1
    roundings = _COMPLEX_PRODUCT_ROUNDINGS if a.dtype.kind == "complex" else 1
    own = (
        roundings * accumulator.roundoff + parts * count * reference_roundoff(a.dtype)
    ) * magnitude
    own = own + underflow_error(policy, accumulator, 2 * parts**2 * count)
    exact = ~(a.radius.any(_MATRIX, keepdims=True) | b.radius.any(_MATRIX, keepdims=True))
    if not exact.all():
        own = own + a_magnitude @ _reach(b) + _reach(a) @ b_magnitude
    if exact.any():
        # Multiples of one power of two add without error while the sum fits the significand.
        step = grain(a.mid, _MATRIX) * grain(b.mid, _MATRIX)
        fits = parts**2 * magnitude * accumulator.roundoff <= step
        exact = exact & fits & (step >= accumulator.tiny)
    radius = own + parts * summation_error(policy, accumulator, parts * count, magnitude, mid)
    terms = Terms(np.maximum(parts**2 * count, 1), magnitude, own)
    return mid, np.where(exact, 0, radius), terms


def _reach(x: Bounded) -> Array:
    """How far a factor may be from its centre, as the product sees it."""
    if x.dtype.kind != "complex":
        return x.radius
    # Of three real products, one may see a subnormal component that another has flushed.
    return np.asarray(x.radius + np.minimum(x.radius, 2 * x.dtype.tiny))


def grain(x: Array, axes: tuple[int, ...] | None = None) -> Array:
    """The largest power of two that divides every element along the axes. Of zeros, it is 1."""
    parts = (x.real, x.imag) if np.iscomplexobj(x) else (x,)
    lowest = reduce(np.minimum, map(_lowest_bit, parts))
    least = lowest.min(axes, keepdims=bool(axes), initial=np.inf)
    return np.where(least == np.inf, 1, least).astype(x.real.dtype)


def _lowest_bit(x: Array) -> Array:
    fraction, exponent = np.frexp(x.astype(np.float64))
    digits = np.ldexp(fraction, 53).astype(np.int64)
    return np.where(x == 0, np.inf, np.ldexp((digits & -digits).astype(np.float64), exponent - 53))


def _infinite_terms(a: Array, b: Array) -> Array:
    """The sum of the products that have an infinite factor, or -0.0 where there are none."""

    def product_is_infinite(a: Array) -> Array:
        return np.asarray(
            _meet(a == np.inf, b > 0)
            | _meet(a == -np.inf, b < 0)
            | _meet(a > 0, b == np.inf)
            | _meet(a < 0, b == -np.inf)
        )

    rising, falling = product_is_infinite(a), product_is_infinite(-a)
    invalid = _meet(np.isinf(a), b == 0) | _meet(a == 0, np.isinf(b)) | (rising & falling)
    return np.select([invalid, rising, falling], [np.nan, np.inf, -np.inf], -0.0)


def _count(in_a: Array, in_b: Array) -> Array:
    """For each result, how many of its products have both factors marked."""
    if in_a.all() and in_b.all():
        return np.asarray(in_a.shape[-1], np.float64)
    kind = np.float32 if in_a.shape[-1] <= 2**24 else np.float64  # Exact, and the faster first.
    return np.asarray(in_a.astype(kind) @ in_b.astype(kind), np.float64)


def _meet(in_a: Array, in_b: Array) -> Array:
    return _count(in_a, in_b) > 0


def _in_row_or_column(in_a: Array, in_b: Array) -> Array:
    return np.asarray(in_a.any(axis=-1, keepdims=True) | in_b.any(axis=-2, keepdims=True))
