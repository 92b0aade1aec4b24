"""`conformance verify`."""

import os
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path

import click

from conformance.cli.progress import StageProgress
from conformance.common.options import ExitStatus, Options
from conformance.common.problems import Problem, ProblemList
from conformance.frontends.targets import Target, read_inputs
from conformance.pytest_plugin.loop import opened, run_work
from conformance.report.terminal import closing_lines
from conformance.report.text import describe, printable
from conformance.run.jobs import Outcome, Work
from conformance.run.models import ModelJob, Subject, Verifier
from conformance.run.settings import Settings
from conformance.run.tracing import Tracer

_MOST_THREADS = 4


def verify_target(
    text: str,
    inputs: str | None,
    train: bool,
    options: Options,
    threads: int | None,
    stop_early: bool,
) -> int:
    """Raises `BadInput` and `Unavailable`."""
    with ProblemList() as problems:
        with problems.gather():
            target = Target.parse(text)
            if train and target.is_a_module:
                problems.append(
                    Problem("a module has no --train; give one that holds the gradient", text)
                )
        with problems.gather():
            arrays = None if inputs is None else read_inputs(Path(inputs))
        Settings.load(options)
    file = os.path.relpath(target.path)
    arguments = [str(replace(target, path=Path(file)))]
    if inputs:
        arguments.append(f"--inputs={os.path.relpath(inputs)}")
    if train:
        arguments.append("--train")
    arguments += [f"--allow-custom-call={x}" for x in options.custom_calls]
    if target.is_a_module and not (options.device or options.devices or find_spec("tensorflow")):
        options = replace(options, device=["pjrt-cpu"])
    outcomes: list[Outcome] = []

    def receive(outcome: Outcome) -> Outcome:
        outcomes.append(outcome)
        return outcome

    options = replace(options, ids=[target.result_id(train)], only_modules=target.is_a_module)
    with StageProgress() as progress, opened(options) as controller:
        runner, recorder, devices = (
            controller.runner,
            controller.recorder,
            controller.settings.selected,
        )
        assert recorder
        tracer = Tracer(runner, target, arrays, train, progress.show, options.seed)
        subject = Subject(options.ids[0], tracer.traced, train, file, arguments)
        verifier = Verifier(
            runner, progress.show, threads or min(os.cpu_count() or 1, _MOST_THREADS)
        )
        recorder.keep_only(lambda result: verifier.is_current(subject, result))
        outcomes += (Outcome([result]) for result in recorder.kept)
        done = {result.device for result in recorder.kept}
        jobs = [ModelJob(verifier, subject, name) for name in devices if name not in done]
        controller.stops_early = stop_early
        try:
            stop = run_work(controller, Work(jobs, receive, len(devices)), spread=False)
        finally:
            progress.stop()
            for outcome in outcomes:
                _print_outcome(outcome, Path(options.out), len(devices) > 1)
    if summary := controller.summary:
        *lines, verdict = closing_lines(summary, Path(options.out))
        click.echo("\n".join(lines))
        click.secho(verdict, fg="green" if summary.is_good else "red", bold=True)
    return stop or (summary.exit_status if summary else ExitStatus.UNEXPECTED)


def _print_outcome(outcome: Outcome, out: Path, names_the_device: bool) -> None:
    kinds = {".yaml": "A case file", ".py": "A standalone script", ".mlir": "A module"}
    for result in outcome.results:
        word, _, rest = describe(result).partition(":")
        lines = [f"{word} on {result.device}:{rest}" if names_the_device else f"{word}:{rest}"]
        if result.known:
            lines.append(f"Known: {result.known}")
        files = (out / name for name in outcome.files if Path(name).suffix in kinds)
        lines += [f"{kinds[x.suffix]} that fails in the same way: {x}" for x in files]
        if result.status == "fail":
            lines.append(
                "These and the reports hold real values from the model. Look before you share."
            )
        click.echo(printable("\n".join(lines)) + "\n")
