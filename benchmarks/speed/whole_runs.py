"""Whole commands, against what a user would run in their place."""

import json
from functools import partial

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
    yield Figure("CPU time, 2 workers / bare script", two.cpu, bare.cpu, "s", at_most=1.15)
    rates = sum(sets) / two.cpu, programs.COUNT / by_hand.cpu
    yield Figure("Input sets per CPU-second / tests by hand", *rates, "a second", at_least=6)
    yield Figure("Wall time, 2 workers / 1", two.wall, one.wall, "s", at_most=0.65)


def start(folder):
    importing, listing, helping = best_of(
        5,
        partial(python, "-c", "import tensorflow", cwd=folder),
        partial(conformance, "list", cwd=folder),
        partial(conformance, "--help", cwd=folder),
    )
    yield Figure("list / import tensorflow", listing.wall, importing.wall, "s", at_most=0.25)
    yield Figure("--help / import tensorflow", helping.wall, importing.wall, "s", at_most=0.05)
