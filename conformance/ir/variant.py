"""A variant: a program, its inputs, and what is demanded of its results."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Annotated, Literal, get_args

from pydantic import BaseModel, Field, model_validator

from conformance.bundle.reading import Lowered
from conformance.common.problems import SpecError
from conformance.common.validation import Model
from conformance.ir.avoided import Avoided
from conformance.ir.build import RawTypes
from conformance.ir.draws import Draw, exposed, generator_states
from conformance.ir.gradient import Gradient, differentiate
from conformance.ir.graph import Graph
from conformance.ir.signature import FunctionType
from conformance.ir.tensors import Tensor
from conformance.numerics.dtypes import Array
from conformance.ops.record import Op

Tier = Literal["smoke", "standard", "nightly"]
TIERS: tuple[Tier, ...] = get_args(Tier)
Mode = Literal["parameter", "constant", "dynamic"]
MODES: tuple[Mode, ...] = get_args(Mode)
_Allowance = Annotated[float, Field(ge=0, allow_inf_nan=False)]


@dataclass(frozen=True, eq=False)
class Operand:
    """One input tensor, and how it gets its values."""

    name: str
    tensor: Tensor
    mode: Mode = "parameter"
    generators: tuple[str, ...] = ()
    range: tuple[float, float] | None = None
    avoided: Avoided | None = None
    compiled_in: Array | None = None  # A constant's value in a bundle's program.


class Tolerance(Model):
    """Replaces the derived allowance by the sum of these three."""

    ulp: _Allowance = 0
    rtol: _Allowance = 0
    atol: _Allowance = 0

    @model_validator(mode="after")
    def _is_stated(self) -> "Tolerance":
        if not self.model_fields_set:
            raise ValueError("give `ulp`, `rtol` or `atol`")
        return self


@dataclass(frozen=True, eq=False)
class Demands:
    """With none of these, the results must lie within the reference's allowances."""

    expect: tuple[Array, ...] | None = None
    tolerance: Tolerance | None = None
    raises: str = ""  # A regular expression for the error that must come in place of results.
    new_process: bool = False  # Whether its draws must also repeat in another process.


@dataclass(frozen=True)
class Origin:
    """What a report shows of where a variant was written. No check looks at it."""

    file: Path | None = None
    line: int = 0
    expr: str = ""
    written: BaseModel | None = None


@dataclass(frozen=True, eq=False)
class Variant:
    id: str
    program: Graph
    operands: tuple[Operand, ...]  # One for each input of `oracle`.
    demands: Demands = field(default_factory=Demands)
    gradient: Gradient | None = None
    tier: Tier = "standard"
    tags: Sequence[str] = ()
    origin: Origin = field(default_factory=Origin)
    # For a program that is unfinished: the variant given its raw ops' types, and its ops' names.
    finish: Callable[[RawTypes], "Variant | None"] | None = None
    named_ops: frozenset[str] = frozenset()
    # In a replay: its program, or why the bundle has none.
    lowered: Lowered | None = None
    left_out: str = ""

    @classmethod
    def of(cls, variant_id: str, program: Graph, operands: Collection[Operand]) -> "Variant":
        """A variant with only the operands that the program uses. Raises `SpecError`."""
        declared = {x.tensor: x for x in operands}
        for state in filter(None, map(declared.get, generator_states(program))):
            if state.mode != "parameter":
                cause = "a generator's state is a variable, so it must be a parameter"
                raise SpecError(f"{state.name}: {cause}")
        used = (declared.get(x) or Operand("seed", x) for x in program.inputs)
        return cls(variant_id, program, tuple(used))

    def differentiated(self, weights: Sequence[Array] = ()) -> "Variant | None":
        """The check of its gradient, if it has one. `weights` are the cotangents."""
        if not (gradient := differentiate(self.program, weights)):
            return None
        several = len(gradient.cotangents) > 1
        cotangents = (
            Operand(f"cotangent[{number}]" if several else "cotangent", tensor)
            for tensor, number in gradient.cotangents.items()
        )
        demands = replace(self.demands, expect=None)
        return replace(
            self, operands=(*self.operands, *cotangents), gradient=gradient, demands=demands
        )

    @property
    def oracle(self) -> Graph:
        """The graph whose outputs the device must give."""
        return self.gradient.graph if self.gradient else self.program

    @cached_property
    def _exposed(self) -> tuple[Graph, tuple[Draw, ...]]:
        # A stated answer takes the place of the statistical tests.
        return (
            (self.program, ())
            if self.demands.expect or self.demands.raises
            else exposed(self.program)
        )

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
    def missing_reference(self) -> str | None:
        """The first op and dtype that the oracle has no rule for."""
        if self.raw_ops:  # Eager or `expect` judges the whole program.
            return None
        for node in dict.fromkeys([*self.program.all_nodes, *self.oracle.all_nodes]):
            name = node.op.name if node.op.tensorflow else "this gradient"
            for step in node.steps:
                for x in [*step.operands, *(x for x in step.results if x.dtype.movement_only)]:
                    if not step.op.has_reference(x.dtype):
                        return f"there is no reference for {name} on {x.dtype}"
        return None

    @cached_property
    def ops(self) -> list[str]:
        return sorted({node.op.name for node in self.program.all_nodes} | self.named_ops)

    @cached_property
    def raw_ops(self) -> list[Op]:
        return [node.op for node in self.program.nodes if node.op.family == "raw"]

    @property
    def judged_by(self) -> Literal["reference", "expect", "eager"]:
        return "expect" if self.demands.expect else "eager" if self.raw_ops else "reference"

    @cached_property
    def compile_time_inputs(self) -> set[Tensor]:
        """Inputs such as an axis, whose values TensorFlow compiles into the program."""
        return {x for node in self.program.all_nodes for x in node.tensor_attributes}

    @cached_property
    def dtypes(self) -> list[str]:
        """The names of the operands' dtypes, and then of the results'."""
        untyped = self.demands.raises or self.program.unfinished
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
