"""Segments and scatters that take a product or an extreme, and ops that search and count."""

import math
from dataclasses import replace
from functools import partial
from typing import Any, Literal

import numpy as np

from conformance.ops.addressing import ADDRESSES, ANYWHERE, NOWHERE, SEND, TAKE, is_unknown, places
from conformance.ops.domain import Site, shaped
from conformance.ops.guard import not_finite
from conformance.ops.indexing import (
    SCATTERING,
    SEGMENTING,
    scatter_opcode,
    scatter_targets,
    segment_targets,
)
from conformance.ops.pointwise import written
from conformance.ops.record import Indices, Op, Ops, Run, named, unfolded
from conformance.ops.steps import computed, either, filled
from conformance.ops.validation import check_not_negative, checked_axis, common_dtype, require
from conformance.oracle import reduction
from conformance.oracle.bounded import Bounded, Policy
from conformance.oracle.choices import rearranged, undefined_at
from conformance.oracle.dtypes import BOOL, FLOAT32, INT32, INT64, Array, DType, Shape
from conformance.oracle.rounding import as_operand
from conformance.oracle.specials import span, spanning
from conformance.oracle.tensors import Tensor, TensorType

_UFUNCS = {"max": np.maximum, "min": np.minimum, "prod": np.multiply}


def _combined(how: str, shape: Shape, policy: Policy, x: Bounded, at: Bounded) -> Bounded:
    def fold(combine: np.ufunc, start: Any, values: Array) -> Array:
        totals = np.full(math.prod(shape) + 1, start, values.dtype)
        combine.at(totals, at.mid.ravel(), values.ravel())
        return totals[:-1].reshape(shape)

    if how == "prod":
        result = reduction.multiplied(policy, x, partial(fold, np.multiply, 1))
        return undefined_at(replace(result, factors=None), at.unbounded.any())
    ends = (-np.inf, np.inf) if x.dtype.inexact else x.dtype.limits
    choose = partial(fold, _UFUNCS[how], ends[how == "min"])
    result = reduction.chosen(policy, x, choose, partial(fold, np.maximum, 0))
    # As documented, a segment with no elements gets the lowest or the highest finite value.
    is_empty = ~fold(np.maximum, 0, np.ones(x.shape, bool))
    result = rearranged(
        lambda parts: np.where(is_empty, *parts),
        [Bounded.exact(x.dtype, np.asarray(x.dtype.limits[how == "min"], x.dtype.work)), result],
    )[0]
    return undefined_at(result, at.unbounded.any())


def combined(ops: Ops, how: str, x: Tensor, at: Tensor, shape: Shape) -> Any:
    """The maximum, minimum or product of the elements that are sent to each address."""
    require(how == "prod" or x.dtype.kind != "complex", "complex numbers have no order")
    return computed(ops, partial(_combined, how, shape), TensorType(x.dtype, shape), x, at)


# `back` gives each element its segment's value, and `total` and `product` give a segment's.
_EXTREME_GRADIENT = """(lambda wins: where(wins, back(g / total(cast(wins, dtype))), 0))(
    (data == back(result)) & (back(ones) == 1)
)"""
_PRODUCT_GRADIENT = """back(where(total(cast(data == 0, "int32")) > 1, 0, g)) * conj(
    where(data == 0, back(product(where(data == 0, 1, data))), back(result) / data)
)"""


def _segments(how: str) -> Op:
    def build(ops: Ops, data: Tensor, segment_ids: Indices, num_segments: int) -> Any:
        return combined(ops, how, data, *segment_targets(ops, data, segment_ids, num_segments))

    def gradient(ops: Ops, g: Tensor, result: Tensor, data: Tensor, **where: Any) -> Any:
        at, _ = segment_targets(ops, data, **where)
        helpers = {
            "back": lambda ops, x: ops.apply(TAKE, x, at),
            "total": lambda ops, x: ops.unsorted_segment_sum(x, **where),
            "product": partial(build, **where),
        }
        formula = _PRODUCT_GRADIENT if how == "prod" else _EXTREME_GRADIENT
        tensors = {"g": g, "result": result, "data": data, "ones": filled(ops, 1, g)}
        return [written(ops, formula, dtype=g.dtype, **tensors, **helpers), None]

    return named(f"math.unsorted_segment_{how}", build, gradient, "scatter").with_domain(
        **SEGMENTING
    )


# A loser's share is zero, or zero times what may be a NaN.
_SCATTER_GRADIENT = """(lambda old, new, share:
    (lambda part: (share(part, old), None, share(gather_nd(part, at), new)))(
        g / tensor_scatter_nd_add(old, at, new)
    )
)(
    cast(tensor == result, dtype),
    cast(updates == gather_nd(result, at), dtype),
    lambda part, wins: either(part * wins, where(wins == 0, 0, part)),
)"""


def _scatter(how: str) -> Op:
    def build(ops: Ops, tensor: Tensor, indices: Indices, updates: Tensor) -> Any:
        return combined(ops, how, *scatter_targets(ops, tensor, indices, updates), tensor.shape)

    def gradient(ops: Ops, g: Tensor, result: Tensor, indices: Tensor, **values: Any) -> Any:
        return written(
            ops,
            _SCATTER_GRADIENT,
            g=g,
            result=result,
            at=indices,
            dtype=g.dtype,
            either=either,
            **values,
        )

    op = named(f"tensor_scatter_nd_{how}", build, gradient, scatter_opcode)
    return op.with_domain(**SCATTERING).in_graphs(f"TensorScatter{how.capitalize()}")


def _scatter_sub(ops: Ops, tensor: Tensor, indices: Indices, updates: Tensor) -> Any:
    return ops.tensor_scatter_nd_add(tensor, indices, ops.negative(updates))


def _may_be_nan(x: Bounded) -> Array:
    return np.asarray(x.may(lambda mid, _: mid != mid) | x.undefined)


def _searchsorted(
    ops: Ops,
    sorted_sequence: Tensor,
    values: Tensor,
    side: Literal["left", "right"] = "left",
    out_type: DType = INT32,
) -> Any:
    def reference(policy: Policy, rows: Bounded, sought: Bounded) -> Bounded:
        """For a NaN, or in a row that is not sorted, any place will do."""
        rows, sought = as_operand(policy, rows), as_operand(policy, sought)
        entries, wanted = span(rows), span(sought)
        before = np.less if side == "left" else np.less_equal
        low, mid, high = (
            before(entry[..., None, :], value[..., None]).sum(-1).astype(out_type.work)
            for entry, value in zip(
                (entries[1], rows.mid, entries[0]), (wanted[0], sought.mid, wanted[1]), strict=True
            )
        )
        is_sorted = (rows.mid[..., 1:] >= rows.mid[..., :-1]).all(-1, keepdims=True)
        is_open = ~is_sorted | _may_be_nan(rows).any(-1, keepdims=True) | _may_be_nan(sought)
        low, high = np.where(is_open, 0, low), np.where(is_open, rows.shape[-1], high)
        return spanning(Bounded.exact(out_type, mid), low != high, low, high)

    fits = values.rank and sorted_sequence.rank and sorted_sequence.shape[:-1] == values.shape[:-1]
    require(fits, f"{sorted_sequence} has no row for each of {values}")
    require(common_dtype([sorted_sequence, values]).kind != "complex", "they have no order")
    return computed(ops, reference, TensorType(out_type, values.shape), sorted_sequence, values)


def counts(ops: Ops, bins: Tensor, size: int, weights: Tensor) -> Any:
    """For each row of bins. One of `size` or more is dropped, and a negative one is invalid."""
    require(bins.dtype in (INT32, INT64) and size >= 0, f"{bins} are not among {size} bins")
    if weights.shape == (0,) or weights.type.size == bins.type.size == 0:
        weights = ops.broadcast_to(ops.constant(1, weights.dtype), bins.shape)
    require(weights.shape == bins.shape, f"{weights} has no weight for each of {bins}")

    def rule(values: Array) -> Array:
        found = np.where(values < size, places((*bins.shape[:-1], 1)) * size + values, NOWHERE)
        return np.where((values < 0) | is_unknown(values), ANYWHERE, found)

    at = ops.apply(ADDRESSES, rule, bins.shape, bins)
    return ops.apply(SEND, weights, at, (*bins.shape[:-1], size))


def _bincount(
    run: Run,
    arr: Indices,
    weights: Tensor | None = None,
    minlength: int | None = None,
    maxlength: int | None = None,
    dtype: DType = INT32,
    axis: Literal[-1, 0] | None = None,
    binary_output: bool = False,
) -> Any:
    require(not (weights and binary_output), "binary_output takes no weights")
    require(axis != -1 or arr.rank <= 2, f"{arr} has more than rows")
    require(maxlength is None or (minlength or 0) <= maxlength, "minlength is past maxlength")
    size = minlength if minlength == maxlength else None
    if size is None:
        size = max(int(run.value(arr).max(initial=-1)) + 1, minlength or 0)
        size = size if maxlength is None else min(size, maxlength)
    weights = run.stop_gradient(weights) if weights else run.zeros(dtype, (0,))
    if axis != -1:
        arr, weights = (run.reshape(x, [x.type.size]) for x in (arr, weights))
    found = counts(run, arr, size, weights)
    return run.minimum(found, 1) if binary_output else found


def _in_top_k(ops: Ops, targets: Indices, predictions: Tensor, k: int) -> Any:
    require(predictions.dtype is FLOAT32, f"it takes float32, not {predictions.dtype}")
    require(k >= 0, f"k is {k}")
    fits = predictions.rank == 2 and targets.shape == predictions.shape[:1]
    require(fits, f"{targets} has no class for each row of {predictions}")
    formula = """(lambda own: (at >= 0) & (at < n) & is_finite(own) & (
        reduce_sum(cast((x > own[:, None]) & (one_hot(at, n) == 0), "int32"), 1) < k
    ))(gather(x, clip_by_value(at, 0, n - 1), batch_dims=1))"""
    result = written(ops, formula, x=predictions, at=targets, k=k, n=predictions.shape[1])

    def unless_nan(policy: Policy, x: Bounded, result: Bounded) -> Bounded:
        """TensorFlow's kernels differ in what another class's NaN or infinity does."""
        return Bounded.exact_unless(not_finite(x).any(1) | result.unbounded, BOOL, result.mid)

    return computed(ops, unless_nan, result.type, predictions, result)


def _reverse_sequence(
    ops: Ops, input: Tensor, seq_lengths: Indices, seq_axis: int, batch_axis: int | None = None
) -> Any:
    along, batch = checked_axis(seq_axis, input.rank), checked_axis(batch_axis or 0, input.rank)
    check_not_negative(seq_axis, batch_axis or 0)
    fits = along != batch and seq_lengths.shape == (input.shape[batch],)
    require(fits, f"{seq_lengths} has no length for each sequence of {input}")

    def rule(values: Array) -> Array:
        index = np.indices(input.shape, sparse=True)
        length, step = values[index[batch]], index[along]
        moves = np.where(step < length, length - 1 - 2 * step, 0)
        found = places(input.shape) + moves * math.prod(input.shape[along + 1 :])
        return np.where((length < 0) | (length > input.shape[along]), ANYWHERE, found)

    result = ops.apply(TAKE, input, ops.apply(ADDRESSES, rule, input.shape, seq_lengths))
    return ops.broadcast_to(result, result.shape)


def _invert_permutation(ops: Ops, x: Indices) -> Any:
    require(x.rank == 1, f"{x} is no vector")

    def rule(values: Array) -> Array:
        is_one = np.array_equal(np.sort(values), np.arange(values.size))
        return np.argsort(values) if is_one else np.full(values.shape, ANYWHERE)

    return ops.cast(ops.apply(ADDRESSES, rule, x.shape, x), x.dtype)


def _unravel_index(ops: Ops, indices: Indices, dims: list[int]) -> Any:
    require(
        indices.rank <= 1 and indices.type.size and min(dims, default=0) > 0,
        f"{indices} are not places in {dims}",
    )
    require(math.prod(dims) <= indices.dtype.largest, f"{indices} cannot count {dims}")

    def rule(values: Array) -> Array:
        valid = (values >= 0) & (values < math.prod(dims))
        return np.where(valid, np.unravel_index(values * valid, dims), ANYWHERE)

    return ops.cast(ops.apply(ADDRESSES, rule, (len(dims), *indices.shape), indices), indices.dtype)


def _some_sought(site: Site) -> Any:
    return site.operand((*site.x.shape[:-1], site.pick.size()))


def _some_bins(site: Site) -> Any:
    size = site.pick.count(2, 5)
    site.chosen |= {"weights": site.x, "minlength": size, "maxlength": size}
    bins = site.pick.shuffled(range(site.x.type.size))  # TensorFlow needs them at compile time.
    return np.reshape([n % (size + 1) for n in bins], site.x.shape).tolist()


def _some_lengths(site: Site) -> Tensor:
    along, batch, *_ = [*site.pick.shuffled(range(site.x.rank)), 0, 0]
    site.chosen |= {"seq_axis": along, "batch_axis": batch}
    return site.indices((site.x.shape[batch],), site.x.shape[along] + 1)


def _some_flat_indices(site: Site) -> Tensor:
    site.chosen["dims"] = dims = [site.pick.count(2, 5), site.pick.between(1, 3)]
    return site.as_indices(math.prod(dims))


OPS = [
    *map(_segments, _UFUNCS),
    *map(_scatter, ("max", "min")),
    named("tensor_scatter_nd_sub", _scatter_sub, opcode=scatter_opcode)
    .with_domain(**SCATTERING)
    .in_graphs("TensorScatterSub"),
    named("searchsorted", _searchsorted)
    .with_domain(
        sorted_sequence=lambda site: site.apply("sort", site.x), values=_some_sought, out_type=None
    )
    .in_graphs("LowerBound", "UpperBound"),
    unfolded("bincount", "math.bincount", _bincount)
    .but(family="other", gives_a_size=True, gradient_is_tensorflows=False)
    .with_domain(arr=_some_bins, dtype=None, binary_output=None)
    .in_graphs("DenseBincount", "Bincount"),
    named("math.in_top_k", _in_top_k)
    .with_domain(shaped(2), targets=lambda site: site.indices(site.x.shape[:1], site.x.shape[-1]))
    .in_graphs("InTopKV2"),
    named("reverse_sequence", _reverse_sequence, family="movement").with_domain(
        seq_lengths=_some_lengths
    ),
    named("math.invert_permutation", _invert_permutation).with_domain(
        shaped(1), x=lambda site: site.apply("top_k", site.x, site.x.shape[-1])[1]
    ),
    named("unravel_index", _unravel_index).with_domain(shaped(1), indices=_some_flat_indices),
]
