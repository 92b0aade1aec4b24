"""Drafts as case files."""

from collections.abc import Mapping
from textwrap import indent
from typing import Any

import numpy as np
import yaml

from conformance.checks.mismatch import show
from conformance.numerics.dtypes import DTYPES, Array
from conformance.program.tensors import map_leaves
from conformance.spec.models import FORMAT_VERSION

HEADER = f"version: {FORMAT_VERSION}\ncases:\n"

_BY_STORAGE = {dtype.storage: dtype for dtype in reversed(DTYPES.values())}
_MOST_REPEATED = 4


class _InBraces(dict[str, Any]):
    pass


class _Dumper(yaml.SafeDumper):
    def in_braces(self, keys: _InBraces) -> yaml.Node:
        return self.represent_mapping("tag:yaml.org,2002:map", keys, flow_style=True)


_Dumper.add_representer(_InBraces, _Dumper.in_braces)


def case_text(case: Mapping[str, Any]) -> str:
    """As an item to follow `HEADER`."""
    written = map_leaves(dict(case), np.ndarray, _literal)
    written["inputs"] = {name: _InBraces(keys) for name, keys in written["inputs"].items()}
    text = yaml.dump([written], Dumper=_Dumper, sort_keys=False, default_flow_style=None, width=96)
    return indent(text, "  ")


def comment(note: str) -> str:
    return f"# {note.encode('unicode_escape').decode()}\n"


def is_uniform(values: Array) -> bool:
    return values.tobytes() == values.flat[:1].tobytes() * values.size


def _literal(values: Array) -> Any:
    """One number, where it fills the shape."""
    if not values.size:
        return 0
    if values.size > _MOST_REPEATED and is_uniform(values):
        return _number(values.flat[0])
    numbers = np.array([_number(x) for x in values.flat], object)
    return numbers.reshape(values.shape).tolist()


def _number(value: Any) -> Any:
    dtype = _BY_STORAGE[value.dtype]
    if not dtype.inexact:
        return dtype.widen(value).item()
    if dtype.kind == "complex":
        real, imag = (str(_number(part)) for part in (value.real, value.imag))
        return f"{real}{'' if imag.startswith('-') else '+'}{imag}j"
    text = show(dtype, value)
    return "-nan" if text == "nan" and np.signbit(dtype.widen(value)) else float(text)
