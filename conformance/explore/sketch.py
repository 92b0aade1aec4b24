"""A program under construction, and the random choices that it is made of."""

import math
import random
from collections.abc import Mapping, Sequence
from itertools import count
from typing import Any, TypeVar

from conformance.graph.build import Builder
from conformance.numerics.dtypes import DTYPES, INT32, DType
from conformance.program.tensors import Shape, Tensor, TensorType, tensors_in
from conformance.program.tree import Expression, Literal, Name
from conformance.shrink.draft import Given
from conformance.spec.models import Mode

T = TypeVar("T")

MOST_ELEMENTS = 2000

_DTYPES = {
    "float32": 36,
    **dict.fromkeys(["float64", "float16", "bfloat16", "complex64", "int32"], 8),
    **dict.fromkeys(["complex128", "int64", "int8", "uint8", "uint32", "bool"], 2.5),
    **dict.fromkeys(["int16", "uint16", "uint64"], 1),
}
# On both sides of the widths of vectors.
_SIZES = {0: 0.15, 1: 4, 2: 4, 3: 5, 4: 3, 5: 3, 7: 2, 8: 2, 9: 1, 16: 1, 17: 2, 33: 1, 67: 1}
_RANKS = {0: 1, 1: 5, 2: 8, 3: 3, 4: 3}
_MODES: dict[Mode, float] = {"parameter": 13, "constant": 6, "dynamic": 1}
# What the rules of a simplifier look for.
_WHOLE = {0: 4, 1: 4, -1: 3, 2: 4, -2: 1, 3: 2, 4: 1, 7: 1, 8: 1, 100: 1}
_FRACTIONS = {-0.0: 1, 0.5: 3, -0.5: 1, 0.1: 1, 1.5: 1, math.inf: 1, -math.inf: 1, math.nan: 0.5}


class Sketch:
    def __init__(self, seed: str) -> None:
        self._stream = random.Random(seed)
        self._fresh = map("v{}".format, count())
        self.given: dict[str, Given] = {}
        self.steps: dict[str, Expression] = {}
        self.scope: dict[str, Any] = {}

    def copy(self) -> "Sketch":
        """For a step that may not fit. It shares the stream of choices."""
        other = Sketch("")
        other._stream, other._fresh = self._stream, self._fresh
        other.given, other.steps, other.scope = {**self.given}, {**self.steps}, {**self.scope}
        return other

    # Of the stream's methods, only `random` is promised to repeat across Python versions.
    def chance(self, share: float) -> bool:
        return self._stream.random() < share

    def between(self, low: int, high: int) -> int:
        return low + int(self._stream.random() * max(high + 1 - low, 1))

    def one_of(self, choices: Sequence[T]) -> T:
        return choices[self.between(0, len(choices) - 1)]

    def weighted(self, weights: Mapping[T, float]) -> T:
        left = self._stream.random() * sum(weights.values())
        return next((x for x, w in weights.items() if (left := left - w) < 0), next(iter(weights)))

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return sorted(items, key=lambda _: self._stream.random())

    def dtype(self) -> DType:
        return DTYPES[self.weighted(_DTYPES)]

    def size(self) -> int:
        return self.weighted(_SIZES)

    def shape(self) -> Shape:
        rank = self.weighted(_RANKS)
        while math.prod(shape := tuple(self.size() for _ in range(rank))) > MOST_ELEMENTS // 4:
            pass
        return shape

    def number(self, dtype: DType) -> Literal:
        if dtype.kind == "bool":
            return Literal(self.chance(0.5))
        if not dtype.inexact:
            return Literal(self.one_of(dtype.limits) if self.chance(0.1) else self.weighted(_WHOLE))
        if self.chance(0.06):
            return Literal(dtype.largest ** self.one_of([-0.75, 0.5, 0.75]))
        is_whole = self.chance(0.65)
        return Literal(float(self.weighted(_WHOLE) if is_whole else self.weighted(_FRACTIONS)))

    def name(self) -> str:
        return next(self._fresh)

    def new_input(self, dtype: DType, shape: Shape, mode: Mode | None = None, **keys: Any) -> Name:
        name = self.name()
        self.given[name] = Given(dtype, shape, mode or self.weighted(_MODES), generated_by=keys)
        self.scope[name] = Tensor(TensorType(dtype, shape))
        return Name(name)

    def indices(self, shape: Shape, length: int, **keys: Any) -> Name:
        return self.new_input(INT32, shape, range=[0, length - 1], **keys)

    def add(self, step: Expression) -> str:
        """Raises `Mistake` where it is ill-typed."""
        name, builder = self.name(), Builder(tensors_in(self.scope))
        self.scope[name], self.steps[name] = builder.interpreter.evaluate(step, self.scope), step
        return name

    def tensors(self, dtype: DType | None = None) -> list[str]:
        return [
            name
            for name, x in self.scope.items()
            if isinstance(x, Tensor) and dtype in (None, x.dtype)
        ]
