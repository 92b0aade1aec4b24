"""Reaches the compiled functions that an uncompiled one calls, as Keras's `fit` does.

Python sees no such call. So a copy of the outer function runs, in which each is a Python op.
The user's own graphs stay as they are, for saving or for compiling.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from tensorflow.python.eager import context
from tensorflow.python.eager.polymorphic_function.atomic_function import AtomicFunction
from tensorflow.python.framework.dtypes import as_dtype
from tensorflow.python.framework.ops import uid
from tensorflow.python.ops import script_ops

from .flattening import CALLS


def is_compiled(function: AtomicFunction) -> bool:
    attributes = function.cached_definition.attr
    return "_XlaMustCompile" in attributes and attributes["_XlaMustCompile"].b


def count_of_results(function: AtomicFunction) -> int:
    """Its `function_type` has none, where it lies within a function of a SavedModel."""
    return len(function.cached_definition.signature.output_arg)


def call_nested(function: AtomicFunction, *inputs: Any) -> Any:
    return context.context().call_function(function.name, list(inputs), count_of_results(function))


class Diverter:
    def __init__(self, call: Callable[..., Sequence[Any]]) -> None:
        """`call` gets each compiled function and its inputs, and gives its results."""
        self._call = call
        self._copies: dict[bytes, AtomicFunction | None] = {}
        self._callbacks: list[Any] = []  # TensorFlow holds them weakly.

    def copy_of(self, function: AtomicFunction) -> AtomicFunction | None:
        """None if it calls nothing that is compiled."""
        if function.name not in self._copies:
            self._copies[function.name] = self._rewritten(function) if function.children else None
        return self._copies[function.name]

    def _rewritten(self, function: AtomicFunction) -> AtomicFunction | None:
        children = {x.name.decode(): x for x in function.children}
        definition, is_changed = function.definition, False
        for node in definition.node_def:
            for name in [y for x in node.attr.values() for y in (x.func, *x.list.func)]:
                if not (child := children.get(name.name)):
                    continue
                if is_compiled(child) and node.op in CALLS:
                    self._divert(node, child)
                    is_changed = True
                    break
                if copy := self.copy_of(child):
                    name.name, is_changed = copy.name, True
        if not is_changed:
            return None
        definition.signature.name += f"_{uid()}"
        definition.signature.is_stateful = True
        context.context().add_function_def(definition)
        return AtomicFunction(
            definition.signature.name,
            context.context(),
            function.function_type,
            function.children,
            function.call_options,
            function.graph,
        )

    def _divert(self, node: Any, function: AtomicFunction) -> None:
        dtypes = list(map(as_dtype, node.attr["Tout"].list.type))
        self._callbacks.append(script_ops.EagerFunc(partial(self._call, function), dtypes, False))
        for name in set(node.attr) - {"Tin", "Tout"}:
            del node.attr[name]
        node.op = "EagerPyFunc"
        node.attr["token"].s = script_ops._py_funcs.insert(self._callbacks[-1]).encode()
        node.attr["is_async"].b = False
