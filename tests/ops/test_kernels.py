"""docs/kernels.md is true. `tools/cover_kernels.py` writes the list of variants that shows it."""

import re
from pathlib import Path

import pytest

from conformance.common.options import Options
from conformance.report.coverage import coverage
from conformance.results.record import Run
from conformance.runner.core import Runner
from conformance.runner.settings import Settings
from tests.helpers import ROOT

PAGE = (ROOT / "docs/kernels.md").read_text()
LEFT_OUT = re.findall(r"`(\w+)`", "".join(re.findall(r"^\| (`[^|]*)\|", PAGE, re.MULTILINE)))


def test_the_standard_tier_checks_every_kernel_but_those_in_the_table(suite):
    ids = Path(__file__).with_name("kernel_cover.txt").read_text().split()
    standard = {x.id: x for x in suite if x.tier != "nightly"}
    runner = Runner(Settings.load(Options(device=["cpu"], reruns=0)))
    try:
        [device] = runner.probe()
        if not device.environment["tensorflow"].startswith("2.22."):
            pytest.skip("the page is about TensorFlow 2.22")
        results = [runner.run(standard[x], "cpu", with_evidence=False) for x in ids]
    finally:
        runner.pool.close()
    assert [x.id for x in results if x.status != "pass"] == []
    run = Run(started="", seed=0, selection={}, environment={}, devices=[device])
    found = coverage(run, results)["cpu"]
    assert (found.weak, found.untested) == ([], sorted(LEFT_OUT))
    assert len(found.strong) >= 440
    assert f"for {found.total} op types" in PAGE
    assert f"checks {len(found.strong)} of them" in PAGE
