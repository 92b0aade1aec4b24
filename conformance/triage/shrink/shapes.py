"""Edits that leave smaller inputs. Which axes belong together is found by trying."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations
from typing import Any

import numpy as np

from conformance.ir.editing import Edit, resized
from conformance.ir.operand import Operand
from conformance.ir.variant import Variant
from conformance.oracle.tensors import Tensor, TensorType
from conformance.triage.shrink.cuts import cuts

_OperandAxis = tuple[Operand, int]  # Counted from the end, as broadcasting does.

_MOST_PAIRED = 6


def shorter_axes(variant: Variant) -> Iterator[Edit]:
    for length, group in _groups(variant):
        for kept in cuts(length):
            yield (cut := _taking(group, np.asarray(kept)))
            # An attribute, such as a shape, may repeat the length.
            nodes = variant.program.all_nodes
            yield replace(cut, arguments={x: resized(x, {length: len(kept)}) for x in nodes})


def lower_ranks(variant: Variant) -> Iterator[Edit]:
    with_an_axis = [node for node in variant.program.all_nodes if "axis" in node.passed]
    for length, group in _groups(variant):
        if length == 1:
            yield (squeezed := _taking(group, np.asarray(0)))
            for axis in 0, -1:
                yield replace(
                    squeezed, arguments={x: {**x.passed, "axis": axis} for x in with_an_axis}
                )


def _groups(variant: Variant) -> Iterator[tuple[int, Sequence[_OperandAxis]]]:
    """Axes of one length: all, those at one place, pairs, and each alone."""
    by_length: dict[int, list[_OperandAxis]] = defaultdict(list)
    for x in variant.operands:
        for axis in range(-x.tensor.rank, 0):
            by_length[x.tensor.shape[axis]].append((x, axis))
    for length, axes in sorted(by_length.items(), reverse=True):
        places = dict.fromkeys(at for _, at in axes)
        groups = [tuple(axes), *(tuple(x for x in axes if x[1] == at) for at in places)]
        groups += combinations(axes[:_MOST_PAIRED], 2)
        groups += combinations(axes, 1)
        yield from ((length, group) for group in dict.fromkeys(groups))


def _taking(group: Sequence[_OperandAxis], indices: np.ndarray[Any, Any]) -> Edit:
    """Keeps those indices along each axis. A scalar one removes the axis."""
    operands: dict[Tensor, Operand] = {}
    for operand, axis in group:
        x = operands.get(operand.tensor, operand).tensor
        shape = (*x.shape[:axis], *indices.shape, *x.shape[axis:][1:])
        values = None if x.literal is None else np.asarray(x.literal.take(indices, axis))
        tensor = Tensor(TensorType(x.dtype, shape), values)
        cut = replace(operands.get(operand.tensor, operand), tensor=tensor)
        if cut.padding and not indices.ndim:
            cut = replace(cut, padding=(*cut.padding[:axis], *cut.padding[axis:][1:]))
            cut = cut if cut.bounds or cut.mode != "bounded" else replace(cut, mode="parameter")
        operands[operand.tensor] = cut
    return Edit(operands=operands)
