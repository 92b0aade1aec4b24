"""Answers requests until the other end of the connection closes."""

import pickle
import resource
import socket
import sys
from typing import Any

import tensorflow as tf
from tensorflow.python.framework.kernels import get_all_registered_kernels

from . import hardware
from .messages import TRAILER, UNSUPPORTED
from .program import Packed, Program


class Server:
    """The actions. Arguments and answers are plain data."""

    device: hardware.Opened
    program: Program
    programs = 0
    _traced: bytes | None = None

    def physical_devices(self) -> list[str]:
        return [device.device_type for device in tf.config.list_physical_devices()]

    def open(self, kind: str, index: int, full_precision: bool) -> dict[str, str]:
        self.device = hardware.initialize(kind, index, full_precision)
        hardware.check_that_xla_runs(self.device.name)
        self._memory_at_start = _peak_memory()
        return hardware.describe(self.device)

    def wear(self) -> tuple[int, int]:
        """How many programs it has built, and by how many bytes it has grown."""
        return self.programs, _peak_memory() - self._memory_at_start

    def load(self, description: dict[str, Any]) -> None:
        """Enough for `run_eagerly`."""
        self.program, self._traced = Program(description, self.device.name), None

    def trace(self, description: dict[str, Any], may_reuse: bool) -> None:
        spelling = pickle.dumps(description)  # Unlike ==, it tells -0.0 from 0.
        if not (may_reuse and spelling == self._traced):
            self.programs += 1
            self.load(description)
            self.program.trace()
            self._traced = spelling

    def run(self, inputs: list[Packed]) -> tuple[list[Packed], list[str]]:
        results, places = self.program.run(inputs)
        return results, list(map(self.device.as_on_the_host, places))

    def sample(self, *arguments: Any) -> list[Packed]:
        return self.program.sample(*arguments)

    def inspect(self) -> dict[str, Any]:
        return self.program.inspect()

    def result_types(self) -> Any:
        return self.program.result_types()

    def kernels(self) -> list[str]:
        """The ops that the device's compiler has. The first compilation registers them."""
        compiler = f"XLA_{self.device.kind.removeprefix('XLA_')}_JIT"
        registered = get_all_registered_kernels().kernel
        return sorted({kernel.op for kernel in registered if kernel.device_type == compiler})

    def hlo_text(self, inputs: list[Packed]) -> str:
        return self.program.hlo_text(inputs)

    def run_eagerly(self, inputs: list[Packed]) -> list[Packed]:
        return self.program.run_eagerly(inputs)


def _peak_memory() -> int:
    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit


def describe_error(error: Exception) -> tuple[str, str, bool]:
    """Its class, its message, and whether it says that a kernel or a dtype is missing."""
    message = TRAILER.split(str(error))[0].strip()
    unsupported = isinstance(error, tf.errors.UnimplementedError) or UNSUPPORTED.search(message)
    return type(error).__name__, message[:2000], bool(unsupported)


def serve(descriptor: int) -> None:
    connection, server = socket.socket(fileno=descriptor), Server()
    connection.set_inheritable(False)  # In a child's hands, it would hide our death.
    requests = connection.makefile("rb")
    while True:
        try:
            action, arguments = pickle.load(requests)
        except EOFError:
            return
        try:
            answer = True, getattr(server, action)(*arguments)
        except Exception as error:
            answer = False, describe_error(error)
        connection.sendall(pickle.dumps(answer, protocol=4))
