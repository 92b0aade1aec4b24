"""Ops in which each element of the result depends on one element of each operand."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from conformance.numerics import arithmetic, conversion, ordering
from conformance.numerics.bounded import Bounded
from conformance.numerics.dtypes import BOOL, DType, Kind
from conformance.ops.record import EVERY_KIND, NUMERIC, Op, broadcast, common_dtype, require
from conformance.program.tensors import Shape, Tensor, TensorType

_REAL: tuple[Kind, ...] = ("int", "float")
_INEXACT: tuple[Kind, ...] = ("float", "complex")


def _unary(x: Tensor) -> TensorType:
    return x.type


def _binary(x: Tensor, y: Tensor) -> TensorType:
    return TensorType(common_dtype([x, y]), broadcast(x.shape, y.shape))


def _predicate(x: Tensor, y: Tensor) -> TensorType:
    return TensorType(BOOL, _binary(x, y).shape)


def _where_type(condition: Tensor, x: Tensor, y: Tensor) -> TensorType:
    require(condition.dtype is BOOL, f"the condition is {condition.dtype}, not bool")
    return TensorType(common_dtype([x, y]), broadcast(condition.shape, x.shape, y.shape))


def _cast_type(x: Tensor, dtype: DType) -> TensorType:
    return TensorType(dtype, x.shape)


def _cast_opcode(x: Tensor, dtype: DType) -> str:
    if dtype.storage == x.dtype.storage:
        return ""
    if dtype is x.dtype.real:
        return "real"
    return "compare" if dtype is BOOL else "convert"


def _conj_opcode(x: Tensor) -> str:
    return "complex" if x.dtype.kind == "complex" else ""


def _reads(_: int, at: Shape, /, **arguments: Any) -> list[int]:
    operands = [x for x in arguments.values() if isinstance(x, np.ndarray)]
    return [x[at] for x in np.broadcast_arrays(*operands)]


def _op(
    name: str,
    typing: Callable[..., TensorType],
    reference: Callable[..., Bounded],
    opcode: str | Callable[..., str],
    gradient: Callable[..., Any] | None = None,
    kinds: tuple[Kind, ...] = NUMERIC,
    module: str = "math.",
) -> Op:
    return Op(
        name, module + name, typing, reference, _reads, opcode, gradient, "elementwise", kinds
    )


def _relation(relation: np.ufunc, kinds: tuple[Kind, ...]) -> Op:
    reference = partial(ordering.relate, relation)
    return _op(relation.__name__, _predicate, reference, "compare", kinds=kinds)


def _routed(ops: Any, condition: Tensor, g: Tensor) -> list[Tensor]:
    return [ops.where(condition, g, 0), ops.where(condition, 0, g)]


def _extreme(choose: np.ufunc, x_wins: str) -> Op:
    def gradient(ops: Any, g: Tensor, _: Tensor, x: Tensor, y: Tensor) -> list[Tensor]:
        return _routed(ops, getattr(ops, x_wins)(x, y), g)

    name = choose.__name__
    return _op(name, _binary, partial(ordering.extreme, choose), name, gradient, _REAL)


def _multiply_gradient(ops: Any, g: Tensor, _: Tensor, x: Tensor, y: Tensor) -> list[Tensor]:
    return [ops.multiply(g, ops.conj(y)), ops.multiply(g, ops.conj(x))]


def _divide_gradient(ops: Any, g: Tensor, _: Tensor, x: Tensor, y: Tensor) -> list[Tensor]:
    x, y = ops.conj(x), ops.conj(y)
    return [ops.divide(g, y), ops.multiply(g, ops.divide(ops.divide(ops.negative(x), y), y))]


def _exp_gradient(ops: Any, g: Tensor, result: Tensor, x: Tensor) -> list[Tensor]:
    return [ops.multiply(g, ops.conj(result))]


def _where_gradient(ops: Any, g: Tensor, _: Tensor, condition: Tensor, **rest: Tensor) -> Any:
    return [None, *_routed(ops, condition, g)]


def _cast_gradient(ops: Any, g: Tensor, _: Tensor, x: Tensor, dtype: DType) -> list[Tensor]:
    return [ops.cast(g, x.dtype)]


OPS = [
    _op("add", _binary, arithmetic.add, "add", lambda ops, g, _, x, y: [g, g]),
    _op(
        "subtract",
        _binary,
        arithmetic.subtract,
        "subtract",
        lambda ops, g, _, x, y: [g, ops.negative(g)],
    ),
    _op("multiply", _binary, arithmetic.multiply, "multiply", _multiply_gradient),
    _op("divide", _binary, arithmetic.divide, "divide", _divide_gradient, _INEXACT),
    _op("negative", _unary, arithmetic.negative, "negate", lambda ops, g, _, x: [ops.negative(g)]),
    _op("conj", _unary, arithmetic.conj, _conj_opcode, lambda ops, g, _, x: [ops.conj(g)]),
    _op("exp", _unary, arithmetic.exp, "exponential", _exp_gradient, _INEXACT),
    _extreme(np.maximum, x_wins="greater_equal"),
    _extreme(np.minimum, x_wins="less_equal"),
    *(_relation(r, _REAL) for r in (np.less, np.less_equal, np.greater, np.greater_equal)),
    *(_relation(r, EVERY_KIND) for r in (np.equal, np.not_equal)),
    _op("where", _where_type, ordering.where, "select", _where_gradient, EVERY_KIND, module=""),
    _op("cast", _cast_type, conversion.cast, _cast_opcode, _cast_gradient, EVERY_KIND, module=""),
]
