"""A variant as Python source that calls TensorFlow. Workers run it, and reproducers hold it."""

import builtins
import inspect
import keyword
import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from string import Formatter
from textwrap import indent
from typing import Any

import numpy as np

from conformance.ir import calling
from conformance.ir.embedding import definitions
from conformance.ir.graph import Graph, Node
from conformance.ir.inputs import InputSet
from conformance.ir.literals import Code, assignment, expression, plain, subscript
from conformance.ir.module_text import module_text
from conformance.ir.operand import Operand
from conformance.ir.parts import leaving
from conformance.ir.variant import Variant
from conformance.ops.attributes import FunctionDef
from conformance.ops.raw_hlo import call_module
from conformance.ops.traced import registered
from conformance.ops.variables import MADE, VARIABLE
from conformance.oracle.dtypes import Array, DType, Shape
from conformance.oracle.packing import Packed, pack
from conformance.oracle.tensors import Tensor, TensorType, map_leaves

MODULES = ("base64", "math", "os", "pkgutil", "re", "signal", "sys", "zlib")
# What the rest of a script defines while it still needs the inputs.
_RESERVED = {
    *(
        *MODULES,
        "np",
        "tf",
        "xla",
        "f",
        "tape",
        "gradients",
        "resolver",
        "child",
        "reader",
        "writer",
        MADE,
    ),
    *("seen", "compiled", "on_the_host", "registered", "call_module"),
    *("call", "draw", "draws", "samples", "seeds", "results", "first", "second", "from_draws"),
    *keyword.kwlist,
    *dir(builtins),
}
_IMPORTS = f"import {', '.join(MODULES)}\nimport numpy as np\nimport tensorflow as tf"
_MOST_LISTED = 4


@dataclass(frozen=True)
class _Input:
    """One operand, or a list of them."""

    name: str
    operands: list[Operand]
    is_list: bool

    @property
    def mode(self) -> str:
        return self.operands[0].mode

    @property
    def tensors(self) -> Tensor | list[Tensor]:
        return [x.tensor for x in self.operands] if self.is_list else self.operands[0].tensor

    def names(self, base: str) -> dict[Tensor, str]:
        return {
            x.tensor: base + (f"[{i}]" if self.is_list else "") for i, x in enumerate(self.operands)
        }


class PythonSource:
    imports = "import numpy as np\nimport tensorflow as tf"

    def __init__(
        self, variant: Variant, inputs: InputSet | None = None, clustered: bool = False
    ) -> None:
        """If `clustered`, the function leaves it to TensorFlow to find what XLA can compile.

        `inputs` give the run-time sizes of a module's parameters.
        """
        self._variant, self._clustered = variant, clustered
        self._arrays = inputs.by_tensor(variant) if inputs else {}
        self._taken = set(_RESERVED)
        self._suffixes: Counter[str] = Counter()
        self._embedded: list[Callable[..., Any]] = []
        self._lengths: dict[str, int] = {}  # Of the names that are lists.
        self._states = dict.fromkeys(x.tensor for x in calling.states(variant))
        self._inputs = []
        operands = [*variant.operands, *filter(None, [variant.sizes])]
        for key, group in groupby(operands, self._list_name):
            listed = list(group)
            name = self._new_name(listed[0].name.partition("[")[0])
            self._inputs.append(_Input(name, listed, isinstance(key, tuple)))
            self._lengths[name] = len(listed)
        self.names = {t: name for x in self._inputs for t, name in x.names(x.name).items()}
        self.states = [self.names[x] for x in self._states]
        self._parameters = [
            x
            for x in self._inputs
            if x.mode != "constant" and x.operands[0].tensor not in self._states
        ]
        tapped = variant.gradient.tapped if variant.gradient else ()
        self._tapped = {variant.program.outputs[number] for number in tapped}
        self._makes_variables = any(node.op is VARIABLE for node in variant.program.nodes)
        self._variables = {x: self.names[y] for x, y in variant.program.holders().items()}
        self._returned_states = {x for x in variant.program.outputs if x.is_state}
        self._numbers = {node: number for number, node in enumerate(variant.program.all_nodes)}

    def _list_name(self, operand: Operand) -> object:
        base, bracket, _ = operand.name.partition("[")
        is_listed = bracket and operand.tensor not in self._states
        mode = "parameter" if operand.mode == "bounded" else operand.mode
        return (base, mode) if is_listed else operand.tensor

    def _new_name(self, wish: str) -> str:
        base = wish if re.fullmatch(r"[A-Za-z]\w*", wish, re.ASCII) else "x"
        while (name := f"{base}{self._suffixes[base] or ''}") in self._taken:
            self._suffixes[base] += 1
        self._taken.add(name)
        return name

    def for_a_worker(self, arrays: Mapping[Tensor, Array]) -> dict[str, Any]:
        """The program as plain data. `arrays` give the constants, and the other inputs' shapes."""

        def spec(x: Operand) -> dict[str, Any]:
            shape = x.passed_type.shape if x.tensor.has_known_shape else arrays[x.tensor].shape
            return {"shape": _shape(shape, x.mode == "dynamic"), "dtype": x.tensor.dtype.name}

        def packed(x: Tensor) -> Packed:
            return pack(x.dtype, arrays[x])

        states = {
            x.name: x.operands[0] for x in self._inputs if x.operands[0].tensor in self._states
        }
        constants = [x for x in self._inputs if x.mode == "constant"]
        return {
            "source": "\n\n".join([_IMPORTS, *self._definitions()]),
            "parameters": [spec(x) for each in self._parameters for x in each.operands],
            "lists": [len(x.operands) if x.is_list else None for x in self._parameters],
            "constants": {x.name: map_leaves(x.tensors, Tensor, packed) for x in constants},
            "states": {name: spec(states[name]) for name in self.states},
            # Of the states, how many follow the function's results. Then come those that it made.
            "final_values": None
            if self._variant.gradient
            else len(self._variant.returned_variables),
            "made": MADE if self._makes_variables else None,
            "has_op_seed": self._variant.traced.has_op_seed,
        }

    def inputs(self, arrays: Mapping[Tensor, Array]) -> str:
        lines, arrays = [], calling.as_passed(self._variant, arrays)
        for x in self._inputs:
            tensors = [operand.tensor for operand in x.operands]
            dtype, values = tensors[0].dtype, [arrays[tensor] for tensor in tensors]
            if not x.is_list:
                lines.append(assignment(x.name, dtype, values[0]))
            elif len(tensors) > _MOST_LISTED and len({y.passed_type for y in x.operands}) == 1:
                lines.append(assignment(x.name, dtype, np.stack(values)))
                lines.append(f"{x.name} = list(map(np.asarray, {x.name}))")
            else:
                lines.append(f"{x.name} = [None] * {len(tensors)}")
                lines += [assignment(self.names[t], t.dtype, arrays[t]) for t in tensors]
        return "\n".join(lines)

    def narrow_inputs(self) -> str:
        """Statements that make tensors of the inputs whose dtypes only a CPU can convert."""
        lines = []
        for x in self._inputs:
            dtype = x.operands[0].tensor.dtype
            if dtype.movement_only and x.mode != "constant":
                made = f"tf.constant({'part' if x.is_list else x.name}, '{dtype.name}')"
                lines.append(
                    f"{x.name} = " + (f"[{made} for part in {x.name}]" if x.is_list else made)
                )
        return "\n".join(lines)

    def variables(self) -> list[str]:
        """Statements to run on the device, before the first call."""
        return [f"{name} = tf.Variable({name})" for name in self.states]

    def call(self, function: str = "f", replaced: Mapping[Tensor, str] | None = None) -> str:
        """An expression for all that the variant gives."""
        call = self._heading(function, replaced)
        kept = [self.names[x] for x in self._variant.returned_variables]
        if self._makes_variables:
            kept.append(f"*{MADE}.values()")
        if self._variant.gradient or not kept:
            return call
        return f"[*tf.nest.flatten({call}), {', '.join(kept)}]"

    def listed_call(self) -> str:
        return f"tf.nest.flatten({self.call()})"

    def as_numpy(self, value: str) -> str:
        """NumPy cannot take a scalar tensor of bfloat16 as it is."""
        return f"np.asarray({value}.numpy())"

    def dtype_name(self, dtype: DType) -> str:
        return dtype.name

    def _heading(self, function: str, replaced: Mapping[Tensor, str] | None = None) -> str:
        now = self.names | dict(replaced or {})
        arguments = (self._value(x.tensors, now) for x in self._parameters)
        return f"{function}({', '.join(arguments)})"

    def pick(self, output: int) -> str:
        """What takes that output from a call's result."""
        variant = self._variant
        is_alone = len(variant.results) == 1 and not (
            variant.returned_variables and not variant.gradient
        )
        return "" if is_alone else f"[{output}]"

    def function(self) -> str:
        """Defines `f` as a compiled function."""
        options = "autograph=False" if self._clustered else "jit_compile=True, autograph=False"
        if any(x.mode == "dynamic" for x in self._parameters):
            specs = "".join(f"    {_specs(x)},\n" for x in self._parameters)
            options += f", input_signature=[\n{specs}]"
        *embedded, function = self._definitions()
        return "\n\n".join([*embedded, f"@tf.function({options})\n{function}"])

    def _definitions(self) -> list[str]:
        """The functions that `f` calls, and then `f`."""
        names, lines = self._with_constants()
        lines += self._with_sizes()
        body = self._statements(self._variant.traced, names)
        outputs = list(self._variant.traced.outputs)
        if gradient := self._variant.gradient:
            sources = self._value(list(gradient.sources), names)
            tapped = self._value([outputs[n] for n in gradient.tapped], names)
            wanted = f"[*{sources}, *{tapped}]" if gradient.tapped else sources
            weighted = self._value([outputs[n] for n in gradient.cotangents.values()], names)
            cotangents = self._value(list(gradient.cotangents), names)
            shown = self._value([outputs[n] for n in gradient.shown], names)
            if self._variant.may_be_dynamic:
                self._embedded.append(calling.repeated_to_fit)
                cotangents = f"list(map(repeated_to_fit, {cotangents}, {weighted}))"
            lines += [
                "with tf.GradientTape() as tape:",
                indent("\n".join([f"tape.watch({sources})", *body]), "    "),
                f"gradients = tape.gradient({weighted}, {wanted}, {cotangents},"
                " unconnected_gradients='zero')",
                "return tf.convert_to_tensor(gradients[0])"
                if len(gradient.graph.outputs) == 1
                else "return list(map(tf.convert_to_tensor, gradients))"
                + (f" + list({shown})" if gradient.shown else ""),
            ]
        else:
            returned = self._value(outputs[0] if len(outputs) == 1 else outputs, names)
            if self._variant.traced.unfinished:  # Whatever the last op gives.
                returned = returned.partition("[")[0]
            lines += [*body, f"return {returned}"]
        made = [f"{MADE} = {{}}"] if self._makes_variables else []
        return [*definitions(self._embedded), *made, _definition(self._heading("f"), lines)]

    def from_draws(self, output: int) -> str:
        """Defines `from_draws`: one output, computed op by op from the draws among `results`."""
        names, lines = self._with_constants()
        lines += self._with_sizes()
        drawn = {draw.node: f"results[{draw.output}]" for draw in self._variant.draws}
        lines += self._statements(self._variant.program, names, drawn)
        lines.append(f"return {self._value(self._variant.program.outputs[output], names)}")
        return _definition(self._heading("from_draws"), lines)

    def _with_constants(self) -> tuple[dict[Tensor, str], list[str]]:
        names, lines = dict(self.names), []
        for x in self._inputs:
            if x.mode == "constant":
                name = self._new_name(f"{x.name}_constant")
                made = (
                    f"list(map(tf.constant, {x.name}))" if x.is_list else f"tf.constant({x.name})"
                )
                lines.append(f"{name} = {made}")
                names |= x.names(name)
                self._lengths[name] = len(x.operands)
        return names, lines

    def _with_sizes(self) -> list[str]:
        """Statements that tell XLA which part of each bounded input counts."""
        if not (sizes := self._variant.sizes):
            return []
        # XLA's own op has no kernel outside it, so a function that holds it cannot be clustered.
        resize = calling.masked_to_size if self._clustered else calling.with_size
        self._embedded.append(resize)
        lists = [x for x in self._inputs if x.is_list and any(y.bounds for y in x.operands)]
        axes = [(self.names[x.tensor], axis) for x in self._variant.operands for axis in x.bounds]
        return [f"{x.name} = list({x.name})" for x in lists] + [
            f"{x} = {resize.__name__}({x}, {axis}, {self.names[sizes.tensor]}[{number}])"
            for number, (x, axis) in enumerate(axes)
        ]

    def _statements(
        self, graph: Graph, names: dict[Tensor, str], drawn: Mapping[Node, str] | None = None
    ) -> list[str]:
        lines = []
        for _, run in groupby(graph.nodes, lambda x: bool(x.op.stablehlo) or x):
            node, *others = run
            if node.op.stablehlo:
                lines.append(self._module_call([node, *others], graph, names))
            elif drawn and node in drawn:
                names[node.results[0]] = drawn[node]
            elif drawn and node.mapped_function:  # Its ops are elementwise.
                _, body = node.mapped_function
                names |= {
                    x: self._value(y, names)
                    for x, y in zip(body.inputs, node.operands, strict=True)
                }
                lines += self._statements(body, names, drawn)
                names[node.results[0]] = self._value(body.outputs[0], names)
            else:
                lines += self._statement(node, names)
        return lines

    def _module_call(self, nodes: list[Node], graph: Graph, names: dict[Tensor, str]) -> str:
        """StableHLO's ops in a row become one module."""
        constants = {x.tensor for x in self._variant.operands if x.mode == "constant"}
        sources = Graph((), tuple(nodes), ()).sources
        given = [x for x in sources if x in names and (x.literal is None or x not in constants)]
        if not (made := leaving(graph, nodes)):
            return "pass"
        text, name = module_text(nodes, given, made, self._arrays), self._new_name("y")
        self._embedded.append(call_module)
        types = (f"tf.TensorSpec({list(x.sizes or ())}, {_dtype(x.dtype)})" for x in made)
        lines = "".join(f"    {plain(x)}\n" for x in text.splitlines(keepends=True))
        call = f"call_module((\n{lines}), {self._value(given, names)}, [{', '.join(types)}])"
        names |= {x: f"{name}[{number}]" for number, x in enumerate(made)}
        return f"{name} = {call}"

    def _statement(self, node: Node, names: dict[Tensor, str]) -> list[str]:
        lines = []

        def defined(graph: Graph) -> Code:
            """A model's variables are global, so no function takes or gives their states."""
            function = Code(self._new_name("body"))
            inner = {x: self._new_name("element") for x in graph.inputs if not x.is_state}
            heading = f"{function}({', '.join(inner.values())})"
            body = self._statements(graph, inner)
            results = (self._value(x, inner) for x in graph.outputs if not x.is_state)
            lines.append(_definition(heading, [*body, f"return [{', '.join(results)}]"]))
            return function

        passed = map_leaves(node.passed, Graph, defined)
        if node.captured:
            passed["captured"] = [x for x in node.captured if not x.is_state]
        passed = map_leaves(passed, Tensor, self._with_its_handle)
        arguments = {key: self._value(value, names) for key, value in passed.items()}
        name = self._new_name(node.name or "y")
        if node.op is VARIABLE:
            arguments |= {MADE: MADE, "key": plain(name)}
        if node.op.family == "traced":  # So that an error tells the node.
            arguments["name"] = plain(f"step{self._numbers[node]}")
        call = self._op(node, arguments)
        is_list = isinstance(node.result, list) or node.op.returns_any_number
        names |= {x: name + (f"[{i}]" if is_list else "") for i, x in enumerate(node.results)}
        self._lengths[name] = len(node.results)
        call = f"tf.nest.flatten({call})" if node.op.returns_any_number else call
        where = (
            f"  # {plain(node.position.file)}, line {node.position.line}" if node.position else ""
        )
        lines.append(f"{name} = {call}{where}")
        if not self._tapped.isdisjoint(node.results):  # It may be its operand, gradient and all.
            lines.append(f"{name} = tf.nest.map_structure(tf.identity, {name})")
        return lines + self._after(node, names)

    def _after(self, node: Node, names: dict[Tensor, str]) -> list[str]:
        """Statements that read the node's states which are results, before they change again."""
        states = [x for x in node.updates.values() if x in self._returned_states]
        names |= {x: self._new_name("state") for x in states}
        return [f"{names[x]} = {self._variables[x]}.read_value()" for x in states]

    def _with_its_handle(self, x: Tensor) -> Tensor | Code:
        return Code(f"{self._variables[x]}.handle") if x.is_state else x

    def _op(self, node: Node, arguments: dict[str, str]) -> str:
        call = node.op.tensorflow
        if callable(call):
            self._embedded.append(call)
            if "result_types" in inspect.signature(call).parameters:
                arguments["result_types"] = (
                    f"[{', '.join(_spec(x.type, False) for x in node.results)}]"
                )
            call = f"{call.__name__}({{}})"
        elif "{" not in call:
            call = function_at(call) + "({})"
        named = dict.fromkeys(name for _, name, _, _ in Formatter().parse(call) if name)
        fields = {name: arguments.pop(name, "") or plain(node.arguments[name]) for name in named}
        return call.format(", ".join(f"{name}={x}" for name, x in arguments.items()), **fields)

    def _value(self, value: Any, names: Mapping[Tensor, str]) -> str:
        if isinstance(value, Tensor):
            return names.get(value) or _constant(value)
        if isinstance(value, FunctionDef):
            self._embedded.append(registered)
            return f"registered({value.name!a}, {value.serialized!a})"
        if isinstance(value, DType):
            return _dtype(value)
        if any(isinstance(x, slice) for x in (value if isinstance(value, tuple) else [value])):
            return subscript(map_leaves(value, Tensor, lambda x: Code(self._value(x, names))))
        if not isinstance(value, list | tuple):
            return plain(value)
        items = [self._value(item, names) for item in value]
        if isinstance(value, tuple):
            return f"({items[0]},)" if len(items) == 1 else f"({', '.join(items)})"
        whole = items[0].partition("[")[0] if items else ""
        if items and items == [f"{whole}[{i}]" for i in range(self._lengths.get(whole, 0))]:
            return whole
        return f"[{', '.join(items)}]"


def function_at(path: str) -> str:
    """The source for a path under `tf`, or for `module:function`."""
    return f"pkgutil.resolve_name({plain(path)})" if ":" in path else f"tf.{path}"


def _definition(heading: str, lines: Sequence[str]) -> str:
    return f"def {heading}:\n" + indent("\n".join(lines), "    ")


def _constant(x: Tensor) -> str:
    if not x.is_numeric:
        return f"tf.constant({np.asarray(x.literal).tolist()!a}, tf.string)"
    return f"tf.constant({expression(x.dtype, np.asarray(x.literal))})"


def _dtype(dtype: DType) -> str:
    return f"tf.as_dtype('{dtype}')" if dtype.movement_only else f"tf.{dtype}"


def _spec(type: TensorType, hidden: bool) -> str:
    return f"tf.TensorSpec({_shape(type.shape, hidden)}, {_dtype(type.dtype)})"


def _shape(shape: Shape, hidden: bool) -> list[int | None]:
    return [None if hidden else size for size in shape]


def _specs(x: _Input) -> str:
    specs = [_spec(operand.passed_type, x.mode == "dynamic") for operand in x.operands]
    if not x.is_list:
        return specs[0]
    return f"[{specs[0]}] * {len(specs)}" if len(set(specs)) == 1 else f"[{', '.join(specs)}]"
