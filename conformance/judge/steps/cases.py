"""The later steps for a case: if its allowances have grown too wide, or to name a wrong node."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

import numpy as np

from conformance.backends.protocol import Stopped
from conformance.common.problems import SpecError
from conformance.ir.graph import Node
from conformance.ir.inputs import InputSet
from conformance.ir.parts import Part
from conformance.ir.taps import Tap, taps_of
from conformance.ir.variant import Variant
from conformance.judge.discrepancies import Discrepancies
from conformance.judge.mismatch import mismatch_of
from conformance.judge.side_by_side import separate_nodes
from conformance.judge.steps.faults import Fault
from conformance.judge.steps.fusion import Fusion, OutOfTries
from conformance.judge.steps.rounding import Rounding
from conformance.judge.steps.tapping import Compiled, Label, TappedBench
from conformance.judge.steps.walk import Walk
from conformance.judge.symptoms import WrongValues
from conformance.judge.task import Found, Task
from conformance.oracle.compare import compare
from conformance.oracle.dtypes import Array
from conformance.oracle.sharpness import LEAST_JUDGED
from conformance.results.record import Culprit, Finding

_LONG = 8  # Nodes. In a shorter program, a reader sees which one is wrong.


def step_by_step(task: Task, proved: Found) -> Found | None:
    """A failure, or `proved` with new figures. None where these steps cannot tell either."""
    proof = proved.finding.proof
    if _can_be_tapped(task, 2) and not (proof and proof.dynamic_shapes):
        with suppress(SpecError, Stopped, OutOfTries):  # That would be a fault of another program.
            return _on_every_set(task, proved)
    return None


def culprit_in(task: Task, inputs: InputSet, output: int) -> Culprit | None:
    """The first node that is wrong on its own, in a program that gave that output wrong."""
    variant = task.variant
    own = variant.gradient.sources if variant.gradient else variant.program.outputs
    if (nodes := separate_nodes(variant)) and output < len(own):
        x = own[output]
        if len(near := [y for y in nodes if x in (*y.results, *y.operands)]) == 1:
            return _culprit(variant, near[0])
    if _can_be_tapped(task, _LONG) and not task.variant.may_be_dynamic:
        with suppress(SpecError, Stopped):
            bench = TappedBench(Compiled(task), inputs)
            blamed = (_about(task.variant, bench.labels[x.tensor]) for x in _walk(bench).faults)
            return next((_culprit(task.variant, node) for _, node in blamed if node), None)
    return None


def _can_be_tapped(task: Task, least_nodes: int) -> bool:
    """XLA may return a run-time size wrong, and draws and witnesses have results of their own."""
    variant = task.variant
    return (
        variant.judged_by == "reference"
        and task.backend.can.any_program
        and not (variant.demands.tolerance or variant.draws or variant.witnesses or variant.sizes)
        and len(variant.program.nodes) >= least_nodes
        and bool(taps_of(variant) or variant.program.outputs[1:])
    )


def _walk(bench: TappedBench) -> Walk:
    bench.run(Part(bench.model, [], []), {})  # An error here is of no one node.
    walk = Walk(bench)
    walk.run()
    return walk


def _on_every_set(task: Task, proved: Found) -> Found | None:
    compiled = Compiled(task)
    alone: list[tuple[TappedBench, Fault]] = []
    fused: list[tuple[TappedBench, Fault]] = []
    counts: dict[Label | None, Array] = defaultdict(lambda: np.zeros(2))  # Judged, and all.
    is_explained = True
    for inputs in task.input_sets():
        walk = _walk(bench := TappedBench(compiled, inputs))
        alone += ((bench, x) for x in walk.faults)
        if alone:
            continue
        rounding, whole = Rounding(bench, walk.judgements), Part.whole(bench.model)
        untouched, fusion = bench.run(whole, walk.values), Fusion(bench, walk, rounding)
        noise = bench.noise(whole, walk.values)
        agreement = rounding.agreement(noise, whole, untouched, walk.values, is_the_whole=True)
        is_explained &= fusion.judge(agreement, untouched)
        fused += ((bench, x) for x in walk.faults)
        counts[None] += fusion.coverage.judged, fusion.coverage.elements
        for node, x in walk.judgements.items():
            [y] = node.results
            counts[bench.labels[y]] += 0 if x.obstacle else x.judged, y.type.size
    if alone or fused:
        return _failure(task, alone or fused, "" if alone else " only when fused")
    judged = min(part / count if count else 1 for part, count in counts.values())
    if not (is_explained and judged >= LEAST_JUDGED and (accuracy := proved.finding.accuracy)):
        return None
    accuracy = accuracy.model_copy(update={"judged": round(judged, 4)})
    return proved.but(accuracy=accuracy, message="judged step by step")


def _failure(task: Task, faults: Sequence[tuple[TappedBench, Fault]], how: str) -> Found:
    names = [_about(task.variant, bench.labels[x.tensor])[0] for bench, x in faults]
    sizes = {name: x.got.size for name, (_, x) in zip(names, faults, strict=True)}
    found, sets = Discrepancies(list(sizes), signed_zeros=False), len(list(task.input_sets()))
    for name, (bench, x) in zip(names, faults, strict=True):
        assert x.expected
        found.add_values(list(sizes).index(name), x.got, x.expected, bench.inputs.arrays)

    bench, first = faults[0]
    assert first.part and first.expected
    got, expected, inputs = first.got, first.expected, bench.inputs
    executable, labels = bench.executable_for(first.part)
    comparison = compare(got, expected, signed_zeros=False)
    worst, label = [x.position for x in comparison.worst], bench.labels[first.tensor]
    name, node = _about(task.variant, label)
    count = f"{comparison.wrong:,} of {comparison.elements:,}"
    where = f"{name}, at {node.op.name}" if node else name
    finding = Finding(
        status="fail",
        kind="value",
        message=f"{count} elements wrong{how} in the {where} (input set: {inputs.name})",
        mismatch=mismatch_of(
            inputs.name, name, got, expected, comparison, False, lambda _: {}, None
        ),
        discrepancies=found.summed_up([size * sets for size in sizes.values()]),
        culprit=_culprit(task.variant, node) if node else None,
    )
    symptom = WrongValues(inputs, labels.index(label), got, expected, worst, is_stepwise=True)
    return Found(finding, replace(task, variant=executable.variant).on(inputs), inputs, symptom)


def _about(variant: Variant, label: Label) -> tuple[str, Node | None]:
    """A tensor's name, and the node that is to blame if it is wrong."""
    program, gradient = variant.program, variant.gradient
    if isinstance(label, Tap):
        tap, name = label, ""
    elif gradient:
        tap, name = Tap(gradient.sources[label], True), variant.output_names[label]
    elif label < len(program.outputs):
        tap, name = Tap(program.outputs[label]), ""
    else:
        return variant.output_names[label], None
    maker = next((x for x in program.nodes if tap.tensor in x.results), None)
    result = f"result of {maker.name or maker.op.name}" if maker else "result"
    if not tap.is_cotangent:
        return result, maker
    user = next((x for x in reversed(program.nodes) if tap.tensor in x.operands), None)
    return name or f"gradient of the {result}", user


def _culprit(variant: Variant, node: Node) -> Culprit:
    origin, nodes = variant.origin, variant.program.nodes
    file, line = node.position or (origin.file, origin.line)
    dtypes = [x.dtype for x in (*node.operands, *node.results)]
    return Culprit(
        op=(*node.op.graph_op_types, node.op.name)[0],
        node=node.name or f"{node.op.name}, step {nodes.index(node) + 1} of {len(nodes)}",
        source=f"{file}:{line}" if file else "",
        dtype=next((x.name for x in dtypes if x.inexact), dtypes[0].name if dtypes else ""),
    )
