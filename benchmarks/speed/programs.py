"""600 small programs: as a case file, as a bare script, and as tests written by hand."""

from itertools import product

DTYPES, SIZES = ["float32", "float64"], range(2, 12)
# The second operand's shape, and the program in a case, in TensorFlow and in NumPy.
KINDS = {
    "joined": ("m, n", "concat([a, b], 1)", "tf.concat([a, b], 1)", "np.concatenate([a, b], 1)"),
    "product": ("n, m", "matmul(a, b)", "tf.matmul(a, b)", "a @ b"),
    "elementwise": ("m, n", "tanh(a) * b + a", "tf.tanh(a) * b + a", "np.tanh(a) * b + a"),
}
POINTS = list(product(DTYPES, SIZES, SIZES))
COUNT = len(KINDS) * len(POINTS)

_IMPORTS = f"""\
import numpy as np
import tensorflow as tf

POINTS = {POINTS}
rng = np.random.default_rng(0)
"""


def case_file():
    return "version: 1\ncases:\n" + "".join(
        f"""\
  - name: {name}
    matrix: {{dtype: {DTYPES}, m: {list(SIZES)}, n: {list(SIZES)}}}
    inputs: {{a: {{shape: [m, n]}}, b: {{shape: [{shape}]}}}}
    expr: {expr}
"""
        for name, (shape, expr, _, _) in KINDS.items()
    )


def bare_script():
    """Traces, compiles and runs each program once. Without AutoGraph, it is the faster."""
    return _IMPORTS + "".join(
        f"""
for dtype, m, n in POINTS:
    a, b = rng.random((m, n), dtype), rng.random(({shape}), dtype)
    tf.function(lambda a, b: {program}, jit_compile=True, autograph=False)(a, b).numpy()
"""
        for shape, _, program, _ in KINDS.values()
    )


def handwritten_tests():
    header = """
from absl.testing import parameterized

class Test(tf.test.TestCase, parameterized.TestCase):"""
    tests = (
        f"""
    @parameterized.parameters(POINTS)
    def test_{name}(self, dtype, m, n):
        a, b = rng.random((m, n), dtype), rng.random(({shape}), dtype)
        function = tf.function(lambda a, b: {program}, jit_compile=True, autograph=False)
        self.assertAllClose(function(a, b), {reference}, rtol=1e-5)
"""
        for name, (shape, _, program, reference) in KINDS.items()
    )
    return _IMPORTS + header + "".join(tests)
