"""The proof reads the module that ran, and a module is lowered again only if it may differ."""

import os
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from conformance.backends.module_cache import lowered_once
from conformance.backends.tensorflow import TensorFlowExecutable
from conformance.ir.inputs import input_sets
from tests.helpers import invoke, joins, variants

X = {"x": {"shape": [5]}}
STEP = "lambda i, a: (i + 1, cond(i > 0, lambda: -a, lambda: a))"
LOOP = f"while_loop(lambda i, a: i < 3, {STEP}, [0, x])"


def traced(runner, expr, inputs=X):
    variant = variants(expr, inputs)[-1]
    first = next(input_sets(variant, 0))
    return runner.pool.backend("faulty", 60).compile(variant, first), first


def dumps_of(executable):
    return Path(executable.worker.folder).glob("*.before_optimizations.hlo.pb")


@pytest.mark.parametrize(
    ("op", "damage"), [("tanh", Path.unlink), ("exp", lambda x: os.truncate(x, 99))]
)
def test_without_a_whole_dump_the_proof_is_the_same(runner, op, damage):
    executable, inputs = traced(runner, f"{LOOP}[1] * {op}(x)")
    executable.run(inputs)
    from_the_dump = executable.prove()
    [dump] = dumps_of(executable)
    damage(dump)
    assert from_the_dump.status == "pass"
    assert executable.prove() == from_the_dump


def test_the_proof_is_of_what_the_compiler_was_given(runner):
    other, inputs = traced(runner, "-x")
    other.run(inputs)
    [negation] = [x.read_bytes() for x in dumps_of(other)]
    executable, inputs = traced(runner, "tanh(x)")
    executable.run(inputs)
    [dump] = dumps_of(executable)  # The other program's are gone.
    dump.write_bytes(negation)
    assert "the HLO has no tanh" in executable.prove().message


@pytest.fixture
def lowerings(monkeypatch, tmp_path):
    """Grows by one whenever TensorFlow lowers."""
    calls, lower = [], TensorFlowExecutable.lower
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.setattr(TensorFlowExecutable, "lower", lambda *x: calls.append(x) or lower(*x))
    return calls


def test_only_a_changed_program_is_lowered_again(runner, lowerings, tmp_path):
    loop, other = (lowered_once(*traced(runner, x)) for x in (f"{LOOP}[1]", "x + 1"))
    assert lowered_once(*traced(runner, f"{LOOP}[1]")) == loop
    assert len(lowerings) == 2
    assert lowered_once(*traced(runner, "x + 2")) != other
    for path in tmp_path.rglob("*.json"):
        os.truncate(path, 9)
    assert lowered_once(*traced(runner, "x + 1")) == other
    assert len(lowerings) == 4


def test_a_value_that_is_compiled_in_has_a_module_of_its_own(runner, lowerings):
    size = {"dtype": "int32", "shape": [], "range": [1, 3]}
    executable, inputs = traced(runner, "slice(x, [0], [n])", X | {"n": size})

    def module(n):
        given = replace(inputs, arrays=[inputs.arrays[0], np.asarray(n, np.int32)])
        return lowered_once(executable, given).module

    two, three = module(2), module(3)
    assert "tensor<2xf32>" in two
    assert "tensor<3xf32>" in three
    assert [module(2), module(3)] == [two, three]
    assert len(lowerings) == 2


def test_a_cache_that_cannot_be_written_is_no_obstacle(runner, lowerings, tmp_path):
    (tmp_path / "xla-conformance").touch()
    assert "negate" in lowered_once(*traced(runner, "-x")).module


@pytest.mark.parametrize("is_in_a_file", [False, True])
def test_the_users_own_dumps_are_left_to_them(tmp_path, write, devices, is_in_a_file):
    (file := tmp_path / "flags.txt").write_text(flags := f"--xla_dump_to={tmp_path}/mine")
    named = devices(cpu={"env": {"XLA_FLAGS": str(file) if is_in_a_file else flags}})
    outcome = invoke("run", write(joins(2)), "--devices", named, "--out", tmp_path / "reports")
    assert "1 passed" in outcome.output
    assert any("concatenate" in x.read_text() for x in tmp_path.glob("mine/*optimizations.txt"))
