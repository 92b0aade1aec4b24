"""Quantisation, real and fake. At a tie, a value may go to either neighbour."""

from dataclasses import replace
from typing import Any, Literal

import numpy as np

from conformance.ops.domain import between, one_of, within
from conformance.ops.pointwise import UNARY, reads, written
from conformance.ops.record import Ops, internal, named
from conformance.ops.steps import attribute, either_zero, if_finite, widened
from conformance.ops.validation import checked_axis, require
from conformance.oracle.bounded import Bounded, Policy, hair
from conformance.oracle.choices import among, for_each_choice
from conformance.oracle.dtypes import DTYPES, FLOAT32, DType
from conformance.oracle.rounding import as_operand
from conformance.oracle.specials import spanning
from conformance.oracle.tensors import Tensor, TensorType


def _nearest(policy: Policy, x: Bounded) -> Bounded:
    def rule(x: Bounded) -> Bounded:
        low, high = np.ceil(x.mid - x.radius - 0.5), np.floor(x.mid + x.radius + 0.5)
        mid = np.rint(x.mid)
        whole = Bounded(x.dtype, mid, np.where(x.unbounded, np.inf, hair(x.dtype) * (mid == 0)))
        ends = ((True, end, hair(x.dtype) * (end == 0)) for end in (low, high))
        is_open = (low < high) & ~x.unbounded
        return spanning(among(whole, is_open, *ends), is_open & (high - low > 1), low, high)

    return for_each_choice(rule, as_operand(policy, x))


_NEAREST = replace(internal(UNARY, _nearest, None, reads, ("float",)), family="elementwise")


def nearest(ops: Ops, x: Tensor) -> Any:
    return ops.apply(_NEAREST, x)


def _renamed_type(x: Tensor, dtype: DType) -> TensorType:
    return TensorType(dtype, x.shape)


_RENAMED = replace(
    internal(_renamed_type, lambda policy, x, dtype: replace(x, dtype=dtype)),
    family="movement",
)


def stored_integers(ops: Ops, x: Tensor) -> Any:
    """The integers that a quantized tensor holds."""
    require(x.dtype.name.startswith("q"), f"{x} is not quantized")
    return ops.apply(_RENAMED, x, DTYPES[x.dtype.stored_as])


def as_quantized(ops: Ops, x: Tensor, dtype: DType) -> Any:
    require(dtype.name.startswith("q"), f"{dtype} is not quantized")
    return ops.apply(_RENAMED, ops.cast(x, DTYPES[dtype.stored_as]), dtype)


def per_axis(ops: Ops, values: Tensor, x: Tensor, axis: int | None) -> Any:
    """One value, or one for each place along the axis, in a shape that broadcasts with `x`."""
    if axis in (None, -1):
        require(values.type.size == 1, f"{values} is not one value")
        return ops.reshape(values, [])
    along = checked_axis(axis or 0, x.rank)
    require(values.shape == (x.shape[along],), f"{values} does not lie along axis {axis} of {x}")
    return ops.reshape(values, [x.shape[along], *[1] * (x.rank - along - 1)])


def _grid(ops: Ops, min: Tensor, max: Tensor, num_bits: int, narrow_range: bool) -> list[Tensor]:
    """The step, and the lowest and highest multiple of it. Zero is one of them."""
    require(2 <= num_bits <= 16, f"num_bits is {num_bits}, and must be from 2 to 16")
    formula = """(lambda step: (lambda below: [step, -below, steps - below])(
        clip_by_value(nearest(widened(-min / step, top, 2)), 0, steps)
    ))((max - min) / steps)"""
    steps = ops.constant(2**num_bits - 1 - narrow_range, FLOAT32)
    names = {"min": min, "max": max, "steps": steps, "top": steps}
    return list(written(ops, formula, nearest=nearest, widened=widened, **names))


def _fake_quant(ops: Ops, inputs: Tensor, **grid: Any) -> Any:
    """A device may count the steps from the lowest value, and round at that magnitude."""
    require(inputs.dtype is FLOAT32, f"it takes float32, not {inputs.dtype}")
    step, low, high = _grid(ops, **grid)
    formula = """widened(
        step * clip_by_value(nearest(widened(x / step, high - low, 8)), low, high), step * low, 8
    )"""
    names = {"x": inputs, "step": step, "low": low, "high": high}
    return either_zero(ops, written(ops, formula, nearest=nearest, widened=widened, **names))


def fake_quant_backward(ops: Ops, g: Tensor, inputs: Tensor, **grid: Any) -> list[Tensor]:
    """For the input and the two ends of the range."""
    step, low, high = _grid(ops, **grid)
    formula = """(lambda low, high: [
        where((x >= low) & (x <= high), g, 0),
        reduce_sum(where(x < low, g, 0), axes),
        reduce_sum(where(x > high, g, 0), axes),
    ])(step * low, step * high)"""
    axes = [*range(g.rank - step.rank)]
    return list(written(ops, formula, g=g, x=inputs, step=step, low=low, high=high, axes=axes))


def fixed_range(ops: Ops, min: float, max: float, **rest: Any) -> dict[str, Any]:
    require(min < max, f"the range from {min} to {max} is empty")
    return {"min": attribute(ops, min, FLOAT32), "max": attribute(ops, max, FLOAT32), **rest}


def _with_args(
    ops: Ops,
    inputs: Tensor,
    min: float = -6.0,
    max: float = 6.0,
    num_bits: int = 8,
    narrow_range: bool = False,
) -> Any:
    grid = fixed_range(ops, min, max, num_bits=num_bits, narrow_range=narrow_range)
    return _fake_quant(ops, inputs, **grid)


def _with_args_gradient(ops: Ops, g: Tensor, _: Tensor, inputs: Tensor, **grid: Any) -> Any:
    return fake_quant_backward(ops, g, inputs, **fixed_range(ops, **grid))[:1]


def _with_vars(suffix: str) -> Any:
    def build(
        ops: Ops,
        inputs: Tensor,
        min: Tensor,
        max: Tensor,
        num_bits: int = 8,
        narrow_range: bool = False,
    ) -> Any:
        shape = inputs.shape[-1:] if suffix else ()
        require(min.shape == max.shape == shape, f"{min} and {max} are no range for {inputs}")
        return _fake_quant(
            ops, inputs, min=min, max=max, num_bits=num_bits, narrow_range=narrow_range
        )

    def gradient(ops: Ops, g: Tensor, _: Tensor, **arguments: Any) -> Any:
        return fake_quant_backward(ops, g, **arguments)

    op = named(f"quantization.fake_quant_with_min_max_vars{suffix}", build, gradient)
    low, high = (within(*x, lambda shape: shape[-1:] if suffix else ()) for x in ((-4, 0), (1, 4)))
    return op.with_domain(min=low, max=high, num_bits=between(2, 9))


def _quantize_and_dequantize(
    ops: Ops,
    input: Tensor,
    input_min: Tensor,
    input_max: Tensor,
    signed_input: bool = True,
    num_bits: int = 8,
    range_given: bool = False,
    round_mode: Literal["HALF_TO_EVEN", "HALF_UP"] = "HALF_TO_EVEN",
    narrow_range: bool = False,
    axis: int | None = None,
) -> Any:
    require(0 < num_bits < 62 and input.dtype.kind == "float", f"{input} has no {num_bits} bits")
    along = None if axis is None else checked_axis(axis, input.rank)
    require(along is None or input_min.rank == input_max.rank == 1, "an axis needs vectors of ends")
    if range_given:
        low, high = (per_axis(ops, x, input, along) for x in (input_min, input_max))
    else:
        others = [n for n in range(input.rank) if n != along]
        low, high = ops.reduce_min(input, others, True), ops.reduce_max(input, others, True)
    least = narrow_range - 2 ** (num_bits - 1) if signed_input else 0
    most = 2 ** (num_bits - signed_input) - 1
    require(least < most, "a signed, narrow range of 1 bit has no steps")
    formula = """(lambda step: (lambda k: step * (clip_by_value(k, least, most) if clips else k))(
        nearest((lambda k: widened(k, k, 4))(divide_no_nan(x, step)))
    ))(maximum(maximum(high / most, 0), low / least if is_signed else 0))"""
    ends = {"least": attribute(ops, least, input.dtype), "most": attribute(ops, most, input.dtype)}
    names = {"x": input, "low": low, "high": high, "clips": range_given, "is_signed": least < 0}
    result = written(ops, formula, nearest=nearest, widened=widened, **ends, **names)
    result = either_zero(ops, widened(ops, result, result, 4))
    return result if range_given else if_finite(ops, result, tuple(others), input)


OPS = [
    named("quantization.fake_quant_with_min_max_args", _with_args, _with_args_gradient).with_domain(
        min=one_of(-1.0, 0.0, 0.25), max=one_of(0.5, 3.0), num_bits=between(2, 9)
    ),
    _with_vars(""),
    _with_vars("_per_channel"),
    named("quantization.quantize_and_dequantize_v2", _quantize_and_dequantize)
    .with_domain(
        input_min=one_of(-2.0, 0.0), input_max=one_of(0.5, 3.0), num_bits=between(2, 9), axis=None
    )
    .in_graphs("QuantizeAndDequantizeV4"),
]
