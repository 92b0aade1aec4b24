"""What the backends share whose compiler lives in a worker process."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property, partial
from itertools import count, islice
from typing import Any
from weakref import WeakValueDictionary

from conformance.backends.devices import Device
from conformance.backends.process import WorkerProcess
from conformance.backends.protocol import (
    Backend,
    Batches,
    Executable,
    Meanwhile,
    Refusal,
    Request,
    Stage,
    Stopped,
    idle,
)
from conformance.ir import calling
from conformance.ir.inputs import InputSet
from conformance.ir.variant import Variant
from conformance.oracle.dtypes import Array
from conformance.oracle.packing import Packed, pack, unpack
from conformance.oracle.tensors import Tensor

_BYTES_AT_ONCE = 1 << 20
_KEYS = count()

NewWorker = Callable[[bool], WorkerProcess]  # Given True, one that is no fork.


class RemoteBackend(Backend):
    def __init__(self, device: Device, new_worker: NewWorker, timeout: float) -> None:
        """Raises `Unavailable`."""
        self.device, self.timeout, self._new_worker = device, timeout, new_worker
        self.places: set[str] = set()  # Where results have come from, such as "CPU:0".
        self._programs: WeakValueDictionary[int, RemoteProgram] = WeakValueDictionary()
        self._start(fresh=False)

    def _start(self, fresh: bool) -> None:
        self._worker = self._new_worker(fresh)
        self.renew_time()

    @property
    def worker(self) -> WorkerProcess:
        if not self.alive:
            self._start(fresh=False)
        return self._worker

    @property
    def alive(self) -> bool:
        return self._worker.alive

    def restart(self) -> None:
        self._start(fresh=True)

    def renew_time(self) -> None:
        self._worker.allow(self.timeout)

    def read(self, module: str | bytes, is_hlo: bool = False) -> Mapping[str, Any]:
        content = module.encode() if isinstance(module, str) else module
        return dict(self.worker.request("read", content, is_hlo))

    def load(self, program: "RemoteProgram", action: str, *arguments: object) -> None:
        """Has the worker build the program, and forget those that nothing here refers to."""
        self._programs[program.key] = program
        program.worker.request("load", program.key, list(self._programs), action, *arguments)


class RemoteProgram:
    """A handle on a program that a worker holds."""

    def __init__(self, worker: WorkerProcess) -> None:
        self.worker, self.key = worker, next(_KEYS)

    def call(self, method: str, *arguments: object) -> Any:
        return self.worker.request("call", self.key, method, *arguments)


class RemoteExecutable(RemoteProgram, Executable):
    def __init__(self, backend: RemoteBackend, variant: Variant, inputs: InputSet) -> None:
        super().__init__(backend.worker)
        self.backend, self.variant, self._last_inputs = backend, variant, inputs
        self._load(inputs)

    def _load(self, inputs: InputSet) -> None:
        # Shrinking often changes only the values. What draws may depend on its compilation.
        may_reuse = not self.variant.program.has_draws
        with self._doing("trace", inputs):
            self.backend.load(self, "build", self._description(inputs), may_reuse)

    @abstractmethod
    def _description(self, inputs: InputSet) -> dict[str, Any]:
        """The program as plain data."""

    @property
    def alive(self) -> bool:
        return self.worker.alive

    @cached_property
    def _parameters(self) -> list[Tensor]:
        """The operands that each run passes to the worker."""
        return [x.tensor for x in calling.parameters(self.variant)]

    def run_in_batches(self, sets: Iterable[InputSet], meanwhile: Meanwhile = idle) -> Batches:
        """Small sets go together, since taking turns with the worker is slow."""
        size = sum(x.passed_type.nbytes for x in self.variant.operands if x.mode != "constant")
        size += sum(x.type.nbytes for x in self.variant.results)
        pending = iter(sets)
        while batch := list(islice(pending, 1 + _BYTES_AT_ONCE // (1 + size))):
            calls = [(self.key, self._arguments(x)) for x in batch]
            answers, ran = self.worker.request_each("run", calls, partial(meanwhile, batch)), []
            for inputs in batch:
                with self._doing("run", inputs):
                    results, places = next(answers)
                self.backend.places.update(places)
                ran.append((inputs, self._results(results)))
            yield ran

    def sample(
        self, inputs: InputSet, calls: int, varied: Mapping[Tensor, Array], outputs: Sequence[int]
    ) -> list[Array]:
        rows = {self._parameters.index(x): self._packed(x, array) for x, array in varied.items()}
        with self._doing("sample", inputs):
            results = self.call("sample", self._arguments(inputs), calls, rows, list(outputs))
        return list(map(unpack, results))

    def refusal(self, inputs: InputSet) -> Refusal:
        return Refusal(self.call("is_refused", self._arguments(inputs)))

    def text(self, inputs: InputSet, stage: str = "hlo") -> str:
        return str(self.call("text", self._arguments(inputs), stage))

    @contextmanager
    def _doing(self, stage: Stage, inputs: InputSet | None = None) -> Iterator[None]:
        self._last_inputs = inputs or self._last_inputs
        try:
            yield
        except Stopped as stopped:
            stopped.request = Request(stage, self, self._last_inputs)
            raise

    def _arguments(self, inputs: InputSet) -> list[Packed]:
        arrays = calling.as_passed(self.variant, inputs.by_tensor(self.variant))
        return [self._packed(x, arrays[x]) for x in self._parameters]

    def _packed(self, tensor: Tensor, array: Array) -> Packed:
        return pack(tensor.dtype, array)

    def _results(self, given: list[Packed]) -> list[Packed]:
        return given
