# A count of elements is taken from the bound, and not from the size.
# The fault is in the kernels of `FusedBatchNormV3`, `AdjustContrastv2`.
# XLA's [operation semantics](https://openxla.org/xla/operation_semantics#setdimensionsize) say that
# the compiler tracks a run-time size, and that the padding is ignored. It may refuse a program, but
# not answer wrongly.
#
# Exits with 1 while the defect is there, and with 0 once it is gone.
#
# images/colours/bounded=x.1/dtype=float32,form=adjust_contrast on cpu, with TensorFlow 2.22.1
# 1 of 1 elements wrong in the result (input set: as written)
# The module that TensorFlow makes is already wrong. Report it at
#     https://github.com/tensorflow/tensorflow/issues
# Run it with: env TPU_LOAD_LIBRARY=0 python
import os
import sys

os.environ["TPU_LOAD_LIBRARY"] = "0"

import numpy as np
import tensorflow as tf

x = np.array(
    [[[1.0]], [[np.nan]], [[3.4028235e38]], [[-3.4028235e38]]],
    np.float32,
)
y = np.array(0.0, np.float32)
sizes = np.array([1], np.int32)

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
def f(x, y, sizes):
    x = with_size(x, 0, sizes[0])
    y1 = tf.image.adjust_contrast(images=x, contrast_factor=y)
    return y1


with tf.device("CPU:0"):
    result = np.asarray(f(x, y, sizes).numpy())

at = [(0, 0, 0)]
got = np.array([result[index] for index in at])
low = np.array([0.99999946], np.float32)
high = np.array([1.0000005], np.float32)
expected = f"from {low} to {high}"
right = np.all((low <= got) & (got <= high))
print("at:    ", at)

print("got:     ", got)
print("expected:", expected)
sys.exit(0 if right else 1)
