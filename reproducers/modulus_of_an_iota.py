# The abs of an iota becomes the iota, also where that is complex, and the compiler aborts.
# The fault is in the pass `algsimp`.
# The [StableHLO specification](https://openxla.org/stablehlo/spec) defines the op for these
# operands, and the module is valid.
#
# Exits with 1 while the defect is there, and with 0 once it is gone.
#
# extremes/modulus_of_a_complex_iota on cpu, with TensorFlow 2.22.1
# the worker was killed by SIGABRT
# The fault is in the compiler. Report it at https://github.com/openxla/xla/issues
# Run it with: env TPU_LOAD_LIBRARY=0 python
import os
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

x = np.zeros([3], np.float32)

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
def f(x):
    y = call_module(
        (
            "module @program {\n"
            "func.func private @v2(%x0: tensor<3xf32>) -> (tensor<3xf32>) {\n"
            "%i = stablehlo.iota dim = 0 : tensor<3xcomplex<f32>> %a = stablehlo.abs %i : (tensor<3xcomplex<f32>>) -> tensor<3xf32> %r = stablehlo.multiply %x0, %a : tensor<3xf32> return %r : tensor<3xf32>\n"
            "}\n"
            "func.func public @main(%v0: tensor<3xf32>) -> (tensor<3xf32>) {\n"
            "  %v1 = func.call @v2(%v0) : (tensor<3xf32>) -> (tensor<3xf32>)\n"
            '  "func.return"(%v1) : (tensor<3xf32>) -> ()\n'
            "}\n"
            "}\n"
        ),
        [x],
        [tf.TensorSpec([3], tf.float32)],
    )
    return y[0]


with tf.device("CPU:0"):
    try:
        results = tf.nest.flatten(f(x))
        got = [f"{x.dtype.name}{list(np.asarray(x.numpy()).shape)}" for x in results]
    except Exception as error:
        got = f"{type(error).__name__}: {error}"

expected = ["float32[3]"]
right = got == expected

print("got:     ", got)
print("expected:", expected)
sys.exit(0 if right else 1)
