"""The pytest entry point. Every project that has us installed loads it, so it stays light."""

from pathlib import Path

import pytest

from conformance.common.discovery import SUFFIXES, top_level_keys, uses_xla_test
from conformance.common.options import (
    DEVICE_FLAGS,
    PLUGIN_NAME,
    RECORDING_FLAGS,
    RUN_FLAGS,
    SELECTION_FLAGS,
    Options,
)

_FLAGS = (*DEVICE_FLAGS, *SELECTION_FLAGS, *RUN_FLAGS, *RECORDING_FLAGS)


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("xla", "XLA conformance (any of these options turns it on)")
    group.addoption("--xla", action="store_true", help="Collect case files, with the defaults.")
    group.addoption(
        "--xla-verify", action="store_true", help="Verify each function that a test compiles."
    )
    for flag in _FLAGS:
        name, action = f"--xla-{flag.name}", "append" if flag.repeats else "store"
        if flag.kind is bool:
            group.addoption(name, action="store_true", default=None, help=flag.help)
        else:
            group.addoption(
                name, action=action, type=flag.kind, metavar=flag.metavar, help=flag.help
            )


def pytest_configure(config: pytest.Config) -> None:
    if config.pluginmanager.has_plugin(PLUGIN_NAME):  # `conformance run` has set it up.
        return
    values = {flag.name: config.getoption(f"xla_{flag.name}") for flag in _FLAGS}
    given = {name: value for name, value in values.items() if value is not None}
    if config.getoption("xla_verify"):
        from conformance.pytest_plugin.verifying import Verifying

        config.pluginmanager.register(Verifying(Options(**{"device": ["cpu"], **given})))
        given = given if config.getoption("xla") else {}  # Alone, it collects and reports nothing.
    if hasattr(config, "workerinput"):  # One of pytest-xdist's nodes.
        if briefing := config.workerinput.get(PLUGIN_NAME):
            from conformance.pytest_plugin.executor import Executor

            config.pluginmanager.register(Executor.from_briefing(briefing), PLUGIN_NAME)
        return
    if given or config.getoption("xla") or any(map(_names_one_of_ours, config.args)):
        from conformance.pytest_plugin.controller import Controller

        config.pluginmanager.register(Controller(Options(**given)), PLUGIN_NAME)


def _names_one_of_ours(argument: str) -> bool:
    """Other plugins' YAML files are none of our business, so this takes a look inside."""
    path = Path(argument.partition("::")[0])
    if path.suffix.lower() in SUFFIXES:
        return {"version", "cases"} <= top_level_keys(path)
    return uses_xla_test(path)
