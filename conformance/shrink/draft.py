"""A program in a form that is easy to change: named inputs, and one op to a step."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from conformance.numerics.dtypes import Array, DType
from conformance.problems import Mistake
from conformance.program.interpret import OPERATOR_OPS
from conformance.program.printing import source
from conformance.program.rewrite import bottom_up
from conformance.program.tensors import Shape
from conformance.program.tree import (
    PRIME,
    Call,
    Expression,
    Lambda,
    Let,
    Name,
    Operator,
    levels,
    uses,
)
from conformance.spec.expand import expand_case
from conformance.spec.models import Case, Mode
from conformance.spec.places import Located
from conformance.spec.points import Origin
from conformance.spec.variant import Variant

_SYMBOLS = {op: symbol for symbol, op in OPERATOR_OPS.items()}


@dataclass(frozen=True, eq=False)
class Given:
    """An input, or a cotangent."""

    dtype: DType
    shape: Shape
    mode: Mode = "parameter"
    values: Array | None = None
    generated_by: Mapping[str, Any] = field(default_factory=dict)  # Keys of a case's input.

    def holding(self, values: Array) -> "Given":
        return Given(self.dtype, values.shape, self.mode, np.asarray(values))

    @property
    def written(self) -> dict[str, Any]:
        source = self.generated_by if self.values is None else {"values": self.values}
        mode = {} if self.mode == "parameter" else {"as": self.mode}
        return {"dtype": self.dtype.name, "shape": list(self.shape), **mode, **source}


def cotangent_of(output: str) -> str:
    return output + PRIME


@dataclass(frozen=True, eq=False)
class Draft:
    """No name is bound twice. What no output needs is ignored."""

    given: Mapping[str, Given]
    steps: Mapping[str, Expression]
    outputs: tuple[str, ...]
    keys: Mapping[str, Any] = field(default_factory=dict)  # Of a case, such as `gradient`.

    def with_given(self, changed: Mapping[str, Given]) -> "Draft":
        steps = {name: step for name, step in self.steps.items() if name not in changed}
        return replace(self, given={**self.given, **changed}, steps=steps)

    def without(self, *keys: str) -> "Draft":
        return replace(self, keys={key: x for key, x in self.keys.items() if key not in keys})

    @cached_property
    def tree(self) -> Expression:
        results = tuple(map(Name, self.outputs))
        return nested(self.steps, Operator("tuple", results) if results[1:] else results[0])

    def input_names(self) -> list[str]:
        """In the order of its variant's inputs."""
        return [x for x in dict.fromkeys(uses(self.tree)) if x in self.given]

    def case(self, name: str) -> dict[str, Any]:
        """The keys of its case, where literals are arrays. Raises `Mistake`."""
        try:
            inputs = self.input_names()
            names = _short_names(inputs, "xyzw") | _short_names(list(_bound(self.tree)), "tuv")
            expr = source(bottom_up(self.tree, lambda x: _as_operator(_renamed(x, names))))
        except RecursionError:
            raise Mistake("the program is too deep to write as one expression") from None
        written = {names[x]: self.given[x].written for x in inputs}
        return {"name": name, "inputs": written, "expr": expr, **self.keys}

    def whole_case(self, name: str) -> dict[str, Any]:
        """With its cotangents, cut or repeated to fit the results. Raises `Mistake`."""
        case = self.case(name)
        if not ("gradient" in case and any(cotangent_of(x) in self.given for x in self.outputs)):
            return case
        gradient = _expanded(case, "")[-1].gradient
        weights = [
            _fitted(self.given.get(cotangent_of(self.outputs[place])), x.dtype, x.shape)
            for x, place in (gradient.cotangents if gradient else {}).items()
        ]
        return case | {"cotangent": weights if weights[1:] else weights[0]} if weights else case

    def variant(self, variant_id: str = "draft/draft") -> Variant:
        """Raises `Mistake` where the steps do not fit together."""
        prefix, _, name = variant_id.partition("/")
        return _expanded(self.whole_case(name), prefix)[-1]


def _expanded(case: dict[str, Any], prefix: str) -> list[Variant]:
    try:
        return expand_case(Case(**case), Origin(prefix, Path(f"{prefix}.yaml"), 0, {}))
    except Located as located:
        raise Mistake(str(located)) from None


def _fitted(cotangent: Given | None, dtype: DType, shape: Shape) -> Array:
    if cotangent is None or cotangent.values is None or cotangent.dtype is not dtype:
        return np.ones(shape, dtype.storage)
    values = cotangent.values
    if values.ndim == len(shape):
        values = np.asarray(values[tuple(map(slice, shape))])
    return np.resize(values, shape)


def nested(steps: Mapping[str, Expression], result: Expression) -> Expression:
    """One expression. A step keeps its name if it is used twice, or from inside a lambda."""
    counts: Counter[str] = Counter(uses(result))
    for name in reversed(list(steps)):
        if counts[name]:
            inner = [x for level in levels(steps[name]) for x in level if isinstance(x, Lambda)]
            counts.update([*uses(steps[name]), *(used for x in inner for used in uses(x))])
    inlined: dict[str, Expression] = {}
    shared: dict[str, Expression] = {}

    def filled(node: Expression) -> Expression:
        return inlined.get(node.name, node) if isinstance(node, Name) else node

    for name in filter(counts.get, steps):
        (inlined if counts[name] == 1 else shared)[name] = bottom_up(steps[name], filled)
    result = bottom_up(result, filled)
    return Let(tuple(shared.items()), result) if shared else result


def _bound(tree: Expression) -> Iterator[str]:
    for node in (node for level in levels(tree) for node in level):
        yield from node.parameters if isinstance(node, Lambda) else ()
        yield from dict(node.bindings) if isinstance(node, Let) else ()


def _short_names(names: list[str], letters: str) -> dict[str, str]:
    if len(names) <= len(letters):
        return dict(zip(names, letters, strict=False))
    return {name: f"{letters[0]}{number}" for number, name in enumerate(names)}


def _renamed(node: Expression, names: Mapping[str, str]) -> Expression:
    match node:
        case Name(name):
            return Name(names.get(name, name))
        case Lambda(parameters, body):
            return Lambda(tuple(names[x] for x in parameters), body)
        case Let(bindings, result):
            return Let(tuple((names[x], value) for x, value in bindings), result)
    return node


def _as_operator(node: Expression) -> Expression:
    match node:
        case Call(Name(op), arguments, ()) if op in _SYMBOLS:
            fits = len(arguments) == (1 if _SYMBOLS[op] in ("neg", "~") else 2)
            # Between plain numbers, an operator is no op.
            if fits and any(isinstance(x, Name | Call | Operator) for x in arguments):
                return Operator(_SYMBOLS[op], arguments)
    return node
