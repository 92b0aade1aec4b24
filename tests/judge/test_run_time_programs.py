"""Run-time sizes, variables and lists, on real TensorFlow."""

from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

from conformance.frontends.cases.casefile import load_case_file
from conformance.frontends.cases.writing import HEADER, case_text
from conformance.ir.inputs import input_sets
from conformance.run.lab import DeviceLab
from conformance.triage.shrink.search import Search
from tests.helpers import bundled_variants, evaluate, tampering, variants, with_executable
from tests.triage.scripts import run_each

BOUNDED = {"x": {"shape": [4, 2], "as": "bounded"}}
MASKED = {"x": {"shape": [9]}, "mask": {"dtype": "bool", "shape": [9]}}
VARIABLE = {"v": {"shape": [3], "as": "variable"}, "x": {"shape": [3]}}
# Defects of TensorFlow 2.22: the kind of failure, and the right value.
DEFECTS = {
    "selecting/two_of_four/form=last": ("value", 3),
    "selecting/two_of_four/form=roll": ("shape", [3, 1]),
    "selecting/two_of_four_joined/gradient": ("value", [10, 0, 30, 0]),
    "selecting/two_of_four/form=indices_beside_a_column": ("refused", [[1, 70], [3, 80]]),
    "selecting/two_of_four/form=indices_as_words": ("refused", [[[1, 0]], [[3, 0]]]),
    "windows/no_window_fits/mode=parameter,op=avg_pool2d": ("refused", np.zeros((1, 1, 0, 1))),
    "lists/growing/form=from_nothing": ("shape", [1, 2, 3]),
    "control/counter_alone/loop=past_the_bound,mode=constant": ("value", 2),
    "control/counter_alone/loop=never_entered,mode=constant": ("value", 1),
}


def test_the_suite_finds_known_defects_and_their_scripts_show_them(runner):
    scripts = {}
    for variant in (x for x in bundled_variants(*DEFECTS) if x.id in DEFECTS):
        kind, right = DEFECTS[variant.id]
        [ball] = evaluate(variant.oracle, next(input_sets(variant, 0)).arrays)
        np.testing.assert_array_equal(ball.mid, right, strict=False)
        assert ball.shape == np.shape(right)
        result = runner.run(variant, "faulty")
        assert (result.status, result.kind) == ("error" if kind == "refused" else "fail", kind)
        scripts[variant.id] = result.evidence.script
    outcomes = run_each(scripts)
    assert {name: status for name, (status, _) in outcomes.items()} == dict.fromkeys(DEFECTS, 1)
    # Without XLA, the same scripts find nothing wrong. The pooling is refused by tracing.
    plain = {name: x.replace("jit_compile=True, ", "") for name, x in scripts.items()}
    plain = {name: x for name, x in plain.items() if "pool" not in name}
    assert {name: x for name, x in run_each(plain).items() if x[0] != 0} == {}


def test_the_proof_shows_the_dynamic_dimension(run):
    result = run("reduce_mean(x, 0)", BOUNDED)
    assert result.status == "pass"
    assert result.proof.signature == "(<f32[7,2],s32[1]> -> f32[2])"
    assert "f32[<=7,2]" in result.proof.dynamic_shapes
    assert "f32[<=9]" in run("boolean_mask(x, mask)", MASKED).proof.dynamic_shapes


def test_it_is_no_pass_if_xla_did_not_need_the_sizes(run):
    result = run("reshape(x, [8])", BOUNDED, gradient="only")
    assert (result.status, result.kind) == ("skip", "inconclusive")


def test_the_shape_is_checked_in_each_input_set(run):
    assert run("boolean_mask(x, mask)", MASKED, gradient=True).status == "pass"
    result = run(
        "boolean_mask(x, mask)", MASKED, tampering(lambda x: x[:8])
    )  # Only if all are kept.
    assert result.message == "the result is float32[8], expected float32[9]"


def test_a_set_with_no_right_answer_is_not_run_and_not_counted(run):
    result = run("gather(x, where(mask)[0])", MASKED)
    assert result.status == "pass"
    assert 0.5 < result.accuracy.judged < 1
    never = {**MASKED, "mask": {**MASKED["mask"], "generator": ["mantissa", *["zeros"] * 20]}}
    assert run("gather(x, where(mask)[0])", never).kind == "inconclusive"


def test_the_final_state_is_judged(run):
    assert run("v.assign_add(x)", VARIABLE).status == "pass"
    result = run("v.assign_add(x)", VARIABLE, tampering(lambda y: y, lambda v: v * 2))
    assert (result.status, result.mismatch.output) == ("fail", "final value of v")


def test_only_an_error_of_the_compiler_is_a_refusal(run):
    refused = run("x[::2]", BOUNDED)
    assert (refused.status, refused.kind) == ("error", "refused")
    assert refused.eager == "eager gives float32[2, 2]"
    assert run("split(x, [1, 3])", BOUNDED).kind == "refused"  # Not a missing kernel.

    @with_executable
    def fails_as_it_runs(executable):
        executable.worker = SimpleNamespace(
            alive=True,
            request=(worker := executable.worker).request,
            request_each=lambda action, *_: worker.request_each(action, [(executable.key, [])]),
        )

    result = run("x + x", BOUNDED, fails_as_it_runs)
    assert (result.status, result.kind) == ("error", None)


def test_scripts_with_variables(run):
    inputs = {"v": {"shape": [202], "as": "variable"}, "a": {"shape": [101]}, "b": {"shape": [101]}}
    programs = (
        "(v.assign(concat([a, b], 0)), a)[1]",
        "(Variable([0.0] * 202).assign(concat([a, b], 0)), a)[1]",
    )
    scripts = {expr: run(expr, inputs).evidence.script for expr in programs}
    for faulty, expected in (True, 1), (False, 0):
        assert [x for x in run_each(scripts, faulty).values() if x[0] != expected] == []


@pytest.mark.parametrize(
    ("expr", "inputs", "shrunk"),
    [
        ("exp(x * 2)[-1] + 1", BOUNDED, "x[-1]"),
        ("(boolean_mask(x * 2, mask) + 1)[-1] * 3", MASKED, "x[-1]"),
        (
            "(w.assign_add(a), v.assign(concat([a, b], 0)), exp(w))[2]",
            {
                **{name: {"shape": [101]} for name in "ab"},
                "v": {"shape": [202], "as": "variable"},
                "w": {"shape": [101], "as": "variable"},
            },
            "concat([x, y], axis=0)",
        ),
    ],
)
def test_shrinking(runner, expr, inputs, shrunk):
    [variant] = variants(expr, inputs)
    first = runner.run(variant, "faulty", with_evidence=False)
    best = Search(DeviceLab(runner, "faulty"), "shrunk/c", variant, first).run()
    [again] = load_case_file(Path("shrunk.yaml"), (HEADER + case_text(best, "c")).encode())
    assert again.origin.expr == shrunk
    assert runner.run(again, "faulty").kind == first.kind


def test_a_pass_is_proved_with_the_values_that_the_variables_had_before_the_call(run):
    n = {"dtype": "int32", "shape": [], "as": "variable", "range": [4, 4]}
    assert run("(n.assign_add(1), x[n])", {"n": n, "x": {"shape": [6, 2]}}).status == "pass"
