"""Small changes to a program, in TensorFlow's ops or in StableHLO's."""

from collections.abc import Callable
from dataclasses import replace
from itertools import combinations
from typing import Any

import numpy as np

from conformance.common.problems import SpecError
from conformance.frontends.generate.choices import some_dtype, some_number
from conformance.frontends.generate.corners import at_a_corner
from conformance.frontends.generate.extremes import (
    MOST_IF_STRETCHED,
    any_attribute,
    any_of,
    at_an_extreme,
    other_word,
    with_attribute,
)
from conformance.frontends.generate.resizing import with_lengths
from conformance.ir.editing import Edit, retyped
from conformance.ir.graph import Graph
from conformance.ir.inputs import input_sets
from conformance.ir.operand import Operand, padding_along
from conformance.ir.variant import Variant
from conformance.ops import OPS
from conformance.ops.domain import Choices
from conformance.ops.traced import instruction_op
from conformance.oracle.dtypes import GROUPS
from conformance.oracle.tensors import Tensor, TensorType, map_leaves

Mutation = Callable[[Choices, Variant], Variant]

_MOST_NODES = 60
_LENGTHS = {0: 3, 1: 5, 2: 2, 3: 2, 5: 1, 17: 1, 33: 1, 130: 1, 300: 1}
# Ops that can take each other's place, by the prefix of their names.
_ALIKE = {
    "": [
        "add subtract multiply divide maximum minimum pow floormod floordiv",
        "less less_equal greater greater_equal equal not_equal",
        "abs negative sign sqrt rsqrt exp log floor ceil tanh",
        "reduce_sum reduce_prod reduce_max reduce_min reduce_mean",
    ],
    "stablehlo.": [
        "add subtract multiply divide maximum minimum power remainder",
        "and or xor shift_left shift_right_logical shift_right_arithmetic",
        "abs negate sign sqrt rsqrt exponential log floor ceil tanh",
    ],
}


def mutant(pick: Choices, variant: Variant, other: Variant) -> Variant:
    """After one to three changes, of which one may join it to the other. Raises `SpecError`."""
    if pick.chance(0.15):
        variant = _spliced(pick, variant, other)
    for _ in range(pick.weighted({1: 5, 2: 3, 3: 1})):
        variant = mutated(pick, variant)
    if not has_room(variant):
        raise SpecError("it is too small or too large")
    return variant


def mutated(pick: Choices, variant: Variant) -> Variant:
    """After one change. Raises `SpecError`."""
    return pick.weighted(_MUTATIONS)(pick, variant)


def has_room(variant: Variant) -> bool:
    """Whether it has some ops, and is quick to judge. Raises `SpecError`."""
    nodes = variant.program.all_nodes
    next(input_sets(variant, 0))  # A generator may not suit a new length.
    steps = nodes if variant.demands.raises else variant.oracle.steps
    sizes = (x.type.size for node in steps for x in (*node.operands, *node.results))
    return 0 < len(nodes) <= _MOST_NODES and max(sizes, default=0) <= MOST_IF_STRETCHED


def _tensors(variant: Variant) -> list[Tensor]:
    """Those that its nodes take, at any depth."""
    used = (x for node in variant.program.all_nodes for x in node.operands)
    return [x for x in dict.fromkeys(used) if type(x.type) is TensorType]


def _other_dtype(pick: Choices, variant: Variant) -> Variant:
    old = any_of(pick, _tensors(variant)).dtype
    alike = [x for x in GROUPS["all"] if x.kind == old.kind]
    return retyped(
        variant, old, any_of(pick, alike) if pick.chance(0.6) else some_dtype(pick)
    ).apply(variant)


def _other_length(pick: Choices, variant: Variant) -> Variant:
    old = any_of(pick, any_of(pick, _tensors(variant)).shape)
    new = (
        pick.weighted(_LENGTHS) if pick.chance(0.75) else pick.one_of([old + 1, 2 * old, old // 2])
    )
    edit = with_lengths(variant, {old: new})
    if pick.chance(0.25):  # Of one input alone.
        x = any_of(pick, [x for x in edit.operands if old in x.shape])
        edit = Edit(operands={x: edit.operands[x]})
    return edit.apply(variant)


def _constant(pick: Choices, variant: Variant) -> Variant:
    """A constant moves to an edge, or an operand becomes one."""
    tensors = _tensors(variant)
    x = any_of(pick, [x for x in tensors if x.literal is not None or pick.chance(0.3)])
    count = 1 if pick.chance(0.75) else 5
    numbers = [some_number(pick, x.dtype) for _ in range(count)]
    with np.errstate(all="ignore"):
        values = np.array([x.dtype.store(np.array(n)) for n in numbers])
    new = Tensor(x.type, np.resize(values, x.shape))
    if x in variant.program.inputs:
        return Edit(operands={x: Operand("", new, "constant")}).apply(variant)
    return Edit(tensors={x: new}).apply(variant)


def _other_mode(pick: Choices, variant: Variant) -> Variant:
    """An input reaches the compiler in another way, or a constant becomes an input."""
    known = {x.tensor: x for x in variant.operands}
    x = any_of(pick, variant.program.sources)
    operand = known.get(x) or Operand("", Tensor(x.type), "constant")
    if operand.mode == "parameter" and x.rank and not variant.is_a_module and pick.chance(0.6):
        padding = padding_along(x, pick.between(0, x.rank - 1))
        operand = replace(operand, mode="bounded", padding=padding)
    else:
        operand = replace(operand, mode="parameter" if operand.mode == "constant" else "constant")
    return Edit(operands={x: operand}).apply(variant)


def _other_attribute(pick: Choices, variant: Variant) -> Variant:
    node, name, value = any_attribute(pick, variant)
    longest = max((1, *(n for x in node.operands[:1] for n in x.shape)))
    return with_attribute(node, name, _changed(pick, value, longest)).apply(variant)


def _changed(pick: Choices, value: Any, longest: int) -> Any:
    if isinstance(value, bool | str):
        return not value if isinstance(value, bool) else other_word(pick, value)
    if isinstance(value, list) and value[1:] and pick.chance(0.25):
        return pick.shuffled(value)
    if pick.chance(0.5):
        return at_a_corner(value, longest, pick)
    return map_leaves(value, int, lambda n: n + pick.one_of([-1, 0, 0, 1, 2]))


def _other_operands(pick: Choices, variant: Variant) -> Variant:
    """Two operands of a node change places, or it takes one of them twice."""
    nodes = variant.program.all_nodes
    pairs = [(x, *pair) for x in nodes for pair in combinations(x.distinct_operands[:4], 2)]
    node, x, y = any_of(pick, [each for each in pairs if each[1].type == each[2].type])
    places = pick.weighted({((x, y), (y, x)): 4, ((x, y),): 1, ((y, x),): 1})
    passed = map_leaves(node.passed, Tensor, lambda z: dict(places).get(z, z))
    return Edit(arguments={node: passed}).apply(variant)


def _second_user(pick: Choices, variant: Variant) -> Variant:
    outputs = variant.program.outputs
    inner = [x for node in variant.program.nodes for x in node.results if x not in outputs]
    x = any_of(pick, [x for x in inner if type(x.type) is TensorType])
    return Edit(outputs=[*outputs, x]).apply(variant)


def _other_op(pick: Choices, variant: Variant) -> Variant:
    prefix = "stablehlo." if variant.program.is_traced else ""
    groups = [[prefix + x for x in names.split()] for names in _ALIKE[prefix]]
    nodes = variant.program.nodes
    node, names = any_of(pick, [(x, y) for x in nodes for y in groups if x.op.name in y])
    op = (instruction_op if prefix else OPS.builtin.__getitem__)(pick.one_of(names))
    changed = tuple(replace(x, op=op) if x is node else x for x in nodes)
    return Edit().apply(replace(variant, program=replace(variant.program, nodes=changed)))


def _spliced(pick: Choices, first: Variant, second: Variant) -> Variant:
    """A result of the first takes the place of an input of the second."""
    x = any_of(pick, first.program.outputs)
    old = any_of(pick, [y for y in second.program.inputs if y.rank == x.rank])
    if first.program.is_traced != second.program.is_traced or first is second:
        raise SpecError("they cannot be joined")
    place = second.program.inputs.index(old)
    second = retyped(second, old.dtype, x.dtype).apply(second)
    second = with_lengths(second, dict(zip(old.shape, x.shape, strict=True))).apply(second)
    graphs = first.program, second.program
    inputs, nodes = (graphs[0].inputs + graphs[1].inputs), (graphs[0].nodes + graphs[1].nodes)
    joined = Variant("", Graph(inputs, nodes, graphs[1].outputs), first.operands + second.operands)
    return Edit(tensors=dict.fromkeys(graphs[1].inputs[place : place + 1], x)).apply(joined)


_MUTATIONS: dict[Mutation, float] = {
    _other_dtype: 4,
    _other_length: 4,
    _constant: 5,
    _other_mode: 2,
    _other_attribute: 6,
    _other_operands: 2,
    _second_user: 2,
    _other_op: 2,
    lambda pick, variant: at_an_extreme(pick, variant).apply(variant): 4,
}
