"""Ops that are exact on integers, and remainders, which are exact on floats too."""

from collections.abc import Callable

import numpy as np

from conformance.numerics.bounded import Bounded, Policy, hair
from conformance.numerics.dtypes import Array, DType
from conformance.numerics.rounding import any_undefined, as_operand, as_result, rounding_error


def exactly(function: Callable[..., Array], policy: Policy, *operands: Bounded) -> Bounded:
    values = function(*(x.mid for x in operands))
    return Bounded.exact_unless(any_undefined(operands), operands[0].dtype, values)


def _unless(
    invalid: Array, function: Callable[[Array, Array], Array], x: Bounded, y: Bounded
) -> Bounded:
    values = function(x.mid, np.where(invalid, 1, y.mid).astype(y.mid.dtype))
    return Bounded.exact_unless(invalid | any_undefined([x, y]), x.dtype, values)


def shift(function: np.ufunc, policy: Policy, x: Bounded, y: Bounded) -> Bounded:
    """TensorFlow leaves a negative count, or one of the width or more, to the implementation."""
    return _unless((y.mid < 0) | (y.mid >= x.dtype.width), function, x, y)


def power(x: Bounded, y: Bounded) -> Bounded:
    return _unless(y.mid < 0, np.power, x, y)


def divided(function: Callable[[Array, Array], Array], x: Bounded, y: Bounded) -> Bounded:
    """A quotient or a remainder. The lowest value over -1 overflows."""
    lowest = x.dtype.limits[0]
    overflows = (x.mid == lowest) & (y.mid == -1) if lowest else False
    return _unless((y.mid == 0) | overflows, function, x, y)


def towards_zero(x: Array, y: Array) -> Array:
    return np.asarray((x - np.fmod(x, y)) // y)


def remainder(floored: bool, policy: Policy, x: Bounded, y: Bounded) -> Bounded:
    function = np.remainder if floored else np.fmod
    if not x.dtype.inexact:
        return divided(function, x, y)
    x, y = as_operand(policy, x), as_operand(policy, y)
    dtype, mid, cut = x.dtype, function(x.mid, y.mid), np.abs(np.fmod(x.mid, y.mid))
    divisor = np.abs(y.mid)
    radius = x.radius + np.where(y.radius > 0, (np.abs(x.mid / y.mid) + 1) * y.radius, 0)
    # The remainder jumps at each multiple of the divisor.
    jumps = (radius > 0) & ((cut <= radius) | (cut + radius >= divisor))
    if floored:  # It is the truncated one, to which the divisor may be added.
        flushed = policy.flush_subnormals & (cut > 0) & (cut < dtype.tiny)
        jumps |= flushed & (np.signbit(x.mid) != np.signbit(y.mid))
        radius = radius + rounding_error(dtype, mid, radius) + hair(dtype) * (mid == 0)
        radius = radius + np.where(np.abs(mid) == cut, 0, np.spacing(np.abs(mid)))
    undefined = any_undefined([x, y]) | jumps | y.may_be_either_zero
    return as_result(policy, dtype, mid, radius, undefined)


def count_bits(values: Array) -> Array:
    octets = np.ascontiguousarray(values).reshape(-1, 1).view(np.uint8)
    return np.asarray(np.unpackbits(octets, axis=1).sum(axis=1).reshape(values.shape))


def bitcast(x: Bounded, dtype: DType, shape: tuple[int, ...]) -> Bounded:
    """The oracle does not track a NaN's payload, so the bits of one are undefined."""
    stored = np.ascontiguousarray(x.dtype.store(x.mid)).reshape(-1)
    unknown = ((x.radius > 0) | (x.mid != x.mid)).reshape(-1)
    by_byte = np.repeat(unknown, stored.itemsize).reshape(-1, dtype.storage.itemsize)
    values = dtype.widen(stored.view(dtype.storage)).reshape(shape)
    return Bounded.exact_unless(np.reshape(by_byte.any(axis=1), shape), dtype, values)
