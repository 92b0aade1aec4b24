# Average pooling and its gradient are wrong when the height is known only at run time.
# The fault is in the kernels of `AvgPool`, `AvgPoolGrad`.
# XLA's [operation semantics](https://openxla.org/xla/operation_semantics#setdimensionsize) say that
# the compiler tracks a run-time size, and that the padding is ignored. It may refuse a program, but
# not answer wrongly.
#
# Exits with 1 while the defect is there, and with 0 once it is gone.
#
# windows/pool/bounded=x.1/dtype=float32,form=overlapping,layout=NHWC,op=avg_pool2d,padding=SAME on
#     cpu, with TensorFlow 2.22.1
# 4 of 4 elements wrong in the result (input set: as written)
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
        [[[2.0]], [[1.0]], [[-2.0]], [[1.0]], [[np.nan]], [[3.4028235e38]], [[-3.4028235e38]]],
        [[[1.0]], [[3.0]], [[3.0]], [[-1.0]], [[3.4028235e38]], [[-3.4028235e38]], [[np.nan]]],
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
    x = with_size(x, 1, sizes[0])
    y = tf.nn.avg_pool2d(input=x, ksize=3, strides=2, padding="SAME", data_format="NHWC")
    return y


with tf.device("CPU:0"):
    result = np.asarray(f(x, sizes).numpy())

at = [(0, 0, 0, 0), (0, 1, 0, 0), (1, 0, 0, 0), (1, 1, 0, 0)]
got = np.array([result[index] for index in at])
low = np.array([0.33333328, -0.5000001, 2.3333328, 0.9999997], np.float32)
high = np.array([0.3333334, -0.49999985, 2.3333337, 1.0000002], np.float32)
expected = f"from {low} to {high}"
right = np.all((low <= got) & (got <= high))
print("at:    ", at)

print("got:     ", got)
print("expected:", expected)
sys.exit(0 if right else 1)
