"""Finds every node that keeps a model from compiling, and the one at which the compiler dies."""

from bisect import bisect_left
from contextlib import suppress
from functools import cache

import numpy as np

from conformance.backends.protocol import Died, Raised
from conformance.common.problems import CannotRun
from conformance.ir.graph import Node
from conformance.ir.model import Values
from conformance.ir.parts import Part, ancestors, numeric
from conformance.judge.steps.bench import Bench
from conformance.oracle.dtypes import Array
from conformance.oracle.tensors import Tensor

_MOST_TRIES = 16


def without_kernels(bench: Bench) -> dict[Node, str]:
    """TensorFlow folds what follows from constants alone, so that needs no kernel."""
    model = bench.model

    @cache
    def has_kernel(op: str, *dtypes: tuple[str, int]) -> bool:
        return not bench.backend.lacks_kernel(op, dict(dtypes))

    found = {}
    for node in model.numbers:
        is_folded = node.results and model.folded.issuperset(node.results)
        if not (
            node.functions
            or node.op.stablehlo
            or is_folded
            or has_kernel(node.op.name, *model.type_attributes[node].items())
        ):
            names = dict.fromkeys(x.dtype.name for x in (*node.operands, *node.results))
            is_a_dtype = has_kernel(node.op.name)
            found[node] = "XLA has no kernel for it" + (
                f" on {', '.join(names)}" if is_a_dtype else ""
            )
    return found


def first_to_crash(bench: Bench, part: Part, values: Values) -> Node:
    """In a part that kills the worker, the last node of the shortest beginning that still does."""

    def crashes(last: int) -> bool:
        nodes = part.nodes[: last + 1]
        outputs = [x for node in nodes for x in node.products if x in part.outputs]
        try:
            with suppress(Raised, CannotRun):
                loose = numeric(nodes[-1].results)
                bench.run(Part(bench.model, nodes, [*dict.fromkeys([*outputs, *loose])]), values)
        except Died:
            return True
        return False

    return part.nodes[bisect_left(range(len(part.nodes) - 1), True, key=crashes)]


class Obstacles:
    """Takes each one out in turn, with the host's values in its place, and compiles the rest."""

    def __init__(self, bench: Bench) -> None:
        self._bench, self._model = bench, bench.model
        self._values: dict[Tensor, Array] = dict(bench.model.inputs)
        self._nodes = list(bench.model.main.nodes)
        self.is_complete = False  # Whether the rest compiles.

    def all_beside(self, known: dict[Node, str]) -> dict[Node, str]:
        found = dict(known)
        with suppress(Died):
            for number in range(_MOST_TRIES):
                self._bench.progress("Looking for what XLA refuses", number, _MOST_TRIES)
                self._take_out(found)
                if not (refusal := self._refusal(self._nodes)):
                    self.is_complete = True
                    break
                node, why = refusal
                found[node or self.first_to_fail()] = why
        return dict(sorted(found.items(), key=lambda item: self._model.numbers[item[0]]))

    def first_to_fail(self) -> Node:
        """The last node of the shortest beginning that raises an error or kills the worker."""

        def fails(last: int) -> bool:
            self._bench.progress("Looking for the node", last, len(self._nodes))
            try:
                return bool(self._refusal(self._nodes[: last + 1]))
            except Died:
                return True

        return self._nodes[bisect_left(range(len(self._nodes) - 1), True, key=fails)]

    def _refusal(self, nodes: list[Node]) -> tuple[Node | None, str] | None:
        if not nodes:
            return None
        used = {x for node in nodes for x in node.operands}
        loose = [x for node in nodes for x in node.results if x not in used]
        part = Part(self._model, nodes, numeric(loose))
        with suppress(Raised, CannotRun):
            executable = self._bench.compile(part, self._values)
            try:
                self._bench.results(part, executable, self._values)
            except Raised as raised:
                return executable.refusal(part.input_set(self._values)).node, raised.message
        return None

    def _take_out(self, found: dict[Node, str]) -> None:
        """Removes those nodes, and what needs a result of theirs that has no stand-in."""
        model, kept = self._model, []
        lost = set(Part(model, self._nodes, []).inputs) - self._values.keys()
        for node in self._nodes:
            if any(x in found for x in node.with_inner_nodes) or not lost.isdisjoint(node.operands):
                self._stand_in_for(node)
                lost.update(x for x in node.products if x not in self._values)
            else:
                kept.append(node)
        self._nodes = kept

    def _stand_in_for(self, node: Node) -> None:
        model = self._model
        products = numeric(node.products)
        self._values |= {
            x: np.zeros(x.shape, x.dtype.storage) for x in products if x.has_known_shape
        }
        if unknown := [x for x in products if x not in self._values]:
            with suppress(Raised, CannotRun):
                part = Part(model, ancestors(model.main.nodes, unknown), unknown)
                self._values |= self._bench.run_on_the_host(part, model.inputs)
