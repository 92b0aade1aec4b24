"""Convolutions and pooling: the windows of an image, then a product, a sum or a maximum."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

import numpy as np

from conformance.common.problems import quote
from conformance.ir.tensors import Tensor, TensorType
from conformance.numerics import sorting
from conformance.numerics.bounded import Bounded, Policy
from conformance.numerics.dtypes import INT64, Array, Shape
from conformance.ops.addressing import rearranging
from conformance.ops.domain import (
    ArgumentRule,
    Site,
    one_of,
)
from conformance.ops.guard import GUARD, not_finite
from conformance.ops.record import REAL, Ops, composite, internal
from conformance.ops.validation import common_dtype, require

_Sizes = int | list[int]
Padding = Literal["SAME", "VALID"] | list[list[int]]
Layout = Literal["NHWC", "NCHW"]

# Where a size is known only at run time, the padding is left to a custom call.
_CONVOLUTION = "convolution|DynamicConvolutionForward"
_POOLING = "reduce-window|DynamicReduceWindowSamePadding"
_TO_NHWC = {"NHWC": [0, 1, 2, 3], "NCHW": [0, 2, 3, 1]}


@dataclass(frozen=True)
class _Axis:
    """How the windows lie along the height or the width."""

    length: int
    size: int
    stride: int
    dilation: int
    before: int = 0
    after: int = 0

    @property
    def span(self) -> int:
        return (self.size - 1) * self.dilation + 1

    @property
    def count(self) -> int:
        return (self.before + self.length + self.after - self.span) // self.stride + 1

    @property
    def taps(self) -> Array:
        """For each window, the places that it reads in the padded axis."""
        return np.add.outer(
            np.arange(self.count) * self.stride, np.arange(self.size) * self.dilation
        )

    def padded_alike(self) -> "_Axis":
        windows = -(-self.length // self.stride)
        total = max((windows - 1) * self.stride + self.span - self.length, 0)
        return replace(self, before=total // 2, after=total - total // 2)


def _spatial(name: str, value: Any, layout: Layout, outside: object = 1) -> list[Any]:
    """For the height and the width, from one item, two, or one for each axis."""
    items = value if isinstance(value, list) else [value]
    if len(items) == 4:
        batch, *items, channels = (items[axis] for axis in _TO_NHWC[layout])
        require(batch == channels == outside, f"{name} must be {outside} for batch and channels")
    require(len(items) in (1, 2), f"{name} needs 1, 2 or 4 items, not {quote(value)}")
    return (items * 2)[:2]


def _axes(
    shape: Shape, sizes: Sequence[int], strides: _Sizes, padding: Padding, layout: Layout, gaps: Any
) -> list[_Axis]:
    steps = _spatial("strides", strides, layout), _spatial("dilations", gaps or 1, layout)
    require(min(*sizes, *steps[0], *steps[1]) > 0, "sizes, strides and dilations must be positive")
    axes = list(map(_Axis, shape[1:3], sizes, *steps))
    if padding == "SAME":
        return [axis.padded_alike() for axis in axes]
    if isinstance(padding, list):
        fits = list(map(len, padding)) == [2] * 4 and min(map(min, padding)) >= 0
        require(fits, "each of the four axes needs a pair of paddings")
        pairs = zip(axes, _spatial("padding", padding, layout, [0, 0]), strict=True)
        axes = [replace(axis, before=before, after=after) for axis, (before, after) in pairs]
    require(min(axis.count for axis in axes) >= 0, "the window is larger than the image")
    return axes


def _windows_type(image: Tensor, axes: Any, fill: Tensor) -> TensorType:
    (batch, _, _, channels), (down, across) = image.shape, axes
    return TensorType(
        image.dtype, (batch, down.count, across.count, channels, down.size * across.size)
    )


def _windows(image: Array, axes: list[_Axis], fill: Array) -> Array:
    down, across = axes
    margins = [(0, 0), (down.before, down.after), (across.before, across.after), (0, 0)]
    padded = np.pad(image, margins, constant_values=fill)
    taken = padded[:, down.taps[:, None, :, None], across.taps[None, :, None, :]]
    return np.moveaxis(taken, -1, 3).reshape(
        *taken.shape[:3], image.shape[3], down.size * across.size
    )


# (image, axes, fill): by batch, row, column, channel and tap.
_WINDOWS = replace(rearranging("a step", _windows_type, _windows, ""), tensorflow="")


def _image(ops: Ops, input: Tensor, layout: Layout) -> Any:
    require(input.rank == 4, f"the input must have rank 4, not be {input}")
    return ops.transpose(input, _TO_NHWC[layout])


def _laid_out(ops: Ops, image: Tensor, layout: Layout) -> Any:
    return ops.transpose(image, np.argsort(_TO_NHWC[layout]).tolist())


@dataclass(frozen=True)
class _Zeros:
    """A device may skip the zeros of padding, strides and dilation, or multiply by them.

    Where one meets a NaN or an infinity, the two ways differ. Each method is a `Reach`, and gives
    the elements that such a product can go into. Those that are NaN either way stay defined.
    """

    axes: list[_Axis]
    groups: int

    def in_result(self, result: Bounded, image: Bounded, filters: Bounded) -> Array:
        reached = self._on_padding & not_finite(filters).any((0, 1, 2))
        if self._is_dilated:
            whole = [replace(axis, size=axis.span, dilation=1) for axis in self.axes]
            spanned = _windows(not_finite(image), whole, np.asarray(False)).any(-1)
            by_group = spanned.reshape(*spanned.shape[:3], self.groups, filters.shape[2]).any(-1)
            by_channel = by_group.repeat(result.shape[3] // self.groups, -1)
            reached = reached | (by_channel & ~np.isnan(result.mid))
        return np.asarray(reached)

    def in_cotangent(self, g: Bounded, *_: Bounded) -> Array:
        """The gradient of the filters multiplies it by the image's padding."""
        return np.asarray(self._on_padding & not_finite(g))

    def in_image_gradient(self, gradient: Bounded, filters: Bounded) -> Array:
        """It is a convolution of the padded cotangent, so each tap meets zeros somewhere."""
        _, _, depth, outputs = filters.shape
        by_group = (
            not_finite(filters).any((0, 1)).reshape(depth, self.groups, outputs // self.groups)
        )
        reached = by_group.any(-1).T.ravel()
        if self._is_dilated:  # The cotangent also meets the zeros between the taps.
            spans = [2 * axis.span - 1 if axis.dilation > 1 else 1 for axis in self.axes]
            near = [
                _Axis(axis.length, span, 1, 1).padded_alike()
                for axis, span in zip(self.axes, spans, strict=True)
            ]
            reached = reached | _windows(not_finite(gradient), near, np.asarray(False)).any(-1)
        return np.asarray(reached & ~np.isnan(gradient.mid))

    def in_filter_gradient(self, gradient: Bounded, image: Bounded) -> Array:
        """A stride puts zeros between the elements of the cotangent."""
        _, _, depth, outputs = gradient.shape
        by_group = not_finite(image).any((0, 1, 2)).reshape(self.groups, depth).T
        is_strided = any(axis.stride > 1 for axis in self.axes)
        reached = by_group.repeat(outputs // self.groups, -1) & is_strided
        return np.asarray(reached & ~np.isnan(gradient.mid))

    @property
    def _is_dilated(self) -> bool:
        return any(axis.dilation > 1 for axis in self.axes)

    @property
    def _on_padding(self) -> Array:
        """The places of the result whose windows take in padding."""
        down, across = (
            (axis.taps[:, 0] < axis.before) | (axis.taps[:, -1] >= axis.before + axis.length)
            for axis in self.axes
        )
        return np.asarray(np.logical_or.outer(down, across)[..., None])


def _convolution(
    ops: Ops, image: Tensor, filters: Tensor, axes: list[_Axis], groups: int, layout: Layout
) -> Any:
    """Each group of the input's channels gives a group of the result's."""
    common_dtype([image, filters])
    height, width, depth, outputs = filters.shape
    fits = groups and image.shape[3] == groups * depth and outputs % groups == 0
    require(fits, f"the filters {filters} do not fit {image.shape[3]} channels")
    zeros = _Zeros(axes, groups)
    pixels = ops.apply(GUARD, image, [filters], None, zeros.in_image_gradient)
    weights = ops.apply(GUARD, filters, [image], None, zeros.in_filter_gradient)
    windows = ops.apply(_WINDOWS, pixels, axes, 0)
    grouped = ops.reshape(windows, [*windows.shape[:3], groups, depth, height * width])
    kernels = ops.reshape(weights, [height * width, depth, groups, outputs // groups])
    sums = ops.einsum("nhwgdt,tdgo->nhwgo", grouped, kernels)
    result = ops.reshape(sums, [*windows.shape[:3], outputs])
    result = ops.apply(GUARD, result, [image, filters], zeros.in_result, zeros.in_cotangent)
    return _laid_out(ops, result, layout)


def _conv2d(
    ops: Ops,
    input: Tensor,
    filters: Tensor,
    strides: _Sizes,
    padding: Padding,
    data_format: Layout = "NHWC",
    dilations: _Sizes | None = None,
) -> Any:
    image = _image(ops, input, data_format)
    require(filters.rank == 4 and filters.shape[2], f"{filters} are not filters")
    axes = _axes(image.shape, filters.shape[:2], strides, padding, data_format, dilations)
    return _convolution(ops, image, filters, axes, image.shape[3] // filters.shape[2], data_format)


def _depthwise(
    ops: Ops,
    input: Tensor,
    filter: Tensor,
    strides: list[int],
    padding: Padding,
    data_format: Layout = "NHWC",
    dilations: list[int] | None = None,
) -> Any:
    image = _image(ops, input, data_format)
    require(filter.rank == 4 and len(strides) == 4, "the filter and the strides need four axes")
    height, width, channels, copies = filter.shape
    axes = _axes(image.shape, (height, width), strides, padding, data_format, dilations)
    filters = ops.reshape(filter, [height, width, 1, channels * copies])
    return _convolution(ops, image, filters, axes, channels, data_format)


def _pool_axes(
    image: Tensor, ksize: _Sizes, strides: _Sizes, padding: Padding, layout: Layout
) -> Any:
    return _axes(image.shape, _spatial("ksize", ksize, layout), strides, padding, layout, None)


def _winner_type(x: Tensor) -> TensorType:
    return x.type


def _winner(policy: Policy, x: Bounded) -> Bounded:
    """1 at the maximum of each row. In a tie, a device may choose any."""
    rows, last = (
        sorting.sorted_places(policy, y, True, INT64)
        for y in (x, Bounded(x.dtype, x.mid[..., ::-1], x.radius[..., ::-1]))
    )
    first, length = rows.mid[..., :1], x.shape[-1]
    unsure = rows.undefined[..., :1] | (first != length - 1 - last.mid[..., :1])
    return Bounded.exact_unless(unsure, x.dtype, np.arange(length) == first)


def _largest_gradient(ops: Ops, g: Tensor, _: Tensor, x: Tensor) -> Any:
    return [ops.where(ops.equal(ops.apply(_WINNER, x), 1), ops.expand_dims(g, -1), 0)]


def _largest(ops: Ops, x: Tensor) -> Any:
    return ops.reduce_max(x, -1)


_WINNER = internal(_winner_type, _winner, kinds=REAL)
_LARGEST = composite("a step", "", _largest, "", _largest_gradient)


def _max_pool(
    ops: Ops,
    input: Tensor,
    ksize: _Sizes,
    strides: _Sizes,
    padding: Padding,
    data_format: Layout = "NHWC",
) -> Any:
    image, dtype = _image(ops, input, data_format), input.dtype
    axes = _pool_axes(image, ksize, strides, padding, data_format)
    windows = ops.apply(_WINDOWS, image, axes, -np.inf if dtype.inexact else dtype.limits[0])
    return _laid_out(ops, ops.apply(_LARGEST, windows), data_format)


def _avg_pool(
    ops: Ops,
    input: Tensor,
    ksize: _Sizes,
    strides: _Sizes,
    padding: Literal["SAME", "VALID"],
    data_format: Layout = "NHWC",
) -> Any:
    def sums(x: Tensor) -> Any:
        return ops.reduce_sum(ops.apply(_WINDOWS, x, axes, 0), -1)

    image = _image(ops, input, data_format)
    axes = _pool_axes(image, ksize, strides, padding, data_format)
    ones = ops.broadcast_to(ops.constant(1, INT64), [1, *image.shape[1:3], 1])  # Not the padding.
    means = ops.divide(sums(image), ops.cast(sums(ones), input.dtype))
    return _laid_out(ops, means, data_format)


def _some_window(site: Site) -> list[int]:
    return [site.pick.between(1, 3), site.pick.between(1, 3)]


def _some_filters(site: Site) -> Any:
    return site.operand((*_some_window(site), site.x.shape[3], site.pick.between(1, 3)))


_SLIDING: dict[str, ArgumentRule | None] = {
    "strides": lambda site: [1, *[site.pick.between(1, 2)] * 2, 1],
    "padding": one_of("SAME", "VALID"),
    "data_format": None,
}

OPS = [
    composite("conv2d", "nn.conv2d", _conv2d, _CONVOLUTION)
    .with_domain(filters=_some_filters, **_SLIDING)
    .in_graphs("Conv2D"),
    composite("depthwise_conv2d", "nn.depthwise_conv2d", _depthwise, _CONVOLUTION)
    .with_domain(filter=_some_filters, **_SLIDING)
    .in_graphs("DepthwiseConv2dNative"),
    replace(composite("max_pool2d", "nn.max_pool2d", _max_pool, _POOLING), aliases=("max_pool",))
    .with_domain(ksize=_some_window, **_SLIDING)
    .in_graphs("MaxPool"),
    replace(composite("avg_pool2d", "nn.avg_pool2d", _avg_pool, _POOLING), aliases=("avg_pool",))
    .with_domain(ksize=_some_window, **_SLIDING)
    .in_graphs("AvgPool"),
]
