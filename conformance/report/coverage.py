"""How many of a device's kernels and compiler passes a run has tested."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import astuple, dataclass

from conformance.ops import OPS
from conformance.ops.graph_types import kind_of
from conformance.ops.raw import PREFIX
from conformance.report.suspects import guilty_ops
from conformance.results.record import FAILURES, Result, Run


@dataclass(frozen=True)
class Coverage:
    """Each of a device's kernels is in one of the lists."""

    failed: list[str]  # By itself, or as the culprit in a longer program.
    # In a program that passed against a reference, a distribution or a stated answer.
    strong: list[str]
    weak: list[str]  # Only in programs that passed against eager.
    suspect: list[str]  # Only in programs that failed, perhaps through another op.
    unsupported: list[str]  # Only in programs that the device has no kernels for.
    untested: list[str]

    @property
    def passed(self) -> int:
        return len(self.strong) + len(self.weak)

    @property
    def total(self) -> int:
        return sum(map(len, astuple(self)))


def kernels_checked(result: Result) -> set[str]:
    """Those that the results of a pass depend on, if nothing was folded away."""
    proof = result.proof if result.status == "pass" else None
    return set(proof.kernels) if proof and not proof.folded_ops else set()


def _kernels_of(names: Sequence[str]) -> set[str]:
    ops = (OPS.builtin.get(name) for name in names)
    raw = {name.removeprefix(PREFIX) for name in names if name.startswith(PREFIX)}
    return raw | {x for op in ops if op for x in op.graph_op_types}


def _drawing(ops: Sequence[str], kernels: set[str]) -> set[str]:
    """A random op's kernel depends on its arguments, so its record names none."""
    return {x for x in kernels if (kind := kind_of(x)) and any(y.endswith(kind) for y in ops)}


def coverage(run: Run, results: Iterable[Result]) -> dict[str, Coverage]:
    """By device, for those whose kernels are on record."""
    seen: dict[tuple[str, str], set[str]] = defaultdict(set)
    for x in results:
        if x.nodes:  # A model's are judged one by one.
            for node in (y for y in x.nodes if y.answer != "inconclusive"):
                seen[x.device, "strong" if node.answer == "right" else "failed"].add(node.op)
        elif x.status in FAILURES:
            ran = set(x.evidence.kernels if x.evidence else ()) or _kernels_of(x.ops)
            seen[x.device, "suspect"] |= ran
            seen[x.device, "failed"] |= {x.culprit.op} if x.culprit else set()
            if not x.gradient:
                guilty = x.ops if x.steps == 1 else guilty_ops(x)
                seen[x.device, "failed"] |= (_kernels_of(guilty) & ran) | _drawing(guilty, ran)
        elif x.status == "unsupported":
            seen[x.device, "unsupported"] |= _kernels_of(x.ops)
        else:
            seen[x.device, "weak" if x.against_eager else "strong"] |= kernels_checked(x)

    def of(name: str, kernels: set[str]) -> Coverage:
        parts = {}
        for part in "failed", "strong", "weak", "suspect", "unsupported":
            parts[part] = sorted(kernels & seen[name, part])
            kernels = kernels - seen[name, part]
        return Coverage(**parts, untested=sorted(kernels))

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
