"""Orders along the last axis. TensorFlow leaves the place of a NaN open."""

import numpy as np

from conformance.numerics.bounded import Bounded, Policy
from conformance.numerics.dtypes import Array, DType
from conformance.numerics.reduction import chosen
from conformance.numerics.rounding import as_operand


def _spoiled(x: Bounded) -> Array:
    return np.asarray((x.undefined | (x.mid != x.mid)).any(axis=-1, keepdims=True))


def _order(values: Array, descending: bool) -> Array:
    """Equal values keep their order."""
    if not descending:
        return np.argsort(values, axis=-1, kind="stable")
    backwards = np.argsort(values[..., ::-1], axis=-1, kind="stable")[..., ::-1]
    return np.asarray(values.shape[-1] - 1 - backwards)


def _both_zeros(x: Bounded) -> Array:
    """The rows with zeros of both signs, which may be ordered by sign or taken as equal."""
    signs = [(x.mid == 0) & (np.signbit(x.mid) == negative) for negative in (False, True)]
    positive, negative = (sign.any(axis=-1, keepdims=True) for sign in signs)
    return np.asarray(positive & negative)


def sorted_values(policy: Policy, x: Bounded, descending: bool) -> Bounded:
    def in_order(values: Array) -> Array:
        return np.sort(values, axis=-1, kind="stable")[..., :: -1 if descending else 1]

    def largest(values: Array) -> Array:
        return np.asarray(values.max(axis=-1, keepdims=True, initial=0))

    values = chosen(policy, x, in_order, largest)
    return Bounded(x.dtype, values.mid, np.where(_spoiled(x), np.inf, values.radius))


def sorted_places(
    policy: Policy, x: Bounded, descending: bool, dtype: DType, zeros_tie: bool = False
) -> Bounded:
    """Where each sorted value came from. Of equal values, the first comes first."""
    x = as_operand(policy, x)
    places, unsure = _order(x.mid, descending), _spoiled(x)
    if x.dtype.inexact:
        mid = np.take_along_axis(-x.mid if descending else x.mid, places, -1)
        radius = np.take_along_axis(x.radius, places, -1)
        unsure = unsure | _overtaken(mid, radius)
        unsure |= _overtaken(-mid[..., ::-1], radius[..., ::-1])[..., ::-1]
        if not zeros_tie:
            unsure |= (mid == 0) & _both_zeros(x)
    return Bounded.exact_unless(unsure, dtype, places)


def _overtaken(mid: Array, radius: Array) -> Array:
    """In rising rows: the elements that an earlier one may turn out to pass, or to equal."""

    def highest_before(ends: Array) -> Array:
        start = np.full((*ends.shape[:-1], 1), np.nan)
        return np.concatenate([start, np.fmax.accumulate(ends, axis=-1)], axis=-1)[..., :-1]

    of_the_vague = highest_before(np.where(radius > 0, mid + radius, np.nan))
    return np.where(radius > 0, highest_before(mid + radius), of_the_vague) >= mid - radius
