"""Comparisons and choices between bounded values."""

from collections.abc import Callable

import numpy as np

from conformance.numerics.bounded import Bounded, Policy, hair
from conformance.numerics.dtypes import BOOL, Array
from conformance.numerics.rounding import allow_flush, any_undefined, as_operand, with_unsure_zeros

Relation = Callable[[Array, Array], Array]


def _overlap(x: Bounded, y: Bounded) -> Array:
    """Where the balls leave the order of `x` and `y` open."""
    if not x.dtype.inexact:
        return np.zeros((), bool)
    reach = x.radius + y.radius
    return np.asarray((reach > 0) & (np.abs(x.mid - y.mid) <= reach))


def relate(relation: Relation, policy: Policy, x: Bounded, y: Bounded) -> Bounded:
    x, y = as_operand(policy, x), as_operand(policy, y)
    undefined = any_undefined([x, y]) | _overlap(x, y)
    return Bounded.exact_unless(undefined, BOOL, relation(x.mid, y.mid))


def extreme(choose: Relation, policy: Policy, x: Bounded, y: Bounded) -> Bounded:
    """The maximum or minimum. NaN wins from either side; between two zeros, either may."""
    x, y = as_operand(policy, x), as_operand(policy, y)
    mid = choose(x.mid, y.mid)
    radius = np.where(mid == x.mid, x.radius, y.radius)
    if x.dtype.inexact:
        # A comparison that flushes subnormals may pick either operand, and return it whole.
        either = np.abs(x.mid - y.mid) + np.maximum(x.radius, y.radius)
        radius = np.where(_overlap(x, y), either, radius)
        opposite_zeros = (x.mid == y.mid) & (np.signbit(x.mid) != np.signbit(y.mid))
        radius = np.where(opposite_zeros, radius + hair(x.dtype), radius)
        radius = np.where(np.isnan(mid), 0, radius)
    return Bounded(x.dtype, mid, np.where(any_undefined([x, y]), np.inf, radius))


def where(policy: Policy, condition: Bounded, x: Bounded, y: Bounded) -> Bounded:
    mid, radius = np.where(condition.mid, x.mid, y.mid), np.where(condition.mid, x.radius, y.radius)
    if x.dtype.inexact:  # XLA selects between bfloat16 values by way of float32.
        radius = allow_flush(policy, x.dtype, mid, radius)
    chosen = Bounded(x.dtype, mid, np.where(condition.undefined, np.inf, radius))
    return with_unsure_zeros(policy, chosen)
