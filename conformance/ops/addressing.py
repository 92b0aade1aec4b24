"""Reading and summing by address. Each is the other's gradient, and so that of any movement.

An address is a place in a flattened tensor.
"""

import math
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np

from conformance.ops.record import NUMERIC, Op, Ops, internal, movement
from conformance.oracle import reduction
from conformance.oracle.bounded import Bounded, Policy
from conformance.oracle.choices import MOST_CHOICES, rearranged, union
from conformance.oracle.dtypes import INT64, Array, DType, Shape
from conformance.oracle.specials import any_element
from conformance.oracle.tensors import Tensor, TensorType, map_leaves, tensors_in

NOWHERE = -1  # Reads as zero, and what is sent there is dropped.
ANYWHERE = -2  # It may be any address, or none.
_OUT_OF_ANY_RANGE = 2**62


def places(shape: Shape) -> Array:
    return np.arange(math.prod(shape)).reshape(shape)


def _addresses_type(
    rule: Any, shape: Any, indices: Tensor | None = None, one_each: bool = False
) -> TensorType:
    return TensorType(INT64, tuple(shape))


def _addresses(
    policy: Policy, rule: Any, shape: Shape, indices: Bounded | None, one_each: bool
) -> Bounded:
    if indices is None:
        found = [rule()]
    else:
        mid, radius = (indices if one_each else indices.ball).layers()
        values = np.where(radius > 0, _OUT_OF_ANY_RANGE, _as_addresses(mid))
        found = [rule(layer) for layer in np.moveaxis(values, -1, 0)]
    layers = [np.reshape(y, shape) for x in found for y in (x if isinstance(x, tuple) else [x])]
    return union(
        *(Bounded.exact_unless(x == ANYWHERE, INT64, np.maximum(x, NOWHERE)) for x in layers)
    )


def _as_addresses(indices: Array) -> Array:
    """What is far out of range stays so, and is not taken for unknown."""
    is_far = indices >= _OUT_OF_ANY_RANGE if indices.itemsize == 8 else False
    return np.where(is_far, _OUT_OF_ANY_RANGE - 1, indices.astype(np.int64))


def _take_type(x: Tensor, at: Tensor) -> TensorType:
    return TensorType(x.dtype, at.shape)


def _take(policy: Policy, x: Bounded, at: Bounded) -> Bounded:
    def from_(places: Array) -> Bounded:
        return rearranged(lambda y: np.append(y[0], np.zeros(1, y[0].dtype))[places], [x])[0]

    if not at.unbounded.any():
        return from_(at.mid)
    layers = np.moveaxis(at.layers()[0], -1, 0)
    taken = union(from_(at.mid), *map(from_, layers), where=at.has_choices)
    return any_element(taken, at.undefined, from_(np.arange(NOWHERE, x.mid.size)), None)


def _send_type(x: Tensor, at: Tensor, shape: Any) -> TensorType:
    return TensorType(x.dtype, tuple(shape))


def _send(policy: Policy, x: Bounded, at: Bounded, shape: Shape) -> Bounded:
    x, places = _strays(x, at, math.prod(shape)) if at.unbounded.any() else (x, at.mid)

    def add(values: Array) -> Array:
        sums = np.zeros(math.prod(shape) + 1, values.dtype)
        np.add.at(sums, places.ravel(), values.ravel())
        return sums[:-1].reshape(shape)

    # A scatter adds into its result, so it has no wider accumulator.
    return reduction.summed(policy.in_a_scatter(x.dtype), x, add, x.dtype)


def _strays(x: Bounded, at: Bounded, size: int) -> tuple[Bounded, Array]:
    """Terms and their addresses, where a term is or is not at each address that it may have."""
    layers, usual = at.layers()[0], at.mid[..., None]
    is_repeated = (layers == layers[..., :1]) & (np.arange(layers.shape[-1]) > 0)
    places = np.where(is_repeated | at.undefined[..., None], NOWHERE, layers)

    def only(marked: Array) -> Bounded:
        return rearranged(
            lambda y: np.where(marked, y[0][..., None], np.zeros((), y[0].dtype)), [x]
        )[0]

    terms = union(only(layers == usual), only(layers != usual), where=at.has_choices[..., None])
    if not at.undefined.any():
        return terms, places
    reach = (np.abs(x.mid) + x.radius)[at.undefined].sum() if x.dtype.inexact else np.inf
    anywhere = Bounded(x.dtype, np.zeros(size), np.where(reach < np.inf, reach, np.inf))
    [terms] = rearranged(lambda y: np.append(*y), [terms, anywhere])
    return terms, np.append(places, np.arange(size))


# (rule, shape, indices, one_each): the addresses that `rule` gives for the values of `indices`, if
# any. A tuple has several that are right. With `one_each`, an address depends on just one index.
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
    """The indices that have several right values."""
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
    def rule(values: Array) -> tuple[Array, ...]:
        """Of several updates to one element, any may win."""
        found, sources = targets(values).ravel(), places(tensor.shape).ravel()
        if (found == ANYWHERE).any():
            return (np.full_like(sources, ANYWHERE),)
        left = np.flatnonzero(found != NOWHERE)
        layers: list[Array] = []
        while not layers or (left.size and len(layers) < MOST_CHOICES):
            sources = sources.copy()
            sources[found[left]] = sources.size + left
            layers.append(sources)
            left = left[sources[found[left]] != sources.size + left]
        sources[found[left]] = ANYWHERE
        return tuple(layers)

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
