# Before 2.22, a slice of a run-time size can get a negative or too large a size, and corrupts the
# heap.
# XLA's [operation semantics](https://openxla.org/xla/operation_semantics#setdimensionsize) say that
# the compiler tracks a run-time size, and that the padding is ignored. It may refuse a program, but
# not answer wrongly.
# https://github.com/tensorflow/tensorflow/issues/110789
#
# Exits with 1 while the defect is there, and with 0 once it is gone.
#
# bounded/indexing/key=past_the_end,n=2 on cpu19, with TensorFlow 2.19.1
# the worker was killed by SIGSEGV
# The fault is in the compiler. Report it at https://github.com/openxla/xla/issues
# Run it with: python
import os
import signal
import sys

if os.fork():  # The rest runs in a child, whose death this process reports.
    child = os.waitstatus_to_exitcode(os.wait()[1])
    if child not in (0, 1):
        print("got:     ", signal.strsignal(-child) if child < 0 else f"exit status {child}")
        print("expected: an answer")
    sys.exit(0 if child == 0 else 1)

import numpy as np
import tensorflow as tf

x = np.array(
    [0.0, np.nan, 3.4028235e38, -3.4028235e38, np.nan],
    np.float32,
)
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
    y = x[2:]
    return y


with tf.device("CPU:0"):
    try:
        results = tf.nest.flatten(f(x, sizes))
        got = [f"{x.dtype.name}{list(np.asarray(x.numpy()).shape)}" for x in results]
    except Exception as error:
        got = f"{type(error).__name__}: {error}"

expected = ["float32[0]"]
right = got == expected

print("got:     ", got)
print("expected:", expected)
sys.exit(0 if right else 1)
