"""A loop of its own, with a gradient tape."""

import keras
import numpy as np
import tensorflow as tf


class Net(keras.Model):
    def __init__(self):
        super().__init__()
        self.embed = keras.layers.Embedding(50, 16)
        self.head = keras.layers.Dense(3)

    def call(self, x):
        h = tf.tanh(tf.reduce_mean(self.embed(x), 1))  # hidden
        return self.head(tf.nn.dropout(h, 0.1))


net, optimizer = Net(), keras.optimizers.SGD(0.1, momentum=0.9)


@tf.function(jit_compile=True)
def train_step(x, y):
    with tf.GradientTape() as tape:
        loss = tf.reduce_mean(tf.nn.sparse_softmax_cross_entropy_with_logits(y, net(x)))
    optimizer.apply(tape.gradient(loss, net.trainable_variables), net.trainable_variables)
    return loss


if __name__ == "__main__":
    rng = np.random.default_rng(0)
    for step in range(1000):
        print(
            "step",
            step + 1,
            float(train_step(rng.integers(50, size=(8, 6)), rng.integers(3, size=8))),
        )
