"""Comparisons and choices between bounded values."""

from collections.abc import Callable
from functools import partial

import numpy as np

from conformance.oracle.bounded import Bounded, Policy, hair
from conformance.oracle.choices import for_each_choice, or_else, rearranged, union
from conformance.oracle.dtypes import BOOL, Array
from conformance.oracle.rounding import allow_flush, any_unbounded, as_operand, with_unsure_zeros
from conformance.oracle.specials import spanning

Relation = Callable[[Array, Array], Array]


def _overlap(x: Bounded, y: Bounded) -> Array:
    """Where the balls leave the order of `x` and `y` open. The two zeros are equal."""
    if not x.dtype.inexact:
        return np.zeros((), bool)
    reach = x.radius + y.radius
    return np.asarray((reach > 8 * hair(x.dtype)) & (np.abs(x.mid - y.mid) <= reach))


def _relate(relation: Relation, x: Bounded, y: Bounded) -> Bounded:
    either = any_unbounded([x, y]) | _overlap(x, y)
    if x.dtype.kind == "complex":  # Of an infinity, the other part may be anything.
        either |= np.isinf(x.mid) & np.isinf(y.mid) & (x.radius + y.radius > 0)
    return Bounded.exact_unless(either, BOOL, relation(x.mid, y.mid))


def relate(relation: Relation, policy: Policy, x: Bounded, y: Bounded) -> Bounded:
    return for_each_choice(partial(_relate, relation), as_operand(policy, x), as_operand(policy, y))


def relate_totally(relation: Relation, policy: Policy, x: Bounded, y: Bounded) -> Bounded:
    """In IEEE 754's total order, where -0 is below +0 and each NaN is at the end of its sign."""

    def key(values: Array) -> Array:
        bits = np.asarray(values, np.float64).view(np.int64)
        return np.where(bits < 0, ~(bits & (2**63 - 1)), bits)

    def rule(x: Bounded, y: Bounded) -> Bounded:
        plain, zeros = _relate(relation, x, y), (x.mid == 0) & (y.mid == 0)
        by_bits = zeros | np.isnan(x.mid) | np.isnan(y.mid)
        values = np.where(by_bits, relation(key(x.mid), key(y.mid)), plain.mid)
        either = plain.unbounded | (zeros & (x.radius + y.radius > 0))
        return Bounded.exact_unless(either, BOOL, values)

    return for_each_choice(rule, as_operand(policy, x), as_operand(policy, y))


def _extreme(choose: Relation, x: Bounded, y: Bounded) -> Bounded:
    dtype, mid, undefined = x.dtype, choose(x.mid, y.mid), any_unbounded([x, y])
    radius = np.where(mid == x.mid, x.radius, y.radius)
    if not dtype.inexact:
        return Bounded.exact_unless(undefined, dtype, mid)
    both_zeros = (x.mid == y.mid) & (np.signbit(x.mid) != np.signbit(y.mid))
    radius = np.where(x.mid == y.mid, np.maximum(x.radius, y.radius), radius)
    radius = np.where(np.isnan(mid), 0, radius + hair(dtype) * both_zeros)
    result = Bounded(dtype, mid, np.where(undefined, np.inf, radius))
    if not (close := _overlap(x, y) & ~undefined).any():
        return result
    ends = (choose(x.mid + side * x.radius, y.mid + side * y.radius) for side in (-1, 1))
    return spanning(result, close, *ends)


def extreme(choose: Relation, policy: Policy, x: Bounded, y: Bounded) -> Bounded:
    """The maximum or minimum. NaN wins from either side; between two zeros, either may."""
    x, y = as_operand(policy, x), as_operand(policy, y)
    result = for_each_choice(partial(_extreme, choose), x, y)
    if not (x.dtype.inexact and (x.choices or y.choices)):
        return result
    # A comparison that flushes subnormals may pick either operand, and return it whole.
    small = [z.may(lambda mid, radius: np.abs(mid) - radius < x.dtype.tiny) for z in (x, y)]
    if not (tied := small[0] & small[1] & policy.flushes(x.dtype)).any():
        return result
    subnormal = (
        (tied & z.has_choices & (np.abs(mid) < x.dtype.tiny), mid, 0)
        for z in (x, y)
        for mid in (z.mid, *np.moveaxis(z.layers()[0], -1, 0))
    )
    return or_else(result, *subnormal)


def where(policy: Policy, condition: Bounded, x: Bounded, y: Bounded) -> Bounded:
    [taken] = rearranged(lambda parts: np.where(condition.mid, *parts), [x, y])
    if condition.unbounded.any():
        taken = union(taken, x, y, where=condition.unbounded)
    # XLA selects between bfloat16 values by way of float32.
    return with_unsure_zeros(policy, allow_flush(policy, taken))
