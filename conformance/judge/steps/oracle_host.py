"""Runs a part of a module op by op in the oracle, where no TensorFlow has kernels for it."""

from functools import cached_property, partial

import numpy as np

from conformance.backends.protocol import Amplitudes
from conformance.common.problems import CannotRun, SpecError
from conformance.ir.graph import Node
from conformance.ir.model import Model, Values
from conformance.ir.parts import Part
from conformance.judge.steps.evaluating import Evaluator, Settle
from conformance.oracle.bounded import Bounded, distance_moved
from conformance.oracle.dtypes import Array
from conformance.oracle.spread import perturbed
from conformance.oracle.tensors import Tensor


class OracleHost:
    """Each result is rounded to nearest. Where several are right, it takes the device's."""

    def __init__(self, model: Model, evaluator: Evaluator, part: Part, values: Values) -> None:
        self._model, self._evaluator, self._part, self._values = model, evaluator, part, values
        self.refused: dict[Tensor, str] = {}
        self.spreads: dict[bool, tuple[int, dict[Tensor, Array]]] = {}

    def plain(
        self, samples: dict[Tensor, int], own_draws: bool = False
    ) -> tuple[dict[Tensor, Array], dict[Tensor, Array]]:
        """Its outputs, and of other tensors about as many elements as `samples` asks for."""
        found = {}

        def sampled(node: Node, x: Tensor, ball: Bounded) -> Bounded:
            ball = self._rounded(node, x, ball)
            if x in samples:
                found[x] = x.dtype.store(ball.mid.flat[:: ball.mid.size // samples[x] | 1])
            return ball

        self._centres = self._run(sampled)
        return {x: x.dtype.store(ball.mid) for x, ball in self._centres.items()}, found

    def spread(self, amplitudes: Amplitudes, seeds: range) -> dict[Tensor, Array]:
        def noisy(rng: np.random.Generator, node: Node, x: Tensor, ball: Bounded) -> Bounded:
            ball = self._rounded(node, x, ball)
            if x not in amplitudes:
                return ball
            relative, absolute = amplitudes[x]
            reach = np.maximum(np.abs(ball.mid) * relative, absolute) * (ball.mid != 0)
            return perturbed(ball, reach, rng)

        farthest = {x: np.zeros(ball.shape) for x, ball in self._centres.items()}
        for seed in seeds:
            for x, ball in self._run(partial(noisy, np.random.default_rng(seed))).items():
                centre = self._centres[x]
                gap = distance_moved(ball.mid, centre.mid) if ball.shape == centre.shape else np.inf
                farthest[x] = np.maximum(farthest[x], gap)
        return farthest

    @cached_property
    def _centres(self) -> dict[Tensor, Bounded]:
        return self._run(self._rounded)

    def _rounded(self, node: Node, x: Tensor, ball: Bounded) -> Bounded:
        values = x.dtype.store(ball.mid)
        if ball.unbounded.any() and node in self._model.top_level:
            try:
                theirs = self._values[x]
            except KeyError:  # Only the inputs of the part are at hand.
                theirs = values
            values = (
                np.where(ball.unbounded, theirs, values) if theirs.shape == ball.shape else theirs
            )
        return Bounded.exact(x.dtype, values, ball.origin)

    def _run(self, settle: Settle) -> dict[Tensor, Bounded]:
        part = self._part
        inputs = [self._model.exact(x, self._values) for x in part.inputs]
        try:
            results = self._evaluator.results(part.graph, inputs, settle, passes_gaps=True)
        except SpecError as error:
            raise CannotRun(str(error)) from None
        return dict(zip(part.outputs, results, strict=True))
