"""Failures, grouped by their likely cause."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from conformance.report.suspects import suspect_ops
from conformance.results.record import Blame, Result

_SYMPTOMS = {
    "value": "wrong values",
    "shape": "a wrong shape",
    "dtype": "a wrong dtype",
    "missing_error": "no error for invalid input",
    "wrong_error": "another error than was expected",
    "support": "draws that cannot occur",
    "distribution": "a wrong distribution",
    "seeding": "wrong seeding",
    "no_kernel": "no kernel for a dtype that the device claims",
    "timeout": "no answer in time",
}


@dataclass(frozen=True)
class Group:
    title: str
    results: list[Result]  # The simplest first.

    @property
    def blame(self) -> Blame | None:
        return next((x.blame for x in self.results if x.blame), None)

    @property
    def shared(self) -> list[str]:
        """What all its variants have in common, spelled as in their ids."""
        first, *others = map(_traits, self.results)
        common = set(first).intersection(*others)
        return [trait for trait in first if trait in common]


def _traits(result: Result) -> list[str]:
    point = result.id.rpartition("/")[2]
    parameters = [x for x in point.split(",") if "=" in x]
    dtypes = [f"dtype={x}" for x in result.dtypes[:1] if "dtype=" not in point]
    return [*(["gradient"] if result.gradient else []), *dtypes, *parameters]


def group_failures(results: Sequence[Result]) -> list[Group]:
    """The unexpected ones first, and the largest first among those."""
    by_cause: dict[tuple[str, str, Blame | None], list[Result]] = defaultdict(list)
    failures = sorted((x for x in results if x.outcome in ("unexpected", "known")), key=_intricacy)
    # One with no blame of its own joins the simplest failure of the same cause that has one.
    usual = {_cause(x): x.blame for x in reversed(failures) if x.blame}
    for result in failures:
        by_cause[(*_cause(result), result.blame or usual.get(_cause(result)))].append(result)
    runs_of_op = Counter(op for result in results for op in result.ops)
    groups: list[Group] = []
    for (basis, text, _), members in by_cause.items():
        if basis == "symptom":
            groups += _by_op(text, members, runs_of_op)
        elif basis == "message" and len(lines := set(map(_first_line, members))) == 1:
            groups.append(Group(lines.pop(), members))
        else:
            groups.append(Group(text, members))
    return sorted(groups, key=lambda x: (not x.results[0].unexpected, -len(x.results), x.title))


def _intricacy(result: Result) -> tuple[int, ...]:
    is_rare = result.dtypes[:1] not in (["float32"], ["int32"])
    elements = result.mismatch.elements if result.mismatch else 0
    has_sizes = "/bounded=" in result.id
    return result.gradient, has_sizes, result.steps, is_rare, elements, len(result.id)


def _cause(result: Result) -> tuple[str, str]:
    if not result.unexpected:
        return "expectation", result.known or ""
    if result.status == "pass":
        return "surprise", f"Passes, but {result.surprise}"
    if result.is_of_a_model:
        return "message", result.headline
    if result.kind == "refused":
        return "refusal", f"The compiler refuses a valid program: {result.gist}"
    if result.status == "error":  # One broken routine gives one message, whichever op calls it.
        return "message", result.gist or result.status
    if result.status == "fail" and result.own_assertions:
        return "message", f"{result.id.partition('/')[0]}: a failed assertion"
    if result.status == "crash":
        return "symptom", _first_line(result)
    return "symptom", _SYMPTOMS.get(result.kind or result.status, "a failed check")


def _first_line(result: Result) -> str:
    return result.headline or result.status


def _by_op(symptom: str, results: list[Result], runs_of_op: Counter[str]) -> Iterator[Group]:
    """A program of several ops goes to the one that fails most, and most surely, everywhere."""
    using: dict[str, list[Result]] = defaultdict(list)
    for result in results:
        for op in suspect_ops(result):
            using[op].append(result)
    placed: set[int] = set()

    def rank(op: str) -> tuple[float, int, str]:
        failures = using[op] = [x for x in using[op] if id(x) not in placed]
        in_its_own_file = sum(x.id.startswith(op) for x in failures)
        return -(len(failures) ** 2) / runs_of_op[op], -in_its_own_file, op

    heapq.heapify(suspects := list(map(rank, list(using))))
    while suspects:
        op = (earlier := heapq.heappop(suspects))[-1]
        if (now := rank(op)) != earlier:  # Another op has taken some of its failures.
            heapq.heappush(suspects, now)
        elif using[op]:
            placed.update(map(id, using[op]))
            yield Group(f"{op}: {symptom}", using[op])
    if without_ops := [x for x in results if not x.ops]:
        yield Group(symptom.capitalize(), without_ops)
