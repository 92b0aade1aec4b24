# Before 2.21, -1 to a negative integer power is 0.
# The fault is in the emitter of integer `power`.
# The [StableHLO specification](https://openxla.org/stablehlo/spec) defines the op for these
# operands, and the module is valid.
#
# Exits with 1 while the defect is there, and with 0 once it is gone.
#
# several_answers/negative_integer_power on cpu19, with TensorFlow 2.19.1
# 1 of 1 elements wrong in the result (input set: as written)
# Run it with: python
import sys

import numpy as np
import tensorflow as tf

x = np.array(-1, np.int32)
y = np.array(-1, np.int32)


@tf.function(jit_compile=True, autograph=False)
def f(x, y):
    y1 = tf.math.pow(x=x, y=y)
    return y1


with tf.device("CPU:0"):
    result = np.asarray(f(x, y).numpy())

at = [()]
got = np.array([result[index] for index in at])
expected = np.array([-1], np.int32)
right = np.array_equal(got, expected)
print("at:    ", at)

print("got:     ", got)
print("expected:", expected)
sys.exit(0 if right else 1)
