"""`conformance explore`."""

import math
import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import click
from rich.console import Console
from rich.table import Table

from conformance.cli.progress import RunProgress
from conformance.cli.report import print_summary
from conformance.cli.starting import on_the_first_device, workers_for
from conformance.common.ids import EXPLORATION, EXPLORED
from conformance.common.options import ExitStatus, Options
from conformance.common.problems import BadInput, Problem
from conformance.frontends.generate.harvesting import sources_under
from conformance.ops.domain import Choices
from conformance.pytest_plugin.loop import opened, run_work
from conformance.report.text import printable
from conformance.run.explore.harvest import Harvest
from conformance.run.explore.probing import ExploreJob, Probed
from conformance.run.jobs import Outcome, Work
from conformance.run.settings import Settings

_COST_OF_A_PROGRAM = 3  # In small compilations.
_CAUSES_LISTED = 40


def explore_programs(
    options: Options,
    programs: int | None,
    minutes: float | None,
    workers: int | None,
    paths: Sequence[str],
    twins: Sequence[str],
) -> int:
    """Stops at whichever of the two limits comes first. Raises `BadInput`."""
    options = replace(options, ids=[EXPLORATION], knows_defects=True, reruns=0, passes=True)
    numbers, seconds = range(programs or sys.maxsize), math.inf if minutes is None else 60 * minutes
    harvest = Harvest(Path(options.out))
    Settings.load(replace(options, device=[*options.device, *twins]))
    sources = (
        Choices(f"{options.seed}").shuffled(sources_under(map(Path, paths))) if paths else None
    )
    with RunProgress() as progress, opened(options, on_the_first_device) as controller:
        [(name, device)] = controller.settings.selected.items()
        workers = workers_for(workers, device, len(numbers), _COST_OF_A_PROGRAM)
        progress.expect(None if minutes else programs, [])

        def receive(probed: list[Probed]) -> Outcome:
            if results := [x.result for x in probed]:
                progress.count(max(results, key=lambda x: (x.unexpected, bool(x.known))))
            return harvest.add(probed)

        jobs = [
            ExploreJob(
                name,
                numbers[n::workers],
                seconds,
                sources and (sources[n::workers] or sources),
                twins,
            )
            for n in range(workers)
        ]
        stop = run_work(controller, Work(jobs, receive))
    if not (summary := controller.summary):
        return stop or ExitStatus.UNEXPECTED
    _print_harvest(harvest)
    if paths and not harvest.programs:
        raise BadInput([Problem("nothing there can be read and judged", x) for x in paths])
    print_summary(summary, Path(options.out))
    return stop or summary.exit_status


def _print_harvest(harvest: Harvest) -> None:
    table = Table("cause", "new", "known", "shortest", box=None, pad_edge=False)
    counts = {cause: sum(x.unexpected for x in xs) for cause, xs in harvest.by_cause.items()}
    causes = sorted(counts, key=lambda x: (-counts[x], -len(harvest.by_cause[x]), x))
    for cause in causes[:_CAUSES_LISTED]:
        results, new = harvest.by_cause[cause], counts[cause]
        shortest = min((x.expr for x in results), key=len)
        table.add_row(
            cause.removeprefix(EXPLORED), f"{new:,}", f"{len(results) - new:,}", shortest[:70]
        )
    if causes:
        Console(width=200, highlight=False, markup=False).print(table)
    if new := sum(map(bool, counts.values())):
        click.echo(printable(f"{new:,} new causes, with their reproducers in {harvest.cases}\n"))
    elements = harvest.elements
    undefined, too_wide = (
        elements[x] / (elements["elements"] or 1) for x in ("undefined", "too_wide")
    )
    click.echo(
        f"{harvest.programs:,} programs. Of their {elements['elements']:,} elements,"
        f" {undefined:.1%} were undefined, and {too_wide:.1%} had a uselessly wide allowance."
    )
