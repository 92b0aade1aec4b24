"""On PYTHONPATH, makes a worker's TensorFlow misbehave.

An op goes wrong in a way chosen by the length of its first operand or of its result, so that one
worker serves for all the faults.
"""

import gc
import itertools
import os
import signal
import socket
import struct
import sys
import time
from pathlib import Path

from shared_import import hand_over

hand_over()

# Where a test and its workers leave word for each other.
FOLDER = Path(os.environ.get("FAULT_FOLDER", "/nowhere"))


def open_the_device():
    if (FOLDER / "broken").exists():
        print("the card fell off the bus", file=sys.stderr, flush=True)
        os._exit(1)
    if FOLDER.exists():
        with (FOLDER / "workers").open("a") as log:
            print(os.getpid(), judging_process(), os.getppid(), file=log)


def judging_process():
    """It has made the socket that the requests come from."""
    [link] = [x for x in gc.get_objects() if isinstance(x, socket.socket) and x.fileno() > 0]
    return struct.unpack("iII", link.getsockopt(socket.SOL_SOCKET, socket.SO_PEERCRED, 12))[0]


def plant():
    import tensorflow as tf

    concat, set_placement = tf.concat, tf.config.set_soft_device_placement
    if sys.argv[0].endswith("launch.py"):  # Each worker calls this as it starts.
        tf.config.set_soft_device_placement = lambda x: open_the_device() or set_placement(x)

    def under_xla(fault):
        return lambda xs, axis: concat(xs, axis) if tf.executing_eagerly() else fault(xs, axis)

    def abort(xs, axis):
        print("last words \x1b[31m<b>", file=sys.stderr, flush=True)
        os.abort()

    def refuse(xs, axis):
        raise RuntimeError("out of patience")

    def by_padding(xs, axis):
        first, second = xs
        return tf.pad(first, [[0, second.shape[0]]]) + tf.pad(second, [[first.shape[0], 0]])

    def halve_gradient(xs, axis):
        return tf.custom_gradient(lambda y: (y, lambda g: g / 2))(concat(xs, axis))

    def hang(xs, axis):
        if not (FOLDER / "mended").exists():
            if FOLDER.exists():
                (FOLDER / "hanging").touch()
            time.sleep(600)
        return concat(xs, axis)

    def wrong_once(xs, axis):
        first = not (FOLDER / "seen").exists()
        (FOLDER / "seen").touch()
        return concat(xs[::-1] if first else xs, axis)

    def break_the_device(xs, axis):
        if not (FOLDER / "mended").exists():
            (FOLDER / "broken").touch()
            os.abort()
        return concat(xs, axis)

    faults = {
        101: under_xla(lambda xs, axis: concat(xs[::-1], axis)),
        102: lambda xs, axis: concat(xs, axis)[1:],
        103: lambda xs, axis: tf.cast(concat(xs, axis), tf.float64),
        104: abort,
        105: hang,
        106: refuse,
        107: by_padding,
        108: halve_gradient,
        109: lambda xs, axis: concat(xs[::-1], axis),
        110: lambda xs, axis: os.kill(os.getpid(), signal.SIGKILL),
        111: lambda xs, axis: os.kill(os.getpid(), signal.SIGSEGV),
        112: wrong_once,
        113: break_the_device,
        114: lambda xs, axis: os.kill(judging_process(), signal.SIGKILL),
    }
    tf.concat = lambda values, axis: faults.get(values[0].shape[0], concat)(values, axis)

    if os.environ.get("FAULT") == "third_operand":
        backwards = under_xla(
            lambda xs, axis: concat([*xs[:2], *(tf.reverse(x, [axis]) for x in xs[2:])], axis)
        )
        tf.concat = lambda values, axis: backwards(values, axis)
    if os.environ.get("FAULT") == "subtract_adds":
        tf.math.subtract = tf.math.add
    if os.environ.get("FAULT") == "modules_cannot_add":
        from tensorflow.compiler.tf2xla.python import xla

        call = xla.call_module
        xla.call_module = lambda *x, module, **y: call(
            *x, module=module.replace("stablehlo.add", "stablehlo.maximum"), **y
        )
    if factor := os.environ.get("TANH_TIMES"):
        tanh = tf.math.tanh
        tf.math.tanh = lambda x: tanh(x) * float(factor)
    if os.environ.get("FAULT") == "three_cpus":
        [cpu] = tf.config.list_physical_devices("CPU")
        tf.config.set_logical_device_configuration(
            cpu, [tf.config.LogicalDeviceConfiguration()] * 3
        )
    if os.environ.get("FAULT") == "no_xla":
        function = tf.function
        tf.function = lambda *args, **keys: function(*args, **{**keys, "jit_compile": False})


def plant_in_random_ops():
    import tensorflow as tf

    stateful, stateless = tf.random.uniform, tf.random.stateless_uniform
    generator, compilations = tf.random.Generator.uniform, itertools.count()

    def merged(shape):
        tf.compat.v1.add_to_collection("draws", stateful(shape))
        return tf.compat.v1.get_collection("draws")[0]

    stateful_faults = {
        1101: lambda shape: tf.floor(stateful(shape) * 4096) / 4096,
        1102: lambda shape: stateless(shape, stateful([2], 0, 1, tf.int32)),
        1103: merged,
        1104: lambda shape: stateful(shape) * 1.0001,
    }
    stateless_faults = {
        1101: lambda shape, seed: stateless(shape, seed & ~(1 << 20)),
        1102: lambda shape, seed: stateless(shape, seed + stateful([2], 0, 1 << 30, tf.int32)),
        1103: lambda shape, seed: stateless(shape, seed + next(compilations)),
        1104: lambda shape, seed: stateless(shape, seed + os.getpid()),
        1105: lambda shape, seed: stateless(shape, [seed[0] + seed[1], 0]),
    }

    def choosing(faults, sound):
        return lambda shape, *rest, **keys: faults.get([*shape, 0][0], sound)(shape, *rest, **keys)

    def stuck(self, shape, **keys):
        before, values = self.state.read_value(), generator(self, shape, **keys)
        if shape == [1101]:
            self.state.assign(before)
        return values

    tf.random.uniform = choosing(stateful_faults, stateful)
    tf.random.stateless_uniform = choosing(stateless_faults, stateless)
    tf.random.Generator.uniform = stuck


if sys.argv[0].endswith("launch.py") or os.environ.get("FAULT") == "in_scripts":
    sys.modules["conformance"] = None  # As in an interpreter that has only TensorFlow.
    plant()
    plant_in_random_ops()
