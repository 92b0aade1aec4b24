"""Several runs, such as the shards and devices of one night, as one."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TypeVar

from conformance.common.problems import BadInput, Problem
from conformance.results.completeness import selection_key
from conformance.results.environment import combined
from conformance.results.record import DeviceRecord, Key, Result, Run

Stored = tuple[Run, list[Result]]
V = TypeVar("V")

# Of two results for one variant and device, the later in this order is kept.
_GRAVITY = ("not_run", "pass", "skip", "unsupported", "known", "unexpected")


def merge(runs: Mapping[str, Stored], required: Sequence[str] = ()) -> Stored:
    """`runs` go by the names that messages use. Raises `BadInput`."""
    headers = [run for run, _ in runs.values()]
    if len({run.seed for run in headers}) > 1:
        seeds = ", ".join(f"{run.seed} in {name}" for name, (run, _) in runs.items())
        raise BadInput([Problem(f"cannot merge runs with different seeds: {seeds}")])
    parts = [part for run in headers for part in run.parts or [run]]
    devices, contradictions = _devices(parts, required)
    results, conflicts = _results(runs)
    conflicts += [x for run in headers for x in run.conflicts]
    merged = Run(
        started=min(part.started for part in parts),
        seed=parts[0].seed,
        selection=_common(part.selection for part in parts),
        environment=_common(part.environment for part in parts),
        devices=devices,
        cases=" ".join(sorted({part.cases for part in parts} - {""})),
        planned=len(results) + _missing(runs.values()),
        expectations=next((part.expectations for part in parts if part.expectations), ""),
        devices_file=next((part.devices_file for part in parts if part.devices_file), ""),
        unmatched=_stale_everywhere(parts),
        unselected=sorted(
            {x for part in parts for x in part.unselected} - {x.name for x in devices}
        ),
        superseded=any(run.superseded for run in headers if run.parts),
        parts=parts,
        gaps=list(_gaps(parts)),
        conflicts=list(dict.fromkeys([*contradictions, *_other_cases(parts), *conflicts])),
    )
    return merged, results


def _common(mappings: Iterable[Mapping[str, V]]) -> dict[str, V]:
    first, *others = mappings
    return {key: x for key, x in first.items() if all(other.get(key) == x for other in others)}


def _stale_everywhere(parts: Sequence[Run]) -> list[str]:
    """The expectations that match nothing in any of the merged runs."""
    first, *others = [part for part in parts if part.planned] or parts
    return [line for line in first.unmatched if all(line in part.unmatched for part in others)]


def _devices(parts: Sequence[Run], required: Sequence[str]) -> tuple[list[DeviceRecord], list[str]]:
    by_name: dict[str, list[DeviceRecord]] = defaultdict(list)
    for device in (device for part in parts for device in part.devices):
        by_name[device.name].append(device)
    for name in required:
        kind = by_name[name][0].type if by_name[name] else ""
        cause = next((x.not_run for x in by_name[name] if x.not_run), "no run has it")
        by_name[name].append(DeviceRecord(name=name, type=kind, not_run=cause, required=True))
    devices, contradictions = [], []
    for name, records in by_name.items():
        device, found = combined(records)
        devices.append(device)
        contradictions += [f"{name} differs between the runs: {x}" for x in found]
    return devices, contradictions


def _results(runs: Mapping[str, Stored]) -> tuple[list[Result], list[str]]:
    by_key: dict[Key, list[tuple[str, Result]]] = defaultdict(list)
    for name, (_, results) in runs.items():
        for result in results:
            by_key[result.key].append((name, result))
    kept, conflicts = [], []
    for (variant_id, device), rivals in by_key.items():
        if len(rivals) == 1:
            kept.append(rivals[0][1])
            continue
        kept.append(max((x for _, x in rivals), key=lambda x: _GRAVITY.index(x.outcome)))
        if len({x.status for _, x in rivals if x.ran}) > 1:
            statuses = ", ".join(f"{x.status} in {name}" for name, x in rivals if x.ran)
            conflicts.append(f"conflicting results for {variant_id} on {device}: {statuses}")
    return kept, conflicts


def _missing(runs: Iterable[Stored]) -> int:
    """A run that stopped early is made good by another attempt at the same plan."""
    done: dict[tuple[int, object], set[Key]] = defaultdict(set)
    for run, results in runs:
        devices = frozenset(x.name for x in run.devices if not x.not_run)
        plan = id(run) if run.parts else (selection_key(run), run.cases, run.shard, devices)
        done[run.planned, plan].update(result.key for result in results)
    return sum(max(planned - len(keys), 0) for (planned, _), keys in done.items())


def _shard_sets(parts: Sequence[Run]) -> dict[tuple[str, int], dict[str, set[int]]]:
    """For each selection and number of shards, the shards that each device ran."""
    sets: dict[tuple[str, int], dict[str, set[int]]] = defaultdict(lambda: defaultdict(set))
    for part in parts:
        number, count = map(int, part.shard.split("/"))
        for device in part.devices:
            if not device.not_run:
                sets[selection_key(part), count][device.name].add(number)
    return sets


def _gaps(parts: Sequence[Run]) -> Iterator[str]:
    for (_, count), by_device in _shard_sets(parts).items():
        for number in range(1, count + 1):
            if lacking := [name for name, numbers in by_device.items() if number not in numbers]:
                yield f"shard {number}/{count} is missing for {', '.join(lacking)}"


def _other_cases(parts: Sequence[Run]) -> Iterator[str]:
    """Shards of different case files may leave variants out between them."""
    digests: dict[str, set[str]] = defaultdict(set)
    for part in parts:
        if part.shard != "1/1" and part.cases:
            digests[selection_key(part)].add(part.cases)
    if any(len(found) > 1 for found in digests.values()):
        yield "the shards ran different versions of the case files"
