"""Parts of a model that can be compiled on their own."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from conformance.common.problems import CannotRun, NoReference
from conformance.ir.editing import Edit
from conformance.ir.graph import Graph, Node
from conformance.ir.inputs import InputSet
from conformance.ir.model import Model, handles_a_list
from conformance.ir.operand import Operand
from conformance.ir.variant import Variant
from conformance.oracle.dtypes import Array
from conformance.oracle.tensors import Tensor, TensorType

# A piece ends after this many nodes, or when its results take this much memory.
_MOST_NODES = 400
_MOST_BYTES = 64 << 20
_LEAST_TENSORS = 8  # Of the model's largest, or a large batch would leave nothing to fuse.


@dataclass(frozen=True, eq=False)
class Part:
    model: Model
    nodes: list[Node]
    outputs: list[Tensor]

    @classmethod
    def whole(cls, model: Model) -> "Part":
        return cls(model, list(model.main.nodes), list(model.main.outputs))

    @classmethod
    def as_given(cls, model: Model) -> "Part":
        """The whole, with each module as its author wrote it."""
        return cls(model, list(model.as_given or model.main.nodes), list(model.main.outputs))

    @classmethod
    def of(
        cls,
        model: Model,
        nodes: Sequence[Node],
        outputs: Sequence[Tensor],
        keeps_sizes: bool = True,
    ) -> "Part":
        """Those nodes, and the makers of what cannot be passed in: lists, constants and sizes.

        Unless it `keeps_sizes`, XLA gets each size as a fixed one.
        """
        taken, pending = set(nodes), list(nodes)
        while pending:
            for x in pending.pop().operands:
                is_sized = keeps_sizes and x in model.dynamic
                maker = (
                    model.makers.get(x)
                    if is_sized or x in model.folded or not x.is_numeric
                    else None
                )
                if maker and maker not in taken and _can_run_again(model, maker):
                    taken.add(maker)
                    pending.append(maker)
        return cls(model, sorted(taken, key=model.numbers.__getitem__), list(outputs))

    @cached_property
    def sources(self) -> list[Tensor]:
        """What it uses and does not make."""
        made = {x for node in self.nodes for x in node.products}
        used = [*(x for node in self.nodes for x in node.operands), *self.outputs]
        return [x for x in dict.fromkeys(used) if x not in made]

    @cached_property
    def inputs(self) -> list[Tensor]:
        return [x for x in self.sources if x.literal is None]

    @cached_property
    def graph(self) -> Graph:
        return Graph(tuple(self.inputs), tuple(self.nodes), tuple(self.outputs))

    @property
    def all_nodes(self) -> list[Node]:
        return [inner for node in self.nodes for inner in node.with_inner_nodes]

    @cached_property
    def _final_states(self) -> dict[Tensor, Tensor]:
        """By input, the outputs that can be read from their variables after the run."""
        holders = self.graph.holders()
        last = {holders[y]: y for x in self.nodes for y in x.updates.values()}
        outputs = set(self.outputs)
        return {x: last[x] for x in self.inputs if last.get(x) in outputs}

    @cached_property
    def results(self) -> list[Tensor]:
        """Its outputs, in the order in which a run gives them."""
        finals = dict.fromkeys(self._final_states.values())
        return [*(x for x in self.outputs if x not in finals), *finals]

    @cached_property
    def variant(self) -> Variant:
        """The part for a backend. As in the model, its program does not return the final states."""

        def operand(x: Tensor) -> Operand:
            if x.is_state:
                return Operand("v", x, "variable", is_returned=x in self._final_states)
            return Operand("x", x) if x.literal is None else Operand("c", x, "constant")

        # A module's text holds its constants.
        for_tensorflow = {x for y in self.nodes if not y.op.stablehlo for x in y.operands}
        constants = {*numeric([*for_tensorflow, *self.outputs])}
        inputs = tuple(x for x in self.sources if x.literal is None or x in constants)
        returned = self.results[: len(self.results) - len(self._final_states)]
        graph = Graph(inputs, tuple(self.nodes), tuple(returned))
        return Variant("", graph, tuple(map(operand, inputs)))

    def input_set(self, values: Mapping[Tensor, Any]) -> InputSet:
        """Raises `CannotRun` for an input that is no array of numbers."""
        for x in (x for x in self.inputs if not x.is_numeric):
            raise CannotRun(f"a {x.dtype} cannot be passed to another process")
        tensors = self.variant.program.inputs
        return InputSet("", [values[x] if x.literal is None else x.literal for x in tensors])

    def as_a_case(self, values: Mapping[Tensor, Array], variant_id: str) -> Variant:
        """The part in the ops of case files, on those very values. Raises `SpecError`."""

        def holding(x: Tensor, array: Array) -> Tensor:
            if not x.is_numeric:
                raise NoReference(f"there is no reference for this use of {x.dtype}")
            return Tensor(TensorType(x.dtype, array.shape), array)

        graph = self.graph
        operands = {
            x: Operand(
                "",
                holding(x, values.get(x, np.empty(0))),
                "variable" if x.is_state else "parameter",
            )
            for x in self.inputs
        }
        operands |= {state: operands[x] for state, x in graph.holders().items()}
        inner = (x for node in graph.all_nodes for y in node.functions for x in y.constants)
        used = (*self.sources, *inner)
        constants = {
            x: holding(x, x.literal) for x in used if x.literal is not None and x.is_numeric
        }
        variant = Edit(operands, constants).apply(Variant(variant_id, graph, ()))
        if reason := variant.missing_reference:
            raise NoReference(reason)
        return variant

    def only_for(self, output: Tensor) -> "Part":
        return Part(self.model, ancestors(self.nodes, [output]), [output])


def numeric(tensors: Iterable[Tensor]) -> list[Tensor]:
    return [x for x in tensors if x.is_numeric]


def _can_run_again(model: Model, node: Node) -> bool:
    """A list in a loop may come from the iteration before."""
    return not handles_a_list(node) or node in model.top_level


def ancestors(nodes: Sequence[Node], outputs: Collection[Tensor]) -> list[Node]:
    """Those of the nodes that the outputs need."""
    needed, kept = set(outputs), []
    for node in reversed(nodes):
        if not needed.isdisjoint(node.products):
            needed.update(node.operands)
            kept.append(node)
    return kept[::-1]


def leaving(body: Graph, nodes: Sequence[Node]) -> list[Tensor]:
    """What those nodes make for the rest of the body."""
    ours = set(nodes)
    needed = {x for node in body.nodes if node not in ours for x in node.operands}
    needed.update(body.outputs)
    return [x for node in nodes for x in node.products if x in needed]


def pieces(
    model: Model, nodes: Sequence[Node], stands_alone: Callable[[Node], object] = lambda _: False
) -> Iterator[list[Node]]:
    """The nodes in runs whose results fit in memory together."""
    sizes = [sum(map(model.likely_bytes, node.products)) for node in nodes]
    budget, used = max(_MOST_BYTES, _LEAST_TENSORS * max(sizes, default=0)), 0
    piece: list[Node] = []
    for node, size in zip(nodes, sizes, strict=True):
        is_full = len(piece) == _MOST_NODES or used + size > budget
        if piece and (is_full or stands_alone(node) or stands_alone(piece[-1])):
            yield piece
            piece, used = [], 0
        piece.append(node)
        used += size
    yield from filter(None, [piece])
