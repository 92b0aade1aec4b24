"""The hooks of the process that the user started. It finds the devices and records the results."""

import pickle
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

import pytest

from conformance.common.options import PLUGIN_NAME, ExitStatus, Options
from conformance.common.problems import BadInput, Problem, ProblemList, Unavailable
from conformance.pytest_plugin.distribution import XdistHooks
from conformance.pytest_plugin.executor import Executor
from conformance.pytest_plugin.hosts import Hosts
from conformance.pytest_plugin.internals import is_distributed
from conformance.pytest_plugin.schedule import Schedule
from conformance.report.summary import Summary
from conformance.report.terminal import closing_lines, not_run_lines
from conformance.results.pending import pending
from conformance.results.record import DeviceRecord, Key, Result
from conformance.run.jobs import Work
from conformance.run.recorder import Plan, Recorder
from conformance.run.runner import Runner
from conformance.run.selection import Selection
from conformance.run.settings import Settings
from conformance.run.suite import Suite
from conformance.run.upstream_files import list_tests, named_under_pytest, read_files
from conformance.upstream.tests import UpstreamTest

# pytest's other statuses say more than ours would.
_REPLACEABLE = (pytest.ExitCode.OK, pytest.ExitCode.TESTS_FAILED)


class Controller:
    __name__ = PLUGIN_NAME  # What pytest registers a plugin object as.

    settings: Settings
    selection: Selection
    runner: Runner
    devices: list[DeviceRecord]
    _hosts: Hosts
    _session: pytest.Session

    def __init__(self, options: Options) -> None:
        self.options = options
        self.suite = Suite(options=options)
        self.recorder: Recorder | None = None
        self.summary: Summary | None = None
        self.on_result: Callable[[Result], None] = lambda result: None
        self.interrupted = False
        self.stops_early = False  # At the first unexpected result.
        self.work: Work | None = None  # In the place of tests.
        self.has_lost_a_job = False
        self.trouble: BadInput | Unavailable | None = None  # What ended the session.
        self._started: dict[str, Key] = {}  # By node id.
        self.planned: list[Key] = []  # For `--minutes`, to say what was left out.
        self._began = time.monotonic()
        self._is_out_of_time = False

    def load(self, adjust: Callable[[Settings], Settings] | None = None) -> None:
        """Reads the options and the files that they name. Raises `BadInput`."""
        with ProblemList() as problems:
            with problems.gather():
                self.selection = Selection.of(self.options)
            with problems.gather():
                settings = Settings.load(self.options)
                self.settings = adjust(settings) if adjust else settings
                self.runner = Runner(self.settings, self.suite.bundled)

    def open(self, gateways: Sequence[str], proxies: Sequence[str], *, record: bool = True) -> None:
        """Narrows `settings` to the devices that run. Raises `BadInput` or `Unavailable`."""
        unselected = self.settings.unselected
        recorder = Recorder(self.options, self.selection, unselected) if record else None
        self._hosts = Hosts(self.settings, gateways, proxies)
        devices = self.devices = self._hosts.probe(self.runner)
        present = [device.name for device in devices if not device.not_run]
        if recorder:
            recorder.set_devices(devices)
            self.recorder = recorder
        if not present:
            self.summary = recorder.finish() if recorder else None
            raise Unavailable("\n".join(not_run_lines(devices)))
        self.settings = replace(
            self.settings, options=replace(self.settings.options, device=present)
        )

    def list_tests(self, files: Sequence[Path]) -> list[UpstreamTest]:
        """Those of the Python files. Raises `BadInput` or `Unavailable`."""
        return list_tests(self.suite, files, self.runner, self.settings.selected)

    @pytest.hookimpl(tryfirst=True)
    def pytest_sessionstart(self, session: pytest.Session) -> None:
        config, self._session = session.config, session
        if not (self.recorder or self.work):  # Else a command of ours has done this.
            self._open_under_pytest(config)
        earlier = self.recorder.earlier if self.recorder else None
        jobs = self.work.jobs if self.work else None
        if is_distributed(config):
            self.runner.pool.retire()  # The nodes run everything.
            config.add_cleanup(self.runner.pool.close)
            forks = self.runner.pool.forks
            config.pluginmanager.register(
                XdistHooks(
                    self.settings, self.suite, self._hosts, earlier, self._schedule, jobs, forks
                )
            )
        else:
            config.pluginmanager.register(
                Executor(self.settings, self.suite, self.runner, earlier, self._schedule(), jobs)
            )

    def _schedule(self) -> Schedule:
        minutes, spent = self.options.minutes, time.monotonic() - self._began
        failed = self.recorder.failed_before if self.recorder else []
        return Schedule(failed, minutes and 60 * minutes - spent)

    def _open_under_pytest(self, config: pytest.Config) -> None:
        listing = config.option.collectonly
        gateways = config.getoption("tx") if is_distributed(config) else []
        try:
            with pending(Path(self.options.out), is_new=not (listing or self.options.resume)):
                self.load()
                read_files(self.suite, test_files := named_under_pytest(config.args))
                if not (listing and self.options.device):
                    self.open(gateways, config.getoption("px", []), record=not listing)
                self.list_tests(test_files)
        except BadInput as bad:
            pytest.exit(str(bad), ExitStatus.BAD_INPUT)
        except Unavailable as why:
            pytest.exit(str(why), ExitStatus.NO_DEVICE)

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        if report.nodeid == PLUGIN_NAME:
            self.trouble = BadInput([Problem(report.longreprtext)])

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        try:
            if self.work:
                self._receive(self.work, report)
            elif self.recorder:
                self._record(self.recorder, report)
        except (BadInput, Unavailable) as trouble:
            self.trouble = trouble
            pytest.exit(str(trouble), ExitStatus.BAD_INPUT)

    def _receive(self, work: Work, report: pytest.TestReport) -> None:
        self.has_lost_a_job |= report.failed
        if not (pickled := vars(report).pop("xla_job", None)):  # pytest keeps its reports.
            return
        if isinstance(content := pickle.loads(pickled), BadInput | Unavailable):
            raise content
        if (outcome := work.receive(content)) and self.recorder:
            self.recorder.begin(Plan(work.planned, ""))
            for result in outcome.results:
                self.recorder.record(result)
                if self.stops_early and result.unexpected:
                    self._session.shouldfail = "an unexpected result"
            for name, file in outcome.files.items():
                self.recorder.folder.attach(name, file)

    def _record(self, recorder: Recorder, report: pytest.TestReport) -> None:
        if hasattr(report, "xla_plan"):
            recorder.begin(Plan(**report.xla_plan))
        if hasattr(report, "xla_started"):
            self._started[report.nodeid] = report.xla_started
        self._is_out_of_time |= hasattr(report, "xla_out_of_time")
        if written := vars(report).pop("xla_result", None):  # pytest keeps its reports.
            self._started.pop(report.nodeid, None)
            result = Result.model_validate_json(written)
            recorder.record(result)
            self.on_result(result)

    @pytest.hookimpl(optionalhook=True)
    def pytest_handlecrashitem(self, crashitem: str, report: pytest.TestReport) -> None:
        if key := self._started.get(crashitem):
            message = "the process that judges it died, as when memory runs out"
            result = Result(id=key[0], device=key[1], status="crash", message=message)
            vars(report)["xla_result"] = result.model_dump_json()

    def pytest_keyboard_interrupt(self, excinfo: pytest.ExceptionInfo[BaseException]) -> None:
        self.interrupted = excinfo.type is KeyboardInterrupt  # pytest-xdist's -x raises a subclass.

    # Ahead of pytest-xdist, which may wait long for its nodes.
    @pytest.hookimpl(tryfirst=True)
    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        # What the jobs before it have found is still worth a report.
        if self.recorder and (self.work or not self.trouble):
            try:
                if self._is_out_of_time and not self.interrupted:
                    self.recorder.leave_out(self.planned)
                self.summary = self.recorder.finish(self.interrupted or self.has_lost_a_job)
            except BadInput as bad:
                self.trouble = self.trouble or bad
        if self.trouble:
            session.exitstatus = ExitStatus.BAD_INPUT
        elif self.summary and session.exitstatus == pytest.ExitCode.NO_TESTS_COLLECTED:
            session.exitstatus = self.summary.exit_status  # A resumed run had nothing left.
        elif self.summary and session.exitstatus in _REPLACEABLE:
            session.exitstatus = max(session.exitstatus, self.summary.exit_status)

    def pytest_terminal_summary(self, terminalreporter: pytest.TerminalReporter) -> None:
        lines = [str(self.trouble)] if self.trouble else []
        if self.summary:
            lines = closing_lines(self.summary, Path(self.options.out).absolute())
        if lines:
            terminalreporter.section("XLA conformance")
            terminalreporter.line("\n".join(lines))
