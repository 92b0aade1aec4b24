"""Runs a user's script in a process of its own, which captures what it compiles."""

import json
import os
import signal
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

from conformance.backends.adapters import TENSORFLOW
from conformance.backends.devices import Device
from conformance.backends.launching import LAUNCHER
from conformance.backends.worker.models.choosing import Choice
from conformance.common.problems import Unavailable

_SECONDS_TO_SAVE = 60  # Or until a second Ctrl-C.


@dataclass(frozen=True)
class Script:
    path: Path
    arguments: Sequence[str] = ()
    choice: Choice = field(default_factory=Choice)
    finishes: bool = False


@dataclass(frozen=True)
class Ending:
    failure: str  # As in "exited with status 1". Empty if there was none.
    was_ended: bool = False  # By us.
    left_out: Sequence[str] = ()


def watch(
    script: Script, devices: Sequence[Device], folder: Path, custom_calls: Sequence[str]
) -> Ending:
    """It runs once, on the user's terminal, as for the first of TensorFlow's devices.

    The captures go to the folder. Raises `Unavailable`.
    """
    ours = [x for x in devices if x.backend == TENSORFLOW] or [Device(type="CPU")]
    python, (env, folders) = ours[0].python or sys.executable, ours[0].for_the_users_code()
    env = {**os.environ, **env}
    if not any(x.type == "GPU" for x in ours):  # Keras picks some kernels by what it sees.
        env["CUDA_VISIBLE_DEVICES"] = ""
    with TemporaryDirectory() as own:
        ending = Path(own, "ending.json")
        settings = {
            "folder": str(folder.absolute()),
            "path": folders,
            "ending": str(ending),
            "choice": asdict(script.choice),
            "ends_it": not script.finishes,
            "custom_calls": list(custom_calls),
        }
        command = [python, LAUNCHER, "script", json.dumps(settings), script.path, *script.arguments]
        try:
            status = _status_of(subprocess.Popen(list(map(str, command)), env=env))
        except OSError as error:
            raise Unavailable(f"cannot run {python}: {error.strerror}") from None
        facts = json.loads(ending.read_text()) if ending.exists() else {}
    if status < 0:
        return Ending(f"was killed by {signal.Signals(-status).name}", **facts)
    return Ending(f"exited with status {status}" if status else "", **facts)


def _status_of(process: subprocess.Popen[bytes]) -> int:
    """Ctrl-C reaches the script too, which may want to save its work."""
    with process:
        try:
            return process.wait()
        except KeyboardInterrupt:
            with suppress(subprocess.TimeoutExpired):
                process.wait(_SECONDS_TO_SAVE)
            raise
        finally:
            process.kill()
