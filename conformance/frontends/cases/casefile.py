"""One case file to its variants."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from conformance.common.ids import shell_safe, starts_with
from conformance.common.places import Located
from conformance.common.problems import SpecError, unknown
from conformance.common.validation import check_version, validate
from conformance.common.yamlfile import Document, read_yaml
from conformance.expression.interpret import unknown_names
from conformance.expression.parse import parse
from conformance.expression.tree import Lambda
from conformance.frontends.cases.expand import Candidate, candidates, expand_case
from conformance.frontends.cases.matrix import MAX_VARIANTS, TOO_MANY_VARIANTS, Matrix
from conformance.frontends.cases.models import FORMAT_VERSION, Case, Header
from conformance.frontends.cases.points import FileContext
from conformance.ir.variant import TIERS, Tier, Variant
from conformance.ops import OPS

Expanded = TypeVar("Expanded", Variant, Candidate)


def id_prefix(path: Path) -> str:
    """A name with no Latin letter keeps its own, since nothing else would tell it from others."""
    name = unicodedata.normalize("NFC", path.stem)
    if re.search("[A-Za-z]", name):
        return shell_safe(path.stem).lstrip("-") or "_"
    return re.sub(r"[^\w.+\-\x80-\ud7ff\ue000-\U0010ffff]+", "_", name).lstrip("-") or "_"


def load_case_file(
    path: Path, content: bytes | None = None, top_tier: Tier = TIERS[-1]
) -> list[Variant]:
    """Raises `BadInput` with all the file's problems."""
    return _each_case(read_yaml(path, content), top_tier, expand_case)


def candidates_in_file(path: Path, content: bytes, top_tier: Tier) -> list[Candidate]:
    """Ten times as quick, since it builds no program. It therefore misses most errors."""
    return _each_case(read_yaml(path, content), top_tier, candidates)


def _each_case(
    document: Document,
    top_tier: Tier,
    expand: Callable[[Case, Matrix, FileContext], Iterable[Expanded]],
) -> list[Expanded]:
    path = document.path
    check_version(document, FORMAT_VERSION, "cases")
    header = validate(Header, document)
    written = document.data.get("cases")
    numbers = range(len(written) if isinstance(written, list) else 0)
    cases = {n: case for n in numbers if (case := validate(Case, document, ("cases", n)))}
    _check_unique(document, cases)
    define = header.define if header else {}
    used = set(re.findall(r"\w+", " ".join(define.values())))
    matrices = _matrices(document, cases, used)
    functions = _functions(document, define, _names(cases.values(), matrices.values()))

    prefix, listed = id_prefix(path), header.smoke if header else []

    variants: list[Expanded] = []
    for number, case in cases.items():
        place = "cases", number
        smoke = {f"{prefix}/{x}" for x in listed if starts_with(x, case.name)}
        context = FileContext(prefix, path, document.line(place), functions, top_tier, smoke)
        try:
            variants += expand(case, matrices.get(number) or Matrix(case, used), context)
        except Located as located:
            for within, cause in located.errors:
                document.report(place + within, cause)
        if len(variants) > MAX_VARIANTS:
            document.report(place, TOO_MANY_VARIANTS)
            break
    document.raise_problems()
    ids = {x.id.partition("/")[2] for x in variants}
    for number in (n for n, name in enumerate(listed) if name not in ids):
        document.report(("smoke", number), unknown("variant", listed[number], ids))
    document.raise_problems()
    return variants


def _check_unique(document: Document, cases: dict[int, Case]) -> None:
    first_lines: dict[str, int] = {}
    for number, case in cases.items():
        place = "cases", number, "name"
        if case.name in first_lines:
            first = first_lines[case.name]
            document.report(place, f"duplicate case name {case.name!r}, first on line {first}")
        first_lines.setdefault(case.name, document.line(place))


def _matrices(document: Document, cases: dict[int, Case], used: set[str]) -> dict[int, Matrix]:
    """Those that are valid. Refuses too many points before making any."""
    matrices, size = {}, 0
    for number, case in cases.items():
        with suppress(Located):  # Expanding the case reports these.
            matrix = matrices[number] = Matrix(case, used)
            size += matrix.size * (2 if case.gradient else 1)
        if size > MAX_VARIANTS:
            document.report(("cases", number, "matrix"), TOO_MANY_VARIANTS)
            document.raise_problems()
    return matrices


def _names(cases: Iterable[Case], matrices: Iterable[Matrix]) -> set[str]:
    """The names that the cases give values to."""
    names = {"randint", *(name for matrix in matrices for name in matrix.names)}
    return names | {name for case in cases for name in (*case.let, *case.matrix)}


def _functions(
    document: Document, define: dict[str, str], names: set[str]
) -> dict[str, Lambda | None]:
    """The file's functions, with None for a broken one."""
    functions: dict[str, Lambda | None] = dict.fromkeys(define)
    for name, text in define.items():
        try:
            tree = parse(text)
            if not isinstance(tree, Lambda):
                raise SpecError(f'{name} must be a lambda, as in "lambda x: x + 1"')
            causes = unknown_names(tree, {*names, *define}, OPS)
            functions[name] = None if causes else tree
        except SpecError as error:
            causes = [str(error)]
        for cause in causes:
            document.report(("define", name), cause)
    return functions
