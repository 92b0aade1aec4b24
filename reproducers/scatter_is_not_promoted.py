# A scatter whose region has a wider type than its operand cannot be made HLO.
# The fault is in the conversion of `stablehlo.scatter` to HLO.
# The [StableHLO specification](https://openxla.org/stablehlo/spec) defines the op for these
# operands, and the module is valid.
#
# Exits with 1 while the defect is there, and with 0 once it is gone.
#
# extremes/scatter_into_a_wider_type on cpu, with TensorFlow 2.22.1
# UnknownError: -:3:363: error: Reduction function's accumulator shape at index 0 differs from the
#     init_value shape: s32[] vs s16[]
# The fault is in the compiler. Report it at https://github.com/openxla/xla/issues
# Run it with: env TPU_LOAD_LIBRARY=0 python
import os
import sys

os.environ["TPU_LOAD_LIBRARY"] = "0"

import numpy as np
import tensorflow as tf

x = np.zeros([3], np.int16)
y = np.zeros([2, 1], np.int32)
z = np.zeros([2], np.int16)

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
            "func.func private @v4(%x0: tensor<3xi16>, %x1: tensor<2x1xi32>, %x2: tensor<2xi16>) -> (tensor<3xi32>) {\n"
            '%r = "stablehlo.scatter"(%x0, %x1, %x2) ({ ^bb0(%a: tensor<i32>, %b: tensor<i32>): %s = stablehlo.add %a, %b : tensor<i32> stablehlo.return %s : tensor<i32> }) {scatter_dimension_numbers = #stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>} : (tensor<3xi16>, tensor<2x1xi32>, tensor<2xi16>) -> tensor<3xi32> return %r : tensor<3xi32>\n'
            "}\n"
            "func.func public @main(%v0: tensor<3xi16>, %v1: tensor<2x1xi32>, %v2: tensor<2xi16>) -> (tensor<3xi32>) {\n"
            "  %v3 = func.call @v4(%v0, %v1, %v2) : (tensor<3xi16>, tensor<2x1xi32>, tensor<2xi16>) -> (tensor<3xi32>)\n"
            '  "func.return"(%v3) : (tensor<3xi32>) -> ()\n'
            "}\n"
            "}\n"
        ),
        [x, y, z],
        [tf.TensorSpec([3], tf.int32)],
    )
    return y1[0]


with tf.device("CPU:0"):
    try:
        results = tf.nest.flatten(f(x, y, z))
        got = [f"{x.dtype.name}{list(np.asarray(x.numpy()).shape)}" for x in results]
    except Exception as error:
        got = f"{type(error).__name__}: {error}"

expected = ["int32[3]"]
right = got == expected

print("got:     ", got)
print("expected:", expected)
sys.exit(0 if right else 1)
