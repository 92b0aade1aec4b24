"""What an element may be, in the few terms that sums and orders need: a range, NaN or infinite."""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np

from conformance.oracle.bounded import Bounded, distance_moved, hair
from conformance.oracle.choices import (
    MOST_CHOICES,
    Option,
    among,
    between,
    one_of,
    or_else,
    undefined_at,
)
from conformance.oracle.dtypes import Array, DType


class Specials(NamedTuple):
    """Marks for NaN and the two infinities. A complex infinity has both."""

    nan: Array
    rising: Array
    falling: Array

    @property
    def any(self) -> Array:
        return np.asarray(self.nan | self.rising | self.falling)

    def options(self, dtype: DType) -> list[Option]:
        radius = hair(dtype) if dtype.kind == "complex" else 0
        falling = np.inf if dtype.kind == "complex" else -np.inf
        marks = self.rising, self.falling, self.nan
        return [(x, y, radius) for x, y in zip(marks, (np.inf, falling, np.nan), strict=True)]


def of_a_sum(may: Specials, must: Specials) -> Specials:
    """What a sum may be, from what its terms or partial sums may be, and what one of them is."""
    is_nan = must.nan | (must.rising & must.falling)
    return Specials(
        may.nan | (may.rising & may.falling),
        may.rising & ~must.falling & ~is_nan,
        may.falling & ~must.rising & ~is_nan,
    )


@dataclass(frozen=True)
class Split:
    """A float or complex value, with its finite part set apart."""

    finite: Bounded  # One ball for its finite choices, or an exact zero.
    may_be_finite: Array
    may: Specials
    must: Specials


def split(x: Bounded) -> Split:
    """An undefined element is left to the caller. Here it is a zero."""
    is_complex, defined = x.dtype.kind == "complex", ~x.undefined
    may_be_finite = x.may(lambda mid, _: np.isfinite(mid)) | ~defined
    nan = x.may(lambda mid, _: np.isnan(mid)) & defined
    rising = x.may(lambda mid, _: np.isinf(mid) & (is_complex | (mid.real > 0))) & defined
    falling = x.may(lambda mid, _: np.isinf(mid) & (is_complex | (mid.real < 0))) & defined
    usable = np.isfinite(x.mid) & ~x.unbounded
    mid, radius = np.where(usable, x.mid, 0), np.where(usable, x.radius, 0)
    if (at := np.flatnonzero(x.has_choices & ~usable & may_be_finite)).size:
        mids, radii = x.at(at).layers()
        counts = np.isfinite(mids)
        first = np.take_along_axis(mids, counts.argmax(1)[:, None], 1)
        centre = np.where(np.isfinite(own := x.mid.flat[at][:, None]), own, first)
        mid.flat[at] = centre[:, 0]
        radius.flat[at] = np.where(counts, distance_moved(mids, centre) + radii, 0).max(1)
    is_sure = ~may_be_finite & (nan * 1 + rising + falling == 1)
    must = Specials(nan & is_sure, rising & is_sure, falling & is_sure)
    return Split(Bounded(x.dtype, mid, radius), may_be_finite, Specials(nan, rising, falling), must)


def with_specials(x: Bounded, may_be_finite: Array, may: Specials) -> Bounded:
    """`x` where the result may be finite, or any of the special values that it may be."""
    if not may.any.any():
        return x
    options, is_open = may.options(x.dtype), x.undefined & may_be_finite
    mid = np.select([may_be_finite, *(y[0] for y in options)], [x.mid, *(y[1] for y in options)])
    radius = np.where(may_be_finite, x.radius, options[0][2])
    table = x.choices and replace(x.choices, row=np.where(may_be_finite, x.choices.row, 0))
    is_several = (may_be_finite * 1 + may.nan + may.rising + may.falling > 1) & ~is_open
    first = Bounded(x.dtype, mid, radius, x.terms, x.factors, table)
    return or_else(first, *((where & is_several, *ball) for where, *ball in options))


def beyond_the_range(dtype: DType) -> Any:
    """A ball that reaches this far admits the infinity there, in excess precision too."""
    return 2 * dtype.radius_type.type(dtype.accumulator.largest)


def span(x: Bounded) -> tuple[Array, Array]:
    """The least and the greatest that a real element may be, apart from NaN."""
    if not x.dtype.inexact and x.is_plainly_exact:
        return x.mid, x.mid
    mid, radius = x.layers()
    if not x.dtype.inexact:
        lowest, highest = (np.asarray(end, x.dtype.work) for end in x.dtype.limits)
        is_open = (radius > 0).any(-1)
        return np.where(is_open, lowest, mid.min(-1)), np.where(is_open, highest, mid.max(-1))
    low, high = np.fmin.reduce(mid - radius, -1), np.fmax.reduce(mid + radius, -1)
    return np.where(x.undefined, -np.inf, low), np.where(x.undefined, np.inf, high)


def any_element(result: Bounded, where: Array, x: Bounded, axis: int | None) -> Bounded:
    """`result`, but the marked elements may be anything that `x` spans along the axis."""

    def fold(function: np.ufunc, values: Array) -> Array:
        return np.asarray(function.reduce(values, axis, keepdims=axis is not None))

    if not x.dtype.inexact:
        low, high = span(x)
        return spanning(result, where, fold(np.minimum, low), fold(np.maximum, high))
    given, is_real = split(x), x.dtype.kind == "float"
    mid, radius = np.where(given.may_be_finite, given.finite.mid, np.nan), given.finite.radius
    may = Specials(*(where & fold(np.logical_or, marks) for marks in given.may))
    if is_real:
        result = spanning(result, where, fold(np.fmin, mid - radius), fold(np.fmax, mid + radius))
    else:
        result = among(
            result, where, (True, 0, fold(np.fmax, np.abs(mid) + radius) + hair(x.dtype))
        )
    result = or_else(result, *may.options(x.dtype))
    return undefined_at(result, where & fold(np.logical_or, x.undefined))


def spanning(
    x: Bounded, where: Array, low: Array, high: Array, nan: Array | bool = False
) -> Bounded:
    """`x`, but for the marked elements, which may be anything from `low` to `high`, or NaN."""
    dtype = x.dtype
    if dtype.inexact:
        end = beyond_the_range(dtype)
        ends = (np.where(low == high, y, np.clip(y, -end, end)) for y in (low, high))
        mid, radius = between(*ends)
        radius = np.where(mid == 0, radius + hair(dtype), radius)
        return among(x, where, (low <= high, mid, radius), (nan | ~(low <= high), np.nan, 0))
    if not (at := np.flatnonzero(np.broadcast_to(where, x.shape))).size:
        return x
    low, high = (np.broadcast_to(y, x.shape).flat[at][:, None] for y in (low, high))
    if dtype.kind == "bool":
        return one_of(x, at, np.hstack([low, high]), np.zeros((at.size, 2)))
    width = high.astype(np.uint64) - low.astype(np.uint64)
    is_few, steps = (
        width < MOST_CHOICES,
        np.arange(min(int(width.max()) + 1, MOST_CHOICES), dtype="u8"),
    )
    offsets = np.where(is_few, np.minimum(steps, width), width // 2)
    # Halved before it is rounded to a float, as the distance to either end will be.
    radius = np.where(is_few, 0, (width - width // 2).astype(np.float64)) + 0 * offsets
    radius = np.where((low == dtype.limits[0]) & (high == dtype.limits[1]), np.inf, radius)
    return one_of(x, at, (low.astype(np.uint64) + offsets).astype(dtype.work), radius)
