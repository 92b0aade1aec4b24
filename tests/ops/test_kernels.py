"""docs/coverage.md is true. `tools/cover_kernels.py` writes the list of variants that shows it."""

import re
from pathlib import Path

import numpy as np
import pytest

from conformance.backends.devices import Device
from conformance.frontends.generate.calls import generated_ops
from conformance.judge.expected import policy_of
from conformance.report.coverage import kernels_checked
from conformance.results.store import read_results
from tests.helpers import ROOT, bundled_candidates, reference, run_module, wrong

PAGE = (ROOT / "docs/coverage.md").read_text().split("\n## Kernels\n")[1].split("\n## ")[0]
LEFT_OUT = re.findall(r"`(\w+)`", "".join(re.findall(r"^\| (`[^|]*)\|", PAGE, re.MULTILINE)))


@pytest.mark.slow
def test_the_smoke_tier_is_clean_and_a_few_more_variants_check_every_kernel(tmp_path):
    further = Path(__file__).with_name("kernel_cover.txt").read_text().split()
    tiers = {x.id: x.tier for x in bundled_candidates()}
    assert {tiers[x] for x in further} <= {"smoke", "standard"}
    ids = {*further, *(x for x, tier in tiers.items() if tier == "smoke")}
    ids.add("lists/forms/dtype=float32,form=gather")  # No smoke variant gathers from a TensorList.
    # An id also selects the variants under it, such as its gradient.
    outcome = run_module("conformance", "run", *ids, "--device", "cpu", "-n", 1, cwd=tmp_path)
    run, results = read_results(tmp_path / "reports")
    passes = [x for x in results if x.status == "pass"]
    assert len(passes) >= 500
    assert all(x.proof.device == "CPU:0" for x in passes)
    if not run.devices[0].environment["tensorflow"].startswith("2.22."):
        pytest.skip("the page and the expectations are about TensorFlow 2.22")
    assert outcome.returncode == 0, outcome.stdout
    # A kernel with a known defect counts too, if it passes in another variant.
    kernels = set(run.devices[0].kernels)
    checked = kernels & {k for x in passes if not x.against_eager for k in kernels_checked(x)}
    assert sorted(kernels - checked) == sorted(LEFT_OUT)
    assert len(checked) >= 440
    assert f"for {len(kernels)} op types" in PAGE
    assert f"checks {len(checked)} of them" in PAGE

    # Each record names the graph op types that TensorFlow really uses for it.
    used = {(op, k) for x in results if x.proof for op in x.ops for k in x.proof.kernels}
    for op in (x for x in generated_ops() if x.graph_op_types):
        assert any((op.name, x) in used for x in op.graph_op_types), op.name


@pytest.mark.parametrize("op", ["FusedBatchNormGrad", "FusedBatchNormGradV2"])
def test_on_a_gpu_the_old_batch_norm_gradient_takes_an_inverse_deviation(op):
    x, g = np.random.default_rng(0).normal(size=(2, 2, 3, 3, 2)).astype(np.float32)
    given = {"x": x, "g": g, "scale": np.float32([1, 2]), "mean": x.mean((0, 1, 2))}
    named = "y_backprop=g, x=x, scale=scale, reserve_space_1=mean, reserve_space_2=spread"
    call = f"raw_ops.{op}({named}, epsilon=0.25, is_training=True)[0]"
    variance, on_a_gpu = x.var((0, 1, 2)), policy_of(Device(type="GPU"), None)
    right = reference(call, **given, spread=variance).mid
    assert not wrong(right, reference(call, on_a_gpu, **given, spread=(variance + 0.25) ** -0.5))
    assert wrong(right, reference(call, on_a_gpu, **given, spread=variance)) == x.size
