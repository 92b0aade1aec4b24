# where corrupts the heap if its operand comes from a search for constant values.
# The fault is in the kernel of `Where`, and the pass `dynamic_padder`.
# The documentation says: "each row is the index of a non-zero element of `condition`"
#
# Exits with 1 while the defect is there, and with 0 once it is gone.
#
# found/where_of_a_search on cpu, with TensorFlow 2.22.1
# the result is int64[0,0], expected int64[2,2]
# The module that TensorFlow makes is already wrong. Report it at
#     https://github.com/tensorflow/tensorflow/issues
# Run it with: env TPU_LOAD_LIBRARY=0 python
import os
import sys

os.environ["TPU_LOAD_LIBRARY"] = "0"

import numpy as np
import tensorflow as tf

x = np.array([[-1417467491]], np.int32)
y = np.array([[1555933598, -544962904]], np.int32)


@tf.function(jit_compile=True, autograph=False)
def f(x):
    y_constant = tf.constant(y)
    y1 = tf.sort(values=x)
    y2 = tf.searchsorted(sorted_sequence=y1, values=y_constant)
    y3 = tf.where(condition=y2)
    return y3


with tf.device("CPU:0"):
    try:
        results = tf.nest.flatten(f(x))
        got = [f"{x.dtype.name}{list(np.asarray(x.numpy()).shape)}" for x in results]
    except Exception as error:
        got = f"{type(error).__name__}: {error}"

expected = ["int64[2, 2]"]
right = got == expected

print("got:     ", got)
print("expected:", expected)
sys.exit(0 if right else 1)
