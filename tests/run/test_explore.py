import signal
from collections import Counter
from contextlib import closing

import pytest

from conformance.common.options import Options
from conformance.frontends.cases.casefile import load_case_file
from conformance.frontends.cases.writing import case_text
from conformance.frontends.generate.programs import generate
from conformance.judge.task import Found
from conformance.ops import OPS
from conformance.results.record import Finding
from conformance.run.explore.attribution import may_not_end
from conformance.run.explore.supply import Supply
from conformance.run.explore.twins import first_lead, twins_on
from conformance.run.lab import DeviceLab
from conformance.run.runner import Runner
from conformance.run.settings import Settings
from tests.helpers import ROOT, invoke, read_rows, run_module, start_module, variants, wait_until


def text_of(seed, number):
    return case_text(generate(seed, number)[-1], "c")


def test_a_seed_and_a_number_name_one_program(tmp_path):
    script = "from tests.run.test_explore import *; print([text_of(3, n) for n in range(20)])"
    (tmp_path / "printer.py").write_text(script)
    other = run_module("printer", cwd=tmp_path, env={"PYTHONPATH": str(ROOT)})
    assert other.stdout.strip() == str([text_of(3, n) for n in reversed(range(20))][::-1])
    assert len({text_of(seed, n) for seed in (3, 4) for n in range(20)}) == 40


def test_programs_have_several_ops_of_every_family_and_share_their_steps():
    programs = [generate(0, 7 * number)[-1] for number in range(300)]
    assert min(len(v.program.nodes) for v in programs) >= 2
    used = {OPS[name] for v in programs for name in v.ops}
    assert len(used) > 150
    assert {op.family for op in used} == {"movement", "elementwise", "control", "other"}

    def share(has):
        return sum(map(bool, map(has, programs))) / len(programs)

    def most_uses(variant):
        return max(Counter(x for node in variant.program.nodes for x in node.operands).values())

    assert share(lambda v: v.gradient) > 0.4
    assert share(lambda v: most_uses(v) > 1) > 0.4
    assert share(lambda v: v.program.constants) > 0.3


def test_a_batch_keeps_to_a_few_ops():
    ops = [
        {x for n in numbers for x in generate(1, n)[0].ops}
        for numbers in (range(20), range(0, 400, 20))
    ]
    assert len(ops[0]) < 0.75 * len(ops[1])


def test_a_planted_fault_is_found_shrunk_and_written(tmp_path, devices):
    on = "--devices", devices(faulty={"env": {"FAULT": "subtract_adds"}})
    case = "{name: c, inputs: {x: {shape: [3, 4]}, y: {shape: [4]}}, expr: 'abs(x * 2 - y)[1:]'}"
    sound = "{name: d, inputs: {x: {shape: [3, 4]}}, expr: 'reduce_sum(x * x + x, 0)'}"
    (tmp_path / "mine.yaml").write_text(f"version: 1\ncases: [{case}, {sound}]")
    on += "--from", "mine.yaml"
    (tmp_path / "reports/explored").mkdir(parents=True)
    (tmp_path / "reports/explored/old.yaml").write_text("old")
    outcome = run_module("conformance", "explore", "--programs", 10, "-n", 1, *on, cwd=tmp_path)
    assert outcome.returncode == 1, outcome.stderr
    assert "10 programs." in outcome.stdout
    assert (tmp_path / "reports/explored/old.yaml").read_text() == "old"  # It is the user's.
    assert (tmp_path / "reports/index.html").exists()

    run, results = read_rows(tmp_path / "reports")
    assert run["planned"] == len(results)
    failed = {x["id"]: x for x in results.values() if x["status"] in ("fail", "error")}
    new = [x for x in failed.values() if not x["known"]]
    assert new
    assert len({x["expr"] for x in results.values()}) > 3
    assert {op for x in new for op in x["ops"]} == {"subtract"}
    files = (tmp_path / "reports/explored").iterdir()
    written = [v for path in files if path.name != "old.yaml" for v in load_case_file(path)]
    assert {v.id: v.origin.line for v in written} == {x["id"]: x["line"] for x in new}

    assert invoke("repro", tmp_path / "reports", new[0]["id"]).exit_code == 0
    known = tmp_path / "known.yaml"
    entries = [{"id": "explored.*", "status": x, "reason": "ours"} for x in ("fail", "error")]
    known.write_text(f"version: 1\nextends: bundled\nexpectations: {entries}")
    limits = "--programs", 10, "-n", 1, "--expectations", known
    assert run_module("conformance", "explore", *limits, *on, cwd=tmp_path).returncode == 0
    assert read_rows(tmp_path / "reports")[1].keys() == results.keys()


def test_a_failing_module_is_shrunk_to_files_that_verify_takes(tmp_path, devices):
    pytest.importorskip("jax")
    windows = "f32[4] reduce-window(y, f32[] constant(0)), window={size=2}, to_apply=sum"
    (tmp_path / "a.hlo").write_text(
        "HloModule m sum { ROOT c = f32[] add(f32[] parameter(0), f32[] parameter(1)) }\n"
        f"ENTRY e {{ y = f32[5] negate(f32[5] parameter(0))\nw = {windows}\n"
        "ROOT z = f32[4] abs(w) }"
    )
    on = "--devices", devices(faulty={"env": {"FAULT": "modules_cannot_add"}})
    options = "--from", "a.hlo", "--programs", 1, "-n", 1, *on
    assert run_module("conformance", "explore", *options, cwd=tmp_path).returncode == 1
    [module] = (tmp_path / "reports/explored").glob("*.mlir")
    assert "reduce_window" in module.read_text()
    assert "negate" not in module.read_text()
    given = module, "--inputs", module.with_suffix(".npz"), "--out", "again"
    again = run_module("conformance", "verify", *given, *on, cwd=tmp_path)
    assert again.stdout.startswith("Wrong: stablehlo.reduce_window"), again.stdout


def test_twins_that_part_are_settled_by_the_oracle(devices):
    file = devices(sound={}, faulty={"env": {"FAULT": "subtract_adds"}})
    runner = Runner(Settings.load(Options(devices=str(file), device=["faulty"])))
    [variant] = variants("tanh(abs(x * y) - y) * 3", {"x": {"shape": [5]}, "y": {"shape": [5]}})
    lab = DeviceLab(runner, "faulty")
    with closing(runner.pool), lab.beside("sound") as other:
        assert not first_lead(lab, twins_on(lab, []), variant)
        lead = first_lead(lab, twins_on(lab, [other]), variant)
        assert (lead.how, lead.variant.ops) == ("on sound", ["abs", "subtract"])
        assert lead.failure.finding.status == "fail"
        assert not first_lead(other, twins_on(other, [lab]), variant)


def test_pieces_of_a_keras_model_become_patterns(runner):
    supply = Supply(DeviceLab(runner, next(iter(runner.pool.devices))), None, slice(None))
    late = (supply.programs(20 * batch + 19)[0] for batch in range(50, 70))
    supply.learn(first := supply.programs(0)[0], [Found(Finding(status="pass"))])
    assert len({op for x in late for op in x.ops} - {*first.ops}) > 5


def test_an_interrupted_exploration_reports_what_ran(tmp_path):
    results = tmp_path / "reports/results.jsonl"
    with start_module("conformance", "explore", "--minutes", 9, "-n", 1, cwd=tmp_path) as process:
        wait_until(lambda: results.exists() and results.read_text().count("\n") > 2)
        process.send_signal(signal.SIGTERM)
        assert process.wait() == 130
    assert (tmp_path / "reports/index.html").exists()


@pytest.mark.parametrize(
    "arguments",
    [
        ("--programs", 0),
        ("--minutes", 0),
        ("--minutes", "nan"),
        ("--device", "cpv"),
        ("--twin", "cpv"),
        ("--from", "gone"),
    ],
)
def test_bad_arguments_write_nothing(tmp_path, arguments):
    assert invoke("explore", *arguments, "--out", tmp_path / "out").exit_code == 2
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(("condition", "is_endless"), [("i < 3", False), ("i > -1", True)])
def test_a_loop_that_may_never_end_is_told_from_a_hang(write, condition, is_endless):
    loop = f"while_loop(lambda i, v: {condition}, lambda i, v: (i + 1, -v), [0, x])[1]"
    [variant] = load_case_file(write(f"{{name: c, inputs: {{x: {{shape: []}}}}, expr: '{loop}'}}"))
    assert may_not_end(variant) == is_endless
