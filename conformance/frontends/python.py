"""A case that is given as Python values."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np

from conformance.common.places import Located
from conformance.common.validation import validate
from conformance.common.yamlfile import Document
from conformance.frontends.cases.expand import expand_case
from conformance.frontends.cases.matrix import Matrix
from conformance.frontends.cases.models import Case
from conformance.frontends.cases.points import FileContext
from conformance.ir.variant import Variant


def variants_of(
    expr: str,
    inputs: Mapping[str, object],
    keys: Mapping[str, object],
    test_id: str,
    path: Path,
    line: int,
) -> list[Variant]:
    """Raises `ValueError` for an error in the case."""
    prefix, _, name = test_id.partition("/")
    written = {name: _input(value) for name, value in inputs.items()}
    document = Document(path, {**keys, "name": name[:200], "expr": expr, "inputs": written})
    case = validate(Case, document)
    if case is None or document.problems:
        raise ValueError("; ".join(problem.cause for problem in document.problems))
    try:
        return expand_case(case, Matrix(case), FileContext(prefix, path, line, {}))
    except Located as located:
        raise ValueError(str(located)) from None


def _input(value: object) -> object:
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, np.ndarray | np.generic):
        return {"dtype": value.dtype.name, "shape": list(value.shape), "values": value}
    return {"values": value}
