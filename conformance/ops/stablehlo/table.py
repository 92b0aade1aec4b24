"""The bindings of StableHLO's and CHLO's ops, by name."""

import inspect
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from conformance.ops.record import Binding, Ops
from conformance.ops.stablehlo import algebra, moving, pointwise, reducing, scattering, sorting
from conformance.ops.stablehlo.regions import Closure
from conformance.oracle.dtypes import DTYPES
from conformance.oracle.tensors import Tensor

RETURN = "func.return"  # It stands for one result of a module.


def _call(
    binding: Binding, ops: Ops, operands: Sequence[Tensor], offered: Mapping[str, Any]
) -> Any:
    taken = inspect.signature(binding).parameters
    takes_all = any(x.kind is x.VAR_KEYWORD for x in taken.values())
    return binding(ops, *operands, **{x: y for x, y in offered.items() if takes_all or x in taken})


def _bound(
    binding: Binding,
    ops: Ops,
    /,
    attributes: Mapping[str, Any],
    types: Any,
    operand_types: Any,
    regions: Any = (),
    outer: Sequence[Tensor] = (),
    **others: Any,
) -> Any:
    """The binding, for the arguments of a node."""
    operands = [x for name, x in others.items() if name.startswith("operand")]
    closures = [Closure(x, dict(zip(x.outer, outer, strict=True))) for x in regions]
    offered = {**attributes, "types": types, "operand_types": operand_types, "regions": closures}
    return _call(binding, ops, operands, offered)


def _broadcasting(binding: Binding, ops: Ops, *operands: Tensor, **offered: Any) -> Any:
    """CHLO's form of an op, which may say where the axes of the smaller operand go."""
    if axes := offered.get("broadcast_dimensions"):
        rank = max(x.rank for x in operands)
        shapes = (
            dict(zip(axes if x.rank < rank else range(rank), x.shape, strict=False))
            for x in operands
        )
        operands = tuple(
            ops.reshape(x, [y.get(n, 1) for n in range(rank)])
            for x, y in zip(operands, shapes, strict=True)
        )
    return _call(binding, ops, operands, offered)


_FAMILIES: list[Mapping[str, Binding]] = [
    algebra.BINDINGS,
    moving.BINDINGS,
    reducing.BINDINGS,
    scattering.BINDINGS,
]
_BY_NAME: dict[str, Binding] = {
    **pointwise.BINDINGS,
    **sorting.BINDINGS,
    **{f"stablehlo.{name}": x for family in _FAMILIES for name, x in family.items()},
    **{
        f"chlo.broadcast_{name.partition('.')[2]}": partial(_broadcasting, x)
        for name, x in pointwise.BINDINGS.items()
    },
    "chlo.constant_like": lambda ops, x, value: ops.broadcast_to(
        ops.constant(value, x.dtype), x.shape
    ),
    "stablehlo.bitcast_convert": pointwise.bitcast,
    "stablehlo.partition_id": lambda ops: ops.constant(0, DTYPES["uint32"]),
    "stablehlo.replica_id": lambda ops: ops.constant(0, DTYPES["uint32"]),
    RETURN: lambda ops, x: x,
}
BINDINGS: dict[str, Binding] = {name: partial(_bound, x) for name, x in _BY_NAME.items()}
