# Resizing to the nearest pixel rounds integers to float32.
# The fault is in the kernel of `ResizeNearestNeighbor`.
# The documentation says: "Resize `images` to `size` using nearest neighbor interpolation."
#
# Exits with 1 while the defect is there, and with 0 once it is gone.
#
# images/resize/dtype=int32,method=nearest,size=10x16 on cpu, with TensorFlow 2.22.1
# 1 of 1 elements wrong in the result (input set: as written)
# The module that TensorFlow makes is already wrong. Report it at
#     https://github.com/tensorflow/tensorflow/issues
# Run it with: env TPU_LOAD_LIBRARY=0 python
import os
import sys

os.environ["TPU_LOAD_LIBRARY"] = "0"

import numpy as np
import tensorflow as tf

x = np.array([[[872338817]]], np.int32)


@tf.function(jit_compile=True, autograph=False)
def f(x):
    y = tf.image.resize(images=x, size=[1, 1], method="nearest")
    return y


with tf.device("CPU:0"):
    result = np.asarray(f(x).numpy())

at = [(0, 0, 0)]
got = np.array([result[index] for index in at])
expected = np.array([872338817], np.int32)
right = np.array_equal(got, expected)
print("at:    ", at)

print("got:     ", got)
print("expected:", expected)
sys.exit(0 if right else 1)
