"""Softmax and its logarithm."""

from typing import Any

from conformance.ops.pointwise import written
from conformance.ops.record import Ops, composite
from conformance.ops.steps import either
from conformance.ops.validation import checked_axis, require
from conformance.oracle.dtypes import FLOAT64
from conformance.oracle.tensors import Tensor


def _shifted(ops: Ops, logits: Tensor, axis: int | None) -> tuple[Any, int]:
    require(logits.rank, "the logits must have an axis")
    along = checked_axis(-1 if axis is None else axis, logits.rank)
    return ops.subtract(logits, ops.reduce_max(logits, along, keepdims=True)), along


def _softmax(ops: Ops, logits: Tensor, axis: int | None = None) -> Any:
    shifted, along = _shifted(ops, logits, axis)
    return written(ops, "e / reduce_sum(e, axis, True)", e=ops.exp(shifted), axis=along)


def _log_softmax(ops: Ops, logits: Tensor, axis: int | None = None) -> Any:
    shifted, along = _shifted(ops, logits, axis)
    return written(ops, "x - log(reduce_sum(exp(x), axis, True))", x=shifted, axis=along)


def _along_the_axis(gradient: str) -> Any:
    def rule(ops: Ops, g: Tensor, result: Tensor, logits: Tensor, axis: int | None) -> Any:
        along = -1 if axis is None else axis
        contribution = written(ops, gradient, g=g, result=result, axis=along)
        if logits.dtype is not FLOAT64:
            return [contribution]
        # These add up to zero. In float64, TensorFlow 2.22 takes the rest from the likely classes.
        rest = "contribution - reduce_sum(contribution, axis, True) * softmax(logits, axis) * count"
        count = logits.shape[along]
        mended = written(
            ops, rest, contribution=contribution, logits=logits, axis=along, count=count
        )
        return [either(ops, contribution, mended)]

    return rule


OPS = [
    composite(
        "softmax",
        "nn.softmax",
        _softmax,
        "exponential",
        _along_the_axis("(g - reduce_sum(g * result, axis, True)) * result"),
    ),
    composite(
        "log_softmax",
        "nn.log_softmax",
        _log_softmax,
        "log",
        _along_the_axis("g - reduce_sum(g, axis, True) * exp(result)"),
    ),
]
