import pytest

from conformance.problems import BadInput

CASE = """
    name: a
    matrix: {n: [1, 2, 3]}
    inputs:
      x: {shape: [n], range: [0, 1]}
    expr: -x
    overrides:
      - {when: n > 1, inputs: {x: {shape: [9]}}}
      - {when: {n: 3}, inputs: {x: {%s}}, tolerance: {ulp: 2}}
"""


def test_each_override_that_matches_applies_in_order(load):
    found = load(CASE % "shape: [5], range: null")
    assert [x.id for x in found] == [f"mine/a/n={n}" for n in (1, 2, 3)]
    assert [x.operands[0].tensor.shape for x in found] == [(1,), (9,), (5,)]
    assert [x.case.inputs["x"].range is None for x in found] == [False, False, True]
    assert [bool(x.case.tolerance) for x in found] == [False, False, True]


@pytest.mark.parametrize(
    ("keys", "cause"),
    [("shap: [5]", "did you mean 'shape'"), ("shape: [m]", "'m'"), ("values: [1]", "range")],
)
def test_a_mistake_is_placed_at_its_override(load, keys, cause):
    with pytest.raises(BadInput, match=f"mine.yaml:10: .*{cause}"):
        load(CASE % keys)
