"""Builds a whole program. Where types depend on values, stand-ins for the inputs give them."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from typing import Any

from conformance.common.problems import SpecError
from conformance.ir.arguments import declared_types
from conformance.ir.build import Builder, RawTypes, outputs_in
from conformance.ir.draws import with_seeds_as_inputs
from conformance.ir.graph import Graph, Node
from conformance.ir.operand import Operand
from conformance.ir.unfolding import Unfolder, Values, on_stand_ins
from conformance.ops.raw import Untyped, eager_can_judge
from conformance.ops.record import Op
from conformance.ops.validation import Rejected
from conformance.oracle.bounded import Policy
from conformance.oracle.dtypes import Array
from conformance.oracle.tensors import ListType, Tensor, map_leaves, tensors_in


def build_graph(
    program: Callable[[Builder], object],
    operands: Sequence[Operand],
    *,
    may_be_invalid: bool = False,
    raw_types: RawTypes = (),
    decomposing: Collection[Op] = (),
) -> Graph:
    """The graph of the tensors that `program` returns, over the inputs that it uses.

    It ends at the first raw op that has no types, and with `may_be_invalid` at the first op whose
    arguments TensorFlow must refuse. The ops in `decomposing` give way to their decompositions.
    """
    inputs = [x.tensor for x in operands]

    def build(values: Values) -> Graph:
        builder, unfinished = ProgramBuilder(operands, values, raw_types, decomposing), False
        try:
            outputs = outputs_in(program(builder))
        except (Rejected, Untyped) as stop:
            unfinished = isinstance(stop, Untyped)
            if not (unfinished or may_be_invalid):
                raise
            outputs = builder.nodes[-1].results
        if not outputs:
            raise SpecError("the expression gives no tensor")
        if any(isinstance(x.type, ListType) for x in outputs):
            raise SpecError("the expression gives a TensorArray; `.stack()` makes a tensor of it")
        used = set(Graph.pruned(inputs, builder.nodes, outputs).sources)
        graph = Graph.pruned([x for x in inputs if x in used], builder.nodes, outputs)
        return replace(with_seeds_as_inputs(graph), unfinished=unfinished)

    return on_stand_ins(operands, build)


def check_raw_ops(program: Graph, against_eager: bool) -> None:
    for op in (node.op for node in program.nodes if node.op.family == "raw"):
        if program.has_draws:
            raise SpecError(f"a program that draws cannot use {op.name}")
        if against_eager and not eager_can_judge(op):
            raise SpecError(f"eager cannot judge {op.name}, so it needs `expect` and no `gradient`")


class ProgramBuilder(Builder):
    """When an op needs a value, it unfolds the nodes so far to find one."""

    def __init__(
        self,
        operands: Sequence[Operand],
        values: Values,
        raw_types: RawTypes = (),
        decomposing: Collection[Op] = (),
    ) -> None:
        super().__init__([x.tensor for x in operands], (), raw_types, decomposing)
        self._operands, self._values = operands, values
        self._run: Unfolder | None = None
        self._unfolded: list[Node] = []  # By that run.

    def value(self, x: Tensor) -> Array:
        if x.literal is not None and x not in self._variables():
            return x.literal
        run = self._caught_up()
        return run.value(run.standing.get(x, x))

    def _apply(self, op: Op, positional: Sequence[Any], keywords: Mapping[str, Any]) -> Any:
        if op.family == "traced":
            result = self._instruction(op, dict(keywords))
        else:
            result = super()._apply(op, positional, keywords)
        if op.unfolding:
            self._unfolded.append(self.nodes[-1])
        if op.blocks and any(x.op.name == "Variable" for x in self.nodes[-1].with_inner_nodes):
            raise SpecError("a branch or a loop cannot make a variable")
        return result

    def _instruction(self, op: Op, given: dict[str, Any]) -> Any:
        """An op of a module, after an edit. Only MLIR can tell whether it is still valid."""
        try:
            if "attributes" in given:
                operands = [x for name, x in given.items() if re.fullmatch(r"operand\d+", name)]
                given["operand_types"] = declared_types(operands)
                given["written"] = given["written"].changed_to(given["attributes"])
            return super()._apply(op, (), given)
        except (ArithmeticError, LookupError, TypeError, ValueError) as error:
            raise SpecError(f"{op.name}: {error}") from None

    def _result(self, op: Op, arguments: dict[str, Any], passed: dict[str, Any]) -> Any:
        if not op.unfolding:
            return super()._result(op, arguments, passed)
        run, self._run = self._caught_up(), None  # An error leaves it in the middle of a step.
        found = run.results_of(op, passed)
        result = map_leaves(found, Tensor, lambda x: Tensor(x.type))
        run.standing.update(zip(tensors_in(result), tensors_in(found), strict=True))
        self._run = run
        return result

    def _variables(self) -> list[Tensor]:
        return [x.tensor for x in self._operands if x.mode == "variable"]

    def _caught_up(self) -> Unfolder:
        # The nodes of a block, which may have changed variables, go once it is traced.
        run, self._run = self._run, None
        is_behind = self.nodes[: len(self._unfolded)] == self._unfolded
        if not (run and is_behind and set(run.variables).issuperset(self._variables())):
            run, self._unfolded = Unfolder(self._variables(), self._values, Policy(), True), []
        for node in self.nodes[len(self._unfolded) :]:
            if node.op.family == "raw":
                raise SpecError(f"a program whose steps depend on values cannot use {node.op.name}")
            run.step(node)
            self._unfolded.append(node)
        self._run = run
        return run
