"""A bench on which some nodes stay out of XLA, as if the function were cut in two at each."""

from collections import ChainMap
from collections.abc import Collection
from itertools import groupby

from conformance.ir.graph import Node
from conformance.ir.model import Values
from conformance.ir.parts import Part, numeric
from conformance.judge.steps.bench import Bench
from conformance.oracle.dtypes import Array
from conformance.oracle.tensors import Tensor


class KeepingOut(Bench):
    is_whole = False

    def __init__(self, bench: Bench, nodes: Collection[Node]) -> None:
        super().__init__(bench.model, bench.backend, bench.progress, bench.threads)
        self._nodes = set(nodes)

    def run(self, part: Part, values: Values, keep: bool = False) -> dict[Tensor, Array]:
        """A loop or a branch that holds such a node stays out as a whole."""
        if not any(map(self._is_out, part.nodes)):
            return super().run(part, values, keep)
        made: dict[Tensor, Array] = {}
        scope = ChainMap(made, values)  # type: ignore[arg-type]
        for is_out, piece in self._pieces(part):
            made |= self.run_on_the_host(piece, scope) if is_out else super().run(piece, scope)
        return {x: scope[x] for x in part.results}

    def _pieces(self, part: Part) -> list[tuple[bool, Part]]:
        needed, found = set(part.outputs), []
        for is_out, group in groupby(reversed(part.nodes), self._is_out):
            nodes = list(group)
            if outputs := numeric(x for node in nodes for x in node.products if x in needed):
                found.append((is_out, Part.of(self.model, nodes, outputs, keeps_sizes=False)))
                needed.update(found[-1][1].inputs)
        return found[::-1]

    def _is_out(self, node: Node) -> bool:
        return not self._nodes.isdisjoint(node.with_inner_nodes)
