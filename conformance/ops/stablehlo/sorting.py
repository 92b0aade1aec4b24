"""StableHLO's sort, with any comparator, and CHLO's `top_k`."""

from collections.abc import Callable, Sequence
from typing import Any

from conformance.ops.record import Binding, Evaluator, Function, Ops, internal
from conformance.ops.sorting import in_order_of
from conformance.ops.stablehlo.moving import iota_of
from conformance.ops.stablehlo.pointwise import compare
from conformance.ops.stablehlo.regions import Closure
from conformance.ops.steps import either
from conformance.oracle.bounded import Bounded, Policy
from conformance.oracle.dtypes import FLOAT64, INT32, Array
from conformance.oracle.ranking import ranks
from conformance.oracle.tensors import Tensor, TensorType


def _ranks_type(
    before: Function, pairs: Any, outer: Any, axis: int, is_stable: bool
) -> list[TensorType]:
    return [TensorType(FLOAT64, x.shape) for x in pairs[::2]]


def _ranks(
    policy: Policy,
    before: Evaluator,
    pairs: list[Bounded],
    outer: list[Bounded],
    axis: int,
    is_stable: bool,
) -> list[Bounded]:
    def comes_before(*places: Array) -> Bounded:
        return before(policy, [*(x.at(places[n % 2]) for n, x in enumerate(pairs)), *outer])[0]

    return ranks(comes_before, pairs[::2], axis, is_stable)


_RANKS = internal(_ranks_type, _ranks)


def _sorted(
    ops: Ops,
    before: Callable[..., Any],
    inputs: Sequence[Tensor],
    outer: Sequence[Tensor],
    axis: int,
    is_stable: bool,
) -> list[Tensor]:
    """`before` takes two elements of each input, and then `outer`."""
    pairs = [x for x in inputs for _ in range(2)]
    keys = ops.apply(_RANKS, before, pairs, list(outer), axis, is_stable)
    return [in_order_of(ops, *pair, axis, False, True) for pair in zip(keys, inputs, strict=True)]


def _sort(
    ops: Ops,
    *inputs: Tensor,
    regions: Sequence[Closure],
    dimension: int = -1,
    is_stable: bool = False,
) -> Any:
    [comparator], count = regions, 2 * len(inputs)

    def before(*scalars: Tensor) -> Any:
        outer = dict(zip(comparator.outer, scalars[count:], strict=True))
        return Closure(comparator.region, outer)(ops, *scalars[:count])

    return _sorted(ops, before, inputs, [*comparator.outer.values()], dimension, is_stable)


def _top_k(ops: Ops, operand: Tensor, k: int) -> Any:
    """CHLO says that the first of two equal elements wins, and expands it to a total order."""

    def before(x: Tensor, y: Tensor, *_: Tensor) -> Any:
        return compare(ops, x, y, "GT", "TOTALORDER")

    places = iota_of(ops, INT32, operand.shape, operand.rank - 1)
    found = [
        ops.getitem(x, (..., slice(k)))
        for x in _sorted(ops, before, [operand, places], (), -1, True)
    ]
    if operand.dtype.kind != "float":
        return found
    return [either(ops, *pair) for pair in zip(found, ops.top_k(operand, k), strict=True)]


BINDINGS: dict[str, Binding] = {"stablehlo.sort": _sort, "chlo.top_k": _top_k}
