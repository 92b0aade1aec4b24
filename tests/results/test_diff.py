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
        (PASS, {"status": "skip", "kind": "no_device"}, "Vanished"),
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
