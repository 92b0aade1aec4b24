"""Nodes whose ops are StableHLO's, as the text of a module.

A record's `stablehlo` is a template for its statements, over its own arguments and the fields that
`_statement` adds. What follows an empty line goes beside `main`. `{x:array}` prints a list so.
"""

from collections.abc import Iterable, Mapping, Sequence
from itertools import count
from string import Formatter
from typing import Any

import numpy as np

from conformance.ir.graph import Node
from conformance.ops.stablehlo.table import RETURN
from conformance.oracle.dtypes import Array, DType, Shape
from conformance.oracle.tensors import Tensor, tensors_in

_ELEMENTS = {"bool": "i1", "complex64": "complex<f32>", "complex128": "complex<f64>"}
_Names = dict[Tensor, str]


def module_text(
    nodes: Sequence[Node],
    parameters: Sequence[Tensor],
    results: Sequence[Tensor],
    arrays: Mapping[Tensor, Array],
) -> str:
    """`arrays` give the run-time sizes of parameters, and the constants that have no literal."""
    if "text" in nodes[0].arguments:  # It stands for a whole module, as its author wrote it.
        return str(nodes[0].arguments["text"])
    printer = _Printer(arrays)
    printer.function("public @main", parameters, nodes, results)
    return "\n".join(["module @program {", *printer.functions, "}", ""])


def _element(dtype: DType) -> str:
    if dtype.name in _ELEMENTS or not dtype.name.startswith(
        ("float", "bfloat", "int", "uint", "q")
    ):
        return _ELEMENTS.get(dtype.name, dtype.name)
    base, _, float8_format = dtype.storage.name.partition("_")
    return base.replace("float", "f").replace("int", "i") + float8_format.upper()


def _type(x: Tensor, shape: Shape | None = None) -> str:
    sizes = (x.sizes or ()) if shape is None else shape
    bounds = [
        str(most) if n is None and most else "?" for n, most in zip(sizes, x.shape, strict=False)
    ]
    encoding = f", #stablehlo.bounds<{', '.join(bounds)}>" if {*bounds} - {"?"} else ""
    axes = "".join("?x" if n is None else f"{n}x" for n in sizes)
    return f"tensor<{axes}{_element(x.dtype)}{encoding}>"


def _types(tensors: Iterable[Tensor]) -> str:
    return ", ".join(map(_type, tensors))


def _dense(values: Array) -> str:
    if not values.size:
        return "dense<>"
    values = values if any(values.strides) else np.asarray(values.flat[0])
    if values.dtype.kind == "b":
        return f"dense<{str(values.tolist()).lower()}>"
    return f'dense<"0x{values.tobytes().hex()}">'


class _Formatter(Formatter):
    def format_field(self, value: Any, format_spec: str) -> Any:
        if format_spec == "array":
            return f"array<i64{': ' if value else ''}{', '.join(map(str, value))}>"
        return super().format_field(value, format_spec)


class _Printer:
    def __init__(self, arrays: Mapping[Tensor, Array]) -> None:
        self.functions: list[str] = []
        self._arrays, self._numbers = arrays, count()

    def _new_name(self) -> str:
        return f"%v{next(self._numbers)}"

    def function(
        self,
        heading: str,
        parameters: Sequence[Tensor],
        nodes: Sequence[Any],
        results: Sequence[Tensor],
    ) -> None:
        names: _Names = {}
        declared: list[str] = []
        lines: list[str] = []
        for x in parameters:
            name, array = self._new_name(), self._arrays.get(x)
            shape = None if x.has_known_shape or array is None else array.shape
            declared.append(f"{name}: {_type(x, shape)}")
            names.setdefault(x, name if shape is None else self._sized(x, name, shape, lines))
        lines += self._block(nodes, results, names, "func.return")
        body = "\n  ".join(
            [f"func.func {heading}({', '.join(declared)}) -> ({_types(results)}) {{", *lines]
        )
        self.functions.append(body + "\n}")

    def _sized(self, x: Tensor, name: str, shape: Shape, lines: list[str]) -> str:
        """A parameter comes with its run-time sizes as fixed ones. This pads it to its bounds."""
        [filler, padded], zeros = (self._new_name() for _ in range(2)), [0] * x.rank
        margins, scalar = np.subtract(x.shape, shape).clip(0).tolist(), _type(x, ())
        whole = tuple(np.add(shape, margins).tolist())
        lines += [
            f"{filler} = stablehlo.constant {_dense(np.ones((), x.dtype.storage))} : {scalar}",
            f"{padded} = stablehlo.pad {name}, {filler}, low = {zeros}, high = {margins},"
            f" interior = {zeros} : ({_type(x, shape)}, {scalar}) -> {_type(x, whole)}",
        ]
        sizes: Any = list(whole)
        for axis in (axis for axis, n in enumerate(x.sizes or ()) if n is None):
            before, sizes[axis] = _type(x, tuple(sizes)), None
            size, name, padded = self._new_name(), padded, self._new_name()
            lines += [
                f"{size} = stablehlo.constant dense<{shape[axis]}> : tensor<i32>",
                f"{padded} = stablehlo.set_dimension_size {name}, {size}, dim = {axis}"
                f" : ({before}, tensor<i32>) -> {_type(x, tuple(sizes))}",
            ]
        return padded

    def _block(
        self, nodes: Sequence[Any], results: Sequence[Tensor], names: _Names, end: str
    ) -> list[str]:
        lines: list[str] = []
        for node in nodes:
            self._statement(node, names, lines)
        returned = ", ".join(self._name(x, names, lines) for x in results)
        return [*lines, f'"{end}"({returned}) : ({_types(results)}) -> ()']

    def _name(self, x: Tensor, names: _Names, lines: list[str]) -> str:
        if x not in names:
            names[x] = self._constant(x, self._arrays[x] if x.literal is None else x.literal, lines)
        return names[x]

    def _constant(self, x: Tensor, values: Array, lines: list[str]) -> str:
        name = self._new_name()
        lines.append(f"{name} = stablehlo.constant {_dense(values)} : {_type(x, values.shape)}")
        return name if x.has_known_shape else self._sized(x, name, values.shape, lines)

    def _statement(self, node: Node, names: _Names, lines: list[str]) -> None:
        arguments = node.arguments
        operands = tensors_in(
            [x for key, x in arguments.items() if key not in ("captured", "outer")]
        )
        given = [self._name(x, names, lines) for x in operands]
        if node.op.name == RETURN or "barred" in arguments:
            # No compiler gets a barred op. An operand of the same type stands in, or else ones.
            alike = {_type(x): name for x, name in zip(operands[::-1], given[::-1], strict=True)}
            for x in node.results:
                ones = np.broadcast_to(np.ones((), x.dtype.storage), x.shape)
                names[x] = alike.get(_type(x)) or self._constant(x, ones, lines)
            return
        made, unique = [self._new_name() for _ in node.results], self._new_name()[1:]
        fields = {
            "name": node.op.name,
            "results": f"{', '.join(made)} = " if made else "",
            "operands": ", ".join(given),
            "operand_types": _types(operands),
            "parameters": ", ".join(f"%x{n}: {_type(x)}" for n, x in enumerate(operands)),
            "result_types": _types(node.results),
            "signature": f"({_types(operands)}) -> ({_types(node.results)})",
            "unique": unique,
            "scalar": _type(operands[0], ()) if operands else "",
        }
        if node.op.name == "stablehlo.composite" and node.functions:
            [body] = node.functions
            self._without_arrays().function(
                f"private @{unique}", operands, body.nodes, body.outputs
            )
            fields |= {
                "regions": "",
                "written": f"{arguments['written']}, decomposition = @{unique}",
            }
        else:
            fields["regions"] = self._regions(node, names)
        text = _Formatter().format(node.op.stablehlo, **arguments | fields)
        statements, _, beside = text.partition("\n\n")
        lines += statements.split("\n")
        self.functions += filter(None, [beside])
        names.update(zip(node.results, made, strict=True))

    def _without_arrays(self) -> "_Printer":
        inner = _Printer({})
        inner.functions, inner._numbers = self.functions, self._numbers
        return inner

    def _regions(self, node: Node, outer: _Names) -> str:
        functions = node.functions[:: -1 if node.op.name == "stablehlo.if" else 1]
        regions = [(node.parameters_of(x), x.nodes, x.outputs) for x in functions]
        regions += [(x.parameters, x.steps, x.results) for x in node.arguments.get("regions", ())]
        texts = []
        for parameters, steps, results in regions:
            # Some compilers take no constant from outside a region.
            used = (*node.captured, *node.arguments.get("outer", ()))
            names = {x: outer[x] for x in used if x in outer} | {
                x: self._new_name() for x in parameters
            }
            heading = f"^bb0({', '.join(f'{names[x]}: {_type(x)}' for x in parameters)}):"
            texts.append(
                "\n  ".join(["{", heading, *self._block(steps, results, names, "stablehlo.return")])
                + "\n}"
            )
        return f" ({', '.join(texts)})" if texts else ""
