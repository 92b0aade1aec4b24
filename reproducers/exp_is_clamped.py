# exp clamps its argument, and a fused addition brings the clamped result back into range.
# The fault is in the CPU's approximation of `exp`.
# The StableHLO specification, under "Floating-point exceptions", gives an overflow the default
# result of IEEE 754, which is infinity.
#
# Exits with 1 while the defect is there, and with 0 once it is gone.
#
# elementwise/exp_overflow_then_add/dtype=float32 on cpu, with TensorFlow 2.22.1
# 1 of 1 elements wrong in the result (input set: as written)
# The fault is in the compiler. Report it at https://github.com/openxla/xla/issues
# Run it with: env TPU_LOAD_LIBRARY=0 python
import os
import sys

os.environ["TPU_LOAD_LIBRARY"] = "0"

import numpy as np
import tensorflow as tf

x = np.array(96.0, np.float32)
y = np.array(-1.7014118e38, np.float32)


@tf.function(jit_compile=True, autograph=False)
def f(x, y):
    y1 = tf.math.exp(x=x)
    y2 = tf.math.add(x=y1, y=y)
    return y2


with tf.device("CPU:0"):
    result = np.asarray(f(x, y).numpy())

at = [()]
got = np.array([result[index] for index in at])
expected = np.array([np.inf], np.float32)
right = str(got.tolist()) == str(expected.tolist())  # The sign of zero counts.
print("at:    ", at)

print("got:     ", got)
print("expected:", expected)
sys.exit(0 if right else 1)
