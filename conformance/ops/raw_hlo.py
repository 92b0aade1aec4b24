"""HLO instructions that no TensorFlow op lowers to. They reach XLA through StableHLO."""

import re
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from conformance.common.problems import SpecError
from conformance.ops.record import EVERY_KIND, Function, Op, mapped, movement
from conformance.oracle.tensors import Tensor, TensorType

if TYPE_CHECKING:  # For the functions that run in the worker.
    import tensorflow as tf
    from tensorflow.compiler.tf2xla.python import xla

_CALL_MODULE_VERSION = 9
_MAIN = re.compile(
    r"func\.func (?:public )?@main\((.*?)\) ->.*?\{\n(.*?)\n\s*return ([^\n]*)", re.S
)
_LOCATION = re.compile(r" loc\([^()]*\)")


def _map_type(fn: Function, operands: list[Tensor]) -> TensorType:
    if len({x.shape for x in operands}) != 1:
        raise SpecError("the operands must have one shape")
    return TensorType(fn.outputs[0].dtype, operands[0].shape)


def _layout_type(x: Tensor, minor_to_major: list[int]) -> TensorType:
    if sorted(minor_to_major) != list(range(x.rank)):
        raise SpecError(f"{minor_to_major} does not order the {x.rank} axes")
    return x.type


def _tf_map(fn: Any, operands: Any, result_types: Any) -> Any:
    [result] = result_types
    if tf.executing_eagerly():
        return tf.broadcast_to(fn(*operands)[0], result.shape)
    # TensorFlow lowers the function, and its StableHLO becomes the body of the map. A call from
    # inside the map would be simpler, but XLA's map inliner cannot handle one.
    with tf.init_scope():
        scalars = [tf.TensorSpec([], x.dtype) for x in operands]
        function = tf.function(lambda *xs: fn(*xs)[0], jit_compile=True, autograph=False)
        lowered = function.experimental_get_compiler_ir(*scalars)(stage="stablehlo")
    main = _MAIN.search(_LOCATION.sub("", lowered))
    if not main:
        raise RuntimeError(f"cannot find the function in TensorFlow's StableHLO:\n{lowered}")
    parameters, body, returned = main.groups()
    axes = ", ".join(map(str, range(result.shape.rank)))
    region = f"({{ ^bb0({parameters}):\n{body}\n stablehlo.return {returned}\n}})"
    attributes = f"{{dimensions = array<i64{': ' + axes if axes else ''}>}}"
    return _instruction("map", f"{region} {attributes}", operands, result)


def _tf_with_layout(x: Any, minor_to_major: list[int], result_types: Any) -> Any:
    if tf.executing_eagerly():
        return x
    layout = f"[dense<{list(minor_to_major) or ''}> : tensor<{len(minor_to_major)}xindex>]"
    attributes = (
        f'{{call_target_name = "LayoutConstraint", operand_layouts = {layout},'
        f" result_layouts = {layout}}}"
    )
    return _instruction("custom_call", attributes, [x], result_types[0])


def _instruction(name: str, rest: str, operands: Any, result: Any) -> Any:
    """One StableHLO instruction whose operands have the shape of its result."""
    types = {f"%operand{i}": _mlir_type(x.dtype, result.shape) for i, x in enumerate(operands)}
    result_type = _mlir_type(result.dtype, result.shape)
    module = f"""module {{
      func.func public @main({", ".join(f"{x}: {t}" for x, t in types.items())}) -> {result_type} {{
        %result = "stablehlo.{name}"({", ".join(types)}) {rest}
            : ({", ".join(types.values())}) -> {result_type}
        return %result : {result_type}
      }}
    }}"""
    return call_module(module, operands, [result])[0]


def call_module(module: str, operands: Any, results: Any) -> Any:
    return xla.call_module(
        operands,
        version=_CALL_MODULE_VERSION,
        module=module,
        Tout=[x.dtype for x in results],
        Sout=[x.shape for x in results],
        disabled_checks=[xla.call_module_disable_check_platform()],
        platforms=["CPU"],
    )


def _mlir_type(dtype: Any, shape: Any) -> str:
    special = {"bool": "i1", "complex64": "complex<f32>", "complex128": "complex<f64>"}
    element = special.get(dtype.name) or dtype.name.replace("float", "f").replace("int", "i")
    base, _, float8_format = element.removeprefix("q").partition("_")
    return f"tensor<{''.join(f'{n}x' for n in shape)}{base}{float8_format.upper()}>"


OPS = [
    Op(
        "map",
        _tf_map,
        _map_type,
        mapped,
        lambda _, at, /, fn, operands: [x[at] for x in operands],
        opcode="map",
        kinds=EVERY_KIND,
        is_generated=False,
    ).in_graphs(),
    replace(
        movement("with_layout", _layout_type, lambda x, minor_to_major: x, "custom-call", None),
        tensorflow=_tf_with_layout,
        is_generated=False,
    ).in_graphs(),
]
