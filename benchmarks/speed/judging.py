"""What judging a large product costs, and how `accept` grows."""

import random
import sys
from functools import partial
from pathlib import Path

import numpy as np
from measuring import Figure, best_of, cpu_seconds, peak_megabytes

from conformance.frontends.python import variants_of
from conformance.oracle.bounded import Bounded, Policy
from conformance.oracle.compare import compare
from conformance.results.accept import new_entries
from conformance.results.record import DeviceRecord, Result, Run

_CONVOLUTION = "conv2d(a, b, strides=1, padding='SAME')"


def _both(expr, on_device, dtype, *shapes):
    """The device's run, once compiled, and the judging of its result."""
    import tensorflow as tf

    arrays = [np.random.default_rng(0).standard_normal(x).astype(dtype) for x in shapes]
    inputs = {name: {"shape": x, "dtype": dtype} for name, x in zip("ab", shapes, strict=True)}
    [variant] = variants_of(expr, inputs, {}, "speed/product", Path(sys.argv[0]), 1)
    function = partial(
        tf.function(partial(on_device, tf), jit_compile=True), *map(tf.constant, arrays)
    )
    got = function().numpy()

    def judge():
        oracle = variant.oracle
        operands = [Bounded.exact(x.dtype, y) for x, y in zip(oracle.inputs, arrays, strict=True)]
        [expected] = oracle.evaluate(Policy(random_data=True), operands)
        assert not compare(got, expected).wrong

    return judge, lambda: function().numpy()


def _matmul(tf, a, b):
    return a @ b


def _conv2d(tf, a, b):
    return tf.nn.conv2d(a, b, 1, "SAME")


def products(folder):
    large = _both("a @ b", _matmul, "float32", [2000, 2000], [2000, 2000])
    for name, target, pair in (
        ("float32 matmul, 2000^3", 4, large),
        ("float64 matmul, 1000^3", 8, _both("a @ b", _matmul, "float64", *[[1000, 1000]] * 2)),
        (
            "3x3 conv2d",
            10,
            _both(_CONVOLUTION, _conv2d, "float32", [8, 56, 56, 64], [3, 3, 64, 64]),
        ),
    ):
        seconds = best_of(2, *(partial(cpu_seconds, x) for x in pair))
        yield Figure(f"Judging / the device: {name}", *seconds, "s", at_most=target)
    peak = peak_megabytes(large[0])
    yield Figure("Judging's peak memory / the three arrays", peak, 3 * 2000**2 * 4 / 2**20, "MB")


def _accepting(count):
    """A random half of the results fail. Half of them are in small cases, and half in one large."""
    rng, device = random.Random(0), DeviceRecord(name="cpu", type="CPU")
    ids = [f"f/c{n // 20}/a={n % 4},b={n % 20 // 4}" for n in range(count)]
    ids += [f"f/large/a={n % 10},b={n // 10 % 10},c={n // 100}" for n in range(count)]
    results = [Result(id=x, device="cpu", status=rng.choice(["pass", "fail"])) for x in ids]
    run = Run(started="", seed=0, selection={}, environment={}, devices=[device])
    return partial(cpu_seconds, partial(new_entries, run, results, {}, None))


def accept(folder):
    seconds = best_of(2, _accepting(10_000), _accepting(1000))
    yield Figure("accept on 10,000 failures / on 1,000", *seconds, "s", at_most=11)
