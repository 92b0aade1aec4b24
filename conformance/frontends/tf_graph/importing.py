"""Makes a graph of what a worker has captured of a model."""

import hashlib
import pickle
from collections.abc import Mapping, Sequence
from dataclasses import replace
from types import SimpleNamespace
from typing import Any

import numpy as np

from conformance.common.problems import NoReference
from conformance.frontends.stablehlo.importing import graph_of
from conformance.ir.graph import Graph, Node, Position
from conformance.ir.model import Model
from conformance.ops.attributes import FunctionDef, Message
from conformance.ops.traced import control_op, traced_op
from conformance.oracle.dtypes import DTYPES, Array, DType, traced_dtype
from conformance.oracle.packing import unpack
from conformance.oracle.tensors import Tensor, TracedType, map_leaves


def model_of(captured: Mapping[str, Any]) -> Model:
    """`backends/worker/models/flattening.py` describes the data.

    Raises `NoReference` for a module that could not be read.
    """
    importer, digest = _Importer(captured), hashlib.sha256()
    pickle.Pickler(SimpleNamespace(write=digest.update)).dump(captured)
    tensors, ran = importer.tensors, captured.get("ran_in_eager", ())
    inputs = {tensors[x]: unpack(packed) for x, packed in captured["inputs"].items()}
    is_numeric = all(x[0] in DTYPES for x in captured["eager"])
    main, as_given = importer.graph(captured["main"]), None
    modules = [x["instructions"] for x in _steps_in(captured["main"]) if "instructions" in x]
    if modules and not any(x["barred"] for x in modules):
        importer.opens_modules = False
        as_given = importer.graph(captured["main"])
    return Model(
        main=replace(main, inputs=tuple(inputs)),
        as_given=as_given.nodes if as_given else (),
        inputs=inputs,
        arguments=[tensors[x] for x in captured["arguments"]],
        result_names=captured["result_names"],
        eager=[unpack(x) for x in captured["eager"] if is_numeric],
        refused_index=captured["refused_index"],
        ran_in_eager=[(op, x and unpack(x)) for op, x in ran if not x or x[0] in DTYPES],
        was_run_in_eager="ran_in_eager" in captured,
        twin_seeds=[tensors[x] for x in captured["twin_seeds"]],
        has_generated_inputs=captured["is_generated"],
        type_attributes=importer.type_attributes,
        fingerprint=digest.hexdigest(),
    )


def _literal(dtype: DType, value: Any) -> Array | None:
    if value is None:
        return None
    return unpack(value) if dtype.name in DTYPES else np.array(value, object)


def _attribute(value: Any) -> Any:
    if isinstance(value, tuple):
        return FunctionDef(*value)
    if isinstance(value, dict):
        return Message.of(value["serialized"], value["fields"])
    return list(map(_attribute, value)) if isinstance(value, list) else value


def _steps_in(body: Mapping[str, Any]) -> list[Mapping[str, Any]]:
    inner = (x for step in body["steps"] for y in step.get("bodies", ()) for x in _steps_in(y))
    return [*body["steps"], *inner]


class _Importer:
    def __init__(self, captured: Mapping[str, Any]) -> None:
        states, constants = set(captured["states"]), captured["constants"]
        self.tensors = []
        for number, (name, sizes) in enumerate(captured["types"]):
            shape, known = tuple(n or 0 for n in sizes or ()), None if sizes is None else (*sizes,)
            type = TracedType(traced_dtype(name), shape, known, number in states)
            self.tensors.append(Tensor(type, _literal(type.dtype, constants.get(number))))
        self.type_attributes: dict[Node, Mapping[str, int]] = {}
        self.opens_modules = True
        self._lists_grow = any(
            step.get("attributes", {}).get("resize_if_index_out_of_bounds")
            for step in _steps_in(captured["main"])
        )

    def graph(self, body: Mapping[str, Any]) -> Graph:
        nodes = [x for step in body["steps"] for x in self._nodes(step)]
        return Graph.pruned((), nodes, self._named(body["results"]))

    def _named(self, numbers: Any) -> Any:
        return map_leaves(numbers, int, self.tensors.__getitem__)

    def _nodes(self, step: Mapping[str, Any]) -> Sequence[Node]:
        """The step's node, or those of the module that it calls."""
        node = self._node(step)
        if "unread" in step:
            raise NoReference(f"the module of {node.place} cannot be read: {step['unread']}")
        if not (self.opens_modules and "instructions" in step):
            return [node]
        return graph_of(
            step["instructions"], "", self._named(step["arguments"]), node.results, node
        ).nodes

    def _node(self, step: Mapping[str, Any]) -> Node:
        arguments, results = self._named(dict(step["inputs"])), self._named(step["results"])
        updates = {self.tensors[x]: self.tensors[y] for x, y in step.get("updates", {}).items()}
        if step.get("bodies"):
            op = control_op(step["op"], len(results))
            arguments |= self._functions(step["bodies"], list(updates))
        else:
            facts = (step.get(name, False) for name in ("gives_a_list", "has_effect"))
            module, has_products = step.get("module", ""), bool(results or updates)
            op = traced_op(step["op"], module, len(results), *facts, has_products, self._lists_grow)
            arguments |= {name: _attribute(x) for name, x in step.get("attributes", {}).items()}
        file, _, line = step["source"].rpartition(":")
        node = Node(
            op,
            arguments,
            arguments,
            results[0] if results and not op.returns_any_number else results,
            name=step["name"],
            position=Position(file, int(line)) if file else None,
            layer=step["layer"],
            is_backward=step["is_backward"],
            updates=updates,
        )
        self.type_attributes[node] = step.get("dtypes", {})
        return node

    def _functions(self, bodies: list[Mapping[str, Any]], states: list[Tensor]) -> dict[str, Any]:
        """A constant from outside is captured too, since XLA may treat it otherwise."""
        graphs, parameters = (
            list(map(self.graph, bodies)),
            self._named(bodies[0].get("parameters", [])),
        )
        own = {*parameters, *(x for body in bodies for x in self._named(body["constants"]))}
        outer = (x for graph in graphs for x in graph.sources if x not in own)
        captured = list(dict.fromkeys([*states, *outer]))
        functions = [replace(x, inputs=(*parameters, *captured)) for x in graphs]
        arguments: dict[str, Any] = {"functions": functions, "captured": captured}
        if "parameters" in bodies[0]:
            arguments["shapes"] = [x.sizes for x in parameters if not x.is_state]
        return arguments
