"""The statistical battery, and the thresholds that keep it from raising false alarms."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from conformance.numerics.dtypes import Array
from conformance.rng.dependence import dependence_tests, independence
from conformance.rng.law import Law
from conformance.rng.outcome import Outcome, worst_of
from conformance.rng.repeats import repeat_tests

# A test fails below CERTAIN at once, or below SUSPICIOUS on two independent samples. A sound
# generator does either with chance 1e-14. A draw gets fewer than 50 tests, so a run of up to a
# million draws has a false alarm with chance below 1e-6, however it is selected or sharded.
SUSPICIOUS = 1e-7
CERTAIN = 1e-18
# With fewer draws, the normal and chi-square approximations do not hold so far out.
LEAST_DRAWS = 1 << 14
HISTOGRAM_BINS = 32


@dataclass(frozen=True)
class Verdicts:
    outcomes: list[Outcome]
    uniforms: Array

    @property
    def histogram(self) -> list[int]:
        """Counts in bins that the law fills equally."""
        bins = (self.uniforms.ravel() * HISTOGRAM_BINS).astype(np.intp)
        return list(map(int, np.bincount(bins, minlength=HISTOGRAM_BINS)))


def run_battery(
    law: Law, values: Array, rng: np.random.Generator, unrelated: Sequence[tuple[Array, float]] = ()
) -> Verdicts:
    """Tests draws that are all inside the law's support. The first axis counts the calls.

    `unrelated` holds the uniforms and the slack of other draws from the same calls.
    """
    uniforms = np.clip(law.uniforms(values, rng), 0, 1 - 2**-53)
    outcomes = [
        *law.tests(values, uniforms),
        *repeat_tests(law.symbols(values), law.atom),
        *dependence_tests(uniforms, law.slack),
    ]
    if unrelated:
        crossed = [_crossed(uniforms, other, law.slack + slack) for other, slack in unrelated]
        statistics, p_values = np.array([(x.statistic, x.p_value) for x in crossed]).T
        outcomes.append(worst_of("other_draws", statistics, p_values, lambda i: crossed[i].detail))
    return Verdicts(outcomes, uniforms)


def _crossed(first: Array, second: Array, slack: float) -> Outcome:
    """Pairs the draws that have the same call and the same place in row-major order."""
    rows = [x.reshape(len(x), -1) for x in (first, second)]
    calls, places = np.min([x.shape for x in rows], axis=0)
    return independence("", [x[:calls, :places].ravel() for x in rows], slack)
