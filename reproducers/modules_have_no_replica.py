# TensorFlow gives a module no device assignment, so a collective fails or crashes, and `replica_id`
# and `partition_id` crash.
# The fault is in TensorFlow's options for running a compiled function.
# The program is valid, and XLA or TensorFlow crashes, hangs or trips over its own work. Nothing
# says that it is unsupported.
#
# Exits with 1 while the defect is there, and with 0 once it is gone.
#
# stablehlo/ids/op=stablehlo.replica_id on cpu, with TensorFlow 2.22.1
# the worker was killed by SIGSEGV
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
def f():
    y = call_module(
        (
            "module @program {\n"
            "func.func public @main() -> (tensor<ui32>) {\n"
            '  %v0 = "stablehlo.replica_id"() {} : () -> (tensor<ui32>)\n'
            '  "func.return"(%v0) : (tensor<ui32>) -> ()\n'
            "}\n"
            "}\n"
        ),
        [],
        [tf.TensorSpec([], tf.uint32)],
    )
    return y[0]


with tf.device("CPU:0"):
    try:
        results = tf.nest.flatten(f())
        got = [f"{x.dtype.name}{list(np.asarray(x.numpy()).shape)}" for x in results]
    except Exception as error:
        got = f"{type(error).__name__}: {error}"

expected = ["uint32[]"]
right = got == expected

print("got:     ", got)
print("expected:", expected)
sys.exit(0 if right else 1)
