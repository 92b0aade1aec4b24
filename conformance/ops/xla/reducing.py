"""Reductions, of whole axes and of windows, and sorting."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any, Literal

import numpy as np

from conformance.common.problems import SpecError
from conformance.ops.addressing import SEND, integers, places
from conformance.ops.domain import Site, any_axis, for_each_axis, some_axes
from conformance.ops.pooling import largest_of_windows
from conformance.ops.record import Ops, Unrelated
from conformance.ops.sorting import in_order_of
from conformance.ops.steps import either
from conformance.ops.validation import (
    check_not_negative,
    checked_axes,
    checked_axis,
    common_dtype,
    require,
)
from conformance.ops.windows import WINDOWS, Axis
from conformance.ops.xla.slicing import padded, xla_op
from conformance.oracle.dtypes import INT64
from conformance.oracle.tensors import Tensor

if TYPE_CHECKING:  # For the functions that run in the worker.
    import tensorflow as tf
    from tensorflow.compiler.tf2xla.python import xla

Reducer = Literal["add", "multiply", "maximum", "minimum", "logical_and", "logical_or"]
_REDUCTIONS = {
    "add": "sum",
    "multiply": "prod",
    "maximum": "max",
    "minimum": "min",
    "logical_and": "all",
    "logical_or": "any",
}


def _check_start(x: Tensor, init_value: Tensor, reducer: str) -> None:
    common_dtype([x, init_value])
    require(not init_value.rank, "init_value must be a scalar")
    identity = {"add": 0, "multiply": 1}.get(reducer)
    if identity is not None and init_value.literal != identity:
        raise SpecError(f"XLA may use init_value any number of times, so it must be {identity}")


def reduced(
    ops: Ops, input: Tensor, init_value: Tensor, dimensions_to_reduce: list[int], reducer: Reducer
) -> Any:
    _check_start(input, init_value, reducer)
    check_not_negative(*dimensions_to_reduce)
    total = getattr(ops, f"reduce_{_REDUCTIONS[reducer]}")(input, dimensions_to_reduce)
    if reducer == "add" and input.dtype.inexact and input.dtype.width == 16:
        # The reducer rounds each partial sum to 16 bits, as a scatter does.
        axes = checked_axes(dimensions_to_reduce, input.rank)
        at = np.broadcast_to(np.expand_dims(places(total.shape), tuple(axes)), input.shape)
        total = ops.apply(SEND, input, integers(ops, at, INT64), total.shape)
    with_start = getattr(ops, reducer)(total, init_value)
    # XLA takes the start for an identity, and so may leave it out where nothing is reduced.
    return either(ops, with_start, total) if total.type.size == input.type.size else with_start


def _variadic_reduce(
    ops: Ops,
    inputs: Unrelated,
    init_values: list[Any],
    dimensions_to_reduce: list[int],
    reducers: list[Reducer],
    version: Literal[1, 2] = 2,
) -> Any:
    fits = len(inputs) == len(init_values) == len(reducers) and len({x.shape for x in inputs}) == 1
    require(fits, "the inputs need one shape, and each an initial value and a reducer")
    return [
        reduced(ops, x, ops.constant(start, x.dtype), dimensions_to_reduce, reducer)
        for x, start, reducer in zip(inputs, init_values, reducers, strict=True)
    ]


def sliding(
    ops: Ops, x: Tensor, fill: Tensor, sizes: list[int], padding: Any, **steps: Any
) -> tuple[Tensor, list[Axis]]:
    """`x`, dilated and padded, as one image with one channel; and its windows."""
    strides, base, gaps = (each or [1] * x.rank for each in steps.values())
    require(all(len(pair) == 2 for pair in padding or []), "the padding needs a pair for each axis")
    low, high = ([pair[side] for pair in padding or [[0, 0]] * x.rank] for side in (0, 1))
    fits = x.rank and {*map(len, (sizes, strides, base, gaps))} == {x.rank}
    require(fits and min(*sizes, *strides, *base, *gaps) > 0, f"the window does not fit {x}")
    image = padded(ops, x, fill, low, high, [n - 1 for n in base])
    axes = list(map(Axis, image.shape, sizes, strides, gaps))
    # A window that is too large has no place.
    axes = [replace(axis, after=max(axis.span - axis.length - 1, 0)) for axis in axes]
    return ops.reshape(image, [1, *image.shape, 1]), axes


def _reduce_window(
    ops: Ops,
    operand: Tensor,
    init: Tensor,
    reducer: Reducer,
    window_dimensions: list[int],
    window_strides: list[int] | None = None,
    base_dilations: list[int] | None = None,
    window_dilations: list[int] | None = None,
    padding: list[list[int]] | None = None,
) -> Any:
    _check_start(operand, init, reducer)
    steps = {"strides": window_strides, "base": base_dilations, "gaps": window_dilations}
    image, axes = sliding(ops, operand, init, window_dimensions, padding, **steps)
    taps = ops.apply(WINDOWS, image, axes, init)
    return ops.reshape(reduced(ops, taps, init, [taps.rank - 1], reducer), taps.shape[1:-2])


def _select_and_scatter(
    ops: Ops,
    operand: Tensor,
    window_dimensions: list[int],
    window_strides: list[int],
    padding: list[list[int]],
    source: Tensor,
) -> Any:
    """It selects the maximum and scatters by adding to zero, as the gradient of pooling does."""

    def pooled(x: Tensor) -> Any:
        lowest = ops.constant(-np.inf if x.dtype.inexact else x.dtype.limits[0], x.dtype)
        steps = {"strides": window_strides, "base": None, "gaps": None}
        largest = largest_of_windows(
            ops, *sliding(ops, x, lowest, window_dimensions, padding, **steps)
        )
        return ops.reshape(largest, largest.shape[1:-1])

    require(len(window_strides) == len(padding) == operand.rank, "each axis needs its window")
    return ops.vjp(pooled, operand, source)


def _variadic_sort(
    ops: Ops,
    inputs: Unrelated,
    dimension: int,
    comparator: Literal["less", "greater"] = "less",
    is_stable: bool = True,
) -> Any:
    """By the first input. Unless it is stable, equal keys may come in any order."""
    require(len({x.shape for x in inputs}) == 1, "the inputs must have one shape")
    along, is_descending = checked_axis(dimension, inputs[0].rank), comparator == "greater"
    keys = ops.sort(inputs[0], along, "DESCENDING" if is_descending else "ASCENDING")
    return [
        keys,
        *(in_order_of(ops, inputs[0], x, along, is_descending, is_stable) for x in inputs[1:]),
    ]


def _sort(ops: Ops, input: Tensor) -> Any:
    return ops.sort(input)


def _key_value_sort(ops: Ops, keys: Tensor, values: Tensor) -> Any:
    return _variadic_sort(ops, [keys, values], -1, is_stable=False)


def _opcode(dimensions_to_reduce: list[int], **_: Any) -> str:
    return "reduce" if dimensions_to_reduce else ""


def _traced(function: Any, dtypes: Any) -> Any:
    with tf.init_scope():
        scalars = [tf.TensorSpec([], dtype) for dtype in dtypes]
        return tf.function(lambda *xs: function(*xs), autograph=False).get_concrete_function(
            *scalars
        )


def _tf_reduce(input: Any, init_value: Any, dimensions_to_reduce: Any, reducer: str) -> Any:
    function = _traced(getattr(tf.math, reducer), [input.dtype] * 2)
    return xla.reduce(input, init_value, dimensions_to_reduce, function)


def _tf_variadic_reduce(
    inputs: Any, init_values: Any, dimensions_to_reduce: Any, reducers: Any, version: int = 2
) -> Any:
    def each(*xs: Any) -> Any:
        return [
            getattr(tf.math, name)(xs[n], xs[n + len(inputs)]) for n, name in enumerate(reducers)
        ]

    dtypes = [x.dtype for x in inputs]
    op = xla.variadic_reduce if version == 2 else xla.gen_xla_ops.xla_variadic_reduce
    starts = list(map(tf.constant, init_values, dtypes))
    return op(inputs, starts, dimensions_to_reduce, _traced(each, dtypes * 2))


def _tf_reduce_window(operand: Any, init: Any, reducer: str, **window: Any) -> Any:
    function = _traced(getattr(tf.math, reducer), [operand.dtype] * 2)
    return xla.reduce_window(operand, init, function, **window)


def _tf_select_and_scatter(operand: Any, **arguments: Any) -> Any:
    select, scatter = (_traced(x, [operand.dtype] * 2) for x in (tf.greater_equal, tf.add))
    zero = tf.zeros([], operand.dtype)
    return xla.select_and_scatter(
        operand, init_value=zero, select=select, scatter=scatter, **arguments
    )


def _tf_variadic_sort(
    inputs: Any, dimension: int, comparator: str = "less", is_stable: bool = True
) -> Any:
    dtypes = [x.dtype for x in inputs for _ in range(2)]
    before = _traced(lambda x, y, *_: getattr(tf.math, comparator)(x, y), dtypes)
    return xla.variadic_sort(inputs, dimension, before, is_stable)


def _tf_sort(input: Any) -> Any:
    return xla.sort(input)


def _tf_key_value_sort(keys: Any, values: Any) -> Any:
    return xla.key_value_sort(keys, values)


def _some_start(site: Site) -> Any:
    """The identity of a reducer, which it settles too."""
    dtype = site.x.dtype
    low, high = (-np.inf, np.inf) if dtype.inexact else dtype.limits
    starts: Any = {"add": 0, "multiply": 1, "maximum": low, "minimum": high}
    starts = {"logical_and": True, "logical_or": False} if dtype.kind == "bool" else starts
    site.chosen["reducer"] = reducer = site.pick.one_of([*starts])
    return starts[reducer]


def _some_starts(site: Site) -> list[Any]:
    pairs = [(_some_start(site), site.chosen.pop("reducer")) for _ in site.chosen["inputs"]]
    site.chosen["reducers"] = [reducer for _, reducer in pairs]
    return [start for start, _ in pairs]


def _some_dimensions(site: Site) -> list[int]:
    return sorted(some_axes(site))


def _two_alike(site: Site) -> list[Tensor]:
    return [site.x, site.new_input(site.x.dtype, site.x.shape)]


def _some_source(site: Site) -> Any:
    window = (site.chosen[x] for x in ("window_dimensions", "window_strides", "padding"))
    axes = zip(site.x.shape, *window, strict=True)
    return site.operand(tuple(max((n + sum(pad) - k) // step + 1, 0) for n, k, step, pad in axes))


_STEPS = for_each_axis(lambda pick, _: pick.one_of([1, 1, 2]))
_WINDOW: Any = {
    "window_dimensions": for_each_axis(lambda pick, _: pick.count()),
    "window_strides": _STEPS,
    "padding": for_each_axis(lambda pick, _: [pick.between(0, 1), pick.between(0, 1)]),
}
OPS = [
    xla_op("reduce", _tf_reduce, reduced, _opcode, "XlaReduce").with_domain(
        init_value=_some_start, dimensions_to_reduce=_some_dimensions
    ),
    xla_op(
        "variadic_reduce",
        _tf_variadic_reduce,
        _variadic_reduce,
        _opcode,
        "XlaVariadicReduce",
        "XlaVariadicReduceV2",
    ).with_domain(
        inputs=_two_alike, init_values=_some_starts, dimensions_to_reduce=_some_dimensions
    ),
    xla_op(
        "reduce_window", _tf_reduce_window, _reduce_window, "reduce-window", "XlaReduceWindow"
    ).with_domain(init=_some_start, base_dilations=_STEPS, window_dilations=_STEPS, **_WINDOW),
    xla_op(
        "select_and_scatter",
        _tf_select_and_scatter,
        _select_and_scatter,
        "select-and-scatter",
        "XlaSelectAndScatter",
    ).with_domain(source=_some_source, **_WINDOW),
    xla_op("sort", _tf_sort, _sort, "sort", "XlaSort"),
    xla_op(
        "key_value_sort", _tf_key_value_sort, _key_value_sort, "sort", "XlaKeyValueSort"
    ).with_domain(values=lambda site: site.operand(site.x.shape)),
    xla_op(
        "variadic_sort", _tf_variadic_sort, _variadic_sort, "sort", "XlaVariadicSort"
    ).with_domain(inputs=_two_alike, dimension=any_axis),
]
