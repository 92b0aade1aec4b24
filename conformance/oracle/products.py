"""Large matrix products by way of BLAS, in the narrowest type that serves."""

from functools import cached_property

import numpy as np

from conformance.oracle.dtypes import Array

_DOUBLE = np.finfo(np.float64)
# Within 2 to these powers, either way, no product of two parts overflows or underflows.
_RANGE = {np.float64: 400, np.float32: 50}
_MOST_MARGIN = 2.0**-10  # What a sum of magnitudes may be rounded up by.
_WORTH_SPLITTING = 1 << 18  # Multiplications.


class Matrix:
    """One factor, with what can be worked out once for several products."""

    def __init__(self, values: Array, summed_axis: int) -> None:
        self.values = values
        self.axis = summed_axis

    @cached_property
    def narrowed(self) -> Array | None:
        """Float64 as float32, and long double as float64. None where that cannot serve."""
        if self.values.dtype.kind != "f":
            return None
        kind = np.float32 if self.values.dtype == np.float64 else np.float64
        narrowed = self.values.astype(kind)
        magnitude, most = np.abs(narrowed), 2.0 ** _RANGE[kind]
        if not magnitude.max() <= most or self.values[magnitude < 1 / most].any():
            return None
        return narrowed

    @property
    def doubles(self) -> Array | None:
        """NumPy has only a plain loop for long double."""
        return None if self.values.dtype == np.float64 else self.narrowed

    @cached_property
    def parts(self) -> tuple[Array, Array]:
        """The leading bits, of which any sum of products is exact in float64, and the rest."""
        assert self.doubles is not None
        bits = (_DOUBLE.nmant + 1 - self.values.shape[self.axis].bit_length()) // 2
        _, exponent = np.frexp(np.abs(self.doubles).max(self.axis, keepdims=True))
        step = np.ldexp(1.0, exponent - bits)
        high = np.trunc(self.doubles / step) * step
        return high, (self.values - high).astype(np.float64)

    @cached_property
    def norms(self) -> tuple[Array, Array]:
        """Along the summed axis: the sum of the magnitudes, and the largest of the low part."""
        assert self.doubles is not None
        total = np.abs(self.doubles).sum(self.axis, keepdims=True)
        return total, np.abs(self.parts[1]).max(self.axis, keepdims=True)


def product_of_magnitudes(a: Matrix, b: Matrix) -> Array:
    """Of factors with no negative element. Where a narrower type rounds it, it is rounded up.

    It is then a float64, far enough from overflow and underflow to work out errors in that type.
    """
    if _is_large(a, b) and a.narrowed is not None and b.narrowed is not None:
        margin = (a.values.shape[-1] + 2) * float(np.finfo(a.narrowed.dtype).eps)
        if margin <= _MOST_MARGIN:
            rounded = a.narrowed @ b.narrowed
            return np.asarray(np.multiply(rounded, 1 + margin, dtype=np.float64))
    return np.asarray(a.values @ b.values)


def product(a: Matrix, b: Matrix, tolerance: Array) -> Array:
    """Within `tolerance`, or else as NumPy gives it. This is Ozaki's splitting, into two parts."""
    if not _is_large(a, b) or a.doubles is None or b.doubles is None:
        return np.asarray(a.values @ b.values)
    (a_total, a_rest), (b_total, b_rest) = a.norms, b.norms
    # Only the products with a low part are rounded. Adding them takes up the other half.
    error = (a.values.shape[-1] + 4) * _DOUBLE.eps * (a_rest * b_total + a_total * b_rest)
    if (error > tolerance / 2).any():
        return np.asarray(a.values @ b.values)
    (a_high, a_low), (b_high, b_low) = a.parts, b.parts
    rest = a_high @ b_low + a_low @ b.doubles
    return np.asarray(np.add(a_high @ b_high, rest, dtype=np.longdouble))


def _is_large(a: Matrix, b: Matrix) -> bool:
    return bool(b.values.size and a.values.size * b.values.shape[-1] >= _WORTH_SPLITTING)
