"""Adds to an expectations file's text, so that its comments, quotes and order stay as they are."""

from collections.abc import Sequence
from textwrap import indent
from typing import Any

import yaml

from conformance.common.yamlwriter import Inline, dump_yaml
from conformance.results.expectations import Expectation
from conformance.results.limits import Limit

_ONE_LINE = 1 << 20


def with_entries(text: str, kept: Sequence[Expectation], added: Sequence[Expectation]) -> str:
    """`kept` are the file's entries, which may have gained `wrong` or `message`."""
    text = text.removesuffix("\n") + "\n"
    root: Any = yaml.compose(text)
    [(key, entries)] = [pair for pair in root.value if pair[0].value == "expectations"]
    changes = [_appending(text, root, key, entries, list(map(_as_written, added)))] if added else []
    for node, entry in zip(entries.value if kept else (), kept, strict=True):
        present = {key.value for key, _ in node.value} | {"<<"}
        gained = {
            x: y for x, y in _as_written(entry).items() if x in {"wrong", "message"} - present
        }
        if gained:
            # Before the last key. After it may come blank lines and the next entry's comment.
            mark = node.value[-1][0].start_mark
            margin = " " * mark.column
            new = (
                _flow(gained)[1:-1] + ", "
                if node.flow_style
                else _block(gained, margin).lstrip() + margin
            )
            changes.append((mark.index, mark.index, new))
    for start, end, new in sorted(changes, reverse=True):
        text = text[:start] + new + text[end:]
    return text


def _appending(
    text: str, root: Any, key: Any, entries: Any, added: list[Any]
) -> tuple[int, int, str]:
    """The start and the end of the text to replace, and what with."""
    end = entries.end_mark
    if not entries.value and root.flow_style:
        return entries.start_mark.index, end.index, " " + _flow(added)
    if not entries.value:  # The rest of the line may be a comment.
        rest = text[end.index : (line_end := text.index("\n", end.index) + 1)]
        return (
            key.end_mark.index,
            line_end,
            f":{rest}{_block(added, ' ' * (key.start_mark.column + 2))}",
        )
    if entries.flow_style:
        last = entries.value[-1].end_mark.index
        return last, last, ", " + _flow(added)[1:-1]
    line_start = end.index - end.column
    return line_start, line_start, _block(added, " " * entries.start_mark.column)


def _flow(data: object) -> str:
    return dump_yaml(data, _ONE_LINE, inline=True).strip()


def _block(data: object, margin: str) -> str:
    return indent(dump_yaml(data, _ONE_LINE, inline=False), margin)


def _as_written(entry: Expectation | Limit) -> dict[str, object]:
    fields = {
        name: x[0] if isinstance(x, list) and len(x) == 1 else x
        for name, x in entry.model_dump().items()
        if x not in (None, "", []) and x is not False
    }
    if isinstance(entry, Expectation) and entry.wrong:
        fields["wrong"] = [Inline(_as_written(limit)) for limit in entry.wrong]
    return fields
