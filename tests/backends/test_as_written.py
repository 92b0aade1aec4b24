"""Environments, file names and installations as people really have them."""

import json
import os
import sys
from xml.etree import ElementTree

import pytest

from conformance.backends.devices import Device, load_devices
from conformance.backends.worker.installation import mixed_builds
from conformance.common.options import Options
from conformance.common.secrets import masked, secrets_of, without_secrets
from conformance.results.environment import combined
from conformance.results.expectations import id_matches
from conformance.results.record import DeviceRecord, Finding
from conformance.run.runner import Runner
from conformance.run.settings import Settings
from conformance.triage.script import Script, write_script
from tests.helpers import invoke, joins, read_rows, run_module, store_run


def test_values_in_env_are_kept_as_typed(tmp_path):
    (path := tmp_path / "devices.yaml").write_text(
        "version: 1\ndevices:\n  a: &a {type: CPU, index: 1,"
        " env: {A: 010, B: 1.10, C: True, D: 1e3}}\n  env: {<<: *a}"
    )
    typed = {"A": "010", "B": "1.10", "C": "True", "D": "1e3"}
    assert [(x.env, x.index) for x in load_devices(path).values()] == [(typed, 1)] * 2


def test_a_bar_in_a_value_is_no_difference_between_hosts():
    def record(value):
        return DeviceRecord(name="a", type="CPU", environment={"A": value})

    assert combined([record("y | x")] * 2) == (record("y | x"), [])
    assert combined([record("y | x"), record("x")])[1]


@pytest.mark.parametrize(
    ("name", "value", "shown"),
    [
        ("HF_TOKEN", "hunter22", "***"),
        ("aws_secret_access_key", "hunter22", "***"),
        ("PGPASSWORD", "hunter22", "***"),
        ("LICENSE_KEY", "hunter22", "***"),
        ("PROXY", "http://me:hunter22@proxy.example/a", "http://***@proxy.example/a"),
        ("FLAGS", "--a=1 --api_token=hunter22 --b", "--a=1 --api_token=*** --b"),
        ("LOGIN", "ghp_hunter22hunter22hunter22", "***"),
        ("TOKENIZERS_PARALLELISM", "false", "false"),
        ("PYTHONPATH", "/keys/monkey=1", "/keys/monkey=1"),
        ("XLA_FLAGS", "--xla_disable_hlo_passes=cse --xla_run_a_pass=true", None),
        ("PWD", "/home/me", None),
    ],
)
def test_secrets(name, value, shown):
    assert masked({name: value}) == {name: shown or value}
    assert "hunter22" not in without_secrets(f"it says {value}", secrets_of({name: value}))


def test_no_file_of_a_run_holds_a_secret(tmp_path, write, devices):
    file = devices(mine={"env": {"API_TOKEN": "last words", "LEVEL": "3"}})  # The crash prints it.
    ran = run_module(
        "conformance", "run", write(joins(104)), "--devices", file, "--reruns=0", cwd=tmp_path
    )
    run, results = read_rows(folder := tmp_path / "reports")
    [result] = results.values()
    assert (result["status"], run["devices"][0]["environment"]["API_TOKEN"]) == ("crash", "***")
    assert "'API_TOKEN=***'" in result["evidence"]["script"]
    assert "last words" not in "".join([ran.stdout, *(x.read_text() for x in folder.glob("*.*"))])


def test_the_command_in_a_script_is_quoted_and_on_one_line():
    device = Device(type="CPU", env={"LD_$(x); y": "1", "PYTHONPATH": (path := "/long" * 30)})
    script = write_script(Script("", "", "pass", ""), device, {}, "a", Finding(status="fail"))
    assert f"# Run it with: env 'LD_$(x); y=1' PYTHONPATH={path} python\n" in script


def test_files_with_no_latin_letter_in_their_names(write):
    files = [write(joins(2), name=f"{x}.yaml") for x in ("加法", "тест 1", "données")]
    ids = invoke("list", *files).output.split()
    assert ids == ["加法/j/n=2", "тест_1/j/n=2", "donn_es/j/n=2"]
    # Expectations of the first release go on matching.
    assert [id_matches(x, y) for x in ids[:2] for y in ("_/j", "_1/j")] == [
        True,
        False,
        False,
        True,
    ]


def test_check_knows_expectations_in_json(tmp_path):
    content = {"version": 1, "extends": "bundled", "expectations": [{"id": "a", "reason": "b"}]}
    (path := tmp_path / "known.yaml").write_text(json.dumps(content))
    assert invoke("check", path).output.endswith("ok, 1 expectation\n")


def test_junit_counts_skips_only_where_its_schema_does(tmp_path):
    invoke("report", store_run(tmp_path, ("a/b", "skip")), "--out", tmp_path)
    root = ElementTree.parse(tmp_path / "junit.xml").getroot()
    assert (root.get("skipped"), root[0].get("skipped")) == (None, "1")


def test_a_mixed_installation(tmp_path, monkeypatch):
    def install(name, record):
        (folder := tmp_path / f"{name.replace('-', '_')}-2.dist-info").mkdir()
        (folder / "METADATA").write_text(f"Name: {name}\nVersion: 2\n")
        (folder / "RECORD").write_text(f"{record}/__init__.py,,\n")

    (tmp_path / "tensorflow").mkdir()
    (tmp_path / "tensorflow/__init__.py").write_text("raise ImportError('undefined symbol')")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "tensorflow", raising=False)
    install("tensorflow", "tensorflow")
    install("tensorflow-datasets", "tensorflow_datasets")
    assert not mixed_builds()
    install("tf-nightly", "tensorflow")
    assert mixed_builds() == "tensorflow 2 and tf-nightly 2"
    [record] = probed({"cpu": Device(type="CPU", env={"PYTHONPATH": str(tmp_path)})})
    assert "mixed: tensorflow 2 and tf-nightly 2" in record.not_run

    device = {"name": "cpu", "environment": {"mixed_installation": mixed_builds()}}
    run = store_run(tmp_path / "run", ("a/b", "pass"), devices=[device])
    assert "the installation is mixed" in invoke("report", run, "--out", run).output


def probed(devices):
    runner = Runner(Settings(Options(), devices, {}))
    try:
        return runner.probe()
    finally:
        runner.pool.close()


@pytest.mark.parametrize(("visible", "is_missed"), [("99", True), ("", False)])
def test_a_card_that_tensorflow_cannot_use_is_missed_unless_hidden(tmp_path, visible, is_missed):
    (tool := tmp_path / "nvidia-smi").write_text("#!/bin/sh\necho 'GPU 0: NVIDIA H100 (UUID: 1)'")
    tool.chmod(0o755)
    env = {"PATH": f"{tmp_path}{os.pathsep}{os.environ['PATH']}", "CUDA_VISIBLE_DEVICES": visible}
    [record] = probed({"gpu": Device(type="GPU", env=env)})
    assert record.required == ("card (NVIDIA H100) that" in record.not_run) == is_missed
