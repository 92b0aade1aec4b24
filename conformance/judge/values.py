"""The check of a program's values, or of its gradient's."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain

import numpy as np

from conformance.backends.protocol import Answered, Executable
from conformance.backends.worker.serving import Packed
from conformance.common.problems import SpecError
from conformance.ir.inputs import InputSet
from conformance.ir.variant import Variant
from conformance.judge.discrepancies import Discrepancies
from conformance.judge.foresight import Foresight
from conformance.judge.mismatch import described, explain
from conformance.judge.raw_programs import NoAnswer, by_eager
from conformance.judge.relaxations import relaxations_needed
from conformance.judge.residuals import explain_residual, residuals_of
from conformance.judge.side_by_side import op_of_each_output
from conformance.judge.steps.cases import step_by_step
from conformance.judge.tally import Tally
from conformance.judge.task import Found, Task, WrongOutput
from conformance.oracle.compare import Comparison
from conformance.oracle.packing import unpack
from conformance.results.record import Discrepancy, Finding, Mismatch


class _Failures:
    """All that is wrong with a variant. The first failure is the one that is explained."""

    def __init__(self, variant: Variant) -> None:
        names = [*variant.output_names, *variant.residual_names]
        self.discrepancies = Discrepancies(names, variant.signed_zeros)
        self.outputs: list[WrongOutput | None] = []
        self.first: Callable[[], Found] | None = None
        self.worse: Callable[[], Mismatch] | None = None  # The worst, unless that is the first.
        self._most_ulps: float | None = None

    def note(self, explained: Callable[[], Found]) -> None:
        self.first = self.first or explained

    def rank(self, comparison: Comparison, mismatch: Callable[[], Mismatch]) -> None:
        ulps = max(x.ulps for x in comparison.worst)
        if self._most_ulps is not None and ulps > self._most_ulps:
            self.worse = mismatch
        self._most_ulps = max(self._most_ulps or 0, ulps)


def check_values(task: Task, executable: Executable | None = None) -> Found:
    """Judges every output of every input set, since a known failure must hide no other."""
    variant, policy = task.variant, task.policy
    tally, failures = Tally(variant, policy), _Failures(variant)
    first = next(sets := task.input_sets())
    executable = executable or task.compile(first)
    if reason := variant.missing_reference:
        executable.run(first)  # Most often this raises, and the variant is unsupported.
        return Found(Finding(status="skip", message=reason), task, first)

    oracles: dict[InputSet, Task] = {}

    def has_an_answer(inputs: InputSet) -> bool:
        try:
            oracles[inputs] = task.on(inputs)
        except SpecError as error:  # Such as the last of no elements. The device may do anything.
            tally.add_without_oracle(f"some input sets have no right answer: {error}")
        return inputs in oracles

    runs: list[tuple[Variant, Answered]] = []
    last = None
    oracle = Foresight(variant, policy, lambda inputs: oracles[inputs].variant)
    answerable = filter(has_an_answer, chain([first], sets))
    for batch in executable.run_in_batches(answerable, oracle.prepare):
        tasks, last = [oracles.pop(inputs) for inputs, _ in batch], batch[-1][0]
        if task.names_relaxations and variant.judged_by != "eager":
            runs += zip((x.variant for x in tasks), batch, strict=True)
        if not _pass_at_once(batch, oracle, tally):
            for answered, sized in zip(batch, tasks, strict=True):
                if executable.alive:  # Eager may have killed it.
                    _judge_set(sized, answered, oracle, tally, failures)
        if not executable.alive:
            break

    if failures.first:
        explained = replace(failures.first(), wrong_outputs=failures.outputs)
        explained = explained.but(worst_mismatch=failures.worse() if failures.worse else None)
        return _with_the_rest(explained, failures.discrepancies.summed_up(tally.sizes), tally)
    proved = executable.prove() if last and executable.alive else None
    if proved and proved.status != "pass":
        return Found(proved, task, last)
    message, proof = tally.shortfall(), proved.proof if proved else None
    found = Found(Finding(status="pass", accuracy=tally.accuracy(), proof=proof), task, last)
    if proved and not message:
        return found.but(relaxations=relaxations_needed(runs, policy) if runs else None)
    if proved and (judged := step_by_step(task, found)):
        return judged
    return found.but(status="skip", kind="inconclusive", message=message or tally.no_oracle)


def _judge_set(
    task: Task,
    answered: Answered,
    oracle: Foresight,
    tally: Tally,
    failures: _Failures,
) -> None:
    """`task` has the oracle for that set."""
    variant, (inputs, results) = task.variant, answered
    tally.count_sets(variant, 1)
    mistyped: dict[int, str] = {}
    if wrong := wrong_type(variant, results):
        failures.note(partial(Found, wrong, task, inputs))
        mistyped = dict(_wrong_types(variant, results))
        if len(results) != len(variant.results):
            failures.discrepancies.add_type(0, f"tuple[{len(results)}]", np.empty(0))
            failures.outputs.append(None)
            return
        for number, got_type in mistyped.items():
            values = unpack(results[number]) if results[number][2] else np.empty(0)
            failures.discrepancies.add_type(number, got_type, values)
            failures.outputs.append(WrongOutput(inputs, number, values, None))
    drawn = {x: unpack(results[x.output]) for x in variant.draws if x.output not in mistyped}
    shown = {x.output: values for x, values in drawn.items()}
    if mistyped.keys().isdisjoint(n for x in variant.witnesses for n in x.places.values()):
        shown |= {n: unpack(results[n]) for x in variant.witnesses for n in x.results}
        _judge_residuals(task, answered, tally, failures)
    eager = partial(by_eager, task) if variant.judged_by == "eager" else None
    try:
        balls = oracle.results(variant, inputs, shown, eager)
    except NoAnswer as why:
        tally.add_without_oracle(str(why))
        return
    for number, expected in enumerate(balls):
        if number in mistyped or number not in tally.sharpness:
            continue
        got = unpack(results[number])
        tally.add(number, comparison := tally.compare(got, expected), expected)
        tally.measure(number, [inputs], got, expected)
        if comparison.wrong:
            failures.discrepancies.add_values(number, got, expected, inputs.arrays)
            failures.outputs.append(WrongOutput(inputs, number, got, expected))
            facts = inputs, drawn, number, got, expected, comparison
            failures.note(partial(explain, task, *facts))
            failures.rank(comparison, partial(described, variant, *facts))


def _judge_residuals(task: Task, answered: Answered, tally: Tally, failures: _Failures) -> None:
    inputs, results = answered
    for place, residual in enumerate(residuals_of(task.variant, inputs, results)):
        number, got, expected = len(results) + place, residual.got, residual.expected
        tally.add_residual(number, comparison := tally.compare(got, expected), got, expected)
        if comparison.wrong:
            failures.discrepancies.add_values(number, got, expected, inputs.arrays)
            failures.outputs.append(None)
            explained = partial(explain_residual, task, inputs, place, residual, comparison)
            failures.note(explained)


def _with_the_rest(first: Found, discrepancies: list[Discrepancy], tally: Tally) -> Found:
    _, *others = dict.fromkeys(seen.output for seen in discrepancies)
    ops = op_of_each_output(tally.variant)
    discrepancies = [x.model_copy(update={"op": ops.get(x.output, "")}) for x in discrepancies]
    others = [f"{x} ({ops[x]})" if x in ops else x for x in others]
    message = first.finding.message
    if others:
        message += f"\nalso wrong: the {', the '.join(others)}"
    return first.but(message=message, discrepancies=discrepancies, accuracy=tally.accuracy())


def _pass_at_once(batch: Sequence[Answered], oracle: Foresight, tally: Tally) -> bool:
    """Judges a batch of input sets in one step. Only if all pass are they added to the tally."""
    sets, results = zip(*batch, strict=True)
    if any(wrong_type(tally.variant, each) for each in results):
        return False
    if not (stacks := oracle.stacks(sets)):
        return False
    got = [np.array(list(map(unpack, column))) for column in zip(*results, strict=True)]
    comparisons = list(map(tally.compare, got, stacks))
    if any(comparison.wrong for comparison in comparisons):
        return False
    tally.count_sets(tally.variant, len(batch))
    for number, (comparison, expected) in enumerate(zip(comparisons, stacks, strict=True)):
        tally.add(number, comparison, expected)
        tally.measure(number, sets, got[number], expected)
    return True


def wrong_type(variant: Variant, results: Sequence[Packed]) -> Finding | None:
    outputs = variant.results
    if len(results) != len(outputs):
        message = f"got {len(results)} results, expected {len(outputs)}"
        return Finding(status="fail", kind="shape", message=message)
    for number, got in _wrong_types(variant, results):
        return Finding(
            status="fail",
            kind="shape" if results[number][0] == outputs[number].dtype.name else "dtype",
            message=f"the {variant.output_names[number]} is {got}, expected {outputs[number].type}",
        )
    return None


def _wrong_types(variant: Variant, results: Sequence[Packed]) -> Iterator[tuple[int, str]]:
    """The number and the type of each result that has the wrong one."""
    pairs = zip(results, variant.results, strict=False)
    for number, ((dtype, shape, _), output) in enumerate(pairs):
        if (dtype, shape) != (output.dtype.name, output.shape):
            yield number, f"{dtype}[{','.join(map(str, shape))}]"
