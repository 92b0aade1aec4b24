"""One worker process, seen from outside."""

import io
import os
import pickle
import re
import signal
import socket
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import Any, Literal

from conformance.backends.devices import Device
from conformance.backends.launching import WorkerKind, fork, spawn
from conformance.backends.protocol import Died, Raised
from conformance.common.secrets import secrets_of, without_secrets

_PICKLE_PROTOCOL = 4
_STDERR_KEPT = 4000
# CUDA's and HIP's sticky errors, after which every call in that process fails.
_BROKEN_CONTEXT = re.compile(
    "CUDA_ERROR_(ILLEGAL_|LAUNCH_(FAILED|TIMEOUT)|MISALIGNED_ADDRESS|INVALID_(PC|ADDRESS_SPACE)"
    "|HARDWARE_STACK_ERROR|ASSERT|ECC_UNCORRECTABLE)|hipError(IllegalAddress|LaunchFailure)"
    "|an illegal memory access|unspecified launch failure"
)


class _PlainPickler(pickle.Pickler):
    """The worker's Python may have none of our classes, and another NumPy."""

    def reducer_override(self, value: Any) -> Any:
        for plain in list, dict:
            if isinstance(value, plain):
                return plain, (plain(value),)
        if type(value).__module__ != "builtins":
            raise TypeError(f"{type(value)} is not plain data")
        return NotImplemented


class WorkerProcess:
    def __init__(self, device: Device, kind: WorkerKind, fork_server: str | None = None) -> None:
        """Raises `OSError` where the interpreter cannot be run."""
        self.allowed = self._left = 0.0
        self._secrets = secrets_of(device.environment(os.environ))
        with ExitStack() as kept:
            folder = tempfile.TemporaryDirectory(prefix="xla-worker-", ignore_cleanup_errors=True)
            self.folder = kept.enter_context(folder)  # For its files. It outlasts the process.
            # TensorFlow logs from C++, so only a redirected descriptor keeps it off the terminal.
            self._log = kept.enter_context(tempfile.TemporaryFile())
            self._socket, theirs = socket.socketpair()
            kept.enter_context(self._socket)
            self._answers = kept.enter_context(self._socket.makefile("rb"))
            with theirs:
                ends = theirs, self._log.fileno(), kept
                forked = fork(fork_server, *ends) if fork_server else None
                self._process = forked or spawn(device, kind, *ends)
            self._resources = kept.pop_all()

    @property
    def alive(self) -> bool:
        return self._process.poll() is None

    def allow(self, seconds: float) -> None:
        """Sets how long the next requests may take together."""
        self.allowed = self._left = seconds

    def request(self, action: str, *arguments: object) -> Any:
        """Calls a method of the worker's `Server`. Raises `Raised` or `Died`."""
        [answer] = self.request_each(action, [arguments])
        return answer

    def request_each(
        self,
        action: str,
        calls: Sequence[Sequence[object]],
        meanwhile: Callable[[], object] = lambda: None,
    ) -> Iterator[Any]:
        """Several calls, up to the first that raises. Take every answer before the next request.

        `meanwhile` runs while the worker is at them, and its time is not the worker's.
        """
        _PlainPickler(message := io.BytesIO(), _PICKLE_PROTOCOL).dump((action, calls))
        with self._waiting():
            self._socket.sendall(message.getbuffer())
        with ExitStack() as if_it_raises:
            if_it_raises.callback(self.close)
            meanwhile()
            if_it_raises.pop_all()
        for _ in calls:
            yield self._answer()

    @contextmanager
    def _waiting(self) -> Iterator[None]:
        started = time.monotonic()
        try:
            self._socket.settimeout(max(self._left, 1e-6))
            yield
        except TimeoutError:
            raise self._died("timeout", f"no answer within {self.allowed:g} s") from None
        except (EOFError, OSError, pickle.UnpicklingError):
            raise self._died("crash", self._cause_of_death()) from None
        except BaseException:  # The answer is still on its way, and must reach no later request.
            self.close()
            raise
        self._left -= time.monotonic() - started

    def _answer(self) -> Any:
        with self._waiting():
            succeeded, answer = pickle.load(self._answers)
        answer = without_secrets(answer, self._secrets)
        if not succeeded and _BROKEN_CONTEXT.search(answer[1]):
            raise self._died("crash", f"the device's context broke: {answer[1].splitlines()[0]}")
        if not succeeded:
            raise Raised(*answer)
        return answer

    def close(self) -> None:
        self._resources.close()

    def _cause_of_death(self) -> str:
        try:
            code = self._process.wait(timeout=10)
        except subprocess.TimeoutExpired:
            return "the worker closed its connection"
        if code >= 0:
            return f"the worker exited with status {code}"
        name = next((s.name for s in signal.Signals if s == -code), f"signal {-code}")
        hint = ", as when memory runs out" if name == "SIGKILL" else ""
        return f"the worker was killed by {name}{hint}"

    def _died(self, status: Literal["crash", "timeout"], cause: str) -> Died:
        self._process.kill()
        self._log.seek(max(self._log.seek(0, os.SEEK_END) - _STDERR_KEPT, 0))
        stderr = self._log.read().decode(errors="replace")
        self.close()
        return Died(status, cause, without_secrets(stderr, self._secrets))
