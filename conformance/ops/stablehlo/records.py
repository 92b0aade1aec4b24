"""The ops of StableHLO that TensorFlow never lowers to, for cases to call.

A collective has the device itself for its only group.
"""

import re
from collections.abc import Callable
from typing import Any

from conformance.common.problems import SpecError
from conformance.expression.parse import parse
from conformance.ops.record import ANY_OPCODE, Indices, Op, Ops, Unrelated, composite
from conformance.ops.stablehlo import moving, pointwise
from conformance.ops.validation import checked_axes, checked_axis, checked_shape, require
from conformance.oracle.dtypes import DTYPES, DType
from conformance.oracle.tensors import Tensor

_GROUP = "replica_groups = dense<0> : tensor<1x1xi64>"
# A custom call may run any code, and an escape could hide its name.
_NEVER_INLINE = re.compile(r"custom_call|infeed|outfeed|\.send|\.recv|\\")
_SUM = """({{
^bb0(%{unique}a: {scalar}, %{unique}b: {scalar}):
  %{unique}c = stablehlo.add %{unique}a, %{unique}b : {scalar}
  stablehlo.return %{unique}c : {scalar}
}})"""


def _constants(*tensors: Tensor) -> list[Any]:
    are_known = all(x.literal is not None and x.dtype.kind == "int" and x.rank for x in tensors)
    require(are_known, "a shape or a padding must be a list of integers")
    return [x.literal.tolist() for x in tensors if x.literal is not None]


def _dynamic_iota(ops: Ops, output_shape: Indices, iota_dimension: int, dtype: DType) -> Any:
    shape = checked_shape(*_constants(output_shape))
    require(0 <= iota_dimension < len(shape), f"{[*shape]} has no axis {iota_dimension}")
    return moving.iota_of(ops, dtype, shape, iota_dimension)


def _dynamic_broadcast_in_dim(
    ops: Ops, operand: Tensor, output_dimensions: Indices, broadcast_dimensions: list[int]
) -> Any:
    shape = checked_shape(*_constants(output_dimensions))
    axes = checked_axes(broadcast_dimensions, len(shape))
    require(len(axes) == operand.rank, f"each axis of {operand} needs one of the result")
    return moving.broadcast(ops, operand, shape, broadcast_dimensions)


def _dynamic_pad(
    ops: Ops, operand: Tensor, padding_value: Tensor, low: Indices, high: Indices, interior: Indices
) -> Any:
    return getattr(ops, "xla.pad")(operand, padding_value, *_constants(low, high, interior))


def _dynamic_gather(
    ops: Ops,
    operand: Tensor,
    start_indices: Indices,
    slice_sizes: Indices,
    offset_dims: list[int],
    collapsed_slice_dims: list[int],
    start_index_map: list[int],
    index_vector_dim: int,
) -> Any:
    numbers = {"offset_dims": offset_dims, "collapsed_slice_dims": collapsed_slice_dims}
    others = {"start_index_map": start_index_map, "index_vector_dim": index_vector_dim}
    return getattr(ops, "xla.gather")(
        operand, start_indices, *_constants(slice_sizes), **numbers, **others
    )


def _dynamic_conv(
    ops: Ops, lhs: Tensor, rhs: Tensor, padding: Indices, window_strides: list[int]
) -> Any:
    """Of images with the channels last."""
    return getattr(ops, "xla.conv")(
        lhs, rhs, window_strides, *_constants(padding), [1, 1], [1, 1], "b01f_01io->b01f"
    )


def _composite(ops: Ops, x: Tensor, y: Tensor) -> Any:
    """Its decomposition is `x - y`."""
    require(x.type == y.type, f"{x} and {y} differ")
    return ops.subtract(x, y)


def _tuple(ops: Ops, val: Unrelated, index: int) -> Any:
    """One element of the tuple."""
    require(0 <= index < len(val), f"the tuple has no element {index}")
    return val[index]


def _inline(ops: Ops, operands: Unrelated, means: str, body: str) -> Any:
    """A function's body over `%x0`, `%x1` and so on, and an expression for what it must give."""
    if barred := _NEVER_INLINE.search(body):
        raise SpecError(f"the body may not hold {barred[0]!r}")
    return ops.interpreter.evaluate(parse(means), {f"x{n}": x for n, x in enumerate(operands)})


def _as_it_is(ops: Ops, operand: Tensor) -> Any:
    return operand


def _along_the_first_axis(ops: Ops, operand: Tensor) -> Any:
    checked_axis(0, operand.rank)
    return operand


def _summed(ops: Ops, operand: Tensor) -> Any:
    return ops.reduce_sum(ops.expand_dims(_along_the_first_axis(ops, operand), 0), 0)


def _first_of_one(ops: Ops) -> Any:
    return ops.constant(0, DTYPES["uint32"])


def _op(
    name: str,
    meaning: Op | Callable[..., Any],
    attributes: str = "",
    region: str = "",
    text: str = "",
) -> Op:
    """`text` takes the place of the usual statement."""
    usual = (
        f'{{results}}"stablehlo.{name}"({{operands}}){region} {{{{{attributes}}}}} : {{signature}}'
    )
    op = meaning if isinstance(meaning, Op) else composite("", "", meaning, ANY_OPCODE)
    fields = {"tensorflow": "", "is_generated": False, "gradient_is_tensorflows": False}
    return op.but(name=f"stablehlo.{name}", stablehlo=text or usual, **fields).in_graphs()


OPS = [
    _op("cbrt", pointwise.CBRT),
    _op("count_leading_zeros", pointwise.LEADING_ZEROS),
    _op("dynamic_iota", _dynamic_iota, "iota_dimension = {iota_dimension} : i64"),
    _op(
        "dynamic_broadcast_in_dim",
        _dynamic_broadcast_in_dim,
        "broadcast_dimensions = {broadcast_dimensions:array}",
    ),
    _op("dynamic_pad", _dynamic_pad),
    _op(
        "dynamic_gather",
        _dynamic_gather,
        "dimension_numbers = #stablehlo.gather<offset_dims = {offset_dims},"
        " collapsed_slice_dims = {collapsed_slice_dims}, start_index_map = {start_index_map},"
        " index_vector_dim = {index_vector_dim}>",
    ),
    _op(
        "dynamic_conv",
        _dynamic_conv,
        "dimension_numbers = #stablehlo.conv<[b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f]>,"
        " window_strides = {window_strides:array}, feature_group_count = 1, batch_group_count = 1,"
        " precision_config = [#stablehlo<precision HIGHEST>, #stablehlo<precision HIGHEST>]",
    ),
    _op(
        "composite",
        _composite,
        text='{results}stablehlo.composite "conformance.difference" {operands}'
        " {{decomposition = @{unique}}} : {signature}\n\n"
        "func.func private @{unique}(%x: {result_types}, %y: {result_types}) -> {result_types} {{\n"
        "  %z = stablehlo.subtract %x, %y : {result_types}\n  return %z : {result_types}\n}}",
    ),
    _op(
        "tuple",
        _tuple,
        text="%{unique} = stablehlo.tuple {operands} : tuple<{operand_types}>\n"
        "{results}stablehlo.get_tuple_element %{unique}[{index}]"
        " : (tuple<{operand_types}>) -> {result_types}",
    ),
    _op(
        "after_all",
        _as_it_is,
        text="%{unique} = stablehlo.after_all : !stablehlo.token\n%{unique}a, {results}"
        "stablehlo.optimization_barrier %{unique}, {operands} : !stablehlo.token, {operand_types}",
    ),
    _op(
        "inline",
        _inline,
        text="{results}func.call @{unique}({operands}) : {signature}\n\n"
        "func.func private @{unique}({parameters}) -> ({result_types}) {{\n{body}\n}}",
    ),
    _op("partition_id", _first_of_one),
    _op("replica_id", _first_of_one),
    _op("all_gather", _along_the_first_axis, f"all_gather_dim = 0, {_GROUP}"),
    _op("all_reduce", _summed, _GROUP, _SUM),
    _op(
        "all_to_all",
        _along_the_first_axis,
        f"split_dimension = 0, concat_dimension = 0, split_count = 1, {_GROUP}",
    ),
    _op("collective_broadcast", _as_it_is, _GROUP),
    _op("collective_permute", _as_it_is, "source_target_pairs = dense<0> : tensor<1x2xi64>"),
    _op("reduce_scatter", _summed, f"scatter_dimension = 0, {_GROUP}", _SUM),
]
