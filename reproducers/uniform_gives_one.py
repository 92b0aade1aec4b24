# A stateful 16-bit uniform on [0, 1) gives 1.0.
# The fault is in the pass `rng-expander`.
# The documentation of `tf.random.uniform` excludes `maxval`, warns that integers are biased unless
# the range is a power of two, and says nothing of an empty range.
# https://github.com/tensorflow/tensorflow/issues/51465
#
# Exits with 1 while the defect is there, and with 0 once it is gone.
#
# random/uniform_excludes_one/dtype=float16 on cpu, with TensorFlow 2.22.1
# 254 of 1,048,576 draws of uniform cannot occur, the first being 1.0 at [99] in call 3
#     (distribution: uniform on [0, 1))
# The fault is in the compiler. Report it at https://github.com/openxla/xla/issues
# Run it with: env TPU_LOAD_LIBRARY=0 python
import os
import sys

os.environ["TPU_LOAD_LIBRARY"] = "0"

import numpy as np
import tensorflow as tf


@tf.function(jit_compile=True, autograph=False)
def f():
    y = tf.random.uniform(shape=[256], dtype=tf.float16)
    return y


with tf.device("CPU:0"):

    def draw(call):
        results = f()
        return [results]

    samples = [np.stack(x) for x in zip(*map(draw, range(4096)))]

draws = samples[0]
low = np.array(0.0, np.float64)
high = np.array(1.0, np.float64)
values = draws.astype(float)
outside = ~((low <= values) & (values < high))

# The test is support. In the run, 254 of 1,048,576 draws of uniform cannot occur, the first being
#     1.0 at [99] in call 3 (distribution: uniform on [0, 1)).
got = np.sum(outside)
low, high = 0.0, 0.0  # A sound generator is outside with chance at most 1e-06.
expected = f"from {low:g} to {high:g}"
right = low <= got <= high

print("got:     ", got)
print("expected:", expected)
sys.exit(0 if right else 1)
