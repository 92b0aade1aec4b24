"""Grows a program call by call, and makes a variant of it."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from conformance.common.problems import SpecError
from conformance.frontends.generate.choices import Chooser
from conformance.ir.editing import Edit
from conformance.ir.graph import Graph
from conformance.ir.printing import print_graph
from conformance.ir.variant import Origin, Variant
from conformance.ops import OPS
from conformance.ops.raw import PREFIX
from conformance.ops.record import Op
from conformance.oracle.tensors import Tensor, TensorType, tensors_in

_ATTEMPTS_FOR_AN_OP = 4


def generated_ops() -> list[Op]:
    """Those that generated programs call by their records, in the order of their names."""
    ops = dict.fromkeys(OPS[name] for name in sorted(OPS) if not name.startswith(PREFIX))
    return [op for op in ops if op.family != "random" and op.is_generated]


def add_call(chooser: Chooser, op: Op, x: Tensor, corners: int = 0) -> Tensor | None:
    """One result of the op on `x`, if arguments can be found that the oracle can judge."""
    nodes = chooser.builder.nodes
    node_count, tensor_count = len(nodes), len(chooser.tensors)
    for _ in range(_ATTEMPTS_FOR_AN_OP):
        with suppress(SpecError):
            results = tensors_in(chooser.call(op, x, corners))
            is_small = results and all(
                type(y.type) is TensorType and y.type.size <= chooser.most_elements for y in results
            )
            if is_small and not Variant("", Graph((), (nodes[-1],), ()), ()).missing_reference:
                # Of a loop's results, the counter does not depend on `x`.
                result = chooser.pick.one_of([y for y in results if y.dtype is x.dtype] or results)
                chooser.tensors.append(result)
                return result
        del nodes[node_count:], chooser.tensors[tensor_count:]
    return None


def as_variant(chooser: Chooser, outputs: Sequence[Tensor]) -> Variant:
    """Raises `SpecError`."""
    inputs = [x.tensor for x in chooser.operands]
    program = Graph.pruned(inputs, chooser.builder.nodes, outputs)
    return described(Edit().apply(Variant.of("", program, chooser.operands)), "")


def described(variant: Variant, variant_id: str) -> Variant:
    """With that id, and its expression. Raises `SpecError` unless the oracle can judge it."""
    if variant.missing_reference:  # Only an unfolding shows the steps of some ops.
        raise SpecError(variant.missing_reference)
    program = variant.program
    expr = " ".join(x.op.name for x in program.all_nodes).replace("stablehlo.", "")
    origin = Origin(expr=expr if program.is_traced else print_graph(program)[0])
    return replace(variant, id=variant_id, origin=origin)


def gradient_of(variant: Variant) -> Variant | None:
    """Its gradient, if both TensorFlow and the oracle have one."""
    has_rules = all(node.op.gradient_is_tensorflows for node in variant.program.all_nodes)
    if has_rules and not (variant.demands.raises or variant.program.is_traced):
        with suppress(SpecError):
            if (gradient := variant.differentiated()) and not gradient.missing_reference:
                return replace(gradient, id=f"{variant.id}/gradient")
    return None
