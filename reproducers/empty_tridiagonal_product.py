# tridiagonal_matmul slices the last row off a matrix that has none.
# The fault is in the kernel of `TridiagonalMatMul`.
# The program is valid, and XLA or TensorFlow crashes, hangs or trips over its own work. Nothing
# says that it is unsupported.
#
# Exits with 1 while the defect is there, and with 0 once it is gone.
#
# extremes/product_with_no_rows on cpu, with TensorFlow 2.22.1
# InvalidArgumentError: limit index (-1) must be greater or equal to start index (0) in slice with
#     positive stride in slice operation; argument shape: f32[2,1,0]; starts: {0,0,0}; limits:
#     {2,1,-1}; strides: {1,1,1}.
# The module that TensorFlow makes is already wrong. Report it at
#     https://github.com/tensorflow/tensorflow/issues
# Run it with: env TPU_LOAD_LIBRARY=0 python
import os
import sys

os.environ["TPU_LOAD_LIBRARY"] = "0"

import numpy as np
import tensorflow as tf

x = np.zeros([2, 3, 0], np.float32)
y = np.zeros([2, 0, 4], np.float32)


@tf.function(jit_compile=True, autograph=False)
def f(x, y):
    y1 = tf.linalg.tridiagonal_matmul(diagonals=x, rhs=y)
    return y1


with tf.device("CPU:0"):
    try:
        results = tf.nest.flatten(f(x, y))
        got = [f"{x.dtype.name}{list(np.asarray(x.numpy()).shape)}" for x in results]
    except Exception as error:
        got = f"{type(error).__name__}: {error}"

expected = ["float32[2, 0, 4]"]
right = got == expected

print("got:     ", got)
print("expected:", expected)
sys.exit(0 if right else 1)
