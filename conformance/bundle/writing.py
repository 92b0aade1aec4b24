"""Writes a bundle: a zip file with a manifest."""

import hashlib
import io
import weakref
import zipfile
from collections.abc import Mapping
from pathlib import Path

from conformance.bundle.manifest import MANIFEST, Manifest
from conformance.common.writing import write_whole


def data_member(content: bytes, suffix: str) -> str:
    """Named by its content, so that equal modules and constants are stored once."""
    return f"data/{hashlib.sha256(content).hexdigest()[:32]}.{suffix}"


class Archive:
    def __init__(self) -> None:
        self._buffer = io.BytesIO()
        self._zip = zipfile.ZipFile(self._buffer, "w")
        self._names: set[str] = set()
        weakref.finalize(self, self._zip.close)  # Or the buffer may be collected first.

    def add(self, members: Mapping[str, bytes]) -> None:
        for name in sorted(members.keys() - self._names):
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o644 << 16
            self._zip.writestr(entry, members[name], zipfile.ZIP_DEFLATED)
        self._names.update(members)

    def write(self, path: Path, manifest: Manifest) -> int:
        """Whole or not at all. Returns the size. Raises `BadInput`."""
        self.add({MANIFEST: manifest.model_dump_json().encode()})
        self._zip.close()
        write_whole(path, content := self._buffer.getvalue())
        return len(content)
