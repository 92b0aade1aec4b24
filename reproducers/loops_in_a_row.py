# Passing a constant through three loops in a row loses the body of the third.
# The fault is in the propagation of constants into loops, in TensorFlow's lowering.
# The program is valid, and XLA or TensorFlow crashes, hangs or trips over its own work. Nothing
# says that it is unsupported.
# https://github.com/tensorflow/tensorflow/issues/122886
#
# Exits with 1 while the defect is there, and with 0 once it is gone.
#
# found/loops_in_a_row/times=3 on cpu, with TensorFlow 2.22.1
# InternalError: Propagate: Cannot find body function while_2_body_94_const_0 for While node while_2
# The module that TensorFlow makes is already wrong. Report it at
#     https://github.com/tensorflow/tensorflow/issues
# Run it with: env TPU_LOAD_LIBRARY=0 python
import os
import sys

os.environ["TPU_LOAD_LIBRARY"] = "0"

import numpy as np
import tensorflow as tf

x = np.array([2], np.int32)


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
def f(x):
    def body(element, element1):
        y = tf.math.less(x=element, y=tf.constant(np.array(9, np.int32)))
        y1 = tf.reduce_any(input_tensor=y)
        return [y1]

    def body1(element2, element3):
        return [element2, element3]

    y2 = _tf_while_loop(
        cond=body, body=body1, loop_vars=[x, tf.constant(np.array(4, np.int32))], captured=[]
    )

    def body2(element4, element5):
        y3 = tf.math.less(x=element4, y=tf.constant(np.array(0, np.int32)))
        y4 = tf.reduce_any(input_tensor=y3)
        return [y4]

    def body3(element6, element7):
        return [element6, element7]

    y5 = _tf_while_loop(cond=body2, body=body3, loop_vars=y2, captured=[])

    def body4(element8, element9):
        y6 = tf.math.less(x=element8, y=tf.constant(np.array(0, np.int32)))
        y7 = tf.reduce_any(input_tensor=y6)
        return [y7]

    def body5(element10, element11):
        return [element10, element11]

    y8 = _tf_while_loop(cond=body4, body=body5, loop_vars=y5, captured=[])
    return y8[0]


with tf.device("CPU:0"):
    try:
        results = tf.nest.flatten(f(x))
        got = [f"{x.dtype.name}{list(np.asarray(x.numpy()).shape)}" for x in results]
    except Exception as error:
        got = f"{type(error).__name__}: {error}"

expected = ["int32[1]"]
right = got == expected

print("got:     ", got)
print("expected:", expected)
sys.exit(0 if right else 1)
