# The gradient of an empty slice with a stride is larger than the operand.
# The fault is in the kernel of `StridedSliceGrad`.
# TensorFlow defines a gradient as the vector-Jacobian product, conjugated for complex numbers, in
# the shape of the operand.
#
# Exits with 1 while the defect is there, and with 0 once it is gone.
#
# shaping/strides_to_nothing/gradient/step=2/gradient on cpu, with TensorFlow 2.22.1
# the gradient of x is float32[1,2], expected float32[1,1]
# The module that TensorFlow makes is already wrong. Report it at
#     https://github.com/tensorflow/tensorflow/issues
# Run it with: env TPU_LOAD_LIBRARY=0 python
import os
import sys

os.environ["TPU_LOAD_LIBRARY"] = "0"

import numpy as np
import tensorflow as tf

x = np.array([[0.0]], np.float32)
cotangent = np.zeros([1, 0], np.float32)


@tf.function(jit_compile=True, autograph=False)
def f(x, cotangent):
    with tf.GradientTape() as tape:
        tape.watch([x])
        y = x[:, 1::2]
    gradients = tape.gradient([y], [x], [cotangent], unconnected_gradients="zero")
    return tf.convert_to_tensor(gradients[0])


with tf.device("CPU:0"):
    try:
        results = tf.nest.flatten(f(x, cotangent))
        got = [f"{x.dtype.name}{list(np.asarray(x.numpy()).shape)}" for x in results]
    except Exception as error:
        got = f"{type(error).__name__}: {error}"

expected = ["float32[1, 1]"]
right = got == expected

print("got:     ", got)
print("expected:", expected)
sys.exit(0 if right else 1)
