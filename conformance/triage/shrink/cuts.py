"""Which items of a sequence to keep."""

from collections.abc import Iterator, Sequence

_MOST_TRIED_SINGLY = 8


def cuts(length: int) -> Iterator[Sequence[int]]:
    """Shorter sequences that are not empty, the shortest first."""
    if length > 2:
        yield range(1)
    dropped = length // 2
    while dropped:
        yield range(length - dropped)
        yield range(dropped, length)
        dropped //= 2
    if length <= _MOST_TRIED_SINGLY:
        for middle in range(1, length - 1):
            yield [*range(middle), *range(middle + 1, length)]
