"""The quick references agree with the ops' own records, and reject what is a little off."""

import numpy as np
import pytest

from conformance.ops.direct import CORRECTLY_ROUNDED, SUMS, direct_sum
from conformance.ops.raw import table
from conformance.oracle.bounded import Policy
from conformance.oracle.compare import admits
from conformance.oracle.dtypes import DTYPES
from tests.helpers import reference

POLICY = Policy(random_data=True)
ROUNDED_RAW_OPS = {x for x in CORRECTLY_ROUNDED if not x.startswith("stablehlo.")}
IMAGE, FILTER = [2, 9, 8, 3], [3, 2, 3, 2]
WINDOWS = [
    {"strides": [1, 1, 1, 1], "padding": "SAME", "dilations": [1, 2, 1, 1]},
    {"strides": [1, 2, 2, 1], "padding": "VALID"},
    {"strides": [1, 3, 3, 1], "padding": "EXPLICIT", "explicit_paddings": [0, 0, 2, 1, 0, 3, 0, 0]},
]


def own_record(op, **arguments):
    arrays = {
        k: x for k, x in arguments.items() if np.asarray(x).dtype.kind == "f" or k == "condition"
    }
    written = (k if k in arrays else repr(np.asarray(x).tolist()) for k, x in arguments.items())
    call = ", ".join(map("{}={}".format, arguments, written))
    return reference(f"raw_ops.{op}({call})", POLICY, **arrays)


def calls(normal):
    image, filters = normal(IMAGE), normal(FILTER)
    for how in WINDOWS:
        for op in "Conv2D", "DepthwiseConv2dNative":
            yield op, {"input": image, "filter": filters, **how}
            how_back = {
                "out_backprop": normal(own_record(op, input=image, filter=filters, **how).shape),
                **how,
            }
            yield (
                f"{op}BackpropInput",
                {"input_sizes": np.array(IMAGE), "filter": filters, **how_back},
            )
            yield (
                f"{op}BackpropFilter",
                {"input": image, "filter_sizes": np.array(FILTER), **how_back},
            )
    how = {"ksize": [1, 3, 3, 1], "strides": [1, 2, 2, 1], "padding": "SAME"}
    pooled = own_record("MaxPool", input=image, **how).mid.astype(image.dtype)
    yield (
        "MaxPoolGrad",
        {"orig_input": image, "orig_output": pooled, "grad": normal(pooled.shape), **how},
    )
    yield "BiasAddGrad", {"out_backprop": image}
    yield "Sum", {"input": image, "axis": np.array([0, -2]), "keep_dims": True}
    yield "Mean", {"input": image, "axis": np.array(1)}


DATA = {
    "normal": lambda rng, shape: rng.normal(size=shape),
    "sparse": lambda rng, shape: rng.normal(size=shape) * (rng.random(shape) < 0.2),
    "whole": lambda rng, shape: rng.integers(-9, 9, shape),
}


@pytest.mark.parametrize("data", DATA)
@pytest.mark.parametrize("name", ["float32", "float16"])
def test_sums_accept_nothing_that_the_record_rejects(name, data):
    dtype, rng, served = DTYPES[name], np.random.default_rng(0), set()
    for op, arguments in calls(lambda shape: dtype.store(DATA[data](rng, shape))):
        if quick := direct_sum(op, POLICY, dtype, **arguments):
            own = own_record(op, **arguments)
            assert (np.abs(quick.mid - own.mid) + quick.radius <= own.radius + 1e-12).all(), op
            assert admits(quick, dtype.store(quick.mid))
            served.add(op)
    assert served == set(SUMS) or (name, data) != ("float32", "normal")


def test_a_sum_of_ones_is_left_to_the_record_which_demands_it_exact():
    arguments = {"input": np.ones(50_000, np.float32), "axis": np.array(0)}
    assert direct_sum("Sum", POLICY, DTYPES["float32"], **arguments) is None
    assert not admits(own_record("Sum", **arguments), np.float32(49_999))


def test_what_is_not_finite_is_left_to_the_record():
    values = np.array([1, np.inf], np.float32)
    assert direct_sum("Sum", POLICY, DTYPES["float32"], input=values, axis=np.array(0)) is None


@pytest.mark.parametrize("op", sorted(ROUNDED_RAW_OPS - {"AddN", "BiasAdd", "Cast"}))
def test_a_correctly_rounded_value_is_right(op):
    rng = np.random.default_rng(0)
    arrays = {name: rng.normal(0, 4, 99).astype(np.float32) for name in table()[op]["inputs"]}
    arrays |= {"condition": rng.random(99) < 0.5} if "condition" in arrays else {}
    with np.errstate(invalid="ignore"):
        rounded = CORRECTLY_ROUNDED[op](*arrays.values())
    assert admits(own_record(op, **arrays), rounded.astype(np.float32))
