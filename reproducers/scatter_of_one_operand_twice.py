# A scatter that takes one operand twice, and whose first result is not used, writes both results to
# one buffer or crashes.
# The fault is in the buffers of a scatter with several operands.
# The [StableHLO specification](https://openxla.org/stablehlo/spec) defines the op for these
# operands, and the module is valid.
#
# Exits with 1 while the defect is there, and with 0 once it is gone.
#
# extremes/scatter_of_two/form=same_operand on cpu, with TensorFlow 2.22.1
# 1 of 3 elements wrong in the result (input set: as written)
# The fault is in the compiler. Report it at https://github.com/openxla/xla/issues
# Run it with: env TPU_LOAD_LIBRARY=0 python
import os
import sys

os.environ["TPU_LOAD_LIBRARY"] = "0"

import numpy as np
import tensorflow as tf

x = np.zeros([3], np.float32)
y = np.zeros([2, 1], np.int32)
z = np.array([1.0, 1.0], np.float32)

from tensorflow.compiler.tf2xla.python import xla

_CALL_MODULE_VERSION = 9


def call_module(module, operands, results):
    return xla.call_module(
        operands,
        version=_CALL_MODULE_VERSION,
        module=module,
        Tout=[x.dtype for x in results],
        Sout=[x.shape for x in results],
        disabled_checks=[xla.call_module_disable_check_platform()],
        platforms=["CPU"],
    )


@tf.function(jit_compile=True, autograph=False)
def f(x, y, z):
    y1 = call_module(
        (
            "module @program {\n"
            "func.func private @v4(%x0: tensor<3xf32>, %x1: tensor<2x1xi32>, %x2: tensor<2xf32>) -> (tensor<3xf32>) {\n"
            '%r:2 = "stablehlo.scatter"(%x0, %x0, %x1, %x2, %x2) ({ ^bb0(%a: tensor<f32>, %b: tensor<f32>, %c: tensor<f32>, %d: tensor<f32>): %s = stablehlo.add %a, %c : tensor<f32> %m = stablehlo.maximum %b, %d : tensor<f32> stablehlo.return %s, %m : tensor<f32>, tensor<f32> }) {scatter_dimension_numbers = #stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>} : (tensor<3xf32>, tensor<3xf32>, tensor<2x1xi32>, tensor<2xf32>, tensor<2xf32>) -> (tensor<3xf32>, tensor<3xf32>) return %r#1 : tensor<3xf32>\n'
            "}\n"
            "func.func public @main(%v0: tensor<3xf32>, %v1: tensor<2x1xi32>, %v2: tensor<2xf32>) -> (tensor<3xf32>) {\n"
            "  %v3 = func.call @v4(%v0, %v1, %v2) : (tensor<3xf32>, tensor<2x1xi32>, tensor<2xf32>) -> (tensor<3xf32>)\n"
            '  "func.return"(%v3) : (tensor<3xf32>) -> ()\n'
            "}\n"
            "}\n"
        ),
        [x, y, z],
        [tf.TensorSpec([3], tf.float32)],
    )
    return y1[0]


with tf.device("CPU:0"):
    result = np.asarray(f(x, y, z).numpy())

at = [(0,)]
got = np.array([result[index] for index in at])
expected = np.array([1.0], np.float32)
right = str(got.tolist()) == str(expected.tolist())  # The sign of zero counts.
print("at:    ", at)

print("got:     ", got)
print("expected:", expected)
sys.exit(0 if right else 1)
