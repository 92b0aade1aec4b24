"""Builds, runs and inspects one program, from the description that `checks.wire` makes."""

import re
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from functools import cache, partial
from operator import attrgetter
from pkgutil import resolve_name
from typing import Any

import numpy as np
import tensorflow as tf
from tensorflow.compiler.xla import xla_data_pb2
from tensorflow.compiler.xla.service import hlo_pb2

from .serving import Packed
from .special_ops import SPECIAL_OPS

_HOST = "/device:CPU:0"
# Source locations name this machine's paths, and are most of a module.
_QUOTED = r'"(?:\\.|[^"\\])*"'
_LOCATIONS = re.compile(
    rf'^#loc\d* = .*\n| loc\((?:{_QUOTED}|[^"()]|\((?:{_QUOTED}|[^"()])*\))*\)', re.M
)


def compile_with_xla(function: Callable[..., Any], specs: Sequence[tf.TensorSpec]) -> Any:
    """The function, and its concrete form: unlike the first, that has no way around XLA."""
    compiled = tf.function(function, input_signature=specs, jit_compile=True, autograph=False)
    return compiled, compiled.get_concrete_function()


class Program:
    def __init__(self, description: dict[str, Any], device: str) -> None:
        self._description = description
        self._device = device
        # The last parameters are the states of generators, which TensorFlow keeps in variables.
        self._plain = len(description["parameters"]) - description["states"]

    def trace(self) -> None:
        specs = [tf.TensorSpec(shape, dtype) for _, dtype, shape in self._description["parameters"]]
        nodes = self._description["nodes"]
        with tf.device(self._device), ExitStack() as afterwards:
            # With both a global seed and its own, a stateful op is promised to repeat.
            if any(type(node["arguments"].get("seed")) is int for node in nodes):
                tf.random.set_seed(1)
                afterwards.callback(tf.random.set_seed, None)
            self._states = [tf.Variable(tf.zeros(x.shape, x.dtype)) for x in specs[self._plain :]]
            self._function, self._concrete = compile_with_xla(
                lambda *arguments: _build(self._description, *arguments, *self._states),
                specs[: self._plain],
            )

    def _load(self, inputs: list[Packed]) -> list[tf.Tensor]:
        """Sets the generators' states, and returns the function's arguments."""
        for state, packed in zip(self._states, inputs[self._plain :], strict=True):
            state.assign(_unpack(packed))
        return [_unpack(x) for x in inputs[: self._plain]]

    def run(self, inputs: list[Packed]) -> tuple[list[Packed], list[str]]:
        """The results, and the devices that computed them."""
        with tf.device(self._device):
            self._arguments = self._load(inputs)
            # The usual call would spend most of its time on checking the signature in Python.
            results = self._concrete.inference_fn.call_flat(
                *self._arguments, *self._concrete.captured_inputs
            )
        return [_pack(x) for x in results], [_place(name) for name in {x.device for x in results}]

    def sample(
        self, inputs: list[Packed], calls: int, varied: dict[int, Packed], outputs: list[int]
    ) -> list[Packed]:
        """Some results of many runs, stacked. `varied` gives some parameters a row for each run.

        The loop is a graph, which is five times as fast as Python. XLA sees none of it.
        """

        def loop(arguments: list[tf.Tensor], rows: dict[int, tf.Tensor]) -> Any:
            def call(step: tf.Tensor) -> list[tf.Tensor]:
                now = dict(enumerate(arguments)) | {n: x[step] for n, x in rows.items()}
                with tf.device(self._device):
                    for number, state in enumerate(self._states, self._plain):
                        if number in now:
                            state.assign(now.pop(number))
                    results = self._concrete(*now.values())
                return [results[number] for number in outputs]

            dtypes = [self._concrete.outputs[number].dtype for number in outputs]
            return tf.map_fn(
                call, tf.range(calls), fn_output_signature=dtypes, parallel_iterations=1
            )

        with tf.device(_HOST):
            rows = {number: _unpack(x) for number, x in varied.items()}
            return [_pack(x) for x in tf.function(loop, autograph=False)(self._load(inputs), rows)]

    def inspect(self) -> dict[str, Any]:
        """What XLA was given in the last run, before it optimised anything."""
        with tf.device(self._device):
            lower = self._function.experimental_get_compiler_ir(*self._arguments)
            module = hlo_pb2.HloModuleProto.FromString(lower(stage="hlo_serialized"))
        signature, graph = module.host_program_shape, self._concrete.graph.as_graph_def()
        nodes = [*graph.node, *(node for x in graph.library.function for node in x.node_def)]
        return {
            "must_compile": self._concrete.function_def.attr["_XlaMustCompile"].b,
            "parameters": [_plain_shape(shape) for shape in signature.parameters],
            "results": _plain_shape(signature.result),
            "opcodes": sorted({i.opcode for c in module.computations for i in c.instructions}),
            "kernels": sorted({node.op for node in nodes}),
        }

    def lower(self, inputs: list[Packed]) -> tuple[str, dict[str, Any]]:
        """Its StableHLO, and what `inspect` gives. Text outlasts MLIR's unversioned bytecode."""
        with tf.device(self._device):
            self._arguments = self._load(inputs)
            text = self._function.experimental_get_compiler_ir(*self._arguments)("stablehlo")
        module = re.sub(r"^module @\S+", "module @program", _LOCATIONS.sub("", text))
        return module, self.inspect()

    def result_types(self) -> list[tuple[str, list[int | None] | None]]:
        outputs = self._concrete.outputs
        return [(x.dtype.name, None if x.shape.rank is None else list(x.shape)) for x in outputs]

    def hlo_text(self, inputs: list[Packed]) -> str:
        """Lowers the program without compiling it, so it serves one that kills the compiler."""
        with tf.device(self._device):
            return str(self._function.experimental_get_compiler_ir(*self._load(inputs))("hlo"))

    def run_eagerly(self, inputs: list[Packed]) -> list[Packed]:
        with tf.device(_HOST):
            arguments = [_unpack(x) for x in inputs]
            states = map(tf.Variable, arguments[self._plain :])
            return [_pack(x) for x in _build(self._description, *arguments[: self._plain], *states)]


def _build(description: dict[str, Any], *arguments: tf.Tensor) -> list[tf.Tensor]:
    numbers = [number for number, _, _ in description["parameters"]]
    tensors = dict(zip(numbers, arguments, strict=True))
    tensors.update({number: _unpack(x) for number, x in description["constants"].items()})
    gradient = description.get("gradient")
    if not gradient:
        return _run_nodes(description, tensors)
    sources = [tensors[number] for number in gradient["sources"]]
    with tf.GradientTape() as tape:
        tape.watch(sources)
        outputs = _run_nodes(description, tensors)
    gradients = tape.gradient(
        [outputs[place] for place in gradient["cotangents"].values()],
        sources,
        [tensors[number] for number in gradient["cotangents"]],
        unconnected_gradients=tf.UnconnectedGradients.ZERO,
    )
    return [tf.convert_to_tensor(x) for x in gradients]


def _run_nodes(description: dict[str, Any], tensors: dict[int, tf.Tensor]) -> list[tf.Tensor]:
    def resolve(value: Any) -> Any:
        if isinstance(value, list | tuple):
            return type(value)(map(resolve, value))
        if not isinstance(value, dict):
            return value
        if "tensor" in value:
            return tensors[value["tensor"]]
        return tf.as_dtype(value["dtype"]) if "dtype" in value else partial(_build, value)

    for node in description["nodes"]:
        arguments = {name: resolve(value) for name, value in node["arguments"].items()}
        if node["op"] in SPECIAL_OPS:
            types = [tf.TensorSpec(shape, dtype) for dtype, shape in node["types"]]
            result = SPECIAL_OPS[node["op"]](types, **arguments)
        else:
            function = resolve_name(node["op"]) if ":" in node["op"] else attrgetter(node["op"])(tf)
            result = function(**arguments)
        # An invalid call that TensorFlow lets through may have any number of results.
        tensors.update(zip(node["results"], tf.nest.flatten(result), strict=False))
    if description["outputs"] is None:  # Whatever the last op gives.
        return list(tf.nest.flatten(result))
    return [tensors[number] for number in description["outputs"] if number in tensors]


@cache
def _place(device: str) -> str:
    spec = tf.DeviceSpec.from_string(device)
    return f"{spec.device_type}:{spec.device_index}"


def _unpack(packed: Packed) -> tf.Tensor:
    name, shape, data = packed
    dtype = tf.as_dtype(name)
    return tf.constant(np.frombuffer(data, dtype.as_numpy_dtype).reshape(shape), dtype)


def _pack(tensor: tf.Tensor) -> Packed:
    array = np.asarray(tensor.numpy())
    return tensor.dtype.name, array.shape, array.tobytes()


def _plain_shape(shape: Any) -> Any:
    if shape.element_type == xla_data_pb2.TUPLE:
        return [_plain_shape(element) for element in shape.tuple_shapes]
    name = xla_data_pb2.PrimitiveType.Name(shape.element_type).lower()
    return f"{name}[{','.join(map(str, shape.dimensions))}]"
