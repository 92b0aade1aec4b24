"""Few id patterns that match some variants and none of the others."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Generic, TypeVar

from conformance.common.ids import case_of
from conformance.results.expectations import id_matches

Item = TypeVar("Item")


class _Index(Generic[Item]):
    """Items by their words, so that no pattern is tried on all the variants of a large case."""

    def __init__(self) -> None:
        self._all: set[Item] = set()
        self._by_word: dict[object, set[Item]] = defaultdict(set)

    def add(self, item: Item, words: Iterable[object]) -> None:
        self._all.add(item)
        for word in words:
            self._by_word[word].add(item)

    def having(self, words: Iterable[object]) -> set[Item]:
        fewest, *rest = sorted([self._all, *(self._by_word[x] for x in words)], key=len)
        return fewest.intersection(*rest) if rest else fewest


def _words(text: str) -> list[str]:
    """The `name=value` pairs of an id, or those that any id which fits a pattern must have."""
    return [x for x in re.split("[/,]", text) if "=" in x and set(x).isdisjoint("*?[]$")]


def covering_patterns(chosen: Collection[str], others: Collection[str]) -> list[str]:
    """A pattern stays inside one case, and has a `*` only where the chosen ids differ."""
    shapes: dict[tuple[str, tuple[str, ...]], list[tuple[str, ...]]] = defaultdict(list)
    for variant_id in sorted(chosen):
        stem, names, values = _parts(variant_id)
        shapes[stem, names].append(values)
    neighbours: dict[str, _Index[str]] = defaultdict(_Index)
    for variant_id in others:
        neighbours[case_of(variant_id)].add(variant_id, _words(variant_id))
    patterns: dict[str, None] = {}
    for (stem, names), points in shapes.items():
        patterns |= dict.fromkeys(_cover(stem, names, points, neighbours[case_of(stem)]))
    return [x for x in patterns if x == case_of(x) or case_of(x) not in patterns]


def _parts(variant_id: str) -> tuple[str, tuple[str, ...], tuple[str, ...]]:
    """What comes before the matrix point, and the point's names and values."""
    stem, _, point = variant_id.rpartition("/")
    if "=" not in point:
        return variant_id, (), ()
    pairs = [pair.partition("=") for pair in point.split(",")]
    return stem, tuple(pair[0] for pair in pairs), tuple(pair[2] for pair in pairs)


def _cover(
    stem: str, names: Sequence[str], points: list[tuple[str, ...]], others: _Index[str]
) -> Iterator[str]:
    def pattern(group: Collection[tuple[str, ...]]) -> str:
        values = [xs[0] if len(set(xs)) == 1 else "*" for xs in zip(*group, strict=True)]
        if set(values) <= {"*"} and is_safe(stem):
            return stem
        point = ",".join(map("=".join, zip(names, values, strict=True)))
        return f"{stem}/{point}" if point else f"{stem}$"

    def is_safe(candidate: str) -> bool:
        return not any(
            id_matches(variant_id, candidate) for variant_id in others.having(_words(candidate))
        )

    index = _Index[tuple[str, ...]]()
    for point in points:
        index.add(point, enumerate(point))
    covered: set[tuple[str, ...]] = set()
    for first in (x for x in points if x not in covered):
        # Frees one name after another, for as long as that takes in no other variant.
        group = {first}
        free: set[int] = set()
        for column in range(len(names)):
            held = [n for n in range(len(names)) if n not in free and n != column]
            wider = index.having((n, first[n]) for n in held)
            if len(wider) == len(group) or is_safe(pattern(wider)):
                group, free = wider, free | {column}
        # A case with no matrix has `bounded=x.0/gradient` under `bounded=x.0`.
        yield found if is_safe(found := pattern(group)) else f"{found}$"
        covered |= group
