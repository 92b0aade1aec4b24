"""The worker that has TensorFlow."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import tensorflow as tf
from tensorflow.python.framework.kernels import (
    get_all_registered_kernels,
    get_registered_kernels_for_op,
)

from . import clusters, hardware, serving
from .dumps import ModuleDumps
from .installation import mixed_builds
from .messages import PREAMBLE, TRAILER, UNSUPPORTED
from .models.perturbing import HostRun
from .program import Program, portable
from .serving import Packed


@contextmanager
def _further_xla_flags(flags: str) -> Iterator[None]:
    own = os.environ.get("XLA_FLAGS")
    os.environ["XLA_FLAGS"] = f"{own or ''} {flags}".strip()
    try:
        yield
    finally:
        os.environ["XLA_FLAGS"] = own or ""
        if own is None:
            del os.environ["XLA_FLAGS"]


class TensorFlowServer(serving.Server):
    device: hardware.Opened
    _kind_of_program = Program
    _dumps: ModuleDumps | None = None

    def physical_devices(self) -> list[str]:
        return [device.device_type for device in tf.config.list_physical_devices()]

    def open(
        self, kind: str, index: int, full_precision: bool, flags: str = "", folder: str = ""
    ) -> dict[str, str]:
        """`flags` are for XLA, and no part of the device's description.

        XLA may dump its modules into `folder`, unless it is told to dump something else.
        """
        own = os.environ.get("XLA_FLAGS", "").strip()
        names_a_file = own and not own.startswith("--")  # Of flags, to which none can be added.
        if folder and not names_a_file and "xla_dump" not in own + flags:
            self._dumps = ModuleDumps(folder)
            flags += f" {self._dumps.flags}"
        with _further_xla_flags(flags):  # XLA reads them once, by its first compilation.
            self.device = hardware.initialize(kind, index, full_precision)
            hardware.check_that_xla_runs(self.device.name)
        build = {"tensorflow": tf.__version__, "tensorflow_commit": tf.version.GIT_VERSION}
        if builds := mixed_builds():
            build["mixed_installation"] = builds
        return build | self._opened(hardware.card_name(self.device))

    def use_clusters(self) -> None:
        """From now on, programs are auto-clustered. The flags for that must be set."""
        clusters.keep_eager_out_of_clusters()
        clusters.check_that_it_clusters(self.device.name)
        self._kind_of_program = clusters.ClusteredProgram

    def describe_error(self, error: Exception) -> tuple[str, bool]:
        message = TRAILER.split(PREAMBLE.sub("", str(error)))[0].strip()
        unsupported = isinstance(error, tf.errors.UnimplementedError) or UNSUPPORTED.search(message)
        return message, bool(unsupported)

    def _program(self, description: dict[str, Any]) -> Program:
        if self._dumps:
            self._dumps.clear()
        return self._kind_of_program(description, self.device.name, self._dumps).traced()

    def with_noise(self, description: dict[str, Any], inputs: list[Packed]) -> HostRun:
        self._last_built = None
        return HostRun(description, inputs, self.device.name)

    def run(self, key: int, inputs: list[Packed]) -> tuple[list[Packed], list[str]]:
        results, places = super().run(key, inputs)
        return results, list(map(self.device.as_on_the_host, places))

    def run_eagerly(self, description: dict[str, Any], inputs: list[Packed]) -> list[Packed]:
        return Program(description, self.device.name).run_eagerly(inputs)

    def capture(self, *arguments: Any) -> dict[str, Any]:
        """Traces a user's model. Its code may set TensorFlow up, so no device may be open."""
        from .models.loading import capture_target

        return capture_target(*arguments)

    def portable(self, module: str) -> bytes | None:
        return portable(module)

    def kernels(self) -> list[str]:
        """The ops that the device's compiler has. The first compilation registers them."""
        compiler, registered = self.device.compiler, get_all_registered_kernels().kernel
        return sorted({kernel.op for kernel in registered if kernel.device_type == compiler})

    def has_kernel(self, op: str, dtypes: dict[str, int]) -> bool:
        """`dtypes` has the op's attributes that are types."""

        def admits(constraint: Any) -> bool:
            allowed = constraint.allowed_values.list.type
            return constraint.name not in dtypes or dtypes[constraint.name] in allowed

        kernels = get_registered_kernels_for_op(op).kernel
        ours = (x for x in kernels if x.device_type == self.device.compiler)
        return any(all(map(admits, kernel.constraint)) for kernel in ours)
