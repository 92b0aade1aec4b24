"""Models for `conformance verify`. Only a worker imports this file."""

import os
import time

import numpy as np
import tensorflow as tf
from tensorflow.compiler.tf2xla.python import xla
from tensorflow.compiler.xla import xla_data_pb2

rng = np.random.default_rng(0)
weights = tf.Variable(rng.normal(size=(8, 8)).astype(np.float32), name="weights")
filters = tf.Variable(rng.normal(size=(3, 3, 2, 4)).astype(np.float32), name="filters")
model = tf.function(input_signature=[tf.TensorSpec([4, 8])])


@model
def sound(x):
    """A training step with a loop, a branch, a list, a mask, draws and a nested result."""
    with tf.GradientTape() as tape:
        image = tf.nn.conv2d(tf.reshape(tf.tile(x, [4, 4]), [1, 16, 16, 2]), filters, 1, "SAME")
        pooled = tf.nn.max_pool2d(tf.nn.relu(image), 2, 2, "SAME")
        rows = tf.scan(lambda state, row: tf.tanh(state * 0.5 + row), x @ weights)
        rows = tf.cond(x[0, 0] > 0, lambda: rows * rows, lambda: tf.nn.softmax(rows))
        loss = tf.reduce_mean(tf.nn.dropout(pooled, 0.25)) + tf.reduce_sum(rows)
    for variable, gradient in zip(
        (weights, filters), tape.gradient(loss, [weights, filters]), strict=True
    ):
        variable.assign_sub(0.1 * gradient)
    tf.debugging.assert_greater(x, -100.0)
    return {"loss": loss, "kept": [tf.boolean_mask(x, x[:, 0] > 0), None]}


@model
def flips(x):
    """XLA cancels the two functions, and eager rounds twice."""
    return tf.where(tf.exp(tf.math.log(abs(x))) > abs(x), 1.0, 0.0) @ weights


@model
def loses_a_nan(x):
    with tf.name_scope("block"):
        return tf.maximum(x @ weights, tf.math.log(x)) + 1  # loses_a_nan


@model
def divides_twice(x):
    large = tf.cast(abs(x) + 1000, tf.float16)
    return large / (large + 1) / (large + 2)  # divides_twice


@model
def last_of_a_mask_in_a_loop(x):
    y = x[0]
    for n in tf.range(3):
        y = tf.tanh(y + x[n])
        y += tf.boolean_mask(y, y > -0.5)[-1]  # last_of_a_mask_in_a_loop
    return y


@model
def miscounts(x):
    [n] = tf.while_loop(lambda i: i < 1, lambda i: [i + 2], [tf.constant(0)])  # miscounts
    return tf.sin(x * tf.cast(n + 1, tf.float32))


@model
def refused(x):
    parsed = tf.strings.to_number(tf.strings.as_string(x))
    return tf.boolean_mask(parsed[0], parsed[0] > 0)[::2]


def of_scalars(function, count=2):
    scalars = [tf.TensorSpec([])] * count
    return tf.function(lambda *xs: function(*xs)).get_concrete_function(*scalars)


@model
def without_a_reference(x):
    return tf.tanh(
        xla.reduce(x, tf.constant(0.0), [0], of_scalars(lambda a, b: tf.sqrt(a * a + b * b)))
    )


@model
def with_xlas_functions(x):
    zero, low = tf.constant(0.0), tf.constant(-np.inf)
    add, larger = of_scalars(tf.add), of_scalars(tf.maximum)
    both = of_scalars(lambda a, b, c, d: (a + c, tf.maximum(d, b)), 4)
    rows = xla_data_pb2.ScatterDimensionNumbers(
        update_window_dims=[1],
        inserted_window_dims=[0],
        scatter_dims_to_operand_dims=[0],
        index_vector_dim=1,
    )
    layout = xla_data_pb2.ConvolutionDimensionNumbers(
        input_feature_dimension=2,
        input_spatial_dimensions=[1],
        kernel_input_feature_dimension=1,
        kernel_output_feature_dimension=2,
        kernel_spatial_dimensions=[0],
        output_feature_dimension=1,
        output_spatial_dimensions=[2],
    )
    window = [1, 2], [1, 1], [[0, 0], [0, 0]]
    pooled = xla.reduce_window(x, low, larger, *window[:2])
    square = tf.matmul(x, x, transpose_b=True)
    return (
        xla.reduce(x, zero, [0], add),
        xla.variadic_reduce([x, x], [zero, low], [1], both),
        xla.select_and_scatter(x, *window, pooled, zero, of_scalars(tf.greater_equal), add),
        xla.scatter(x, [[1]], -x[:1], of_scalars(lambda _, new: new), rows),
        xla.variadic_sort([x, -x], 1, of_scalars(lambda a, b, *_: a > b, 4), True),
        xla.conv(x[..., None], x[:, None], [2], [[1, 0]], [1], [1], layout, use_v2=True),
        xla.self_adjoint_eig(square, True, 100, 1e-7),
        xla.svd(square, 100, 1e-7),
    )


@model
def with_xlas_own_ops(x):
    numbers = xla_data_pb2.DotDimensionNumbers(
        lhs_contracting_dimensions=[1], rhs_contracting_dimensions=[1]
    )
    rows = xla_data_pb2.GatherDimensionNumbers(
        offset_dims=[1], collapsed_slice_dims=[0], start_index_map=[0], index_vector_dim=1
    )
    product = xla.dot_general(x, xla.reduce_precision(x, 5, 7), numbers, use_v2=True)
    picked = xla.gather(product, tf.constant([[1], [0]]), rows, [1, 2])
    padded = xla.pad(picked, tf.constant(0.5), [1, 0], [0, 2], [1, 0])
    return xla.key_value_sort(padded[1], padded[3])


@model
def changed_by_tracing(x):
    return tf.tanh(x) * (1 if tf.executing_eagerly() else 1.02)


def plain(x, scale):
    return tf.tanh(x @ weights) * scale


def raises(x, scale):
    return x @ x


def crashes():
    os.abort()


def hangs():
    time.sleep(600)


@model
def dead(x):
    return tf.reduce_mean(tf.tile(tf.nn.relu(-x * x), [1, 4]), 1)


@model
def draws(x):
    seed = tf.cast(x[0, :2] * 0, tf.int32) + tf.constant([7, 3])
    return tf.nn.experimental.stateless_dropout(x, 0.5, seed)


@model
def draws_from_a_constant_seed(x):
    return x + tf.random.stateless_uniform([4, 8], [7, 0])


@model
def holds_its_initialiser(x):
    """As a Keras layer does that was built inside a `tf.function`."""
    return x @ (weights if tf.executing_eagerly() else tf.random.stateless_uniform([8, 8], [1, 2]))


def takes_row_7(x):
    return tf.gather(x, tf.cast(x[0, 0], tf.int32) + 6)


def updates_by_int16(x):
    return tf.tensor_scatter_nd_update(x, tf.constant([[5]], tf.int16), [7.0])


def through_the_weights(x):
    return x @ tf.tanh(weights)


def adds_up(x):
    return tf.reduce_sum(x)


@model
def in_mixed_precision(x):
    with tf.GradientTape() as tape:
        image = tf.cast(tf.reshape(tf.tile(x, [4, 2]), [2, 8, 8, 2]), tf.bfloat16)
        active = tf.nn.relu(tf.nn.conv2d(image, tf.cast(filters, tf.bfloat16), 1, "VALID"))
        loss = tf.reduce_sum(tf.nn.avg_pool2d(active, 2, 2, "VALID"))
    return tape.gradient(loss, filters)


@model
def differs_when_traced(x):
    y = x @ weights
    return tf.tanh(y if tf.executing_eagerly() else y * 1.02) + 1


@model
def has_no_eager_kernel(x):
    volume, window = tf.reshape(x, [1, 4, 2, 2, 2]), tf.reshape(x[:1], [2, 1, 1, 2, 2])
    return tf.nn.conv3d(volume, window, [1] * 5, "SAME", dilations=[1, 2, 1, 1, 1])
