"""`raw_ops.Name`: the ops of `tf.raw_ops` that have an XLA kernel.

`kernels/` has their references. For a call that has none, the oracle does not know even the types
of the results. Those come from a worker, and the values from the case's `expect` or from eager.
`tools/list_raw_ops.py` writes the table of signatures.
"""

import inspect
import json
from dataclasses import replace
from functools import cache
from importlib.resources import files
from typing import Annotated, Any

from conformance.common.problems import SpecError, quote
from conformance.ops.kernels import DEFINITIONS
from conformance.ops.kernels.definition import Kernel
from conformance.ops.pointwise import gradient_rule, written
from conformance.ops.record import (
    ANY_OPCODE,
    EVERY_KIND,
    Key,
    Op,
    Ops,
    TypedBy,
    Unrelated,
    composite,
    internal,
    reads_everything,
    taking,
    unfolded,
)
from conformance.ops.validation import common_dtype, require
from conformance.oracle.dtypes import DTYPES, DType
from conformance.oracle.tensors import Tensor, TensorType, tensors_in

PREFIX = "raw_ops."
# The inputs that TensorFlow compiles in, so that to us they are attributes.
COMPILED_IN = {
    *("axis", "dimension", "concat_dim", "perm", "shift", "dims", "k", "num", "num_bits", "depth"),
    *("shape", "size", "begin", "end", "strides", "ksize", "paddings", "crops", "block_shape"),
    *("num_rows", "num_cols", "num_lower", "num_upper", "num_segments", "fft_length", "multiples"),
    *("input_sizes", "filter_sizes", "orig_input_shape", "output_shape", "size_splits"),
    *("max_output_size", "padding_value"),
}


class Untyped(Exception):
    """Only TensorFlow can say what the op gives."""


@cache
def table() -> dict[str, dict[str, Any]]:
    """The signature of each op that a case may call."""
    entries = json.loads(files(__package__).joinpath("raw_ops.json").read_bytes())
    return {name: x for name, x in entries.items() if x.get("harmless") or name in DEFINITIONS}


def eager_can_judge(op: Op) -> bool:
    return bool(table()[op.name.removeprefix(PREFIX)].get("eager"))


def _signature(name: str, attribute: Any, compiled_in: Any = ()) -> inspect.Signature:
    entry = table()[name]
    inputs, defaults = entry.get("inputs", {}), entry.get("defaults", {})

    def parameter(argument: str) -> inspect.Parameter:
        annotation, default = attribute, defaults.get(argument, inspect.Parameter.empty)
        if argument in entry.get("dtypes", ()):
            annotation, default = DType | None, DTYPES.get(default, default)
        elif argument in entry.get("mixed", ()):
            annotation = Unrelated
        elif argument in inputs and argument not in (*COMPILED_IN, *compiled_in):
            kind = list[Tensor] if argument in entry.get("lists", ()) else Tensor
            annotation = Annotated[kind, TypedBy(inputs[argument])]
        by_name = inspect.Parameter.KEYWORD_ONLY
        return inspect.Parameter(argument, by_name, default=default, annotation=annotation)

    return inspect.Signature(list(map(parameter, entry["arguments"])))


def _check_plain(value: object) -> None:
    if isinstance(value, list | tuple):
        for item in value:
            _check_plain(item)
    elif not isinstance(value, Tensor | DType | str | int | float | complex | None):
        raise SpecError(f"{quote(value)} is neither a tensor nor a plain value")


def _no_typing(**arguments: Any) -> TensorType:
    _check_plain(list(arguments.values()))
    raise Untyped


def differentiable(arguments: Any) -> list[Tensor]:
    return [x for x in dict.fromkeys(tensors_in(arguments)) if x.dtype.inexact]


def _backward_type(name: str, given: Any, g: Any) -> list[TensorType]:
    return [x.type for x in differentiable(given)]


# (name, given, g): the gradients of a raw op that has no reference.
BACKWARD = internal(_backward_type, None)


@cache
def without_a_reference(name: str) -> Op:
    def gradient(ops: Ops, g: Any, _: Any, /, **given: Any) -> list[Tensor | None]:
        found = dict(zip(differentiable(given), ops.apply(BACKWARD, name, given, g), strict=True))
        return [found.pop(x, None) for x in tensors_in(given)]

    typing, path = taking(_signature(name, Any), _no_typing), PREFIX + name
    op = Op(path, path, typing, None, reads_everything, ANY_OPCODE, gradient, "raw", EVERY_KIND)
    return replace(op, returns_any_number=True).in_graphs(name)


def _check_dtypes(name: str, arguments: dict[str, Any]) -> None:
    entry = table()[name]
    inputs = {x: y for x, y in entry.get("inputs", {}).items() if x not in entry.get("mixed", ())}
    for key in set(inputs.values()) - {"resource"}:
        if tensors := tensors_in([arguments[x] for x in inputs if inputs[x] == key]):
            dtype = common_dtype(tensors)
            require(DTYPES.get(key, dtype) is dtype, f"{tensors[0]} must be {key}")


def _with_a_reference(name: str, kernel: Kernel) -> Op:
    def build(ops: Ops, /, **arguments: Any) -> Any:
        _check_plain(list(arguments.values()))
        _check_dtypes(name, arguments)
        if isinstance(results := kernel.results, str):
            return written(ops, results, **arguments)
        taken = inspect.signature(results).parameters
        takes_all = any(x.kind is x.VAR_KEYWORD for x in taken.values())
        try:
            return results(ops, **{x: y for x, y in arguments.items() if takes_all or x in taken})
        except (TypeError, LookupError, ArithmeticError) as error:  # Attributes have no types here.
            raise SpecError(f"an attribute does not fit: {error}") from None

    parameters = _signature(name, Key, kernel.attributes).parameters.values()
    builder = inspect.Parameter("_ops", inspect.Parameter.POSITIONAL_ONLY)
    declared, path = taking(inspect.Signature([builder, *parameters]), build), PREFIX + name
    handles = [x for x, key in table()[name].get("inputs", {}).items() if key == "resource"]
    call = f"tf.{path}({''.join(f'{x}={{{x}}}.handle, ' for x in handles)}{{}})"
    if kernel.updates:
        call = f"({call}, {{{kernel.updates}}}.read_value())[1]"
    if kernel.unfolds or kernel.updates:
        op = unfolded(path, call, declared, has_effect=bool(kernel.updates))
    else:
        op = composite(path, call, declared, ANY_OPCODE, gradient_rule(kernel.gradient))
    op = op.but(gradient_is_tensorflows=kernel.gradient_is_tensorflows)
    return replace(op, family="other", kinds=EVERY_KIND, returns_any_number=True).in_graphs(name)


@cache
def raw_op(name: str) -> Op:
    """Its `fallback`, if any, serves the calls that the reference refuses."""
    fallback = without_a_reference(name) if table()[name].get("harmless") else None
    match definition := DEFINITIONS.get(name):
        case None:
            return without_a_reference(name)
        case Op():
            op = definition.in_graphs(name)
        case _:
            op = _with_a_reference(
                name, definition if isinstance(definition, Kernel) else Kernel(definition)
            )
    return replace(op, fallback=fallback)
