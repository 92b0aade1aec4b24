"""TensorFlow's own kernels in the compiler's place, to tell whether a failure needs it."""

from collections.abc import Iterable
from dataclasses import replace

from conformance.backends.protocol import Batches, Meanwhile, Refusal, idle
from conformance.backends.tensorflow import TensorFlowBackend, TensorFlowExecutable
from conformance.ir.inputs import InputSet
from conformance.ir.variant import Variant
from conformance.results.record import Finding


class _EagerExecutable(TensorFlowExecutable):
    def __init__(self, backend: TensorFlowBackend, variant: Variant, inputs: InputSet) -> None:
        self.backend, self.variant, self.worker = backend, variant, backend.worker

    def run_in_batches(self, sets: Iterable[InputSet], meanwhile: Meanwhile = idle) -> Batches:
        for inputs in sets:
            with self._doing("run", inputs):
                results = self.backend.run_eagerly(self.variant, inputs)
            yield [(inputs, results)]

    def prove(self) -> Finding:
        return Finding(status="pass")

    def refusal(self, inputs: InputSet) -> Refusal:
        return Refusal(by_the_compiler=False)


class EagerBackend(TensorFlowBackend):
    can = replace(TensorFlowBackend.can, shows_its_module=False)

    def compile(self, variant: Variant, inputs: InputSet) -> TensorFlowExecutable:
        return _EagerExecutable(self, variant, inputs)
