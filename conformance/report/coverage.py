"""How many of a device's kernels and compiler passes a run has tested."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from conformance.ops import OPS
from conformance.ops.raw import PREFIX
from conformance.results.record import FAILURES, Result, Run


@dataclass(frozen=True)
class Coverage:
    """Each of a device's kernels is in one of the lists."""

    # A program of that op alone failed, or else it is in a program that failed and in no pass.
    failed: list[str]
    # In a program that passed against a reference, a distribution or a stated answer.
    strong: list[str]
    weak: list[str]  # Only in programs that passed against eager.
    unsupported: list[str]  # Only in programs that the device has no kernels for.
    untested: list[str]

    @property
    def tested(self) -> int:
        return len(self.failed) + len(self.strong) + len(self.weak)

    @property
    def total(self) -> int:
        return self.tested + len(self.unsupported) + len(self.untested)


def kernels_checked(result: Result) -> set[str]:
    """Those that the results of a pass depend on, if nothing was folded away."""
    proof = result.proof if result.status == "pass" else None
    return set(proof.kernels) if proof and not proof.folded_ops else set()


def _own_kernels(result: Result) -> set[str]:
    """Those that its ops stand for."""
    ops = (OPS.builtin.get(name) for name in result.ops)
    raw = {name.removeprefix(PREFIX) for name in result.ops if name.startswith(PREFIX)}
    return raw | {x for op in ops if op for x in op.graph_op_types}


def coverage(run: Run, results: Iterable[Result]) -> dict[str, Coverage]:
    """By device, for those whose kernels are on record."""
    seen: dict[tuple[str, str], set[str]] = defaultdict(set)
    for x in results:
        if x.status in FAILURES:
            seen[x.device, "with a failure"] |= {
                *_own_kernels(x),
                *(x.evidence.kernels if x.evidence else ()),
            }
            if x.culprit or (x.steps == 1 and not x.gradient):
                seen[x.device, "failed"] |= {x.culprit.op} if x.culprit else _own_kernels(x)
        elif x.status == "unsupported":
            seen[x.device, "unsupported"] |= _own_kernels(x)
        else:
            seen[x.device, "weak" if x.against_eager else "strong"] |= kernels_checked(x)

    def of(name: str, kernels: set[str]) -> Coverage:
        strong, weak = seen[name, "strong"], seen[name, "weak"]
        failed = seen[name, "failed"] | (seen[name, "with a failure"] - strong - weak)
        parts = []
        for part in failed, strong, weak, seen[name, "unsupported"], kernels:
            parts.append(sorted(kernels & part))
            kernels = kernels - part
        return Coverage(*parts)

    return {x.name: of(x.name, set(x.kernels)) for x in run.devices if x.kernels}


def pass_coverage(run: Run, results: Iterable[Result]) -> dict[str, dict[str, int]]:
    """By device and HLO pass: in how many judged results it changed a module."""
    counts = {x.name: dict.fromkeys(x.passes, 0) for x in run.devices if x.passes}
    for result in (x for x in results if x.device in counts and x.status in ("pass", "fail")):
        for name in result.passes:
            counts[result.device][name] = counts[result.device].get(name, 0) + 1
    return counts


def passes_in_words(counts: Mapping[str, int]) -> str:
    return f"{sum(map(bool, counts.values()))} of {len(counts)} HLO passes changed a module"
