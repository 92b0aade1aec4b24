"""The bundled suite's ids, in a tenth of the time that building its programs takes.

This serves only valid cases that have a gradient wherever an input is inexact, and that use each op
which they decompose. A test holds the bundled ones to that.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from conformance.spec.matrix import Matrix
from conformance.spec.models import Case, Tier
from conformance.spec.operands import dtype_of
from conformance.spec.points import Origin, ops_to_decompose, scope_at, tiered_points, variant_id


@dataclass(frozen=True)
class Outline:
    """Enough for a selection that is not by op, dtype or shard."""

    id: str
    tier: Tier
    tags: Sequence[str]

    ops = dtypes = ()
    cost = 1


def outline_case(case: Case, origin: Origin) -> Iterator[Outline]:
    for point, tier in tiered_points(case, Matrix(case), origin):
        scope = scope_at(case, point, origin) if case.gradient or case.decompose else {}
        gradients = [False] * (case.gradient != "only")
        if case.gradient and any(dtype_of(x, scope).inexact for x in case.inputs.values()):
            gradients.append(True)
        for decomposed in [False, True] if ops_to_decompose(case, scope) else [False]:
            for gradient in gradients:
                yield Outline(
                    variant_id(origin, case, point, decomposed, gradient), tier, case.tags
                )
