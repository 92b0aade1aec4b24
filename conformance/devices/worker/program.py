"""Builds, runs and inspects one program, from the description that `ir.python_source` makes."""

import re
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from functools import cache
from itertools import islice
from typing import Any

import numpy as np
import tensorflow as tf
from tensorflow.compiler.xla import xla_data_pb2
from tensorflow.compiler.xla.service import hlo_pb2

from .serving import Packed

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
        self._code = compile(description["source"], "<program>", "exec")
        # After these inputs come the states of generators, which TensorFlow keeps in variables.
        self._plain = len(description["parameters"])

    def trace(self) -> None:
        specs = [tf.TensorSpec(**spec) for spec in self._description["parameters"]]
        with tf.device(self._device), ExitStack() as afterwards:
            if self._description["has_op_seed"]:
                tf.random.set_seed(1)
                afterwards.callback(tf.random.set_seed, None)
            self._states = [
                tf.Variable(tf.zeros(**x)) for x in self._description["states"].values()
            ]
            self._function, self._concrete = compile_with_xla(self._defined(self._states), specs)

    def _defined(self, states: Sequence[tf.Variable]) -> Callable[..., list[tf.Tensor]]:
        """The source's function, with flat arguments and results."""
        names: dict[str, Any] = dict(zip(self._description["states"], states, strict=True))
        for name, x in self._description["constants"].items():
            names[name] = list(map(_array, x)) if isinstance(x, list) else _array(x)
        exec(self._code, names)

        def function(*arguments: tf.Tensor) -> list[tf.Tensor]:
            rest, lengths = iter(arguments), self._description["lists"]
            grouped = [next(rest) if n is None else list(islice(rest, n)) for n in lengths]
            return list(tf.nest.flatten(names["f"](*grouped)))

        return function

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
            function = self._defined(list(map(tf.Variable, arguments[self._plain :])))
            return [_pack(x) for x in function(*arguments[: self._plain])]


@cache
def _place(device: str) -> str:
    spec = tf.DeviceSpec.from_string(device)
    return f"{spec.device_type}:{spec.device_index}"


def _array(packed: Packed) -> Any:
    name, shape, data = packed
    return np.frombuffer(data, tf.as_dtype(name).as_numpy_dtype).reshape(shape)


def _unpack(packed: Packed) -> tf.Tensor:
    return tf.constant(_array(packed), packed[0])


def _pack(tensor: tf.Tensor) -> Packed:
    array = np.asarray(tensor.numpy())
    return tensor.dtype.name, array.shape, array.tobytes()


def _plain_shape(shape: Any) -> Any:
    if shape.element_type == xla_data_pb2.TUPLE:
        return [_plain_shape(element) for element in shape.tuple_shapes]
    name = xla_data_pb2.PrimitiveType.Name(shape.element_type).lower()
    return f"{name}[{','.join(map(str, shape.dimensions))}]"
