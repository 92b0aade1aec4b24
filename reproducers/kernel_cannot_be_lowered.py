# The kernel of band_part admits these float8 types, and cannot lower them.
# The fault is in the kernels of `MatrixBandPart`, `ConjugateTranspose`, `ApproximateEqual`,
# `NonMaxSuppressionV3`.
# The program is valid, and XLA or TensorFlow crashes, hangs or trips over its own work. Nothing
# says that it is unsupported.
#
# Exits with 1 while the defect is there, and with 0 once it is gone.
#
# shaping/float8/dtype=float8_e4m3fnuz,op=band_part on cpu, with TensorFlow 2.22.1
# UnknownError: <unknown>:0: error: loc(fused["MatrixBandPart:", "MatrixBandPart"]):
#     'tf.MatrixBandPart' op operand #0 must be tensor of tf.dtype values, but got
#     'tensor<*xf8E4M3FNUZ>'
# <unknown>:0: note: loc(fused["MatrixBandPart:", "MatrixBandPart"]): see current operation: %2 =
#     "tf.MatrixBandPart"(%arg0, %arg1, %arg2) {device = ""} : (tensor<*xf8E4M3FNUZ>, tensor<*xi32>,
#     tensor<*xi32>) -> tensor<*xf8E4M3FNUZ>
# The module that TensorFlow makes is already wrong. Report it at
#     https://github.com/tensorflow/tensorflow/issues
# Run it with: env TPU_LOAD_LIBRARY=0 python
import os
import sys

os.environ["TPU_LOAD_LIBRARY"] = "0"

import numpy as np
import tensorflow as tf

x = np.array([[0.0]], np.dtype("float8_e4m3fnuz"))


@tf.function(jit_compile=True, autograph=False)
def f(x):
    y = tf.linalg.band_part(input=x, num_lower=0, num_upper=0)
    return y


with tf.device("CPU:0"):
    try:
        results = tf.nest.flatten(f(x))
        got = [f"{x.dtype.name}{list(np.asarray(x.numpy()).shape)}" for x in results]
    except Exception as error:
        got = f"{type(error).__name__}: {error}"

expected = ["float8_e4m3fnuz[1, 1]"]
right = got == expected

print("got:     ", got)
print("expected:", expected)
sys.exit(0 if right else 1)
