import json

import pytest

from conformance.checks import check_variant
from conformance.options import Options
from conformance.runner import Runner
from conformance.settings import Settings
from tests.helpers import FAULTY_BACKEND, variants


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
