"""Records for TensorFlow's own nodes, as a traced model has them, and for the ops of a module.

The device runs such a node just as it was traced. For the oracle it gives way to its binding, once
the real shapes are known. A node with no binding is opaque.
"""

from collections.abc import Callable
from functools import cache, partial
from typing import TYPE_CHECKING, Any

from conformance.common.problems import NoReference
from conformance.ops.bindings import MAKING_LISTS, binding_of
from conformance.ops.record import Op, Ops, composite, unfolded
from conformance.ops.stablehlo.control import CONTROL
from conformance.oracle.dtypes import INT32
from conformance.oracle.tensors import Tensor, tensors_in

if TYPE_CHECKING:  # For the functions that run in the worker.
    import tensorflow as tf
    from tensorflow.core.framework import function_pb2
    from tensorflow.python.eager import context


def registered(name: str, definition: bytes) -> str:
    """Makes a `FunctionDef` known to TensorFlow."""
    if not context.context().has_function(name):
        context.context().add_function_def(function_pb2.FunctionDef.FromString(definition))
    return name


@cache
def traced_op(
    op_type: str,
    module: str,
    results: int,
    gives_a_list: bool,
    has_effect: bool,
    has_products: bool,
    lists_grow: bool,
) -> Op:
    """`module` has the op's Python function, if `tf.raw_ops` does not."""
    binding = binding_of(op_type)
    if op_type in MAKING_LISTS:
        binding = partial(binding, grows=lists_grow)

    def meaning(ops: Ops, /, **arguments: Any) -> list[Tensor]:
        return tensors_in(binding(ops, **arguments))[:results] if has_products else []

    call = f"{module}:{op_type}" if module else f"raw_ops.{op_type}"
    op = composite(op_type, call, meaning, "", family="traced").in_graphs(op_type)
    return op.but(has_effect=has_effect, returns_any_number=gives_a_list and results > 0)


@cache
def instruction_op(name: str, has_effect: bool = False) -> Op:
    """An op of a module. Its node has the text of its attributes as `written`.

    Unlike TensorFlow's nodes, it stays in a program that is built anew, and is unfolded from there.
    """
    binding = binding_of(name)

    def meaning(ops: Ops, /, **arguments: Any) -> list[Tensor]:
        if "barred" in arguments:
            raise NoReference(arguments["barred"])
        return tensors_in(binding(ops, **arguments))

    unfolding = CONTROL.get(name, meaning)
    op = unfolded(name, "", unfolding, "", family="traced", block_arguments=_loop_state).in_graphs()
    text = '{results}"{name}"({operands}){regions} {{{written}}} : {signature}'
    return op.but(stablehlo=text, has_effect=has_effect, returns_any_number=True)


def _loop_state(ops: Ops, /, input: Any = (), **_: Any) -> Any:
    return input


def _tf_while(input: Any, functions: Any, captured: Any, shapes: Any, name: str) -> Any:
    def shaped(values: Any) -> Any:
        for x, shape in zip(values, shapes, strict=True):
            x.set_shape(shape)
        return list(values)

    return tf.while_loop(
        lambda *state: functions[0](*state, *captured)[0],
        lambda *state: shaped(functions[1](*state, *captured)),
        shaped(input),
        list(map(tf.TensorShape, shapes)),
    )


def _tf_if(index: Any, functions: Any, captured: Any, name: str) -> Any:
    return tf.cond(
        index, lambda: functions[1](*captured), lambda: functions[0](*captured), name=name
    )


def _tf_case(index: Any, functions: Any, captured: Any, name: str) -> Any:
    return tf.switch_case(index, [lambda f=f: f(*captured) for f in functions], name=name)


_CONTROL: dict[str, Callable[..., Any]] = {"While": _tf_while, "If": _tf_if, "Case": _tf_case}


@cache
def control_op(op_type: str, results: int) -> Op:
    """A loop, with its condition and its body; or a choice, with `If`'s false branch first."""
    kind = op_type.removeprefix("Stateless")

    def meaning(ops: Ops, /, functions: Any, input: Any = (), index: Any = None, **_: Any) -> Any:
        def giving(count: int, function: Any) -> Any:  # The states come after the results.
            return lambda *state: function(*state)[:count] or [ops.constant(0, INT32)]

        blocks = [giving(results, x) for x in functions]
        if kind == "While":
            return ops.while_loop(giving(1, functions[0]), blocks[1], input)
        return ops.cond(index, *blocks[::-1]) if kind == "If" else ops.switch_case(index, blocks)

    op = composite(op_type, _CONTROL[kind], meaning, "", family="traced").in_graphs(op_type)
    return op.but(returns_any_number=results > 0)
