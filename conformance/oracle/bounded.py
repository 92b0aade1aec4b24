"""The oracle's values: for each element, every result that a correct device may give."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any, Literal

import numpy as np

from conformance.oracle.dtypes import Array, DType
from conformance.oracle.profiles import Profile, default_profile
from conformance.oracle.relaxations import BY_DEFAULT, Relaxation


@dataclass(frozen=True)
class Policy:
    """What the error rules may assume."""

    relaxations: frozenset[Relaxation] = BY_DEFAULT
    # Whether the data are our own random draws, so that a long sum's rounding errors are unrelated.
    random_data: bool = False
    # Whether a factor may be a draw, whose scaling by a power of two fast math may regroup.
    scaled_draws: bool = False
    # The significant bits that a float32 or complex64 matmul keeps of each operand.
    matmul_bits: int = 24
    default_matmul_bits: int = (
        24  # The same, where a module does not ask for the highest precision.
    )
    profile: Profile = field(default_factory=default_profile)
    is_on_a_gpu: bool = False  # Whether TensorFlow lowers for one.

    def allows(self, relaxation: Relaxation) -> bool:
        return relaxation in self.relaxations

    def flushes(self, dtype: DType) -> bool:
        """The usual flush-to-zero modes leave float16 alone, whose subnormals are in daily use."""
        return self.allows("flushing") and (dtype.name != "float16" or self.profile.flushes_float16)

    def in_a_scatter(self, dtype: DType) -> "Policy":
        flushes = self.allows("flushing_atomics") and dtype.real.name == "float32"
        return replace(self, relaxations=self.relaxations | {"flushing"}) if flushes else self

    def without(self, *relaxations: Relaxation) -> "Policy":
        rest = replace(self, relaxations=self.relaxations - {*relaxations})
        is_exact = "short_products" in relaxations
        return replace(rest, matmul_bits=24, default_matmul_bits=24) if is_exact else rest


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
class Condition:
    """What several elements must satisfy together."""

    says: str
    rows: Array  # Its elements, by their rows in the table of choices.
    # (their values, whether each is in the result): those that break it.
    broken: Callable[[Array, Array], Array]


@dataclass(frozen=True, eq=False)
class Choices:
    """A table of the elements for which one ball is not the whole truth."""

    row: Array  # For each element of the tensor. Row 0 stands for none.
    count: Array  # For each row, the number of its balls. The rest of the row repeats the first.
    mid: Array
    radius: Array
    conditions: tuple[Condition, ...] = ()


# A compiler may have the reciprocal of a constant or of a power without dividing, and may take
# that of a broadcast value once.
Origin = Literal["constant", "power", "broadcast", "parameter"]


@dataclass(frozen=True)
class Bounded:
    """A ball per element: an interval, or a disc for complex numbers.

    - Radius 0 means this very value, the sign of zero included. Any NaN matches any NaN.
    - An element with `choices` must be in one of those. Its ball still holds them all, with an
      infinite radius if need be, so a rule that looks at balls alone is loose but sound.
    - An infinite radius with no choices means undefined: there is no right answer.
    - A finite `mid` may lie beyond the dtype's range. It is infinite once stored, but a fused
      consumer may still see the finite value.
    - With a positive radius, a complex NaN stands for a NaN in either part, and a complex
      infinity for an infinity in either part.
    """

    dtype: DType
    mid: Array
    radius: Array
    terms: Terms | None = None
    factors: Factors | None = None
    choices: Choices | None = None
    origin: Origin = "constant"

    def __post_init__(self) -> None:
        # NumPy turns rank-0 results into scalars, and a rule may give one radius for all elements.
        mid = np.asarray(self.mid, self.dtype.work)
        radius = np.asarray(self.radius, self.dtype.radius_type)
        object.__setattr__(self, "mid", mid)
        if radius.shape != mid.shape:
            radius = np.broadcast_to(radius, mid.shape)
        object.__setattr__(self, "radius", radius)

    @classmethod
    def exact(cls, dtype: DType, values: Array, origin: Origin = "constant") -> "Bounded":
        return cls(dtype, dtype.widen(values), np.zeros(()), origin=origin)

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
    def ball(self) -> "Bounded":
        """Without its choices."""
        return replace(self, choices=None) if self.choices else self

    @property
    def has_choices(self) -> Array:
        return np.asarray(self.choices.row != 0 if self.choices else False)

    @property
    def conditions(self) -> tuple[Condition, ...]:
        return self.choices.conditions if self.choices else ()

    @property
    def unbounded(self) -> Array:
        """Where the ball says nothing, though the choices may."""
        return np.asarray(self.radius == np.inf)

    @property
    def undefined(self) -> Array:
        return np.asarray(self.unbounded & ~self.has_choices) if self.choices else self.unbounded

    @property
    def too_wide(self) -> Array:
        """Where the radius is over half the value, other than by a flush to zero."""
        floor = 16 * self.dtype.tiny if self.dtype.inexact else 0
        with np.errstate(invalid="ignore"):  # Signalling NaNs.
            wide = self.may(lambda mid, radius: radius > np.abs(mid) / 2 + floor)
        return np.asarray(wide & ~self.undefined)

    @property
    def may_be_either_zero(self) -> Array:
        return np.asarray((self.radius > 0) & (self.radius >= np.abs(self.mid)))

    @property
    def is_only_zeros(self) -> Array:
        """Where a real ball holds one zero or both, and no other number."""
        return np.asarray((self.mid == 0) & (self.radius <= 4 * hair(self.dtype)))

    def may(self, test: Callable[[Array, Array], Array]) -> Array:
        """Where a test of the centre and the radius holds for any of an element's balls."""
        plain = np.asarray(test(self.mid, self.radius))
        if not (table := self.choices):
            return plain
        return np.where(table.row, np.take(test(table.mid, table.radius).any(1), table.row), plain)

    def at(self, positions: Array | slice, shape: tuple[int, ...] | None = None) -> "Bounded":
        """The elements at those places in row-major order, once it is broadcast to `shape`."""

        def picked(x: Array) -> Array:
            return np.asarray(np.broadcast_to(x, shape or self.shape).flat[positions])

        sums, product, table = self.terms, self.factors, self.choices
        return Bounded(
            self.dtype,
            picked(self.mid),
            picked(self.radius),
            sums and Terms(*map(picked, (sums.count, sums.magnitude, sums.radius))),
            product and Factors(product.count, picked(product.least), picked(product.most)),
            table and replace(table, row=picked(table.row), conditions=()),
            self.origin,
        )

    def layers(self) -> tuple[Array, Array]:
        """The centres and the radii of each element's balls, along a further axis."""
        mid, radius = self.mid[..., None], self.radius[..., None]
        if not (table := self.choices):
            return mid, radius
        listed, width = self.has_choices[..., None], table.count[table.row].max(initial=1)
        return (
            np.where(listed, table.mid[table.row, :width], mid),
            np.where(listed, table.radius[table.row, :width], radius),
        )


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
