"""Finds the patterns under a path: modules, also inside C++ tests, case files and models."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from conformance.common.discovery import is_case_file, top_level_keys
from conformance.common.problems import BadInput, Problem

_LARGEST_FILE, _LARGEST_MODULE = 4 << 20, 256 << 10
_RAW_STRING = re.compile(rb'R"(\w*)\((.*?)\)\1"', re.DOTALL)
_IS_HLO = re.compile(rb"^\s*(?:HloModule|ENTRY|ROOT) ", re.MULTILINE)
_SPLIT = re.compile(rb"^// -----\s*$", re.MULTILINE)  # Between the modules of one test file.


@dataclass(frozen=True)
class Source:
    kind: Literal["hlo", "mlir", "cases", "model"]
    path: Path
    text: bytes = b""  # Of a module.


def sources_under(paths: Iterable[Path]) -> list[Source]:
    """Each once. A Python file runs only if named as in `model.py:f`. Raises `BadInput`."""
    found: list[Source] = []
    for path in paths:
        try:
            found += (own := list(_under(path, is_named=True)))
        except OSError as error:
            raise BadInput([Problem(f"cannot read it: {error.strerror}", error.filename)]) from None
        if not own:
            cause = (
                "it holds no module, case file or model"
                if path.exists()
                else "there is no such file or folder"
            )
            raise BadInput([Problem(cause, str(path))])
    return list({b"".join(x.text.split()) or x.path: x for x in found}.values())


def _under(path: Path, is_named: bool = False) -> Iterator[Source]:
    suffix = path.suffix.lower()
    if (
        suffix == ".keras"
        or (is_named and ".py:" in path.name)
        or any(path.glob("saved_model.pb*"))
    ):
        yield Source("model", path)
    elif path.is_dir():
        for entry in sorted(path.iterdir()):
            if not (entry.name.startswith(".") or entry.is_symlink()):
                yield from _under(entry)
    elif is_case_file(path):
        if is_named or "cases" in top_level_keys(path):
            yield Source("cases", path)
    elif suffix in (".hlo", ".mlir", ".mlirbc", ".vhlo", ".cc"):
        yield from _modules_in(path, suffix) if path.stat().st_size <= _LARGEST_FILE else ()


def _modules_in(path: Path, suffix: str) -> Iterator[Source]:
    content = path.read_bytes()
    if suffix == ".cc":
        texts = [x[2] for x in _RAW_STRING.finditer(content) if _IS_HLO.search(x[2])]
    else:
        texts = _SPLIT.split(content)
    kind: Literal["hlo", "mlir"] = "hlo" if suffix in (".hlo", ".cc") else "mlir"
    return (Source(kind, path, x) for x in texts if len(x) <= _LARGEST_MODULE)
