"""The kernels of convolution, pooling, normalisation and images, and of their gradients."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from conformance.common.problems import NoReference
from conformance.ops import images as resizing
from conformance.ops import normalizing
from conformance.ops.convolutions import convolution
from conformance.ops.kernels.definition import Definition, Kernel, defined_for
from conformance.ops.record import Ops, Run
from conformance.ops.steps import attribute, computed, unspecified
from conformance.ops.validation import checked_shape, require
from conformance.oracle.bounded import Bounded, Policy
from conformance.oracle.dtypes import BOOL, FLOAT32, INT32
from conformance.oracle.tensors import Tensor, TensorType

_Build = Callable[..., Any]


def padding_of(how: dict[str, Any]) -> Any:
    flat = how.get("explicit_paddings", [])
    pairs = [flat[n : n + 2] for n in range(0, len(flat), 2)]
    return pairs if how["padding"] == "EXPLICIT" else how["padding"]


def _sliding(name: str) -> _Build:
    """The named convolution, with a kernel's attributes."""

    def build(ops: Ops, input: Tensor, filter: Tensor, **how: Any) -> Any:
        options = how["strides"], padding_of(how), how["data_format"], how["dilations"]
        return getattr(ops, name)(input, filter, *options)

    return build


def _conv(ops: Ops, input: Tensor, filter: Tensor, **how: Any) -> Any:
    defined_for(how["batch_dims"] == 1 and input.rank in (4, 5), "that number of axes")
    places = "DHW"[2 - input.rank :]
    layout = f"N{places}C" if how["data_format"] == "CHANNELS_LAST" else f"NC{places}"
    return convolution(
        ops, input, filter, how["strides"], padding_of(how), layout, how["dilations"] or None
    )


def _for_the_input(forward: _Build) -> Kernel:
    def build(ops: Ops, input_sizes: Any, filter: Tensor, out_backprop: Tensor, **how: Any) -> Any:
        image = ops.zeros(filter.dtype, checked_shape(input_sizes))
        return ops.vjp(lambda x: forward(ops, x, filter, **how), image, out_backprop)

    def gradient(
        ops: Ops, g: Tensor, _: Tensor, filter: Tensor, out_backprop: Tensor, **how: Any
    ) -> Any:
        of_filter = partial(forward, ops, g, **how)
        return [ops.vjp(of_filter, filter, out_backprop), of_filter(filter)]

    return Kernel(build, gradient)


def _for_the_filter(forward: _Build) -> Kernel:
    def build(ops: Ops, input: Tensor, filter_sizes: Any, out_backprop: Tensor, **how: Any) -> Any:
        filter = ops.zeros(input.dtype, checked_shape(filter_sizes))
        return ops.vjp(partial(forward, ops, input, **how), filter, out_backprop)

    def gradient(
        ops: Ops, g: Tensor, _: Tensor, input: Tensor, out_backprop: Tensor, **how: Any
    ) -> Any:
        of_input = partial(forward, ops, filter=g, **how)
        return [ops.vjp(of_input, input, out_backprop), of_input(input)]

    return Kernel(build, gradient)


def _pooling(name: str) -> _Build:
    def build(ops: Ops, input: Tensor, **how: Any) -> Any:
        return getattr(ops, name)(
            input, how["ksize"], how["strides"], padding_of(how), how["data_format"]
        )

    return build


def _average_backward(forward: _Build) -> _Build:
    def build(ops: Ops, orig_input_shape: list[int], grad: Tensor, **how: Any) -> Any:
        image = ops.zeros(grad.dtype, checked_shape(orig_input_shape))
        return ops.vjp(partial(forward, ops, **how), image, grad)

    return build


def _maximum_backward(forward: _Build) -> _Build:
    """`orig_output` must be the pooled `orig_input`."""

    def build(ops: Ops, orig_input: Tensor, grad: Tensor, **how: Any) -> Any:
        return ops.vjp(partial(forward, ops, **how), orig_input, grad)

    return build


def _maximum_twice_backward(forward: _Build) -> _Build:
    def build(ops: Ops, orig_input: Tensor, orig_output: Tensor, grad: Tensor, **how: Any) -> Any:
        backward = partial(_maximum_backward(forward), ops, orig_input, **how)
        return ops.vjp(backward, ops.zeros(grad.dtype, orig_output.shape), grad)

    return build


def _channel_axis(x: Tensor, data_format: str) -> int:
    require(x.rank >= (3 if data_format == "NCHW" else 2), f"{x} has no channels")
    return 1 if data_format == "NCHW" else x.rank - 1


def _bias_add(ops: Ops, value: Tensor, bias: Tensor, data_format: str = "NHWC") -> Any:
    axis = _channel_axis(value, data_format)
    require(bias.shape == (value.shape[axis],), f"{bias} is not a bias for {value}")
    return ops.add(value, ops.reshape(bias, [*bias.shape, *[1] * (value.rank - axis - 1)]))


def _bias_backward(ops: Ops, out_backprop: Tensor, data_format: str) -> Any:
    axis = _channel_axis(out_backprop, data_format)
    return ops.reduce_sum(out_backprop, [n for n in range(out_backprop.rank) if n != axis])


def _batch_norm(reserved: int) -> Kernel:
    def build(ops: Ops, **arguments: Any) -> Any:
        if not arguments["x"].type.size:
            raise NoReference("an empty batch has no statistics")
        shapes = [arguments["scale"].shape, arguments["scale"].shape, ()][:reserved]
        return [
            *normalizing.batch_norm(ops, **arguments),
            *(unspecified(ops, FLOAT32, x) for x in shapes),
        ]

    return Kernel(build, normalizing.batch_norm_gradient)


def _batch_norm_backward(ops: Ops, y_backprop: Tensor, x: Tensor, scale: Tensor, **how: Any) -> Any:
    """In training, the reserved spaces must be those that the forward op gave for `x`."""
    given = [how["reserve_space_1"], how["reserve_space_2"]]
    options = how["epsilon"], how["data_format"], how["is_training"]
    found = normalizing.batch_norm_backward(ops, y_backprop, x, scale, given, *options)
    return [*found, *(unspecified(ops, FLOAT32, (0,)) for _ in range(2))]


def _old_batch_norm_backward(ops: Ops, reserve_space_2: Tensor, **how: Any) -> Any:
    """In training, a GPU reserves `rsqrt(variance + epsilon)` in the place of the variance."""

    def is_inverted(policy: Policy) -> Bounded:
        return Bounded.exact(BOOL, np.asarray(policy.is_on_a_gpu and how["is_training"]))

    inverse = ops.reciprocal(ops.square(reserve_space_2))
    variance = ops.subtract(inverse, attribute(ops, how["epsilon"], FLOAT32))
    flag = computed(ops, is_inverted, TensorType(BOOL, ()))
    given = ops.where(flag, variance, reserve_space_2)
    return _batch_norm_backward(ops, reserve_space_2=given, **how)


def _lrn_backward(
    ops: Ops, input_grads: Tensor, input_image: Tensor, output_image: Tensor, **how: Any
) -> Any:
    return normalizing.lrn_backward(ops, input_grads, output_image, input_image, **how)[0]


def _sparse_cross_entropy(ops: Ops, features: Tensor, labels: Tensor) -> Any:
    loss = ops.sparse_softmax_cross_entropy_with_logits(labels, features)
    return [loss, normalizing.sparse_slope(ops, labels, features)]


def _resizing(method: _Build) -> _Build:
    def build(ops: Ops, images: Tensor, size: list[int], **how: bool) -> Any:
        return method(ops, images, size, how["align_corners"], how["half_pixel_centers"])

    return build


def _bilinear_backward(ops: Ops, grads: Tensor, original_image: Tensor, **how: bool) -> Any:
    require(grads.rank == 4, f"{grads} are no images")
    forward = partial(_resizing(resizing.bilinear), ops, size=[*grads.shape[1:3]], **how)
    return ops.vjp(forward, ops.zeros(original_image.dtype, original_image.shape), grads)


def _suppress(run: Run, pad_to_max_output_size: bool, **arguments: Any) -> Any:
    kept = run.non_max_suppression(**arguments)
    count, most = kept.shape[0], arguments["max_output_size"]
    rest = unspecified(run, INT32, (most - count,) if pad_to_max_output_size else (0,))
    return [run.concat([kept, rest], 0), run.size(kept)]


_CONV2D, _CONV3D, _DEPTHWISE = map(_sliding, ("conv2d", "conv3d", "depthwise_conv2d"))
_MAX2D, _MAX3D, _AVG2D, _AVG3D = map(
    _pooling, ("max_pool2d", "max_pool3d", "avg_pool2d", "avg_pool3d")
)
_THRESHOLDS = ("iou_threshold", "score_threshold")

DEFINITIONS: dict[str, Definition] = {
    "AdjustContrastv2": "adjust_contrast(images, contrast_factor)",
    "AdjustHue": "adjust_hue(images, delta)",
    "AdjustSaturation": "adjust_saturation(images, scale)",
    "AvgPool": lambda ops, value, **how: _AVG2D(ops, value, **how),
    "AvgPool3D": _AVG3D,
    "AvgPool3DGrad": _average_backward(_AVG3D),
    "AvgPoolGrad": _average_backward(_AVG2D),
    "BiasAdd": _bias_add,
    "BiasAddGrad": _bias_backward,
    "BiasAddV1": _bias_add,
    "Conv": _conv,
    "Conv2D": _CONV2D,
    "Conv2DBackpropFilter": _for_the_filter(_CONV2D),
    "Conv2DBackpropInput": _for_the_input(_CONV2D),
    "Conv3D": _CONV3D,
    "Conv3DBackpropFilterV2": _for_the_filter(_CONV3D),
    "Conv3DBackpropInputV2": _for_the_input(_CONV3D),
    "DepthwiseConv2dNative": _DEPTHWISE,
    "DepthwiseConv2dNativeBackpropFilter": _for_the_filter(_DEPTHWISE),
    "DepthwiseConv2dNativeBackpropInput": _for_the_input(_DEPTHWISE),
    "ExtractImagePatches": "extract_patches(images, ksizes, strides, rates, padding)",
    "FusedBatchNorm": _batch_norm(2),
    "FusedBatchNormV2": _batch_norm(2),
    "FusedBatchNormV3": _batch_norm(3),
    "FusedBatchNormGrad": _old_batch_norm_backward,
    "FusedBatchNormGradV2": _old_batch_norm_backward,
    "FusedBatchNormGradV3": _batch_norm_backward,
    "HSVToRGB": "hsv_to_rgb(images)",
    "L2Loss": "l2_loss(t)",
    "LogSoftmax": "log_softmax(logits)",
    "LRN": "lrn(input, depth_radius, bias, alpha, beta)",
    "LRNGrad": _lrn_backward,
    "MaxPool": _MAX2D,
    "MaxPool3D": _MAX3D,
    "MaxPool3DGrad": _maximum_backward(_MAX3D),
    "MaxPool3DGradGrad": _maximum_twice_backward(_MAX3D),
    "MaxPoolGrad": _maximum_backward(_MAX2D),
    "MaxPoolGradGrad": _maximum_twice_backward(_MAX2D),
    "MaxPoolGradGradV2": _maximum_twice_backward(_MAX2D),
    "MaxPoolGradV2": _maximum_backward(_MAX2D),
    "MaxPoolV2": _MAX2D,
    "NonMaxSuppressionV3": Kernel(
        lambda ops, **arguments: ops.non_max_suppression(**arguments), attributes=_THRESHOLDS
    ),
    "NonMaxSuppressionV4": Kernel(_suppress, unfolds=True, attributes=_THRESHOLDS),
    "ResizeBilinear": _resizing(resizing.bilinear),
    "ResizeBilinearGrad": _bilinear_backward,
    "ResizeNearestNeighbor": _resizing(resizing.nearest),
    "RGBToHSV": "rgb_to_hsv(images)",
    "Softmax": "softmax(logits)",
    "SoftmaxCrossEntropyWithLogits": (
        "[softmax_cross_entropy_with_logits(labels, features), softmax(features) - labels]"
    ),
    "SparseSoftmaxCrossEntropyWithLogits": _sparse_cross_entropy,
}
