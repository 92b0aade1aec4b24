# Before 2.22, svd slices the first row of a matrix that has none.
# The fault is in the kernel of `Svd`.
# The program is valid, and XLA or TensorFlow crashes, hangs or trips over its own work. Nothing
# says that it is unsupported.
# https://github.com/openxla/xla/issues/45972
#
# Exits with 1 while the defect is there, and with 0 once it is gone.
#
# factorizations/square/dtype=float32,n=0,op=svd on cpu19, with TensorFlow 2.19.1
# InvalidArgumentError: Slice dim size 1 greater than dynamic slice dimension: 0.
# The module that TensorFlow makes is already wrong. Report it at
#     https://github.com/tensorflow/tensorflow/issues
# Run it with: python
import sys

import numpy as np
import tensorflow as tf

x = np.zeros([3, 0, 0], np.float32)


@tf.function(jit_compile=True, autograph=False)
def f(x):
    y = tf.linalg.svd(tensor=x)
    return [y[1], y[0], y[2]]


with tf.device("CPU:0"):
    try:
        results = tf.nest.flatten(f(x))
        got = [f"{x.dtype.name}{list(np.asarray(x.numpy()).shape)}" for x in results]
    except Exception as error:
        got = f"{type(error).__name__}: {error}"

expected = ["float32[3, 0, 0]", "float32[3, 0]", "float32[3, 0, 0]"]
right = got == expected

print("got:     ", got)
print("expected:", expected)
sys.exit(0 if right else 1)
