"""A variant: one point of a case's matrix, with everything that a check needs."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Literal

from conformance.bundle.reading import Lowered
from conformance.graph.build import RawTypes
from conformance.graph.draws import Draw, exposed, generator_states
from conformance.graph.gradient import Gradient
from conformance.graph.nodes import Graph
from conformance.numerics.dtypes import Array
from conformance.ops.record import Op
from conformance.program.signature import FunctionType
from conformance.program.tensors import Tensor
from conformance.spec.avoiding import Avoided
from conformance.spec.models import Case, Mode, Tier


@dataclass(frozen=True)
class Operand:
    """One input tensor, and how it gets its values."""

    name: str
    tensor: Tensor
    mode: Mode = "parameter"
    generators: tuple[str, ...] = ()
    range: tuple[float, float] | None = None
    avoided: Avoided | None = None
    compiled_in: Array | None = None  # A constant's value in a bundle's program.


@dataclass(frozen=True, eq=False)
class Variant:
    id: str
    case: Case
    path: Path
    line: int
    tier: Tier
    operands: tuple[Operand, ...]  # One for each input of `oracle`.
    program: Graph
    gradient: Gradient | None = None
    expect: tuple[Array, ...] | None = None
    # For a program that is unfinished: the variant given its raw ops' types, and its ops' names.
    finish: Callable[[RawTypes], "Variant | None"] | None = None
    named_ops: frozenset[str] = frozenset()
    # In a replay: its program, or why the bundle has none.
    lowered: Lowered | None = None
    left_out: str = ""

    @property
    def oracle(self) -> Graph:
        """The graph whose outputs the device must give."""
        return self.gradient.graph if self.gradient else self.program

    @cached_property
    def _exposed(self) -> tuple[Graph, tuple[Draw, ...]]:
        # A case that states its answer is judged by that, and not by a law.
        return (self.program, ()) if self.expect or self.case.raises else exposed(self.program)

    @property
    def traced(self) -> Graph:
        """The program as the device gets it."""
        return self._exposed[0]

    @property
    def draws(self) -> tuple[Draw, ...]:
        return self._exposed[1]

    @property
    def results(self) -> tuple[Tensor, ...]:
        """What the device returns: the oracle's outputs, then any other draws."""
        return (self.oracle if self.gradient else self.traced).outputs

    def function_type(self, parameters: Sequence[Tensor]) -> FunctionType:
        """What XLA must compile, if those are the operands that TensorFlow passes on."""
        results = [x.type for x in (*self.results, *generator_states(self.program))]
        return FunctionType([x.type for x in parameters], results if results[1:] else results[0])

    @property
    def signed_zeros(self) -> bool:
        """Gradients are sums that start from zero, so they do not keep the sign of one."""
        return not self.gradient

    @property
    def cost(self) -> int:
        """A guess at its running time, in units of a small compilation."""
        return 1 + 20 * len(self.draws) + len(self.operands) // 20

    @property
    def tags(self) -> Sequence[str]:
        return self.case.tags

    @cached_property
    def ops(self) -> list[str]:
        return sorted({node.op.name for node in self.program.all_nodes} | self.named_ops)

    @cached_property
    def raw_ops(self) -> list[Op]:
        return [node.op for node in self.program.nodes if node.op.family == "raw"]

    @property
    def judged_by(self) -> Literal["reference", "expect", "eager"]:
        return "expect" if self.expect else "eager" if self.raw_ops else "reference"

    @cached_property
    def compile_time_inputs(self) -> set[Tensor]:
        """Inputs such as an axis, whose values TensorFlow compiles into the program."""
        return {x for node in self.program.all_nodes for x in node.tensor_attributes}

    @cached_property
    def dtypes(self) -> list[str]:
        """Those of the operands, then those of the results."""
        untyped = self.case.raises or self.program.unfinished
        tensors = [*self.program.sources, *(() if untyped else self.program.outputs)]
        aside = {*self.compile_time_inputs, *(node.seed for node in self.program.nodes)}
        names = [x.dtype.name for x in tensors if x not in aside]
        return list(dict.fromkeys(names))

    @property
    def output_names(self) -> list[str]:
        if self.gradient:
            names = {operand.tensor: operand.name for operand in self.operands}
            return [f"gradient of {names[source]}" for source in self.gradient.sources]
        count = len(self.program.outputs)
        own = ["result"] if count == 1 else [f"result {number}" for number in range(count)]
        return own + ["draw"] * (len(self.results) - count)
