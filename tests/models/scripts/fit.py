"""Keras's `fit`, with a pipeline, dropout and mixed precision."""

import argparse

import keras
import numpy as np
import tensorflow as tf
from keras import layers

parser = argparse.ArgumentParser()
parser.add_argument("--epochs", type=int, default=50)
args = parser.parse_args()
keras.utils.set_random_seed(0)
keras.mixed_precision.set_global_policy("mixed_float16")
x = np.random.normal(size=(128, 12, 12, 3)).astype("float32")
y = np.random.randint(10, size=128)
data = tf.data.Dataset.from_tensor_slices((x, y)).shuffle(128).batch(64).prefetch(1)
model = keras.Sequential(
    [
        keras.Input((12, 12, 3)),
        layers.Conv2D(8, 3, activation="relu"),
        layers.BatchNormalization(),
        layers.MaxPooling2D(),
        layers.Flatten(),
        layers.Dropout(0.2),
        layers.Dense(32, activation="tanh", name="hidden"),  # hidden
        layers.Dense(10, dtype="float32"),
    ]
)
model.compile(
    "adam",
    keras.losses.SparseCategoricalCrossentropy(from_logits=True),
    metrics=["accuracy"],
    jit_compile=True,
)
model.fit(data, epochs=args.epochs, validation_data=(x[:16], y[:16]), verbose=0, shuffle=False)
print("it ends with", model.predict(x[:4], verbose=0).tobytes().hex())
