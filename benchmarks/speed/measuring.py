"""What a command costs, and a ratio with its target."""

import ctypes
import math
import os
import subprocess
import sys
import time
import tracemalloc
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

_PR_SET_CHILD_SUBREAPER = 36


class Usage(NamedTuple):
    cpu: float  # Seconds, of all its processes.
    wall: float
    megabytes: float  # The peak of its largest process.


@dataclass(frozen=True)
class Figure:
    name: str
    ours: float
    base: float
    unit: str
    at_most: float = math.inf
    at_least: float = 0

    @property
    def is_met(self):
        return self.at_least <= self.ours / self.base <= self.at_most

    def __str__(self):
        target = f">= {self.at_least}" if self.at_least else f"<= {self.at_most}"
        verdict = f"{target:8} {'met' if self.is_met else 'MISSED'}"
        has_target = self.at_least or self.at_most < math.inf
        ratio = f"{self.ours / self.base:6.2f}x  {verdict if has_target else '':15}"
        return f"{self.name:52}{ratio}  ({self.ours:,.2f} against {self.base:,.2f} {self.unit})"


def python(*arguments, cwd):
    """Runs Python with those arguments, which must succeed."""
    # A process that outlives its parent then falls to us, so its time is counted too.
    ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    command, log = [sys.executable, *map(str, arguments)], cwd / "log"
    with log.open("w") as output:
        started = time.perf_counter()
        process = subprocess.Popen(command, cwd=cwd, stdout=output, stderr=output)
    _, status, usage = os.wait4(process.pid, 0)
    wall, usages = time.perf_counter() - started, [usage]
    process.returncode = os.waitstatus_to_exitcode(status)
    with suppress(ChildProcessError):
        while True:
            usages.append(os.wait4(-1, 0)[2])
    if process.returncode:
        sys.exit(f"{' '.join(command)} failed:\n{log.read_text()[-2000:]}")
    cpu = sum(x.ru_utime + x.ru_stime for x in usages)
    return Usage(cpu, wall, max(x.ru_maxrss for x in usages) / 1024)


def conformance(*arguments, cwd):
    return python("-m", "conformance", *arguments, cwd=cwd)


def cpu_seconds(function):
    started = time.process_time()
    function()
    return time.process_time() - started


def peak_megabytes(function):
    tracemalloc.start()
    function()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 2**20


def best_of(rounds, *measures):
    """The least of each. They take turns, so that a slow spell of the machine hits them all."""
    results = [[measure() for measure in measures] for _ in range(rounds)]
    return [min(column) for column in zip(*results, strict=True)]
