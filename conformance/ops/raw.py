"""`raw_ops.Name`: the ops of `tf.raw_ops` that have an XLA kernel and no side effect.

The oracle knows nothing of them, not even the types of their results. Those come from a worker, and
the values from the case's `expect` or from eager. `tools/list_raw_ops.py` writes the table.
"""

import inspect
import json
from dataclasses import replace
from functools import cache
from importlib.resources import files
from typing import Any

from conformance.common.problems import SpecError, quote
from conformance.ir.tensors import Tensor, TensorType, tensors_in
from conformance.numerics.dtypes import DType
from conformance.ops.record import (
    ANY_OPCODE,
    EVERY_KIND,
    Op,
    Ops,
    internal,
    reads_everything,
    taking,
)

PREFIX = "raw_ops."


class Untyped(Exception):
    """Only TensorFlow can say what the op gives."""


@cache
def table() -> dict[str, dict[str, Any]]:
    """Each op's arguments, those that may be left out, those that are dtypes, and `eager`."""
    return dict(json.loads(files(__package__).joinpath("raw_ops.json").read_bytes()))


def eager_can_judge(op: Op) -> bool:
    return bool(table()[op.name.removeprefix(PREFIX)].get("eager", True))


def _typing(**arguments: Any) -> TensorType:
    def check(value: object) -> None:
        if isinstance(value, list | tuple):
            for item in value:
                check(item)
        elif not isinstance(value, Tensor | DType | str | int | float | complex | None):
            raise SpecError(f"{quote(value)} is neither a tensor nor a plain value")

    check(list(arguments.values()))
    raise Untyped


def _unknown_type(like: Tensor, g: Any) -> TensorType:
    return like.type


_UNKNOWN = internal(_unknown_type, None)


def _gradient(ops: Ops, g: Any, _: Any, /, **arguments: Any) -> list[Tensor]:
    return [ops.apply(_UNKNOWN, x, [g, tensors_in(arguments)]) for x in tensors_in(arguments)]


@cache
def raw_op(name: str) -> Op:
    entry = table()[name.removeprefix(PREFIX)]
    parameters = [
        inspect.Parameter(
            argument,
            inspect.Parameter.KEYWORD_ONLY,
            default=None if argument in entry.get("optional", ()) else inspect.Parameter.empty,
            annotation=DType | None if argument in entry.get("dtypes", ()) else Any,
        )
        for argument in entry["arguments"]
    ]
    typing = taking(inspect.Signature(parameters), _typing)
    op = Op(name, name, typing, None, reads_everything, ANY_OPCODE, _gradient, "raw", EVERY_KIND)
    return replace(op, returns_any_number=True).in_graphs(name.removeprefix(PREFIX))
