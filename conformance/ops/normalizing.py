"""Batch norm, local response normalisation, norms and the cross-entropies."""

import math
from dataclasses import replace
from typing import Any, Literal

from conformance.ops.domain import Always, one_of, shaped, within
from conformance.ops.pointwise import written
from conformance.ops.record import Indices, Ops, Single, SingleOrNone, named
from conformance.ops.reductions import Axes
from conformance.ops.steps import attribute, count_along, either, nan_unless_finite, rounded
from conformance.ops.validation import checked_axis, common_dtype, require
from conformance.ops.windows import WINDOWS, Axis, channels_last, laid_out
from conformance.oracle.dtypes import FLOAT32, FLOAT64, INT64
from conformance.oracle.tensors import Tensor, tensors_in

Layout = Literal["NHWC", "NCHW", "NDHWC", "NCDHW"]


def moments(ops: Ops, image: Tensor, is_training: bool, *given: Any) -> list[Tensor]:
    """The variance may be the mean square less the squared mean, which can cancel."""
    if not is_training:
        require(all(given), "outside training, it needs a mean and a variance")
        return list(given)
    names = {"x": image, "axes": (axes := [*range(image.rank - 1)])}
    names["mean"] = mean = ops.reduce_mean(image, axes)
    formulas = "reduce_mean(square(x - mean), axes), reduce_mean(x * x, axes) - mean * mean"
    return [mean, either(ops, *written(ops, formulas, **names))]


def normalized(
    ops: Ops,
    x: Tensor,
    scale: Tensor,
    offset: Tensor,
    centre: Tensor,
    spread: Tensor,
    epsilon: float,
) -> Any:
    """The channels are last."""
    gain = ops.multiply(scale, ops.rsqrt(ops.add(spread, attribute(ops, epsilon, x.dtype))))
    formulas = "(x - centre) * gain + offset, x * gain + (offset - centre * gain)"
    return either(ops, *written(ops, formulas, x=x, centre=centre, gain=gain, offset=offset))


def batch_norm(
    ops: Ops,
    x: Tensor,
    scale: Single,
    offset: Single,
    mean: SingleOrNone = None,
    variance: SingleOrNone = None,
    epsilon: float = 0.001,
    data_format: Layout = "NHWC",
    is_training: bool = True,
    exponential_avg_factor: float = 1.0,
) -> list[Tensor]:
    image = ops.cast(channels_last(ops, x, data_format), FLOAT32)
    axes, running = tuple(range(x.rank - 1)), not is_training or exponential_avg_factor != 1
    for each in scale, offset, *([mean, variance] if running else []):
        fits = each and (each.dtype, each.shape) == (FLOAT32, image.shape[-1:])
        require(fits, f"{each} is not a float32 for each channel of {x}")
    centre, spread = moments(ops, image, is_training, mean, variance)
    y = normalized(ops, image, scale, offset, centre, spread, epsilon)
    if is_training:
        count = count_along(image, axes)
        spread = ops.multiply(spread, rounded(ops, count / max(count - 1, 1), FLOAT32))
    if is_training and running:
        new = attribute(ops, exponential_avg_factor, FLOAT32)
        centre, spread = (
            written(ops, "(1 - new) * old + new * x", new=new, old=old, x=now)
            for old, now in ((mean, centre), (variance, spread))
        )
    return [laid_out(ops, ops.cast(y, x.dtype), data_format), centre, spread]


def batch_norm_backward(
    ops: Ops,
    g: Tensor,
    x: Tensor,
    scale: Tensor,
    statistics: list[Tensor],
    epsilon: float,
    data_format: Layout,
    is_training: bool,
) -> list[Tensor]:
    image, g = (ops.cast(channels_last(ops, y, data_format), FLOAT32) for y in (x, g))
    of_x, *rest = gradients(ops, g, image, scale, statistics, epsilon, is_training)
    return [laid_out(ops, ops.cast(of_x, x.dtype), data_format), *rest]


def gradients(
    ops: Ops,
    g: Tensor,
    image: Tensor,
    scale: Tensor,
    statistics: list[Tensor],
    epsilon: float,
    is_training: bool,
) -> list[Tensor]:
    """Those of the image, the scale and the offset. StableHLO divides by `n` last."""
    axes, (centre, spread) = [*range(image.rank - 1)], statistics
    formula = """(lambda total, moment: (
        either(
            scale * rsqrt(spread) * (g - total / n - x * (moment / n) / spread),
            scale * rsqrt(spread) / n * (g * n - total - x * moment / spread),
        ) if is_training else scale * rsqrt(spread) * g,
        moment * rsqrt(spread),
        total,
    ))(reduce_sum(g, axes), reduce_sum(g * x, axes))"""
    of_x, *rest = written(
        ops,
        formula,
        x=ops.subtract(image, centre),
        spread=ops.add(spread, attribute(ops, epsilon, image.dtype)),
        n=rounded(ops, count_along(image, axes), image.dtype),
        g=g,
        scale=scale,
        axes=axes,
        is_training=is_training,
        either=either,
    )
    of_x = nan_unless_finite(ops, of_x, tuple(axes), image, g) if is_training else of_x
    return [of_x, *rest]


def batch_norm_gradient(ops: Ops, g: list[Tensor], _: Any, /, **given: Any) -> list[Any]:
    """As in TensorFlow, the mean and the variance neither get one nor pass one on."""
    x, layout, is_training = given["x"], given["data_format"], given["is_training"]
    image = ops.cast(channels_last(ops, x, layout), FLOAT32)
    statistics = moments(ops, image, is_training, given["mean"], given["variance"])
    found = batch_norm_backward(
        ops, g[0], x, given["scale"], statistics, given["epsilon"], layout, is_training
    )
    return [*found, *[None] * (len(tensors_in(given)) - 3)]


def _nearby_sum(ops: Ops, x: Tensor, radius: int) -> Any:
    """Over the channels within the radius."""
    axis = Axis(x.shape[-1], 2 * radius + 1, 1, 1, radius, radius)
    rows = ops.reshape(x, [count_along(x, range(3)), x.shape[-1], 1])
    return ops.reshape(ops.reduce_sum(ops.apply(WINDOWS, rows, [axis], 0), -1), x.shape)


def _response(ops: Ops, formula: str, x: Tensor, depth_radius: int, **names: Any) -> Any:
    require(x.rank == 4 and depth_radius >= 0, f"{x} has no channels within {depth_radius}")
    names |= {key: attribute(ops, names[key], x.dtype) for key in ("bias", "alpha", "beta")}
    names |= {"x": x, "nearby": lambda ops, y: _nearby_sum(ops, y, depth_radius)}
    return written(
        ops, formula, norm=written(ops, "bias + alpha * nearby(x * x)", **names), **names
    )


def _lrn(
    ops: Ops,
    input: Tensor,
    depth_radius: int = 5,
    bias: float = 1.0,
    alpha: float = 1.0,
    beta: float = 0.5,
) -> Any:
    options = {"bias": bias, "alpha": alpha, "beta": beta}
    return _response(ops, "x * norm ** -beta", input, depth_radius, **options)


def lrn_backward(ops: Ops, g: Tensor, result: Tensor, input: Tensor, **options: Any) -> Any:
    formula = "x * nearby(-2 * alpha * beta * (y / norm) * g) + g * norm ** -beta"
    return [_response(ops, formula, input, g=g, y=result, **options)]


def cross_entropy(ops: Ops, labels: Tensor, logits: Tensor, axis: int = -1) -> Any:
    common_dtype([labels, logits])
    require(axis >= -1, "the only negative axis that it takes is -1")
    along = checked_axis(axis, logits.rank)
    terms = ops.multiply(ops.negative(labels), ops.log_softmax(logits, along))
    # XLA leaves out a class whose label is 0, on purpose, whatever its logit is.
    return ops.reduce_sum(either(ops, terms, ops.where(ops.equal(labels, 0), 0.0, terms)), along)


def _cross_entropy_gradient(ops: Ops, g: Tensor, _: Tensor, /, **arguments: Any) -> Any:
    """TensorFlow's takes for granted that the labels add up to one."""
    formula = "g * -log_softmax(logits, axis), g * (softmax(logits, axis) - labels)"
    g = ops.expand_dims(g, arguments["axis"])
    return written(ops, formula, g=g, **arguments)


def sparse_cross_entropy(ops: Ops, labels: Indices, logits: Tensor) -> Any:
    fits = logits.rank and labels.shape == logits.shape[:-1]
    require(fits, f"{labels} is not a class for each row of {logits}")
    loss = ops.negative(ops.gather(ops.log_softmax(logits), labels, batch_dims=labels.rank))
    return ops.where(_is_a_class(ops, labels, logits), loss, math.nan)


def _is_a_class(ops: Ops, labels: Tensor, logits: Tensor) -> Any:
    """For any other label, TensorFlow documents a loss and a gradient of NaN."""
    return written(ops, "(at >= 0) & (at < n)", at=ops.cast(labels, INT64), n=logits.shape[-1])


def sparse_slope(ops: Ops, labels: Tensor, logits: Tensor) -> Any:
    chosen = ops.one_hot(labels, logits.shape[-1], dtype=logits.dtype)
    slope = ops.subtract(ops.softmax(logits), chosen)
    return ops.where(ops.expand_dims(_is_a_class(ops, labels, logits), -1), slope, math.nan)


def _sparse_gradient(ops: Ops, g: Tensor, _: Tensor, labels: Tensor, logits: Tensor) -> Any:
    return [None, ops.multiply(ops.expand_dims(g, -1), sparse_slope(ops, labels, logits))]


def _l2_loss(ops: Ops, t: Tensor) -> Any:
    return written(ops, "reduce_sum(t * t) / 2", t=t)


def _norm(ops: Ops, input_tensor: Tensor, axis: Axes = None, keepdims: bool = False) -> Any:
    x, dtype = input_tensor, input_tensor.dtype
    total = ops.reduce_sum(ops.multiply(x, ops.conj(x)), axis, keepdims)
    if dtype.inexact:
        return ops.sqrt(total)
    # A device may keep the sum in a wider type.
    wide = ops.reduce_sum(ops.square(ops.cast(x, FLOAT64)), axis, keepdims)
    return either(ops, *(ops.cast(ops.sqrt(ops.cast(y, FLOAT32)), dtype) for y in (total, wide)))


def _norm_gradient(
    ops: Ops, g: Tensor, _: Tensor, input_tensor: Tensor, axis: Axes, **__: Any
) -> Any:
    norm = _norm(ops, input_tensor, axis, True)
    g = ops.cast(ops.real(ops.reshape(g, norm.shape)), g.dtype)  # The result is real.
    return [ops.multiply(ops.divide_no_nan(input_tensor, norm), g)]


_BY_CHANNEL = Always(within(0.5, 2, lambda shape: shape[-1:]))
OPS = [
    named("compat.v1.nn.fused_batch_norm", batch_norm, batch_norm_gradient)
    .with_domain(
        shaped(4),
        **dict.fromkeys(["scale", "offset", "mean", "variance"], _BY_CHANNEL),
        data_format=None,
        is_training=one_of(False),
        exponential_avg_factor=one_of(0.25),
    )
    .in_graphs("FusedBatchNormV3"),
    replace(named("nn.local_response_normalization", _lrn, lrn_backward), aliases=("lrn",))
    .with_domain(shaped(4), bias=one_of(0.5, 2.0))
    .in_graphs("LRN"),
    named(
        "nn.softmax_cross_entropy_with_logits", cross_entropy, _cross_entropy_gradient
    ).with_domain(
        labels=lambda site: site.new_input(site.x.dtype, site.x.shape, range=(0, 1)),
        axis=lambda site: site.pick.between(-1, site.x.rank - 1),
    ),
    named(
        "nn.sparse_softmax_cross_entropy_with_logits", sparse_cross_entropy, _sparse_gradient
    ).with_domain(labels=lambda site: site.indices(site.x.shape[:-1], site.x.shape[-1])),
    named("nn.l2_loss", _l2_loss, lambda ops, g, _, t: [ops.multiply(t, g)]),
    named("math.reduce_euclidean_norm", _norm, _norm_gradient).in_graphs("EuclideanNorm"),
]
