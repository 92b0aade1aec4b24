"""`model`: a few of Keras's layers, drawn by TensorFlow's seed. `explore` loads this file."""

import random
from contextlib import suppress
from typing import Any

import keras
import tensorflow as tf
from keras import layers

_BRANCHES, _DEPTH = 4, 3
_random = random.Random(int(tf.random.uniform((), maxval=2**30, dtype=tf.int32)))
_one_of, _between = _random.choice, _random.randint


def _some_layer(axes: int) -> Any:
    """For a tensor with that many axes between its batch and its channels."""
    size, padding = _between(1, 3), _one_of(["same", "valid"])
    steps = {_one_of(["strides", "dilation_rate"]): _between(1, 2)}
    spatial = {
        "Conv{}D": (4, size),
        "Conv{}DTranspose": (3, size),
        "SeparableConv{}D": (3, size),
        "DepthwiseConv{}D": (size,),
    }
    windows = "MaxPooling{}D", "AveragePooling{}D"
    makers = [
        *(
            lambda x=x, y=y: _named(x, axes)(*y, padding=padding, **steps)
            for x, y in spatial.items()
        ),
        *(lambda x=x: _named(x, axes)(size, _between(1, 3), padding) for x in windows),
        *(lambda x=x: _named(x, axes)(size) for x in ("UpSampling{}D", "ZeroPadding{}D")),
        lambda: _named("Cropping{}D", axes)(1),
        lambda: _one_of([layers.SimpleRNN, layers.GRU, layers.LSTM])(
            3, return_sequences=True, unroll=True
        ),
        lambda: _on_itself(layers.MultiHeadAttention(2, 3), use_causal_mask=size > 1),
        lambda: layers.Dense(size, _one_of(["gelu", "silu", "softmax", "mish", "hard_sigmoid"])),
        lambda: layers.GroupNormalization(_one_of([1, -1])),
        *(
            layers.BatchNormalization,
            layers.LayerNormalization,
            layers.UnitNormalization,
            layers.PReLU,
        ),
    ]
    return _one_of(makers)()


def _named(pattern: str, axes: int) -> Any:
    return getattr(layers, pattern.format(axes))


def _on_itself(layer: Any, **options: Any) -> Any:
    return lambda x: layer(x, x, **options)


def _branch(x: Any) -> Any:
    for _ in range(_DEPTH):
        with suppress(
            AttributeError, ValueError
        ):  # Keras has no such layer, or not for that shape.
            y = _some_layer(len(x.shape) - 2)(x)
            x = y if all(y.shape) else x
    return x


keras.mixed_precision.set_global_policy(_one_of(["float32", "mixed_float16", "mixed_bfloat16"]))
_inputs = [
    keras.Input([_between(3, 7) for _ in range(_between(2, 4))], 2) for _ in range(_BRANCHES)
]
model = keras.Model(_inputs, list(map(_branch, _inputs)))
