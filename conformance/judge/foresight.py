"""Expected values that are worked out while the device is still compiling."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress

from conformance.ir.graph import Observed
from conformance.ir.inputs import InputSet
from conformance.ir.variant import Variant
from conformance.judge.expected import expected_results, expected_stacks
from conformance.oracle.bounded import Bounded, Policy
from conformance.oracle.dtypes import Array


class Foresight:
    """Holds those of one batch of input sets, and works out any other when it is asked."""

    def __init__(
        self, variant: Variant, policy: Policy, variant_on: Callable[[InputSet], Variant]
    ) -> None:
        self._variant, self._policy, self._variant_on = variant, policy, variant_on
        self._stacks: dict[tuple[InputSet, ...], list[Bounded]] = {}
        self._results: dict[InputSet, list[Bounded]] = {}

    def prepare(self, sets: Sequence[InputSet]) -> None:
        self._stacks, self._results = {}, {}
        # The device's error comes first. If it has none, ours comes again when a value is needed.
        with suppress(Exception):
            if stacks := self.stacks(sets):
                self._stacks[tuple(sets)] = stacks
                return
            for inputs in sets:
                if not _needs_the_device(variant := self._variant_on(inputs)):
                    self._results[inputs] = expected_results(variant, inputs, self._policy)

    def stacks(self, sets: Sequence[InputSet]) -> list[Bounded] | None:
        """As `expected_stacks`."""
        held = self._stacks.pop(tuple(sets), None)
        return held or expected_stacks(self._variant, sets, self._policy)

    def results(
        self,
        variant: Variant,
        inputs: InputSet,
        shown: Mapping[int, Array],
        by_eager: Observed | None,
    ) -> list[Bounded]:
        """As `expected_results`."""
        held = self._results.pop(inputs, None)
        return held or expected_results(variant, inputs, self._policy, shown, by_eager)


def _needs_the_device(variant: Variant) -> bool:
    return bool(variant.draws or variant.witnesses) or variant.judged_by == "eager"
