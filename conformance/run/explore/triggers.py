"""Finds a known defect's trigger in a program, and takes it out."""

import math
import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from functools import cache, partial, reduce
from typing import Any

import numpy as np

from conformance.common.problems import SpecError
from conformance.ir.build import Builder
from conformance.ir.editing import Edit
from conformance.ir.graph import Node
from conformance.ir.operand import Operand
from conformance.ir.variant import Variant
from conformance.ops import OPS
from conformance.oracle.dtypes import FLOAT64, DType
from conformance.oracle.tensors import Tensor, TensorType, map_leaves, tensors_in
from conformance.results.expectations import Expectation
from conformance.results.findings import Trigger, ValueClass
from conformance.results.record import Finding

SMALL, LARGE = 2.0**-6, 2.0**6

# For a result of the program: an input that can stand in for it.
StandIn = Callable[[Tensor], Operand | None]


@dataclass(frozen=True)
class Site:
    entries: Sequence[Expectation]  # Of one defect.
    place: int  # Among the program's `all_nodes`.
    trigger: Trigger
    # Whether taking it out leaves the call, with other values. A variable cannot be given those.
    keeps_the_call: bool

    def can_explain(self, finding: Finding) -> bool:
        if symptom := self.trigger.symptom:
            return bool(re.search(symptom, f"{finding.status}: {finding.message}"))
        return any(entry.foresees(finding) for entry in self.entries)


def sites_in(variant: Variant, entries: Sequence[Expectation], held: StandIn) -> Iterator[Site]:
    """The triggers in running order. `held` gives the program's values when it failed."""
    nodes = variant.program.all_nodes
    makers = {x: node.op.name for node in nodes for x in node.results}
    users: dict[int, tuple[Trigger, list[Expectation]]] = {}  # A finding's entries share them.
    for entry in entries:
        for trigger in entry.triggers:
            users.setdefault(id(trigger), (trigger, []))[1].append(entry)
    for place, node in enumerate(nodes):
        for trigger, its_entries in users.values():
            if _fits(trigger, variant, node, makers) and _holds(trigger, variant, node, held):
                keeps_the_call = bool(trigger.values) and not node.has_effect
                yield Site(its_entries, place, trigger, keeps_the_call)


def _fits(trigger: Trigger, variant: Variant, node: Node, makers: Mapping[Tensor, str]) -> bool:
    def named(patterns: Sequence[str], names: Collection[str]) -> bool:
        return not patterns or any(fnmatchcase(x, y) for x in names for y in patterns)

    def is_passed(name: str, values: list[Any]) -> bool:
        return node.arguments.get("attributes", node.arguments).get(name) in values

    return (
        named(trigger.ops, _names_for(node.op.name))
        and named(
            trigger.after, [y for x in node.operands if x in makers for y in _names_for(makers[x])]
        )
        and named(trigger.dtypes, [x.dtype.name for x in node.operands])
        and all(map(is_passed, trigger.arguments, trigger.arguments.values()))
        and max((x.type.size for x in node.operands), default=0) >= trigger.elements
        and len(node.results) >= trigger.results
        and (bool(variant.gradient) or not trigger.gradient)
        and not (trigger.empty and all(x.type.size for x in node.operands + node.results))
        and (not trigger.broadcasts or _stretches_an_axis(node))
        and (not trigger.narrow_indices or _has_narrow_indices(node))
        and (not trigger.past_32_bits or _is_past_32_bits(node))
        and (
            not trigger.invalid
            or (bool(variant.demands.raises) and node is variant.program.nodes[-1])
        )
        and (not trigger.returned_twice or _has_a_twin(variant, node))
        and not (trigger.bounded and _after_a_size(variant).isdisjoint(_touched(variant, node)))
    )


@cache
def _names_for(op: str) -> list[str]:
    """A raw op, as a model has them, also goes by the ops that become it in a graph."""
    _, is_raw, op_type = op.partition("raw_ops.")
    return [op, *(x.name for x in OPS.builtin.values() if is_raw and op_type in x.graph_op_types)]


def _stretches_an_axis(node: Node) -> bool:
    pairs = ((x.shape[::-1], y.shape[::-1]) for x in node.operands for y in node.results)
    return any(old == 1 != new for x, y in pairs for old, new in zip(x, y, strict=False))


def _has_narrow_indices(node: Node) -> bool:
    tensors = [*tensors_in(node.passed), *node.results]
    largest = max(x.type.size for x in tensors)
    return any(x.dtype.kind == "int" and x.dtype.largest < largest for x in tensors)


def _is_past_32_bits(node: Node) -> bool:
    numbers = [n for x in (*node.operands, *node.results) for n in x.shape]
    map_leaves(node.attributes, int, numbers.append)
    return any(abs(n) >= 2**31 - 1 for n in numbers)


def _has_a_twin(variant: Variant, node: Node) -> bool:
    types = [x.type for x in variant.program.outputs]
    return any(types.count(x.type) > 1 for x in node.results if x in variant.program.outputs)


def sizes_from_values(variant: Variant) -> list[Tensor]:
    """The results of the ops whose operands' values may decide a size."""
    nodes = (x for x in variant.program.nodes if x.op.gives_a_size or x.tensor_attributes)
    return [x for node in nodes if node.unfolds for x in node.results]


def _after_a_size(variant: Variant) -> set[Tensor]:
    bounded = [x.tensor for x in variant.operands if x.bounds]
    return variant.program.downstream([*bounded, *sizes_from_values(variant)])


def _touched(variant: Variant, node: Node) -> list[Tensor]:
    outer = enclosing(variant, node)
    return outer.operands + outer.results


def _holds(trigger: Trigger, variant: Variant, node: Node, held: StandIn) -> bool:
    def any_is_among(tensors: Iterable[Tensor], classes: Collection[ValueClass]) -> bool:
        known = (x if x.literal is not None else (y := held(x)) and y.tensor for x in tensors)
        return not classes or any(_has(x, classes) for x in known if x)

    if trigger.values and any(x.op.residuals for x in variant.program.nodes):
        return True  # The oracle does not know the device's factors, so the experiment must tell.
    # What a function's own nodes get is not at hand, so the call that takes it stands for them.
    operands = node.operands if node in variant.program.nodes else _touched(variant, node)
    cotangents = variant.gradient.cotangents if variant.gradient else ()
    return any_is_among(operands, trigger.values) and any_is_among(cotangents, trigger.cotangent)


def _has(x: Tensor, classes: Collection[ValueClass]) -> bool:
    if x.literal is None or x.dtype.kind == "bool":
        return False
    wide = np.asarray(x.dtype.widen(x.literal))
    parts = [wide.real, wide.imag] if x.dtype.kind == "complex" else [wide]
    with np.errstate(all="ignore"):
        return bool(_among(np, [y.astype(float) for y in parts], x.dtype, classes).any())


def _among(ops: Any, parts: Sequence[Any], dtype: DType, classes: Collection[ValueClass]) -> Any:
    """Which elements are of those classes. `ops` is NumPy or a builder, which share these names."""
    largest, tiny = (float(dtype.largest), float(dtype.tiny)) if dtype.inexact else (2.0**64, 0.25)
    magnitudes = {
        "inf": (math.inf, math.inf),
        "above_8": (8, largest),
        "large": (LARGE, largest),
        "huge": (largest**0.5, largest),
        "past_exp": (math.log(largest), largest),
        "small": (tiny, SMALL),
        "tiny": (tiny, tiny**0.5),
    }

    def test(x: Any, name: ValueClass) -> Any:
        if name == "nan":
            return ops.not_equal(x, x)
        if name == "negative":
            return ops.less(x, 0.0)
        if name == "zero":  # Or a subnormal, which may be flushed.
            return ops.less(ops.abs(x), 2 * tiny)
        low, high = magnitudes[name]
        return ops.logical_and(ops.greater_equal(ops.abs(x), low), ops.less_equal(ops.abs(x), high))

    return reduce(ops.logical_or, [test(x, name) for x in parts for name in classes])


def _ordinary(classes: Collection[ValueClass], builder: Builder, x: Tensor) -> Any:
    """Puts 1 in the place of each element of those classes."""
    if x.dtype.kind == "bool" or type(x.type) is not TensorType:
        return x
    parts = [builder.real(x), builder.imag(x)] if x.dtype.kind == "complex" else [x]
    parts = [builder.cast(builder.stop_gradient(y), FLOAT64) for y in parts]
    return builder.where(_among(builder, parts, x.dtype, classes), builder.constant(1, x.dtype), x)


def enclosing(variant: Variant, node: Node) -> Node:
    return next(x for x in variant.program.nodes if node in x.with_inner_nodes)


def without(variant: Variant, sites: Sequence[Site], stand_in: StandIn) -> Variant | None:
    """The rest of the program, or None if no op is left. Raises `SpecError`.

    Where values are the trigger, they become ordinary ones. Where a call is, inputs stand in for
    its results, and its operands become results so that they are still judged.
    """
    program, classes = variant.program, dict[Node, set[ValueClass]]()
    for site in sites:
        classes.setdefault(program.all_nodes[site.place], set()).update(site.trigger.values)
    cut = {enclosing(variant, program.all_nodes[x.place]) for x in sites if not x.keeps_the_call}
    kept = {x for node in program.nodes if node not in cut for x in node.results}
    bared = (x for node in program.nodes if node in cut for x in node.operands)
    outputs = [x for x in dict.fromkeys([*program.outputs, *bared]) if x in kept]
    outputs = [x for x in outputs if type(x.type) is TensorType]
    if not outputs:
        return None
    used = {x for node in program.nodes if node not in cut for x in node.operands}
    inputs = {x: stand_in(x) for node in cut for x in node.results if x in used or node.has_effect}
    if not all(inputs.values()):
        raise SpecError("a result of the call has no stand-in")
    filtered = {x: partial(_ordinary, sorted(y)) for x, y in classes.items() if y and x not in cut}
    edit = Edit({x: y for x, y in inputs.items() if y}, filtered=filtered, outputs=outputs)
    return applied(edit, variant)


def applied(edit: Edit, variant: Variant) -> Variant:
    """Applies the edit, without the gradient if nothing has one. Raises `SpecError`."""
    try:
        return edit.apply(variant)
    except SpecError:
        return replace(edit, drops_gradient=True).apply(variant)
