"""`conformance diff`."""

from pathlib import Path

import click

from conformance.common.options import ExitStatus
from conformance.common.problems import BadInput, Problem, ProblemList, unknown
from conformance.report.changes import as_markdown, as_text
from conformance.results.diff import diff, only_device
from conformance.results.store import as_it_stands, read_results


def show_diff(old: str, new: str, markdown: bool, between: tuple[str, str] | None) -> int:
    runs = {}
    with ProblemList() as problems:
        for place in old, new:
            with problems.gather():
                runs[place] = read_results(Path(place))
    pair = [runs[old], (as_it_stands(runs[new][0], Path(new)), runs[new][1])]
    if between:
        for place, device in zip((old, new), between, strict=True):
            names = [x.name for x in runs[place][0].devices]
            if device not in names:
                raise BadInput([Problem(unknown("device", device, names), place)])
        pair = [only_device(x, name, between[1]) for x, name in zip(pair, between, strict=True)]
    found = diff(*pair)
    click.echo(as_markdown(found) if markdown else as_text(found))
    return ExitStatus.GOOD if found.is_good else ExitStatus.UNEXPECTED
