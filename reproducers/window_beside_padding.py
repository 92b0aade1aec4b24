# From 4,096 elements on, a window that lies half in the padding of an axis of length 1 counts its
# element twice.
# The fault is in the CPU's use of YNNPACK for windows.
# The documentation says: "Each entry in `output` is the mean of the corresponding size `ksize`
# window in `value`."
#
# Exits with 1 while the defect is there, and with 0 once it is gone.
#
# windows/in_a_library/form=mean_beside_padding,rows=1031 on cpu, with TensorFlow 2.22.1
# 256 of 2,048 elements wrong in the result (input set: as written)
# The fault is in the compiler. Report it at https://github.com/openxla/xla/issues
# Run it with: env TPU_LOAD_LIBRARY=0 python
import os
import sys

os.environ["TPU_LOAD_LIBRARY"] = "0"

import numpy as np
import tensorflow as tf

# The inputs that the checked elements do not depend on are zero.
x = np.zeros([512, 8, 1, 1], np.float32)
x[448, 0, 0, 0] = 1.0
x[448, 1, 0, 0] = 1.0
x[448, 2, 0, 0] = 1.0
x[448, 3, 0, 0] = 1.0
x[448, 4, 0, 0] = 1.0
x[448, 5, 0, 0] = 1.0
x[448, 6, 0, 0] = 1.0
x[448, 7, 0, 0] = 1.0
x[449, 0, 0, 0] = 1.0
x[449, 1, 0, 0] = 1.0


@tf.function(jit_compile=True, autograph=False)
def f(x):
    y = tf.nn.avg_pool2d(input=x, ksize=2, strides=2, padding="SAME")
    return y


with tf.device("CPU:0"):
    result = np.asarray(f(x).numpy())

at = [(448, 0, 0, 0), (448, 1, 0, 0), (448, 2, 0, 0), (448, 3, 0, 0), (449, 0, 0, 0)]
got = np.array([result[index] for index in at])
low = np.full([5], 0.9999997, np.float32)
high = np.full([5], 1.0000002, np.float32)
expected = f"from {low} to {high}"
right = np.all((low <= got) & (got <= high))
print("at:    ", at)

print("got:     ", got)
print("expected:", expected)
sys.exit(0 if right else 1)
