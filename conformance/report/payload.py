"""The data inside index.html: an index of every result, and as many details as there is room for.

Each part is JSON, gzipped and in base64, so no text of a result ever meets the HTML parser.
"""

import base64
import gzip
import json
import math
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import asdict, astuple
from itertools import chain
from typing import Any

from conformance.report.changes import TITLES
from conformance.report.groups import Group, group_failures
from conformance.report.summary import OUTCOME_WORDS, Summary
from conformance.report.suspects import suspect_dtypes, suspect_ops
from conformance.results.history import Night, flips
from conformance.results.record import FAILURES, DeviceRecord, Result, Run

MOST_BYTES = 8_500_000
MOST_SCRIPT_CHARACTERS = 50_000
_MOST_UNPACKED_BYTES = 32 << 20  # This bounds the time that packing takes.
_CHUNK_BYTES = 1 << 20  # The page unpacks one chunk to show one result.
_MOST_FLIPS = 2000
_MOST_CHANGES = 5000  # In each section.
_COLUMNS = (
    *("id", "device", "outcome", "status", "program", "folded", "group"),
    *("rank", "kind", "isNew", "isWorse", "isFlaky", "isRandom", "judge", "errors", "fraction"),
    "suspects",
)
_IN_THE_INDEX = {"type", "id", "device", "status", "ops", "dtypes", "gradient", "expr", "file"}


def payload(summary: Summary) -> dict[str, str]:
    """By the names that data.js looks for."""
    groups = group_failures(summary.results)
    index = _packed(_json(_index(summary, groups)))
    chunks, chunk_of = _details(summary.results, groups, MOST_BYTES - len(index))
    places = _packed(_json(_column(chunk_of.get(id(x)) for x in summary.results)))
    return {"index": index, "places": places, **{f"chunk-{n}": x for n, x in enumerate(chunks)}}


def devices_in_order(run: Run) -> list[DeviceRecord]:
    """Those that are merely absent come last."""
    return sorted(run.devices, key=lambda device: bool(device.not_run) and not device.required)


def _json(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode()


def _packed(content: bytes) -> str:
    return base64.b64encode(gzip.compress(content, compresslevel=3, mtime=0)).decode()


def _column(values: Iterable[Hashable]) -> dict[str, list[Any]]:
    """Each distinct value once, and for each result the number of its value."""
    numbers: dict[Hashable, int] = {}
    rows = [numbers.setdefault(value, len(numbers)) for value in values]
    return {"values": list(numbers), "rows": rows}


def _finite(number: float) -> float | None:
    return number if math.isfinite(number) else None


def _judged_by(x: Result) -> str:
    if x.is_of_a_model:
        return "as a model"
    return (
        "by its own assertions"
        if x.own_assertions
        else ("against eager" if x.against_eager else "")
    )


def _index(summary: Summary, groups: Sequence[Group]) -> dict[str, Any]:
    run, results = summary.run, summary.results
    group_of = {id(x): number for number, group in enumerate(groups) for x in group.results}
    rank_of = {id(x): rank for group in groups for rank, x in enumerate(group.results)}
    sections = summary.changes.sections if summary.changes else {}
    regressions = {(x.subject, x.device) for x in sections.get("regressions", ())}

    def row(x: Result) -> tuple[Hashable, ...]:
        proof, accuracy = x.proof, x.accuracy
        errors = accuracy.worst_by_op if accuracy else {}
        if accuracy and accuracy.worst and x.steps <= 1:
            errors = dict.fromkeys(x.ops[:1], accuracy.worst)
        return (
            x.id,
            x.device,
            x.outcome,
            x.status,
            (tuple(x.ops), x.steps, tuple(x.dtypes), x.gradient, x.expr, x.file, x.bundled),
            tuple(proof.folded_ops) if proof else (),
            group_of.get(id(x)),
            rank_of.get(id(x)),
            x.kind,
            x.key in regressions,
            x.unexpected and x.status in FAILURES and bool(x.surprise),
            x.repeats is False,
            bool(x.draws),
            _judged_by(x),
            tuple((op, y.ulps, _finite(y.allowed), y.of_terms) for op, y in errors.items()),
            accuracy and _finite(accuracy.max_share_of_allowance),
            (tuple(suspect_ops(x)), tuple(suspect_dtypes(x))) if x.status in FAILURES else None,
        )

    columns = list(zip(*map(row, results), strict=True)) or [()] * len(_COLUMNS)
    return {
        "run": {
            **run.model_dump(mode="json", include={"selection", "devices_file", "expectations"}),
            "devices": [
                device.model_dump(mode="json", exclude={"kernels"})
                for device in devices_in_order(run)
            ],
        },
        "seed": str(run.seed),  # JavaScript would round a large one.
        "coverage": {name: asdict(x) for name, x in summary.coverage.items()} or None,
        "passes": summary.passes,
        "words": OUTCOME_WORDS,
        "titles": TITLES,
        "columns": {name: _column(values) for name, values in zip(_COLUMNS, columns, strict=True)},
        "groups": [
            {"title": x.title, "blame": x.blame, "shared": x.shared, "link": x.results[0].link}
            for x in groups
        ],
        "changes": summary.changes
        and {
            name: {"count": len(found), "rows": list(map(astuple, found[:_MOST_CHANGES]))}
            for name, found in sections.items()
        },
        "trend": _trend([*summary.history.nights, Night.of(run, results)])
        if summary.history.nights
        else None,
    }


def _trend(nights: Sequence[Night]) -> dict[str, Any]:
    restless = flips(nights)
    return {
        "nights": [
            {
                "started": night.run.started,
                "counts": night.outcomes,
                "tensorflow": {x.name: x.environment.get("tensorflow") for x in night.run.devices},
            }
            for night in nights
        ],
        "flipCount": len(restless),
        "flips": [[*x.key, x.statuses, x.changes] for x in restless[:_MOST_FLIPS]],
    }


def _by_importance(results: Sequence[Result], groups: Sequence[Group]) -> Iterator[Result]:
    """An example of each cause, then the draws, the other failures in turns, and the rest."""
    turns = ((turn, x) for group in groups for turn, x in enumerate(group.results))
    ordered = chain(
        (group.results[0] for group in groups),
        (x for x in results if x.draws),
        (x for _, x in sorted(turns, key=lambda pair: pair[0])),
        (x for x in results if x.status != "pass"),
        results,
    )
    seen = set()
    for result in ordered:
        if id(result) not in seen:
            seen.add(id(result))
            yield result


def _detail(result: Result) -> bytes:
    left_out: dict[str, Any] = dict.fromkeys(_IN_THE_INDEX, True)
    left_out["evidence"] = {"module"}  # The page has its beginning, as `hlo`.
    if result.evidence and len(result.evidence.script or "") > MOST_SCRIPT_CHARACTERS:
        left_out["evidence"].add("script")
    fields = result.model_dump(mode="json", exclude=left_out, exclude_none=True)
    return _json(fields)


def _details(
    results: Sequence[Result], groups: Sequence[Group], room: int
) -> tuple[list[str], dict[int, int]]:
    """The chunks, and which holds each result."""
    numbers = {id(result): number for number, result in enumerate(results)}
    waiting = _by_importance(results, groups)
    chunks: list[str] = []
    chunk_of: dict[int, int] = {}
    while len(chunks) * _CHUNK_BYTES < _MOST_UNPACKED_BYTES:
        entries, size = {}, 0
        while size < _CHUNK_BYTES and (result := next(waiting, None)):
            entries[id(result)] = entry = b'"%d":%b' % (numbers[id(result)], _detail(result))
            size += len(entry)
        chunk = _packed(b"{%b}" % b",".join(entries.values()))
        room -= len(chunk)
        if not entries or room < 0:
            break
        chunk_of |= dict.fromkeys(entries, len(chunks))
        chunks.append(chunk)
    return chunks, chunk_of
