"""Builds a graph by recording the ops that are applied to tensors which stand for its inputs."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import Any

from conformance.common.problems import SpecError, quote
from conformance.ir.arguments import as_tensor, bind, constant
from conformance.ir.draws import with_seeds_as_inputs
from conformance.ir.expression.interpret import Interpreter, unknown_op
from conformance.ir.graph import Graph, Node, Position
from conformance.ir.tensors import (
    Tensor,
    TensorType,
    check_tensor_count,
    map_leaves,
    tensors_in,
)
from conformance.numerics.dtypes import BOOL
from conformance.ops import OPS
from conformance.ops.raw import Untyped, eager_can_judge
from conformance.ops.record import Block, Function, Op
from conformance.ops.validation import Rejected

# For each raw op in turn, the types of its results.
RawTypes = Sequence[Sequence[TensorType]]


def build_graph(
    program: Callable[["Builder"], object],
    inputs: Sequence[Tensor],
    *,
    may_be_invalid: bool = False,
    raw_types: RawTypes = (),
    decomposing: Collection[Op] = (),
) -> Graph:
    """The graph of the tensors that `program` returns, over the inputs that it uses.

    It ends at the first raw op that has no types, and with `may_be_invalid` at the first op whose
    arguments TensorFlow must refuse. The ops in `decomposing` give way to their decompositions.
    """
    builder, unfinished = Builder(inputs, raw_types=raw_types, decomposing=decomposing), False
    try:
        outputs = _outputs(program(builder))
    except (Rejected, Untyped) as stop:
        unfinished = isinstance(stop, Untyped)
        if not (unfinished or may_be_invalid):
            raise
        outputs = builder.nodes[-1].results
    if not outputs:
        raise SpecError("the expression gives no tensor")
    used = set(Graph.pruned(inputs, builder.nodes, outputs).sources)
    graph = Graph.pruned([x for x in inputs if x in used], builder.nodes, outputs)
    return replace(with_seeds_as_inputs(graph), unfinished=unfinished)


def check_raw_ops(program: Graph, against_eager: bool) -> None:
    for op in (node.op for node in program.nodes if node.op.family == "raw"):
        if program.has_draws:
            raise SpecError(f"a program that draws cannot use {op.name}")
        if against_eager and not eager_can_judge(op):
            raise SpecError(f"eager cannot judge {op.name}, so it needs `expect` and no `gradient`")


def _outputs(value: object) -> list[Tensor]:
    if isinstance(value, list | tuple):
        return [tensor for item in value for tensor in _outputs(item)]
    if not isinstance(value, Tensor):
        raise SpecError(f"the expression gives {quote(value)}, which is not a tensor")
    return [value]


class Builder:
    """Records ops as nodes. Each op is also a method: `builder.add(x, y)`."""

    names: Collection[str] = OPS.keys()
    constant = staticmethod(constant)
    tensor = staticmethod(as_tensor)

    def __init__(
        self,
        inputs: Sequence[Tensor],
        nodes: Sequence[Node] = (),
        raw_types: RawTypes = (),
        decomposing: Collection[Op] = (),
    ) -> None:
        self.nodes = list(nodes)
        self.interpreter = Interpreter(self)
        self.proving = True  # Whether the nodes that it adds are the device's too.
        self._inputs = set(inputs)
        self._tensor_count = len(inputs)
        self._raw_types = iter(raw_types)
        self._decomposing = decomposing
        self._label: tuple[str, Position | None] = "", None

    @contextmanager
    def labelled(self, name: str, position: Position | None) -> Iterator[None]:
        """Gives these to the nodes that the block adds."""
        outer, self._label = self._label, (name, position)
        try:
            yield
        finally:
            self._label = outer

    def __getattr__(self, name: str) -> Callable[..., Any]:
        return partial(self.apply, OPS[name])

    def call(self, name: str, arguments: Sequence[Any], keywords: Mapping[str, Any]) -> Any:
        if name not in OPS:
            raise SpecError(unknown_op(name, OPS))
        try:
            return self.apply(OPS[name], *arguments, **keywords)
        except SpecError as error:
            raise type(error)(f"{name}: {error}") from None

    def apply(self, op: Op, /, *positional: Any, **keywords: Any) -> Any:
        arguments, passed = bind(op, positional, keywords)
        functions = self._functions(op, arguments)
        arguments, passed = arguments | functions, passed | functions
        start = len(self.nodes)
        try:
            result = self._result(op, arguments)
        except (Rejected, Untyped):
            self.nodes[start:] = [Node(op, arguments, passed, Tensor(TensorType(BOOL, ())))]
            raise
        if op in self._decomposing and self.proving:
            del self.nodes[start:]
            return self._in_the_open(op, arguments)
        parts = tuple(self.nodes[start:])
        node = Node(op, arguments, passed, result, parts, self.proving, *self._label)
        self.nodes[start:] = [node]
        self._tensor_count += len(node.results)
        check_tensor_count(self._tensor_count)
        return result

    def _result(self, op: Op, arguments: dict[str, Any]) -> Any:
        if not op.typing:
            assert op.decomposition
            return self._decomposed(op.decomposition, arguments)
        try:
            types = op.typing(**arguments)
        except Untyped:
            if not (known := next(self._raw_types, None)):
                raise
            types = list(known) if known[1:] else known[0]
        return map_leaves(types, TensorType, Tensor)

    def _decomposed(self, decomposition: Callable[..., Any], arguments: dict[str, Any]) -> Any:
        start, proving, self.proving = len(self.nodes), self.proving, False
        try:
            result = decomposition(self, **arguments)
            made = {x for node in self.nodes[start:] for x in node.results}
            if any(node.op.distribution for node in self.nodes[start:]):
                raise SpecError("a decomposition cannot draw")
            _outputs(result)
            return map_leaves(result, Tensor, lambda x: x if x in made else self.identity(x))
        except Untyped:
            raise SpecError("a decomposition cannot use raw_ops") from None
        finally:
            self.proving = proving

    def _in_the_open(self, op: Op, arguments: dict[str, Any]) -> Any:
        """The decomposition's result, with its steps in the device's program."""
        assert op.decomposition
        start = len(self.nodes)
        result = op.decomposition(self, **arguments)
        if any(node.op.name not in OPS for node in self.nodes[start:]):
            raise SpecError("its decomposition has steps that are not TensorFlow's")
        return result

    def _functions(self, op: Op, arguments: dict[str, Any]) -> dict[str, Any]:
        """The graphs of the op's lambdas, and the tensors that they use from outside."""
        kinds = {name: x.annotation for name, x in op.signature.parameters.items()}
        for name in (name for name, kind in kinds.items() if kind is Function):
            return {name: self._on_scalars(arguments[name], tensors_in(arguments))}
        if Block not in kinds.values():
            return {}
        types = [x.type for x in arguments.get("loop_vars", ())]
        blocks = {n: self._trace(arguments[n], types) for n, kind in kinds.items() if kind is Block}
        if any(block.has_draws for block in blocks.values()):
            raise SpecError("a branch or a loop cannot draw; draw outside it, or use map_fn")
        captured = list(dict.fromkeys(x for block in blocks.values() for x in self._outer(block)))
        closed = {name: replace(x, inputs=(*x.inputs, *captured)) for name, x in blocks.items()}
        return {**closed, "captured": captured}

    def _trace(self, function: object, types: Sequence[TensorType]) -> Graph:
        parameters, start = list(map(Tensor, types)), len(self.nodes)
        try:
            if callable(function):
                result = function(*parameters)
            else:
                result = self.interpreter.call(function, parameters, {})
        except Rejected as rejection:
            raise SpecError(str(rejection)) from None
        except Untyped:
            raise SpecError("a function that an op takes cannot use raw_ops") from None
        body = Graph.pruned(parameters, self.nodes[start:], _outputs(result))
        del self.nodes[start:]
        return body

    def _outer(self, function: Graph) -> list[Tensor]:
        return [x for x in function.constants if x.literal is None or x in self._inputs]

    def _on_scalars(self, function: object, operands: list[Tensor]) -> Graph:
        """The graph of a function that takes one element of each operand."""
        body = self._trace(function, [TensorType(x.dtype, ()) for x in operands])
        if self._outer(body):
            raise SpecError("the function uses a tensor from outside; pass that as an operand")
        fits = all(
            node.op.family in ("elementwise", "random") and not node.seed for node in body.nodes
        )
        if not (fits and [x.rank for x in body.outputs] == [0]):
            raise SpecError(
                "the function must give one scalar, by elementwise ops and stateful draws"
            )
        return body
