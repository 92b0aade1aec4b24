"""`conformance accept`."""

import io
import shlex
from collections.abc import Sequence, Sized
from pathlib import Path

from pydantic import ValidationError
from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap
from ruamel.yaml.error import YAMLError

from conformance.files.writing import write_whole
from conformance.files.yamlfile import read_content
from conformance.problems import BadInput, Problem
from conformance.report.text import printable
from conformance.results.accept import new_entries, tightened
from conformance.results.expectations import FORMAT_VERSION, Expectation, load_expectations
from conformance.results.limits import Limit
from conformance.results.store import read_results

_EMPTY = f"version: {FORMAT_VERSION}\nexpectations:\n".encode()


def accept_run(place: Path, file: str | None, reason: str | None, tighten: bool = False) -> str:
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
        loose = tightened(run, results, entries)
        kept = entries | loose if tighten else entries
        added = new_entries(run, results, kept, reason)
    except ValidationError as failure:
        raise BadInput([Problem(failure.errors()[0]["msg"], str(place))]) from None
    if added or kept != entries:
        content = _edited(path, content, list(kept.values()), added)
        if list(load_expectations(path, content).values()) != [*kept.values(), *added]:
            raise BadInput([Problem("cannot add to it without changing its entries", str(path))])
        write_whole(path.resolve(), content)

    lines = [f"Nothing to add to {path}."]
    if added:
        lines = [
            f"Added {_counted(added)} to {path}. Check the reasons, and run with"
            f" --expectations {shlex.quote(str(path))}."
        ]
    if tighten:
        lines.append(f"Tightened {_counted(loose)}.")
    elif loose:
        lines.append(f"Any failure is excused by {_counted(loose)}. --tighten says which is meant.")
    return printable("\n".join(lines))


def _counted(entries: Sized) -> str:
    return f"{len(entries):,} {'entry' if len(entries) == 1 else 'entries'}"


def _edited(
    path: Path, content: bytes, kept: Sequence[Expectation], added: Sequence[Expectation]
) -> bytes:
    """With the file's comments, quotes and order kept."""
    yaml = YAML()
    yaml.preserve_quotes, yaml.width = True, 4096
    yaml.indent(mapping=2, sequence=4, offset=2)
    try:
        file = yaml.load(content)
    except YAMLError as error:
        raise BadInput([Problem(f"cannot add to it: {error}", str(path))]) from None
    file["expectations"] = file["expectations"] or []
    for written, entry in zip(file["expectations"], kept, strict=True):
        for key, value in _as_written(entry).items():
            if key in ("wrong", "message") and not written.get(key):
                # Not at the end, where it would follow the blank lines and the next comment.
                written.insert(max(len(written) - 1, 0), key, value)
    file["expectations"] += map(_as_written, added)
    yaml.dump(file, edited := io.BytesIO())
    return edited.getvalue()


def _as_written(entry: Expectation | Limit) -> dict[str, object]:
    fields = {
        name: x[0] if isinstance(x, list) and len(x) == 1 else x
        for name, x in entry.model_dump().items()
        if x not in (None, "", []) and x is not False
    }
    if isinstance(entry, Expectation) and entry.wrong:
        fields["wrong"] = rows = [CommentedMap(_as_written(limit)) for limit in entry.wrong]
        for row in rows:
            row.fa.set_flow_style()
    return fields
