# Before 2.22, a bilinear resize takes the wrong pixel where a sample lies right on one.
# The fault is in the kernel of `ResizeBilinear`.
# The documentation says: "Resize `images` to `size` using bilinear interpolation."
# https://github.com/tensorflow/tensorflow/issues/118467
#
# Exits with 1 while the defect is there, and with 0 once it is gone.
#
# found/resize_at_whole_pixels on cpu19, with TensorFlow 2.19.1
# 1 of 48 elements wrong in the result (input set: as written)
# The module that TensorFlow makes is already wrong. Report it at
#     https://github.com/tensorflow/tensorflow/issues
# Run it with: python
import sys

import numpy as np
import tensorflow as tf

x = np.zeros([1, 16, 1], np.float32)
x[0, 8, 0] = 1.0
x[0, 9, 0] = 1.25


@tf.function(jit_compile=True, autograph=False)
def f(x):
    y = tf.image.resize(images=x, size=[1, 48])
    return y


with tf.device("CPU:0"):
    result = np.asarray(f(x).numpy())

at = [(0, 25, 0)]
got = np.array([result[index] for index in at])
low = np.array([0.99999446], np.float32)
high = np.array([1.0000055], np.float32)
expected = f"from {low} to {high}"
right = np.all((low <= got) & (got <= high))
print("at:    ", at)

print("got:     ", got)
print("expected:", expected)
sys.exit(0 if right else 1)
