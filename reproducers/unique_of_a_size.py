# unique takes in the padding of its operand.
# The fault is in the kernel of `Unique`.
# XLA's [operation semantics](https://openxla.org/xla/operation_semantics#setdimensionsize) say that
# the compiler tracks a run-time size, and that the padding is ignored. It may refuse a program, but
# not answer wrongly.
#
# Exits with 1 while the defect is there, and with 0 once it is gone.
#
# selecting/unique/bounded=x.0/dtype=int32,n=9,out_dtype=int32 on cpu, with TensorFlow 2.22.1
# the result is float32[4], expected float32[1]
# The fault is in the compiler. Report it at https://github.com/openxla/xla/issues
# Run it with: env TPU_LOAD_LIBRARY=0 python
import os
import sys

os.environ["TPU_LOAD_LIBRARY"] = "0"

import numpy as np
import tensorflow as tf

x = np.array([0.0, np.nan, 3.4028235e38, -3.4028235e38], np.float32)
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
def f(x, sizes):
    x = with_size(x, 0, sizes[0])
    y = tf.unique(x=x)
    return y[0]


with tf.device("CPU:0"):
    try:
        results = tf.nest.flatten(f(x, sizes))
        got = [f"{x.dtype.name}{list(np.asarray(x.numpy()).shape)}" for x in results]
    except Exception as error:
        got = f"{type(error).__name__}: {error}"

expected = ["float32[1]"]
right = got == expected

print("got:     ", got)
print("expected:", expected)
sys.exit(0 if right else 1)
