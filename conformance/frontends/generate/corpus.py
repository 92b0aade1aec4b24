"""The patterns that an exploration mutates. A mutant joins them if the compiler treats it anew."""

from collections.abc import Collection, Hashable
from contextlib import suppress

from conformance.common.problems import SpecError
from conformance.frontends.generate.mutations import mutant
from conformance.ir.variant import Variant
from conformance.ops.domain import Choices

_ATTEMPTS = 200


class Corpus:
    def __init__(self) -> None:
        self._patterns: list[Variant] = []
        self._rewrites: set[Hashable] = set()
        self._pioneers: list[Variant] = []  # Each was the first to be rewritten in some way.

    def __bool__(self) -> bool:
        return bool(self._patterns)

    def learn(self, variant: Variant, rewrites: Collection[Hashable], is_a_mutant: bool) -> None:
        if not is_a_mutant:
            self._patterns.append(variant)
        if not self._rewrites.issuperset(rewrites):
            self._rewrites.update(rewrites)
            self._pioneers.append(variant)

    def mutant(self, pick: Choices) -> Variant:
        """Raises `SpecError` if many attempts give none."""

        def parent() -> Variant:
            return pick.one_of(
                self._pioneers if self._pioneers and pick.chance(0.5) else self._patterns
            )

        for _ in range(_ATTEMPTS):
            with suppress(SpecError):
                return mutant(pick, parent(), parent())
        raise SpecError("no pattern can be changed")
