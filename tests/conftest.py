import json
import os
import socket
import subprocess
import sys
import uuid
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from conformance.common.options import ONE_NUMPY_THREAD, Options
from conformance.frontends.cases.casefile import load_case_file
from conformance.frontends.cases.expand import built
from conformance.judge import check_variant
from conformance.run.runner import Runner
from conformance.run.settings import Settings
from tests.helpers import (
    FAULTY_BACKEND,
    SHARED_IMPORT,
    bundled_candidates,
    case_file_text,
    variants,
)

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


QUICK_FOLDERS = {"oracle", "ops", "ir", "frontends"}
SLOW_FIXTURES = {"runner", "devices", "suite"}


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        folder = item.path.relative_to(Path(__file__).parent).parts[0]
        is_slow = item.get_closest_marker("slow") or SLOW_FIXTURES.intersection(item.fixturenames)
        if folder in QUICK_FOLDERS and not is_slow:
            item.add_marker("quick")


@pytest.fixture(scope="session", autouse=True)
def shared_import(request):
    """One import of TensorFlow for nearly all the workers and scripts that the tests start."""
    if all(item.get_closest_marker("quick") for item in request.session.items):
        yield
        return
    address = f"xla-conformance-tests-{uuid.uuid4()}"
    with socket.socket(socket.AF_UNIX, socket.SOCK_SEQPACKET) as listener:
        listener.bind(f"\0{address}")
        listener.listen()
        server = subprocess.Popen(
            [sys.executable, SHARED_IMPORT / "shared_import.py", str(listener.fileno())],
            stdin=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            pass_fds=[listener.fileno()],
            env=os.environ | ONE_NUMPY_THREAD | {"CUDA_VISIBLE_DEVICES": ""},
            start_new_session=True,
        )
    with server, pytest.MonkeyPatch.context() as patch:
        patch.setenv("CUDA_VISIBLE_DEVICES", "")  # The tests are of a machine with no GPU.
        patch.setenv("SHARED_IMPORT", address)
        patch.setenv("PYTHONPATH", str(SHARED_IMPORT), prepend=os.pathsep)
        yield


@pytest.fixture(autouse=True)
def own_cache(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.getbasetemp() / "cache"))


@pytest.fixture(scope="session")
def suite():
    """The variants of the standard tier."""
    return [built(x) for x in bundled_candidates() if x.tier != "nightly"]


@pytest.fixture
def write(tmp_path):
    """Writes a case file that holds the given cases, each a YAML mapping."""

    def write(*cases, name="mine.yaml", head=""):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(case_file_text(*cases, head=head), encoding="utf-8")
        return path

    return write


@pytest.fixture
def load(write):
    return lambda *cases, head="": load_case_file(write(*cases, head=head))


@pytest.fixture(scope="session")
def runner(tmp_path_factory):
    devices = tmp_path_factory.mktemp("devices") / "devices.yaml"
    devices.write_text(
        f"version: 1\ndevices: {{faulty: {{type: CPU, env: {{PYTHONPATH: '{FAULTY_BACKEND}'}}}}}}"
    )
    runner = Runner(Settings.load(Options(devices=str(devices), reruns=0)))
    yield runner
    runner.pool.close()


@pytest.fixture
def run(runner):
    """Runs one case on real TensorFlow, with faults planted in it."""

    def run(expr, inputs=None, check=check_variant, **keys):
        return runner.run(variants(expr, inputs, **keys)[-1], "faulty", check)

    return run


@pytest.fixture
def devices(tmp_path):
    """Writes a devices file of faulty CPUs, each with the given keys."""

    def devices(**named):
        planted = {"PYTHONPATH": FAULTY_BACKEND, "FAULT_FOLDER": str(tmp_path)}
        written = {
            name: {"type": "CPU", **keys, "env": planted | keys.get("env", {})}
            for name, keys in (named or {"faulty": {}}).items()
        }
        path = tmp_path / "devices.yaml"
        path.write_text(json.dumps({"version": 1, "devices": written}))
        return path

    return devices
