"""A module's ops as variants, which are judged on many input sets and can be edited."""

from collections.abc import Iterator, Mapping
from typing import Any

from conformance.frontends.stablehlo.importing import graph_of
from conformance.ir.graph import Graph, Node
from conformance.ir.operand import Operand
from conformance.ir.parts import leaving
from conformance.ir.variant import Variant
from conformance.ops.stablehlo.table import RETURN

_MOST_NODES = 40


def pieces_of_module(module: Mapping[str, Any]) -> Iterator[Variant]:
    """Runs of its ops, for an `Edit` to build. What an op that is left out gave is an input."""
    graph = graph_of(module)
    nodes = list(filter(_can_be_edited, graph.nodes))
    for start in range(0, len(nodes), _MOST_NODES):
        run = nodes[start : start + _MOST_NODES]
        if outputs := leaving(graph, run):
            inputs = [x for x in Graph((), tuple(run), ()).sources if x.literal is None]
            yield Variant(
                "", Graph.pruned(inputs, run, outputs), tuple(Operand("", x) for x in inputs)
            )


def _can_be_edited(node: Node) -> bool:
    inner = node.with_inner_nodes
    tensors = (x for y in inner for x in (*y.operands, *y.results))
    return (
        node.op.name != RETURN
        and len(inner) <= _MOST_NODES
        and not any("barred" in x.arguments or x.arguments.get("outer") for x in inner)
        and all(x.has_known_shape and x.is_numeric for x in tensors)
    )
