"""What a statistical test returns, and the null distributions that several tests share."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
import scipy

from conformance.numerics.dtypes import Array


@dataclass(frozen=True)
class Outcome:
    name: str
    statistic: float
    p_value: float
    detail: str  # What the statistic is, in words.


def worst_of(
    name: str, statistics: Array, p_values: Array, detail: Callable[[int], str], among: int = 0
) -> Outcome:
    """The least likely of several comparisons, with Bonferroni's correction for their number."""
    worst = int(np.argmin(p_values))
    p_value = min(float(p_values[worst]) * (among or p_values.size), 1.0)
    return Outcome(name, float(statistics[worst]), p_value, detail(worst))


def worst_score(
    name: str, scores: Array, slack: Any, detail: Callable[[int], str], among: int = 0
) -> Outcome:
    """The worst of standard normal scores, each of whose means may be off by `slack`."""
    excess = np.abs(scores) - slack
    worst = int(np.argmax(excess))
    p_value = 2 * scipy.stats.norm.sf(excess[worst]) * (among or scores.size)
    return Outcome(name, float(scores[worst]), min(float(p_value), 1.0), detail(worst))


def binomial(counts: Any, trials: Any, least: Any, most: Any) -> Array:
    """Two-sided p-values of counts whose chance may be anything from `least` to `most`."""
    too_few = scipy.stats.binom.cdf(counts, trials, np.clip(least, 0, 1))
    too_many = scipy.stats.binom.sf(counts - 1, trials, np.clip(most, 0, 1))
    return np.asarray(np.minimum(2 * np.minimum(too_few, too_many), 1))


def chi_square(name: str, counts: Array, expected: Any, slack: float, freedom: int) -> Outcome:
    """Each count may be off by `slack`. A fit that is too good is as suspicious as a bad one."""
    deviation = np.abs(counts - expected)
    statistic = float(np.sum(deviation**2 / expected))
    beyond_slack = np.sum(np.maximum(deviation - slack, 0) ** 2 / (expected + slack))
    tail = min(scipy.stats.chi2.sf(beyond_slack, freedom), scipy.stats.chi2.cdf(statistic, freedom))
    detail = f"chi-square is {statistic:,.0f} with {freedom:,} degrees of freedom"
    return Outcome(name, statistic, min(2 * float(tail), 1.0), detail)
