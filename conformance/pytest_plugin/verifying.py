"""`--xla-verify`: verifies each function that a test compiles, once that test has passed."""

from collections.abc import Generator
from contextlib import closing

import pytest

from conformance.common.options import ExitStatus, Options
from conformance.common.problems import BadInput
from conformance.run.captures import NOTHING_COMPILED
from conformance.run.in_process import captured_and_verified
from conformance.run.runner import Runner
from conformance.run.settings import Settings

_PROPERTY = "xla_verified"


class Verifying:
    def __init__(self, options: Options) -> None:
        try:
            self._runner = Runner(Settings.load(options))
        except BadInput as bad:
            raise pytest.UsageError(str(bad)) from None
        self._headlines: list[str] = []

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_call(self, item: pytest.Item) -> Generator[None, object, object]:
        with captured_and_verified(self._runner, item.name) as verdicts:
            outcome = yield
        item.user_properties += [
            (_PROPERTY, f"{x.id} on {x.device}: {x.headline}") for x in verdicts
        ]
        if not all(x or x.known for x in verdicts):
            pytest.fail(str(verdicts), pytrace=False)
        return outcome

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if report.when == "call":
            self._headlines += [str(x) for name, x in report.user_properties if name == _PROPERTY]

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        with closing(self._runner.pool):
            has_run = not (
                session.config.option.collectonly or hasattr(session.config, "workerinput")
            )
            if has_run and not self._headlines and session.exitstatus == pytest.ExitCode.OK:
                session.exitstatus = ExitStatus.UNEXPECTED

    def pytest_terminal_summary(self, terminalreporter: pytest.TerminalReporter) -> None:
        terminalreporter.section("XLA verify")
        terminalreporter.line(
            "\n".join(self._headlines) or f"The tests that passed {NOTHING_COMPILED}."
        )
