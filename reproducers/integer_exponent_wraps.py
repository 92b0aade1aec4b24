# An integer power takes its exponent modulo 64.
# The fault is in the emitter of integer `power`.
# The documentation says: "Computes the power of one value to another."
#
# Exits with 1 while the defect is there, and with 0 once it is gone.
#
# edges/large_integer_exponent/dtype=int8 on cpu, with TensorFlow 2.22.1
# 1 of 1 elements wrong in the result (input set: as written)
# The fault is in the compiler. Report it at https://github.com/openxla/xla/issues
# Run it with: env TPU_LOAD_LIBRARY=0 python
import os
import sys

os.environ["TPU_LOAD_LIBRARY"] = "0"

import numpy as np
import tensorflow as tf

x = np.array(0, np.int32)
y = np.array(64, np.int32)


@tf.function(jit_compile=True, autograph=False)
def f(x, y):
    y1 = tf.math.pow(x=x, y=y)
    return y1


with tf.device("CPU:0"):
    result = np.asarray(f(x, y).numpy())

at = [()]
got = np.array([result[index] for index in at])
expected = np.array([0], np.int32)
right = np.array_equal(got, expected)
print("at:    ", at)

print("got:     ", got)
print("expected:", expected)
sys.exit(0 if right else 1)
