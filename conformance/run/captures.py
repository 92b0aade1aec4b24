"""Captured calls as subjects to verify."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path

from conformance.backends.devices import Device
from conformance.backends.worker.models.capture_files import (
    Label,
    Unreadable,
    graph_of,
    label_of,
)
from conformance.common.ids import shell_safe
from conformance.common.problems import BadInput, Problem
from conformance.ir.model import Model
from conformance.results.record import Finding
from conformance.run.models import Subject, inconclusive, model_or_refusal
from conformance.run.settings import Settings

NOTHING_COMPILED = (
    "compiled nothing with XLA. That takes `jit_compile=True`, in `tf.function` or in Keras's"
    " `compile`, and TensorFlow as Keras's backend"
)


class Captures:
    def __init__(self, paths: Sequence[Path]) -> None:
        """Raises `BadInput`."""
        self._labels: dict[Path, Label] = {}
        for path in paths:
            with _reading(path):
                self._labels[path] = label_of(path)
        self._traced = lru_cache(1)(_traced)  # Each may hold all of a network's weights.

    @property
    def xla_flags(self) -> str:
        """Those that the script set for itself."""
        return next((x.xla_flags for x in self._labels.values() if x.xla_flags), "")

    def subjects(self, file: str = "", arguments: Sequence[str] = ()) -> list[Subject]:
        """Raises `BadInput` if two have one name."""
        found: dict[str, Subject] = {}
        for path, label in self._labels.items():
            words = label.script, *label.function.split("/")
            if (name := "/".join(map(shell_safe, words))) in found:
                raise BadInput([Problem(f"another capture is of {name} too", str(path))])
            where = f" at {label.source}" if label.source else ""
            found[name] = Subject(
                name,
                partial(self._traced_for, path),
                file=file,
                arguments=arguments,
                call=f"call {label.call:,}{where}",
            )
        return list(found.values())

    def with_its_flags(self, settings: Settings) -> Settings:
        devices = {name: x.with_flags(self.xla_flags) for name, x in settings.devices.items()}
        return replace(settings, devices=devices) if self.xla_flags else settings

    def _traced_for(self, path: Path, device: Device) -> Model | Finding:
        return self._traced(path)


def _traced(path: Path) -> Model | Finding:
    with _reading(path):
        captured = graph_of(path)
    if "unread" in captured:
        return inconclusive(f"its graph cannot be read: {captured['unread']}")
    try:
        return model_or_refusal(captured)
    except (LookupError, TypeError) as error:
        raise BadInput([Problem(f"it is damaged: {error!r}", str(path))]) from None


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        yield
    except Unreadable as why:
        raise BadInput([Problem(str(why), str(path))]) from None
