"""Lowered modules, kept from one run to the next. No compiler's work is ever kept."""

import hashlib
import os
import time
from contextlib import suppress
from functools import cache
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from conformance.backends.lowered import Lowered
from conformance.backends.tensorflow import TensorFlowExecutable
from conformance.common.problems import BadInput
from conformance.common.writing import write_whole
from conformance.ir.inputs import InputSet

_LONGEST_MODULE = 1 << 20
_SECONDS_UNUSED = 30 * 24 * 3600
_STORED = TypeAdapter(Lowered)


def lowered_once(traced: TensorFlowExecutable, inputs: InputSet) -> Lowered:
    """What `traced.lower` gives."""
    # Only a module tells which inputs it holds, so any one of them stands for them all.
    known = _fetch(key := traced.fingerprint())
    if known and (own_key := _with_values(key, known, traced, inputs)) != key:
        known = _fetch(own_key)
    if known:
        return known
    lowered = traced.lower(inputs)
    for name in {key, _with_values(key, lowered, traced, inputs)}:
        _store(name, lowered)
    return lowered


def _with_values(key: str, lowered: Lowered, traced: TensorFlowExecutable, inputs: InputSet) -> str:
    values = lowered.values_in_it(traced.variant, inputs)
    return hashlib.sha256(repr((key, values)).encode()).hexdigest() if values else key


def _fetch(key: str) -> Lowered | None:
    with suppress(OSError, ValidationError):
        lowered = _STORED.validate_json((path := _path(key)).read_bytes())
        os.utime(path)
        return lowered
    return None


def _store(key: str, lowered: Lowered) -> None:
    if len(lowered.module) <= _LONGEST_MODULE:
        with suppress(OSError, BadInput):  # A run needs no cache.
            write_whole(_path(key), _STORED.dump_json(lowered))


def _path(key: str) -> Path:
    home = Path(os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache"))  # noqa: PTH111
    return _tidied(home / "xla-conformance" / "modules") / f"{key}.json"


@cache
def _tidied(folder: Path) -> Path:
    folder.mkdir(0o700, parents=True, exist_ok=True)
    for path in folder.glob("*.json"):
        with suppress(OSError):
            if time.time() - path.stat().st_mtime > _SECONDS_UNUSED:
                path.unlink()
    return folder
