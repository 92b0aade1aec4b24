"""Says how far a right model is from eager, and why."""

import math
from collections.abc import Iterator, Sequence

from conformance.common.wording import counted
from conformance.ir.model import Model
from conformance.judge.models.moves import Move
from conformance.judge.models.verifying import Inquiry

_FLIPS_LISTED = 3


def difference_in_words(model: Model, inquiry: Inquiry) -> list[str]:
    """The first sentence lacks its capital, and says how far."""
    other = model.second_opinion
    if inquiry.refused_index or (model.was_run_in_eager and not (model.eager or model.has_modules)):
        other = "TensorFlow's kernels"
    lines = [_how_far(inquiry.moves_with_draws or inquiry.moves, other), *inquiry.not_finite]
    if inquiry.refused_index:
        node, error = inquiry.refused_index
        place = f", in {node.place}" if node else ""
        lines.append(
            f"Eager refuses an index that is out of range{place}: {error}."
            " XLA raises no error. It reads the nearest element or zero there, and drops an update."
        )
    elif other != model.second_opinion:
        lines.append("Eager cannot run it, or gives results of another form.")
    if drawn := inquiry.other_draws:
        lines.append(
            f"XLA draws other random values than eager at {drawn.node.place}, which is legal."
        )
        lines.append(f"On the same draws, {_how_far(inquiry.moves, other)}")
    return [*lines, *_rounding(model, inquiry), *_flips(model, inquiry)]


def _amount_of(distance: float) -> str:
    return f"{distance:.{0 if distance >= 0.1 else 1}{'%' if distance >= 1e-3 else 'e'}}"


def _how_far(moves: Sequence[Move], other: str) -> str:
    def told(move: Move) -> str:
        amount = _amount_of(move.distance) if math.isfinite(move.distance) else "without bound"
        return f"{amount} in {move.subject}" + (f" ({move.values})" if move.values else "")

    if not any(x.distance for x in moves):
        return f"it gives the very values of {other}."
    *most, last = (told(x) for x in moves if x.distance)
    same = "".join(f", and not in {x.subject}" for x in moves[:1] if not x.distance)
    return f"it differs from {other} by {', '.join(most)}{' and ' * bool(most)}{last}{same}."


def _rounding(model: Model, inquiry: Inquiry) -> Iterator[str]:
    if not (moved := [x for x in inquiry.moves if x.distance]):
        return
    output = max(moved, key=lambda x: x.distance).output
    node = inquiry.drift.grows_most_at(output) if inquiry.drift else None
    growth = f" It grows most at {node.place}." if node else ""
    if inquiry.wrong_in_eager:
        first = inquiry.wrong_in_eager[0].place
        yield f"It is eager that is beyond rounding, first in {first}.{growth}"
    elif inquiry.ambiguous:
        place = inquiry.ambiguous.place
        yield f"{place} has several right answers, and {model.second_opinion} gives another."
    else:
        yield f"That is within rounding.{growth}"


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
