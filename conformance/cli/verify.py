"""`conformance verify`."""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from conformance.backends.worker.models.capture_files import paths_in
from conformance.backends.worker.models.choosing import PATIENCE, Choice
from conformance.cli.progress import StageProgress
from conformance.common.ids import shell_safe
from conformance.common.options import ExitStatus, Options
from conformance.common.problems import BadInput, Problem, ProblemList
from conformance.common.secrets import masked_arguments
from conformance.common.writing import writing_to
from conformance.frontends.targets import Target, read_inputs
from conformance.judge.steps.bench import OnProgress
from conformance.oracle.dtypes import Array
from conformance.pytest_plugin.loop import opened, run_work
from conformance.report.terminal import closing_lines
from conformance.report.text import describe, printable
from conformance.run.captures import NOTHING_COMPILED, Captures
from conformance.run.jobs import Outcome, Work
from conformance.run.models import ModelJob, Subject, Verifier, inconclusive
from conformance.run.runner import Runner
from conformance.run.scripts import Script, watch
from conformance.run.settings import Settings
from conformance.run.tracing import Tracer

_MOST_THREADS = 4


@dataclass(frozen=True)
class Request:
    """The command's own arguments."""

    target: str
    script_arguments: Sequence[str] = ()
    inputs: str | None = None
    train: bool = False
    step: int | None = None
    first_nan: bool = False
    finish: bool = False
    save: str | None = None
    workers: int | None = None
    stop_early: bool = False

    def misfits(self, target: Target) -> list[str]:
        for_scripts = {
            "--step": self.step,
            "--first-nan": self.first_nan,
            "--finish": self.finish,
            "--save": self.save,
            "a further argument": self.script_arguments,
        }
        for_models = {"--inputs": self.inputs, "--train": self.train}
        found = [
            f"{name} is for a script, which is a Python file with no :name"
            for name, x in for_scripts.items()
            if x and not target.is_a_script
        ]
        found += [
            f"{name} is for a function or a model, as in model.py:train_step"
            for name, x in for_models.items()
            if x and (target.is_a_script or target.is_captured)
        ]
        if self.train and target.is_a_module:
            found.append("a module has no --train; give one that holds the gradient")
        if self.step and self.first_nan:
            found.append("give --step or --first-nan, and not both")
        if self.save and paths_in(Path(self.save)):
            found.append(f"{self.save} already holds captures; save to another folder")
        return found

    def as_words(self, target: Target, options: Options) -> list[str]:
        """Those that give the same results again."""
        flags = {"--train": self.train, "--first-nan": self.first_nan, "--finish": self.finish}
        return [
            str(replace(target, path=Path(os.path.relpath(target.path)))),
            *([f"--inputs={os.path.relpath(self.inputs)}"] if self.inputs else []),
            *([f"--step={self.step}"] if self.step else []),
            *(name for name, is_set in flags.items() if is_set),
            *(f"--allow-custom-call={x}" for x in options.custom_calls),
            *(["--", *masked_arguments(self.script_arguments)] if self.script_arguments else []),
        ]


def verify_target(request: Request, options: Options) -> int:
    """Raises `BadInput` and `Unavailable`."""
    with ProblemList() as problems:
        with problems.gather():
            target = Target.parse(request.target)
            problems += (Problem(x, request.target) for x in request.misfits(target))
        with problems.gather():
            arrays = None if request.inputs is None else read_inputs(Path(request.inputs))
        settings = Settings.load(options)
    if target.is_a_script:
        with TemporaryDirectory() as own:
            return _of_a_script(request, target, settings, Path(request.save or own))
    if target.is_captured:
        paths = paths_in(target.path) if target.path.is_dir() else [target.path]
        return _of_captures(request, target, options, Captures(paths))
    return _of_a_model(request, target, options, arrays)


def _of_a_model(
    request: Request, target: Target, options: Options, arrays: dict[str, Array] | None
) -> int:
    if target.is_a_module and not (options.device or options.devices or find_spec("tensorflow")):
        options = replace(options, device=["pjrt-cpu"])
    name, file = target.result_id(request.train), os.path.relpath(target.path)

    def subjects(runner: Runner, progress: OnProgress) -> list[Subject]:
        tracer = Tracer(runner, target, arrays, request.train, progress, options.seed)
        return [
            Subject(name, tracer.traced, request.train, file, request.as_words(target, options))
        ]

    return _judge(request, replace(options, ids=[name], only_modules=target.is_a_module), subjects)


def _of_a_script(request: Request, target: Target, settings: Settings, folder: Path) -> int:
    choice, options = Choice(request.step or 0, request.first_nan), settings.options
    script = Script(target.path, request.script_arguments, choice, request.finish)
    with writing_to(folder):
        folder.mkdir(parents=True, exist_ok=True)
    ending = watch(script, list(settings.selected.values()), folder, options.custom_calls)
    paths, doubt = paths_in(folder), ""
    if ending.failure and not paths:
        cause = f"it {ending.failure}, before any call was captured"
        raise BadInput([Problem(cause, str(target.path))])
    notes = list(ending.left_out)
    if ending.failure:
        doubt = f"the script {ending.failure}, so what it would have compiled later was not seen"
    elif not paths:
        instead = f"For one function, name it, as in {target.path}:train_step"
        doubt = "no call was captured" if notes else f"the script {NOTHING_COMPILED}. {instead}"
    if ending.was_ended:
        notes.append(
            f"The script was ended after {PATIENCE} calls in a row brought nothing new."
            " With --finish it goes on, and what it compiles later is verified too."
        )
    if request.save and paths:
        notes.append(f"The captures in {folder} hold the weights and a batch of data.")
    click.echo(printable("\n".join(["", *notes, ""] if notes else [""])))
    return _of_captures(request, target, options, Captures(paths), doubt)


def _of_captures(
    request: Request, target: Target, options: Options, captures: Captures, doubt: str = ""
) -> int:
    file, words = os.path.relpath(target.path), request.as_words(target, options)
    subjects = captures.subjects(file, words)
    if doubt:
        name = f"{shell_safe(target.path.stem)}/__main__"
        subjects.append(Subject(name, lambda _: inconclusive(doubt), file=file, arguments=words))
    if captures.xla_flags:
        click.echo(printable(f"With the script's own XLA_FLAGS: {captures.xla_flags}\n"))
    options = replace(options, ids=[x.id for x in subjects])
    return _judge(request, options, lambda *_: subjects, captures.with_its_flags)


def _judge(
    request: Request,
    options: Options,
    subjects_for: Callable[[Runner, OnProgress], list[Subject]],
    adjust: Callable[[Settings], Settings] | None = None,
) -> int:
    with StageProgress() as progress, opened(options, adjust) as controller:
        runner, devices = controller.runner, controller.settings.selected
        recorder, out = controller.recorder, Path(options.out)
        assert recorder

        def receive(outcome: Outcome) -> Outcome:
            with progress.set_aside():
                _print_outcome(outcome, out, len(devices) > 1)
            return outcome

        subjects = {x.id: x for x in subjects_for(runner, progress.show)}
        threads = request.workers or min(os.cpu_count() or 1, _MOST_THREADS)
        verifier = Verifier(runner, progress.show, threads)
        recorder.keep_only(lambda x: x.id in subjects and verifier.is_current(subjects[x.id], x))
        receive(Outcome(recorder.kept))
        done = {result.key for result in recorder.kept}
        jobs = [ModelJob(verifier, x, name) for x in subjects.values() for name in devices]
        controller.stops_early = request.stop_early
        work = Work([x for x in jobs if (x.subject.id, x.device) not in done], receive, len(jobs))
        stop = run_work(controller, work, spread=False)
    if summary := controller.summary:
        *lines, verdict = closing_lines(summary, out)
        click.echo("\n".join(lines))
        click.secho(verdict, fg="green" if summary.is_good else "red", bold=True)
    return stop or (summary.exit_status if summary else ExitStatus.UNEXPECTED)


def _print_outcome(outcome: Outcome, out: Path, names_the_device: bool) -> None:
    kinds = {".yaml": "A case file", ".py": "A standalone script", ".mlir": "A module"}
    for result in outcome.results:
        word, _, rest = describe(result).partition(":")
        lines = [f"{result.id}, {result.call}"] if result.call else []
        lines.append(f"{word} on {result.device}:{rest}" if names_the_device else f"{word}:{rest}")
        if result.known:
            lines.append(f"Known: {result.known}")
        files = (out / name for name in outcome.files if Path(name).suffix in kinds)
        lines += [f"{kinds[x.suffix]} that fails in the same way: {x}" for x in files]
        if result.status == "fail":
            lines.append(
                "These and the reports hold real values from the model. Look before you share."
            )
        click.echo(printable("\n".join(lines)) + "\n")
