"""The oracle for one node of a model."""

from collections.abc import Mapping
from dataclasses import dataclass

from conformance.common.problems import NoReference
from conformance.ir.graph import Graph, Node
from conformance.ir.unfolding import Unfolder
from conformance.ops.kernels.arithmetic import POINTWISE
from conformance.ops.stablehlo import pointwise
from conformance.oracle.bounded import Policy
from conformance.oracle.dtypes import Array
from conformance.oracle.tensors import Tensor, TensorType, map_leaves

_MOST_ELEMENTS_KEPT = 1 << 16  # A graph may hold tables of addresses as large as its operands.


def is_pointwise(node: Node) -> bool:
    name = node.op.name
    return (
        name in POINTWISE
        or name in pointwise.BINDINGS
        or (name == "BiasAdd" and not node.attributes)
    )


@dataclass(frozen=True)
class _Built:
    graph: Graph
    deciding: dict[int, bytes]  # By place, the operands whose values it was built for.


class References:
    def __init__(self, policy: Policy) -> None:
        self._policy = policy
        self._built: dict[object, list[_Built]] = {}

    def graph(self, node: Node, values: Mapping[Tensor, Array]) -> Graph:
        """A graph from the node's operands to its products. A pointwise one takes any shape.

        Raises `SpecError` if there is no reference, or no right answer.
        """
        if node.parts:
            return Graph(tuple(node.distinct_operands), node.parts, tuple(node.products))
        for x in (x for x in (*node.operands, *node.products) if not x.is_numeric):
            raise NoReference(f"there is no reference for {node.op.name} on {x.dtype}")
        arrays = [values[x] for x in node.distinct_operands]
        shapes = [() if is_pointwise(node) else x.shape for x in arrays]
        places = {x: place for place, x in enumerate(node.distinct_operands)}
        wiring = map_leaves(node.arguments, Tensor, places.get)
        key = node.op, repr((wiring, shapes, [(x.dtype, x.is_state) for x in places]))
        for built in self._built.get(key, ()):
            if all(arrays[place].tobytes() == x for place, x in built.deciding.items()):
                return built.graph
        built = self._build(node, arrays, shapes)
        if is_pointwise(node) or sum(x.size for x in arrays) <= _MOST_ELEMENTS_KEPT:
            self._built[key] = [built, *self._built.get(key, ())[:15]]
        return built.graph

    def _build(self, node: Node, arrays: list[Array], shapes: list[tuple[int, ...]]) -> _Built:
        tensors = {
            x: Tensor(TensorType(x.dtype, shape))
            for x, shape in zip(node.distinct_operands, shapes, strict=True)
        }
        given = dict(zip(tensors.values(), arrays, strict=True))
        variables = [tensor for x, tensor in tensors.items() if x.is_state]
        run = Unfolder(
            variables, lambda x: given[x] if x.literal is None else x.literal, self._policy
        )
        arguments = map_leaves(node.arguments, Tensor, tensors.__getitem__)
        if node.op.name == "BiasAdd" and is_pointwise(node):
            results = [run.add(*arguments.values())]
        else:
            results = run.apply(node.op, **arguments)
        states = [run.read_value(tensors[x]) for x in node.updates]
        graph = Graph.pruned(given, run.nodes, [*results, *states])
        if len(graph.outputs) != len(node.products):
            raise NoReference(f"there is no reference for some results of {node.op.name}")
        for dtype in filter(None, (x.dtype_without_a_reference for x in graph.nodes)):
            raise NoReference(f"there is no reference for {node.op.name} on {dtype}")
        deciding = {n: y.tobytes() for n, (x, y) in enumerate(given.items()) if x in run.deciding}
        return _Built(graph, deciding)
