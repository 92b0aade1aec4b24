"""The oracle on a whole module, from its inputs to its results."""

import math
from collections import ChainMap
from collections.abc import Callable, Mapping, MutableMapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from conformance.common.problems import NoReference, SpecError
from conformance.ir.graph import Graph, Node
from conformance.judge.steps.control import follow
from conformance.judge.steps.references import References, is_pointwise
from conformance.ops.validation import require
from conformance.oracle.bounded import Bounded, Policy
from conformance.oracle.choices import rearranged
from conformance.oracle.tensors import Tensor

_OF_ONE_SHAPE = {f"stablehlo.{x}" for x in ("map", "reduce", "reduce_window", "sort")}

# (node, a product, its right answers): what the nodes after it get.
Settle = Callable[[Node, Tensor, Bounded], Bounded]


class _WithConstants(dict[Tensor, Bounded]):
    def __missing__(self, x: Tensor) -> Bounded:
        if x.literal is None or not x.is_numeric:
            raise NoReference(f"there is no reference for {x.dtype}")
        return Bounded.exact(x.dtype, x.literal)


class Evaluator:
    def __init__(self, policy: Policy, most_steps: float = math.inf) -> None:
        self._policy, self._references, self._steps_left = policy, References(policy), most_steps

    def results(
        self,
        graph: Graph,
        inputs: Sequence[Bounded],
        settle: Settle | None = None,
        passes_gaps: bool = False,
    ) -> list[Bounded]:
        """Raises `SpecError`. If it `passes_gaps`, a node with no reference gives anything."""

        def run(body: Graph, outer: Mapping[Tensor, Any], own: dict[Tensor, Any]) -> list[Bounded]:
            scope: MutableMapping[Tensor, Bounded] = ChainMap(own, outer)  # type: ignore[arg-type]
            last_uses = {x: node for node in body.nodes for x in node.operands}
            made = {x for node in body.nodes for x in node.products}.difference(body.outputs)
            for node in body.nodes:
                if node.functions:
                    balls = follow(node, scope, run, _decided)
                else:
                    balls = self._products(node, scope, passes_gaps)
                    balls = [*map(partial(settle, node), node.products, balls)] if settle else balls
                own.update(zip(node.products, balls, strict=True))
                for x in (x for x in node.distinct_operands if x in made and last_uses[x] is node):
                    del own[x]
            return [scope[x] for x in body.outputs]

        with np.errstate(all="ignore"):
            return run(graph, _WithConstants(), dict(zip(graph.inputs, inputs, strict=True)))

    def _products(
        self, node: Node, scope: Mapping[Tensor, Bounded], passes_gaps: bool
    ) -> list[Bounded]:
        if (steps_left := self._steps_left - 1) < 0:
            raise NoReference("it takes too many steps")
        self._steps_left = steps_left
        try:
            operands = _of_one_size(node, {x: scope[x] for x in node.distinct_operands})
            graph = self._references.graph(node, {x: ball.mid for x, ball in operands.items()})
            return graph.evaluate(self._policy, list(operands.values()))
        except SpecError as error:
            if not (passes_gaps and all(x.is_numeric for x in node.products)):
                raise type(error)(f"{node.op.name}: {error}") from None
            return [Bounded(x.dtype, np.zeros(x.shape), np.asarray(np.inf)) for x in node.products]


def _decided(x: Bounded) -> int:
    if x.radius.any():
        raise SpecError("rounding, or an undefined value, decides a branch")
    return int(x.mid)


def _of_one_size(node: Node, operands: dict[Tensor, Bounded]) -> dict[Tensor, Bounded]:
    """XLA lets an operand that fills its bounds meet one that does not, and cuts it to fit."""
    is_of_one_shape = is_pointwise(node) or node.op.name in _OF_ONE_SHAPE
    shapes = {ball.shape for x, ball in operands.items() if ball.shape != x.shape}
    if not (shapes and is_of_one_shape and node.op.stablehlo):
        return operands
    key = tuple(map(slice, shapes.pop()))
    require(not shapes, "its operands differ in their run-time sizes")
    return {
        x: replace(rearranged(lambda y: y[0][key], [ball])[0], origin=ball.origin)
        if x.rank
        else ball
        for x, ball in operands.items()
    }
