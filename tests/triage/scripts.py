"""Runs reproducers. Many share one process, since each start of TensorFlow takes seconds."""

import json
import os
import subprocess
import sys

from tests.helpers import FAULTY_BACKEND

_EACH = """
import contextlib, io, json, sys, traceback
sys.modules["conformance"] = sys.modules["scipy"] = None
outcomes = {}
for name, script in json.load(sys.stdin).items():
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        try:
            exec(script, {})
        except SystemExit as exit:
            outcomes[name] = exit.code, printed.getvalue()
        except Exception:
            outcomes[name] = None, traceback.format_exc()
print(json.dumps(outcomes))
"""


def python(*arguments, stdin, faulty):
    planted = {"PYTHONPATH": FAULTY_BACKEND, "FAULT": "in_scripts"} if faulty else {}
    command = [sys.executable, *arguments]
    return subprocess.run(
        command,
        input=stdin,
        env=os.environ | planted | {"IS_A_SCRIPT": "1"},
        capture_output=True,
        text=True,
    )


def run_each(scripts, faulty=False):
    """By name, the exit status and what was printed."""
    outcome = python("-c", _EACH, stdin=json.dumps(scripts), faulty=faulty)
    assert outcome.returncode == 0, outcome.stderr
    return json.loads(outcome.stdout)
