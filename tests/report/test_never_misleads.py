"""The ways in which a report could mislead its reader, tried as a reader would."""

import re
import shlex
import subprocess
import sys

import numpy as np
import pytest
from playwright.sync_api import expect

from conformance.report.coverage import coverage
from conformance.results.record import Result
from conformance.results.store import read_results
from tests.helpers import invoke, store_run, tampering, with_executable
from tests.report.pages import cells, copied, made_up, measured

PHONE = {"viewport": {"width": 360, "height": 640}}
# It is planted only if the variable is set as Python starts.
NO_TAILS = """
import os
if os.environ.get("NO_TAILS"):
    import tensorflow as tf
    sound = tf.random.normal
    def normal(*arguments, **keywords):
        x = sound(*arguments, **keywords)
        return tf.where(tf.abs(x) > 3.8, x / 2, x)
    tf.random.normal = normal
"""


@pytest.fixture(scope="module")
def nights(tmp_path_factory):
    """On the second of three nights, matmul broke on one device of two."""

    def product(name, device, is_wrong, **fields):
        status = {"status": "fail", "kind": "value"} if is_wrong else {}
        figures = measured(900, 90) if is_wrong else measured(2, 0.2)
        return made_up(f"matmul/{name}", "matmul", device=device, **status, **figures, **fields)

    def results(device, is_broken):
        proof = {"device": "CPU:0", "kernels": ["MatMul"]}
        return [
            product("a_long_one", device, is_broken) | {"steps": 3},
            product("b/gradient", device, is_broken, gradient=True),
            product("plain", device, is_broken),
            made_up("matmul/exact", "matmul", device=device, proof=proof, **measured(0.5, 0.1)),
            made_up("maximum/a", "maximum", device=device, **measured(0, 1)),
            made_up("maximum/nan", "maximum", status="fail", device=device, known="Loses NaN."),
            made_up("floor/a", "floor", device=device, **measured(0, 1)),
            made_up("zeta/a", "zeta", status="unsupported", device=device),
            made_up("tan/a", "tan", status="skip", kind="inconclusive", device=device),
        ]

    root = tmp_path_factory.mktemp("nights")
    kernels = ["Cos", "MatMul", "Maximum", "Zeta"]
    devices = [{"name": name, "kernels": kernels} for name in ("broken", "sound")]
    for day in 1, 2, 3:
        both = *results("broken", day > 1), *results("sound", False)
        store_run(root / str(day), *both, devices=devices, started=f"2026-01-0{day}T02:00:00+00:00")
    last = root / "3"
    invoke("report", last, "--out", last, "--baseline", root / "1", "--baseline", root / "2")
    return last


def test_a_broken_device_looks_worst_in_accuracy(visit, nights):
    page = visit(nights)
    page.get_by_role("link", name="Accuracy").click()
    broken, sound = page.get_by_role("row", name="matmul float32 forward").locator("td").all()[1:]
    expect(broken).to_have_text(re.compile("900 ULP of 10 allowed.*1 unexpected"))
    expect(sound).to_have_text("2 ULP of 10 allowed")
    expect(page.get_by_role("row", name="maximum")).to_contain_text("1 known to fail")
    expect(page.get_by_text("Exact, with no failure")).to_have_text(re.compile(": floor$"))


@pytest.mark.parametrize(
    ("expr", "shape", "least", "most"),
    [
        ("x + y", [500], 0.45, 0.5),  # Flushing a subnormal operand would give more.
        ("atan2(x, y)", [500], 0.5, 6),
        ("avg_pool2d(x, 3, 1, 'VALID')", [2, 9, 9, 3], 0.5, 8),  # So would cancellation.
        ("x @ y", [33, 33], 0.5, 20),
    ],
)
def test_the_worst_error_can_be_quoted(run, expr, shape, least, most):
    accuracy = run(expr, {"x": {"shape": shape}, "y": {"shape": shape}}).accuracy
    assert least <= accuracy.worst.ulps <= min(most, accuracy.worst.allowed)


def test_missing_tails_are_said_shown_and_reproduced(visit, write, tmp_path):
    (tmp_path / "sitecustomize.py").write_text(NO_TAILS)
    env = f"{{PYTHONPATH: '{tmp_path}', NO_TAILS: 'yes', MY_TOKEN: hunter2hunter2}}"
    (tmp_path / "devices.yaml").write_text(f"version: 1\ndevices: {{a: {{type: CPU, env: {env}}}}}")
    cases, out = write("{name: n, expr: 'normal([65536])'}"), tmp_path / "out"
    invoke("run", cases, "--devices", tmp_path / "devices.yaml", "--out", out, "--reruns", 0)

    page = visit(out)
    page.locator(".to-fix").get_by_role("link", name="normal").click()
    sentence = r"^No value fell (below -|above )3.84. About 64 of the 1,048,576 should have.$"
    expect(page.locator(".finding")).to_have_text(re.compile(sentence))
    gaps = page.locator("#detail .missing").all()
    assert max(x.bounding_box()["height"] for x in gaps) > 20

    script = copied(page, "Copy script")
    (tmp_path / "script.py").write_text(script)
    *command, _ = shlex.split(re.search("# Run it with: (.*)", script)[1])
    ran = subprocess.run([*command, sys.executable, tmp_path / "script.py"], capture_output=True)
    assert (ran.returncode, b"expected:" in ran.stdout) == (1, True)
    assert "hunter2" not in script


def test_a_copied_link_gives_the_same_list_and_result(visit, nights):
    page = visit(nights, "view=results")
    page.get_by_label("device", exact=True).select_option("broken")
    page.get_by_label("Search").fill("matmul")
    page.get_by_role("link", name="matmul/plain").click()
    again = visit(nights, copied(page, "Copy link").partition("#")[2])
    expect(again.locator("#detail-title")).to_have_text("matmul/plain")
    expect(again.locator("#view h2")).to_have_text("4 results")


def test_each_press_of_back_undoes_one_thing(visit, nights):
    page = visit(nights)
    title, seen = page.locator("#detail[open] #detail-title"), []
    page.get_by_role("link", name="Results", exact=True).click()
    page.get_by_label("Search").press_sequentially("matmul sound")
    for name in "matmul/plain", "matmul/exact":
        page.get_by_role("link", name=name).click()
        page.get_by_role("button", name="Close").click()
        expect(page).not_to_have_url(re.compile("id="))
        seen.append(name)
    for name in reversed(seen):
        page.evaluate("history.back()")
        expect(title).to_have_text(name)
        page.evaluate("history.back()")
        expect(title).to_have_count(0)
    expect(page.locator("#view h2")).to_have_text("4 results")
    page.evaluate("history.back()")
    expect(page.locator("#view h2")).to_have_text("18 results")
    page.evaluate("history.back()")
    expect(page.locator("#tabs [aria-current]")).to_have_text("Overview")


def test_coverage_keeps_the_outcomes_apart(visit, nights):
    page = visit(nights)
    page.get_by_role("link", name="Of 4 kernels, 0 passed and 2 failed").click()
    expect(page.locator("#view h3")).to_contain_text(["Failed", "Unsupported", "Untested"])
    expect(page.locator("#view h3 + p")).to_have_text(["MatMul Maximum", "Zeta", "Cos"])
    page.get_by_label("device", exact=True).select_option("sound")
    expect(page.locator("#view h3 + p")).to_have_text(["Maximum", "MatMul", "Zeta", "Cos"])


def test_the_trend_says_where_and_when_the_failures_began(visit, nights):
    page = visit(nights)
    page.get_by_role("link", name="Trend").click()
    expect(page.locator("#view h2")).to_contain_text(
        ["broken: unexpected results since 2026-01-02", "sound: nothing unexpected"]
    )


def test_the_example_of_a_cause_is_its_simplest_variant(visit, nights):
    page = visit(nights)
    page.locator(".causes").get_by_role("link", name="matmul: wrong values").click()
    expect(page.locator("#detail-title")).to_have_text("matmul/plain")


def test_the_top_has_the_score_and_the_causes_of_summary(visit, nights):
    card = visit(nights).locator(".device", has_text="broken")
    expect(card.locator(".score b")).to_have_text("42.8%")
    rows = [re.compile(r"matmul: wrong values\s+3\s+85.7%"), re.compile(r"NaN.\s+1\s+100.0%")]
    expect(card.locator(".to-fix tbody tr")).to_have_text(rows)
    assert re.search("broken: 42.8%.*85.7%.*100.0%", invoke("summary", nights).stdout, re.S)


def test_on_a_phone_a_count_brings_its_list_into_view(visit, nights):
    page = visit(nights, **PHONE)
    page.locator(".verdict").get_by_role("link", name="3 unexpected").click()
    expect(page.get_by_role("link", name="matmul/plain")).to_be_visible()
    expect(page.locator("#view tbody tr").first).to_be_in_viewport()


def test_an_inconclusive_result_is_called_so(visit, nights):
    page = visit(nights, "view=results&q=inconclusive&device=sound")
    expect(page.locator("#view tbody .mark")).to_have_text(["inconclusive"])


def test_an_error_past_the_range_of_a_float_can_be_stored(run):
    inputs = {"x": {"values": [1e-300], "dtype": "float64"}}
    result = run("x + x", inputs, check=tampering(lambda x: x + 1e300))
    assert Result.model_validate_json(result.model_dump_json()).accuracy.worst.ulps == 1e308


def test_a_failure_counts_only_against_the_op_and_dtype_that_it_was_traced_to(visit, tmp_path):
    culprit = {"op": "MatMul", "node": "matmul, step 2 of 3", "source": "", "dtype": "float32"}
    long = {"ops": ["matmul", "tanh", "where"], "dtypes": ["float32", "bool"], "steps": 3}
    failure = {"id": "mine/long", "status": "fail", "kind": "value", "culprit": culprit, **long}
    page = visit(store_run(tmp_path, failure, made_up("mine/tanh", "tanh")), "open=matmul")
    assert (cells(page, "matmul"), cells(page, "tanh")) == (["1 unexpected"], ["1 passed"])
    assert (cells(page, "float32"), cells(page, "bool")) == (["1 unexpected"], [""])
    expect(page.locator("td.alarm")).to_have_count(2)


def test_a_wrong_draw_has_failed_in_the_coverage(run, tmp_path):
    result = run("normal([512, 512], dtype='float32')", check=with_executable(drawing_ones))
    device = {"name": "faulty", "kernels": ["RandomStandardNormal", "Mul"]}
    stored = read_results(store_run(tmp_path, result.model_dump(), devices=[device]))
    assert coverage(*stored)["faulty"].failed == ["RandomStandardNormal"]


def drawing_ones(executable):
    sample = executable.sample
    executable.sample = lambda *arguments: list(map(np.ones_like, sample(*arguments)))


def test_a_filter_that_does_not_apply_is_hidden_and_the_header_keeps_the_view(visit, nights):
    page = visit(nights, "view=trend&op=floor")
    expect(page.get_by_role("combobox", name="op", exact=True)).to_be_hidden()
    expect(page.get_by_role("heading", name="Variants that flip: 3")).to_be_visible()
    page.locator(".to-fix a").first.click()
    page.get_by_role("button", name="Close").click()
    page.wait_for_url(re.compile("#view=trend&op=floor$"))
    page.locator(".verdict a.unexpected").first.press("Enter")
    expect(page.get_by_role("link", name="Results", exact=True)).to_be_focused()


def test_accuracy_says_how_to_measure_an_op_that_ran_only_beside_others(visit, tmp_path):
    beside = made_up("mine/a", "tanh") | {"ops": ["sin", "tanh"], "steps": 2}
    page = visit(store_run(tmp_path, beside, made_up("mine/b", "matmul", "int32")), "view=accuracy")
    expect(page.locator("#view")).to_contain_text("Exact, on integers or booleans: matmul")
    expect(page.locator("#view section")).to_have_text(re.compile("run --op NAME.*sin tanh"))


@pytest.mark.parametrize("gradient", [False, True])
def test_ops_side_by_side_have_a_figure_each(visit, run, tmp_path, gradient):
    inputs = {name: {"shape": [500]} for name in "xyz"}
    result = run("(sin(x), y * z)", inputs, gradient=gradient)
    errors = result.accuracy.worst_by_op
    assert errors.keys() == {"sin", "multiply"}
    assert all(0.4 < x.ulps <= x.allowed for x in errors.values()), errors
    stored = result.model_dump(mode="json") | {"device": "cpu"}
    page = visit(store_run(tmp_path, stored), "view=accuracy&op=sin")
    expect(page.get_by_role("row", name="float32")).to_have_text(re.compile("^sin.* ULP of "))


def test_an_op_that_feeds_another_has_no_figure(run):
    assert not run("(tanh(exp(x)), sin(x))", {"x": {"shape": [50]}}).accuracy.worst_by_op


def test_the_worst_elements_are_the_worst_of_any_input_set(visit, run, tmp_path):
    def fault(x):
        return np.where(np.abs(x) < 1e-20, x * 2, x * np.float32(1.00001))

    result = run("x * x", {"x": {"shape": [50]}}, tampering(fault))
    first, worst = (float(x.worst[0].ulps) for x in (result.mismatch, result.worst_mismatch))
    assert first < 200 < 1e6 < worst
    stored = result.model_dump(mode="json") | {"device": "cpu"}
    page = visit(store_run(tmp_path, stored), f"id={result.id}")
    shown = page.locator("section", has_text="The worst elements")
    expect(shown).to_contain_text(result.worst_mismatch.worst[0].got)
    expect(page.locator("section", has_text="The first failure")).to_contain_text("integers")


def test_the_theme_outlasts_a_reload(visit, nights):
    page = visit(nights)
    page.get_by_role("button", name="Light or dark").click()
    chosen = page.locator("html").get_attribute("data-theme")
    page.reload()
    expect(page.locator("html")).to_have_attribute("data-theme", chosen)
