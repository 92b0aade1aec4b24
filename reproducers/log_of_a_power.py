# log(x ** y) becomes y * log(abs(x)), which gives a number for a negative base or an overflow.
# The fault is in the pass `algsimp`.
# `xla.proto` lists what `xla_cpu_enable_fast_math` allows, and so what is not allowed without it:
# `x * (1/y)` for `x / y`, less precise functions, assuming that there is no NaN or infinity, and
# confusing +0 with -0.
# https://github.com/tensorflow/tensorflow/issues/57744
#
# Exits with 1 while the defect is there, and with 0 once it is gone.
#
# simplifier/two_special/dtype=float32,form=log_power,kind=negative on cpu, with TensorFlow 2.22.1
# 1 of 1 elements wrong in the result (input set: as written)
# The fault is in the compiler. Report it at https://github.com/openxla/xla/issues
# Run it with: env TPU_LOAD_LIBRARY=0 python
import os
import sys

os.environ["TPU_LOAD_LIBRARY"] = "0"

import numpy as np
import tensorflow as tf

x = np.array(1.0, np.float32)
y = np.array(-1.0, np.float32)


@tf.function(jit_compile=True, autograph=False)
def f(x, y):
    y1 = tf.math.pow(x=x, y=y)
    y2 = tf.math.log(x=y1)
    return y2


with tf.device("CPU:0"):
    result = np.asarray(f(x, y).numpy())

at = [()]
got = np.array([result[index] for index in at])
expected = np.array([0.0], np.float32)
right = str(got.tolist()) == str(expected.tolist())  # The sign of zero counts.
print("at:    ", at)

print("got:     ", got)
print("expected:", expected)
sys.exit(0 if right else 1)
