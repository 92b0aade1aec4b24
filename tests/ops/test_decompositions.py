import numpy as np
import pytest

from conformance.common.problems import BadInput
from conformance.ir.inputs import input_sets
from tests.helpers import evaluate, variants

X = {"x": {"shape": [3, 3], "generator": "mantissa", "dtype": "float64"}}
Z = {"x": {"shape": [2, 3, 3], "generator": "mantissa", "dtype": "complex128"}}


@pytest.mark.parametrize(
    ("expr", "inputs", "ops", "steps"),
    [
        ("pack([x, -x], -1)", X, "stack", "concat expand_dims negative"),
        ("unstack(x, axis=-1)", X, "unstack", "split squeeze"),
        ("x @ x", X, "matmul", "expand_dims multiply reduce_sum"),
        (
            "matmul(x, x[0], adjoint_a=True, transpose_b=True)",
            Z,
            "matmul",
            "conj expand_dims getitem multiply reduce_sum transpose",
        ),
        (
            "x @ x",
            X,
            ["matmul", "reduce_sum"],
            "add broadcast_to expand_dims multiply reshape transpose unstack",
        ),
        ("softmax(x)", X, "softmax", "divide exp reduce_max reduce_sum subtract"),
    ],
)
def test_a_decomposition_gives_the_ops_value_by_other_ops(expr, inputs, ops, steps):
    native, decomposed = variants(expr, inputs, decompose=ops)
    assert (native.id, decomposed.id) == ("test/case", "test/case/decomposed")
    assert decomposed.ops == steps.split()
    arrays = next(input_sets(native, 0)).arrays
    results = (evaluate(variant.program, arrays) for variant in (native, decomposed))
    for expected, got in zip(*results, strict=True):
        assert got.shape == expected.shape
        assert np.all(np.abs(got.mid - expected.mid) < 1e-15)


def test_the_oracles_own_use_of_an_op_stays_whole():
    _, decomposed = variants("softmax(x) + reduce_sum(x)", X, decompose="reduce_sum")
    [softmax] = [node for node in decomposed.program.nodes if node.op.name == "softmax"]
    assert "reduce_sum" in [step.op.name for step in softmax.steps]


def test_the_matrix_may_name_the_op():
    keys = {"matrix": {"op": ["exp", "square"]}, "decompose": "op", "gradient": "only"}
    assert [x.id for x in variants("op(x)", X, **keys)] == [
        "test/case/gradient/op=exp",
        "test/case/gradient/op=square",
        "test/case/decomposed/gradient/op=square",
    ]


def test_a_cotangent_may_be_literal():
    keys = {"gradient": "only", "cotangent": [[1, 2], 10]}
    [variant] = variants("(x * x, x > 0, x[0])", {"x": [3.0, 4.0]}, **keys)
    [inputs] = input_sets(variant, 0)
    assert evaluate(variant.oracle, inputs.arrays)[0].mid.tolist() == [16, 16]


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ("expr: exp(x), decompose: exp", "exp has no decomposition"),
        ("expr: exp(x), decompose: sofmax", "did you mean 'softmax'"),
        ("expr: exp(x), decompose: softmax", "uses no such op"),
        ("expr: sort(x), decompose: sort", "sort: its decomposition has steps that are not"),
        ("expr: exp(x), decompose: stack, raises: bad", "`raises` cannot go with `decompose`"),
        ("expr: exp(x), cotangent: 1", "`cotangent` needs `gradient`"),
        ("expr: exp(x), gradient: true, cotangent: [1]", r"shape \[1\], and \[2\] is needed"),
    ],
)
def test_mistakes(load, keys, cause):
    with pytest.raises(BadInput, match=rf"mine.yaml:3: .*{cause}"):
        load("{name: c, inputs: {x: {shape: [2]}}, " + keys + "}")
