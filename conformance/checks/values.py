"""The check of a program's values, or of its gradient's."""

from collections.abc import Sequence
from itertools import chain

import numpy as np

from conformance.checks.mismatch import explain
from conformance.checks.proof import prove
from conformance.checks.raw_programs import as_eager_has_it
from conformance.checks.trial import Trial
from conformance.checks.wanted import missing_reference, policy_of, wanted_results
from conformance.checks.wire import Packed, unpack
from conformance.numerics.compare import Comparison, compare
from conformance.results.record import Accuracy, Finding
from conformance.spec.variant import Variant


def check_values(trial: Trial) -> Finding:
    variant = trial.variant
    policy = policy_of(trial.device, variant)
    sets = trial.input_sets()
    first = next(sets)
    trial.trace(first)
    if reason := missing_reference(variant):
        trial.run(first)  # Most often this raises, and the variant is unsupported.
        return Finding(status="skip", message=reason)

    comparisons: list[Comparison] = []
    unjudged, too_wide = "", 0
    for count, (inputs, results) in enumerate(trial.run_each(chain([first], sets)), 1):
        if wrong := wrong_type(variant, results):
            return wrong
        drawn = {draw: unpack(results[draw.output]) for draw in variant.draws}
        eager = as_eager_has_it(trial, inputs) if variant.judged_by == "eager" else None
        if isinstance(eager, str):
            unjudged = eager
            if trial.worker.alive:
                continue
            return Finding(status="skip", message=unjudged)
        for number, wanted in enumerate(wanted_results(variant, inputs, policy, drawn, eager)):
            if any(draw.output == number for draw in drawn):
                continue
            got = unpack(results[number])
            comparisons.append(compare(got, wanted, signed_zeros=variant.signed_zeros))
            too_wide += int(np.count_nonzero(wanted.too_wide))
            if comparisons[-1].wrong:
                finding = explain(trial, inputs, drawn, number, got, wanted, comparisons[-1])
                accuracy = _accuracy(variant, count, comparisons, too_wide)
                return finding.model_copy(update={"accuracy": accuracy})

    if not comparisons:
        return Finding(status="skip", message=unjudged) if unjudged else prove(trial)
    accuracy = _accuracy(variant, count, comparisons, too_wide)
    if accuracy.undefined == accuracy.elements > 0:
        return Finding(status="skip", message="every element is undefined", accuracy=accuracy)
    return prove(trial, accuracy)


def wrong_type(variant: Variant, results: Sequence[Packed]) -> Finding | None:
    outputs = variant.results
    if len(results) != len(outputs):
        message = f"got {len(results)} results, wanted {len(outputs)}"
        return Finding(status="fail", kind="shape", message=message)
    for number, ((dtype, shape, _), output) in enumerate(zip(results, outputs, strict=True)):
        if (dtype, shape) != (output.dtype.name, output.shape):
            got = f"{dtype}[{','.join(map(str, shape))}]"
            return Finding(
                status="fail",
                kind="shape" if dtype == output.dtype.name else "dtype",
                message=f"the {variant.output_names[number]} is {got}, wanted {output.type}",
            )
    return None


def _accuracy(
    variant: Variant, input_sets: int, comparisons: list[Comparison], too_wide: int
) -> Accuracy:
    return Accuracy(
        input_sets=input_sets,
        elements=sum(c.elements for c in comparisons),
        undefined=sum(c.undefined for c in comparisons),
        too_wide=too_wide,
        max_ulps=float(f"{max(c.max_ulps for c in comparisons):.4g}"),
        max_share_of_allowance=float(f"{max(c.max_share for c in comparisons):.4g}"),
        against=variant.judged_by,
    )
