"""Sums, products and extremes of groups of elements, valid for any order within a group.

A `Combine` is the NumPy reduction that forms the groups, such as a sum along an axis, a running
sum, or a scatter.
"""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from conformance.numerics.arithmetic import COMPLEX_MULTIPLY_ULPS
from conformance.numerics.bounded import Bounded, Factors, Policy, Terms, hair, reference_roundoff
from conformance.numerics.contraction import grain
from conformance.numerics.dtypes import Array, DType
from conformance.numerics.rounding import (
    as_operand,
    as_result,
    may_cancel_an_infinity,
    rounding_error,
    summation_error,
    underflow_error,
)

Combine = Callable[[Array], Array]


def summed(policy: Policy, x: Bounded, add: Combine, accumulator: DType) -> Bounded:
    def any_of(marked: Array) -> Array:
        return np.asarray(add(marked.astype(np.float64)) > 0 if marked.any() else False)

    x = as_operand(policy, x)
    dtype, undefined = x.dtype, any_of(x.undefined)
    if not dtype.inexact:
        wrapped = np.asarray(add(x.mid.astype(np.uint64)))
        return Bounded.exact_unless(undefined, dtype, wrapped.astype(dtype.work))

    usable = np.isfinite(x.mid) & ~x.undefined
    terms, reach = np.where(usable, x.mid, 0), np.where(usable, x.radius, 0)
    magnitudes, parts = np.abs(terms) + reach, 2 if dtype.kind == "complex" else 1
    mid, magnitude, count = add(terms), add(magnitudes), add((magnitudes > 0).astype(np.float64))
    radius = (
        parts * summation_error(policy, accumulator, count, magnitude, mid)
        + underflow_error(policy, accumulator, 2 * parts * count)
        + count * reference_roundoff(dtype) * magnitude
    )
    radius = np.where(count > 1, radius, 0)
    inherited = np.zeros(())
    if reach.any():  # A factor that the terms share may be applied to their sum instead.
        inherited = add(reach) + accumulator.roundoff * magnitude
        radius = radius + inherited
    elif (step := np.minimum(grain(terms), 1)) >= accumulator.tiny:
        # Multiples of one power of two add without error while the sum fits the significand.
        # Even terms count only as whole: they may be sums of odd ones, which a device regroups.
        radius = np.where(parts * magnitude * accumulator.roundoff <= step, 0, radius)
    peak = magnitude if dtype.kind == "complex" else (magnitude + np.abs(mid)) / 2
    overflows = ~(peak + radius <= accumulator.largest)  # In some order.
    if accumulator is not dtype:
        radius = radius + rounding_error(dtype, mid, radius)
    radius = np.where(mid == 0, radius + hair(dtype), radius)  # A sum may start from either zero.

    rising, falling = any_of(x.mid == np.inf), any_of(x.mid == -np.inf)
    poisoned = any_of(np.isnan(x.mid)) | (rising & falling)
    mid = np.select([poisoned, rising, falling], [np.nan, np.inf, -np.inf], mid)
    overflows |= may_cancel_an_infinity(mid, magnitude, accumulator)
    total = as_result(policy, dtype, mid, radius, undefined | (overflows & ~poisoned))
    if accumulator is not dtype:
        return total
    # A later addend may seed the accumulator, and two scatters may become one.
    return replace(total, terms=Terms(parts * np.maximum(count, 1), magnitude, inherited))


def multiplied(policy: Policy, x: Bounded, multiply: Combine) -> Bounded:
    def any_of(marked: Array) -> Array:
        return np.asarray(multiply(1.0 - marked) == 0)

    x = as_operand(policy, x)
    dtype, undefined = x.dtype, any_of(x.undefined)
    if not dtype.inexact:
        wrapped = np.asarray(multiply(x.mid.astype(np.uint64)))
        return Bounded.exact_unless(undefined, dtype, wrapped.astype(dtype.work))

    mid = multiply(x.mid)
    usable = np.isfinite(x.mid) & ~x.undefined
    magnitudes, reach = np.where(usable, np.abs(x.mid), 1), np.where(usable, x.radius, 0)
    # Multiplying by a power of two is exact. Each other factor may cost a rounding.
    is_harmless = (np.frexp(magnitudes)[0] == 0.5) & (reach == 0) & (dtype.kind == "float")
    each = 2 * COMPLEX_MULTIPLY_ULPS if dtype.kind == "complex" else 1
    growth = 1 + dtype.radius_type.type(each * dtype.roundoff + 2 * reference_roundoff(dtype))
    highest = multiply((magnitudes + reach) * np.where(is_harmless, 1, growth))
    radius = highest - multiply(magnitudes)
    vague_zero = any_of(x.may_be_either_zero)
    radius = np.where(vague_zero, radius + hair(dtype), radius)

    nonzero = np.where(magnitudes > 0, magnitudes, 1)
    least, most = multiply(np.minimum(nonzero, 1)), multiply(np.maximum(nonzero + reach, 1))
    # The real products within a complex one underflow sooner than its modulus does.
    lowest = dtype.tiny / dtype.roundoff if dtype.kind == "complex" else dtype.tiny
    out_of_range = (least < 2 * lowest) | (most > dtype.largest / 2)  # In some order.
    unsure = (out_of_range | (vague_zero & any_of(np.isinf(x.mid)))) & ~any_of(np.isnan(x.mid))
    product = as_result(policy, dtype, mid, radius, undefined | unsure)
    # A later factor may be regrouped with these, whose roundings the radius already has.
    return replace(product, factors=Factors(2, least, most))


def chosen(policy: Policy, x: Bounded, choose: Combine, largest: Combine) -> Bounded:
    """Values that are picked by comparing, such as a maximum or a sorted row.

    `largest` gives the largest of each group, or zero. Between two zeros, either may be picked.
    """
    x = as_operand(policy, x)
    dtype, mid, undefined = x.dtype, choose(x.mid), largest(x.undefined)
    if not dtype.inexact:
        return Bounded.exact_unless(undefined, dtype, mid)
    radius = np.maximum(mid - choose(x.mid - x.radius), choose(x.mid + x.radius) - mid)
    # A comparison that flushes takes all subnormals as equal, and may still return one whole.
    reach = np.minimum(np.abs(x.mid) + x.radius, dtype.tiny)
    swapped = largest(np.where(x.may_be_either_zero, reach, 0))
    radius = np.where(
        np.abs(mid) - radius <= swapped, np.maximum(radius, np.abs(mid) + swapped), radius
    )
    zero = x.mid == 0
    both_zeros = largest(zero & np.signbit(x.mid)) & largest(zero & ~np.signbit(x.mid))
    return as_result(
        policy, dtype, mid, radius + hair(dtype) * ((mid == 0) & both_zeros), undefined
    )
