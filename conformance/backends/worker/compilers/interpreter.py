"""StableHLO's reference interpreter, which ships in jaxlib."""

import math
from collections.abc import Callable
from typing import Any

import jaxlib
import numpy as np
from jax.interpreters import mlir
from jaxlib.mlir import ir, passmanager
from jaxlib.mlir.dialects import func, stablehlo

# It aborts at an op that it lacks.
LACKING = {"custom_call", "fft", "rng", "rng_bit_generator"}
LACKING |= {"cholesky", "triangular_solve"}
LACKING |= {"batch_norm_grad", "batch_norm_inference", "batch_norm_training"}
# These need a grid of processes, which Python cannot set up.
LACKING |= {
    "all_gather",
    "all_reduce",
    "all_to_all",
    "reduce_scatter",
    "partition_id",
    "replica_id",
}
LACKING |= {"collective_broadcast", "collective_permute", "partition_id", "replica_id"}
MOST_STEPS = 2_000_000  # Each takes about a microsecond.
TRIPS = 50  # A guess for any loop.
PASSES = "chlo-legalize-to-stablehlo, stablehlo-legalize-deprecated-ops{fail-on-unused=false}"


class Compiler:
    def __init__(self, platform: str, index: int) -> None:
        self.name = f"StableHLO's interpreter, in jaxlib {jaxlib.__version__}"
        stablehlo.register_stablehlo_passes()

    def compile(self, module: str, dtypes: list[Any]) -> Callable[[list[Any]], list[Any]]:
        with mlir.make_ir_context() as context, ir.Location.unknown():
            parsed = ir.Module.parse(module)
            passmanager.PassManager.parse(f"builtin.module(func.func({PASSES}))").run(
                parsed.operation
            )
            if _steps_in(parsed.operation) > MOST_STEPS:
                raise NotImplementedError("it is too slow for a program of that size")
            main = ir.SymbolTable(parsed.operation)["main"]
            _take_parts(main)
            _return_bits(main)

        def run(arrays: list[Any]) -> list[Any]:
            with context, ir.Location.unknown():
                flat = [*(x.real for x in arrays), *(x.imag for x in arrays if x.dtype.kind == "c")]
                given = list(map(_attribute, flat, main.type.inputs))
                parts = (np.array(x) for x in stablehlo.eval_module(parsed, given))
                return [
                    np.stack([next(parts), next(parts)], -1).view(x)[..., 0]
                    if np.dtype(x).kind == "c"
                    else next(parts).view(x)
                    for x in dtypes
                ]

        return run


def _steps_in(op: Any, trips: int = 1) -> float:
    """A guess at its work. Raises `NotImplementedError` for what it lacks."""
    name, types = op.name.removeprefix("stablehlo."), [x.type for x in (*op.operands, *op.results)]
    tensors = [x for x in types if isinstance(x, ir.RankedTensorType)]
    for lacking in {name} & LACKING | {str(x.element_type) for x in tensors} & {"i4", "ui4"}:
        raise NotImplementedError(f"it has no {lacking}")
    sizes = [math.prod(x.shape) for x in tensors]
    inside = (x.operation for region in op.regions for block in region for x in block)
    inner = sum(_steps_in(x, TRIPS if name == "while" else trips) for x in inside)
    if name == "dot_general":
        return trips * math.sqrt(math.prod(sizes))
    if name == "convolution":
        return trips * sizes[1] * sizes[2]
    if name in ("reduce_window", "select_and_scatter"):
        return float(10 * inner * sizes[-1] * math.prod(op.attributes["window_dimensions"]))
    if name in ("reduce", "scatter", "map", "sort"):  # A region is called for each element.
        return 10 * inner * max(sizes)
    return trips * max(sizes, default=0) + inner


def _take_parts(main: Any) -> None:
    """Python cannot pass a complex attribute, so the imaginary parts come after the others."""
    block = main.entry_block
    for x in [x for x in block.arguments if isinstance(x.type.element_type, ir.ComplexType)]:
        users = [(use.owner, use.operand_number) for use in x.uses]
        x.set_type(ir.RankedTensorType.get(x.type.shape, x.type.element_type.element_type))
        with ir.InsertionPoint.at_block_begin(block):
            whole = stablehlo.complex(x, block.add_argument(x.type, ir.Location.unknown()))
        for user, number in users:
            user.operands[number] = whole


def _return_bits(main: Any) -> None:
    """Python can read neither complex attributes nor those of narrow floats."""
    old, values = main.entry_block.operations[len(main.entry_block.operations) - 1], []
    with ir.InsertionPoint(old):
        for x in old.operands:
            element = x.type.element_type
            if isinstance(element, ir.ComplexType):
                values += [stablehlo.real(x), stablehlo.imag(x)]
            elif isinstance(element, ir.FloatType) and element.width < 32:
                bits = ir.IntegerType.get_unsigned(element.width)
                values += [
                    stablehlo.bitcast_convert(ir.RankedTensorType.get(x.type.shape, bits), x)
                ]
            else:
                values.append(x)
        func.ReturnOp(values)
    old.erase()
    parameters = [x.type for x in main.entry_block.arguments]
    signature = ir.FunctionType.get(parameters, [x.type for x in values])
    main.attributes["function_type"] = ir.TypeAttr.get(signature)


def _attribute(array: Any, type: Any) -> Any:
    if array.dtype == bool:
        content = str(array.tolist()).lower() if array.size else ""
    else:
        content = f'"0x{array.tobytes().hex()}"' if array.size else ""
    return ir.Attribute.parse(f"dense<{content}> : {type}")
