"""Finds the failure that a command's DIR and ID name."""

from pathlib import Path

from conformance.common.ids import prefixes_like, starts_with
from conformance.common.problems import BadInput, Problem, unknown
from conformance.report.text import printable
from conformance.results.record import FAILURES, Result, Run
from conformance.results.store import read_results


def refusal(place: Path, cause: str) -> BadInput:
    return BadInput([Problem(printable(cause), str(place))])


def failures_named(place: Path, prefix: str, device: str | None) -> tuple[Run, list[Result]]:
    """One or more, the most interesting first. Raises `BadInput`."""
    run, results = read_results(place)
    names = [x.name for x in run.devices]
    if device is not None and device not in names:
        raise refusal(place, unknown("device", device, names))
    results = [x for x in results if device in (None, x.device)]
    named = [x for x in results if x.id == prefix] or [
        x for x in results if starts_with(x.id, prefix)
    ]
    if not named:
        likely = [x for x in results if x.status in FAILURES] or results
        raise refusal(place, unknown("id", prefix, prefixes_like(prefix, (x.id for x in likely))))
    failures = [x for x in named if x.evidence or x.status in FAILURES]
    if not failures:
        statuses = ", ".join(sorted({x.status for x in named}))
        raise refusal(place, f"{prefix} did not fail ({statuses})")
    return run, sorted(failures, key=lambda x: _precedence(run, x))


def _precedence(run: Run, result: Result) -> tuple[bool, bool, str, list[bool]]:
    has_script = result.evidence and result.evidence.script
    on_device = [result.device != device.name for device in run.devices]
    return not result.unexpected, not has_script, result.id, on_device
