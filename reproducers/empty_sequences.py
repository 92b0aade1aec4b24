# reverse_sequence is refused where the sequences have no elements.
# The fault is in the kernel of `ReverseSequence`.
# The program is valid, and XLA or TensorFlow crashes, hangs or trips over its own work. Nothing
# says that it is unsupported.
#
# Exits with 1 while the defect is there, and with 0 once it is gone.
#
# found/empty_sequences on cpu, with TensorFlow 2.22.1
# InvalidArgumentError: Slice size at index 0 in gather op is out of range, must be within [0, 1),
#     got 1.
# The module that TensorFlow makes is already wrong. Report it at
#     https://github.com/tensorflow/tensorflow/issues
# Run it with: env TPU_LOAD_LIBRARY=0 python
import os
import sys

os.environ["TPU_LOAD_LIBRARY"] = "0"

import numpy as np
import tensorflow as tf

x = np.zeros([0, 1], np.float32)
y = np.array([0], np.int32)


@tf.function(jit_compile=True, autograph=False)
def f(x, y):
    y1 = tf.reverse_sequence(input=x, seq_lengths=y, seq_axis=0, batch_axis=1)
    return y1


with tf.device("CPU:0"):
    try:
        results = tf.nest.flatten(f(x, y))
        got = [f"{x.dtype.name}{list(np.asarray(x.numpy()).shape)}" for x in results]
    except Exception as error:
        got = f"{type(error).__name__}: {error}"

expected = ["float32[0, 1]"]
right = got == expected

print("got:     ", got)
print("expected:", expected)
sys.exit(0 if right else 1)
