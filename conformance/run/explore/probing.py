"""One process's part of an exploration: it checks programs, and shrinks the new failures."""

import time
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field, replace
from io import BytesIO
from pathlib import Path

import numpy as np

from conformance.backends.lowered import Lowered
from conformance.common.ids import EXPLORED, case_of
from conformance.common.problems import BadInput, SpecError
from conformance.frontends.cases.casefile import load_case_file
from conformance.frontends.cases.writing import HEADER, case_text
from conformance.frontends.generate.harvesting import Source
from conformance.frontends.generate.programs import AS_GENERATED
from conformance.ir.literals import is_native
from conformance.ir.variant import Variant
from conformance.judge.task import Found
from conformance.results.record import FAILURES, Accuracy, Result
from conformance.run.explore.attribution import (
    about_xla,
    attribute,
    in_tensorflows_ops,
    is_only_slow,
    may_not_end,
)
from conformance.run.explore.causes import cause_of, circumstances
from conformance.run.explore.supply import Supply
from conformance.run.explore.twins import Lead, Twin, first_lead, twins_on
from conformance.run.jobs import Send
from conformance.run.lab import DeviceLab
from conformance.run.runner import Runner
from conformance.triage.shrink.search import Failure, NotReproduced, Search, way_of_failing

# For one failure. Tries make it repeat, and seconds keep a crash from taking all night.
_SHRINKING_TRIES = 200
_SHRINKING_SECONDS = 20


@dataclass(frozen=True)
class Probed:
    result: Result  # Of a new failure, that of its shrunk form.
    accuracy: Accuracy | None  # Of the program as it was generated.
    case: str = ""  # Of a new failure, as an item of a case file.
    files: dict[str, bytes] = field(default_factory=dict)  # In its place, a module and its inputs.


@dataclass(frozen=True)
class ExploreJob:
    device: str
    numbers: range  # Of its programs.
    seconds: float
    sources: Sequence[Source] | None = None
    twin_devices: Sequence[str] = ()

    def run(self, runner: Runner, send: Send) -> None:
        """Sends the outcomes of each program, after an empty list that says that it has begun."""
        lab, started = DeviceLab(runner, self.device), time.monotonic()
        supply = Supply(lab, self.sources, slice(self.numbers.start, None, self.numbers.step))
        with ExitStack() as stack:
            twins = twins_on(lab, [stack.enter_context(lab.beside(x)) for x in self.twin_devices])
            send([])
            for number in self.numbers:
                if not (variants := supply.programs(number)):
                    return
                found, outcomes = list[Found](), list[Probed]()
                for variant in variants:
                    found.append(lab.find(variant))
                    outcomes.append(_outcome(lab, twins, variant, found[-1]))
                    # The gradient would only fail, or be refused, for the same reason.
                    if outcomes[0].result.status in (*FAILURES, "unsupported"):
                        break
                supply.learn(variants[0], found)
                send(outcomes)
                if time.monotonic() - started > self.seconds or not outcomes[-1].result.ran:
                    return


def _outcome(lab: DeviceLab, twins: Sequence[Twin], variant: Variant, found: Found) -> Probed:
    label = variant.id.split("/")[1] + ("g" if variant.gradient else "")
    is_wide = found.finding.kind == "inconclusive" and found.finding.accuracy
    found = replace(found, finding=about_xla(found.finding))
    first = lab.runner.result_of(variant, lab.device, found)
    if (is_wide or (variant.raw_ops and first.status == "pass")) and found.task:
        if (lead := first_lead(lab, twins, found.task.variant)) and not lead.failure:
            return _unsettled(lead, first, label)
        if lead and lead.failure and about_xla(lead.failure.finding).status in FAILURES:
            found = lead.failure
            first = lab.runner.result_of(variant, lab.device, found)
    if first.status == "timeout" and (why := _why_no_hang(lab, found)):
        facts = {"status": "skip", "kind": "inconclusive", "message": f"inconclusive: {why}"}
        first = first.model_copy(update=facts)
    if first.status not in FAILURES or not found.task:
        return Probed(first, first.accuracy)
    return _attributed(lab, first, in_tensorflows_ops(lab, found) or found, label)


def _why_no_hang(lab: DeviceLab, found: Found) -> str:
    if found.task and may_not_end(found.task.variant):
        return "one of its loops may never end"
    if found.task and is_only_slow(lab, found):
        return "it ran out of time, on an input set that passes alone"
    return ""


def _unsettled(lead: Lead, first: Result, label: str) -> Probed:
    message = f"inconclusive: it gives other values {lead.how}, and the oracle cannot tell why"
    facts = {"status": "skip", "kind": "inconclusive", "message": message}
    result = first.model_copy(update={"id": f"{EXPLORED}lead/{label}", **facts})
    with suppress(SpecError):
        if not lead.variant.program.is_traced:
            return Probed(result, first.accuracy, case_text(lead.variant, label, message))
    return Probed(result, first.accuracy)


def _attributed(lab: DeviceLab, first: Result, found: Found, label: str) -> Probed:
    assert found.task
    attribution = attribute(lab, lab.runner.expectations_on(lab.device), found)
    if not attribution.unexplained:
        entry = attribution.known[0]
        known = {"id": f"{EXPLORED}{entry.finding or 'known'}/{label}", "known": entry.reason}
        return Probed(first.model_copy(update={**known, "link": entry.link}), first.accuracy)

    variant, (rest, finding) = found.task.variant, attribution.unexplained
    with suppress(NotReproduced, SpecError, BadInput):
        limits = _SHRINKING_SECONDS, _SHRINKING_TRIES
        search = Search(lab, case_of(first.id), rest, finding, *limits)
        shrunk = search.run()
        if shrunk.program.is_traced:  # Now that it is small, it may fail as a case too.
            if as_a_case := in_tensorflows_ops(lab, lab.find(shrunk)):
                return _attributed(lab, first, as_a_case, label)
            return _as_a_module(lab, search.best, first, label)
        what = "the gradient of " if variant.gradient else ""
        about = f"Shrunk from {what}{first.expr}"
        text = case_text(shrunk, f"{circumstances(shrunk)}.{label}", about)
        result = _as_written(lab, cause_of(shrunk, search.best.finding), text)
        if way_of_failing(result) == way_of_failing(finding):
            return Probed(result, first.accuracy, text)
    if variant.program.is_traced:
        return _as_a_module(lab, Failure(variant, found.finding, ()), first, label)
    with suppress(SpecError, BadInput):  # A case of its own, with the id that its values came from.
        text = case_text(variant, label.removesuffix("g"))
        again = _as_written(lab, AS_GENERATED, text)
        repeats = way_of_failing(again) == way_of_failing(first)
        result = (again if repeats else first).model_copy(update={"repeats": repeats})
        return Probed(result, first.accuracy, text)
    return Probed(first, first.accuracy)


def _as_written(lab: DeviceLab, file: str, case: str) -> Result:
    [variant] = load_case_file(Path(f"{file}.yaml"), (HEADER + case).encode())
    return lab.runner.run(variant, lab.device)


def _as_a_module(lab: DeviceLab, failure: Failure, first: Result, label: str) -> Probed:
    """With the files that `verify` takes."""
    variant, cause = failure.variant, cause_of(failure.variant, failure.finding)
    inputs, result = lab.find(variant).inputs, lab.runner.run(variant, lab.device)
    if not inputs or way_of_failing(result) != way_of_failing(failure.finding):
        return Probed(first.model_copy(update={"repeats": False}), first.accuracy)
    pairs = zip(variant.operands, inputs.arrays, strict=True)
    arrays = [
        y if is_native(x.tensor.dtype) else x.tensor.dtype.widen(y)
        for x, y in pairs
        if x.mode != "constant"
    ]
    np.savez(saved := BytesIO(), *arrays)
    module = str(Lowered.as_written(variant, inputs).module).encode()
    files = {f"{cause}.{label}.mlir": module, f"{cause}.{label}.npz": saved.getvalue()}
    facts = {"id": f"{cause}/{circumstances(variant)}.{label}", "expr": " ".join(variant.ops)}
    return Probed(lab.runner.mark(result.model_copy(update=facts)), first.accuracy, files=files)
