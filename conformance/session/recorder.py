"""Writes a session's results as they arrive, and its reports at the end."""

import platform
from collections.abc import Callable, Iterator
from dataclasses import asdict
from datetime import datetime, timezone
from pathlib import Path

import numpy as np

from conformance import __version__
from conformance.options import Options
from conformance.problems import BadInput, Problem
from conformance.report.folder import PREVIOUS, Folder
from conformance.report.summary import Summary
from conformance.results.environment import changes
from conformance.results.history import History
from conformance.results.record import DeviceRecord, Result, Run
from conformance.results.store import FILE_NAME, read_results
from conformance.session.plan import Earlier, Plan
from conformance.spec.selection import Selection


class Recorder:
    """Leaves an earlier run's files alone until the first test starts. Raises `BadInput`."""

    def __init__(self, options: Options, selection: Selection) -> None:
        self._history = History.read(_baselines(options))
        self.folder = Folder(Path(options.out))
        self._run = new_run(options, selection)
        self._writing = False
        self.resumed: Run | None = None
        self.kept: list[Result] = []  # Of that run.
        if options.resume and (self.folder.path / FILE_NAME).exists():
            run, results = read_results(self.folder.path)
            self.kept = [result for result in results if result.ran]
            self.resumed = run if run.planned else None
            self._refuse(self._other_options)

    @property
    def earlier(self) -> Earlier | None:
        run = self.resumed
        return Earlier(run.planned, run.cases, [x.key for x in self.kept]) if run else None

    def set_devices(self, devices: list[DeviceRecord]) -> None:
        self._run = self._run.model_copy(update={"devices": devices})
        self._refuse(self._other_devices)

    def begin(self, plan: Plan) -> None:
        """Each node sends the plan, with its first test."""
        if not self._writing:
            self._run = self._run.model_copy(update=asdict(plan))
            self._start_writing()

    def record(self, result: Result) -> None:
        self.folder.append(result)

    def finish(self) -> Summary | None:
        """None where there was nothing to run."""
        with self.folder:
            if not self._writing and all(device.not_run for device in self._run.devices):
                self._start_writing()  # Or the last good night would stand for this one.
            has_run = self._writing or self.resumed
            return self.folder.write_reports(self._history) if has_run else None

    def _start_writing(self) -> None:
        if self.resumed:
            self.folder.go_on(self.resumed, self.kept)
        else:
            self.folder.begin(self._run)
        self._writing = True

    def _refuse(self, differences: Callable[[Run], Iterator[str]]) -> None:
        if self.resumed and (causes := list(differences(self.resumed))):
            raise BadInput(Problem(f"cannot resume: {cause}") for cause in causes)

    def _other_options(self, earlier: Run) -> Iterator[str]:
        if earlier.parts:
            yield "this is a merged run; resume its parts"
        before, now = (
            {"seed": run.seed, "shard": run.shard, **run.model_dump(mode="json")["selection"]}
            for run in (earlier, self._run)
        )
        yield from changes(before, now)

    def _other_devices(self, earlier: Run) -> Iterator[str]:
        before, now = (
            {x.name: x.environment for x in run.devices if not x.not_run}
            for run in (earlier, self._run)
        )
        if before.keys() != now.keys():
            yield f"the devices were {', '.join(before)}, and now {', '.join(now) or 'none'}"
        for name in before.keys() & now.keys():
            # A machine often comes back from a crash with a new kernel.
            for change in changes(before[name], now[name], ignored=["platform"]):
                yield f"on {name}, {change}"


def _baselines(options: Options) -> Iterator[Path]:
    """A run that is being resumed has already moved its own folder's earlier run aside."""
    for place in map(Path, options.baseline):
        if not (options.resume and place.resolve() == Path(options.out).resolve()):
            yield place
        elif (place / PREVIOUS / FILE_NAME).exists():
            yield place / PREVIOUS


def new_run(options: Options, selection: Selection) -> Run:
    chosen = {name: value for name, value in asdict(selection).items() if name != "shard"}
    return Run(
        started=datetime.now(timezone.utc).isoformat(timespec="seconds"),
        seed=options.seed,
        selection={"files": [Path(file).name for file in options.files], **chosen},
        shard=str(selection.shard),
        expectations=options.expectations,
        devices_file=options.devices,
        environment={
            "xla_conformance": __version__,
            "python": platform.python_version(),
            "numpy": np.__version__,
            "platform": platform.platform(),
        },
        devices=[],
    )
