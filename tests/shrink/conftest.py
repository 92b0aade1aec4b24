from tests.runs.conftest import devices, run, runner

__all__ = ["devices", "run", "runner"]
