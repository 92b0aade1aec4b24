# A complex convolution with negative padding kills the process.
# The fault is in the kernel of `XlaConvV2`.
# The program is valid, and XLA or TensorFlow crashes, hangs or trips over its own work. Nothing
# says that it is unsupported.
#
# Exits with 1 while the defect is there, and with 0 once it is gone.
#
# xla/conv/dtype=complex64,form=negative_padding on cpu, with TensorFlow 2.22.1
# the worker was killed by SIGSEGV
# The module that TensorFlow makes is already wrong. Report it at
#     https://github.com/tensorflow/tensorflow/issues
# Run it with: env TPU_LOAD_LIBRARY=0 python
import os
import re
import signal
import sys

if os.fork():  # The rest runs in a child, whose death this process reports.
    child = os.waitstatus_to_exitcode(os.wait()[1])
    if child not in (0, 1):
        print("got:     ", signal.strsignal(-child) if child < 0 else f"exit status {child}")
        print("expected: an answer")
    sys.exit(0 if child == 0 else 1)
os.environ["TPU_LOAD_LIBRARY"] = "0"

import numpy as np
import tensorflow as tf

x = np.array([[[[complex(0.0, 0.0)]]]], np.complex64)
y = np.array([[[[complex(0.0, 0.0)]]]], np.complex64)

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
        window_strides=[1, 1],
        padding=[[0, 0], [0, 0]],
        lhs_dilation=[1, 1],
        rhs_dilation=[1, 1],
        dimension_numbers="b01f_01io->b01f",
    )
    return y1


with tf.device("CPU:0"):
    try:
        results = tf.nest.flatten(f(x, y))
        got = [f"{x.dtype.name}{list(np.asarray(x.numpy()).shape)}" for x in results]
    except Exception as error:
        got = f"{type(error).__name__}: {error}"

expected = ["complex64[1, 1, 1, 1]"]
right = got == expected

print("got:     ", got)
print("expected:", expected)
sys.exit(0 if right else 1)
