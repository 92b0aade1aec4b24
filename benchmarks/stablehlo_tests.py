"""Holds the oracle against the expected values in a clone of openxla/stablehlo.

python benchmarks/stablehlo_tests.py PATH [PATTERN]

It evaluates each program in `testdata` and `tests/interpret` that has static shapes and no
quantised types. The oracle must admit each expected value, and reject it with one element spoiled.
"""

import re
import sys
import zlib
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from pathlib import Path

import numpy as np

from conformance.backends.worker.stablehlo.flattening import read
from conformance.backends.worker.stablehlo.parsing import Unreadable
from conformance.common.problems import SpecError
from conformance.frontends.stablehlo.importing import graph_of
from conformance.ir.graph import Graph
from conformance.judge.steps.evaluating import Evaluator
from conformance.oracle.bounded import Policy
from conformance.oracle.compare import compare
from conformance.oracle.profiles import bundled_profile

FOLDERS = ("stablehlo/testdata", "stablehlo/tests/interpret")
# The interpreter's tests use a dialect of their own, which jaxlib lacks.
CHECK = re.compile(
    r"check\.expect_\w+ (%[\w#]+),\s*(%[\w#]+|dense<.*?>)[^:]*:\s*(tensor<[^>]*>+)"
    r"(, tensor<.*?>| ?\{[^}]*\}|, tolerance ?= ?\S+)*",
    re.S,
)
# mpmath sides with the oracle on each of these.
SETTLED = {
    "in float64, XLA's log1p errs by over 100 ULP near -0.41, and atanh is built on it": (
        "log1p_float64_20_20 atanh_float64_20_20_chlo atanh_complex128_20_20_chlo"
    ),
    "the value is 1.3 to 2.2 ULP off, which is past the profile's figure for float16": (
        "acosh_float16_20_20_chlo asinh_float16_20_20_chlo log1p_float16_20_20 rsqrt_float16_20_20"
        " tan_float16_20_20_chlo"
    ),
    "the value is written with too few digits": "log_plus_one#0 log_plus_one#1",
    "it tests the checker's tolerance, with a value that is off": " ".join(
        f"check#{n}" for n in range(2, 7)
    ),
}


def with_custom_calls(text):
    def call(check):
        got, expected, type = check.group(1, 2, 3)
        constant = ""
        if expected.startswith("dense"):
            constant = f"%check{check.start()} = stablehlo.constant {expected} : {type}\n"
            expected = f"%check{check.start()}"
        return f"{constant}stablehlo.custom_call @check({got}, {expected}) : ({type}, {type}) -> ()"

    return CHECK.sub(call, text)


def programs_in(folder, pattern):
    for path in sorted(folder.glob(f"{pattern}.mlir")):
        parts = re.split(r"^// -----$", path.read_text(), flags=re.M)
        for number, text in enumerate(parts):
            if re.search(r"^[^/\n]*check\.expect", text, re.M) and "!quant" not in text:
                yield path.stem + (f"#{number}" if parts[1:] else ""), with_custom_calls(text)


def spoiled(dtype, values, rng):
    """With one element off by 2%, or by one step of its dtype if that is more."""
    result, at = dtype.widen(values).ravel().copy(), rng.integers(values.size)
    x = result[at]
    if dtype.kind == "bool":
        result[at] = not x
    elif dtype.kind == "int":
        step = max(abs(int(x)) // 50, 1)
        result[at] = int(x) + (step if int(x) + step <= dtype.largest else -step)
    else:
        result[at] = x * (1 + max(0.02, 2 * dtype.roundoff)) if x and np.isfinite(x) else 1
    return dtype.store(result).reshape(values.shape)


def outcome_of(program):
    """Its name; a word for how it fared; why; and whether the spoiled answer was rejected."""
    name, text = program
    try:
        graph = graph_of(read(text.encode()))
        checks = [x for x in graph.nodes if "@check" in x.op.name]
        if graph.inputs or not checks:
            raise SpecError("it needs arguments, or has no check that can be read")
        nodes = [x for x in graph.nodes if x not in checks]
        graph = Graph.pruned((), nodes, [x for check in checks for x in check.operands])
        policy = replace(Policy(), profile=bundled_profile("stablehlo"))
        balls = Evaluator(policy).results(graph, [])
    except (SpecError, Unreadable) as why:
        return name, "not evaluated", str(why), None
    pairs = [(x, x.dtype.store(y.mid)) for x, y in zip(balls[::2], balls[1::2], strict=True)]
    for ball, expected in pairs:
        if ball.shape != expected.shape:
            return name, "disagrees", f"the shape is {ball.shape}", None
        for worst in (found := compare(expected, ball)).worst[:1]:
            ours = ball.at(np.array(worst.position))
            values = f"{expected.flat[worst.position]} for {ours.mid} ± {ours.radius:.2g}"
            return name, "disagrees", f"{found.wrong} of {expected.size}, such as {values}", None
    rng, filled = np.random.default_rng(zlib.crc32(name.encode())), [x for x in pairs if x[1].size]
    if not filled:
        return name, "admitted", "", None
    ball, expected = filled[rng.integers(len(filled))]
    return name, "admitted", "", bool(compare(spoiled(ball.dtype, expected, rng), ball).wrong)


def main(clone, pattern="*"):
    settled, is_good = {x: why for why, names in SETTLED.items() for x in names.split()}, True
    for folder in FOLDERS:
        with ProcessPoolExecutor() as pool:
            outcomes = list(
                pool.map(outcome_of, programs_in(Path(clone, folder), pattern), chunksize=8)
            )
        for name, word, why, rejects in outcomes:
            if word == "disagrees":
                why, is_good = (
                    f"{why}: {settled.get(name, 'NOT SETTLED')}",
                    is_good and name in settled,
                )
            if why or rejects is False:
                print(f"{name}: {word}" + (f": {why}" if why else ", but so is a spoiled answer"))
        words, rejections = (Counter(x[n] for x in outcomes) for n in (1, 3))
        evaluated, tried = (
            len(outcomes) - words["not evaluated"],
            rejections[True] + rejections[False],
        )
        print(
            f"{folder}: {evaluated} of {len(outcomes)} programs evaluated,"
            f" {words['disagrees']} disagreements,"
            f" {rejections[True]} of {tried} spoiled answers rejected"
        )
    return not is_good


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
