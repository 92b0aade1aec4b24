"""`conformance report`."""

from collections.abc import Sequence
from pathlib import Path

import click

from conformance.problems import ProblemList
from conformance.report.folder import Folder
from conformance.report.summary import Summary
from conformance.report.terminal import closing_lines, unexpected_lines
from conformance.results.history import History
from conformance.results.merge import Stored, merge
from conformance.results.store import FILE_NAME, read_results, results_file


def read_runs(places: Sequence[str]) -> dict[str, Stored]:
    """Raises `BadInput` with the problems of them all."""
    runs = {}
    with ProblemList() as problems:
        for place in places:
            with problems.gather():
                runs[place] = read_results(Path(place))
    return runs


def report_on(
    places: Sequence[str], out: Path, required: Sequence[str], baselines: Sequence[str]
) -> int:
    sources = {results_file(Path(place)).resolve() for place in places}
    in_place = sources == {(out / FILE_NAME).resolve()} and not required
    with ProblemList() as problems:
        with problems.gather():
            history = History.read(baselines)
        runs = read_runs(places)
    merged = merge(runs, required)
    with Folder(out) as folder:
        if not in_place:
            folder.begin(*merged)
        summary = folder.write_reports(history, runs[places[0]] if in_place else merged)
    print_summary(summary, out)
    return summary.exit_status


def print_summary(summary: Summary, folder: Path) -> None:
    *lines, verdict = unexpected_lines(summary) + closing_lines(summary, folder)
    click.echo("\n".join(lines))
    click.secho(verdict, fg="green" if summary.is_good else "red", bold=True)
