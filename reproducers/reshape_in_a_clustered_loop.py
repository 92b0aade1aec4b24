# Under auto-clustering, a loop that adds a reshaped column to itself gives an empty result.
# The fault is in auto-clustering.
# The documentation says: "Sequentially executes the `body` until the `condition` fails."
# https://github.com/tensorflow/tensorflow/issues/125686
#
# Exits with 1 while the defect is there, and with 0 once it is gone.
#
# control/reshaped_in_a_loop on cpu-cluster, with TensorFlow 2.22.1
# the result is float32[0], expected float32[1,1]
# The module that TensorFlow makes is already wrong. Report it at
#     https://github.com/tensorflow/tensorflow/issues
# Run it with: env TPU_LOAD_LIBRARY=0 python
import os
import sys

os.environ["TPU_LOAD_LIBRARY"] = "0"
os.environ["TF_XLA_FLAGS"] = (
    "--tf_xla_auto_jit=2 --tf_xla_cpu_global_jit --tf_xla_min_cluster_size=1 --tf_xla_enable_lazy_compilation=false"
)

import numpy as np
import tensorflow as tf

x = np.array([[1.0]], np.float32)


def _tf_while_loop(cond, body, loop_vars, captured, **options):

    def step(*state):
        results = list(body(*state, *captured))
        for number, (new, old) in enumerate(zip(results, state, strict=False)):
            fits = tf.is_tensor(old) and new.shape.is_compatible_with(old.shape)
            if fits and (not new.shape.is_subtype_of(old.shape)):
                results[number] = tf.ensure_shape(new, old.shape)
        return results

    return tf.while_loop(
        lambda *state: cond(*state, *captured)[0], step, list(loop_vars), **options
    )


@tf.function(autograph=False)
def f(x):
    def body(element, element1):
        y = tf.math.less(x=element, y=tf.constant(np.array(3, np.int32)))
        return [y]

    def body1(element2, element3):
        y1 = tf.math.add(x=element2, y=tf.constant(np.array(1, np.int32)))
        y2 = tf.reshape(tensor=element3, shape=[-1, 1])
        y3 = tf.math.add(x=element3, y=y2)
        return [y1, y3]

    y4 = _tf_while_loop(
        cond=body, body=body1, loop_vars=[tf.constant(np.array(0, np.int32)), x], captured=[]
    )
    return y4[1]


with tf.device("CPU:0"):
    try:
        results = tf.nest.flatten(f(x))
        got = [f"{x.dtype.name}{list(np.asarray(x.numpy()).shape)}" for x in results]
    except Exception as error:
        got = f"{type(error).__name__}: {error}"

expected = ["float32[1, 1]"]
right = got == expected

print("got:     ", got)
print("expected:", expected)
sys.exit(0 if right else 1)
