import pytest
from hypothesis import HealthCheck, settings

from conformance.spec.casefile import load_case_file
from tests.helpers import case_file_text

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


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
