"""A digest of all that decides what TensorFlow lowers a traced function to."""

import hashlib
import os
import re
from functools import cache
from pathlib import Path
from typing import Any

import tensorflow as tf

from .installation import records


def fingerprint(graph: Any, *more: object) -> str:
    """It is of the traced graph, so a change in TensorFlow's Python code shows too."""
    definition = graph.as_graph_def()
    # Functions come in any order, and their names count all that the process has made before.
    definition.library.function.sort(key=_when_made)
    text = str(definition)
    names = [x.signature.name for x in definition.library.function]
    if names:
        numbers = {name: str(number) for number, name in enumerate(names)}
        pattern = "|".join(map(re.escape, names))
        text = re.sub(rf'(?<=")({pattern})(?=")', lambda found: numbers[found[1]], text)
    settings = sorted(x for x in os.environ.items() if x[0].startswith(("TF_", "XLA_")))
    return hashlib.sha256(repr((_build(), settings, text, more)).encode()).hexdigest()


def _when_made(function: Any) -> tuple[list[int], str]:
    return list(map(int, re.findall(r"\d+", function.signature.name))), function.signature.name


@cache
def _build() -> str:
    """Two builds may have one version. pip has recorded a hash of each of their libraries."""
    hashes = [re.findall(r"^.*\.so[.\d]*,.*$", x, re.MULTILINE) for x in records().values()]
    libraries = sorted(Path(tf.__file__).parent.glob("lib*"))
    ours = Path(__file__).with_name("program.py").read_bytes()
    sizes = [(x.name, x.stat().st_size) for x in libraries]
    facts = tf.__version__, tf.version.GIT_VERSION, hashes, sizes, ours
    return hashlib.sha256(repr(facts).encode()).hexdigest()
