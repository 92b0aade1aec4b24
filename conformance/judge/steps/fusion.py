"""Holds what XLA makes of many nodes together against what it gave for each of them.

Where the two part, it looks for the fewest nodes that still do, and judges those.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice

import numpy as np

from conformance.backends.protocol import Raised
from conformance.common.problems import CannotRun, SpecError
from conformance.ir.graph import Graph, Node
from conformance.ir.model import Values, handles_a_list
from conformance.ir.parts import Part, ancestors, leaving, pieces
from conformance.judge.steps.bench import Bench
from conformance.judge.steps.faults import Fault
from conformance.judge.steps.judgement import LEAST_OF_A_NODE
from conformance.judge.steps.rounding import Agreement, Rounding, unequal
from conformance.judge.steps.walk import Scope, Stuck, Walk
from conformance.ops.graph_types import is_random
from conformance.oracle.bounded import Bounded
from conformance.oracle.choices import rearranged
from conformance.oracle.compare import admits
from conformance.oracle.dtypes import Array
from conformance.oracle.spread import SAMPLES_BEFORE_AN_ALARM, root_mean_square, sharp_elements
from conformance.oracle.tensors import Tensor

_MOST_TRIES = 200
_MOST_FAULTS = 3
_FEWEST_FUSED = 24  # A piece is halved if more of its nodes than this are too wide to judge.
_MOST_ITERATIONS_TRIED = 64


class OutOfTries(Exception):
    """The search has compiled as many parts as it may."""


@dataclass
class Coverage:
    """What was judged as XLA fuses it: the nodes behind sharp outputs, and the elements."""

    nodes: set[Node] = field(default_factory=set)
    elements: int = 0
    judged: float = 0

    def add(self, part: Part, agreement: Agreement, values: Values) -> None:
        shares = {x: agreement.sharp.get(x, 1) for x in part.outputs}
        self.nodes.update(x for node in _judged_in(part, agreement) for x in node.with_inner_nodes)
        self.elements += sum(values[x].size for x in shares)
        self.judged += sum(values[x].size * shares[x] for x in shares)


def _judged_in(part: Part, agreement: Agreement) -> set[Node]:
    sharp = [x for x in part.outputs if agreement.sharp.get(x, 1) >= LEAST_OF_A_NODE]
    # What reaches no output, as a stateful draw does, can do no harm.
    idle = set(part.nodes).difference(ancestors(part.nodes, part.outputs))
    return idle.union(ancestors(part.nodes, sharp))


class Fusion:
    def __init__(self, bench: Bench, walk: Walk, rounding: Rounding) -> None:
        self._bench, self._model, self._walk, self._rounding = bench, bench.model, walk, rounding
        self._tried: dict[tuple[object, ...], Agreement] = {}
        self._tries_left = _MOST_TRIES + len(bench.model.numbers) // 100
        self._title = ""
        self.flips: list[Node] = []  # Where the two part, and rounding explains it.
        self.coverage = Coverage()

    def judge(self, whole: Agreement, untouched: Values) -> bool:
        """Adds to the walk's faults. `whole` is how the untouched run agrees with the walk.

        False if the two differ, and no node is found at which they do. Raises `OutOfTries`.
        """
        model, faults = self._model, self._walk.faults
        if whole.apart:
            self._title = "Looking for the node"
            self._add(self._faults(model.main, list(model.main.nodes), self._walk.values))
        if model.as_given and not (faults or self.flips):
            self._add(filter(None, (self._only_as_given(x, untouched[x]) for x in whole.apart)))
        is_explained = bool(faults or self.flips or not whole.apart)
        if whole.is_sharp:
            self.coverage.add(Part.whole(model), whole, untouched)
        elif not faults:  # Rounding grows too far to judge it whole.
            self._title = "Judging the fused pieces"
            self._add(x for y in pieces(model, model.main.nodes) for x in self._faults_or_gaps(y))
        return is_explained

    def _only_as_given(self, x: Tensor, got: Array) -> Fault | None:
        """A module may be wrong only with its calls and tuples, which its nodes do not have."""
        model = self._model
        derived = self._derived(Part.whole(model).only_for(x), model.inputs)
        if not derived or admits(derived, got):
            return None
        whole = Part.as_given(model)
        return Fault(
            model.makers[x], x, got, derived, part=whole, values=model.inputs, is_narrowed=True
        )

    def _add(self, faults: Iterable[Fault]) -> None:
        for fault in islice(faults, _MOST_FAULTS):
            if all(fault.node is not x.node for x in self._walk.faults):
                self._walk.faults.append(fault)

    def _faults_or_gaps(self, nodes: list[Node]) -> Iterator[Fault]:
        """Loops, lists and run-time sizes are judged here or nowhere, so those must be sharp."""
        model, main, scope = self._model, self._model.main, self._walk.values
        part = self._part(main, nodes)
        if (agreement := self._agreement(part, scope)).apart:
            yield from self._faults(main, nodes, scope)
            return
        only_here = [
            x
            for x in nodes
            if x.functions or handles_a_list(x) or not model.dynamic.isdisjoint(x.operands)
        ]
        unjudged = len(set(nodes) - _judged_in(part, agreement))
        is_long = unjudged > _FEWEST_FUSED and self._tries_left > _MOST_TRIES // 2
        if not agreement.is_sharp and len(nodes) > 1 and (only_here or is_long):
            yield from self._faults_or_gaps(nodes[: len(nodes) // 2])
            yield from self._faults_or_gaps(nodes[len(nodes) // 2 :])
            return
        self.coverage.add(part, agreement, scope)
        if (
            only_here
            and np.mean([agreement.sharp.get(x, 1) for x in part.outputs] or 1) < LEAST_OF_A_NODE
        ):
            self._walk.judgements[nodes[0]].obstacle = (
                agreement.obstacle or "rounding moves its results too far to judge them as compiled"
            )

    def _part(self, body: Graph, nodes: Sequence[Node]) -> Part:
        """A tensor with a run-time size is made again by the part that uses it."""
        model = self._model
        outputs = [
            x
            for x in leaving(body, nodes)
            if x.is_numeric and (x not in model.dynamic or x in body.outputs)
        ]
        return Part.of(model, nodes, outputs)

    def _agreement(self, part: Part, scope: Values) -> Agreement:
        key = id(scope), tuple(part.nodes), tuple(part.outputs)
        if key not in self._tried:
            if not self._tries_left:
                raise OutOfTries
            self._tries_left -= 1
            self._bench.progress(
                self._title, self._model.numbers[part.nodes[-1]], len(self._model.numbers)
            )
            self._tried[key] = self._compared(part, scope)
        return self._tried[key]

    def _compared(self, part: Part, scope: Values, keep: bool = False) -> Agreement:
        if not part.outputs:
            return Agreement()
        given = {x: scope[x] for x in (*part.inputs, *part.outputs)}
        try:
            got = self._bench.run(part, given, keep)
            if not unequal(got, given):
                return Agreement()
            return self._rounding.agreement(self._bench.noise(part, given), part, got, given)
        except (Raised, CannotRun) as error:  # It is no part of the user's program in this form.
            why = f"it cannot be run on its own: {error}"
            return Agreement(sharp=dict.fromkeys(part.outputs, 0), obstacle=why)

    def _faults(self, body: Graph, nodes: list[Node], scope: Values) -> Iterator[Fault]:
        """Finds the first wrong node, among nodes whose outputs are beyond the allowance."""

        def differ(some: list[Node]) -> bool:
            return bool(some and self._agreement(self._part(body, some), scope).apart)

        middle, found = len(nodes) // 2, False
        for half in (nodes[:middle], nodes[middle:]) if middle else ():
            if differ(half):
                found = True
                yield from self._faults(body, half, scope)
        if found:
            return
        start = _first(range(1, middle + 1), lambda n: not differ(nodes[n:])) - 1 if middle else 0
        stop = _first(range(middle + 1, len(nodes)), lambda n: differ(nodes[start:n]))
        part = self._part(body, nodes[start:stop])
        for x in self._agreement(part, scope).apart:
            if fault := self._confirmed(self._earliest(part, x, scope), scope):
                yield self._inside(fault, body) or fault
                return

    def _earliest(self, part: Part, x: Tensor, scope: Values) -> tuple[Part, Tensor]:
        """The first tensor that is wrong, also among those with a run-time size."""

        def differs(y: Tensor) -> bool:
            return bool(self._agreement(part.only_for(y), scope).apart)

        if not differs(x):  # It needs the other outputs.
            return part, x
        made = [y for node in part.only_for(x).nodes for y in node.products]
        sized = [y for y in made if y in self._model.dynamic and y.is_numeric and y != x]
        x = [*sized, x][_first(range(len(sized)), lambda n: differs(sized[n]))]
        while earlier := [y for y in self._model.makers[x].operands if y in sized and differs(y)]:
            x = earlier[0]
        return part.only_for(x), x

    def _confirmed(self, suspect: tuple[Part, Tensor], scope: Values) -> Fault | None:
        """The fault, if the oracle confirms it. Where its balls are too wide, noise decides."""
        (part, x), node = suspect, self._model.makers[suspect[1]]
        given = {y: scope[y] for y in (*part.inputs, *part.outputs)}
        got, derived = self._bench.run(part, given)[x], self._derived(part.only_for(x), given)
        noise = self._bench.noise(part, given)
        for spread in self._rounding.spreads(noise, part, SAMPLES_BEFORE_AN_ALARM, True):
            balls = self._sharper(derived, self._rounding.allowed(x, given, spread))
            if admits(balls, got):
                self.flips.append(next(filter(self._walk.decides, part.all_nodes), node))
                return None
        return Fault(node, x, got, balls, part=part, values=given, is_narrowed=True)

    def _derived(self, part: Part, given: Values) -> Bounded | None:
        if any(is_random(x.op.name) for x in part.all_nodes):
            return None
        with suppress(SpecError):
            return self._bench.derived(part, given)
        return None

    def _sharper(self, derived: Bounded | None, measured: Bounded) -> Bounded:
        if not derived or derived.shape != measured.shape:
            return measured
        scale = root_mean_square(derived.mid) if derived.dtype.inexact else 0
        is_sharp = sharp_elements(derived, self._rounding.widest, scale)
        return rearranged(lambda parts: np.where(is_sharp, *parts), [derived, measured])[0]

    def _inside(self, fault: Fault, body: Graph) -> Fault | None:
        """The same fault inside one of the part's loops or branches, if it shows there."""
        found: list[Fault] = []
        parts: dict[Graph, Part] = {}
        scopes: list[Scope] = []  # Which also keeps their ids apart.

        def visit(inner: Graph, scope: Scope) -> None:
            nodes = [x for x in inner.nodes if not handles_a_list(x)]
            if nodes and not found and len(scopes) < _MOST_ITERATIONS_TRIED:
                scopes.append(scope)
                part = parts.get(inner) or parts.setdefault(inner, self._part(inner, nodes))
                if self._compared(part, scope, keep=True).apart:
                    found.extend(self._faults(inner, nodes, scope))

        assert fault.part
        for node in fault.part.nodes if body is self._model.main else ():
            if node.functions:
                with suppress(Stuck):
                    self._walk.revisit(node, visit)
        self._tried = {k: x for k, x in self._tried.items() if k[0] == id(self._walk.values)}
        return found[0] if found else None


def _first(numbers: range, holds: Callable[[int], bool]) -> int:
    """Bisects for the first number for which it holds. If none, the number after them."""
    return numbers.start + bisect_left(numbers, True, key=holds)
