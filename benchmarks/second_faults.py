"""Whether a second fault shows behind each bundled expectation for wrong values.

usage: python benchmarks/second_faults.py [DEVICE [SEED]]

Each variant that fails as expected is run again with a fault planted in what the device returns.
A change counts as a fault if an element that it touches is wrong afterwards.
"""

import sys
from collections import Counter, defaultdict

import numpy as np

from conformance.common.options import Options
from conformance.judge import check_variant
from conformance.judge.expected import expected_results
from conformance.oracle.compare import differences
from conformance.oracle.packing import unpack
from conformance.results.expectations import id_matches
from conformance.run.runner import Runner
from conformance.run.selection import split_targets
from conformance.run.settings import Settings
from conformance.run.suite import Suite


def one_nan(x):
    return np.append(np.nan, x.ravel()[1:]).reshape(x.shape) if x.size else x


FAULTS = {
    "negated": np.negative,
    "10% larger": lambda x: 1.1 * x,
    "one added": lambda x: x + 1,
    "all zero": np.zeros_like,
    "one NaN": one_nan,
    "moved by one place": lambda x: np.roll(x, 1),
}
# The others can leave a distribution as it is.
FOR_DRAWS = ("10% larger", "all zero", "one NaN")


def changed(fault, array):
    """The array with the fault in it, and the elements that this has changed."""

    def widened(x):
        return x.astype(complex if np.iscomplexobj(x) else float)

    def differ(x, y):
        return (x != y) & ~(np.isnan(x) & np.isnan(y))

    with np.errstate(all="ignore"):
        before = widened(array)
        after = np.asarray(fault(before))
        stored = after.astype(array.dtype)
        # An integer cannot hold a NaN.
        touched = differ(before, widened(stored)) & (np.isnan(after) == np.isnan(widened(stored)))
    return np.where(touched, stored, array).astype(array.dtype), touched


class Planted:
    """A check of results that have passed through the fault."""

    def __init__(self, fault):
        self.fault, self.is_a_fault = fault, False

    def __call__(self, task):
        sound = task.backend.compile

        def compile(variant, inputs):
            executable = sound(variant, inputs)
            sample, batches = executable.sample, executable.run_in_batches
            if variant.program is task.variant.program:
                executable.sample = lambda *given: list(map(self._in_draws, sample(*given)))
                executable.run_in_batches = lambda *given: (
                    [(x, self._in_results(task, x, y)) for x, y in batch]
                    for batch in batches(*given)
                )
            return executable

        task.backend.compile = compile
        return check_variant(task)

    def _in_draws(self, draws):
        draws, touched = changed(self.fault, draws)
        self.is_a_fault |= touched.any()
        return draws

    def _in_results(self, task, inputs, results):
        variant = task.on(inputs).variant
        planted = [changed(self.fault, unpack(x)) for x in results]
        if not (self.is_a_fault or variant.draws):
            balls = expected_results(variant, inputs, task.policy)
            for (got, touched), ball in zip(planted, balls, strict=True):
                if got.shape != ball.shape:
                    self.is_a_fault |= touched.any()
                    continue
                for chunk in differences(got, ball, variant.signed_zeros):
                    self.is_a_fault |= touched.flat[chunk.positions[~chunk.right]].any()
        return [(*x[:2], got.tobytes()) for x, (got, _) in zip(results, planted, strict=True)]


def main(device="cpu", seed="0"):
    suite, settings = Suite(), Settings.load(Options(device=[device], seed=int(seed), reruns=0))
    entries = [x for x in settings.expectations.values() if x.wrong]
    patterns = [pattern for entry in entries for pattern in entry.id]
    everything = suite.load(split_targets([])[0])
    variants = [x for x in everything if any(id_matches(x.id, y) for y in patterns)]
    runner = Runner(settings, suite.bundled)
    by_entry, by_fault = defaultdict(list), defaultdict(Counter)
    try:
        for variant in variants:
            known = runner.run(variant, device, with_evidence=False)
            repeats = known.within_limits and not (known.varies and variant.sizes)
            for name in (FOR_DRAWS if variant.draws else FAULTS) if repeats else ():
                check = Planted(FAULTS[name])
                result = runner.run(variant, device, check, with_evidence=False)
                if check.is_a_fault:
                    by_entry[known.known, name].append(result.unexpected)
                    by_fault[name][result.unexpected] += 1
                    if not result.unexpected:
                        print(f"{name}: unseen in {variant.id}", flush=True)
    finally:
        runner.pool.close()

    for name, counts in by_fault.items():
        print(f"{name}: red in {counts[True]} of {counts.total()} variants")
    missed = [key for key, reds in by_entry.items() if not any(reds)]
    for reason, name in missed:
        print(f"MISSED {name} behind: {reason}")
    reasons = {reason for reason, _ in by_entry}
    print(
        f"{len(by_entry) - len(missed)} of {len(by_entry)} runs red, behind {len(reasons)} entries"
    )
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
