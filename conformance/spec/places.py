"""Ties each mistake in a case to the key where it was made."""

from collections.abc import Iterator
from contextlib import contextmanager

from conformance.files.yamlfile import Place
from conformance.problems import Mistake


class Located(Exception):
    """Mistakes, each with its place within the case."""

    def __init__(self, mistakes: list[tuple[Place, str]]) -> None:
        super().__init__("; ".join(cause for _, cause in mistakes))
        self.mistakes = mistakes


@contextmanager
def at(*place: str | int) -> Iterator[None]:
    try:
        yield
    except Mistake as mistake:
        raise Located([(place, str(mistake))]) from None


class Gatherer:
    """Runs steps that do not depend on each other, and raises all their mistakes at the end."""

    def __init__(self) -> None:
        self.mistakes: list[tuple[Place, str]] = []

    def __enter__(self) -> "Gatherer":
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        if isinstance(error, Located):
            self.mistakes += error.mistakes
        elif error is not None:
            return
        if self.mistakes:
            raise Located(self.mistakes) from None

    @contextmanager
    def __call__(self, *place: str | int) -> Iterator[None]:
        try:
            with at(*place):
                yield
        except Located as located:
            self.mistakes += located.mistakes
