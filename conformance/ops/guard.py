"""A step for ops whose legal formulas agree only on finite values."""

from collections.abc import Callable
from typing import Any

import numpy as np

from conformance.ops.record import Op, Ops, internal
from conformance.oracle.bounded import Bounded, Policy
from conformance.oracle.choices import or_else
from conformance.oracle.dtypes import Array
from conformance.oracle.specials import Specials
from conformance.oracle.tensors import Tensor, TensorType

# (policy, x, *others): `x`, with what the other formulas may give.
Amendment = Callable[..., Bounded]
_NOWHERE = np.zeros((), bool)


def not_finite(x: Bounded) -> Array:
    """Where `x` is, or may be, a NaN or an infinity."""
    return x.may(lambda mid, radius: ~(np.abs(mid) + radius <= x.dtype.largest))


def or_nan(policy: Policy, x: Bounded, where: Array) -> Bounded:
    """For the sums to which a device may add a zero times a NaN or an infinity."""
    nan = where & policy.allows("zero_products")
    infinite = nan if x.dtype.kind == "complex" else _NOWHERE
    return or_else(x, *Specials(nan, infinite, infinite).options(x.dtype))


def or_skipped(policy: Policy, x: Bounded, where: Array | bool = True) -> Bounded:
    """For a factor whose NaNs and infinities a device may skip, since they meet a zero."""
    return or_else(x, (where & not_finite(x) & policy.allows("zero_products"), 0, 0))


def _type(x: Tensor, others: list[Tensor], forward: Any, backward: Any) -> TensorType:
    return x.type


def _amended(
    policy: Policy, x: Bounded, others: list[Bounded], forward: Amendment | None, backward: object
) -> Bounded:
    return forward(policy, x, *others) if forward else x


def _guard(policy: Policy, x: Bounded, others: list[Bounded], **amendments: Any) -> Bounded:
    if not (x.dtype.inexact and any(not_finite(y).any() for y in (x, *others))):
        return x
    return _amended(policy, x, others, **amendments)


def _gradient(
    ops: Ops, g: Tensor, _: Tensor, x: Tensor, others: list[Tensor], forward: Any, backward: Any
) -> Any:
    return [ops.apply(GUARD, g, others, backward, None) if backward else g, *[None] * len(others)]


def _amended_gradient(
    ops: Ops, g: Tensor, _: Tensor, x: Tensor, others: list[Tensor], forward: Any, backward: Any
) -> Any:
    return [ops.apply(AMENDED, g, others, backward, None) if backward else g, *[None] * len(others)]


def _reads(_: int, at: Any, /, x: Array, **__: Any) -> list[int]:
    return [x[at]]


# (x, others, forward, backward): `x` after the `Amendment` `forward`, and its cotangent after
# `backward`. Either may be None. A guard acts only if some value is not finite.
GUARD: Op = internal(_type, _guard, _gradient, _reads)
AMENDED: Op = internal(_type, _amended, _amended_gradient, _reads)
