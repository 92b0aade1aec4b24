"""The oracle's own reverse-mode differentiation."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from conformance.common.problems import SpecError
from conformance.ir.arguments import constant
from conformance.ir.build import Builder
from conformance.ir.graph import Graph, Node
from conformance.ir.tensors import Tensor, map_leaves
from conformance.ops.addressing import places, taken


@dataclass(frozen=True)
class Gradient:
    """A vector-Jacobian product."""

    cotangents: dict[Tensor, int]  # Each new input, and the number of the output that it weights.
    sources: tuple[Tensor, ...]  # The inputs that get a gradient.
    graph: Graph  # From the program's inputs and the cotangents, to a gradient per source.


class _GradientBuilder(Builder):
    def pullback(self, function: Graph) -> Graph:
        """From its inputs and a cotangent per inexact output, to a gradient per inexact input."""
        weighted = {Tensor(y.type): i for i, y in enumerate(function.outputs) if y.dtype.inexact}
        return backward(function, weighted).graph


def weighted_outputs(program: Graph) -> list[tuple[Tensor, int]]:
    """The outputs that a float or complex input may reach, each with its place."""
    if program.unfolds:  # Which of them it does reach depends on the input set.
        has_source = any(x.dtype.inexact for x in program.inputs)
        active = {y for y in program.outputs if y.dtype.inexact and has_source}
    else:
        active = _active(program)
    return [(y, place) for place, y in enumerate(program.outputs) if y in active]


def _active(program: Graph) -> set[Tensor]:
    active = {x for x in program.inputs if x.dtype.inexact}
    for node in program.steps:
        if not active.isdisjoint(node.operands):
            active.update(x for x in node.results if x.dtype.inexact)
    return active


def _with_rules(nodes: Sequence[Node]) -> Iterator[Node]:
    """An op with no rule of its own is differentiated through its decomposition."""
    for node in nodes:
        yield from _with_rules(node.parts) if node.parts and not node.op.gradient else [node]


def backward(program: Graph, cotangents: Mapping[Tensor, int]) -> Gradient:
    """Of a program that does not unfold. A cotangent is repeated, or cut, to fit its output."""
    active = _active(program)
    ops = _GradientBuilder(program.inputs, program.steps)
    sums: dict[Tensor, Tensor] = {}

    def accumulate(tensor: Tensor, contribution: Tensor) -> None:
        contribution = _unbroadcast(ops, contribution, tensor)
        sums[tensor] = ops.add(sums[tensor], contribution) if tensor in sums else contribution

    def total(tensor: Tensor) -> Tensor:
        return sums.get(tensor) or ops.broadcast_to(constant(0, tensor.dtype), tensor.shape)

    for cotangent, number in cotangents.items():
        output = program.outputs[number]
        if cotangent.shape != output.shape:
            rows = (np.arange(n) % m for n, m in zip(output.shape, cotangent.shape, strict=True))
            cotangent = taken(ops, cotangent, places(cotangent.shape)[np.ix_(*rows)])
        accumulate(output, cotangent)
    for node in reversed(list(_with_rules(program.nodes))):
        if not any(result in sums and result in active for result in node.results):
            continue
        if node.op.gradient is None:
            raise SpecError(f"{node.op.name} has no gradient")
        ops.proving = node.proves and node.op.gradient_proves
        incoming = map_leaves(node.result, Tensor, total)
        contributions = node.op.gradient(ops, incoming, node.result, **node.arguments)
        if len(contributions) != len(node.operands):
            raise SpecError(f"the gradient of {node.op.name} must give one item for each operand")
        for operand, contribution in zip(node.operands, contributions, strict=True):
            if contribution is not None and operand in active:
                accumulate(operand, contribution)
    sources = tuple(x for x in program.inputs if x.dtype.inexact)
    outputs = [total(source) for source in sources]
    graph = Graph.pruned([*program.inputs, *cotangents], ops.nodes, outputs)
    return Gradient(dict(cotangents), sources, graph)


def _unbroadcast(ops: Builder, contribution: Tensor, operand: Tensor) -> Tensor:
    """The cotangent, summed over the axes along which the operand was repeated."""
    if contribution.shape == operand.shape:
        return contribution
    padded = (1,) * (contribution.rank - operand.rank) + operand.shape
    axes = [axis for axis, size in enumerate(padded) if size != contribution.shape[axis]]
    summed: Tensor = ops.reshape(ops.reduce_sum(contribution, axes), operand.shape)
    return summed
