"""Verifies a user's model on a device, and makes a result and reproducers of what was found."""

import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from io import BytesIO
from typing import Any

import numpy as np

from conformance.backends.devices import Device
from conformance.backends.protocol import Died
from conformance.common.problems import NoReference, SpecError, Unavailable
from conformance.frontends.cases.writing import HEADER, case_text, comment
from conformance.frontends.tf_graph.importing import model_of
from conformance.ir.graph import Node
from conformance.ir.model import Model
from conformance.ir.parts import Part
from conformance.judge.blame import blamed
from conformance.judge.models.answer import finding_of
from conformance.judge.models.verifying import Inquiry, inquire
from conformance.judge.steps.bench import Bench, OnProgress
from conformance.judge.steps.faults import Fault
from conformance.judge.task import Found
from conformance.oracle.dtypes import Array
from conformance.results.record import FAILURES, Blame, Culprit, Evidence, Finding, Result
from conformance.run.advice import advised
from conformance.run.jobs import Outcome, Send
from conformance.run.lab import DeviceLab
from conformance.run.runner import Runner, no_device, our_fault
from conformance.triage import culprit
from conformance.triage.evidence import gather_evidence
from conformance.triage.script import NoScript, write_script
from conformance.triage.shrink import search

CULPRIT = "culprit"  # The name of the case, and the stem of its files.
_SECONDS_TO_SHRINK = 15
_THREADS = 2
_MOST_NODES_IN_A_CASE = 100


@dataclass(frozen=True)
class Subject:
    """A model, and what its result says about where it came from."""

    id: str
    # For a device: the traced model, or the finding if there is none. Raises `BadInput`.
    traced: Callable[[Device], Model | Finding]
    train: bool = False
    file: str = ""
    arguments: Sequence[str] = ()  # Those of the command.
    call: str = ""  # Which call it is, if it was captured.


def inconclusive(why: str) -> Finding:
    return Finding(status="skip", kind="inconclusive", message=f"Inconclusive: {why}.")


def model_or_refusal(captured: Mapping[str, Any]) -> Model | Finding:
    if "untraceable" not in captured:
        try:
            return model_of(captured)
        except NoReference as why:
            return inconclusive(str(why))
    facts = {key: captured.get(key, "") for key in ("op", "node", "source")}
    where = f", because of {facts['op']}" if facts["op"] else ""
    where += f" at {facts['source']}" if facts["source"] else ""
    sentence = f"Refused: it runs in eager, but cannot be traced{where}."
    return Finding(
        status="error",
        kind="refused",
        message=f"{sentence}\n  {captured['untraceable']}",
        culprit=Culprit(**facts) if facts["op"] else None,
    )


@dataclass
class Verifier:
    runner: Runner
    progress: OnProgress = lambda title, done, total: None
    threads: int = _THREADS
    # The reproducers of the last result, by the names of their files.
    files: dict[str, bytes] = field(default_factory=dict)
    was_interrupted: bool = False  # Its last result is then what was judged until Ctrl-C.

    def fingerprint(self, subject: Subject, device: str) -> str:
        """Traces the model. Empty where that fails. Raises `BadInput`."""
        traced = subject.traced(self.runner.pool.devices[device])
        return traced.fingerprint if isinstance(traced, Model) else ""

    def is_current(self, subject: Subject, earlier: Result) -> bool:
        """Whether that result is about the model and the inputs as they are now."""
        return bool(earlier.fingerprint == self.fingerprint(subject, earlier.device) != "")

    def result(self, subject: Subject, device: str) -> Result:
        started, self.files, self.was_interrupted = time.monotonic(), {}, False
        traced = subject.traced(self.runner.pool.devices[device])
        finding = (
            traced if isinstance(traced, Finding) else self._finding(traced, subject.id, device)
        )
        result = Result(
            **dict(finding),
            id=subject.id,
            device=device,
            steps=len(finding.nodes),
            gradient=subject.train,
            file=subject.file,
            fingerprint="" if self.was_interrupted else self.fingerprint(subject, device),
            call=subject.call,
            verified=list(subject.arguments),
            seconds=round(time.monotonic() - started, 3),
        )
        return self.runner.mark(result)

    def _finding(self, model: Model, result_id: str, name: str) -> Finding:
        try:
            lab = DeviceLab(self.runner, name)
            bench = Bench(model, lab.backend(), self.progress, self.threads)
            finding = finding_of(model, inquiry := inquire(bench))
            self.was_interrupted = inquiry.was_interrupted
        except Unavailable as why:
            return no_device(why)
        except Died as died:
            return Finding(status=died.status, message=f"Inconclusive: {died}.", stderr=died.stderr)
        except Exception:
            return Finding(status="error", message=f"Inconclusive: {our_fault()}")
        try:
            steps = self._follow_ups(lab, bench, inquiry, finding, result_id)
            for later in () if self.was_interrupted else steps:
                finding = later
        except KeyboardInterrupt:
            self.was_interrupted = True
        except Exception:  # The verdict stands.
            return finding.model_copy(
                update={"message": f"{finding.message}\nThen came {our_fault()}"}
            )
        return finding

    def _follow_ups(
        self, lab: DeviceLab, bench: Bench, inquiry: Inquiry, finding: Finding, result_id: str
    ) -> Iterator[Finding]:
        """For a failure: the finding with a reproducer, and then with advice."""
        model, case = bench.model, None
        nodes = [*(x.node for x in inquiry.faults), *inquiry.refused]
        if inquiry.faults:
            self.progress("Making a reproducer", 0, 0)
            culprit.narrow(bench, first := inquiry.faults[0])
            finding = finding_of(model, inquiry, culprit.in_eager(bench, first))
            subject = f"{result_id} on {lab.device}"
            finding, case = self._reproduced(bench, first, finding, subject, lab.device)
            yield finding
        elif nodes := nodes or [*filter(None, [inquiry.troubled])]:
            case = _up_to(nodes[0], model, lab)
        if nodes and not model.has_modules:
            yield advised(finding, lab, bench, nodes, case)

    def _reproduced(
        self, bench: Bench, fault: Fault, finding: Finding, subject: str, name: str
    ) -> tuple[Finding, Found | None]:
        """The finding with its evidence and its blame, and the failure of a small case."""
        evidence, case = Evidence(case="", signature=""), None
        blame: Blame | None = None
        if fault.part and any(x.op.stablehlo for x in fault.part.all_nodes):
            evidence = evidence.model_copy(update={"module": culprit.module(bench, fault)})
            blame = "compiler" if fault.part.variant.is_a_module else None
        else:
            with suppress(SpecError, search.NotReproduced):
                about = f"From {subject}. {finding.headline}"
                evidence, case = self._as_a_case(bench, fault, about, name) or (evidence, None)
                blame = case.finding.blame if case else None
        finding = finding.model_copy(update={"blame": blame})
        if not evidence.script:
            try:
                parts, device = culprit.raw_script(bench, fault), bench.backend.device
                environment = self.runner.pool.environment(name)
                script = write_script(parts, device, environment, subject, finding)
                evidence = evidence.model_copy(update={"script": script, "no_script": None})
            except NoScript as why:
                evidence = evidence.model_copy(update={"no_script": str(why)})
        if evidence.script:
            self.files[f"{CULPRIT}.py"] = evidence.script.encode()
        if evidence.module:
            self.files[f"{CULPRIT}.mlir"] = evidence.module.encode()
        return finding.model_copy(update={"evidence": evidence}), case

    def _as_a_case(
        self, bench: Bench, fault: Fault, about: str, name: str
    ) -> tuple[Evidence, Found] | None:
        """Writes a case with the smallest piece of the node's real inputs that still fails."""
        assert fault.part
        case_id, values = f"{CULPRIT}/{CULPRIT}", bench.model.inputs | fault.values
        for part in fault.part.only_for(fault.tensor), fault.part:
            variant = part.as_a_case(values, case_id)
            if (finding := self.runner.find(variant, name).finding).status == "fail":
                break
        else:
            return None
        if not variant.draws:  # Those have no inputs to cut.
            lab = DeviceLab(self.runner, name)
            shrinking = search.Search(lab, case_id, variant, finding, _SECONDS_TO_SHRINK)
            variant = shrinking.run(keeps_values=True)
        if (found := self.runner.find(variant, name)).finding.status != "fail":
            return None
        arrays: dict[str, Array] = {}
        case = comment(about) + HEADER + case_text(variant, CULPRIT, files=arrays)
        self.files[f"{CULPRIT}.yaml"] = case.encode()
        for file, array in arrays.items():
            np.save(content := BytesIO(), array)
            self.files[file] = content.getvalue()
        evidence = gather_evidence(found := blamed(found), name, self.runner.pool.environment(name))
        return evidence.model_copy(update={"case": case}), found


def _up_to(node: Node, model: Model, lab: DeviceLab) -> Found | None:
    """The failure of the case that ends at a node which is refused or crashes, if that is small."""
    if node in model.top_level and node.results:
        part = Part.whole(model).only_for(node.results[0])
        with suppress(SpecError):
            if len(part.all_nodes) <= _MOST_NODES_IN_A_CASE:
                found = lab.find(part.as_a_case(model.inputs, f"{CULPRIT}/{CULPRIT}"))
                return found if found.task and found.finding.status in FAILURES else None
    return None


@dataclass(frozen=True)
class ModelJob:
    """One model on one device. It holds the traced model, so it stays in the user's process."""

    verifier: Verifier
    subject: Subject
    device: str

    def run(self, runner: Runner, send: Send) -> None:
        # Bad input shows in tracing, and must leave the earlier run alone.
        self.subject.traced(runner.pool.devices[self.device])
        send(Outcome())
        result = self.verifier.result(self.subject, self.device)
        files = {f"{folder_for(result)}/{x}": y for x, y in self.verifier.files.items()}
        send(Outcome([result], files))
        if self.verifier.was_interrupted:
            raise KeyboardInterrupt


def folder_for(result: Result) -> str:
    """Where a run keeps the reproducers of a model."""
    function = result.id.partition("/")[2].replace("/", "-")
    return f"{CULPRIT}-{result.device}" + (f"-{function}" if result.call else "")
