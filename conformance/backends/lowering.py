"""Where a compiler that takes StableHLO gets its programs: from TensorFlow, or from a bundle."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Protocol

from conformance.backends.lowered import Lowered
from conformance.backends.module_cache import lowered_once
from conformance.backends.protocol import Declined, Died, Raised
from conformance.backends.tensorflow import TensorFlowBackend
from conformance.backends.worker.stablehlo import HARMLESS_TARGETS
from conformance.bundle.manifest import StoredProgram
from conformance.bundle.reading import Bundle
from conformance.bundle.variants import places_of
from conformance.ir.draws import generator_states
from conformance.ir.inputs import InputSet
from conformance.ir.variant import Variant
from conformance.ops.variables import VARIABLE

_CUSTOM_CALL = re.compile(r"custom_call @([\w.$]+)")
_PARTICULARS = re.compile(r"^Failed getting \w+ text: '|( \(defined @|\n)[\s\S]*")  # Such as paths.


class Lowering(Protocol):
    # What lowers, if it is at hand. It is also the second opinion.
    @property
    def tensorflow(self) -> TensorFlowBackend | None: ...

    def why_not(self, variant: Variant) -> str: ...

    def lower(self, variant: Variant, inputs: InputSet) -> Lowered:
        """Raises `Declined`."""


def why_it_stays(variant: Variant) -> str:
    """Why the variant cannot leave TensorFlow. Empty if only lowering it can tell."""
    program = variant.program
    if variant.demands.raises:
        return "it expects an error from TensorFlow"
    if variant.raw_ops:
        return "it has a raw op, which only TensorFlow can type and judge"
    if generator_states(program) or any(node.is_stateful for node in program.nodes):
        return "it has a stateful op"
    if any(node.op is VARIABLE for node in program.nodes):
        return "it makes a variable, which TensorFlow does outside the module"
    return ""


@dataclass(frozen=True)
class OnDemand:
    tensorflow: TensorFlowBackend

    def why_not(self, variant: Variant) -> str:
        reason = why_it_stays(variant)
        return reason and f"not lowered: {reason}"

    def lower(self, variant: Variant, inputs: InputSet) -> Lowered:
        if variant.is_a_module:
            return Lowered.as_written(variant, inputs)
        with _declining():
            traced = self.tensorflow.compile(variant, inputs)
            # Nothing of a model is left on the disk, and a generated program seldom comes again.
            is_kept = variant.origin.file and not variant.program.is_traced
            lowered = lowered_once(traced, inputs) if is_kept else traced.lower(inputs)
        for target in sorted(set(_CUSTOM_CALL.findall(str(lowered.module))) - HARMLESS_TARGETS):
            raise Declined(f"it has a custom call that only TensorFlow or XLA knows: {target}")
        return lowered


class AsWritten:
    """For modules alone, which need no TensorFlow."""

    tensorflow = None

    def why_not(self, variant: Variant) -> str:
        return ""

    def lower(self, variant: Variant, inputs: InputSet) -> Lowered:
        return Lowered.as_written(variant, inputs)


@contextmanager
def _declining() -> Iterator[None]:
    try:
        yield
    except Raised as raised:
        if raised.unsupported:
            raise Declined("TensorFlow has no kernel for it") from None
        cause = _PARTICULARS.sub("", raised.message)[:200]
        raise Declined(f"TensorFlow cannot lower it: {cause}") from None
    except Died as died:
        raise Declined(f"TensorFlow cannot lower it: {died}") from None


@dataclass(frozen=True)
class FromABundle:
    bundle: Bundle
    tensorflow = None

    def why_not(self, variant: Variant) -> str:
        reason = self.bundle.program_of(variant.id)
        return f"not in the bundle: {reason}" if isinstance(reason, str) else ""

    def lower(self, variant: Variant, inputs: InputSet) -> Lowered:
        program = self.bundle.program_of(variant.id)
        assert isinstance(program, StoredProgram)
        return Lowered(self.bundle.module_of(program), program.hlo, *places_of(program, variant))
