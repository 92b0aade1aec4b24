"""A known failure excuses only itself. The faults are planted in real TensorFlow's results."""

from dataclasses import replace

import numpy as np
import pytest

from conformance.results.expectations import Expectation, load_expectations, marked
from conformance.results.margins import shared_limits
from tests.helpers import read_rows, run_module, tampering

X = {"x": {"shape": [331]}}
TWO_OUTPUTS = "(tanh(x), -x)", X


def same(y):
    return y


def ulps_off(y, count=15):
    return np.where(np.abs(y) > 1e-30, (y.view(np.int32) + count).view(np.float32), y)


def nan_lost(y):
    return np.where(np.isnan(y), 1, y)


def small_flushed(y):
    return np.where(np.abs(y) < 1e-20, 0 * y, y)


def last_negated(y):
    return np.append(y[:-1], -y[-1])


def doubled(y):
    return 2 * y


def reversed_(y):
    return y[::-1]


DEFECTS = [ulps_off, nan_lost, small_flushed, last_negated, doubled]
FAULTS = {
    "negated": lambda y: -y,
    "scaled": lambda y: y * np.float32(1.05),
    "zero": np.zeros_like,
    "nan": lambda y: np.append(np.nan, y[1:]),
    "reversed": reversed_,
}


@pytest.fixture
def seeded(runner, run, monkeypatch):
    def seeded(seed, *faults, program=TWO_OUTPUTS):
        monkeypatch.setattr(runner, "options", replace(runner.options, seed=seed))
        return run(*program, check=tampering(*faults))

    return seeded


def accepted(result, **keys):
    assert result.status == "fail"
    return {"f:3": Expectation(id="test", reason="why", wrong=shared_limits([result]), **keys)}


def verdict(result, entries):
    return marked(result, entries, "CPU", "2.22.0")


@pytest.mark.parametrize("defect", DEFECTS)
@pytest.mark.parametrize("first_seed", [0, 1])
def test_a_defect_stays_known_under_other_seeds(seeded, defect, first_seed):
    entries = accepted(seeded(first_seed, defect))
    for seed in range(5):
        result = verdict(seeded(seed, defect), entries)
        assert (result.known, result.surprise) == ("why", None)


@pytest.mark.parametrize("defect", DEFECTS)
@pytest.mark.parametrize("seed", [0, 3])
def test_a_second_fault_behind_it_is_not_known(seeded, defect, seed):
    entries = accepted(seeded(0, defect), varies=True)
    for name, fault in FAULTS.items():
        result = verdict(seeded(seed, lambda y, fault=fault: fault(defect(y))), entries)
        assert (result.known, result.unexpected) == (None, True), name


def test_other_rounding_is_the_same_defect_and_a_larger_error_is_not(seeded):
    entries = accepted(seeded(0, ulps_off))
    assert verdict(seeded(0, lambda y: ulps_off(y, 19)), entries).known
    worse = verdict(seeded(0, lambda y: ulps_off(y, 150)), entries)
    assert worse.known is None
    assert worse.surprise.startswith("f:3 expects a milder or another failure: why\n")
    assert "`allowances` is " in worse.surprise


def test_the_outputs_after_a_wrong_one_are_judged(seeded):
    entries = accepted(seeded(0, ulps_off))
    result = verdict(seeded(0, ulps_off, last_negated), entries)
    assert (result.known, result.mismatch.output) == (None, "result 0")
    assert "also wrong: the result 1" in result.message
    assert "this output was right" in result.surprise


def test_the_input_sets_after_a_wrong_one_are_judged(seeded):
    sound, faulty = seeded(0, same), seeded(0, ulps_off)
    assert faulty.accuracy.input_sets == sound.accuracy.input_sets > 8
    result = verdict(seeded(0, lambda y: nan_lost(ulps_off(y))), accepted(faulty))
    assert "a number in place of NaN: this is new" in result.surprise


def test_a_wrong_shape_excuses_no_other_shape_and_no_values(seeded):
    entries = accepted(seeded(0, lambda y: y[1:]))
    assert verdict(seeded(2, lambda y: y[1:]), entries).known
    assert verdict(seeded(2, lambda y: y[2:]), entries).known is None
    assert verdict(seeded(2, lambda y: y[1:], doubled), entries).known is None


def test_misplaced_elements_excuse_no_computed_ones(seeded):
    program = "stack([x])[0]", X
    entries = accepted(seeded(0, reversed_, program=program))
    assert verdict(seeded(1, reversed_, program=program), entries).known
    assert verdict(seeded(1, lambda y: y[::-1] * 1.5, program=program), entries).known is None


def test_arbitrary_values_stay_known_while_they_are_no_more(runner, seeded, monkeypatch):
    rng = np.random.default_rng(0)

    def garbage(count):
        return lambda y: np.append(np.frombuffer(rng.bytes(4 * count), np.float32), y[count:])

    monkeypatch.setattr(runner, "_reruns_left", 1)
    entries = accepted(seeded(0, garbage(40)))
    assert all(verdict(seeded(seed, garbage(40)), entries).known for seed in (0, 0, 0, 1))
    assert verdict(seeded(0, garbage(200)), entries).known is None


def test_an_entry_of_the_first_format_excuses_any_failure(seeded):
    entries = {"f:3": Expectation(id="test", reason="why")}
    result = verdict(seeded(0, FAULTS["negated"]), entries)
    assert (result.known, result.within_limits) == ("why", False)


def test_from_accepting_a_small_error_to_a_wrong_sign(write, devices, tmp_path):
    def conformance(*arguments, **env):
        return run_module("conformance", *arguments, cwd=tmp_path, env=env)

    cases = write("{name: t, inputs: {x: {shape: [331]}}, expr: tanh(x)}")
    (known := tmp_path / "known.yaml").write_text(
        "version: 1\nexpectations:\n  - id: mine/t  # Ours.\n    reason: a little off\n"
    )
    run = "run", cases, "--devices", devices(), "--expectations", known, "--reruns", 0
    assert conformance(*run, TANH_TIMES="1.000002").returncode == 0
    assert "--tighten says which" in conformance("accept", "reports").stdout
    assert "Tightened 1 entry" in conformance("accept", "reports", "--tighten").stdout
    [entry] = load_expectations(known).values()
    assert "close" in [limit.got for limit in entry.wrong]
    assert "# Ours." in known.read_text()
    assert conformance(*run, "--seed", 5, TANH_TIMES="1.000002").returncode == 0

    outcome = conformance(*run, TANH_TIMES="-1")
    assert (outcome.returncode, "expects a milder or another" in outcome.stdout) == (1, True)
    assert read_rows(tmp_path / "reports")[1]["mine/t"]["known"] is None
    outcome = conformance("diff", "reports/previous", "reports")
    assert (outcome.returncode, "a worse failure" in outcome.stdout) == (1, True)
