"""Each sentence of an answer holds, and no fault hides behind a looser rule."""

import json
import re
from pathlib import Path

import numpy as np
import pytest

from conformance.judge.steps.judgement import Judgement
from conformance.oracle.bounded import Bounded
from conformance.oracle.compare import admits
from conformance.oracle.dtypes import DTYPES, FLOAT32
from conformance.oracle.spread import measured
from conformance.oracle.tensors import Tensor, TensorType
from tests.helpers import SHARED_IMPORT

# Changes each graph that the device's worker traces.
PLANTED = """
from shared_import import hand_over

hand_over()

import os
from pathlib import Path

import tensorflow as tf
from tensorflow.python.framework import func_graph

trace = func_graph.func_graph_from_py_func


def faulty(*arguments, **options):
    graph = trace(*arguments, **options)
    with graph.as_default():
        for op in graph.get_operations():
            {}
    return graph


func_graph.func_graph_from_py_func = faulty
"""


@pytest.fixture
def planted(verify, tmp_path):
    def planted(statement, *arguments):
        (tmp_path / "sitecustomize.py").write_text(PLANTED.format(statement))
        device = {"type": "CPU", "env": {"PYTHONPATH": f"{tmp_path}:{SHARED_IMPORT}"}}
        Path("devices.yaml").write_text(json.dumps({"version": 1, "devices": {"mine": device}}))
        return verify(*arguments, "--devices", "devices.yaml")[1]

    return planted


def saved(array):
    np.save("x.npy", array.astype(np.float32))
    return "--inputs", "x.npy"


@pytest.mark.parametrize("name", ["draws", "draws_from_a_constant_seed"])
def test_other_draws_are_named_with_the_real_difference(verify, name):
    _, result = verify(name)
    assert result["status"] == "pass"
    how_far, sentence, *_ = result["message"].splitlines()
    assert sentence.startswith("XLA draws other random values than eager at StatelessRandomUnif")
    assert min(map(int, re.findall(r"(\d+)%", how_far))) > 20


def test_a_trace_that_draws_where_eager_reads_a_variable_is_not_right(verify):
    _, result = verify("holds_its_initialiser")
    assert result["kind"] == "inconclusive"
    assert "The trace draws random values at StatelessRandomUniformV2" in result["message"]


def test_a_seed_word_that_is_ignored(planted):
    fault = "'GetKeyCounter' in op.type and op._update_input(0, op.inputs[0] * [1, 0])"
    result = planted(fault, "draws")
    assert (result["status"], result["culprit"]["op"]) == ("fail", "StatelessRandomGetKeyCounter")


def test_an_index_that_only_eager_refuses(verify):
    _, result = verify("takes_row_7", *saved(np.ones((5, 3))))
    assert re.search(
        r"Eager refuses an index .* GatherV2 .* 7 is not in \[0, 5\)", result["message"]
    )
    assert "values of eager" not in result["message"]


def test_eager_is_not_called_wrong_where_it_has_no_kernel(verify):
    _, result = verify("updates_by_int16", *saved(np.zeros(40_000)))
    assert result["eager"] == "eager has no kernel for TensorScatterUpdate here"


def test_inputs_with_no_elements_are_inconclusive(verify):
    outcome, result = verify("through_the_weights", *saved(np.zeros((0, 8))))
    assert (outcome.exit_code, result["kind"]) == (1, "inconclusive")
    assert "othing was judged" not in outcome.stdout


def test_a_sum_of_ones_must_be_exact(planted):
    fault = "op.type == 'Sum' and op._update_input(0, op.inputs[0] * 0.998)"
    result = planted(fault, "adds_up", *saved(np.ones(50_000)))
    assert (result["status"], result["culprit"]["op"]) == ("fail", "Sum")


def test_a_cast_from_16_bits_in_a_gradient_is_judged(verify):
    assert verify("in_mixed_precision")[1]["status"] == "pass"


def test_a_worker_that_is_killed_once_is_no_finding(planted, tmp_path):
    mark = f"Path({str(tmp_path / 'killed')!r})"
    once = f"{mark}.exists() or ({mark}.touch(), os.kill(os.getpid(), 9))"
    result = planted(f"op.type == 'Log' and ({once})", "flips")
    assert (result["status"], result["culprit"]) == ("pass", None)
    assert result["message"].endswith("That did not happen again.")


def test_a_crash_that_comes_only_with_a_piece_is_a_finding(planted):
    result = planted("op.type == 'Log' and len(graph.outputs) > 1 and os.abort()", "flips")
    assert (result["status"], result["culprit"]["op"]) == ("crash", "Log")
    assert "The untouched model runs." in result["message"]


def test_a_small_value_does_not_hide_beside_large_ones():
    centre = np.float32([1e6] * 99 + [1e-3])
    allowed = measured(FLOAT32, centre, centre * 1e-7)
    assert admits(allowed, centre * np.float32(1 + 3e-7))
    assert not admits(allowed, np.float32([1e6] * 99 + [1.1e-3]))


def test_small_float16_values_get_noise_too():
    """Without it, a cast that rounds the other way when fused would be a false alarm."""
    x = Tensor(TensorType(DTYPES["float16"], (2,)))
    values, judgement = np.array([4e-4, 8e-4]), Judgement()
    judgement.note_figures(x, values, Bounded(x.dtype, values, values / 2048))
    assert judgement.bounds[x][0] == 1 / 2048


def test_the_model_is_traced_with_the_devices_env_and_takes_a_keras_batch(verify, tmp_path):
    (tmp_path / "lib").mkdir()
    (tmp_path / "lib/plugin.py").write_text("import os\n\nOP = os.environ['OP']")
    (tmp_path / "mine.py").write_text(
        "import plugin, tensorflow as tf\n"
        "def train_step(data):\n"
        "    x, y = data\n"
        "    return getattr(tf, plugin.OP)(x, y)"
    )
    env = {"OP": "multiply", "PYTHONPATH": f"{tmp_path / 'lib'}:{SHARED_IMPORT}"}
    devices = {"version": 1, "devices": {"mine": {"type": "CPU", "env": env}}}
    Path("devices.yaml").write_text(json.dumps(devices))
    np.savez("batch.npz", y=np.ones(3), x=np.arange(3.0))
    _, result = verify("mine.py:train_step", "--inputs=batch.npz", "--devices", "devices.yaml")
    assert (result["status"], result["nodes"][0]["op"]) == ("pass", "Mul")


def test_the_first_node_that_only_the_trace_has_is_named(verify):
    _, result = verify("differs_when_traced")
    assert result["kind"] == "inconclusive"
    assert re.search(r"when it is traced, first at Mul at \S+, by 2.0e-02", result["message"])


def test_a_function_that_only_xla_can_run_gets_a_verdict(verify):
    _, result = verify("has_no_eager_kernel")
    assert result["status"] == "pass"
    assert "Eager cannot run it" in result["message"]
