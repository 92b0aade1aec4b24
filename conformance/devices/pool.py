"""Starts, replaces and stops the worker. One lives at a time, since each takes about 1 GB."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from conformance.devices.config import Device
from conformance.devices.process import Died, Raised, WorkerProcess

START_SECONDS = 600
# Each compilation leaks up to 3 MB and 21 memory mappings, and 65,530 mappings end the process.
PROGRAMS_PER_WORKER = 1000
GROWTH_PER_WORKER = 1 << 30  # Bytes.
_HEALTH_SECONDS = 30


class Unavailable(Exception):
    """The device is absent, or it cannot start."""

    def __init__(self, cause: str, *, absent: bool = False) -> None:
        super().__init__(cause)
        self.absent = absent


@dataclass(frozen=True)
class Pjrt:
    """Has workers run lowered programs through PJRT. The rest is about what lowered them."""

    platform: str
    lowering: Mapping[str, str]
    kernels: list[str]


class Pool:
    def __init__(self, devices: Mapping[str, Device], pjrt: Pjrt | None = None) -> None:
        """Each device has one index."""
        self.devices = devices
        self.pjrt = pjrt
        self._worker: WorkerProcess | None = None
        self._serving = ""
        self._environments: dict[str, dict[str, str]] = {}
        self._kernels: dict[str, list[str]] = {}
        self._failures: dict[str, Unavailable] = {}
        # The physical devices that an interpreter sees under an environment, by type.
        self._seen: list[tuple[Device, Counter[str]]] = []

    def environment(self, name: str) -> dict[str, str]:
        """What the device runs on. Raises `Unavailable`."""
        if name not in self._environments:
            self.worker(name)
        return self._environments[name]

    def kernels(self, name: str) -> list[str]:
        """The ops that the device has an XLA kernel for. It must have started."""
        return self._kernels[name]

    def tensorflow_version(self, name: str) -> str | None:
        """None where the device has never started."""
        return self._environments.get(name, {}).get("tensorflow")

    def worker(self, name: str, *, fresh: bool = False) -> WorkerProcess:
        """A worker for one program. Raises `Unavailable`, at once if it has before."""
        if self._worker and self._serving == name and not fresh and _is_fit(self._worker):
            return self._worker
        attempts = 2 if name in self._environments else 1  # What worked before may work again.
        while name not in self._failures:
            attempts -= 1
            try:
                return self._start(name)
            except Unavailable as why:
                if not attempts:
                    self._failures[name] = why
        raise self._failures[name].with_traceback(None)

    def close(self) -> None:
        if self._worker:
            self._worker.close()
        self._worker, self._serving = None, ""

    def _start(self, name: str) -> WorkerProcess:
        device = self.devices[name]
        if name not in self._environments:
            for other, counts in self._seen:  # Saves importing TensorFlow to learn nothing.
                if (other.python, other.env) == (device.python, device.env):
                    _check_seen(device, counts)
        self.close()
        try:
            worker = self._worker = WorkerProcess(device, "pjrt" if self.pjrt else "server")
        except OSError as error:
            program = error.filename or "a worker"
            raise Unavailable(f"cannot run {program}: {error.strerror}") from None
        try:
            self._environments[name], self._kernels[name] = self._open(worker, device)
        except Unavailable:
            self.close()
            raise
        self._serving = name
        return worker

    def _open(self, worker: WorkerProcess, device: Device) -> tuple[dict[str, str], list[str]]:
        worker.allow(START_SECONDS)
        try:
            settings = device.type, device.index, device.full_precision
            if self.pjrt:
                environment = worker.request("open", *settings, self.pjrt.platform)
                return {**self.pjrt.lowering, **environment}, self.pjrt.kernels
            counts = Counter(worker.request("physical_devices"))
            self._seen.append((device, counts))
            _check_seen(device, counts)
            return worker.request("open", *settings), worker.request("kernels")
        except Raised as raised:
            absent = raised.kind == "Absent"
            raise Unavailable(raised.message if absent else str(raised), absent=absent) from None
        except Died as died:
            last_words = died.stderr.strip().splitlines()[-5:]
            if self.pjrt and "No module named 'jax'" in died.stderr:
                raise Unavailable("jax is not installed; the extra `pjrt` brings it") from None
            raise Unavailable("\n".join([str(died), *last_words])) from None


def _check_seen(device: Device, counts: Counter[str]) -> None:
    if not counts[device.type]:
        seen = ", ".join(f"{n} {kind}" for kind, n in counts.items())
        raise Unavailable(f"TensorFlow sees no {device.type}, only {seen}", absent=True)


def _is_fit(worker: WorkerProcess) -> bool:
    """Asking also keeps a death between two programs from being blamed on the second."""
    if not worker.alive:
        return False
    worker.allow(_HEALTH_SECONDS)
    try:
        programs, growth = worker.request("wear")
    except Died:
        return False
    return bool(programs < PROGRAMS_PER_WORKER and growth < GROWTH_PER_WORKER)
