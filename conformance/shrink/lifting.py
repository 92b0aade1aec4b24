"""A variant as a draft."""

import inspect
from collections.abc import Sequence
from functools import partial
from itertools import count, takewhile
from typing import Any

import numpy as np

from conformance.checks.mismatch import show
from conformance.graph.nodes import Graph, Node
from conformance.numerics.dtypes import FLOAT32, INT32, Array, DType
from conformance.program.tensors import Tensor, tensors_in
from conformance.program.tree import Call, Expression, Lambda, Literal, Name, Operator, spelled
from conformance.shrink.draft import Draft, Given, cotangent_of, nested
from conformance.spec.variant import Operand, Variant

_KEPT_KEYS = {"raises", "tolerance", "new_process"}


def draft_of(variant: Variant, arrays: Sequence[Array] | None = None) -> Draft:
    """With `arrays`, one for each operand, nothing is left to generate."""
    lifter, program = _Lifter(), variant.program
    given = {
        x.tensor: _given(x, x.tensor.literal if arrays is None else arrays[number])
        for number, x in enumerate(variant.operands)
    }
    for tensor in program.inputs:
        lifter.given[lifter.name(tensor)] = given[tensor]
    steps = lifter.steps(program)
    outputs = [lifter.name(x) for x in program.outputs]
    keys = variant.case.model_dump(include=_KEPT_KEYS, exclude_unset=True)
    keys = {key: value for key, value in keys.items() if value}
    if variant.expect:
        keys["expect"] = list(variant.expect) if variant.expect[1:] else variant.expect[0]
    if variant.gradient:
        keys["gradient"] = "only"
        for tensor, place in variant.gradient.cotangents.items():
            if given[tensor].values is not None:
                lifter.given[cotangent_of(outputs[place])] = given[tensor]
    return Draft(lifter.given, steps, tuple(outputs), keys)


def _given(operand: Operand, values: Array | None) -> Given:
    dtype, avoided = operand.tensor.dtype, operand.avoided
    keys = {
        "generator": list(operand.generators),
        "range": operand.range and list(operand.range),
        "avoid": avoided and [*avoided.values, *map(list, avoided.sizes)],
    }
    generated_by = {key: x for key, x in keys.items() if x}
    return Given(dtype, operand.tensor.shape, operand.mode, values, generated_by)


class _Lifter:
    def __init__(self) -> None:
        self.given: dict[str, Given] = {}
        self._names: dict[Tensor, str] = {}
        self._fresh = map("v{}".format, count())
        self._depth = 0  # Of lambdas.

    def name(self, tensor: Tensor) -> str:
        if tensor not in self._names:
            self._names[tensor] = next(self._fresh)
        return self._names[tensor]

    def steps(self, graph: Graph) -> dict[str, Expression]:
        steps: dict[str, Expression] = {}
        for node in graph.nodes:
            call = self._call(node)
            if isinstance(node.result, Tensor):
                steps[self.name(node.result)] = call
                continue
            steps[whole := next(self._fresh)] = call
            for place, result in enumerate(node.result):
                steps[self.name(result)] = Operator("index", (Name(whole), Literal(place)))
        return steps

    def _call(self, node: Node) -> Call:
        def is_positional(name: str) -> bool:
            by_name = node.op.signature.parameters[name].kind is inspect.Parameter.KEYWORD_ONLY
            value = node.passed.get(name)
            is_operand = tensors_in(node.arguments[name]) or isinstance(value, Graph)
            return name in passed and not by_name and bool(is_operand or name == "key")

        # A plain number takes the dtype of the operands beside it, or else one of its own.
        named = [x.dtype for x in node.operands if x in self._names and x.dtype.kind != "bool"]
        like = named[:1] or [FLOAT32, INT32]
        passed = {
            name: spelled(value, partial(self._leaf, like))
            for name, value in node.passed.items()
            if name != "captured"
        }
        leading = [passed.pop(x) for x in takewhile(is_positional, node.op.signature.parameters)]
        return Call(Name(node.op.name), tuple(leading), tuple(passed.items()))

    def _leaf(self, like: Sequence[DType], value: Any) -> Expression:
        match value:
            case Tensor():
                return self._tensor(value, like)
            case Graph():
                return self._function(value)
            case DType():
                return Literal(value.name)
        return Literal(value.item() if isinstance(value, np.generic) else value)

    def _tensor(self, tensor: Tensor, like: Sequence[DType]) -> Expression:
        if tensor not in self._names:
            values = np.asarray(tensor.literal)
            is_number = not tensor.rank and tensor.dtype in like
            plain = tensor.dtype.widen(values)
            if self._depth or (is_number and not plain.imag.any()):
                return spelled(_numbers(tensor.dtype, plain).tolist())
            self.given[self.name(tensor)] = Given(tensor.dtype, tensor.shape, "constant", values)
        return Name(self.name(tensor))

    def _function(self, graph: Graph) -> Lambda:
        parameters = [self.name(x) for x in graph.inputs if x not in self._names]
        self._depth += 1
        steps = self.steps(graph)
        results = [self._tensor(x, ()) for x in graph.outputs]
        self._depth -= 1
        result = Operator("list", tuple(results)) if results[1:] else results[0]
        return Lambda(tuple(parameters), nested(steps, result))


def _numbers(dtype: DType, wide: Array) -> Array:
    """In a type whose items are Python's own."""
    if not dtype.inexact:
        return wide
    if wide.imag.any():
        return wide.astype(complex)
    shortest = [float(show(dtype.real, x)) for x in dtype.real.store(wide.real).flat]
    return np.reshape(shortest, wide.shape)
