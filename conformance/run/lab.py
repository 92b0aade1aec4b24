"""A device on which the shrinker tries its variants."""

import math
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from dataclasses import dataclass, replace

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

    def start(self) -> None:
        self.runner.pool.worker(self.device)

    def with_flags(self, flags: str) -> AbstractContextManager[None]:
        return self.runner.pool.with_flags(flags)

    @contextmanager
    def beside(self, name: str) -> Iterator["DeviceLab"]:
        """Another device, whose worker lives at the same time."""
        devices = {name: self.runner.settings.devices[name]}
        runner = Runner(Settings(replace(self.runner.options, device=[name]), devices, {}))
        with closing(runner.pool):
            runner.pool.environment(name)
            yield DeviceLab(runner, name)
