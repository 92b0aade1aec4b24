"""Memory in the course of one run: the peak of the largest process of each kind, in each fifth.

usage: python benchmarks/long_run.py --tier nightly --device cpu -n 2

The arguments are those of `conformance run`. It needs the extra `benchmarks`.
"""

import sys
import time
from contextlib import suppress

import numpy as np
import psutil

KINDS = "command", "judging process", "worker"


def megabytes(run):
    """Of the largest process of each kind."""
    largest = [0, 0, 0]
    for process in run, *run.children(recursive=True):
        with suppress(psutil.Error):  # It has just ended.
            kind = 0 if process is run else 2 if "launch.py" in " ".join(process.cmdline()) else 1
            largest[kind] = max(largest[kind], process.memory_info().rss >> 20)
    return largest


def main(*arguments):
    run, samples = psutil.Popen([sys.executable, "-m", "conformance", "run", *arguments]), []
    started = time.monotonic()
    while run.poll() is None:
        with suppress(psutil.Error):
            samples.append(megabytes(run))
        time.sleep(1)
    print(f"It took {(time.monotonic() - started) / 60:.1f} minutes.")
    for kind, column in zip(KINDS, np.transpose(samples), strict=True):
        print(f"{kind}, in MB:", *(part.max(initial=0) for part in np.array_split(column, 5)))
    return run.returncode


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
