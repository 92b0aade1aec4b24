"""A NaN in a gradient leaves undefined only the elements that it can reach."""

import numpy as np
import pytest

from tests.helpers import evaluate, variants


def gradients(expr, cotangent, **arrays):
    variant = variants(expr, arrays, gradient="only", cotangent=cotangent.tolist())[0]
    return evaluate(variant.oracle, [x.tensor.literal for x in variant.operands])


def ones_but(shape, index=None, value=np.nan):
    array = np.ones(shape, np.float32)
    if index:
        array[index] = value
    return array


def is_spoilt(ball):
    return ball.undefined | ~np.isfinite(ball.mid)


@pytest.mark.parametrize("value", [np.nan, np.inf])
def test_softmax_keeps_it_in_its_row(value):
    [ball] = gradients("softmax(x)", ones_but([3, 4], (1, 2), value), x=ones_but([3, 4]))
    assert is_spoilt(ball).tolist() == [[False] * 4, [True] * 4, [False] * 4]


@pytest.mark.parametrize("padding", ["VALID", "SAME"])
def test_a_convolution_keeps_a_cotangents_in_its_window_and_filter(padding):
    size = {"VALID": 5, "SAME": 7}[padding]
    cotangent = ones_but([2, size, size, 3], (0, 2, 2, 1))
    arrays = {"x": ones_but([2, 7, 7, 2]), "w": ones_but([3, 3, 2, 3])}
    of_x, of_w = gradients(f"conv2d(x, w, 1, '{padding}')", cotangent, **arrays)
    start = {"VALID": 2, "SAME": 1}[padding]
    window = np.isnan(ones_but([2, 7, 7, 2], np.s_[0, start : start + 3, start : start + 3]))
    assert np.array_equal(is_spoilt(of_x), window)
    assert np.array_equal(is_spoilt(of_w), np.isnan(ones_but([3, 3, 2, 3], np.s_[..., 1])))


def test_a_convolution_keeps_an_inputs_in_its_channel():
    arrays = {"x": ones_but([2, 7, 7, 2], (1, 3, 3, 0)), "w": ones_but([3, 3, 2, 3])}
    of_x, of_w = gradients("conv2d(x, w, 2, 'SAME')", ones_but([2, 4, 4, 3]), **arrays)
    assert not is_spoilt(of_x).any()
    assert is_spoilt(of_w).any(axis=(0, 1, 3)).tolist() == [True, False]
