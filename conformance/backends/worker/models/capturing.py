"""Traces a function as `jit_compile=True` would, and runs it eagerly. No variable changes."""

import gc
import re
import traceback
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import numpy as np
import tensorflow as tf
from tensorflow.python.autograph.core.ag_ctx import ControlStatusCtx, Status
from tensorflow.python.ops.resource_variable_ops import get_eager_safe_handle_data
from tensorflow.python.util.nest import flatten_with_tuple_paths

from ..messages import NOT_ON_THE_HOST
from ..program import HOST, pack
from .flattening import Flattener
from .nesting import count_of_results
from .origins import Origins, line_in
from .recording import recording

_CAUSE_LENGTH = 600
_MARKUP = re.compile(r"\x1b\[\d*m|\{\{function_node \S+\}\}")
_FAILED_NODE = re.compile(r"\{\{node (?P<node>\S+)\}\} = (?P<op>\w+)")
# How TensorFlow's CPU kernels refuse an index that is out of range.
_INDEX = re.compile(
    r"\w+(\[[\d,]*\])? = .{1,80}? (is not in|is out of range|does not index into)[^\d]*[\d, ]+[])]"
    r"|a label value of -?\d+ which is outside the valid range of \[0, \d+\)"
)

Variables = dict[int, tuple[Any, tf.Tensor]]  # Each handle and its value, by the handle's id.


class Unusable(Exception):
    """The user's input is bad."""


def _where_and_why(error: BaseException) -> tuple[str, str]:
    """The user's line that raised it, and its message. AutoGraph keeps both apart from its own."""
    converted = getattr(error, "ag_error_metadata", None)
    frames = (
        converted.translated_stack[::-1] if converted else traceback.extract_tb(error.__traceback__)
    )
    text = converted.cause_message if converted else f"{type(error).__name__}: {error}"
    return line_in(list(frames)), " ".join(_MARKUP.sub("", text).split())[:_CAUSE_LENGTH]


def cause_of(error: BaseException) -> str:
    line, why = _where_and_why(error)
    return f"{line}: {why}" if line else why


def capture(
    function: Callable[..., Any], arguments: Any, train: bool, custom_calls: Sequence[str]
) -> dict[str, Any]:
    """`arguments` is a list or a dictionary. Raises `Unusable`.

    If only eager can run the function, the answer has `untraceable`: why, and `source`: where.
    """
    leaves = [
        tf.convert_to_tensor(x) if isinstance(x, np.ndarray | np.generic) else x
        for x in tf.nest.flatten(arguments)
    ]
    places = [n for n, x in enumerate(leaves) if tf.is_tensor(x) and not isinstance(x, tf.Variable)]
    given = [leaves[n] for n in places]
    names: list[str] = []
    cotangents: dict[int, tf.Tensor] = {}

    def flat(*tensors: Any) -> list[tf.Tensor]:
        now = dict(enumerate(leaves)) | dict(zip(places, tensors, strict=True))
        nested = tf.nest.pack_sequence_as(arguments, list(now.values()))
        if train:
            named = _with_gradients(function, nested, tensors, cotangents)
        else:
            named = _named_results(_call(function, nested))
        names[:] = named
        return list(named.values())

    try:
        with _running_functions_eagerly(False):
            # AutoGraph converts the user's function, as it would without us.
            traced = tf.function(flat, jit_compile=True, autograph=False)
            concrete = traced.get_concrete_function(*given)
    except Exception as error:
        everything = [x.handle for x in gc.get_objects() if _is_variable(x)]
        if not _in_eager(flat, given, values_of(everything)):
            raise Unusable(f"it raises in eager too: {cause_of(error)}") from None
        line, why = _where_and_why(error)
        named = _FAILED_NODE.search(why)
        return {"untraceable": why, "source": line} | (named.groupdict() if named else {})

    variables, traced_names = values_of(concrete.captured_inputs), list(names)
    inputs = [*tf.nest.flatten(given, expand_composites=True), *concrete.captured_inputs]
    flattener = Flattener(custom_calls, Origins())
    captured, changed = _flattened(
        flattener, concrete.graph, inputs, variables, dict(enumerate(names))
    )

    results: list[tf.Tensor] = []
    last: dict[int, tf.Tensor] = {}
    with recording() as ran:
        try:
            if not flattener.has_barred_ops:
                results, last = _in_eager(flat, given, variables) or ([], {})
        except Unusable as error:
            if not (index := _INDEX.search(str(error))):
                raise
            captured["refused_index"] = index[0]
    if (results or last) and names == traced_names:
        captured["eager"] = [pack(x) for x in (*results, *map(last.get, changed))]
    return captured | {"ran_in_eager": ran}


def of_a_call(
    function: Any,
    inputs: Sequence[Any],
    variables: Variables,
    custom_calls: Sequence[str],
    origins: Origins,
) -> dict[str, Any]:
    """A call of an `AtomicFunction`. The user's Python may have effects, so it is not run."""
    graph, outputs = function.graph, function.graph.outputs
    returned = flatten_with_tuple_paths(graph.structured_outputs, expand_composites=True)
    paths = {x.name: path for path, x in reversed(returned) if isinstance(x, tf.Tensor)}
    names = {
        n: _result_name(paths[x.name]) if x.name in paths else f"value {n} for the gradient"
        for n, x in enumerate(outputs[: count_of_results(function)])
        if x.dtype not in (tf.resource, tf.variant)
    }
    captured, _ = _flattened(Flattener(custom_calls, origins), graph, inputs, variables, names)
    return captured | {"is_generated": False}


def _flattened(
    flattener: Flattener,
    graph: Any,
    inputs: Sequence[Any],
    variables: Variables,
    names: Mapping[int, str],
) -> tuple[dict[str, Any], list[int]]:
    """The graph with the outputs that have `names`, and the variables that it changes."""
    handles = {key: flattener.variable(value) for key, (_, value) in variables.items()}
    numbers = [handles[id(x)] if id(x) in handles else flattener.input(x) for x in inputs]
    main = flattener.main(graph, numbers, names)
    if not main["results"]:
        raise Unusable("it gives no tensor and changes no variable")
    changed = [key for key, x in handles.items() if flattener.current[x] != x]
    labels = {id(x.handle): x.name.removesuffix(":0") for x in graph.variables}
    outside = {inner.name: id(outer) for outer, inner in graph.captures}
    for parameter, x in zip(graph.inputs, inputs, strict=False):
        labels.setdefault(id(x), labels.get(outside.get(parameter.name, 0), "a variable"))
    return {
        "main": main,
        "arguments": numbers[: len(inputs) - len(outside)],
        "types": flattener.types,
        "states": sorted(flattener.states),
        "inputs": flattener.inputs,
        "constants": flattener.constants,
        "twin_seeds": flattener.twin_seeds,
        "result_names": [*names.values(), *(f"final value of {labels[x]}" for x in changed)],
        "refused_index": "",
        "eager": [],
    }, changed


def _call(function: Callable[..., Any], arguments: Any) -> Any:
    if not tf.executing_eagerly():
        converting = ControlStatusCtx(Status.ENABLED)
        function = tf.__internal__.autograph.tf_convert(function, converting, user_requested=True)
    return function(**arguments) if isinstance(arguments, dict) else function(*arguments)


def _result_name(path: Sequence[object]) -> str:
    return "result" + "".join(f"[{key!r}]" for key in path)


def _named_results(results: Any) -> dict[str, tf.Tensor]:
    named = {}
    for path, x in flatten_with_tuple_paths(results):
        name = _result_name(path)
        x = tf.convert_to_tensor(x) if isinstance(x, tf.IndexedSlices) else x
        parts = [x] if _is_variable(x) else tf.nest.flatten(x, expand_composites=True)
        for number, part in enumerate(parts):
            if part is not None and not isinstance(part, str):
                named[name + (f" part {number}" if len(parts) > 1 else "")] = tf.convert_to_tensor(
                    part
                )
    return named


def _with_gradients(
    function: Any, arguments: Any, tensors: Sequence[Any], cotangents: dict[int, tf.Tensor]
) -> dict[str, tf.Tensor]:
    """The loss is a sum of the results with random weights, and of a Keras model's own losses."""
    inputs = {
        n: x for n, x in enumerate(tensors) if isinstance(x, tf.Tensor) and x.dtype.is_floating
    }
    with tf.GradientTape() as tape:
        tape.watch(list(inputs.values()))
        results = _named_results(_call(function, arguments))
        losses = getattr(getattr(function, "func", function), "losses", [])
        targets = [y for y in (*results.values(), *losses) if y.dtype.is_floating]
    if not targets:
        raise Unusable("it gives no floats, so it has no gradient")
    for number, y in enumerate(targets):
        if number not in cotangents:  # An axis of unknown size gets one weight.
            shape = [n or 1 for n in y.shape] if y.shape.rank else []
            with tf.init_scope():
                cotangents[number] = tf.cast(
                    np.random.default_rng(number).normal(size=shape), y.dtype
                )
    weights = [tf.broadcast_to(cotangents[n], tf.shape(y)) for n, y in enumerate(targets)]
    variables = [x for x in tape.watched_variables() if x.dtype.is_floating]
    sources = {f"input {n}": x for n, x in inputs.items()}
    for x in variables:
        name = x.name.removesuffix(":0")
        sources[name + (f" ({len(sources)})" if name in sources else "")] = x
    gradients = tape.gradient(targets, sources, weights)
    found = {name: gradients[name] for name in sources if gradients[name] is not None}
    return results | {f"gradient of {name}": tf.convert_to_tensor(x) for name, x in found.items()}


def _is_variable(x: object) -> bool:
    return issubclass(type(x), tf.Variable)


def values_of(handles: Sequence[Any]) -> Variables:
    values = {}
    for x in handles:
        is_handle = isinstance(x, tf.__internal__.EagerTensor) and x.dtype == tf.resource
        data = get_eager_safe_handle_data(x) if is_handle else None
        if data and data.shape_and_type and tf.raw_ops.VarIsInitializedOp(resource=x):
            dtype = data.shape_and_type[0].dtype
            values[id(x)] = x, tf.raw_ops.ReadVariableOp(resource=x, dtype=dtype)
    return values


def _run_eagerly(
    flat: Callable[..., list[tf.Tensor]], given: Sequence[Any], variables: dict[int, Any]
) -> tuple[list[tf.Tensor], dict[int, tf.Tensor]]:
    """The results, and the values that the variables had at the end. Raises what it raises."""
    try:
        with tf.device(HOST):
            results = flat(*given)
        last = values_of([handle for handle, _ in variables.values()])
        return results, {key: value for key, (_, value) in last.items()}
    finally:
        for handle, value in variables.values():
            tf.raw_ops.AssignVariableOp(resource=handle, value=value)


def _in_eager(
    flat: Callable[..., list[tf.Tensor]], given: Sequence[Any], variables: dict[int, Any]
) -> tuple[list[tf.Tensor], dict[int, tf.Tensor]] | None:
    """None if the host has no kernel for some op. Raises `Unusable` for any other error."""
    try:
        with _running_functions_eagerly(True):
            return _run_eagerly(flat, given, variables)
    except Unusable:
        raise
    except Exception as error:
        is_absent = isinstance(error, tf.errors.NotFoundError | tf.errors.UnimplementedError)
        if is_absent or NOT_ON_THE_HOST.search(str(error)):
            return None
        raise Unusable(f"it raises in eager too: {cause_of(error)}") from None


@contextmanager
def _running_functions_eagerly(is_eager: bool) -> Iterator[None]:
    before = tf.config.functions_run_eagerly()
    tf.config.run_functions_eagerly(is_eager)
    try:
        yield
    finally:
        tf.config.run_functions_eagerly(before)
