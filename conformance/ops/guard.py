"""A step for ops whose legal formulas agree only on finite values."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np

from conformance.ir.tensors import Tensor, TensorType
from conformance.numerics.bounded import Bounded, Policy
from conformance.numerics.dtypes import Array
from conformance.ops.record import Op, Ops, internal

# (x, *others): the elements of `x` that the formulas may disagree on.
Reach = Callable[..., Array]


def not_finite(x: Bounded) -> Array:
    """Where `x` is, or may be, a NaN or an infinity."""
    return np.asarray(~np.isfinite(x.mid) | x.undefined)


def _guard_type(x: Tensor, others: list[Tensor], forward: Any, backward: Any) -> TensorType:
    return x.type


def _guard(
    policy: Policy, x: Bounded, others: list[Bounded], forward: Reach | None, backward: object
) -> Bounded:
    if not (forward and x.dtype.inexact and any(not_finite(y).any() for y in (x, *others))):
        return x
    return replace(x, radius=np.where(forward(x, *others), np.inf, x.radius))


def _guard_gradient(
    ops: Ops, g: Tensor, _: Tensor, x: Tensor, others: list[Tensor], forward: Any, backward: Any
) -> Any:
    return [ops.apply(GUARD, g, others, backward, None), *[None] * len(others)]


# (x, others, forward, backward): `x`, but undefined where the `Reach` `forward` says. Its cotangent
# is undefined where `backward` says. Either may be None.
GUARD: Op = internal(_guard_type, _guard, _guard_gradient, lambda _, at, /, x, **__: [x[at]])
