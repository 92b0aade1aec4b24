"""`conformance accept`."""

import io
import shlex
from collections.abc import Sequence
from pathlib import Path

from pydantic import ValidationError
from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from conformance.files.writing import write_whole
from conformance.files.yamlfile import read_content
from conformance.problems import BadInput, Problem
from conformance.report.text import printable
from conformance.results.accept import new_entries
from conformance.results.expectations import FORMAT_VERSION, Expectation, load_expectations
from conformance.results.store import read_results

_EMPTY = f"version: {FORMAT_VERSION}\nexpectations:\n".encode()


def accept_run(place: Path, file: str | None, reason: str | None) -> str:
    """Says what it did. Raises `BadInput`."""
    run, results = read_results(place)
    if run.conflicts:
        raise BadInput([Problem("the runs that were merged into it conflict", str(place))])
    path = Path(
        file or (run.expectations if Path(run.expectations).is_file() else "expectations.yaml")
    )
    content = read_content(path) if path.exists() else _EMPTY
    entries = load_expectations(path, content)
    try:
        added = new_entries(run, results, entries, reason)
    except ValidationError as failure:
        raise BadInput([Problem(failure.errors()[0]["msg"], str(place))]) from None
    if not added:
        return printable(f"Nothing to add to {path}.")
    content = _extended(path, content, added)
    if list(load_expectations(path, content).values()) != [*entries.values(), *added]:
        raise BadInput([Problem("cannot add to it without changing its entries", str(path))])
    write_whole(path.resolve(), content)
    count = f"{len(added):,} {'entry' if len(added) == 1 else 'entries'}"
    return printable(
        f"Added {count} to {path}. Check the reasons, and run with"
        f" --expectations {shlex.quote(str(path))}."
    )


def _extended(path: Path, content: bytes, added: Sequence[Expectation]) -> bytes:
    """With the file's comments, quotes and order kept."""
    yaml = YAML()
    yaml.preserve_quotes, yaml.width = True, 4096
    yaml.indent(mapping=2, sequence=4, offset=2)
    try:
        file = yaml.load(content)
    except YAMLError as error:
        raise BadInput([Problem(f"cannot add to it: {error}", str(path))]) from None
    file["expectations"] = file["expectations"] or []
    file["expectations"] += map(_as_written, added)
    yaml.dump(file, extended := io.BytesIO())
    return extended.getvalue()


def _as_written(entry: Expectation) -> dict[str, object]:
    fields = {name: value for name, value in entry.model_dump().items() if value}
    return {name: x[0] if isinstance(x, list) and len(x) == 1 else x for name, x in fields.items()}
