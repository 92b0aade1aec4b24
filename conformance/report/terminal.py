"""The lines that end a run."""

import shlex
from collections.abc import Sequence
from pathlib import Path
from textwrap import indent

from conformance.report.changes import headline
from conformance.report.summary import Summary, tally
from conformance.report.text import describe, printable
from conformance.results.record import DeviceRecord

_SHOWN_IN_FULL = 5
_LISTED = 20


def unexpected_lines(summary: Summary) -> list[str]:
    unexpected, lines = summary.having("unexpected"), []
    for number, result in enumerate(unexpected[:_LISTED]):
        heading = printable(f"{result.id} on {result.device}")
        if number < _SHOWN_IN_FULL:
            lines += [heading, indent(describe(result), "  "), ""]
        else:
            lines.append(f"{heading}: {result.status}")
    if len(unexpected) > _LISTED:
        lines.append(f"and {len(unexpected) - _LISTED:,} more in the report")
    return lines


def not_run_lines(devices: Sequence[DeviceRecord]) -> list[str]:
    return [printable(f"{x.name}: not run ({x.not_run})") for x in devices if x.not_run]


def closing_lines(summary: Summary, folder: Path) -> list[str]:
    lines = summary.notes[:_LISTED]
    if len(summary.notes) > _LISTED:
        lines.append(f"and {len(summary.notes) - _LISTED:,} more in the report")
    for device in summary.run.devices:
        if not device.not_run:
            counts = tally(summary.counts(device.name))
            lost = summary.lost_devices.get(device.name)
            lines.append(f"{device.name} ({device.software}): {counts}" + f" ({lost})" * bool(lost))
    lines += not_run_lines(summary.run.devices)
    if summary.changes:
        lines.append(f"Against the baseline: {headline(summary.changes)}")
    if scripted := [x for x in summary.having("unexpected") if x.evidence and x.evidence.script]:
        command = "conformance", "repro", str(folder), scripted[0].id
        lines.append(f"For a standalone script: {shlex.join(command)}")
    return list(map(printable, [*lines, f"{summary.verdict}. Report: {folder / 'index.html'}"]))
