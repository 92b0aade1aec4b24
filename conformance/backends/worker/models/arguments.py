"""The arguments of a model: from the arrays of a file, or generated from its signature."""

import inspect
import re
import sys
from dataclasses import dataclass
from typing import Any

import numpy as np
import tensorflow as tf
from tensorflow.python.util.nest import flatten_with_tuple_paths

from ..program import unpack_array
from ..serving import Packed
from .capturing import Unusable

_BATCH, _LENGTH = 2, 32  # For a first axis and a later one, where the signature leaves them open.
_KERAS_BATCH = "x", "y", "sample_weight"  # What `train_step` and its like take as `data`.


@dataclass(frozen=True)
class Signature:
    # A list or a dictionary of nested `TensorSpec`s and plain values. None if it is not declared.
    specs: Any
    names: list[str]  # One for each `TensorSpec` in turn, or else for each parameter.
    python: inspect.Signature | None = None
    classes: int = 2  # Generated integers stay below this.


def is_keras(target: object) -> bool:
    modules = filter(None, map(sys.modules.get, ("keras", "tf_keras")))
    return any(isinstance(target, keras.layers.Layer) for keras in modules)


def signature_of(target: Any) -> Signature:
    if is_keras(target):
        return _of_keras(target)
    if declared := getattr(target, "structured_input_signature", None):
        positional, by_name = declared
        names = list(target.function_type.parameters)
        specs = dict(zip(names, positional, strict=False)) | by_name if by_name else [*positional]
        return _declared(specs, names)
    python = inspect.signature(getattr(target, "python_function", target))
    if specs := getattr(target, "input_signature", None):
        return _declared(list(specs), [x for x in python.parameters if x != "self"])
    return Signature(None, list(python.parameters), python)


def _declared(specs: Any, parameters: list[str], classes: int = 2) -> Signature:
    """A tensor goes by its key in a dictionary, by its own name, or by its parameter's."""
    names = []
    for path, x in flatten_with_tuple_paths(specs):
        if isinstance(x, tf.TensorSpec):
            own = parameters[path[0]] if path[0] in range(len(parameters)) else ""
            by_parameter = own if len(path) == 1 else ""
            names.append(path[-1] if isinstance(path[-1], str) else x.name or by_parameter or own)
    return Signature(specs, names, None, classes)


def _of_keras(model: Any) -> Signature:
    layers = model._flatten_layers()
    classes = min((x.input_dim for x in layers if hasattr(x, "embeddings")), default=2)
    functional = getattr(model, "_functional", None) or model
    if getattr(functional, "inputs", None):
        inputs = functional.input
        specs = tf.nest.map_structure(lambda x: tf.TensorSpec(x.shape, x.dtype, x.name), inputs)
        return _declared([specs], [], classes)
    shape = (model.get_build_config() or {}).get("input_shape")
    if shape and all(n is None or isinstance(n, int) for n in shape):
        # Keras casts floats itself, and the dtype that it was built with is not on record.
        python = inspect.signature(model.call)
        return Signature([tf.TensorSpec(shape)], list(python.parameters)[:1], python, classes)
    python = inspect.signature(model.call)
    return Signature(None, list(python.parameters), python)


def generated(signature: Signature, seed: int, whole: bool) -> Any:
    """Floats are standard normal unless they must be `whole`. Raises `Unusable`."""
    if signature.specs is None:
        assert signature.python
        return _bound(signature.python, [], "it declares no input signature, so give it inputs: ")
    rng = np.random.default_rng(seed)

    def values(spec: Any) -> Any:
        if not isinstance(spec, tf.TypeSpec):
            return spec
        if not isinstance(spec, tf.TensorSpec) or spec.shape.rank is None:
            raise Unusable(f"no values can be generated for {spec}, so give it inputs")
        shape = [
            (_LENGTH if axis else _BATCH) if n is None else n for axis, n in enumerate(spec.shape)
        ]
        if spec.dtype == tf.string:
            return tf.fill(shape, "text")
        if (spec.dtype.is_floating or spec.dtype.is_complex) and not whole:
            return tf.cast(rng.normal(size=shape), spec.dtype)
        highest = 2 if whole or spec.dtype.is_bool else min(signature.classes, spec.dtype.max)
        return tf.cast(rng.integers(highest, size=shape), spec.dtype)

    return tf.nest.map_structure(values, signature.specs)


def fitted(signature: Signature, inputs: dict[str, Packed]) -> Any:
    """`inputs` go by name, or by place as `arr_0`, `arr_1`. Raises `Unusable`."""
    arrays = {name: unpack_array(x) for name, x in inputs.items()}
    places = [f"arr_{n}" for n in range(sum(bool(re.fullmatch(r"arr_\d+", x)) for x in arrays))]
    if not arrays.keys() >= set(places):
        raise Unusable(f"the inputs do not fit: {_listed(arrays)} are not numbered from arr_0 up")
    named = dict(zip(signature.names, map(arrays.get, places), strict=False))
    named |= {name: x for name, x in arrays.items() if name not in places}
    if signature.python:
        if len(places) == len(arrays) > 1 and signature.names == ["data"]:
            return [tuple(map(arrays.get, places))]
        if len(places) == len(arrays):
            return _bound(signature.python, list(map(arrays.get, places)))
        if signature.names == ["data"] and {*arrays} == {*_KERAS_BATCH[: len(arrays)]}:
            return [tuple(map(arrays.get, _KERAS_BATCH[: len(arrays)]))]
        is_one_mapping = len(signature.names) == 1 and len(arrays) > 1
        return [arrays] if is_one_mapping else _bound(signature.python, named)

    if len(arrays) == len(signature.names) and len(arrays) in (1, len(places)):
        ordered = list(map(arrays.get, places or arrays))
    elif len(arrays) == len(signature.names) and named.keys() == set(signature.names):
        ordered = list(map(named.get, signature.names))
    else:
        cause = f"it takes {_listed(signature.names)}, and the file has {_listed(arrays)}"
        raise Unusable(f"the inputs do not fit: {cause}")
    pending = zip(signature.names, ordered, strict=True)
    return tf.nest.map_structure(
        lambda x: _converted(x, *next(pending)) if isinstance(x, tf.TensorSpec) else x,
        signature.specs,
    )


def _bound(python: inspect.Signature, arguments: Any, lead: str = "the inputs do not fit: ") -> Any:
    try:
        python.bind(**arguments) if isinstance(arguments, dict) else python.bind(*arguments)
    except TypeError as error:
        raise Unusable(f"{lead}{error}; its parameters are {_listed(python.parameters)}") from None
    return arguments


def _converted(spec: tf.TensorSpec, name: str, array: Any) -> tf.Tensor:
    """NumPy saves float64 and int64 unless it is told otherwise, so those are narrowed."""
    dtype = spec.dtype
    if dtype.is_floating or dtype.is_complex:
        fits = dtype.is_complex or array.dtype.kind != "c"
    else:
        with np.errstate(all="ignore"):
            fits = dtype != tf.string and np.array_equal(array, array.astype(dtype.as_numpy_dtype))
    if not (fits and spec.shape.is_compatible_with(array.shape)):
        given, taken = f"{array.dtype}{list(array.shape)}", f"{dtype.name} of shape {spec.shape}"
        raise Unusable(f"the inputs do not fit: {name} is {given}, and the model takes {taken}")
    return tf.constant(array.astype(dtype.as_numpy_dtype))


def _listed(names: Any) -> str:
    return ", ".join(names) or "none"
