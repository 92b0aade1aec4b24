"""Tries smaller drafts for as long as one of them still fails in the same way."""

import math
import re
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

import numpy as np

from conformance.checks import Check, check_variant
from conformance.numerics.dtypes import Array
from conformance.problems import Mistake
from conformance.program.tree import Call, Literal, levels
from conformance.results.record import Finding
from conformance.runner import Runner
from conformance.shrink import shapes, structure, values
from conformance.shrink.draft import Draft
from conformance.shrink.lifting import draft_of
from conformance.shrink.writing import is_uniform
from conformance.spec.variant import Variant

_PASSES: tuple[Callable[[Draft], Iterator[Draft]], ...] = (
    structure.fewer_demands,
    structure.lone_steps,
    structure.earlier_results,
    structure.values_for_steps,
    shapes.shorter_axes,
    structure.plainer_steps,
    shapes.lower_ranks,
    values.parameters,
    values.usual_dtypes,
    values.plainer_values,
)
_MOST_SPELLED_OUT = 4096
_LEAST_PATIENCE = 5  # Seconds.

Size = tuple[float, ...]


class NotReproduced(Exception):
    """The failure did not come again."""


@dataclass(frozen=True)
class Failure:
    draft: Draft
    finding: Finding
    size: Size


@dataclass(frozen=True)
class Bench:
    """Where drafts are tried."""

    runner: Runner
    device: str
    variant_id: str  # Generated values depend on it.

    def find(self, draft: Draft, check: Check = check_variant) -> Finding:
        return self.runner.find(draft.variant(self.variant_id), self.device, check).finding


def way_of_failing(finding: Finding, raises: str = "") -> tuple[object, ...]:
    """All that the search knows of a failure."""
    if finding.kind == "missing_error":  # A valid program gives no error either, so ask eager.
        return finding.kind, bool(re.search(raises, finding.eager or ""))
    says_it_all = finding.status == "fail" and finding.kind != "wrong_error"
    return finding.status, finding.kind, says_it_all or finding.gist


class Search:
    """`best` always fails as the variant did."""

    def __init__(
        self,
        bench: Bench,
        variant: Variant,
        like: Finding,
        seconds: float = math.inf,
        tries: float = math.inf,
    ) -> None:
        """Runs the variant once more. Raises `NotReproduced`, unless it fails `like` before."""
        self._bench, self._most_tries = bench, tries
        self._tried: set[int] = set()
        self.tries = 0
        self.stopped_by = ""  # Why it may not be minimal.
        self._deadline = time.monotonic() + seconds
        self._raises = variant.case.raises
        self._way = way_of_failing(like, self._raises)
        found = bench.runner.find(variant, bench.device)
        if not (found.trial and way_of_failing(found.finding, self._raises) == self._way):
            now = filter(None, [found.finding.status, found.finding.headline])
            raise NotReproduced(f"it no longer fails in that way ({': '.join(now)})")
        # A draft that hangs, where the variant did not, must not use up the budget.
        self._patience = _LEAST_PATIENCE + 4 * found.seconds
        self.steps_before = len(found.trial.variant.program.all_nodes)
        inputs = found.trial.inputs
        self.best = self._start(found.trial.variant, inputs.arrays if inputs else None)

    def run(self) -> Draft:
        before = None
        while self.best is not before and not self.stopped_by:
            before = self.best
            for smaller_drafts in _PASSES:
                while any(map(self._adopts, self._in_time(smaller_drafts(self.best.draft)))):
                    pass
        long = {
            name: replace(x, values=None)
            for name, x in self.best.draft.given.items()
            if x.values is not None and x.values.size > _MOST_SPELLED_OUT
            if not is_uniform(x.values)
        }
        if long and (failure := self._failure(self.best.draft.with_given(long))):
            self.best = failure
        return self.best.draft

    def _start(self, variant: Variant, arrays: list[Array] | None) -> Failure:
        """With the very values that failed, unless that changes how the oracle judges."""
        frozen, generated = draft_of(variant, arrays), draft_of(variant)
        if self._way == ("missing_error", False):
            self.stopped_by = "eager gives no such error, so nothing tells what is invalid"
        for draft in frozen.without("expect"), generated.without("expect"), frozen:
            if failure := self._failure(draft):
                if "expect" in draft.keys:
                    self.stopped_by = "only its `expect` finds fault with the result"
                return failure
        raise NotReproduced("it does not fail in that way as a case of its own")

    def _in_time(self, drafts: Iterator[Draft]) -> Iterator[Draft]:
        for draft in drafts:
            if time.monotonic() > self._deadline or self.tries >= self._most_tries:
                self.stopped_by = self.stopped_by or "the budget ran out"
            if self.stopped_by:
                return
            yield draft

    def _adopts(self, draft: Draft) -> bool:
        failure = self._failure(draft, below=self.best.size)
        self.best = failure or self.best
        return bool(failure)

    def _failure(self, draft: Draft, below: Size = (math.inf,)) -> Failure | None:
        try:
            variant = draft.variant(self._bench.variant_id)
        except Mistake:
            return None
        identity = _identity(variant)
        if identity in self._tried or size_of(draft_of(variant)) >= below or not variant.ops:
            return None
        self._tried.add(identity)
        self.tries += 1
        found = self._bench.runner.find(variant, self._bench.device, limit=self._patience)
        if not found.trial or way_of_failing(found.finding, self._raises) != self._way:
            return None
        whole = found.trial.variant  # With a raw op, only this one has all the steps.
        tidied = draft if whole.program.unfinished else draft_of(whole)
        return Failure(tidied, found.finding, size) if (size := size_of(tidied)) < below else None


def _identity(variant: Variant) -> int:
    operands = [
        (str(x.tensor), x.mode, x.tensor.literal is None or x.tensor.literal.tobytes())
        for x in variant.operands
    ]
    case = variant.case
    demands = case.gradient, case.expect is None, case.tolerance is None, case.new_process
    return hash((case.expr, *demands, *operands))


def size_of(draft: Draft) -> Size:
    """Each measure counts only where those before it tie."""
    nodes = [node for step in draft.steps.values() for level in levels(step) for node in level]
    numbers = [x.value for x in nodes if isinstance(x, Literal)]
    given = draft.given.values()
    return (
        len(draft.keys),
        sum(isinstance(node, Call) for node in nodes),
        len(nodes) + len(draft.outputs),
        sum(math.prod(x.shape) for x in given),
        sum(len(x.shape) for x in given),
        sum(x.mode != "parameter" for x in given),
        sum(
            (x.dtype not in values.USUAL_DTYPES.values()) + (x.dtype.kind != "float") for x in given
        ),
        sum(abs(x) for x in numbers if isinstance(x, int)),
        values.complexity(np.array([x for x in numbers if isinstance(x, float)])),
        sum(values.complexity(x.dtype.widen(x.values)) for x in given if x.values is not None),
    )
