import pytest

from conformance.checks.wanted import wanted_results
from conformance.files import bundled
from conformance.files.discovery import find_case_files
from conformance.numerics.bounded import Policy
from conformance.numerics.compare import compare
from conformance.ops import OPS
from conformance.results.expectations import id_matches, load_expectations
from conformance.spec.inputs import input_sets
from conformance.spec.suite import Suite
from tests.helpers import evaluate


@pytest.fixture(scope="module")
def suite():
    return Suite().load(find_case_files([bundled.CASES]))


def test_the_smoke_tier_has_its_size(suite):
    assert 150 <= sum(variant.tier == "smoke" for variant in suite) <= 400


def test_every_op_and_gradient_has_a_standard_case(suite):
    standard = [variant for variant in suite if variant.tier != "nightly"]
    assert {op for v in standard for op in v.ops} == {op.name for op in OPS.values()}
    differentiated = {op for v in standard if v.gradient for op in v.ops}
    assert {op.name for op in OPS.values() if op.gradient} <= differentiated


def test_the_reference_agrees_with_every_literal_answer(suite):
    answered = [variant for variant in suite if variant.expect]
    assert len(answered) > 30
    for variant in answered:
        inputs = next(input_sets(variant, 0))
        literals = wanted_results(variant, inputs, Policy())
        for ball, literal in zip(evaluate(variant.program, inputs.arrays), literals, strict=True):
            assert not compare(ball.dtype.store(ball.mid), literal).wrong, variant.id


def test_every_expectation_is_narrow_and_in_use(suite):
    for expectation in load_expectations(bundled.EXPECTATIONS).values():
        for pattern in expectation.id:
            covered = sum(id_matches(variant.id, pattern) for variant in suite)
            assert covered, pattern
            assert covered <= 16 or expectation.message, pattern
