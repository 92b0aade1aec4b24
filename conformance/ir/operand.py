"""An input of a program: how it reaches the device, and how it gets its values."""

from dataclasses import dataclass
from typing import Literal, get_args

import numpy as np

from conformance.ir.avoided import Avoided
from conformance.ir.generators import Request, generate
from conformance.oracle.dtypes import Array
from conformance.oracle.tensors import Tensor, TensorType

Mode = Literal["parameter", "constant", "dynamic", "bounded", "variable"]
MODES: tuple[Mode, ...] = get_args(Mode)
# How far a bound lies past the size, unless a case says. There is room for each kind of poison.
USUAL_PADDING = 3


@dataclass(frozen=True, eq=False)
class Operand:
    name: str
    tensor: Tensor
    mode: Mode = "parameter"
    generators: tuple[str, ...] = ()
    range: tuple[float, float] | None = None
    avoided: Avoided | None = None
    compiled_in: Array | None = None  # A constant's value in a bundle's program.
    # If it is bounded: for each axis, how far the bound lies past the size. None for a static one.
    padding: tuple[int | None, ...] = ()
    is_returned: bool = True  # If it is a variable: whether its final value is among the results.

    @property
    def bounds(self) -> dict[int, int]:
        """The bound of each axis whose size XLA learns only at run time."""
        extras = enumerate(self.padding if self.mode == "bounded" else ())
        return {axis: self.tensor.shape[axis] + n for axis, n in extras if n is not None}

    @property
    def passed_type(self) -> TensorType:
        """Its type with its padding."""
        sizes = dict(enumerate(self.tensor.shape)) | self.bounds
        return TensorType(self.tensor.dtype, tuple(sizes.values()))

    def values(
        self,
        generator: str,
        rng: np.random.Generator,
        position: int = 0,
        offset: int = 0,
        picked: bool = False,
    ) -> Array:
        """Its literal, or new values. The last three arguments are those of a `Request`."""
        tensor = self.tensor
        if tensor.literal is not None:
            return tensor.literal
        if tensor.type.is_vast:
            return np.zeros(tensor.shape, tensor.dtype.storage)
        request = Request(
            rng, tensor.dtype.real, tensor.shape, self.range, position, offset, picked
        )
        values = generate(generator, tensor.dtype, request)
        values = self.avoided.replaced(values, rng) if self.avoided else values
        # It is made all the same, so that the other operands get what they get in a run.
        return values if self.compiled_in is None else self.compiled_in


def padding_along(tensor: Tensor, *axes: int) -> tuple[int | None, ...]:
    return tuple(USUAL_PADDING if axis in axes else None for axis in range(tensor.rank))
