# zeta starts its asymptotic series after a fixed number of terms, even where q is still negative.
# The fault is in the kernel of `Zeta`.
# The documentation says: "Compute the Hurwitz zeta function"
#
# Exits with 1 while the defect is there, and with 0 once it is gone.
#
# special/left_of_zero/dtype=float32,op=zeta on cpu, with TensorFlow 2.22.1
# 1 of 1 elements wrong in the result (input set: as written)
# The module that TensorFlow makes is already wrong. Report it at
#     https://github.com/tensorflow/tensorflow/issues
# Run it with: env TPU_LOAD_LIBRARY=0 python
import os
import sys

os.environ["TPU_LOAD_LIBRARY"] = "0"

import numpy as np
import tensorflow as tf

x = np.array(0.0, np.float32)
y = np.array(0.0, np.float32)


@tf.function(jit_compile=True, autograph=False)
def f(x, y):
    y1 = tf.math.zeta(x=x, q=y)
    return y1


with tf.device("CPU:0"):
    result = np.asarray(f(x, y).numpy())

at = [()]
got = np.array([result[index] for index in at])
expected = np.array([np.nan], np.float32)
right = str(got.tolist()) == str(expected.tolist())  # The sign of zero counts.
print("at:    ", at)

print("got:     ", got)
print("expected:", expected)
sys.exit(0 if right else 1)
