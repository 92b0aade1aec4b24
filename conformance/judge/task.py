"""What the judge is given, and what it gives back."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from conformance.backends.passes import Rewrites
from conformance.backends.protocol import Backend, Died, Executable, Raised, Stage
from conformance.ir.inputs import InputSet, input_sets
from conformance.ir.variant import Variant
from conformance.judge.expected import policy_of
from conformance.judge.symptoms import Symptom
from conformance.oracle.bounded import Bounded, Policy
from conformance.oracle.dtypes import Array
from conformance.oracle.packing import Packed
from conformance.results.record import Finding


@dataclass(frozen=True)
class Task:
    """One variant to judge on one backend."""

    variant: Variant
    backend: Backend
    seed: int = 0
    draws: int = 0  # How many the statistical tests should have.
    names_relaxations: bool = False

    @property
    def policy(self) -> Policy:
        return policy_of(self.backend.device, self.variant)

    def input_sets(self) -> Iterator[InputSet]:
        return input_sets(self.variant, self.seed)

    def compile(self, inputs: InputSet) -> Executable:
        return self.backend.compile(self.variant, inputs)

    def on(self, inputs: InputSet) -> "Task":
        """The task with that set's oracle. Raises `SpecError` if it has no right answer."""
        if not self.variant.varies:
            return self
        return replace(self, variant=self.variant.on(inputs.by_tensor(self.variant), self.policy))

    def in_eager(self, inputs: InputSet) -> list[Packed] | str:
        """The second opinion: eager's results on the CPU, or why there are none."""
        try:
            return self.backend.run_eagerly(self.variant, inputs)
        except Raised as raised:
            return f"eager raises {raised}"
        except Died as died:
            return f"eager gives nothing: {died}"


@dataclass(frozen=True)
class WrongOutput:
    inputs: InputSet
    number: int
    got: Array
    expected: Bounded | None  # None if it is the shape that is wrong.


@dataclass(frozen=True)
class Found:
    """A finding, with what a reproducer needs beyond it."""

    finding: Finding
    task: Task | None = None  # With the whole variant. None if no backend took it.
    inputs: InputSet | None = None  # The set that it is about.
    symptom: Symptom | None = None
    stage: Stage = "run"
    seconds: float = 0  # Once there was a worker.
    wrong_outputs: Sequence[WrongOutput | None] = ()  # None for what is no output, as a residual.
    others: Sequence["Found"] = ()  # Where its ops were judged apart: those that fail too.
    rewrites: Rewrites = field(default_factory=dict)  # If the passes are recorded.

    def but(self, **facts: Any) -> "Found":
        """A copy with other fields in its finding."""
        return replace(self, finding=self.finding.model_copy(update=facts))


Check = Callable[[Task], Found]
