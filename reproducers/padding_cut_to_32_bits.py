# pad cuts its paddings to 32 bits.
# The fault is in the kernel of `Pad`.
# The documentation says: "The padded size of each dimension D of the output is: `paddings[D, 0] +
# tensor.dim_size(D) + paddings[D, 1]`"
# https://github.com/tensorflow/tensorflow/issues/127324
#
# Exits with 1 while the defect is there, and with 0 once it is gone.
#
# extremes/past_32_bits/form=pad on cpu, with TensorFlow 2.22.1
# the result is float32[0,5], expected float32[0,4294967301]
# The module that TensorFlow makes is already wrong. Report it at
#     https://github.com/tensorflow/tensorflow/issues
# Run it with: env TPU_LOAD_LIBRARY=0 python
import os
import sys

os.environ["TPU_LOAD_LIBRARY"] = "0"

import numpy as np
import tensorflow as tf

x = np.zeros([0, 5], np.float32)


@tf.function(jit_compile=True, autograph=False)
def f(x):
    y = tf.pad(tensor=x, paddings=[[0, 0], [0, 4294967296]])
    return y


with tf.device("CPU:0"):
    try:
        results = tf.nest.flatten(f(x))
        got = [f"{x.dtype.name}{list(np.asarray(x.numpy()).shape)}" for x in results]
    except Exception as error:
        got = f"{type(error).__name__}: {error}"

expected = ["float32[0, 4294967301]"]
right = got == expected

print("got:     ", got)
print("expected:", expected)
sys.exit(0 if right else 1)
