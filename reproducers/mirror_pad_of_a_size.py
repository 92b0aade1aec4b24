# REFLECT and SYMMETRIC padding are wrong along an axis with a run-time size.
# The fault is in the kernel of `MirrorPad`.
# XLA's [operation semantics](https://openxla.org/xla/operation_semantics#setdimensionsize) say that
# the compiler tracks a run-time size, and that the padding is ignored. It may refuse a program, but
# not answer wrongly.
#
# Exits with 1 while the defect is there, and with 0 once it is gone.
#
# shaping/pad/bounded=x.0/dtype=float32,mode=REFLECT,paddings=1x3_4x2 on cpu, with TensorFlow 2.22.1
# 2 of 18 elements wrong in the result (input set: as written)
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
        [0.0, 0.0, 0.0],
        [0.0, 1.0, 1.0],
        [0.0, 0.0, 0.0],
        [0.0, 0.0, 0.0],
        [np.nan, 3.4028235e38, -3.4028235e38],
        [3.4028235e38, -3.4028235e38, np.nan],
        [-3.4028235e38, np.nan, 3.4028235e38],
    ],
    np.float32,
)
sizes = np.array([4], np.int32)

from tensorflow.compiler.tf2xla.python import xla


def with_size(x, axis, size):
    if tf.executing_eagerly():
        return masked_to_size(x, axis, size)
    sized = xla.set_dynamic_dimension_size(x, axis, size)
    sized.set_shape([None if at == axis else n for at, n in enumerate(x.shape)])
    return sized


def masked_to_size(x, axis, size):
    return tf.gather(x, tf.where(tf.range(x.shape[axis]) < size)[:, 0], axis=axis)


@tf.function(jit_compile=True, autograph=False)
def f(x, sizes):
    x = with_size(x, 0, sizes[0])
    y = tf.pad(tensor=x, paddings=[[1, 1], [0, 0]], mode="REFLECT")
    return y


with tf.device("CPU:0"):
    result = np.asarray(f(x, sizes).numpy())

at = [(0, 1), (0, 2)]
got = np.array([result[index] for index in at])
expected = np.array([1.0, 1.0], np.float32)
right = str(got.tolist()) == str(expected.tolist())  # The sign of zero counts.
print("at:    ", at)

print("got:     ", got)
print("expected:", expected)
sys.exit(0 if right else 1)
