"""Ops that run a function several times."""

from conformance.numerics.bounded import Bounded, Policy
from conformance.ops.record import EVERY_KIND, Evaluator, Function, Op, mapped
from conformance.problems import Mistake
from conformance.program.tensors import Tensor, TensorType


def _map_fn_type(fn: Function, elems: Tensor) -> TensorType:
    if elems.rank != 1:
        raise Mistake(f"the elements must be a vector, not {elems}")
    return TensorType(fn.outputs[0].dtype, elems.shape)


def _map_fn(policy: Policy, fn: Evaluator, elems: Bounded) -> Bounded:
    return mapped(policy, fn, [elems])


OPS = [
    Op(
        "map_fn",
        "map_fn",
        _map_fn_type,
        _map_fn,
        lambda _, at, /, fn, elems: [elems[at]],
        opcode="while",
        kinds=EVERY_KIND,
    ),
]
