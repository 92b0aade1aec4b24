"""A traced graph as plain data, in the form that `frontends/tf_graph/importing.py` reads.

A tensor is a number, and so is each state of a variable. A step is one node. The bodies of a loop
or a branch use the tensors around them by their own numbers, and give their last states last.
"""

import inspect
import zlib
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from copy import copy
from functools import cache
from itertools import islice
from typing import Any

import numpy as np
import tensorflow as tf
from tensorflow.compiler.tf2xla.ops import gen_xla_ops
from tensorflow.compiler.xla import xla_data_pb2
from tensorflow.python.eager import context

from ..serving import Packed
from .origins import Origins

# XLA compiles these to nothing.
_HANDING_ON = {"Identity", "IdentityN", "Snapshot", "StopGradient", "PreventGradient"}
CALLS = {"PartitionedCall", "StatefulPartitionedCall"}
_READING = {
    *("ReadVariableOp", "ReadVariableXlaSplitND", "ResourceGather", "ResourceGatherNd"),
    *("VariableShape", "VarIsInitializedOp"),
}
# Under XLA a stateful op never draws the same twice, so no two runs could be compared. What follows
# it gets the draws of its stateless twin.
_TWINS = {
    "RandomUniform": "StatelessRandomUniform",
    "RandomUniformInt": "StatelessRandomUniformInt",
    "RandomStandardNormal": "StatelessRandomNormal",
    "TruncatedNormal": "StatelessTruncatedNormal",
    "ParameterizedTruncatedNormal": "StatelessParameterizedTruncatedNormal",
    "Multinomial": "StatelessMultinomial",
}
_RENAMED = {"squeeze_dims": "axis"}  # In Python's signatures.
_DIMENSION_NUMBERS = {
    "XlaConv": xla_data_pb2.ConvolutionDimensionNumbers,
    "XlaConvV2": xla_data_pb2.ConvolutionDimensionNumbers,
    "XlaDot": xla_data_pb2.DotDimensionNumbers,
    "XlaDotV2": xla_data_pb2.DotDimensionNumbers,
    "XlaGather": xla_data_pb2.GatherDimensionNumbers,
    "XlaScatter": xla_data_pb2.ScatterDimensionNumbers,
}

Step = dict[str, Any]


def pack_array(array: Any, dtype: Any) -> Packed:
    return dtype.name, array.shape, array.tobytes()


class Flattener:
    """Tensors are numbers. A variable's handle is the number of its first value."""

    def __init__(self, custom_calls: Collection[str], origins: Origins) -> None:
        """`custom_calls` are the targets that a module may call."""
        self.types: list[tuple[str, list[int | None] | None]] = []
        self.inputs: dict[int, Packed] = {}
        self.constants: dict[int, Packed | Any] = {}  # Strings are nested lists of bytes.
        self.states: set[int] = set()
        self.current: dict[int, int] = {}  # By handle, the variable's latest value.
        self.twin_seeds: list[int] = []
        self.has_barred_ops = False  # Whether a module has ops that must not run.
        self._custom_calls = custom_calls
        self._graphs: list[Any] = []
        self._names: Counter[str] = Counter()
        self._origins = origins
        self._line = ""  # Of the call or the loop that we are in.
        self._counter: int | None = None  # That of the innermost loop.

    def input(self, value: tf.Tensor) -> int:
        number = self._new(value)
        if value.dtype not in (tf.string, tf.resource, tf.variant):
            self.inputs[number] = pack_array(np.asarray(value.numpy()), value.dtype)
        return number

    def variable(self, value: tf.Tensor) -> int:
        self.states.add(number := self.input(value))
        self.current[number] = number
        return number

    def main(self, graph: Any, arguments: Sequence[int], wanted: Iterable[int]) -> dict[str, Any]:
        """Its results are the `wanted` outputs, and then the last values of changed variables."""
        steps: list[Step] = []
        results = []
        outputs = self._inline(graph, arguments, steps)
        lines = {x: step["source"] for step in steps for x in step["results"]}
        for x, output in ((outputs[n], graph.outputs[n]) for n in wanted):
            results.append(self._like(x))
            step = self._step(output.op, {"input": x}, results[-1:], "Identity")
            steps.append(step | {"source": lines.get(x, "")})
        changed = [now for first, now in self.current.items() if now != first]
        return {"steps": steps, "results": results + changed}

    def _new(self, like: Any) -> int:
        self.types.append((like.dtype.name, None if like.shape.rank is None else list(like.shape)))
        return len(self.types) - 1

    def _like(self, number: int) -> int:
        self.types.append(self.types[number])
        if number in self.states:
            self.states.add(len(self.types) - 1)
        return len(self.types) - 1

    def _constant(self, value: Any, dtype: Any) -> int:
        array = np.asarray(value, dtype.as_numpy_dtype)
        number = self._new(tf.TensorSpec(array.shape, dtype))
        self.constants[number] = array.tolist() if dtype == tf.string else pack_array(array, dtype)
        return number

    def _function(self, name: str) -> Any:
        found = (graph._get_function(name) for graph in reversed(self._graphs))
        return next(filter(None, found), None) or context.context().get_function(name)

    def _inline(self, graph: Any, arguments: Sequence[int], steps: list[Step]) -> list[int]:
        known = {x.name: y for x, y in zip(graph.inputs, arguments, strict=False)}
        self._graphs.append(graph)
        for op in _in_running_order(graph):
            if op.type != "NoOp" and not (op.outputs and op.outputs[0].name in known):
                results = self._add(op, [known[x.name] for x in op.inputs], steps)
                known.update(zip((x.name for x in op.outputs), results, strict=False))
        self._graphs.pop()
        return [known[x.name] for x in graph.outputs]

    def _add(self, op: Any, operands: list[int], steps: list[Step]) -> list[int]:
        if op.type in _HANDING_ON:
            return operands
        if op.type == "Const":
            return [self._constant(tf.make_ndarray(op.get_attr("value")), op.outputs[0].dtype)]
        kind = op.type.removeprefix("Stateless")
        if op.type not in CALLS and kind not in ("While", "If", "Case"):
            return self._add_plain(op, operands, steps)
        outer, self._line = self._line, self._origins.of(op)[1] or self._line
        if op.type in CALLS:
            results = self._inline(self._function(op.get_attr("f").name).graph, operands, steps)
        else:
            results = (self._add_loop if kind == "While" else self._add_choice)(op, operands, steps)
        self._line = outer
        return results

    def _step(self, op: Any, inputs: Any, results: list[int], op_type: str = "") -> Step:
        layer, line, is_backward = self._origins.of(op)
        self._names[op.name] += 1
        name = op.name + (f" ({self._names[op.name]})" if self._names[op.name] > 1 else "")
        step = {"name": name, "op": op_type or op.type, "inputs": inputs, "results": results}
        return step | {"layer": layer, "source": line or self._line, "is_backward": is_backward}

    def _add_plain(self, op: Any, operands: list[int], steps: list[Step]) -> list[int]:
        module, names = _signature(op.type)
        grouped = _grouped(op, [self.current.get(x, x) for x in operands])
        names = names or [x.name for x in op.op_def.input_arg]
        step = self._step(
            op, dict(zip(names, grouped, strict=False)), [*map(self._new, op.outputs)]
        )
        written = [x for x in operands if x in self.current and op.type not in _READING]
        step |= self._attributes(op, names) | {
            "module": module,
            "has_effect": op.op_def.is_stateful and op.type not in _READING,
            "gives_a_list": [x.number_attr + x.type_list_attr for x in op.op_def.output_arg]
            != [""],
            "updates": self._updated(written),
        }
        if op.type == "XlaCallModule":
            step |= self._opened(op, operands, step["results"])
        steps.append(step)
        if op.type in _TWINS or (op.type == "RandomShuffle" and op.outputs[0].shape.rank):
            return self._add_twin(op, step, steps)
        return list(step["results"])

    def _opened(self, op: Any, operands: list[int], results: list[int]) -> Step:
        """The module that the op calls, or why it cannot be read, and so must not run."""
        platforms = [x.decode() for x in op.get_attr("platforms")]
        # A module for several platforms first takes the number of one.
        first = (
            [self._constant([*platforms, "CPU"].index("CPU") % len(platforms), tf.int32)]
            if platforms[1:]
            else []
        )
        try:
            from ..stablehlo.flattening import read

            shapes = [self.types[x][1] for x in (*first, *operands)]
            if any(x is None or None in x for x in shapes):
                raise ValueError("the shapes of its operands are not known as it is traced")
            module = read(op.get_attr("module"), False, shapes, self._custom_calls)  # type: ignore[arg-type]
        except Exception as error:
            self.has_barred_ops = True
            advice = ". Install the extra `pjrt`" if isinstance(error, ImportError) else ""
            return {"unread": f"{error}{advice}"}
        self.has_barred_ops |= module["barred"]
        for ours, theirs in zip(results, module["main"]["results"], strict=True):
            self.types[ours] = module["types"][theirs][:2]
        return {"instructions": module, "arguments": [*first, *operands]}

    def _attributes(self, op: Any, names: Sequence[str]) -> dict[str, Any]:
        attributes, dtypes = {}, {}
        for definition in op.op_def.attr:
            given, name = op.node_def.attr[definition.name], definition.name
            if definition.type == "type":
                dtypes[name] = given.type
            if _RENAMED.get(name, name) in names and given != definition.default_value:
                attributes[_RENAMED.get(name, name)] = self._plain(op.get_attr(name))
        if op.type in _DIMENSION_NUMBERS:
            serialized = op.get_attr("dimension_numbers")
            fields = _fields_of(_DIMENSION_NUMBERS[op.type].FromString(serialized))
            attributes["dimension_numbers"] = {"serialized": serialized, "fields": fields}
        return {"attributes": attributes, "dtypes": dtypes}

    def _plain(self, value: Any) -> Any:
        if isinstance(value, list):
            return list(map(self._plain, value))
        if isinstance(value, tf.DType):
            return value.name
        if isinstance(value, bytes):  # The others are protocol buffers.
            return value.decode() if value.isascii() else value
        if isinstance(value, tf.compat.v1.NameAttrList):
            function = self._function(value.name)
            definition = copy(function.definition)
            definition.signature.name = f"traced{zlib.crc32(definition.SerializeToString())}"
            results = [_last_op(function.graph, x) for x in function.graph.outputs]
            return definition.signature.name, definition.SerializeToString(), results
        if hasattr(value, "unknown_rank"):
            return None if value.unknown_rank else tf.TensorShape(value).as_list()
        return value if isinstance(value, int | float) else str(value)

    def _updated(self, handles: Sequence[int]) -> dict[int, int]:
        updates = {self.current[x]: self._like(x) for x in dict.fromkeys(handles)}
        self.current |= {x: updates[self.current[x]] for x in dict.fromkeys(handles)}
        return updates

    def _add_twin(self, op: Any, original: Step, steps: list[Step]) -> list[int]:
        def add(op_type: str, like: int, attributes: Any, **inputs: Any) -> list[int]:
            steps.append(self._step(op, inputs, [self._like(like)], op_type))
            steps[-1]["attributes"] = attributes
            return list(steps[-1]["results"])

        inputs, [drawn] = original["inputs"], original["results"]
        if op.type == "RandomShuffle":  # It has no twin, and one order is as good as another.
            return add(
                "ReverseV2", drawn, {}, tensor=inputs["value"], axis=self._constant([0], tf.int32)
            )
        self.twin_seeds.append(seed := self.input(tf.constant([len(self.types), 0])))
        if self._counter is not None:
            [seed] = add("AddV2", seed, {}, x=seed, y=self._counter)
        attributes = {k: x for k, x in original["attributes"].items() if not k.startswith("seed")}
        inputs = {name.replace("stdevs", "stddevs"): x for name, x in inputs.items()}
        return add(_TWINS[op.type], drawn, attributes, seed=seed, **inputs)

    def _body(self, name: str, arguments: Sequence[int]) -> tuple[dict[str, Any], list[int]]:
        """All of it but its results, and those."""
        steps: list[Step] = []
        first = len(self.types)
        results = self._inline(self._function(name).graph, arguments, steps)
        own = [x for x in range(first, len(self.types)) if x in self.constants]
        return {"steps": steps, "constants": own}, results

    def _add_choice(self, op: Any, operands: list[int], steps: list[Step]) -> list[int]:
        is_case, before, branches = op.type.endswith("Case"), self.current, []
        names = ("else_branch", "then_branch")
        for function in op.get_attr("branches") if is_case else map(op.get_attr, names):
            self.current = dict(before)
            branches.append((*self._body(function.name, operands[1:]), self.current))
        written = [x for x in before if any(after[x] != before[x] for *_, after in branches)]
        self.current = dict(before)
        # A handle that a branch gives back is the same in every branch.
        handles = {n: x for n, x in enumerate(branches[0][1]) if x in before}
        made = {n: self._new(x) for n, x in enumerate(op.outputs) if n not in handles}
        bodies = [
            inner | {"results": [*(results[n] for n in made), *(after[x] for x in written)]}
            for inner, results, after in branches
        ]
        step = self._step(op, {"index": operands[0]}, list(made.values()))
        steps.append(step | {"bodies": bodies, "updates": self._updated(written)})
        return [(handles | made)[n] for n in range(len(op.outputs))]

    def _add_loop(self, op: Any, operands: list[int], steps: list[Step]) -> list[int]:
        """What does not change from one iteration to the next is used from outside."""
        before, names, outer_counter = dict(self.current), self._names.copy(), self._counter
        cond, body = (op.get_attr(name).name for name in ("cond", "body"))
        likes = zip(operands, self._function(body).graph.inputs, strict=False)
        fresh = [x if x in before else self._new(like) for x, like in likes]
        _, results = self._body(body, fresh)  # Only to see what changes.
        self._body(cond, fresh)
        varying = [n for n, x in enumerate(fresh) if results[n] != x]
        written = [x for x in before if self.current[x] != before[x]]

        arguments = [fresh[n] if n in varying else x for n, x in enumerate(operands)]
        states = {x: self._like(x) for x in written}
        self._names, self.current = names, before | states
        self._counter = arguments[0] if self.types[arguments[0]] == ("int32", []) else None
        testing, flag = self._body(cond, arguments)
        tested = [self.current[x] for x in written]
        inner, results = self._body(body, arguments)
        last = [*(results[n] for n in varying), *(self.current[x] for x in written)]
        parameters = [*(fresh[n] for n in varying), *states.values()]
        self.current, self._counter = before, outer_counter

        made = {n: self._new(op.outputs[n]) for n in varying}
        step = self._step(op, {"input": [operands[n] for n in varying]}, list(made.values()))
        bodies = [
            testing | {"parameters": parameters, "results": [*flag, *tested]},
            inner | {"results": last},
        ]
        steps.append(step | {"bodies": bodies, "updates": self._updated(written)})
        return [made.get(n, x) for n, x in enumerate(operands)]


def _last_op(graph: Any, result: Any) -> tuple[str, list[int]]:
    """The op type that makes a function's result, and its operands among the parameters."""
    numbers = {x.name: number for number, x in enumerate(graph.inputs)}
    while result.op.type == "Identity":
        result = result.op.inputs[0]
    if result.name in numbers:
        return "", [numbers[result.name]]
    return result.op.type, [numbers.get(x.name, -1) for x in result.op.inputs]


def _fields_of(message: Any) -> dict[str, Any]:
    values = {x.name: getattr(message, x.name) for x in message.DESCRIPTOR.fields}
    return {name: x if isinstance(x, int) else list(x) for name, x in values.items()}


def _in_running_order(graph: Any) -> Iterator[Any]:
    """Sorts the nodes. A gradient may give a loop inputs that were made after it."""
    done: set[Any] = set()
    pending = graph.get_operations()[::-1]
    while pending:
        op = pending[-1]
        if op in done:
            pending.pop()
        elif needs := [
            x for x in (*(y.op for y in op.inputs), *op.control_inputs) if x not in done
        ]:
            pending += needs[::-1]
        else:
            done.add(op)
            yield op


def _grouped(op: Any, operands: list[int]) -> Iterator[int | list[int]]:
    """Groups the operands by argument. Some take a list."""
    pending = iter(operands)
    for argument in op.op_def.input_arg:
        if argument.number_attr:
            yield list(islice(pending, op.get_attr(argument.number_attr)))
        elif argument.type_list_attr:
            yield list(islice(pending, len(op.get_attr(argument.type_list_attr))))
        else:
            yield next(pending)


@cache
def _signature(op_type: str) -> tuple[str, list[str]]:
    """The op's module, unless that is `tf.raw_ops`, and its arguments' names, inputs first."""
    for name, module in ("", tf.raw_ops), (gen_xla_ops.__name__, gen_xla_ops):
        if function := getattr(module, op_type, None):
            return name, list(inspect.signature(function).parameters)
    return "", []
