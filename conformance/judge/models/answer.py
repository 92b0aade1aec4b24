"""What an inquiry comes to: right, wrong, refused or inconclusive."""

import math
from collections.abc import Iterable, Sequence

import numpy as np

from conformance.backends.protocol import Died
from conformance.common.wording import counted
from conformance.ir.graph import Node
from conformance.ir.model import Model
from conformance.judge.discrepancies import Discrepancies
from conformance.judge.mismatch import mismatch_of
from conformance.judge.models.difference import difference_in_words
from conformance.judge.models.eager import distance
from conformance.judge.models.verifying import Inquiry
from conformance.judge.steps.faults import Fault
from conformance.judge.steps.judgement import Judgement
from conformance.judge.steps.references import is_pointwise
from conformance.oracle.compare import compare
from conformance.oracle.dtypes import Array, Shape
from conformance.oracle.literals import show
from conformance.oracle.tensors import Tensor
from conformance.results.record import (
    Accuracy,
    Culprit,
    Discrepancy,
    Finding,
    Mismatch,
    NodeRecord,
    Proof,
)

_LISTED = 12
_REASON_LENGTH = 300


def finding_of(model: Model, inquiry: Inquiry, eager: Array | str | None = None) -> Finding:
    """`eager` is what the host gives for the first fault's tensor, or why it gives nothing."""
    gaps = {node: x.shortfall for node, x in inquiry.judgements.items() if x.shortfall}
    if inquiry.refused:
        finding = _refused(inquiry)
    elif inquiry.trouble and not inquiry.faults:
        finding = _troubled(inquiry)
    elif inquiry.faults:
        finding = _wrong(model, inquiry.faults, eager)
    elif gaps or inquiry.doubts:
        finding = _inconclusive(inquiry, gaps)
    else:
        finding = _unproved(inquiry) or Finding(status="pass", message=_right(model, inquiry))
    rest = f"\nOnce {inquiry.survived}. That did not happen again." if inquiry.survived else ""
    if inquiry.was_interrupted and inquiry.faults:
        rest += "\nIt was interrupted, so there may be more."
    fused = [x.node for x in inquiry.faults if not inquiry.judgements[x.node].is_wrong]
    after_fusion = model.downstream(fused) if fused else set()
    facts = {
        "message": finding.message + rest,
        "nodes": [
            _record(node, inquiry, after_fusion)
            for node in model.numbers
            if node in inquiry.judgements or node in inquiry.refused
        ],
        "accuracy": _accuracy(list(inquiry.judgements.values())),
        "proof": _proof(inquiry),
    }
    return finding.model_copy(update=facts)


def _culprit(node: Node) -> Culprit:
    return Culprit(
        op=node.op.name,
        node=node.name,
        source=node.source,
        layer=node.layer,
        in_gradient=node.is_backward,
    )


def _listed(reasons: Iterable[tuple[Node, str]]) -> list[str]:
    """Nodes of one op, line and reason share a line."""
    groups: dict[tuple[str, ...], list[Node]] = {}
    for node, why in reasons:
        brief = " ".join(why.partition(", metadata={")[0].split())[:_REASON_LENGTH]
        groups.setdefault((node.op.name, node.source, brief), []).append(node)
    return [
        f"  {first.place}, and {len(others):,} more like it: {why}"
        if others
        else f"  {first.place}: {why}"
        for (*_, why), (first, *others) in groups.items()
    ]


def _refused(inquiry: Inquiry) -> Finding:
    names = ", ".join(dict.fromkeys(node.op.name for node in inquiry.refused))
    lines = [
        f"Refused: {inquiry.compiler} cannot compile it, because of {names}.",
        *_listed(inquiry.refused.items()),
    ]
    if not inquiry.has_all_refusals:
        lines.append("There may be more.")
    culprit = _culprit(next(iter(inquiry.refused)))
    return Finding(status="error", kind="refused", message="\n".join(lines), culprit=culprit)


def _troubled(inquiry: Inquiry) -> Finding:
    trouble, node = inquiry.trouble, inquiry.troubled
    if not isinstance(trouble, Died):
        return Finding(status="error", message=f"Wrong: it compiles, and then raises {trouble}")
    word = "Wrong" if trouble.status == "crash" else "Inconclusive"
    return Finding(
        status=trouble.status,
        message=f"{word}: under {inquiry.compiler}, {trouble}."
        + (f" That begins with {node.place}." if node else "")
        + (
            "\nThe untouched model runs. This comes with a piece of it, each time."
            if inquiry.is_of_a_piece
            else ""
        ),
        stderr=trouble.stderr,
        culprit=_culprit(node) if node else None,
    )


def _problem(fault: Fault) -> str:
    if not fault.expected:
        return fault.problem
    if fault.kind == "shape":
        got, expected = list(fault.got.shape), list(fault.expected.shape)
        return f"its result has the shape {got}, and {expected} is right"
    if fault.got.size == 1:
        return "its result is wrong"
    wrong = compare(fault.got, fault.expected, signed_zeros=False).wrong
    return f"{wrong:,} of its {fault.got.size:,} elements {'is' if wrong == 1 else 'are'} wrong"


def _wrong(model: Model, faults: Sequence[Fault], by_eager: Array | str | None) -> Finding:
    first, *others = faults
    lines = [f"Wrong: {first.node.place}: {_problem(first)}."]
    beside = first.part.nodes if first.part and first.is_narrowed else []
    beside = [x for x in beside if x is not first.node and not model.folded.issuperset(x.products)]
    if first.part and first.node not in first.part.all_nodes:
        lines.append(
            "It is wrong only in the module as it is written, and not with its calls inlined."
        )
    elif names := list(dict.fromkeys(x.op.name for x in beside))[-_LISTED:]:
        lines.append(f"It is wrong only when it is compiled together with {', '.join(names)}.")
    if others:
        lines += ["Also wrong:", *_listed((x.node, _problem(x)) for x in others)]
    eager, opinion = (None, by_eager) if isinstance(by_eager, str) else (by_eager, None)
    if eager is not None and first.expected:
        opinion = "eager is right" if first.admits(eager) else "eager is wrong too"
    return Finding(
        status="fail",
        kind=first.kind,
        message="\n".join(lines),
        culprit=_culprit(first.node),
        mismatch=_mismatch(model, first, eager)
        if first.kind == "value" and first.expected
        else None,
        eager=opinion,
        discrepancies=[x for fault in faults for x in _discrepancies(fault)],
    )


def _mismatch(model: Model, fault: Fault, eager: Array | None) -> Mismatch:
    node, got, expected = fault.node, fault.got, fault.expected
    assert expected
    known = {**model.constants, **fault.values}

    def inputs_at(index: Shape) -> dict[str, str]:
        return {
            name: show(x.dtype, np.broadcast_to(known[x], got.shape)[index])
            for name, x in node.arguments.items()
            if is_pointwise(node) and isinstance(x, Tensor) and x in known
        }

    comparison = compare(got, expected, signed_zeros=False)
    fitting = eager if eager is not None and eager.shape == got.shape else None
    return mismatch_of(
        "the model's", node.name, got, expected, comparison, False, inputs_at, fitting
    )


def _discrepancies(fault: Fault) -> list[Discrepancy]:
    if not fault.expected:
        return [
            Discrepancy(
                output=fault.node.name, got="residual" if fault.kind == "value" else fault.kind
            )
        ]
    found = Discrepancies([fault.node.name], signed_zeros=False)
    if fault.kind == "shape":
        found.add_type(0, f"{fault.tensor.dtype}[{','.join(map(str, fault.got.shape))}]", fault.got)
    else:
        given = [fault.values[x] for x in fault.node.operands if x in fault.values]
        found.add_values(0, fault.got, fault.expected, given)
    return found.summed_up([fault.got.size])


def _inconclusive(inquiry: Inquiry, gaps: dict[Node, str]) -> Finding:
    if inquiry.doubts:
        lines = [
            f"Inconclusive: {inquiry.doubts[0]}.",
            *(f"Also, {x}." for x in inquiry.doubts[1:]),
        ]
        if gaps:
            lines.append(f"{counted(len(gaps), 'node')} could not be judged:")
    else:
        names = ", ".join(dict.fromkeys(node.op.name for node in gaps))
        right = len(inquiry.judgements) - len(gaps)
        lines = [
            f"Inconclusive: {counted(len(gaps), 'node')} could not be judged ({names}), and"
            f" {right:,} {'is' if right == 1 else 'are'} right."
        ]
    listed = _listed(gaps.items())
    lines += listed[:_LISTED] + (
        ["  and more, which the report gives"] if len(listed) > _LISTED else []
    )
    lines += inquiry.not_finite
    if inquiry.judgements:
        lines.append(f"Judged {_shares(inquiry)}.")
    return Finding(status="skip", kind="inconclusive", message="\n".join(lines))


def _right(model: Model, inquiry: Inquiry) -> str:
    how_far, *why = difference_in_words(model, inquiry)
    return "\n".join([f"Right: {how_far}", *why, f"Judged {_shares(inquiry)}."])


def _shares(inquiry: Inquiry) -> str:
    def percent(part: float, whole: int) -> str:
        return f"{math.floor(1000 * part / whole + 1e-9) / 10 if whole else 0:g}%"

    judgements, fused = inquiry.judgements.values(), inquiry.fused
    alone = [x for x in judgements if not (x.shortfall or x.is_only_fused)]
    elements = percent(sum(x.judged for x in judgements), sum(x.elements for x in judgements))
    together = percent(len(fused.nodes.intersection(inquiry.judgements)), len(judgements))
    return (
        f"alone, {percent(len(alone), len(judgements))} of {counted(len(judgements), 'node')} and"
        f" {elements} of their elements; fused, {together} of the nodes and"
        f" {percent(fused.judged, fused.elements)} of their results' elements"
    )


def _unproved(inquiry: Inquiry) -> Finding | None:
    if not (proved := inquiry.proved) or proved.status == "pass":
        return None
    message = f"Inconclusive: {proved.message.removeprefix('not clustered: ')}."
    return proved.model_copy(update={"message": message})


def _proof(inquiry: Inquiry) -> Proof | None:
    """Its kernels are those that were judged."""
    proof = inquiry.proved.proof if inquiry.proved else None
    kernels = sorted({node.op.name for node in inquiry.judgements})
    return proof.model_copy(update={"kernels": kernels}) if proof else None


def _accuracy(judgements: Sequence[Judgement]) -> Accuracy | None:
    if not judgements:
        return None
    return Accuracy(
        input_sets=1,
        elements=sum(x.elements for x in judgements),
        undefined=sum(x.elements - x.judged for x in judgements),
        judged=round(
            min(
                0 if x.obstacle else x.judged / x.elements if x.elements else 1 for x in judgements
            ),
            4,
        ),
        max_ulps=_brief(max(x.ulps for x in judgements)) or 0,
        max_share_of_allowance=_brief(max(x.used for x in judgements)) or 0,
    )


def _brief(number: float | None) -> float | None:
    return None if number is None else float(f"{min(number, 1e300):.3g}")


def _figures_of(fault: Fault) -> dict[str, float | None]:
    """For one that shows only when fused."""
    if not (expected := fault.expected):
        return {"error": None, "used": None}
    error = _brief(distance(expected.dtype, fault.got, expected.dtype.store(expected.mid)))
    is_alike = fault.kind == "value"
    used = compare(fault.got, expected, signed_zeros=False).max_fraction if is_alike else None
    return {"error": error, "from_eager": error, "used": _brief(used)}


def _record(node: Node, inquiry: Inquiry, after_fusion: set[Tensor]) -> NodeRecord:
    judgement = inquiry.judgements.get(node) or Judgement()
    fault = next((x for x in inquiry.faults if x.node is node), None)
    problem = _problem(fault) if fault else ""
    figures = {x: _brief(getattr(judgement, x)) for x in ("used", "error", "allowance")}
    facts = {
        **dict(_culprit(node)),
        **(figures if judgement.elements else {}),
        "note": inquiry.refused.get(node) or problem or judgement.shortfall or judgement.note,
        "type": str(node.products[0]) if node.products else "",
        "from_eager": _brief(inquiry.drift.of(node) if inquiry.drift else None),
        "size": _brief(inquiry.drift.size_of(node) if inquiry.drift else None),
    }
    if not after_fusion.isdisjoint(node.products):  # The walk's figures miss the fault.
        ends = [inquiry.from_eager[x] for x in node.products if x in inquiry.from_eager]
        facts["from_eager"] = _brief(max(ends, default=None))
    if fault and not judgement.is_wrong:
        facts |= _figures_of(fault)
    if node in inquiry.refused:
        return NodeRecord(**facts, answer="refused")
    if problem or judgement.is_wrong:
        return NodeRecord(**facts, answer="wrong")
    return NodeRecord(**facts, answer="inconclusive" if judgement.shortfall else "right")
