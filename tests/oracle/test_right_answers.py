"""Where several answers are right, each of them passes, and no other does."""

import numpy as np
import pytest

from conformance.backends.devices import Device
from conformance.ir.inputs import input_sets
from conformance.judge.expected import expected_results, policy_of
from conformance.oracle.bounded import Bounded
from conformance.oracle.compare import compare
from conformance.oracle.dtypes import INT64
from conformance.oracle.specials import spanning
from tests.helpers import variants, wrong

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")
NAN, INF = np.nan, np.inf
CLOSE = [1, 1 + 2**-23]  # Their exponentials are within each other's allowance.
POOL = "max_pool2d(reshape(x, [1, 1, -1, 1]), [1, 2], [1, 1, {}, 1], 'VALID')"


def above(x, ulps):
    return x + ulps * np.spacing(np.float64(x))


def judged(expr, inputs, dtype="float32", **keys):
    """A function that says whether a device with the usual settings passes with that answer."""
    given = {
        name: {"values": x, "dtype": "int32" if name == "at" else dtype}
        for name, x in inputs.items()
    }
    variant = variants(expr, given, **keys)[-1]
    policy = policy_of(Device(type="CPU"), variant)
    expected = expected_results(variant, next(input_sets(variant, 0)), policy)[-1]

    def passes(answer):
        got = np.asarray(answer).astype(expected.dtype.storage).reshape(expected.shape)
        return not compare(got, expected, signed_zeros=variant.signed_zeros).wrong

    return passes


def check(passes, right, wrong):
    assert [x for x in right if not passes(x)] == []
    assert [x for x in wrong if passes(x)] == []


# The program, its inputs, right answers, and wrong ones.
VALUES = [
    ("x * x / x", {"x": 1e30}, [1e30, INF], [NAN, -INF, 2e30, 0]),
    ("x * inf", {"x": 1e-41}, [INF, NAN], [-INF, 0, 1]),
    ("1 / x", {"x": 1e-38}, [1e38, INF], [NAN, 2e38, 0]),
    ("x * 1", {"x": 1e-39}, [1e-39, 0], [5e-40, -1e-39, 2e-39]),
    ("x + 1", {"x": 2**-24}, [1], [1 + 2**-23]),  # A tie goes to the even side.
    ("x[0] + x[1] + x[2]", {"x": [3e38, -3e38, 3e38]}, [3e38, INF], [-INF, NAN, 1e38]),
    ("where(x * 3 == x + x + x, x, -x)", {"x": 0.9}, [0.9, -0.9], [0, 0.5, NAN]),
    ("(exp(x[0]) > exp(x[1])) & (x[0] < 0)", {"x": CLOSE}, [False], [True]),
    ("cond(exp(x[0]) > exp(x[1]), lambda: x[0] * 5, lambda: -x[0])", {"x": CLOSE}, [5, -1], [2]),
    (
        "while_loop(lambda v: exp(v) < exp(x[1]), lambda v: v + 4, [x[0]])[0]",
        {"x": CLOSE},
        [1, 5],
        [3, 9],
    ),
    ("floor(exp(x))", {"x": float(np.log(3))}, [2, 3], [2.5, 1, 4]),
    ("cast(exp(x), 'int32')", {"x": float(np.log(3))}, [2, 3], [1, 4]),
    ("reduce_sum(cast(exp(x) >= exp(x[::-1]), 'int32'))", {"x": CLOSE}, [0, 1, 2], [3, -1]),
    ("argmax(exp(x))", {"x": [1, -5, 1 + 2**-23]}, [0, 2], [1, 3]),
    ("gather(x * 2, argmax(exp(x)))", {"x": [1, -5, 1 + 2**-23]}, [2, 2 + 2**-22], [-10, 0]),
    ("argmax(x)", {"x": [1, NAN]}, [0, 1], [2, -1]),
    ("top_k(x, 1)[1]", {"x": [-0.0, 0.0]}, [0], [1]),
    ("top_k(exp(x), 3)[1]", {"x": [*CLOSE, 5]}, [[2, 0, 1], [2, 1, 0]], [[2, 1, 1], [0, 1, 2]]),
    (
        "sort(x)",
        {"x": [2, NAN, 5]},
        [[2, 5, NAN], [NAN, 2, 5], [5, NAN, 2]],
        [[2, 5, 5], [2, 3, NAN], [NAN, NAN, 5]],
    ),
    ("top_k(x, 2)[0]", {"x": [2, NAN, 5]}, [[NAN, 5], [5, 2]], [[5, 5], [5, 3]]),
    ("searchsorted(x[:2], x[2:])", {"x": [1, 2, NAN]}, [0, 2], [3]),
    (
        "tensor_scatter_nd_update(x[:2], [[1], [1]], x[2:])",
        {"x": [1, 2, 3, 5]},
        [[1, 3], [1, 5]],
        [[1, 2], [1, 4], [1, 8], [3, 5]],
    ),
    ("gather(x, at)", {"x": [1, 2, 3], "at": 7}, [3, 0], [1, 2, NAN]),
    ("gather_nd(x, at)", {"x": [[1, 2], [3, 4]], "at": [-1, 1]}, [2, 0], [4, 1]),
    ("scatter_nd(at, x, [2])", {"x": [5, 7], "at": [[1], [2]]}, [[0, 5]], [[0, 12], [7, 5]]),
    ("sparse_softmax_cross_entropy_with_logits(at, x)", {"x": [[1, 2]], "at": [2]}, [NAN], [0]),
    ("at[0] ** at[1:]", {"at": [2, -1]}, [0], [1, -1]),
    ("reduce_mean(at)", {"at": [2**30 + 1, 2**30 + 1]}, [2**30 + 1, 1 - 2**30], [0]),
    ("reduce_sum(x)", {"x": [3e38, 3e38, -3e38]}, [3e38, INF], [-INF, NAN, 1e38]),
    ("reduce_sum(x)", {"x": [3e38, 3e38, -3e38, -3e38]}, [0, INF, -INF, NAN], [1e38]),
    ("reduce_prod(x)", {"x": [1e30, 1e30, 1e-30]}, [1e30, INF], [-INF, NAN, 0, 2e30]),
    ("reduce_prod(x)", {"x": [1e-41, INF]}, [INF, NAN], [1, 0]),
    ("x[None] @ x[::-1, None]", {"x": [1e-41, INF]}, [INF, NAN], [1, -INF]),
    (
        "conv1d(x[None, :1, None], x[:, None, None], 1, 'SAME')",
        {"x": [3, NAN]},
        [9, NAN],
        [1e9, 0],
    ),
    ("sqrt(x * 3 - (x + x + x))", {"x": 0.9}, [0, NAN, 1e-4], [-1e-4, 1]),
    ("sin(x * x)", {"x": 12345.678}, [-1, 1], [1.5, NAN]),
    ("igamma(x[0], x[1])", {"x": [-1, 2]}, [NAN], [0, 1]),
    ("igammac(x[0], x[1])", {"x": [1, -2]}, [NAN], [0, 1]),
    ("betainc(x[0], x[0], x[1])", {"x": [2, 1.5]}, [NAN], [1]),
    ("zeta(x[0], x[1])", {"x": [0.5, 2]}, [NAN], [1, INF]),
    ("polygamma(x[0], x[1])", {"x": [0.5, 2]}, [NAN], [1]),
    ("digamma(x)", {"x": -2}, [NAN, INF, -INF], [0, 1e30]),
    ("det(x)", {"x": [[1, NAN], [2, 3]]}, [NAN], [3]),
    (
        "raw_ops.SeluGrad(gradients=x[0], outputs=x[1])",
        {"x": [1, 0]},
        [1.0507009873554805, 1.7580993408473768],
        [1.4, 0.5],
    ),
    ("lgamma(x)", {"x": 1.00001}, [-5.8e-6], [1e-7, 1e-30]),
    ("lgamma(x)", {"x": 2}, [0], [1e-7]),
    ("tanh(x)", {"x": 9}, [1, 1 - 2**-23], [1 + 2**-23]),
    ("tanh(x)", {"x": INF}, [1], [1 - 2**-24]),
    ("cos(x)", {"x": 0}, [1], [1 - 2**-24]),
    ("exp(x)", {"x": 0}, [1], [1 + 2**-23]),
    ("cosh(x)", {"x": 1e-5}, [1], [1 - 2**-24]),
    ("softplus(x)", {"x": -200}, [0], [-1e-45]),
    ("x ** 0", {"x": 3}, [1], [1 + 2**-23]),
]


@pytest.mark.parametrize(("expr", "inputs", "right", "wrong"), VALUES)
def test_values(expr, inputs, right, wrong):
    check(judged(expr, inputs), right, wrong)


@pytest.mark.parametrize(
    ("expr", "inputs", "cotangent", "right", "wrong"),
    [
        (
            "sparse_softmax_cross_entropy_with_logits([0], x)",
            {"x": [[1, 2, -INF]]},
            [1],
            [[-0.7310586, 0.7310586, 0]],
            [[1e9, NAN, -7], [-0.7310586, 0.7310586, NAN], [-0.7, 0.7310586, 0]],
        ),
        (
            f"reshape({POOL.format(2)}, [-1])",
            {"x": [5, 5]},
            [1],
            [[1, 0], [0, 1]],
            [[NAN, 7], [1, 1], [0, 0], [0.5, 0.5]],
        ),
        (
            f"reshape({POOL.format(1)}, [-1])",
            {"x": [5, 5, 5]},
            [1, 2],
            [[1, 2, 0], [0, 3, 0], [1, 0, 2], [0, 1, 2]],
            [[1, 3, 2], [0, 0, 0], [3, 0, 0]],
        ),
        ("selu(x)", {"x": [0]}, [1], [1.0507009873554805, 1.7580993408473768], [1.4]),
        ("softmax(x)", {"x": [1, 2]}, [INF, 1], [[NAN, -INF]], [[1, -INF], [NAN, 0]]),
        ("gather(x, [3])", {"x": [1, 2]}, [5], [[0, 0], [0, 5]], [[5, 0], [0, 2]]),
    ],
)
def test_gradients(expr, inputs, cotangent, right, wrong):
    check(judged(expr, inputs, gradient="only", cotangent=cotangent), right, wrong)


@pytest.mark.parametrize(
    ("expr", "x", "dtype", "right", "wrong"),
    [
        ("softplus(x)", 128, "bfloat16", [128], [136, 132]),
        ("exp(x)", 1, "float16", [2.717, 2.719], [2.721, 2.715]),
        ("x[0] / x[1]", [6, 3], "float64", [2], [above(2, 1), above(2, -0.5)]),
        ("x[0] / x[1]", [5, 3], "float64", [5 / 3], [5 * (1 / 3)]),
        ("x / 3", 5, "float64", [5 / 3, 5 * (1 / 3)], [above(5 / 3, 2)]),
        ("sqrt(x)", 4, "float64", [2], [above(2, 1), above(2, 2), above(2, -0.5)]),
        ("x * x", "1e30+0j", "complex64", [INF, complex(INF, NAN)], [0, 1e38]),
    ],
)
def test_other_dtypes(expr, x, dtype, right, wrong):
    check(judged(expr, {"x": x}, dtype), right, wrong)


def test_a_stated_answer_for_a_raw_op_has_the_ops_own_allowance():
    check(
        judged("raw_ops.Exp(x=x)", {"x": [0, 1]}, expect=[1, np.e]),
        [[1, np.e]],
        [[1.000012, np.e], [1, np.e + 1e-5]],
    )


def test_a_tolerance_keeps_the_choices_apart():
    passes = judged("gather(x, at) * 1", {"x": [1, 2, 3], "at": 7}, tolerance={"rtol": 0.01})
    check(passes, [3.02, 0], [1.5, NAN])


def test_a_maximum_may_keep_a_subnormal_beside_what_was_flushed():
    passes = judged("maximum(y, sqrt(x))", {"x": 3e-39, "y": -2e-40})
    check(passes, [-2e-40, 0], [-1e-40, NAN])


@pytest.mark.parametrize("high", [17, 66390898136711611, 2**53 + 3, 2**62 + 2**9 + 1])
def test_a_range_of_integers_holds_both_its_ends(high):
    ends = np.array([0, high], np.int64)
    between = spanning(Bounded.exact(INT64, ends), np.True_, ends[0], ends[1])
    assert wrong(ends, between) == 0
    assert wrong([-2 - (high >> 40), high + 1 + (high >> 40)], between) == 2


def test_a_root_that_only_looks_exact_may_stay_unrounded():
    """By mpmath, half the logarithm is 1.1396439347647353e-11."""
    passes = judged("log(sqrt(x))", {"x": [1.0000000000227929]}, "float64")
    check(passes, [[1.1396439347647353e-11], [1.1396439347712292e-11]], [[1.1397e-11]])


def test_flushing_comparisons_may_pick_any_of_three_subnormals():
    passes = judged("minimum(minimum(x, y), z)", {"x": [2e-39], "y": [-8e-39], "z": [-5e-39]})
    check(passes, [[2e-39], [-8e-39], [-5e-39], [0.0]], [[1e-39], [-2e-39]])
