"""Whole commands, against what a user would run in their place."""

import json
import os
import shutil
import sys
import time
from functools import partial
from subprocess import DEVNULL, Popen

import programs
from measuring import Figure, best_of, conformance, python


def runs(folder):
    (folder / "small.yaml").write_text(programs.case_file())
    (folder / "bare.py").write_text(programs.bare_script())
    (folder / "test_by_hand.py").write_text(programs.handwritten_tests())
    run = partial(conformance, "run", "small.yaml", "--device=cpu", cwd=folder)
    bare, by_hand, one, two = best_of(
        2,
        partial(python, "bare.py", cwd=folder),
        partial(python, "-m", "pytest", "-q", "test_by_hand.py", cwd=folder),
        partial(run, "-n1"),
        partial(run, "-n2"),
    )
    _, *results = map(json.loads, (folder / "reports/results.jsonl").read_text().splitlines())
    sets = [x["accuracy"]["input_sets"] for x in results if x["proof"]]
    assert len(sets) == programs.COUNT and min(sets) >= 8

    yield Figure("CPU time, 1 worker / bare script", one.cpu, bare.cpu, "s", at_most=1.15)
    yield Figure("CPU time, 2 workers / bare script", two.cpu, bare.cpu, "s", at_most=1.25)
    rates = sum(sets) / two.cpu, programs.COUNT / by_hand.cpu
    yield Figure("Input sets per CPU-second / tests by hand", *rates, "a second", at_least=6)
    yield Figure("Wall time, 2 workers / 1", two.wall, one.wall, "s", at_most=0.6)
    yield Figure("Wall time, 1 worker / bare script", one.wall, bare.wall, "s")


def lowering(folder):
    """A compiler that takes StableHLO, with and without the modules of an earlier run."""
    (folder / "small.yaml").write_text(programs.case_file())
    os.environ["XDG_CACHE_HOME"] = str(folder)
    run = partial(conformance, "run", "small.yaml", "--device=pjrt-cpu", "-n1", cwd=folder)
    first, second = run(), run()
    yield Figure("CPU time on pjrt-cpu, second run / first", second.cpu, first.cpu, "s")


def _until_the_first_result(folder):
    """The seconds that the README's first run takes to have one."""
    shutil.rmtree(out := folder / "reports", ignore_errors=True)
    command, started = (
        [sys.executable, "-m", "conformance", "run", "--tier=smoke"],
        time.monotonic(),
    )
    with Popen(command, cwd=folder, stdout=DEVNULL, stderr=DEVNULL) as run:
        results = out / "results.jsonl"
        while not (results.exists() and results.read_bytes().count(b"\n") > 1):
            assert run.poll() is None
            time.sleep(0.05)
        seconds = time.monotonic() - started
        run.terminate()
    return seconds


def start(folder):
    importing, listing, helping = best_of(
        5,
        partial(python, "-c", "import tensorflow", cwd=folder),
        partial(conformance, "list", cwd=folder),
        partial(conformance, "--help", cwd=folder),
    )
    yield Figure("list / import tensorflow", listing.wall, importing.wall, "s", at_most=0.25)
    yield Figure("--help / import tensorflow", helping.wall, importing.wall, "s", at_most=0.05)
    [first] = best_of(2, partial(_until_the_first_result, folder))
    yield Figure("The smoke tier's first result / import tensorflow", first, importing.wall, "s")
