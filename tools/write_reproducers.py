"""Shrinks the variant of each defect, and writes its standalone script if that fails too.

python tools/write_reproducers.py [--devices FILE] [NAME ...]

For the defects of earlier releases, FILE needs a device whose `python` has such a release.
"""

import argparse
import multiprocessing
import os
import runpy
import subprocess
import sys
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from textwrap import fill

from write_findings import OTHER_COMPILERS, REPRODUCERS, devices_of, load

from conformance.common import bundled
from conformance.common.options import Options
from conformance.common.problems import SpecError
from conformance.frontends.cases.casefile import candidates_in_file
from conformance.run.lab import DeviceLab
from conformance.run.runner import Runner
from conformance.run.settings import Settings
from conformance.triage.shrink.search import NotReproduced, Search

# TensorFlow is then imported once, and not for each script.
FORKS = multiprocessing.get_context("forkserver")
FORKS.set_forkserver_preload(["tensorflow"])
SHRINKING_SECONDS = 10


def variant_named(variant_id):
    path = bundled.CASES / f"{variant_id.partition('/')[0]}.yaml"
    found = candidates_in_file(path, path.read_bytes(), "nightly")
    return next(x for x in found if x.id == variant_id).build()


def _run_script(path, output, python):
    for stream in 1, 2:
        os.dup2(os.open(output, os.O_WRONLY | os.O_CREAT | os.O_APPEND), stream)
    if python:
        os.execv(python, [python, path])
    runpy.run_path(str(path), run_name="__main__")


def script_fails(script, python):
    """By its own verdict, and not by an exception."""
    with TemporaryDirectory() as folder:
        path, output = Path(folder, "script.py"), Path(folder, "output")
        path.write_text(script)
        (process := FORKS.Process(target=_run_script, args=(path, output, python))).start()
        process.join()
        return process.exitcode == 1 and "expected:" in output.read_text(errors="replace")


def scripts(runner, device, variant):
    """That of its smallest form, and then its own."""
    result = runner.run(variant, device)
    if not result.known:
        return
    with suppress(NotReproduced, SpecError):
        search = Search(DeviceLab(runner, device), variant.id, variant, result, SHRINKING_SECONDS)
        shrunk = runner.run(search.run(), device)
        yield shrunk.evidence and shrunk.evidence.script
    yield result.evidence and result.evidence.script


def heading(file, name):
    finding = file.findings[name]
    lines = [finding.reason, finding.where and f"The fault is in {finding.where}."]
    lines += [f'The documentation says: "{finding.quote}"' if finding.quote else ""]
    lines += ["" if finding.quote else file.passages[finding.passage], finding.link]
    as_a_comment = {"initial_indent": "# ", "subsequent_indent": "# ", "break_long_words": False}
    return "".join(fill(x, 100, break_on_hyphens=False, **as_a_comment) + "\n" for x in lines if x)


def write(runner, file, name, devices):
    variant = variant_named(file.findings[name].example.id)
    for device in devices:
        for script in filter(None, scripts(runner, device, variant)):
            if script_fails(script, python := runner.settings.devices[device].python):
                script = script.replace(python or "python", "python")
                (REPRODUCERS / f"{name}.py").write_text(f"{heading(file, name)}#\n{script}")
                return True
    return False


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--devices", default="")
    parser.add_argument("names", nargs="*")
    arguments, file = parser.parse_args(), load()
    given = {"devices": arguments.devices, "expectations": str(bundled.EXPECTATIONS)}
    settings = Settings.load(Options(**given, reruns=0, timeout=20))
    runner = Runner(
        replace(settings, options=replace(settings.options, device=[*settings.devices]))
    )
    REPRODUCERS.mkdir(exist_ok=True)
    with closing(runner.pool):
        for name in arguments.names or file.findings:
            own = devices_of(file, name)
            if file.findings[name].verdict != "defect" or (own and set(own) <= OTHER_COMPILERS):
                continue
            devices = settings.devices if arguments.devices else [(own or ["cpu"])[0].rstrip("*")]
            is_written = write(runner, file, name, [x for x in devices if x in settings.devices])
            print(f"{name}: {'written' if is_written else 'no script fails here'}", flush=True)
    for command in ["check", "--fix", "--quiet"], ["format"]:
        subprocess.run([sys.executable, "-m", "ruff", *command, REPRODUCERS], check=True)


if __name__ == "__main__":
    main()
