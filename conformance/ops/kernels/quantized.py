"""The kernels of quantisation. A real number is `(integer - zero_point) * scale`."""

from typing import Any

import numpy as np

from conformance.ops.kernels.definition import Definition, Kernel, defined_for
from conformance.ops.pointwise import written
from conformance.ops.quantizing import (
    as_quantized,
    fake_quant_backward,
    fixed_range,
    nearest,
    per_axis,
    stored_integers,
)
from conformance.ops.record import Ops
from conformance.ops.steps import widened
from conformance.ops.validation import require
from conformance.ops.xla.products import convolved_in_general
from conformance.oracle.dtypes import FLOAT32, INT32, DType
from conformance.oracle.tensors import Tensor


def _round_trip(ops: Ops, axis: int, **arguments: Any) -> Any:
    return ops.quantize_and_dequantize_v2(axis=None if axis == -1 else axis, **arguments)


def _straight_through(ops: Ops, g: Tensor, _: Tensor, **arguments: Any) -> Any:
    return [g, None, None]


def _args_backward(ops: Ops, gradients: Tensor, inputs: Tensor, **grid: Any) -> Any:
    return fake_quant_backward(ops, gradients, inputs, **fixed_range(ops, **grid))[0]


def _vars_backward(ops: Ops, gradients: Tensor, **arguments: Any) -> Any:
    return fake_quant_backward(ops, gradients, **arguments)


def _dequantize(ops: Ops, input: Tensor, min_range: Tensor, max_range: Tensor, **how: Any) -> Any:
    defined_for(how["mode"] != "MIN_FIRST", "MIN_FIRST, whose kernel rounds min_range")
    lowest, highest = input.dtype.limits
    low, high = (per_axis(ops, x, input, how["axis"]) for x in (min_range, max_range))
    if how["mode"] == "SCALED":
        formula = "x * (maximum(low / least, high / highest) if lowest else high / highest)"
    else:
        formula = "low + (x - lowest) * ((high - low) / (highest - lowest))"
    ends = {"lowest": lowest, "least": lowest + how["narrow_range"], "highest": highest}
    x = ops.cast(stored_integers(ops, input), FLOAT32)
    return ops.cast(written(ops, formula, x=x, low=low, high=high, **ends), how["dtype"])


def _range_of(low: int, high: int) -> tuple[int, int]:
    require(low < high, f"there are no steps from {low} to {high}")
    return low, high


def _check_scales(scales: Tensor) -> None:
    known = scales.literal
    require(known is None or (np.isfinite(known) & (known > 0)).all(), "a scale must be positive")


class _Grid:
    """The arguments of one tensor of a `UniformQuantized` op, whose names share a prefix."""

    def __init__(self, ops: Ops, arguments: dict[str, Any], prefix: str, like: Tensor) -> None:
        def given(name: str) -> Any:
            return arguments[f"{prefix}_{name}" if prefix else name]

        self._ops = ops
        _check_scales(given("scales"))
        self.scale, self.zero = (
            per_axis(ops, given(name), like, given("quantization_axis"))
            for name in ("scales", "zero_points")
        )
        self._ends = _range_of(given("quantization_min_val"), given("quantization_max_val"))

    def steps(self, x: Tensor) -> Any:
        """How many steps each value is from zero."""
        return self._ops.subtract(self._ops.cast(stored_integers(self._ops, x), INT32), self.zero)

    def real(self, x: Tensor) -> Any:
        return self._ops.multiply(self._ops.cast(self.steps(x), FLOAT32), self.scale)

    def quantized(self, real: Tensor, dtype: DType) -> Any:
        """A device may round the ratio of two scales, and may add the zero point first."""
        formula = """clip_by_value(
            nearest(widened(widened(x / scale, x / scale, 8), zero, 4)) + zero, low, high
        )"""
        ops, (low, high) = self._ops, self._ends
        names = {"x": real, "scale": self.scale, "zero": ops.cast(self.zero, FLOAT32)}
        steps = written(ops, formula, nearest=nearest, widened=widened, low=low, high=high, **names)
        return as_quantized(ops, steps, dtype)


def _quantize(ops: Ops, input: Tensor, Tout: DType, **how: Any) -> Any:
    return _Grid(ops, how, "", input).quantized(input, Tout)


def _uniform_dequantize(ops: Ops, input: Tensor, **how: Any) -> Any:
    return _Grid(ops, how, "", input).real(input)


def _requantize(ops: Ops, input: Tensor, Tout: DType, **how: Any) -> Any:
    return _Grid(ops, how, "output", input).quantized(
        _Grid(ops, how, "input", input).real(input), Tout
    )


def _clip(ops: Ops, operand: Tensor, min: Tensor, max: Tensor, **how: Any) -> Any:
    _range_of(how["quantization_min_val"], how["quantization_max_val"])
    _check_scales(how["scales"])
    low, high = (
        per_axis(ops, stored_integers(ops, x), operand, how["quantization_axis"])
        for x in (min, max)
    )
    return as_quantized(
        ops, ops.clip_by_value(stored_integers(ops, operand), low, high), operand.dtype
    )


def _add(ops: Ops, lhs: Tensor, rhs: Tensor, **how: Any) -> Any:
    """Each operand is requantized first, so it is rounded on its own."""
    grid = _Grid(ops, how, "output", lhs)
    left, right = (
        grid.steps(grid.quantized(_Grid(ops, how, name, x).real(x), lhs.dtype))
        for name, x in (("lhs", lhs), ("rhs", rhs))
    )
    return grid.quantized(
        ops.multiply(ops.cast(ops.add(left, right), FLOAT32), grid.scale), lhs.dtype
    )


def _product(combine: Any) -> Any:
    def build(ops: Ops, lhs: Tensor, rhs: Tensor, Tout: DType, **how: Any) -> Any:
        left, right = _Grid(ops, how, "lhs", lhs), _Grid(ops, how, "rhs", rhs)
        defined_for(not (left.scale.rank or right.scale.rank), "a scale for each channel")
        sums = ops.cast(combine(ops, left.steps(lhs), right.steps(rhs), how), FLOAT32)
        real = ops.multiply(sums, ops.multiply(left.scale, right.scale))
        return _Grid(ops, how, "output", sums).quantized(real, Tout)

    return build


def _convolve(ops: Ops, lhs: Tensor, rhs: Tensor, how: dict[str, Any]) -> Any:
    is_plain = how["padding"] != "SAME" and not how["dimension_numbers"]
    defined_for(is_plain, "SAME padding, or dimension numbers")
    count = lhs.rank - 2
    places, flat = "".join(map(str, range(count))), how["explicit_padding"] or [0, 0] * count
    strides, base, gaps = (
        how[name] or [1] * count for name in ("window_strides", "lhs_dilation", "rhs_dilation")
    )
    return convolved_in_general(
        ops,
        lhs,
        rhs,
        *(strides, [flat[n : n + 2] for n in range(0, len(flat), 2)], base, gaps),
        f"bf{places}_oi{places}->bf{places}",
        how["feature_group_count"],
        batch_group_count=how["batch_group_count"],
    )


_FAKE = "fake_quant_with_min_max_{}(inputs, min, max, num_bits, narrow_range)"

DEFINITIONS: dict[str, Definition] = {
    "Dequantize": _dequantize,
    "FakeQuantWithMinMaxArgs": _FAKE.format("args"),
    "FakeQuantWithMinMaxArgsGradient": _args_backward,
    "FakeQuantWithMinMaxVars": _FAKE.format("vars"),
    "FakeQuantWithMinMaxVarsGradient": _vars_backward,
    "FakeQuantWithMinMaxVarsPerChannel": _FAKE.format("vars_per_channel"),
    "FakeQuantWithMinMaxVarsPerChannelGradient": _vars_backward,
    "QuantizeAndDequantizeV2": Kernel(_round_trip, _straight_through),
    "QuantizeAndDequantizeV3": Kernel(_round_trip, _straight_through),
    "QuantizeAndDequantizeV4": _round_trip,
    "UniformDequantize": _uniform_dequantize,
    "UniformQuantize": _quantize,
    "UniformQuantizedAdd": _add,
    "UniformQuantizedClipByValue": _clip,
    "UniformQuantizedConvolution": _product(_convolve),
    "UniformQuantizedDot": _product(lambda ops, lhs, rhs, _: ops.matmul(lhs, rhs)),
    "UniformRequantize": _requantize,
}
