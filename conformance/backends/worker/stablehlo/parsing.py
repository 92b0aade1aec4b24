"""Text, bytecode, portable artifacts and HLO text, as one kind of MLIR module."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from jax.extend import mlir as conversions
from jaxlib import _hlo
from jaxlib.mlir import ir, passmanager
from jaxlib.mlir.dialects import stablehlo

MOST_BRACKETS = 256  # The parsers recurse, and would overflow the stack.
_BYTECODE = b"ML\xefR"
_NESTING = re.compile(r'"(?:[^"\\\n]++|\\.)*+"|//.*|->|<=|[][(){}<>]')
_PLACE = re.compile(r'(?:"-":|was parsing )(\d+):\d+: (?:error: )?(.*)')
_FIRST_SIZE, _LATER_SIZE = 2, 32  # For an axis that the module leaves open.


class Unreadable(Exception):
    """The module is bad input. The message starts with the line, which is 0 if none is known."""

    def __init__(self, cause: str, line: int = 0) -> None:
        super().__init__(f"{line}: {cause}")


def parsed(content: bytes, is_hlo: bool) -> Any:
    """It needs a current context. Raises `Unreadable`."""
    try:
        if content.startswith(_BYTECODE):
            return _from_bytecode(content)
        text = text_of(content)
        _check_nesting(text)
        if is_hlo:
            proto = _hlo.hlo_module_from_text(text).as_serialized_hlo_module_proto()
            return _from_bytecode(conversions.hlo_to_stablehlo(proto))
        module = ir.Module.parse(text)
        is_versioned = any(x.operation.name.startswith("vhlo.") for x in module.body)
        return _from_bytecode(_as_bytecode(module)) if is_versioned else module
    except (ir.MLIRError, RuntimeError, ValueError) as error:
        place = _PLACE.search(message := str(error))
        cause = place[2] if place else " ".join(message.split())
        raise Unreadable(
            f"it does not parse: {cause[:300]}", int(place[1]) if place else 0
        ) from None


def text_of(content: bytes) -> str:
    try:
        return content.decode("utf-8-sig").replace("\r\n", "\n")
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise Unreadable("it is neither UTF-8 text nor MLIR bytecode", line) from None


def _check_nesting(text: str) -> None:
    depth = 0
    for mark in _NESTING.finditer(text):
        depth = max(depth + (mark[0] in "[({<") - (mark[0] in "])}>"), 0)
        if depth > MOST_BRACKETS:
            line = text.count("\n", 0, mark.start()) + 1
            raise Unreadable(f"its brackets nest past the limit of {MOST_BRACKETS}", line)


def _from_bytecode(content: bytes) -> Any:
    return stablehlo.deserialize_portable_artifact(ir.Context.current, content)


def _as_bytecode(module: Any) -> bytes:
    from jax.interpreters import mlir

    return bytes(mlir.module_to_bytecode(module))


def operations_in(operation: Any) -> Iterator[Any]:
    """All that are inside it, each after those in its own regions."""
    for inner in (x.operation for region in operation.regions for block in region for x in block):
        yield from operations_in(inner)
        yield inner


def entry_of(module: Any) -> Any:
    """`main`, or else the only public function, which gets that name."""
    functions = [x for x in module.body if x.operation.name == "func.func" and not x.is_external]
    public = [
        x for x in functions if x.sym_visibility is None or x.sym_visibility.value == "public"
    ]
    found = [x for x in functions if x.sym_name.value == "main"] or public or functions
    if len(found) != 1:
        raise Unreadable(f"it has {len(found)} functions, and none is called main")
    found[0].attributes["sym_name"] = ir.StringAttr.get("main")
    found[0].attributes["sym_visibility"] = ir.StringAttr.get("public")
    return found[0]


def with_sizes(module: Any, shapes: Sequence[Sequence[int | None]] | None) -> Any:
    """The module for arguments of those shapes, if its parameters have sizes with no bound."""
    types = entry_of(module).type.inputs
    if not any(map(_is_open, types)):
        return module
    shapes = [[None] * x.rank for x in types] if shapes is None else shapes
    if [x.rank for x in types] != list(map(len, shapes)):
        return module  # The caller says that the inputs do not fit.
    fixed = (
        ir.RankedTensorType.get([*_sizes(*x)], x[0].element_type)
        for x in zip(types, shapes, strict=True)
    )
    stablehlo.register_stablehlo_passes()
    pipeline = f"builtin.module(stablehlo-refine-arguments{{types='{','.join(map(str, fixed))}'}})"
    try:
        passmanager.PassManager.parse(pipeline).run(module.operation)
        return _from_bytecode(conversions.refine_polymorphic_shapes(_as_bytecode(module)))
    except (ir.MLIRError, RuntimeError, ValueError) as error:
        cause = " ".join(str(error).split())[:300]
        raise Unreadable(f"its open sizes do not fit the inputs: {cause}") from None


def _is_open(type: Any) -> bool:
    return isinstance(type, ir.RankedTensorType) and not (type.has_static_shape or type.encoding)


def _sizes(type: Any, shape: Sequence[int | None]) -> Iterator[int]:
    for axis, size in enumerate(shape):
        usual = _LATER_SIZE if axis else _FIRST_SIZE
        yield (usual if size is None else size) if type.is_dynamic_dim(axis) else type.shape[axis]
