"""What a case means at one point of its matrix, before any program is built."""

import random
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from conformance.ops import OPS
from conformance.ops.record import Op
from conformance.problems import Mistake
from conformance.program.interpret import Builtin, Closure, Scope, unknown_op
from conformance.program.tensors import map_leaves
from conformance.program.tree import Lambda
from conformance.spec.matrix import Matrix, Point
from conformance.spec.models import TIERS, Case, Tier
from conformance.spec.places import Located, at
from conformance.spec.values import evaluate


@dataclass(frozen=True)
class Origin:
    """What a case takes from its file."""

    prefix: str  # Of its ids.
    path: Path
    line: int
    functions: Mapping[str, Lambda | None]  # None for one whose mistake is already reported.
    top_tier: Tier = TIERS[-1]  # Points of a higher tier are left out.


def tiered_points(case: Case, matrix: Matrix, origin: Origin) -> Iterator[tuple[Point, Tier]]:
    """Up to the origin's top tier. Raises `Located`."""
    wanted = TIERS[: TIERS.index(origin.top_tier) + 1]
    stated = [tier for tier in TIERS if tier in case.tiers]
    if set(wanted).isdisjoint([case.tier, *stated]):
        return
    for point in matrix.points():
        with at_point(point):
            matching = (x for x in stated if matrix.matches(point, case.tiers[x], "tiers", x))
            tier = next(matching, case.tier)
        if tier in wanted:
            yield point, tier


@contextmanager
def at_point(point: Point) -> Iterator[None]:
    """Names the point in each mistake."""
    try:
        yield
    except Located as located:
        where = f" (at {point})" if point.labels else ""
        raise Located([(place, cause + where) for place, cause in located.mistakes]) from None


def variant_id(
    origin: Origin, case: Case, point: Point, decomposed: bool = False, gradient: bool = False
) -> str:
    parts = origin.prefix, case.name, "decomposed" * decomposed, "gradient" * gradient, str(point)
    return "/".join(filter(None, parts))


def scope_at(case: Case, point: Point, origin: Origin) -> dict[str, Any]:
    """Every name but those of the inputs."""

    @cache
    def stream() -> random.Random:
        # Seeded by the id alone, so that an id names one program.
        return random.Random(variant_id(origin, case, point))

    def randint(low: int, high: int) -> int:
        # Of the module's methods, only `random` is promised to repeat across Python versions.
        return low + int(stream().random() * len(range(low, high + 1)))

    scope: dict[str, Any] = {"randint": Builtin("randint", randint)}
    scope |= {name: Closure(tree, scope) for name, tree in origin.functions.items() if tree}
    scope |= point.values
    for name, written in case.let.items():
        with at("let", name):
            scope[name] = map_leaves(written, str, lambda text: evaluate(text, scope))
    return scope


def ops_to_decompose(case: Case, scope: Scope) -> set[Op]:
    """An op that the matrix gives may have no decomposition, and is then left whole."""
    ops = set()
    for word in case.decompose:
        name = scope.get(word, word)
        if not isinstance(name, str) or name not in OPS:
            raise Mistake(unknown_op(str(name), OPS))
        if OPS[name].decomposition:
            ops.add(OPS[name])
        elif word not in scope:
            raise Mistake(f"{name} has no decomposition")
    return ops
