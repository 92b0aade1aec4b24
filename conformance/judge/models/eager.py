"""How far a model's values under XLA are from eager's, and where that comes from."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

import numpy as np

from conformance.ir.graph import Node
from conformance.ir.model import Model, Values
from conformance.ir.parts import Part
from conformance.judge.steps.bench import Bench
from conformance.judge.steps.rounding import unequal
from conformance.judge.steps.walk import Walk
from conformance.ops.graph_types import kind_of
from conformance.oracle.bounded import distance_moved
from conformance.oracle.dtypes import FLOAT32, Array, DType
from conformance.oracle.spread import root_mean_square
from conformance.oracle.tensors import Tensor, TensorType

_DRAWING = re.compile(r"(?!.*(Get|Grad))\w*(Random|TruncatedNormal|Multinomial|Stateful[US])\w*")
_UNLIKE = 8  # Times as far from eager as rounding has taken a tensor.
_NO_TENSOR = Tensor(TensorType(FLOAT32, ()))


def distance(dtype: DType, got: Array, eager: Array) -> float:
    """The root mean square error, relative to eager's. For integers, the share that differs."""
    if got.shape != eager.shape:
        return np.inf
    if not (dtype.inexact and got.size):
        return float(np.count_nonzero(got != eager) / max(got.size, 1))
    with np.errstate(all="ignore"):
        gaps = distance_moved(dtype.widen(got), centre := dtype.widen(eager))
    if not np.isfinite(gaps).all():
        return np.inf
    return root_mean_square(gaps) / (root_mean_square(centre) or root_mean_square(gaps) or 1)


@dataclass(frozen=True)
class OtherDraws:
    """The output that other draws move most."""

    node: Node
    output: Tensor
    is_only_traced: bool  # Whether the graph has draws that eager does not make at all.


def with_eagers_draws(bench: Bench) -> Values:
    """The graph's outputs by the host's kernels alone, if those draw.

    For a captured call they stand for eager's. Otherwise they must repeat eager's very draws.
    """
    model = bench.model
    nodes = [x for x in model.numbers if kind_of(x.op.name)]
    can_repeat = model.eager and not any(map(_has_a_twin, nodes))
    if not (nodes and (can_repeat or not (model.was_run_in_eager or model.has_modules))):
        return {}
    inputs = model.inputs | {x: model.inputs[x] + 1 for x in model.twin_seeds}
    return bench.host(Part.whole(model), inputs).plain({}, own_draws=True)[0]


def _has_a_twin(node: Node) -> bool:
    """A stateful op, whose values no run can draw again."""
    return node.has_effect and not node.updates


def other_draws(
    model: Model, with_eagers: Values, untouched: Values, with_xlas: Values, eager: Values
) -> tuple[OtherDraws | None, set[Tensor]]:
    """The effect of other draws, and the outputs that differ from eager's for that reason.

    `with_xlas` has what the host's kernels make of XLA's draws, and `with_eagers` of their own.
    """
    nodes = [x for x in model.numbers if kind_of(x.op.name)]
    if not (drawn := model.downstream(nodes) & {*unequal(eager, with_xlas)}):
        return None, drawn
    twins = sum(
        _has_a_twin(x) and kind_of(x.op.name) != "shuffle" for x in model.top_level & {*nodes}
    )
    by_eager = sum(bool(_DRAWING.fullmatch(op)) for op, _ in model.ran_in_eager)
    is_only_traced = model.was_run_in_eager and len(model.top_level & {*nodes}) - twins > by_eager
    if not is_only_traced:
        drawn -= {*unequal(with_eagers, eager)}
    dtypes = {x: x.dtype for x in drawn}
    if not (distances := {x: distance(y, untouched[x], eager[x]) for x, y in dtypes.items()}):
        return None, drawn
    x = max(distances, key=distances.__getitem__)
    needed = Part.whole(model).only_for(x).all_nodes
    reaching = [y for y in needed if kind_of(y.op.name)] or nodes
    node = next(
        (y for y in reaching if is_only_traced and model.folded & {*y.results}), reaching[0]
    )
    return OtherDraws(node, x, is_only_traced), drawn


@dataclass(frozen=True)
class Flip:
    node: Node
    count: int


class Drift:
    """How far each tensor under XLA is from eager's, judged by samples."""

    def __init__(self, model: Model, walk: Walk, samples: Mapping[Tensor, Array]) -> None:
        self._model, self._samples = model, samples
        self.distances = {
            x: distance(x.dtype, walk.samples[x], eager) for x, eager in samples.items()
        }
        counts = {
            node: int(np.count_nonzero(walk.samples[x] != samples[x]))
            for node in model.main.nodes
            for x in node.results[-1:]  # Of `top_k`, the indices.
            if walk.decides(node) and 0 < self.distances.get(x, 0) < np.inf
        }
        self.flips = [Flip(*item) for item in counts.items()]

    def of(self, node: Node) -> float | None:
        return max((self.distances[x] for x in node.products if x in self.distances), default=None)

    def size_of(self, node: Node) -> float | None:
        floats = (x for x in node.products if x.dtype.inexact and x in self._samples)
        return next((root_mean_square(x.dtype.widen(self._samples[x])) for x in floats), None)

    def first_unlike_eager(self, output: Tensor) -> tuple[Node, float] | None:
        """Where the trace parts from the function as eager ran it, and how far.

        That is the first node that gives what eager never had, on the way to one whose op eager
        ran too, or else to the output.
        """
        model = self._model
        by_shape: dict[object, list[Array]] = {}
        for sample in (x for _, x in model.ran_in_eager if x is not None):
            by_shape.setdefault((sample.dtype, sample.size), []).append(sample)

        @cache
        def gap(x: Tensor) -> float:
            if (ours := self._samples.get(x)) is None or x in model.folded:
                return 0
            theirs = by_shape.get((ours.dtype, ours.size), ())
            least = min((distance(x.dtype, ours, y) for y in theirs), default=0)
            return least if least > _UNLIKE * max(self.distances[x], x.dtype.roundoff) else 0

        ran = {op for op, _ in model.ran_in_eager}
        nodes = [x for x in Part.whole(model).only_for(output).nodes if x.op.name in ran]
        floats = (x for node in nodes for x in node.results[:1] if x.dtype.inexact)
        x = next(filter(gap, floats), output)
        while earlier := [y for y in model.makers[x].operands if y.dtype.inexact and gap(y)]:
            x = earlier[0]
        return (model.makers[x], gap(x)) if x.dtype.inexact and gap(x) else None

    def grows_most_at(self, output: Tensor) -> Node | None:
        """The node that amplifies most, along the operands that are farthest off."""
        growths: dict[Node, float] = {}
        model, distances, own = self._model, self.distances, np.inf
        while (node := model.makers.get(output)) and distances.get(output) != 0:
            # A list has no distance, and leads on to the loop that filled it.
            # And what is farther off than its consumer has not mattered that much.
            own, dtype = min(distances.get(output, own), own), output.dtype
            made = [x for x in node.operands if x in model.makers]
            unknown = -1 if node.functions else np.inf
            output = max(made, key=lambda x: distances.get(x, unknown), default=_NO_TENSOR)
            if (output in distances or not made or node.functions) and node.op.name != "Identity":
                floor = (dtype if dtype.inexact else FLOAT32).roundoff
                growths[node] = own / max(distances.get(output, 0), floor)
        return max(growths, key=growths.__getitem__, default=None)
