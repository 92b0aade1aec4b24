"""The last complete run survives whatever follows it."""

import pytest

from conformance.results.pending import pending
from conformance.results.store import read_results
from tests.helpers import invoke, store_run


def ids(folder):
    return [result.id for result in read_results(folder)[1]]


@pytest.fixture
def two_nights(tmp_path):
    store_run(tmp_path / "reports", ("a/monday", "pass"))
    return store_run(tmp_path / "reports", ("a/tuesday", "pass"))


@pytest.mark.parametrize("options", [[], ["--device", "cpu"]])
def test_a_report_into_its_own_folder_keeps_the_run_before(two_nights, options):
    assert invoke("report", two_nights, "--out", two_nights, *options).exit_code == 0
    assert (ids(two_nights / "previous"), ids(two_nights)) == (["a/monday"], ["a/tuesday"])


def test_so_does_a_merge_into_one_of_its_parts(two_nights, tmp_path):
    other = store_run(tmp_path / "other", ("a/other", "pass"), devices=["gpu"])
    assert invoke("report", two_nights, other, "--out", two_nights).exit_code == 0
    assert (ids(two_nights / "previous"), len(ids(two_nights))) == (["a/monday"], 2)


def test_killed_runs_never_take_the_place_of_a_complete_one(two_nights):
    for night in "a/wednesday", "a/thursday":
        store_run(two_nights, (night, "pass"), planned=2)
    store_run(two_nights, ("a/friday", "pass"))
    assert ids(two_nights / "previous") == ["a/tuesday"]
    assert ids(two_nights / "incomplete") == ["a/thursday"]


def test_the_night_before_does_not_stand_for_a_cancelled_run(two_nights, tmp_path):
    with pytest.raises(KeyboardInterrupt), pending(two_nights, is_new=True):
        raise KeyboardInterrupt
    for command in (
        ["diff", two_nights / "previous", two_nights],
        ["report", two_nights, "--out", tmp_path / "all"],
    ):
        outcome = invoke(*command)
        assert (outcome.exit_code, "was cancelled" in outcome.stdout) == (1, True), outcome.stdout


def test_bad_input_is_no_cancelled_run(two_nights):
    assert invoke("run", "missing.yaml", "--out", two_nights).exit_code == 2
    assert invoke("diff", two_nights, two_nights).exit_code == 0
