"""`conformance verify train.py`, captures, `conformance.verifying` and `--xla-verify`."""

import json
import os
import pickle
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from conformance.backends.worker.models.choosing import PATIENCE, Choice, Chooser, Function
from conformance.judge.steps.walk import Walk
from tests.helpers import SHARED_IMPORT, invoke, read_rows, run_module

SCRIPTS = Path(__file__).with_name("scripts")
SAMPLE = Path(__file__).parents[1] / "samples/format1/step.capture"
FAULTY_TANH = """
from shared_import import hand_over

hand_over()

from tensorflow.python.framework import op_def_library

build = op_def_library._apply_op_helper


def faulty(op_type, name=None, **arguments):
    *rest, results = build(op_type, name, **arguments)
    return *rest, [results[0] * 1.05] if op_type == "Tanh" else results


op_def_library._apply_op_helper = faulty
"""
OVERFLOWING = """import os

os.environ["XLA_FLAGS"] = "--xla_cpu_enable_fast_min_max=false"
import tensorflow as tf

w = tf.Variable([1.0, 2.0])


@tf.function(jit_compile=True)
def step(x):
    e = tf.exp(w * x)
    w.assign(tf.maximum(1.0, w + 0 * x))
    return {"loss": tf.reduce_max(e / tf.reduce_sum(e))}


@tf.function
def epoch():
    for n in tf.range(60.0):
        step(tf.stack([1.0, n]))


epoch()
"""


@pytest.fixture
def verify(tmp_path, monkeypatch):
    """Gives the outcome, and the results by their ids."""
    monkeypatch.chdir(tmp_path)

    def verify(*arguments):
        outcome = invoke("verify", *["--device=cpu"] * ("--devices" not in arguments), *arguments)
        has_results = (tmp_path / "reports/results.jsonl").exists()
        rows = read_rows(tmp_path / "reports")[1].values() if has_results else ()
        return outcome, {x["id"]: x for x in rows}

    return verify


def marked_line(script):
    lines = script.read_text().splitlines()
    number = next(n for n, line in enumerate(lines, 1) if line.endswith("# hidden"))
    return f"{os.path.relpath(script)}:{number}"


def test_fit_is_right_in_each_step_and_ends_as_it_does_without_us(verify, capfd):
    script = SCRIPTS / "fit.py"
    outcome, results = verify(script, "--finish", "--", "--epochs", "2")
    assert outcome.exit_code == 0
    assert list(results) == ["fit/train_step", "fit/test_step", "fit/predict_step"]
    step = results["fit/train_step"]
    assert "the loss" in step["message"].splitlines()[0]
    assert step["verified"][1:] == ["--finish", "--", "--epochs", "2"]
    hidden = [x for x in step["nodes"] if x["op"] in ("Tanh", "TanhGrad")]
    assert [(x["source"], x["in_gradient"]) for x in hidden] == [
        (marked_line(script), False),
        (marked_line(script), True),
    ]
    alone = subprocess.run(
        [sys.executable, script, "--epochs", "2"], capture_output=True, text=True
    )
    assert alone.stdout.startswith("it ends with")
    assert alone.stdout == capfd.readouterr().out


def test_a_long_script_is_ended_after_the_chosen_step(verify, capfd):
    outcome, results = verify(SCRIPTS / "loop.py", "--step", "3")
    [step] = results.values()
    assert (outcome.exit_code, step["call"].partition(" at ")[0]) == (0, "call 3")
    assert capfd.readouterr().out.splitlines()[-1].startswith(f"step {3 + PATIENCE} ")
    total, draws, rounding, *_ = step["message"].splitlines()
    assert "% in the variables' updates" in total and draws.startswith("XLA draws other")
    assert rounding.startswith("On the same draws") and "%" not in rounding


def test_a_fault_in_a_loop_is_named_with_its_layer_and_line(verify, tmp_path):
    (tmp_path / "fault").mkdir()
    (tmp_path / "fault/sitecustomize.py").write_text(FAULTY_TANH)
    env = {"PYTHONPATH": f"{tmp_path / 'fault'}{os.pathsep}{SHARED_IMPORT}"}
    devices = {"version": 1, "devices": {"faulty": {"type": "CPU", "env": env}}}
    (tmp_path / "devices.yaml").write_text(json.dumps(devices))
    outcome, results = verify(script := SCRIPTS / "generate.py", "--devices", "devices.yaml")
    result = results["generate/generate"]
    assert (outcome.exit_code, result["status"], result["finding"]) == (1, "fail", None)
    culprit = result["culprit"]
    assert (culprit["op"], culprit["source"]) == ("Tanh", marked_line(script))
    assert culprit["layer"].endswith("head")
    assert (tmp_path / "reports/culprit-faulty-generate/culprit.py").exists()


def test_the_first_nan_is_found_within_a_graph_and_can_be_verified_later(verify, tmp_path):
    (script := tmp_path / "train.py").write_text(OVERFLOWING)
    outcome, results = verify("train.py", "--first-nan", "--save", "kept")
    result = results["train/step"]
    assert (outcome.exit_code, result["call"]) == (0, "call 46 at train.py:22")  # exp(2 * 45)
    assert "NaN. It first arises at RealDiv at train.py:13, and eager does the" in result["message"]
    assert "an infinity arises at Exp at train.py:11" in result["message"]
    assert "already holds captures" in verify("train.py", "--save", "kept")[0].stderr
    script.unlink()
    # Without the script's flag, `reduce_max` would drop that NaN.
    assert verify("kept")[1]["train/step"]["message"] == result["message"]


def test_a_script_that_compiles_nothing_is_not_green(verify, tmp_path):
    arguments = ["-x", "a b", "--api-key", "hunter22", "--token=hunter22"]
    (tmp_path / "plain.py").write_text(f"import sys\n\nassert sys.argv[1:] == {arguments}\n")
    outcome, results = verify("plain.py", "--", *arguments)
    assert outcome.exit_code == 1
    assert results["plain/__main__"]["verified"][3:] == ["a b", "--api-key", "***", "--token=***"]
    assert "Inconclusive: the script compiled nothing with XLA" in outcome.stdout


def test_a_script_that_raises_is_bad_input_and_shows_its_own_traceback(verify, tmp_path, capfd):
    (tmp_path / "broken.py").write_text("1 / 0\n")
    outcome, results = verify("broken.py")
    assert (outcome.exit_code, results) == (2, {})
    assert "broken.py: it exited with status 1" in outcome.stderr
    assert capfd.readouterr().err.splitlines()[1] == '  File "broken.py", line 1, in <module>'


@pytest.mark.parametrize(
    "arguments",
    [
        ["a.py", "--train"],
        ["a.py", "--step", "2", "--first-nan"],
        ["a.py:f", "--finish"],
        ["a.py:f", "--", "--epochs"],
    ],
)
def test_an_option_for_another_kind_of_target_is_refused(verify, tmp_path, arguments):
    (tmp_path / "a.py").write_text("open('ran', 'w')")
    assert (verify(*arguments)[0].exit_code, (tmp_path / "ran").exists()) == (2, False)


def test_a_stored_capture_opens_and_its_known_defect_is_named_with_a_way_round(verify):
    outcome, results = verify(SAMPLE)
    result = results["train/step"]
    assert (outcome.exit_code, result["finding"]) == (1, "log_of_a_power")
    assert "It is in TensorFlow 2.19, 2.20, 2.21, 2.22." in outcome.stdout
    assert "https://github.com/tensorflow/tensorflow/issues/57744" in outcome.stdout
    assert "right with XLA_FLAGS=--xla_disable_hlo_passes=algsimp." in outcome.stdout
    assert "right with Log at train.py:8 kept out of XLA." in outcome.stdout


class Exploit:
    def __reduce__(self):
        return open, ("ran", "w")


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("graph.pickle", pickle.dumps(Exploit()), "other than plain data"),
        ("graph.pickle", pickle.dumps({"main": 1})[:-3], "is damaged"),
        ("graph.pickle", pickle.dumps({"main": 1}), "is damaged"),
        ("label.json", b'{"format": 2}', "later release"),
    ],
    ids=["code", "cut", "other", "later"],
)
def test_a_bad_capture_is_refused(verify, tmp_path, name, content, cause):
    with zipfile.ZipFile(SAMPLE) as good, zipfile.ZipFile(tmp_path / "bad.capture", "w") as bad:
        for each in good.namelist():
            bad.writestr(each, content if each == name else good.read(each))
    outcome, _ = verify("bad.capture")
    assert (outcome.exit_code, cause in outcome.stderr) == (2, True)
    assert not (tmp_path / "ran").exists()


def test_ctrl_c_keeps_what_was_judged(verify, monkeypatch):
    run = Walk.run

    def interrupted(walk):
        run(walk)
        raise KeyboardInterrupt

    monkeypatch.setattr(Walk, "run", interrupted)
    outcome, results = verify(SAMPLE)
    assert outcome.exit_code == 130
    assert results["train/step"]["message"].startswith("Wrong: Log")
    assert "interrupted" in results["train/step"]["message"]
    assert any(x["used"] is not None for x in results["train/step"]["nodes"])


def test_a_block_and_a_test_are_verified(tmp_path):
    (tmp_path / "test_mine.py").write_text(
        """import pytest
import tensorflow as tf

import conformance

x, v = tf.constant([3.0, -1, 2, -4]), tf.Variable(2.0)
sound = tf.function(lambda x: tf.tanh(x * v), jit_compile=True)


def test_block():
    with conformance.verifying() as nothing:
        tf.tanh(x)
    assert not nothing and "compiled nothing" in str(nothing)
    with conformance.verifying() as verdicts:
        with tf.GradientTape() as tape:
            y = sound(x)
        tape.gradient(y, v)
    assert verdicts and [x.id for x in verdicts] == ["block/lambda", "block/lambda/gradient"]


def test_saved():
    outer, module = tf.function(lambda x: sound(x) + 1), tf.Module()
    module.v, module.f = v, tf.function(outer, input_signature=[tf.TensorSpec([4])])
    before = outer(x)
    tf.saved_model.save(module, "saved")
    assert b"PyFunc" not in open("saved/saved_model.pb", "rb").read()
    assert all(tf.saved_model.load("saved").f(x) == before)


def test_refused():
    refused = tf.function(lambda x: tf.strings.as_string(x), jit_compile=True)
    with pytest.raises(tf.errors.InvalidArgumentError):
        tf.function(lambda x: refused(x))(x)


def test_wrong():
    tf.function(lambda x: tf.boolean_mask(x, x > 0)[-1], jit_compile=True)(x)
"""
    )
    ran = run_module("pytest", "--xla-verify", "-q", cwd=tmp_path)
    assert "2 failed, 2 passed" in ran.stdout, ran.stdout
    assert "test_refused/lambda on cpu: Refused" in ran.stdout
    assert "test_wrong/lambda on cpu: Wrong: StridedSlice" in ran.stdout
    assert not (tmp_path / "reports").exists()


def test_new_signatures_are_taken_up_to_a_limit_and_the_rest_is_said():
    chooser, function = Chooser(Choice()), Function("decode", "a.py:1")
    taken = [chooser.wants(function, length) for length in (1, 1, 2, 3, 4, 5, 2)]
    assert (taken, chooser.repeats) == ([True, False, True, True, True, False, False], 2)
    assert chooser.left_out() == ["decode has 5 signatures. The first 4 were taken."]
    assert [chooser.name_for(function) for _ in range(2)] == ["decode", "decode.2"]


def test_a_step_that_never_comes_is_said():
    chooser = Chooser(Choice(step=3))
    assert not any(chooser.wants(Function("f", ""), ()) for _ in range(2))
    assert chooser.left_out() == ["f has no call 3, but 2 in all."]


def test_a_failure_that_only_meets_a_defects_trigger_is_not_named_after_it(verify, tmp_path):
    """The loop starts at zero, which is the trigger of a defect about the sign of `x + 0`."""
    (tmp_path / "mine.py").write_text(
        "import tensorflow as tf\n"
        "f = lambda: tf.while_loop(lambda i: i < 1, lambda i: [i + 2], [tf.constant(0)])"
    )
    result = verify("mine.py:f")[1]["mine/f"]
    assert (result["status"], result["finding"]) == ("fail", None)
    assert "right with XLA_FLAGS=--xla_disable_hlo_passes=simplify-while-loops" in result["message"]
