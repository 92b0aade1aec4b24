# The gradient of an einsum with a repeated label loses the run-time size.
# The fault is in the kernel of `Einsum`.
# XLA's [operation semantics](https://openxla.org/xla/operation_semantics#setdimensionsize) say that
# the compiler tracks a run-time size, and that the padding is ignored. It may refuse a program, but
# not answer wrongly.
#
# Exits with 1 while the defect is there, and with 0 once it is gone.
#
# einsum/one_operand/bounded=a.0/gradient/dtype=float32,form=trace/gradient on cpu, with TensorFlow
#     2.22.1
# the gradient of x is float32[1,4,1], expected float32[1,1,1]
# The module that TensorFlow makes is already wrong. Report it at
#     https://github.com/tensorflow/tensorflow/issues
# Run it with: env TPU_LOAD_LIBRARY=0 python
import os
import sys

os.environ["TPU_LOAD_LIBRARY"] = "0"

import numpy as np
import tensorflow as tf

x = np.array(
    [[[0.0]], [[np.nan]], [[3.4028235e38]], [[-3.4028235e38]]],
    np.float32,
)
cotangent = np.array([0.0], np.float32)
sizes = np.array([1], np.int32)

from tensorflow.compiler.tf2xla.python import xla


def with_size(x, axis, size):
    if tf.executing_eagerly():
        return masked_to_size(x, axis, size)
    sized = xla.set_dynamic_dimension_size(x, axis, size)
    sized.set_shape([None if at == axis else n for at, n in enumerate(x.shape)])
    return sized


def masked_to_size(x, axis, size):
    return tf.gather(x, tf.where(tf.range(x.shape[axis]) < size)[:, 0], axis=axis)


def _tf_einsum(equation, a, b=None):
    return tf.einsum(equation, *([a] if b is None else [a, b]))


def repeated_to_fit(cotangent, y):
    for axis, size in enumerate(cotangent.shape):
        if y.shape.rank is None or y.shape[axis] != size:
            cotangent = tf.gather(cotangent, tf.range(tf.shape(y)[axis]) % size, axis=axis)
    return cotangent


@tf.function(jit_compile=True, autograph=False)
def f(x, cotangent, sizes):
    x = with_size(x, 0, sizes[0])
    with tf.GradientTape() as tape:
        tape.watch([x])
        y = _tf_einsum(equation="iij->j", a=x)
    gradients = tape.gradient(
        [y], [x], list(map(repeated_to_fit, [cotangent], [y])), unconnected_gradients="zero"
    )
    return tf.convert_to_tensor(gradients[0])


with tf.device("CPU:0"):
    try:
        results = tf.nest.flatten(f(x, cotangent, sizes))
        got = [f"{x.dtype.name}{list(np.asarray(x.numpy()).shape)}" for x in results]
    except Exception as error:
        got = f"{type(error).__name__}: {error}"

expected = ["float32[1, 1, 1]"]
right = got == expected

print("got:     ", got)
print("expected:", expected)
sys.exit(0 if right else 1)
