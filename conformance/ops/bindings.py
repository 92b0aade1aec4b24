"""The one table from TensorFlow's graph op types, and from StableHLO's ops, to our records.

A binding takes a builder and the node's arguments by name, and applies the ops that the node means.
"""

from functools import partial
from typing import Any

import numpy as np

from conformance.common.problems import NoReference
from conformance.ops import OPS
from conformance.ops.addressing import integers
from conformance.ops.attributes import FunctionDef, Message, convolution_labels
from conformance.ops.graph_types import SEEDING, kind_of
from conformance.ops.kernels import DEFINITIONS
from conformance.ops.kernels.arrays import slice_key
from conformance.ops.kernels.definition import defined_for
from conformance.ops.raw import raw_op
from conformance.ops.record import Binding, Ops
from conformance.ops.stablehlo import table as stablehlo
from conformance.ops.steps import unspecified
from conformance.oracle.dtypes import DTYPES, INT32, dtype_named
from conformance.oracle.tensors import Tensor


def binding_of(op_type: str) -> Binding:
    """For an opaque node, one that raises `NoReference`."""
    if op_type in _BINDINGS:
        return _BINDINGS[op_type]
    return partial(_drawn if kind_of(op_type) else _kernel, op_type)


def _kernel(op_type: str, ops: Ops, /, **arguments: Any) -> Any:
    if op_type not in DEFINITIONS:
        raise NoReference(f"there is no reference for {op_type}")
    return ops.apply(raw_op(op_type), **arguments)


def _named(name: str, inputs: int, *attributes: str) -> Binding:
    """For a record that takes the node's first inputs in their order, and those attributes."""

    def apply(ops: Ops, /, **given: Any) -> Any:
        named = {x: given[x] for x in attributes if x in given}
        return ops.apply(OPS.builtin[name], *list(given.values())[:inputs], **named)

    return apply


def _drawn(op_type: str, ops: Ops, /, **given: Any) -> Any:
    """Other draws from the same kind of generator."""
    if "shape" not in given:
        return _kernel(op_type, ops, **given)
    kind = kind_of(op_type)
    arguments: dict[str, Any] = {
        name: given[name] for name in ("shape", "minval", "maxval") if name in given
    }
    usual = "uint64" if "FullInt" in op_type else "float32"
    arguments["dtype"] = given["minval"].dtype if "minval" in given else given.get("dtype", usual)
    if op_type.startswith("Stateless"):
        return ops.call(f"stateless_{kind}", [], arguments | {"seed": [1, 2]})
    return ops.call(kind, [], arguments)


def _any_seed(ops: Ops, /, **_: Any) -> Any:
    """For a key, a counter and an algorithm. `_drawn` has its own seed."""
    return [ops.constant(0, INT32)] * 3


def _broadcast_axes(ops: Ops, s0: Tensor, s1: Tensor) -> list[Tensor]:
    rank = max(*s0.shape, *s1.shape)
    shapes = np.array([[1] * (rank - x.shape[0]) + ops.value(x).tolist() for x in (s0, s1)])
    # TensorFlow lists no axis for equal shapes, not even one of size 1.
    summed = (shapes == 1) & (shapes[0] != shapes[1]).any()
    return [integers(ops, np.flatnonzero(row), s0.dtype) for row in summed]


def _assign_slice(ops: Ops, ref: Tensor, value: Tensor, **key: Any) -> Any:
    bounds = {name: ops.value(key.pop(name)).tolist() for name in ("begin", "end", "strides")}
    masks = (f"{name}_mask" for name in ("begin", "end", "ellipsis", "new_axis", "shrink_axis"))
    written: dict[str, Any] = dict.fromkeys(masks, 0) | key | bounds
    return ops.assign(ops.getitem(ref, slice_key(**written)), value)


def _empty(ops: Ops, shape: Tensor, dtype: str, init: bool = False) -> Any:
    make = ops.zeros if init else partial(unspecified, ops)
    return make(DTYPES[dtype], tuple(ops.value(shape).tolist()))


def _new_list(
    ops: Ops, element_shape: Tensor, num_elements: Tensor, element_dtype: str, grows: bool = False
) -> Any:
    shape = ops.value(element_shape)
    known = {"element_shape": shape.tolist()} if (shape >= 0).all() else {}
    return ops.call("TensorArray", [dtype_named(element_dtype), num_elements, grows], known)


def _list_of(ops: Ops, tensor: Tensor, element_shape: Tensor, grows: bool = False) -> Any:
    return ops.call(".unstack", [ops.call("TensorArray", [tensor.dtype, 0, grows], {}), tensor], {})


def _with_fields(name: str, inputs: int) -> Binding:
    """For a record that takes the fields of the node's `dimension_numbers`, a protocol buffer."""

    def apply(ops: Ops, /, dimension_numbers: Message, **given: Any) -> Any:
        op = OPS.builtin[name]
        others = {x: y for x, y in list(given.items())[inputs:] if x in op.signature.parameters}
        return ops.apply(op, *list(given.values())[:inputs], **dimension_numbers.fields, **others)

    return apply


def _xla(ops: Ops, name: str, *operands: Any, **attributes: Any) -> Any:
    return ops.apply(OPS.builtin[f"xla.{name}"], *operands, **attributes)


def _convolution(ops: Ops, dimension_numbers: Message, precision_config: Any, **given: Any) -> Any:
    return _xla(
        ops, "conv", dimension_numbers=convolution_labels(dimension_numbers.fields), **given
    )


def _reduction(
    ops: Ops, input: Tensor, init_value: Tensor, reducer: FunctionDef, **given: Any
) -> Any:
    start = ops.constant(ops.value(init_value).item(), input.dtype)
    return _xla(ops, "reduce", input, start, reducer=reducer.op_of(0, 0, 1), **given)


def _reductions(ops: Ops, reducer: FunctionDef, dimensions_to_reduce: Any, **given: Any) -> Any:
    inputs, starts = given.values()
    names = [reducer.op_of(n, n, n + len(inputs)) for n in range(len(inputs))]
    starts = [ops.value(x).item() for x in starts]
    return _xla(ops, "variadic_reduce", inputs, starts, dimensions_to_reduce, names)


def _windows(
    ops: Ops, input: Tensor, init_value: Tensor, computation: FunctionDef, **window: Any
) -> Any:
    start = ops.constant(ops.value(init_value).item(), input.dtype)
    return _xla(ops, "reduce_window", input, start, computation.op_of(0, 0, 1), **window)


def _selection(
    ops: Ops, init_value: Tensor, select: FunctionDef, scatter: FunctionDef, **given: Any
) -> Any:
    used = select.op_of(0, 0, 1), scatter.op_of(0, 0, 1), ops.value(init_value).item()
    defined_for(used == ("greater_equal", "add", 0), "any but the gradient of a maximum")
    return _xla(ops, "select_and_scatter", **given)


def _scatter(ops: Ops, update_computation: FunctionDef, **given: Any) -> Any:
    how = update_computation.op_of(0, 0, 1)
    return _with_fields("xla.scatter", 3)(ops, **given, update_computation=how)


def _sort(ops: Ops, comparator: FunctionDef, **given: Any) -> Any:
    return _xla(ops, "variadic_sort", comparator=comparator.op_of(0, 0, 1), **given)


_SCATTERS = ("update", "add", "sub", "mul", "min", "max", "nd_update", "nd_add", "nd_sub")
MAKING_LISTS: dict[str, Binding] = {
    "TensorListReserve": _new_list,
    "TensorListFromTensor": _list_of,
}
# `kernels/` has the rest, which a case can also call as `raw_ops.Name`.
_BINDINGS: dict[str, Binding] = {
    **stablehlo.BINDINGS,
    **MAKING_LISTS,
    **dict.fromkeys(SEEDING, _any_seed),
    **{
        f"ResourceScatter{how.title().replace('_', '')}": _named(f"scatter_{how}", 3)
        for how in _SCATTERS
    },
    "AssignAddVariableOp": _named("assign_add", 2),
    "AssignSubVariableOp": _named("assign_sub", 2),
    "AssignVariableOp": _named("assign", 2),
    "BroadcastGradientArgs": _broadcast_axes,
    "ConcatOffset": _named("concat_offset", 2),
    "Empty": _empty,
    "Rank": lambda ops, input: ops.constant(input.rank, INT32),
    "ReadVariableOp": _named("read_value", 1),
    "ResourceGatherNd": _named("gather_nd", 2),
    "ResourceStridedSliceAssign": _assign_slice,
    "TensorListConcatV2": _named("TensorArray.concat", 1),
    "TensorListGather": _named("TensorArray.gather", 2),
    "TensorListGetItem": _named("TensorArray.read", 2),
    "TensorListLength": _named("TensorArray.size", 1),
    "TensorListSetItem": _named("TensorArray.write", 3),
    "TensorListStack": _named("TensorArray.stack", 1),
    "VariableShape": lambda ops, input, out_type="int32": ops.shape(input, out_type),
    "VarIsInitializedOp": lambda ops, resource: ops.tensor(True, None),
    "XlaBroadcastHelper": _named("xla.broadcast_helper", 3),
    "XlaConv": _convolution,
    "XlaConvV2": _convolution,
    "XlaDot": _with_fields("xla.dot_general", 2),
    "XlaDotV2": _with_fields("xla.dot_general", 2),
    "XlaDynamicSlice": _named("xla.dynamic_slice", 3),
    "XlaDynamicUpdateSlice": _named("xla.dynamic_update_slice", 3),
    "XlaEinsum": lambda ops, a, b, equation: ops.einsum(equation, a, b),
    "XlaGather": _with_fields("xla.gather", 3),
    "XlaKeyValueSort": _named("xla.key_value_sort", 2),
    "XlaOptimizationBarrier": lambda ops, input: list(map(ops.identity, input)),
    "XlaPad": _named("xla.pad", 5),
    "XlaReduce": _reduction,
    "XlaReducePrecision": _named("xla.reduce_precision", 1, "exponent_bits", "mantissa_bits"),
    "XlaReduceWindow": _windows,
    "XlaScatter": _scatter,
    "XlaSelectAndScatter": _selection,
    "XlaSelfAdjointEig": _named("xla.self_adjoint_eig", 4),
    "XlaSetDynamicDimensionSize": lambda ops, input, dim_index, size: ops.gather(
        input, ops.range(size), axis=dim_index
    ),
    "XlaSharding": _named("identity", 1),
    "XlaSort": _named("sort", 1),
    "XlaSvd": _named("xla.svd", 3),
    "XlaVariadicReduce": _reductions,
    "XlaVariadicReduceV2": _reductions,
    "XlaVariadicSort": _sort,
}
