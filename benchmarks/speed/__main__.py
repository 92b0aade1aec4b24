"""The harness's speed. Every figure is a ratio of two measurements from this one run.

usage: python benchmarks/speed [GROUP ...]

The groups are runs, lowering, start, comparator, sweep, scale, products and accept.
It exits with 1 if a target is missed. Give it the machine to itself.
"""

import os
import sys
import tempfile
from pathlib import Path

from conformance.common.options import ONE_NUMPY_THREAD

os.environ.update(ONE_NUMPY_THREAD)  # As in a run. NumPy reads it when it is imported.

from in_process import comparator, sweep
from judging import accept, products
from scaling import scale
from whole_runs import lowering, runs, start

GROUPS = {
    group.__name__: group
    for group in (runs, lowering, start, comparator, sweep, scale, products, accept)
}


def main(*names):
    if not GROUPS.keys() >= set(names):
        return __doc__
    missed = False
    for name in names or GROUPS:
        with tempfile.TemporaryDirectory() as folder:
            for figure in GROUPS[name](Path(folder)):
                print(figure, flush=True)
                missed |= not figure.is_met
    return missed


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
