"""The worker for a compiler that takes StableHLO, by way of its adapter."""

import inspect
import pkgutil
import sys
from collections.abc import Callable
from dataclasses import asdict
from functools import partial
from typing import TYPE_CHECKING, Any

import ml_dtypes  # noqa: F401 (NumPy learns its dtypes' names)
import numpy as np

from . import selftest, serving
from .serving import Absent, Packed

if TYPE_CHECKING:
    from .purifying import Pure


class ModuleServer(serving.Server):
    def open(self, adapter: str, platform: str, index: int, full_precision: bool) -> dict[str, str]:
        """`adapter` is `module:Class`, where a leading dot stands for this package."""
        try:
            from .purifying import purified

            self._adapter = pkgutil.resolve_name(
                f"{__package__}{adapter}" if adapter[0] == "." else adapter
            )
            self._compiler = self._adapter(platform, index)
        except LookupError as error:
            raise Absent(str(error)) from None
        may_trap = getattr(self._compiler, "may_trap", True)
        self._purified = partial(purified, full_precision=full_precision, may_trap=may_trap)
        hardware = getattr(self._compiler, "hardware", None)
        return {"compiler": self._compiler.name, **self._opened(hardware)}

    def check_that_it_runs(self) -> None:
        if not selftest.keeps_the_order(self._compiler):
            raise RuntimeError("a test program gave wrong results; see `conformance selftest`")

    def selftest(self) -> list[tuple[str, str]]:
        return list(selftest.outcomes(self._compiler))

    def adapter(self) -> tuple[str, str]:
        """The source of the adapter's module, and the name of its class."""
        return inspect.getsource(sys.modules[self._adapter.__module__]), self._adapter.__name__

    def describe_error(self, error: Exception) -> tuple[str, bool]:
        return str(error).strip(), isinstance(error, NotImplementedError)

    def _program(self, description: dict[str, Any]) -> "_Program":
        return _Program(self._compiler, self._purified(description["module"]), description)


class _Program:
    """The first run compiles it, as in TensorFlow."""

    def __init__(self, compiler: Any, module: "Pure", description: dict[str, Any]) -> None:
        self._compiler, self._module = compiler, module
        self._arguments, self._results = description["arguments"], description["results"]
        self._run: Callable[[list[Any]], list[Any]] | None = None

    def run(self, inputs: list[Packed]) -> tuple[list[Packed], list[str]]:
        """The adapter answers for the device, so there are no places."""
        return list(map(_pack, self._execute(list(map(_unpack, inputs))))), []

    def sample(
        self, inputs: list[Packed], calls: int, varied: dict[int, Packed], outputs: list[int]
    ) -> list[Packed]:
        """Some results of many runs, stacked. `varied` gives some inputs a row for each run."""
        arrays, rows = list(map(_unpack, inputs)), {n: _unpack(x) for n, x in varied.items()}
        samples = []
        for call in range(calls):
            for number, row in rows.items():
                arrays[number] = np.asarray(row[call])
            results = self._execute(arrays)
            samples.append([results[number] for number in outputs])
        return [_pack(np.stack(column)) for column in zip(*samples, strict=True)]

    def is_refused(self, inputs: list[Packed]) -> bool:
        return self._run is None

    def text(self, inputs: list[Packed], stage: str) -> str:
        return self._module.text

    def instructions(self) -> list[str]:
        return self._module.instructions

    def module(self) -> dict[str, Any]:
        return asdict(self._module)

    def _execute(self, arrays: list[Any]) -> list[Any]:
        module = self._module
        if module.has_bounded_sizes and not getattr(self._compiler, "takes_bounded_sizes", False):
            raise NotImplementedError("it takes no sizes that are known only at run time")
        self._run = self._run or self._compiler.compile(
            module.text, [*map(np.dtype, module.dtypes)]
        )
        results = list(map(np.asarray, self._run([arrays[n] for n in self._arguments])))
        if len(results) != len(module.dtypes):
            raise RuntimeError(f"it gave {len(results)} results for {len(module.dtypes)}")
        sizes = results[len(results) - len(module.sizes) :]
        for (number, axis), size in zip(module.sizes, sizes, strict=True):
            if not 0 <= size <= results[number].shape[axis]:
                raise RuntimeError(f"a result has the size {size}, which is outside its bound")
            results[number] = results[number].take(np.arange(int(size)), axis)
        return [results[n] if n >= 0 else arrays[~n] for n in self._results]


def _unpack(packed: Packed) -> Any:
    name, shape, data = packed
    return np.frombuffer(data, np.dtype(name)).reshape(shape)


def _pack(array: Any) -> Packed:
    return array.dtype.name, array.shape, array.tobytes()
