"""Explains wrong values: which elements, from which inputs, and what eager gives."""

from collections.abc import Callable, Mapping

from conformance.ir.draws import Draw
from conformance.ir.inputs import InputSet
from conformance.ir.provenance import index_of, input_elements
from conformance.ir.variant import Variant
from conformance.judge.error_map import map_errors
from conformance.judge.expected import expected_results
from conformance.judge.symptoms import WrongValues
from conformance.judge.task import Found, Task
from conformance.oracle.bounded import Bounded
from conformance.oracle.compare import Comparison, Deviation, broken_conditions, compare
from conformance.oracle.described import allowance_in_words
from conformance.oracle.dtypes import Array, Shape
from conformance.oracle.literals import show
from conformance.oracle.packing import unpack
from conformance.results.record import Element, Finding, Mismatch

_INPUTS_SHOWN = 6


def mismatch_of(
    input_set: str,
    output: str,
    got: Array,
    expected: Bounded,
    comparison: Comparison,
    signed_zeros: bool,
    inputs_at: Callable[[Shape], dict[str, str]],
    eager: Array | None,
) -> Mismatch:
    dtype = expected.dtype

    def element(deviation: Deviation) -> Element:
        index = index_of(deviation.position, got.shape)
        inputs = list(inputs_at(index).items())
        return Element(
            index=list(index),
            inputs=dict(inputs[:_INPUTS_SHOWN]),
            more_inputs=len(inputs) > _INPUTS_SHOWN,
            got=show(dtype, got[index]),
            wanted=show(dtype, dtype.store(expected.mid[index])),
            allowance=allowance_in_words(expected, deviation.position),
            ulps=f"{deviation.ulps:.4g}",
            eager=None if eager is None else show(dtype, eager[index]),
        )

    wrong_map, histogram = map_errors(got, expected, signed_zeros=signed_zeros)
    return Mismatch(
        input_set=input_set,
        output=output,
        wrong=comparison.wrong,
        elements=comparison.elements,
        worst=[element(deviation) for deviation in comparison.worst],
        map=wrong_map,
        histogram=histogram,
    )


def described(
    variant: Variant,
    inputs: InputSet,
    drawn: Mapping[Draw, Array],
    number: int,
    got: Array,
    expected: Bounded,
    comparison: Comparison,
    eager: Array | None = None,
) -> Mismatch:
    """The wrong elements of the output with that number, and their inputs."""
    given = {x.tensor: (x.name, a) for x, a in zip(variant.operands, inputs.arrays, strict=True)}
    given |= {draw.node.results[0]: (draw.node.op.name, a) for draw, a in drawn.items()}

    def inputs_at(index: Shape) -> dict[str, str]:
        output = variant.oracle.outputs[number]
        sources = input_elements(variant.oracle, (output, index), given, _INPUTS_SHOWN + 1)
        return {
            given[x][0] + (str(list(at)) if at else ""): show(x.dtype, given[x][1][at])
            for x, at in sources
        }

    names = inputs.name, variant.output_names[number]
    return mismatch_of(*names, got, expected, comparison, variant.signed_zeros, inputs_at, eager)


def explain(
    task: Task,
    inputs: InputSet,
    drawn: Mapping[Draw, Array],
    number: int,
    got: Array,
    expected: Bounded,
    comparison: Comparison,
) -> Found:
    """The finding for the output with that number."""
    variant = task.variant
    draws = variant.program.has_draws  # Eager's would be others.
    eager = opinion = None
    if task.backend.can.eager and not (draws or variant.program.is_traced):
        eager, opinion = _second_opinion(task, inputs, number, got, expected)
    positions = [deviation.position for deviation in comparison.worst]
    symptom = WrongValues(inputs, number, got, expected, positions)
    mismatch = described(variant, inputs, drawn, number, got, expected, comparison, eager)
    message = (
        f"{mismatch.wrong:,} of {mismatch.elements:,} elements wrong in the {mismatch.output}"
        f" (input set: {inputs.name})"
    )
    message += "".join(f"\nit must hold that {x}" for x in broken_conditions(got, expected))
    if variant.judged_by == "eager":
        opinion = "eager on the CPU is the oracle for a raw op here, so the fault may be its own"
    finding = Finding(
        status="fail", kind="value", message=message, mismatch=mismatch, eager=opinion
    )
    return Found(finding, task, inputs, symptom)


def _second_opinion(
    task: Task, inputs: InputSet, number: int, got: Array, expected: Bounded
) -> tuple[Array | None, str]:
    results = task.in_eager(inputs)
    if isinstance(results, str):
        return None, results
    if results[number][:2] != (expected.dtype.name, expected.shape):
        return None, "eager gives another dtype or shape"
    eager = unpack(results[number])
    if (variant := task.variant).witnesses and not (variant.varies or variant.raw_ops):
        # Eager's factors may be others, and just as right.
        shown = {n: unpack(results[n]) for x in variant.witnesses for n in x.results}
        expected = expected_results(variant, inputs, task.policy, shown)[number]
    wrong = compare(eager, expected, signed_zeros=task.variant.signed_zeros).wrong
    if not wrong:
        return eager, "eager is right"
    if not compare(eager, Bounded.exact(expected.dtype, got)).wrong:
        return eager, "eager gives the same values"
    return eager, f"eager is wrong too, in {wrong:,} of the elements"
