"""Answers requests until the other end of the connection closes."""

import hashlib
import os
import pickle
import platform
import re
import resource
import socket
import sys
from pathlib import Path
from typing import Any

# Dtype, shape and bytes. Pickled arrays do not open in every other version of NumPy.
Packed = tuple[str, tuple[int, ...], bytes]


_FLAG_VARIABLES = ("XLA_FLAGS", "TF_XLA_FLAGS")


class Absent(Exception):
    """The device is not there."""


class Server:
    """What every kind of worker has. The arguments and answers of actions are plain data."""

    programs = 0
    _memory_at_start = 0

    def __init__(self) -> None:
        self._loaded: dict[int, Any] = {}
        self._last_built: tuple[bytes, Any] | None = None

    def load(self, key: int, kept: list[int], action: str, *arguments: Any) -> None:
        """Holds the program that the action gives under that key. Of the others, those `kept`."""
        self._loaded = {x: self._loaded[x] for x in kept if x in self._loaded}
        self._loaded[key] = getattr(self, action)(*arguments)

    def call(self, key: int, method: str, *arguments: Any) -> Any:
        return getattr(self._loaded[key], method)(*arguments)

    def run(self, key: int, inputs: list[Packed]) -> tuple[list[Packed], list[str]]:
        """A program's results, and the devices that computed them."""
        results, places = self._loaded[key].run(inputs)
        return results, places

    def build(self, description: dict[str, Any], may_reuse: bool) -> Any:
        digest = hashlib.sha256(pickle.dumps(description)).digest()
        if not (may_reuse and self._last_built and self._last_built[0] == digest):
            self.programs += 1
            self._last_built = None  # Its memory goes first.
            self._last_built = digest, self._program(description)
        return self._last_built[1]

    def _program(self, description: dict[str, Any]) -> Any:
        raise NotImplementedError

    def read(self, *arguments: Any) -> dict[str, Any]:
        """A module as plain data."""
        from .stablehlo.flattening import read

        return read(*arguments)

    def wear(self) -> tuple[int, int]:
        """How many programs it has built, and by how many bytes it has grown."""
        return self.programs, _peak_memory() - self._memory_at_start

    def describe_error(self, error: Exception) -> tuple[str, bool]:
        """Its message, and whether it says that a kernel or a dtype is missing."""
        raise NotImplementedError

    def _opened(self, card: str | None) -> dict[str, str]:
        """Describes the machine. Without a card, the work is done by the processor."""
        self._memory_at_start = _peak_memory()
        return {
            "hardware": card or _processor(),
            "python": platform.python_version(),
            "platform": platform.platform(),
            **{name: os.environ[name] for name in _FLAG_VARIABLES if name in os.environ},
        }


def serve(server: Server, descriptor: int) -> None:
    connection = socket.socket(fileno=descriptor)
    connection.set_inheritable(False)  # In a child's hands, it would hide our death.
    requests, answers = connection.makefile("rb"), connection.makefile("wb")
    while True:
        try:
            action, calls = pickle.load(requests)
        except EOFError:
            return
        for arguments in calls:  # Each is answered at once, so that a death is blamed on its own.
            succeeded, answer = _attempt(server, action, arguments)
            pickle.dump((succeeded, answer), answers, protocol=5)
            answers.flush()
            del answer  # It may be large.
            if not succeeded:
                break


def _attempt(server: Server, action: str, arguments: list[object]) -> tuple[bool, object]:
    try:
        return True, getattr(server, action)(*arguments)
    except Exception as error:
        message, unsupported = server.describe_error(error)
        return False, (type(error).__name__, message[:2000], unsupported)


def _peak_memory() -> int:
    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit


def _processor() -> str:
    info = Path("/proc/cpuinfo")
    model = re.search(r"^model name\s*: (.+)", info.read_text(), re.M) if info.exists() else None
    return model[1] if model else platform.machine()
