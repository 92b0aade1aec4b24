"""`TensorArray`. As in TensorFlow, an op that changes a list gives the new list."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from conformance.common.problems import SpecError, quote
from conformance.ops.domain import Site
from conformance.ops.record import Op, Run, unfolded
from conformance.ops.resource_lists import tf_resource_list
from conformance.ops.validation import checked_shape, require
from conformance.oracle.dtypes import INT32, DType, Shape
from conformance.oracle.tensors import ListType, Tensor, check_tensor_count


@dataclass(frozen=True, eq=False, repr=False)
class _List(Tensor):
    """What the oracle knows of one. None of its ops leaves a step of its own in the graph."""

    items: tuple[Tensor | None, ...] = ()
    element_shape: Shape | None = None
    grows: bool = False
    infers_shape: bool = True


def _make(
    run: Run,
    dtype: DType,
    size: int,
    dynamic_size: bool = False,
    *,
    infer_shape: bool = True,
    element_shape: list[int] | None = None,
) -> Tensor:
    require(size >= 0, f"the size is {size}")
    check_tensor_count(size)
    shape = None if element_shape is None else checked_shape(element_shape)
    return _List(ListType(dtype, ()), None, (None,) * size, shape, dynamic_size, infer_shape)


def _checked(array: object) -> _List:
    if not isinstance(array, _List):
        raise SpecError(f"{quote(array)} is no TensorArray")
    return array


def _written(run: Run, array: _List, indices: Sequence[int], values: Sequence[Tensor]) -> _List:
    items, shape = list(array.items), array.element_shape
    for index, value in zip(indices, values, strict=True):
        fits = value.dtype is array.dtype and shape in (None, value.shape)
        require(fits, f"{value} is not like the other elements of {array}")
        in_range = index >= 0 and (array.grows or index < len(items))
        require(in_range or run.is_lenient, f"there is no index {index} in a list of {len(items)}")
        if in_range:
            check_tensor_count(index)
            items += [None] * (index + 1 - len(items))
            items[index] = value
        shape = value.shape if array.infers_shape else shape
    return replace(array, items=tuple(items), element_shape=shape)


def _write(run: Run, array: Any, index: int, value: Any) -> Tensor:
    return _written(run, _checked(array), [index], [run.read(run.tensor(value, array.dtype))])


def _scatter(run: Run, array: Any, indices: list[int], value: Tensor) -> Tensor:
    require(value.shape[:1] == (len(indices),), f"{value} has no row for each of the indices")
    require(len(set(indices)) == len(indices), "an index is repeated")
    array = _checked(array)
    if array.infers_shape and array.element_shape is None:
        array = replace(array, element_shape=value.shape[1:])
    return _written(run, array, indices, run.unstack(value) if indices else [])


def _unstack(run: Run, array: Any, value: Tensor) -> Tensor:
    """The list becomes as long as the tensor."""
    require(value.rank, "a scalar has no rows")
    resized = replace(_checked(array), items=(None,) * value.shape[0])
    return _scatter(run, resized, list(range(value.shape[0])), value)


def _zeros(run: Run, array: _List, *leading: int) -> Any:
    if array.element_shape is None:
        raise SpecError("an element that was never written needs the list's element_shape")
    return run.zeros(array.dtype, (*leading, *array.element_shape))


def _read(run: Run, array: Any, index: int) -> Any:
    items = _checked(array).items
    in_range = 0 <= index < len(items)
    require(in_range or run.is_lenient, f"there is no index {index} in a list of {len(items)}")
    return (items[index] if in_range else None) or _zeros(run, array)


def _gather(run: Run, array: Any, indices: list[int]) -> Any:
    rows = [_read(run, array, index) for index in indices]
    return run.stack(rows) if rows else _zeros(run, _checked(array), 0)


def _stack(run: Run, array: Any) -> Any:
    return _gather(run, array, list(range(len(_checked(array).items))))


def _concat(run: Run, array: Any) -> Any:
    parts = [_read(run, array, index) for index in range(len(_checked(array).items))]
    parts = parts or [run.getitem(_zeros(run, array), slice(0))]
    require(parts[0].rank, "scalars cannot be concatenated")
    return run.concat(parts, 0)


def _size(run: Run, array: Any) -> Any:
    return run.constant(len(_checked(array).items), INT32)


def _some_list(site: Site) -> Any:
    """The rows of `x`, with one of them written over."""
    x, pick = site.x, site.pick
    rows = list(range(x.shape[0]))
    array = site.apply("TensorArray", x.dtype, len(rows))
    if pick.chance(0.9):  # XLA has no kernel for the other way.
        array = site.apply("TensorArray.unstack", array, x)
    else:
        array = site.apply("TensorArray.scatter", array, pick.shuffled(rows), x)
    return site.apply("TensorArray.write", array, pick.one_of(rows), site.operand(x.shape[1:]))


def _some_row(site: Site) -> int:
    return site.pick.between(0, site.x.shape[0] - 1)


def _method(name: str, unfolding: Any, *graph_types: str) -> Op:
    call = f"{{array}}.{name}({{}})"
    op = unfolded(f"TensorArray.{name}", call, unfolding, aliases=(f".{name}",))
    return op.in_graphs(*graph_types).with_domain(
        array=_some_list, index=_some_row, indices=lambda site: [_some_row(site), _some_row(site)]
    )


_GIVING_A_LIST = [
    unfolded("TensorArray", "tf.TensorArray({}, clear_after_read=False)", _make, "").in_graphs(
        "TensorListReserve"
    ),
    unfolded("TensorArrayV3", tf_resource_list, _make, "").in_graphs("TensorArrayV3"),
    _method("write", _write, "TensorListSetItem"),
    _method("scatter", _scatter, "TensorListScatterIntoExistingList"),
    _method("unstack", _unstack, "TensorListFromTensor"),
]
OPS = [
    *(op.but(is_generated=False) for op in _GIVING_A_LIST),
    _method("read", _read, "TensorListGetItem"),
    _method("gather", _gather, "TensorListGather"),
    _method("stack", _stack, "TensorListStack"),
    _method("concat", _concat, "TensorListConcatV2").but(gives_a_size=True),
    replace(_method("size", _size, "TensorListLength"), sees=lambda array: []),
]
