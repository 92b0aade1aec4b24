# maximum(low, clamp(low, x, high)) becomes the clamp, which is less than low where high is.
# The fault is in the pass `algsimp`.
# The [StableHLO specification](https://openxla.org/stablehlo/spec) defines the op for these
# operands, and the module is valid.
#
# Exits with 1 while the defect is there, and with 0 once it is gone.
#
# extremes/limits_the_wrong_way_round on cpu, with TensorFlow 2.22.1
# 1 of 2 elements wrong in the result (input set: as written)
# The fault is in the compiler. Report it at https://github.com/openxla/xla/issues
# Run it with: env TPU_LOAD_LIBRARY=0 python
import os
import sys

os.environ["TPU_LOAD_LIBRARY"] = "0"

import numpy as np
import tensorflow as tf

x = np.array([1.0, 0.0], np.float32)
y = np.zeros([2], np.float32)
z = np.zeros([2], np.float32)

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
            "func.func private @v4(%x0: tensor<2xf32>, %x1: tensor<2xf32>, %x2: tensor<2xf32>) -> (tensor<2xf32>) {\n"
            "%c = stablehlo.clamp %x0, %x1, %x2 : tensor<2xf32> %r = stablehlo.maximum %x0, %c : tensor<2xf32> return %r : tensor<2xf32>\n"
            "}\n"
            "func.func public @main(%v0: tensor<2xf32>, %v1: tensor<2xf32>, %v2: tensor<2xf32>) -> (tensor<2xf32>) {\n"
            "  %v3 = func.call @v4(%v0, %v1, %v2) : (tensor<2xf32>, tensor<2xf32>, tensor<2xf32>) -> (tensor<2xf32>)\n"
            '  "func.return"(%v3) : (tensor<2xf32>) -> ()\n'
            "}\n"
            "}\n"
        ),
        [x, y, z],
        [tf.TensorSpec([2], tf.float32)],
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
