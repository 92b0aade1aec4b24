"""Where the oracle's set is wide, compares programs that must agree.

A disagreement is only a lead. The oracle settles it on the few steps at which the two first part.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice

import numpy as np

from conformance.backends.protocol import Stopped
from conformance.common.problems import SpecError
from conformance.ir.editing import Edit
from conformance.ir.graph import Node
from conformance.ir.inputs import input_sets
from conformance.ir.variant import Variant
from conformance.judge.task import Found
from conformance.oracle.dtypes import Array
from conformance.oracle.packing import unpack
from conformance.oracle.tensors import TensorType
from conformance.results.record import FAILURES
from conformance.run.lab import DeviceLab
from conformance.triage.shrink.structure import as_an_input, endings
from conformance.triage.shrink.values import holding

_ORDINARY_SETS = 3  # The first input sets of a plan have no special values.
_STEPS_BACK = 2


@dataclass(frozen=True)
class Twin:
    how: str  # It completes "it gives other values ...".
    lab: DeviceLab
    edit: Callable[[Variant], Edit] = lambda _: Edit()

    def of(self, variant: Variant) -> Variant:
        return self.edit(variant).apply(variant)


@dataclass(frozen=True)
class Lead:
    how: str
    variant: Variant  # The steps at which the two part, with the values that they get.
    failure: Found | None = None  # None if the oracle cannot tell.


def twins_on(lab: DeviceLab, others: Sequence[DeviceLab]) -> list[Twin]:
    return [
        Twin("with constant inputs", lab, lambda x: _with_mode(x, "parameter", "constant")),
        Twin("with static sizes", lab, lambda x: _with_mode(x, "bounded", "parameter")),
        Twin("with barriers between its ops", lab, _with_barriers),
        *(Twin(f"on {x.device}", x) for x in others),
    ]


def _with_mode(variant: Variant, old: str, new: str) -> Edit:
    if not (found := [x for x in variant.operands if x.mode == old]):
        raise SpecError("it has no such twin")
    return Edit(operands={x.tensor: replace(x, mode=new) for x in found})  # type: ignore[arg-type]


def _with_barriers(variant: Variant) -> Edit:
    nodes = [x for x in variant.program.nodes[1:] if not (x.has_effect or x.functions)]
    if not nodes:
        raise SpecError("it has no such twin")
    return Edit(
        filtered=dict.fromkeys(
            nodes,
            lambda ops, x: (
                ops.call("xla.optimization_barrier", [[x]], {})[0]
                if type(x.type) is TensorType
                else x
            ),
        )
    )


def first_lead(lab: DeviceLab, twins: Sequence[Twin], variant: Variant) -> Lead | None:
    """None if all twins agree, or if the oracle finds both right where they part."""
    for inputs in islice(input_sets(variant, lab.runner.options.seed), _ORDINARY_SETS):
        held = {
            x.tensor: holding(x, y) for x, y in zip(variant.operands, inputs.arrays, strict=True)
        }
        for twin in twins:
            with suppress(SpecError, Stopped):
                frozen = Edit(operands=held).apply(variant)
                if _differ(lab, twin, frozen) and (lead := _settled(lab, twin, frozen)):
                    return lead
    return None


def _settled(lab: DeviceLab, twin: Twin, variant: Variant) -> Lead | None:
    near = next(_steps_that_part(lab, twin, variant), variant)
    found = [lab.find(near), twin.lab.find(twin.of(near))]
    # A failure on another device is a matter for an exploration of that one.
    for each in found[: 2 if twin.lab is lab else 1]:
        if each.finding.status in FAILURES:
            return Lead(twin.how, near, each)
    is_open = any(x.task and x.task.variant.judged_by == "eager" for x in found)
    is_open |= any(x.finding.status == "skip" and not x.finding.accuracy for x in found)
    return Lead(twin.how, near) if is_open else None


def _steps_that_part(lab: DeviceLab, twin: Twin, variant: Variant) -> Iterator[Variant]:
    makers = {x: node for node in variant.program.nodes for x in node.results}
    for node in variant.program.nodes:
        for ending in endings(variant, node):
            with suppress(SpecError):
                if _differ(lab, twin, ending.apply(variant)):
                    near: set[Node] = {node}
                    for _ in range(_STEPS_BACK - 1):
                        near |= {makers[x] for y in near for x in y.operands if x in makers}
                    far = (
                        x for y in near for x in y.operands if x in makers and makers[x] not in near
                    )
                    inputs = {x: y for x in far if (y := as_an_input(variant, x))}
                    yield replace(ending, operands=inputs).apply(variant)


def _differ(lab: DeviceLab, twin: Twin, variant: Variant) -> bool:
    other = twin.of(variant)
    return any(map(_are_apart, _results(lab, variant), _results(twin.lab, other)))


def _results(lab: DeviceLab, variant: Variant) -> list[Array]:
    inputs = next(input_sets(variant, 0))
    results = lab.backend().compile(variant, inputs).run(inputs)
    pairs = zip(variant.results, results, strict=False)
    return [x.dtype.widen(unpack(y)) if y[2] else np.zeros(0) for x, y in pairs]


def _are_apart(x: Array, y: Array) -> bool:
    """By more than half of the digits of a float16, in the units of the largest element."""
    if x.shape != y.shape or x.dtype.kind in "biu":
        return not np.array_equal(x, y)
    largest = np.abs(x[np.isfinite(x)]).max(initial=0)
    return not np.allclose(x, y, rtol=0, atol=largest / 32, equal_nan=True)
