# Shuffling a vector of floats builds a sort that the compiler rejects.
# The fault is in the kernel of `RandomShuffle`.
# The program is valid, and XLA or TensorFlow crashes, hangs or trips over its own work. Nothing
# says that it is unsupported.
# https://github.com/tensorflow/tensorflow/issues/110219
#
# Exits with 1 while the defect is there, and with 0 once it is gone.
#
# random/shuffle/dtype=float32,shape=5 on cpu19, with TensorFlow 2.19.1
# FailedPreconditionError: during context [Unknown]: Expected comparison type SIGNED.
# actual: TOTALORDER
# operand: s32[]
#  [Op:__inference_function_375]
# The fault is in the compiler. Report it at https://github.com/openxla/xla/issues
# Run it with: python
import sys

import numpy as np
import tensorflow as tf

x = np.zeros([2], np.float32)


@tf.function(jit_compile=True, autograph=False)
def f(x):
    y = tf.random.shuffle(value=x)
    return y


with tf.device("CPU:0"):
    try:
        results = tf.nest.flatten(f(x))
        got = [f"{x.dtype.name}{list(np.asarray(x.numpy()).shape)}" for x in results]
    except Exception as error:
        got = f"{type(error).__name__}: {error}"

expected = ["float32[2]"]
right = got == expected

print("got:     ", got)
print("expected:", expected)
sys.exit(0 if right else 1)
