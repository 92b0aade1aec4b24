"""Matrix products of bounded values, valid for any order of summation."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, reduce
from typing import NamedTuple

import numpy as np

from conformance.oracle.bounded import Bounded, Policy, Terms, hair, reference_roundoff
from conformance.oracle.choices import rearranged, undefined_at
from conformance.oracle.dtypes import Array, DType, Shape
from conformance.oracle.products import Matrix, product, product_of_magnitudes
from conformance.oracle.rounding import (
    as_operand,
    as_result,
    overflows_of_a_sum,
    rounding_error,
    summation_error,
    underflow_error,
)
from conformance.oracle.specials import Specials, Split, of_a_sum, split, with_specials

# A complex product may be made from three real ones, the largest being (ar + ai)(br + bi). That has
# three roundings at twice the product's magnitude, and the other two and the subtractions add four.
_ROUNDINGS_OF_THREE_PRODUCTS = 10
_MATRIX = (-2, -1)
_BLOCK = 1 << 18  # Elements of a block of rows, in the result or in the left factor.
_LEAST_ROWS = 256  # With fewer, BLAS spends its time on copying the right factor.


class _Signs(NamedTuple):
    nan: Array
    rising: Array
    falling: Array
    positive: Array
    negative: Array
    zero: Array


class _Factor:
    """An operand, as the product sees it."""

    def __init__(self, policy: Policy, x: Bounded, dtype: DType, summed_axis: int) -> None:
        magnitude = np.abs(x.mid)
        self.finite = Bounded(dtype, x.mid, x.radius)
        self.undefined: Array = np.zeros((1, 1), bool)
        self.is_exact: Array = np.ones((1, 1), bool)
        self.given, self.has_specials = x, False
        self.nonzero = magnitude != 0
        if not _is_ordinary(x, magnitude, self.nonzero):
            self.given = as_operand(policy, x)
            self.undefined = np.any(self.given.undefined, summed_axis, keepdims=True)
            self.has_specials = bool(self.split.may.any.any())
            self.finite = Bounded(dtype, self.split.finite.mid, self.split.finite.radius)
            self.is_exact = ~np.any(self.finite.radius, _MATRIX, keepdims=True)
            magnitude = np.abs(self.finite.mid) + self.finite.radius
            self.nonzero = magnitude > 0
        self.mid = Matrix(self.finite.mid, summed_axis)
        self.magnitude = Matrix(np.asarray(magnitude, dtype.radius_type), summed_axis)

    @cached_property
    def split(self) -> Split:
        return split(self.given)

    def signs(self, surely: bool) -> _Signs:
        """What each element is for sure, or what it may be."""
        x, is_finite = self.finite, self.split.may_be_finite
        low, high = x.mid.real - x.radius, x.mid.real + x.radius
        if surely:
            nan, rising, falling = self.split.must
            is_finite, low, high = is_finite & ~self.split.may.any, high, low
            zero = is_finite & (x.mid == 0) & (x.radius == 0)
        else:
            (nan, rising, falling), zero = self.split.may, is_finite & (low <= 0) & (high >= 0)
        positive, negative = rising | (is_finite & (high > 0)), falling | (is_finite & (low < 0))
        return _Signs(nan, rising, falling, positive, negative, zero)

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
        undefined = _in_row_or_column(a.unbounded, b.unbounded)
        return Bounded.exact_unless(undefined, dtype, wrapped.astype(dtype.work))

    right = _Factor(policy, b, dtype, -2)

    def of_rows(rows: slice) -> Bounded:
        [left] = rearranged(lambda parts: parts[0][..., rows, :], [a])
        return _product(policy, _Factor(policy, left, dtype, -1), right, dtype)

    shape = (*np.broadcast_shapes(a.shape[:-2], b.shape[:-2]), a.shape[-2], b.shape[-1])
    height = max(_BLOCK // max(*b.shape[-2:], 1), _LEAST_ROWS)
    return of_rows(slice(None)) if shape[-2] <= height else _in_blocks(of_rows, shape, height)


def _in_blocks(of_rows: Callable[[slice], Bounded], shape: Shape, height: int) -> Bounded:
    """So that the temporary arrays stay small, however many rows there are."""
    whole: list[Array] = []
    listed: list[tuple[Array, Bounded]] = []
    for start in range(0, shape[-2], height):
        block = of_rows(rows := slice(start, start + height))
        if block.choices:
            at = np.nonzero(block.has_choices)
            places = np.ravel_multi_index((*at[:-2], at[-2] + start, at[-1]), shape)
            listed.append((places, block.at(np.flatnonzero(block.has_choices))))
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
    result = Bounded(block.dtype, mid, radius, Terms(*terms) if terms else None)
    if not listed:
        return result
    [elements] = rearranged(np.concatenate, [x for _, x in listed])
    assert elements.choices
    row = np.zeros(shape, np.int64)
    row.flat[np.concatenate([at for at, _ in listed])] = elements.choices.row
    return replace(result, choices=replace(elements.choices, row=row))


def _product(policy: Policy, left: _Factor, right: _Factor, dtype: DType) -> Bounded:
    is_short = policy.profile.sums_in_16_bits and policy.allows("short_sums")
    accumulator, nowhere = dtype if is_short else dtype.accumulator, np.zeros((), bool)
    mid, radius, terms = _finite_product(policy, left, right, accumulator)
    may, must, may_be_finite = Specials(*[nowhere] * 3), Specials(*[nowhere] * 3), ~nowhere
    if left.has_specials or right.has_specials:
        may, must = (_special_terms(left.signs(x), right.signs(x)) for x in (False, True))
        may_be_finite = ~_in_row_or_column(*(~x.split.may_be_finite for x in (left, right)))
    if dtype.kind == "complex":
        overflows = _complex_overflows(left, right, dtype) | (2 * terms.magnitude > dtype.largest)
        # C's complex product recovers an infinity from a NaN, if one of its real products is one.
        may, must = (
            Specials(may.nan, overflows, overflows),
            Specials(must.nan & ~overflows, nowhere, nowhere),
        )
    may = overflows_of_a_sum(accumulator, mid, terms.magnitude, radius, may)
    if accumulator is not dtype:
        radius = radius + rounding_error(dtype, mid, radius)
    if (is_zero := mid == 0).any():  # A sum may start from either zero.
        radius = np.where(is_zero, radius + hair(dtype), radius)
    undefined = (left.undefined | right.undefined) & ~must.nan
    result = as_result(policy, dtype, mid, radius, undefined)
    result = undefined_at(with_specials(result, may_be_finite, of_a_sum(may, must)), undefined)
    # A later addend may seed the accumulator. In a wider one, that costs less than our rounding.
    return replace(result, terms=terms) if accumulator is dtype else result


def _complex_overflows(a: _Factor, b: _Factor, dtype: DType) -> Array:
    """Where an operand may be infinite, or the sum of its parts, or a product beside a NaN."""

    def largest_part(x: _Factor) -> Array:
        mid, radius = x.given.layers()
        return np.asarray(
            np.nan_to_num(np.fmax(np.abs(mid.real), np.abs(mid.imag)) + radius).max(-1)
        )

    left, right = largest_part(a), largest_part(b)
    huge = (x.split.may.rising | (y > dtype.largest / 2) for x, y in ((a, left), (b, right)))
    overflows = _in_row_or_column(*huge)
    if a.has_specials or b.has_specials:
        beside_nan = (left * a.split.may.nan) @ right + left @ (right * b.split.may.nan)
        overflows = overflows | (beside_nan > dtype.largest)
    return overflows


def _finite_product(
    policy: Policy, a: _Factor, b: _Factor, accumulator: DType
) -> tuple[Array, Array, Terms]:
    dtype = a.finite.dtype
    magnitude = product_of_magnitudes(a.magnitude, b.magnitude)
    count = _count(a.nonzero, b.nonzero)  # Adding a zero is exact.
    # A complex product is two real terms in each of two components.
    parts = 2 if dtype.kind == "complex" else 1
    roundings = 1.0
    if dtype.kind == "complex":
        roundings = _ROUNDINGS_OF_THREE_PRODUCTS if policy.allows("three_products") else 2
    reference_error = parts * count * reference_roundoff(dtype) * magnitude
    mid = product(a.mid, b.mid, reference_error)
    own = roundings * accumulator.roundoff * magnitude + reference_error
    own = own + underflow_error(policy, accumulator, 2 * parts**2 * count)
    if not b.is_exact.all():
        own = own + product_of_magnitudes(a.magnitude, b.reach)
    if not a.is_exact.all():
        own = own + product_of_magnitudes(a.reach, b.magnitude)
    total = mid if dtype.kind == "complex" else mid.astype(magnitude.dtype, copy=False)
    radius = own + parts * summation_error(policy, accumulator, parts * count, magnitude, total)
    # Multiples of one power of two add without error while the sum fits the significand.
    exact, unit = a.is_exact & b.is_exact, parts**2 * accumulator.roundoff
    if exact.any() and (magnitude <= a.grain_at_most * b.grain_at_most / unit).any():
        step = a.grain * b.grain
        exact = exact & (magnitude * unit <= step) & (step >= accumulator.tiny)
        radius = np.where(exact, 0, radius)
    magnitude = magnitude.astype(dtype.radius_type, copy=False)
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


def _special_terms(a: _Signs, b: _Signs) -> Specials:
    """The results that have such a product among their terms."""

    def with_signs(up: Array, down: Array, positive: Array, negative: Array) -> Array:
        pairs = (up, b.positive), (down, b.negative), (positive, b.rising), (negative, b.falling)
        return np.asarray(reduce(np.logical_or, [_meet(*pair) for pair in pairs]))

    invalid = _meet(a.rising | a.falling, b.zero) | _meet(a.zero, b.rising | b.falling)
    return Specials(
        _in_row_or_column(a.nan, b.nan) | invalid,
        with_signs(a.rising, a.falling, a.positive, a.negative),
        with_signs(a.falling, a.rising, a.negative, a.positive),
    )


def _count(in_a: Array, in_b: Array) -> Array:
    """For each result, how many of its products have both factors marked."""
    if in_a.all() and in_b.all():
        return np.asarray(in_a.shape[-1], np.float64)
    kind = np.float32 if in_a.shape[-1] <= 2**24 else np.float64  # Exact, and the faster first.
    return np.asarray(in_a.astype(kind) @ in_b.astype(kind), np.float64)


def _meet(in_a: Array, in_b: Array) -> Array:
    return _count(in_a, in_b) > 0 if in_a.any() and in_b.any() else np.zeros((), bool)


def _in_row_or_column(in_a: Array, in_b: Array) -> Array:
    return np.asarray(in_a.any(axis=-1, keepdims=True) | in_b.any(axis=-2, keepdims=True))
