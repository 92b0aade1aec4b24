"""Each gradient rule against central differences of the forward reference."""

import numpy as np
import pytest

from conformance.ops import OPS
from tests.helpers import evaluate, variants

SHAPES = {"a": [3, 3], "b": [3, 3], "row": [3], "batch": [2, 1, 3, 3], "other": [2, 3, 3]}
FLAGS = ["", "transpose_{}=True,", "adjoint_{}=True,"]
FOR_REALS = [
    "maximum(a, row)",
    "minimum(a, b)",
    "where(a > b, a * b, row)",
    "cast(a, 'complex128') * 2j",
]
FOR_ALL = [
    *(f"matmul(batch, other, {x.format('a')} {y.format('b')})" for x in FLAGS for y in FLAGS),
    *("a @ a @ b + a", "a + row", "row - a", "a * row", "row / a", "-a", "conj(a) * b", "exp(a)"),
    *("concat([a, b[:2], a], 0)", "concat([a], 0)", "stack([a, b], -1)", "split(a, [1, 2], 1)"),
    *(
        "split(a, 3)[1]",
        "unstack(other, axis=1)",
        "transpose(other, [1, 2, 0])",
        "transpose(batch)",
    ),
    *("reshape(a, [-1])", "expand_dims(a, 1)", "broadcast_to(row, [2, 3])", "other[1, ::-2, None]"),
    *("reduce_sum(other, [0, 2])", "reduce_sum(a)", "(a * b, a, cast(b, 'float64'))"),
]


def gradient_variant(expr, dtype):
    inputs = {name: {"shape": shape, "dtype": dtype} for name, shape in SHAPES.items()}
    return variants(expr, inputs, gradient=True)[1]


@pytest.mark.parametrize(
    ("expr", "dtype"),
    [(x, "float64") for x in FOR_REALS + FOR_ALL] + [(x, "complex128") for x in FOR_ALL],
)
def test_against_finite_differences(expr, dtype):
    variant = gradient_variant(expr, dtype)
    rng = np.random.default_rng(0)

    def draw(tensor):
        real, imag = rng.uniform(0.5, 1.5, (2, *tensor.shape))
        return np.asarray(real + 1j * imag if tensor.dtype.kind == "complex" else real)

    inputs = [draw(x) for x in variant.program.inputs]
    cotangents = [draw(x) for x in variant.gradient.cotangents]

    def loss(arrays):
        """TensorFlow's gradient of a real loss is d/dx + i d/dy."""
        outputs = evaluate(variant.program, arrays)
        return sum(np.vdot(g, y.mid).real for g, y in zip(cotangents, outputs, strict=True))

    gradients = evaluate(variant.oracle, inputs + cotangents)
    for number, gradient in enumerate(gradients):
        numeric = np.zeros_like(inputs[number])
        for index in np.ndindex(numeric.shape):
            for direction in [1, 1j] if dtype == "complex128" else [1]:
                step = np.zeros_like(numeric)
                step[index] = 1e-6 * direction
                ahead, behind = (
                    loss([x + sign * step if n == number else x for n, x in enumerate(inputs)])
                    for sign in (1, -1)
                )
                numeric[index] += direction * (ahead - behind) / 2e-6
        np.testing.assert_allclose(gradient.mid, numeric, rtol=1e-6, atol=1e-7)
        assert gradient.radius.max() < 1e-11


def test_every_gradient_rule_is_among_them():
    tested = {op for x in FOR_REALS + FOR_ALL for op in gradient_variant(x, "float64").ops}
    assert {op.name for op in OPS.values() if op.gradient} <= tested
