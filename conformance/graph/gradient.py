"""The oracle's own reverse-mode differentiation."""

from dataclasses import dataclass

from conformance.graph.arguments import constant
from conformance.graph.build import Builder
from conformance.graph.nodes import Graph
from conformance.problems import Mistake
from conformance.program.tensors import Tensor, map_leaves


@dataclass(frozen=True)
class Gradient:
    """A vector-Jacobian product."""

    cotangents: dict[Tensor, int]  # Each new input, and the number of the output that it weights.
    sources: tuple[Tensor, ...]  # The inputs that get a gradient.
    graph: Graph  # From the program's inputs and the cotangents, to a gradient per source.


def differentiate(program: Graph) -> Gradient | None:
    """None where no float or complex input reaches such an output."""
    sources = tuple(x for x in program.inputs if x.dtype.inexact)
    active = set(sources)
    for node in program.nodes:
        if not active.isdisjoint(node.operands):
            active.update(x for x in node.results if x.dtype.inexact)
    cotangents = {Tensor(y.type): i for i, y in enumerate(program.outputs) if y in active}
    if not cotangents:
        return None

    ops = Builder(program.inputs, program.nodes)
    sums: dict[Tensor, Tensor] = {}

    def accumulate(tensor: Tensor, share: Tensor) -> None:
        share = _unbroadcast(ops, share, tensor)
        sums[tensor] = ops.add(sums[tensor], share) if tensor in sums else share

    def total(tensor: Tensor) -> Tensor:
        return sums.get(tensor) or ops.broadcast_to(constant(0, tensor.dtype), tensor.shape)

    for cotangent, number in cotangents.items():
        accumulate(program.outputs[number], cotangent)
    for node in reversed(program.nodes):
        if not any(result in sums for result in node.results):
            continue
        if node.op.gradient is None:
            raise Mistake(f"{node.op.name} has no gradient")
        incoming = map_leaves(node.result, Tensor, total)
        shares = node.op.gradient(ops, incoming, node.result, **node.arguments)
        for operand, share in zip(node.operands, shares, strict=True):
            if share is not None and operand in active:
                accumulate(operand, share)
    outputs = [total(source) for source in sources]
    graph = Graph.pruned([*program.inputs, *cotangents], ops.nodes, outputs)
    return Gradient(cotangents, sources, graph)


def _unbroadcast(ops: Builder, share: Tensor, operand: Tensor) -> Tensor:
    """The cotangent, summed over the axes along which the operand was repeated."""
    if share.shape == operand.shape:
        return share
    padded = (1,) * (share.rank - operand.rank) + operand.shape
    axes = [axis for axis, size in enumerate(padded) if size != share.shape[axis]]
    summed: Tensor = ops.reshape(ops.reduce_sum(share, axes), operand.shape)
    return summed
