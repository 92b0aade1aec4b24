# A cumsum in a loop, along an axis with a run-time size, kills the compiler.
# The fault is in the pass `dynamic_padder`.
# The program is valid, and XLA or TensorFlow crashes, hangs or trips over its own work. Nothing
# says that it is unsupported.
#
# Exits with 1 while the defect is there, and with 0 once it is gone.
#
# lists/map_fn/bounded=x.1/form=rows,n=5 on cpu, with TensorFlow 2.22.1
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

x = np.array([[0.0, np.nan, 3.4028235e38, -3.4028235e38]], np.float32)
sizes = np.array([1], np.int32)

from tensorflow.compiler.tf2xla.python import xla


def with_size(x, axis, size):
    if tf.executing_eagerly():
        return masked_to_size(x, axis, size)
    sized = xla.set_dynamic_dimension_size(x, axis, size)
    sized.set_shape([None if at == axis else n for at, n in enumerate(x.shape)])
    return sized


def masked_to_size(x, axis, size):
    return tf.gather(x, tf.where(tf.range(x.shape[axis]) < size)[:, 0], axis=axis)


def _tf_map_fn(fn, elems, result_types, captured=()):
    dtypes = [x.dtype for x in result_types]
    return tf.map_fn(lambda x: fn(x, *captured), elems, fn_output_signature=dtypes)


@tf.function(jit_compile=True, autograph=False)
def f(x, sizes):
    x = with_size(x, 1, sizes[0])

    def body(element):
        y = tf.math.cumsum(x=element)
        return [y]

    y1 = tf.nest.flatten(
        _tf_map_fn(fn=body, elems=x, captured=[], result_types=[tf.TensorSpec([1, 1], tf.float32)])
    )
    return y1[0]


with tf.device("CPU:0"):
    try:
        results = tf.nest.flatten(f(x, sizes))
        got = [f"{x.dtype.name}{list(np.asarray(x.numpy()).shape)}" for x in results]
    except Exception as error:
        got = f"{type(error).__name__}: {error}"

expected = ["float32[1, 1]"]
right = got == expected

print("got:     ", got)
print("expected:", expected)
sys.exit(0 if right else 1)
