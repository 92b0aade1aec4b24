"""Matrix products of bounded values, valid for any order of summation."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, reduce

import numpy as np

from conformance.numerics.bounded import Bounded, Policy, Terms, hair, reference_roundoff
from conformance.numerics.dtypes import Array, DType, Shape
from conformance.numerics.products import Matrix, product, product_of_magnitudes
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
_BLOCK = 1 << 18  # Elements of a block of rows, in the result or in the left factor.
_LEAST_ROWS = 256  # With fewer, BLAS spends its time on copying the right factor.


class _Factor:
    """An operand, as the product sees it."""

    def __init__(self, policy: Policy, x: Bounded, dtype: DType, summed_axis: int) -> None:
        magnitude = np.abs(x.mid)
        self.given = self.finite = Bounded(dtype, x.mid, x.radius)
        self.undefined: Array = np.zeros((1, 1), bool)
        self.poisoned: Array = np.zeros((1, 1), bool)
        self.is_exact: Array = np.ones((1, 1), bool)
        self.has_infinity = False
        self.nonzero = magnitude != 0
        if not _is_ordinary(x, magnitude, self.nonzero):
            self._note_special_values(as_operand(policy, x), dtype, summed_axis)
            magnitude = np.abs(self.finite.mid) + self.finite.radius
            self.nonzero = magnitude > 0
        self.mid = Matrix(self.finite.mid, summed_axis)
        self.magnitude = Matrix(np.asarray(magnitude, dtype.radius_type), summed_axis)

    def _note_special_values(self, x: Bounded, dtype: DType, summed_axis: int) -> None:
        self.given = x
        self.undefined = np.any(x.undefined, summed_axis, keepdims=True)
        self.poisoned = np.any(np.isnan(x.mid), summed_axis, keepdims=True)
        self.has_infinity = bool(np.isinf(x.mid).any())
        self.finite = Bounded(dtype, x.mid, x.radius)
        if self.has_infinity or self.poisoned.any() or self.undefined.any():
            usable = np.isfinite(x.mid) & ~x.undefined
            self.finite = Bounded(dtype, np.where(usable, x.mid, 0), np.where(usable, x.radius, 0))
        self.is_exact = ~np.any(self.finite.radius, _MATRIX, keepdims=True)

    @cached_property
    def grain(self) -> Array:
        return grain(self.finite.mid, _MATRIX)

    @cached_property
    def grain_at_most(self) -> Array:
        """From the first row alone."""
        first = self.finite.mid[..., :1, :]
        return np.where(first.any(_MATRIX, keepdims=True), grain(first, _MATRIX), np.inf)

    @cached_property
    def reach(self) -> Matrix:
        """How far it may be from its centre."""
        x = self.finite
        # Of three real products, one may see a subnormal component that another has flushed.
        further = np.minimum(x.radius, 2 * x.dtype.tiny) if x.dtype.kind == "complex" else 0
        return Matrix(np.asarray(x.radius + further), self.mid.axis)


def _is_ordinary(x: Bounded, magnitude: Array, nonzero: Array) -> bool:
    """The usual operand, which needs no closer look: exact, real, and normal or zero."""
    if x.dtype.kind != "float" or not x.is_plainly_exact:
        return False
    subnormal = (magnitude < x.dtype.tiny) & nonzero
    return bool(magnitude.max(initial=0) <= x.dtype.largest and not subnormal.any())


def matmul(policy: Policy, a: Bounded, b: Bounded, dtype: DType) -> Bounded:
    """The product over the last two axes, as `dtype`. Leading axes broadcast."""
    if not dtype.inexact:
        wrapped = a.mid.astype(np.uint64) @ b.mid.astype(np.uint64)
        undefined = _in_row_or_column(a.undefined, b.undefined)
        return Bounded.exact_unless(undefined, dtype, wrapped.astype(dtype.work))

    right = _Factor(policy, b, dtype, -2)

    def of_rows(rows: slice) -> Bounded:
        left = Bounded(a.dtype, a.mid[..., rows, :], a.radius[..., rows, :])
        return _product(policy, _Factor(policy, left, dtype, -1), right, dtype)

    shape = (*np.broadcast_shapes(a.shape[:-2], b.shape[:-2]), a.shape[-2], b.shape[-1])
    height = max(_BLOCK // max(*b.shape[-2:], 1), _LEAST_ROWS)
    return of_rows(slice(None)) if shape[-2] <= height else _in_blocks(of_rows, shape, height)


def _in_blocks(of_rows: Callable[[slice], Bounded], shape: Shape, height: int) -> Bounded:
    """So that the temporary arrays stay small, however many rows there are."""
    whole: list[Array] = []
    for start in range(0, shape[-2], height):
        block = of_rows(rows := slice(start, start + height))
        sums = block.terms
        parts = [block.mid, block.radius]
        parts += [sums.count, sums.magnitude, sums.radius] if sums else []
        # A part that is one number for all, as the count mostly is, need not be written out.
        whole = whole or [np.empty(shape, x.dtype) if np.ndim(x) else x for x in parts]
        for n, part in enumerate(parts):
            if not whole[n].ndim and (np.ndim(part) or part != whole[n]):
                whole[n] = np.full(shape, whole[n])
            if whole[n].ndim:
                whole[n][..., rows, :] = part
    mid, radius, *terms = whole
    return Bounded(block.dtype, mid, radius, Terms(*terms) if terms else None)


def _product(policy: Policy, left: _Factor, right: _Factor, dtype: DType) -> Bounded:
    a, b = left.given, right.given
    accumulator = dtype if policy.profile.sums_in_16_bits else dtype.accumulator
    mid, radius, terms = _finite_product(policy, left, right, accumulator)
    peak = 2 * terms.magnitude if dtype.kind == "complex" else (terms.magnitude + np.abs(mid)) / 2
    unsure = ~(peak + radius <= accumulator.largest)  # Some order of summation overflows.
    if dtype.kind == "complex":  # So may ar + ai.
        unsure |= _in_row_or_column(*(np.abs(x.mid) > dtype.largest / 2 for x in (a, b)))
    if accumulator is not dtype:
        radius = radius + rounding_error(dtype, mid, radius)
    if (is_zero := mid == 0).any():  # A sum may start from either zero.
        radius = np.where(is_zero, radius + hair(dtype), radius)

    if left.has_infinity or right.has_infinity:
        mid = mid + _infinite_terms(a.mid.real, b.mid.real)
        unsure |= may_cancel_an_infinity(mid, terms.magnitude, accumulator)
        unsure |= _meet(np.isinf(a.mid), b.may_be_either_zero)
        unsure |= _meet(a.may_be_either_zero, np.isinf(b.mid))
    if (poisoned := left.poisoned | right.poisoned).any():
        mid = np.where(poisoned, np.nan, mid)
        if dtype.kind == "complex":
            recovered = _may_become_infinite(a.mid, b.mid, dtype)
            poisoned, unsure = poisoned & ~recovered, unsure | recovered
    undefined = left.undefined | right.undefined | (unsure & ~poisoned)
    result = as_result(policy, dtype, mid, radius, undefined)
    # A later addend may seed the accumulator. In a wider one, that costs less than our rounding.
    return replace(result, terms=terms) if accumulator is dtype else result


def _may_become_infinite(a: Array, b: Array, dtype: DType) -> Array:
    """C's complex product gives an infinity for a NaN, if one of its real products overflows."""
    left, right = (np.nan_to_num(np.fmax(np.abs(x.real), np.abs(x.imag))) for x in (a, b))
    magnitudes = (left * np.isnan(a)) @ right + left @ (right * np.isnan(b))
    return np.asarray(magnitudes > dtype.largest)


def _finite_product(
    policy: Policy, a: _Factor, b: _Factor, accumulator: DType
) -> tuple[Array, Array, Terms]:
    dtype = a.finite.dtype
    magnitude = product_of_magnitudes(a.magnitude, b.magnitude)
    count = _count(a.nonzero, b.nonzero)  # Adding a zero is exact.
    # A complex product is two real terms in each of two components.
    parts = 2 if dtype.kind == "complex" else 1
    roundings = _COMPLEX_PRODUCT_ROUNDINGS if dtype.kind == "complex" else 1
    reference_error = parts * count * reference_roundoff(dtype) * magnitude
    mid = product(a.mid, b.mid, reference_error)
    own = roundings * accumulator.roundoff * magnitude + reference_error
    own = own + underflow_error(policy, accumulator, 2 * parts**2 * count)
    if not b.is_exact.all():
        own = own + product_of_magnitudes(a.magnitude, b.reach)
    if not a.is_exact.all():
        own = own + product_of_magnitudes(a.reach, b.magnitude)
    radius = own + parts * summation_error(policy, accumulator, parts * count, magnitude, mid)
    # Multiples of one power of two add without error while the sum fits the significand.
    exact, unit = a.is_exact & b.is_exact, parts**2 * accumulator.roundoff
    if exact.any() and (magnitude <= a.grain_at_most * b.grain_at_most / unit).any():
        step = a.grain * b.grain
        exact = exact & (magnitude * unit <= step) & (step >= accumulator.tiny)
        radius = np.where(exact, 0, radius)
    return mid, radius, Terms(np.maximum(parts**2 * count, 1), magnitude, own)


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
