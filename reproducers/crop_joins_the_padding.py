# Negative padding is added to that of a window or a convolution, which then reads the elements that
# were cropped.
# The fault is in the pass `algsimp`.
# XLA's [operation semantics](https://openxla.org/xla/operation_semantics) define the op exactly,
# with the clamping of a dynamic slice's start and the dilation of a window's operand.
# https://github.com/openxla/xla/issues/48715
#
# Exits with 1 while the defect is there, and with 0 once it is gone.
#
# extremes/crop_then_window/form=window on cpu, with TensorFlow 2.22.1
# 1 of 1 elements wrong in the result (input set: as written)
# The fault is in the compiler. Report it at https://github.com/openxla/xla/issues
# Run it with: env TPU_LOAD_LIBRARY=0 python
import os
import sys

os.environ["TPU_LOAD_LIBRARY"] = "0"

import numpy as np
import tensorflow as tf

x = np.array([[[1.0], [0.0]]], np.float32)

from tensorflow.compiler.tf2xla.python import xla


def _tf_pad(x, padding_value, **paddings):
    order = ("padding_low", "padding_high", "padding_interior")
    return xla.pad(x, padding_value, *(tf.constant(paddings[name], tf.int32) for name in order))


def _traced(function, dtypes):
    with tf.init_scope():
        scalars = [tf.TensorSpec([], dtype) for dtype in dtypes]
        return tf.function(lambda *xs: function(*xs), autograph=False).get_concrete_function(
            *scalars
        )


def _tf_reduce_window(operand, init, reducer, **window):
    function = _traced(getattr(tf.math, reducer), [operand.dtype] * 2)
    return xla.reduce_window(operand, init, function, **window)


@tf.function(jit_compile=True, autograph=False)
def f(x):
    y = _tf_pad(
        x=x,
        padding_value=tf.constant(np.array(0.0, np.float32)),
        padding_low=[0, -1, 0],
        padding_high=[0, 0, 0],
        padding_interior=[1, 0, 0],
    )
    y1 = _tf_reduce_window(
        operand=y,
        init=tf.constant(np.array(0.0, np.float32)),
        reducer="add",
        window_dimensions=[1, 2, 1],
        padding=[[0, 0], [1, 0], [0, 0]],
    )
    return y1


with tf.device("CPU:0"):
    result = np.asarray(f(x).numpy())

at = [(0, 0, 0)]
got = np.array([result[index] for index in at])
low = np.array([-4.7019774e-38], np.float32)
high = np.array([4.7019774e-38], np.float32)
expected = f"from {low} to {high}"
right = np.all((low <= got) & (got <= high))
print("at:    ", at)

print("got:     ", got)
print("expected:", expected)
sys.exit(0 if right else 1)
