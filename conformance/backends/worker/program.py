"""Builds, runs and inspects one program, from the description that `ir.python_source` makes."""

import math
import pickle
import re
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from functools import cache, cached_property
from itertools import islice
from typing import Any

import numpy as np
import tensorflow as tf
from tensorflow.compiler.xla import xla_data_pb2
from tensorflow.compiler.xla.service import hlo_pb2

from .dumps import ModuleDumps
from .fingerprint import fingerprint
from .serving import Packed

_Flat = Callable[..., list[tf.Tensor]]
_MOST_BYTES_COPIED = 1 << 16
_MOST_ELEMENTS = 1 << 28
HOST = "/device:CPU:0"
_NODE = re.compile(r"\{\{node (?:\S*/)?step(\d+)")
_VHLO_VERSION = "1.8.0"  # Old enough for each TensorFlow to write, and each plugin to read.
# Source locations name this machine's paths, and are most of a module.
_QUOTED = r'"(?:\\.|[^"\\])*"'
_LOCATIONS = re.compile(
    rf'^#loc\d* = .*\n| loc\((?:{_QUOTED}|[^"()]|\((?:{_QUOTED}|[^"()])*\))*\)', re.M
)


class Program:
    _jit_compile = True
    _error = ""  # Of the last run that raised one.

    def __init__(
        self, description: dict[str, Any], device: str, dumps: ModuleDumps | None = None
    ) -> None:
        self._description = description
        self._device = device
        self._dumps = dumps
        self._code = compile(description["source"], "<program>", "exec")
        # After these inputs come those that TensorFlow keeps in variables.
        self._plain = len(description["parameters"])

    def traced(self) -> "Program":
        with tf.device(self._device), ExitStack() as afterwards:
            if self._description["has_op_seed"]:
                tf.random.set_seed(1)
                afterwards.callback(tf.random.set_seed, None)
            self._states = [tf.Variable(_zeros(**x)) for x in self._description["states"].values()]
            self._define()
            self._concrete = self._function.get_concrete_function()
        return self

    def _define(self) -> None:
        specs = [tf.TensorSpec(**spec) for spec in self._description["parameters"]]
        function, self._final_values = self._defined(self._states)
        self._function = tf.function(
            function, input_signature=specs, jit_compile=self._jit_compile, autograph=False
        )

    def _defined(self, states: Sequence[tf.Variable]) -> tuple[_Flat, _Flat]:
        """The source's function with flat arguments and results, and one for what follows those."""
        names: dict[str, Any] = dict(zip(self._description["states"], states, strict=True))
        for name, x in self._description["constants"].items():
            names[name] = list(map(unpack_array, x)) if isinstance(x, list) else unpack_array(x)
        exec(self._code, names)

        def function(*arguments: tf.Tensor) -> list[tf.Tensor]:
            rest, lengths = iter(arguments), self._description["lists"]
            grouped = [next(rest) if n is None else list(islice(rest, n)) for n in lengths]
            return list(map(tf.convert_to_tensor, tf.nest.flatten(names["f"](*grouped))))

        def final_values() -> list[tf.Tensor]:
            if (count := self._description["final_values"]) is None:
                return []
            made = names.get(self._description["made"], {})
            return [x.read_value() for x in (*states[:count], *made.values())]

        return function, final_values

    def _load(self, inputs: list[Packed]) -> list[tf.Tensor]:
        """Sets the variables, and returns the function's arguments."""
        self._initial_values = inputs[self._plain :]
        self._reset_variables()
        with tf.device(HOST):  # Entering it takes longer than making a small tensor.
            return [_constant(x) for x in inputs[: self._plain]]

    def _reset_variables(self) -> None:
        for state, packed in zip(self._states, self._initial_values, strict=True):
            state.assign(unpack(packed))

    def run(self, inputs: list[Packed]) -> tuple[list[Packed], list[str]]:
        """The results, and the devices that computed them."""
        with tf.device(self._device):
            self._arguments = self._load(inputs)
            if self._description["made"]:  # Only a function's first call makes variables.
                self._define()
                results = self._call(lambda: self._function(*self._arguments))
                self._concrete = self._function.get_concrete_function()
            else:
                results = self._call(lambda: self._call_flat(self._arguments))
            results = [*results, *self._final_values()]
        places = [_place(name) for name in {x.device for x in results}]
        # A wrong run-time size may reach past its buffer, which only a copy shows as a crash.
        return [pack(x, is_sent_at_once=self._has_static_results) for x in results], places

    @cached_property
    def _has_static_results(self) -> bool:
        return all(x.shape.is_fully_defined() for x in self._concrete.outputs)

    def _call(self, call: Callable[[], list[tf.Tensor]]) -> list[tf.Tensor]:
        try:
            return call()
        except tf.errors.OpError as error:
            self._error = str(error)
            raise

    def node_that_raised(self) -> int | None:
        """The number of a model's node, if the last error names one."""
        return next(map(int, _NODE.findall(self._error)), None)

    def _call_flat(self, arguments: list[tf.Tensor]) -> list[tf.Tensor]:
        """The usual call would spend most of its time on checking the signature in Python."""
        concrete = self._concrete
        return list(concrete.inference_fn.call_flat(*arguments, *concrete.captured_inputs))

    def sample(
        self, inputs: list[Packed], calls: int, varied: dict[int, Packed], outputs: Sequence[int]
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

        with tf.device(HOST):
            rows = {number: unpack(x) for number, x in varied.items()}
            return [pack(x) for x in tf.function(loop, autograph=False)(self._load(inputs), rows)]

    def inspect(self) -> dict[str, Any]:
        """What XLA was given, before it optimised anything. Without a dump, it is lowered again."""
        if module := self._dumps and self._dumps.last_of(self._concrete.name.decode()):
            return self._facts(module)
        with tf.device(self._device):
            self._reset_variables()  # The run has changed them, and a value may be compiled in.
            return self._facts(self._hlo())

    def _hlo(self) -> Any:
        lower = self._function.experimental_get_compiler_ir(*self._arguments)
        return hlo_pb2.HloModuleProto.FromString(lower(stage="hlo_serialized"))

    def _facts(self, module: Any) -> dict[str, Any]:
        signature = module.host_program_shape
        instructions = [x for computation in module.computations for x in computation.instructions]
        dynamic = (x.shape for x in instructions if any(x.shape.is_dynamic_dimension))
        return {
            "must_compile": self._concrete.function_def.attr["_XlaMustCompile"].b,
            "parameters": [_plain_shape(shape) for shape in signature.parameters],
            "results": _plain_shape(signature.result),
            "opcodes": sorted(
                {x.opcode for x in instructions}
                | {x.custom_call_target for x in instructions if x.opcode == "custom-call"}
            ),
            "kernels": self.kernels(),
            "dynamic_shapes": list(dict.fromkeys(map(_plain_shape, dynamic))),
        }

    def kernels(self) -> list[str]:
        return sorted(_op_types_in(self._concrete.graph))

    def is_refused(self, inputs: list[Packed]) -> bool:
        """Whether it is the compiler that raises, and not the compiled program."""
        for stage in "optimized_hlo", "hlo":  # A TPU gives only the second.
            try:
                self.text(inputs, stage)
                return False
            except (ValueError, tf.errors.OpError) as error:
                if "requested stage is not supported" not in str(error):
                    return True
        return False

    def fingerprint(self) -> str:
        """The same for programs that `lower` to the same, given the same values to compile in."""
        described = {key: x for key, x in self._description.items() if key != "constants"}
        return fingerprint(self._concrete.graph, described)

    def lower(self, inputs: list[Packed]) -> tuple[str, dict[str, Any], list[int], list[int]]:
        """Its StableHLO, what `inspect` gives, and the places of its arguments and results.

        Those are as in `backends.lowering.Lowered`.
        """
        with tf.device(self._device):
            self._arguments = self._load(inputs)
            text = self._function.experimental_get_compiler_ir(*self._arguments)("stablehlo")
            hlo = self._hlo()
        module = re.sub(r"^module @\S+", "module @program", _LOCATIONS.sub("", text))
        handles = [id(x.handle) for x in self._states]
        variables = [self._plain + handles.index(id(x)) for x in self._concrete.captured_inputs]
        shapes = list(map(_plain_shape, hlo.host_program_shape.parameters))
        arguments = [*self._passed_on(shapes[: len(shapes) - len(variables)]), *variables]
        updated = {
            arguments[x.parameter_number]: next(iter(x.output_shape_index), 0)
            for x in hlo.input_output_alias.entries
        }
        finals = range(self._plain, self._plain + (self._description["final_values"] or 0))
        results = [*range(len(self._concrete.outputs)), *(updated.get(n, ~n) for n in finals)]
        return module, self._facts(hlo), arguments, results

    def _passed_on(self, shapes: list[str]) -> list[int]:
        """The arguments that are the HLO's parameters, which have those shapes and no names.

        TensorFlow compiles in those that are empty or decide a size.
        """
        numbers = [n for n, x in enumerate(self._arguments) if x.shape.num_elements()]
        if len(numbers) > len(shapes):
            sizes = {x.partition("[")[2] for x in shapes}
            spelled = {n: ",".join(map(str, self._arguments[n].shape)) + "]" for n in numbers}
            numbers = [n for n in numbers if spelled[n] in sizes]
        spare = len(numbers) - len(shapes)
        for number in sorted(numbers, key=lambda n: not self._arguments[n].dtype.is_integer):
            if spare > 0 and self._is_compiled_in(number):
                numbers.remove(number)
                spare -= 1
        if spare:
            raise ValueError("the parameters of its HLO are not its inputs")
        return numbers

    def _is_compiled_in(self, number: int) -> bool:
        """Whether TensorFlow needs that argument's value, when all the others are constants."""
        others = [x.numpy() for x in self._arguments]

        def of_one(x: tf.Tensor) -> Any:
            pairs = enumerate(zip(others, self._arguments, strict=True))
            return self._concrete(
                *(x if n == number else tf.constant(y, z.dtype) for n, (y, z) in pairs)
            )

        function = tf.function(of_one, jit_compile=True, autograph=False)
        with tf.device(self._device):
            serialized = function.experimental_get_compiler_ir(self._arguments[number])
            hlo = hlo_pb2.HloModuleProto.FromString(serialized(stage="hlo_serialized"))
        return len(hlo.host_program_shape.parameters) == len(self._concrete.captured_inputs)

    def result_types(self) -> list[tuple[str, list[int | None] | None]]:
        outputs = self._concrete.outputs
        return [(x.dtype.name, None if x.shape.rank is None else list(x.shape)) for x in outputs]

    def text(self, inputs: list[Packed], stage: str) -> str:
        """The stage `hlo` is before the compiler, so it serves a program that kills that."""
        with tf.device(self._device):
            return str(self._function.experimental_get_compiler_ir(*self._load(inputs))(stage))

    def run_eagerly(self, inputs: list[Packed]) -> list[Packed]:
        with tf.device(HOST):
            arguments = [unpack(x) for x in inputs]
            function, final_values = self._defined(list(map(tf.Variable, arguments[self._plain :])))
            return [pack(x) for x in (*function(*arguments[: self._plain]), *final_values())]


def portable(module: str) -> bytes | None:
    """StableHLO as a VHLO artifact. None if it has ops that are no part of StableHLO."""
    from tensorflow.compiler.mlir.stablehlo import stablehlo

    try:
        return bytes(stablehlo.serialize_portable_artifact_str(module, _VHLO_VERSION))
    except ValueError:
        return None


def _op_types_in(graph: Any) -> set[str]:
    """Those that a result or a variable depends on. A gradient leaves many others behind."""
    pending = [*(x.op for x in graph.outputs), *graph.control_outputs]
    needed = set(pending)
    while pending:
        found = {x.op for x in pending.pop().inputs} - needed
        pending, needed = [*pending, *found], needed | found
    types = {op.type for op in needed}
    attributes = (x for op in needed for x in op.node_def.attr.values())
    for name in {function.name for x in attributes for function in (x.func, *x.list.func)} - {""}:
        if function := graph._get_function(name):
            types |= _op_types_in(function.graph)
    return types


@cache
def _place(device: str) -> str:
    spec = tf.DeviceSpec.from_string(device)
    return f"{spec.device_type}:{spec.device_index}"


def unpack_array(packed: Packed) -> Any:
    name, shape, data = packed
    return np.frombuffer(data, tf.as_dtype(name).as_numpy_dtype).reshape(shape)


def unpack(packed: Packed) -> tf.Tensor:
    """A tensor on the host. An accelerator cannot make int4, float8 or quantized constants."""
    with tf.device(HOST):
        return _constant(packed)


def _constant(packed: Packed) -> tf.Tensor:
    return tf.constant(unpack_array(packed), packed[0])


def _zeros(**shape_and_dtype: Any) -> tf.Tensor:
    with tf.device(HOST):
        return tf.zeros(**shape_and_dtype)


def pack(tensor: tf.Tensor, is_sent_at_once: bool = False) -> Packed:
    """Leaves the data out if no right result is that large: a wrong size may be any number."""
    shape = tuple(tensor.shape)
    if math.prod(shape) > _MOST_ELEMENTS or math.prod(filter(None, shape)) > 1 << 56:
        return tensor.dtype.name, shape, b""
    array = np.asarray(tensor._numpy())  # `numpy()` would make one copy more.
    if is_sent_at_once and array.nbytes > _MOST_BYTES_COPIED and not array.dtype.hasobject:
        # It arrives as bytes.
        lent: Any = pickle.PickleBuffer(array.reshape(-1).view(np.uint8).data.toreadonly())
        return tensor.dtype.name, array.shape, lent
    return tensor.dtype.name, array.shape, array.tobytes()


def _plain_shape(shape: Any) -> Any:
    if shape.element_type == xla_data_pb2.TUPLE:
        return [_plain_shape(element) for element in shape.tuple_shapes]
    name = xla_data_pb2.PrimitiveType.Name(shape.element_type).lower()
    sizes = zip(shape.is_dynamic_dimension, shape.dimensions, strict=True)
    spelled = (f"<={size}" if is_bound else str(size) for is_bound, size in sizes)
    return f"{name}[{','.join(spelled)}]"
