"""The judge: a variant and a backend give a finding."""

from dataclasses import replace
from functools import partial

from conformance.backends.protocol import Died, Raised, Stopped
from conformance.judge.errors import about_an_error, check_error
from conformance.judge.randomness import check_randomness
from conformance.judge.raw_programs import with_its_raw_ops_typed
from conformance.judge.side_by_side import op_by_op
from conformance.judge.task import Check, Found, Task
from conformance.judge.values import check_values
from conformance.ops.random_bits import BIT_GENERATORS
from conformance.results.record import Finding


def check_variant(task: Task) -> Found:
    variant, profile = task.variant, task.backend.device.accuracy
    if variant.demands.raises:
        return check_error(task, next(task.input_sets()))
    found = check_randomness(task) if variant.draws else check_values(task)
    has_raw_words = not BIT_GENERATORS.isdisjoint(variant.ops)
    if found.finding.kind == "value" and has_raw_words and not profile.promises_bit_layout:
        message = "inconclusive: the generator gives other words, which the device's profile allows"
        return Found(Finding(status="skip", kind="inconclusive", message=message), task)
    return found


def judge(task: Task, check: Check = check_variant) -> Found:
    """What the check finds, or what stopped it."""
    found, can = _as_a_whole(task, check), task.backend.can
    has_no_values = found.finding.status in ("unsupported", "error", "crash")
    if has_no_values and can.takes_modules and can.any_program:
        return op_by_op(task, found, partial(_as_a_whole, check=check))
    return found


def _as_a_whole(task: Task, check: Check) -> Found:
    if reason := task.backend.why_not(task.variant):
        return Found(Finding(status="skip", message=reason))
    try:
        try:
            while task.variant.finish and (typed := with_its_raw_ops_typed(task)):
                if isinstance(typed, Finding):
                    return Found(typed, task)
                task = replace(task, variant=typed)
            found = check(task)
        except Raised as raised:
            found = _stopped(task, about_an_error(task, raised), raised)
        return replace(found, finding=task.backend.qualified(found.finding, task.variant))
    except Died as died:
        finding = Finding(status=died.status, message=str(died), stderr=died.stderr)
        return _stopped(task, finding, died)


def _stopped(task: Task, finding: Finding, cause: Stopped) -> Found:
    if not cause.request:
        return Found(finding, task)
    return Found(finding, task, cause.request.inputs, stage=cause.request.stage)
