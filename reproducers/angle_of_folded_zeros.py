# atan2 of two zeros is NaN if only the emitter finds that they are constants.
# The fault is in the folding of `math.atan2` in MLIR.
# Annex F of the C standard fixes a function's exact points, and its definition fixes its range and
# sign. No budget of ULPs excuses those.
# https://github.com/openxla/xla/issues/44705
#
# Exits with 1 while the defect is there, and with 0 once it is gone.
#
# extremes/zero_that_only_the_emitter_knows on cpu, with TensorFlow 2.22.1
# 1 of 1 elements wrong in the result (input set: as written)
# The fault is in the compiler. Report it at https://github.com/openxla/xla/issues
# Run it with: env TPU_LOAD_LIBRARY=0 python
import os
import sys

os.environ["TPU_LOAD_LIBRARY"] = "0"

import numpy as np
import tensorflow as tf

x = np.array(0.0, np.float32)
y = np.array(0.0, np.float32)


@tf.function(jit_compile=True, autograph=False)
def f(x, y):
    y1 = tf.math.less(x=x, y=y)
    y2 = tf.math.less(x=x, y=y)
    y3 = tf.math.logical_xor(x=y1, y=y2)
    y4 = tf.cast(x=y3, dtype=tf.float32)
    y5 = tf.math.atan2(y=y4, x=y4)
    return y5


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
