"""The law of a random op: what a sound generator may give."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import numpy as np

from conformance.numerics.dtypes import Array
from conformance.program.tensors import Shape
from conformance.rng.fit import fit_tests
from conformance.rng.outcome import Outcome


@dataclass(frozen=True)
class LawCode:
    """A law as lines of NumPy, for a reproducer. They start from `draws`, and may use `rng`."""

    parameters: Mapping[str, Array]
    outside: str  # Each of these three sets the name that it has, but `uniforms` sets `u`.
    uniforms: str
    symbols: str = 'symbols = draws.view(f"u{draws.itemsize}").reshape(len(draws), -1)'


class Law(ABC):
    """Methods take stored values, with a first axis that counts the calls.

    Parameters may be anything, NaN included. Nothing but `problem` means much if that is set.
    """

    name: str
    # Why there is nothing to test against.
    problem: str = ""
    # How far a sound generator's distribution function may be from the ideal one.
    slack: float = 0.0
    # The most chance that a sound generator has of any one symbol.
    atom: float
    # Whether there is one possible result, so that the support says all.
    is_constant: bool = False
    # For a bell's histogram: how many deviations it spans each way. Other laws are shown flat.
    span: float = 0

    @abstractmethod
    def outside(self, values: Array) -> Array:
        """Marks the draws that cannot occur."""

    @abstractmethod
    def uniforms(self, values: Array, rng: np.random.Generator) -> Array:
        """The draws, mapped to what are independent uniforms on [0, 1] under the ideal law."""

    @abstractmethod
    def code(self) -> LawCode:
        """`outside`, `uniforms` and `symbols` once more, in a form that stands alone."""

    def bell_quantiles(self, bins: int) -> Array | None:
        """The distribution function at the edges of a bell's bins. None where there is no bell."""
        return None

    def tests(self, values: Array, uniforms: Array) -> Iterator[Outcome]:
        """The tests of the distribution. Those of independence are the same for every law."""
        yield from fit_tests(uniforms, self.slack, self.tail_chances)

    def tail_chances(self, shares: Array) -> tuple[Array, Array]:
        return shares - self.slack, shares + self.slack

    def symbols(self, values: Array) -> Array:
        """Independent words, with a row for each call. They are equal where the draws are."""
        return values.view(f"u{values.itemsize}").reshape(len(values), -1).astype(np.uint64)

    def draws_in(self, shape: Shape) -> int:
        """How many draws one result of that shape holds."""
        return math.prod(shape)

    def symbols_in(self, shape: Shape) -> int:
        return math.prod(shape)

    def rounding(self, values: Array) -> Array:
        """How far the value that a fused consumer sees may be from the stored one."""
        return np.zeros(())


def spelled(parameter: Array) -> str:
    """A parameter as a law's name shows it."""
    return f"{parameter.item():.17g}" if parameter.size == 1 else "..."
