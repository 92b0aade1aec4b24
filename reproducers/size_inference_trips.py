# The pass that tracks run-time sizes fails its own checks, on a valid program.
# The fault is in the pass `dynamic_padder`.
# The program is valid, and XLA or TensorFlow crashes, hangs or trips over its own work. Nothing
# says that it is unsupported.
#
# Exits with 1 while the defect is there, and with 0 once it is gone.
#
# found/size_inference_trips on cpu, with TensorFlow 2.22.1
# InternalError: RET_CHECK failure (external/xla/xla/service/dynamic_dimension_inference.cc:2371)
#     dynamic_size != nullptr
# The fault is in the compiler. Report it at https://github.com/openxla/xla/issues
# Run it with: env TPU_LOAD_LIBRARY=0 python
import os
import sys

os.environ["TPU_LOAD_LIBRARY"] = "0"

import numpy as np
import tensorflow as tf

x = np.array(
    [
        [0.0, -3.4028235e38, np.nan, 3.4028235e38],
        [-3.4028235e38, np.nan, 3.4028235e38, -3.4028235e38],
        [np.nan, 3.4028235e38, -3.4028235e38, np.nan],
        [3.4028235e38, -3.4028235e38, np.nan, 3.4028235e38],
    ],
    np.float32,
)
sizes = np.array([1, 1], np.int32)

from tensorflow.compiler.tf2xla.python import xla


def with_size(x, axis, size):
    if tf.executing_eagerly():
        return masked_to_size(x, axis, size)
    sized = xla.set_dynamic_dimension_size(x, axis, size)
    sized.set_shape([None if at == axis else n for at, n in enumerate(x.shape)])
    return sized


def masked_to_size(x, axis, size):
    return tf.gather(x, tf.where(tf.range(x.shape[axis]) < size)[:, 0], axis=axis)


@tf.function(jit_compile=True, autograph=False)
def f(x, sizes):
    x = with_size(x, 0, sizes[0])
    x = with_size(x, 1, sizes[1])
    y = tf.linalg.eigvalsh(tensor=x)
    return y


with tf.device("CPU:0"):
    try:
        results = tf.nest.flatten(f(x, sizes))
        got = [f"{x.dtype.name}{list(np.asarray(x.numpy()).shape)}" for x in results]
    except Exception as error:
        got = f"{type(error).__name__}: {error}"

expected = ["float32[1]"]
right = got == expected

print("got:     ", got)
print("expected:", expected)
sys.exit(0 if right else 1)
