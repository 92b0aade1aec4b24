"""A failure is a known defect only if it goes away with that defect's trigger."""

import pytest

from conformance.common import bundled
from conformance.results.expectations import Expectation, load_expectations
from conformance.run.explore.attribution import attribute
from conformance.run.lab import DeviceLab
from tests.helpers import variants

BUNDLED = list(load_expectations(bundled.EXPECTATIONS).values())


@pytest.fixture
def attributed(runner):
    """The names of the known defects, and the ops of what still fails. 101 elements go wrong."""

    def attributed(expr, length, entries=BUNDLED, mode="parameter", **keys):
        inputs = {"x": {"shape": [length], "as": mode}, "y": {"shape": [length]}}
        found = runner.find(variants(expr, inputs, **keys)[-1], "faulty")
        assert found.finding.status in ("fail", "error")
        ours = [x for x in entries if x.holds_on(("faulty", "CPU"), "2.22.1")]
        result = attribute(DeviceLab(runner, "faulty"), ours, found)
        return [x.finding for x in result.known], result.unexplained and result.unexplained[0].ops

    return attributed


def with_trigger(**trigger):
    return [Expectation(id="a", finding="ours", triggers=[trigger])]


def test_a_defect_goes_away_with_the_values_that_trigger_it(attributed):
    assert attributed("maximum(x, y) * 2", 67) == (["maximum_drops_nan"], None)


def test_a_defect_goes_away_with_the_call_that_triggers_it(attributed):
    assert attributed("-roll(x, 1, 0)", 5, mode="bounded") == (["roll_of_a_size"], None)


def test_a_known_defect_hides_no_other(attributed):
    known, ops = attributed("(roll(x, 1, 0), concat([y, -y], 0))", 101, mode="bounded")
    assert (known, "concat" in ops) == (["roll_of_a_size"], True)


@pytest.mark.parametrize(
    "trigger",
    [
        {"ops": "concat", "values": ["nan"]},  # It is wrong without them too.
        {"ops": "concat", "values": ["negative"]},
        {"ops": "concat", "gradient": True},
        {"ops": "concat", "dtypes": "float64"},
        {"ops": "concat", "after": "exp"},
        {"ops": "concat", "arguments": {"axis": [-1]}},
        {"ops": "concat", "bounded": True},
        {"ops": "concat", "empty": True},
        {"ops": "concat", "symptom": "^error"},
        {"ops": "negative"},  # The program is right up to there.
    ],
    ids=str,
)
def test_a_failure_that_only_resembles_a_known_one_is_new(attributed, trigger):
    known, ops = attributed("concat([x, -y], 0)", 101, with_trigger(**trigger))
    assert (known, "concat" in ops) == ([], True)


def test_the_same_failure_is_known_where_its_own_call_is_the_trigger(attributed):
    entries = with_trigger(ops="conc?t", after="negative", arguments={"axis": [0]}, dtypes="floats")
    assert attributed("concat([x, -y], 0) * 2", 101, entries) == (["ours"], None)


def test_a_step_that_fails_alone_is_known_by_its_trigger(runner):
    """The infinity leaves the whole program without a right answer."""
    expr = "(lambda t: (t, xlogy(100.0 * t, x) * -1.0))(cosh((x + inf) * y))"
    inputs = {name: {"dtype": "complex64", "shape": [3, 4]} for name in "xy"}
    found = runner.find(variants(expr, inputs, gradient=True)[-1], "faulty")
    lab = DeviceLab(runner, "faulty")
    assert found.finding.culprit.op == "Xlogy"
    assert [x.finding for x in attribute(lab, BUNDLED, found).known] == ["complex_gradients"]
    assert attribute(lab, with_trigger(ops="cosh"), found).unexplained
