"""The expectations that would make a run's results known."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from packaging.version import InvalidVersion, Version

from conformance.ids import case_of
from conformance.results.expectations import Expectation, marked
from conformance.results.patterns import covering_patterns
from conformance.results.record import DeviceRecord, Result, Run

_REASON_LENGTH = 160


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
        if marked(bare, entries, device.type, version).unexpected:
            groups[result.status, result.kind, _varies(result), _cause(result)].append(result)
    for group in groups.values():
        first, ids = group[0], {result.id for result in group}
        fields: dict[str, Any] = {
            "id": covering_patterns(ids, [x.id for x in results if x.id not in ids]),
            "tensorflow": _from_version(version),
            "status": first.status,
            "kind": first.kind,
            "varies": _varies(first),
            "reason": first.known or reason or _symptom(first),
            "link": first.link,
        }
        yield Expectation(**fields)


def _varies(result: Result) -> bool:
    return result.varies or result.repeats is False


def _cause(result: Result) -> str:
    """A guess that keeps one defect in one entry."""
    if result.known or result.status == "pass":
        return result.known or ""
    if result.status == "fail":
        return case_of(result.id)
    return re.sub(r"\d+", "", _symptom(result))[:60]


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
