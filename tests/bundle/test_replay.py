"""Exports from real TensorFlow, and replays on PJRT's CPU client."""

import importlib
import sys
import zipfile
from pathlib import Path
from unittest import mock

import pytest

from tests.bundle.conftest import SAMPLE
from tests.helpers import ROOT, invoke, read_rows, run_module

LEFT_OUT = {
    "travel/stateful": "stateful op",
    "travel/refused": "expects an error",
}


@pytest.fixture
def replay(tmp_path):
    """Where no process can import TensorFlow."""
    pytest.importorskip("jaxlib", "0.10")  # It needs Python 3.11.
    (site := tmp_path / "site").mkdir()
    (site / "tensorflow.py").write_text("raise ImportError('TensorFlow is not installed')")

    def replay(*arguments):
        env = {"PYTHONPATH": str(site)}
        return run_module("conformance", "replay", *arguments, cwd=tmp_path, env=env)

    return replay


def statuses(folder):
    return {name: result["status"] for name, result in read_rows(folder)[1].items()}


def test_lists_run_time_sizes_and_variables_travel(tmp_path, write, replay):
    programs = {
        "scan": ("scan(add, x)", "parameter"),
        "bounded": ("x + x", "bounded"),
        "masked": ("where(x > 0)", "parameter"),
        "variable": ("x.assign_add(x)", "variable"),
        "indexed": ("x[i]", "parameter"),
    }
    index = "i: {dtype: int32, shape: [], range: [0, 3]}"
    cases = write(
        *(
            f"{{name: {name}, inputs: {{x: {{shape: [4], as: {mode}}}, {index}}}, expr: '{expr}'}}"
            for name, (expr, mode) in programs.items()
        )
    )
    run_module("conformance", "export", cases, "--out", "b.zip", cwd=tmp_path)
    assert replay("b.zip").returncode == 0
    assert statuses(tmp_path / "reports") == {f"mine/{name}": "pass" for name in programs}


def test_an_export_replays_as_it_runs_and_both_share_a_report(tmp_path, replay):
    with zipfile.ZipFile(SAMPLE) as sample:
        (cases := tmp_path / "travel.yaml").write_bytes(sample.read("cases/0/travel.yaml"))
    selection = cases, "--seed", 3
    exported = run_module("conformance", "export", *selection, "--out", "a/b.zip", cwd=tmp_path)
    assert exported.returncode == 0, exported.stderr
    assert "10 of 12 variants" in exported.stdout
    assert all(name in exported.stdout for name in LEFT_OUT)
    with zipfile.ZipFile(tmp_path / "a/b.zip") as bundle:
        assert {Path(x).suffix for x in bundle.namelist()} == {".json", ".yaml", ".vhlo", ".bin"}
        assert not any(str(ROOT).encode() in bundle.read(x) for x in bundle.namelist())
    native = run_module("conformance", "run", *selection, "--device=cpu", "--out=tf", cwd=tmp_path)
    assert native.returncode == 0
    cases.unlink()

    replayed = replay("a/b.zip", "--out=pjrt", "-n2")
    assert replayed.returncode == 0, replayed.stdout + replayed.stderr
    (run, results), ours = read_rows(tmp_path / "pjrt"), read_rows(tmp_path / "tf")[1]
    assert (run["seed"], results.keys()) == (3, ours.keys())
    for name, result in results.items():
        if name in LEFT_OUT:
            assert result["status"] == "skip"
            assert LEFT_OUT[name] in result["message"]
        else:
            assert (result["status"], result["proof"]) == ("pass", ours[name]["proof"])
    assert results["travel/folded"]["proof"]["folded_inputs"][:2] == ["empty", "fixed"]
    assert results["travel/seeded"]["draws"] == ours["travel/seeded"]["draws"]

    assert invoke("report", tmp_path / "tf", tmp_path / "pjrt", "--out", tmp_path).exit_code == 0
    assert [x["name"] for x in read_rows(tmp_path)[0]["devices"]] == ["cpu", "pjrt-cpu"]
    assert "for CPU, compiled by PJRT" in (tmp_path / "index.html").read_text()


@pytest.mark.parametrize(("version", "passes"), [(1, 9), (2, 9), (3, 10)])
def test_the_frozen_samples_replay_with_another_seed(tmp_path, replay, version, passes):
    assert replay(ROOT / f"tests/samples/format{version}/bundle.zip", "--seed=8").returncode == 0
    found = sorted(statuses(tmp_path / "reports").values())
    assert found == ["pass"] * passes + ["skip"] * (12 - passes)


def test_wrong_programs_are_caught_and_a_binding_is_followed(tmp_path, replay, edited):
    def edit(manifest, members):
        def program(dtype, *changes, binding=(0, 1)):
            entry = manifest["programs"][f"travel/difference/dtype={dtype}"]
            entry["parameter_binding"] = binding
            for old, new in changes:
                assert old in members[entry["module"]]
                members[entry["module"]] = members[entry["module"]].replace(old, new)

        program("float32", (b"subtract %0, %1", b"subtract %1, %0"), binding=(1, 0))
        program("int64", binding=(1, 0))
        program("bfloat16", (b"stablehlo.subtract", b"stablehlo.unheard_of"))
        narrowed = b"stablehlo.reduce_precision %2, format = e8m23 : tensor<9xf64>"
        program("float64", (b"stablehlo.reshape %2 : (tensor<9xf64>) -> tensor<9xf64>", narrowed))

    assert replay(edited(edit), "travel/difference", "--reruns=0").returncode == 1
    by_dtype = {k.partition("=")[2]: v for k, v in read_rows(tmp_path / "reports")[1].items()}
    assert {dtype: x["status"] for dtype, x in by_dtype.items()} == {
        "float32": "pass",
        "int64": "fail",
        "bfloat16": "error",
        "float64": "fail",
        "complex128": "pass",
    }
    assert "reduce_precision" in by_dtype["float64"]["evidence"]["hlo"]
    wrong = tmp_path / "reports", "travel/difference/dtype=int64"
    assert "stablehlo.subtract" in invoke("repro", *wrong).stdout
    refused = invoke("shrink", *wrong)
    assert (refused.exit_code, "from a bundle" in refused.stderr) == (2, True)


@pytest.mark.parametrize("platform", ["no_such_plugin", "./no_such_plugin.so"])
def test_an_absent_platform_does_not_fall_back_to_the_cpu(tmp_path, replay, platform):
    outcome = replay(SAMPLE, "--platform", platform)
    assert outcome.returncode == 3
    assert "PJRT has no" in outcome.stdout + outcome.stderr


def test_an_export_with_nothing_to_carry_keeps_the_older_bundle(tmp_path, write):
    (out := tmp_path / "old.zip").write_text("old")
    cases = write("{name: a, expr: 'uniform([9])'}")
    assert invoke("export", cases, "--out", out).exit_code == 2
    assert invoke("export", cases, "--out", tmp_path).exit_code == 2
    assert out.read_text() == "old"


def test_an_accelerator_gets_its_card_and_answers_for_it():
    jax = mock.MagicMock(__version__="0")
    client = jax.backend.get_backend.return_value
    cards = client.local_devices.return_value = [mock.Mock(id=0), mock.Mock(id=1)]
    client.compile_and_load.return_value.execute.return_value = [mock.Mock(devices=lambda: cards)]
    with mock.patch.dict(sys.modules, dict.fromkeys(["jax", "jaxlib", "jax.extend"], jax)):
        sys.modules.pop(name := "conformance.backends.worker.compilers.pjrt", None)
        adapter = importlib.import_module(name)
        with pytest.raises(RuntimeError, match="a result came from"):
            adapter.Compiler("cuda", 1).compile("module", [])([])
    jax.config.update.assert_any_call("jax_platforms", "cuda")
    assert client.compile_and_load.call_args.args[:2] == ("module", [cards[1]])


@pytest.mark.parametrize("full_precision", [True, False])
def test_products_ask_for_the_devices_precision(full_precision):
    purifying = pytest.importorskip("conformance.backends.worker.purifying")
    with zipfile.ZipFile(SAMPLE) as sample:
        module = next(x for x in map(sample.read, sample.namelist()) if b"stablehlo.dot" in x)
    pure = purifying.purified(module.decode(), full_precision, may_trap=False)
    assert ("HIGHEST" in pure.text) == full_precision
