"""Ops that users register."""

import inspect
import keyword
import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np

from conformance.common.problems import SpecError
from conformance.ir.expression.interpret import Closure
from conformance.ir.expression.parse import parse
from conformance.ir.expression.tree import Lambda
from conformance.numerics.bounded import Bounded
from conformance.numerics.dtypes import Array
from conformance.numerics.functions import Rule
from conformance.ops import OPS
from conformance.ops.pointwise import alike, function, gradient_rule
from conformance.ops.record import ANY_OPCODE, Op, Ops, composite, signature_of, taking


def register_op(
    name: str,
    tensorflow: str,
    *,
    reference: Callable[..., Array] | None = None,
    ulps: float | None = None,
    decomposition: str | None = None,
    gradient: str | None = None,
    opcode: str | None = None,
) -> None:
    """Makes an op available to case files. docs/ops.md has the details.

    `tensorflow` is a path under `tf`, or `module:function`. An elementwise op on floats gives a
    NumPy `reference` and its budget in `ulps`. Any other gives a `decomposition`, which is a lambda
    in the language of case files. Either's parameters are named as `tensorflow` names them.
    """
    if not (name.isascii() and name.isidentifier()) or keyword.iskeyword(name):
        raise ValueError(f"{name!r} cannot be a name in expressions")
    if not re.fullmatch(r"\w+(\.\w+)*(:\w+(\.\w+)*)?", tensorflow):
        raise ValueError(f"{tensorflow!r} is neither a path under tf nor module:function")
    try:
        if gradient is not None:
            parse(gradient)
        if reference and ulps is not None and ulps >= 0 and decomposition is None:
            op = _elementwise(name, reference, ulps, gradient)
        elif decomposition is not None and reference is None and ulps is None:
            op = _composite(name, decomposition, gradient)
        else:
            raise SpecError("give a reference with ulps of 0 or more, or else a decomposition")
    except SpecError as error:
        raise ValueError(f"{name}: {error}") from None
    op = replace(op, tensorflow=tensorflow.removeprefix("tf."), opcode=opcode or ANY_OPCODE)
    OPS.add(replace(op, returns_any_number=True).in_graphs())


def _elementwise(name: str, reference: Callable[..., Array], ulps: float, gradient: Any) -> Op:
    if not inspect.isfunction(reference):
        raise SpecError("the reference must name its operands, as in `lambda x: np.cbrt(x)`")
    typing = alike(*inspect.signature(reference).parameters)
    # Nothing is known of the function between the ends of a ball, so only small ones are followed.
    rule = Rule(reference, ulps, ulps, unsure=_is_coarse, signed_zero=False)
    return function(name, rule, "", gradient, ("float",), typing)


def _is_coarse(*operands: Bounded) -> Array:
    return np.asarray(np.any([64 * x.radius > np.abs(x.mid) for x in operands], axis=0))


def _composite(name: str, decomposition: str, gradient: str | None) -> Op:
    tree = parse(decomposition)
    if not isinstance(tree, Lambda):
        raise SpecError('the decomposition must be a lambda, as in "lambda x: x + 1"')

    def build(ops: Ops, /, **arguments: Any) -> Any:
        return ops.interpreter.call(Closure(tree, {}), [], arguments)

    signature = signature_of(dict.fromkeys(["_ops", *tree.parameters], Any))
    return composite(name, "", taking(signature, build), "", gradient_rule(gradient))
