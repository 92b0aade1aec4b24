"""The corners of attributes: negative, zero, empty, and larger than the operand."""

from collections.abc import Callable, Iterator, Mapping
from itertools import combinations
from typing import Any, get_args

from conformance.ir.graph import Node
from conformance.ops.domain import Choices, Fixed
from conformance.ops.record import Op
from conformance.oracle.tensors import Tensor

_PARTS_OF_A_SLICE = ("start", "stop", "step")


def at_corners(
    op: Op, chosen: Mapping[str, Any], x: Tensor, pick: Choices, count: int
) -> dict[str, Any]:
    """New values for that many attributes of a call. The op's typing may well refuse them."""
    if not count:
        return {}
    values = {name: x for name, x in chosen.items() if is_numeric(x)}
    for name, parameter in op.signature.parameters.items():
        kinds = (parameter.annotation, *get_args(parameter.annotation))
        left_out = [y for kind, y in ((int, 1), (list[int], [1]), (float, 1.0)) if kind in kinds]
        if left_out and name not in chosen and op.domain.get(name, True):
            values[name] = pick.one_of(left_out)
    fixed = {name for name, rule in op.domain.items() if isinstance(rule, Fixed)}
    values = {x: y for x, y in values.items() if not (x in fixed or _is_an_operand(op, x))}
    changed: dict[str, Any] = {}
    for name in (pick.one_of([*values]) for _ in range(count) if values):
        changed[name] = at_a_corner(changed.get(name, values[name]), max((1, *x.shape)), pick)
    return changed


def _is_an_operand(op: Op, name: str) -> bool:
    """A plain number may stand for one."""
    annotation = op.signature.parameters[name].annotation if name in op.signature.parameters else 0
    return Tensor in (annotation, *get_args(annotation)) or not annotation


def is_numeric(value: Any) -> bool:
    if isinstance(value, list | tuple):
        return all(x is None or is_numeric(x) for x in value)
    return type(value) in (int, float, slice)


def at_a_corner(
    value: Any, longest: int, pick: Choices, change: Callable[[Any], Any] | None = None
) -> Any:
    """With one number changed, by default to one just beyond its usual range."""
    if isinstance(value, slice):
        parts = [getattr(value, name) for name in _PARTS_OF_A_SLICE]
        parts[pick.between(0, 2)] = at_a_corner(1, longest, pick, change)
        return slice(*parts)
    if isinstance(value, list | tuple):
        if not value or pick.chance(0.15):
            return value[:0]
        at, items = pick.between(0, len(value) - 1), list(value)
        items[at] = at_a_corner(items[at], longest, pick, change)
        return type(value)(items)
    if change:
        return change(value)
    if isinstance(value, float):
        return pick.one_of([-1.5, 0.0])
    return pick.one_of([-1, -2, 0, 0, longest + 1, 2 * longest + 1, -longest, -longest - 1])


def corners_in(node: Node) -> set[str]:
    """As in `roll.shift.large`. An operand with no elements is one too."""
    longest = max((1, *(n for x in node.operands[:1] for n in x.shape)))
    return {
        f"{node.op.name}.{name}.{corner}"
        for name, value in node.passed.items()
        if name != "captured"
        for corner in _corners_of(value, longest)
    }


def corner_pairs_in(node: Node) -> set[tuple[str, str]]:
    return set(combinations(sorted(corners_in(node)), 2))


def _corners_of(value: Any, longest: int) -> Iterator[str]:
    if isinstance(value, slice):
        for name in _PARTS_OF_A_SLICE:
            yield from (f"{name}_{x}" for x in _corners_of(getattr(value, name), longest))
    elif isinstance(value, list | tuple):
        yield from (x for item in value for x in _corners_of(item, longest))
        if not value:
            yield ("empty")
    elif isinstance(value, Tensor):
        if not value.type.size:
            yield ("no_elements")
    elif type(value) is int and abs(value) > longest:
        yield "large" if value > 0 else "large_negative"
    elif type(value) in (int, float) and value <= 0:
        yield "negative" if value else "zero"
