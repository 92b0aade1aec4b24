"""Starts, replaces and stops the worker. One lives at a time, since each takes about 1 GB.

A compiler that takes StableHLO has a second one beside it, whose TensorFlow lowers the programs.
"""

import os
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from functools import partial
from typing import Any

from conformance.backends.adapters import TENSORFLOW, adapters, install
from conformance.backends.clustering import ClusterBackend
from conformance.backends.devices import Device
from conformance.backends.eager import EagerBackend
from conformance.backends.launching import START_SECONDS, ForkServers, WorkerKind
from conformance.backends.lowering import AsWritten, FromABundle, OnDemand
from conformance.backends.modules import ModuleBackend
from conformance.backends.nvidia import visible_card
from conformance.backends.passes import PassDumps, Rewrites
from conformance.backends.process import WorkerProcess
from conformance.backends.protocol import Backend, Died, Raised
from conformance.backends.tensorflow import TensorFlowBackend
from conformance.bundle.reading import Bundle
from conformance.common.problems import BadInput, Problem, Unavailable

# Each compilation leaks up to 3 MB and 21 memory mappings, and 65,530 mappings end the process.
PROGRAMS_PER_WORKER = 1000
GROWTH_PER_WORKER = 640 << 20  # Bytes.
_FOR_LIBRARIES = 4 << 30  # Those of an accelerator, such as cuDNN, load on first use.
_HEALTH_SECONDS = 30

_LOWERING = "the TensorFlow that lowers"


class Pool:
    def __init__(
        self,
        devices: Mapping[str, Device],
        bundle: Bundle | None = None,
        forks: ForkServers | None = None,
        records_passes: bool = False,
        only_modules: bool = False,
    ) -> None:
        """Each device has one index. Without `forks`, each worker is a new interpreter.

        With `only_modules`, no TensorFlow is started to lower programs.
        """
        self.forks = forks or ForkServers(enabled=False)
        self.devices, self.bundle = devices, bundle
        self._lowering: Pool | None = None
        if not (bundle or only_modules) and any(x.backend != TENSORFLOW for x in devices.values()):
            self._lowering = Pool({_LOWERING: Device(type="CPU")}, forks=self.forks)
        self._dumps = PassDumps() if records_passes else None
        self._further_flags = ""
        self._worker: WorkerProcess | None = None
        self._serving: tuple[str, WorkerKind] | None = None
        self._environments: dict[str, dict[str, str]] = {}
        self._kernels: dict[str, list[str]] = {}
        self._failures: dict[str, Unavailable] = {}
        # The physical devices that an interpreter sees under an environment, by type.
        self._seen: list[tuple[Device, Counter[str]]] = []

    def warm_up(self, name: str) -> None:
        """Lets TensorFlow load while we do other things."""
        if self.devices[name].backend == TENSORFLOW:
            self.forks.address(self.devices[name])
        elif self._lowering:
            self._lowering.warm_up(_LOWERING)

    def environment(self, name: str) -> dict[str, str]:
        """What the device runs on. Raises `Unavailable`."""
        if name not in self._environments:
            self.worker(name)
        return self._environments[name]

    def kernels(self, name: str) -> list[str]:
        """The ops that the device has an XLA kernel for. It must have started."""
        return self._kernels[name]

    def every_pass(self, name: str) -> list[str]:
        """The HLO passes of the device's compiler, if they are recorded. Raises `Unavailable`."""
        if not self._dumps:
            return []
        self.retire()
        self.passes_at_work()
        self._dumps.every_pass = True
        try:
            self.worker(name)  # It compiles a program of its own as it starts.
            return list(self._dumps.take())
        finally:
            self._dumps.every_pass = False
            self.retire()

    def passes_at_work(self) -> Rewrites:
        """Those that have changed a module since the last call, if they are recorded."""
        return self._dumps.take() if self._dumps else {}

    def tensorflow_version(self, name: str) -> str | None:
        """None where the device has never started, and empty where it runs without one."""
        return (
            self._environments[name].get("tensorflow", "") if name in self._environments else None
        )

    def backend(self, name: str, timeout: float, *, eager: bool = False) -> Backend:
        """The device's backend for one task, or `eager` in its place. Raises `Unavailable`."""
        device, new_worker = self.devices[name], partial(self.worker, name)
        if device.backend == TENSORFLOW:
            usual = ClusterBackend if device.compile == "cluster" else TensorFlowBackend
            return (EagerBackend if eager else usual)(device, new_worker, timeout)
        if not self._lowering:
            lowering = FromABundle(self.bundle) if self.bundle else AsWritten()
            return ModuleBackend(lowering, device, new_worker, timeout)
        tensorflow = self._lowering.backend(_LOWERING, timeout, eager=eager)
        assert isinstance(tensorflow, TensorFlowBackend)
        if eager:
            return tensorflow
        return ModuleBackend(OnDemand(tensorflow), device, new_worker, timeout)

    def worker(self, name: str, fresh: bool = False) -> WorkerProcess:
        """A worker for one program. Raises `Unavailable`, at once if it has before.

        A `fresh` one shares nothing with any other, not even what TensorFlow's import has drawn.
        """
        if not fresh and (worker := self._at_hand(name, _kind_for(self.devices[name]))):
            return worker
        attempts = 2 if name in self._environments else 1  # What worked before may work again.
        while name not in self._failures:
            attempts -= 1
            try:
                return self._start(name, fresh)
            except Unavailable as why:
                if not attempts:
                    self._failures[name] = why
        raise self._failures[name].with_traceback(None)

    def upstream_worker(self, name: str) -> WorkerProcess:
        """One for test files. Raises `Unavailable`, or `BadInput` for the device's settings."""
        if worker := self._at_hand(name, "upstream"):
            return worker
        device = self.devices[name]
        if device.backend != TENSORFLOW:
            raise Unavailable("TensorFlow's own tests run only on its own devices")
        # Tests that are numbered from a set must get the same numbers in every worker.
        device = device.model_copy(update={"env": {"PYTHONHASHSEED": "0", **device.env}})
        settings = device.type, device.index, device.full_precision, device.dtypes or []
        with self._starting(name, device, "upstream") as worker:
            try:
                worker.request("open", *settings, device.disabled_manifest)
            except Raised as raised:
                raise BadInput([Problem(raised.message)]) from None
        return worker

    def read_model(self, host: Device, timeout: float, action: str, *arguments: object) -> Any:
        """Has a worker of its own `capture` a model, or `read` a module.

        Raises `Stopped` and `Unavailable`.
        """
        self.retire()
        start = (
            ("tensorflow", self.forks.running_for(host))
            if action == "capture"
            else ("modules", None)
        )
        with closing(WorkerProcess(host, *start)) as worker:  # type: ignore[arg-type]
            try:
                worker.allow(START_SECONDS)
                worker.request("wear")
            except Died as died:
                raise Unavailable(f"what reads the model cannot start: {died}") from None
            worker.allow(timeout)
            return worker.request(action, *arguments)

    @contextmanager
    def with_flags(self, flags: str) -> Iterator[None]:
        """XLA reads its flags once, so the workers of the block are others."""
        self.retire()
        self._further_flags, failures = flags, dict(self._failures)
        try:
            yield
        finally:
            self._further_flags, self._failures = "", failures
            self.retire()

    def distrust(self) -> None:
        """The worker may finish its program, and gets no other."""
        self._serving = None

    def retire(self) -> None:
        """Stops the worker. Another starts when one is needed."""
        if self._worker:
            self._worker.close()
        self._worker, self._serving = None, None

    def close(self) -> None:
        self.retire()
        if self._lowering:
            self._lowering.retire()
        self.forks.close()
        if self._dumps:
            self._dumps.close()
            self._dumps = None

    def _at_hand(self, name: str, kind: WorkerKind) -> WorkerProcess | None:
        worker = self._worker if self._serving == (name, kind) else None
        return worker if worker and _is_fit(worker, self.devices[name]) else None

    def _start(self, name: str, fresh: bool) -> WorkerProcess:
        device = self.devices[name]
        if device.backend != TENSORFLOW:
            return self._start_compiler(name, device)
        if self._lowering:
            self._lowering.retire()
        if name not in self._environments:
            for other, counts in self._seen:  # Saves importing TensorFlow to learn nothing.
                if (other.python, other.env) == (device.python, device.env):
                    _check_seen(device, counts)
        fork_server = None if fresh else self.forks.address(device)
        with self._starting(name, device, "tensorflow", fork_server) as worker:
            self._environments[name], self._kernels[name] = self._open(worker, device)
        return worker

    def selftest(self, name: str) -> list[tuple[str, str]]:
        """The outcome of each check of the device's adapter. Raises `Unavailable`."""
        with self._starting(name, self.devices[name], "modules") as worker:
            _open_adapter(worker, self.devices[name])
            return list(worker.request("selftest"))

    def _start_compiler(self, name: str, device: Device) -> WorkerProcess:
        self.warm_up(name)
        if self._further_flags:
            device = device.with_flags(self._further_flags)
        with self._starting(name, device, "modules") as worker:
            environment = _open_adapter(worker, device)
            if name not in self._environments:
                worker.request("check_that_it_runs")
            lowering, self._kernels[name] = self._what_lowers()
        versions = {key: x for key, x in lowering.items() if key.startswith("tensorflow")}
        self._environments.setdefault(name, versions | environment)
        return worker

    def _what_lowers(self) -> tuple[dict[str, str], list[str]]:
        """That TensorFlow's environment and kernels. Raises `Unavailable`."""
        if self.bundle:
            return self.bundle.manifest.lowering, self.bundle.manifest.kernels
        if not self._lowering:
            return {}, []
        try:
            return self._lowering.environment(_LOWERING), self._lowering.kernels(_LOWERING)
        except Unavailable as why:
            advice = "Without it, `conformance replay` runs a bundle's programs"
            raise Unavailable(f"{_LOWERING} cannot start. {advice}.\n{why}") from None

    @contextmanager
    def _starting(
        self, name: str, device: Device, kind: WorkerKind, fork_server: str | None = None
    ) -> Iterator[WorkerProcess]:
        """The block opens the device. What goes wrong there is `Unavailable`."""
        self.retire()
        try:
            worker = self._worker = WorkerProcess(device, kind, fork_server)
        except OSError as error:
            program = error.filename or "a worker"
            raise Unavailable(f"cannot run {program}: {error.strerror}") from None
        worker.allow(START_SECONDS)
        try:
            yield worker
            self._serving = name, kind
        except Raised as raised:
            absent = raised.kind == "Absent"
            raise Unavailable(raised.message if absent else str(raised), absent=absent) from None
        except Died as died:
            last_words = died.stderr.strip().splitlines()[-5:]
            raise Unavailable("\n".join([str(died), *last_words])) from None
        finally:
            if not self._serving:
                self.retire()

    def _open(self, worker: WorkerProcess, device: Device) -> tuple[dict[str, str], list[str]]:
        settings = device.type, device.index, device.full_precision
        counts = Counter(worker.request("physical_devices"))
        self._seen.append((device, counts))
        if any("CPU" not in kind for kind in counts):
            self.forks.close()  # A server that has loaded an accelerator's library may lock it.
        _check_seen(device, counts)
        flags = f"{self._dumps.flags if self._dumps else ''} {self._further_flags}"
        # Dumps have been tried on a CPU alone. Clusters have a proof of their own.
        folder = worker.folder if device.is_cpu and device.compile == "jit" else ""
        environment = worker.request("open", *settings, flags, folder)
        if device.compile == "cluster":
            worker.request("use_clusters")
        return environment, worker.request("kernels")


def _open_adapter(worker: WorkerProcess, device: Device) -> dict[str, str]:
    adapter = adapters()[device.backend]
    settings = adapter.path, device.platform, device.index, device.full_precision
    try:
        return dict(worker.request("open", *settings))
    except Raised as raised:
        if raised.kind != "ModuleNotFoundError" or not (adapter.extra or "'jax" in raised.message):
            raise
        raise Unavailable(f"{raised.message}. {install(adapter.extra or 'pjrt')}") from None


def _kind_for(device: Device) -> WorkerKind:
    return "tensorflow" if device.backend == TENSORFLOW else "modules"


def _check_seen(device: Device, counts: Counter[str]) -> None:
    if not counts[device.type]:
        seen = ", ".join(f"{n} {kind}" for kind, n in counts.items())
        if device.type == "GPU" and (card := visible_card(device.environment(os.environ))):
            raise Unavailable(
                f"this machine has an NVIDIA card ({card}) that TensorFlow cannot use. Install"
                " CUDA's libraries, which the extra `cuda` brings, and check the driver."
                " For the CPU alone, pass --device cpu"
            )
        raise Unavailable(f"TensorFlow sees no {device.type}, only {seen}", absent=True)


def _is_fit(worker: WorkerProcess, device: Device) -> bool:
    """Asking also keeps a death between two programs from being blamed on the second."""
    if not worker.alive:
        return False
    worker.allow(_HEALTH_SECONDS)
    try:
        programs, growth = worker.request("wear")
    except Died:
        return False
    most = GROWTH_PER_WORKER + (0 if device.is_on_the_host else _FOR_LIBRARIES)
    return bool(programs < PROGRAMS_PER_WORKER and growth < most)
