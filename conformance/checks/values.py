"""The check of a program's values, or of its gradient's."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import chain

import numpy as np

from conformance.checks.mismatch import explain
from conformance.checks.proof import prove
from conformance.checks.raw_programs import as_eager_has_it
from conformance.checks.trial import Answered, Trial
from conformance.checks.wanted import missing_reference, policy_of, wanted_results, wanted_stacks
from conformance.checks.wire import Packed, unpack
from conformance.numerics.bounded import Bounded, Policy
from conformance.numerics.compare import Comparison, compare
from conformance.numerics.dtypes import Array
from conformance.results.record import Accuracy, Finding
from conformance.spec.variant import Variant


@dataclass
class _Tally:
    variant: Variant
    input_sets: int = 0
    too_wide: int = 0
    comparisons: list[Comparison] = field(default_factory=list)

    def compare(self, got: Array, wanted: Bounded) -> Comparison:
        return compare(got, wanted, signed_zeros=self.variant.signed_zeros)

    def add(self, comparison: Comparison, wanted: Bounded) -> None:
        self.comparisons.append(comparison)
        self.too_wide += int(np.count_nonzero(wanted.too_wide))

    def accuracy(self) -> Accuracy:
        return Accuracy(
            input_sets=self.input_sets,
            elements=sum(c.elements for c in self.comparisons),
            undefined=sum(c.undefined for c in self.comparisons),
            too_wide=self.too_wide,
            max_ulps=float(f"{max(c.max_ulps for c in self.comparisons):.4g}"),
            max_share_of_allowance=float(f"{max(c.max_share for c in self.comparisons):.4g}"),
            against=self.variant.judged_by,
        )


def check_values(trial: Trial) -> Finding:
    variant, tally = trial.variant, _Tally(trial.variant)
    policy = policy_of(trial.device, variant)
    sets = trial.input_sets()
    first = next(sets)
    trial.trace(first)
    if reason := missing_reference(variant):
        trial.run(first)  # Most often this raises, and the variant is unsupported.
        return Finding(status="skip", message=reason)

    unjudged = ""
    batches = trial.run_in_batches(chain([first], sets))
    in_doubt = (batch for batch in batches if not _pass_at_once(batch, policy, tally))
    for inputs, results in chain.from_iterable(in_doubt):
        trial.inputs = inputs
        tally.input_sets += 1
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
            tally.add(comparison := tally.compare(got, wanted), wanted)
            if comparison.wrong:
                finding = explain(trial, inputs, drawn, number, got, wanted, comparison)
                return finding.model_copy(update={"accuracy": tally.accuracy()})

    if not tally.comparisons:
        return Finding(status="skip", message=unjudged) if unjudged else prove(trial)
    accuracy = tally.accuracy()
    if accuracy.undefined == accuracy.elements > 0:
        return Finding(status="skip", message="every element is undefined", accuracy=accuracy)
    return prove(trial, accuracy)


def _pass_at_once(batch: Sequence[Answered], policy: Policy, tally: _Tally) -> bool:
    """Whether all were found right together. If not, the tally is as it was."""
    sets, results = zip(*batch, strict=True)
    if any(wrong_type(tally.variant, each) for each in results):
        return False
    if not (stacks := wanted_stacks(tally.variant, sets, policy)):
        return False
    comparisons = [
        tally.compare(np.array(list(map(unpack, column))), wanted)
        for wanted, *column in zip(stacks, *results, strict=True)
    ]
    if any(comparison.wrong for comparison in comparisons):
        return False
    tally.input_sets += len(batch)
    for comparison, wanted in zip(comparisons, stacks, strict=True):
        tally.add(comparison, wanted)
    return True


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
