"""Samples text in a `while` loop."""

import keras
import tensorflow as tf

keras.utils.set_random_seed(1)
embed, attend = keras.layers.Embedding(40, 16), keras.layers.MultiHeadAttention(2, 8)
norm, head = keras.layers.LayerNormalization(), keras.layers.Dense(40, "tanh", name="head")


def logits_of(tokens):
    h = embed(tokens)
    return head(norm(h + attend(h, h, use_causal_mask=True)))  # hidden


logits_of(tf.zeros([1, 12], tf.int32))


@tf.function(jit_compile=True)
def generate(tokens, start):
    at = start
    while at < 6:
        logits = logits_of(tokens)[:, at - 1] / 0.8
        top = tf.math.top_k(logits, 5)
        pick = tf.random.categorical(top.values, 1, dtype=tf.int32)
        word = tf.gather(top.indices, pick, batch_dims=1)
        tokens = tf.where(tf.range(12) == at, word, tokens)
        at += 1
    return tokens


print(generate(tf.constant([[3, 7, 1] + [0] * 9] * 2), tf.constant(3)).numpy())
