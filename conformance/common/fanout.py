"""Runs a function in several processes, and gathers what they send."""

import multiprocessing
import signal
from collections.abc import Callable, Generator, Iterable
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from typing import Any, TypeVar, cast

Task = TypeVar("Task")
Report = TypeVar("Report")


def fan_out(
    work: Callable[[Task, Callable[[Report], None]], None], tasks: Iterable[Task]
) -> Generator[Report | None, None, None]:
    """Each report as it comes, and None for a process that died. Closing it kills the rest."""
    context = multiprocessing.get_context("spawn")
    processes, listening = [], []
    try:
        for task in tasks:
            ours, theirs = context.Pipe(duplex=False)
            process = context.Process(target=_serve, args=[work, task, theirs], daemon=True)
            with theirs:
                process.start()
            processes.append(process)
            listening.append(ours)
        while listening:
            for reports in cast(list[Connection], wait(listening)):
                try:
                    message = reports.recv()
                except EOFError:
                    listening.remove(reports)
                    yield None
                    continue
                if not message:
                    listening.remove(reports)
                yield from message
    finally:
        for process in processes:
            process.kill()
            process.join()


def _serve(work: Callable[..., None], task: Any, reports: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent stops us.
    with suppress(BrokenPipeError):  # Or it has been killed.
        work(task, lambda report: reports.send([report]))
        reports.send([])
