"""`conformance shrink`."""

import shlex
from dataclasses import replace
from pathlib import Path

import click

from conformance.cli.failures import failures_named, refusal
from conformance.cli.starting import all_present
from conformance.common import bundled
from conformance.common.discovery import SUFFIXES
from conformance.common.options import ExitStatus, Options
from conformance.common.problems import SpecError
from conformance.frontends.cases.casefile import load_case_file
from conformance.frontends.cases.writing import HEADER, case_text, comment
from conformance.ir.variant import Variant
from conformance.report.text import printable
from conformance.results.record import Result, Run
from conformance.results.store import results_file
from conformance.run.lab import DeviceLab
from conformance.run.models import CULPRIT, folder_for
from conformance.run.runner import Runner
from conformance.run.settings import Settings
from conformance.triage.shrink.blame import blame
from conformance.triage.shrink.search import NotReproduced, Search

_FILE = "shrunk"
_FLAGS = ("XLA_FLAGS", "TF_XLA_FLAGS")


def print_shrunk(
    place: Path, prefix: str, device: str | None, devices: str, seconds: float, with_blame: bool
) -> int:
    """Raises `BadInput`."""
    run, [result, *others] = failures_named(place, prefix, device)
    subject = f"{result.id} on {result.device}"
    if any(x.replay for x in run.devices if x.name == result.device):
        raise refusal(
            place,
            f"{subject} ran from a bundle, which cannot lower other programs",
        )
    variant = _variant_of(place, result)
    runner = Runner(_settings(run, result, devices))
    first_of = f", the first of {len(others) + 1:,} failures" if others else ""
    click.echo(printable(f"Shrinking {subject}{first_of}"), err=True)
    try:
        all_present(runner.probe())
        name = variant.id.split("/")[1]
        lab = DeviceLab(runner, result.device)
        search = Search(lab, f"{_FILE}/{name}", variant, result, seconds)
        shrunk = search.run()
        notes = [f"Shrunk from {subject}.", *_account(search), _advice(runner.options)]
        notes += blame(lab, search.best) if with_blame else []
        case = case_text(shrunk, name)
        click.echo("".join(map(comment, notes)) + HEADER + case, nl=False)
    except (NotReproduced, SpecError) as why:
        click.echo(printable(f"{subject} cannot be shrunk: {why}"), err=True)
        return ExitStatus.UNEXPECTED
    finally:
        runner.pool.close()
    return ExitStatus.GOOD


def _variant_of(place: Path, result: Result) -> Variant:
    if result.is_of_a_model:
        case = results_file(place).parent / folder_for(result) / f"{CULPRIT}.yaml"
        if not case.is_file():
            raise refusal(place, f"no case file has what is wrong in {result.id}")
        return load_case_file(case)[0]
    path = Path(result.file)
    if path.suffix.lower() not in SUFFIXES:
        raise refusal(place, f"{result.id} comes from no case file, so it cannot be shrunk")
    if result.bundled:  # The run may be another machine's.
        path = bundled.CASES / path.name
    for variant in load_case_file(path):
        if variant.id == result.id:
            return variant
    raise refusal(path, f"it no longer has {result.id}")


def _settings(run: Run, result: Result, devices: str) -> Settings:
    """Those of the run, with the flags that the device had then."""
    options = Options(
        device=[result.device],
        devices=devices or run.devices_file,
        seed=run.seed,
        tier=run.selection.get("tier", Options.tier),
        timeout=max(round(result.seconds), 1) if result.status == "timeout" else Options.timeout,
    )
    settings = Settings.load(options)
    device = settings.devices[result.device]
    [recorded] = [x.environment for x in run.devices if x.name == result.device]
    env = {name: recorded.get(name, "") for name in _FLAGS} | device.env
    return replace(settings, devices={result.device: device.model_copy(update={"env": env})})


def _account(search: Search) -> list[str]:
    finding, steps = search.best.finding, search.best.variant.program.all_nodes
    lines = [
        f"Ops: {search.steps_before:,} before, and {len(steps):,} after {search.tries:,} tries.",
        f"{finding.status}: {finding.headline}",
    ]
    for worst in finding.mismatch.worst[:1] if finding.mismatch else ():
        lines.append(f"At {worst.index}: got {worst.got}, expected {worst.wanted}")
    if search.stopped_by:
        lines.append(f"It may not be minimal: {search.stopped_by}.")
    return lines


def _advice(options: Options) -> str:
    command = ["conformance", "run", f"{_FILE}.yaml", "--device", *options.device]
    if options.devices:
        command += ["--devices", options.devices]
    if options.seed:
        command += ["--seed", str(options.seed)]
    return f"To run it: {shlex.join(command)}"
