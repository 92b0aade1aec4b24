# A scatter of one update checks its index against a limit in the index's own dtype, and drops the
# update if that wraps.
# The fault is in the pass `scatter_expander`.
# The [StableHLO specification](https://openxla.org/stablehlo/spec) defines the op for these
# operands, and the module is valid.
# https://github.com/openxla/xla/issues/48718
#
# Exits with 1 while the defect is there, and with 0 once it is gone.
#
# extremes/narrow_indices/form=update,n=1 on cpu, with TensorFlow 2.22.1
# 1 of 32,769 elements wrong in the result (input set: as written)
# The fault is in the compiler. Report it at https://github.com/openxla/xla/issues
# Run it with: env TPU_LOAD_LIBRARY=0 python
import os
import sys

os.environ["TPU_LOAD_LIBRARY"] = "0"

import numpy as np
import tensorflow as tf

x = np.zeros([32769], np.float32)
y = np.array([0], np.int16)
z = np.array(1.0, np.float32)


@tf.function(jit_compile=True, autograph=False)
def f(x, y, z):
    y1 = tf.tensor_scatter_nd_update(tensor=x, indices=y, updates=z)
    return y1


with tf.device("CPU:0"):
    result = np.asarray(f(x, y, z).numpy())

at = [(0,)]
got = np.array([result[index] for index in at])
expected = np.array([1.0], np.float32)
right = str(got.tolist()) == str(expected.tolist())  # The sign of zero counts.
print("at:    ", at)

print("got:     ", got)
print("expected:", expected)
sys.exit(0 if right else 1)
