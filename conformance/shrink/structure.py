"""Drafts with fewer ops, fewer operands or plainer arguments."""

import math
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from conformance.checks.wanted import missing_reference
from conformance.numerics.bounded import Bounded, Policy
from conformance.numerics.dtypes import Array
from conformance.problems import Mistake
from conformance.program.rewrite import replace_intrinsic
from conformance.program.tree import (
    Call,
    Expression,
    Lambda,
    Literal,
    Name,
    Operator,
    children,
    uses,
    with_children,
)
from conformance.shrink.cuts import cuts
from conformance.shrink.draft import Draft, Given, cotangent_of
from conformance.spec.inputs import input_sets
from conformance.spec.models import Mode
from conformance.spec.variant import Variant


def fewer_demands(draft: Draft) -> Iterator[Draft]:
    yield from map(draft.without, ("gradient", "tolerance", "new_process"))


def lone_steps(draft: Draft) -> Iterator[Draft]:
    """Most faults lie in one op."""
    for name in draft.steps:
        step = draft.steps[name]
        if isinstance(step, Operator):  # One of an op's several results.
            step = draft.steps[uses(step)[0]]
        computed = {
            x: value for x in uses(step) if x in draft.steps and (value := _value(draft, x))
        }
        yield _ending_at(draft, name).with_given(computed)


def earlier_results(draft: Draft) -> Iterator[Draft]:
    yield from (_ending_at(draft, name) for name in draft.steps)
    for kept in cuts(len(draft.outputs)):
        yield replace(draft, outputs=tuple(draft.outputs[i] for i in kept))


def values_for_steps(draft: Draft) -> Iterator[Draft]:
    for name in reversed(list(draft.steps)):
        if name not in draft.outputs and (value := _value(draft, name)):
            yield draft.with_given({name: value})


def plainer_steps(draft: Draft) -> Iterator[Draft]:
    for name in reversed(list(draft.steps)):
        for step in _edits(draft.steps[name]):
            yield replace(draft, steps={**draft.steps, name: step})


def _ending_at(draft: Draft, name: str) -> Draft:
    """For a gradient, with the cotangent that reached the step."""
    ended = replace(draft, outputs=(name,))
    if "gradient" not in draft.keys or name in draft.outputs or not (value := _value(draft, name)):
        return ended
    cut = draft.with_given({name: value})
    try:
        variant = cut.variant()
    except Mistake:
        return ended
    if missing_reference(variant):
        return ended
    if not (variant.gradient and value.dtype.inexact and name in cut.input_names()):
        return ended
    source = variant.program.inputs[cut.input_names().index(name)]
    share = _evaluated(variant)[variant.gradient.sources.index(source)]
    return ended.with_given({cotangent_of(name): value.holding(share)})


def _value(draft: Draft, name: str) -> Given | None:
    """The step's result, by the oracle."""
    try:
        variant = replace(draft, outputs=(name,), keys={}).variant()
    except Mistake:
        return None
    [tensor, *others] = variant.program.outputs
    if others or variant.program.unfinished or missing_reference(variant):
        return None
    is_constant = all(x.mode == "constant" for x in variant.operands) and not variant.draws
    mode: Mode = "constant" if is_constant else "parameter"
    return Given(tensor.dtype, tensor.shape, mode, _evaluated(variant)[0])


def _evaluated(variant: Variant) -> list[Array]:
    arrays = next(input_sets(variant, 0)).by_tensor(variant)
    inputs = [Bounded.exact(x.dtype, array) for x, array in arrays.items()]
    results = variant.oracle.evaluate(Policy(), inputs)
    # The sign of a computed NaN means nothing.
    return [x.dtype.store(np.where(x.mid != x.mid, abs(x.mid), x.mid)) for x in results]


def _edits(tree: Expression) -> Iterator[Expression]:
    """The tree with one node made plainer."""
    yield from _plainer(tree)
    parts = children(tree)
    for place, part in enumerate(parts):
        for edited in _edits(part):
            yield with_children(tree, [*parts[:place], edited, *parts[place + 1 :]])


def _plainer(node: Expression) -> Iterator[Expression]:
    match node:
        case Literal(bool()):
            return
        case Literal(int(number)):
            nearer = (int(math.copysign(len(kept), number)) for kept in cuts(abs(number)))
            yield from map(Literal, dict.fromkeys([0, 1, *nearer]))
        case Literal(float(number)):
            rounded = float(f"{number:.1g}")
            yield from map(Literal, (0.0, 1.0, 2.0, abs(number), rounded))
        case Operator("list" | "tuple" as symbol, items):
            for kept in cuts(len(items)):
                yield Operator(symbol, tuple(items[i] for i in kept))
        case Operator("slice", bounds):
            for place in range(len(bounds)):
                yield Operator("slice", (*bounds[:place], Literal(None), *bounds[place + 1 :]))
        case Call(function, arguments, keywords):
            yield from _operands(node)
            for dropped in keywords:
                yield Call(function, arguments, tuple(x for x in keywords if x is not dropped))


def _operands(call: Call) -> Iterator[Expression]:
    """What may stand in for a call: an operand, a branch, or a loop's first round."""
    parts = children(call)[1:]
    lists = [x.operands for x in parts if isinstance(x, Operator) and x.symbol == "list"]
    operands = [*parts, *(item for items in lists for item in items[:8])]
    operands = [x for x in operands if isinstance(x, Name | Call)]
    yield from operands
    for function in (x for x in parts if isinstance(x, Lambda)):
        body = function.body
        for name, value in zip(function.parameters, (*lists, operands)[0], strict=False):
            body = replace_intrinsic(body, name, value)
        yield body
