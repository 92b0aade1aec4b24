# A window of one element, with only negative padding, kills the compiler.
# The fault is in the pass `algsimp`.
# The program is valid, and XLA or TensorFlow crashes, hangs or trips over its own work. Nothing
# says that it is unsupported.
# https://github.com/openxla/xla/issues/48719
#
# Exits with 1 while the defect is there, and with 0 once it is gone.
#
# windows/in_a_library/form=negative_padding_alone,rows=5 on cpu, with TensorFlow 2.22.1
# the worker was killed by SIGABRT
# The fault is in the compiler. Report it at https://github.com/openxla/xla/issues
# Run it with: env TPU_LOAD_LIBRARY=0 python
import os
import signal
import sys

if os.fork():  # The rest runs in a child, whose death this process reports.
    child = os.waitstatus_to_exitcode(os.wait()[1])
    if child not in (0, 1):
        print("got:     ", signal.strsignal(-child) if child < 0 else f"exit status {child}")
        print("expected: an answer")
    sys.exit(0 if child == 0 else 1)
os.environ["TPU_LOAD_LIBRARY"] = "0"

import numpy as np
import tensorflow as tf

x = np.zeros([2, 1], np.float32)

from tensorflow.compiler.tf2xla.python import xla


def _traced(function, dtypes):
    with tf.init_scope():
        scalars = [tf.TensorSpec([], dtype) for dtype in dtypes]
        return tf.function(lambda *xs: function(*xs), autograph=False).get_concrete_function(
            *scalars
        )


def _tf_reduce_window(operand, init, reducer, **window):
    function = _traced(getattr(tf.math, reducer), [operand.dtype] * 2)
    return xla.reduce_window(operand, init, function, **window)


@tf.function(jit_compile=True, autograph=False)
def f(x):
    y = _tf_reduce_window(
        operand=x,
        init=tf.constant(np.array(0.0, np.float32)),
        reducer="add",
        window_dimensions=[1, 1],
        padding=[[-1, 0], [0, 0]],
    )
    return y


with tf.device("CPU:0"):
    try:
        results = tf.nest.flatten(f(x))
        got = [f"{x.dtype.name}{list(np.asarray(x.numpy()).shape)}" for x in results]
    except Exception as error:
        got = f"{type(error).__name__}: {error}"

expected = ["float32[1, 1]"]
right = got == expected

print("got:     ", got)
print("expected:", expected)
sys.exit(0 if right else 1)
