"""Chooses the arguments of each call in a generated program."""

import math
from collections.abc import Callable, Mapping
from dataclasses import replace
from inspect import Parameter
from typing import Any, Literal, get_args, get_origin

from conformance.common.problems import SpecError
from conformance.frontends.generate.corners import at_corners
from conformance.ir.generators import FAR_END
from conformance.ir.operand import Mode, Operand, padding_along
from conformance.ir.programs import ProgramBuilder
from conformance.ir.unfolding import stand_ins
from conformance.ops.domain import (
    Always,
    ArgumentRule,
    Choices,
    Site,
    any_axis,
    count,
    one_of,
    shaped,
    some_axes,
)
from conformance.ops.record import Op
from conformance.oracle.dtypes import DTYPES, INT32, DType, Shape
from conformance.oracle.tensors import Tensor, TensorType

MOST_ELEMENTS = 2000

_DTYPES = {
    "float32": 36,
    **dict.fromkeys(["float64", "float16", "bfloat16", "complex64", "int32"], 8),
    **dict.fromkeys(["complex128", "int64", "int8", "uint8", "uint32", "bool"], 2.5),
    **dict.fromkeys(["int16", "uint16", "uint64"], 1),
}
_RANKS = {0: 1, 1: 5, 2: 8, 3: 3, 4: 3}
ANY_MODE: Mapping[Mode, float] = {"parameter": 13, "constant": 6, "dynamic": 1}
_LONG = 256  # Past this length, indices point at the far end.
# What the rules of a simplifier look for.
_WHOLE = {0: 4, 1: 4, -1: 3, 2: 4, -2: 1, 3: 2, 4: 1, 7: 1, 8: 1, 100: 1}
_FRACTIONS = {-0.0: 1, 0.5: 3, -0.5: 1, 0.1: 1, 1.5: 1, math.inf: 1, -math.inf: 1, math.nan: 0.5}
_IN_FUNCTIONS = ("add", "subtract", "multiply", "divide", "minimum", "bitwise_xor")


class Chooser:
    """The `Site` of each call in turn. It starts with one input, `x`."""

    def __init__(
        self,
        pick: Choices,
        x: TensorType,
        modes: Mapping[Mode, float] = ANY_MODE,
        bounded_size: int | None = None,
        most_elements: int = MOST_ELEMENTS,
    ) -> None:
        """`modes` weights those of further inputs. An axis of `bounded_size` is bounded."""
        self.pick, self.x, self.most_elements = pick, Tensor(x), most_elements
        self.chosen: dict[str, Any] = {}
        self._modes, self._bounded_size = modes, bounded_size
        self.operands = [self._maybe_bounded(Operand("", self.x))]
        self.builder = ProgramBuilder(self.operands, stand_ins(self.operands))
        self.tensors = [self.x]  # Those that later calls may use.

    def call(self, op: Op, x: Tensor, corners: int = 0) -> Any:
        """Adds a call on `x`, with that many attributes at a corner. Raises `SpecError`."""
        self.x, self.chosen = x, {}
        parameters = op.signature.parameters
        plain = [n for n, p in parameters.items() if p.annotation is Tensor and n not in op.domain]
        self.chosen |= dict.fromkeys(plain[:1], x)
        for name, parameter in parameters.items():
            rule = op.domain[name] if name in op.domain else self._usual_rule(parameter)
            is_needed = parameter.default is parameter.empty or isinstance(rule, Always)
            if name not in self.chosen and rule and (is_needed or self.pick.chance(0.5)):
                try:
                    self.chosen[name] = rule(self)
                except LookupError:
                    raise SpecError(f"{x} has too few axes") from None
        if op.family == "elementwise" and len(plain) == 2 and self.pick.chance(0.5):
            self.chosen |= zip(plain, [self.chosen[name] for name in reversed(plain)], strict=True)
        self.chosen |= at_corners(op, self.chosen, x, self.pick, corners)
        return self.builder.apply(op, **{n: self.chosen[n] for n in parameters if n in self.chosen})

    def operand(self, shape: Shape | None = None, dtype: DType | None = None) -> Any:
        pick, dtype = self.pick, dtype or self.x.dtype
        known = [x for x in self.tensors if x.dtype is dtype and shape in (None, x.shape)]
        if known and pick.chance(0.4):
            return pick.one_of(known)
        if not shape and dtype is self.x.dtype and pick.chance(0.55):
            return some_number(pick, dtype)
        if shape is None and not pick.chance(0.6):
            trailing = self.x.shape[pick.between(0, self.x.rank) :]
            shape = tuple(pick.one_of([n, n, 1]) for n in trailing)
        return self.new_input(dtype, self.x.shape if shape is None else shape)

    def new_input(self, dtype: DType, shape: Shape, **keys: Any) -> Tensor:
        self.tensors.append(tensor := Tensor(TensorType(dtype, shape)))
        operand = Operand("", tensor, self.pick.weighted(self._modes), **keys)
        self.operands.append(self._maybe_bounded(operand))
        return tensor

    def variable(self) -> Tensor:
        variables = (x.tensor for x in self.operands if x.mode == "variable")
        if known := [x for x in variables if x.type == self.x.type]:
            return known[0]
        self.tensors.append(tensor := Tensor(self.x.type))
        self.operands.append(Operand("", tensor, "variable"))
        return tensor

    def _maybe_bounded(self, operand: Operand) -> Operand:
        """In some programs, XLA learns one of the sizes only at run time, wherever it occurs."""
        axes = [n for n, size in enumerate(operand.tensor.shape) if size == self._bounded_size]
        if operand.mode != "parameter" or not axes:
            return operand
        return replace(operand, mode="bounded", padding=padding_along(operand.tensor, *axes))

    def indices(self, shape: Shape, length: int, *, distinct: bool = False) -> Tensor:
        if not length:
            raise SpecError("there is nothing to index")
        is_few = not distinct or math.prod(shape) <= FAR_END
        low = length - FAR_END if length > _LONG and is_few else 0
        return self.new_input(
            INT32, shape, range=(low, length - 1), generators=("distinct",) if distinct else ()
        )

    def as_indices(self, length: int) -> Any:
        if self.builder.nodes:
            return self.apply("floormod", self.x, length)
        return self.indices(self.x.shape, length)

    def function(self) -> Callable[[Tensor], Tensor]:
        op, other = (
            self.pick.one_of(_IN_FUNCTIONS),
            self.operand(self.pick.one_of([(), self.x.shape])),
        )
        return lambda x: self.apply(op, x, other)

    def apply(self, op: str, *arguments: Any) -> Any:
        return self.builder.call(op, arguments, {})

    def _usual_rule(self, parameter: Parameter) -> ArgumentRule | None:
        annotation = parameter.annotation
        if parameter.name == "axis":
            takes_a_list = list[int] in get_args(annotation)
            return some_axes if takes_a_list and self.pick.chance(0.4) else any_axis
        if get_origin(annotation) is Literal:
            return one_of(*get_args(annotation))
        by_annotation: dict[object, ArgumentRule] = {
            Tensor: lambda site: site.operand(),
            list[Tensor]: _some_operands,
            DType: lambda _: some_dtype(self.pick),
            bool: one_of(True),
            int: count(1, 5),
            float: one_of(0.0, 0.01, 0.5, 2.0),
        }
        return by_annotation.get(DType if parameter.name == "dtype" else annotation)


def some_number(pick: Choices, dtype: DType) -> float:
    if dtype.kind == "bool":
        return pick.chance(0.5)
    if not dtype.inexact:
        return pick.one_of(dtype.limits) if pick.chance(0.1) else pick.weighted(_WHOLE)
    if pick.chance(0.06):
        return float(dtype.largest ** pick.one_of([-0.75, 0.5, 0.75]))
    return float(pick.weighted(_WHOLE) if pick.chance(0.65) else pick.weighted(_FRACTIONS))


def some_dtype(pick: Choices) -> DType:
    return DTYPES[pick.weighted(_DTYPES)]


def some_shape(pick: Choices, op: Op) -> Shape:
    """One that may suit the op's first operand."""
    return (op.suited_shape or shaped(pick.weighted(_RANKS)))(pick)


def _some_operands(site: Site) -> list[Any]:
    others = [site.operand(site.x.shape) for _ in range(site.pick.between(1, 3))]
    return site.pick.shuffled([site.x, *others])
