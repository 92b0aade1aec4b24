# The trip count that the compiler works out is wrong for a loop of one trip or none with a step
# above 1.
# The fault is in the analysis of trip counts, in the pass `simplify-while-loops`.
# The documentation says: "Sequentially executes the `body` until the `condition` fails."
# https://github.com/tensorflow/tensorflow/issues/123067
#
# Exits with 1 while the defect is there, and with 0 once it is gone.
#
# control/counter_alone/loop=never_entered,mode=constant on cpu, with TensorFlow 2.22.1
# 1 of 1 elements wrong in the result (input set: as written)
# The fault is in the compiler. Report it at https://github.com/openxla/xla/issues
# Run it with: env TPU_LOAD_LIBRARY=0 python
import os
import sys

os.environ["TPU_LOAD_LIBRARY"] = "0"

import numpy as np
import tensorflow as tf

x = np.array(1, np.int32)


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


@tf.function(jit_compile=True, autograph=False)
def f():
    x_constant = tf.constant(x)

    def body(element):
        y = tf.math.less_equal(x=element, y=tf.constant(np.array(0, np.int32)))
        return [y]

    def body1(element1):
        y1 = tf.math.add(x=element1, y=tf.constant(np.array(2, np.int32)))
        return [y1]

    y2 = _tf_while_loop(cond=body, body=body1, loop_vars=[x_constant], captured=[])
    return y2[0]


with tf.device("CPU:0"):
    result = np.asarray(f().numpy())

at = [()]
got = np.array([result[index] for index in at])
expected = np.array([1], np.int32)
right = np.array_equal(got, expected)
print("at:    ", at)

print("got:     ", got)
print("expected:", expected)
sys.exit(0 if right else 1)
