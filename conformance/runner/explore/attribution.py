"""Tells by experiment whether a generated program fails only by known defects."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache, partial
from itertools import chain

from conformance.common.problems import SpecError
from conformance.ir.editing import Edit
from conformance.ir.operand import Operand
from conformance.ir.tensors import Tensor, TensorType
from conformance.ir.variant import Variant
from conformance.results.expectations import Expectation
from conformance.results.record import FAILURES, Finding
from conformance.runner.core import Found
from conformance.runner.explore.triggers import (
    Site,
    applied,
    enclosing,
    sites_in,
    sizes_from_values,
    without,
)
from conformance.triage.shrink.search import Bench
from conformance.triage.shrink.structure import as_an_input, endings
from conformance.triage.shrink.values import holding

_NO_VERDICT = ("inconclusive", "not_clustered")
_MOST_DEFECTS = 6  # In one program.
_TRIPS = re.compile("InternalError|RET_CHECK")  # No way to refuse even an invalid program.


@dataclass
class Attribution:
    known: list[Expectation] = field(default_factory=list)
    # What still fails once their triggers are out, and how.
    unexplained: tuple[Variant, Finding] | None = None


def attribute(bench: Bench, entries: Sequence[Expectation], found: Found) -> Attribution:
    """Takes out one defect after another, since each may hide the next in a later input set."""
    assert found.trial
    attribution = Attribution()
    while found.trial and about_xla(found.finding).status in FAILURES:
        variant = found.trial.variant
        sites = len(attribution.known) < _MOST_DEFECTS and _to_blame(bench, entries, found)
        try:
            if not sites:
                raise SpecError("no known trigger is to blame")
            rest = without(variant, sites, _generated)
        except SpecError:
            attribution.unexplained = variant, found.finding
            break
        attribution.known.append(sites[-1].entries[0])
        if not rest:
            break
        found = bench.runner.find(rest, bench.device)
    return attribution


def _generated(x: Tensor) -> Operand | None:
    return Operand("", Tensor(x.type)) if type(x.type) is TensorType else None


def _to_blame(bench: Bench, entries: Sequence[Expectation], found: Found) -> list[Site]:
    """Triggers without which the very input set that failed passes. The last one decides that."""
    assert found.trial
    variant, finding, inputs = found.trial.variant, found.finding, found.trial.inputs
    pairs = zip(variant.operands, inputs.arrays if inputs else (), strict=False)
    try:
        frozen = Edit(operands={x.tensor: holding(x, array) for x, array in pairs}).apply(variant)
    except SpecError:
        return []
    held, removed = cache(partial(as_an_input, frozen)), list[Site]()
    up_to = cache(partial(_findings_up_to, bench, frozen))
    for site in sites_in(frozen, entries, held):
        trigger = site.trigger
        if any((x.place, x.trigger.values) == (site.place, trigger.values) for x in removed):
            continue
        # Leaving out a call would also cure the ops that take its results, so it must itself fail.
        must_fail = not (site.keeps_the_call or trigger.returned_twice)
        seen = up_to(site.place) if must_fail else [finding]
        if not any(map(site.can_explain, seen)):
            continue
        needs_the_size = trigger.bounded and not sizes_from_values(frozen)
        if needs_the_size and any(map(site.can_explain, up_to(site.place, is_static=True))):
            continue
        with suppress(SpecError):
            rest = without(frozen, [*removed, site], held)
            removed.append(site)
            # What follows a call that fails is judged next, and may have defects of its own.
            if must_fail or not rest or _is_sound(finding := bench.find(rest)):
                return removed
    return []


def _findings_up_to(
    bench: Bench, variant: Variant, place: int, is_static: bool = False
) -> list[Finding]:
    """Of the program that ends at each result of that call."""
    node, findings = enclosing(variant, variant.program.all_nodes[place]), []
    plain = {x.tensor: replace(x, mode="parameter") for x in variant.operands if x.bounds}
    # What an update gives has no gradient, but a later gradient may be made from it.
    forward = [Edit(outputs=node.results, drops_gradient=True)] * node.has_effect
    for ending in chain(endings(variant, node), forward if variant.gradient else ()):
        with suppress(SpecError):
            edit = replace(ending, operands=plain) if is_static else ending
            findings.append(bench.find(applied(edit, variant)))
    return findings


def _is_sound(finding: Finding) -> bool:
    finding = about_xla(finding)
    return finding.status in ("pass", "unsupported") or finding.kind in _NO_VERDICT


def about_xla(finding: Finding) -> Finding:
    """An error that a generated program owes to TensorFlow's front end is inconclusive."""
    if finding.kind == "unproved":
        why = finding.message
    elif finding.status == "error" and finding.eager_refuses and not _TRIPS.search(finding.message):
        why = f"the program is invalid in eager too: {finding.headline}"
    else:
        return finding
    facts = {"status": "skip", "kind": "inconclusive", "message": f"inconclusive: {why}"}
    return finding.model_copy(update=facts)
