# Two dynamic slices are merged into one, and a start that is out of range is then clamped to the
# wrong window.
# The fault is in the pass `algsimp`.
# XLA's [operation semantics](https://openxla.org/xla/operation_semantics) define the op exactly,
# with the clamping of a dynamic slice's start and the dilation of a window's operand.
#
# Exits with 1 while the defect is there, and with 0 once it is gone.
#
# rewrites/movement/dtype=float32,form=window_of_a_window on cpu, with TensorFlow 2.22.1
# 1 of 1 elements wrong in the result (input set: as written)
# The fault is in the compiler. Report it at https://github.com/openxla/xla/issues
# Run it with: env TPU_LOAD_LIBRARY=0 python
import os
import sys

os.environ["TPU_LOAD_LIBRARY"] = "0"

import numpy as np
import tensorflow as tf

x = np.array([[0.0], [0.0], [0.0], [1.0]], np.float32)
y = np.array([1, 0], np.int32)
z = np.array([2, 0], np.int32)

from tensorflow.compiler.tf2xla.python import xla


def _tf_dynamic_slice(input, start_indices, size_indices):
    return xla.dynamic_slice(input, start_indices, tf.cast(size_indices, start_indices.dtype))


@tf.function(jit_compile=True, autograph=False)
def f(x, y, z):
    y1 = _tf_dynamic_slice(input=x, start_indices=y, size_indices=[2, 1])
    y2 = _tf_dynamic_slice(input=y1, start_indices=z, size_indices=[1, 1])
    return y2


with tf.device("CPU:0"):
    result = np.asarray(f(x, y, z).numpy())

at = [(0, 0)]
got = np.array([result[index] for index in at])
expected = np.array([0.0], np.float32)
right = str(got.tolist()) == str(expected.tolist())  # The sign of zero counts.
print("at:    ", at)

print("got:     ", got)
print("expected:", expected)
sys.exit(0 if right else 1)
