# The gradient of average pooling has one row where the operand has none.
# The fault is in the kernel of `AvgPool3DGrad`.
# TensorFlow defines a gradient as the vector-Jacobian product, conjugated for complex numbers, in
# the shape of the operand.
#
# Exits with 1 while the defect is there, and with 0 once it is gone.
#
# found/empty_pool_gradient/gradient/gradient on cpu, with TensorFlow 2.22.1
# the gradient of x is float32[1,1,1,5,2], expected float32[1,1,0,5,2]
# The module that TensorFlow makes is already wrong. Report it at
#     https://github.com/tensorflow/tensorflow/issues
# Run it with: env TPU_LOAD_LIBRARY=0 python
import os
import sys

os.environ["TPU_LOAD_LIBRARY"] = "0"

import numpy as np
import tensorflow as tf

x = np.zeros([1, 1, 0, 5, 2], np.float32)
cotangent = np.zeros([1, 1, 0, 3, 2], np.float32)


@tf.function(jit_compile=True, autograph=False)
def f(x, cotangent):
    with tf.GradientTape() as tape:
        tape.watch([x])
        y = tf.nn.avg_pool3d(input=x, ksize=[1], strides=[2], padding="SAME")
    gradients = tape.gradient([y], [x], [cotangent], unconnected_gradients="zero")
    return tf.convert_to_tensor(gradients[0])


with tf.device("CPU:0"):
    try:
        results = tf.nest.flatten(f(x, cotangent))
        got = [f"{x.dtype.name}{list(np.asarray(x.numpy()).shape)}" for x in results]
    except Exception as error:
        got = f"{type(error).__name__}: {error}"

expected = ["float32[1, 1, 0, 5, 2]"]
right = got == expected

print("got:     ", got)
print("expected:", expected)
sys.exit(0 if right else 1)
