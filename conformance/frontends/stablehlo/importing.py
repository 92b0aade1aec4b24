"""Makes a graph of what a worker has read of a module."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from conformance.ir.graph import Graph, Node, Position
from conformance.ops.stablehlo.attributes import Written
from conformance.ops.stablehlo.control import CONTROL
from conformance.ops.stablehlo.regions import Region
from conformance.ops.stablehlo.table import RETURN
from conformance.ops.traced import instruction_op
from conformance.oracle.dtypes import traced_dtype
from conformance.oracle.packing import unpack
from conformance.oracle.tensors import Tensor, TracedType


def graph_of(
    module: Mapping[str, Any],
    file: str = "",
    arguments: Sequence[Tensor] | None = None,
    results: Sequence[Tensor] | None = None,
    caller: Node | None = None,
) -> Graph:
    """`backends/worker/stablehlo/flattening.py` describes the data, and `file` holds its text.

    In a larger graph, the module has the arguments and the results of its caller.
    """
    importer, main = _Importer(module, file, caller), module["main"]
    if arguments is not None:
        importer.tensors.update(zip(main["parameters"], arguments, strict=True))
    body = importer.graph(main)
    makers = {x: node for node in body.nodes for x in node.results}
    returns = []
    for number, x in enumerate(body.outputs):
        result, maker = results[number] if results else Tensor(x.type), makers.get(x, caller)
        given = _arguments([x], [result])
        label = f"result {number}", maker.position if maker else None
        returns.append(Node(instruction_op(RETURN), given, given, [result], (), True, *label))
    return Graph(body.inputs, (*body.nodes, *returns), tuple(x.results[0] for x in returns))


def _arguments(operands: Sequence[Tensor], results: Sequence[Tensor]) -> dict[str, Any]:
    types = {"types": [x.type for x in results], "operand_types": [x.type for x in operands]}
    return {f"operand{n}": x for n, x in enumerate(operands)} | types | {"attributes": {}}


class _Importer:
    def __init__(self, module: Mapping[str, Any], file: str, caller: Node | None) -> None:
        self._file, self._caller, self._count = file, caller, 0
        self.tensors = {}
        for number, (name, sizes, bounds) in enumerate(module["types"]):
            packed = module["constants"].get(number)
            literal = packed and np.broadcast_to(unpack(packed), bounds)
            type = TracedType(traced_dtype(name), tuple(bounds), tuple(sizes))
            self.tensors[number] = Tensor(type, literal)

    def _named(self, numbers: Sequence[int]) -> list[Tensor]:
        return [self.tensors[x] for x in numbers]

    def graph(self, region: Mapping[str, Any]) -> Graph:
        nodes = list(map(self._node, region["steps"]))
        return Graph.pruned(
            self._named(region["parameters"]), nodes, self._named(region["results"])
        )

    def _node(self, step: Mapping[str, Any]) -> Node:
        name, regions = step["op"], step.get("regions", [])
        operands, results = self._named(step["operands"]), self._named(step["results"])
        arguments = _arguments(operands, results)
        arguments |= {key: step[key] for key in ("attributes", "barred") if key in step}
        arguments["written"] = Written(step["written"], step["attributes"])
        if name == "stablehlo.while":  # Its condition and its body get the same tensors.
            shared = self._named(regions[0]["parameters"])
            self.tensors.update(zip(regions[1]["parameters"], shared, strict=True))
        graphs = list(map(self.graph, regions))
        sources = (x for y in graphs for x in y.constants if x.literal is None)
        outer = list(dict.fromkeys(sources))
        if name in CONTROL and graphs:
            arguments = _of_control(name, arguments, operands, graphs, outer)
        elif graphs:
            closed = [Region(x.inputs, x.nodes, x.outputs, outer) for x in graphs]
            arguments |= {"regions": closed, "outer": outer}
        self._count += 1
        op, label = instruction_op(name, has_effect="barred" in step), step["name"]
        layer = label.rpartition("/")[0] or (self._caller.layer if self._caller else "")
        label = f"{label or name.partition('.')[2]} ({self._count})"
        return Node(op, arguments, arguments, results, (), True, label, self._position(step), layer)

    def _position(self, step: Mapping[str, Any]) -> Position | None:
        file, line = step["position"] or ("-", 0)
        if line and (file := self._file if file == "-" else file):
            return Position(file, line)
        return self._caller.position if self._caller else None


def _of_control(
    name: str,
    given: dict[str, Any],
    operands: list[Tensor],
    graphs: list[Graph],
    outer: list[Tensor],
) -> dict[str, Any]:
    """The arguments as TensorFlow's own loops and branches have them."""
    functions = [replace(x, inputs=(*x.inputs, *outer)) for x in graphs]
    own = {"written": given["written"], "functions": functions, "captured": outer}
    if name == "stablehlo.while":
        return {"input": operands, **own}
    if name == "stablehlo.composite":
        return {"operands": operands, **own}
    return {
        "index": operands[0],
        **own,
        "functions": functions[:: -1 if name == "stablehlo.if" else 1],
    }
