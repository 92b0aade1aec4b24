# A Euclidean norm over no axes returns its operand, with its signs.
# The fault is in the kernels of reductions, which skip an empty list of axes.
# The documentation says: "Computes the Euclidean norm of elements across dimensions of a tensor."
#
# Exits with 1 while the defect is there, and with 0 once it is gone.
#
# corners/each/form=reduce_euclidean_norm.2 on cpu, with TensorFlow 2.22.1
# 1 of 1 elements wrong in the result (input set: as written)
# The module that TensorFlow makes is already wrong. Report it at
#     https://github.com/tensorflow/tensorflow/issues
# Run it with: env TPU_LOAD_LIBRARY=0 python
import os
import sys

os.environ["TPU_LOAD_LIBRARY"] = "0"

import numpy as np
import tensorflow as tf

x = np.array(-1.0, np.float32)


@tf.function(jit_compile=True, autograph=False)
def f(x):
    y = tf.math.reduce_euclidean_norm(input_tensor=x, axis=[])
    return y


with tf.device("CPU:0"):
    result = np.asarray(f(x).numpy())

at = [()]
got = np.array([result[index] for index in at])
low = np.array([0.99999964], np.float32)
high = np.array([1.0000004], np.float32)
expected = f"from {low} to {high}"
right = np.all((low <= got) & (got <= high))
print("at:    ", at)

print("got:     ", got)
print("expected:", expected)
sys.exit(0 if right else 1)
