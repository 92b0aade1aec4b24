"""`raw_ops.Name`, on real TensorFlow."""

import json

import numpy as np
import pytest

from conformance.checks import check_variant
from conformance.checks.wire import unpack
from conformance.ops.raw import table
from conformance.report.coverage import coverage
from conformance.results.record import Run
from tests.helpers import ROOT, variants
from tests.triage.scripts import python, run_each

SMALL = {"x": {"shape": [5, 7], "range": [-0.9, 0.9]}}


def scaled_by(factor):
    """The check, on a device whose float32 results are that much too large."""

    def check(trial):
        trial._results = lambda given: [
            (*x[:2], (unpack(x) * np.float32(factor)).tobytes()) for x in given
        ]
        return check_variant(trial)

    return check


@pytest.mark.parametrize(
    ("expr", "keys"),
    [
        ("raw_ops.Erfinv(x=x)", {}),
        ("raw_ops.Erfinv(x=x)", {"gradient": True}),
        ("raw_ops.L2Loss(t=raw_ops.Unpack(value=exp(x), num=5)[1] + 1) * 2", {}),
        ("raw_ops.Cast(x=raw_ops.Cast(x=x, DstT='f64'), DstT='Float32')", {}),
    ],
)
def test_eager_judges_it_and_the_result_says_so(run, expr, keys):
    result = run(expr, SMALL, **keys)
    assert (result.status, result.accuracy.against) == ("pass", "eager")
    assert (result.gradient, result.accuracy.input_sets) == (bool(keys), 8)
    assert result.accuracy.undefined == 0
    failure = run(expr, SMALL, check=scaled_by(1.001), **keys)
    assert (failure.status, failure.kind, failure.against_eager) == ("fail", "value", True)


def test_its_reproducer_runs(run):
    script = run("raw_ops.Erfinv(x=x)", SMALL, check=scaled_by(1.001)).evidence.script
    assert "tf.raw_ops.Erfinv(x=x)" in script
    assert run_each({"it": script})["it"][0] == 0


@pytest.mark.parametrize(("expect", "status"), [(0.4769363, "pass"), (0.4771, "fail")])
def test_a_stated_answer_judges_it(run, expect, status):
    result = run("raw_ops.Erfinv(x=x)", {"x": np.float32(0.5)}, expect=expect)
    assert (result.status, result.accuracy.against) == (status, "expect")


def test_a_literal_may_be_an_attribute(run):
    result = run("raw_ops.Cumsum(x=x, axis=axis)", {**SMALL, "axis": np.int32(1)})
    assert (result.status, result.proof.folded_inputs) == ("pass", ["axis"])


@pytest.mark.parametrize(
    ("expr", "keys", "status", "message"),
    [
        ("raw_ops.Cholesky(input=x)", {"raises": "must be equal"}, "pass", "must be equal"),
        ("raw_ops.Cholesky(input=x)", {}, "error", "must be equal"),
        ("raw_ops.Invert(x=x)", {}, "unsupported", "allowed values"),
        ("raw_ops.Unique(x=x[0])", {}, "skip", "does not follow from"),
        ("raw_ops.Erfinv(x=x) @ x", {}, "error", "an error in the case"),
        ("raw_ops.GatherV2(params=x, indices=cast(x, 'int32') + 9, axis=0)", {}, "skip", "eager"),
    ],
)
def test_what_cannot_be_judged_is_no_pass_of_values(run, expr, keys, status, message):
    result = run(expr, SMALL, **keys)
    assert (result.status, result.accuracy) == (status, None)
    assert message in result.message


def test_an_op_that_computes_nothing_is_not_credited(run):
    assert run("raw_ops.Snapshot(input=x)", SMALL).proof.folded_ops == ["raw_ops.Snapshot"]


@pytest.mark.parametrize(
    ("expr", "cause"),
    [
        *(
            (f"raw_ops.{name}(x=x)", "no side effect")
            for name in ("XlaCustomCall", "XlaCallModule", "WriteFile", "PyFunc", "RandomUniform")
        ),
        ("raw_ops.ErfInv(x=x)", "did you mean 'raw_ops.Erfinv'"),
        ("raw_ops.Erfinv(y=x)", "unknown argument"),
        ("raw_ops.Erfinv(x=lambda: 1)", "neither a tensor nor a plain value"),
        ("raw_ops.Svd(input=x)", "needs `expect`"),
        ("raw_ops.Erfinv.name", "is not allowed"),
        ("map(lambda v: raw_ops.Erfinv(x=v), x)", "cannot use raw_ops"),
    ],
)
def test_what_is_refused_without_tensorflow(expr, cause):
    with pytest.raises(ValueError, match=cause):
        variants(expr, SMALL)


def test_coverage_tells_the_weaker_oracle_apart(run, runner):
    results = [run(x, SMALL) for x in ("raw_ops.Erfinv(x=sin(x))", "sin(x)")]
    results.append(run("cos(x)", SMALL, check=scaled_by(2)))
    results.append(run("tan(c)", {"c": {"shape": [2], "as": "constant"}}))
    whole = Run(started="", seed=0, selection={}, environment={}, devices=runner.probe())
    found = coverage(whole, results)["faulty"]
    assert ("Sin" in found.strong, found.weak) == (True, ["Erfinv"])
    assert {"Cos", "Tan"} <= set(found.untested)
    assert found.total > 400


def test_the_table_is_that_of_the_release_it_was_made_from(runner):
    if not runner.pool.environment("faulty")["tensorflow"].startswith("2.22."):
        pytest.skip("the table is from TensorFlow 2.22")
    listed = python(ROOT / "tools/list_raw_ops.py", stdin="", faulty=False)
    assert json.loads(listed.stdout) == table()
