"""Ties each error in a case to the key where it was made."""

from collections.abc import Iterator
from contextlib import contextmanager

from conformance.common.problems import SpecError
from conformance.common.yamlfile import Place


class Located(Exception):
    """Errors, each with its place within the case."""

    def __init__(self, errors: list[tuple[Place, str]]) -> None:
        super().__init__("; ".join(cause for _, cause in errors))
        self.errors = errors


@contextmanager
def at(*place: str | int) -> Iterator[None]:
    try:
        yield
    except SpecError as error:
        raise Located([(place, str(error))]) from None


class Gatherer:
    """Runs steps that do not depend on each other, and raises all their errors at the end."""

    def __init__(self) -> None:
        self.errors: list[tuple[Place, str]] = []

    def __enter__(self) -> "Gatherer":
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        if isinstance(error, Located):
            self.errors += error.errors
        elif error is not None:
            return
        if self.errors or error:
            raise Located(self.errors) from None

    @contextmanager
    def __call__(self, *place: str | int) -> Iterator[None]:
        try:
            with at(*place):
                yield
        except Located as located:
            self.errors += located.errors
