# The series of igamma has no limit on its number of terms.
# The fault is in the kernel of `Igamma`.
# The program is valid, and XLA or TensorFlow crashes, hangs or trips over its own work. Nothing
# says that it is unsupported.
#
# Exits with 1 while the defect is there, and with 0 once it is gone.
#
# special/endless_series on cpu, with TensorFlow 2.22.1
# no answer within 20 s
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

x = np.array([1e30], np.float64)


@tf.function(jit_compile=True, autograph=False)
def f(x):
    y = tf.math.igamma(a=x, x=x)
    return y


with tf.device("CPU:0"):
    signal.alarm(20)  # A hang ends the child.
    try:
        results = tf.nest.flatten(f(x))
        got = [f"{x.dtype.name}{list(np.asarray(x.numpy()).shape)}" for x in results]
    except Exception as error:
        got = f"{type(error).__name__}: {error}"

expected = ["float64[1]"]
right = got == expected

print("got:     ", got)
print("expected:", expected)
sys.exit(0 if right else 1)
