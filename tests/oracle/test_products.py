"""Large products take a quicker way, which must be as right as the plain one."""

from fractions import Fraction

import numpy as np
import pytest

from conformance.oracle import contraction, products
from conformance.oracle.bounded import Bounded, Policy
from conformance.oracle.dtypes import DTYPES

KINDS = {
    "normal": lambda rng, shape: rng.standard_normal(shape),
    "positive": lambda rng, shape: rng.uniform(1.9, 2, shape),
    "integers": lambda rng, shape: rng.integers(-(2**22), 2**22, shape).astype(float),
    "wide": lambda rng, shape: rng.standard_normal(shape) * 2.0 ** rng.integers(-30, 30, shape),
    "sparse": lambda rng, shape: rng.standard_normal(shape) * (rng.random(shape) < 0.05),
    "tiny": lambda rng, shape: rng.standard_normal(shape) * 1e-160,
}


def operands(kind, dtype, rows, depth, columns):
    rng = np.random.default_rng(0)
    arrays = (KINDS[kind](rng, shape) for shape in ((rows, depth), (depth, columns)))
    return [Bounded.exact(dtype, x.astype(dtype.storage)) for x in arrays]


def exactly(x):
    return Fraction(*x.as_integer_ratio())


@pytest.mark.parametrize("kind", KINDS)
def test_a_split_product_is_as_precise_as_long_double(kind, monkeypatch):
    dtype, depth = DTYPES["float64"], 127
    a, b = operands(kind, dtype, 50, depth, 50)
    split = contraction.matmul(Policy(), a, b, dtype)
    monkeypatch.setattr(products, "_WORTH_SPLITTING", np.inf)
    plain = contraction.matmul(Policy(), a, b, dtype)
    np.testing.assert_allclose(split.radius, plain.radius, rtol=1e-12)
    for n in range(50):
        terms = [exactly(x) * exactly(y) for x, y in zip(a.mid[n], b.mid[:, n], strict=True)]
        limit = (
            np.count_nonzero(terms) * exactly(np.finfo(np.longdouble).eps) * sum(map(abs, terms))
        )
        assert abs(exactly(split.mid[n, n]) - sum(terms)) <= limit * bool(split.radius[n, n])


@pytest.mark.parametrize("name", ["bfloat16", "float32", "complex64"])
def test_blocks_of_rows_give_what_the_whole_gives(name, monkeypatch):
    a, b = operands("normal", dtype := DTYPES[name], 23, 5, 7)
    a.mid[3, 1], a.mid[20, 0], b.mid[2, 2] = np.nan, np.inf, -np.inf
    with np.errstate(all="ignore"):
        whole = contraction.matmul(Policy(), a, b, dtype)
        monkeypatch.setattr(contraction, "_BLOCK", 1)
        monkeypatch.setattr(contraction, "_LEAST_ROWS", 4)
        blocks = contraction.matmul(Policy(), a, b, dtype)
    np.testing.assert_allclose(blocks.mid, whole.mid, rtol=1e-12)
    # The sums of one block may be known to be exact where those of the whole are not.
    assert (blocks.radius <= whole.radius * (1 + 1e-12)).all()
    np.testing.assert_allclose(blocks.radius, whole.radius, rtol=0.01)
    assert bool(blocks.terms) == bool(whole.terms)
    if whole.terms:
        np.testing.assert_allclose(blocks.terms.magnitude, whole.terms.magnitude, rtol=1e-12)
        np.testing.assert_array_equal(blocks.terms.count, whole.terms.count)


@pytest.mark.parametrize("kind", KINDS)
def test_magnitudes_in_float32_are_rounded_up_and_barely(kind):
    a, b = (np.abs(x.mid).astype(float) for x in operands(kind, DTYPES["float64"], 20, 8000, 20))
    quick = products.product_of_magnitudes(products.Matrix(a, -1), products.Matrix(b, -2))
    assert (a @ b <= quick).all()
    assert (quick <= a @ b * 1.002).all()


@pytest.mark.parametrize("odd_one", [1.0, 0.0, -0.0, 1e-40, 1e39, np.inf, np.nan])
@pytest.mark.parametrize("kind", ["normal", "integers", "sparse"])
def test_an_operand_that_is_plainly_exact_gives_what_any_other_gives(kind, odd_one):
    a, b = operands(kind, dtype := DTYPES["float32"], 6, 5, 7)
    a.mid[2, 3], b.mid[:] = odd_one, np.trunc(b.mid % 3)
    spelled_out = (Bounded(dtype, x.mid, np.zeros(x.shape)) for x in (a, b))
    with np.errstate(all="ignore"):
        quick, plain = (contraction.matmul(Policy(), *x, dtype) for x in ((a, b), spelled_out))
    np.testing.assert_array_equal(quick.mid, plain.mid)
    np.testing.assert_array_equal(quick.radius, plain.radius)


def test_the_gap_of_a_float64_is_that_of_its_long_double_binade():
    two, dtype = np.longdouble(2), DTYPES["float64"]
    for exponents in [-1021, -3, 0, 1, 1023], [5, 1024, 2000]:
        powers = two ** np.array(exponents)
        np.testing.assert_array_equal(dtype.ulp(powers), powers * two**-52)
        np.testing.assert_array_equal(dtype.ulp(np.nextafter(powers, 0)), powers * two**-53)
    assert dtype.ulp(np.asarray(0, np.longdouble)) == dtype.smallest_subnormal
