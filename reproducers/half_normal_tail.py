# A seeded float16 normal has hundreds of draws in a million beyond 5 deviations.
# The fault is in the kernel of `StatelessRandomNormalV2`.
# The documentation says: "Outputs deterministic pseudorandom values from a normal distribution."
#
# Exits with 1 while the defect is there, and with 0 once it is gone.
#
# seeded/half_normal_tail/form=stateless on cpu, with TensorFlow 2.22.1
# stateless_normal fails 1 of its tests (distribution: normal with mean 0 and deviation 1)
#   185 values fell below -5.04. Hardly any of the 1,048,576 should have. (tails: p = 0)
# The module that TensorFlow makes is already wrong. Report it at
#     https://github.com/tensorflow/tensorflow/issues
# Run it with: env TPU_LOAD_LIBRARY=0 python
import math
import os
import sys

os.environ["TPU_LOAD_LIBRARY"] = "0"

import numpy as np
import tensorflow as tf

x = np.array([1, 2], np.int32)


@tf.function(jit_compile=True, autograph=False)
def f(x):
    y = tf.random.stateless_normal(shape=[256], seed=x, dtype=tf.float16)
    return y


with tf.device("CPU:0"):
    seeds = [tf.constant(x + np.stack(divmod(np.arange(4096, dtype=np.int32), 64), 1))]

    def draw(call):
        results = f(seeds[0][call])
        return [results]

    samples = [np.stack(x) for x in zip(*map(draw, range(4096)))]

rng = np.random.default_rng(0)
draws = samples[0]
shift = np.array(0.0, np.float64)
scale = np.array(1.0, np.float64)


def cdf(x):
    z = (x - shift) / scale
    return np.vectorize(math.erfc)(-z / 2**0.5) / 2


# Each value stands for all that round to it.
below, above = (
    cdf((draws.astype(float) + np.nextafter(draws, end).astype(float)) / 2)
    for end in np.array([-np.inf, np.inf], draws.dtype)
)
u = below + rng.random(draws.shape) * (above - below)

# The test is tails. In the run, 185 values fell below -5.04. Hardly any of the 1,048,576 should
#     have.
got = np.sum(u < 2**-22)
low, high = 0.0, 11.0  # A sound generator is outside with chance at most 1e-06.
expected = f"from {low:g} to {high:g}"
right = low <= got <= high

print("got:     ", got)
print("expected:", expected)
sys.exit(0 if right else 1)
