"""The source of the worker's special ops, so that a script runs the very same code."""

import ast
from functools import cache
from importlib.resources import files


class _WithoutAnnotations(ast.NodeTransformer):
    def visit_arg(self, node: ast.arg) -> ast.arg:
        return ast.arg(node.arg)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        return self.generic_visit(node)


@cache
def _statements() -> dict[str, ast.stmt]:
    """By the name that each defines, in the file's order."""
    source = files("conformance.devices.worker").joinpath("special_ops.py").read_text("utf-8")
    statements: dict[str, ast.stmt] = {}
    for statement in _WithoutAnnotations().visit(ast.parse(source)).body:
        match statement:
            case ast.FunctionDef(name) | ast.Assign([ast.Name(name)]):
                statements[name] = statement
            case ast.ImportFrom(names=[ast.alias(name)]):
                statements[name] = statement
    return statements


def special_names() -> set[str]:
    return set(_statements())


def definitions(names: set[str]) -> list[str]:
    """Those functions, and all that they need but `tf` and the standard library's modules."""
    statements, needed = _statements(), set(names)
    while True:
        nodes = (node for name in needed for node in ast.walk(statements[name]))
        used = {node.id for node in nodes if isinstance(node, ast.Name)} & statements.keys()
        if used <= needed:
            return [ast.unparse(x) for name, x in statements.items() if name in needed]
        needed |= used
