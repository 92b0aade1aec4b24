# XLA gives the gradient of a bilinear resize as float32, and TensorFlow reads it as the dtype of
# the image.
# The fault is in the kernel of `ResizeBilinearGrad`.
# TensorFlow defines a gradient as the vector-Jacobian product, conjugated for complex numbers, in
# the shape of the operand.
#
# Exits with 1 while the defect is there, and with 0 once it is gone.
#
# images/resize_derivative/gradient/dtype=float16,centres=half,size=9x15/gradient on cpu, with
#     TensorFlow 2.22.1
# 1 of 1 elements wrong in the gradient of x (input set: as written)
# The fault is in the compiler. Report it at https://github.com/openxla/xla/issues
# Run it with: env TPU_LOAD_LIBRARY=0 python
import os
import sys

os.environ["TPU_LOAD_LIBRARY"] = "0"

import numpy as np
import tensorflow as tf

x = np.array([[[[0.0]]]], np.float16)
cotangent = np.array([[[[1.0]]]], np.float32)


@tf.function(jit_compile=True, autograph=False)
def f(x, cotangent):
    with tf.GradientTape() as tape:
        tape.watch([x])
        y = tf.nest.flatten(tf.raw_ops.ResizeBilinear(images=x, size=[1, 1]))
    gradients = tape.gradient(y, [x], [cotangent], unconnected_gradients="zero")
    return tf.convert_to_tensor(gradients[0])


with tf.device("CPU:0"):
    result = np.asarray(f(x, cotangent).numpy())

at = [(0, 0, 0, 0)]
got = np.array([result[index] for index in at])
low = np.array([0.9995], np.float16)
high = np.array([1.0], np.float16)
expected = f"from {low} to {high}"
right = np.all((low <= got) & (got <= high))
print("at:    ", at)

print("got:     ", got)
print("expected:", expected)
sys.exit(0 if right else 1)
