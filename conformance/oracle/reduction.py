"""Sums, products and extremes of groups of elements, valid for any order within a group.

A `Combine` is the NumPy reduction that forms the groups, such as a sum along an axis, a running
sum, or a scatter.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np

from conformance.oracle.arithmetic import COMPLEX_MULTIPLY_ULPS
from conformance.oracle.bounded import (
    Bounded,
    Factors,
    Policy,
    Terms,
    distance_moved,
    hair,
    reference_roundoff,
)
from conformance.oracle.choices import for_each_choice, or_else, rearranged, undefined_at, union
from conformance.oracle.contraction import grain
from conformance.oracle.dtypes import Array, DType
from conformance.oracle.rounding import (
    as_operand,
    as_result,
    overflows_of_a_sum,
    rounding_error,
    summation_error,
    underflow_error,
)
from conformance.oracle.specials import (
    Specials,
    beyond_the_range,
    of_a_sum,
    span,
    spanning,
    split,
    with_specials,
)

Combine = Callable[[Array], Array]


def _any_of(add: Combine, marked: Array) -> Array:
    return np.asarray(add(marked.astype(np.float64)) > 0 if marked.any() else False)


def summed(policy: Policy, x: Bounded, add: Combine, accumulator: DType) -> Bounded:
    if not x.dtype.inexact:
        return _whole_sum(x, add)
    x = as_operand(policy.without("flushing"), x)  # The error of underflow covers that.
    total = _sum(policy, x, add, accumulator)
    if not (x.choices and (has_one := add(x.has_choices * 1.0) == 1).any()):
        return total
    # Where just one term has choices, so has the sum.
    layers = zip(*(np.moveaxis(part, -1, 0) for part in x.layers()), strict=True)
    sums = [_sum(policy, Bounded(x.dtype, *layer), add, accumulator) for layer in layers]
    [first] = rearranged(lambda parts: np.where(has_one, *parts), [sums[0], total])
    return replace(union(first, *sums[1:], where=has_one), terms=total.terms)


def as_scattered(terms: int, policy: Policy, total: Bounded) -> Bounded:
    """For a sum that XLA may turn into a scatter, in which a GPU flushes each of its terms."""
    dtype = total.dtype
    if policy.flushes(dtype) or not policy.in_a_scatter(dtype).flushes(dtype):
        return total
    lost = 2 * terms * dtype.tiny
    return for_each_choice(
        lambda x: Bounded(dtype, x.mid, x.radius + lost * np.isfinite(x.mid)), total
    )


def _whole_sum(x: Bounded, add: Combine) -> Bounded:
    def wrapped(values: Array) -> Array:
        return np.asarray(add(values.astype(np.uint64))).astype(x.dtype.work)

    total = Bounded.exact_unless(_any_of(add, x.unbounded), x.dtype, wrapped(x.mid))
    if not x.unbounded.any():
        return total
    low, high = span(x)
    least, most = wrapped(low), wrapped(high)
    width = add(high.astype(np.longdouble) - low)
    return spanning(
        total, total.unbounded & (width == most.astype(np.longdouble) - least), least, most
    )


def _sum(policy: Policy, x: Bounded, add: Combine, accumulator: DType) -> Bounded:
    dtype, any_of, given = x.dtype, partial(_any_of, add), split(x)
    terms, reach = given.finite.mid, given.finite.radius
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
        inherited = add(reach)
        inherited = inherited + accumulator.roundoff * magnitude * (inherited > 0)
        radius = radius + inherited
    elif (step := np.minimum(grain(terms), 1)) >= accumulator.tiny:
        # Multiples of one power of two add without error while the sum fits the significand.
        # Even terms count only as whole: they may be sums of odd ones, which a device regroups.
        radius = np.where(parts * magnitude * accumulator.roundoff <= step, 0, radius)
    if accumulator is not dtype and policy.flushes(dtype):  # Its subnormals are normal there.
        radius = radius + add(
            np.where(np.abs(terms) - reach < dtype.tiny, np.minimum(magnitudes, dtype.tiny), 0)
        ) * (count > 1)
    may = Specials(*map(any_of, given.may))
    may = overflows_of_a_sum(accumulator, mid, magnitude, radius, may)
    if accumulator is not dtype:
        radius = radius + rounding_error(dtype, mid, radius)
    radius = np.where(mid == 0, radius + hair(dtype), radius)  # A sum may start from either zero.

    must = Specials(*map(any_of, given.must))
    undefined = any_of(x.undefined) & ~must.nan
    total = as_result(policy, dtype, mid, radius, undefined)
    total = with_specials(total, ~any_of(~given.may_be_finite), of_a_sum(may, must))
    total = undefined_at(total, undefined)
    if accumulator is not dtype:
        return total
    # A later addend may seed the accumulator, and two scatters may become one.
    return replace(total, terms=Terms(parts * np.maximum(count, 1), magnitude, inherited))


def multiplied(policy: Policy, x: Bounded, multiply: Combine) -> Bounded:
    def any_of(marked: Array) -> Array:
        return np.asarray(multiply(1.0 - marked) == 0 if marked.any() else False)

    x = as_operand(policy, x)
    dtype, is_real = x.dtype, x.dtype.kind == "float"
    if not dtype.inexact:
        wrapped = np.asarray(multiply(x.mid.astype(np.uint64)))
        return Bounded.exact_unless(any_of(x.unbounded), dtype, wrapped.astype(dtype.work))

    given = split(x)
    # An infinity stands in as its sign.
    unit = np.where(given.must.falling, -1, 1).astype(dtype.work)
    factors, reach = np.where(given.may_be_finite, given.finite.mid, unit), given.finite.radius
    mid, magnitudes = multiply(factors), np.abs(factors)
    # Multiplying by a power of two is exact. Each other factor may cost a rounding.
    is_harmless = (np.frexp(magnitudes)[0] == 0.5) & (reach == 0) & is_real
    each = 1 if is_real else 2 * COMPLEX_MULTIPLY_ULPS
    growth = 1 + dtype.radius_type.type(each * dtype.roundoff + 2 * reference_roundoff(dtype))
    highest = multiply((magnitudes + reach) * np.where(is_harmless, 1, growth))
    radius = highest - multiply(magnitudes)
    vague_zero = any_of(given.finite.may_be_either_zero)
    radius = np.where(vague_zero, radius + hair(dtype), radius)

    nonzero = np.where(magnitudes > 0, magnitudes, 1)
    least, most = multiply(np.minimum(nonzero, 1)), multiply(np.maximum(nonzero + reach, 1))
    # In some order. The real products within a complex one underflow sooner than its modulus does.
    underflows = least < 2 * (dtype.tiny if is_real else dtype.tiny / dtype.roundoff)
    overflows = most > dtype.largest / 2
    # What underflows is lost or coarsely rounded, and the large factors then magnify that.
    has_zero = any_of((magnitudes == 0) & (reach == 0))
    step = dtype.smallest_subnormal if is_real else dtype.tiny
    lost = np.log2(multiply(np.full(x.shape, 2, dtype.radius_type))) * step * most
    radius = np.where(underflows & ~has_zero, radius + lost, radius)
    undefined = any_of(x.undefined) & ~any_of(given.must.nan)
    is_negative, may_be_finite = np.signbit(mid.real), ~any_of(~given.may_be_finite)
    if (is_past := ~np.isfinite(np.abs(mid) + radius)).any():  # The oracle's own range too.
        may_be_finite = may_be_finite & (~is_past | underflows | has_zero | vague_zero)
        is_negative = np.asarray(multiply(np.where(np.signbit(factors.real), -1.0, 1.0)) < 0)
        mid = np.where(is_past, 0, mid)
        radius = np.where(is_past, np.where(has_zero, hair(dtype), beyond_the_range(dtype)), radius)
    product = as_result(policy, dtype, mid, radius, undefined)
    product = or_else(product, (underflows & ~has_zero, 0, hair(dtype)))
    is_huge = overflows | any_of(given.may.rising | given.may.falling)
    nan = any_of(given.may.nan) | (is_huge & (underflows | vague_zero | has_zero | (not is_real)))
    is_huge = is_huge & ~((any_of(given.must.nan) | has_zero) & is_real)
    unsigned = vague_zero | any_of(given.may.rising & given.may.falling) | (not is_real)
    unsigned = unsigned | any_of(
        (given.may.rising | given.may.falling) & given.may_be_finite & (factors == 0)
    )
    may = Specials(nan, is_huge & (unsigned | ~is_negative), is_huge & (unsigned | is_negative))
    product = undefined_at(with_specials(product, may_be_finite, may), undefined)
    # A later factor may be regrouped with these, whose roundings the radius already has.
    return replace(product, factors=Factors(2, least, most))


def in_any_order(depth: float, policy: Policy, first: Bounded, second: Bounded) -> Bounded:
    """A result from what two orders give. If they differ by more than rounding, any is right.

    Another order may round `depth` times as often.
    """

    def deepened(x: Bounded) -> Bounded:
        return Bounded(x.dtype, x.mid, np.where(x.is_only_zeros, x.radius, x.radius * depth))

    if first.dtype.inexact and depth > 1:
        first, second = (for_each_choice(deepened, x) for x in (first, second))
    differ = distance_moved(first.mid, second.mid) > first.radius + second.radius
    return undefined_at(union(first, second), differ)


def chosen(policy: Policy, x: Bounded, choose: Combine, largest: Combine) -> Bounded:
    """Values that are picked by comparing, such as a maximum or a sorted row.

    `largest` gives the largest of each group, or zero. Between two zeros, either may be picked.
    """
    x = as_operand(policy, x)
    dtype, mid, (low, high) = x.dtype, choose(x.mid), span(x)
    if not dtype.inexact:
        result = Bounded(dtype, mid, np.zeros(()))
        if x.is_plainly_exact:
            return result
        return spanning(result, (low := choose(low)) != (high := choose(high)), low, high)
    # A comparison that flushes takes all subnormals as equal, and may still return one whole.
    may_vanish = (low <= 0) & (high >= 0) & (low < high)
    swapped = largest(np.where(may_vanish, np.minimum(np.maximum(-low, high), dtype.tiny), 0))
    low, high = choose(low), choose(high)
    is_tiny = (low <= swapped) & (high >= -swapped) & (swapped > 0)
    low, high = (
        np.where(is_tiny, np.fmin(low, -swapped), low),
        np.where(is_tiny, np.fmax(high, swapped), high),
    )
    radius = np.where(low == high, 0, np.maximum(mid - low, high - mid))
    zero = x.mid == 0
    both_zeros = largest(zero & np.signbit(x.mid)) & largest(zero & ~np.signbit(x.mid))
    radius = radius + hair(dtype) * ((mid == 0) & both_zeros)
    result = as_result(policy, dtype, mid, radius, np.zeros((), bool))
    if not x.unbounded.any():
        return result
    result = spanning(result, largest(x.unbounded), low, high, largest(split(x).may.nan))
    return undefined_at(result, largest(x.undefined) & ~np.isnan(low))
