"""The expectations that would make a run's results known, and excuse no others."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from packaging.version import InvalidVersion, Version

from conformance.common.ids import EXPLORED, case_of
from conformance.results.expectations import Expectation, entries_about, marked
from conformance.results.margins import shared_limits
from conformance.results.patterns import covering_patterns
from conformance.results.record import FAILURES, PARTICULARS, DeviceRecord, Result, Run

_REASON_LENGTH = 160
_NAMES = re.compile(r"\0|\S*/\S*|\b(?:b?float|u?int|complex|[fsuc])\d+\b")  # Paths and dtypes.


def new_entries(
    run: Run, results: Sequence[Result], entries: Mapping[str, Expectation], reason: str | None
) -> list[Expectation]:
    """For all that `entries` leave unexpected, even if the run knew it from another file."""
    shared: dict[str, tuple[Expectation, list[str]]] = {}
    for device in run.devices:
        ours = [result for result in results if result.device == device.name]
        for entry in _for_device(device, ours, entries, reason):
            shared.setdefault(entry.model_dump_json(), (entry, []))[1].append(device.name)
    found = [entry.model_copy(update={"devices": names}) for entry, names in shared.values()]
    return sorted(found, key=lambda entry: entry.id)


def tightened(
    run: Run, results: Sequence[Result], entries: Mapping[str, Expectation]
) -> dict[str, Expectation]:
    """The entries that excuse any failure of their variants, with how those failed in this run."""
    devices = {device.name: device for device in run.devices}
    covered: dict[str, list[Result]] = defaultdict(list)
    for result in (x for x in results if x.status in FAILURES):
        device = devices[result.device]
        version = device.environment.get("tensorflow", "")
        for place, entry in entries_about(result, entries, device.type, version).items():
            if entry.foresees(result):
                covered[place].append(result)
    loose = [(place, x) for place, x in entries.items() if place in covered and not x.wrong]
    found = {place: x.model_copy(update=_how(covered[place], x.message)) for place, x in loose}
    return {place: entry for place, entry in found.items() if entry != entries[place]}


def _for_device(
    device: DeviceRecord,
    results: Sequence[Result],
    entries: Mapping[str, Expectation],
    reason: str | None,
) -> Iterator[Expectation]:
    version = device.environment.get("tensorflow", "")
    groups: dict[tuple[object, ...], list[Result]] = defaultdict(list)
    for result in sorted(results, key=lambda result: result.id):
        claim = result.surprise if result.status == "unsupported" else None
        bare = result.model_copy(update={"known": None, "surprise": claim})
        if marked(bare, entries, device.type, version, device.takes_modules).unexpected:
            groups[result.status, result.kind, _varies(result), _cause(result)].append(result)
    cases: dict[str, list[str]] = defaultdict(list)
    for result in results:
        cases[case_of(result.id)].append(result.id)
    for group in groups.values():
        first, ids = group[0], {result.id for result in group}
        neighbours = (x for case in set(map(case_of, ids)) for x in cases[case])
        fields: dict[str, Any] = {
            "id": covering_patterns(ids, [x for x in neighbours if x not in ids]),
            "tensorflow": _from_version(version),
            "status": first.status,
            "kind": first.kind,
            "varies": _varies(first),
            "reason": first.known or reason or _symptom(first),
            "link": first.link,
        }
        yield Expectation(**fields, **_how(group))


def _how(results: Sequence[Result], message: str = "") -> dict[str, Any]:
    """The keys that tell these failures from others."""
    described = [x for x in results if not x.id.startswith(EXPLORED)]
    if described and all(x.discrepancies for x in described):
        return {"wrong": shared_limits(described)}
    if all(x.status in ("error", "crash") or x.kind == "wrong_error" for x in results):
        return {"message": message or _common_phrase(results)}
    return {}


def _common_phrase(results: Sequence[Result]) -> str:
    """The longest part of the errors that is in each, and has no size, address or name in it."""
    if any(x.repeats is False for x in results):
        return ""
    line = results[0].message.strip().partition("\n")[0]
    error = line.partition(", got ")[2] if results[0].kind == "wrong_error" else line
    phrases = (x.strip(" ,.:;()'") for x in _NAMES.split(PARTICULARS.sub("\0", error)))
    shared = [x for x in phrases if all(x in result.message for result in results)]
    return max(shared, key=len, default="")[:_REASON_LENGTH]


def _varies(result: Result) -> bool:
    only_this_seed = result.discrepancies and all(x.seed_dependent for x in result.discrepancies)
    is_rare = bool(only_this_seed) and not result.draws
    return result.varies or result.repeats is False or is_rare


def _cause(result: Result) -> str:
    """A guess that keeps one defect in one entry."""
    if result.known or result.status == "pass":
        return result.known or ""
    if result.status == "fail":
        return case_of(result.id)
    return result.gist


def _symptom(result: Result) -> str:
    if result.status == "pass":
        return "Passes, though an earlier entry expects a failure."
    return f"Not yet explained: {' '.join(result.message.split()) or result.status}"[
        :_REASON_LENGTH
    ]


def _from_version(tensorflow: str) -> str:
    """A defect is taken to last until an unexpected pass says that it is gone."""
    try:
        version = Version(tensorflow)
    except InvalidVersion:
        return ""
    return f">={version.public}" if version.is_prerelease else f">={version.major}.{version.minor}"
