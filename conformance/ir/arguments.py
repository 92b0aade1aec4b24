"""Matches the arguments of a call to an op's signature."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import cache
from typing import Annotated, Any, Literal, get_args, get_origin

import numpy as np
from pydantic import TypeAdapter, ValidationError

from conformance.common.problems import SpecError, quote, unknown
from conformance.expression.plain import MAX_ITEMS
from conformance.ops.record import (
    BLOCKS,
    Function,
    Key,
    Op,
    Parameter,
    SingleOrNone,
    TypedBy,
    Unrelated,
)
from conformance.oracle.dtypes import (
    BOOL,
    DTYPES,
    FLOAT32,
    INT32,
    Array,
    DType,
    Shape,
    dtype_named,
)
from conformance.oracle.literals import flatten, to_array
from conformance.oracle.tensors import Tensor, TensorType, TracedType, map_leaves, tensors_in

_OPERAND_ANNOTATIONS = (Tensor, Tensor | None, list[Tensor])


def constant(value: object, dtype: DType) -> Tensor:
    array = to_array(value, dtype)
    return Tensor(TensorType(dtype, array.shape), array)


def zeros(dtype: DType, shape: Shape) -> Tensor:
    type = TensorType(dtype, shape)
    return Tensor(type, np.zeros(shape, dtype.storage))


def declared_types(tensors: Sequence[Tensor]) -> list[TracedType]:
    """As the op of a module states them."""
    return [TracedType(x.dtype, x.shape, x.shape) for x in tensors]


def bind(
    op: Op,
    positional: Sequence[Any],
    keywords: Mapping[str, Any],
    value_of: Callable[[Tensor], Array],
) -> tuple[dict[str, Any], dict[str, Any]]:
    """The `arguments` and `passed` of a node. A function is left for the caller to trace.

    `value_of` is asked about each tensor that stands for an attribute.
    """

    def spelled_out(tensor: Tensor) -> object:
        if tensor.type.size > MAX_ITEMS:
            raise SpecError(f"{tensor} is past the limit of {MAX_ITEMS:,} items for an attribute")
        return tensor.dtype.widen(value_of(tensor)).tolist()

    if op.family == "traced":
        return dict(keywords), dict(keywords)
    parameters = op.signature.parameters
    for name in keywords:
        if name not in parameters:
            raise SpecError(unknown("argument", name, parameters))
    try:
        passed = dict(op.signature.bind(*positional, **keywords).arguments)
    except TypeError as error:
        raise SpecError(f"{error}; the arguments are {', '.join(parameters)}") from None

    operand_names = [name for name in passed if parameters[name].annotation in _OPERAND_ANNOTATIONS]
    siblings = tensors_in([passed[name] for name in operand_names])
    like = next((x.dtype for x in siblings if x.dtype is not BOOL), None)
    arguments = {name: parameter.default for name, parameter in parameters.items()}
    for name, value in passed.items():
        annotation = parameters[name].annotation
        if annotation in (Tensor, Tensor | None):
            unset = value is None and annotation is not Tensor
            arguments[name] = passed[name] = None if unset else as_tensor(value, like)
        elif annotation in (list[Tensor], Unrelated):
            items = value if isinstance(value, list | tuple) else [value]
            dtype_of_numbers = None if annotation is Unrelated else like
            passed[name] = type(items)([as_tensor(item, dtype_of_numbers) for item in items])
            arguments[name] = list(passed[name])
        elif annotation is Parameter:
            dtype = dtype_named(passed.get("dtype", arguments["dtype"]))
            arguments[name] = passed[name] = None if value is None else as_tensor(value, dtype)
        elif annotation is Key:
            arguments[name] = map_leaves(value, Tensor, spelled_out)
        elif annotation in (Any, Function, *BLOCKS):
            arguments[name] = value
        elif key := _type_key(annotation):
            alike = [x for n, x in passed.items() if _type_key(parameters[n].annotation) == key]
            own = DTYPES.get(key) or next((x.dtype for x in tensors_in(alike)), None)
            is_list = get_args(annotation)[0] is not Tensor and isinstance(value, list | tuple)
            typed = [as_tensor(x, own) for x in value] if is_list else as_tensor(value, own)
            arguments[name] = passed[name] = typed
        elif get_origin(annotation) is Annotated:
            unset = value is None and annotation == SingleOrNone
            fitted = None if unset else _first_fit(value, get_args(annotation)[1:])
            arguments[name] = passed[name] = fitted
        elif DType in (annotation, *get_args(annotation)):
            unset = value is None and annotation is not DType
            arguments[name] = passed[name] = None if unset else dtype_named(value)
        else:
            arguments[name] = _attribute(name, value, annotation, spelled_out)
    return arguments, passed


def _type_key(annotation: Any) -> str:
    return next((x.key for x in get_args(annotation) if isinstance(x, TypedBy)), "")


def takes(op: Op, positional: Sequence[Any], keywords: Mapping[str, Any]) -> bool:
    """Whether the op has arguments of that number and those names."""
    with suppress(TypeError):
        return bool(op.signature.bind(*positional, **keywords))
    return False


def as_tensor(value: object, like: DType | None) -> Tensor:
    """A tensor. As in TensorFlow, a plain number takes the dtype of the operands beside it."""
    if isinstance(value, Tensor):
        return value
    if tensors_in(value):
        raise SpecError(f"one tensor is needed, not the list {quote(value)}")
    kinds = set(map(type, flatten(value)[1]))
    if kinds == {bool}:
        return constant(value, BOOL)
    natural = DTYPES["complex128"] if complex in kinds else INT32 if kinds == {int} else FLOAT32
    return constant(value, like or natural)


def _first_fit(value: object, dtypes: Sequence[DType]) -> Tensor:
    for dtype in dtypes[:-1]:
        with suppress(SpecError):
            return as_tensor(value, dtype)
    return as_tensor(value, dtypes[-1])


def _attribute(
    name: str, value: object, annotation: Any, spelled_out: Callable[[Tensor], object]
) -> object:
    plain = _as_lists(map_leaves(value, Tensor, spelled_out))
    try:
        return _adapter(annotation).validate_python(plain, strict=True)
    except ValidationError:
        if get_origin(annotation) is Literal:
            raise SpecError(unknown(name, value, [*map(str, get_args(annotation))])) from None
        needed = annotation.__name__ if type(annotation) is type else annotation
        raise SpecError(f"{name} must be {needed}, not {quote(value)}") from None


def _as_lists(value: object) -> object:
    return [_as_lists(item) for item in value] if isinstance(value, list | tuple) else value


@cache
def _adapter(annotation: Any) -> TypeAdapter[Any]:
    return TypeAdapter(annotation)
