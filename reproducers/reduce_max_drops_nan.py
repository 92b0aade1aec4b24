# An op that is built on maximum or minimum loses a NaN, as those do.
# The fault is in the flag `xla_cpu_enable_fast_min_max`, which TensorFlow leaves on.
# The documentation of `tf.reduce_max` has the example of `[4, nan]`, and gives NaN for it.
# https://github.com/tensorflow/tensorflow/issues/118077
#
# Exits with 1 while the defect is there, and with 0 once it is gone.
#
# edges/nan_in_an_extreme/dtype=float32,n=2,op=reduce_max,place=first on cpu, with TensorFlow 2.22.1
# 1 of 1 elements wrong in the result (input set: as written)
# The fault is in the compiler. Report it at https://github.com/openxla/xla/issues
# Run it with: env TPU_LOAD_LIBRARY=0 python
import os
import sys

os.environ["TPU_LOAD_LIBRARY"] = "0"

import numpy as np
import tensorflow as tf

x = np.array([np.nan, 0.0], np.float32)


@tf.function(jit_compile=True, autograph=False)
def f(x):
    y = tf.reduce_max(input_tensor=x)
    return y


with tf.device("CPU:0"):
    result = np.asarray(f(x).numpy())

at = [()]
got = np.array([result[index] for index in at])
expected = np.array([np.nan], np.float32)
right = str(got.tolist()) == str(expected.tolist())  # The sign of zero counts.
print("at:    ", at)

print("got:     ", got)
print("expected:", expected)
sys.exit(0 if right else 1)
