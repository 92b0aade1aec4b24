import pytest

from tests.helpers import invoke, store_run


def passing(share):
    counts = {"input_sets": 8, "elements": 8, "undefined": 0}
    return {
        "status": "pass",
        "accuracy": {**counts, "max_ulps": 1, "max_share_of_allowance": share},
    }


PASS, FAIL = passing(0.2), {"status": "fail", "kind": "value"}
KNOWN = {**FAIL, "known": "why"}


def off_by(allowances, **fields):
    seen = {"output": "result", "expected": "number", "got": "close", "count": 99, "fraction": 0.5}
    return {**KNOWN, "discrepancies": [{**seen, "allowances": allowances, **fields}]}


@pytest.fixture
def compare(tmp_path):
    def compare(old, new, *options, **fields):
        results = [[{"id": "a/z", **PASS}] + [{"id": "a/b", **x}] * bool(x) for x in (old, new)]
        old = store_run(tmp_path / "old", *results[0])
        return invoke("diff", old, store_run(tmp_path / "new", *results[1], **fields), *options)

    return compare


@pytest.mark.parametrize(
    ("old", "new", "section"),
    [
        (PASS, FAIL, "Regressions"),
        (PASS, KNOWN, "Regressions"),
        (PASS, {"status": "unsupported"}, "Regressions"),
        (KNOWN, {"status": "crash"}, "Regressions"),
        (KNOWN, {**FAIL, "kind": "shape"}, "Regressions"),
        ({}, FAIL, "Regressions"),
        (FAIL, PASS, "Fixes"),
        (PASS, {}, "Vanished"),
        (PASS, {"status": "skip", "kind": "inconclusive"}, "Regressions"),
        (off_by(3), off_by(30), "Regressions"),
        (off_by(3), off_by(3, output="gradient of x"), "Regressions"),
        (off_by(3), off_by(None, got="nan"), "Regressions"),
        (KNOWN, {**FAIL, "surprise": "f:3 expects a milder failure"}, "Regressions"),
        (off_by(3), off_by(4), None),
        (off_by(30), off_by(3), None),
        (KNOWN, off_by(30), None),  # A run of the first release says nothing of how.
        (PASS, passing(0.5), "Growth in error"),
        (PASS, {**KNOWN, "varies": True}, "Other changes"),
        (FAIL, FAIL, None),
        (FAIL, KNOWN, None),
        ({}, PASS, None),
        (PASS, passing(0.29), None),
        (passing(0.001), passing(0.01), None),
    ],
)
def test_what_counts_as_what(compare, old, new, section):
    outcome = compare(old, new)
    assert outcome.exit_code == (section == "Regressions")
    start = f"{section} (1)\n  a/b on cpu: " if section else "No regressions"
    assert outcome.stdout.startswith(start), outcome.stdout


@pytest.mark.parametrize(
    ("new", "fields", "cause"),
    [
        (PASS, {"planned": 3}, "stopped early, with 1 of 3 not run"),
        ({"status": "skip", "kind": "no_device"}, {}, "device cpu did not run in full"),
        (PASS, {"devices": ["gpu"]}, "nothing was compared"),
    ],
)
def test_no_verdict_on_a_run_that_fell_short(compare, new, fields, cause):
    outcome = compare(PASS, new, **fields)
    assert (outcome.exit_code, cause in outcome.stdout) == (1, True), outcome.stdout
    assert "No regressions" not in outcome.stdout


def test_skips_compare_nothing(tmp_path):
    old = store_run(tmp_path / "old", ("a/b", "skip"), ("a/old", "pass"))
    outcome = invoke("diff", old, store_run(tmp_path / "new", ("a/b", "skip"), ("a/new", "pass")))
    assert (outcome.exit_code, "nothing was compared" in outcome.stdout) == (1, True)


def test_an_optional_device_that_has_gone_is_no_green(tmp_path):
    on_cpu = {"id": "a/b", **PASS}
    old = store_run(tmp_path / "old", on_cpu, {**on_cpu, "device": "gpu"}, devices=["cpu", "gpu"])
    new = store_run(tmp_path / "new", on_cpu, devices=["cpu", {"name": "gpu", "not_run": "gone"}])
    outcome = invoke("diff", old, new)
    assert (outcome.exit_code, "device gpu no longer runs" in outcome.stdout) == (1, True)


def test_varying_by_machine_does_not_excuse_an_upgrade(compare):
    devices = [{"name": "cpu", "environment": {"tensorflow": "2.23.0"}}]
    assert compare(PASS, {**KNOWN, "varies": True}, devices=devices).exit_code == 1


def test_the_change_in_environment(compare):
    devices = [{"name": "cpu", "environment": {"tensorflow": "2.23.0", "XLA_FLAGS": "--x"}}]
    assert compare(PASS, passing(0.9), devices=devices, seed=1).stdout.splitlines()[:4] == [
        "Environment (3)",  # Other inputs give other errors, so growth is not judged.
        "  the harness: seed was 0, and is now 1",
        "  cpu: tensorflow was 2.22.0, and is now 2.23.0",
        "  cpu: XLA_FLAGS was not set, and is now --x",
    ]


def test_a_device_that_vanished_is_one_line(compare):
    assert "  cpu: all 2 of its results\n" in compare(PASS, PASS, devices=["gpu"]).stdout


def test_one_device_against_another(compare):
    outcome = compare(PASS, FAIL, "--between", "cpu", "next", devices=["next"])
    assert (outcome.exit_code, "a/b on next: pass -> fail" in outcome.stdout) == (1, True)
    assert "did you mean 'cpu'" in compare(PASS, PASS, "--between", "cpus", "cpu").stderr


def test_text_stays_text_in_markdown(compare):
    lines = compare(
        PASS, {**FAIL, "message": "`` <b> \x1b[x](y)"}, "--markdown"
    ).stdout.splitlines()
    assert lines[0] == "## 1 regression. Results compared: 2."
    assert lines[-1] == "- ``` a/b on cpu: pass -> fail (value): `` <b> \\x1b[x](y) ```"
