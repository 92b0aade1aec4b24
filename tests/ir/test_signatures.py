"""Bindings, on HLO that TensorFlow has made."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from conformance.common.problems import SpecError
from conformance.ir.signature import (
    FunctionType,
    Signature,
    binding_of,
    flatten,
    spelled,
    type_of,
)
from conformance.judge.task import Found
from conformance.oracle.dtypes import DTYPES
from conformance.oracle.tensors import TensorType
from conformance.results.record import Finding


def tensor(dtype, *shape):
    return TensorType(DTYPES[dtype], shape)


COLUMN, ROW, TABLE = tensor("int32", 10, 1), tensor("int32", 1, 20), tensor("int32", 10, 20)


@pytest.fixture
def shapes(run):
    """The parameters' and the result's shapes in a program's HLO."""

    def shapes(expr, **types):
        seen = {}

        def look(task):
            inputs = next(task.input_sets())
            seen.update(task.compile(inputs).lower(inputs).hlo.model_dump())
            return Found(Finding(status="pass"))

        inputs = {name: {"dtype": x.dtype.name, "shape": [*x.shape]} for name, x in types.items()}
        assert run(expr, inputs, check=look).status == "pass"
        return seen["parameters"], seen["results"]

    return shapes


@pytest.fixture
def product(shapes):
    return shapes("a @ b", a=COLUMN, b=ROW)


@pytest.fixture
def pair(shapes):
    """A tuple shape."""
    return shapes("(a + 1, b + 1)", a=tensor("int32", 10), b=tensor("float32", 20))[1]


def test_parameters_are_bound_in_any_order(product):
    straight = Signature.bind(*product, [0, 1], FunctionType((COLUMN, ROW), TABLE))
    crossed = Signature.bind(*product, [1, 0], FunctionType((ROW, COLUMN), TABLE))
    assert str(straight.type) == "(<int32[10,1],int32[1,20]> -> int32[10,20])"
    assert str(crossed.type) == "(<int32[1,20],int32[10,1]> -> int32[10,20])"
    assert crossed.arguments(["row", "column"]) == ["column", "row"]


def test_a_nested_type_is_bound_leaf_by_leaf(product):
    nested = Signature.bind(*product, [1, 0], FunctionType(((ROW,), ((COLUMN,),)), TABLE))
    assert str(nested.type) == "(<<int32[1,20]>,<<int32[10,1]>>> -> int32[10,20])"


@pytest.mark.parametrize(
    ("indexes", "parameter", "result", "cause"),
    [
        ([0], (COLUMN,), TABLE, "tensor 1 of .* is not bound"),
        ([0, 0], (COLUMN, COLUMN), TABLE, "bound twice"),
        ([0, 2], (COLUMN, ROW), TABLE, "out of range"),
        ([0, -1], (COLUMN, ROW), TABLE, "out of range"),
        ([0], (COLUMN, ROW), TABLE, "1 indexes cannot bind the 2 tensors"),
        ([1, 0], (COLUMN, ROW), TABLE, r"it is \(<int32\[1,20\],"),
        ([0, 1], (COLUMN, ROW), tensor("int64", 10, 20), r"not .* int64\[10,20\]"),
    ],
)
def test_what_does_not_fit_is_rejected(product, indexes, parameter, result, cause):
    with pytest.raises(SpecError, match=cause):
        Signature.bind(*product, indexes, FunctionType(parameter, result))


def test_shapes_flatten_depth_first(product, pair):
    assert flatten(product[1]) == ["s32[10,20]"]
    assert flatten(pair) == ["s32[10]", "f32[20]"]
    assert flatten([[pair, []], product[1]]) == ["s32[10]", "f32[20]", "s32[10,20]"]


def test_a_binding_gives_shapes_a_type(pair):
    assert spelled(type_of(pair[:1], 0)) == "int32[10]"
    assert spelled(type_of(pair, (1, 0))) == "<float32[20],int32[10]>"


def test_no_tensor_may_be_left_over(pair):
    for shape, binding in (pair, 1), (pair[:1], None), ([pair], (0,)):
        with pytest.raises(SpecError, match=r"tensor . of .* is not bound"):
            type_of(shape, binding)


def test_a_tuple_of_one_keeps_its_structure(shapes):
    parameters, result = shapes("a + a", a=tensor("int32", 10))
    assert str(Signature([parameters], result, (0,), 0).type) == "(<int32[10]> -> int32[10])"
    assert str(Signature(parameters, result, 0, 0).type) == "(int32[10] -> int32[10])"


@given(st.recursive(st.just(None), st.lists, max_leaves=8), st.randoms())
def test_arguments_reach_the_parameters_of_their_types(nest, random):
    order = list(range(len(flatten(nest))))
    random.shuffle(order)
    shapes = [f"f32[{n}]" for n in range(len(order))]
    signature = Signature(shapes, "f32[]", binding_of(nest, order), 0)
    leaves = flatten(signature.type.parameter)
    assert [x.shape for x in signature.arguments(leaves)] == [(n,) for n in range(len(order))]
