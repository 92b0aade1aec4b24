"""Each relaxation admits an answer that is wrong without it."""

from dataclasses import replace

import numpy as np
import pytest

from conformance.backends.devices import Device
from conformance.oracle.bounded import Policy
from conformance.oracle.profiles import bundled_profile
from conformance.oracle.relaxations import EVERY_RELAXATION, RELAXATIONS
from tests.helpers import reference, wrong

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")
LENIENT = Policy(EVERY_RELAXATION, matmul_bits=11, profile=bundled_profile("nvidia"))
F16, F32, F64 = np.float16, np.float32, np.float64
IMAGE = F32([1, 1e-6, 0]).reshape(1, 3, 1)
# The program, `x`, what it gives as written, and what it gives with the relaxation.
TAKEN = {
    "fast_math": ("x - x", F32(3), 0.0, -0.0),
    "transformed_convolution": (
        "conv1d(x, x[0, :2, :, None], 1, 'VALID')[0, 1, 0]",
        IMAGE,
        1e-6,
        2e-6,
    ),
    "flushing_atomics": ("scatter_nd([[0]], x, [1])[0]", F32([1e-40]), 1e-40, 0),
    "short_sums": ("(x @ transpose(x))[0, 0]", np.ones((1, 4096), F16), 4096, 2048),
    "short_products": ("(x @ x)[0, 0]", F32([[1 + 2**-12]]), (1 + 2**-12) ** 2, 1),
    "other_formula": ("raw_ops.SeluGrad(gradients=x + 1, outputs=x)", F32(0), 1.050701, 1.7580993),
    "zero_products": (
        "conv1d(x[:, :1], x[0, :, :, None], 1, 'SAME')[0, 0, 0]",
        F32([[[3], [np.nan]]]),
        np.nan,
        9,
    ),
    "three_products": (
        "(x @ x)[0, 0]",
        np.complex64([[1.1]]),
        F32(1.1) ** 2,
        F32(1.1) ** 2 + 7e-7j,
    ),
    "double_rounding": ("cast(x, 'float16')", F64(1 + 2**-11 + 2**-30), 1 + 2**-10, 1),
    "broadcast_reciprocal": ("(x / x[1])[0]", F64([5, 3]), 5 / 3, 5 * (1 / 3)),
    "reciprocal": ("x / 3", F64(5), 5 / 3, 5 * (1 / 3)),
    "regrouping": ("x[0] + x[1] + x[2]", F32([1, 2**-24, 2**-24]), 1, 1 + 2**-23),
    "excess_precision": ("cast(x * x, 'float32')", F16(1 + 2**-10), 1 + 2**-9, (1 + 2**-10) ** 2),
    "fma": ("x[0] * x[0] - x[1]", F32([1 + 2**-13, 1 + 2**-12]), 0, 2**-26),
    "flushing": ("x * 1", F32(1e-41), 1e-41, 0),
}


@pytest.mark.parametrize("name", RELAXATIONS)
def test_it_alone_admits_that(name):
    expr, x, as_written, relaxed = TAKEN[name]
    none, only = (LENIENT.without(*EVERY_RELAXATION - kept) for kept in (set(), {name}))
    assert [
        wrong(got, reference(expr, none, "parameter", x=x)) for got in (as_written, relaxed)
    ] == [0, 1]
    assert [
        wrong(got, reference(expr, only, "parameter", x=x)) for got in (as_written, relaxed)
    ] == [0, 0]


def test_a_device_turns_one_off():
    expr, x, _, fused = TAKEN["fma"]
    devices = Device(type="CPU"), Device(type="CPU", without="FMA")
    assert [
        wrong(fused, reference(expr, Policy(y.relaxations), "parameter", x=x)) for y in devices
    ] == [0, 1]
    assert devices[1].declared == {"without": "fma"}


def test_a_name_that_is_no_relaxation_is_refused():
    with pytest.raises(ValueError, match="regrouping"):
        Device(type="CPU", without=["regroup"])


@pytest.mark.parametrize(("declared", "flushed_is_wrong"), [(False, 1), (True, 0)])
@pytest.mark.parametrize(
    "expr", ["x[0] * 1", "reduce_sum(x)", "(x[None] @ (x[:, None] + 1))[0, 0]"]
)
def test_float16_is_flushed_only_where_a_profile_says_so(expr, declared, flushed_is_wrong):
    policy = Policy(profile=replace(bundled_profile("xla-cpu"), flushes_float16=declared))
    expected = reference(expr, policy, "parameter", x=F16([3e-5, 0]))
    assert [wrong(got, expected) for got in (3e-5, 0)] == [0, flushed_is_wrong]
