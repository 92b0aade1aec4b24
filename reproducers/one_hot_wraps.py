# one_hot counts positions in the dtype of the indices, so uint8 gives a 1 every 256 places.
# The fault is in the kernel of `OneHot`.
# The documentation says: "The locations represented by indices in `indices` take value `on_value`,
# while all other locations take value `off_value`."
#
# Exits with 1 while the defect is there, and with 0 once it is gone.
#
# indexing/one_hot_deep/dtype=float32,index_dtype=uint8 on cpu, with TensorFlow 2.22.1
# 1 of 257 elements wrong in the result (input set: as written)
# The module that TensorFlow makes is already wrong. Report it at
#     https://github.com/tensorflow/tensorflow/issues
# Run it with: env TPU_LOAD_LIBRARY=0 python
import os
import sys

os.environ["TPU_LOAD_LIBRARY"] = "0"

import numpy as np
import tensorflow as tf

x = np.array(0, np.uint8)


@tf.function(jit_compile=True, autograph=False)
def f(x):
    y = tf.one_hot(indices=x, depth=257)
    return y


with tf.device("CPU:0"):
    result = np.asarray(f(x).numpy())

at = [(256,)]
got = np.array([result[index] for index in at])
expected = np.array([0.0], np.float32)
right = str(got.tolist()) == str(expected.tolist())  # The sign of zero counts.
print("at:    ", at)

print("got:     ", got)
print("expected:", expected)
sys.exit(0 if right else 1)
