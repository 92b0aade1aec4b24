"""Each gradient rule against central differences of the forward reference."""

import numpy as np
import pytest

from conformance.ops import OPS
from conformance.ops.matrices import factorizations, solving
from tests.helpers import evaluate, variants

SHAPES = {
    "a": [3, 3],
    "b": [3, 3],
    "row": [3],
    "batch": [2, 1, 3, 3],
    "other": [2, 3, 3],
    "image": [1, 3, 4, 2],
    "filters": [2, 2, 2, 2],
}
FLAGS = ["", "transpose_{}=True,", "adjoint_{}=True,"]
FOR_REALS = [
    "maximum(a, row)",
    "minimum(a, b)",
    "where(a > b, a * b, row)",
    "cast(a, 'complex128') * 2j",
    *(
        f"{op}(a - 1)"
        for op in ("erf", "erfc", "softplus", "softsign", "relu", "leaky_relu", "elu")
    ),
    *("selu(a - 1)", "gelu(a - 1)", "gelu(a - 1, True)", "relu6(a * 14 - 10)", "lgamma(a)"),
    *(
        "atan2(a - 1, row - 1)",
        "(a * 5) % row",
        "clip_by_value(a, row - 0.2, b)",
        "complex(a, row)",
    ),
    *(f"{op}(a * 3) * b" for op in ("floor", "ceil", "round", "rint", "sign")),
    *(
        "(a * 5) // row * b",
        "truncatediv(a * 5, row) * b",
        "one_hot([2, 0, 1], 3, dtype='f64') * a",
    ),
    *("bitcast(bitcast(a, 'int64') >> 52 << 52, 'float64') * b", "stop_gradient(a - a) + b"),
    *("reduce_max(other, [0, 2])", "reduce_min(a, 1, True)", "reduce_logsumexp(other, 1)"),
    *("softmax(other, 1)", "log_softmax(a)", "sort(other, 1)", "top_k(a, 2)[0]"),
    *(
        "conv2d(image, filters, 2, 'SAME')",
        "conv2d(image, filters[:, :, :1], 1, 'VALID', dilations=2)",
    ),
    "depthwise_conv2d(image, filters, [1, 1, 1, 1], [[0, 0], [1, 0], [0, 2], [0, 0]])",
    *("max_pool2d(image, 2, 1, 'SAME')", "avg_pool2d(image, [1, 2], 2, 'SAME', 'NCHW')"),
    "conv1d_transpose(image[0], filters[0], [3, 7, 2], 2)",
    "conv2d_transpose(image, filters, [1, 4, 5, 2], 1, 'VALID')",
    "conv3d_transpose(image[None], filters[None], [1, 1, 3, 7, 2], [1, 1, 2])",
    *(f"{op}(a / 2)" for op in ("erfinv", "ndtri", "digamma", "l2_loss")),
    *(f"bessel_{name}(a - 1)" for name in ("i0", "i0e", "i1", "i1e")),
    *("igamma(a, b)", "igammac(a, b)", "betainc(2, 3, a / 2)", "zeta(3, a)", "polygamma(2, a)"),
    *("nextafter(a, b)", "cumulative_logsumexp(a, 1, reverse=True)", "lrn(image, 1, 2, 0.5, 0.75)"),
    *(f"unsorted_segment_{how}(a, [1, -1, 1], 2)[1]" for how in ("max", "min", "prod")),
    *(f"tensor_scatter_nd_{how}(a, [[2], [2]], b[:2])" for how in ("max", "min")),
    "softmax_cross_entropy_with_logits(softmax(a), b)",
    "sparse_softmax_cross_entropy_with_logits([2, 0, 1], a)",
    *("rfft(a, [4])", "rfft(a, [2])", "rfft2d(other)", "tridiagonal_matmul(a, b)"),
]
FOR_ALL = [
    *(f"{op}(a, b)" for op in ("xlogy", "xlog1py", "xdivy", "multiply_no_nan")),
    *("reduce_euclidean_norm(a, 1)", "irfft(cast(a, 'complex128'), [5])"),
    *(f"{op}(cast(other, 'complex128'))" for op in ("fft", "ifft", "fft2d", "ifft2d", "irfft2d")),
    *(f"{op}(cast(other, 'complex128'))" for op in ("fft3d", "ifft3d")),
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
    *(f"{op}(a)" for op in ("sqrt", "rsqrt", "square", "reciprocal", "expm1", "log", "log1p")),
    *(f"{op}(a / 2)" for op in ("sin", "cos", "tan", "asin", "acos", "atan", "sinh", "cosh")),
    *(f"{op}(a / 2)" for op in ("tanh", "asinh", "atanh", "sigmoid", "silu", "real", "imag")),
    *("acosh(a + 1)", "abs(a - 1)", "angle(a) * real(b)", "a ** row", "squared_difference(a, row)"),
    *("divide_no_nan(a, row)", "add_n([a, b, a])", "bias_add(other, row)", "identity(a)"),
    *(
        "reduce_mean(other, [0, 2])",
        "reduce_prod(other, [2, 0], True)",
        "reduce_prod(a * [1, 0, 1], 1)",
    ),
    *(f"{op}(other, 1, {flags})" for op in ("cumsum", "cumprod") for flags in ("", "True, True")),
    *("slice(other, [1, 0, 1], [1, 2, -1])", "squeeze(batch)", "reverse(a, [0])", "roll(a, 1, 1)"),
    *("tile(a, [2, 3])", "pad(a, [[1, 2], [0, 1]], 'REFLECT')", "band_part(a, 0, 1)"),
    *("gather(a, [2, 0, 2], axis=1)", "gather_nd(other, [[1, 2], [1, 2]])"),
    *("scatter_nd([[1], [0], [1]], a, [4, 3])", "unsorted_segment_sum(a, [1, -1, 1], 2)"),
    *(f"tensor_scatter_nd_{op}(a, [[2], [0]], b[:2])" for op in ("update", "add")),
    *("map_fn(lambda v: v * v, row)", "cast(size(a) + shape(b)[0], 'float64') * real(a)"),
    *("einsum('ij,bkj->kb', a, other)", "einsum('ii->i', a)"),
    *(f"cond({flag}, lambda: a * b, lambda: -a)" for flag in (True, False)),
    "while_loop(lambda i, v: i < 3, lambda i, v: (i + 1, v * row + a), [0, b],"
    " maximum_iterations=5)[1]",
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
    for number, gradient in enumerate(gradients[: len(inputs)]):  # Witnesses may follow.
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
        assert gradient.radius.max() < (1e-9 if "igamma" in expr else 1e-11)


def test_the_gradient_of_a_running_product_at_its_zeros():
    variant = variants("cumprod(x)", {"x": np.float32([2, 0, 3, 0, 5])}, gradient=True)[1]
    [gradient] = evaluate(variant.oracle, [np.float32([2, 0, 3, 0, 5]), np.ones(5)])
    assert gradient.mid.tolist() == [1, 2 + 2 * 3, 0, 0, 0]


def test_every_gradient_rule_is_among_them():
    tested = {op for x in FOR_REALS + FOR_ALL for op in gradient_variant(x, "float64").ops}
    rules = {op.name for op in OPS.builtin.values() if op.gradient}
    # These need the device's own factors, are for float32 alone, or are no derivative.
    tested |= {op.name for op in (*factorizations.OPS, *solving.OPS)}
    assert {x for x in rules - tested if not x.startswith("fake_quant")} == {"fused_batch_norm"}
