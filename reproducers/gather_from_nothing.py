# A gather from an empty axis loses the axes of its indices.
# The fault is in the kernel of `GatherV2`.
# The documentation says: "Gather slices from `params` axis `axis` according to `indices`."
# https://github.com/openxla/xla/issues/45969
#
# Exits with 1 while the defect is there, and with 0 once it is gone.
#
# extremes/gather_from_nothing on cpu, with TensorFlow 2.22.1
# the result is float32[0], expected float32[1,0]
# The module that TensorFlow makes is already wrong. Report it at
#     https://github.com/tensorflow/tensorflow/issues
# Run it with: env TPU_LOAD_LIBRARY=0 python
import os
import sys

os.environ["TPU_LOAD_LIBRARY"] = "0"

import numpy as np
import tensorflow as tf

x = np.zeros([0, 0], np.float32)
y = np.array([0], np.int32)


@tf.function(jit_compile=True, autograph=False)
def f(x, y):
    y1 = tf.gather(params=x, indices=y)
    return y1


with tf.device("CPU:0"):
    try:
        results = tf.nest.flatten(f(x, y))
        got = [f"{x.dtype.name}{list(np.asarray(x.numpy()).shape)}" for x in results]
    except Exception as error:
        got = f"{type(error).__name__}: {error}"

expected = ["float32[1, 0]"]
right = got == expected

print("got:     ", got)
print("expected:", expected)
sys.exit(0 if right else 1)
