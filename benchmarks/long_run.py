"""Memory over many compilations in one run.

usage: python benchmarks/long_run.py [COMPILATIONS [WORKERS]]
"""

import re
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import suppress
from pathlib import Path

CASES = """\
version: 1
cases:
  - name: joined
    matrix: {{m: "range(1, {rows})", n: "range(1, 101)"}}
    inputs: {{a: {{shape: [m]}}, b: {{shape: [n]}}}}
    expr: concat([a, b], 0)
"""


def family(pid):
    yield pid
    for task in Path(f"/proc/{pid}/task").glob("*/children"):
        with suppress(OSError):
            for child in task.read_text().split():
                yield from family(child)


def main(compilations=20_000, workers=2):
    peaks = defaultdict(dict)  # Megabytes, by role and process.
    mappings = 0
    with tempfile.TemporaryDirectory() as folder:
        cases = Path(folder, "long.yaml")
        cases.write_text(CASES.format(rows=compilations // 100 + 1))
        command = ["conformance", "run", cases, "--device=cpu", f"-n{workers}", f"--out={folder}"]
        run = subprocess.Popen([sys.executable, "-m", *command])
        while run.poll() is None:
            with suppress(OSError, TypeError):  # A process has just ended.
                for pid in family(run.pid):
                    process = Path(f"/proc/{pid}")
                    is_worker = "launch.py" in (process / "cmdline").read_text()
                    peak = re.search(r"VmHWM:\s*(\d+)", (process / "status").read_text())
                    peaks["worker" if is_worker else "harness"][pid] = int(peak[1]) // 1024
                    mappings = max(mappings, (process / "maps").read_text().count("\n"))
            time.sleep(1)
    for role, megabytes in peaks.items():
        print(f"Peak MB of each {role} process, in order:", *megabytes.values())
    print(f"Most memory mappings in a process: {mappings:,}")
    return run.returncode


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
