"""The oracle's values: for each element, every result that a correct device may give."""

from dataclasses import dataclass, field
from functools import cache
from typing import Any

import numpy as np

from conformance.numerics.dtypes import Array, DType
from conformance.numerics.profiles import Profile, default_profile


@dataclass(frozen=True)
class Policy:
    """What the error rules may assume."""

    flush_subnormals: bool = True
    # Whether the data are our own random draws, so that a long sum's rounding errors are unrelated.
    random_data: bool = False
    # Whether a computed zero may have either sign, and a common factor be taken out of a sum.
    fast_math: bool = False
    # Whether a factor may be a draw whose scaling, by a power of two, is regrouped with the rest.
    scaled_draws: bool = False
    # The significant bits that a float32 or complex64 matmul keeps of each operand.
    matmul_bits: int = 24
    profile: Profile = field(default_factory=default_profile)


@dataclass(frozen=True)
class Terms:
    """The addends behind a sum, kept because a compiler may regroup them with later ones."""

    count: Array
    magnitude: Array  # The sum of the finite terms' magnitudes.
    radius: Array  # The sum of their radii, before any rounding of the additions.


@dataclass(frozen=True)
class Factors:
    """The same for a product or quotient. A divisor counts as its reciprocal."""

    count: int
    # The magnitudes that the product of any of the finite, nonzero factors stays between.
    least: Array
    most: Array


@dataclass(frozen=True)
class Bounded:
    """A ball per element: an interval, or a disc for complex numbers.

    - Radius 0 means this very value, the sign of zero included. Any NaN matches any NaN.
    - An infinite radius means undefined: there is no right answer.
    - A finite `mid` may lie beyond the dtype's range. It is infinite once stored, but a fused
      consumer may still see the finite value.
    - A complex NaN with a positive radius stands for a NaN in either component.
    """

    dtype: DType
    mid: Array
    radius: Array
    terms: Terms | None = None
    factors: Factors | None = None

    def __post_init__(self) -> None:
        # NumPy turns rank-0 results into scalars, and a rule may give one radius for all elements.
        mid = np.asarray(self.mid, self.dtype.work)
        radius = np.asarray(self.radius, self.dtype.radius_type)
        object.__setattr__(self, "mid", mid)
        if radius.shape != mid.shape:
            radius = np.broadcast_to(radius, mid.shape)
        object.__setattr__(self, "radius", radius)

    @classmethod
    def exact(cls, dtype: DType, values: Array) -> "Bounded":
        return cls(dtype, dtype.widen(values), np.zeros(()))

    @classmethod
    def exact_unless(cls, undefined: Array, dtype: DType, values: Array) -> "Bounded":
        return cls(dtype, values, np.where(undefined, np.inf, 0.0))

    @property
    def shape(self) -> tuple[int, ...]:
        return self.mid.shape

    @property
    def is_plainly_exact(self) -> bool:
        """Whether one radius of 0 stands for every element. That costs no pass over them."""
        return not any(self.radius.strides) and not self.radius.flat[:1].any()

    @property
    def undefined(self) -> Array:
        return np.asarray(self.radius == np.inf)

    @property
    def too_wide(self) -> Array:
        """Where the radius is over half the value, other than by a flush to zero."""
        floor = 16 * self.dtype.tiny if self.dtype.inexact else 0
        with np.errstate(invalid="ignore"):  # Signalling NaNs.
            return np.asarray(~self.undefined & (self.radius > np.abs(self.mid) / 2 + floor))

    @property
    def may_be_either_zero(self) -> Array:
        return np.asarray((self.radius > 0) & (self.radius >= np.abs(self.mid)))


@cache
def hair(dtype: DType) -> Any:
    """A radius too small to admit another value. Around zero, it admits both signs."""
    # The root keeps products of two such radii normal: subnormals are slow to compute with.
    return min(np.sqrt(np.finfo(dtype.radius_type).tiny), dtype.smallest_subnormal)


def reference_roundoff(dtype: DType) -> float:
    """The relative error of one of the oracle's own operations."""
    return float(np.finfo(dtype.radius_type).eps)


def distance_moved(moved: Array, centre: Array) -> Array:
    """The distance, which is infinite where a value becomes or stops being NaN or infinite."""
    same = (moved == centre) | ((moved != moved) & (centre != centre))
    with np.errstate(invalid="ignore"):
        gap = np.abs(moved - centre) if moved.dtype.kind in "fc" else np.inf
    return np.where(same, 0, np.where(np.isnan(gap), np.inf, gap))
