"""Whose failure it is: that of TensorFlow's lowering, or of the compiler that got the module."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from conformance.backends.lowered import Lowered
from conformance.backends.protocol import Stopped
from conformance.common.problems import SpecError, Unavailable
from conformance.frontends.stablehlo.importing import graph_of
from conformance.ir import calling
from conformance.ir.graph import Graph, Node
from conformance.ir.inputs import InputSet
from conformance.judge.steps.evaluating import Evaluator, Settle
from conformance.judge.task import Task
from conformance.oracle.bounded import Bounded, distance_moved
from conformance.oracle.compare import wrong_elements
from conformance.oracle.dtypes import DTYPES, Array
from conformance.oracle.sharpness import widest_derived
from conformance.oracle.spread import measured, perturbed, sharp_elements
from conformance.oracle.tensors import Tensor
from conformance.results.record import Blame

_PERTURBED_RUNS = 8


@dataclass(frozen=True)
class WrongOutput:
    inputs: InputSet
    number: int
    got: Array
    expected: Bounded | None  # None if it is the shape that is wrong.


def blame_for(task: Task, outputs: Sequence[WrongOutput]) -> Blame | None:
    """The lowering only if the module explains every wrong element. None if nothing tells."""
    module, verdicts = _Module(task), set()
    for output in outputs if task.backend.can.shows_its_module else ():
        try:
            verdicts.add(module.blame_for(output))
        except SpecError:
            verdicts.add(None)
        except (Stopped, Unavailable):
            return None
        if "compiler" in verdicts:
            return "compiler"
    return "lowering" if verdicts == {"lowering"} else None


def blame_for_stopping(task: Task, inputs: InputSet) -> Blame | None:
    """For a valid program that raises an error or crashes: whether it got as far as a module."""
    if not task.backend.can.shows_its_module:
        return None
    if task.backend.can.takes_modules:
        return "compiler"
    try:
        task.backend.renew_time()
        task.compile(inputs).text(inputs)
    except Stopped:
        return "lowering"
    except Unavailable:
        return None
    return "compiler"


class _Module:
    """A variant's module in the oracle, for one input set at a time."""

    def __init__(self, task: Task) -> None:
        self._task, self._evaluator = task, Evaluator(task.policy)
        self._read: tuple[Lowered, list[bytes], Graph] | None = None
        self._inputs: InputSet | None = None
        self._runs: dict[object, list[Bounded]] = {}

    def blame_for(self, output: WrongOutput) -> Blame | None:
        got, expected, signed = output.got, output.expected, self._task.variant.signed_zeros
        self._turn_to(output.inputs)
        try:
            allowed = self._run(None)[output.number]
        except SpecError:  # A branch may still be decided, once each result is rounded.
            allowed = None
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

    def _by_rounding(self, number: int, got: Array, expected: Bounded, left: Array) -> Blame | None:
        """For elements whose derived allowance has grown too wide to say anything."""
        centre = self._run("nearest")[number]
        if centre.shape != got.shape or (left & centre.unbounded).any():
            return None
        stored = centre.dtype.store(centre.mid)
        if not (left := left & ~wrong_elements(stored, expected)).any():
            return "lowering"
        runs = (self._run(seed)[number] for seed in range(_PERTURBED_RUNS))
        gaps = [distance_moved(x.mid, centre.mid) for x in runs if x.shape == centre.shape]
        reach = measured(centre.dtype, stored, np.max(gaps or np.zeros(centre.shape), 0))
        if (left & wrong_elements(got, reach)).any():
            return "compiler"
        return None if (left & reach.unbounded).any() else "lowering"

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
            assert self._read and self._inputs
            (lowered, _, graph), variant = self._read, self._task.variant
            arrays = calling.as_passed(variant, self._inputs.by_tensor(variant))
            given = [
                Bounded.exact(DTYPES[x.tensor.dtype.storage.name], arrays[x.tensor], "parameter")
                for x in calling.parameters(variant)
            ]
            rng = np.random.default_rng(how) if isinstance(how, int) else None
            settling: list[Settle] = [] if how is None else [partial(_settled, rng)]
            made = self._evaluator.results(graph, [given[n] for n in lowered.arguments], *settling)
            self._runs[how] = [made[n] if n >= 0 else given[~n] for n in lowered.results]
        return self._runs[how]


def _settled(rng: np.random.Generator | None, node: Node, x: Tensor, ball: Bounded) -> Bounded:
    """One right answer. What is undefined stays so."""
    nearest = Bounded.exact(x.dtype, x.dtype.store(ball.mid))
    if rng and x.dtype.inexact:
        nearest = perturbed(nearest, np.where(ball.unbounded, 0, ball.radius), rng)
    is_open = ball.undefined & (x.dtype.kind != "bool")
    return Bounded(x.dtype, nearest.mid, np.where(is_open, np.inf, 0), origin=ball.origin)
