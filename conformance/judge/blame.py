"""Whose failure it is: that of TensorFlow's lowering, or of the compiler that got the module."""

from contextlib import suppress
from functools import partial
from typing import Literal

import numpy as np

from conformance.backends.lowered import Lowered
from conformance.backends.protocol import Stopped
from conformance.backends.worker.stablehlo import instruction
from conformance.common.problems import SpecError, Unavailable
from conformance.frontends.stablehlo.importing import graph_of
from conformance.ir import calling
from conformance.ir.graph import Graph, Node
from conformance.ir.inputs import InputSet
from conformance.ir.model import Model
from conformance.judge.steps.bench import Bench
from conformance.judge.steps.evaluating import Evaluator
from conformance.judge.steps.walk import Stuck, Walk
from conformance.judge.task import Found, Task, WrongOutput
from conformance.ops.validation import Rejected
from conformance.oracle.bounded import Bounded, distance_moved
from conformance.oracle.compare import wrong_elements
from conformance.oracle.dtypes import DTYPES, Array
from conformance.oracle.sharpness import widest_derived
from conformance.oracle.spread import measured, perturbed, sharp_elements
from conformance.oracle.tensors import Tensor
from conformance.results.record import Blame

_PERTURBED_RUNS = 4
_MOST_STEPS = 5_000  # For one variant. Each takes about a millisecond.
_Verdict = Blame | Literal["undefined"] | None  # The module may have no right answer at all.


def blamed(found: Found) -> Found:
    """The failure with its blame, where that can be told.

    It is the compiler's if any wrong element is one that the module does not allow. A compiler
    that takes modules is excused by `lowering`, so there the module must explain every element.
    """
    if not (found.task and found.task.backend.can.shows_its_module):
        return found
    verdicts, instructions = set(), []
    is_strict = found.task.backend.can.takes_modules
    for each in found, *found.others:
        assert each.task
        module = _Module(each.task)
        with suppress(Unavailable):
            verdicts |= (own := _verdicts(each, module))
            if is_strict and "compiler" in own and each.wrong_outputs:
                instructions += module.wrong_instructions()
    if "compiler" in verdicts:
        return found.but(blame="compiler", instructions=instructions or found.finding.instructions)
    is_explained = verdicts == {"lowering"} if is_strict else verdicts - {None}
    return found.but(blame="lowering") if is_explained else found


def _verdicts(found: Found, module: "_Module") -> set[_Verdict]:
    assert found.task
    if found.finding.status in ("error", "crash") and found.finding.kind != "unproved":
        return {_for_stopping(found.task, found.inputs)}
    verdicts: set[_Verdict] = set() if found.wrong_outputs else {None}
    for output in found.wrong_outputs:
        try:
            verdicts.add(module.blame_for(output) if output else None)
        except Rejected:  # Its sizes do not agree as it runs.
            verdicts.add("undefined")
        except ValueError:  # That includes a node with no reference.
            verdicts.add(None)
        except Stopped:
            return {None}
        if "compiler" in verdicts:
            break
    return verdicts


def _for_stopping(task: Task, inputs: InputSet | None) -> Blame | None:
    """For a valid program that raises an error or crashes: whether it got as far as a module."""
    if not inputs or task.variant.demands.raises:
        return None
    if task.backend.can.takes_modules:
        return "compiler"
    try:
        task.backend.renew_time()
        task.compile(inputs).text(inputs)
    except Stopped:
        return "lowering"
    return "compiler"


class _Module:
    """A variant's module in the oracle, for one input set at a time."""

    def __init__(self, task: Task) -> None:
        self._task, self._evaluator = task, Evaluator(task.policy, _MOST_STEPS)
        self._read: tuple[Lowered, list[bytes], Graph] | None = None
        self._inputs: InputSet | None = None
        self._runs: dict[object, list[Bounded]] = {}

    def blame_for(self, output: WrongOutput) -> _Verdict:
        got, expected, signed = output.got, output.expected, self._task.variant.signed_zeros
        self._turn_to(output.inputs)
        try:
            allowed = self._run(None)[output.number]
        except (SpecError, IndexError):  # A branch may still be decided, once results are rounded.
            allowed, self._runs[None] = None, []
        if not expected:
            shape = (allowed or self._run("nearest")[output.number]).shape
            is_right = shape == self._task.on(output.inputs).variant.results[output.number].shape
            return "compiler" if is_right else "lowering"
        left = wrong_elements(got, expected, signed)
        if allowed and allowed.shape == got.shape:
            if (left & wrong_elements(got, allowed, signed)).any():
                return "compiler"
            left &= ~sharp_elements(allowed, widest_derived(allowed.dtype, self._task.policy), 0)
        return self._by_rounding(output.number, got, expected, left) if left.any() else "lowering"

    def _by_rounding(self, number: int, got: Array, expected: Bounded, left: Array) -> _Verdict:
        """For elements whose derived allowance has grown too wide to say anything."""
        centre = self._run("nearest")[number]
        if centre.shape != got.shape or (left & centre.unbounded).any():
            return "undefined"
        stored = centre.dtype.store(centre.mid)
        if not (left := left & ~wrong_elements(stored, expected)).any():
            return "lowering"
        runs = (self._run(seed)[number] for seed in range(_PERTURBED_RUNS))
        gaps = [distance_moved(x.mid, centre.mid) for x in runs if x.shape == centre.shape]
        reach = measured(centre.dtype, stored, np.max(gaps or np.zeros(centre.shape), 0))
        if (left & wrong_elements(got, reach)).any():
            return "compiler"
        return None if (left & reach.unbounded).any() else "lowering"

    def wrong_instructions(self) -> list[str]:
        """Judges the module node by node, as `verify` does. A loop could take too long."""
        assert self._read
        lowered, _, graph = self._read
        if any(x.op.name == "stablehlo.while" for x in graph.all_nodes):
            return []
        passed = self._passed()
        inputs = {x: passed[n] for x, n in zip(graph.inputs, lowered.arguments, strict=True)}
        walk = Walk(Bench(Model(graph, inputs, False), self._task.backend, lambda *_: None))
        with suppress(Stopped, Unavailable, Stuck):
            walk.run()
        return sorted(filter(None, {_instruction(x.node) for x in walk.faults}))

    def _passed(self) -> list[Array]:
        assert self._inputs
        variant = self._task.variant
        arrays = calling.as_passed(variant, self._inputs.by_tensor(variant))
        return [arrays[x.tensor] for x in calling.parameters(variant)]

    def _turn_to(self, inputs: InputSet) -> None:
        task, variant = self._task, self._task.variant
        if inputs is self._inputs:
            return
        self._inputs, self._runs = inputs, {}
        if not (self._read and self._read[1] == self._read[0].values_in_it(variant, inputs)):
            task.backend.renew_time()
            lowered = task.backend.lower(variant, inputs)
            graph = graph_of(task.backend.read(lowered.module))
            self._read = lowered, lowered.values_in_it(variant, inputs), graph

    def _run(self, how: int | str | None) -> list[Bounded]:
        """The variant's results: all right ones, those when rounding to nearest, or by a seed."""
        if how not in self._runs:
            assert self._read
            lowered, _, graph = self._read
            given = [Bounded.exact(DTYPES[x.dtype.name], x, "parameter") for x in self._passed()]
            rng = np.random.default_rng(how) if isinstance(how, int) else None
            settle = None if how is None else partial(_settled, rng)
            made = self._evaluator.results(graph, [given[n] for n in lowered.arguments], settle)
            self._runs[how] = [made[n] if n >= 0 else given[~n] for n in lowered.results]
        return self._runs[how]


def _instruction(node: Node) -> str:
    return instruction(node.op.name, [x.dtype.name for x in (*node.operands, *node.results)])


def _settled(rng: np.random.Generator | None, node: Node, x: Tensor, ball: Bounded) -> Bounded:
    """One right answer. What is undefined stays so."""
    nearest = Bounded.exact(x.dtype, x.dtype.store(ball.mid))
    if rng and x.dtype.inexact:
        nearest = perturbed(nearest, np.where(ball.unbounded, 0, ball.radius), rng)
    is_open = ball.undefined & (x.dtype.kind != "bool")
    return Bounded(x.dtype, nearest.mid, np.where(is_open, np.inf, 0), origin=ball.origin)
