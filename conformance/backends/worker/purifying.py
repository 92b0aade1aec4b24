"""Makes what TensorFlow lowered into plain StableHLO, for any compiler."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from jax.interpreters import mlir
from jaxlib.mlir import ir
from jaxlib.mlir.dialects import func, stablehlo

from .stablehlo import instruction
from .stablehlo.decoding import dtype_of, items_of
from .stablehlo.parsing import operations_in

# With a result of its first operand's static type, each of these does nothing.
_IDLE = {"stablehlo.reshape", "stablehlo.set_dimension_size"}
_DIVIDING = {"stablehlo.divide", "stablehlo.remainder"}
_IN_CHLO = {f"mhlo.{x}" for x in ("erf", "acos", "acosh", "asin", "asinh", "atanh", "cosh", "sinh")}


@dataclass(frozen=True)
class Pure:
    text: str
    dtypes: list[str]  # Of its results, as NumPy and ml_dtypes name them.
    # A size that is known only at run time is a further result. These are its result and axis.
    sizes: list[tuple[int, int]]
    has_bounded_sizes: bool
    instructions: list[str]  # Each op of StableHLO with its dtype, as in `add:float32`.


def purified(module: str | bytes, full_precision: bool, may_trap: bool) -> Pure:
    """`module` is text or a portable artifact. If the compiler `may_trap`, nothing divides by 0."""
    with mlir.make_ir_context() as context, ir.Location.unknown():
        if isinstance(module, bytes):
            parsed = stablehlo.deserialize_portable_artifact(context, module)
        else:
            parsed = ir.Module.parse(module)
        for name in [x for x, _ in items_of(parsed.operation.attributes) if x.startswith("mhlo.")]:
            del parsed.operation.attributes[name]
        for op in list(operations_in(parsed.operation)):
            _purify(op, full_precision, may_trap)
        instructions = sorted(filter(None, {*map(_instruction, operations_in(parsed.operation))}))
        main = ir.SymbolTable(parsed.operation)["main"]
        sizes = _return_sizes(main)
        types = (x.type for op in operations_in(parsed.operation) for x in op.results)
        is_bounded = any(isinstance(x, ir.ShapedType) and not x.has_static_shape for x in types)
        dtypes = list(map(dtype_of, main.type.results))
        return Pure(str(parsed), dtypes, sizes, is_bounded, instructions)


def _instruction(op: Any) -> str:
    types = (x.type for x in (*op.operands, *op.results))
    return instruction(op.name, [dtype_of(x) for x in types if isinstance(x, ir.RankedTensorType)])


def _purify(op: Any, full_precision: bool, may_trap: bool) -> None:
    # TensorFlow's switch for TF32 changes nothing else in a module.
    if not full_precision and "precision_config" in op.attributes:
        del op.attributes["precision_config"]
    is_idle = op.name in _IDLE and op.result.type == op.operands[0].type
    with ir.InsertionPoint(op):
        if op.name == "mhlo.copy" or (is_idle and op.result.type.has_static_shape):
            _replace(op, op.operands[0])
        elif op.name in _IN_CHLO:
            name = op.name.replace("mhlo", "chlo")
            _replace(op, ir.Operation.create(name, [op.result.type], list(op.operands)).result)
        elif may_trap and op.name in _DIVIDING:
            _keep_defined(op)


def _replace(op: Any, value: Any) -> None:
    op.result.replace_all_uses_with(value)
    op.erase()


def _keep_defined(op: Any) -> None:
    """Divides by 1 where an integer quotient is undefined, and so is not judged."""
    (x, y), type = op.operands, op.result.type
    if not (isinstance(element := type.element_type, ir.IntegerType) and type.has_static_shape):
        return

    def constant(value: int) -> Any:
        return stablehlo.constant(ir.Attribute.parse(f"dense<{value}> : {type}"))

    def equals(tensor: Any, value: int) -> Any:
        return stablehlo.compare(
            tensor, constant(value), stablehlo.ComparisonDirectionAttr.get("EQ")
        )

    undefined = equals(y, 0)
    if not element.is_unsigned:
        overflows = stablehlo.and_(equals(x, -(1 << element.width - 1)), equals(y, -1))
        undefined = stablehlo.or_(undefined, overflows)
    op.operands[1] = stablehlo.select(undefined, constant(1), y)


def _return_sizes(main: Any) -> list[tuple[int, int]]:
    """Has it give each result at its bounds, since PJRT does not say where the padding is."""
    old = main.entry_block.operations[len(main.entry_block.operations) - 1]
    values = list(old.operands)
    sizes = [
        (number, int(axis))
        for number, x in enumerate(values)
        for axis in np.flatnonzero([x.type.is_dynamic_dim(n) for n in range(x.type.rank)])
    ]
    with ir.InsertionPoint(old):
        values += [stablehlo.get_dimension_size(values[number], axis) for number, axis in sizes]
        for number, axis in sizes:
            bound = stablehlo.TypeExtensions(values[number].type.encoding).bounds[axis]
            size = stablehlo.constant(ir.Attribute.parse(f"dense<{bound}> : tensor<i32>"))
            values[number] = stablehlo.set_dimension_size(values[number], size, axis)
        func.ReturnOp(values)
    old.erase()
    signature = ir.FunctionType.get(main.type.inputs, [x.type for x in values])
    main.attributes["function_type"] = ir.TypeAttr.get(signature)
    if "res_attrs" in main.attributes:
        del main.attributes["res_attrs"]
    return sizes
