"""A case that is given as Python values."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np

from conformance.files.validation import validate
from conformance.files.yamlfile import Document
from conformance.spec.expand import expand_case
from conformance.spec.models import Case
from conformance.spec.places import Located
from conformance.spec.points import Origin
from conformance.spec.variant import Variant


def variants_of(
    expr: str,
    inputs: Mapping[str, object],
    keys: Mapping[str, object],
    test_id: str,
    path: Path,
    line: int,
) -> list[Variant]:
    """Raises `ValueError` for a mistake in the case."""
    prefix, _, name = test_id.partition("/")
    written = {name: _input(value) for name, value in inputs.items()}
    document = Document(path, {**keys, "name": name[:200], "expr": expr, "inputs": written})
    case = validate(Case, document)
    if case is None or document.problems:
        raise ValueError("; ".join(problem.cause for problem in document.problems))
    try:
        return expand_case(case, Origin(prefix, path, line, {}))
    except Located as located:
        raise ValueError(str(located)) from None


def _input(value: object) -> object:
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, np.ndarray | np.generic):
        return {"dtype": value.dtype.name, "shape": list(value.shape), "values": value}
    return {"values": value}
