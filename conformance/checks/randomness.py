"""The check of a program that draws."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from conformance.checks import seeding
from conformance.checks.mismatch import show
from conformance.checks.symptoms import Sampling, WrongDraws
from conformance.checks.trial import Trial
from conformance.checks.values import check_values
from conformance.graph.draws import Draw
from conformance.graph.provenance import index_of
from conformance.numerics.dtypes import Array
from conformance.results.record import Bell, DrawRecord, Finding, Kind, Statistic
from conformance.rng.battery import CERTAIN, LEAST_DRAWS, SUSPICIOUS, Verdicts, run_battery
from conformance.rng.law import Law
from conformance.rng.outcome import Outcome
from conformance.spec.inputs import InputSet, stream
from conformance.spec.variant import Variant

_LEAST_CALLS = 4
_MOST_SAMPLE_BYTES = 256 << 20
_MOST_BYTES_COMPUTED = 16 << 30
_FAILURES_SHOWN = 4
_BELL_BINS = 40


class _OutsideSupport(Exception):
    """An impossible draw needs no statistics."""


@dataclass
class _Judged:
    """One test of one draw, and the p-value that it had to reach."""

    test: WrongDraws  # If it fails.
    threshold: float
    sample_size: int

    @property
    def outcome(self) -> Outcome:
        return self.test.outcome

    @property
    def failed(self) -> bool:
        return self.outcome.p_value < self.threshold


def check_randomness(trial: Trial) -> Finding:
    finding = check_values(trial)
    if finding.proof is None:  # Wrong draws are a failure whether or not the run is proved.
        return finding
    variant, inputs = trial.variant, next(trial.input_sets())
    arrays = inputs.by_tensor(variant)
    laws = {x: x.law(arrays) for x in variant.draws if variant.results[x.output].type.size}
    for draw, law in laws.items():
        if law.problem:
            return Finding(status="skip", message=f"{draw.node.op.name} is untested: {law.problem}")
    try:
        verdict = seeding.check_repeats(trial, inputs) or _judge(trial, inputs, laws)
    except _OutsideSupport as outside:
        verdict = Finding(status="fail", kind="support", message=str(outside))
    if verdict.status == "pass":
        return finding.model_copy(update={"draws": verdict.draws})
    return verdict.model_copy(update={"proof": finding.proof, "accuracy": finding.accuracy})


def _judge(trial: Trial, inputs: InputSet, laws: Mapping[Draw, Law]) -> Finding:
    variant, rng = trial.variant, stream(trial.variant, trial.seed, ":battery")
    sampling, first = _sample_and_test(trial, inputs, laws, rng, again=False)
    judged = _held_to(CERTAIN, sampling, first)
    suspects = [
        (draw, name)
        for draw, tests in judged.items()
        for name, test in tests.items()
        if test.outcome.p_value < SUSPICIOUS and not test.failed and _can_vary(variant, draw)
    ]
    if suspects and not any(x.failed for tests in judged.values() for x in tests.values()):
        second = _held_to(SUSPICIOUS, *_sample_and_test(trial, inputs, laws, rng, again=True))
        for draw, name in suspects:
            judged[draw][name] = second[draw][name]
    for flip, size in seeding.flipped_bits(trial, inputs, {x: laws[x] for x in first}):
        judged[flip.draw][flip.outcome.name] = _Judged(flip, CERTAIN, size)

    records = [_record(x, laws[x], first[x], list(judged[x].values())) for x in first]
    for draw, tests in judged.items():
        if failed := [test.outcome for test in tests.values() if test.failed]:
            kind: Kind = "seeding" if failed[-1].name == "seed_bits" else "distribution"
            message = _failure_message(draw, laws[draw], failed)
            trial.symptom = tests[min(failed, key=_fitness_to_show).name].test
            return Finding(status="fail", kind=kind, message=message, draws=records)
    if few := [
        draw.node.op.name for draw, x in laws.items() if not (draw in first or x.is_constant)
    ]:
        message = f"{few[0]} is untested: fewer than {LEAST_DRAWS:,} draws can be had"
        return Finding(status="skip", message=message, draws=records)
    return Finding(status="pass", draws=records)


def _held_to(
    threshold: float, sampling: Sampling, verdicts: Mapping[Draw, Verdicts]
) -> dict[Draw, dict[str, _Judged]]:
    judged: dict[Draw, dict[str, _Judged]] = {}
    for draw, verdict in verdicts.items():
        others = [x for x in judged if _are_unrelated(draw, x)]
        judged[draw] = {
            x.name: _Judged(WrongDraws(sampling, draw, x, others), threshold, verdict.uniforms.size)
            for x in verdict.outcomes
        }
    return judged


def _fitness_to_show(outcome: Outcome) -> tuple[bool, float, int]:
    """The plainest of the tests that are sure to fail again comes first."""
    return outcome.name != "seed_bits", max(outcome.p_value, CERTAIN**2), len(outcome.code)


def _sample_and_test(
    trial: Trial, inputs: InputSet, laws: Mapping[Draw, Law], rng: np.random.Generator, again: bool
) -> tuple[Sampling, dict[Draw, Verdicts]]:
    """The verdicts on each draw that gave enough values. Raises `_OutsideSupport`."""
    variant = trial.variant
    wanted = {draw: _calls_wanted(trial, draw, law) for draw, law in laws.items()}
    if not wanted:
        return Sampling(inputs, {}, {}, laws), {}
    calls = min(max(wanted.values()), _calls_affordable(variant))
    arrays, varied = inputs.by_tensor(variant), {}
    for seed in seeding.free_seeds(variant):
        if again or seed.literal is None:
            arrays[seed] = seeding.fresh_seed(variant, seed, rng)
        if not seeding.is_state(variant, seed):  # A generator must move on by itself.
            varied[seed] = seeding.neighbours(arrays[seed], calls)
    start = InputSet(inputs.name, list(arrays.values()))
    samples = trial.sample(start, calls, varied, [draw.output for draw in laws])
    sampling = Sampling(start, varied, {x: min(n, calls) for x, n in wanted.items()}, laws)

    verdicts: dict[Draw, Verdicts] = {}
    for (draw, law), sample in zip(laws.items(), samples, strict=True):
        values = sample[: wanted[draw]]
        if impossible := _support(draw, law, values):
            trial.symptom = WrongDraws(sampling, draw, impossible)
            raise _OutsideSupport(impossible.detail)
        if not law.is_constant and len(values) * law.draws_in(values.shape[1:]) >= LEAST_DRAWS:
            others = [x for x in verdicts if _are_unrelated(draw, x)]
            unrelated = [(verdicts[x].uniforms, laws[x].slack) for x in others]
            verdicts[draw] = run_battery(law, values, rng, unrelated)
    return sampling, verdicts


def _can_vary(variant: Variant, draw: Draw) -> bool:
    return not draw.node.seed or draw.node.seed in seeding.free_seeds(variant)


def _calls_wanted(trial: Trial, draw: Draw, law: Law) -> int:
    if not _can_vary(trial.variant, draw):
        return 1
    wanted = _LEAST_CALLS if law.is_constant else trial.draws
    each = law.draws_in(trial.variant.results[draw.output].shape)
    return min(max(-(-wanted // each), _LEAST_CALLS), trial.most_calls)


def _calls_affordable(variant: Variant) -> int:
    returned = sum(variant.results[draw.output].type.nbytes for draw in variant.draws)
    computed = sum(x.type.nbytes for node in variant.traced.nodes for x in node.results)
    return max(min(_MOST_SAMPLE_BYTES // returned, _MOST_BYTES_COMPUTED // computed), 1)


def _are_unrelated(first: Draw, second: Draw) -> bool:
    """False for draws that start from equal seeds, and may therefore share their bits."""
    one_generator = "state" in first.node.arguments and first.node.seed is second.node.seed
    return one_generator or first.start is None or first.start != second.start


def _support(draw: Draw, law: Law, values: Array) -> Outcome | None:
    """An outcome where some draws cannot occur."""
    outside = law.outside(values)
    if not (count := np.count_nonzero(outside)):
        return None
    call, *index = index_of(int(outside.argmax()), outside.shape)
    example = np.ravel(values[(call, *index)])[0]
    detail = (
        f"{count:,} of {outside.size:,} draws of {draw.node.op.name} cannot occur, the first"
        f" being {show(draw.node.results[0].dtype, example)} at {index} in call {call}"
        f" (law: {law.name})"
    )
    return Outcome("support", int(count), 0, detail, "np.sum(outside)", lambda _: (0, 0))


def _record(draw: Draw, law: Law, verdicts: Verdicts, tests: list[_Judged]) -> DrawRecord:
    statistics = [
        Statistic(
            name=test.outcome.name,
            statistic=float(f"{test.outcome.statistic:.6g}"),
            p_value=float(f"{test.outcome.p_value:.3g}"),
            threshold=test.threshold,
            sample_size=test.sample_size,
        )
        for test in tests
    ]
    bell = None
    if (quantiles := law.bell_quantiles(_BELL_BINS)) is not None:
        counts, due = verdicts.binned(quantiles)
        bell = Bell(span=law.span, counts=counts, due=due)
    return DrawRecord(
        op=draw.node.op.name,
        law=law.name,
        calls=len(verdicts.uniforms),
        histogram=verdicts.histogram,
        tests=statistics,
        bell=bell,
    )


def _failure_message(draw: Draw, law: Law, failed: list[Outcome]) -> str:
    # The seed's bits go first, since an ignored one also explains the rest.
    failed = sorted(failed, key=lambda x: (x.name != "seed_bits", x.p_value))
    lines = [f"{x.name}: {x.detail} (p = {x.p_value:.2g})" for x in failed[:_FAILURES_SHOWN]]
    if rest := failed[_FAILURES_SHOWN:]:
        lines.append(f"also {', '.join(x.name for x in rest)}")
    heading = f"{draw.node.op.name} fails {len(failed)} of its tests (law: {law.name})"
    return "\n  ".join([heading, *lines])
