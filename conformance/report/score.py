"""A device's conformance in percent, and the causes that cost it most."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import astuple, dataclass
from typing import TypeVar

from conformance.report.groups import group_failures
from conformance.report.instructions import State, instruction_states
from conformance.report.summary import Summary
from conformance.report.suspects import main_dtype
from conformance.results.record import FAILURES, DeviceRecord, Result

_Key = TypeVar("_Key", str, tuple[str, str])


@dataclass(frozen=True)
class Score:
    passed: int = 0
    failed: int = 0  # A known failure is one too.
    unsupported: int = 0
    untested: int = 0  # Skipped, inconclusive or not run.

    @classmethod
    def of(cls, results: Iterable[Result]) -> "Score":
        return cls(**Counter(map(_column, results)))

    def percent(self, fixed: int = 0) -> str:
        """Of what was judged. It is rounded down, so that 100 means no failure."""
        judged = self.passed + self.failed
        return _percent(self.passed + fixed, judged) if judged else ""

    @property
    def percent_judged(self) -> str:
        return _percent(self.passed + self.failed, max(sum(astuple(self)), 1))


@dataclass(frozen=True)
class Cause:
    title: str
    failures: int
    is_known: bool
    example: str  # The id of the simplest variant.
    percent_after: str  # With this cause fixed, and those before it.


@dataclass(frozen=True)
class DeviceScore:
    device: DeviceRecord
    total: Score
    by_family: dict[str, Score]
    by_dtype: dict[str, Score]
    by_family_and_dtype: dict[tuple[str, str], Score]
    causes: list[Cause]
    left_out: int  # The failures of the lowering, where the device is only the compiler.
    instructions: dict[tuple[str, str], State]


def scores(summary: Summary) -> list[DeviceScore]:
    """For the devices that ran."""
    return [
        _of_device(device, [x for x in summary.results if x.device == device.name])
        for device in summary.run.devices
        if not device.not_run
    ]


def _of_device(device: DeviceRecord, every: Sequence[Result]) -> DeviceScore:
    results = [x for x in every if not (device.takes_modules and x.blame == "lowering")]
    total, causes, fixed = Score.of(results), [], 0
    groups = [x for x in group_failures(results) if _column(x.results[0]) == "failed"]
    for group in sorted(groups, key=lambda x: -len(x.results)):
        fixed += (count := len(group.results))
        simplest = group.results[0]
        is_known = not simplest.unexpected
        causes.append(Cause(group.title, count, is_known, simplest.id, total.percent(fixed)))
    both = _split(results, lambda x: (_family(x), main_dtype(x)))
    parts = _split(results, _family), _split(results, main_dtype), both
    return DeviceScore(
        device, total, *parts, causes, len(every) - len(results), instruction_states(results)
    )


def _split(results: Iterable[Result], key: Callable[[Result], _Key]) -> dict[_Key, Score]:
    parts: dict[_Key, list[Result]] = defaultdict(list)
    for result in results:
        parts[key(result)].append(result)
    return {name: Score.of(parts[name]) for name in sorted(parts)}


def _percent(part: int, whole: int) -> str:
    return f"{1000 * part // whole / 10:.1f}"


def _column(result: Result) -> str:
    if result.status in FAILURES or (result.status == "unsupported" and result.surprise):
        return "failed"
    return {"pass": "passed", "unsupported": "unsupported"}.get(result.status, "untested")


def _family(result: Result) -> str:
    return result.id.partition("/")[0]
