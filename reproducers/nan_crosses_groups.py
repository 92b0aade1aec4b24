# A grouped float64 convolution multiplies the other groups by zero, and so spreads a NaN.
# The fault is in the pass `convolution-group-converter`.
# The documentation says: "`depthwise_conv2d` applies a different filter to each input channel"
#
# Exits with 1 while the defect is there, and with 0 once it is gone.
#
# edges/nan_stays_in_its_channel/dtype=float64,op=depthwise_conv2d on cpu, with TensorFlow 2.22.1
# 1 of 2 elements wrong in the result (input set: as written)
# The fault is in the compiler. Report it at https://github.com/openxla/xla/issues
# Run it with: env TPU_LOAD_LIBRARY=0 python
import os
import sys

os.environ["TPU_LOAD_LIBRARY"] = "0"

import numpy as np
import tensorflow as tf

x = np.array([[[[np.nan, 0.0]]]], np.float64)
y = np.zeros([1, 1, 2, 1], np.float64)


@tf.function(jit_compile=True, autograph=False)
def f(x, y):
    y1 = tf.nn.depthwise_conv2d(input=x, filter=y, strides=[1, 1, 1, 1], padding="VALID")
    return y1


with tf.device("CPU:0"):
    result = np.asarray(f(x, y).numpy())

at = [(0, 0, 0, 1)]
got = np.array([result[index] for index in at])
low = np.array([0.0], np.float64)
high = np.array([0.0], np.float64)
expected = f"from {low} to {high}"
right = np.all((low <= got) & (got <= high))
print("at:    ", at)

print("got:     ", got)
print("expected:", expected)
sys.exit(0 if right else 1)
