"""`conformance repro`."""

from pathlib import Path

import click

from conformance.ids import prefixes_like, starts_with
from conformance.problems import BadInput, Problem, unknown
from conformance.report.text import printable
from conformance.results.record import FAILURES, Result, Run
from conformance.results.store import read_results


def print_reproducer(place: Path, prefix: str, device: str | None) -> None:
    """Raises `BadInput`."""

    def refusal(cause: str) -> BadInput:
        return BadInput([Problem(printable(cause), str(place))])

    run, results = read_results(place)
    names = [x.name for x in run.devices]
    if device is not None and device not in names:
        raise refusal(unknown("device", device, names))
    results = [x for x in results if device in (None, x.device)]
    named = [x for x in results if x.id == prefix] or [
        x for x in results if starts_with(x.id, prefix)
    ]
    if not named:
        likely = [x for x in results if x.status in FAILURES] or results
        raise refusal(unknown("id", prefix, prefixes_like(prefix, (x.id for x in likely))))
    failures = [x for x in named if x.evidence or x.status in FAILURES]
    if not failures:
        raise refusal(f"{prefix} did not fail ({', '.join(sorted({x.status for x in named}))})")
    chosen = min(failures, key=lambda x: _precedence(run, x))
    evidence, subject = chosen.evidence, f"{chosen.id} on {chosen.device}"
    if not (evidence and evidence.script):
        why = evidence.no_script if evidence else "its result holds no program"
        raise refusal(f"{subject} has no reproducer: {why}")
    if len(failures) > 1:
        click.echo(printable(f"The first of {len(failures):,} failures: {subject}"), err=True)
    click.echo(printable(evidence.script), nl=False)


def _precedence(run: Run, result: Result) -> tuple[bool, bool, str, list[bool]]:
    has_script = result.evidence and result.evidence.script
    on_device = [result.device != device.name for device in run.devices]
    return not result.unexpected, not has_script, result.id, on_device
