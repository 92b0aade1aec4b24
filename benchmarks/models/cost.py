"""The command's time and memory, against a script that traces, compiles and runs the same model."""

import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil

_MOST_TIMES, _MOST_BYTES = 6, 3e9
_MOST_GROWTH = 11  # At ten times the depth.
_MODELS = """
import keras

resnet50 = lambda: keras.applications.ResNet50(weights=None)


def stack(depth):
    given = x = keras.Input((32, 32, 32))
    for _ in range(depth):
        y = keras.layers.Conv2D(32, 3, padding="same", activation="relu")(x)
        x = keras.layers.LayerNormalization()(x + y)
    return keras.Model(given, x)


model = {}
"""
_BARE = """
import time
import tensorflow as tf
from model import model

def step(x):
    with tf.GradientTape() as tape:
        y = model(x, training=True)
    weights = tf.random.stateless_normal(y.shape, [0, 0])
    return y, tape.gradient(y, model.trainable_variables, weights)

x, started = tf.random.normal([2, *model.input_shape[1:]]), time.monotonic()
tf.function(step if {} else lambda x: model(x), jit_compile=True)(x)
print(time.monotonic() - started)
"""
_SCRIPT = """
import time
import numpy as np
from model import model

model.compile("sgd", "sparse_categorical_crossentropy", jit_compile=True)
x, started = np.random.normal(size=[2, *model.input_shape[1:]]), time.monotonic()
model.fit(x, np.arange(2), verbose=0)
print(time.monotonic() - started)
"""
# The bare script, and what `verify` gets.
_FORMS = {
    "forward": (_BARE.format(False), ["model.py:model"]),
    "with --train": (_BARE.format(True), ["model.py:model", "--train"]),
    "as a script with fit": (_SCRIPT, ["bare.py"]),
}


def measured(folder, *arguments):
    """Its seconds, the most memory that all its processes took together, and its output."""
    started, peak = time.monotonic(), 0
    with psutil.Popen(
        [sys.executable, *arguments], cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as process:
        while process.poll() is None:
            with suppress(psutil.Error):
                family = [process, *process.children(recursive=True)]
                peak = max(peak, sum(x.memory_full_info().pss for x in family))
            time.sleep(0.5)
        output = process.stdout.read().decode()
    assert not process.returncode, output
    return time.monotonic() - started, peak, output


def both(model, form):
    """The command's seconds and bytes, and the script's seconds: in all, and in the one call."""
    script, arguments = _FORMS[form]
    with tempfile.TemporaryDirectory() as folder:
        (Path(folder) / "model.py").write_text(_MODELS.format(model))
        (Path(folder) / "bare.py").write_text(script)
        whole, _, call = measured(folder, "bare.py")
        command = "-m", "conformance", "verify", "--device=cpu"
        seconds, peak, _ = measured(folder, *command, *arguments)
    return seconds, peak, whole, float(call)


def main():
    missed, costs = False, []
    for form in _FORMS:
        seconds, peak, whole, call = both("resnet50()", form)
        # Both import TensorFlow and build the model, which is no part of either's work.
        times = (seconds - (whole - call)) / call
        print(
            f"ResNet50, {form}: {times:.1f}x the call ({call:.1f} s), and"
            f" {seconds / whole:.1f}x from start to end ({seconds:.0f} s), in {peak / 1e9:.1f} GB",
            flush=True,
        )
        missed |= times > _MOST_TIMES or peak > _MOST_BYTES
    for depth in 10, 100:
        seconds, peak, whole, call = both(f"stack({depth})", "with --train")
        costs.append((work := seconds - (whole - call), peak))
        print(
            f"{depth} blocks: {work:.0f} s, {work / call:.1f}x the call, {peak / 1e9:.2f} GB",
            flush=True,
        )
    return missed or any(deep > _MOST_GROWTH * x for x, deep in zip(*costs, strict=True))
