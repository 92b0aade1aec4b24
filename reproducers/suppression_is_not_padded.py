# Non-maximum suppression cannot pad its result to more places than there are boxes.
# The fault is in the kernel of `NonMaxSuppressionV4`.
# The documentation says: "If true, the output `selected_indices` is padded to be of length
# `max_output_size`."
#
# Exits with 1 while the defect is there, and with 0 once it is gone.
#
# extremes/more_places_than_boxes on cpu, with TensorFlow 2.22.1
# InvalidArgumentError: limit index (2) must be less than or equal to dimension size (1) in slice
#     operation; argument shape: f32[1]; starts: {0}; limits: {2}; strides: {1}.
# The module that TensorFlow makes is already wrong. Report it at
#     https://github.com/tensorflow/tensorflow/issues
# Run it with: env TPU_LOAD_LIBRARY=0 python
import os
import sys

os.environ["TPU_LOAD_LIBRARY"] = "0"

import numpy as np
import tensorflow as tf

x = np.zeros([1, 4], np.float32)
y = np.array([0.0], np.float32)


@tf.function(jit_compile=True, autograph=False)
def f(x, y):
    y1 = tf.nest.flatten(
        tf.raw_ops.NonMaxSuppressionV4(
            boxes=x,
            scores=y,
            max_output_size=2,
            iou_threshold=0.0,
            score_threshold=0.0,
            pad_to_max_output_size=True,
        )
    )
    return y1[0]


with tf.device("CPU:0"):
    try:
        results = tf.nest.flatten(f(x, y))
        got = [f"{x.dtype.name}{list(np.asarray(x.numpy()).shape)}" for x in results]
    except Exception as error:
        got = f"{type(error).__name__}: {error}"

expected = ["int32[2]"]
right = got == expected

print("got:     ", got)
print("expected:", expected)
sys.exit(0 if right else 1)
