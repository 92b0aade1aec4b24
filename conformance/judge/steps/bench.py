"""Runs parts of one model: compiled on the device, or op by op on its host."""

from collections.abc import Callable

import numpy as np

from conformance.backends.protocol import Amplitudes, Backend, Executable
from conformance.common.problems import CannotRun
from conformance.ir.inputs import InputSet
from conformance.ir.model import Model, Values
from conformance.ir.parts import Part
from conformance.judge.expected import expected_results, policy_of
from conformance.judge.steps.evaluating import Evaluator
from conformance.judge.steps.noise import Noise
from conformance.judge.steps.oracle_host import OracleHost
from conformance.oracle.bounded import Bounded
from conformance.oracle.dtypes import DTYPES, Array
from conformance.oracle.packing import Packed, unpack
from conformance.oracle.tensors import Tensor

OnProgress = Callable[[str, int, int], None]  # What is being done, how much of it is, and of what.


class Bench:
    """The methods raise `Stopped`, and `CannotRun` for an input that cannot be passed."""

    is_whole = True  # Whether the compiler gets all of a part.

    def __init__(
        self, model: Model, backend: Backend, progress: OnProgress, threads: int = 1
    ) -> None:
        """`threads` judge the nodes."""
        self.model, self.backend, self.progress, self.threads = model, backend, progress, threads
        self.policy = policy_of(backend.device, None)
        self.running: tuple[Part, Values] | None = None  # What the compiler is at, or died in.
        self._evaluator = Evaluator(self.policy)
        self._kept: dict[object, Executable] = {}

    def compile(self, part: Part, values: Values) -> Executable:
        self.backend.renew_time()
        self.running = part, values
        return self.backend.compile(part.variant, part.input_set(values))

    def run(self, part: Part, values: Values, keep: bool = False) -> dict[Tensor, Array]:
        """Compiles and runs a part. With `keep`, it stays compiled for a loop's next turn."""
        key = part, *(x.shape for x in part.input_set(values).arrays)
        if not ((executable := self._kept.get(key)) and executable.alive):
            executable = self.compile(part, values)
        if keep:
            self._kept[key] = executable
        return self.results(part, executable, values)

    def results(self, part: Part, executable: Executable, values: Values) -> dict[Tensor, Array]:
        self.backend.renew_time()
        self.running = part, values
        results = executable.run(part.input_set(values))
        self.running = None
        return _by_tensor(part, results)

    def run_on_the_host(
        self, part: Part, values: Values, keep: bool = False
    ) -> dict[Tensor, Array]:
        return self.host(part, values).plain({})[0]

    def host(self, part: Part, values: Values) -> "Host | OracleHost":
        if self.model.has_modules:
            return OracleHost(self.model, self._evaluator, part, values)
        return Host(self, part, values)

    def noise(self, part: Part, values: Values) -> Noise:
        return self.host(part, values)

    def derived(self, part: Part, values: Values) -> Bounded:
        """The oracle's answer for the part's first output, from end to end."""
        if self.model.has_modules:
            return self._evaluator.results(
                part.graph, [self.model.exact(x, values) for x in part.inputs]
            )[0]
        variant = part.as_a_case(values, "")
        inputs = InputSet("", [np.asarray(x.tensor.literal) for x in variant.operands])
        return expected_results(variant, inputs, self.policy)[0]


class Host:
    """A part that is loaded on the host."""

    def __init__(self, bench: Bench, part: Part, values: Values) -> None:
        self._backend, self._part, bench.running = bench.backend, part, None
        self._backend.renew_time()
        self._program = bench.backend.with_noise(part.variant, part.input_set(values))
        # What XLA computed in the host's place, with the host's error.
        self.refused: dict[Tensor, str] = {}
        self.spreads: dict[bool, tuple[int, dict[Tensor, Array]]] = {}

    def plain(
        self, samples: dict[Tensor, int], own_draws: bool = False
    ) -> tuple[dict[Tensor, Array], dict[Tensor, Array]]:
        """Its outputs, and of other tensors about as many elements as `samples` asks for.

        Random ops give XLA's draws, unless it is to make its `own_draws`.
        """
        self._backend.renew_time()
        results, found, self.refused = self._program.plain(samples, own_draws)
        return _by_tensor(self._part, results), {x: unpack(y) for x, y in found.items()}

    def spread(self, amplitudes: Amplitudes, seeds: range) -> dict[Tensor, Array]:
        """How far the outputs move in those perturbed runs."""
        self._backend.renew_time()
        return _by_tensor(self._part, self._program.spread(amplitudes, seeds))


def _by_tensor(part: Part, results: list[Packed]) -> dict[Tensor, Array]:
    return dict(zip(part.results, map(_unpacked, results), strict=True))


def _unpacked(packed: Packed) -> Array:
    name, shape, data = packed
    if name not in DTYPES:
        raise CannotRun(f"there is no reference for a result of {name}")
    if data or 0 in shape:
        return unpack(packed)
    # A size that is wrong may be any number, and then comes without data.
    return np.zeros([0] * len(shape), DTYPES[name].storage)
