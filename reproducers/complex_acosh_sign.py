# Before 2.21, complex acosh has the wrong sign left of the imaginary axis.
# The fault is in the expansion of `acosh`.
# Annex F of the C standard fixes a function's exact points, and its definition fixes its range and
# sign. No budget of ULPs excuses those.
#
# Exits with 1 while the defect is there, and with 0 once it is gone.
#
# functions/complex/dtype=complex64,op=acosh on cpu19, with TensorFlow 2.19.1
# 1 of 1 elements wrong in the result (input set: as written)
# Run it with: python
import sys

import numpy as np
import tensorflow as tf

x = np.array(complex(-2.0, 0.0), np.complex64)


@tf.function(jit_compile=True, autograph=False)
def f(x):
    y = tf.math.acosh(x=x)
    return y


with tf.device("CPU:0"):
    result = np.asarray(f(x).numpy())

at = [()]
got = np.array([result[index] for index in at])
centre = np.array([complex(1.3169578969248166, 3.141592653589793)], np.complex128)
allowance = np.array([3.5762786895489833e-06], np.float64)
expected = f"within {allowance} of {centre}"
right = np.all(abs(got - centre) <= allowance)
print("at:    ", at)

print("got:     ", got)
print("expected:", expected)
sys.exit(0 if right else 1)
