"""Every kind of result, from real runs, at a phone's width."""

import pytest
from playwright.sync_api import expect

from tests.helpers import invoke, read_rows, upstream_file

PHONE = {"viewport": {"width": 360, "height": 740}}
VIEWS = "overview", "results", "accuracy", "coverage"
MODELS = """
import tensorflow as tf

vector = tf.function(input_signature=[tf.TensorSpec([5])])


@vector
def refused(x):
    return tf.strings.length(tf.strings.as_string(x))


@vector
def inconclusive(x):
    return tf.cast(x * 1e30, tf.int8)


@vector
def wrong(x):
    return tf.boolean_mask(x, x > tf.reduce_min(x))[-1]
"""
UPSTREAM = upstream_file("self.assertAllEqual(list(range(40)), list(range(1, 41)))")
SAYS = {
    "mine/crash": "killed by",
    "mine/right": "concatenate",
    "models/refused": "AsString",
    "models/inconclusive": "Inconclusive",
    "models/wrong": "StridedSlice at models.py:19",
    "own_test/": "by its own assertions",
}


@pytest.fixture
def mixed(tmp_path, monkeypatch, write, devices):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "models.py").write_text(MODELS)
    (tmp_path / "own_test.py").write_text(UPSTREAM)
    pair = "inputs: {{a: &a {{shape: [{}]}}, b: *a}}, expr: 'concat([a, b], 0)'".format
    cases = write(f"{{name: crash, {pair(104)}}}", f"{{name: right, {pair(2)}}}")
    options = "--devices", devices(), "--reruns=0"
    invoke("run", cases, "own_test.py", "--passes", *options, "--out=run")
    for name in "refused", "inconclusive", "wrong":
        invoke("verify", f"models.py:{name}", *options, f"--out={name}")
    return [tmp_path / name for name in ("run", "refused", "inconclusive", "wrong")]


def test_each_view_and_each_result_fits_and_says_what_happened(visit, mixed):
    seen = set()
    for folder in mixed:
        for view in VIEWS:
            page = visit(folder, f"view={view}", **PHONE)
            assert page.locator("html").evaluate("x => x.scrollWidth") <= 360, (folder, view)
        for result in read_rows(folder)[1].values():
            [start] = [x for x in SAYS if result["id"].startswith(x)]
            detail = visit(folder, f"id={result['id']}", **PHONE).locator("#detail[open]")
            expect(detail).to_contain_text(SAYS[start])
            assert detail.evaluate("x => x.scrollWidth") <= 360, start
            seen.add(start)
    assert seen == SAYS.keys()
    expect(visit(mixed[0], "view=coverage", **PHONE).locator("#view")).to_contain_text("HLO passes")
