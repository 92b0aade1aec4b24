"""One case file to its variants."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from conformance.files.validation import check_version, validate
from conformance.files.yamlfile import Document, read_yaml
from conformance.ops import OPS
from conformance.problems import Mistake
from conformance.program.interpret import unknown_names
from conformance.program.parse import parse
from conformance.program.tree import Lambda
from conformance.spec.expand import expand_case
from conformance.spec.matrix import MAX_VARIANTS, TOO_MANY_VARIANTS, Matrix, shell_safe
from conformance.spec.models import FORMAT_VERSION, TIERS, Case, Header, Tier
from conformance.spec.outline import Outline, outline_case
from conformance.spec.places import Located
from conformance.spec.points import Origin
from conformance.spec.variant import Variant

Expanded = TypeVar("Expanded", Variant, Outline)


def id_prefix(path: Path) -> str:
    return shell_safe(path.stem).lstrip("-") or "_"


def load_case_file(
    path: Path, content: bytes | None = None, top_tier: Tier = TIERS[-1]
) -> list[Variant]:
    """Raises `BadInput` with all the file's problems."""
    return _each_case(read_yaml(path, content), top_tier, expand_case)


def outline_case_file(path: Path, content: bytes, top_tier: Tier) -> list[Outline]:
    """For a bundled file alone."""
    return _each_case(read_yaml(path, content), top_tier, outline_case)


def _each_case(
    document: Document, top_tier: Tier, expand: Callable[[Case, Origin], Iterable[Expanded]]
) -> list[Expanded]:
    path = document.path
    check_version(document, FORMAT_VERSION, "cases")
    header = validate(Header, document)
    written = document.data.get("cases")
    numbers = range(len(written) if isinstance(written, list) else 0)
    cases = {n: case for n in numbers if (case := validate(Case, document, ("cases", n)))}
    _check_unique(document, cases)
    names = _survey_matrices(document, cases)
    functions = _functions(document, header.define if header else {}, names)

    variants: list[Expanded] = []
    for number, case in cases.items():
        place = "cases", number
        origin = Origin(id_prefix(path), path, document.line(place), functions, top_tier)
        try:
            variants += expand(case, origin)
        except Located as located:
            for within, cause in located.mistakes:
                document.report(place + within, cause)
        if len(variants) > MAX_VARIANTS:
            document.report(place, TOO_MANY_VARIANTS)
            break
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


def _survey_matrices(document: Document, cases: dict[int, Case]) -> set[str]:
    """The names that the cases give values to. Refuses too many points before making any."""
    names, size = {"randint"}, 0
    for number, case in cases.items():
        names |= {*case.let, *case.matrix}
        with suppress(Located):  # Expanding the case reports these.
            matrix = Matrix(case)
            names |= matrix.names
            size += matrix.size * (2 if case.gradient else 1)
        if size > MAX_VARIANTS:
            document.report(("cases", number, "matrix"), TOO_MANY_VARIANTS)
            document.raise_problems()
    return names


def _functions(
    document: Document, define: dict[str, str], names: set[str]
) -> dict[str, Lambda | None]:
    """The file's functions, with None for a broken one."""
    functions: dict[str, Lambda | None] = dict.fromkeys(define)
    for name, text in define.items():
        try:
            tree = parse(text)
            if not isinstance(tree, Lambda):
                raise Mistake(f'{name} must be a lambda, as in "lambda x: x + 1"')
            causes = unknown_names(tree, {*names, *define}, OPS)
            functions[name] = None if causes else tree
        except Mistake as mistake:
            causes = [str(mistake)]
        for cause in causes:
            document.report(("define", name), cause)
    return functions
