"""Says how far a right model is from eager, and why."""

import math

from conformance.common.wording import counted
from conformance.ir.model import Model
from conformance.judge.models.verifying import Inquiry
from conformance.oracle.tensors import Tensor

_FLIPS_LISTED = 3


def difference_in_words(model: Model, inquiry: Inquiry) -> list[str]:
    lines, other = [], model.second_opinion
    if inquiry.refused_index:
        node, error = inquiry.refused_index
        place = f", in {node.place}" if node else ""
        lines.append(
            f"Eager refuses an index that is out of range{place}: {error}."
            " XLA raises no error. It reads the nearest element or zero there, and drops an update."
        )
        other = "TensorFlow's kernels, with XLA's in the place of that one"
    elif not (model.eager or model.has_modules):
        lines.append("Eager cannot run it, or gives results of another form.")
        other = "TensorFlow's kernels, with XLA's where there are none"
    if drawn := inquiry.other_draws:
        amount = _largest(model, {drawn.output: drawn.distance})
        lines.append(
            f"XLA draws other random values than eager at {drawn.node.place}, which is legal."
            f" The largest difference that follows is {amount}, in {_share(drawn.share)} of its"
            " elements."
        )
        other = "eager with XLA's draws"
    return [*lines, _rounding(model, inquiry, other), *_flips(model, inquiry)]


def _share(fraction: float) -> str:
    return f"{fraction:.0%}" if fraction >= 0.01 else "under 1%"


def _largest(model: Model, distances: dict[Tensor, float]) -> str:
    largest = distances[output := max(distances, key=distances.__getitem__)]
    amount = f"{largest:.{0 if largest >= 0.1 else 1}{'%' if largest >= 1e-3 else 'e'}} of"
    return f"{amount if math.isfinite(largest) else 'in'} the {model.name_of(output)}"


def _rounding(model: Model, inquiry: Inquiry, other: str) -> str:
    output = max(inquiry.from_eager, key=inquiry.from_eager.__getitem__)
    size = f"The largest is {_largest(model, inquiry.from_eager)}"
    if node := inquiry.drift and inquiry.drift.grows_most_at(output):
        size += f", and it grows most at {node.place}"
    if inquiry.wrong_in_eager:
        first = inquiry.wrong_in_eager[0].place
        return f"It is eager that is beyond rounding, first in {first}. {size}."
    if inquiry.ambiguous:
        place = inquiry.ambiguous.place
        return (
            f"{place} has several right answers, and {model.second_opinion} gives another. {size}."
        )
    if inquiry.from_eager[output]:
        subject = f"{other}," if "," in other else other
        return f"Every difference from {subject} is within rounding. {size}."
    return f"It gives the very values of {other}."


def _flips(model: Model, inquiry: Inquiry) -> list[str]:
    return [
        *(
            f"{flip.node.place} flips within rounding: it differs from {model.second_opinion}'s in"
            f" {counted(flip.count, 'element')}. What follows was judged on the device's choice."
            for flip in (inquiry.drift.flips[:_FLIPS_LISTED] if inquiry.drift else ())
        ),
        *(
            f"When it is fused, {node.place} flips within rounding."
            for node in list(dict.fromkeys(inquiry.flips))[:_FLIPS_LISTED]
        ),
    ]
