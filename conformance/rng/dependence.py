"""Tests that draws are unrelated to each other and to their places.

They take uniforms whose first axis counts the calls, and compare with the sample's own margins, so
a coarse grid of values does not disturb them. Such a grid does tie the two halves of a Box-Muller
pair together a little, so each effect may be as large as the law's slack.
"""

import math
from collections.abc import Iterator, Sequence

import numpy as np
import scipy

from conformance.numerics.dtypes import Array
from conformance.rng.outcome import Outcome, worst_score

_NEAR_LAGS = range(1, 9)
_LEAST_PER_CELL = 64


def dependence_tests(uniforms: Array, slack: float) -> Iterator[Outcome]:
    flat = uniforms.ravel()
    # The distance from the middle shows a copy with random signs, and a scale that varies.
    for prefix, values in ("", uniforms), ("magnitude_", np.abs(uniforms - 0.5)):
        standard = _standardised(values)
        yield from _correlations(prefix, standard, slack)
        yield _places(prefix, standard, slack)
    for name, length in ("pairs", 2), ("triples", 3):
        tuples = flat[: flat.size // length * length].reshape(-1, length)
        yield independence(name, list(tuples.T), slack)
    yield _runs(flat, slack)


def _standardised(values: Array) -> Array:
    return np.asarray((values - values.mean()) / (values.std() or 1), np.float32)


def _correlations(prefix: str, standard: Array, slack: float) -> Iterator[Outcome]:
    size = standard.size
    length = scipy.fft.next_fast_len(size, real=True)
    spectrum = scipy.fft.rfft(standard.ravel(), length)
    sums = scipy.fft.irfft(spectrum.real**2 + spectrum.imag**2, length)[: length // 2 + 1]
    if length % 2 == 0:
        sums[-1] /= math.sqrt(2)  # Around a circle, this lag meets each pair twice.
    strides = [math.prod(standard.shape[axis:]) for axis in range(1, standard.ndim)]
    usual = np.array(sorted({*_NEAR_LAGS, *(x for x in strides if x < sums.size)}))
    root = math.sqrt(size)

    def test(name: str, lags: Array) -> Outcome:
        def detail(i: int) -> str:
            calls = " (successive calls)" if lags[i] == standard[0].size else ""
            return f"draws {lags[i]:,} apart{calls} have correlation {sums[lags[i]] / size:.3g}"

        return worst_score(prefix + name, sums[lags] / root, 2 * slack * root, detail)

    yield test("correlation", usual)
    yield test("any_lag", np.arange(1, sums.size))


def _places(prefix: str, standard: Array, slack: float) -> Outcome:
    """The mean at each place over the calls, and of each call, row, column and so on."""
    axes = range(standard.ndim)
    kept = dict.fromkeys([tuple(axes[1:]), *((axis,) for axis in axes)])
    means = [
        standard.mean(tuple(set(axes) - set(these)), np.float64, keepdims=True) for these in kept
    ]
    roots = np.concatenate([np.full(x.size, math.sqrt(standard.size / x.size)) for x in means])
    scores = np.concatenate([x.ravel() for x in means]) * roots

    def detail(i: int) -> str:
        ends = np.cumsum([x.size for x in means])
        group = int(np.searchsorted(ends, i, side="right"))
        shape = means[group].shape
        index = np.unravel_index(i - ends[group] + means[group].size, shape)
        call, *place = (":" if n == 1 else str(at) for at, n in zip(index, shape, strict=True))
        where = f"at [{', '.join(place)}]" if call == ":" else f"of call {call}"
        return f"the mean of the draws {where} is off by {scores[i]:+.1f} standard errors"

    # Uniforms that are off by the slack, doubled for magnitudes, over their standard deviation.
    return worst_score(f"{prefix}places", scores, 2 * math.sqrt(12) * slack * roots, detail)


def independence(name: str, columns: Sequence[Array], slack: float) -> Outcome:
    """A contingency table of several rows of uniforms."""
    size, rank = columns[0].size, len(columns)
    finest = min(32, (size / _LEAST_PER_CELL) ** (1 / rank), 1 / (8 * slack + 1e-9))
    bins = max(int(finest), 2)
    cells = np.ravel_multi_index([(x * bins).astype(np.intp) for x in columns], (bins,) * rank)
    table = np.bincount(cells, minlength=bins**rank).reshape((bins,) * rank)
    expected = scipy.stats.contingency.expected_freq(table)
    statistic = float(np.sum((table - expected) ** 2 / np.maximum(expected, 1)))
    freedom = bins**rank - rank * (bins - 1) - 1
    p_value = float(scipy.stats.ncx2.sf(statistic, freedom, size * (bins * slack) ** 2))
    detail = f"their table has chi-square {statistic:,.0f} with {freedom:,} degrees of freedom"
    return Outcome(name, statistic, p_value, detail)


def _runs(flat: Array, slack: float) -> Outcome:
    """Runs up and down."""
    rising = flat[1:] > flat[:-1]
    runs = 1 + int(np.count_nonzero(rising[1:] != rising[:-1]))
    due, deviation = (2 * flat.size - 1) / 3, math.sqrt((16 * flat.size - 29) / 90)
    return worst_score(
        "runs",
        np.array([(runs - due) / deviation]),
        slack * flat.size / deviation,
        lambda _: f"there are {runs:,} runs up and down, where {due:,.0f} are due",
    )
