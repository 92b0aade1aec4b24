"""What a case means at one point of its matrix, before any program is built."""

import random
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from conformance.common.places import Located, at
from conformance.common.problems import SpecError
from conformance.expression.interpret import Builtin, Closure, Scope, unknown_op
from conformance.expression.tree import Lambda
from conformance.frontends.cases.intermediates import intermediates
from conformance.frontends.cases.matrix import Matrix, Point
from conformance.frontends.cases.models import Case
from conformance.frontends.cases.values import evaluate
from conformance.ir.variant import TIERS, Tier
from conformance.ops import OPS
from conformance.ops.record import Op
from conformance.oracle.tensors import map_leaves


@dataclass(frozen=True)
class FileContext:
    """What a case takes from its file."""

    prefix: str  # Of its ids.
    path: Path
    line: int
    functions: Mapping[str, Lambda | None]  # None for one whose error is already reported.
    top_tier: Tier = TIERS[-1]  # Points of a higher tier are left out.
    smoke: Collection[str] = ()  # The ids that the file's `smoke` lists for this case.


def tiered_points(case: Case, matrix: Matrix, context: FileContext) -> Iterator[tuple[Point, Tier]]:
    """Up to the context's top tier, and those that `smoke` may name. Raises `Located`."""
    included = TIERS[: TIERS.index(context.top_tier) + 1]
    listed = {x.rpartition("/")[2] for x in context.smoke}
    stated = [tier for tier in TIERS if tier in case.tiers]
    if not listed and set(included).isdisjoint([case.tier, *stated]):
        return
    for point in matrix.points():
        with at_point(point):
            matching = (x for x in stated if matrix.matches(point, case.tiers[x], "tiers", x))
            tier = next(matching, case.tier)
        if tier in included or (listed and (not point.labels or str(point) in listed)):
            yield point, tier


@contextmanager
def at_point(point: Point) -> Iterator[None]:
    """Names the point in each error."""
    try:
        yield
    except Located as located:
        where = f" (at {point})" if point.labels else ""
        raise Located([(place, cause + where) for place, cause in located.errors]) from None


def variant_id(context: FileContext, case: Case, point: Point, *forms: str) -> str:
    return "/".join(filter(None, [context.prefix, case.name, *forms, str(point)]))


def scope_at(case: Case, point: Point, context: FileContext) -> dict[str, Any]:
    """Every name but those of the tensors."""

    @cache
    def stream() -> random.Random:
        # Seeded by the id alone, so that an id names one program.
        return random.Random(variant_id(context, case, point))

    def randint(low: int, high: int) -> int:
        # Of the module's methods, only `random` is promised to repeat across Python versions.
        return low + int(stream().random() * len(range(low, high + 1)))

    scope: dict[str, Any] = {"randint": Builtin("randint", randint)}
    scope |= {name: Closure(tree, scope) for name, tree in context.functions.items() if tree}
    scope |= point.values
    tensors = intermediates(case)
    for name, written in (pair for pair in case.let.items() if pair[0] not in tensors):
        with at("let", name):
            scope[name] = map_leaves(written, str, lambda text: evaluate(text, scope))
    return scope


def ops_to_decompose(case: Case, scope: Scope) -> set[Op]:
    """An op that the matrix gives may have no decomposition, and is then left whole."""
    ops = set()
    for word in case.decompose:
        name = scope.get(word, word)
        if not isinstance(name, str) or name not in OPS:
            raise SpecError(unknown_op(str(name), OPS))
        if OPS[name].decomposition:
            ops.add(OPS[name])
        elif word not in scope:
            raise SpecError(f"{name} has no decomposition")
    return ops
