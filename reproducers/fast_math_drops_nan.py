# Fast math applies identities that drop a NaN or an infinity, though it promises to honour them.
# The fault is in the fast-math flags that the CPU's emitters set.
# `xla.proto` says that under fast math, `xla_cpu_fast_math_honor_nans` decides whether ops may
# produce NaNs. It is on.
#
# Exits with 1 while the defect is there, and with 0 once it is gone.
#
# simplifier/one_special/dtype=float32,form=minus_itself,kind=not_a_number on cpu-fast-math, with
#     TensorFlow 2.22.1
# 1 of 1 elements wrong in the result (input set: as written)
# The fault is in the compiler. Report it at https://github.com/openxla/xla/issues
# Run it with: env TPU_LOAD_LIBRARY=0 XLA_FLAGS=--xla_cpu_enable_fast_math=true python
import os
import sys

os.environ["TPU_LOAD_LIBRARY"] = "0"
os.environ["XLA_FLAGS"] = "--xla_cpu_enable_fast_math=true"

import numpy as np
import tensorflow as tf

x = np.array(np.nan, np.float32)


@tf.function(jit_compile=True, autograph=False)
def f(x):
    y = tf.math.subtract(x=x, y=x)
    return y


with tf.device("CPU:0"):
    result = np.asarray(f(x).numpy())

at = [()]
got = np.array([result[index] for index in at])
expected = np.array([np.nan], np.float32)
right = str(got.tolist()) == str(expected.tolist())  # The sign of zero counts.
print("at:    ", at)

print("got:     ", got)
print("expected:", expected)
sys.exit(0 if right else 1)
