"""Tells by experiment whether a generated program fails only by known defects."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache, partial
from itertools import chain
from typing import NamedTuple

from conformance.common.problems import SpecError
from conformance.ir.editing import Edit
from conformance.ir.inputs import input_sets
from conformance.ir.operand import Operand
from conformance.ir.variant import Variant
from conformance.judge.expected import expected_results
from conformance.judge.task import Found
from conformance.ops import OPS
from conformance.oracle.bounded import Policy
from conformance.oracle.tensors import Tensor, TensorType
from conformance.results.expectations import Expectation
from conformance.results.record import FAILURES, Finding
from conformance.run.explore.triggers import (
    Site,
    applied,
    enclosing,
    sites_in,
    sizes_from_values,
    without,
)
from conformance.triage.shrink.search import Lab, way_of_failing
from conformance.triage.shrink.structure import as_an_input, endings
from conformance.triage.shrink.values import holding

_NO_VERDICT = ("inconclusive", "not_clustered")
_MOST_DEFECTS = 6  # In one program.
_IN_PYTHON = re.compile(
    "TypeError|OperatorNotAllowedInGraphError|UnliftableError|.* must be a constant scalar"
)
_TRIPS = re.compile("InternalError|RET_CHECK")  # No way to refuse even an invalid program.


@dataclass
class Attribution:
    known: list[Expectation] = field(default_factory=list)
    # What still fails once their triggers are out, and how.
    unexplained: tuple[Variant, Finding] | None = None


class _Explained(NamedTuple):
    site: Site
    rest: Variant | None  # The program without that trigger, if any op is left.


def attribute(lab: Lab, entries: Sequence[Expectation], found: Found) -> Attribution:
    """Takes out one defect after another, since each may hide the next in a later input set."""
    assert found.task
    attribution = Attribution()
    while found.task and about_xla(found.finding).status in FAILURES:
        explained = None
        with suppress(SpecError):
            if len(attribution.known) < _MOST_DEFECTS:
                explained = _by_sizes(lab, entries, found) or _by_calls(lab, entries, found)
        if not explained:
            attribution.unexplained = found.task.variant, found.finding
            break
        attribution.known.append(explained.site.entries[0])
        if not explained.rest:
            break
        found = lab.find(explained.rest)
    return attribution


def in_tensorflows_ops(lab: Lab, found: Found) -> Found | None:
    """For a module that fails: its failure as a case, if one can state it and it still fails."""
    if found.task and found.task.variant.program.is_traced and found.inputs:
        with suppress(SpecError):
            frozen = _frozen(lab, found)
            case = Edit(decomposing={x.op for x in frozen.program.all_nodes}).apply(frozen)
            is_sayable = all(x.op.tensorflow and x.op.name in OPS for x in case.program.all_nodes)
            if is_sayable and way_of_failing((again := lab.find(case)).finding) == way_of_failing(
                found.finding
            ):
                return again
    return None


def _by_sizes(lab: Lab, entries: Sequence[Expectation], found: Found) -> _Explained | None:
    """An error says what it is about, so it need only go away with the run-time sizes."""
    assert found.task
    variant, finding = found.task.variant, found.finding
    if finding.status != "error" or not variant.sizes or sizes_from_values(variant):
        return None
    sites = sites_in(variant, entries, lambda _: None)
    if site := next((x for x in sites if x.trigger.bounded and x.can_explain(finding)), None):
        static = Edit(operands=_with_static_sizes(variant)).apply(variant)
        if not site.can_explain(lab.find(static).finding):
            return _Explained(site, static)
    return None


def _by_calls(lab: Lab, entries: Sequence[Expectation], found: Found) -> _Explained | None:
    assert found.task
    if sites := _to_blame(lab, entries, found):
        return _Explained(sites[-1], without(found.task.variant, sites, _generated))
    return None


def _with_static_sizes(variant: Variant) -> dict[Tensor, Operand]:
    return {x.tensor: replace(x, mode="parameter") for x in variant.operands if x.bounds}


def _generated(x: Tensor) -> Operand | None:
    return Operand("", Tensor(x.type)) if type(x.type) is TensorType else None


def _to_blame(lab: Lab, entries: Sequence[Expectation], found: Found) -> list[Site]:
    """Triggers without which the very input set that failed passes. The last one decides that."""
    assert found.task
    try:
        finding, frozen = found.finding, _frozen(lab, found)
    except SpecError:
        return _at_the_culprit(entries, found)
    held, removed = cache(partial(as_an_input, frozen)), list[Site]()
    up_to = cache(partial(_findings_up_to, lab, frozen))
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
            if must_fail or not rest or _is_sound(finding := lab.find(rest).finding):
                return removed
    return []


def _at_the_culprit(entries: Sequence[Expectation], found: Found) -> list[Site]:
    """A step that was judged alone and failed is its own experiment."""
    assert found.task
    variant, finding = found.task.variant, found.finding
    op = finding.culprit and finding.culprit.op
    places = [n for n, x in enumerate(variant.program.all_nodes) if op in x.op.graph_op_types]
    sites = sites_in(variant, entries, lambda _: None)
    return [x for x in sites if [x.place] == places and x.can_explain(finding)][:1]


def _frozen(lab: Lab, found: Found) -> Variant:
    """The program on the input set that failed. Raises `SpecError`."""
    task, finding = found.task, found.finding
    assert task
    pairs = zip(task.variant.operands, found.inputs.arrays if found.inputs else (), strict=False)
    edit = Edit(operands={x.tensor: holding(x, array) for x, array in pairs})
    if not finding.culprit:
        return edit.apply(task.variant)
    # It was judged step by step. A wrong step of the forward pass may not show in the gradient.
    for drops_gradient in dict.fromkeys([False, bool(task.variant.gradient)]):
        frozen = replace(edit, drops_gradient=drops_gradient).apply(task.variant)
        if not _is_sound(lab.find(frozen).finding):
            return frozen
    raise SpecError("it does not fail on that set alone")


def _findings_up_to(
    lab: Lab, variant: Variant, place: int, is_static: bool = False
) -> list[Finding]:
    """The findings for the programs that end at each result of that call."""
    node, findings = enclosing(variant, variant.program.all_nodes[place]), []
    # What an update gives has no gradient, but a later gradient may be made from it.
    forward = [Edit(outputs=node.results, drops_gradient=True)] if node.has_effect else []
    for ending in chain(endings(variant, node), forward if variant.gradient else ()):
        with suppress(SpecError):
            edit = replace(ending, operands=_with_static_sizes(variant)) if is_static else ending
            findings.append(lab.find(applied(edit, variant)).finding)
    return findings


def _is_sound(finding: Finding) -> bool:
    finding = about_xla(finding)
    return finding.status in ("pass", "unsupported") or finding.kind in _NO_VERDICT


def may_not_end(variant: Variant) -> bool:
    """Whether the oracle gives up on a loop, as it may after a change to its condition."""
    if not any("while" in x for x in variant.ops):
        return False
    results = expected_results(variant, next(input_sets(variant, 0)), Policy())
    return any(x.mid.size and x.undefined.all() for x in results)


def is_only_slow(lab: Lab, found: Found) -> bool:
    """Whether the input set at which time ran out passes alone. Each may be compiled anew."""
    with suppress(SpecError):
        return bool(found.inputs) and _is_sound(lab.find(_frozen(lab, found)).finding)
    return False


def about_xla(finding: Finding) -> Finding:
    """An error that a generated program owes to TensorFlow's front end is inconclusive."""
    if finding.kind == "unproved":
        why = finding.message
    elif finding.status == "error" and _IN_PYTHON.match(finding.message):
        why = f"it cannot be traced: {finding.headline}"
    elif finding.kind == "wrong_error":
        why = "it is invalid, and is refused with an internal error"
    elif finding.kind == "missing_error" and not finding.eager_refuses:
        why = "eager raises no error either"
    elif finding.status == "error" and finding.eager_refuses and not _TRIPS.search(finding.message):
        why = f"the program is invalid in eager too: {finding.headline}"
    else:
        return finding
    facts = {"status": "skip", "kind": "inconclusive", "message": f"inconclusive: {why}"}
    return finding.model_copy(update=facts)
