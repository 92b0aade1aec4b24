"""The report in a browser."""

import random
import re
import shlex
import shutil

import pytest
from playwright.sync_api import expect

from conformance.report import payload
from conformance.results.store import read_results
from tests.helpers import ROOT, invoke, store_run, variants
from tests.report.pages import cells, copied, made_up, measured, only_in_chromium

VIEWS = "overview", "changes", "results", "accuracy", "random", "trend"
WRONG = "id=concat/wrong/n=101&on=cpu"


@pytest.fixture(scope="module")
def tonight(runner, tmp_path_factory):
    """The third of three nights. What has details to show has really run."""

    def real(variant, expr, inputs=None, **keys):
        result = runner.run(variants(expr, inputs, **keys)[0], "faulty").model_dump()
        return result | {"id": variant, "device": "cpu", "file": "my cases.yaml"}

    pair = {"a": {"shape": [101]}, "b": {"shape": [101]}}
    link = "https://example.com/1"
    steady = [
        real("normal/sound", "normal([4096])"),
        made_up("exp/a/n=1", "exp", **measured(0.5, 0.1)),
        real("exp/stated", "exp(x)", {"x": {"values": [1]}}, expect=[2.7], tolerance={"atol": 0.1}),
        made_up("exp/a/n=2", "exp", **measured(1.5, 0.3)),
        made_up("exp/a/n=2", "exp", device="other", **measured(2.5, 0.5)),
        made_up("exp/a/gradient", "exp", "float16", gradient=True),
        made_up("exp/old", "exp", status="fail", known="An old story.", link=link),
        made_up("exp/odd", "exp", "int8", "unsupported"),
        made_up("add/folded", "add", proof={"device": "CPU:0", "folded_ops": ["add"]}),
    ]
    changing = [
        real("concat/wrong/n=101", "concat([a, b], 0)", pair),
        real("uniform/coarse", "uniform([1101])"),
        *(
            made_up(f"concat/many/axis=1,n={n}", "concat", "int8", "fail", kind="value")
            for n in range(199)
        ),
    ]
    devices = [
        {"name": "gpu", "not_run": "no card"},
        {"name": "other", "environment": {"tensorflow": "2.19.0", "XLA_FLAGS": "--fast"}},
    ]
    root = tmp_path_factory.mktemp("nights")
    for day, passing in enumerate([changing[1:], changing, []], start=1):
        results = [made_up(x["id"], x["ops"][0]) if x in passing else x for x in changing]
        run = {"devices": ["cpu", *devices], "started": f"2026-01-0{day}T02:00:00+00:00", "seed": 7}
        folder = store_run(root / str(day), *steady, *results, **run)
    invoke("report", folder, "--out", folder, "--baseline", root / "1", "--baseline", root / "2")
    return folder


def test_the_top_gives_the_verdict_the_news_and_each_device(visit, tonight):
    page = visit(tonight)
    expect(page.get_by_role("heading", level=1)).to_have_text("201 unexpected results")
    expect(page.locator("#news")).to_contain_text("Regressions 201")
    expect(page.locator(".masthead")).to_contain_text("seed 7")
    expect(page.locator(".device")).to_contain_text(["2.22.0", "XLA_FLAGS=--fast", "no card"])


def test_failures_are_a_row_for_each_cause(visit, tonight):
    page = visit(tonight)
    titles = ["concat: wrong values", "uniform: a wrong distribution", "An old story."]
    expect(page.locator(".causes .title")).to_have_text(titles)
    assert page.locator("a[href^=http]").get_attribute("href") == "https://example.com/1"
    page.get_by_role("link", name="200 results").click()
    expect(page.locator("#view tbody tr")).to_have_count(100)
    page.get_by_role("button", name="Show more").click()
    expect(page.locator("#view tbody tr")).to_have_count(200)


def test_the_matrix_tells_outcomes_apart_and_opens_into_dtypes(visit, tonight):
    page = visit(tonight)
    everything = "4 passed, 1 known to fail, 1 unsupported"
    assert cells(page, "^exp$") == [everything, "1 passed, 5 not run", "not run"]
    assert cells(page, "^add$")[0] == "1 passed without reaching the backend"
    page.get_by_role("button", name="exp").click()
    page.reload()
    assert cells(page, "float16 gradient")[0] == "1 passed"
    page.locator("tr.part").get_by_label("1 unsupported").click()
    expect(page.locator("#view tbody code")).to_have_text(["exp/odd"])


def test_each_outcome_has_a_glyph_of_its_own(visit, tonight):
    marks = visit(tonight).locator(".legend .mark")
    glyphs = marks.evaluate_all("all => all.map(x => getComputedStyle(x, '::before').content)")
    assert len(set(glyphs)) == len(glyphs) == 7


def test_filters_live_in_the_url(visit, tonight):
    page = visit(tonight, "view=results")
    rows = page.locator("#view tbody code")
    page.get_by_label("Search").fill("EXP n=2")
    expect(rows).to_have_count(2)
    page.get_by_label("device", exact=True).select_option("other")
    expect(rows).to_have_count(1)
    again = visit(tonight, page.url.partition("#")[2])
    expect(again.locator("#view tbody tr")).to_contain_text(["50%"])
    expect(again.get_by_label("Search")).to_have_value("EXP n=2")
    page.go_back()
    expect(rows).to_have_count(2)
    page.get_by_role("link", name="Clear filters").click()
    expect(page.locator("#view h2")).to_have_text("210 results")
    for fragment, count in {"outcome=new": 201, "mode=gradient": 1, "op=exp&dtype=int8": 1}.items():
        page.evaluate("x => location.hash = x", f"view=results&{fragment}")
        expect(page.locator("#view h2")).to_contain_text(re.compile(f"^{count} result"))


def test_a_failure_shows_its_evidence_and_is_a_bug_report_in_two_clicks(visit, tonight):
    page = visit(tonight, "q=wrong/")
    page.locator("#view").get_by_role("link", name="concat: wrong values").click()
    report = copied(page, "Copy bug report")
    script = invoke("repro", tonight, "concat/wrong").stdout
    assert f"```python\n{script}```" in report
    assert "tensorflow: 2.22.0" in report
    assert copied(page, "Copy script") == script
    detail = page.locator("#detail")
    for text in "eager is right", "float32[101]", "expr: concat([a, b], 0)", "concatenate(":
        expect(detail).to_contain_text(text)
    expect(detail.locator(".elements").first.locator("tbody tr")).to_have_count(5)
    expect(detail.locator(".map").first.locator("rect")).to_have_count(64)
    counts = detail.locator(".lengths").first.locator(".mark").all_inner_texts()
    assert sum(int(x.split()[0]) for x in counts) == 202
    assert shlex.split(copied(page, "Copy command")) == [
        *("conformance", "run", "--device=cpu", "--seed=7", "--out=rerun"),
        *("my cases.yaml", "concat/wrong/n=101"),
    ]
    assert copied(page, "Copy link").endswith(f"index.html#q=wrong/&{WRONG}")


def test_a_link_opens_its_variant_or_says_that_there_is_none(visit, tonight):
    page = visit(tonight, "id=exp/a/n=2&on=other")
    expect(page.locator("#detail")).to_contain_text("2.5 ULP of 5 allowed")
    page.locator(".siblings").get_by_role("link", name="cpu").click()
    expect(page.locator("#detail")).to_contain_text("1.5 ULP")
    page = visit(tonight, "id=exp/gone&view=none&group=99&open=%")
    expect(page.locator("#detail")).to_contain_text("This run has no result with that id")


def test_by_keyboard_alone(visit, tonight):
    page = visit(tonight)
    page.keyboard.type("/coarse")
    cause = page.locator(".causes .title")
    expect(cause).to_have_count(1)
    for _ in range(7):  # Past the five menus and "Clear filters".
        page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator("#detail-title")).to_have_text("uniform/coarse")
    page.keyboard.press("Escape")
    expect(cause).to_be_focused()
    expect(page).to_have_url(re.compile("#q=coarse$"))


def test_accuracy_is_the_worst_of_each_op_dtype_and_device(visit, tonight):
    figures = visit(tonight, "view=accuracy&op=exp").locator("#view .figure")
    expect(figures).to_have_text(["1.5 ULP of 5 allowed", "2.5 ULP of 5 allowed"])


def test_draws_are_set_against_their_distribution_and_each_test_against_its_threshold(
    visit, tonight
):
    page = visit(tonight, "view=random")
    expect(page.locator(".card")).to_contain_text(["Fails", "Passes"])
    expect(page.locator(".card .due")).to_have_count(2)
    page.get_by_role("link", name="coarse").click()
    [draw] = next(x for x in read_results(tonight)[1] if x.id == "uniform/coarse").draws
    failed = [x for x in draw.tests if x.p_value < x.threshold]
    expect(page.locator(".tests tbody tr")).to_have_count(len(draw.tests))
    expect(page.locator(".tests .mark.unexpected")).to_have_count(len(failed))


def test_changes_and_the_trend(visit, tonight):
    page = visit(tonight, "view=changes")
    expect(page.locator("#view h2")).to_have_text(["Regressions: 201"])
    page.get_by_role("link", name="Trend").click()
    expect(page.locator(".nights").first).to_have_text("fail → pass → fail")


@only_in_chromium
def test_light_and_dark(visit, tonight):
    def brightness(page):
        colour = page.evaluate("getComputedStyle(document.body).backgroundColor")
        return int(re.search(r"\d+", colour)[0])

    assert brightness(visit(tonight, color_scheme="light")) > 200
    page = visit(tonight, color_scheme="dark")
    assert brightness(page) < 50
    page.get_by_role("button", name="Light or dark").click()
    assert brightness(page) > 200


@pytest.mark.parametrize("fragment", [*(f"view={view}" for view in VIEWS), WRONG])
def test_nothing_is_wider_than_a_phone(visit, tonight, fragment):
    page = visit(tonight, fragment, viewport={"width": 360, "height": 740})
    whole = page.locator("#detail[open]" if fragment == WRONG else "html")
    assert whole.evaluate("x => x.scrollWidth") <= 360


@only_in_chromium
def test_without_scripts_the_failures_are_still_there(visit, tonight):
    page = visit(tonight, java_script_enabled=False)
    assert "201 unexpected results" in page.inner_text("body")
    assert "concat/many/axis=1,n=0" in page.inner_text("body")


def test_text_stays_text(visit, tmp_path):
    text = "</script></noscript><img id=planted src=x onerror=alert(1)><!--'\"$(a)``` {{ 7 * 7 }}"
    element = dict.fromkeys(["got", "wanted", "allowance", "ulps", "eager"], text)
    element |= {"index": [0], "inputs": {text: text}, "more_inputs": False}
    test = {"name": text, "statistic": 1, "p_value": 0, "threshold": 0.1, "sample_size": 1}
    failure = {
        **made_up(text, text, text, "fail"),
        **dict.fromkeys(["message", "stderr", "expr", "file", "eager"], text),
        "evidence": dict.fromkeys(["case", "signature", "hlo", "script"], text),
        "mismatch": {"input_set": "", "output": "", "wrong": 1, "elements": 1, "worst": [element]},
        "draws": [{"op": text, "law": text, "calls": 1, "histogram": [1, 2], "tests": [test]}],
    }
    known = failure | {"id": "known", "known": text, "link": "javascript:alert(1)"}
    passed = made_up("passed", text, text, **measured(1, 1))
    devices = [{"name": text, "environment": {text: text}}, {"name": "gpu", "not_run": text}]
    run = {"devices": devices, "started": text, "selection": {"tags": [text]}, "unmatched": [text]}
    old = store_run(tmp_path / "old", (text, "pass"), **run)
    new = store_run(tmp_path / "new", failure, known, passed, **run)
    invoke("report", new, "--out", new, "--baseline", old)

    def assert_inert(page):
        assert page.locator("#planted, a[href]:not([href^='#'])").count() == 0

    assert_inert(visit(new, java_script_enabled=False))
    assert_inert(visit(new, "id=known"))
    for view in VIEWS:
        expect((page := visit(new, f"view={view}")).locator("#view")).to_contain_text(text)
        assert_inert(page)
    page.locator("#view").get_by_role("link", name="planted").click()
    expect(page.locator("#detail-title")).to_have_text(text)
    assert_inert(page)
    command = shlex.split(copied(page, "Copy command"))
    assert command == [
        "conformance",
        "run",
        f"--device={text}",
        "--seed=0",
        "--out=rerun",
        text,
        text,
    ]
    assert f"\n````python\n{text}\n````\n" in copied(page, "Copy bug report")


def test_a_run_in_which_no_device_ran(visit, tmp_path):
    page = visit(store_run(tmp_path, devices=[{"name": "tpu", "not_run": "none here"}]))
    expect(page.locator(".verdict.bad h1")).to_have_text("No device ran")
    expect(page.locator("#view")).to_have_text("No result matches.")


@pytest.mark.parametrize("sample", ["results", "merged", "evidence", "model"])
def test_every_result_of_the_frozen_samples_opens(visit, tmp_path, sample):
    shutil.copy(ROOT / f"tests/samples/format1/{sample}.jsonl", tmp_path / "results.jsonl")
    page = visit(tmp_path)
    for result in read_results(tmp_path)[1]:
        page.evaluate("x => location.hash = new URLSearchParams(x)", {"id": result.id})
        expect(page.locator("#detail-title")).to_have_text(result.id)


def test_a_full_page_keeps_every_result_and_an_example_of_each_cause(visit, tmp_path, monkeypatch):
    monkeypatch.setattr(payload, "MOST_BYTES", 1_500_000)
    noise = random.Random(0)
    results = [
        made_up(f"{op}/a/n={n:03}", op, "int8", "crash", stderr=noise.randbytes(10_000).hex())
        for op, count in {"add": 299, "exp": 1}.items()
        for n in range(count)
    ]
    page = visit(store_run(tmp_path, *results), "id=exp/a/n=000")
    assert (tmp_path / "index.html").stat().st_size < 1_800_000
    expect(page.locator("#detail")).to_contain_text(results[-1]["stderr"])
    page = visit(tmp_path, "id=add/a/n=298")
    expect(page.locator("#detail")).to_contain_text("no room")
    assert copied(page, "Copy command") == "conformance repro --device=cpu DIR add/a/n=298"


def test_coverage_and_the_weaker_oracle(visit, tmp_path):
    def passed(name, kernel, against):
        accuracy = measured(1, 0.1)["accuracy"] | {"against": against}
        proof = {"device": "CPU:0", "kernels": [kernel]}
        return made_up(name, name, accuracy=accuracy, proof=proof)

    results = passed("sin", "Sin", "reference"), passed("zeta", "Zeta", "eager")
    store_run(tmp_path, *results, devices=[{"name": "cpu", "kernels": ["Cos", "Sin", "Zeta"]}])
    page = visit(tmp_path)
    page.get_by_role("link", name="Of 3 kernels, 2 passed and 0 failed").click()
    expect(page.locator("#view h3 + p")).to_have_text(["Sin", "Zeta", "Cos"])
    page = visit(tmp_path, "view=results&q=eager")
    expect(page.locator("#view tbody tr")).to_have_text([re.compile("passed against eager")])


def test_a_test_that_judges_itself_and_a_replay_say_so(visit, tmp_path):
    own = {"id": "a_test/A.testB", "status": "pass", "own_assertions": True, "file": "a_test.py"}
    replayed = {"id": "add/a", "status": "pass", "device": "pjrt-cuda", "file": "b.zip/add.yaml"}
    plugin = {"name": "pjrt-cuda", "replay": {"bundle": "my b.zip", "platform": "cuda"}}
    store_run(tmp_path, own, replayed, devices=["cpu", plugin])
    page = visit(tmp_path)
    page.get_by_role("row", name="a_test").get_by_role("link", name="1 passed").click()
    page.get_by_role("link", name="A.testB").click()
    expect(page.locator("#detail")).to_contain_text("passed by its own assertions")
    flags = "--seed=0 --out=rerun"
    assert (
        copied(page, "Copy command")
        == f"conformance run --device=cpu {flags} a_test.py {own['id']}"
    )
    page = visit(tmp_path, "id=add/a")
    assert (
        copied(page, "Copy command")
        == f"conformance replay --platform=cuda {flags} 'my b.zip' add/a"
    )


def test_the_passes_that_changed_a_module(visit, tmp_path):
    results = [made_up(name, name, passes=["algsimp"]) for name in ("sin", "cos")]
    devices = [{"name": "cpu", "kernels": ["Sin"], "passes": ["algsimp", "cse", "dce"]}]
    store_run(tmp_path, *results, devices=devices)
    page = visit(tmp_path, "view=coverage")
    expect(page.get_by_role("heading", name="cpu: 1 of 3 HLO passes changed")).to_be_visible()
    expect(page.locator("#view h3 + p").nth(1)).to_have_text("algsimp: 2")
    expect(page.locator("#view h3 + p").nth(2)).to_have_text("cse dce")
