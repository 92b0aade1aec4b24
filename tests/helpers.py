import json
import os
import subprocess
import sys
import time
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from textwrap import dedent, indent

import numpy as np
from click.testing import CliRunner

from conformance.cli import main
from conformance.common import bundled
from conformance.common.discovery import find_case_files
from conformance.common.ids import starts_with
from conformance.common.options import Options
from conformance.frontends.cases.expand import built
from conformance.frontends.python import variants_of
from conformance.judge import check_variant
from conformance.oracle.bounded import Bounded, Policy
from conformance.oracle.compare import compare
from conformance.oracle.packing import unpack
from conformance.report.folder import Folder
from conformance.results.record import Result, Run
from conformance.run.suite import Suite

ROOT = Path(__file__).parent.parent
SHARED_IMPORT = ROOT / "tests/shared_import"
FAULTY_BACKEND = f"{ROOT / 'tests/faulty_backend'}{os.pathsep}{SHARED_IMPORT}"


def case_file_text(*cases, head=""):
    items = ["  - " + indent(dedent(case).strip(), "    ").lstrip() for case in cases]
    return "\n".join(["version: 1", *filter(None, [head]), "cases:", *items, ""])


def variants(expr, inputs=None, **keys):
    return variants_of(expr, inputs or {}, keys, "test/case", Path("test.py"), 1)


@cache
def bundled_candidates():
    """Of every tier. Building all their programs takes a minute."""
    return Suite(options=Options()).offered(find_case_files([bundled.CASES]))


def bundled_variants(*prefixes):
    return [built(x) for x in bundled_candidates() if any(starts_with(x.id, y) for y in prefixes)]


def evaluate(graph, arrays, policy=None, origin="constant"):
    values = [Bounded.exact(x.dtype, a, origin) for x, a in zip(graph.inputs, arrays, strict=True)]
    return graph.evaluate(policy or Policy(), values)


def reference(expr, policy=None, origin="constant", **arrays):
    """The oracle's one result for an expression over arrays."""
    [variant] = variants(expr, arrays)
    [result] = evaluate(
        variant.program, [x.literal for x in variant.program.inputs], policy, origin
    )
    return result


def wrong(got, expected):
    """How many elements the comparator rejects."""
    return compare(np.asarray(got, expected.dtype.storage), expected).wrong


def tampering(*faults):
    """A check in which each result has passed through its fault, a function of the array."""

    def tampered(fault, packed):
        with np.errstate(all="ignore"):
            array = np.asarray(fault(unpack(packed))).astype(unpack(packed).dtype)
        return packed[0], array.shape, array.tobytes()

    return with_results(lambda given: [*map(tampered, faults, given), *given[len(faults) :]])


def with_executable(change):
    """A check in which `change` has had each executable of the variant itself."""

    def check(task):
        sound = task.backend.compile

        def compile(variant, inputs):
            executable = sound(variant, inputs)
            if variant.program is task.variant.program:
                change(executable)
            return executable

        task.backend.compile = compile
        return check_variant(task)

    return check


def with_results(change):
    """A check in which each run's packed results have passed through `change`."""
    return with_executable(lambda executable: setattr(executable, "_results", change))


def invoke(*arguments):
    """Runs a command in this process. For what needs no pytest session."""
    return CliRunner().invoke(main, [str(x) for x in arguments], catch_exceptions=False)


@contextmanager
def start_module(module, *arguments, cwd, env=None, **keys):
    """Starts `python -m module`, as a user would from another folder."""
    inherited = {k: v for k, v in os.environ.items() if not k.startswith("PYTEST_")}
    with subprocess.Popen(
        [sys.executable, "-m", module, *map(str, arguments)],
        cwd=cwd,
        env=inherited | (env or {}),
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        **keys,
    ) as process:
        try:
            yield process
        finally:
            process.kill()  # A test that has failed must not wait for it.


def upstream_file(body):
    """A file in the style of TensorFlow's own, with one test. The body is one line."""
    return (
        "import tensorflow as tf\nfrom tensorflow.compiler.tests import xla_test\n"
        "class ATestWithAVeryLongNameThatHasNoPlaceToBreak(xla_test.XLATestCase):\n"
        "    def testWithItsOwnAssertions(self):\n"
        f"        with self.session(), self.test_scope(): {body}\n"
        "tf.test.main()"
    )


def shell_environment():
    """As in a terminal in which our virtual environment is active."""
    env = {name: x for name, x in os.environ.items() if not name.startswith("PYTEST_")}
    return env | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{env['PATH']}"}


def run_module(*arguments, **keys):
    with start_module(*arguments, **keys) as process:
        stdout, stderr = process.communicate()
    return subprocess.CompletedProcess(process.args, process.returncode, stdout, stderr)


def wait_until(condition):
    deadline = time.monotonic() + 180
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def joins(*lengths):
    """A case whose variants meet the faults that `faulty_backend` has for those lengths."""
    inputs = "{a: {shape: [n]}, b: {shape: [n]}}"
    return f"{{name: j, matrix: {{n: {[*lengths]}}}, inputs: {inputs}, expr: 'concat([a, b], 0)'}}"


def store_run(folder, *results, devices=("cpu",), **fields):
    """Each result is a mapping, or a pair of id and status."""
    records = [x if isinstance(x, dict) else {"id": x[0], "status": x[1]} for x in results]
    on = [{"name": x} if isinstance(x, str) else x for x in devices]
    defaults = {"started": "", "seed": 0, "selection": {}, "environment": {}}
    run = Run(
        **{**defaults, "planned": len(results), **fields},
        devices=[{"type": "CPU", "environment": {"tensorflow": "2.22.0"}, **x} for x in on],
    )
    with Folder(folder) as out:
        out.begin(run, [Result(**{"device": on[0]["name"], **record}) for record in records])
    return folder


def read_rows(folder):
    """The run's record, and the results by id."""
    run, *results = map(json.loads, (folder / "results.jsonl").read_text().splitlines())
    return run, {result["id"]: result for result in results}
