"""Casts between dtypes."""

import numpy as np

from conformance.numerics.bounded import Bounded, Policy, hair
from conformance.numerics.dtypes import FLOAT32, Array, DType, from_parts
from conformance.numerics.rounding import as_operand, as_result, rounding_error


def cast(policy: Policy, x: Bounded, dtype: DType) -> Bounded:
    if dtype is x.dtype:
        return x
    x = as_operand(policy, x)
    if dtype.kind == "complex":
        real = _to_float(policy, x, x.mid.real, dtype.real)
        imag = _to_float(policy, x, x.mid.imag, dtype.real)
        mid, radius = from_parts(real.mid, imag.mid), np.hypot(real.radius, imag.radius)
        return as_result(policy, dtype, mid, radius, ~np.isfinite(mid))
    if x.dtype.kind == "complex":
        # TensorFlow drops the imaginary part. For bool, it does so in eager alone.
        unsure = (dtype.kind == "bool") & (x.mid.imag != 0) & (np.abs(x.mid.real) <= x.radius)
        x = part(Bounded(x.dtype, x.mid, np.where(unsure, np.inf, x.radius)), "real")
    if dtype.kind == "float":
        return _to_float(policy, x, x.mid, dtype)
    if dtype.kind == "bool":
        return Bounded.exact_unless(x.undefined | x.may_be_either_zero, dtype, x.mid != 0)
    if not x.dtype.inexact:
        return Bounded.exact_unless(x.undefined, dtype, x.mid.astype(dtype.work))
    whole = np.trunc(x.mid - x.radius)
    lowest, highest = dtype.limits
    defined = (whole == np.trunc(x.mid + x.radius)) & (whole >= lowest) & (whole < highest + 1.0)
    return Bounded.exact_unless(~defined, dtype, np.where(defined, whole, 0).astype(dtype.work))


def _to_float(policy: Policy, x: Bounded, values: Array, dtype: DType) -> Bounded:
    wide = values.astype(np.longdouble)  # The only type that holds every 64-bit integer.
    mid = wide.astype(dtype.work)
    radius = (x.radius + np.abs(np.where(np.isfinite(wide), wide - mid, 0))).astype(dtype.work)
    radius = np.where((radius == 0) & (x.radius > 0), hair(dtype), radius)  # It has underflowed.
    if dtype.precision < FLOAT32.precision:  # Hardware converts to the halves by way of float32.
        radius = radius + rounding_error(FLOAT32, mid, radius)
    radius = radius + rounding_error(dtype, mid, radius)
    return as_result(policy, dtype, mid, radius, x.undefined)


def joined(real: Bounded, imag: Bounded, dtype: DType) -> Bounded:
    mid = from_parts(*np.broadcast_arrays(real.mid, imag.mid))
    radius = np.hypot(real.radius, imag.radius)
    # A disc cannot say that one part is infinite and the other about some number.
    vague = (radius > 0) & (np.isinf(mid) | (np.abs(mid) + radius > dtype.largest))
    overflows = np.isfinite(mid) & (np.fmax(np.abs(mid.real), np.abs(mid.imag)) > dtype.largest)
    return Bounded(dtype, mid, np.where(vague | overflows, np.inf, radius))


def part(x: Bounded, name: str) -> Bounded:
    """The part "real" or "imag". Of a computed NaN, either part may be the NaN."""
    if x.dtype.kind != "complex":
        return x if name == "real" else Bounded.exact(x.dtype, np.zeros(x.shape))
    unsure = np.isnan(x.mid) & (x.radius > 0)
    return Bounded(x.dtype.real, getattr(x.mid, name), np.where(unsure, np.inf, x.radius))
