"""Changes to a variant. The graph is built anew, so each op's typing has the last word."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, partial
from typing import Any

import numpy as np

from conformance.common.problems import SpecError
from conformance.ir.build import Builder, RawTypes
from conformance.ir.graph import Graph, Node
from conformance.ir.operand import Operand
from conformance.ir.printing import short_names
from conformance.ir.programs import build_graph, check_raw_ops
from conformance.ir.variant import Demands, Variant
from conformance.ops.record import Op
from conformance.ops.stablehlo.regions import Region
from conformance.oracle.dtypes import Array, DType
from conformance.oracle.tensors import Tensor, TensorType, TracedType, map_leaves, tensors_in

_NAMES_AXES = re.compile(r"(?!window).*dimension.*|permutation")  # Among StableHLO's attributes.


@dataclass(frozen=True, eq=False)
class Edit:
    """A change to some tensors and nodes of a variant, also inside its functions."""

    # For an input, a cotangent, a constant or a result: the input that takes its place.
    operands: Mapping[Tensor, Operand] = field(default_factory=dict)
    # Likewise a new constant, or an earlier tensor of the program.
    tensors: Mapping[Tensor, Tensor] = field(default_factory=dict)
    arguments: Mapping[Node, Mapping[str, Any]] = field(default_factory=dict)  # As in `passed`.
    inlined: Mapping[Node, Graph] = field(default_factory=dict)  # One call of its function instead.
    # (builder, operand): what the node gets in the place of each of its operands.
    filtered: Mapping[Node, Callable[[Builder, Tensor], Tensor]] = field(default_factory=dict)
    outputs: Sequence[Tensor] | None = None
    cotangents: Mapping[Tensor, Array] = field(default_factory=dict)  # By output.
    demands: Demands | None = None
    drops_gradient: bool = False
    decomposing: Collection[Op] = ()  # Ops that give way to their decompositions.

    def apply(self, variant: Variant) -> Variant:
        """The edited variant, without unused ops and with short input names. Raises `SpecError`."""
        if edited := _edited(variant, self, ()):
            return edited
        raise SpecError("no float or complex input reaches such a result")


def retyped(variant: Variant, old: DType, new: DType) -> Edit:
    """The edit that puts the new dtype wherever the program has the old one."""

    def converted(x: Tensor) -> Tensor:
        if x.literal is None:
            return Tensor(TensorType(new, x.shape))
        wide = old.widen(x.literal)
        values = new.store(wide if new.kind == "complex" else wide.real)
        return Tensor(TensorType(new, x.shape), np.asarray(values))

    in_a_region = cache(lambda x: converted(x) if x.dtype is old else x)

    def step(node: Node) -> Node:
        arguments, result = map_leaves((attributes(node), node.result), Tensor, in_a_region)
        if "attributes" in arguments:
            arguments["written"] = arguments["written"].changed_to(arguments["attributes"])
        return replace(node, arguments=arguments, passed=arguments, result=result)

    def region(x: Region) -> Region:
        parameters, results = map_leaves((x.parameters, x.results), Tensor, in_a_region)
        return Region(parameters, map_leaves(x.steps, Node, step), results, x.outer)

    def attributes(node: Node) -> dict[str, Any]:
        passed = map_leaves(node.passed, DType, lambda x: new if x is old else x)
        passed = map_leaves(
            passed, TensorType, lambda x: replace(x, dtype=new) if x.dtype is old else x
        )
        if "compare_type" in passed.get("attributes", ()) and new.name[:3] != old.name[:3]:
            del passed["attributes"]["compare_type"]
        return dict(map_leaves(passed, Region, region))

    nodes = variant.program.all_nodes
    literals = [x for node in nodes for x in node.operands if x.literal is not None]
    operands = [x for x in variant.operands if x.tensor.dtype is old]
    return Edit(
        operands={x.tensor: replace(x, tensor=converted(x.tensor), avoided=None) for x in operands},
        tensors={x: converted(x) for x in literals if x.dtype is old},
        arguments={x: attributes(x) for x in nodes},
    )


def resized(node: Node, lengths: Mapping[int, int]) -> dict[str, Any]:
    """The node's arguments, with other lengths wherever they repeat the old ones."""

    def declared(x: TracedType) -> TracedType:
        shape = tuple(lengths.get(n, n) for n in x.shape)
        return TracedType(x.dtype, shape, shape)

    def length(x: int) -> int:
        return lengths.get(x, x) if type(x) is int else x

    passed = dict(map_leaves(node.passed, int, length))
    if node.op.family == "traced" and "attributes" in passed:
        sizing = {x: y for x, y in passed["attributes"].items() if not _NAMES_AXES.fullmatch(x)}
        passed["attributes"] = node.passed["attributes"] | sizing
        passed["types"] = list(map(declared, passed["types"]))
    if node.op.name == "stablehlo.reshape":  # The longest new axis takes up the difference.
        [x], before = passed["types"], node.operands[0].shape
        if new := [n for n, size in enumerate(node.results[0].shape) if size not in before]:
            free = max(new, key=x.shape.__getitem__)
            passed["types"] = [replace(x, sizes=(*x.shape[:free], None, *x.shape[free + 1 :]))]
    return passed


def _edited(variant: Variant, edit: Edit, raw_types: RawTypes) -> Variant | None:
    demands, outputs = edit.demands or variant.demands, edit.outputs or variant.program.outputs
    known = {x.tensor: x for x in (*variant.operands, *edit.operands.values())}
    replay = _Replay(edit)
    used = [known[x] for x in replay.tensors_used(variant.program, outputs) if x in known]
    operands = [replace(x, name=name) for x, name in zip(used, short_names(), strict=False)]
    program = build_graph(
        lambda builder: replay.run(builder, variant.program, outputs),
        operands,
        may_be_invalid=bool(demands.raises),
        raw_types=raw_types,
        decomposing=edit.decomposing,
    )
    if any(x.literal is None for x in program.constants):
        raise SpecError("an op no longer gives a result that is used")
    check_raw_ops(program, against_eager=not (demands.raises or demands.expect))
    if isinstance(stated := demands.expect, Graph):
        expect = build_graph(lambda builder: replay.run(builder, stated, stated.outputs), operands)
        demands = replace(demands, expect=expect)
    edited = Variant.of(variant.id, program, operands, demands)
    if program.unfinished:
        finish = partial(_edited, variant, edit)
        return replace(edited, finish=finish, named_ops=frozenset(variant.ops))
    if edit.drops_gradient or not variant.gradient:
        return edited
    weights = {
        variant.program.outputs[place]: literal
        for x, place in variant.gradient.cotangents.items()
        if (literal := replay.standing_for(x).literal) is not None
    } | dict(edit.cotangents)
    fitted = [_fitted(weights.get(outputs[at]), y) for at, y in edited.cotangent_types.items()]
    return edited.differentiated(fitted if weights else ())


def _fitted(weight: Array | None, output: TensorType) -> Array:
    """The cotangent, cut or repeated to the output's shape."""
    if weight is None or weight.dtype != output.dtype.storage:
        return np.ones(output.shape, output.dtype.storage)
    if weight.ndim == len(output.shape):
        weight = np.asarray(weight[tuple(map(slice, output.shape))])
    return np.resize(weight, output.shape)


class _Replay:
    """Applies a graph's ops once more, with an edit's changes."""

    def __init__(self, edit: Edit) -> None:
        self._edit = edit
        self._replaced = {**edit.tensors, **{x: y.tensor for x, y in edit.operands.items()}}
        self._results: dict[Tensor, Tensor] = {}  # From the old graph's to the new one's.

    def standing_for(self, tensor: Tensor) -> Tensor:
        tensor = self._replaced.get(tensor, tensor)
        return self._results.get(tensor, tensor)

    def tensors_used(self, graph: Graph, outputs: Sequence[Tensor]) -> list[Tensor]:
        """The tensors that the edited graph reads, in the order of their first use."""
        used = tensors_in([*map(self._passed, self._needed(graph, outputs)), outputs])
        return list(dict.fromkeys(self._replaced.get(x, x) for x in used))

    def run(self, builder: Builder, graph: Graph, outputs: Sequence[Tensor]) -> list[Tensor]:
        for node in self._needed(graph, outputs):
            as_function = partial(self._function, builder, node)
            if node in self._edit.inlined:
                results = as_function(self._edit.inlined[node])(
                    *map(self.standing_for, node.operands)
                )
            else:
                passed = {name: x for name, x in self._passed(node).items() if name != "captured"}
                arguments = map_leaves(
                    map_leaves(passed, Tensor, self.standing_for), Graph, as_function
                )
                if through := self._edit.filtered.get(node):
                    names = [name for name in arguments if tensors_in(node.arguments[name])]
                    filtering = partial(through, builder)
                    arguments |= {x: map_leaves(arguments[x], Tensor, filtering) for x in names}
                with builder.labelled(node.name, node.position):
                    results = tensors_in(builder.apply(node.op, **arguments))
            self._results.update(zip(node.results, results, strict=False))
        return list(map(self.standing_for, outputs))

    def _function(self, builder: Builder, node: Node, graph: Graph) -> Callable[..., list[Tensor]]:
        def call(*arguments: Tensor) -> list[Tensor]:
            self._results.update(zip(node.parameters_of(graph), arguments, strict=False))
            return self.run(builder, graph, graph.outputs)

        return call

    def _passed(self, node: Node) -> Mapping[str, Any]:
        return self._edit.arguments.get(node, node.passed)

    def _needed(self, graph: Graph, outputs: Sequence[Tensor]) -> list[Node]:
        needed, nodes = {self._replaced.get(x, x) for x in outputs}, []
        for node in reversed(graph.nodes):
            has_effect = node.has_effect and self._replaced.keys().isdisjoint(node.results[:1])
            if has_effect or not needed.isdisjoint(node.results):
                needed.update(self._replaced.get(x, x) for x in tensors_in(self._passed(node)))
                nodes.append(node)
        return nodes[::-1]
