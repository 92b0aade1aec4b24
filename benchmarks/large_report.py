"""Time and size of a report, against the time that parsing its results as JSON takes.

python benchmarks/large_report.py RUN [RESULTS]

RUN is the folder of a real run. Its results are repeated under new ids, with new numbers.
"""

import json
import random
import re
import subprocess
import sys
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path


def enlarged(run: Path, count: int) -> list[str]:
    header, *lines = (run / "results.jsonl").read_text().splitlines()
    rng = random.Random(0)
    rows = [json.dumps(json.loads(header) | {"planned": count, "parts": []})]
    for number, line in enumerate(islice(cycle(lines), count)):
        # Repeated text would compress better than a real run's.
        result = json.loads(re.sub(r"(?<=\d\.)\d+", lambda _: str(rng.randrange(1000)), line))
        file, rest = result["id"].split("/", 1)
        rows.append(json.dumps(result | {"id": f"{file}{number // len(lines)}/{rest}"}))
    return rows


def main() -> None:
    rows = enlarged(Path(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else 100_000)
    started = time.perf_counter()
    failures = sum(json.loads(row).get("status", "pass") != "pass" for row in rows)
    parsing = time.perf_counter() - started
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "results.jsonl").write_text("\n".join([*rows, ""]))
        print(f"{len(rows) - 1:,} results, of which {failures:,} do not pass")
        for how, out in ("in place", folder), ("into another folder", folder / "other"):
            command = [sys.executable, "-m", "conformance", "report", folder, "--out", out]
            started = time.perf_counter()
            subprocess.run(command, stdout=subprocess.DEVNULL)
            seconds = time.perf_counter() - started
            size = (out / "index.html").stat().st_size
            print(f"{how}: {seconds:.1f} s, {seconds / parsing:.1f}x parsing; {size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
