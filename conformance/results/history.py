"""Earlier runs, to set a run against."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path

from conformance.common.problems import ProblemList
from conformance.results.merge import Stored
from conformance.results.record import Key, Result, Run, Status
from conformance.results.store import read_results


@dataclass(frozen=True)
class Night:
    """As much of a run as a trend needs."""

    run: Run
    outcomes: dict[str, Counter[str]]  # By device.
    statuses: dict[Key, Status]

    @classmethod
    def of(cls, run: Run, results: Sequence[Result]) -> "Night":
        statuses = {result.key: result.status for result in results if result.ran}
        outcomes: dict[str, Counter[str]] = {}
        for result in results:
            outcomes.setdefault(result.device, Counter())[result.outcome] += 1
        return cls(run, outcomes, statuses)


@dataclass
class History:
    nights: list[Night] = field(default_factory=list)  # The oldest first.
    baseline: Stored | None = None  # The latest of them, whole.

    @classmethod
    def read(cls, places: Iterable[str | Path]) -> "History":
        """Raises `BadInput` with the problems of them all."""
        history = cls()
        with ProblemList() as problems:
            for place in dict.fromkeys(places):
                with problems.gather():
                    run, results = read_results(Path(place))
                    history.nights.append(Night.of(run, results))
                    if not history.baseline or run.started >= history.baseline[0].started:
                        history.baseline = run, results
        history.nights.sort(key=lambda night: night.run.started)
        return history


@dataclass(frozen=True)
class Flip:
    key: Key
    statuses: list[Status | None]  # None for a night without it.
    changes: int


def flips(nights: Sequence[Night]) -> list[Flip]:
    """The results whose status has changed, those that changed most often first."""
    first_seen: dict[Key, Status] = {}
    changed = {
        key
        for night in nights
        for key, status in night.statuses.items()
        if first_seen.setdefault(key, status) != status
    }
    found = []
    for key in changed:
        statuses = [night.statuses.get(key) for night in nights]
        changes = sum(old != new for old, new in pairwise(filter(None, statuses)))
        found.append(Flip(key, statuses, changes))
    return sorted(found, key=lambda flip: (-flip.changes, flip.key))
