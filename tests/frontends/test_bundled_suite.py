import fnmatch
import re
import shutil
from bisect import bisect
from collections import Counter

import pytest

from conformance.common import bundled
from conformance.common.discovery import find_case_files
from conformance.common.validation import validate
from conformance.common.yamlfile import read_yaml
from conformance.ir.inputs import input_sets
from conformance.judge.expected import expected_results
from conformance.ops import OPS
from conformance.ops.stablehlo.specification import KINDS
from conformance.oracle.bounded import Policy
from conformance.oracle.compare import compare
from conformance.results.expectations import ExpectationsFile, id_matches, load_expectations
from conformance.run.suite import Suite
from tests.helpers import bundled_candidates, evaluate, invoke, run_module


@pytest.mark.slow
def test_the_tiers_have_their_sizes():
    tiers = Counter(x.tier for x in bundled_candidates())
    # About 600 and 8,000, with room for new cases.
    assert 150 <= tiers["smoke"] <= 750
    assert 3000 <= tiers["smoke"] + tiers["standard"] <= 9000
    assert tiers.total() >= 15_000


@pytest.mark.slow
def test_the_files_are_valid_and_each_candidate_is_a_variant():
    """For time, only the smaller files are loaded whole. `conformance check` loads them all."""
    counts = Counter(x.id.partition("/")[0] for x in bundled_candidates())
    small = [x for x in find_case_files([bundled.CASES]) if counts[x.stem] < 200]
    candidates = [x for x in bundled_candidates() if counts[x.id.partition("/")[0]] < 200]
    assert not any(hasattr(x, "program") for x in candidates)
    assert [(x.id, x.tier, x.tags) for x in candidates] == [
        (x.id, x.tier, x.tags) for x in Suite().load(small)
    ]
    assert all(x.build().id == x.id for x in bundled_candidates()[::23])


@pytest.mark.slow
def test_a_command_that_skips_the_higher_tiers_lists_the_same_variants():
    listed = invoke("list", "--tier", "smoke").stdout.split()
    assert listed == [x.id for x in bundled_candidates() if x.tier == "smoke"]
    nightly = next(x.id for x in bundled_candidates() if x.tier == "nightly")
    assert invoke("list", "--tier", "smoke", nightly).stdout.split() == [nightly]


@pytest.mark.slow
def test_a_bundled_file_runs_by_a_relative_path(tmp_path):
    shutil.copy(bundled.CASES / "stack.yaml", tmp_path)
    outcome = run_module("conformance", "run", "stack.yaml", "stack/empties", cwd=tmp_path)
    assert (outcome.returncode, "1 passed" in outcome.stdout) == (0, True), outcome.stdout


def test_a_mistake_in_a_bundled_file_is_named(write, monkeypatch):
    path = write("{name: c, inputs: {x: {shape: [2]}}, expr: 'x + y'}")
    monkeypatch.setattr(bundled, "CASES", path.parent)
    outcome = invoke("list", "--op", "add")
    assert outcome.exit_code == 2
    assert re.search(r"mine.yaml:\d+: mine/c: unknown name 'y'", outcome.output)


def tensorflows_ops():
    return [op for op in OPS.builtin.values() if not op.name.startswith("stablehlo.")]


def test_the_smoke_tier_reaches_every_op_of_tensorflow(suite):
    reached = {op for x in suite if x.tier == "smoke" for op in x.ops}
    assert {op.name for op in tensorflows_ops()} - reached == set()


def test_every_op_and_gradient_has_a_standard_case(suite):
    standard = [variant for variant in suite if variant.tier != "nightly"]
    ours = {op.name for op in OPS.builtin.values()}
    assert ours <= {op for v in standard for op in v.ops}
    assert len(ours) >= 120
    differentiated = {op for v in standard if v.gradient for op in v.ops}
    assert {op.name for op in OPS.builtin.values() if op.gradient} <= differentiated


def test_every_op_on_tensors_meets_a_run_time_size(suite):
    standard = [variant for variant in suite if variant.tier != "nightly"]
    bounded = [variant for variant in standard if variant.sizes]
    # These take only shapes, seeds or a variable, or reach XLA as StableHLO with static shapes.
    static = {"concat_offset", "rng_bit_generator", "stateless_random_bits", "map", "with_layout"}
    static |= {"Variable", "read_value"}
    ours = {op.name for op in tensorflows_ops() if op.family != "random"} - static
    assert ours | {"categorical", "shuffle"} <= {op for v in bounded for op in v.ops}
    differentiable = {op.name for op in tensorflows_ops() if op.gradient} - static
    assert differentiable <= {op for v in bounded if v.gradient for op in v.ops}


def test_the_reference_agrees_with_every_literal_answer(suite):
    answered = [variant for variant in suite if variant.demands.expect and not variant.raw_ops]
    assert len(answered) > 30
    for variant in answered:
        inputs = next(input_sets(variant, 0))
        literals = expected_results(variant, inputs, Policy())
        for ball, literal in zip(evaluate(variant.oracle, inputs.arrays), literals, strict=True):
            assert not compare(ball.dtype.store(ball.mid), literal).wrong, variant.id


def test_every_finding_has_a_passage_and_an_example_that_it_covers():
    file = validate(ExpectationsFile, read_yaml(bundled.EXPECTATIONS))
    ids = {x.id for x in bundled_candidates()}
    ops = [*OPS, *(f"stablehlo.{x}" for x in KINDS)]
    assert all(x.finding or x.status == "pass" for x in file.expectations)
    assert {x.passage for x in file.findings.values()} == file.passages.keys()
    for name, finding in file.findings.items():
        patterns = [y for x in file.expectations if x.finding == name for y in x.id]
        assert finding.example.id in ids, name
        assert any(id_matches(finding.example.id, x) for x in patterns), name
        for pattern in (y for x in finding.triggers for y in (*x.ops, *x.after)):
            assert fnmatch.filter(ops, pattern), (name, pattern)


def test_every_expectation_is_narrow_and_in_use():
    ids = sorted(x.id for x in bundled_candidates())
    for expectation in load_expectations(bundled.EXPECTATIONS).values():
        for pattern in expectation.id:
            start = re.split(r"[*?\[$]", pattern)[0].removesuffix("/")
            near = ids[bisect(ids, start[:-1]) : bisect(ids, f"{start}~")]
            covered = sum(id_matches(x, pattern) for x in near)
            assert covered, pattern
            assert covered <= 32 or expectation.message or expectation.status == "pass", pattern


def test_every_expectation_says_how_its_variants_fail():
    for place, entry in load_expectations(bundled.EXPECTATIONS).items():
        is_exact = entry.status == "pass" or entry.kind in ("missing_error", "unproved")
        assert is_exact or entry.wrong or entry.message, place
