"""The comparator: does each element of a device's result lie in its ball?"""

from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np

from conformance.numerics.bounded import Bounded
from conformance.numerics.dtypes import Array, DType

CHUNK = 1 << 15  # Elements at a time: temporaries stay small and in cache.
WORST_KEPT = 5


@dataclass(frozen=True, order=True)
class Deviation:
    """A wrong element. The greater of two is the worse."""

    share: float  # Of the allowance; infinite where there is none.
    ulps: float  # For integers, the difference.
    position: int = field(compare=False)  # In row-major order.


@dataclass
class Comparison:
    elements: int = 0
    undefined: int = 0
    wrong: int = 0
    # The next two cover the elements that have a finite error, but for right ones next to zero.
    max_ulps: float = 0.0
    max_share: float = 0.0
    worst: list[Deviation] = field(default_factory=list)


@dataclass(frozen=True)
class Differences:
    """The defined elements of one chunk that are not the very value that was wanted."""

    positions: Array
    right: Array
    ulps: Array
    share: Array
    near_zero: Array


def differences(got: Array, wanted: Bounded, signed_zeros: bool) -> Iterator[Differences]:
    """Compares arrays of one shape, a chunk at a time."""
    flat = [array.reshape(-1) for array in (got, wanted.mid, wanted.radius)]
    for start in range(0, got.size, CHUNK):
        values, mid, radius = (array[start : start + CHUNK] for array in flat)
        values = wanted.dtype.widen(values)
        with np.errstate(all="ignore"):
            at = np.flatnonzero(~((radius == np.inf) | _identical(values, mid, signed_zeros)))
            if not at.size:
                continue
            found = _judge(wanted.dtype, start + at, values[at], mid[at], radius[at])
        yield found


def _judge(dtype: DType, positions: Array, got: Array, mid: Array, radius: Array) -> Differences:
    distance = np.abs(got - mid) if dtype.inexact else _integer_distance(got, mid)
    right = ((radius > 0) & (distance <= radius)) | _special_fits(dtype, got, mid, radius)
    ulps = distance / dtype.ulp(np.abs(mid)) if dtype.inexact else distance
    near_zero = ~(np.abs(mid) - radius >= dtype.tiny) if dtype.inexact else np.zeros((), bool)
    share = (distance / radius).astype(np.float64)
    return Differences(positions, right, ulps.astype(np.float64), share, near_zero)


def compare(got: Array, wanted: Bounded, *, signed_zeros: bool = True) -> Comparison:
    outcome = Comparison(elements=got.size, undefined=int(np.count_nonzero(wanted.undefined)))
    for found in differences(got, wanted, signed_zeros):
        # A legal flush to zero takes the whole allowance, and would hide every other error.
        telling = ~(found.right & found.near_zero)
        outcome.max_ulps = max(outcome.max_ulps, _largest_finite(found.ulps[telling]))
        outcome.max_share = max(outcome.max_share, _largest_finite(found.share[telling]))

        wrong = np.flatnonzero(~found.right)
        outcome.wrong += wrong.size
        share, ulps = (
            np.where(np.isnan(x[wrong]), np.inf, x[wrong]) for x in (found.share, found.ulps)
        )
        outcome.worst += [
            Deviation(float(share[i]), float(ulps[i]), int(found.positions[wrong[i]]))
            for i in np.lexsort((-ulps, -share))[:WORST_KEPT]
        ]
        outcome.worst = sorted(outcome.worst, reverse=True)[:WORST_KEPT]
    return outcome


def _identical(got: Array, mid: Array, signed_zeros: bool) -> Array:
    if np.iscomplexobj(got):
        real = _identical(got.real, mid.real, signed_zeros)
        return np.asarray(real & _identical(got.imag, mid.imag, signed_zeros))
    same = np.asarray(got == mid)
    if got.dtype.kind != "f":
        return same
    if signed_zeros:
        same &= np.signbit(got) == np.signbit(mid)
    return np.asarray(same | (np.isnan(got) & np.isnan(mid)))


def _integer_distance(got: Array, mid: Array) -> Array:
    larger, smaller = np.maximum(got, mid), np.minimum(got, mid)
    return (larger.astype(np.uint64) - smaller.astype(np.uint64)).astype(np.float64)


def _special_fits(dtype: DType, got: Array, mid: Array, radius: Array) -> Array:
    """Where `got` is a NaN or an infinity that the ball admits."""
    if dtype.kind == "complex":
        return np.asarray(np.isnan(got) & np.isnan(mid) & (radius > 0))
    if dtype.kind == "float":
        beyond = np.sign(got) * mid + radius - dtype.largest
        return np.asarray(np.isinf(got) & (beyond > dtype.ulp(np.asarray(dtype.largest)) / 2))
    return np.zeros((), bool)


def _largest_finite(x: Array) -> float:
    return float(np.max(x, where=np.isfinite(x), initial=0))
