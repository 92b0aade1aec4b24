"""Ops that change the dtype, and the parts of complex numbers."""

from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from conformance.ops.pointwise import BINARY, UNARY, decomposed, elementwise, written
from conformance.ops.record import EVERY_KIND, Op, Ops
from conformance.ops.validation import require
from conformance.oracle import arithmetic, conversion, functions, integers
from conformance.oracle.bounded import Bounded, Policy
from conformance.oracle.choices import for_each_choice, or_else
from conformance.oracle.dtypes import BOOL, GROUPS, DType, Shape
from conformance.oracle.functions import Rule
from conformance.oracle.rounding import as_operand
from conformance.oracle.specials import spanning
from conformance.oracle.tensors import Tensor, TensorType

_COMPLEX_OF = {dtype.real: dtype for dtype in GROUPS["complex"]}
_MODULUS = Rule(np.hypot, name="abs", range=(0, np.inf))


def _cast_type(x: Tensor, dtype: DType) -> TensorType:
    return TensorType(dtype, x.shape)


def _cast_opcode(x: Tensor, dtype: DType) -> str:
    if dtype.storage == x.dtype.storage:
        return ""
    if dtype is x.dtype.real:
        return "real"
    return "compare" if dtype is BOOL else "convert"


def _cast_gradient(ops: Ops, g: Tensor, _: Tensor, x: Tensor, dtype: DType) -> list[Tensor]:
    return [ops.cast(g, x.dtype)]


def _recut(shape: Shape, source: DType, target: DType) -> Shape:
    """The shape of the same bytes as another dtype."""
    before, after = source.storage.itemsize, target.storage.itemsize
    if before >= after:
        return (*shape, before // after) if before > after else shape
    require(shape[-1:] == (after // before,), f"the last axis must have size {after // before}")
    return shape[:-1]


def _bitcast_type(input: Tensor, type: DType) -> TensorType:
    return TensorType(type, _recut(input.shape, input.dtype, type))


def _bitcast(policy: Policy, input: Bounded, type: DType) -> Bounded:
    return integers.bitcast(input, type, _recut(input.shape, input.dtype, type))


def _bitcast_reads(_: int, at: Shape, /, input: Any, type: DType) -> Any:
    return np.ravel(input[at[: input.ndim]])


def _if_complex(opcode: str, **operands: Tensor) -> str:
    return opcode if all(x.dtype.kind == "complex" for x in operands.values()) else ""


def _complex_type(real: Tensor, imag: Tensor) -> TensorType:
    parts = BINARY(x=real, y=imag)
    require(parts.dtype in _COMPLEX_OF, f"the parts are {parts.dtype}, not float32 or float64")
    return TensorType(_COMPLEX_OF[parts.dtype], parts.shape)


def _complex(policy: Policy, real: Bounded, imag: Bounded) -> Bounded:
    return conversion.joined(real, imag, _COMPLEX_OF[real.dtype])


def _part_type(input: Tensor) -> TensorType:
    return TensorType(input.dtype.real, input.shape)


def _part(name: str) -> Op:
    def gradient(ops: Ops, g: Tensor, _: Tensor, input: Tensor) -> list[Tensor | None]:
        if input.dtype.kind != "complex":
            return [g if name == "real" else None]
        return [ops.complex(g, 0) if name == "real" else ops.complex(0, g)]

    def reference(policy: Policy, input: Bounded) -> Bounded:
        return conversion.part(input, name)

    def sees(input: Tensor) -> list[Tensor]:
        return [input] if name == "real" or input.dtype.kind == "complex" else []

    op = elementwise(name, _part_type, reference, partial(_if_complex, name), gradient)
    return replace(op, sees=sees)


def _abs_type(x: Tensor) -> TensorType:
    return _part_type(x)


def _abs(policy: Policy, x: Bounded) -> Bounded:
    return for_each_choice(partial(_magnitude, policy), as_operand(policy, x))


def _magnitude(policy: Policy, x: Bounded) -> Bounded:
    if x.dtype.kind == "complex":
        parts = (Bounded(x.dtype.real, part, x.radius) for part in (x.mid.real, x.mid.imag))
        modulus = functions.apply(_MODULUS, policy, *parts)
        return or_else(modulus, (np.isnan(x.mid) & (x.radius > 0), np.inf, 0))  # Its other part.
    magnitude = Bounded(x.dtype, np.abs(x.mid), x.radius)
    if not x.dtype.inexact:
        return magnitude
    across = x.may_be_either_zero & ~x.unbounded & ~x.is_only_zeros
    return spanning(magnitude, across, np.zeros(()), magnitude.mid + x.radius)


def _abs_gradient(ops: Ops, g: Tensor, result: Tensor, x: Tensor) -> list[Tensor]:
    of_complex = "divide_no_nan(complex(g, 0) * x, complex(result, 0))"
    formula = of_complex if x.dtype.kind == "complex" else "g * sign(x)"
    return [written(ops, formula, g=g, result=result, x=x)]


def _angle(ops: Ops, input: Tensor) -> Any:
    if input.dtype.kind == "complex":
        return ops.atan2(ops.imag(input), ops.real(input))
    return ops.where(ops.less(input, 0), ops.constant(np.pi, input.dtype), 0)


def _angle_gradient(ops: Ops, g: Tensor, _: Tensor, input: Tensor) -> list[Tensor | None]:
    formula = "-complex(g, 0) * reciprocal(complex(imag(z), real(z)))"
    return [written(ops, formula, g=g, z=input) if input.dtype.kind == "complex" else None]


BITCAST = Op(
    "bitcast",
    "bitcast",
    _bitcast_type,
    _bitcast,
    _bitcast_reads,
    lambda input, type: "" if type is input.dtype else "bitcast-convert",
)
OPS = [
    elementwise("tf.cast", _cast_type, conversion.cast, _cast_opcode, _cast_gradient, EVERY_KIND),
    BITCAST,
    elementwise("conj", UNARY, arithmetic.conj, partial(_if_complex, "complex"), "conj(g)"),
    elementwise("tf.complex", _complex_type, _complex, "complex", "real(g), imag(g)"),
    _part("real"),
    _part("imag"),
    elementwise("abs", _abs_type, _abs, "abs", _abs_gradient).in_graphs("Abs", "ComplexAbs"),
    decomposed("angle", _angle, "atan2|select", _angle_gradient),
]
