"""Two small networks in JAX, each with its loss. The parameters come first."""

import jax
import jax.numpy as jnp
import numpy as np


def transformer(weights, tokens):
    def norm(x):
        return (x - x.mean(-1, keepdims=True)) * jax.lax.rsqrt(x.var(-1, keepdims=True) + 1e-5)

    def block(x, layer):
        q, k, v = jnp.einsum("btd,dshe->sbhte", norm(x), layer["qkv"])
        scores = jnp.where(jnp.tri(x.shape[1], dtype=bool), q @ k.swapaxes(-1, -2) / 4, -1e9)
        x += jnp.einsum("bhte,hed->btd", jax.nn.softmax(scores) @ v, layer["out"])
        return x + jax.nn.gelu(norm(x) @ layer["up"]) @ layer["down"], None

    x, _ = jax.lax.scan(block, weights["embedding"][tokens], weights["layers"])
    logits = jax.nn.log_softmax(norm(x) @ weights["embedding"].T)
    return -jnp.take_along_axis(logits[:, :-1], tokens[:, 1:, None], -1).mean(), logits.argmax(-1)


def convolutional(weights, images):
    def convolved(x, filters, stride):
        layout = "NHWC", "HWIO", "NHWC"
        return jax.lax.conv_general_dilated(x, filters, (stride,) * 2, "SAME", None, None, layout)

    x = convolved(images, weights["first"], 1)
    x = jax.nn.relu((x - x.mean((0, 1, 2))) / jnp.sqrt(x.var((0, 1, 2)) + 1e-3))
    x = jax.lax.reduce_window(x, -jnp.inf, jax.lax.max, (1, 2, 2, 1), (1, 2, 2, 1), "VALID")
    logits = jnp.tanh(convolved(x, weights["second"], 2)).mean((1, 2)) @ weights["dense"]
    return jax.nn.logsumexp(logits, -1).mean(), jax.lax.top_k(logits, 3)[1]


def network(name, is_gradient):
    """A function of flat arrays, and those arrays."""
    rng = np.random.default_rng(0)

    def drawn(*shape):
        return rng.normal(0, 0.2, shape).astype(np.float32)

    layers = {"qkv": drawn(2, 32, 3, 2, 16), "out": drawn(2, 2, 16, 32)}
    layers |= {"up": drawn(2, 32, 64), "down": drawn(2, 64, 32)}
    filters = {"first": drawn(3, 3, 3, 8), "second": drawn(3, 3, 8, 16), "dense": drawn(16, 10)}
    loss, *arguments = {
        "transformer": (
            transformer,
            {"embedding": drawn(50, 32), "layers": layers},
            rng.integers(50, size=(2, 12), dtype=np.int32),
        ),
        "convolutional": (convolutional, filters, drawn(2, 16, 16, 3)),
    }[name]
    arrays, tree = jax.tree.flatten(arguments)
    function = jax.value_and_grad(loss, has_aux=True) if is_gradient else loss
    return lambda *flat: jax.tree.leaves(function(*tree.unflatten(flat))), arrays
