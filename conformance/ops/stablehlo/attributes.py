"""The attributes of a module's op: as text for the compiler, and as values for the oracle."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from conformance.common.problems import SpecError


@dataclass(frozen=True)
class Written:
    texts: Mapping[str, str]  # By name, in MLIR's syntax.
    values: Mapping[str, Any]

    def __str__(self) -> str:
        names = (x if x.isidentifier() else json.dumps(x) for x in self.texts)
        return ", ".join(map("{} = {}".format, names, self.texts.values()))

    def changed_to(self, values: Mapping[str, Any]) -> "Written":
        """Raises `SpecError` for a change to anything but numbers, flags and enums."""
        texts = {
            name: self.texts[name] if x == self.values[name] else _like(self.texts[name], x)
            for name, x in values.items()
        }
        return Written(texts, values)


def _like(old: str, value: Any) -> str:
    if isinstance(value, bool):
        return json.dumps(value)
    if isinstance(value, int):
        return f"{value} :{old.partition(':')[2]}"
    if old.startswith("array<"):
        items = json.dumps(value)[1:-1]
        return old.partition(":")[0].removesuffix(">") + (f": {items}>" if items else ">")
    if old.startswith("dense<") and np.size(value):
        return f"dense<{value}> : tensor<{'x'.join(map(str, np.shape(value)))}xi64>"
    if isinstance(value, str) and old.startswith("#"):
        return re.sub(r"\w+>$", f"{value}>", old)
    raise SpecError(f"the attribute {old} cannot be changed")
