# ConjugateTranspose of reals gives the real and imaginary parts of its result in turn.
# The fault is in the kernel of `ConjugateTranspose`.
# The documentation says: "Shuffle dimensions of x according to a permutation and conjugate the
# result."
#
# Exits with 1 while the defect is there, and with 0 once it is gone.
#
# kernels/movement/dtype=float32,op=ConjugateTranspose on cpu, with TensorFlow 2.22.1
# 1 of 2 elements wrong in the result (input set: as written)
# The fault is in the compiler. Report it at https://github.com/openxla/xla/issues
# Run it with: env TPU_LOAD_LIBRARY=0 python
import os
import sys

os.environ["TPU_LOAD_LIBRARY"] = "0"

import numpy as np
import tensorflow as tf

x = np.zeros([2, 1], np.float32)


@tf.function(jit_compile=True, autograph=False)
def f(x):
    y = tf.nest.flatten(tf.raw_ops.ConjugateTranspose(x=x, perm=[1, 0]))
    return y[0]


with tf.device("CPU:0"):
    result = np.asarray(f(x).numpy())

at = [(0, 1)]
got = np.array([result[index] for index in at])
expected = np.array([0.0], np.float32)
right = str(got.tolist()) == str(expected.tolist())  # The sign of zero counts.
print("at:    ", at)

print("got:     ", got)
print("expected:", expected)
sys.exit(0 if right else 1)
