"""Casts between dtypes."""

from functools import partial

import numpy as np

from conformance.oracle.bounded import Bounded, Policy, hair
from conformance.oracle.choices import for_each_choice, or_else
from conformance.oracle.dtypes import FLOAT32, Array, DType, from_parts
from conformance.oracle.rounding import as_operand, as_result, rounding_error, towards_even
from conformance.oracle.specials import beyond_the_range, spanning


def cast(policy: Policy, x: Bounded, dtype: DType) -> Bounded:
    if dtype is x.dtype:
        return x
    return for_each_choice(partial(_cast, policy, dtype), as_operand(policy, x))


def _cast(policy: Policy, dtype: DType, x: Bounded) -> Bounded:
    if dtype.kind == "complex":
        real, imag = (_to_float(policy, x, y, dtype.real) for y in (x.mid.real, x.mid.imag))
        mid, radius = from_parts(real[0], imag[0]), np.hypot(real[1], imag[1])
        return as_result(policy, dtype, mid, radius, x.unbounded)
    if x.dtype.kind == "complex":
        # TensorFlow drops the imaginary part. For bool, it does so in eager alone.
        unsure = (dtype.kind == "bool") & (x.mid.imag != 0) & (np.abs(x.mid.real) <= x.radius)
        x = _part("real", Bounded(x.dtype, x.mid, np.where(unsure, np.inf, x.radius)))
    if dtype.kind == "float":
        return as_result(policy, dtype, *_to_float(policy, x, x.mid, dtype), x.unbounded)
    if not x.dtype.inexact:
        return Bounded.exact_unless(x.unbounded, dtype, x.mid.astype(dtype.work))
    if dtype.kind == "bool":
        either = x.may_be_either_zero & ~x.is_only_zeros
        return Bounded.exact_unless(either, dtype, x.mid != 0)
    ends = [np.trunc(x.mid + side * x.radius) for side in (-1, 0, 1)]
    fits = (ends[0] >= dtype.limits[0]) & (ends[2] < dtype.limits[1] + 1.0)
    low, mid, high = (np.where(fits, end, 0).astype(dtype.work) for end in ends)
    return spanning(Bounded.exact_unless(~fits, dtype, mid), low != high, low, high)


def _to_float(policy: Policy, x: Bounded, values: Array, dtype: DType) -> tuple[Array, Array]:
    wide = values.astype(np.longdouble)  # The only type that holds every 64-bit integer.
    given, end = x.radius, beyond_the_range(dtype)
    if (is_vast := np.isfinite(given) & (given > end)).any():  # Its ends may overflow `work`.
        low, high = (np.clip(wide + side * given, -end, end) for side in (-1, 1))
        wide = np.where(is_vast, (low + high) / 2, wide)
        given = np.where(is_vast, (high - low) / 2, given)
    mid = wide.astype(dtype.work)
    radius = (given + np.abs(np.where(np.isfinite(wide), wide - mid, 0))).astype(dtype.work)
    radius = np.where((radius == 0) & (x.radius > 0), hair(dtype), radius)  # It has underflowed.
    if dtype.precision < FLOAT32.precision and policy.allows("double_rounding"):
        radius = radius + rounding_error(FLOAT32, mid, radius)
    return towards_even(dtype, mid, radius), radius + rounding_error(dtype, mid, radius)


def joined(real: Bounded, imag: Bounded, dtype: DType) -> Bounded:
    return for_each_choice(partial(_joined, dtype), real, imag)


def _joined(dtype: DType, real: Bounded, imag: Bounded) -> Bounded:
    mid = from_parts(*np.broadcast_arrays(real.mid, imag.mid))
    radius = np.hypot(real.radius, imag.radius)
    overflows = np.fmax(np.abs(mid.real), np.abs(mid.imag)) + radius > dtype.largest
    overflows &= np.isfinite(mid)
    return or_else(Bounded(dtype, mid, radius), (overflows, np.inf, hair(dtype)))


def part(x: Bounded, name: str) -> Bounded:
    """The part "real" or "imag"."""
    if x.dtype.kind != "complex":
        return x if name == "real" else Bounded.exact(x.dtype, np.zeros(x.shape))
    return for_each_choice(partial(_part, name), x)


def _part(name: str, x: Bounded) -> Bounded:
    """Of a computed NaN or infinity, either part may be that, and the other anything."""
    unsure = ~np.isfinite(x.mid) & (x.radius > 0)
    return Bounded(x.dtype.real, getattr(x.mid, name), np.where(unsure, np.inf, x.radius))
