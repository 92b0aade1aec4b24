"""Evidence that right answers came from the device's compiler working on the op."""

from collections import Counter
from collections.abc import Iterable, Mapping, Set
from typing import Any

from conformance.common.problems import SpecError
from conformance.ir import calling
from conformance.ir.graph import Graph, Node
from conformance.ir.signature import Signature, flatten
from conformance.ir.variant import Variant
from conformance.ops.record import ANY_OPCODE
from conformance.oracle.tensors import ListType, Tensor
from conformance.results.record import Finding, Proof

_PLUMBING = {"parameter", "constant", "reshape", "tuple", "get-tuple-element"}
_NOT_KERNELS = {"Placeholder"}
_SHAPES_KEPT = 8


def proof_from_hlo(
    variant: Variant, hlo: Mapping[str, Any], places: Set[str], device: str
) -> Finding:
    """A pass, or an error that says what is missing. `places` are where the results came from."""
    if variant.program.is_traced:  # Nothing is known of what its ops lower to.
        proof, gaps = Proof(device=""), list[str]()
    else:
        proof, gaps = _operands_and_opcodes(variant, hlo)
    if not hlo["must_compile"]:
        gaps.append("the function was not marked for XLA")
    if places != {device}:
        gaps.append(f"it ran on {', '.join(sorted(places))}, not {device}")
    facts = {
        "device": ", ".join(sorted(places)),
        "opcodes": hlo["opcodes"],
        "kernels": [x for x in hlo["kernels"] if x not in _NOT_KERNELS],
        "dynamic_shapes": hlo.get("dynamic_shapes", [])[:_SHAPES_KEPT],
    }
    proof = proof.model_copy(update=facts)
    if gaps:
        message = f"the result proves nothing: {'; '.join(gaps)}"
        return Finding(status="error", kind="unproved", message=message, proof=proof)
    if variant.sizes and not proof.dynamic_shapes:
        message = "inconclusive: the HLO has no dynamic dimension: XLA did not need the sizes"
        return Finding(status="skip", kind="inconclusive", message=message, proof=proof)
    return Finding(status="pass", proof=proof)


def _operands_and_opcodes(variant: Variant, hlo: Mapping[str, Any]) -> tuple[Proof, list[str]]:
    """What the HLO shows of the variant, and what it lacks."""
    signature = None
    gaps: list[str] = []
    if variant.may_be_dynamic:
        signature = f"({_spelled(hlo['parameters'])} -> {_spelled(hlo['results'])})"
        parameters, gaps = _parameters_by_type(variant, hlo)
    else:
        parameters = _parameters(variant, hlo)
        try:
            in_order, declared = range(len(parameters)), variant.function_type(parameters)
            bound = Signature.bind(hlo["parameters"], hlo["results"], in_order, declared)
            signature = str(bound.type)
        except SpecError as error:
            gaps.append(f"the HLO's signature does not fit: {error}")
    present = set(hlo["opcodes"])
    opcodes, folded_ops = _opcodes(variant, parameters, computes=bool(present - _PLUMBING))
    absent = (x.split("|") for x in sorted(opcodes - {"", ANY_OPCODE}))
    gaps += [f"the HLO has no {' or '.join(x)}" for x in absent if present.isdisjoint(x)]
    kept = set(parameters)
    folded = [x.name for x in variant.operands if x.tensor not in kept]
    return Proof(device="", signature=signature, folded_ops=folded_ops, folded_inputs=folded), gaps


def _parameters(variant: Variant, hlo: Mapping[str, Any]) -> list[Tensor]:
    # TensorFlow compiles empty operands in, as it does an axis.
    operands = [
        x.tensor
        for x in variant.operands
        if x.mode != "constant"
        and x.tensor.type.size
        and x.tensor not in variant.compile_time_inputs
    ]
    return (
        _without_attributes(operands, flatten(hlo["parameters"])) if variant.raw_ops else operands
    )


def _parameters_by_type(variant: Variant, hlo: Mapping[str, Any]) -> tuple[list[Tensor], list[str]]:
    """The operands that are XLA's parameters, and what is missing.

    TensorFlow compiles in some of the inputs that may decide a size, and only the HLO tells which.
    """
    optional = variant.deciding | ({*variant.oracle.inputs} - {*variant.oracle.sources})
    optional |= {variant.sizes.tensor} if variant.sizes else set()
    passed = [x for x in calling.parameters(variant) if x.passed_type.size]
    left, parameters, gaps = Counter(flatten(hlo["parameters"])), [], []
    for x in sorted(passed, key=lambda x: x.tensor in optional):
        if left[hlo_type := x.passed_type.in_hlo]:
            left[hlo_type] -= 1
            parameters.append(x.tensor)
        elif x.tensor not in optional:
            gaps.append(f"the HLO has no parameter {hlo_type} for {x.name}")
    return parameters, gaps


def _spelled(shape: Any) -> str:
    return shape if isinstance(shape, str) else f"<{','.join(map(_spelled, shape))}>"


def _without_attributes(operands: list[Tensor], in_hlo: list[str]) -> list[Tensor]:
    """A raw op may take a literal as an attribute, such as an axis. Only the HLO tells."""
    kept: list[Tensor] = []
    spare = len(operands) - len(in_hlo)
    for x in operands:
        is_next = in_hlo[len(kept) : len(kept) + 1] == [x.type.in_hlo]
        if spare > 0 and x.literal is not None and not is_next:
            spare -= 1
        else:
            kept.append(x)
    return kept


def _opcodes(
    variant: Variant, parameters: list[Tensor], computes: bool
) -> tuple[set[str], list[str]]:
    """The opcodes that the HLO must have, and the ops that may have been folded away."""
    if variant.gradient:
        graph = variant.oracle
        # A gradient need not repeat the forward steps, and an elementwise one has many formulas.
        nodes = _at_work(graph, [x for x in parameters if x in variant.gradient.cotangents])
        opcodes = {node.opcode for node in nodes if node.op.family != "elementwise"}
        is_folded = graph.downstream(parameters).isdisjoint(_filled(graph.outputs))
        return opcodes, variant.ops if is_folded else []
    nodes = _at_work(variant.program, parameters)
    shown = [x for x in nodes if x.opcode and (computes or x.opcode != ANY_OPCODE)]
    seen = {inner.op.name for node in shown for inner in node.with_inner_nodes}
    # An empty list has no operand that could vary, and is at work once something is put into it.
    lists = {x for node in shown for x in node.operands if isinstance(x.type, ListType)}
    seen |= {x.op.name for x in variant.program.nodes if not x.operands and lists & {*x.results}}
    return {node.opcode for node in shown}, sorted(set(variant.ops) - seen)


def _at_work(graph: Graph, parameters: list[Tensor]) -> list[Node]:
    """The nodes that lie between a parameter or a draw and a result, by tensors with elements."""
    live, forward = set(parameters), []
    for node in graph.nodes:
        if node.is_stateful or not live.isdisjoint(node.seen):
            live.update(_filled(node.results))
            forward.append(node)
    needed, nodes = set(_filled(graph.outputs)), []
    for node in reversed(forward):
        if node.has_effect or not needed.isdisjoint(node.results):
            needed.update(_filled(node.seen if node.has_effect else node.operands))
            nodes.append(node)
    return nodes


def _filled(tensors: Iterable[Tensor]) -> list[Tensor]:
    return [x for x in tensors if x.type.size]
