"""Finds case files without parsing them."""

import re
from collections.abc import Iterable
from pathlib import Path

SUFFIXES = (".yaml", ".yml")


def top_level_keys(path: Path) -> set[str]:
    """Those near the file's start."""
    try:
        with path.open(encoding="utf-8-sig", errors="replace") as file:
            return set(re.findall(r"^(\w+) *:", file.read(1 << 16), re.MULTILINE))
    except OSError:
        return set()


def is_case_file(path: Path) -> bool:
    """Whether a file met in a folder is taken. In doubt it is: a skipped case looks like a pass."""
    if path.suffix.lower() not in SUFFIXES or path.name.startswith(".") or path.is_dir():
        return False
    keys = top_level_keys(path)
    return "cases" in keys or keys.isdisjoint({"devices", "expectations"})


def find_case_files(paths: Iterable[Path]) -> list[Path]:
    """The named files, and the case files under the named folders, each once."""
    found: dict[Path, Path] = {}
    for path in paths:
        for file in _files_under(path) if path.is_dir() else [path]:
            found.setdefault(file.resolve(), file)
    return list(found.values())


def _files_under(folder: Path) -> list[Path]:
    return [
        file
        for file in sorted(folder.rglob("*"))
        if is_case_file(file) and not any(p.startswith(".") for p in file.relative_to(folder).parts)
    ]
