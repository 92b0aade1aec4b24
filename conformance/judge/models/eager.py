"""How far a model's values under XLA are from eager's, and where that comes from."""

from collections.abc import Mapping
from dataclasses import dataclass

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
    distance: float
    share: float  # Of its elements.
    is_only_traced: bool  # Whether the graph has draws that eager does not make at all.


def with_eagers_draws(bench: Bench) -> Values:
    """The graph's outputs by the host's kernels alone. Empty unless those draw, and repeatably."""
    model = bench.model
    nodes = [x for x in model.numbers if kind_of(x.op.name)]
    if not (model.eager and nodes) or any(map(_has_a_twin, nodes)):
        return {}
    return bench.host(Part.whole(model), model.inputs).plain({}, own_draws=True)[0]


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
    is_only_traced = len(model.top_level.intersection(nodes)) - twins > model.draws_in_eager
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
    is_alike = untouched[x].shape == eager[x].shape
    share = float(np.mean(with_xlas[x] != eager[x])) if is_alike else 1
    return OtherDraws(node, x, distances[x], share, is_only_traced), drawn


@dataclass(frozen=True)
class Flip:
    node: Node
    count: int


class Drift:
    """How far each tensor under XLA is from eager's, judged by samples."""

    def __init__(self, model: Model, walk: Walk, samples: Mapping[Tensor, Array]) -> None:
        self._model = model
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
