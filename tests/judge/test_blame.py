"""Whether a failure is the lowering's or the compiler's, and what follows from that."""

import numpy as np
import pytest

from conformance.common import bundled
from conformance.report.groups import group_failures
from conformance.report.instructions import instruction_states
from conformance.results.expectations import load_expectations
from conformance.results.record import Result
from tests.backends.test_other_compilers import PLANTED, installed  # noqa: F401
from tests.helpers import invoke, read_rows, run_module, tampering

pytest.importorskip("jax")

VECTOR = {"dtype": "float32", "shape": [9]}


def test_a_wrong_module_is_the_lowerings_fault(run):
    result = run("one_hot(x, 300)", {"x": np.array([1, -1], np.int8)})
    assert (result.status, result.blame) == ("fail", "lowering")
    assert "github.com/tensorflow/tensorflow/issues" in result.evidence.script


@pytest.mark.parametrize(
    "expr", ["exp(x)", "lgamma(x * x + 3)", "reduce_sum(boolean_mask(x, x > 0))"]
)
def test_a_wrong_result_of_a_right_module_is_the_compilers_fault(run, expr):
    result = run(
        expr, {"x": np.linspace(-1, 2, 9, dtype=np.float32)}, tampering(lambda x: x * 1.001)
    )
    assert (result.status, result.blame) == ("fail", "compiler")
    assert "github.com/openxla/xla/issues" in result.evidence.script


def test_a_wrong_module_does_not_excuse_another_wrong_element(run):
    result = run("one_hot(x, 300)", {"x": np.array([1, -1], np.int8)}, tampering(lambda x: 2 * x))
    assert result.blame == "compiler"


def test_a_compiler_answers_only_for_its_module(tmp_path, write, installed):  # noqa: F811
    on = installed(planted=PLANTED.format("pjrt"))
    cases = write(
        "{name: wraps, inputs: {x: {dtype: int8, values: [1, -1]}}, expr: 'one_hot(x, 300)'}",
        "{name: adds, inputs: {x: {shape: [5]}, y: {shape: [5]}}, expr: '-(x + y)'}",
        "{name: counts, inputs: {x: {dtype: int8, shape: [5]}},"
        " expr: stablehlo.count_leading_zeros(x)}",
    )
    run_module("conformance", "run", cases, on, "--reruns=0", "-n1", cwd=tmp_path)
    results = read_rows(tmp_path / "reports")[1]
    wraps, adds = results["mine/wraps"], results["mine/adds"]
    assert (wraps["blame"], bool(wraps["known"])) == ("lowering", True)
    assert (adds["blame"], adds.get("known"), adds["instructions"]) == (
        "compiler",
        None,
        ["add:float32"],
    )
    summary = invoke("summary", "reports").stdout
    assert "50.0% conformant (1 passed, 1 failed" in summary
    assert "leaves out 1 failure of TensorFlow's lowering" in summary
    rows = {x.split()[0]: x.split()[1:] for x in summary.partition("By StableHLO")[2].splitlines()}
    assert rows["add"][rows["op"].index("f32")] == "WRONG"
    assert rows["count_leading_zeros"] == ["ok", *"." * 7]


def result(status, *instructions, blame=None):
    return Result(id="a/b", device="d", status=status, instructions=instructions, blame=blame)


def test_a_refusal_counts_against_the_one_op_that_never_passes():
    states = instruction_states(
        [
            result("pass", "add:int8"),
            result("unsupported", "add:int8", "popcnt:int8"),
            result("unsupported", "not:int8", "xor:int8"),
            result("crash", "add:int8", "or:int8", blame="compiler"),
        ]
    )
    found = [states[op, "int8"] for op in ("add", "popcnt", "not", "xor", "or")]
    assert found == ["right", "unsupported", "untested", "untested", "wrong"]
    assert ("cosine", "int8") not in states


def test_failures_are_grouped_by_blame():
    groups = group_failures([result("fail", blame=x) for x in ("lowering", "compiler", "lowering")])
    assert [(x.blame, len(x.results)) for x in groups] == [("lowering", 2), ("compiler", 1)]


def test_each_bundled_wrong_value_has_its_blame_and_the_lowerings_hold_everywhere():
    for place, entry in load_expectations(bundled.EXPECTATIONS).items():
        assert entry.blame or not entry.wrong, place
        assert entry.blame != "lowering" or "CPU" not in entry.devices, place
