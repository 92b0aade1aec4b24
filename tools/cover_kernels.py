"""Prints a few variants that between them check every kernel that a run has checked.

conformance run --device cpu --out RUN
python tools/cover_kernels.py RUN > tests/ops/kernel_cover.txt
"""

import sys
from pathlib import Path

from conformance.report.coverage import kernels_checked
from conformance.results.store import read_results


def cover(results):
    """Greedy: next comes the variant with the most new kernels for its time."""
    offers = {x.id: (kernels_checked(x), x.seconds) for x in results if not x.against_eager}
    left = set().union(*(kernels for kernels, _ in offers.values()))
    while left:
        best = max(sorted(offers), key=lambda x: len(offers[x][0] & left) / (offers[x][1] + 0.2))
        left -= offers[best][0]
        yield best


if __name__ == "__main__":
    print(*sorted(cover(read_results(Path(sys.argv[1]))[1])), sep="\n")
