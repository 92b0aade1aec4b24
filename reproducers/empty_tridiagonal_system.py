# tridiagonal_solve slices the first row of a system that has none.
# The fault is in the kernel of `TridiagonalSolve`.
# The program is valid, and XLA or TensorFlow crashes, hangs or trips over its own work. Nothing
# says that it is unsupported.
#
# Exits with 1 while the defect is there, and with 0 once it is gone.
#
# corners/each/form=tridiagonal_solve on cpu, with TensorFlow 2.22.1
# InvalidArgumentError: Slice dim size 1 greater than dynamic slice dimension: 0.
# The module that TensorFlow makes is already wrong. Report it at
#     https://github.com/tensorflow/tensorflow/issues
# Run it with: env TPU_LOAD_LIBRARY=0 python
import os
import sys

os.environ["TPU_LOAD_LIBRARY"] = "0"

import numpy as np
import tensorflow as tf

x = np.zeros([3, 3, 0], np.float32)
y = np.zeros([3, 0, 7], np.float32)


@tf.function(jit_compile=True, autograph=False)
def f(x, y):
    y1 = tf.linalg.tridiagonal_solve(diagonals=x, rhs=y, partial_pivoting=False)
    return y1


with tf.device("CPU:0"):
    try:
        results = tf.nest.flatten(f(x, y))
        got = [f"{x.dtype.name}{list(np.asarray(x.numpy()).shape)}" for x in results]
    except Exception as error:
        got = f"{type(error).__name__}: {error}"

expected = ["float32[3, 0, 7]"]
right = got == expected

print("got:     ", got)
print("expected:", expected)
sys.exit(0 if right else 1)
