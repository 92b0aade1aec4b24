"""The counts and the verdict that all reports share."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from functools import cached_property

from conformance.ids import case_of
from conformance.options import ExitStatus
from conformance.report.coverage import Coverage, coverage
from conformance.results.diff import Diff, diff
from conformance.results.history import History
from conformance.results.record import Result, Run

OUTCOME_WORDS = {
    "unexpected": "unexpected",
    "pass": "passed",
    "folded": "passed without reaching the backend",
    "known": "known to fail",
    "unsupported": "unsupported",
    "skip": "skipped",
    "not_run": "not run",
}

_MOST_CASES = 1000


def tally(counts: Counter[str]) -> str:
    parts = [f"{counts[key]:,} {word}" for key, word in OUTCOME_WORDS.items() if counts[key]]
    return ", ".join(parts) or "no results"


@dataclass
class Summary:
    run: Run
    results: list[Result]
    history: History = field(default_factory=History)

    def __post_init__(self) -> None:
        self.results = sorted(self.results, key=lambda result: (result.id, result.device))
        self._by_outcome: dict[str, list[Result]] = defaultdict(list)
        self._counts: dict[str | None, Counter[str]] = defaultdict(Counter)
        for result in self.results:
            self._by_outcome[outcome := result.outcome].append(result)
            self._counts[result.device][outcome] += 1
        self._counts[None] = sum(self._counts.values(), Counter())

    def having(self, outcome: str) -> list[Result]:
        return self._by_outcome[outcome]

    def counts(self, device: str | None = None) -> Counter[str]:
        return self._counts[device]

    @cached_property
    def changes(self) -> Diff | None:
        baseline = self.history.baseline
        return diff(baseline, (self.run, self.results)) if baseline else None

    @cached_property
    def coverage(self) -> dict[str, Coverage]:
        return coverage(self.run, self.results)

    @property
    def missing(self) -> int:
        return max(self.run.planned - len(self.results), 0)

    @cached_property
    def lost_devices(self) -> dict[str, str]:
        """Those that stopped starting in the course of the run, and why."""
        return {result.device: result.message for result in self.having("not_run")}

    @property
    def failed_devices(self) -> list[str]:
        return [
            device.name
            for device in self.run.devices
            if (device.not_run and device.required) or device.name in self.lost_devices
        ]

    @property
    def shortfalls(self) -> list[str]:
        """What makes the run a bad one, apart from its unexpected results."""
        run = self.run
        found = [f"device {name} did not run in full" for name in self.lost_devices]
        found += [f"device {x.name} did not run" for x in run.devices if x.not_run and x.required]
        if not found and all(device.not_run for device in run.devices):
            found.append("no device ran")
        if self.missing:
            found.append(f"stopped early, with {self.missing:,} of {run.planned:,} not run")
        found += ["shards are missing"] * bool(run.gaps)
        return found + ["the merged runs conflict"] * bool(run.conflicts)

    @property
    def notes(self) -> list[str]:
        return [*self.run.gaps, *self.run.conflicts, *self.run.unmatched]

    @property
    def is_good(self) -> bool:
        return not self.shortfalls and not self.having("unexpected")

    @property
    def exit_status(self) -> ExitStatus:
        if self.failed_devices or all(device.not_run for device in self.run.devices):
            return ExitStatus.NO_DEVICE
        return ExitStatus.GOOD if self.is_good else ExitStatus.UNEXPECTED

    @property
    def verdict(self) -> str:
        counts = self.counts()
        if self.is_good:
            return "Nothing unexpected" + ", but nothing passed" * (not counts["pass"])
        unexpected = counts["unexpected"]
        found = [f"{unexpected:,} unexpected result{'s' * (unexpected > 1)}"] * bool(unexpected)
        verdict = "; ".join(found + self.shortfalls)
        return verdict[0].upper() + verdict[1:]

    @cached_property
    def by_case(self) -> dict[str, Counter[str]]:
        """Outcomes, for the first cases."""
        table: dict[str, Counter[str]] = defaultdict(Counter)
        for result in self.results:
            case = case_of(result.id)
            if len(table) == _MOST_CASES and case not in table:
                break
            table[case][result.outcome] += 1
        return table
