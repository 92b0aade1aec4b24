# The update of an empty slice gives no result at all.
# The fault is in the kernel of `TensorStridedSliceUpdate`.
# The program is valid, and XLA or TensorFlow crashes, hangs or trips over its own work. Nothing
# says that it is unsupported.
#
# Exits with 1 while the defect is there, and with 0 once it is gone.
#
# extremes/update_of_nothing on cpu, with TensorFlow 2.22.1
# InternalError: Missing xla_context 0-th output from {{node TensorStridedSliceUpdate}}
# The module that TensorFlow makes is already wrong. Report it at
#     https://github.com/tensorflow/tensorflow/issues
# Run it with: env TPU_LOAD_LIBRARY=0 python
import os
import sys

os.environ["TPU_LOAD_LIBRARY"] = "0"

import numpy as np
import tensorflow as tf

x = np.zeros([3, 0], np.float32)
y = np.zeros([0], np.float32)


@tf.function(jit_compile=True, autograph=False)
def f(x, y):
    y1 = tf.nest.flatten(
        tf.raw_ops.TensorStridedSliceUpdate(
            input=x, begin=[0, 0], end=[0, 0], strides=[-1, 1], value=y
        )
    )
    return y1[0]


with tf.device("CPU:0"):
    try:
        results = tf.nest.flatten(f(x, y))
        got = [f"{x.dtype.name}{list(np.asarray(x.numpy()).shape)}" for x in results]
    except Exception as error:
        got = f"{type(error).__name__}: {error}"

expected = ["float32[3, 0]"]
right = got == expected

print("got:     ", got)
print("expected:", expected)
sys.exit(0 if right else 1)
