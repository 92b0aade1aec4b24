"""The graph, and its evaluation by the oracle."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import Any, NamedTuple

import numpy as np

from conformance.ops.record import ANY_OPCODE, Function, Op
from conformance.oracle.bounded import Bounded, Origin, Policy
from conformance.oracle.dtypes import DType
from conformance.oracle.tensors import Tensor, map_leaves, tensors_in


class Position(NamedTuple):
    file: str
    line: int


@dataclass(frozen=True, eq=False)
class Node:
    op: Op
    # For the op's rules: defaults are filled in, and attributes are plain values.
    arguments: dict[str, Any]
    # For TensorFlow: what the case wrote, where an attribute may be a tensor.
    passed: dict[str, Any]
    result: Tensor | list[Tensor]
    # The op's decomposition. It reads the very tensors that the op does, and gives its results.
    parts: tuple["Node", ...] = ()
    proves: bool = True  # Whether the device's program must have this op too.
    # What its author called it, and where they wrote it.
    name: str = ""
    position: Position | None = None
    layer: str = ""
    is_backward: bool = False  # Whether it is in that layer's gradient.
    # In a traced model: from each state that it changes to that variable's next one.
    updates: Mapping[Tensor, Tensor] = field(default_factory=dict)

    @property
    def source(self) -> str:
        return f"{self.position.file}:{self.position.line}" if self.position else ""

    @property
    def place(self) -> str:
        """The node in a sentence, as in `MatMul in dense at model.py:7`."""
        scopes = ["the gradient"] * self.is_backward + [self.layer] * bool(self.layer)
        within = f" in {' of '.join(scopes)}" if scopes else ""
        return self.op.name + within + (f" at {self.source}" if self.source else f" ({self.name})")

    @cached_property
    def steps(self) -> list["Node"]:
        """The nodes that the oracle evaluates for it: its decomposition, or itself."""
        return [step for part in self.parts for step in part.steps] or [self]

    @property
    def with_parts(self) -> list["Node"]:
        return [self, *(node for part in self.parts for node in part.with_parts)]

    @property
    def dtype_without_a_reference(self) -> DType | None:
        for step in self.steps if self.op.family != "raw" else ():
            for x in [*step.operands, *(x for x in step.results if x.dtype.movement_only)]:
                if not step.op.has_reference(x.dtype):
                    return x.dtype
        return None

    @cached_property
    def operands(self) -> list[Tensor]:
        return tensors_in(self.arguments)

    @cached_property
    def distinct_operands(self) -> list[Tensor]:
        return list(dict.fromkeys(self.operands))

    @cached_property
    def attributes(self) -> dict[str, Any]:
        return {name: x for name, x in self.arguments.items() if not tensors_in(x)}

    @cached_property
    def products(self) -> list[Tensor]:
        """Its results, and the states that it makes."""
        return [*self.results, *self.updates.values()]

    @cached_property
    def seen(self) -> Sequence[Tensor]:
        return self.op.sees(**self.arguments) if self.op.sees else self.operands

    @cached_property
    def results(self) -> list[Tensor]:
        return tensors_in(self.result)

    @property
    def seed(self) -> Tensor | None:
        """The operand that decides a random op's draws: a seed, or a generator's state."""
        seed = self.arguments.get(self.op.seed)
        return seed if isinstance(seed, Tensor) else None

    @property
    def captured(self) -> list[Tensor]:
        """The tensors that its functions use from outside."""
        return list(self.passed.get("captured", ()))

    def parameters_of(self, function: "Graph") -> list[Tensor]:
        """The inputs of one of its functions that it does not capture."""
        return list(function.inputs[: len(function.inputs) - len(self.captured)])

    @property
    def is_stateful(self) -> bool:
        """Whether it, or a function that it takes, draws from the device's own stream."""
        return any(node.op.distribution and not node.seed for node in self.with_inner_nodes)

    @cached_property
    def tensor_attributes(self) -> list[Tensor]:
        """Tensors that stand for an attribute, such as an axis or a size."""
        names = [name for name in self.passed if not tensors_in(self.arguments[name])]
        return tensors_in([self.passed[name] for name in names])

    @property
    def with_inner_nodes(self) -> list["Node"]:
        """This node, and those of the functions that it takes."""
        return [self, *(node for function in self.functions for node in function.all_nodes)]

    @cached_property
    def functions(self) -> list["Graph"]:
        found: list[Graph] = []
        map_leaves(self.arguments, Graph, found.append)
        return found

    @cached_property
    def has_effect(self) -> bool:
        return any(node.op.has_effect for node in self.with_inner_nodes)

    @cached_property
    def unfolds(self) -> bool:
        """Whether its steps depend on the input set."""
        return bool(
            self.op.unfolding
            or any(x.literal is None for x in self.tensor_attributes)
            or any(part.unfolds for part in self.parts)
        )

    @property
    def mapped_function(self) -> tuple[str, "Graph"] | None:
        """The argument that is applied to each element, and its name."""
        parameters = self.op.signature.parameters.items() if self.functions else ()
        return next(
            ((n, self.arguments[n]) for n, x in parameters if x.annotation is Function), None
        )

    @property
    def opcode(self) -> str:
        rule = self.op.opcode if self.proves else ""
        if rule and self.unfolds and not self.op.unfolding:  # A computed size changes the lowering.
            return ANY_OPCODE
        return rule if isinstance(rule, str) else rule(**self.arguments)

    def evaluate(self, policy: Policy, resolve: Callable[[Any], object]) -> list[Bounded]:
        """The op's reference, on what `resolve` gives for each operand and function."""
        assert self.op.reference
        if self._is_empty_but_vast:  # A reference may still make a table for one of the axes.
            return [
                Bounded.exact(x.dtype, np.zeros(x.shape, x.dtype.storage)) for x in self.results
            ]
        given = {x: resolve(x) for x in (*self.operands, *self.functions)}
        result = self.op.reference(policy, **map_leaves(self.arguments, (Tensor, Graph), given.get))
        operands = [x for x in given.values() if isinstance(x, Bounded)]
        results = result if isinstance(result, list) else [result]
        return results if self.functions else [self._with_origin(x, operands) for x in results]

    @cached_property
    def _is_empty_but_vast(self) -> bool:
        is_empty = not any(x.type.size for x in self.results)
        return is_empty and any(x.type.is_vast for x in (*self.operands, *self.results))

    def _with_origin(self, result: Bounded, operands: Sequence[Bounded]) -> Bounded:
        """What is moved or selected may be a constant if any of the values that it is from is."""
        origins = {x.origin for x in operands if x.dtype.inexact} or {x.origin for x in operands}
        varying = origins - {"constant"}
        origin: Origin = "broadcast" if varying == {"broadcast"} else "parameter"
        if self.op.family == "elementwise" and self.op.opcode != "select":
            origin = "power" if result.origin == "power" else origin
            origin = origin if varying else "constant"
        elif "power" in origins:
            origin = "power"
        elif "constant" in origins or not origins:
            origin = "constant"
        elif result.mid.size > sum(x.mid.size for x in operands):
            origin = "broadcast"
        return result if origin == result.origin else replace(result, origin=origin)

    def evaluate_if_it_can(self, policy: Policy, resolve: Callable[[Any], object]) -> list[Bounded]:
        """What has no reference is undefined."""
        if self.op.reference:
            return self.evaluate(policy, resolve)
        return [Bounded(x.dtype, np.zeros(x.shape), np.array(np.inf)) for x in self.results]


# (step, the ball of each operand): its results, where they come from outside the oracle.
Observed = Callable[[Node, Callable[[Tensor], Bounded]], list[Bounded] | None]


@dataclass(frozen=True, eq=False)
class Graph:
    """Nodes in running order. A tensor that is neither an input nor a result is a constant."""

    inputs: tuple[Tensor, ...]
    nodes: tuple[Node, ...]
    outputs: tuple[Tensor, ...]
    unfinished: bool = False  # Whether it stops at a raw op, until a worker gives that op's types.

    @classmethod
    def pruned(
        cls, inputs: Iterable[Tensor], nodes: Sequence[Node], outputs: Sequence[Tensor]
    ) -> "Graph":
        """The graph without the nodes that no output needs and that change no variable."""
        needed, kept = set(outputs), []
        for node in reversed(nodes):
            if node.has_effect or not needed.isdisjoint(node.results):
                needed.update(tensors_in(node.passed))
                kept.append(node)
        return cls(tuple(inputs), tuple(reversed(kept)), tuple(outputs))

    @cached_property
    def sources(self) -> list[Tensor]:
        """The inputs that are used, and the constants."""
        used = [*tensors_in([node.passed for node in self.nodes]), *self.outputs]
        computed = {tensor for node in self.nodes for tensor in node.products}
        return [tensor for tensor in dict.fromkeys(used) if tensor not in computed]

    @cached_property
    def constants(self) -> list[Tensor]:
        inputs = set(self.inputs)
        return [tensor for tensor in self.sources if tensor not in inputs]

    @cached_property
    def all_nodes(self) -> list[Node]:
        return [inner for node in self.nodes for inner in node.with_inner_nodes]

    @cached_property
    def steps(self) -> list[Node]:
        return [step for node in self.nodes for step in node.steps]

    def holders(self) -> dict[Tensor, Tensor]:
        """For each state, also inside functions: the input that stands for its variable."""
        found = {x: x for x in self.inputs if x.is_state}

        def follow(nodes: Sequence[Node]) -> None:
            for node in (x for x in nodes if x.updates):
                variables = [found[x] for x in node.updates]
                for function in node.functions:
                    own = [x for x in node.parameters_of(function) if x.is_state]
                    found.update(zip(own, variables, strict=False))
                    follow(function.nodes)
                found.update(zip(node.updates.values(), variables, strict=True))

        follow(self.nodes)
        return found

    @property
    def is_traced(self) -> bool:
        """Whether it has the nodes of a model: TensorFlow's own, or a module's."""
        return any(node.op.family == "traced" for node in self.nodes)

    @property
    def has_draws(self) -> bool:
        return any(node.op.distribution for node in self.all_nodes)

    @property
    def unfolds(self) -> bool:
        return any(node.unfolds for node in self.nodes)

    @property
    def has_op_seed(self) -> bool:
        """Whether a stateful op has a seed of its own. With a global one too, it must repeat."""
        return any(type(node.arguments.get(node.op.seed)) is int for node in self.nodes)

    def downstream(self, tensors: Collection[Tensor]) -> set[Tensor]:
        """`tensors`, and everything computed from them."""
        reached = set(tensors)
        for node in self.nodes:
            if not reached.isdisjoint(node.operands):
                reached.update(node.products)
        return reached

    def evaluate(
        self, policy: Policy, inputs: Sequence[Bounded], observed: Observed | None = None
    ) -> list[Bounded]:
        values = dict(zip(self.inputs, inputs, strict=True))

        def value_of(x: Tensor) -> Bounded:
            return values.get(x) or Bounded.exact(x.dtype, np.asarray(x.literal))

        def resolve(x: Tensor | Graph) -> object:
            return value_of(x) if isinstance(x, Tensor) else partial(x.evaluate, observed=observed)

        with np.errstate(all="ignore"):
            for node in self.steps:
                results = observed(node, value_of) if observed else None
                results = results or node.evaluate_if_it_can(policy, resolve)
                values.update(zip(node.results, results, strict=True))
        return list(map(value_of, self.outputs))
