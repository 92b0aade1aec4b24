"""What a program comes to on one input set: a graph of plain ops on static shapes.

Shapes may depend on values, and so may the branch that is taken, the count of a loop, and the
element of a list that is read. Unfolding settles all that with the oracle, and follows each
variable through its updates. The rest of the oracle then needs to know of none of it.
"""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, TypeVar

import numpy as np

from conformance.common.problems import NoReference, SpecError
from conformance.ir.arguments import bind
from conformance.ir.build import PARAMETER, Builder
from conformance.ir.graph import Graph, Node
from conformance.ir.operand import Operand
from conformance.ops.record import Op, internal
from conformance.oracle.bounded import Bounded, Policy
from conformance.oracle.dtypes import Array
from conformance.oracle.tensors import Tensor, TensorType, map_leaves, tensors_in

T = TypeVar("T")
Values = Callable[[Tensor], Array]  # Of each input.

# Before there is an input set, these give the inputs values, in this order.
_FOR_STAND_INS = ("mantissa", "mantissa", "positive", "integers", "mantissa")


def _read_type(current: Tensor, variable: Tensor) -> TensorType:
    return current.type


# As in TensorFlow, each read adds to the variable's gradient, and an update passes none on.
_READ = replace(
    internal(
        _read_type,
        lambda policy, current, variable: current,
        lambda ops, g, _, current, variable: [None, g],
        lambda _, at, /, current, variable: [current[at]],
    ),
    family="movement",
)


@dataclass(frozen=True)
class Unfolded:
    graph: Graph  # After the program's outputs, it gives the final value of each variable.
    deciding: frozenset[Tensor]  # The inputs whose values it depends on.

    @property
    def varies(self) -> bool:
        """Whether another input set may give another graph."""
        return any(x.literal is None for x in self.deciding)


def unfold(program: Graph, variables: Sequence[Tensor], values: Values, policy: Policy) -> Unfolded:
    """Raises `SpecError` where the program has no one right answer on those inputs."""
    run = Unfolder(variables, values, policy)
    outputs = [*run.inlined(program), *map(run.read, run.variables)]
    return Unfolded(Graph.pruned(program.inputs, run.nodes, outputs), frozenset(run.deciding))


def on_stand_ins(operands: Sequence[Operand], attempt: Callable[[Values], T]) -> T:
    """The first result that some ordinary values give. Those that are written out stay."""
    errors = []
    for number, generator in enumerate(_FOR_STAND_INS):
        generated: list[Tensor] = []
        try:
            return attempt(stand_ins(operands, generator, number, generated.append))
        except SpecError as error:
            errors.append(error)
        if not generated:
            break
    raise errors[0]


def stand_ins(
    operands: Sequence[Operand],
    generator: str = _FOR_STAND_INS[0],
    seed: int = 0,
    on_generating: Callable[[Tensor], object] = id,
) -> Values:
    @cache
    def values(x: Tensor) -> Array:
        place, operand = next(pair for pair in enumerate(operands) if pair[1].tensor is x)
        on_generating(x)
        rng = np.random.default_rng([seed, place])
        return operand.values((*operand.generators, generator)[0], rng)

    return lambda x: values(x) if x.literal is None else x.literal


@dataclass(frozen=True)
class _Inlined:
    """A block, as an unfolding gets it."""

    run: "Unfolder"
    graph: Graph

    @property
    def outputs(self) -> Sequence[Tensor]:
        return self.graph.outputs

    def __call__(self, *arguments: Tensor) -> list[Tensor]:
        self.run.standing.update(zip(self.graph.inputs, arguments, strict=False))
        return self.run.inlined(self.graph)


class Unfolder(Builder):
    """Applies a program's ops once more, in running order. It is the `Run` of their unfoldings."""

    def __init__(
        self, variables: Collection[Tensor], values: Values, policy: Policy, lenient: bool = False
    ) -> None:
        super().__init__([])
        self.is_lenient = lenient
        self.standing: dict[Tensor, Tensor] = {}  # From the program's tensors to this graph's.
        self.deciding: set[Tensor] = set()
        self._inputs_values, self._policy = values, policy
        self._current = {x: x for x in variables}
        self._makers: dict[Tensor, Node] = {}
        self._evaluated: dict[Tensor, Bounded] = {}

    @property
    def variables(self) -> list[Tensor]:
        """Those that it was given, and then those that the program has made."""
        return list(self._current)

    def inlined(self, graph: Graph) -> list[Tensor]:
        for node in graph.nodes:
            self.step(node)
        return [self.read(self.standing.get(x, x)) for x in graph.outputs]

    def step(self, node: Node) -> None:
        if node.op.distribution:  # The device's draws are known by this very node.
            if not self._current.keys().isdisjoint(node.operands):
                raise SpecError(f"{node.op.name}: an argument of a random op cannot be a variable")
            for x in node.tensor_attributes:  # To learn which inputs decide its shape.
                self.value(self.standing.get(x, x))
            self.nodes.append(node)
            self._makers[node.results[0]] = node
        elif any(function.has_draws for function in node.functions):
            raise SpecError(f"{node.op.name} cannot draw in a program whose steps depend on values")
        else:
            results = tensors_in(self.results_of(node.op, node.passed))
            if len(results) != len(node.results):
                raise SpecError(f"{node.op.name}: the number of its results depends on values")
            self.standing.update(zip(node.results, results, strict=True))

    def results_of(self, op: Op, passed: Mapping[str, Any]) -> Any:
        """Applies a node of the program, and gives its results in this graph."""
        given = {name: x for name, x in passed.items() if name != "captured"}
        given = map_leaves(given, Tensor, lambda x: self.standing.get(x, x))
        if op is PARAMETER:
            return given["like"]
        form = op.forms[-1] if op.blocks else op
        return self.apply(form, **map_leaves(given, Graph, lambda x: _Inlined(self, x)))

    def _apply(self, op: Op, positional: Sequence[Any], keywords: Mapping[str, Any]) -> Any:
        if op.unfolding:
            arguments, _ = bind(op, positional, keywords, self.value)
            proving, self.proving = self.proving, False
            try:
                return op.unfolding(self, **arguments)
            finally:
                self.proving = proving
        if self._current and op is not _READ:
            positional, keywords = map_leaves((positional, dict(keywords)), Tensor, self.read)
        result = super()._apply(op, positional, keywords)
        if not (node := self.nodes[-1]).parts:
            self._makers.update(dict.fromkeys(node.results, node))
        return result

    def read(self, x: Tensor) -> Tensor:
        return self.apply(_READ, self._current[x], x) if x in self._current else x

    def write(self, variable: Tensor, value: Tensor) -> None:
        self._current[variable] = value

    def target(self, ref: Tensor) -> tuple[Tensor, Any]:
        if ref in self._current:
            return ref, None
        indexing = self._makers.get(ref)
        if indexing and "key" in indexing.arguments:
            reading = self._makers.get(indexing.operands[0])
            if reading and reading.op is _READ:
                return reading.arguments["variable"], indexing.arguments["key"]
        raise SpecError(f"{ref} is no variable; an input needs `as: variable` to be one")

    def value(self, x: Tensor, roughly: bool = False) -> Array:
        x = self.read(x)
        if type(x.type) is not TensorType:
            raise SpecError(f"a tensor is needed, not {x}")
        with np.errstate(all="ignore"):
            for node in self._pending(x):
                if dtype := node.dtype_without_a_reference:
                    raise NoReference(f"there is no reference for {node.op.name} on {dtype}")
                results = node.evaluate_if_it_can(self._policy, self._resolved)
                self._evaluated.update(zip(node.results, results, strict=True))
            ball = self._resolved(x)
            if ball.radius.any() and not (roughly or self.is_lenient):
                raise SpecError("rounding, or an undefined value, decides a size or a branch")
            return x.dtype.store(ball.mid)

    def _pending(self, x: Tensor) -> Iterator[Node]:
        """The nodes that `x` needs and that have no value yet, in an order that works."""
        stack = [x]
        while stack:
            node = self._makers.get(stack[-1])
            if not node or stack[-1] in self._evaluated:
                stack.pop()
            elif rest := [
                y for y in node.operands if y in self._makers and y not in self._evaluated
            ]:
                stack += rest
            else:
                yield node

    def _resolved(self, x: Any) -> Any:
        if isinstance(x, Graph):
            return x.evaluate
        if x not in self._evaluated:
            self.deciding.add(x)
            self._evaluated[x] = Bounded.exact(x.dtype, self._inputs_values(x))
        return self._evaluated[x]
