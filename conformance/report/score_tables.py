"""The scores as text, as Markdown and as CSV."""

import csv
import io
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import astuple

from conformance.common.wording import counted
from conformance.report.instructions import LEGEND, instruction_table
from conformance.report.score import DeviceScore, Score, scores
from conformance.report.summary import Summary
from conformance.report.terminal import not_run_lines
from conformance.report.text import code_span, printable

_COUNTS = ["passed", "failed", "unsupported", "untested"]
_CAUSES_SHOWN = 20
_TITLE_LENGTH = 160
_STARTS_A_FORMULA = tuple("=+-@")

_Table = list[list[str]]  # The first row has the headings.


def _one_line(text: str) -> str:
    return " ".join(printable(text).split())


def _with_sign(percent: str) -> str:
    return f"{percent}%" if percent else "-"


def _headline(score: DeviceScore) -> str:
    total = score.total
    verdict = f"{total.percent()}% conformant" if total.percent() else "nothing was judged"
    counts = ", ".join(f"{n:,} {word}" for n, word in zip(astuple(total), _COUNTS, strict=True))
    return f"{verdict} ({counts})"


def _facts(summary: Summary, score: DeviceScore) -> str:
    device, covered = score.device, summary.coverage.get(score.device.name)
    facts = f"{device.software}; {device.accuracy}"
    if covered:
        facts += f"; {len(covered.untested)} of its {covered.total} kernels are untested"
    if score.left_out:
        facts += (
            f"; the score leaves out {counted(score.left_out, 'failure')} of TensorFlow's lowering"
        )
    return _one_line(facts)


def _warnings(summary: Summary) -> list[str]:
    partial = [f"The run is not whole: {x}" for x in summary.shortfalls]
    if summary.left_out:
        partial.append(
            f"The run is not whole: {len(summary.left_out):,} were left out for want of time"
        )
    return list(map(_one_line, [*partial, *not_run_lines(summary.run.devices)]))


def _tables(score: DeviceScore, quoted: Callable[[str], str]) -> Iterator[tuple[str, _Table]]:
    def by(heading: str, parts: Mapping[str, Score]) -> _Table:
        worst_first = sorted(parts.items(), key=lambda item: float(item[1].percent() or "inf"))
        return [[heading, "conformance", *_COUNTS]] + [
            [quoted(name), _with_sign(x.percent()), *(f"{n:,}" for n in astuple(x))]
            for name, x in worst_first
        ]

    yield "By op family", by("family", score.by_family)
    yield "By dtype", by("dtype", score.by_dtype)
    rows = [
        [
            *(f"{x.failures:,}", _with_sign(x.percent_after), "known" if x.is_known else "new"),
            *(quoted(x.example), quoted(x.title[:_TITLE_LENGTH])),
        ]
        for x in score.causes[:_CAUSES_SHOWN]
    ]
    if rows:
        shown = f" ({len(rows)} of {len(score.causes):,})" if len(rows) < len(score.causes) else ""
        headings = ["failures", "once fixed", "state", "example", "cause"]
        yield f"Causes to fix first{shown}", [headings, *rows]
    if score.instructions:
        yield f"By StableHLO's op ({LEGEND})", instruction_table(score.instructions)


def _aligned(table: _Table) -> Iterator[str]:
    columns: list[Sequence[str]] = []
    for column in zip(*table, strict=True):
        pad = (
            str.rjust
            if column[0] in (*_COUNTS, "conformance", "failures", "once fixed")
            else str.ljust
        )
        columns.append([pad(x, max(map(len, column))) for x in column])
    return (f"  {'  '.join(row)}".rstrip() for row in zip(*columns, strict=True))


def as_text(summary: Summary) -> str:
    blocks = ["\n".join(_warnings(summary))]
    for score in scores(summary):
        name = _one_line(score.device.name)
        blocks.append(f"{name}: {_headline(score)}\n{_facts(summary, score)}")
        blocks += ["\n".join([title, *_aligned(x)]) for title, x in _tables(score, _one_line)]
    return "\n\n".join(filter(None, blocks))


def as_markdown(summary: Summary) -> str:
    def in_a_cell(text: str) -> str:
        return code_span(_one_line(text)).replace("|", "\\|")

    blocks = list(map(code_span, _warnings(summary)))
    for score in scores(summary):
        name = code_span(_one_line(score.device.name))
        blocks += [f"## {name}: {_headline(score)}", code_span(_facts(summary, score))]
        for title, (headings, *rows) in _tables(score, in_a_cell):
            lines = (f"| {' | '.join(x)} |" for x in (headings, ["---"] * len(headings), *rows))
            blocks += [f"### {title}", "\n".join(lines)]
    return "\n\n".join(blocks)


def as_csv(summary: Summary) -> str:
    def cell(value: object) -> object:
        text = _one_line(value) if isinstance(value, str) else ""
        return f"'{text}" if text.startswith(_STARTS_A_FORMULA) else text or value

    columns = ["device", "row", "family", "dtype", "percent", *_COUNTS, "cause", "example"]
    rows: list[list[object]] = [["", "warning", *[""] * 7, x] for x in _warnings(summary)]
    for score in scores(summary):
        name = score.device.name
        parts = [("device", "", "", score.total)]
        parts += [("family", family, "", x) for family, x in score.by_family.items()]
        parts += [("dtype", "", dtype, x) for dtype, x in score.by_dtype.items()]
        parts += [("both", *key, x) for key, x in score.by_family_and_dtype.items()]
        rows += [[name, *part[:3], part[3].percent(), *astuple(part[3])] for part in parts]
        rows += [
            [name, "cause", "", "", x.percent_after, "", x.failures, "", "", x.title, x.example]
            for x in score.causes
        ]
        rows += [[name, "instruction", *key, *[""] * 5, x] for key, x in score.instructions.items()]
    writer = csv.writer(output := io.StringIO(), lineterminator="\n")
    writer.writerow(columns)
    writer.writerows([*map(cell, row), *[""] * (len(columns) - len(row))] for row in rows)
    return output.getvalue().removesuffix("\n")
