"""The elementwise ops of StableHLO and CHLO."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np

from conformance.ops.converting import BITCAST
from conformance.ops.kernels.definition import defined_for
from conformance.ops.pointwise import UNARY, elementwise, function, predicate, written
from conformance.ops.record import ANY_OPCODE, Binding, Ops
from conformance.ops.steps import either
from conformance.oracle import integers, ordering
from conformance.oracle.dtypes import DTYPES
from conformance.oracle.functions import Rule, near
from conformance.oracle.tensors import Tensor, TensorType


def _away_from_zero(x: Any) -> Any:
    whole = np.trunc(x)
    return np.where(np.abs(x - whole) >= 0.5, whole + np.sign(x), whole)


def _cube_root(x: Any) -> Any:
    return np.exp(np.log(x) / 3) * (x != 0) if np.iscomplexobj(x) else np.cbrt(x)


def _leading_zeros(x: Any) -> Any:
    smeared, width = x.astype(f"u{x.itemsize}"), 8 * x.itemsize
    for step in (n for n in (1, 2, 4, 8, 16, 32) if n < width):
        smeared = smeared | smeared >> smeared.dtype.type(step)
    return width - integers.count_bits(np.asarray(smeared))


CBRT = function("cbrt", Rule(_cube_root, unsure=near(np.abs), is_monotone=True), ANY_OPCODE, None)
LEADING_ZEROS = elementwise(
    "count_leading_zeros",
    UNARY,
    partial(integers.exactly, _leading_zeros),
    ANY_OPCODE,
    kinds=("int",),
)
_ROUND = function("round", Rule(_away_from_zero, 0), "", None, ("float",))
_RELATIONS = {"EQ": np.equal, "NE": np.not_equal, "GE": np.greater_equal, "GT": np.greater}
_RELATIONS |= {"LE": np.less_equal, "LT": np.less}
_IN_TOTAL_ORDER = {
    name: elementwise("compare", predicate("x", "y"), partial(ordering.relate_totally, x), "")
    for name, x in _RELATIONS.items()
}
_SAME_BITS = BITCAST.but(family="elementwise")


def _record(usual: Any, **by_kind: Any) -> Binding:
    """For a record, or the name of one. Some kinds of dtype may have another."""

    def apply(ops: Ops, *operands: Tensor) -> Any:
        op = by_kind.get(operands[0].dtype.kind, usual)
        return getattr(ops, op)(*operands) if isinstance(op, str) else ops.apply(op, *operands)

    return apply


def compare(
    ops: Ops, lhs: Tensor, rhs: Tensor, comparison_direction: str, compare_type: str = ""
) -> Any:
    direction, kind = comparison_direction, lhs.dtype.kind
    relation = getattr(ops, _RELATIONS[direction].__name__)
    if compare_type == "TOTALORDER" and kind == "float":
        return ops.apply(_IN_TOTAL_ORDER[direction], lhs, rhs)
    if lhs is rhs and kind == "float" and direction in ("EQ", "NE"):  # Whatever its rounding.
        return ops.is_nan(lhs) if direction == "NE" else ops.logical_not(ops.is_nan(lhs))
    if direction in ("EQ", "NE") or kind in ("int", "float"):
        return relation(lhs, rhs)
    if kind == "bool":
        return relation(*(ops.cast(x, DTYPES["uint8"]) for x in (lhs, rhs)))
    real, imag = ((part(lhs), part(rhs)) for part in (ops.real, ops.imag))
    return ops.where(ops.equal(*real), relation(*imag), relation(*real))


def _extreme(name: str, of_bools: str, wins: str) -> Binding:
    def apply(ops: Ops, lhs: Tensor, rhs: Tensor) -> Any:
        if lhs.dtype.kind != "complex":
            return _record(name, bool=of_bools)(ops, lhs, rhs)
        # A NaN has no place in that order, so either operand may then win.
        picked = (ops.where(compare(ops, x, y, wins), x, y) for x, y in ((lhs, rhs), (rhs, lhs)))
        return either(ops, *picked)

    return apply


_MAXIMUM, _MINIMUM = (
    _extreme("maximum", "logical_or", "GT"),
    _extreme("minimum", "logical_and", "LT"),
)


def _shift(name: str, is_signed: bool) -> Binding:
    """Past the width, every bit is shifted out. A negative count does that too, or wraps round."""

    def apply(ops: Ops, lhs: Tensor, rhs: Tensor) -> Any:
        width, shift = lhs.dtype.width, getattr(ops, name)
        x = ops.cast(lhs, DTYPES[f"int{width}" if is_signed else f"uint{width}"])
        count = ops.cast(rhs, DTYPES[f"uint{width}"])
        wrapped = shift(x, ops.cast(ops.bitwise_and(count, width - 1), x.dtype))
        full = ops.where(ops.less(count, width), wrapped, shift(shift(x, width - 1), 1))
        found = either(ops, full, ops.where(ops.less(rhs, 0), wrapped, full))
        return ops.cast(found, lhs.dtype)

    return apply


def _atan2(ops: Ops, lhs: Tensor, rhs: Tensor) -> Any:
    formula = "-1j * log((x + 1j * y) / sqrt(x * x + y * y))"
    return (
        written(ops, formula, y=lhs, x=rhs) if lhs.dtype.kind == "complex" else ops.atan2(lhs, rhs)
    )


def bitcast(ops: Ops, operand: Tensor, types: Sequence[TensorType]) -> Any:
    if (dtype := types[0].dtype) is operand.dtype:
        return operand
    defined_for(min(dtype.width, operand.dtype.width) >= 8, "the bits of less than a byte")
    return ops.apply(_SAME_BITS if dtype.width == operand.dtype.width else BITCAST, operand, dtype)


def _reduce_precision(ops: Ops, operand: Tensor, exponent_bits: int, mantissa_bits: int) -> Any:
    return getattr(ops, "xla.reduce_precision")(operand, exponent_bits, mantissa_bits)


_ALIKE = "abs ceil complex floor imag is_finite log real rsqrt sign sqrt subtract tan tanh"
_RENAMED = {"cosine": "cos", "exponential": "exp", "exponential_minus_one": "expm1"}
_RENAMED |= {"log_plus_one": "log1p", "logistic": "sigmoid", "negate": "negative", "power": "pow"}
_RENAMED |= {"remainder": "truncatemod", "round_nearest_even": "rint", "select": "where"}
_RENAMED |= {"sine": "sin"}
_OF_STABLEHLO: dict[str, Binding] = {
    **{name: _record(name) for name in _ALIKE.split()},
    **{name: _record(ours) for name, ours in _RENAMED.items()},
    **{name: _record(f"bitwise_{name}", bool=f"logical_{name}") for name in ("and", "or", "xor")},
    "add": _record("add", bool="logical_or"),
    "atan2": _atan2,
    "cbrt": _record(CBRT),
    "clamp": lambda ops, least, x, most: _MINIMUM(ops, _MAXIMUM(ops, x, least), most),
    "compare": compare,
    "convert": lambda ops, operand, types: ops.cast(operand, types[0].dtype),
    "count_leading_zeros": _record(LEADING_ZEROS),
    "divide": _record("divide", int="truncatediv"),
    "maximum": _MAXIMUM,
    "minimum": _MINIMUM,
    "multiply": _record("multiply", bool="logical_and"),
    "not": _record("invert", bool="logical_not"),
    "popcnt": lambda ops, operand: ops.cast(ops.population_count(operand), operand.dtype),
    "reduce_precision": _reduce_precision,
    "round_nearest_afz": _record(_ROUND),
    "shift_left": _shift("left_shift", is_signed=False),
    "shift_right_arithmetic": _shift("right_shift", is_signed=True),
    "shift_right_logical": _shift("right_shift", is_signed=False),
}
_ALIKE_IN_CHLO = (
    "acos acosh asin asinh atan atanh bessel_i1e conj cosh digamma erf erfc is_inf lgamma"
    " polygamma sinh square tan zeta"
)
_OF_CHLO: dict[str, Binding] = {
    **{name: _record(name) for name in _ALIKE_IN_CHLO.split()},
    "erf_inv": _record("erfinv"),
    "is_neg_inf": lambda ops, operand: ops.equal(operand, -np.inf),
    "is_pos_inf": lambda ops, operand: ops.equal(operand, np.inf),
    "next_after": _record("nextafter"),
}
BINDINGS = {f"stablehlo.{name}": x for name, x in _OF_STABLEHLO.items()}
BINDINGS |= {f"chlo.{name}": x for name, x in _OF_CHLO.items()}
