# Bincount counts each row of a matrix apart, as DenseBincount does.
# The fault is in the kernel of `Bincount`.
# The documentation says: "Outputs a vector with length `size` and the same dtype as `weights`."
#
# Exits with 1 while the defect is there, and with 0 once it is gone.
#
# segments/bincount/dtype=float32,form=Bincount_of_a_matrix on cpu, with TensorFlow 2.22.1
# the result is float32[1,0], expected float32[0]
# The module that TensorFlow makes is already wrong. Report it at
#     https://github.com/tensorflow/tensorflow/issues
# Run it with: env TPU_LOAD_LIBRARY=0 python
import os
import sys

os.environ["TPU_LOAD_LIBRARY"] = "0"

import numpy as np
import tensorflow as tf

x = np.array([[0]], np.int32)
y = np.array([[0.0]], np.float32)


@tf.function(jit_compile=True, autograph=False)
def f(x, y):
    y1 = tf.nest.flatten(tf.raw_ops.Bincount(arr=x, size=0, weights=y))
    return y1[0]


with tf.device("CPU:0"):
    try:
        results = tf.nest.flatten(f(x, y))
        got = [f"{x.dtype.name}{list(np.asarray(x.numpy()).shape)}" for x in results]
    except Exception as error:
        got = f"{type(error).__name__}: {error}"

expected = ["float32[0]"]
right = got == expected

print("got:     ", got)
print("expected:", expected)
sys.exit(0 if right else 1)
