"""An input's `avoid`: values that are kept out, so that a known defect there hides no other."""

from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

import numpy as np

from conformance.numerics.dtypes import Array, DType, from_parts
from conformance.problems import Mistake, quote
from conformance.program.interpret import Scope
from conformance.program.tensors import map_leaves
from conformance.spec.values import evaluate, read_number


@dataclass(frozen=True)
class Avoided:
    """Of a complex number, it is about each part."""

    dtype: DType  # Of a part.
    values: tuple[float, ...]
    sizes: tuple[tuple[float, float], ...]
    range: tuple[float, float] | None

    def covers(self, stored: Array) -> Array:
        with np.errstate(invalid="ignore"):  # Signalling NaNs.
            x = self.dtype.widen(stored).astype(np.longdouble)
        found = [(np.abs(x) >= low) & (np.abs(x) <= high) for low, high in self.sizes]
        found += [np.isnan(x) for value in self.values if value != value]
        found += [(x == value) & (np.signbit(x) == np.signbit(value)) for value in self.values]
        return np.asarray(np.logical_or.reduce(found))

    @cached_property
    def substitutes(self) -> Array:
        lowest, highest = self.range or self.dtype.limits
        low = max(lowest, min(highest, 0) - 4)
        ordinary = self.dtype.store(np.linspace(low, min(highest, max(low, 0) + 4), 997))
        return np.asarray(ordinary[~self.covers(ordinary)])

    def replaced(self, stored: Array, rng: np.random.Generator) -> Array:
        if np.iscomplexobj(stored):
            return from_parts(self.replaced(stored.real, rng), self.replaced(stored.imag, rng))
        return np.where(self.covers(stored), rng.choice(self.substitutes, stored.shape), stored)


def read_avoided(
    written: Any, dtype: DType, bounds: tuple[float, float] | None, scope: Scope
) -> Avoided | None:
    items = map_leaves(evaluate(written, scope), str, partial(read_number, scope))
    if not isinstance(items, list | tuple):
        raise Mistake(f"`avoid` is a list, not {quote(items)}")
    values = tuple(x for x in items if isinstance(x, int | float))
    sizes = [x for x in items if not isinstance(x, int | float)]
    for pair in sizes:
        is_pair = isinstance(pair, list | tuple) and len(pair) == 2
        if not (is_pair and {*map(type, pair)} <= {int, float} and 0 <= pair[0] <= pair[1]):
            raise Mistake(f"{quote(pair)} is neither a number nor two sizes, the lower first")
    if not items:
        return None
    avoided = Avoided(dtype.real, tuple(map(float, values)), tuple(map(tuple, sizes)), bounds)
    if not avoided.substitutes.size:
        raise Mistake("this leaves no ordinary value to generate; give a `range` in its place")
    return avoided
