# Two bitcasts in a row become one, which is invalid where each changes the width.
# The fault is in the pass `algsimp`.
# The program is valid, and XLA or TensorFlow crashes, hangs or trips over its own work. Nothing
# says that it is unsupported.
#
# Exits with 1 while the defect is there, and with 0 once it is gone.
#
# extremes/bitcast_there_and_partly_back on cpu, with TensorFlow 2.22.1
# InvalidArgumentError: during context [hlo verifier]: Last dimension of input shape=4 is not equal
#     to ratio of bit-widths=2 for bitcast-convert from s8[4] to S16
# \t, for instruction %Bitcast_1.1 = s16[2]{0} bitcast-convert(%arg0.1), metadata={op_type="Bitcast"
#     op_name="Bitcast_1"
#     source_file="/work/venv/lib/python3.11/site-packages/tensorflow/python/framework/ops.py"
#     source_line=1278}
# The fault is in the compiler. Report it at https://github.com/openxla/xla/issues
# Run it with: env TPU_LOAD_LIBRARY=0 python
import os
import sys

os.environ["TPU_LOAD_LIBRARY"] = "0"

import numpy as np
import tensorflow as tf

x = np.zeros([4], np.int8)


@tf.function(jit_compile=True, autograph=False)
def f(x):
    y = tf.bitcast(input=x, type=tf.float32)
    y1 = tf.bitcast(input=y, type=tf.int16)
    return y1


with tf.device("CPU:0"):
    try:
        results = tf.nest.flatten(f(x))
        got = [f"{x.dtype.name}{list(np.asarray(x.numpy()).shape)}" for x in results]
    except Exception as error:
        got = f"{type(error).__name__}: {error}"

expected = ["int16[2]"]
right = got == expected

print("got:     ", got)
print("expected:", expected)
sys.exit(0 if right else 1)
