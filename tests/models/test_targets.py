"""What `verify` takes, and what it says of bad input."""

import pickle
import shutil
from pathlib import Path

import numpy as np
import pytest

from tests.helpers import read_rows, run_module

X = np.ones((4, 8), np.float32)
IN_PYTHON = """
import keras
import numpy as np
import pytest
import tensorflow as tf

import conformance

layers = [keras.layers.Dense(4), keras.layers.BatchNormalization(), keras.layers.Dropout(0.5)]
model = keras.Sequential([keras.Input((3,), name="features"), *layers])
model.save("model.keras")
model.export("saved", verbose=False)
keras.Sequential([keras.Input((3,)), keras.layers.Lambda(lambda x: x)]).save("unsafe.keras")


class Mine(conformance.XLATestCase):
    def test_right(self):
        before = [x.numpy() for x in model.variables]
        self.verify(model, np.arange(12, dtype="float32").reshape(4, 3), train=True)
        assert all(map(np.array_equal, before, model.variables))

    def test_wrong(self):
        self.verify(lambda batch: tf.maximum(**batch), {"x": tf.ones(2), "y": tf.fill([2], np.nan)})


def test_the_function():
    count = tf.Variable(0)
    verdict = conformance.verify(lambda x, n: x * count.assign_add(n), tf.range(3), 2)
    assert verdict and str(verdict).startswith("Right") and count.numpy() == 0
    with pytest.raises(ValueError, match="raises in eager too"):
        conformance.verify(lambda x: (count.assign_add(1), x @ x), np.ones((2, 3)))
    assert count.numpy() == 0
"""


def test_from_python_and_from_what_it_saved(verify, tmp_path, monkeypatch):
    (tmp_path / "test_mine.py").write_text(IN_PYTHON)
    outcome = run_module("pytest", "--xla-device=cpu", "--xla-out=python", cwd=tmp_path)
    assert "1 failed, 2 passed" in outcome.stdout
    results = read_rows(tmp_path / "python")[1]
    assert results["test_mine/Mine.test_right/gradient"]["status"] == "pass"
    assert results["test_mine/Mine.test_wrong"]["culprit"]["op"] == "Maximum"

    _, result = verify("model.keras", "--train")
    assert (result["id"], result["status"]) == ("model/call/gradient", "pass")
    assert "BiasAddGrad" in result["proof"]["kernels"]
    np.savez("batch.npz", features=np.ones((5, 3)))  # In float64.
    _, result = verify("./saved", "--inputs", "batch.npz")
    assert (result["id"], result["status"]) == ("saved/call", "pass")
    shutil.unpack_archive("model.keras", "unzipped", "zip")
    monkeypatch.setenv("KERAS_BACKEND", "numpy")
    assert verify("./unzipped")[1]["status"] == "pass"
    monkeypatch.delenv("KERAS_BACKEND")
    outcome, _ = verify("unsafe.keras")
    assert (outcome.exit_code, "does not load in safe mode" in outcome.stderr) == (2, True)


def test_bad_input_names_its_cause_and_keeps_the_earlier_run(verify):
    np.savez("good.npz", scale=np.float32(2), x=X)
    np.savez("misnamed.npz", x=X, factor=X)
    np.save("short.npy", X[:3])
    assert verify("plain", "--inputs", "good.npz")[1]["status"] == "pass"
    for arguments, cause in [
        (["plane"], "it has no 'plane'; did you mean 'plain'?"),
        (["plain"], "no input signature"),
        (["plain", "--inputs", "misnamed.npz"], "missing a required argument: 'scale'"),
        (["flips", "--inputs", "short.npy"], "x is float32[3, 8], and the model takes"),
        (["raises", "--inputs", "good.npz"], "it raises in eager too: "),
    ]:
        outcome, result = verify(*arguments)
        assert (outcome.exit_code, result["id"]) == (2, "zoo/plain")
        assert cause in outcome.stderr


@pytest.mark.parametrize(
    ("target", "inputs", "cause"),
    [
        ("absent.py:f", None, "there is no such file"),
        ("./", None, "holds no SavedModel"),
        ("text.keras", None, "no Keras archive"),
        ("plain", "objects.npz", "needs pickle"),
        ("plain", "objects.npy", "needs pickle"),
        ("plain", "pickled.npz", "needs pickle"),
        ("plain", "words.npy", "arr_0 is no array of numbers"),
        ("plain", "absent.npy", "cannot read it"),
    ],
)
def test_what_is_refused_before_tensorflow_starts(verify, target, inputs, cause):
    np.savez("objects.npz", x=np.array([{}]))
    np.save("objects.npy", np.array([{}]))
    np.save("words.npy", np.array(["a"]))
    Path("pickled.npz").write_bytes(pickle.dumps(X))
    Path("text.keras").write_text("no archive")
    outcome, _ = verify(target, *["--inputs", inputs] * bool(inputs))
    assert (outcome.exit_code, cause in outcome.stderr) == (2, True)


@pytest.mark.parametrize(("name", "status"), [("crashes", "crash"), ("hangs", "timeout")])
def test_a_crash_or_a_hang_costs_one_result(verify, name, status):
    outcome, result = verify(name, "--timeout", 300 if name == "crashes" else 1)
    assert (outcome.exit_code, result["status"]) == (1, status)
