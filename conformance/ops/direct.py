"""Quick ways to the references of the ops that take most of a network's time.

They serve only for exact, finite operands in 32 bits or fewer, and only to accept a result. The
op's own record has the last word on anything that they do not admit, so each of their balls must
lie inside the record's.
"""

import math
from collections.abc import Callable, Iterator
from functools import partial, reduce
from itertools import product
from typing import Any, NamedTuple

import numpy as np

from conformance.ops.kernels.networks import padding_of
from conformance.ops.windows import Axis, spatial, window_axes
from conformance.oracle.bounded import Bounded, Policy, hair
from conformance.oracle.contraction import grain
from conformance.oracle.dtypes import FLOAT32, Array, DType
from conformance.oracle.rounding import allow_flush, rounding_error, summation_error

# By graph op type: a function whose correctly rounded value is always a right one.
CORRECTLY_ROUNDED: dict[str, Callable[..., Any]] = {
    **dict.fromkeys(["Add", "AddV2", "BiasAdd"], np.add),
    "AddN": lambda *terms: reduce(np.add, terms),
    "Cast": lambda x: x,
    "Maximum": np.maximum,
    "Minimum": np.minimum,
    "Mul": np.multiply,
    "Neg": np.negative,
    "RealDiv": np.divide,
    "Relu": lambda x: np.maximum(x, 0),
    "Relu6": lambda x: np.clip(x, 0, 6),
    "Relu6Grad": lambda g, x: np.where((x > 0) & (x < 6), g, 0),
    "ReluGrad": lambda g, x: np.where(x > 0, g, 0),
    "SelectV2": np.where,
    "Sqrt": np.sqrt,
    "Square": np.square,
    "Sub": np.subtract,
    **{f"stablehlo.{x}": getattr(np, x) for x in ("add", "subtract", "multiply", "divide", "sqrt")},
    **{f"stablehlo.{x}": getattr(np, x) for x in ("maximum", "minimum")},
    "stablehlo.convert": lambda x: x,
    "stablehlo.negate": np.negative,
    "stablehlo.select": np.where,
}
_Window = tuple[slice, ...]
_SOME_ROWS = 64


class _Sum(NamedTuple):
    mid: Array
    magnitude: Array  # Added up in float32.
    terms: Array  # How many are not zero, or fewer.


def _summed(policy: Policy, x: _Sum, accumulator: DType, *factors: Array) -> Array | None:
    """The radius. None where the terms may be so coarse that the record demands an exact sum."""
    least = x.magnitude.min(
        initial=np.inf, where=(x.terms > 1) | ((x.terms > 0) & (len(factors) > 1))
    )

    def may_be_exact(rows: int | None) -> bool:
        steps = (_coarsest(y.reshape(-1, y.shape[-1] if y.ndim else 1)[:rows]) for y in factors)
        return bool(least * accumulator.roundoff <= math.prod(steps))

    if least < np.inf and may_be_exact(_SOME_ROWS) and may_be_exact(None):
        return None
    magnitude = x.magnitude * np.maximum(1 - x.terms * FLOAT32.roundoff, 0, dtype=np.float64)
    radius = summation_error(policy, accumulator, x.terms.astype(np.float64), magnitude, x.mid)
    return np.asarray(radius + accumulator.roundoff * magnitude * (len(factors) > 1))


def _coarsest(rows: Array) -> float:
    """The largest grain of any channel, since each may be a product of its own."""
    grains = grain(rows, (0,))[0][rows.any(0)]
    return float(grains.max()) if grains.size else math.inf


def _rounded(dtype: DType, mid: Array, radius: Array | None) -> Bounded | None:
    if radius is None:
        return None
    if dtype is not FLOAT32:
        radius = radius + rounding_error(dtype, mid, radius)
    return Bounded(dtype, mid, np.where(mid == 0, radius + hair(dtype), radius))


def _reduced(policy: Policy, dtype: DType, input: Array, axis: Array, **how: Any) -> Bounded | None:
    along: Any = {"axis": tuple(np.ravel(axis).tolist()), "keepdims": how.get("keep_dims", False)}
    parts = input, np.abs(input), input != 0
    total = _Sum(*(np.asarray(x.sum(dtype=np.float64, **along)) for x in parts))
    if (radius := _summed(policy, total, FLOAT32, input.reshape(-1, 1))) is None:
        return None
    if not how.get("is_mean"):
        return _rounded(dtype, total.mid, radius)
    mean, radius = (x / (input.size // total.mid.size) for x in (total.mid, radius))
    return _rounded(dtype, mean, radius + FLOAT32.ulp(np.abs(mean)) / 2 * (mean != 0))


def _bias_backward(policy: Policy, dtype: DType, out_backprop: Array) -> Bounded | None:
    return _reduced(policy, dtype, out_backprop, np.arange(out_backprop.ndim - 1))


def _taps(axes: list[Axis]) -> Iterator[tuple[tuple[int, ...], _Window]]:
    """Each place in the window, and the pixels of the padded image that it meets."""
    for tap in product(*(range(axis.size) for axis in axes)):
        starts = (n * axis.dilation for n, axis in zip(tap, axes, strict=True))
        spans = [
            slice(start, start + (axis.count - 1) * axis.stride + 1, axis.stride)
            for start, axis in zip(starts, axes, strict=True)
        ]
        yield tap, (slice(None), *spans)


def _padded(image: Array, axes: list[Axis], fill: float = 0) -> Array:
    margins = [(0, 0), *((axis.before, axis.after) for axis in axes), (0, 0)]
    return np.pad(image, margins, constant_values=fill) if any(map(any, margins)) else image


def _unpadded(image: Array, axes: list[Axis]) -> Array:
    return image[(slice(None), *(slice(x.before, x.before + x.length) for x in axes))]


def _axes(image_shape: Any, sizes: Any, how: dict[str, Any]) -> list[Axis]:
    options = how["strides"], padding_of(how), "NHWC", how.get("dilations")
    return window_axes(tuple(image_shape), sizes, *options)


def _rows(x: Array) -> Array:
    return x.reshape(-1, x.shape[-1])


class _Mixing:
    """How one tap mixes the channels: all with all, or each into its own few."""

    def __init__(self, is_depthwise: bool) -> None:
        self._is_depthwise = is_depthwise

    def forward(self, pixels: Array, weights: Array) -> Array:
        mixed = pixels[..., None] * weights if self._is_depthwise else _rows(pixels) @ weights
        return np.reshape(mixed, (*pixels.shape[:-1], -1))

    def for_the_pixels(self, g: Array, weights: Array) -> Array:
        if self._is_depthwise:
            return np.asarray((g.reshape(*g.shape[:-1], *weights.shape) * weights).sum(-1))
        return np.reshape(_rows(g) @ weights.T, (*g.shape[:-1], -1))

    def for_the_weights(self, pixels: Array, g: Array) -> Array:
        if self._is_depthwise:
            by_channel = g.reshape(-1, pixels.shape[-1], g.shape[-1] // pixels.shape[-1])
            return np.asarray(np.einsum("pc,pcm->cm", _rows(pixels), by_channel))
        return np.asarray(_rows(pixels).T @ _rows(g))


def _bilinear(
    policy: Policy, dtype: DType, apply: Callable[..., Array], *operands: Array, stages: int = 1
) -> Bounded | None:
    """The record may first add the terms of each of several `stages` apart."""
    mid = apply(*(x.astype(np.float64) for x in operands))
    count = apply(*((x != 0).astype(np.float32) for x in operands))
    total = _Sum(mid, apply(*map(np.abs, operands)), np.ceil(count / stages))
    return _rounded(dtype, mid, _summed(policy, total, FLOAT32, *operands))


def _convolved(
    mixing: _Mixing, policy: Policy, dtype: DType, input: Array, filter: Array, **how: Any
) -> Bounded | None:
    axes = _axes(input.shape, filter.shape[:2], how)

    def apply(image: Array, filters: Array) -> Array:
        padded = _padded(image, axes)
        return reduce(np.add, (mixing.forward(padded[at], filters[tap]) for tap, at in _taps(axes)))

    is_grouped = input.shape[-1] != filter.shape[2]
    return None if is_grouped else _bilinear(policy, dtype, apply, input, filter)


def _for_the_input(
    mixing: _Mixing, policy: Policy, dtype: DType, input_sizes: Array, filter: Array, **how: Any
) -> Bounded | None:
    axes = _axes(input_sizes.tolist(), filter.shape[:2], how)

    def apply(g: Array, filters: Array) -> Array:
        padded = _padded(np.zeros(input_sizes, g.dtype), axes)
        for tap, at in _taps(axes):
            padded[at] += mixing.for_the_pixels(g, filters[tap])
        return _unpadded(padded, axes)

    if input_sizes[-1] != filter.shape[2]:  # It has groups.
        return None
    stages = math.prod(filter.shape[:2]) if filter.shape[3] > 1 else 1
    return _bilinear(policy, dtype, apply, how["out_backprop"], filter, stages=stages)


def _for_the_filter(
    mixing: _Mixing, policy: Policy, dtype: DType, input: Array, filter_sizes: Array, **how: Any
) -> Bounded | None:
    axes, backprop = _axes(input.shape, filter_sizes[:2].tolist(), how), how["out_backprop"]

    def apply(image: Array, g: Array) -> Array:
        padded = _padded(image, axes)
        by_tap = [mixing.for_the_weights(padded[at], g) for _, at in _taps(axes)]
        return np.reshape(by_tap, filter_sizes)

    is_grouped = input.shape[-1] != filter_sizes[2]
    return None if is_grouped else _bilinear(policy, dtype, apply, input, backprop)


def _maximum_backward(
    policy: Policy, dtype: DType, orig_input: Array, orig_output: Array, grad: Array, **how: Any
) -> Bounded | None:
    """In a tie any may win. Here the first does, so that the zeros after a `relu` are judged."""
    axes = _axes(orig_input.shape, spatial("ksize", how["ksize"], "NHWC"), how)
    image, is_open = _padded(orig_input, axes, -np.inf), np.ones(grad.shape, bool)
    sums, magnitudes, counts = np.zeros((3, *image.shape))
    for _, at in _taps(axes):
        wins = is_open & (image[at] == orig_output)
        sums[at] += grad * wins
        magnitudes[at] += np.abs(grad) * wins
        counts[at] += wins & (grad != 0)
        is_open &= ~wins
    total = _Sum(*(_unpadded(x, axes) for x in (sums, magnitudes, counts)))
    radius = _summed(policy, total, dtype, grad.reshape(-1, 1))  # There is no wider accumulator.
    if radius is None or is_open.any():
        return None
    return Bounded(dtype, total.mid, np.where(total.mid == 0, radius + hair(dtype), radius))


_DENSE, _DEPTHWISE = _Mixing(is_depthwise=False), _Mixing(is_depthwise=True)
_PRODUCTS: dict[str, Callable[..., Bounded | None]] = {
    name + suffix: partial(rule, mixing)
    for name, mixing in (("Conv2D", _DENSE), ("DepthwiseConv2dNative", _DEPTHWISE))
    for suffix, rule in (
        ("", _convolved),
        ("BackpropInput", _for_the_input),
        ("BackpropFilter", _for_the_filter),
    )
}
SUMS: dict[str, Callable[..., Bounded | None]] = {
    **_PRODUCTS,
    "BiasAddGrad": _bias_backward,
    "MaxPoolGrad": _maximum_backward,
    "Mean": partial(_reduced, is_mean=True),
    "Sum": _reduced,
}


def direct_sum(op_type: str, policy: Policy, dtype: DType, /, **arguments: Any) -> Bounded | None:
    """None where it does not serve. Attributes that have their default are left out."""
    arrays = {name: x for name, x in arguments.items() if isinstance(x, np.ndarray)}
    if op_type not in SUMS or dtype.accumulator is not FLOAT32 or "data_format" in arguments:
        return None
    is_shortened = op_type in _PRODUCTS and policy.matmul_bits < dtype.precision
    if is_shortened or not all(x.size for x in arrays.values()):
        return None
    floats = {
        k: x.astype(np.float32, copy=False) for k, x in arrays.items() if x.dtype == dtype.storage
    }
    if not all(np.isfinite(x).all() for x in floats.values()):
        return None
    ball = SUMS[op_type](policy, dtype, **arguments | floats)
    ball = ball and allow_flush(policy, ball)
    return ball if ball and np.isfinite(ball.radius).all() else None
