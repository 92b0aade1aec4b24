"""Ops that users register."""

import inspect
import keyword
import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np

from conformance.numerics.bounded import Bounded
from conformance.numerics.dtypes import Array
from conformance.numerics.functions import Rule
from conformance.ops import OPS
from conformance.ops.pointwise import alike, function, gradient_rule
from conformance.ops.record import ANY_OPCODE, Op, composite, signature_of, taking
from conformance.problems import Mistake
from conformance.program.interpret import Closure
from conformance.program.parse import parse
from conformance.program.tree import Lambda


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
            raise Mistake("give a reference with ulps of 0 or more, or else a decomposition")
    except Mistake as mistake:
        raise ValueError(f"{name}: {mistake}") from None
    OPS.add(replace(op, tensorflow=tensorflow.removeprefix("tf."), opcode=opcode or ANY_OPCODE))


def _elementwise(name: str, reference: Callable[..., Array], ulps: float, gradient: Any) -> Op:
    if not inspect.isfunction(reference):
        raise Mistake("the reference must name its operands, as in `lambda x: np.cbrt(x)`")
    typing = alike(*inspect.signature(reference).parameters)
    # Nothing is known of the function between the ends of a ball, so only small ones are followed.
    rule = Rule(reference, ulps, ulps, unsure=_is_coarse, signed_zero=False)
    return function(name, rule, "", gradient, ("float",), typing)


def _is_coarse(*operands: Bounded) -> Array:
    return np.asarray(np.any([64 * x.radius > np.abs(x.mid) for x in operands], axis=0))


def _composite(name: str, decomposition: str, gradient: str | None) -> Op:
    tree = parse(decomposition)
    if not isinstance(tree, Lambda):
        raise Mistake('the decomposition must be a lambda, as in "lambda x: x + 1"')

    def build(ops: Any, /, **arguments: Any) -> Any:
        return ops.interpreter.call(Closure(tree, {}), [], arguments)

    signature = signature_of(dict.fromkeys(["_ops", *tree.parameters], Any))
    return composite(name, "", taking(signature, build), "", gradient_rule(gradient))
