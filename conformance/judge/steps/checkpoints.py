"""The values between the pieces of a walk. Those inside one are computed again on demand."""

import os
import weakref
from collections.abc import Callable, Mapping
from functools import cached_property
from tempfile import TemporaryFile
from typing import IO, Any

import numpy as np

from conformance.oracle.dtypes import Shape
from conformance.oracle.tensors import Tensor

_MOST_BYTES_HELD = 128 << 20  # The rest goes to a file: a training step keeps every activation.
_LEAST_BYTES_FILED = 1 << 16


class Checkpoints(dict[Tensor, Any]):
    def __init__(self, rerun: Callable[[Tensor], Mapping[Tensor, Any]]) -> None:
        super().__init__()
        self._rerun = rerun
        self._recent: Mapping[Tensor, Any] = {}
        self._bytes_held = 0
        self._filed: dict[Tensor, tuple[int, Shape, np.dtype[Any]]] = {}  # With its offset.

    def keep(self, values: Mapping[Tensor, Any]) -> None:
        for x, array in values.items():
            size = array.nbytes if isinstance(array, np.ndarray) else 0
            if size < _LEAST_BYTES_FILED or self._bytes_held + size <= _MOST_BYTES_HELD:
                self[x], self._bytes_held = array, self._bytes_held + size
            else:
                self._filed[x] = self._file.seek(0, os.SEEK_END), array.shape, array.dtype
                self._file.write(array.tobytes())

    def __missing__(self, x: Tensor) -> Any:
        if x in self._filed:
            offset, shape, dtype = self._filed[x]
            self._file.seek(offset)
            data = self._file.read(int(np.prod(shape)) * dtype.itemsize)
            return np.frombuffer(data, dtype).reshape(shape)
        if x not in self._recent:
            self._recent = self._rerun(x)
        return self._recent[x]

    @cached_property
    def _file(self) -> IO[bytes]:
        file = TemporaryFile()  # noqa: SIM115
        weakref.finalize(self, file.close)
        return file
