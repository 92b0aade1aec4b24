# Without F16C, float16 arithmetic calls conversion routines that the JIT cannot find.
# The fault is in the CPU's table of run-time symbols.
# The program is valid, and XLA or TensorFlow crashes, hangs or trips over its own work. Nothing
# says that it is unsupported.
#
# Exits with 1 while the defect is there, and with 0 once it is gone.
#
# elementwise/arithmetic/dtype=float16,op=add on cpu-sse4, with TensorFlow 2.22.1
# InternalError: Failed to materialize symbols: { (<xla_jit_dylib_0>, { wrapped_add }) }
#     [Op:__inference_function_198]
# The fault is in the compiler. Report it at https://github.com/openxla/xla/issues
# Run it with: env TPU_LOAD_LIBRARY=0 XLA_FLAGS=--xla_cpu_max_isa=SSE4_2 python
import os
import sys

os.environ["TPU_LOAD_LIBRARY"] = "0"
os.environ["XLA_FLAGS"] = "--xla_cpu_max_isa=SSE4_2"

import numpy as np
import tensorflow as tf

x = np.array(0.0, np.float16)
y = np.array(0.0, np.float16)


@tf.function(jit_compile=True, autograph=False)
def f(x, y):
    y1 = tf.math.add(x=x, y=y)
    return y1


with tf.device("CPU:0"):
    try:
        results = tf.nest.flatten(f(x, y))
        got = [f"{x.dtype.name}{list(np.asarray(x.numpy()).shape)}" for x in results]
    except Exception as error:
        got = f"{type(error).__name__}: {error}"

expected = ["float16[]"]
right = got == expected

print("got:     ", got)
print("expected:", expected)
sys.exit(0 if right else 1)
