# xla.conv ignores a preferred type that is narrower than its operands, and TensorFlow reads the
# result as that type.
# The fault is in the kernel of `XlaConvV2`.
# XLA's [operation semantics](https://openxla.org/xla/operation_semantics) define the op exactly,
# with the clamping of a dynamic slice's start and the dilation of a window's operand.
#
# Exits with 1 while the defect is there, and with 0 once it is gone.
#
# found/narrow_convolution on cpu, with TensorFlow 2.22.1
# 1 of 1 elements wrong in the result (input set: as written)
# The fault is in the compiler. Report it at https://github.com/openxla/xla/issues
# Run it with: env TPU_LOAD_LIBRARY=0 python
import os
import re
import sys

os.environ["TPU_LOAD_LIBRARY"] = "0"

import numpy as np
import tensorflow as tf

x = np.array([[[1.0]]], np.float32)
y = np.array([[[1.0]]], np.float32)

from tensorflow.compiler.tf2xla.python import xla
from tensorflow.compiler.xla import xla_data_pb2


def _tf_conv(dimension_numbers, **arguments):
    fields: dict[str, Any] = {}
    names = {"b": "batch", "f": "feature", "i": "input_feature", "o": "output_feature"}
    for tensor, labels in zip(
        ("input", "kernel", "output"), re.split("_|->", dimension_numbers), strict=True
    ):
        places = sorted(filter(str.isdigit, labels))
        fields[f"{tensor}_spatial_dimensions"] = list(map(labels.index, places))
        fields |= {f"{tensor}_{names[x]}_dimension": labels.index(x) for x in labels if x in names}
    numbers = xla_data_pb2.ConvolutionDimensionNumbers(**fields)
    return xla.conv(dimension_numbers=numbers, **arguments)


@tf.function(jit_compile=True, autograph=False)
def f(x, y):
    y1 = _tf_conv(
        lhs=x,
        rhs=y,
        window_strides=[1],
        padding=[[0, 0]],
        lhs_dilation=[1],
        rhs_dilation=[1],
        dimension_numbers="b0f_0io->b0f",
        preferred_element_type=tf.bfloat16,
    )
    return y1


with tf.device("CPU:0"):
    result = np.asarray(f(x, y).numpy())

at = [(0, 0, 0)]
got = np.array([result[index] for index in at]).astype(np.float32)
expected = np.array([1.0], np.float32)
right = str(got.tolist()) == str(expected.tolist())  # The sign of zero counts.
print("at:    ", at)

print("got:     ", got)
print("expected:", expected)
sys.exit(0 if right else 1)
