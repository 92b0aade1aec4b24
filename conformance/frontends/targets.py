"""What `conformance verify` is pointed at, and the file of its inputs."""

import pickle
import re
import zipfile
import zlib
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from conformance.common.ids import shell_safe
from conformance.common.problems import BadInput, Problem
from conformance.oracle.dtypes import DTYPES, Array

MAX_INPUT_BYTES = 2 << 30
MAX_MODULE_BYTES = 512 << 20
_MODULES = (".mlir", ".mlirbc", ".vhlo", ".hlo")


@dataclass(frozen=True)
class Target:
    path: Path
    name: str = ""  # In a Python file, or among the functions of a SavedModel.

    @classmethod
    def parse(cls, text: str) -> "Target":
        """Raises `BadInput`."""
        file, colon, name = text.rpartition(":")
        is_whole = not colon or _exists(text)
        target = cls(Path(text)) if is_whole else cls(Path(file), name.strip())
        if cause := target._problem():
            raise BadInput([Problem(cause, str(target.path))])
        return target

    @property
    def is_a_module(self) -> bool:
        return self.path.suffix.lower() in _MODULES and not self.path.is_dir()

    @property
    def is_a_script(self) -> bool:
        return self.path.suffix.lower() == ".py" and not (self.name or self.path.is_dir())

    @property
    def is_captured(self) -> bool:
        return any(self.path.glob("*.capture")) or self.path.suffix == ".capture"

    @property
    def is_of_keras(self) -> bool:
        """An archive, or one that is unzipped."""
        if self.path.is_dir():
            return (self.path / "config.json").exists() and not self._is_a_saved_model
        return self.path.suffix.lower() == ".keras"

    @property
    def _is_a_saved_model(self) -> bool:
        return any(self.path.glob("saved_model.pb*"))

    def _problem(self) -> str:
        path, suffix = self.path, self.path.suffix.lower()
        if not _exists(str(path)):
            return "there is no such file or folder"
        if self.is_captured:
            return "a capture takes no name" if self.name else ""
        if path.is_dir() and not self.is_of_keras:
            holds_nothing = "the folder holds no SavedModel, Keras model or capture"
            return "" if self._is_a_saved_model else holds_nothing
        if suffix == ".py":
            return ""
        if self.is_a_module:
            if path.stat().st_size > MAX_MODULE_BYTES:
                return f"it is past the limit of {MAX_MODULE_BYTES >> 20} MiB"
            return "a module starts at `main`, so it takes no name" if self.name else ""
        if not self.is_of_keras:
            return (
                "give a script, file.py:name, a .keras file, the folder of a SavedModel, a"
                " .capture file, or a module in a .mlir, .mlirbc or .hlo file"
            )
        if not (path.is_dir() or zipfile.is_zipfile(path)):
            return "it is no Keras archive"
        return "a .keras file holds one model, so it takes no name" if self.name else ""

    def __str__(self) -> str:
        return f"{self.path}:{self.name}" if self.name else str(self.path)

    def result_id(self, train: bool) -> str:
        stem = self.path.resolve().name if self._is_a_saved_model else self.path.stem
        name = self.name or ("main" if self.is_a_module else "call")
        return f"{shell_safe(stem)}/{shell_safe(name)}" + ("/gradient" if train else "")


def _exists(text: str) -> bool:
    try:
        return Path(text).exists()
    except (OSError, ValueError):
        return False


def read_inputs(path: Path) -> dict[str, Array]:
    """By name. The one array of a `.npy` file is `arr_0`. Raises `BadInput`."""
    try:
        arrays = _arrays_in(path)
    except OSError as error:
        raise BadInput([Problem(f"cannot read it: {error.strerror or error}", str(path))]) from None
    except (ValueError, EOFError, MemoryError, zipfile.BadZipFile, zlib.error) as error:
        raise BadInput([Problem(_why_unreadable(path, error), str(path))]) from None
    for name, array in arrays.items():
        if not isinstance(array, np.ndarray) or array.dtype.name not in DTYPES:
            raise BadInput(
                [Problem(f"{name} is no array of numbers that TensorFlow has", str(path))]
            )
    return {name: np.array(x, x.dtype.newbyteorder("="), order="C") for name, x in arrays.items()}


class _TooLarge(ValueError):
    pass


def _why_unreadable(path: Path, error: Exception) -> str:
    with path.open("rb") as file:
        start = file.read(len(np.lib.format.MAGIC_PREFIX))
    if isinstance(error, _TooLarge):
        return f"it is past the limit of {MAX_INPUT_BYTES >> 30} GiB"
    if not start:
        return "it is empty"
    if start.startswith(pickle.PROTO) or re.search("pickle|Python objects", str(error)):
        return "it must hold plain arrays, and none that needs pickle, which runs code"
    if start.startswith((np.lib.format.MAGIC_PREFIX, b"PK")):
        return "it is cut short or damaged"
    return "it is no .npy or .npz file; write one with numpy.save or numpy.savez"


def _arrays_in(path: Path) -> dict[str, Array]:
    if path.stat().st_size > MAX_INPUT_BYTES:
        raise _TooLarge
    if not zipfile.is_zipfile(path):
        return {"arr_0": np.lib.format.open_memmap(path, "r")}
    with np.load(path, allow_pickle=False) as archive:
        if sum(x.file_size for x in archive.zip.infolist()) > MAX_INPUT_BYTES:
            raise _TooLarge
        return dict(archive)
