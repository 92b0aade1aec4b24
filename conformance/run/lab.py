"""A device on which the shrinker tries its variants."""

import math
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from dataclasses import dataclass, replace

from conformance.backends.devices import Device
from conformance.backends.protocol import Backend
from conformance.ir.variant import Variant
from conformance.judge.task import Found
from conformance.run.runner import Runner
from conformance.run.settings import Settings


@dataclass(frozen=True)
class DeviceLab:
    runner: Runner
    device: str

    def find(self, variant: Variant, limit: float = math.inf, eager: bool = False) -> Found:
        return self.runner.find(variant, self.device, limit=limit, eager=eager)

    def backend(self) -> Backend:
        return self.runner.pool.backend(self.device, self.runner.options.timeout)

    @property
    def flags(self) -> str:
        return self.runner.pool.environment(self.device).get("XLA_FLAGS", "")

    @contextmanager
    def with_flags(self, flags: str) -> Iterator["DeviceLab"]:
        """XLA reads its flags once, so these get a worker of their own."""
        device = self.runner.pool.devices[self.device]
        env = device.env | {"XLA_FLAGS": f"{self.flags} {flags}".strip()}
        self.runner.pool.close()  # The device may admit only one.
        with self._on(self.device, device.model_copy(update={"env": env})) as lab:
            yield lab

    def beside(self, name: str) -> AbstractContextManager["DeviceLab"]:
        """Another device, whose worker lives at the same time."""
        return self._on(name, self.runner.settings.devices[name])

    @contextmanager
    def _on(self, name: str, device: Device) -> Iterator["DeviceLab"]:
        runner = Runner(Settings(replace(self.runner.options, device=[name]), {name: device}, {}))
        with closing(runner.pool):
            runner.pool.environment(name)
            yield DeviceLab(runner, name)
