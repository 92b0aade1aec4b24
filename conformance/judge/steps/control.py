"""Follows a loop, a branch or a composite of a model."""

from collections.abc import Callable, Mapping
from typing import Any

from conformance.common.problems import SpecError
from conformance.ir.graph import Graph, Node
from conformance.ops.loops import MAX_ITERATIONS
from conformance.oracle.tensors import Tensor

Scope = Mapping[Tensor, Any]
RunBody = Callable[[Graph, Scope, dict[Tensor, Any]], list[Any]]  # (body, outer, its parameters)


def follow(node: Node, scope: Scope, run: RunBody, number: Callable[[Any], int] = int) -> list[Any]:
    """The node's products. `number` reads a condition or an index. Raises `SpecError`."""
    if "input" not in node.arguments:
        index = number(scope[node.arguments["index"]]) if "index" in node.arguments else 0
        return run(node.functions[index if 0 <= index < len(node.functions) else -1], scope, {})
    (cond, body), state = (
        node.functions,
        [scope[x] for x in (*node.arguments["input"], *node.updates)],
    )
    for _ in range(MAX_ITERATIONS + 1):
        inner = dict(zip(node.parameters_of(cond), state, strict=True))
        goes_on, *tested = run(cond, scope, inner)
        if not number(goes_on):
            return [*state[: len(node.results)], *tested]
        state = run(body, scope, inner)
    raise SpecError(f"the loop runs past the limit of {MAX_ITERATIONS:,} iterations")
