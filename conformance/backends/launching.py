"""The two ways to a worker's process: a new interpreter, or a fork that saves the import."""

import fcntl
import os
import select
import signal
import socket
import subprocess
import sys
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Literal

from conformance.backends.adapters import TENSORFLOW
from conformance.backends.devices import Device
from conformance.backends.worker.forking import NUMBER, is_our_user
from conformance.common.options import ONE_NUMPY_THREAD

START_SECONDS = 600

LAUNCHER = Path(__file__).parent / "worker" / "launch.py"
_DEFAULTS = {
    # Several workers may share a card.
    "TF_FORCE_GPU_ALLOW_GROWTH": "true",
    "XLA_PYTHON_CLIENT_PREALLOCATE": "false",
    **ONE_NUMPY_THREAD,  # More would also rule out a fork.
}

WorkerKind = Literal["tensorflow", "modules", "upstream"]
_SERVERS = {
    "tensorflow": "backends.worker.server:TensorFlowServer",
    "modules": "backends.worker.modules:ModuleServer",
    "upstream": "upstream.server:UpstreamServer",
}


def spawn(
    device: Device, kind: WorkerKind, connection: socket.socket, log: int, until: ExitStack
) -> subprocess.Popen[bytes]:
    """A process that serves the connection until the stack closes. Raises `OSError`."""
    with _lifeline(until) as stdin:
        process = subprocess.Popen(
            [device.python or sys.executable, LAUNCHER, str(connection.fileno()), _SERVERS[kind]],
            env=device.environment({**_DEFAULTS, **os.environ}),
            stdin=stdin,
            stdout=log,
            stderr=log,
            pass_fds=[connection.fileno()],
            start_new_session=True,  # Or Ctrl-C would be recorded as a crash.
        )
        _tie(process, stdin, until)
    return process


def fork(address: str, connection: socket.socket, log: int, until: ExitStack) -> "Fork | None":
    """Starts a worker as a fork of the server at that address. None if it cannot."""
    line = until.enter_context(socket.socket(socket.AF_UNIX))
    line.settimeout(START_SECONDS)
    with _lifeline(until) as stdin, suppress(OSError):
        line.connect(address)
        if is_our_user(line):
            socket.send_fds(line, [b"?"], [connection.fileno(), stdin, log])
            if answer := line.recv(NUMBER.size):
                _tie(process := Fork(NUMBER.unpack(answer)[0], line), stdin, until)
                return process
    return None


class Fork:
    """What we need of a `Popen`, for a process that is the fork server's child."""

    def __init__(self, pid: int, line: socket.socket) -> None:
        self.pid = pid
        self.returncode: int | None = None
        self._line = line

    def poll(self) -> int | None:
        with suppress(subprocess.TimeoutExpired):
            self.wait(0)
        return self.returncode

    def wait(self, timeout: float | None = None) -> int:
        if self.returncode is None:
            answers = select.poll()
            answers.register(self._line, select.POLLIN)
            if not answers.poll(timeout and 1000 * timeout):
                raise subprocess.TimeoutExpired("a worker", timeout or 0)
            answer = self._line.recv(NUMBER.size)
            # With no answer the server has been killed, and its fork is given up too.
            self.returncode = NUMBER.unpack(answer)[0] if answer else -signal.SIGKILL
        return self.returncode

    def kill(self) -> None:
        if self.poll() is None:
            with suppress(ProcessLookupError):
                os.kill(self.pid, signal.SIGKILL)


class ForkServers:
    """One for each environment of TensorFlow on a CPU. A card's driver may not survive a fork."""

    def __init__(self, addresses: Mapping[str, str] | None = None, *, enabled: bool = True) -> None:
        """Given the addresses of another process's servers, it starts none for those devices."""
        self.addresses = dict(addresses or {})
        self._running = ExitStack()
        self._is_open = enabled and sys.platform == "linux"

    def address(self, device: Device) -> str | None:
        """Starts the device's server if there is none, and does not wait for it."""
        if not (device.is_cpu and device.backend == TENSORFLOW):
            return None
        if self._is_open and not self.running_for(device):
            with socket.socket(socket.AF_UNIX) as listener, suppress(OSError):
                listener.bind("")  # An abstract address, which leaves no file behind.
                listener.listen()
                spawn(device, "tensorflow", listener, subprocess.DEVNULL, self._running)
                self.addresses[_key(device)] = listener.getsockname().decode()
        return self.running_for(device)

    def running_for(self, device: Device) -> str | None:
        return self.addresses.get(_key(device))

    def close(self) -> None:
        """Stops the servers. From now on, each worker is a new interpreter."""
        self._running.close()
        self.addresses, self._is_open = {}, False


def _key(device: Device) -> str:
    return repr((device.python, sorted(device.environment({}).items())))


@contextmanager
def _lifeline(until: ExitStack) -> Iterator[int]:
    """The reading end of a pipe, whose writing end closes with the stack or with this process."""
    theirs, ours = os.pipe()
    until.callback(os.close, ours)
    try:
        yield theirs
    finally:
        os.close(theirs)


def _tie(process: subprocess.Popen[bytes] | Fork, lifeline: int, until: ExitStack) -> None:
    """Has the kernel kill the process's group when the lifeline closes, however we end.

    A worker that hangs inside TensorFlow could not notice that by itself.
    """
    until.callback(process.wait)
    until.callback(process.kill)
    if sys.platform == "linux":
        with suppress(ProcessLookupError):
            fcntl.fcntl(lifeline, fcntl.F_SETOWN, -process.pid)
            fcntl.fcntl(lifeline, fcntl.F_SETSIG, signal.SIGKILL)
            fcntl.fcntl(lifeline, fcntl.F_SETFL, os.O_ASYNC)
