"""A step for ops whose legal formulas agree only on finite values."""

from dataclasses import replace
from typing import Any

import numpy as np

from conformance.numerics.bounded import Bounded, Policy
from conformance.ops.record import Op, internal
from conformance.program.tensors import Tensor, TensorType


def _guard_type(x: Tensor, forward: list[Tensor], backward: Any) -> TensorType:
    return x.type


def _guard(policy: Policy, x: Bounded, forward: list[Bounded], backward: object) -> Bounded:
    finite = all(np.isfinite(y.mid).all() and not y.undefined.any() for y in forward)
    return x if finite else replace(x, radius=np.asarray(np.inf))


def _guard_gradient(ops: Any, g: Tensor, _: Tensor, x: Tensor, forward: Any, backward: Any) -> Any:
    return [ops.apply(GUARD, g, [g, *backward], []), *[None] * (len(forward) + len(backward))]


# (x, forward, backward): `x`, but undefined unless all of `forward` is finite. Its cotangent is
# likewise undefined unless it and all of `backward` are.
GUARD: Op = internal(_guard_type, _guard, _guard_gradient, lambda _, at, /, x, **__: [x[at]])
