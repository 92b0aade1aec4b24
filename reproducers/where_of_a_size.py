# where, and so boolean_mask, is wrong on an operand that has a run-time size itself.
# The fault is in the kernel of `Where`.
# XLA's [operation semantics](https://openxla.org/xla/operation_semantics#setdimensionsize) say that
# the compiler tracks a run-time size, and that the padding is ignored. It may refuse a program, but
# not answer wrongly.
#
# Exits with 1 while the defect is there, and with 0 once it is gone.
#
# selecting/consumers/gradient/op=twice on cpu, with TensorFlow 2.22.1
# 3 of 6 elements wrong in the result (input set: as written)
# The module that TensorFlow makes is already wrong. Report it at
#     https://github.com/tensorflow/tensorflow/issues
# Run it with: env TPU_LOAD_LIBRARY=0 python
import os
import sys

os.environ["TPU_LOAD_LIBRARY"] = "0"

import numpy as np
import tensorflow as tf

x = np.array(
    [
        [1.0, 2.0, 3.0],
        [4.0, 5.0, 6.0],
        [7.0, 8.0, 9.0],
        [10.0, 11.0, 12.0],
        [13.0, 14.0, 15.0],
        [16.0, 17.0, 18.0],
        [19.0, 20.0, 21.0],
    ],
    np.float32,
)
y = np.array([False, True, True, False, False, False, False], bool)


@tf.function(jit_compile=True, autograph=False)
def f(x, y):
    y1 = tf.boolean_mask(tensor=x, mask=y)
    y2 = x[:, 0]
    y3 = tf.math.greater(x=y2, y=tf.constant(np.array(0.0, np.float32)))
    y4 = tf.boolean_mask(tensor=y3, mask=y)
    y5 = tf.boolean_mask(tensor=y1, mask=y4)
    return y5


with tf.device("CPU:0"):
    result = np.asarray(f(x, y).numpy())

at = [(1, 0), (1, 1), (1, 2)]
got = np.array([result[index] for index in at])
expected = np.array([7.0, 8.0, 9.0], np.float32)
right = str(got.tolist()) == str(expected.tolist())  # The sign of zero counts.
print("at:    ", at)

print("got:     ", got)
print("expected:", expected)
sys.exit(0 if right else 1)
