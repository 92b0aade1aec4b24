"""Turns an expression into a graph, by interpreting it with tensors that stand for the inputs."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial
from typing import Any

from conformance.graph.arguments import bind
from conformance.graph.draws import with_seeds_as_inputs
from conformance.graph.nodes import Graph, Node
from conformance.numerics.dtypes import BOOL
from conformance.ops import OPS
from conformance.ops.record import Function, Op, Rejected
from conformance.problems import Mistake, quote, unknown
from conformance.program.interpret import Interpreter, Scope
from conformance.program.tensors import (
    Tensor,
    TensorType,
    check_tensor_count,
    map_leaves,
    tensors_in,
)
from conformance.program.tree import Expression


def build_graph(
    tree: Expression, scope: Scope, inputs: Sequence[Tensor], *, may_be_invalid: bool = False
) -> Graph:
    """The expression's graph, over the inputs that it uses.

    With `may_be_invalid`, the graph ends at the first op whose arguments TensorFlow must refuse.
    """
    builder = Builder(inputs)
    try:
        outputs = _outputs(builder.interpreter.evaluate(tree, scope))
    except Rejected:
        if not may_be_invalid:
            raise
        outputs = builder.nodes[-1].results
    if not outputs:
        raise Mistake("the expression gives no tensor")
    used = set(Graph.pruned(inputs, builder.nodes, outputs).sources)
    graph = Graph.pruned([x for x in inputs if x in used], builder.nodes, outputs)
    return with_seeds_as_inputs(graph)


def _outputs(value: object) -> list[Tensor]:
    if isinstance(value, list | tuple):
        return [tensor for item in value for tensor in _outputs(item)]
    if not isinstance(value, Tensor):
        raise Mistake(f"the expression gives {quote(value)}, which is not a tensor")
    return [value]


class Builder:
    """Records ops as nodes. Each op is also a method: `builder.add(x, y)`."""

    names: Collection[str] = OPS.keys()

    def __init__(self, inputs: Sequence[Tensor], nodes: Sequence[Node] = ()) -> None:
        self.nodes = list(nodes)
        self.interpreter = Interpreter(self)
        self._inputs = set(inputs)
        self._tensor_count = len(inputs)

    def __getattr__(self, name: str) -> Callable[..., Any]:
        return partial(self.apply, OPS[name])

    def call(self, name: str, arguments: Sequence[Any], keywords: Mapping[str, Any]) -> Any:
        if name not in OPS:
            raise Mistake(unknown("op", name, OPS))
        try:
            return self.apply(OPS[name], *arguments, **keywords)
        except Mistake as mistake:
            raise type(mistake)(f"{name}: {mistake}") from None

    def apply(self, op: Op, /, *positional: Any, **keywords: Any) -> Any:
        arguments, passed = bind(op, positional, keywords)
        for name, parameter in op.signature.parameters.items():
            if parameter.annotation is Function:
                arguments[name] = passed[name] = self._trace(passed[name], tensors_in(arguments))
        try:
            types = op.typing(**arguments)
        except Rejected:
            self.nodes.append(Node(op, arguments, passed, Tensor(TensorType(BOOL, ()))))
            raise
        node = Node(op, arguments, passed, map_leaves(types, TensorType, Tensor))
        self._tensor_count += len(node.results)
        check_tensor_count(self._tensor_count)
        self.nodes.append(node)
        return node.result

    def _trace(self, function: object, operands: list[Tensor]) -> Graph:
        """The graph of a function that takes one element of each operand."""
        elements = [Tensor(TensorType(x.dtype, ())) for x in operands]
        start = len(self.nodes)
        try:
            result = self.interpreter.call(function, elements, {})
        except Rejected as rejection:
            raise Mistake(str(rejection)) from None
        body = Graph.pruned(elements, self.nodes[start:], _outputs(result))
        del self.nodes[start:]
        if any(x.literal is None or x in self._inputs for x in body.constants):
            raise Mistake("the function uses a tensor from outside; pass that as an operand")
        fits = all(
            node.op.family in ("elementwise", "random") and not node.seed for node in body.nodes
        )
        if not (fits and isinstance(result, Tensor) and result.rank == 0):
            raise Mistake(
                "the function must give one scalar, by elementwise ops and stateful draws"
            )
        return body
