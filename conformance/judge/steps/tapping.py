"""A case as a model, whose nodes are the spans between the tensors that the device can return."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from conformance.backends.protocol import Executable
from conformance.common.problems import CannotRun
from conformance.ir.graph import Graph, Node
from conformance.ir.inputs import InputSet, has_random_data
from conformance.ir.model import Model, Values
from conformance.ir.parts import Part
from conformance.ir.taps import Tap, tapped, taps_of
from conformance.ir.variant import Variant
from conformance.judge.expected import qualified
from conformance.judge.steps.bench import Bench
from conformance.judge.steps.noise import Noise, OracleNoise
from conformance.judge.task import Task
from conformance.ops.record import internal
from conformance.oracle.bounded import Bounded
from conformance.oracle.dtypes import Array
from conformance.oracle.packing import unpack
from conformance.oracle.tensors import Tensor, TensorType

Label = Tap | int  # A tap, or the number of one of the case's own results.


def _type_of(x: Tensor) -> TensorType:
    return x.type


_SPAN = internal(_type_of, None)
_READ = internal(_type_of, lambda policy, x: x).but(family="movement")


@dataclass
class Compiled:
    """A case with each set of taps that was asked for. All its input sets share those."""

    task: Task
    _found: dict[tuple[Tap, ...], tuple[Executable, list[Label]]] = field(default_factory=dict)

    def with_taps(self, taps: Sequence[Tap], inputs: InputSet) -> tuple[Executable, list[Label]]:
        if (key := tuple(taps)) not in self._found:
            variant, labels = tapped(self.task.variant, taps)
            self._found[key] = self.task.backend.compile(variant, inputs), labels
        return self._found[key]


class TappedBench(Bench):
    """Runs a part as the whole case, which returns every tensor but those inside that part."""

    def __init__(self, compiled: Compiled, inputs: InputSet) -> None:
        self._compiled, self.inputs, task = compiled, inputs, compiled.task
        self._taps = taps_of(task.variant)
        executable, labels = compiled.with_taps(self._taps, inputs)
        widest = executable.variant.on(inputs.by_tensor(task.variant), task.policy)
        model, tensors = _as_a_model(widest, inputs, labels)
        super().__init__(model, task.backend, lambda *_: None)
        self.policy, self.labels = task.policy, dict(zip(tensors, labels, strict=True))
        self._results: dict[Executable, dict[Label, Array]] = {}

    def executable_for(self, part: Part) -> tuple[Executable, list[Label]]:
        hidden = {self.labels[x] for y in part.nodes for x in y.results if x not in part.outputs}
        return self._compiled.with_taps([x for x in self._taps if x not in hidden], self.inputs)

    def run(self, part: Part, values: Values, keep: bool = False) -> dict[Tensor, Array]:
        executable, labels = self.executable_for(part)
        if executable not in self._results:
            results = executable.run(self.inputs)
            types = {label: (x.dtype.name, x.shape) for x, label in self.labels.items()}
            if [x[:2] for x in results] != [types[x] for x in labels]:
                raise CannotRun("a result has another type")
            self._results[executable] = dict(zip(labels, map(unpack, results), strict=True))
        return {x: self._results[executable][self.labels[x]] for x in part.outputs}

    def noise(self, part: Part, values: Values) -> Noise:
        return OracleNoise(self.model, self.policy, part, values)

    def derived(self, part: Part, values: Values) -> Bounded:
        return part.graph.evaluate(self.policy, [self.model.exact(x, values) for x in part.inputs])[
            0
        ]


def _as_a_model(
    variant: Variant, inputs: InputSet, labels: Sequence[Label]
) -> tuple[Model, list[Tensor]]:
    """The model, and its tensor for each of the variant's results."""
    oracle = variant.oracle
    order = {x: number for number, step in enumerate(oracle.steps) for x in step.results}
    standing = {x: Tensor(x.type) for x in oracle.inputs}
    given = dict(zip(standing.values(), inputs.arrays, strict=True))
    constants = {standing[x.tensor] for x in variant.operands if x.mode == "constant"}
    store = internal(_type_of, lambda policy, x: qualified(variant, policy, [x])[0])
    results, nodes = [Tensor(x.type) for x in oracle.outputs], []
    # An op may hand a cotangent on as it is. Then the last place has it from before that op.
    for place in sorted(range(len(results)), key=lambda n: (order.get(oracle.outputs[n], -1), -n)):
        x, result = oracle.outputs[place], results[place]
        steps, read = _leading_to(x, oracle.steps, order, standing)
        parts = (
            *(Node(_READ, {"x": standing[y]}, {}, y) for y in read),
            *steps,
            Node(store.but(family="movement"), {"x": x}, {}, result),
        )
        operands = {"operands": [standing[y] for y in read]}
        nodes.append(Node(_SPAN, operands, operands, result, parts))
        standing[x] = result
    outputs = tuple(x for x, label in zip(results, labels, strict=True) if isinstance(label, int))
    model = Model(
        Graph(tuple(given), tuple(nodes), outputs),
        given,
        has_generated_inputs=has_random_data(variant),
        constant_inputs=frozenset(constants),
    )
    return model, results


def _leading_to(
    x: Tensor, steps: Sequence[Node], order: Mapping[Tensor, int], known: Mapping[Tensor, Tensor]
) -> tuple[list[Node], list[Tensor]]:
    """The steps from the nearest known tensors to `x`, and those tensors."""
    reached, pending = {x: None}, [x]
    while pending:
        if (y := pending.pop()) in order and y not in known:
            new = [z for z in steps[order[y]].distinct_operands if z not in reached]
            reached |= dict.fromkeys(new)
            pending += new
    numbers = sorted({order[y] for y in reached if y in order and y not in known})
    made = {y for number in numbers for y in steps[number].results}
    return [steps[n] for n in numbers], [y for y in reached if y in known and y not in made]
