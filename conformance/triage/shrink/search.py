"""Tries smaller variants for as long as one of them still fails in the same way."""

import math
import re
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from typing import Protocol

import numpy as np

from conformance.common.problems import SpecError
from conformance.frontends.cases.writing import is_uniform
from conformance.ir.editing import Edit
from conformance.ir.operand import Operand
from conformance.ir.python_source import PythonSource
from conformance.ir.variant import Variant
from conformance.judge.task import Found
from conformance.oracle.dtypes import Array
from conformance.oracle.tensors import Tensor
from conformance.results.record import Finding
from conformance.triage.shrink import shapes, structure, values

_PASSES: tuple[Callable[[Variant], Iterator[Edit]], ...] = (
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
    variant: Variant
    finding: Finding
    size: Size


class Lab(Protocol):
    """A device on which variants are tried."""

    @property
    def flags(self) -> str:
        """Its `XLA_FLAGS`."""

    def find(self, variant: Variant, limit: float = math.inf, eager: bool = False) -> Found:
        """`limit` may shorten the timeout. With `eager`, the compiler is left out."""

    def start(self) -> None:
        """Starts a worker, which compiles a program of its own. Raises `Unavailable`."""

    def with_flags(self, flags: str) -> AbstractContextManager[None]:
        """In the block, the device has further `XLA_FLAGS`."""


def way_of_failing(finding: Finding, raises: str = "") -> tuple[object, ...]:
    """All that the search knows of a failure."""
    if finding.kind == "missing_error":  # A valid program gives no error either, so ask eager.
        return finding.kind, bool(re.search(raises, finding.eager or ""))
    says_it_all = finding.status == "fail" and finding.kind != "wrong_error"
    # Or the search would end at an invalid program, which XLA refuses in the same words.
    is_invalid = finding.status == "error" and finding.eager_refuses
    return finding.status, finding.kind, says_it_all or finding.gist, is_invalid


class Search:
    """`best` always fails as the variant did."""

    def __init__(
        self,
        lab: Lab,
        variant_id: str,
        variant: Variant,
        like: Finding,
        seconds: float = math.inf,
        tries: float = math.inf,
    ) -> None:
        """Runs the variant once more. Raises `NotReproduced`, unless it fails `like` before.

        `variant_id` is that of the shrunk case. Generated values depend on it.
        """
        self._lab, self._variant_id, self._most_tries = lab, variant_id, tries
        self._tried: set[int] = set()
        self.tries = 0
        self.stopped_by = ""  # Why it may not be minimal.
        self._deadline = time.monotonic() + seconds
        self._raises = variant.demands.raises
        self._way = way_of_failing(like, self._raises)
        found = lab.find(variant)
        if not (found.task and way_of_failing(found.finding, self._raises) == self._way):
            now = filter(None, [found.finding.status, found.finding.headline])
            raise NotReproduced(f"it no longer fails in that way ({': '.join(now)})")
        # A smaller one that hangs, where this did not, must not use up the budget.
        self._patience = _LEAST_PATIENCE + 4 * found.seconds
        self.steps_before = len(found.task.variant.program.all_nodes)
        inputs = found.inputs
        self.best = self._start(found.task.variant, inputs.arrays if inputs else None)

    def run(self, keeps_values: bool = False) -> Variant:
        """If it `keeps_values`, each input of the result is a part of one that failed."""
        before, passes = None, _PASSES[: _PASSES.index(values.parameters) if keeps_values else None]
        while self.best is not before and not self.stopped_by:
            before = self.best
            for edits in passes:
                while any(map(self._adopts, self._in_time(edits(self.best.variant)))):
                    pass
        long = {
            x.tensor: values.holding(x, None)
            for x in self.best.variant.operands
            if x.tensor.literal is not None and x.tensor.type.size > _MOST_SPELLED_OUT
            if not is_uniform(x.tensor.literal)
        }
        if (
            long
            and not keeps_values
            and (failure := self._failure(self.best.variant, Edit(operands=long)))
        ):
            self.best = failure
        return self.best.variant

    def _start(self, variant: Variant, arrays: list[Array] | None) -> Failure:
        """The first failure has the very values that failed, unless the oracle then differs."""
        # As inputs, the constants can be cut too.
        generated = {x: Operand("", x, "constant") for x in variant.program.constants if x.rank}
        pairs = zip(variant.operands, arrays or (), strict=False)
        frozen = generated | {x.tensor: values.holding(x, array) for x, array in pairs}
        unstated = replace(variant.demands, expect=None)
        if self._way == ("missing_error", False):
            self.stopped_by = "eager gives no such error, so nothing tells what is invalid"
        for operands, demands in (
            (frozen, unstated),
            (generated, unstated),
            (frozen, variant.demands),
        ):
            if failure := self._failure(variant, Edit(operands=operands, demands=demands)):
                if demands.expect:
                    self.stopped_by = "only its `expect` finds fault with the result"
                return failure
        raise NotReproduced("it does not fail in that way as a case of its own")

    def _in_time(self, edits: Iterator[Edit]) -> Iterator[Edit]:
        for edit in edits:
            if time.monotonic() > self._deadline or self.tries >= self._most_tries:
                self.stopped_by = self.stopped_by or "the budget ran out"
            if self.stopped_by:
                return
            yield edit

    def _adopts(self, edit: Edit) -> bool:
        failure = self._failure(self.best.variant, edit, below=self.best.size)
        self.best = failure or self.best
        return bool(failure)

    def _failure(self, original: Variant, edit: Edit, below: Size = (math.inf,)) -> Failure | None:
        try:
            keeps_gradient = original.gradient and not edit.drops_gradient
            variant_id = f"{self._variant_id}/gradient" if keeps_gradient else self._variant_id
            variant = edit.apply(replace(original, id=variant_id))
        except SpecError:
            return None
        if not variant.ops or size_of(variant) >= below:
            return None
        if (identity := _identity(variant)) in self._tried:
            return None
        self._tried.add(identity)
        self.tries += 1
        found = self._lab.find(variant, limit=self._patience)
        if not found.task or way_of_failing(found.finding, self._raises) != self._way:
            return None
        whole = found.task.variant  # With a raw op, only this one has all the steps.
        return Failure(whole, found.finding, size) if (size := size_of(whole)) < below else None


def _demands(variant: Variant) -> tuple[bool, ...]:
    demands = variant.demands
    return tuple(
        map(bool, (variant.gradient, demands.expect, demands.tolerance, demands.new_process))
    )


def _identity(variant: Variant) -> int:
    operands = [
        (str(x.tensor), x.mode, x.tensor.literal is None or x.tensor.literal.tobytes())
        for x in variant.operands
    ]
    return hash((PythonSource(variant).function(), *_demands(variant), *operands))


def size_of(variant: Variant) -> Size:
    """Each measure counts only where those before it tie."""
    nodes, inputs = variant.program.all_nodes, [x.tensor for x in variant.operands]
    leaves = list(_leaves([list(node.passed.values()) for node in nodes]))
    literals = {x for x in leaves if isinstance(x, Tensor)} - set(inputs)
    constants = [x.dtype.widen(x.literal) for x in literals if x.literal is not None]
    whole_numbers = [x for x in (*leaves, *constants) if np.asarray(x).dtype.kind in "iu"]
    return (
        sum(_demands(variant)),
        len(nodes),
        len(leaves) + len(variant.program.outputs),
        sum(x.type.size for x in inputs),
        sum(x.rank for x in inputs),
        sum((x.mode != "parameter") + len(x.bounds) for x in variant.operands),
        sum(
            (x.dtype not in values.USUAL_DTYPES.values()) + (x.dtype.kind != "float")
            for x in inputs
        ),
        sum(np.abs(np.asarray(x, float)).sum() for x in whole_numbers),
        sum(
            values.complexity(np.asarray(x))
            for x in (*constants, *leaves)
            if np.asarray(x).dtype.kind in "fc"
        ),
        sum(values.complexity(x.dtype.widen(x.literal)) for x in inputs if x.literal is not None),
    )


def _leaves(value: object) -> Iterator[object]:
    if isinstance(value, slice):
        value = [x for x in (value.start, value.stop, value.step) if x is not None]
    for item in value if isinstance(value, list | tuple) else ():
        yield from _leaves(item)
    if not isinstance(value, list | tuple):
        yield value
