"""What to do about a model that fails: the known defect that it has met, and ways round."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cache

from conformance.backends.protocol import Stopped
from conformance.common import bundled
from conformance.common.problems import SpecError, Unavailable
from conformance.common.validation import validate
from conformance.common.yamlfile import read_yaml
from conformance.ir.graph import Node
from conformance.judge.models.answer import finding_of
from conformance.judge.models.verifying import inquire
from conformance.judge.steps.bench import Bench
from conformance.judge.steps.kept_out import KeepingOut
from conformance.judge.task import Found
from conformance.results.expectations import Expectation, ExpectationsFile, load_expectations
from conformance.results.findings import KnownFinding
from conformance.results.record import Finding, Status
from conformance.run.explore.attribution import attribute
from conformance.run.lab import DeviceLab
from conformance.triage.shrink.blame import flags_without, guilty_passes

_RELEASES = "2.19.1", "2.20.0", "2.21.0", "2.22.1"  # Those that the expectations were made on.
_MOST_PASSES = 2
_OUTCOMES = {"pass": "The model is right with", "skip": "The answer is inconclusive with"}


@cache
def _entries() -> list[Expectation]:
    return list(load_expectations(bundled.EXPECTATIONS).values())


@cache
def _findings() -> dict[str, KnownFinding]:
    file = validate(ExpectationsFile, read_yaml(bundled.EXPECTATIONS))
    return file.findings if file else {}


def advised(
    finding: Finding, lab: DeviceLab, bench: Bench, nodes: Sequence[Node], case: Found | None
) -> Finding:
    """`nodes` are the guilty ones, and `case` is the failure of a small program with the first."""
    device = lab.device, bench.backend.device.type
    bench.progress("Looking among the known defects", 0, 0)
    name = _known_defect(lab, device, case) if case else None
    lines = list(_about(name, device)) if name else []
    ways = list(_ways_round(lab, bench, nodes, case, _findings()[name].flag if name else ""))
    lines += [f"{_OUTCOMES[status]} {way}." for way, status in ways if status in _OUTCOMES]
    if not any(status in _OUTCOMES for _, status in ways):
        lines.append(f"It still fails with {', and with '.join(way for way, _ in ways)}.")
    message = "\n".join([finding.message, *lines])
    return finding.model_copy(update={"message": message, "finding": name})


def _known_defect(lab: DeviceLab, device: tuple[str, str], case: Found) -> str | None:
    """Only if the failure looks like that defect's, and goes away without its trigger."""
    version = lab.runner.pool.tensorflow_version(lab.device) or ""
    entries = [x for x in _entries() if x.holds_on(device, version)]
    alike = {x.finding for x in entries if _looks_like(x, case.finding)}
    attribution = attribute(lab, [x for x in entries if x.finding in alike], case)
    return None if attribution.unexplained else next((x.finding for x in attribution.known), None)


def _looks_like(entry: Expectation, finding: Finding) -> bool:
    """A trigger alone may mislead: without a zero, a loop that starts at 0 is another loop."""
    sorts = {x.expected for x in finding.discrepancies if x.expected}
    rows = entry.wrong or ()
    return not (sorts and rows) or any(x.expected is None or x.expected in sorts for x in rows)


def _about(name: str, device: tuple[str, str]) -> Iterator[str]:
    known = _findings()[name]
    yield f"This is the known defect {name}: {known.reason}"
    entries = [x for x in _entries() if x.finding == name]

    def is_in(release: str) -> bool:
        about = [
            x for x in entries if known.example and x.is_about(known.example.id, device, release)
        ]
        return bool(about) and about[-1].status != "pass"

    if releases := [x.rpartition(".")[0] for x in _RELEASES if is_in(x)]:
        lacking = [x.rpartition(".")[0] for x in _RELEASES if not is_in(x)]
        rest = f", and not in {', '.join(lacking)}" if lacking else ""
        yield f"It is in TensorFlow {', '.join(releases)}{rest}."
    yield f"Its public report: {known.link}" if known.link else "We know of no public report."


def _ways_round(
    lab: DeviceLab, bench: Bench, nodes: Sequence[Node], case: Found | None, flag: str
) -> Iterator[tuple[str, Status]]:
    """Each, and how the whole model then fares."""
    flags = [flag] if flag else []
    if case and case.task and case.finding.blame != "lowering" and not flag:
        bench.progress("Looking for the guilty pass", 0, 0)
        with suppress(Unavailable):
            passes = guilty_passes(lab, case.task.variant)[0][:_MOST_PASSES]
            flags = [flags_without(x, lab) for x in passes]
    for further in flags:
        with lab.with_flags(further):
            yield f"XLA_FLAGS={further}", _status(lambda: _anew(bench, lab))
    places = " and ".join(dict.fromkeys(x.place for x in nodes))
    yield f"{places} kept out of XLA", _status(lambda: KeepingOut(_anew(bench, lab), nodes))


def _anew(bench: Bench, lab: DeviceLab) -> Bench:
    def progress(title: str, done: int, total: int) -> None:
        bench.progress(f"Trying a way round. {title}", done, total)

    return Bench(bench.model, lab.backend(), progress, bench.threads)


def _status(on: Callable[[], Bench]) -> Status:
    with suppress(Stopped, SpecError, Unavailable):
        if (inquiry := inquire(bench := on())).was_interrupted:
            raise KeyboardInterrupt
        return finding_of(bench.model, inquiry).status
    return "error"
