# 4-bit integers come back with wrong values.
# The fault is in the transfer of results, which XLA packs and TensorFlow does not.
# The documentation says: "Concatenates tensors along one dimension."
#
# Exits with 1 while the defect is there, and with 0 once it is gone.
#
# concat/sub_byte/dtype=int4,axis=0 on cpu, with TensorFlow 2.22.1
# 1 of 2 elements wrong in the result (input set: as written)
# The fault is in the compiler. Report it at https://github.com/openxla/xla/issues
# Run it with: env TPU_LOAD_LIBRARY=0 python
import os
import sys

os.environ["TPU_LOAD_LIBRARY"] = "0"

import numpy as np
import tensorflow as tf

x = np.array([0], np.dtype("int4"))
y = np.array([0], np.dtype("int4"))


@tf.function(jit_compile=True, autograph=False)
def f(x, y):
    y1 = tf.concat(values=[x, y], axis=0)
    return y1


with tf.device("CPU:0"):
    result = np.asarray(f(x, y).numpy())

at = [(1,)]
got = np.array([result[index] for index in at]).astype(np.int64)
expected = np.array([0], np.int64)
right = np.array_equal(got, expected)
print("at:    ", at)

print("got:     ", got)
print("expected:", expected)
sys.exit(0 if right else 1)
