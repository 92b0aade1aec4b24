"""TensorFlow with `jit_compile=True`."""

from collections.abc import Mapping
from typing import Any

from conformance.backends.lowered import Lowered
from conformance.backends.noise import NoisyProgram
from conformance.backends.proof import proof_from_hlo
from conformance.backends.protocol import Abilities, NoisyRun, Refusal
from conformance.backends.remote import RemoteBackend, RemoteExecutable
from conformance.bundle.manifest import Hlo
from conformance.ir import calling
from conformance.ir.inputs import InputSet
from conformance.ir.python_source import PythonSource
from conformance.ir.variant import Variant
from conformance.oracle.dtypes import DTYPES
from conformance.oracle.packing import Packed
from conformance.oracle.tensors import TensorType
from conformance.results.record import Finding


class TensorFlowExecutable(RemoteExecutable):
    backend: "TensorFlowBackend"

    def _description(self, inputs: InputSet) -> dict[str, Any]:
        return self.backend.source(self.variant, inputs).for_a_worker(
            inputs.by_tensor(self.variant)
        )

    def inspect(self) -> dict[str, Any]:
        """What the worker has seen of the last run."""
        with self._doing("inspect"):
            return dict(self.call("inspect"))

    def prove(self) -> Finding:
        return proof_from_hlo(
            self.variant, self.inspect(), self.backend.places, self.backend.device.place
        )

    def refusal(self, inputs: InputSet) -> Refusal:
        number = self.call("node_that_raised")
        node = None if number is None else self.variant.program.all_nodes[number]
        return super().refusal(inputs)._replace(node=node)

    def op_types(self) -> list[str]:
        return list(self.call("kernels"))

    def result_types(self) -> list[TensorType] | None:
        found = self.call("result_types")
        if not all(x in DTYPES and shape is not None and None not in shape for x, shape in found):
            return None
        return [TensorType(DTYPES[x], tuple(shape)) for x, shape in found]

    def fingerprint(self) -> str:
        return str(self.call("fingerprint"))

    def lower(self, inputs: InputSet) -> Lowered:
        with self._doing("inspect", inputs):
            module, hlo, *places = self.call("lower", self._arguments(inputs))
        return Lowered(module, Hlo(**hlo), *places)


class TensorFlowBackend(RemoteBackend):
    can = Abilities(eager=True, any_program=True, shows_its_module=True, most_calls=1 << 20)

    def compile(self, variant: Variant, inputs: InputSet) -> TensorFlowExecutable:
        return TensorFlowExecutable(self, variant, inputs)

    def source(self, variant: Variant, inputs: InputSet) -> PythonSource:
        return PythonSource(variant, inputs)

    def lower(self, variant: Variant, inputs: InputSet) -> Lowered:
        return self.compile(variant, inputs).lower(inputs)

    def lacks_kernel(self, op: str, dtypes: Mapping[str, int]) -> bool:
        return not self.worker.request("has_kernel", op, dtypes)

    def run_eagerly(self, variant: Variant, inputs: InputSet) -> list[Packed]:
        arrays = inputs.by_tensor(variant)
        description = self.source(variant, inputs).for_a_worker(arrays)
        return list(
            self.worker.request("run_eagerly", description, calling.packed(variant, arrays))
        )

    def with_noise(self, variant: Variant, inputs: InputSet) -> NoisyRun:
        return NoisyProgram(self, variant, inputs)
