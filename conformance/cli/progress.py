"""Shows how far a run has come."""

import sys
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout

import click
from rich.console import Console
from rich.progress import (
    BarColumn,
    MofNCompleteColumn,
    Progress,
    ProgressColumn,
    TextColumn,
    TimeElapsedColumn,
)

from conformance.report.summary import tally
from conformance.results.record import Result

_SECONDS_A_LINE = 10


class _Bar(Progress):
    """A bar on stderr, drawn only on a terminal. The columns come after it."""

    def __init__(self, *columns: ProgressColumn) -> None:
        console = Console(file=sys.stderr)
        super().__init__(
            TextColumn("{task.description}"),
            BarColumn(),
            *columns,
            console=console,
            transient=True,
            redirect_stdout=False,
            disable=not console.is_terminal,
        )


class RunProgress(_Bar):
    """A bar on a terminal. In a log, a line for each tenth of a long run."""

    def __init__(self) -> None:
        counts = TextColumn("{task.fields[counts]}")
        super().__init__(MofNCompleteColumn(), TimeElapsedColumn(), counts)
        self._task = self.add_task("Starting", total=None, counts="")
        self._counts: Counter[str] = Counter()
        self._total: int | None = None

    def expect(self, total: int | None, done: list[Result]) -> None:
        self._total = total
        self._counts.update(result.outcome for result in done)
        self.update(self._task, description="Running", total=total, completed=len(done))

    def count(self, result: Result) -> None:
        self._counts[result.outcome] += 1
        self.step(tally(self._counts))

    def step(self, so_far: str) -> None:
        self.update(self._task, advance=1, counts=so_far)
        done, total = int(self.tasks[0].completed), self._total
        if not self.console.is_terminal and done % max((total or 0) // 10, 100) == 0:
            of_total = f" of {total:,}" if total else ""
            click.echo(f"{done:,}{of_total}: {so_far}", err=True)


class StageProgress(_Bar):
    """The progress of one long piece of work: a bar, or in a log a line now and then."""

    def __init__(self) -> None:
        super().__init__(TimeElapsedColumn())
        self._task = self.add_task("Starting", total=None)
        self._last_line = time.monotonic()
        self._stdout = sys.stdout

    @contextmanager
    def set_aside(self) -> Iterator[None]:
        """For printing, also while pytest's own output is held back."""
        self.stop()
        with redirect_stdout(self._stdout):
            yield
        self.start()

    def show(self, title: str, done: int, total: int) -> None:
        """`total` is 0 for a stage that cannot be counted."""
        self.update(self._task, description=title, completed=done, total=total or 1)
        if not self.console.is_terminal and time.monotonic() - self._last_line > _SECONDS_A_LINE:
            self._last_line = time.monotonic()
            click.echo(title + (f": {done:,} of {total:,}" if total else ""), err=True)
