"""Gives a program's axes other lengths."""

import math
from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from conformance.common.problems import SpecError
from conformance.ir.editing import Edit, resized
from conformance.ir.variant import Variant
from conformance.oracle.tensors import Tensor, TensorType

MOST_ELEMENTS = 20_000
_LONGEST_KEPT = (MOST_ELEMENTS, 64, 16, 8, 4)  # The limits on an axis that are tried in turn.


def small_enough(variant: Variant) -> Variant:
    """Built anew, with shorter axes if its tensors are large. Raises `SpecError`."""
    shapes = {
        x.shape for node in variant.program.all_nodes for x in (*node.operands, *node.results)
    }
    problem = SpecError("its tensors are too large")
    for longest in _LONGEST_KEPT:
        lengths = _shortened({n for shape in shapes for n in shape}, longest)
        if all(math.prod(map(lengths.__getitem__, x)) <= MOST_ELEMENTS for x in shapes):
            try:
                return with_lengths(variant, lengths).apply(variant)
            except SpecError as error:
                problem = error
            if all(old == new for old, new in lengths.items()):
                break
    raise problem


def _shortened(lengths: set[int], longest: int) -> dict[int, int]:
    """Lengths that differ still do, or the compiler would see patterns that were not there."""
    found = {n: n for n in lengths if n <= longest}
    for n in sorted(lengths - set(found)):
        found[n] = next(x for x in range(longest // 2, n + 1) if x not in found.values())
    return found


def with_lengths(variant: Variant, lengths: Mapping[int, int]) -> Edit:
    """The edit that gives every axis of those lengths another. Values are cut or repeated."""

    def fitted(x: Tensor) -> Tensor:
        type = TensorType(x.dtype, tuple(lengths.get(n, n) for n in x.shape))
        if x.literal is None:
            return Tensor(type)
        if not x.literal.size:
            return Tensor(type, np.zeros(type.shape, x.dtype.storage))
        kept = np.ix_(*(np.arange(new) % old for new, old in zip(type.shape, x.shape, strict=True)))
        return Tensor(type, np.asarray(x.literal[kept]))

    nodes, inputs = variant.program.all_nodes, {x.tensor: x for x in variant.operands}
    graphs = variant.program, *(x for node in nodes for x in node.functions)
    sources = (x for graph in graphs for x in graph.sources if x not in inputs)
    return Edit(
        operands={x: replace(operand, tensor=fitted(x)) for x, operand in inputs.items()},
        tensors={x: fitted(x) for x in sources if x.literal is not None},
        arguments={x: resized(x, lengths) for x in nodes},
    )
