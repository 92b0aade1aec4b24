"""Allowances that are measured: how far a result moves when each step before it is perturbed.

They are no bounds. docs/verify.md says how they are used.
"""

import numpy as np

from conformance.oracle.bounded import Bounded
from conformance.oracle.dtypes import Array, DType

MARGIN = 4  # A few perturbed runs do not reach the farthest that rounding may.
SAMPLES_BEFORE_AN_ALARM = 32
# A fused op may compute its operands anew, and see them unrounded or regrouped. So what is wrong
# for the stored operands is tried again from this many steps back.
STEPS_BACK = (1, 2, 4)
_MOST_UNDERRATED = 16  # By a few runs, that happen to move an element little.
_SAMPLE = 512  # Elements.


def root_mean_square(x: Array) -> float:
    """Of the finite elements."""
    with np.errstate(all="ignore"):
        magnitudes = np.abs(x[np.isfinite(x)] if not np.isfinite(x).all() else x).ravel()
        if not (largest := float(magnitudes.max(initial=0))):
            return 0.0
        return largest * float(np.sqrt(np.mean(np.square(magnitudes / largest))))


def sum_per_element(operand: Array, results: int) -> float:
    """About what the operand's magnitudes add up to, for each element of a result.

    A sum whose terms cancel is as sharp as it can be, if it is sharp beside that.
    """
    if operand.dtype.kind in "biu" or not (operand.size and results):
        return 0
    with np.errstate(all="ignore"):
        some = np.abs(operand.flat[:: operand.size // _SAMPLE | 1]).astype(np.float64)
        return float(some.sum(where=np.isfinite(some))) / some.size * operand.size / results


def measured(dtype: DType, centre: Array, spread: Array) -> Bounded:
    """`spread` is the most that each element moved. One that hardly did gets some more."""
    mid = dtype.widen(centre)
    if not dtype.inexact:
        return Bounded(dtype, mid, spread)
    with np.errstate(all="ignore"):
        # A zero may be a flip away from any value. Another is held to its own scale.
        own = np.where(mid == 0, np.inf, _MOST_UNDERRATED * (spread + dtype.ulp(np.abs(mid))))
    radius = MARGIN * np.maximum(
        spread, np.fmin(own, root_mean_square(spread)), dtype=dtype.radius_type
    )
    return Bounded(dtype, mid, radius + dtype.tiny)


def perturbed(x: Bounded, reach: Array, rng: np.random.Generator) -> Bounded:
    """Exact values, each moved by up to its reach and rounded again."""
    turn = rng.uniform(-1, 1, x.shape)
    turn = turn + 1j * rng.uniform(-1, 1, x.shape) if x.dtype.kind == "complex" else turn
    moved = np.where(np.isfinite(reach) & (reach > 0), x.mid + reach * turn, x.mid)
    return Bounded.exact(x.dtype, x.dtype.store(moved), x.origin)


def sharp_elements(expected: Bounded, widest: float, scale: Array | float) -> Array:
    """Those whose allowance is at most `widest` of their value, or of the scale."""
    if not expected.dtype.inexact:
        return ~expected.may(lambda _, radius: radius == np.inf)
    with np.errstate(all="ignore"):
        limit = widest * np.fmax(np.abs(expected.mid), scale) + 16 * expected.dtype.tiny
        return np.asarray((expected.layers()[1].max(-1) <= limit) & ~expected.undefined)
