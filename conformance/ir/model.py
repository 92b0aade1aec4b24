"""A graph with the values of one call, and for a user's model what eager made of them.

Each value that a variable has in turn is a tensor of its own, which is called a state.
"""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from conformance.ir.graph import Graph, Node
from conformance.ops.graph_types import MEASURING, SELECTING, SIZE_OPERANDS
from conformance.oracle.bounded import Bounded
from conformance.oracle.dtypes import Array
from conformance.oracle.tensors import Tensor

Values = Mapping[Tensor, Any]


def handles_a_list(node: Node) -> bool:
    return any(x.dtype.name == "variant" for x in (*node.operands, *node.results))


@dataclass(eq=False)
class Model:
    main: Graph  # Its outputs are the function's, and then the last states that differ.
    inputs: dict[Tensor, Array]
    has_generated_inputs: bool
    constant_inputs: frozenset[Tensor] = frozenset()  # Those that the compiler gets as constants.
    arguments: Sequence[Tensor] = ()  # The inputs that the function is given.
    result_names: Sequence[str] = ()
    eager: Sequence[Array] = ()  # Empty if eager gives other results, or one that is no number.
    refused_index: str = ""  # Eager's error, if it raised one for an index.
    was_run_in_eager: bool = False  # A captured call is not: TensorFlow's kernels run its graph.
    # The type of each op that eager ran, with a sample of its result if that has floats.
    ran_in_eager: Sequence[tuple[str, Array | None]] = ()
    twin_seeds: Sequence[Tensor] = ()  # Inputs that seed the stand-ins for stateful draws.
    type_attributes: Mapping[Node, Mapping[str, int]] = field(default_factory=dict)  # As enums.
    fingerprint: str = ""
    # Its nodes with each module as one, if it has modules that a compiler may get as they are.
    as_given: Sequence[Node] = ()

    def __post_init__(self) -> None:
        self.numbers = {node: number for number, node in enumerate(self.main.all_nodes)}
        self.makers = {x: node for node in self.numbers for x in node.products}
        self.has_modules = any(node.op.stablehlo for node in self.numbers)
        self.top_level = frozenset(self.main.nodes)
        graphs = [self.main, *(x for node in self.numbers for x in node.functions)]
        literals = {x: x.literal for y in graphs for x in y.sources if x.literal is not None}
        self.constants = {x: values for x, values in literals.items() if x.is_numeric}
        self.folded = set(literals)  # What follows from constants alone.
        self.static = {*literals, *self.constant_inputs}  # What follows from constants and shapes.
        self.dynamic: set[Tensor] = set()  # Tensors whose sizes depend on values, and those sizes.
        self.sizing: set[Node] = set()  # The nodes at which that begins.
        self._analyse(self.main.nodes)

    def downstream(self, nodes: Iterable[Node]) -> set[Tensor]:
        """What those nodes make, and all that is computed from that."""
        chosen = set(nodes)
        holding = (x for x in self.main.nodes if not chosen.isdisjoint(x.with_inner_nodes))
        return self.main.downstream([x for node in holding for x in node.products])

    def exact(self, x: Tensor, values: Values) -> Bounded:
        return Bounded.exact(x.dtype, values[x], "constant" if x in self.static else "parameter")

    @property
    def second_opinion(self) -> str:
        """What runs it op by op, in a sentence."""
        return "the oracle" if self.has_modules and not self.eager else "eager"

    def name_of(self, output: Tensor) -> str:
        return self.result_names[self.main.outputs.index(output)]

    def likely_bytes(self, x: Tensor) -> int:
        size = math.prod(n or self._batch for n in x.shape)
        return size * x.dtype.storage.itemsize if x.is_numeric else 0

    @cached_property
    def _batch(self) -> int:
        return next((len(y) for x, y in self.inputs.items() if y.ndim and not x.is_state), 1)

    def _analyse(self, nodes: Sequence[Node]) -> None:
        for node in nodes:
            for function in node.functions:
                self._analyse(function.nodes)
            is_pure = not (node.functions or node.has_effect or handles_a_list(node))
            if is_pure and self.folded.issuperset(node.operands):
                self.folded.update(node.results)
            if node.op.name in MEASURING or self.static.issuperset(node.operands):
                self.static.update(node.results)
            unknown = [x for x in node.results if not x.has_known_shape]
            selects = node.op.name in SELECTING
            sizes = [x for name, x in node.arguments.items() if selects or name in SIZE_OPERANDS]
            if unknown and any(x not in self.static for x in sizes if isinstance(x, Tensor)):
                self.sizing.add(node)
            inherited = self.dynamic.intersection(
                [*node.operands, *(x for y in node.functions for x in y.outputs)]
            )
            if inherited or node in self.sizing:
                is_a_size = inherited and self.static.issuperset(node.results)
                self.dynamic.update(node.results if is_a_size else unknown)
