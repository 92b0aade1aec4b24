"""Evidence that right answers came from the device's compiler working on the op."""

from collections.abc import Iterable
from itertools import groupby

from conformance.checks.trial import Trial
from conformance.graph.draws import generator_states
from conformance.graph.nodes import Graph, Node
from conformance.ops.record import ANY_OPCODE
from conformance.program.tensors import Tensor
from conformance.results.record import Accuracy, Finding, Proof
from conformance.spec.variant import Variant

_PLUMBING = {"parameter", "constant", "reshape", "tuple", "get-tuple-element"}
_NOT_KERNELS = {"Placeholder"}


def prove(trial: Trial, accuracy: Accuracy | None = None) -> Finding:
    """A pass, or an error that says what is missing. The program must have run."""
    variant, hlo = trial.variant, trial.inspect()
    # TensorFlow compiles empty operands in, as it does an axis.
    parameters = [
        x.tensor
        for x in variant.operands
        if x.mode != "constant"
        and x.tensor.type.size
        and x.tensor not in variant.compile_time_inputs
    ]
    if variant.raw_ops:
        parameters = _without_attributes(parameters, hlo["parameters"])
    present = set(hlo["opcodes"])
    opcodes, folded_ops = _opcodes(variant, parameters, computes=bool(present - _PLUMBING))
    results = [*variant.results, *generator_states(variant.program)]
    signature = _signature(hlo["parameters"], hlo["results"])
    wanted = _signature(map(_hlo_type, parameters), map(_hlo_type, results))
    absent = (x.split("|") for x in sorted(opcodes - {"", ANY_OPCODE}))
    gaps = [f"the HLO has no {' or '.join(x)}" for x in absent if present.isdisjoint(x)]
    if signature != wanted:
        gaps.append(f"the HLO's signature is {signature}, not {wanted}")
    if not hlo["must_compile"]:
        gaps.append("the function was not marked for XLA")
    if trial.places != {trial.wanted_place}:
        gaps.append(f"it ran on {', '.join(sorted(trial.places))}, not {trial.wanted_place}")

    kept = set(parameters)
    proof = Proof(
        device=", ".join(sorted(trial.places)),
        signature=signature,
        opcodes=hlo["opcodes"],
        kernels=[x for x in hlo["kernels"] if x not in _NOT_KERNELS],
        folded_ops=folded_ops,
        folded_inputs=[x.name for x in variant.operands if x.tensor not in kept],
    )
    if gaps:
        message = f"the result proves nothing: {'; '.join(gaps)}"
        return Finding(status="error", kind="unproved", message=message, proof=proof)
    return Finding(status="pass", accuracy=accuracy, proof=proof)


def _without_attributes(operands: list[Tensor], in_hlo: list[str]) -> list[Tensor]:
    """A raw op may take a literal as an attribute, such as an axis. Only the HLO tells."""
    kept: list[Tensor] = []
    spare = len(operands) - len(in_hlo)
    for x in operands:
        is_next = in_hlo[len(kept) : len(kept) + 1] == [_hlo_type(x)]
        if spare > 0 and x.literal is not None and not is_next:
            spare -= 1
        else:
            kept.append(x)
    return kept


def _opcodes(
    variant: Variant, parameters: list[Tensor], computes: bool
) -> tuple[set[str], list[str]]:
    """The opcodes that the HLO must have, and the ops that may have been folded away."""
    graph = variant.oracle
    if variant.gradient:
        # A gradient need not repeat the forward steps, and an elementwise one has many formulas.
        nodes = _at_work(graph, [x for x in parameters if x in variant.gradient.cotangents])
        opcodes = {node.opcode for node in nodes if node.op.family != "elementwise"}
        is_folded = graph.downstream(parameters).isdisjoint(_filled(graph.outputs))
        return opcodes, variant.ops if is_folded else []
    nodes = _at_work(graph, parameters)
    shown = [x for x in nodes if x.opcode and (computes or x.opcode != ANY_OPCODE)]
    seen = {inner.op.name for node in shown for inner in node.with_inner_nodes}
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
        if not needed.isdisjoint(node.results):
            needed.update(_filled(node.operands))
            nodes.append(node)
    return nodes


def _filled(tensors: Iterable[Tensor]) -> list[Tensor]:
    return [x for x in tensors if x.type.size]


def _hlo_type(tensor: Tensor) -> str:
    return f"{tensor.dtype.hlo}[{','.join(map(str, tensor.shape))}]"


def _signature(parameters: Iterable[str], results: Iterable[str]) -> str:
    def listed(types: Iterable[str]) -> str:
        runs = [(name, len(list(run))) for name, run in groupby(types)]
        return ", ".join(f"{n} x {name}" if n > 3 else ", ".join([name] * n) for name, n in runs)

    return f"({listed(parameters)}) -> ({listed(results)})"
