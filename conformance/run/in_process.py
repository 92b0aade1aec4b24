"""`conformance.verify` and `verifying`: a model that lives in the caller's process."""

import inspect
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from conformance.backends.worker.models.capture_files import paths_in
from conformance.backends.worker.models.choosing import Choice, Chooser
from conformance.common.ids import shell_safe
from conformance.common.options import Options
from conformance.common.problems import BadInput, Unavailable
from conformance.report.text import describe
from conformance.results.record import Result
from conformance.run.captures import NOTHING_COMPILED, Captures
from conformance.run.models import Subject, Verifier, model_or_refusal
from conformance.run.runner import Runner
from conformance.run.settings import Settings


class Verdict(Result):
    """A result that is true if the model is right, and that prints as the command does."""

    def __bool__(self) -> bool:
        return self.status == "pass"

    def __str__(self) -> str:
        return describe(self)

    def __repr__(self) -> str:
        return f"<{self.headline}>"


class Verdicts(list[Verdict]):
    """True if something was compiled, and all of it is right."""

    def __bool__(self) -> bool:
        return len(self) > 0 and all(self)

    def __repr__(self) -> str:
        answers = (f"{x.id}, {x.call}\n{x}" for x in self)
        return "\n\n".join(answers) or f"Inconclusive: the block {NOTHING_COMPILED}."


def subject_of(
    fn: Callable[..., Any],
    args: Sequence[Any],
    train: bool,
    result_id: str = "",
    custom_calls: Sequence[str] = (),
) -> Subject:
    """Raises `ValueError` for a function or arguments that do not work in eager."""
    from conformance.backends.worker.models import capturing, loading

    if not callable(fn):
        raise TypeError(f"give a function or a model, not {type(fn).__name__}")
    try:
        traced = model_or_refusal(
            loading.capture_in_process(fn, list(args), train, list(custom_calls))
        )
    except capturing.Unusable as bad:
        raise ValueError(f"the model cannot be verified: {bad}") from bad
    file = getattr(inspect.getmodule(getattr(fn, "python_function", fn)), "__file__", None) or ""
    name = getattr(fn, "__name__", None) or getattr(fn, "name", None) or type(fn).__name__
    own_id = f"{shell_safe(Path(file).stem or 'main')}/{shell_safe(str(name))}"
    return Subject(
        (result_id or own_id) + ("/gradient" if train else ""),
        lambda _: traced,
        train,
        file and os.path.relpath(file),
    )


def verify(
    fn: Callable[..., Any],
    *args: Any,
    train: bool = False,
    device: str = "cpu",
    devices: str | Path = "",
    expectations: str | Path = "",
    timeout: float = Options.timeout,
    allow_custom_calls: Sequence[str] = (),
) -> Verdict:
    """Says whether a TensorFlow function or a Keras model is right under XLA, and if not, where.

    Without `args`, they are generated from its signature. The keywords are the command's options.
    Raises `ValueError` for bad input, and `RuntimeError` if the device cannot start.
    """
    with _runner(device, devices, expectations, timeout) as runner:
        subject = subject_of(fn, args, train, custom_calls=allow_custom_calls)
        runner.pool.environment(device)
        return Verdict(**dict(result_on(runner, subject, device)))


@contextmanager
def verifying(
    *,
    step: int = 0,
    first_nan: bool = False,
    save: str | Path = "",
    device: str = "cpu",
    devices: str | Path = "",
    expectations: str | Path = "",
    timeout: float = Options.timeout,
    allow_custom_calls: Sequence[str] = (),
) -> Iterator[Verdicts]:
    """Captures each function that the block compiles with XLA, and verifies it after the block.

    The list that it gives is filled then. The keywords are the command's options, and it raises
    as `verify` does.
    """
    if save and paths_in(Path(save)):
        raise ValueError(f"{save} already holds captures; save to another folder")
    with (
        _runner(device, devices, expectations, timeout) as runner,
        captured_and_verified(
            runner, "block", Choice(step, first_nan), save, allow_custom_calls
        ) as verdicts,
    ):
        yield verdicts


@contextmanager
def captured_and_verified(
    runner: Runner,
    name: str,
    choice: Choice | None = None,
    save: str | Path = "",
    custom_calls: Sequence[str] = (),
) -> Iterator[Verdicts]:
    """`name` starts the results' ids. Nothing is verified if the block raises."""
    from conformance.backends.worker.models.origins import note_where_layers_are_made
    from conformance.backends.worker.models.watching import Watch

    note_where_layers_are_made()
    verdicts = Verdicts()
    with TemporaryDirectory() as own:
        (folder := Path(save or own)).mkdir(parents=True, exist_ok=True)
        with Watch(Chooser(choice or Choice()), folder, name, custom_calls).installed():
            yield verdicts
        for subject in Captures(paths_in(folder)).subjects():
            for device in runner.settings.selected:
                runner.pool.environment(device)
                verdicts.append(Verdict(**dict(result_on(runner, subject, device))))


def result_on(runner: Runner, subject: Subject, device: str) -> Result:
    result = (verifier := Verifier(runner)).result(subject, device)
    if verifier.was_interrupted:
        raise KeyboardInterrupt
    return result


@contextmanager
def _runner(
    device: str, devices: str | Path, expectations: str | Path, timeout: float
) -> Iterator[Runner]:
    options = Options(
        device=[device], devices=str(devices), expectations=str(expectations), timeout=timeout
    )
    try:
        runner = Runner(Settings.load(options))
        with closing(runner.pool):
            runner.pool.warm_up(device)
            yield runner
    except BadInput as bad:
        raise ValueError(str(bad)) from None
    except Unavailable as why:
        raise RuntimeError(f"the device {device} cannot start: {why}") from None
