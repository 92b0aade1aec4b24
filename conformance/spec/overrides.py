"""A case with its `overrides` applied at one matrix point."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from conformance.files.validation import validate
from conformance.files.yamlfile import Document, Place
from conformance.problems import unknown
from conformance.spec.matrix import Matrix, Point
from conformance.spec.models import Case
from conformance.spec.places import Located


@contextmanager
def overridden(case: Case, matrix: Matrix, point: Point) -> Iterator[Case]:
    """A mistake in the block goes to the override that gave its key. Raises `Located`."""
    given_by: dict[Place, int] = {}
    here = case
    for number, override in enumerate(case.overrides):
        if not matrix.matches(point, override.when, "overrides", number, "when"):
            continue
        keys = here.model_dump(by_alias=True, exclude_unset=True, exclude={"overrides"})
        changes = override.model_dump(exclude_unset=True, exclude={"when", "inputs"})
        given_by |= {(key,): number for key in changes}
        for name, written in override.inputs.items():
            if name not in case.inputs:
                place = "overrides", number, "inputs", name
                raise Located([(place, unknown("input", name, case.inputs))])
            keys["inputs"][name] = _merged(keys["inputs"][name], written)
            given_by |= {("inputs", name, key): number for key in written}
        document = Document(Path(), _merged(keys, changes))
        merged = validate(Case, document)
        if merged is None or document.problems:
            raise Located([(("overrides", number), x.cause) for x in document.problems])
        here = merged

    def moved(place: Place) -> Place:
        return ("overrides", given_by[place], *place) if place in given_by else place

    try:
        yield here
    except Located as located:
        raise Located([(moved(place), cause) for place, cause in located.mistakes]) from None


def _merged(keys: dict[str, object], changes: dict[str, object]) -> dict[str, object]:
    return {key: value for key, value in (keys | changes).items() if value is not None}
