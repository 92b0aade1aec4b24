# The complex gradients of sqrt, rsqrt and reciprocal are not conjugated.
# The fault is in the kernels of `SqrtGrad`, `RsqrtGrad`, `ReciprocalGrad`.
# TensorFlow defines a gradient as the vector-Jacobian product, conjugated for complex numbers, in
# the shape of the operand.
# https://github.com/tensorflow/tensorflow/issues/62275
#
# Exits with 1 while the defect is there, and with 0 once it is gone.
#
# functions/complex_derivative/gradient/dtype=complex64,op=sqrt/gradient on cpu, with TensorFlow
#     2.22.1
# 1 of 1 elements wrong in the gradient of x (input set: as written)
# The module that TensorFlow makes is already wrong. Report it at
#     https://github.com/tensorflow/tensorflow/issues
# Run it with: env TPU_LOAD_LIBRARY=0 python
import os
import sys

os.environ["TPU_LOAD_LIBRARY"] = "0"

import numpy as np
import tensorflow as tf

x = np.array(complex(1.0, 1.0), np.complex64)
cotangent = np.array(complex(1.0, 0.0), np.complex64)


@tf.function(jit_compile=True, autograph=False)
def f(x, cotangent):
    with tf.GradientTape() as tape:
        tape.watch([x])
        y = tf.math.sqrt(x=x)
    gradients = tape.gradient([y], [x], [cotangent], unconnected_gradients="zero")
    return tf.convert_to_tensor(gradients[0])


with tf.device("CPU:0"):
    result = np.asarray(f(x, cotangent).numpy())

at = [()]
got = np.array([result[index] for index in at])
centre = np.array([complex(0.3884434935075093, 0.16089856322639565)], np.complex128)
allowance = np.array([1.0696561606870766e-06], np.float64)
expected = f"within {allowance} of {centre}"
right = np.all(abs(got - centre) <= allowance)
print("at:    ", at)

print("got:     ", got)
print("expected:", expected)
sys.exit(0 if right else 1)
