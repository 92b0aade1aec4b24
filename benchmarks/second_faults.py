"""Whether a second fault shows behind each bundled expectation for wrong values.

usage: python benchmarks/second_faults.py [DEVICE [SEED]]

Each variant that fails as expected is run again with a fault planted in what the device returns.
A fault that changes none of its values is not counted.
"""

import sys
from collections import Counter, defaultdict

import numpy as np

from conformance.checks import check_variant
from conformance.checks.wire import unpack
from conformance.options import Options
from conformance.results.expectations import id_matches
from conformance.runner import Runner
from conformance.settings import Settings
from conformance.spec.selection import split_targets
from conformance.spec.suite import Suite


def widened(array):
    return array.astype(np.complex128 if array.dtype.kind == "c" else np.float64)


def first_is(value):
    return lambda x: np.append(value, x.ravel()[1:]).reshape(x.shape) if x.size else x


FAULTS = {
    "negated": np.negative,
    "10% larger": lambda x: 1.1 * x,
    "one added": lambda x: x + 1,
    "all zero": np.zeros_like,
    "one NaN": first_is(np.nan),
    "moved by one place": lambda x: np.roll(x, 1),
}


class Planted:
    """A check of results that have passed through the fault."""

    def __init__(self, fault):
        self.fault, self.has_changed = fault, False

    def __call__(self, trial):
        sample = trial.sample
        trial.sample = lambda *arguments: list(map(self.changed, sample(*arguments)))
        trial._results = lambda given: [(*x[:2], self.changed(unpack(x)).tobytes()) for x in given]
        return check_variant(trial)

    def changed(self, array):
        with np.errstate(all="ignore"):
            before = widened(array)
            after = np.asarray(self.fault(before))
            # The other elements keep every bit, also of a 64-bit integer.
            is_kept = (after == before) | (np.isnan(after) & np.isnan(before))
            result = np.where(is_kept, array, after.astype(array.dtype)).astype(array.dtype)
        self.has_changed |= not np.array_equal(widened(result), before, equal_nan=True)
        return result


def main(device="cpu", seed="0"):
    files, _ = split_targets([])
    options = Options(files=list(map(str, files)), device=[device], seed=int(seed), reruns=0)
    suite, settings = Suite(options=options), Settings.load(options)
    runner = Runner(settings, suite.bundled)
    patterns = [x for entry in settings.expectations.values() if entry.wrong for x in entry.id]
    variants = [x for x in suite.load(files) if any(id_matches(x.id, y) for y in patterns)]
    by_entry, by_fault = defaultdict(list), defaultdict(Counter)
    try:
        for variant in variants:
            known = runner.run(variant, device, with_evidence=False)
            if not known.within_limits:
                continue
            for name, fault in FAULTS.items():
                result = runner.run(variant, device, check := Planted(fault), with_evidence=False)
                if check.has_changed:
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
    entries = len({reason for reason, _ in by_entry})
    print(f"{len(by_entry) - len(missed)} of {len(by_entry)} runs red, behind {entries} entries")
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
