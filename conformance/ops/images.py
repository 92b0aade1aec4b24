"""Resizing, colour spaces and non-max suppression."""

import math
from collections.abc import Callable
from fractions import Fraction
from functools import partial, wraps
from typing import Any, Literal

import numpy as np

from conformance.common.problems import SpecError
from conformance.ops.addressing import ADDRESSES, TAKE, integers, places, taken
from conformance.ops.domain import Site, one_of, shaped, within
from conformance.ops.guard import AMENDED, GUARD, not_finite, or_skipped
from conformance.ops.pointwise import written
from conformance.ops.record import Ops, Run, Single, named, unfolded
from conformance.ops.steps import attribute, computed, either, if_finite, widened
from conformance.ops.validation import require
from conformance.oracle.bounded import Bounded, Policy
from conformance.oracle.choices import among, or_else
from conformance.oracle.dtypes import FLOAT32, INT32, Array
from conformance.oracle.reduction import as_scattered
from conformance.oracle.specials import Specials, split
from conformance.oracle.tensors import Tensor, TensorType


def _sources(old: int, new: int, align_corners: bool, half_pixel: bool) -> tuple[Array, Array]:
    """Where each new pixel lies among the old, and how far float32 may move it from there."""
    scale = Fraction(old - 1, new - 1) if align_corners and new > 1 else Fraction(old, new)
    centres = (np.arange(new) + 0.5 * half_pixel) * scale.numerator / scale.denominator
    is_exact = scale.denominator & (scale.denominator - 1) == 0 and old * new < 2**22
    return centres, (0 if is_exact else 4 * FLOAT32.roundoff) * centres


def _check_resizing(images: Tensor, size: list[int], align_corners: bool, half_pixel: bool) -> None:
    fits = images.rank == 4 and len(size) == 2 and min(*size, *images.shape[1:3]) > 0
    require(fits, f"{images} cannot be resized to {size}")
    require(not (align_corners and half_pixel), "half-pixel centres cannot align the corners")
    TensorType(images.dtype, (images.shape[0], *size, images.shape[3]))  # Raises past the limit.


def _weights(ops: Ops, old: int, new: int, align_corners: bool, half_pixel: bool) -> Any:
    def reference(policy: Policy) -> Bounded:
        centres, error = _sources(old, new, align_corners, half_pixel)
        gaps = np.abs(np.clip(centres - 0.5 * half_pixel, 0, old - 1)[:, None] - np.arange(old))
        # `a + (b - a) * t` has three roundings at the magnitude of either neighbour.
        radius = np.where(gaps <= 1 + error[:, None], error[:, None] + 4 * FLOAT32.roundoff, 0)
        return Bounded(FLOAT32, np.maximum(1 - gaps, 0), radius)

    return computed(ops, reference, TensorType(FLOAT32, (new, old)))


def bilinear(
    ops: Ops, images: Tensor, size: list[int], align_corners: bool, half_pixel: bool
) -> Any:
    """A device may multiply far pixels by zero, or skip them."""
    _check_resizing(images, size, align_corners, half_pixel)
    down, across = (
        _weights(ops, old, new, align_corners, half_pixel)
        for old, new in zip(images.shape[1:3], size, strict=True)
    )
    formula = "transpose(down @ transpose(x, [0, 3, 1, 2]) @ transpose(across), [0, 2, 3, 1])"
    x = ops.cast(images, FLOAT32)
    scattering = ops.apply(AMENDED, x, [], None, partial(as_scattered, size[0] * size[1]))
    skipping = ops.apply(GUARD, scattering, [], or_skipped, None)
    resized = written(ops, formula, x=skipping, down=down, across=across)
    resized = ops.apply(GUARD, resized, [x, down, across], _not_skipped, _skipped_cotangent)
    return ops.apply(AMENDED, resized, [x, down, across], _with_differences, None)


def _reach(rows: Array, columns: Array, marks: Array) -> Array:
    """The new pixels that take in a marked one."""
    return np.asarray(np.moveaxis(1.0 * rows @ np.moveaxis(marks, 3, 1) @ columns.T, 1, 3) > 0)


def _with_differences(
    policy: Policy, y: Bounded, x: Bounded, down: Bounded, across: Bounded
) -> Bounded:
    """In `a + (b - a) * t`, the difference of two neighbours may overflow."""
    if not (is_huge := x.may(lambda mid, radius: np.abs(mid) + radius > FLOAT32.largest / 2)).any():
        return y
    near = _reach(down.radius > 0, across.radius > 0, is_huge) & policy.allows("other_formula")
    return or_else(y, *Specials(near, near, near).options(y.dtype))


def _not_skipped(policy: Policy, y: Bounded, x: Bounded, down: Bounded, across: Bounded) -> Bounded:
    """What takes in a NaN or an infinity with a weight is not finite."""
    given, reach = split(x), partial(_reach, down.mid > down.radius, across.mid > across.radius)

    is_number = ~reach(given.must.nan)
    may = Specials(np.asarray(True), *(is_number & reach(marks) for marks in given.may[1:]))
    return among(y, reach(~given.may_be_finite), *may.options(y.dtype))


def _skipped_cotangent(policy: Policy, g: Bounded, *_: Bounded) -> Bounded:
    return or_skipped(policy, g)


def nearest(
    ops: Ops, images: Tensor, size: list[int], align_corners: bool, half_pixel: bool
) -> Any:
    """Where rounding decides between two pixels, either is right."""
    _check_resizing(images, size, align_corners, half_pixel)
    found = [places(images.shape)]
    for axis, new in enumerate(size, 1):
        centres, error = _sources(old := images.shape[axis], new, align_corners, half_pixel)
        ends = [np.floor(centres + 0.5 * align_corners + x) for x in (error, -error)]
        found = [x.take(np.minimum(end, old - 1).astype(int), axis) for x in found for end in ends]
    at = ops.apply(ADDRESSES, lambda: tuple(found), found[0].shape)
    return ops.broadcast_to(ops.apply(TAKE, images, at), at.shape)


def _resize(
    ops: Ops, images: Tensor, size: list[int], method: Literal["bilinear", "nearest"] = "bilinear"
) -> Any:
    """XLA has kernels for these two methods alone."""
    batch = ops.expand_dims(images, 0) if images.rank == 3 else images
    resized = (bilinear if method == "bilinear" else nearest)(ops, batch, size, False, True)
    return ops.squeeze(resized, 0) if images.rank == 3 else resized


def _channels(ops: Ops, images: Tensor) -> list[Tensor]:
    require(images.shape[-1:] == (3,), f"{images} does not have three channels")
    require(images.dtype.kind == "float", f"it takes floats, not {images.dtype}")
    return list(ops.unstack(images, axis=-1))


def _as_pixels(ops: Ops, channels: list[Tensor], images: Tensor) -> Any:
    """Colours are meant to be at most 1. Near overflow, the reciprocal of a spread is lost."""
    usable = written(ops, "where(abs(x) < most, x, nan)", x=images, most=images.dtype.largest / 64)
    return if_finite(ops, ops.stack(channels, -1), (-1,), usable)


_HSV = """(lambda v: (lambda spread: [
    where(spread > 0, (lambda h: where(h < 0, h + 1, h))(where(
        r == v, (g - b) / spread, where(g == v, (b - r) / spread + 2, (r - g) / spread + 4)
    ) / 6), 0),
    where(v > 0, spread / v, 0),
    v,
])(v - minimum(minimum(r, g), b)))(maximum(maximum(r, g), b))"""
_RGB = """[
    (1 - s + s * clip_by_value(ramp, 0, 1)) * v
    for ramp in [abs(h * 6 - 3) - 1, 2 - abs(h * 6 - 2), 2 - abs(h * 6 - 4)]
]"""


def _hsv(ops: Ops, images: Tensor) -> list[Tensor]:
    h, s, v = written(ops, _HSV, **dict(zip("rgb", _channels(ops, images), strict=True)))
    return [widened(ops, h, h, 4), s, v]  # The sixths may be rounded first.


def _rgb(ops: Ops, h: Tensor, s: Tensor, v: Tensor) -> list[Tensor]:
    """A device may also work from the chroma, with its roundings at the value's magnitude."""
    return [widened(ops, x, v, 4) for x in written(ops, _RGB, h=h, s=s, v=v)]


def _rgb_to_hsv(ops: Ops, images: Tensor) -> Any:
    return _as_pixels(ops, _hsv(ops, images), images)


def _hsv_to_rgb(ops: Ops, images: Tensor) -> Any:
    return _as_pixels(ops, _rgb(ops, *_channels(ops, images)), images)


def _in_single(build: Callable[..., Any]) -> Callable[..., Any]:
    """TensorFlow's functions give the kernel float32 in the place of other floats than float16."""

    @wraps(build)
    def converting(ops: Ops, **arguments: Tensor) -> Any:
        image, amount = arguments.values()
        if image.dtype.name not in ("float64", "bfloat16"):
            return build(ops, image, amount)
        return ops.cast(build(ops, ops.cast(image, FLOAT32), amount), image.dtype)

    return converting


@_in_single
def _adjust_hue(ops: Ops, image: Tensor, delta: Single) -> Any:
    h, s, v = _hsv(ops, image)
    turned = written(ops, "(h + delta) % 1", h=h, delta=ops.cast(delta, image.dtype))
    return _as_pixels(ops, _rgb(ops, turned, s, v), image)


@_in_single
def _adjust_saturation(ops: Ops, image: Tensor, saturation_factor: Single) -> Any:
    h, s, v = _hsv(ops, image)
    scaled = ops.clip_by_value(ops.multiply(s, ops.cast(saturation_factor, image.dtype)), 0, 1)
    return _as_pixels(ops, _rgb(ops, h, scaled, v), image)


def _either_arrangement(policy: Policy, gradient: Bounded) -> Bounded:
    """The gradient of the first formula subtracts infinities that the second need not."""
    marked = not_finite(gradient) & policy.allows("other_formula")
    return or_else(gradient, *Specials(marked, marked, marked).options(gradient.dtype))


@_in_single
def _adjust_contrast(ops: Ops, images: Tensor, contrast_factor: Single) -> Any:
    require(images.rank >= 3 and images.dtype.kind == "float", f"{images} are no images of floats")
    images = ops.apply(GUARD, images, [], None, _either_arrangement)
    names = {"x": images, "mean": ops.reduce_mean(images, [-3, -2], True)}
    formulas = "(x - mean) * factor + mean, x * factor + mean * (1 - factor)"
    factor = ops.cast(contrast_factor, images.dtype)
    return either(ops, *written(ops, formulas, factor=factor, **names))


_OVERLAP = """(lambda low, high: (lambda area, shared: where(
    shared > 0, shared / (area[:, None] + area - shared), 0
))(
    reduce_prod(high - low, 1),
    reduce_prod(maximum(minimum(high[:, None], high) - maximum(low[:, None], low), 0), 2),
))(minimum(boxes[:, :2], boxes[:, 2:]), maximum(boxes[:, :2], boxes[:, 2:]))"""


def _non_max_suppression(
    run: Run,
    boxes: Tensor,
    scores: Tensor,
    max_output_size: int,
    iou_threshold: float = 0.5,
    score_threshold: float = -math.inf,
) -> Any:
    """Of boxes with equal scores, either may come first, so such a set has no right answer."""
    fits = scores.rank == 1 and boxes.shape == (*scores.shape, 4) and max_output_size >= 0
    require(fits, f"{boxes} is not a box for each of {scores}")
    require(boxes.dtype.kind == scores.dtype.kind == "float", "boxes and scores must be floats")
    values = scores.dtype.widen(run.value(scores))
    is_plain = np.isfinite(values).all() and np.unique(values).size == values.size
    is_plain = is_plain and np.isfinite(boxes.dtype.widen(run.value(boxes))).all()
    if not (is_plain or run.is_lenient):
        raise SpecError("two scores are equal, or a number is not finite")
    overlaps = run.greater(
        written(run, _OVERLAP, boxes=boxes), attribute(run, iou_threshold, boxes.dtype)
    )
    kept: list[int] = []
    for box in np.argsort(-values, kind="stable").tolist():
        if len(kept) < max_output_size and values[box] > score_threshold:
            with_kept = taken(run, overlaps, places(overlaps.shape)[box, kept])
            kept += [] if run.value(with_kept).any() else [box]
    return integers(run, np.array(kept, np.int64), INT32)


def _some_scores(site: Site) -> Tensor:
    return site.new_input(site.x.dtype, site.x.shape[:1], generators=("mantissa",))


_PIXELS = shaped(3, 3)
_IN_HSV = [
    named("image.rgb_to_hsv", _rgb_to_hsv).with_domain(shaped(1, 3)).in_graphs("RGBToHSV"),
    named("image.hsv_to_rgb", _hsv_to_rgb).with_domain(shaped(1, 3)).in_graphs("HSVToRGB"),
    named("image.adjust_hue", _adjust_hue).with_domain(_PIXELS, delta=within(-1, 1)),
    named("image.adjust_saturation", _adjust_saturation).with_domain(
        _PIXELS, saturation_factor=within(0, 2)
    ),
]
OPS = [
    named("image.resize", _resize)
    .with_domain(shaped(4), size=lambda site: [site.pick.count(1, 9), site.pick.count(1, 9)])
    .in_graphs("ResizeBilinear", "ResizeNearestNeighbor"),
    *(op.but(gradient_is_tensorflows=False) for op in _IN_HSV),
    named("image.adjust_contrast", _adjust_contrast)
    .with_domain(shaped(4), contrast_factor=within(0, 2))
    .in_graphs("AdjustContrastv2"),
    unfolded("non_max_suppression", "image.non_max_suppression", _non_max_suppression)
    .but(family="other", gives_a_size=True)
    .with_domain(shaped(1, 4), scores=_some_scores, iou_threshold=one_of(0.1, 0.7))
    .in_graphs("NonMaxSuppressionV3"),
]
