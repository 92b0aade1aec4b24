"""How far a model's loss, results, gradients and updates are from eager's."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from conformance.ir.model import Model, Values
from conformance.judge.models.eager import distance
from conformance.oracle.literals import show
from conformance.oracle.spread import root_mean_square
from conformance.oracle.tensors import Tensor

_POOLED = {"gradient of": "the gradients", "final value of": "the variables' updates"}
_KEYED = re.compile(r"^result\['(\w*loss\w*)'\]$")
_MOST_LOSSES = 2


@dataclass(frozen=True)
class Move:
    subject: str
    output: Tensor  # The one that counts most.
    distance: float
    values: str = ""  # Of a single number, as in "2.31 against 2.29".


def moves(model: Model, got: Values, eager: Values) -> list[Move]:
    """First the losses, and then the result that is farthest off.

    Gradients and updates are pooled, since one that is nearly zero may be far off to no effect.
    """
    named = zip(model.main.outputs, model.result_names, strict=True)
    names = {x: name for x, name in named if x in got and x in eager}
    results = [x for x, name in names.items() if not name.startswith((*_POOLED,))]
    each = [_of_one("the " + _KEYED.sub(r"\1", names[x]), x, got, eager) for x in results]
    losses = [x for x in each if x.values and "loss" in x.subject.lower()][:_MOST_LOSSES]
    found = [*losses, *sorted((x for x in each if x not in losses), key=_by_distance)[:1]]
    for prefix, subject in _POOLED.items():
        if members := [x for x, name in names.items() if name.startswith(prefix)]:
            found.append(_pooled(model, subject, members, got, eager))
    return found


def _by_distance(move: Move) -> float:
    return -move.distance


def _of_one(subject: str, x: Tensor, got: Values, eager: Values) -> Move:
    values = [show(x.dtype, y.reshape(())) for y in (got[x], eager[x]) if y.size == 1]
    amount = distance(x.dtype, got[x], eager[x])
    return Move(subject, x, amount, " against ".join(values) if values[1:] else "")


def _pooled(
    model: Model, subject: str, members: Sequence[Tensor], got: Values, eager: Values
) -> Move:
    floats = [x for x in members if x.dtype.inexact]
    # A metric's running total would outweigh all the weights.
    members = [x for x in floats if got[x].size > 1] or floats or members
    each = sorted((_of_one(subject, x, got, eager) for x in members), key=_by_distance)
    if not (floats and 0 < each[0].distance < math.inf):
        return Move(subject, each[0].output, each[0].distance)
    holders, gaps, total = model.main.holders(), {}, 0.0
    for x in members:
        ours, theirs = x.dtype.widen(got[x]), x.dtype.widen(eager[x])
        before = model.inputs.get(holders.get(x, x))
        start = x.dtype.widen(before) if before is not None and before.shape == theirs.shape else 0
        with np.errstate(all="ignore"):
            gaps[x] = _squares(ours - theirs)
            total += _squares(theirs - start)
    amount = math.sqrt(sum(gaps.values()) / total) if total else each[0].distance
    return Move(subject, max(gaps, key=gaps.__getitem__), amount)


def _squares(values: np.ndarray) -> float:
    return float(values.size * np.square(root_mean_square(values)))
