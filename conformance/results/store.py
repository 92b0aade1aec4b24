"""results.jsonl: a run's record, then one line for each result."""

import json
import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from pydantic import ValidationError

from conformance.problems import BadInput, Problem
from conformance.results.record import FORMAT_VERSION, Result, Run

FILE_NAME = "results.jsonl"

R = TypeVar("R", Run, Result)


def encode(records: Iterable[Run | Result]) -> bytes:
    # ASCII, because some readers also break lines at U+2028 and the like.
    lines = (json.dumps(x.model_dump(mode="json"), separators=(",", ":")) for x in records)
    return "".join(f"{line}\n" for line in lines).encode()


def append_result(folder: Path, result: Result) -> None:
    """Raises `OSError`, and then leaves no part of a line."""
    path = folder / FILE_NAME
    size = path.stat().st_size
    try:
        with path.open("ab") as file:
            file.write(encode([result]))
    except OSError:
        with suppress(OSError):
            os.truncate(path, size)
        raise


def results_file(place: Path) -> Path:
    return place / FILE_NAME if place.is_dir() else place


def read_results(place: Path) -> tuple[Run, list[Result]]:
    """From a run's folder, or from its file. Raises `BadInput`."""
    path = results_file(place)
    try:
        text = path.read_text(encoding="utf-8-sig", errors="replace")
    except OSError as error:
        raise BadInput([Problem(f"cannot read it: {error.strerror}", str(path))]) from None
    header, *lines = text.split("\n")
    run = _parse(Run, header, path, 1)
    results = []
    for number, line in enumerate(lines, 2):
        try:
            results += [_parse(Result, line, path, number)] if line.strip() else []
        except BadInput:
            if number <= len(lines):  # A last line with no end is what a killed run leaves.
                raise
    return run, results


def _parse(record: type[R], line: str, path: Path, number: int) -> R:
    cause = f"not the record of a {record.__name__.lower()}"
    try:
        fields = json.loads(line)
        version = fields.get("format") if record is Run and isinstance(fields, dict) else None
        if not (isinstance(version, int) and version > FORMAT_VERSION):
            return record.model_validate(fields)
        cause = f"format {version} is newer than this release reads; upgrade xla-conformance"
    except ValidationError as failure:
        error = failure.errors()[0]
        cause += f": {'.'.join(map(str, error['loc']))}: {error['msg'].lower()}"
    except (ValueError, RecursionError):
        cause += ": it is not JSON"
    raise BadInput([Problem(cause, str(path), number)])
