"""The op record."""

import inspect
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, Literal, Protocol

import numpy as np

from conformance.numerics.bounded import Bounded, Policy
from conformance.numerics.dtypes import DType, Kind
from conformance.problems import Mistake
from conformance.program.tensors import Shape, Tensor, TensorType, map_leaves
from conformance.rng.law import Law

NUMERIC: tuple[Kind, ...] = ("int", "float", "complex")
EVERY_KIND: tuple[Kind, ...] = ("bool", *NUMERIC)


class Rejected(Mistake):
    """Arguments that TensorFlow must refuse. Only a case with `raises` may hold them."""


class Function(Protocol):
    """A lambda that an op takes, traced on scalars."""

    @property
    def outputs(self) -> Sequence[Tensor]: ...


# The same function, as a reference receives it.
Evaluator = Callable[[Policy, Sequence[Bounded]], list[Bounded]]
# An operand of a random op. A plain number takes the op's `dtype`.
Parameter = Annotated[Tensor | None, "dtype"]


@dataclass(frozen=True, eq=False)
class Op:
    """Everything that the checks need to know about an op.

    The signature of `typing` is the op's own, with TensorFlow's argument names. An argument
    annotated `Tensor` or `list[Tensor]` is an operand, and the rest are attributes. Under
    `Annotated[Tensor, dtype, ...]`, a plain list takes the first of the dtypes that holds it. The
    other rules receive the same arguments, by name, after their own leading ones.
    """

    name: str
    # A path under `tf`, or the name of a function in the worker's `special_ops`.
    tensorflow: str
    # The types of the results. Raises `Rejected`.
    typing: Callable[..., TensorType | list[TensorType]]
    # (policy, ...) with operands as `Bounded`: the legal results. None for an op with a law.
    reference: Callable[..., Bounded | list[Bounded]] | None
    # (result number, index, ...) with operands as arrays of labels: those that one element reads.
    reads: Callable[..., Iterable[int]]
    # The HLO opcode that proves that the backend saw the op, or a rule for it; "" where none must.
    opcode: str | Callable[..., str]
    # (ops, cotangent, result, ...): a cotangent or None per operand, built by calling `ops`. It
    # follows TensorFlow's formula, so that its radius covers the device's evaluation.
    gradient: Callable[..., Sequence[Tensor | None]] | None = None
    family: Literal["movement", "elementwise", "random", "other"] = "other"
    kinds: tuple[Kind, ...] = NUMERIC
    aliases: tuple[str, ...] = ()
    # (...) with operands as `Bounded`: what a random op's draws must follow.
    law: Callable[..., Law] | None = None

    @cached_property
    def signature(self) -> inspect.Signature:
        return inspect.signature(self.typing)

    def has_reference(self, dtype: DType) -> bool:
        return self.family == "movement" or (dtype.kind in self.kinds and not dtype.movement_only)


def movement(
    name: str,
    typing: Callable[..., TensorType | list[TensorType]],
    move: Callable[..., Any],
    opcode: str | Callable[..., str],
    gradient: Callable[..., Sequence[Tensor | None]] | None,
    *,
    aliases: tuple[str, ...] = (),
) -> Op:
    """An op that only moves elements, in the way that `move` does to NumPy arrays."""

    def reference(policy: Policy, **arguments: Any) -> Bounded | list[Bounded]:
        first = next(iter(arguments.values()))
        dtype = (first[0] if isinstance(first, list) else first).dtype
        mid = move(**map_leaves(arguments, Bounded, lambda x: x.mid))
        radius = move(**map_leaves(arguments, Bounded, lambda x: x.radius))
        if isinstance(mid, list):
            return [Bounded(dtype, *parts) for parts in zip(mid, radius, strict=True)]
        return Bounded(dtype, mid, radius)

    def reads(result: int, at: Shape, /, **arguments: Any) -> list[int]:
        moved = move(**arguments)
        return [np.asarray(moved[result] if isinstance(moved, list) else moved)[at]]

    return Op(name, name, typing, reference, reads, opcode, gradient, "movement", aliases=aliases)


def mapped(policy: Policy, fn: Evaluator, operands: list[Bounded]) -> Bounded:
    """A function of scalars holds only elementwise ops, so it applies to whole arrays as it is."""
    [result] = fn(policy, operands)
    return Bounded(result.dtype, np.broadcast_to(result.mid, operands[0].shape), result.radius)


def require(condition: object, otherwise: str) -> None:
    if not condition:
        raise Rejected(otherwise)


def common_dtype(tensors: Sequence[Tensor]) -> DType:
    require(tensors, "there are no operands")
    dtypes = list(dict.fromkeys(x.dtype for x in tensors))
    require(len(dtypes) == 1, f"the operands have different dtypes, {dtypes}")
    return dtypes[0]


def checked_axis(axis: int, rank: int) -> int:
    """The axis, counted from the front."""
    require(-rank <= axis < rank, f"axis {axis} is out of range for rank {rank}")
    return axis % rank


def broadcast(*shapes: Shape) -> Shape:
    rank = max(map(len, shapes))
    columns = zip(*((1,) * (rank - len(shape)) + shape for shape in shapes), strict=True)
    sizes = [set(column) - {1} or {1} for column in columns]
    if any(len(size) > 1 for size in sizes):
        raise Rejected(f"the shapes {' and '.join(str(list(s)) for s in shapes)} do not broadcast")
    return tuple(size.pop() for size in sizes)
