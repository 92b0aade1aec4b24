"""Edits that leave fewer ops, fewer operands or plainer arguments."""

import math
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

import numpy as np

from conformance.common.problems import SpecError
from conformance.ir.arguments import constant
from conformance.ir.editing import Edit
from conformance.ir.graph import Node
from conformance.ir.inputs import input_sets
from conformance.ir.operand import Operand, padding_along
from conformance.ir.variant import Demands, Variant
from conformance.oracle.bounded import Bounded, Policy
from conformance.oracle.dtypes import Array
from conformance.oracle.tensors import Tensor, TensorType
from conformance.triage.shrink.cuts import cuts

_MOST_TRIED = 8  # Of an op's operands, and of its results.


def fewer_demands(variant: Variant) -> Iterator[Edit]:
    yield Edit(drops_gradient=True)
    yield Edit(demands=replace(variant.demands, tolerance=None))
    yield Edit(demands=replace(variant.demands, new_process=False))


def lone_steps(variant: Variant) -> Iterator[Edit]:
    """Most faults lie in one op."""
    sources = set(variant.program.sources)
    for node in variant.program.nodes:
        computed = {
            x: y for x in node.operands if x not in sources and (y := as_an_input(variant, x))
        }
        yield from (replace(x, operands=computed) for x in endings(variant, node))


def earlier_results(variant: Variant) -> Iterator[Edit]:
    outputs = variant.program.outputs
    for node in variant.program.nodes:
        yield from endings(variant, node)
    yield from (Edit(outputs=[outputs[i] for i in kept]) for kept in cuts(len(outputs)))


def values_for_steps(variant: Variant) -> Iterator[Edit]:
    program = variant.program
    for x in (x for node in reversed(program.nodes) for x in node.results[:_MOST_TRIED]):
        if x not in program.outputs and (value := as_an_input(variant, x)):
            yield Edit(operands={x: value})
            # Its size may have been known only at run time.
            for axis in range(x.rank) if variant.may_be_dynamic else ():
                padding = padding_along(value.tensor, axis)
                yield Edit(operands={x: replace(value, mode="bounded", padding=padding)})


def plainer_steps(variant: Variant) -> Iterator[Edit]:
    inputs = set(variant.program.inputs)
    for node in reversed(variant.program.all_nodes):
        for operand in node.operands[:_MOST_TRIED]:
            yield Edit(tensors=dict.fromkeys(node.results, operand))
        yield from (Edit(inlined={node: function}) for function in node.functions)
        for name, value in node.passed.items():
            if node.op.family == "traced" and name != "attributes":
                continue
            others = {key: x for key, x in node.passed.items() if key != name}
            yield Edit(arguments={node: others})
            yield from (
                Edit(arguments={node: {**node.passed, name: x}}) for x in _plainer(value, inputs)
            )


def endings(variant: Variant, node: Node) -> Iterator[Edit]:
    """Edits that end the program at each of the node's results, with its cotangent."""
    for x in node.results[:_MOST_TRIED]:
        cotangents = {}
        if (
            variant.gradient
            and x not in variant.program.outputs
            and (value := as_an_input(variant, x))
        ):
            with suppress(SpecError):
                cut = Edit(operands={x: value}).apply(variant)
                if (
                    cut.gradient
                    and not cut.missing_reference
                    and value.tensor in cut.gradient.sources
                    and (gradients := _evaluated(cut))
                ):
                    cotangents[x] = gradients[cut.gradient.sources.index(value.tensor)]
        yield Edit(outputs=[x], cotangents=cotangents)


def as_an_input(variant: Variant, result: Tensor) -> Operand | None:
    """An input that holds the result, as the oracle computes it."""
    try:
        part = Edit(outputs=[result], demands=Demands(), drops_gradient=True).apply(variant)
    except SpecError:
        return None
    if part.program.unfinished or part.missing_reference:
        return None
    is_constant = all(x.mode == "constant" for x in part.operands) and not part.draws
    if not (values := _evaluated(part)):
        return None
    tensor = Tensor(TensorType(result.dtype, np.shape(values[0])), np.asarray(values[0]))
    return Operand("", tensor, "constant" if is_constant else "parameter")


def _evaluated(variant: Variant) -> list[Array]:
    """Empty where the first input set has no right answer."""
    arrays = next(input_sets(variant, 0)).by_tensor(variant)
    try:
        variant = variant.on(arrays, Policy())
    except SpecError:
        return []
    inputs = [Bounded.exact(x.dtype, array) for x, array in arrays.items()]
    results = variant.oracle.evaluate(Policy(), inputs)
    # The sign of a computed NaN means nothing.
    return [x.dtype.store(np.where(x.mid != x.mid, abs(x.mid), x.mid)) for x in results]


def _plainer(value: Any, inputs: set[Tensor]) -> Iterator[Any]:
    """The argument with one part made plainer."""
    match value:
        case bool():
            return
        case int():
            nearer = (int(math.copysign(len(kept), value)) for kept in cuts(abs(value)))
            yield from dict.fromkeys([0, 1, *nearer])
        case float():
            yield from (0.0, 1.0, 2.0, abs(value), float(f"{value:.1g}"))
        case Tensor(literal=np.ndarray() as literal) if not value.rank and value not in inputs:
            number = value.dtype.widen(literal).real
            for plainer in _plainer(
                float(number) if value.dtype.inexact else number.item(), inputs
            ):
                with suppress(SpecError):
                    yield constant(plainer, value.dtype)
        case list() | tuple():
            yield from (type(value)(value[i] for i in kept) for kept in cuts(len(value)))
            for at, item in enumerate(value):
                for plainer in _plainer(item, inputs):
                    yield type(value)([*value[:at], plainer, *value[at + 1 :]])
        case dict():
            for name, item in value.items():
                yield from (value | {name: x} for x in _plainer(item, inputs))
        case slice():
            bounds = [value.start, value.stop, value.step]
            for at, bound in enumerate(bounds):
                for plainer in None, *_plainer(bound, inputs):
                    yield slice(*[*bounds[:at], plainer, *bounds[at + 1 :]])
