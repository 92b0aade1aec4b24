"""The file that holds one captured call. Importing this needs no TensorFlow."""

import json
import os
import pickle
import re
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, NoReturn

SUFFIX = ".capture"
FORMAT_VERSION = 1
MAX_BYTES = 16 << 30
_LABEL, _GRAPH = "label.json", "graph.pickle"


class Unreadable(Exception):
    pass


@dataclass(frozen=True)
class Label:
    script: str  # Its stem.
    function: str  # No other capture of that run has this name.
    call: int  # From 1.
    source: str  # The `file:line` of the call.
    xla_flags: str  # If the script set them itself.


class _PlainUnpickler(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> NoReturn:
        raise Unreadable("it holds something other than plain data")


def write(folder: Path, label: Label, captured: Mapping[str, Any]) -> None:
    """`captured` is as `flattening.py` describes it."""
    name = re.sub(r"[^\w.]+", "_", label.function)
    path = folder / f"{len(paths_in(folder)) + 1:03}-{name}{SUFFIX}"
    partial = path.with_suffix(".partial")
    with zipfile.ZipFile(partial, "w") as archive:
        archive.writestr(_LABEL, json.dumps({"format": FORMAT_VERSION, **asdict(label)}))
        with archive.open(_GRAPH, "w", force_zip64=True) as graph:
            pickle.dump(captured, graph, protocol=4)
    partial.replace(path)


def paths_in(folder: Path) -> list[Path]:
    """In the order of the calls."""
    return sorted(folder.glob(f"*{SUFFIX}"))


def label_of(path: Path) -> Label:
    with _opened(path) as archive:
        fields = json.loads(archive.read(_LABEL))
        if fields.pop("format") != FORMAT_VERSION:
            raise Unreadable("it is from a later release of xla-conformance; upgrade to read it")
        return Label(**fields)


def graph_of(path: Path) -> dict[str, Any]:
    with _opened(path) as archive, archive.open(_GRAPH) as graph:
        captured = dict(_PlainUnpickler(graph).load())
        graph.read()  # Only the end of the data brings the check of its sum.
        return captured


@contextmanager
def _opened(path: Path) -> Iterator[zipfile.ZipFile]:
    damage = zipfile.BadZipFile, zlib.error, pickle.PickleError, EOFError
    try:
        with zipfile.ZipFile(path) as archive:
            if sum(x.file_size for x in archive.infolist()) > MAX_BYTES:
                raise Unreadable(f"it is past the limit of {MAX_BYTES >> 30} GiB")
            yield archive
    except OSError as error:
        raise Unreadable(f"cannot read it: {os.strerror(error.errno or 5)}") from None
    except (*damage, KeyError, ValueError, TypeError, AttributeError):
        raise Unreadable("it is no capture, or is damaged") from None
