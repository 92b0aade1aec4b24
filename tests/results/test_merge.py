import pytest

from conformance.report.folder import Folder
from conformance.results.store import read_results
from tests.helpers import invoke, store_run


@pytest.fixture
def shard(tmp_path):
    def shard(number, device="cpu", status="pass", name="", **fields):
        fields = {"shard": f"{number}/2", "devices": [device], **fields}
        folder = tmp_path / (name or f"{device}{number}")
        return store_run(folder, (f"a/b{number}", status), **fields)

    return shard


@pytest.fixture
def report(tmp_path):
    return lambda *arguments, out="all": invoke("report", *arguments, "--out", tmp_path / out)


def test_shards_and_devices_become_one_run(shard, report, tmp_path):
    assert report(shard(1), shard(2), shard(1, "gpu"), shard(2, "gpu")).exit_code == 0
    run, results = read_results(tmp_path / "all")
    assert ([x.name for x in run.devices], run.planned, len(results)) == (["cpu", "gpu"], 4, 4)
    assert "Nothing unexpected" in (tmp_path / "all/index.html").read_text()


def test_a_missing_shard_is_named_until_it_is_merged_in(shard, report, tmp_path):
    outcome = report(shard(1), shard(2), shard(1, "gpu"))
    assert outcome.exit_code == 1
    for text in outcome.stdout, *(x.read_text() for x in tmp_path.glob("all/*ml")):
        assert "shard 2/2 is missing for gpu" in text
    assert report(tmp_path / "all", shard(2, "gpu")).exit_code == 0


def test_a_device_with_no_run_at_all(shard, report):
    outcome = report(shard(1), shard(2), "--device", "cpu", "--device", "gpu")
    assert (outcome.exit_code, "gpu: not run" in outcome.stdout) == (3, True)


@pytest.mark.parametrize("required", [True, False])
def test_a_job_whose_device_never_started(shard, report, tmp_path, required):
    absent = {"name": "cpu", "not_run": "it cannot start: no driver", "required": required}
    lost = store_run(tmp_path / "lost", devices=[absent], selection={"ops": ["exp"]})
    outcome = report(shard(1), shard(2), lost)
    assert (outcome.exit_code, "no driver" in outcome.stdout) == (3, True), outcome.stdout
    again = store_run(tmp_path / "again", ("a/exp", "pass"), selection={"ops": ["exp"]})
    assert report(shard(1), shard(2), lost, again).exit_code == 0


@pytest.mark.parametrize("status", ["skip", "unsupported"])
def test_a_device_on_which_nothing_was_judged(shard, report, status):
    outcome = report(shard(1), shard(2), shard(1, "gpu", status), shard(2, "gpu", status))
    assert (outcome.exit_code, "othing was judged on gpu" in outcome.stdout) == (1, True)


def test_a_conflict_is_named_and_the_failure_kept(shard, report, tmp_path):
    outcome = report(shard(1, status="crash", name="again"), shard(1), shard(2))
    assert outcome.exit_code == 1
    assert f"a/b1 on cpu: crash in {tmp_path}/again, pass in" in outcome.stdout
    assert [x.status for x in read_results(tmp_path / "all")[1]] == ["crash", "pass"]


def test_a_shard_that_stopped_early_counts_until_another_attempt_finishes(shard, report, tmp_path):
    stopped = shard(2, planned=2)
    assert "1 of 3 not run" in report(shard(1), stopped).stdout
    whole = store_run(tmp_path / "whole", ("a/b2", "pass"), ("a/c", "pass"), shard="2/2")
    assert report(shard(1), stopped, whole).exit_code == 0


@pytest.mark.parametrize(
    ("fields", "status", "text"),
    [
        ({"seed": 1}, 2, "different seeds"),
        ({"cases": "other"}, 1, "different versions of the case files"),
        ({"selection": {"tier": "smoke"}}, 1, "shard 1/2 is missing"),
        ({"devices": [{"name": "cpu", "environment": {"tensorflow": "2.19.1"}}]}, 1, "2.19.1 and"),
        ({"environment": {"platform": "another"}}, 0, "Nothing unexpected"),
    ],
)
def test_shards_that_do_not_belong_together(shard, report, fields, status, text):
    outcome = report(shard(1, cases="ours"), shard(2, **{"cases": "ours", **fields}))
    assert (outcome.exit_code, text in outcome.output) == (status, True), outcome.output


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: "", "results.jsonl:1: not the record of a run"),
        (lambda text: text + "[]\n", "results.jsonl:3: not the record of a result"),
        (lambda text: text.replace('"pass"', '"fine"'), "results.jsonl:2: not the record"),
        (lambda text: text.replace('"format":1', '"format":2'), "upgrade xla-conformance"),
    ],
)
def test_a_damaged_file_is_refused_with_its_line(shard, report, damage, cause):
    file = shard(1) / "results.jsonl"
    file.write_text(damage(file.read_text()))
    outcome = report(file)
    assert (outcome.exit_code, cause in outcome.stderr) == (2, True), outcome.stderr


def test_a_file_saved_on_windows_reads_the_same(shard):
    file = shard(1) / "results.jsonl"
    clean = read_results(file)
    file.write_bytes(b"\xef\xbb\xbf" + file.read_bytes().strip().replace(b"\n", b"\r\n"))
    assert read_results(file) == clean


def test_a_full_disk_leaves_the_earlier_run_whole(shard, report, tmp_path):
    report(shard(1), shard(2))
    before = {file: file.read_bytes() for file in (tmp_path / "all").iterdir()}
    (tmp_path / "all/.results.jsonl.draft").symlink_to("/dev/full")
    outcome = report(tmp_path / "cpu1")
    assert (outcome.exit_code, "No space left on device" in outcome.stderr) == (2, True)
    assert {file: file.read_bytes() for file in (tmp_path / "all").iterdir()} == before


def test_two_runs_never_share_a_folder(shard, report, tmp_path):
    with Folder(tmp_path / "all"):
        assert "another run is writing" in report(shard(1)).stderr
