# An update that is a slice of its own operand is made in place, if a reshape follows.
# The fault is in the CPU's fusion of `dynamic-update-slice`.
# XLA's [operation semantics](https://openxla.org/xla/operation_semantics) define the op exactly,
# with the clamping of a dynamic slice's start and the dilation of a window's operand.
# https://github.com/openxla/xla/issues/49176
#
# Exits with 1 while the defect is there, and with 0 once it is gone.
#
# extremes/shifted_in_place/after=reshape on cpu, with TensorFlow 2.22.1
# 1 of 3 elements wrong in the result (input set: as written)
# The fault is in the compiler. Report it at https://github.com/openxla/xla/issues
# Run it with: env TPU_LOAD_LIBRARY=0 python
import os
import sys

os.environ["TPU_LOAD_LIBRARY"] = "0"

import numpy as np
import tensorflow as tf

x = np.array([[[0]], [[1]], [[0]]], np.int32)
y = np.array([1, 0, 0], np.int32)

from tensorflow.compiler.tf2xla.python import xla


def _tf_dynamic_update_slice(input, update, indices):
    return xla.dynamic_update_slice(input, update, indices)


@tf.function(jit_compile=True, autograph=False)
def f(x, y):
    y1 = x[:2]
    y2 = _tf_dynamic_update_slice(input=x, update=y1, indices=y)
    y3 = tf.reshape(tensor=y2, shape=[3])
    return y3


with tf.device("CPU:0"):
    result = np.asarray(f(x, y).numpy())

at = [(2,)]
got = np.array([result[index] for index in at])
expected = np.array([1], np.int32)
right = np.array_equal(got, expected)
print("at:    ", at)

print("got:     ", got)
print("expected:", expected)
sys.exit(0 if right else 1)
