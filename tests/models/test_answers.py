"""The four answers of `conformance verify`."""

import json
import os
import re
from pathlib import Path

import pytest

from conformance.frontends.cases.casefile import load_case_file
from tests.helpers import SHARED_IMPORT, invoke
from tests.models.conftest import ZOO
from tests.triage.scripts import run_each

FUSED_FAULT = """
from shared_import import hand_over

hand_over()

from tensorflow.python.framework import func_graph

trace = func_graph.func_graph_from_py_func


def faulty(*arguments, **options):
    graph = trace(*arguments, **options)
    for op in graph.get_operations():
        if op.type == "Tanh" and [x.type for x in op.inputs[0].consumers()] == ["Tanh"]:
            if op.inputs[0].op.type == "MatMul":
                with graph.as_default():
                    op._update_input(0, op.inputs[0] * 1.001)
    return graph


func_graph.func_graph_from_py_func = faulty
"""


def line_of(name):
    lines = ZOO.read_text().splitlines()
    return next(
        f"{os.path.relpath(ZOO)}:{n}"
        for n, line in enumerate(lines, 1)
        if line.endswith(f"# {name}")
    )


def test_a_sound_training_step_is_right(verify):
    outcome, result = verify("sound")
    shares = r"alone, [\d.]+% of \d+ nodes and [\d.]+% of their elements; fused, [\d.]+% of the"
    assert re.match(r"Right: it differs from eager by [\d.]+% in the loss \(", outcome.stdout)
    assert re.search(
        r"On the same draws, .* in the loss.*\nThat is within rounding", outcome.stdout
    )
    assert re.search(f"Judged {shares}", outcome.stdout)
    assert (outcome.exit_code, result["id"], result["status"]) == (0, "zoo/sound", "pass")
    judged = {node["op"] for node in result["nodes"] if node["used"] is not None}
    assert judged >= {"Conv2DBackpropFilter", "MaxPoolGrad", "TanhGrad", "AssignSubVariableOp"}
    assert {"StatelessWhile", "StatelessIf", "RandomUniform"} <= {
        node["op"] for node in result["nodes"]
    }


def test_the_zeros_after_a_dead_layer_are_judged(verify):
    assert verify("dead")[1]["status"] == "pass"


def test_a_comparison_that_flips_explains_a_large_difference(verify):
    outcome, result = verify("flips")
    assert result["status"] == "pass"
    assert "%" in result["message"].splitlines()[0]
    assert "Greater at " in outcome.stdout.partition("flips within rounding")[0].splitlines()[-1]


@pytest.mark.parametrize(
    ("name", "op", "layer"),
    [
        ("loses_a_nan", "Maximum", "block"),
        ("divides_twice", "RealDiv", ""),
        ("last_of_a_mask_in_a_loop", "StridedSlice", "while"),
        ("miscounts", "StatelessWhile", ""),
    ],
)
def test_a_real_defect_is_named_and_reproduced(verify, runner, name, op, layer):
    outcome, result = verify(name)
    assert (outcome.exit_code, result["status"], result["eager"]) == (1, "fail", "eager is right")
    assert outcome.stdout.startswith(f"Wrong: {op} ")
    culprit = result["culprit"]
    assert (culprit["op"], culprit["layer"], culprit["source"]) == (op, layer, line_of(name))
    [variant] = load_case_file(Path("reports/culprit-cpu/culprit.yaml"))
    assert runner.run(variant, "faulty").status == "fail"
    assert sum(x.tensor.type.size for x in variant.operands) <= 16
    assert run_each({name: Path("reports/culprit-cpu/culprit.py").read_text()})[name][0] == 1
    shrunk = invoke("shrink", "reports", result["id"], "--seconds=5")
    Path("shrunk.yaml").write_text(shrunk.stdout)
    assert runner.run(load_case_file(Path("shrunk.yaml"))[0], "faulty").status == "fail"


def test_a_fault_that_shows_only_when_fused(verify, tmp_path):
    """With one use of the product, tanh is a little off. The result then serves as any other."""
    (tmp_path / "sitecustomize.py").write_text(FUSED_FAULT)
    device = {"type": "CPU", "env": {"PYTHONPATH": f"{tmp_path}:{SHARED_IMPORT}"}}
    Path("devices.yaml").write_text(json.dumps({"version": 1, "devices": {"mine": device}}))
    Path("model.py").write_text(f"{ZOO.read_text()}\nscaled = model(lambda x: plain(x, 2.0))")
    options = "model.py:scaled", "--devices", "devices.yaml"
    outcome, result = verify(*options)
    assert result["culprit"]["op"] == "Tanh"
    assert "only when it is compiled together with MatMul" in outcome.stdout
    [tanh] = [x for x in result["nodes"] if x["answer"] == "wrong"]
    assert min(tanh["error"], result["nodes"][-1]["from_eager"]) > 1e-5
    assert "<failure" in Path("reports/junit.xml").read_text()

    assert invoke("accept", "reports", "--expectations", "known.yaml").exit_code == 0
    outcome, result = verify(*options, "--expectations", "known.yaml")
    assert (outcome.exit_code, result["status"], result["within_limits"]) == (0, "fail", True)
    assert invoke("diff", "reports/previous", "reports").exit_code == 0


def test_every_op_that_is_refused_is_named(verify):
    outcome, result = verify("refused")
    assert (outcome.exit_code, result["status"], result["kind"]) == (1, "error", "refused")
    first = "Refused: XLA cannot compile it, because of AsString, StringToNumber, StridedSlice."
    assert outcome.stdout.startswith(first)
    assert all(node["source"].startswith(os.path.relpath(ZOO)) for node in result["nodes"])


def test_an_op_without_a_reference_costs_only_its_own_node(verify):
    outcome, result = verify("without_a_reference")
    assert (outcome.exit_code, result["status"], result["kind"]) == (1, "skip", "inconclusive")
    answers = {node["op"]: node["answer"] for node in result["nodes"]}
    assert (answers["XlaReduce"], answers["Tanh"]) == ("inconclusive", "right")


@pytest.mark.parametrize(
    ("name", "ops"),
    [
        ("with_xlas_own_ops", "DotV2 Gather KeyValueSort Pad ReducePrecision"),
        (
            "with_xlas_functions",
            "ConvV2 Reduce ReduceWindow Scatter SelectAndScatter SelfAdjointEig Svd"
            " VariadicReduceV2 VariadicSort",
        ),
    ],
)
def test_xlas_own_ops_have_the_references_that_cases_have(verify, name, ops):
    outcome, result = verify(name)
    assert outcome.exit_code == 0, outcome.output
    judged = {node["op"] for node in result["nodes"] if node["used"] is not None}
    assert judged >= {f"Xla{x}" for x in ops.split()}


def test_a_function_that_tracing_changes_is_not_right(verify):
    outcome, result = verify("changed_by_tracing")
    assert result["kind"] == "inconclusive"
    assert "computes something else when it is traced" in outcome.stdout
