# A scatter of two operands is refused if they are floats of different widths.
# The fault is in the HLO verifier's check for mixed precision.
# The [StableHLO specification](https://openxla.org/stablehlo/spec) defines the op for these
# operands, and the module is valid.
#
# Exits with 1 while the defect is there, and with 0 once it is gone.
#
# extremes/scatter_of_two/form=two_precisions on cpu, with TensorFlow 2.22.1
# InternalError: during context [Unknown]: Seen floating point types of different precisions in
#     %scatter.1 = (f32[3]{0}, f64[3]{0}) scatter(%Arg_0.3, %Arg_1.3, %Arg_2.3, %Arg_3.3, %Arg_4.1),
#     update_window_dims={}, inserted_window_dims={0}, scatter_dims_to_operand_dims={0},
#     index_vector_dim=1, to_apply=%region_0.1, metadata={source_file="-" source_line=3
#     source_end_line=3 source_column=8 source_end_column=8}, but mixed precision is disallowed.
# The fault is in the compiler. Report it at https://github.com/openxla/xla/issues
# Run it with: env TPU_LOAD_LIBRARY=0 python
import os
import sys

os.environ["TPU_LOAD_LIBRARY"] = "0"

import numpy as np
import tensorflow as tf

x = np.zeros([3], np.float32)
y = np.zeros([3], np.float64)
z = np.zeros([2, 1], np.int32)
w = np.zeros([2], np.float32)
x4 = np.zeros([2], np.float64)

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
def f(x, y, z, w, x4):
    y1 = call_module(
        (
            "module @program {\n"
            "func.func private @v7(%x0: tensor<3xf32>, %x1: tensor<3xf64>, %x2: tensor<2x1xi32>, %x3: tensor<2xf32>, %x4: tensor<2xf64>) -> (tensor<3xf32>, tensor<3xf64>) {\n"
            '%r:2 = "stablehlo.scatter"(%x0, %x1, %x2, %x3, %x4) ({ ^bb0(%a: tensor<f32>, %b: tensor<f64>, %c: tensor<f32>, %d: tensor<f64>): %s = stablehlo.add %a, %c : tensor<f32> %t = stablehlo.add %b, %d : tensor<f64> stablehlo.return %s, %t : tensor<f32>, tensor<f64> }) {scatter_dimension_numbers = #stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>} : (tensor<3xf32>, tensor<3xf64>, tensor<2x1xi32>, tensor<2xf32>, tensor<2xf64>) -> (tensor<3xf32>, tensor<3xf64>) return %r#0, %r#1 : tensor<3xf32>, tensor<3xf64>\n'
            "}\n"
            "func.func public @main(%v0: tensor<3xf32>, %v1: tensor<3xf64>, %v2: tensor<2x1xi32>, %v3: tensor<2xf32>, %v4: tensor<2xf64>) -> (tensor<3xf32>) {\n"
            "  %v5, %v6 = func.call @v7(%v0, %v1, %v2, %v3, %v4) : (tensor<3xf32>, tensor<3xf64>, tensor<2x1xi32>, tensor<2xf32>, tensor<2xf64>) -> (tensor<3xf32>, tensor<3xf64>)\n"
            '  "func.return"(%v5) : (tensor<3xf32>) -> ()\n'
            "}\n"
            "}\n"
        ),
        [x, y, z, w, x4],
        [tf.TensorSpec([3], tf.float32)],
    )
    return y1[0]


with tf.device("CPU:0"):
    try:
        results = tf.nest.flatten(f(x, y, z, w, x4))
        got = [f"{x.dtype.name}{list(np.asarray(x.numpy()).shape)}" for x in results]
    except Exception as error:
        got = f"{type(error).__name__}: {error}"

expected = ["float32[3]"]
right = got == expected

print("got:     ", got)
print("expected:", expected)
sys.exit(0 if right else 1)
