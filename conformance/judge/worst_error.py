"""The error of one op as its implementer would quote it, beside what is allowed there.

The largest error in ULPs says little by itself. A subnormal operand that is legally flushed, or a
sum whose terms cancel, makes it as large as one likes.
"""

from collections.abc import Sequence

import numpy as np

from conformance.ir.graph import Node
from conformance.ir.inputs import InputSet
from conformance.ir.variant import Variant
from conformance.oracle.bounded import Bounded
from conformance.oracle.dtypes import Array
from conformance.results.record import WorstError


def worst_error(
    variant: Variant, node: Node, sets: Sequence[InputSet], got: Array, expected: Bounded
) -> WorstError | None:
    """That of an output which comes from that node alone. Several sets lie along its first axis."""
    dtype = expected.dtype
    computes = node.op.family != "movement" and dtype.inexact
    if not (computes and got.size and variant.judged_by == "reference"):
        return None
    is_elementwise = node.op.family == "elementwise"
    terms = None if is_elementwise else expected.terms
    may_cancel = not (is_elementwise or terms)
    with np.errstate(all="ignore"):
        magnitude = np.abs(expected.mid)
        counts = (magnitude - expected.radius >= dtype.tiny) & (magnitude <= dtype.largest)
        if terms:  # Nor may a term have been flushed.
            magnitude = np.maximum(terms.magnitude, magnitude)
            counts &= magnitude * dtype.roundoff**2 >= dtype.accumulator.tiny
        counts = counts.reshape(len(sets), -1) & _ordinary(
            variant, node, sets, got.size // len(sets) * is_elementwise, may_cancel
        )
        unit = dtype.ulp(magnitude)
        errors = (np.abs(dtype.widen(got) - expected.mid) / unit).ravel()
        errors = np.where(counts.ravel() & np.isfinite(errors), errors, -1)
    if errors[at := errors.argmax()] < 0:
        return None
    ulps, allowed = errors[at], expected.radius.flat[at] / unit.flat[at]
    return WorstError(ulps=_brief(ulps), allowed=_brief(allowed), of_terms=bool(terms))


def _ordinary(
    variant: Variant, node: Node, sets: Sequence[InputSet], aligned: int, may_cancel: bool
) -> Array:
    """By set and element: whether no operand is subnormal, or negative where terms `may_cancel`.

    An operand with `aligned` elements speaks for each element, and any other for its whole set.
    """
    ordinary = np.ones((len(sets), 1), bool)
    of_other_nodes = {*variant.program.inputs} - {*node.operands}
    for operand, *arrays in zip(variant.operands, *(x.arrays for x in sets), strict=True):
        dtype = operand.tensor.dtype
        if dtype.inexact and operand.tensor.type.size and operand.tensor not in of_other_nodes:
            wide = dtype.widen(np.array(arrays)).reshape(len(sets), -1)
            for part in (wide.real, wide.imag) if dtype.kind == "complex" else (wide,):
                odd = (part != 0) & (np.abs(part) < dtype.tiny) | (may_cancel & (part < 0))
                ordinary = ordinary & ~(odd if odd.shape[1] == aligned else odd.any(1)[:, None])
    return ordinary


def _brief(figure: float) -> float:
    """A long double may be past the range of JSON's numbers."""
    return float(f"{min(figure, 1e308):.3g}")
