"""Time and size of a report, against the time that parsing its results as JSON takes.

python benchmarks/large_report.py RUN [RESULTS]

RUN is the folder of a real run. Its results are repeated under new ids, with new numbers.
The page is then timed in the `chromium` on PATH.
"""

import json
import random
import re
import shutil
import subprocess
import sys
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path

from playwright.sync_api import sync_playwright

STATES = "q=float32", "op=matmul&open=matmul", "view=results", "view=accuracy", "view=random"
QUIET = "gpu", "quic", "background-networking", "component-update", "sync"
# The page has drawn itself by the time that a later listener hears of the change.
REDRAW = """state => new Promise(done => {
    const started = performance.now();
    addEventListener("hashchange", () => requestAnimationFrame(() =>
        setTimeout(() => done(performance.now() - started))), {once: true});
    location.hash = state;
})"""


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


def browse(report: Path) -> str:
    with sync_playwright() as playwright:
        flags = [f"--disable-{name}" for name in QUIET]
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags)
        page = browser.new_page()
        started = time.perf_counter()
        page.goto(report.as_uri())
        page.wait_for_selector("#view > *")
        opening = time.perf_counter() - started
        slowest = max(page.evaluate(REDRAW, state) for state in STATES)
    return f"the page opens in {opening:.1f} s; the slowest filter or view takes {slowest:.0f} ms"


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
        print(browse(folder / "index.html"))


if __name__ == "__main__":
    main()
