"""What a sweep is to check, and its values chunk by chunk."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from conformance.checks.wanted import missing_reference
from conformance.numerics.dtypes import Array, DType, dtype_named
from conformance.ops import OPS
from conformance.problems import Mistake, unknown
from conformance.program.tensors import Tensor
from conformance.spec.from_python import variants_of
from conformance.spec.generators import bit_patterns
from conformance.spec.variant import Variant

MOST_BITS = 32
_CHUNK = 1 << 20


@dataclass(frozen=True)
class Sweep:
    """Plain data, so that it can travel to other processes."""

    op: str
    dtype_name: str
    every: int = 1  # Of the values in the order of their bits, only each one of so many.

    @property
    def dtype(self) -> DType:
        return dtype_named(self.dtype_name)

    @property
    def operand_names(self) -> list[str]:
        parameters = OPS[self.op].signature.parameters.values()
        return [x.name for x in parameters if x.default is x.empty]

    @property
    def size(self) -> int:
        return len(range(0, 1 << self.dtype.width * len(self.operand_names), self.every))

    @property
    def chunks(self) -> range:
        """Where each starts."""
        return range(0, self.size, _CHUNK)

    def variant(self) -> Variant:
        names, shape = self.operand_names, [min(self.size, _CHUNK)]
        inputs = {name: {"dtype": self.dtype.name, "shape": shape} for name in names}
        expr = f"{self.op}({', '.join(names)})"
        [variant] = variants_of(expr, inputs, {}, f"sweep/{self.op}", Path("sweep"), 1)
        return variant

    def values(self, start: int) -> tuple[list[Array], int]:
        """The operands of one chunk, and how many of their elements are not there to fill it."""
        length = min(self.size, _CHUNK)
        counts = np.arange(start, start + length) * self.every
        digits = reversed(range(len(self.operand_names)))
        operands = [bit_patterns(self.dtype, counts, digit) for digit in digits]
        return operands, min(length, self.size - start)

    def check(self) -> None:
        """Raises `Mistake`."""
        if self.op not in OPS:
            raise Mistake(unknown("op", self.op, OPS))
        op = OPS[self.op]
        kinds = {op.signature.parameters[name].annotation for name in self.operand_names}
        if op.family != "elementwise" or kinds != {Tensor}:
            raise Mistake(f"a sweep needs an elementwise op that takes only tensors, not {self.op}")
        bits = self.dtype.width * len(self.operand_names)
        if bits > MOST_BITS:
            limit = f"past the limit of 2^{MOST_BITS}"
            raise Mistake(f"{self.op} has 2^{bits} inputs in {self.dtype}, which is {limit}")
        try:
            reason = missing_reference(self.variant())
        except ValueError as error:
            reason = str(error)
        if reason:
            raise Mistake(reason)
