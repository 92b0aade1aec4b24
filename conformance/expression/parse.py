"""Text to tree. Python's parser reads the syntax, and only the forms listed here are kept."""

import ast
import warnings
from functools import lru_cache

from conformance.common.problems import SpecError, quote
from conformance.expression.tree import (
    Call,
    Comprehension,
    Expression,
    Lambda,
    Literal,
    Name,
    Operator,
)

MAX_LENGTH = 10_000
MAX_DEPTH = 100
MAX_INTEGER = 2**64

_TOO_DEEP = f"the expression is nested past the limit of {MAX_DEPTH} levels"
_PREFIXES = ("raw_ops", "TensorArray", "xla", "stablehlo")  # Of the names of ops.
_MODULES = ("tf", "np", "math", "nn", "linalg", "random")  # That users may write from habit.
SYMBOLS: dict[type[ast.AST], str] = {
    ast.Add: "+",
    ast.Sub: "-",
    ast.Mult: "*",
    ast.Div: "/",
    ast.MatMult: "@",
    ast.FloorDiv: "//",
    ast.Mod: "%",
    ast.Pow: "**",
    ast.LShift: "<<",
    ast.RShift: ">>",
    ast.BitAnd: "&",
    ast.BitOr: "|",
    ast.BitXor: "^",
    ast.Invert: "~",
    ast.USub: "neg",
    ast.UAdd: "pos",
    ast.Not: "not",
    ast.And: "and",
    ast.Or: "or",
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
    ast.Eq: "==",
    ast.NotEq: "!=",
    ast.In: "in",
    ast.NotIn: "not in",
    ast.List: "list",
    ast.Tuple: "tuple",
}


@lru_cache(maxsize=4096)
def parse(text: str) -> Expression:
    if len(text) > MAX_LENGTH:
        raise SpecError(f"the expression is longer than the limit of {MAX_LENGTH:,} characters")
    if not text.strip():
        raise SpecError("the expression is empty")
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # Escapes such as "\d" in strings.
            # Brackets let an expression run over several lines. Text that closes one kind too
            # early cannot fit the other.
            ast.parse(f"[{text}\n]", mode="eval")
            root = ast.parse(f"({text}\n)", mode="eval").body
    except (RecursionError, MemoryError):
        raise SpecError(_TOO_DEEP) from None
    except (SyntaxError, ValueError) as error:
        cause = getattr(error, "msg", str(error))
        if "too many nested" in cause:
            raise SpecError(_TOO_DEEP) from None
        if "never closed" in cause or "unmatched" in cause or "does not match" in cause:
            cause = "its brackets do not match (within a YAML list, quote text that holds a comma)"
        raise SpecError(f"cannot parse {quote(text.strip())}: {cause}") from None
    return _convert(root, 0)


def bounded_integer(number: int) -> int:
    if abs(number) > MAX_INTEGER:
        raise SpecError("an integer is past the limit of 2**64")
    return number


def _convert(node: ast.AST | None, depth: int) -> Expression:
    if depth > MAX_DEPTH:
        raise SpecError(_TOO_DEEP)

    def each(*nodes: ast.AST | None) -> tuple[Expression, ...]:
        return tuple([_convert(child, depth + 1) for child in nodes])

    match node:
        case None:
            return Literal(None)
        case ast.Constant(value) if not isinstance(value, bytes):
            return Literal(bounded_integer(value) if isinstance(value, int) else value)
        case ast.Name(name):
            return Name(name)
        case ast.List(items) | ast.Tuple(items):
            return Operator(SYMBOLS[type(node)], each(*items))
        case ast.BinOp(left, op, right) if type(op) in SYMBOLS:
            return Operator(SYMBOLS[type(op)], each(left, right))
        case ast.UnaryOp(op, operand) if type(op) in SYMBOLS:
            return Operator(SYMBOLS[type(op)], each(operand))
        case ast.BoolOp(op, values):
            return Operator(SYMBOLS[type(op)], each(*values))
        case ast.Compare(left, ops, rights) if all(type(op) in SYMBOLS for op in ops):
            sides = each(left, *rights)
            links = [Operator(SYMBOLS[type(op)], sides[i : i + 2]) for i, op in enumerate(ops)]
            if len(links) > 1 and not all(isinstance(x, Name | Literal) for x in sides[1:-1]):
                raise SpecError("the middle of a chained comparison must be a name or a number")
            return links[0] if len(links) == 1 else Operator("and", tuple(links))
        case ast.IfExp(test, body, otherwise):
            return Operator("if", each(test, body, otherwise))
        case ast.Subscript(value, index):
            return Operator("index", each(value, index))
        case ast.Slice(lower, upper, step):
            return Operator("slice", each(lower, upper, step))
        case ast.Call(ast.Attribute(owner, method), arguments, keywords) if _is_a_value(owner):
            return _convert(ast.Call(ast.Name(f".{method}"), [owner, *arguments], keywords), depth)
        case ast.Call(function, arguments, keywords) if all(k.arg for k in keywords):
            names = _distinct([str(keyword.arg) for keyword in keywords])
            named = zip(names, each(*(keyword.value for keyword in keywords)), strict=True)
            return Call(each(function)[0], each(*arguments), tuple(named))
        case ast.Lambda(ast.arguments([], parameters, None, [], [], None, []), body):
            return Lambda(_distinct([p.arg for p in parameters]), *each(body))
        case ast.ListComp(element, [ast.comprehension(ast.Name(name), items, [], 0)]):
            return Comprehension(Lambda((name,), *each(element)), *each(items))
        case ast.Attribute(ast.Name(owner), attribute) if owner in _PREFIXES:
            return Name(f"{owner}.{attribute}")
        case ast.Attribute(_, attribute):
            raise SpecError(
                f"'.{attribute}' is not allowed: ops go by bare names, as in concat(...)"
            )
    raise SpecError(f"this form of {type(node).__name__} is not part of the expression language")


def _is_a_value(owner: ast.AST) -> bool:
    """Whether `owner.name(...)` calls a method, and not a function of a module."""
    if isinstance(owner, ast.Name):
        return owner.id not in (*_PREFIXES, *_MODULES)
    return not isinstance(owner, ast.Attribute)


def _distinct(names: list[str]) -> tuple[str, ...]:
    if repeated := [name for name in set(names) if names.count(name) > 1]:
        raise SpecError(f"duplicate argument {min(repeated)!r}")
    return tuple(names)
