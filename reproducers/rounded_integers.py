# The kernel of Round admits integers, and cannot lower them.
# The fault is in the kernel of `Round`.
# The program is valid, and XLA or TensorFlow crashes, hangs or trips over its own work. Nothing
# says that it is unsupported.
# https://github.com/tensorflow/tensorflow/issues/122048
#
# Exits with 1 while the defect is there, and with 0 once it is gone.
#
# found/rounded_integers/dtype=int32 on cpu, with TensorFlow 2.22.1
# InvalidArgumentError: Operands to RoundToEven must be real-valued floating-point, but got S32
# The module that TensorFlow makes is already wrong. Report it at
#     https://github.com/tensorflow/tensorflow/issues
# Run it with: env TPU_LOAD_LIBRARY=0 python
import os
import sys

os.environ["TPU_LOAD_LIBRARY"] = "0"

import numpy as np
import tensorflow as tf

x = np.array(0, np.int32)


@tf.function(jit_compile=True, autograph=False)
def f(x):
    y = tf.nest.flatten(tf.raw_ops.Round(x=x))
    return y[0]


with tf.device("CPU:0"):
    try:
        results = tf.nest.flatten(f(x))
        got = [f"{x.dtype.name}{list(np.asarray(x.numpy()).shape)}" for x in results]
    except Exception as error:
        got = f"{type(error).__name__}: {error}"

expected = ["int32[]"]
right = got == expected

print("got:     ", got)
print("expected:", expected)
sys.exit(0 if right else 1)
