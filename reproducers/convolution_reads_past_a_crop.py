# A float32 convolution with negative padding reads outside its operand.
# The fault is in the CPU's use of Eigen for convolutions.
# TensorFlow defines a gradient as the vector-Jacobian product, conjugated for complex numbers, in
# the shape of the operand.
# https://github.com/openxla/xla/issues/48713
#
# Exits with 1 while the defect is there, and with 0 once it is gone.
#
# extremes/padding_that_crops/gradient/dtype=float32,side=left/gradient on cpu, with TensorFlow
#     2.22.1
# 12 of 12 elements wrong in the gradient of x (input set: as written)
# The fault is in the compiler. Report it at https://github.com/openxla/xla/issues
# Run it with: env TPU_LOAD_LIBRARY=0 python
import os
import sys

os.environ["TPU_LOAD_LIBRARY"] = "0"

import numpy as np
import tensorflow as tf

# The inputs that the checked elements do not depend on are zero.
x = np.zeros([1, 3, 1, 4], np.float32)
y = np.array(
    [
        [
            [
                [-2.571365, -1.7899492, 3.8648734, -0.34413433],
                [-0.5339293, -0.5895191, 3.3224185, -2.3314314],
                [-1.2083037, 0.9753983, -1.5551153, 0.59356856],
                [1.9027905, 0.40480298, 2.283052, 2.8368497],
            ],
            [
                [-2.5916004, 0.5185186, 0.89374524, 0.6665964],
                [0.42785388, -0.44930056, 0.8026993, 3.403053],
                [-2.1591861, 0.91526973, 0.81372654, 3.2827024],
                [2.5408022, 1.3506671, -0.46842447, -0.76437384],
            ],
        ]
    ],
    np.float32,
)
cotangent = np.full([1, 3, 3, 4], -2.0, np.float32)


@tf.function(jit_compile=True, autograph=False)
def f(x, cotangent):
    y_constant = tf.constant(y)
    with tf.GradientTape() as tape:
        tape.watch([x, y_constant])
        y1 = tf.nn.conv2d(
            input=x, filters=y_constant, strides=1, padding=[[0, 0], [0, 0], [3, 0], [0, 0]]
        )
    gradients = tape.gradient([y1], [x, y_constant], [cotangent], unconnected_gradients="zero")
    return list(map(tf.convert_to_tensor, gradients))


with tf.device("CPU:0"):
    result = np.asarray(f(x, cotangent)[0].numpy())

at = [(0, 2, 0, 0)]
got = np.array([result[index] for index in at])
low = np.array([1.0254788], np.float32)
high = np.array([1.0254817], np.float32)
expected = f"from {low} to {high}"
right = np.all((low <= got) & (got <= high))
print("at:    ", at)

print("got:     ", got)
print("expected:", expected)
sys.exit(0 if right else 1)
