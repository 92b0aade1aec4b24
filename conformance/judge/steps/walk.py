"""Runs a model piece by piece with every tensor among the results, and has each node judged.

A piece gets the values that the device gave for the pieces before it. Loops and branches are
followed here, by the device's own conditions.
"""

from collections import ChainMap, defaultdict, deque
from collections.abc import Callable, Mapping, MutableMapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from typing import Any

import numpy as np

from conformance.backends.protocol import Raised
from conformance.common.problems import CannotRun, SpecError
from conformance.ir.graph import Graph, Node
from conformance.ir.model import handles_a_list
from conformance.ir.parts import Part, leaving, numeric, pieces
from conformance.judge.steps import lists
from conformance.judge.steps.bench import Bench
from conformance.judge.steps.checkpoints import Checkpoints
from conformance.judge.steps.control import follow
from conformance.judge.steps.faults import Fault
from conformance.judge.steps.judgement import Judgement
from conformance.judge.steps.nodes import Judge
from conformance.ops.graph_types import STEPPING, is_random
from conformance.oracle.dtypes import Array
from conformance.oracle.tensors import Tensor

Scope = MutableMapping[Tensor, Any]
_MOST_FAULTS = 16
_SAMPLE, _MOST_DECISIONS = 256, 1 << 20


class Stuck(Exception):
    """The walk cannot get past that node."""

    def __init__(self, node: Node, why: str) -> None:
        super().__init__(why)
        self.node = node


def special_values(x: Tensor, array: Array) -> list[str]:
    """Those of `inf` and `nan` that it holds."""
    with np.errstate(all="ignore"):
        if not x.dtype.inexact or np.isfinite(array).all():
            return []
        return [name for name, test in (("inf", np.isinf), ("nan", np.isnan)) if test(array).any()]


class Walk:
    def __init__(self, bench: Bench, on_the_host: bool = False) -> None:
        self._bench, self._model, self._threads = bench, bench.model, bench.threads
        self._run_part = bench.run_on_the_host if on_the_host else bench.run
        self._title = "Judging eager's nodes" if on_the_host else "Judging the nodes"
        self._judge = Judge(bench.model, bench.policy)
        self.values = Checkpoints(self._rerun)
        self.judgements: dict[Node, Judgement] = defaultdict(Judgement)
        self.faults: list[Fault] = []
        self.samples: dict[Tensor, Array] = {}  # Of the tensors outside loops and branches.
        self.sample_sizes: dict[Tensor, int] = {}
        # In order: the tensors that have a `nan` or an `inf`, where no operand had one.
        self.arising: dict[tuple[Tensor, str], None] = {}
        self._pieces: dict[Graph, list[list[Node]]] = {}
        self._parts: dict[tuple[Node, int], Part] = {}
        self._pool: ThreadPoolExecutor | None = None
        self._pending: deque[Future[list[tuple[Node, Judgement, Fault | None]]]] = deque()
        self._visit: Callable[[Graph, Scope], object] = lambda body, scope: None

    def run(self) -> None:
        """Raises `Stuck` and `Died`. What was judged until then stays."""
        model, main = self._model, self._model.main
        self.values.update(model.inputs | model.constants)
        with ThreadPoolExecutor(self._threads) as self._pool:
            try:
                for piece in self._pieces_of(main):
                    self._bench.progress(self._title, model.numbers[piece[0]], len(model.numbers))
                    made = self._advance(piece, self.values)
                    self._take_samples(made)
                    is_kept = self._stands_alone(piece[0])
                    kept = made if is_kept else leaving(main, piece)
                    self.values.keep({x: made[x] for x in kept if x in made})
            finally:
                self._collect(0)
        self._pool = None

    def revisit(self, node: Node, visit: Callable[[Graph, Scope], object]) -> None:
        """Follows a loop or a branch again, and shows each run of a body with all its values."""
        self._visit = visit
        self._advance([node], self.values)
        self._visit = lambda body, scope: None

    def _rerun(self, x: Tensor) -> Mapping[Tensor, Any]:
        maker = self._model.makers[x]
        [piece] = (piece for piece in self._pieces_of(self._model.main) if maker in piece)
        return self._advance(piece, self.values)

    def _stands_alone(self, node: Node) -> bool:
        """After a node that decides a size, the next piece gets that size as a fixed one."""
        return bool(node.functions or handles_a_list(node) or node in self._model.sizing)

    def _pieces_of(self, body: Graph) -> list[list[Node]]:
        if body not in self._pieces:
            self._pieces[body] = list(pieces(self._model, body.nodes, self._stands_alone))
        return self._pieces[body]

    def _advance(self, piece: list[Node], scope: Scope) -> dict[Tensor, Any]:
        """The products of the piece."""
        node = piece[0]
        if not (node.functions or handles_a_list(node)):
            return self._compute(piece, scope)
        try:
            results = (
                follow(node, scope, self._body) if node.functions else lists.follow(node, scope)
            )
        except SpecError as error:
            raise Stuck(node, str(error)) from None
        self.judgements[node].note = "judged as a part of the untouched model"
        self.judgements[node].is_only_fused = True
        return dict(zip(node.products, results, strict=True))

    def _body(self, body: Graph, outer: Any, own: dict[Tensor, Any]) -> list[Any]:
        scope = ChainMap(own, outer)
        for piece in self._pieces_of(body):
            own.update(self._advance(piece, scope))
        self._visit(body, scope)
        return [scope[x] for x in body.outputs]

    def _compute(self, nodes: list[Node], scope: Scope) -> dict[Tensor, Any]:
        model, key = self._model, (nodes[0], len(nodes))
        if key not in self._parts:
            outputs = [x for node in nodes for x in node.products if x.is_numeric]
            self._parts[key] = Part.of(model, nodes, outputs, keeps_sizes=False)
        if not (part := self._parts[key]).outputs:
            return {}
        try:
            made = self._run_part(part, scope, nodes[0] not in model.top_level)
        except (Raised, CannotRun) as error:
            return self._compute_in_halves(nodes, scope, error)
        if self._pool:
            given = {
                x: scope[x]
                for node in nodes
                for x in node.operands
                if x.is_numeric and x not in made
            }
            values = given | made
            self._pending.append(self._pool.submit(self._judged, part, nodes, values))
            self._note_special_values(nodes, values)
            self._collect(self._threads)
        return made

    def _note_special_values(self, nodes: list[Node], values: Mapping[Tensor, Array]) -> None:
        kinds = cache(lambda x: special_values(x, values[x]) if x in values else [])
        for node in nodes:
            for x, kind in ((y, z) for y in node.products for z in kinds(y)):
                if {kind, "nan"}.isdisjoint(y for each in node.operands for y in kinds(each)):
                    self.arising[x, kind] = None

    def _compute_in_halves(
        self, nodes: list[Node], scope: Scope, error: Exception
    ) -> dict[Tensor, Any]:
        if len(nodes) > 1:
            first = self._compute(nodes[: len(nodes) // 2], scope)
            return first | self._compute(nodes[len(nodes) // 2 :], ChainMap(first, scope))
        why = f"it cannot be run on its own: {error}"
        self.judgements[nodes[0]].obstacle = why
        try:
            return self._bench.run_on_the_host(self._parts[nodes[0], 1], scope)
        except (Raised, CannotRun):
            raise Stuck(nodes[0], why) from None

    def _judged(
        self, part: Part, nodes: Sequence[Node], values: dict[Tensor, Array]
    ) -> list[tuple[Node, Judgement, Fault | None]]:
        beside = frozenset(nodes)
        found = [(node, *self._judge.judge(node, values, beside)) for node in nodes]
        for fault in filter(None, (fault for *_, fault in found)):
            fault.part, fault.values = part, values
        return found

    def _collect(self, most_pending: int) -> None:
        while len(self._pending) > most_pending:
            for node, judgement, fault in self._pending.popleft().result():
                if fault and not self.judgements[node].is_wrong and len(self.faults) < _MOST_FAULTS:
                    if self.faults:  # Only the first gets a reproducer.
                        fault.values = {x: fault.values[x] for x in node.operands}
                    self.faults.append(fault)
                self.judgements[node].add(judgement)

    def _take_samples(self, made: Mapping[Tensor, Any]) -> None:
        """A decision that flips is one element among many, so those are kept whole."""
        for x in made:
            node = self._model.makers[x]
            if isinstance(array := made[x], np.ndarray) and not (
                node.has_effect and is_random(node.op.name)
            ):
                is_a_decision = self.decides(node)
                size = self.sample_sizes[x] = _MOST_DECISIONS if is_a_decision else _SAMPLE
                self.samples[x] = array.flat[:: array.size // size | 1]

    def decides(self, node: Node) -> bool:
        """Whether it turns floats into a choice, as a comparison, `argmax` or a sort does."""

        is_discrete = node.op.name in STEPPING or not all(
            x.dtype.inexact for x in numeric(node.results)
        )
        return (
            is_discrete
            and any(x.dtype.inexact for x in node.operands)
            and not (node.functions or is_random(node.op.name) or node.op.name == "Bitcast")
        )
