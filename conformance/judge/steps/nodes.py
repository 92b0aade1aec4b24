"""Judges one node of a model on the values that the device itself gave it."""

import math
from collections.abc import Collection, Mapping
from dataclasses import replace

import numpy as np

from conformance.common.problems import SpecError
from conformance.ir.graph import Node
from conformance.ir.model import Model
from conformance.ir.witnesses import witnessed
from conformance.judge.residuals import Residual, measure
from conformance.judge.steps.draws import judge_draws
from conformance.judge.steps.faults import Fault
from conformance.judge.steps.judgement import Judgement, widest_in
from conformance.judge.steps.references import References, is_pointwise
from conformance.ops.direct import CORRECTLY_ROUNDED, direct_sum
from conformance.ops.graph_types import BREAKING_TIES, COPYING, REPEATING, is_random
from conformance.ops.validation import broadcast
from conformance.oracle.bounded import Bounded, Policy
from conformance.oracle.choices import rearranged
from conformance.oracle.compare import CHUNK, admits, compare, widened_to_admit
from conformance.oracle.dtypes import FLOAT32, Array
from conformance.oracle.sharpness import widest_derived
from conformance.oracle.spread import (
    STEPS_BACK,
    root_mean_square,
    sharp_elements,
    sum_per_element,
)
from conformance.oracle.tensors import Tensor, map_leaves

_SAMPLE = 512  # Elements, for the figures in a report.
_FEW_VALUES = 64


class Judge:
    def __init__(self, model: Model, policy: Policy) -> None:
        # A sum is first held to the bound for unrelated roundings, which is the tighter one.
        self._model, self._policy = model, replace(policy, random_data=True)
        self._widest = widest_in(model, policy)
        self._references = References(policy)

    def judge(
        self, node: Node, values: Mapping[Tensor, Array], beside: Collection[Node]
    ) -> tuple[Judgement, Fault | None]:
        """`beside` has the nodes that were compiled with it."""
        found = Judgement(has_several_answers=node.op.name in BREAKING_TIES)
        try:
            with np.errstate(all="ignore"):
                fault = self._judge(node, values, beside, found)
        except SpecError as error:
            return Judgement(obstacle=str(error)), None
        found.is_wrong = bool(fault)
        return found, fault

    def _judge(
        self, node: Node, values: Mapping[Tensor, Array], beside: Collection[Node], found: Judgement
    ) -> Fault | None:
        is_a_placeholder = node.op.name == "FakeParam"  # For an output that no later node reads.
        if is_a_placeholder or not node.products:
            return None
        if is_random(node.op.name):
            found.note, fault = judge_draws(node, values, self._policy.profile)
            return fault
        if is_pointwise(node):  # After a wrong run-time size, its operands may not fit.
            broadcast(*(values[x].shape for x in node.operands if node.op.stablehlo), ())
        if self._is_plainly_right(node, values, beside, found):
            return None
        graph = self._references.graph(node, values)
        if witnesses := witnessed(graph, ())[1]:
            tensors = zip(
                (*graph.inputs, *graph.outputs),
                (*node.distinct_operands, *node.products),
                strict=True,
            )
            arrays = {tensor: values[x] for tensor, x in tensors}
            if all(x in arrays for x in witnesses[0].places):
                return self._judge_residuals(
                    node, values, list(measure(witnesses[0], arrays)), found
                )
        for x, balls in zip(node.products, self._legal(node, values, beside), strict=True):
            if node.results and x != node.results[0] and _is_unspecified(balls, values[x]):
                found.unspecified.add(x)
            elif values[x].shape != balls.shape or not self._note(node, x, values, balls, found):
                return Fault(node, x, values[x], balls)
        return None

    def _is_plainly_right(
        self, node: Node, values: Mapping[Tensor, Array], beside: Collection[Node], found: Judgement
    ) -> bool:
        """The quick ways, which can only accept."""
        x, dtype = node.products[0], node.products[0].dtype
        if not all(y.is_numeric for y in (x, *node.operands)):
            return False
        got, given = values[x], [values[y] for y in node.operands]
        if node.op.name in COPYING:
            same = given[-1].shape == got.shape and given[-1].tobytes() == got.tobytes()
            found.elements = found.judged = got.size * same
            return same
        if is_pointwise(node):
            return got.size > _SAMPLE and self._is_right_in_chunks(node, values, beside, found)
        arguments = map_leaves(node.arguments, Tensor, values.__getitem__)
        balls = direct_sum(node.op.name, self._policy, dtype, **arguments)
        return self._accepts(node, values, balls, found)

    def _accepts(
        self, node: Node, values: Mapping[Tensor, Array], balls: Bounded | None, found: Judgement
    ) -> bool:
        x, attempt = node.products[0], Judgement()
        if balls and balls.shape == values[x].shape and self._note(node, x, values, balls, attempt):
            found.add(attempt)
            return True
        return False

    def _is_right_in_chunks(
        self, node: Node, values: Mapping[Tensor, Array], beside: Collection[Node], found: Judgement
    ) -> bool:
        """The oracle sees a sample, and each element that is not the correctly rounded value."""
        x, attempt = node.products[0], Judgement()
        got, pointwise = values[x], self._pointwise_before(node, beside)
        if np.broadcast_shapes(*(values[y].shape for y in node.operands)) != got.shape:
            return False
        doubtful = _doubtful(node, got, [values[y] for y in node.operands])
        sample = np.arange(0, got.size, got.size // _SAMPLE | 1)
        for at in sample, *np.array_split(doubtful, range(CHUNK, doubtful.size, CHUNK)):
            picked = _Picked(values, got.shape, at)
            [balls] = self._legal(node, picked, pointwise)
            if not self._note(node, x, picked, balls, attempt, is_typical=at is sample):
                return False
        judged = min(attempt.judged + got.size - doubtful.size, got.size)
        found.add(replace(attempt, elements=got.size, judged=judged))
        return True

    def _pointwise_before(self, node: Node, beside: Collection[Node]) -> set[Node]:
        nodes = {node}
        for _ in range(STEPS_BACK[-1]):
            makers = filter(None, (self._model.makers.get(x) for y in nodes for x in y.operands))
            nodes |= {x for x in makers if x in beside and is_pointwise(x)}
        return nodes

    def _legal(
        self, node: Node, values: Mapping[Tensor, Array], beside: Collection[Node]
    ) -> list[Bounded]:
        """For each element the tightest ball that admits it, or else the tightest of all."""
        policy, got = self._policy, [values[x] for x in node.products]
        balls = self._balls(node, values, beside, 0, policy)
        for depth in STEPS_BACK:
            if all(x.shape != y.shape or admits(y, x) for x, y in zip(got, balls, strict=True)):
                break
            # The roundings of real data, or of a few repeated values, can all lean one way.
            is_drawn = self._model.has_generated_inputs and not is_pointwise(node)
            if not is_drawn or all(_is_patterned(values[x]) for x in node.operands):
                policy = replace(policy, random_data=False)
            wider = self._balls(node, values, beside, depth, policy)
            balls = list(map(widened_to_admit, got, balls, wider))
        return balls

    def _balls(
        self,
        node: Node,
        values: Mapping[Tensor, Array],
        beside: Collection[Node],
        depth: int,
        policy: Policy,
    ) -> list[Bounded]:
        def operand(x: Tensor) -> Bounded:
            maker = self._model.makers.get(x)
            if not (depth and maker in beside and maker) or is_random(maker.op.name):
                return self._model.exact(x, values)
            try:
                # No compiler computes a sum or a product of matrices anew for each use.
                is_cheap = all(
                    y.op.family in ("elementwise", "movement")
                    for y in self._references.graph(maker, values).steps
                )
                ball = self._balls(maker, values, beside, (depth - 1) * is_cheap, policy)[
                    maker.products.index(x)
                ]
            except SpecError:
                return self._model.exact(x, values)
            # What is wrong already would only spread the blame.
            is_legal = admits(ball, values[x])
            return ball if is_legal and not ball.undefined.all() else self._model.exact(x, values)

        def as_broadcast(x: Tensor) -> Bounded:
            """Chunks hide the shapes, and so does the device's value of a `BroadcastTo`."""
            ball, maker = operand(x), self._model.makers.get(x)
            is_smaller = not x.has_known_shape or x.sizes != node.products[0].sizes
            is_repeated = is_smaller or (maker and maker.op.name in REPEATING)
            return (
                replace(ball, origin="broadcast")
                if is_repeated and ball.origin == "parameter"
                else ball
            )

        operands = list(map(as_broadcast, node.distinct_operands))
        balls = self._references.graph(node, values).evaluate(policy, operands)
        if not is_pointwise(node):
            return balls
        shape = np.broadcast_shapes(*(values[x].shape for x in node.operands))
        return [
            x if x.shape == shape else rearranged(lambda y: np.broadcast_to(y[0], shape), [x])[0]
            for x in balls
        ]

    def _note(
        self,
        node: Node,
        x: Tensor,
        values: Mapping[Tensor, Array],
        balls: Bounded,
        found: Judgement,
        is_typical: bool = True,
    ) -> bool:
        """Adds the figures of one result, and says whether it is right."""
        got, dtype = values[x], balls.dtype
        comparison = compare(got, balls, signed_zeros=False)
        found.used = max(found.used, comparison.max_fraction)
        found.ulps = max(found.ulps, comparison.max_ulps)
        every = got.size // (8 * _SAMPLE) | 1
        some = balls.at(slice(None, None, every))
        if not got.size:
            return True
        sums = [sum_per_element(values[y], got.size) for y in node.operands]
        # Where all are zeros, as after a dead layer, they are measured against 1.
        scale = (max(0, root_mean_square(some.mid), *sums) or 1) if dtype.inexact else 0
        sharp = sharp_elements(some, self._widest, scale)
        found.elements += got.size
        found.judged += round(got.size * float(sharp.mean()))
        if dtype.inexact and is_typical:
            found.note_figures(x, dtype.widen(got.flat[::every]), some)
        return not comparison.wrong

    def _judge_residuals(
        self,
        node: Node,
        values: Mapping[Tensor, Array],
        residuals: list[Residual],
        found: Judgement,
    ) -> Fault | None:
        dtype = residuals[0].witness.step.results[0].dtype
        found.note, found.has_several_answers = "judged by its residuals", True
        for residual in residuals:
            allowed, name = (
                residual.expected.radius,
                residual.witness.residuals.names[residual.place],
            )
            comparison = compare(residual.got, residual.expected)
            found.elements += allowed.size
            found.judged += int(np.count_nonzero(allowed <= widest_derived(dtype, self._policy)))
            relative = float(allowed[np.isfinite(allowed)].max(initial=0))
            found.bounds |= {
                x: (max(relative, found.bounds.get(x, (0,))[0]), 0) for x in node.products
            }
            found.used = max(
                found.used, float(np.fmax.reduce(np.ravel(residual.got / allowed), initial=0))
            )
            for worst in comparison.worst[:1]:
                got, most = residual.got.flat[worst.position], allowed.flat[worst.position]
                problem = f"the residual {name} is {got:.3g}, and at most {most:.3g} is right"
                return Fault(node, node.products[0], values[node.products[0]], None, problem)
        return None


def _is_unspecified(balls: Bounded, got: Array) -> bool:
    """Whether it is `unspecified`, as opposed to indices that no one can foretell."""
    return bool(balls.undefined.all() and not balls.mid.any() and (balls.mid.size or got.size))


def _is_patterned(x: Array) -> bool:
    return np.unique(x.flat[:: x.size >> 16 | 1]).size <= _FEW_VALUES


def _doubtful(node: Node, got: Array, arguments: list[Array]) -> Array:
    """The places at which a pointwise result is not its correctly rounded value."""
    floats = [x for x in (*arguments, got) if x.dtype.kind not in "biu"]
    is_narrow = all(x.dtype.kind != "c" and x.dtype.itemsize in (2, 4) for x in floats)
    if not (
        node.op.name in CORRECTLY_ROUNDED and is_narrow and not node.attributes.get("Truncate")
    ):
        return np.arange(got.size)
    if got.dtype.kind in "biu" or any(x.dtype.kind in "iu" for x in arguments):
        return np.arange(got.size)
    singles = [x if x.dtype == bool else x.astype(FLOAT32.storage, copy=False) for x in arguments]
    rounded = np.asarray(CORRECTLY_ROUNDED[node.op.name](*singles)).astype(got.dtype, copy=False)
    return np.flatnonzero(rounded != got)


class _Picked(dict[Tensor, Array]):
    """The same elements of each tensor, as it is broadcast to one shape."""

    def __init__(self, values: Mapping[Tensor, Array], shape: tuple[int, ...], at: Array) -> None:
        super().__init__()
        self._values, self._shape, self._at = values, shape, at

    def __missing__(self, x: Tensor) -> Array:
        array, shape = self._values[x], self._shape
        if array.shape[-1:] == (array.size,) == shape[-1:] or array.size in (1, math.prod(shape)):
            self[x] = array.reshape(-1)[self._at % array.size]
        else:
            self[x] = np.broadcast_to(array, shape)[np.unravel_index(self._at, shape)]
        return self[x]
