"""A compiler that takes StableHLO: a PJRT plugin, IREE, the interpreter, or a package's."""

from collections.abc import Iterable
from itertools import chain, groupby
from typing import Any
from weakref import WeakKeyDictionary

from conformance.backends.adapters import adapters
from conformance.backends.devices import Device
from conformance.backends.lowered import Lowered
from conformance.backends.lowering import Lowering
from conformance.backends.module_source import ModuleSource
from conformance.backends.proof import proof_from_hlo
from conformance.backends.protocol import (
    Abilities,
    Batches,
    Declined,
    Meanwhile,
    NoisyRun,
    Raised,
    idle,
)
from conformance.backends.remote import NewWorker, RemoteBackend, RemoteExecutable
from conformance.ir.inputs import InputSet
from conformance.ir.variant import Variant
from conformance.oracle.dtypes import Array
from conformance.oracle.packing import Packed
from conformance.oracle.tensors import Tensor
from conformance.results.record import Finding


class _ModuleExecutable(RemoteExecutable):
    backend: "ModuleBackend"

    def _description(self, inputs: InputSet) -> dict[str, Any]:
        x = self.lowered = self.backend.lower(self.variant, inputs)
        self._lowered_for = self._compiled_in(inputs)
        return {"module": x.module, "arguments": list(x.arguments), "results": list(x.results)}

    def _load(self, inputs: InputSet) -> None:
        try:
            super()._load(inputs)
            self.backend.instructions.setdefault(self.variant, self.call("instructions"))
        except Raised as raised:
            cause = raised.message.partition("error: ")[2].partition("\n")[0][:200]
            # An op's verifier may refuse it, as for a reshape of two bounded dimensions.
            # What cannot even be parsed is damaged, and stays an error.
            if raised.kind != "MLIRError" or "' op " not in cause:
                raise
            raise Declined(f"TensorFlow's module is no valid StableHLO: {cause}") from None

    def _compiled_in(self, inputs: InputSet) -> list[bytes]:
        return self.lowered.values_in_it(self.variant, inputs)

    def run_in_batches(self, sets: Iterable[InputSet], meanwhile: Meanwhile = idle) -> Batches:
        """As in TensorFlow, another value of an input that decides a size is another module."""
        for values, alike in groupby(sets, self._compiled_in):
            first = next(alike)
            if values != self._lowered_for:
                self._load(first)
            yield from super().run_in_batches(chain([first], alike), meanwhile)  # noqa: B031

    def _packed(self, tensor: Tensor, array: Array) -> Packed:
        return tensor.dtype.storage.name, array.shape, array.tobytes()

    def _results(self, given: list[Packed]) -> list[Packed]:
        """A quantized result comes back as the integers that it is stored in."""
        return [
            (x.dtype.name if name == x.dtype.storage.name else name, shape, data)
            for (name, shape, data), x in zip(given, self.variant.results, strict=False)
        ] + given[len(self.variant.results) :]

    def prove(self) -> Finding:
        """The adapter has answered for the device, and TensorFlow's HLO does for the ops."""
        place = self.backend.device.place
        return proof_from_hlo(self.variant, self.lowered.hlo.model_dump(), {place}, place)

    def op_types(self) -> list[str]:
        return self.lowered.hlo.kernels


class ModuleBackend(RemoteBackend):
    def __init__(
        self, lowering: Lowering, device: Device, new_worker: NewWorker, timeout: float
    ) -> None:
        self.lowering, self.name = lowering, adapters()[device.backend].title
        super().__init__(device, new_worker, timeout)
        self.instructions: WeakKeyDictionary[Variant, list[str]] = WeakKeyDictionary()
        is_at_hand = lowering.tensorflow is not None
        self.can = Abilities(
            eager=is_at_hand, any_program=is_at_hand, takes_modules=True, shows_its_module=True
        )

    def compile(self, variant: Variant, inputs: InputSet) -> _ModuleExecutable:
        return _ModuleExecutable(self, variant, inputs)

    def renew_time(self) -> None:
        super().renew_time()
        if self.lowering.tensorflow:
            self.lowering.tensorflow.renew_time()

    def why_not(self, variant: Variant) -> str:
        return self.lowering.why_not(variant)

    def lower(self, variant: Variant, inputs: InputSet) -> Lowered:
        if variant.is_a_module and variant.program.is_traced:
            return Lowered.as_written(variant, inputs)
        return self.lowering.lower(variant, inputs)

    def qualified(self, finding: Finding, variant: Variant) -> Finding:
        """For a wrong value, blaming it finds the instructions."""
        instructions = [] if finding.status == "fail" else self.instructions.get(variant, [])
        return finding.model_copy(update={"instructions": instructions})

    def source(self, variant: Variant, inputs: InputSet) -> ModuleSource:
        executable = self.compile(variant, inputs)
        pure, adapter = executable.call("module"), self.worker.request("adapter")
        return ModuleSource(variant, executable.lowered, pure, adapter, self.device)

    def run_eagerly(self, variant: Variant, inputs: InputSet) -> list[Packed]:
        assert self.lowering.tensorflow
        return self.lowering.tensorflow.run_eagerly(variant, inputs)

    def with_noise(self, variant: Variant, inputs: InputSet) -> NoisyRun:
        assert self.lowering.tensorflow
        return self.lowering.tensorflow.with_noise(variant, inputs)
