"""The comparator: is each element of a device's result one of its right answers?"""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np

from conformance.oracle.bounded import Bounded, Choices
from conformance.oracle.choices import rearranged
from conformance.oracle.dtypes import Array, DType

CHUNK = 1 << 15  # Elements at a time: temporaries stay small and in cache.
WORST_KEPT = 5


@dataclass(frozen=True, order=True)
class Deviation:
    """A wrong element. The greater of two is the worse."""

    fraction: float  # Of the allowance; infinite where there is none.
    ulps: float  # For integers, the difference.
    position: int = field(compare=False)  # In row-major order.


@dataclass(frozen=True)
class Differences:
    """The defined elements of one chunk that are not the very value that was expected."""

    positions: Array
    right: Array
    ulps: Array
    fraction: Array
    is_telling: Array  # Whether its error says how accurate the device is, if it is right.


@dataclass
class Comparison:
    elements: int = 0
    undefined: int = 0
    wrong: int = 0
    # The next two cover the elements that have a finite error, but for right ones that say nothing.
    max_ulps: float = 0.0
    max_fraction: float = 0.0
    worst: list[Deviation] = field(default_factory=list)

    def note_errors(self, ulps: Array, fraction: Array) -> None:
        self.max_ulps = max(self.max_ulps, _largest_finite(ulps))
        self.max_fraction = max(self.max_fraction, _largest_finite(fraction))

    def note(self, found: Differences) -> None:
        telling = found.is_telling | ~found.right
        self.note_errors(found.ulps[telling], found.fraction[telling])
        if not (wrong := np.flatnonzero(~found.right)).size:
            return
        self.wrong += wrong.size
        fraction, ulps = (
            np.where(np.isnan(x[wrong]), np.inf, x[wrong]) for x in (found.fraction, found.ulps)
        )
        self.worst += [
            Deviation(float(fraction[i]), float(ulps[i]), int(found.positions[wrong[i]]))
            for i in np.lexsort((-ulps, -fraction))[:WORST_KEPT]
        ]
        self.worst = sorted(self.worst, reverse=True)[:WORST_KEPT]


def compare(got: Array, expected: Bounded, *, signed_zeros: bool = True) -> Comparison:
    """Compares an array with balls of the same shape, a chunk at a time."""
    outcome = Comparison(elements=got.size)
    with np.errstate(all="ignore"):
        for chunk in _chunks(got, expected):
            if errors := _errors_if_plainly_right(chunk):
                outcome.note_errors(*errors)
                continue
            outcome.undefined += int(np.count_nonzero(chunk.undefined))
            if found := _differences(chunk, signed_zeros):
                outcome.note(found)
    return outcome


def differences(got: Array, expected: Bounded, signed_zeros: bool) -> Iterator[Differences]:
    """The elements that differ from their balls' centres, a chunk at a time."""
    for chunk in _chunks(got, expected):
        with np.errstate(all="ignore"):
            found = _differences(chunk, signed_zeros)
        if found:
            yield found


def admits(expected: Bounded, got: Array) -> bool:
    """Whether the shape and every element are right. Any zero will do."""
    return got.shape == expected.shape and not compare(got, expected, signed_zeros=False).wrong


def wrong_elements(got: Array, expected: Bounded, signed_zeros: bool = False) -> Array:
    wrong = np.zeros(got.size, bool)
    for found in differences(got, expected, signed_zeros):
        wrong[found.positions[~found.right]] = True
    return wrong.reshape(got.shape)


def widened_to_admit(got: Array, tight: Bounded, wide: Bounded) -> Bounded:
    """For each element the tight ball, unless only the wide one admits it. Any zero will do."""
    if not got.shape == tight.shape == wide.shape:
        return tight
    takes_wide = wrong_elements(got, tight) & ~wrong_elements(got, wide)
    return rearranged(lambda parts: np.where(takes_wide, *parts), [wide, tight])[0]


def broken_conditions(got: Array, expected: Bounded) -> dict[str, Array]:
    """By what a condition says, the elements that break it."""
    found: dict[str, Array] = {}
    if not ((table := expected.choices) and table.conditions):
        return found
    values, seen = np.zeros(table.count.size, expected.dtype.work), np.zeros(table.count.size, bool)
    values[table.row], seen[table.row], seen[0] = expected.dtype.widen(got), True, False
    for condition in table.conditions:
        rows, broken = condition.rows, np.zeros(table.count.size, bool)
        with np.errstate(all="ignore"):
            broken[rows] = condition.broken(values[rows], seen[rows]) & seen[rows]
        if broken.any():
            found[condition.says] = broken[table.row] | found.get(condition.says, False)
    return found


class _Chunk(NamedTuple):
    dtype: DType
    start: int
    got: Array
    mid: Array
    radius: Array
    choices: Choices | None
    broken: Array | None

    @property
    def undefined(self) -> Array:
        return np.asarray((self.radius == np.inf) & (not self.choices or self.choices.row == 0))


def _chunks(got: Array, expected: Bounded) -> Iterator[_Chunk]:
    flat = [array.reshape(-1) for array in (got, expected.mid, expected.radius)]
    table, broken = expected.choices, [*broken_conditions(got, expected).values()]
    rows, marked = expected.has_choices.reshape(-1), np.any(broken, 0).reshape(-1)
    rows = table.row.reshape(-1) if table else rows
    for start in range(0, got.size, CHUNK):
        values, mid, radius, row, marks = (x[start : start + CHUNK] for x in (*flat, rows, marked))
        choices = replace(table, row=row) if table and row.any() else None
        values = expected.dtype.widen(values)
        yield _Chunk(expected.dtype, start, values, mid, radius, choices, marks if broken else None)


def _errors_if_plainly_right(chunk: _Chunk) -> tuple[Array, Array] | None:
    """ULPs and fractions in the usual case: all are right, and no ball has a zero or a NaN."""
    dtype, _, got, mid, radius, choices, _ = chunk
    if choices or dtype.kind != "float":
        return None
    if not ((magnitude := np.abs(mid)) - radius >= dtype.tiny).all():
        return None
    if not ((distance := np.abs(got - mid)) <= radius).all():
        return None
    return distance / dtype.ulp(magnitude), distance / radius


def _differences(chunk: _Chunk, signed_zeros: bool) -> Differences | None:
    dtype, start, got, mid, radius, table, broken = chunk
    is_settled = chunk.undefined | _identical(got, mid, signed_zeros)
    if not (at := np.flatnonzero(~is_settled if broken is None else ~is_settled | broken)).size:
        return None
    if at.size < got.size:
        got, mid, radius = got[at], mid[at], radius[at]
    distance = _distance(got, mid)
    right, fraction = (radius > 0) & (distance <= radius), np.asarray(distance / radius)
    if not right.all():
        right |= _special_fits(dtype, got, mid, radius)
    ulps, is_telling = distance, radius < np.inf
    if dtype.inexact:
        # A legal flush to zero takes the whole allowance, and would hide every other error.
        magnitude = np.abs(mid)
        ulps, is_telling = distance / dtype.ulp(magnitude), magnitude - radius >= dtype.tiny
    if table and (listed := np.flatnonzero(rows := table.row[at])).size:
        values, mids, radii = got[listed, None], table.mid[rows[listed]], table.radius[rows[listed]]
        right[listed] = fits = _is_in(dtype, values, mids, radii, signed_zeros).any(1)
        nearest = np.fmin.reduce(_distance(values, mids) / radii, 1)
        fraction[listed] = np.where(fits, np.fmin(fraction[listed], 1), np.maximum(nearest, 1))
        is_telling[listed] &= table.count[rows[listed]] == 1
    if broken is not None:
        right, fraction = right & ~broken[at], np.where(broken[at], np.inf, fraction)
    ulps, fraction = (np.asarray(x, np.float64) for x in (ulps, fraction))
    return Differences(start + at, right, ulps, fraction, is_telling)


def _is_in(dtype: DType, got: Array, mid: Array, radius: Array, signed_zeros: bool) -> Array:
    inside = (radius > 0) & (_distance(got, mid) <= radius)
    if dtype.kind == "float":  # A range may end at zero, and a tiny value be lost beside `mid`.
        inside = (radius > 0) & (got >= mid - radius) & (got <= mid + radius)
    special = _special_fits(dtype, got, mid, radius)
    return np.asarray(inside | special | _identical(got, mid, signed_zeros))


def _identical(got: Array, mid: Array, signed_zeros: bool) -> Array:
    if np.iscomplexobj(got):
        real = _identical(got.real, mid.real, signed_zeros)
        return np.asarray(real & _identical(got.imag, mid.imag, signed_zeros))
    same = np.asarray(got == mid)
    if got.dtype.kind != "f":
        return same
    if signed_zeros and same.any():
        same &= np.signbit(got) == np.signbit(mid)
    return np.asarray(same | (np.isnan(got) & np.isnan(mid)))


def _distance(got: Array, mid: Array) -> Array:
    if got.dtype.kind in "fc":
        return np.asarray(np.abs(got - mid))
    larger, smaller = np.maximum(got, mid), np.minimum(got, mid)
    return (larger.astype(np.uint64) - smaller.astype(np.uint64)).astype(np.float64)


def _special_fits(dtype: DType, got: Array, mid: Array, radius: Array) -> Array:
    """Where `got` is a NaN or an infinity that the ball admits."""
    if dtype.kind == "complex":
        is_alike = np.where(np.isnan(got), np.isnan(mid), np.isinf(got) & np.isinf(mid))
        return np.asarray(is_alike & (radius > 0))
    if dtype.kind == "float":
        return np.asarray(np.isinf(got) & (np.sign(got) * mid + radius > dtype.overflows_at))
    return np.zeros((), bool)


def _largest_finite(x: Array) -> float:
    largest = float(np.fmax.reduce(x, initial=0))
    return largest if math.isfinite(largest) else float(x[np.isfinite(x)].max(initial=0))
