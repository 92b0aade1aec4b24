"""What a profile admits, and what it still refuses."""

import numpy as np
import pytest
import scipy
from numpy.lib.stride_tricks import sliding_window_view

from conformance.backends.devices import Device
from conformance.ir.inputs import input_sets
from conformance.ops import OPS
from conformance.oracle.bounded import Policy
from conformance.oracle.dtypes import GROUPS
from conformance.oracle.profiles import budgeted_functions, bundled_profiles
from tests.helpers import evaluate, reference, variants, wrong

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")
X = np.linspace(0.1, 0.9, 99, dtype=np.float32)


def policy(**keys):
    return Policy(profile=Device(type="CPU", **keys).accuracy)


def off_by(ulps, exact):
    return np.float32(exact) + ulps * np.spacing(np.float32(exact))


@pytest.mark.parametrize("name", bundled_profiles())
def test_each_profile_has_a_figure_for_each_function_and_dtype(name):
    profile = policy(profile=name).profile
    assert set(budgeted_functions()) <= {x.removeprefix("stablehlo.") for x in OPS.builtin}
    assert all(profile.ulps(x, y) >= 0.5 for x in budgeted_functions() for y in GROUPS["floats"])


@pytest.mark.parametrize(
    ("keys", "most"),
    [
        ({}, 8),
        ({"profile": "opencl"}, 4),
        ({"ulps": {"tanh": 20}}, 19),
        ({"ulps": {"tanh": 2}}, 1),
        ({"ulps": {"tanh": {"F32": 20, "floats": 3}}}, 19),
        ({"ulps": {"tanh": {"float64": 20}, "exp": 99}}, 8),
    ],
)
def test_a_device_is_held_to_its_figure_and_no_further(keys, most):
    expected, exact = reference("tanh(x)", policy(**keys), x=X), np.tanh(np.float64(X))
    assert not wrong(off_by(most, exact), expected)
    assert wrong(off_by(most + 2, exact), expected) == X.size


@pytest.mark.parametrize(
    ("expr", "function", "device"),
    [
        ("sigmoid(x)", "exp", lambda x: 1 / (1 + off_by(-199, np.exp(-x)))),
        ("elu(-x)", "expm1", lambda x: off_by(199, np.expm1(-x))),
        ("x / 3", "divide", lambda x: off_by(198, x / 3)),
        ("xlogy(x, x)", "log", lambda x: x * off_by(199, np.log(x))),
    ],
)
def test_a_figure_reaches_what_is_made_of_the_function(expr, function, device):
    got, declared = device(np.float64(X)), policy(ulps={function: 200})
    assert wrong(got, reference(expr, x=X))
    assert not wrong(got, reference(expr, declared, x=X))
    assert wrong(got * 1.001, reference(expr, declared, x=X)) == X.size


def test_a_figure_reaches_gradients_and_complex_numbers():
    declared, y = policy(ulps={"tanh": 200}), off_by(199, np.tanh(np.float64(X)))
    gradient = variants("tanh(x)", {"x": {"shape": [99]}}, gradient=True)[-1]
    arrays = [X, np.ones_like(X)]
    assert wrong(1 - y * y, evaluate(gradient.oracle, arrays)[-1])
    assert not wrong(1 - y * y, evaluate(gradient.oracle, arrays, declared)[-1])
    assert wrong(y, reference("tanh(z)", z=np.complex64(X)))
    assert not wrong(y, reference("tanh(z)", declared, z=np.complex64(X)))


def test_only_xlas_profile_has_room_for_its_formula_of_cosh():
    x = np.float32([80])
    got = off_by(20, np.cosh(np.float64(x)))
    assert not wrong(got, reference("cosh(x)", policy(), x=x))
    assert wrong(got, reference("cosh(x)", policy(profile="default"), x=x))
    assert wrong(got, reference("cosh(x)", Policy(profile=Device(type="NPU").accuracy), x=x))
    assert wrong(got, reference("cosh(x)", policy(profile="opencl"), x=x))


def test_sums_in_16_bits():
    a, b = np.ones((1, 4096), np.float16), np.ones((4096, 1), np.float16)
    stuck, narrow = [[2048]], policy(profile="nvidia")  # 2048 + 1 rounds to 2048.
    assert wrong(stuck, reference("a @ b", a=a, b=b))
    assert not wrong(stuck, reference("a @ b", narrow, a=a, b=b))
    assert wrong([[63]], reference("a @ b", narrow, a=a[:, :64], b=b[:64]))


def by_fourier(image, filters):
    """A VALID correlation of [height, width, channels], in float32 throughout."""
    spectra = (scipy.fft.fft2(x, image.shape[:2], (0, 1)) for x in (image, filters[::-1, ::-1]))
    whole = scipy.fft.ifft2(np.einsum("hwc,hwco->hwo", *spectra), axes=(0, 1)).real
    return whole[len(filters) - 1 :, filters.shape[1] - 1 :]


def by_winograd(image, filters):
    """F(4x4, 3x3), from the points 0, 1, -1, 2, -2 and infinity."""
    points = np.array([0, 1, -1, 2, -2.0])
    a, g, v = (np.vstack([np.vander(points, n, True), np.eye(n)[-1]]) for n in (4, 3, 6))
    a, g, b = map(np.float32, (a, g, np.linalg.inv(v).T))
    tiles = sliding_window_view(image, (6, 6), (0, 1))[::4, ::4]
    kernels = g @ filters.transpose(2, 3, 0, 1) @ g.T
    blocks = a.T @ np.einsum("hwcij,coij->hwoij", b @ tiles @ b.T, kernels) @ a
    return blocks.transpose(0, 3, 1, 4, 2).reshape(4 * len(tiles), -1, filters.shape[-1])


CONVOLUTION = (
    "conv2d(x, w, 1, 'VALID')",
    {"x": {"shape": [1, 14, 14, 2]}, "w": {"shape": [3, 3, 2, 3]}},
)


@pytest.mark.parametrize("algorithm", [by_fourier, by_winograd])
def test_a_transformed_convolution_needs_its_profile(algorithm):
    [variant], refused = variants(*CONVOLUTION), set()
    for inputs in (x for seed in range(4) for x in input_sets(variant, seed)):
        got = algorithm(inputs.arrays[0][0], inputs.arrays[1])[None]
        [expected] = evaluate(variant.oracle, inputs.arrays, policy(profile="nvidia"))
        assert not wrong(got, expected), inputs.name
        refused |= {bool(wrong(got, *evaluate(variant.oracle, inputs.arrays)))}
    assert True in refused


def test_so_do_its_gradients_and_an_error_of_a_hundredth_still_shows():
    variant, rng = variants(*CONVOLUTION, gradient=True)[-1], np.random.default_rng(0)
    x, w, g = (rng.standard_normal(y.shape, np.float32) for y in variant.oracle.inputs)
    g[:, 4:], x[:, :, :12] = 0, 0  # Sums of nothing, which a transform does not leave at zero.
    padded = np.pad(g[0], [(2, 2), (2, 2), (0, 0)])
    for_x = by_fourier(padded, w[::-1, ::-1].swapaxes(2, 3))[None]
    for_w = np.stack(
        [by_fourier(x[0, ..., [c]][0][..., None], g[0, :, :, None]) for c in (0, 1)], 2
    )
    strict = evaluate(variant.oracle, [x, w, g])[-2:]
    lenient = evaluate(variant.oracle, [x, w, g], policy(profile="nvidia"))[-2:]
    for got, by_default, declared in zip((for_x, for_w), strict, lenient, strict=True):
        assert wrong(got, by_default)
        assert not wrong(got, declared)
        assert wrong(got * 1.01, declared)
