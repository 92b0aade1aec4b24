"""A variant: a program, its inputs, and what is demanded of its results."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Annotated, Literal, get_args

import numpy as np
from pydantic import BaseModel, Field, model_validator

from conformance.common.problems import SpecError
from conformance.common.validation import Model
from conformance.ir.arguments import constant
from conformance.ir.build import RawTypes
from conformance.ir.draws import Draw, exposed, generator_states
from conformance.ir.gradient import Gradient, backward, weighted_outputs
from conformance.ir.graph import Graph
from conformance.ir.operand import Operand
from conformance.ir.signature import FunctionType
from conformance.ir.unfolding import Unfolded, Values, on_stand_ins, unfold
from conformance.ir.witnesses import Witness, witnessed
from conformance.ops.loops import check_loop_is_bounded
from conformance.ops.record import Op
from conformance.ops.variables import VARIABLE
from conformance.oracle.bounded import Policy
from conformance.oracle.dtypes import INT32, Array
from conformance.oracle.tensors import Tensor, TensorType

Tier = Literal["smoke", "standard", "nightly"]
TIERS: tuple[Tier, ...] = get_args(Tier)
_Allowance = Annotated[float, Field(ge=0, allow_inf_nan=False)]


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
    """What a case asks for. By default, results within the reference's allowances."""

    expect: tuple[Array, ...] | Graph | None = None  # A graph is over the program's inputs.
    tolerance: Tolerance | None = None
    raises: str = ""  # A regular expression for the error that must come in place of results.
    new_process: bool = False  # Whether its draws must also repeat in another process.
    input_sets: tuple[str, ...] = ()  # A generator for each, in place of the usual plan.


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
    # Where its steps depend on values: the program on one input set, at first on stand-ins.
    unfolded: Unfolded | None = None
    tier: Tier = "standard"
    tags: Sequence[str] = ()
    origin: Origin = field(default_factory=Origin)
    # For a program that is unfinished: the variant given its raw ops' types, and its ops' names.
    finish: Callable[[RawTypes], "Variant | None"] | None = None
    named_ops: frozenset[str] = frozenset()
    raw_types: RawTypes = ()  # Those that it has been given so far.

    @classmethod
    def of(
        cls,
        variant_id: str,
        program: Graph,
        operands: Collection[Operand],
        demands: Demands | None = None,
    ) -> "Variant":
        """A variant with only the operands that the program uses. Raises `SpecError`."""
        declared = {x.tensor: x for x in operands}
        for state in filter(None, map(declared.get, generator_states(program))):
            if state.mode != "parameter":
                cause = "a generator's state is a variable, so it must be a parameter"
                raise SpecError(f"{state.name}: {cause}")
        used = tuple(declared.get(x) or Operand("seed", x) for x in program.inputs)
        variant = cls(variant_id, program, used, demands or Demands())
        if variant.demands.raises or not (program.unfolds or variant.variables):
            return variant
        for op in variant.raw_ops:
            raise SpecError(f"a program whose steps depend on values cannot use {op.name}")
        _check_initial_values(program, used)
        unfolded = on_stand_ins(used, lambda values: variant._unfolded_on(values, Policy()))
        if unfolded.varies and variant.demands.expect:
            raise SpecError(
                "with `expect`, an input that decides a size or a branch needs `values`"
            )
        if unfolded.varies and any(x.node.unfolds for x in variant.draws):
            raise SpecError("a random op's shape must be the same in every input set")
        return replace(variant, unfolded=unfolded)

    def on(self, arrays: Mapping[Tensor, Array], policy: Policy) -> "Variant":
        """The variant with that set's oracle. Raises `SpecError` if it has no right answer."""
        if not self.varies:
            return self
        unfolded = self._unfolded_on(lambda x: np.asarray(arrays.get(x, x.literal)), policy)
        own = self.gradient
        gradient = own and backward(unfolded.graph, own.cotangents, own.shown, own.tapped)
        return replace(self, unfolded=unfolded, gradient=gradient)

    def _unfolded_on(self, values: Values, policy: Policy) -> Unfolded:
        return unfold(self.traced, self.variables, values, policy)

    @property
    def varies(self) -> bool:
        """Whether its oracle depends on the input set."""
        return bool(self.unfolded and self.unfolded.varies)

    @property
    def is_a_module(self) -> bool:
        """Whether it is written in StableHLO, and so needs no lowering."""
        is_plain = not (self.gradient or self.variables or self.sizes)
        return is_plain and {bool(x.op.stablehlo) for x in self.program.nodes} == {True}

    @property
    def may_be_dynamic(self) -> bool:
        """Whether XLA may learn a size only at run time."""
        return bool(self.sizes or self.unfolded)

    @property
    def cotangent_types(self) -> dict[int, TensorType]:
        """Each output's cotangent's type. One is repeated to fit a size known only at run time."""
        least = 1 if self.may_be_dynamic else 0
        return {
            place: TensorType(y.dtype, tuple(max(n, least) for n in y.shape))
            for y, place in weighted_outputs(self.program)
        }

    def differentiated(self, weights: Sequence[Array] = ()) -> "Variant | None":
        """The check of its gradient, if it has one. `weights` are the cotangents."""
        literals, types = iter(weights), self.cotangent_types
        if not (cotangents := {Tensor(x, next(literals, None)): at for at, x in types.items()}):
            return None
        for node in self.program.all_nodes if self.unfolded else ():
            check_loop_is_bounded(node.arguments)
        shown = dict.fromkeys(place for x in self._witnessed[1] for place in x.places.values())
        gradient = backward(self.oracle, cotangents, list(shown))
        operands = (
            Operand(f"cotangent[{number}]" if len(cotangents) > 1 else "cotangent", tensor)
            for tensor, number in cotangents.items()
        )
        demands = replace(self.demands, expect=None)
        return replace(
            self, operands=(*self.operands, *operands), gradient=gradient, demands=demands
        )

    @property
    def oracle(self) -> Graph:
        """The graph whose outputs the device must give."""
        derived = self.gradient or self.unfolded
        return derived.graph if derived else self._witnessed[0]

    @cached_property
    def variables(self) -> list[Tensor]:
        """Those whose final values are results come first."""
        found = (x for x in self.operands if x.mode == "variable")
        return [x.tensor for x in sorted(found, key=lambda x: not x.is_returned)]

    @property
    def returned_variables(self) -> list[Tensor]:
        return [x.tensor for x in self.operands if x.mode == "variable" and x.is_returned]

    @cached_property
    def sizes(self) -> Operand | None:
        """A parameter with the size of each bounded axis in turn, if there is any."""
        found = [x.tensor.shape[axis] for x in self.operands for axis in x.bounds]
        return Operand("sizes", constant(found, INT32)) if found else None

    @cached_property
    def _witnessed(self) -> tuple[Graph, list[Witness]]:
        if self.demands.raises or self.program.unfinished:
            return self.program, []
        made = (node.results[0] for node in self.program.nodes if node.op is VARIABLE)
        return witnessed(self.program, [*self.variables, *made])

    @cached_property
    def witnesses(self) -> list[Witness]:
        """The calls that residuals judge, with their places among `results`."""
        if not (gradient := self.gradient):
            return self._witnessed[1]
        moved = {old: new for new, old in enumerate(gradient.shown, len(gradient.sources))}
        return [
            replace(x, places={y: moved[n] for y, n in x.places.items()})
            for x in self._witnessed[1]
        ]

    @property
    def residual_names(self) -> list[str]:
        return [name for witness in self.witnesses for name in witness.residual_names]

    @cached_property
    def _exposed(self) -> tuple[Graph, tuple[Draw, ...]]:
        # A stated answer takes the place of the statistical tests.
        shown = self._witnessed[0]
        return (shown, ()) if self.demands.expect or self.demands.raises else exposed(shown)

    @property
    def traced(self) -> Graph:
        """The program as the device gets it."""
        return self._exposed[0]

    @property
    def draws(self) -> tuple[Draw, ...]:
        return self._exposed[1]

    @property
    def results(self) -> tuple[Tensor, ...]:
        """What the device returns: outputs, witnesses, other draws, the variables' last values."""
        return (self.oracle if self.gradient or self.unfolded else self.traced).outputs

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
        if self.raw_ops and self.demands.expect:
            return None
        for node in dict.fromkeys([*self.program.all_nodes, *self.oracle.all_nodes]):
            if dtype := node.dtype_without_a_reference:
                name = node.op.name if node.op.tensorflow else "this gradient"
                return f"there is no reference for {name} on {dtype}"
        return None

    @cached_property
    def ops(self) -> list[str]:
        return sorted({node.op.name for node in self.program.all_nodes} | self.named_ops)

    @cached_property
    def raw_ops(self) -> list[Op]:
        """Those that have no reference."""
        return [node.op for node in self.program.nodes if node.op.family == "raw"]

    @property
    def judged_by(self) -> Literal["reference", "expect", "eager"]:
        return "expect" if self.demands.expect else "eager" if self.raw_ops else "reference"

    @cached_property
    def compile_time_inputs(self) -> set[Tensor]:
        """Tensors such as an axis, whose values TensorFlow compiles into the program."""
        return {x for node in self.program.all_nodes for x in node.tensor_attributes}

    @cached_property
    def deciding(self) -> set[Tensor]:
        """The tensors whose values decide an attribute, a size or a branch."""
        return self.compile_time_inputs.union(self.unfolded.deciding if self.unfolded else ())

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
        shown = {
            x.places[y]: f"{role} {number} of {x.name}"
            for x in self.witnesses
            for role, tensors in (("operand", x.step.operands), ("result", x.step.results))
            for number, y in enumerate(tensors)
            if y in x.places
        }
        if self.gradient:
            named = {operand.tensor: operand.name for operand in self.operands}
            gradients = [f"gradient of {named[source]}" for source in self.gradient.sources]
            return gradients + [shown[place] for place in sorted(shown)]
        count = len(self.program.outputs)
        own = ["result"] if count == 1 else [f"result {number}" for number in range(count)]
        names = own + [shown.get(n, "draw") for n in range(count, len(self.traced.outputs))]
        variables = [x.name for x in self.operands if x.mode == "variable"]
        variables += [f"new variable {n}" for n in range(len(self.results))]
        return [*names, *(f"final value of {x}" for x in variables)][: len(self.results)]


def _check_initial_values(program: Graph, operands: Collection[Operand]) -> None:
    varying = program.downstream([x.tensor for x in operands if x.mode != "constant"])
    if any(node.op is VARIABLE and node.operands[0] in varying for node in program.nodes):
        raise SpecError("Variable: under XLA, its initial value must come from constants alone")
