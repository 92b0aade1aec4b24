# The second derivative of max pooling compares only the top 16 bits.
# The fault is in the kernel of `MaxPoolGradGrad`.
# TensorFlow defines a gradient as the vector-Jacobian product, conjugated for complex numbers, in
# the shape of the operand.
#
# Exits with 1 while the defect is there, and with 0 once it is gone.
#
# networks/nearly_tied_maximum on cpu, with TensorFlow 2.22.1
# 1 of 1 elements wrong in the result (input set: as written)
# The module that TensorFlow makes is already wrong. Report it at
#     https://github.com/tensorflow/tensorflow/issues
# Run it with: env TPU_LOAD_LIBRARY=0 python
import os
import sys

os.environ["TPU_LOAD_LIBRARY"] = "0"

import numpy as np
import tensorflow as tf

x = np.array([[[[0.5], [0.5005]]]], np.float32)
y = np.array([[[[0.0]]]], np.float32)
z = np.array([[[[0.0], [1.0]]]], np.float32)


@tf.function(jit_compile=True, autograph=False)
def f(x, y, z):
    y1 = tf.nest.flatten(
        tf.raw_ops.MaxPoolGradGrad(
            orig_input=x,
            orig_output=y,
            grad=z,
            ksize=[1, 1, 2, 1],
            strides=[1, 1, 1, 1],
            padding="VALID",
        )
    )
    return y1[0]


with tf.device("CPU:0"):
    result = np.asarray(f(x, y, z).numpy())

at = [(0, 0, 0, 0)]
got = np.array([result[index] for index in at])
expected = np.array([1.0], np.float32)
right = str(got.tolist()) == str(expected.tolist())  # The sign of zero counts.
print("at:    ", at)

print("got:     ", got)
print("expected:", expected)
sys.exit(0 if right else 1)
