# These ops move elements by adding or multiplying, which changes a zero, a subnormal or the
# neighbour of an infinity.
# The fault is in the kernels of `ExtractImagePatches`, `DiagPart`.
# The documentation says: "This op collects patches from the input image"
#
# Exits with 1 while the defect is there, and with 0 once it is gone.
#
# solving/diagonal_of_zeros/op=tensor_diag_part on cpu, with TensorFlow 2.22.1
# 1 of 2 elements wrong in the result (input set: as written)
# The module that TensorFlow makes is already wrong. Report it at
#     https://github.com/tensorflow/tensorflow/issues
# Run it with: env TPU_LOAD_LIBRARY=0 python
import os
import sys

os.environ["TPU_LOAD_LIBRARY"] = "0"

import numpy as np
import tensorflow as tf

x = np.array([[0.0, 0.0], [0.0, 9.1835e-41]], np.float32)


@tf.function(jit_compile=True, autograph=False)
def f(x):
    y = tf.linalg.tensor_diag_part(input=x)
    return y


with tf.device("CPU:0"):
    result = np.asarray(f(x).numpy())

at = [(1,)]
got = np.array([result[index] for index in at])
expected = np.array([9.1835e-41], np.float32)
right = str(got.tolist()) == str(expected.tolist())  # The sign of zero counts.
print("at:    ", at)

print("got:     ", got)
print("expected:", expected)
sys.exit(0 if right else 1)
