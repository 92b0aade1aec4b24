# Above rank 1, shuffle makes some orders more likely than others.
# The fault is in the kernel of `RandomShuffle`.
# The documentation says: "Randomly shuffles a tensor along its first dimension."
#
# Exits with 1 while the defect is there, and with 0 once it is gone.
#
# random/shuffle_rows/shape=40x3x2 on cpu, with TensorFlow 2.22.1
# shuffle fails 3 of its tests (distribution: uniform on the orders of 20 rows)
#   The mean of the draws at [0] is off by -33.4 standard errors. (places: p = 2.9e-239)
#   47,280 rows stay in place, where 52,429 are expected. (fixed_points: p = 9.6e-116)
#   The mean of the draws at [15] is off by +15.5 standard errors. (magnitude_places: p = 3.7e-49)
# The module that TensorFlow makes is already wrong. Report it at
#     https://github.com/tensorflow/tensorflow/issues
# Run it with: env TPU_LOAD_LIBRARY=0 python
import os
import sys

os.environ["TPU_LOAD_LIBRARY"] = "0"

import numpy as np
import tensorflow as tf

x = np.array(
    [
        [[1.0, 2.0], [3.0, 4.0], [5.0, 6.0]],
        [[7.0, 8.0], [9.0, 10.0], [11.0, 12.0]],
        [[13.0, 14.0], [15.0, 16.0], [17.0, 18.0]],
        [[19.0, 20.0], [21.0, 22.0], [23.0, 24.0]],
        [[25.0, 26.0], [27.0, 28.0], [29.0, 30.0]],
        [[31.0, 32.0], [33.0, 34.0], [35.0, 36.0]],
        [[37.0, 38.0], [39.0, 40.0], [41.0, 42.0]],
        [[43.0, 44.0], [45.0, 46.0], [47.0, 48.0]],
        [[49.0, 50.0], [51.0, 52.0], [53.0, 54.0]],
        [[55.0, 56.0], [57.0, 58.0], [59.0, 60.0]],
        [[61.0, 62.0], [63.0, 64.0], [65.0, 66.0]],
        [[67.0, 68.0], [69.0, 70.0], [71.0, 72.0]],
        [[73.0, 74.0], [75.0, 76.0], [77.0, 78.0]],
        [[79.0, 80.0], [81.0, 82.0], [83.0, 84.0]],
        [[85.0, 86.0], [87.0, 88.0], [89.0, 90.0]],
        [[91.0, 92.0], [93.0, 94.0], [95.0, 96.0]],
        [[97.0, 98.0], [99.0, 100.0], [101.0, 102.0]],
        [[103.0, 104.0], [105.0, 106.0], [107.0, 108.0]],
        [[109.0, 110.0], [111.0, 112.0], [113.0, 114.0]],
        [[115.0, 116.0], [117.0, 118.0], [119.0, 120.0]],
    ],
    np.float32,
)


@tf.function(jit_compile=True, autograph=False)
def f(x):
    y = tf.random.shuffle(value=x)
    return y


with tf.device("CPU:0"):

    def draw(call):
        results = f(x)
        return [results]

    # For speed, the loop is a graph. XLA sees none of it.
    samples = [
        x.numpy()
        for x in tf.function(
            lambda: tf.map_fn(
                draw, tf.range(52429), fn_output_signature=["float32"], parallel_iterations=1
            ),
            autograph=False,
        )()
    ]

rng = np.random.default_rng(0)
draws = samples[0]
rows = x
both = np.concatenate([rows[None], draws]).view(np.uint8)
both = both.reshape(len(both) * len(rows), -1)
kinds = np.unique(both, axis=0, return_inverse=True)[1].reshape(-1, len(rows))
original, drawn = kinds[0], kinds[1:]
# Fresh uniforms, put in each call's order.
places = np.argsort(np.lexsort((rng.random(drawn.shape), drawn)))
u = np.sort(rng.random(drawn.shape))
u = np.take_along_axis(u, np.argsort(original)[places], axis=1)

# The test is fixed_points. In the run, 47,280 rows stay in place, where 52,429 are expected.
got = np.sum(np.argsort(u) == np.arange(20))
low, high = 51313.0, 53553.0  # A sound generator is outside with chance at most 1e-06.
expected = f"from {low:g} to {high:g}"
right = low <= got <= high

print("got:     ", got)
print("expected:", expected)
sys.exit(0 if right else 1)
