"""Reading and summing by address. Each is the other's gradient, and so that of any movement.

An address is a place in a flattened tensor.
"""

import math
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np

from conformance.ir.tensors import Tensor, TensorType, map_leaves, tensors_in
from conformance.numerics import reduction
from conformance.numerics.bounded import Bounded, Policy
from conformance.numerics.dtypes import INT64, Array, DType, Shape
from conformance.ops.record import NUMERIC, Op, Ops, internal, movement

NOWHERE = -1  # Reads as zero, and what is sent there is dropped.
ANYWHERE = -2  # There is no right answer.
_OUT_OF_ANY_RANGE = 2**62


def places(shape: Shape) -> Array:
    return np.arange(math.prod(shape)).reshape(shape)


def _addresses_type(rule: Any, shape: Any, indices: Tensor | None = None) -> TensorType:
    return TensorType(INT64, tuple(shape))


def _addresses(policy: Policy, rule: Any, shape: Shape, indices: Bounded | None) -> Bounded:
    if indices is None:
        found = rule()
    else:
        found = rule(np.where(indices.undefined, _OUT_OF_ANY_RANGE, indices.mid.astype(np.int64)))
    found = np.reshape(found, shape)
    return Bounded.exact_unless(found == ANYWHERE, INT64, np.maximum(found, NOWHERE))


def _take_type(x: Tensor, at: Tensor) -> TensorType:
    return TensorType(x.dtype, at.shape)


def _take(policy: Policy, x: Bounded, at: Bounded) -> Bounded:
    mid, radius = (np.append(part, np.zeros(1, part.dtype))[at.mid] for part in (x.mid, x.radius))
    return Bounded(x.dtype, mid, np.where(at.undefined, np.inf, radius))


def _send_type(x: Tensor, at: Tensor, shape: Any) -> TensorType:
    return TensorType(x.dtype, tuple(shape))


def _send(policy: Policy, x: Bounded, at: Bounded, shape: Shape) -> Bounded:
    def add(values: Array) -> Array:
        sums = np.zeros(math.prod(shape) + 1, values.dtype)
        np.add.at(sums, at.mid.ravel(), values.ravel())
        return sums[:-1].reshape(shape)

    # A scatter adds into its result, so it has no wider accumulator.
    sums = reduction.summed(policy, x, add, x.dtype)
    return replace(sums, radius=np.asarray(np.inf)) if at.undefined.any() else sums


# (rule, shape, indices): the addresses that `rule` gives for the values of `indices`, if any.
ADDRESSES = internal(_addresses_type, _addresses)
TAKE: Op = replace(
    internal(_take_type, _take, lambda ops, g, _, x, at: [ops.apply(SEND, g, at, x.shape), None]),
    family="movement",
)
SEND: Op = internal(
    _send_type, _send, lambda ops, g, _, x, at, shape: [ops.apply(TAKE, g, at), None], kinds=NUMERIC
)


def taken(ops: Ops, x: Tensor, addresses: Array) -> Any:
    return ops.apply(TAKE, x, ops.apply(ADDRESSES, lambda: addresses, np.shape(addresses)))


def integers(ops: Ops, values: Array, dtype: DType) -> Any:
    return ops.cast(ops.apply(ADDRESSES, lambda: values, values.shape), dtype)


def is_unknown(indices: Array) -> Array:
    """For a rule that clamps: the indices that were undefined."""
    return np.asarray(indices == _OUT_OF_ANY_RANGE)


def end_to_end(ops: Ops, *tensors: Tensor) -> Any:
    """Their elements in one vector, so that one address can name any of them."""
    return ops.concat([ops.reshape(x, [x.type.size]) for x in tensors], 0)


def together(
    ops: Ops, tensor: Tensor, indices: Tensor, updates: Tensor, targets: Callable[[Array], Array]
) -> tuple[Tensor, Tensor]:
    """The elements of both, and the address of each. `targets` gives those of the updates."""

    def rule(values: Array) -> Array:
        return np.concatenate([places(tensor.shape).ravel(), targets(values).ravel()])

    both = end_to_end(ops, tensor, updates)
    return both, ops.apply(ADDRESSES, rule, both.shape, indices)


def overwritten(
    ops: Ops, tensor: Tensor, indices: Tensor, updates: Tensor, targets: Callable[[Array], Array]
) -> Any:
    def rule(values: Array) -> Array:
        """Of two updates to one element, either may win."""
        found, sources = targets(values).ravel(), places(tensor.shape).ravel()
        if (found == ANYWHERE).any():
            return np.full_like(sources, ANYWHERE)
        kept = found[found != NOWHERE]
        sources[kept] = sources.size + np.flatnonzero(found != NOWHERE)
        return np.where(np.bincount(kept, minlength=sources.size) > 1, ANYWHERE, sources)

    both = end_to_end(ops, tensor, updates)
    return ops.apply(TAKE, both, ops.apply(ADDRESSES, rule, tensor.shape, indices))


def rearranging(
    path: str,
    typing: Callable[..., TensorType],
    move: Callable[..., Array],
    opcode: str | Callable[..., str],
) -> Op:
    """A movement whose gradient sends each cotangent back to where its element came from.

    As in TensorFlow, only the first operand gets one, and not a value to fill with.
    """

    def gradient(ops: Ops, g: Tensor, _: Tensor, /, **arguments: Any) -> list[Tensor | None]:
        (name, moved), *rest = arguments.items()

        def origins() -> Array:
            labels = map_leaves(arguments, Tensor, lambda x: np.zeros(x.shape, np.int64))
            return move(**{**labels, name: places(moved.shape) + 1}) - 1

        contribution = ops.apply(SEND, g, ops.apply(ADDRESSES, origins, g.shape), moved.shape)
        return [contribution, *[None] * len(tensors_in(rest))]

    op = movement(path.rpartition(".")[2], typing, move, opcode, gradient)
    return replace(op, tensorflow=path, gradient_proves=False)
