"""Builds a graph by recording the ops that are applied to tensors which stand for its inputs."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from conformance.common.problems import SpecError, quote
from conformance.expression.interpret import Interpreter, unknown_op
from conformance.ir.arguments import as_tensor, bind, constant, declared_types, takes, zeros
from conformance.ir.graph import Graph, Node, Position
from conformance.ir.reverse import Cotangents, with_rules
from conformance.ops import OPS
from conformance.ops.raw import Untyped
from conformance.ops.record import Block, Function, Op, internal
from conformance.ops.validation import Rejected, require
from conformance.oracle.dtypes import BOOL, Array
from conformance.oracle.tensors import (
    ListType,
    Tensor,
    TensorType,
    check_tensor_count,
    map_leaves,
    tensors_in,
)

# For each raw op in turn, the types of its results.
RawTypes = Sequence[Sequence[TensorType]]


def outputs_in(value: object) -> list[Tensor]:
    if isinstance(value, list | tuple):
        return [tensor for item in value for tensor in outputs_in(item)]
    if not isinstance(value, Tensor):
        raise SpecError(f"the expression gives {quote(value)}, which is not a tensor")
    return [value]


def _parameter_type(like: Any) -> TensorType:
    type: TensorType = like.type
    return type


# (like): a parameter of a block, while the block is traced.
PARAMETER = internal(_parameter_type, None)


@dataclass(frozen=True)
class _OurOwn:
    """The ops as the formulas in our records mean them, whatever a user has registered."""

    builder: "Builder"
    names: Collection[str] = field(default_factory=OPS.keys)

    def call(self, name: str, arguments: Sequence[Any], keywords: Mapping[str, Any]) -> Any:
        return self.builder.apply(OPS.builtin.get(name) or OPS[name], *arguments, **keywords)


class Builder:
    """Records ops as nodes. Each op is also a method: `builder.add(x, y)`."""

    names: Collection[str] = OPS
    constant = staticmethod(constant)
    zeros = staticmethod(zeros)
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
        self.formulas = Interpreter(_OurOwn(self))
        self.proving = True  # Whether the nodes that it adds are the device's too.
        self._inputs = set(inputs)
        self._tensor_count = len(inputs)
        self._raw_types = iter(raw_types)
        self._decomposing = decomposing
        self._depth = 0  # Of the functions that are being traced.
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
        return partial(self.apply, OPS.builtin[name])

    def call(self, name: str, arguments: Sequence[Any], keywords: Mapping[str, Any]) -> Any:
        if name not in OPS:
            raise SpecError(unknown_op(name, OPS))
        try:
            return self._apply_or_fall_back(OPS[name], arguments, keywords)
        except SpecError as error:
            raise type(error)(f"{name}: {error}") from None

    def _apply_or_fall_back(self, op: Op, arguments: Sequence[Any], keywords: Any) -> Any:
        if not op.fallback or self._depth or not self.proving:
            return self.apply(op, *arguments, **keywords)
        start = len(self.nodes)
        with suppress(SpecError):
            result = self.apply(op, *arguments, **keywords)
            if not self.nodes[-1].dtype_without_a_reference:
                return result
        del self.nodes[start:]
        return self.apply(op.fallback, *arguments, **keywords)

    def vjp(self, function: Callable[[Tensor], Tensor], at: Tensor, g: Tensor) -> Tensor:
        """The gradient of a function of one tensor, for an op that is defined as such."""
        start, proving, sums = len(self.nodes), self.proving, Cotangents(self)
        y = function(x := self.identity(at))
        require(y.type == g.type, f"{g} is no gradient for {y}")
        forward = list(with_rules(self.nodes[start:]))
        self.nodes[start:] = forward
        sums.add(y, g)
        reached = Graph((), tuple(forward), ()).downstream([x])
        sums.propagate(forward[1:], {y for y in reached if y.dtype.inexact or y.dtype is x.dtype})
        result, self.proving = sums.total(x), proving
        self.nodes[start:] = Graph.pruned((), self.nodes[start:], [result]).nodes
        return result

    def apply(self, op: Op, /, *positional: Any, **keywords: Any) -> Any:
        if op.family == "traced" and (op.decomposition or op in self._decomposing):
            meaning = op.decomposition or op.unfolding  # The node gives way to the ops in that.
            assert meaning
            return meaning(self, **keywords)
        start = len(self.nodes)
        try:
            return self._apply(op, positional, keywords)
        except SpecError as error:
            other = None if isinstance(error, Rejected) else op.otherwise
            if not (other and takes(other, positional, keywords)):
                raise
        del self.nodes[start:]
        return self.apply(other, *positional, **keywords)

    def value(self, x: Tensor) -> Array:
        if x.literal is None:
            raise SpecError(f"the value of {x} must be known in advance")
        return x.literal

    def _apply(self, op: Op, positional: Sequence[Any], keywords: Mapping[str, Any]) -> Any:
        arguments, passed = bind(op, positional, keywords, self.value)
        functions = self._functions(op, arguments)
        arguments, passed = arguments | functions, passed | functions
        start = len(self.nodes)
        try:
            result = self._result(op, arguments, passed)
        except (Rejected, Untyped):
            self.nodes[start:] = [Node(op, arguments, passed, Tensor(TensorType(BOOL, ())))]
            raise
        if op in self._decomposing and self.proving:
            del self.nodes[start:]
            return self._in_the_open(op, arguments)
        parts = tuple(self.nodes[start:])
        if "types" in arguments and op.family == "traced":
            arguments = passed = arguments | {"types": declared_types(result)}
        node = Node(op, arguments, passed, result, parts, self.proving, *self._label)
        self.nodes[start:] = [node]
        self._tensor_count += len(node.results)
        check_tensor_count(self._tensor_count)
        return result

    def _result(self, op: Op, arguments: dict[str, Any], passed: dict[str, Any]) -> Any:
        for x in tensors_in(arguments) if op is not PARAMETER else ():
            if isinstance(x.type, ListType):
                raise SpecError(f"it takes tensors, not {x}")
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
            outputs_in(result)
            return map_leaves(result, Tensor, lambda x: x if x in made else self.identity(x))
        except Untyped:
            raise SpecError("a decomposition cannot use raw_ops that have no reference") from None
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
        if not (given := {x: arguments[x] for x in op.blocks if arguments[x] is not None}):
            return {}
        blocks: list[Graph] = []

        def traced(function: object) -> Graph:
            start = len(self.nodes)
            like = op.block_arguments(self, **arguments) if op.block_arguments else []
            blocks.append(self._trace(function, [self.apply(PARAMETER, x) for x in like]))
            del self.nodes[start:]
            return blocks[-1]

        graphs = {
            name: list(map(traced, x)) if isinstance(x, list | tuple) else traced(x)
            for name, x in given.items()
        }
        for name, x in graphs.items():
            if isinstance(x, list) != (kinds[name] == list[Block]):
                raise SpecError(
                    f"{name} must be {'one' if isinstance(x, list) else 'a list of'} lambda"
                )
        if any(block.has_draws for block in blocks):
            raise SpecError(
                "a branch or a loop cannot draw; an elementwise map_fn may hold stateful draws"
            )
        if not op.unfolding and any(block.unfolds for block in blocks):
            raise SpecError("the steps of its function depend on values")
        captured = list(dict.fromkeys(x for block in blocks for x in self._outer(block)))
        closed = map_leaves(graphs, Graph, lambda x: replace(x, inputs=(*x.inputs, *captured)))
        return {**closed, "captured": captured}

    def _trace(self, function: object, parameters: Sequence[Tensor]) -> Graph:
        start = len(self.nodes)
        self._depth += 1
        try:
            if callable(function):
                result = function(*parameters)
            else:
                result = self.interpreter.call(function, parameters, {})
        except Rejected as rejection:
            raise SpecError(str(rejection)) from None
        except Untyped:
            raise SpecError(
                "a function that an op takes cannot use raw_ops that have no reference"
            ) from None
        finally:
            self._depth -= 1
        body = Graph.pruned(parameters, self.nodes[start:], outputs_in(result))
        del self.nodes[start:]
        return body

    def _outer(self, function: Graph) -> list[Tensor]:
        return [x for x in function.constants if x.literal is None or x in self._inputs]

    def _on_scalars(self, function: object, operands: list[Tensor]) -> Graph:
        """The graph of a function that takes one element of each operand."""
        start = len(self.nodes)
        scalars = [self.apply(PARAMETER, zeros(x.dtype, ())) for x in operands]
        body = self._trace(function, scalars)
        del self.nodes[start:]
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
