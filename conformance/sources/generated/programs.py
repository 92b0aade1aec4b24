"""Well-typed programs of several ops. Each depends on the seed and its number alone."""

from contextlib import suppress
from dataclasses import replace
from functools import cache

from conformance.common.problems import SpecError
from conformance.ir.editing import Edit
from conformance.ir.graph import Graph
from conformance.ir.printing import print_graph
from conformance.ir.tensors import Tensor, TensorType, tensors_in
from conformance.ir.variant import Origin, Variant
from conformance.ops import OPS, UNEXPLORED
from conformance.ops.raw import PREFIX
from conformance.ops.record import Op
from conformance.sources.generated.choices import MOST_ELEMENTS, Chooser

AS_GENERATED = "explore"  # The first part of their ids.
# The ops that a compiler has the most rules for. Any other has a weight of 1.
_FAVOURED = {
    **dict.fromkeys(["add", "subtract", "multiply", "divide"], 12),
    **dict.fromkeys(["matmul", "reduce_sum", "concat", "getitem", "where", "cast"], 6),
    **dict.fromkeys(["transpose", "reshape", "broadcast_to", "pad", "negative", "pow"], 4),
    **dict.fromkeys(["exp", "log", "sqrt", "abs", "reverse", "less", "equal", "floormod"], 2.5),
}
_UNFOLDING = 0.5  # There are many, and one makes the whole program slower to judge.
_ATTEMPTS_FOR_AN_OP = 4


def _is_explored(op: Op) -> bool:
    return op.name not in UNEXPLORED or op is not OPS.builtin[op.name]


@cache
def _weights() -> dict[Op, float]:
    ops = (OPS[name] for name in sorted(OPS) if not name.startswith(PREFIX))
    forms = (form for op in ops for form in op.forms if op.family != "random" and _is_explored(op))
    return {
        form: _FAVOURED.get(form.name, 1) if not form.unfolding else _UNFOLDING for form in forms
    }


def generate(seed: int, number: int) -> list[Variant]:
    """The program, and its gradient if the oracle has one."""
    name = f"{seed}:{number}"
    while True:
        # Where values decide a size, those that it was built on may be the only ones that fit.
        with suppress(SpecError):
            return _generated(Chooser(name), number)
        name += "'"


def _generated(chooser: Chooser, number: int) -> list[Variant]:
    pick, nodes = chooser.pick, chooser.builder.nodes
    # TensorFlow folds what has only constants, so every op takes something from this input.
    live, length = [chooser.x], pick.between(2, 7)
    while len(live) <= length:
        op = pick.weighted(_weights())
        if result := add_call(chooser, op, live[-1] if pick.chance(0.75) else pick.one_of(live)):
            live.append(result)
    used = set(tensors_in([node.passed for node in nodes]))
    outputs = [x for x in live[1:] if x not in used or pick.chance(0.1)]
    program = Graph.pruned([x.tensor for x in chooser.operands], nodes, outputs)
    variant = Edit().apply(Variant.of(f"{AS_GENERATED}/p{number}", program, chooser.operands))
    if variant.missing_reference:  # Only an unfolding shows the steps of some ops.
        raise SpecError(variant.missing_reference)
    variant = replace(variant, origin=Origin(expr=print_graph(variant.program)[0]))
    with suppress(SpecError):
        if (gradient := variant.differentiated()) and not gradient.missing_reference:
            return [variant, replace(gradient, id=f"{variant.id}/gradient")]
    return [variant]


def add_call(chooser: Chooser, op: Op, x: Tensor) -> Tensor | None:
    """One result of the op on `x`, if arguments can be found that the oracle can judge."""
    nodes = chooser.builder.nodes
    node_count, tensor_count = len(nodes), len(chooser.tensors)
    for _ in range(_ATTEMPTS_FOR_AN_OP):
        with suppress(SpecError):
            results = tensors_in(chooser.call(op, x))
            is_small = results and all(
                type(y.type) is TensorType and y.type.size <= MOST_ELEMENTS for y in results
            )
            if is_small and not Variant("", Graph((), (nodes[-1],), ()), ()).missing_reference:
                # Of a loop's results, the counter does not depend on `x`.
                result = chooser.pick.one_of([y for y in results if y.dtype is x.dtype] or results)
                chooser.tensors.append(result)
                return result
        del nodes[node_count:], chooser.tensors[tensor_count:]
    return None
