# Before 2.22, a loop that reads a list of no elements is refused, although it makes no trip.
# The fault is in the kernel of `TensorListGetItem`.
# The program is valid, and XLA or TensorFlow crashes, hangs or trips over its own work. Nothing
# says that it is unsupported.
#
# Exits with 1 while the defect is there, and with 0 once it is gone.
#
# lists/map_fn/form=rows,n=0 on cpu19, with TensorFlow 2.19.1
# InvalidArgumentError: Slice dim size 1 greater than dynamic slice dimension: 0.
# The module that TensorFlow makes is already wrong. Report it at
#     https://github.com/tensorflow/tensorflow/issues
# Run it with: python
import sys

import numpy as np
import tensorflow as tf

x = np.zeros([0, 3], np.float32)


def _tf_map_fn(fn, elems, result_types, captured=()):
    dtypes = [x.dtype for x in result_types]
    return tf.map_fn(lambda x: fn(x, *captured), elems, fn_output_signature=dtypes)


@tf.function(jit_compile=True, autograph=False)
def f(x):
    def body(element):
        return [element]

    y = tf.nest.flatten(
        _tf_map_fn(fn=body, elems=x, captured=[], result_types=[tf.TensorSpec([0, 3], tf.float32)])
    )
    return y[0]


with tf.device("CPU:0"):
    try:
        results = tf.nest.flatten(f(x))
        got = [f"{x.dtype.name}{list(np.asarray(x.numpy()).shape)}" for x in results]
    except Exception as error:
        got = f"{type(error).__name__}: {error}"

expected = ["float32[0, 3]"]
right = got == expected

print("got:     ", got)
print("expected:", expected)
sys.exit(0 if right else 1)
