# in_top_k takes the prediction of a class that is out of range to be 0.
# The fault is in the kernel of `InTopKV2`.
# The documentation says: "true if the prediction for the target class is finite (not inf, -inf, or
# nan) and among the top `k` predictions"
# https://github.com/tensorflow/tensorflow/issues/127909
#
# Exits with 1 while the defect is there, and with 0 once it is gone.
#
# extremes/class_out_of_range on cpu, with TensorFlow 2.22.1
# 1 of 1 elements wrong in the result (input set: as written)
# The module that TensorFlow makes is already wrong. Report it at
#     https://github.com/tensorflow/tensorflow/issues
# Run it with: env TPU_LOAD_LIBRARY=0 python
import os
import sys

os.environ["TPU_LOAD_LIBRARY"] = "0"

import numpy as np
import tensorflow as tf

x = np.array([1], np.int32)
y = np.array([[0.0]], np.float32)


@tf.function(jit_compile=True, autograph=False)
def f(x, y):
    y1 = tf.math.in_top_k(targets=x, predictions=y, k=1)
    return y1


with tf.device("CPU:0"):
    result = np.asarray(f(x, y).numpy())

at = [(0,)]
got = np.array([result[index] for index in at])
expected = np.array([False], bool)
right = np.array_equal(got, expected)
print("at:    ", at)

print("got:     ", got)
print("expected:", expected)
sys.exit(0 if right else 1)
