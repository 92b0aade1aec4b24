# The gradient of concat cuts the cotangent at the operands' bounds, and not at their sizes.
# The fault is in the kernel of `ConcatOffset`.
# XLA's [operation semantics](https://openxla.org/xla/operation_semantics#setdimensionsize) say that
# the compiler tracks a run-time size, and that the padding is ignored. It may refuse a program, but
# not answer wrongly.
#
# Exits with 1 while the defect is there, and with 0 once it is gone.
#
# bounded/concat/gradient/dtype=float32,axis=0,sizes=0x3,which=both/gradient on cpu, with TensorFlow
#     2.22.1
# 2 of 2 elements wrong in the gradient of y (input set: as written)
# The module that TensorFlow makes is already wrong. Report it at
#     https://github.com/tensorflow/tensorflow/issues
# Run it with: env TPU_LOAD_LIBRARY=0 python
import os
import sys

os.environ["TPU_LOAD_LIBRARY"] = "0"

import numpy as np
import tensorflow as tf

x = np.array(
    [np.nan, 3.4028235e38, -3.4028235e38, np.nan, 3.4028235e38],
    np.float32,
)
y = np.array([0.0, 0.0, np.nan, 3.4028235e38], np.float32)
cotangent = np.array([0.0, 1.0], np.float32)
sizes = np.array([0, 2], np.int32)

from tensorflow.compiler.tf2xla.python import xla


def with_size(x, axis, size):
    if tf.executing_eagerly():
        return masked_to_size(x, axis, size)
    sized = xla.set_dynamic_dimension_size(x, axis, size)
    sized.set_shape([None if at == axis else n for at, n in enumerate(x.shape)])
    return sized


def masked_to_size(x, axis, size):
    return tf.gather(x, tf.where(tf.range(x.shape[axis]) < size)[:, 0], axis=axis)


def repeated_to_fit(cotangent, y):
    for axis, size in enumerate(cotangent.shape):
        if y.shape.rank is None or y.shape[axis] != size:
            cotangent = tf.gather(cotangent, tf.range(tf.shape(y)[axis]) % size, axis=axis)
    return cotangent


@tf.function(jit_compile=True, autograph=False)
def f(x, y, cotangent, sizes):
    x = with_size(x, 0, sizes[0])
    y = with_size(y, 0, sizes[1])
    with tf.GradientTape() as tape:
        tape.watch([x, y])
        y1 = tf.concat(values=[x, y], axis=0)
    gradients = tape.gradient(
        [y1], [x, y], list(map(repeated_to_fit, [cotangent], [y1])), unconnected_gradients="zero"
    )
    return list(map(tf.convert_to_tensor, gradients))


with tf.device("CPU:0"):
    result = np.asarray(f(x, y, cotangent, sizes)[1].numpy())

at = [(0,), (1,)]
got = np.array([result[index] for index in at])
expected = np.array([0.0, 1.0], np.float32)
right = str((got + 0).tolist()) == str((expected + 0).tolist())  # Either zero will do.
print("at:    ", at)

print("got:     ", got)
print("expected:", expected)
sys.exit(0 if right else 1)
