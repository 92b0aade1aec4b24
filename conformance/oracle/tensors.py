"""Tensor types, and the tensors of a program under construction."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any

from conformance.common.problems import SpecError
from conformance.oracle.dtypes import DTYPES, Array, DType, Shape
from conformance.oracle.literals import MAX_RANK

MAX_TENSOR_BYTES = 256 << 20
MAX_TENSORS = 20_000
_MOST_TENSORS = ContextVar("most_tensors", default=MAX_TENSORS)
_MOST_IF_EMPTY = 1 << 48  # NumPy counts the bytes of the other axes in 63 bits.


def check_tensor_count(count: int) -> None:
    if count > (most := _MOST_TENSORS.get()):
        raise SpecError(f"the program has more than the limit of {most:,} tensors")


@contextmanager
def fewer_tensors(most: int) -> Iterator[None]:
    """A lower limit for the programs that the block builds."""
    token = _MOST_TENSORS.set(most)
    try:
        yield
    finally:
        _MOST_TENSORS.reset(token)


@dataclass(frozen=True)
class TensorType:
    dtype: DType
    shape: Shape

    def __post_init__(self) -> None:
        if len(self.shape) > MAX_RANK:
            raise SpecError(f"rank {len(self.shape)} is past the limit of {MAX_RANK}")
        if self.is_vast and (self.size or math.prod(filter(None, self.shape)) > _MOST_IF_EMPTY):
            raise SpecError(
                f"{self} is past the limit of {MAX_TENSOR_BYTES >> 20} MiB for a tensor"
            )

    def __str__(self) -> str:
        return f"{self.dtype}[{','.join(map(str, self.shape))}]"

    @property
    def is_vast(self) -> bool:
        """Whether it would be past the limit but for its empty axes."""
        element = max(self.dtype.width // 8, 1)
        return math.prod(filter(None, self.shape)) * element > MAX_TENSOR_BYTES

    @property
    def in_hlo(self) -> str:
        return f"{self.dtype.hlo}[{','.join(map(str, self.shape))}]"

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    @property
    def nbytes(self) -> int:
        return self.size * self.dtype.storage.itemsize


@dataclass(frozen=True)
class ListType(TensorType):
    """That of a `TensorArray`. Its length and its elements' shape are not part of it."""

    def __str__(self) -> str:
        return f"a TensorArray of {self.dtype}"


@dataclass(frozen=True)
class TracedType(TensorType):
    """What tracing or a module says of a tensor. The oracle takes its types from real values.

    Its dtype may be one that we cannot compute in, such as a string's.
    """

    sizes: tuple[int | None, ...] | None = None  # As `shape`, with None for what is unknown.
    is_state: bool = False  # Whether it is one of the values that a variable has in turn.

    def __post_init__(self) -> None:
        """A model's tensors have no limits."""

    @property
    def is_static(self) -> bool:
        return self.sizes is not None and None not in self.sizes

    def is_dynamic(self, axis: int) -> bool:
        """Whether that size is known only at run time. In a module, `shape` then has its bound."""
        return self.sizes is None or self.sizes[axis] is None

    def __str__(self) -> str:
        sizes = ",".join("?" if n is None else str(n) for n in self.sizes or ())
        return self.dtype.name if self.sizes is None else f"{self.dtype}[{sizes}]"


@dataclass(frozen=True, eq=False, repr=False)
class Tensor:
    """An input, a constant or an op's result. Each is equal only to itself."""

    type: TensorType
    literal: Array | None = None  # Its value, where the case spells that out.

    def __repr__(self) -> str:
        return str(self.type)

    @property
    def dtype(self) -> DType:
        return self.type.dtype

    @property
    def shape(self) -> Shape:
        return self.type.shape

    @property
    def rank(self) -> int:
        return len(self.type.shape)

    @property
    def sizes(self) -> tuple[int | None, ...] | None:
        """Its shape, as far as that is known before the program runs."""
        return self.type.sizes if isinstance(self.type, TracedType) else self.shape

    @property
    def has_known_shape(self) -> bool:
        return self.sizes is not None and None not in self.sizes

    @property
    def is_state(self) -> bool:
        return isinstance(self.type, TracedType) and self.type.is_state

    @property
    def is_numeric(self) -> bool:
        """False for a model's strings, lists and resources."""
        return self.dtype.name in DTYPES


def tensors_in(value: object) -> list[Tensor]:
    """The tensors in a nest of lists, dictionaries and slices, in order."""
    if isinstance(value, Tensor):
        return [value]
    if isinstance(value, dict):
        value = list(value.values())
    elif isinstance(value, slice):
        value = [value.start, value.stop, value.step]
    if isinstance(value, list | tuple):
        return [tensor for item in value for tensor in tensors_in(item)]
    return []


def map_leaves(value: Any, kind: type | tuple[type, ...], change: Callable[[Any], object]) -> Any:
    """A nest of lists, dictionaries and slices, with each leaf of one kind changed."""
    if isinstance(value, kind):
        return change(value)
    if isinstance(value, dict):
        return {key: map_leaves(item, kind, change) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return type(value)([map_leaves(item, kind, change) for item in value])
    if isinstance(value, slice):
        return slice(*map_leaves([value.start, value.stop, value.step], kind, change))
    return value
