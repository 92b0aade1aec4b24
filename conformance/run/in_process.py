"""`conformance.verify`: a model that lives in the caller's process, where it is traced."""

import inspect
import os
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

from conformance.common.ids import shell_safe
from conformance.common.options import Options
from conformance.common.problems import BadInput, Unavailable
from conformance.report.text import describe
from conformance.results.record import Result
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
    options = Options(
        device=[device], devices=str(devices), expectations=str(expectations), timeout=timeout
    )
    try:
        runner = Runner(Settings.load(options))
        with closing(runner.pool):
            runner.pool.warm_up(device)
            subject = subject_of(fn, args, train, custom_calls=allow_custom_calls)
            runner.pool.environment(device)
            return Verdict(**dict(Verifier(runner).result(subject, device)))
    except BadInput as bad:
        raise ValueError(str(bad)) from None
    except Unavailable as why:
        raise RuntimeError(f"the device {device} cannot start: {why}") from None
