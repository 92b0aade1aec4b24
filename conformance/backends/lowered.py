"""A program as the module that a compiler gets."""

from collections.abc import Sequence
from dataclasses import dataclass

from conformance.bundle.manifest import Hlo
from conformance.ir import calling
from conformance.ir.inputs import InputSet
from conformance.ir.module_text import module_text
from conformance.ir.operand import Operand
from conformance.ir.variant import Variant
from conformance.oracle.tensors import Tensor


@dataclass(frozen=True)
class Lowered:
    """Its inputs are those of `calling.parameters`."""

    module: str | bytes  # Text, or a portable artifact.
    hlo: Hlo
    arguments: Sequence[int]  # The input for each of its parameters.
    results: Sequence[int]  # For each of the variant's: the module's, or ~n for input n as it was.

    @classmethod
    def as_written(cls, variant: Variant, inputs: InputSet) -> "Lowered":
        """For a variant that `is_a_module`."""
        program, passed = variant.traced, [x.tensor for x in calling.parameters(variant)]
        hlo = Hlo(
            parameters=[x.type.in_hlo for x in passed if x.type.size],
            results=[x.type.in_hlo for x in program.outputs],
            opcodes=sorted({node.op.name for node in program.all_nodes}),
            kernels=[],
            must_compile=True,
        )
        text = module_text(program.nodes, passed, program.outputs, inputs.by_tensor(variant))
        return cls(text, hlo, range(len(passed)), range(len(program.outputs)))

    def compiled_in(self, variant: Variant) -> list[Tensor]:
        """The inputs whose values it may hold. A variable can be that, and a parameter too."""

        def decides(x: Operand) -> bool:
            is_unknown = variant.program.is_traced and not x.tensor.dtype.inexact
            return x.mode == "variable" and (is_unknown or x.tensor in variant.deciding)

        inputs, passed = enumerate(calling.parameters(variant)), set(self.arguments)
        return [x.tensor for number, x in inputs if number not in passed or decides(x)]

    def values_in_it(self, variant: Variant, inputs: InputSet) -> list[bytes]:
        """Input sets that differ in these need a module each."""
        arrays = calling.as_passed(variant, inputs.by_tensor(variant))
        return [arrays[x].tobytes() for x in self.compiled_in(variant)]
