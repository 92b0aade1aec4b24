"""Ops that are not one call of a TensorFlow function. Each takes its results' types first."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import tensorflow as tf
from tensorflow.compiler.tf2xla.python import xla

Types = list[tf.TensorSpec]
Function = Callable[..., list[tf.Tensor]]

_ALGORITHMS = {"philox": 1, "threefry": 2}
_CALL_MODULE_VERSION = 9
_MAIN = re.compile(
    r"func\.func (?:public )?@main\((.*?)\) ->.*?\{\n(.*?)\n\s*return ([^\n]*)", re.S
)
_LOCATION = re.compile(r" loc\([^()]*\)")


def getitem(types: Types, tensor: tf.Tensor, key: Any) -> tf.Tensor:
    return tensor[key]


def map_fn(types: Types, fn: Function, elems: tf.Tensor) -> Any:
    return tf.map_fn(fn, elems, fn_output_signature=[x.dtype for x in types])


def einsum_of(types: Types, equation: str, a: tf.Tensor, b: tf.Tensor | None = None) -> tf.Tensor:
    return tf.einsum(equation, *([a] if b is None else [a, b]))


def cond_of(
    types: Types, pred: tf.Tensor, true_fn: Function, false_fn: Function, captured: Any
) -> Any:
    results = tf.cond(pred, lambda: true_fn(*captured), lambda: false_fn(*captured))
    return results if types[1:] else tf.nest.flatten(results)[0]


def while_of(
    types: Types, cond: Function, body: Function, loop_vars: Any, captured: Any, **options: Any
) -> Any:
    def step(*state: tf.Tensor) -> list[tf.Tensor]:
        results = list(body(*state, *captured))
        # With a dynamic operand, tracing may lose sizes that it knew as the loop began.
        for number, (new, old) in enumerate(zip(results, state, strict=False)):
            if new.shape.is_compatible_with(old.shape) and not new.shape.is_subtype_of(old.shape):
                results[number] = tf.ensure_shape(new, old.shape)
        return results

    return tf.while_loop(
        lambda *state: cond(*state, *captured)[0], step, list(loop_vars), **options
    )


def from_generator(
    method: str, types: Types, state: tf.Variable, alg: str = "philox", **arguments: Any
) -> tf.Tensor:
    return getattr(tf.random.Generator(state=state, alg=alg), method)(**arguments)


def rng_bit_generator(
    types: Types, algorithm: str, initial_state: tf.Tensor, shape: Any, dtype: Any = tf.uint32
) -> Any:
    return xla.rng_bit_generator(_ALGORITHMS[algorithm], initial_state, shape, dtype)


def stateless_random_bits(types: Types, shape: Any, alg: str, **arguments: Any) -> tf.Tensor:
    sizes = tf.convert_to_tensor(shape, dtype_hint=tf.int32)  # An empty list has no dtype.
    return tf.raw_ops.StatelessRandomUniformFullIntV2(
        shape=sizes, alg=_ALGORITHMS[alg], **arguments
    )


def hlo_map(types: Types, fn: Function, operands: Sequence[tf.Tensor]) -> tf.Tensor:
    [result] = types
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


def with_layout(types: Types, x: tf.Tensor, minor_to_major: list[int]) -> tf.Tensor:
    if tf.executing_eagerly():
        return x
    layout = f"[dense<{list(minor_to_major) or ''}> : tensor<{len(minor_to_major)}xindex>]"
    attributes = (
        f'{{call_target_name = "LayoutConstraint", operand_layouts = {layout},'
        f" result_layouts = {layout}}}"
    )
    return _instruction("custom_call", attributes, [x], types[0])


def _instruction(
    name: str, rest: str, operands: Sequence[tf.Tensor], result: tf.TensorSpec
) -> tf.Tensor:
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
    [called] = xla.call_module(
        operands,
        version=_CALL_MODULE_VERSION,
        module=module,
        Tout=[result.dtype],
        Sout=[result.shape],
        disabled_checks=[xla.call_module_disable_check_platform()],
        platforms=["CPU"],
    )
    return called


def _mlir_type(dtype: tf.DType, shape: tf.TensorShape) -> str:
    special = {"bool": "i1", "complex64": "complex<f32>", "complex128": "complex<f64>"}
    element = special.get(dtype.name) or dtype.name.replace("float", "f").replace("int", "i")
    base, _, float8_format = element.removeprefix("q").partition("_")
    return f"tensor<{''.join(f'{n}x' for n in shape)}{base}{float8_format.upper()}>"


SPECIAL_OPS: dict[str, Callable[..., Any]] = {
    **{f.__name__: f for f in (getitem, einsum_of, hlo_map, with_layout)},
    **{f.__name__: f for f in (cond_of, while_of, map_fn)},
    **{f.__name__: f for f in (rng_bit_generator, stateless_random_bits)},
    **{
        f"generator_{method}": partial(from_generator, method)
        for method in ("uniform", "normal", "truncated_normal", "uniform_full_int")
    },
}
