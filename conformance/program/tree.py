"""The tree of an expression."""

from collections.abc import Iterator
from dataclasses import dataclass


@dataclass(frozen=True)
class Literal:
    value: object


@dataclass(frozen=True)
class Name:
    name: str


@dataclass(frozen=True)
class Operator:
    """An operator, a list or tuple display, a subscript, a slice or a conditional."""

    symbol: str
    operands: tuple["Expression", ...]


@dataclass(frozen=True)
class Call:
    function: "Expression"
    arguments: tuple["Expression", ...]
    keywords: tuple[tuple[str, "Expression"], ...] = ()


@dataclass(frozen=True)
class Lambda:
    parameters: tuple[str, ...]
    body: "Expression"


@dataclass(frozen=True)
class Comprehension:
    element: Lambda
    items: "Expression"


Expression = Literal | Name | Operator | Call | Lambda | Comprehension


def free_names(tree: Expression) -> Iterator[tuple[str, bool]]:
    """Each name that the expression does not bind itself, and whether it is called."""
    match tree:
        case Name(name):
            yield name, False
        case Operator(_, operands):
            for operand in operands:
                yield from free_names(operand)
        case Call(function, arguments, keywords):
            if isinstance(function, Name):
                yield function.name, True
            else:
                yield from free_names(function)
            for argument in (*arguments, *dict(keywords).values()):
                yield from free_names(argument)
        case Lambda(parameters, body):
            yield from (use for use in free_names(body) if use[0] not in parameters)
        case Comprehension(element, items):
            yield from free_names(items)
            yield from free_names(element)
