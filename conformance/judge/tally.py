"""Counts how much of a variant was judged, and how large its errors were."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from conformance.ir.inputs import InputSet
from conformance.ir.variant import Variant
from conformance.judge.side_by_side import sole_nodes
from conformance.judge.worst_error import worst_error
from conformance.oracle.bounded import Bounded, Policy
from conformance.oracle.compare import Comparison, compare
from conformance.oracle.dtypes import Array
from conformance.oracle.sharpness import LEAST_JUDGED, WIDEST_STATED, Sharpness, widest_derived
from conformance.results.record import Accuracy, WorstError


class Tally:
    def __init__(self, variant: Variant, policy: Policy) -> None:
        self.variant = variant
        self.input_sets = 0
        self._names = [*variant.output_names, *variant.residual_names]
        self.sizes = [0] * len(self._names)  # Of each result and residual, over those sets.
        self.no_oracle = ""  # Why an input set could not be judged.
        stated = WIDEST_STATED if variant.demands.tolerance else 0
        draws = {draw.output for draw in variant.draws}  # The battery judges those.
        # Residuals judge these, unless the case also states them.
        witnessed = {place for x in variant.witnesses for place in x.results}
        witnessed -= set(range(len(variant.program.outputs) if variant.demands.expect else 0))
        # A result can be no sharper than the narrowest dtype that the program rounds to.
        rounded_to = {x.dtype for node in variant.program.all_nodes for x in node.results}
        self.sharpness = {
            number: Sharpness(
                max(stated, *(widest_derived(x, policy) for x in {output.dtype, *rounded_to}))
            )
            for number, output in enumerate(variant.oracle.outputs)
            if number not in draws | witnessed
        }
        dtypes = (x.step.results[0].dtype for x in variant.witnesses for _ in x.residual_names)
        for number, dtype in enumerate(dtypes, len(variant.results)):
            self.sharpness[number] = Sharpness(widest_derived(dtype, policy))
        self._too_wide = 0
        self._sole_nodes = sole_nodes(variant)
        self._worst: dict[str, WorstError] = {}  # By op.
        self._comparisons: list[Comparison] = []

    def count_sets(self, variant: Variant, count: int) -> None:
        """`variant` has the oracle for them."""
        self.input_sets += count
        for number, x in enumerate(variant.results):
            self.sizes[number] += count * x.type.size

    def compare(self, got: Array, expected: Bounded) -> Comparison:
        return compare(got, expected, signed_zeros=self.variant.signed_zeros)

    def add(self, number: int, comparison: Comparison, expected: Bounded) -> None:
        """Counts a comparison of the output with that number."""
        self._comparisons.append(comparison)
        self._too_wide += int(np.count_nonzero(expected.too_wide))
        self.sharpness[number].add(expected)

    def measure(self, number: int, sets: Sequence[InputSet], got: Array, expected: Bounded) -> None:
        node = self._sole_nodes.get(number)
        if node and (found := worst_error(self.variant, node, sets, got, expected)):
            known = self._worst.get(node.op.name, found)
            self._worst[node.op.name] = max(known, found, key=lambda x: x.ulps)

    def add_residual(
        self, number: int, comparison: Comparison, got: Array, allowed: Bounded
    ) -> None:
        """Its error is the residual itself, which is no number of ULPs."""
        with np.errstate(all="ignore"):
            fractions = np.where(allowed.undefined, 0, got / allowed.radius)
        self._comparisons.append(replace(comparison, max_ulps=0))
        self._comparisons[-1].note_errors(np.zeros(0), fractions.astype(float).ravel())
        self.sizes[number] += got.size
        self.sharpness[number].add(allowed)

    def add_without_oracle(self, why: str) -> None:
        self.no_oracle = why
        for number, counts in self.sharpness.items():
            counts.elements += max(
                sum(x.type.size for x in self.variant.results[number : number + 1]),
                self.variant.varies,
            )

    def shortfall(self) -> str:
        """Why the result is inconclusive, if it is."""
        fractions = {number: counts.fraction for number, counts in self.sharpness.items()}
        if not (short := [number for number, x in fractions.items() if x < LEAST_JUDGED]):
            return ""
        worst = min(short, key=fractions.__getitem__)
        counts, name = self.sharpness[worst], self._names[worst]
        if self.no_oracle:
            cause = self.no_oracle
        elif 2 * counts.undefined >= counts.elements - counts.judged:
            cause = "most of the rest is undefined; give it inputs that have a right answer"
        elif self.variant.demands.tolerance:
            cause = f"the tolerance is more than {counts.widest:.0%} of the other values"
        else:
            cause = (
                f"the allowance is more than {counts.widest:.0%} of the other values;"
                " give its inputs a `range`, or check a shorter program"
            )
        others = f" (and too little of {len(short) - 1} more)" if len(short) > 1 else ""
        percent = math.floor(100 * fractions[worst])
        return f"inconclusive: {percent}% of the {name} was judged{others}: {cause}"

    def accuracy(self) -> Accuracy | None:
        if not (comparisons := self._comparisons):
            return None
        is_one_op = len(self.variant.program.all_nodes) == 1
        return Accuracy(
            input_sets=self.input_sets,
            elements=sum(c.elements for c in comparisons),
            undefined=sum(c.undefined for c in comparisons),
            too_wide=self._too_wide,
            judged=round(min(counts.fraction for counts in self.sharpness.values()), 4),
            max_ulps=float(f"{max(c.max_ulps for c in comparisons):.4g}"),
            max_share_of_allowance=float(f"{max(c.max_fraction for c in comparisons):.4g}"),
            worst=next(iter(self._worst.values()), None) if is_one_op else None,
            worst_by_op={} if is_one_op else self._worst,
            against=self.variant.judged_by,
        )
