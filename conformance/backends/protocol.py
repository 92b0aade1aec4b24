"""What the judge may ask of any backend: compile a variant, run it, and prove that it did."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, Protocol

from conformance.backends.devices import Device
from conformance.backends.lowered import Lowered
from conformance.ir.graph import Node
from conformance.ir.inputs import InputSet
from conformance.ir.variant import Variant
from conformance.oracle.dtypes import Array, DType
from conformance.oracle.packing import Packed
from conformance.oracle.tensors import Tensor, TensorType
from conformance.results.record import Finding

MOST_CALLS_FROM_PYTHON = 1 << 16

Answered = tuple[InputSet, list[Packed]]
Batches = Iterator[list[Answered]]
Meanwhile = Callable[[Sequence[InputSet]], None]
Stage = Literal["trace", "run", "sample", "inspect"]
Amplitudes = Mapping[Tensor, tuple[float, float]]  # Of noise: relative to an element, and absolute.


def idle(batch: Sequence[InputSet]) -> None:
    pass


class Request(NamedTuple):
    """What a backend was asked to do."""

    stage: Stage
    executable: "Executable"
    inputs: InputSet


class Stopped(Exception):
    """A request got no answer. Any method of a backend or an executable may raise one."""

    request: Request | None = None


class Raised(Stopped):
    """The compiler or the program raised an exception. The worker lives on."""

    def __init__(self, kind: str, message: str, unsupported: bool) -> None:
        super().__init__(f"{kind}: {message}")
        self.kind = kind
        self.message = message
        self.unsupported = unsupported


class Declined(Raised):
    """The program never reached the compiler, so the compiler is not to blame."""

    def __init__(self, why: str) -> None:
        super().__init__("not lowered", why, unsupported=False)


class Died(Stopped):
    """The worker is gone."""

    def __init__(self, status: Literal["crash", "timeout"], cause: str, stderr: str) -> None:
        super().__init__(cause)
        self.status = status
        self.stderr = stderr


@dataclass(frozen=True)
class Abilities:
    eager: bool = False  # It can run a program op by op, as a second opinion.
    any_program: bool = False  # It is not confined to programs that were lowered beforehand.
    takes_modules: bool = False  # It gets StableHLO, and may lack any op in it.
    shows_its_module: bool = False  # It can `lower` a program to just what its compiler gets.
    most_calls: int = MOST_CALLS_FROM_PYTHON  # In one sample.


class Refusal(NamedTuple):
    by_the_compiler: bool  # As opposed to the compiled program.
    node: Node | None = None  # Where the error names one.


class Executable(ABC):
    """One variant as a backend has built it, with its constants."""

    variant: Variant

    @property
    @abstractmethod
    def alive(self) -> bool:
        """False once its worker has died."""

    @abstractmethod
    def run_in_batches(self, sets: Iterable[InputSet], meanwhile: Meanwhile = idle) -> Batches:
        """Gives each input set with its results. It may call `meanwhile` while a batch runs."""

    def run(self, inputs: InputSet) -> list[Packed]:
        [[(_, results)]] = self.run_in_batches([inputs])
        return results

    @abstractmethod
    def sample(
        self, inputs: InputSet, calls: int, varied: Mapping[Tensor, Array], outputs: Sequence[int]
    ) -> list[Array]:
        """Stacks those results of many runs. `varied` has a row for each run."""

    @abstractmethod
    def prove(self) -> Finding:
        """After a run: a pass with its proof, or why the results say nothing about the compiler."""

    @abstractmethod
    def refusal(self, inputs: InputSet) -> Refusal:
        """After an error in a run on those inputs: where it came from."""

    @abstractmethod
    def text(self, inputs: InputSet, stage: str = "hlo") -> str:
        """The module that the compiler gets."""

    def op_types(self) -> list[str]:
        """TensorFlow's graph op types in the program, where those are known."""
        return []

    def result_types(self) -> list[TensorType] | None:
        """None unless the operands' types settle them."""
        return None


class NoisyRun(Protocol):
    """A program that runs op by op on the host, where noise can be added to each result."""

    def plain(
        self, samples: Mapping[Tensor, int], own_draws: bool
    ) -> tuple[list[Packed], dict[Tensor, Packed], dict[Tensor, str]]:
        """Its results; about that many elements of other tensors; and the host's errors.

        The compiler computes what the host refuses, and also draws unless `own_draws` is set.
        """

    def spread(self, amplitudes: Amplitudes, seeds: range) -> list[Packed]:
        """How far each element of the results moves, over a run with noise for each seed."""


class Source(Protocol):
    """A program as Python source, for a standalone script."""

    imports: str
    names: dict[Tensor, str]  # Of the inputs.

    def inputs(self, arrays: Mapping[Tensor, Array]) -> str: ...

    def function(self) -> str: ...

    def call(self) -> str:
        """An expression for all that the variant gives."""

    def listed_call(self) -> str:
        """The same as a list, even of one result."""

    def pick(self, output: int) -> str:
        """What takes that output from a call's result."""

    def as_numpy(self, value: str) -> str: ...

    def dtype_name(self, dtype: DType) -> str:
        """As a result's `dtype.name` has it."""


class Backend(ABC):
    """A compiler on one device, for the time of one task. A dead worker is replaced on demand."""

    name = "XLA"  # In a sentence.
    device: Device
    can: Abilities
    timeout: float

    @abstractmethod
    def compile(self, variant: Variant, inputs: InputSet) -> Executable:
        """`inputs` give the constant operands. The compiler's own work may wait for a run."""

    @abstractmethod
    def restart(self) -> None:
        """Goes on in a process that shares nothing with the one before."""

    @abstractmethod
    def renew_time(self) -> None:
        """Gives the next requests the whole timeout, which they share."""

    @property
    @abstractmethod
    def alive(self) -> bool:
        """False if its worker has died, and no request has replaced it."""

    def why_not(self, variant: Variant) -> str:
        """Why it cannot take the variant at all, if so."""
        return ""

    def qualified(self, finding: Finding, variant: Variant) -> Finding:
        """The finding, or that it is not about the compiler."""
        return finding

    def lacks_kernel(self, op: str, dtypes: Mapping[str, int]) -> bool:
        """Whether it is known to lack that graph op type, with those type attributes."""
        return False

    @abstractmethod
    def source(self, variant: Variant, inputs: InputSet) -> Source:
        """The program as a standalone script would have it."""

    def lower(self, variant: Variant, inputs: InputSet) -> Lowered:
        """The program as StableHLO, if it `can.shows_its_module`."""
        raise NotImplementedError

    def read(self, module: str | bytes, is_hlo: bool = False) -> Mapping[str, Any]:
        """A module as `frontends.stablehlo` takes it. That needs the extra `pjrt`."""
        raise NotImplementedError

    def run_eagerly(self, variant: Variant, inputs: InputSet) -> list[Packed]:
        """Runs the variant op by op on the host, if it `can.eager`."""
        raise NotImplementedError

    def with_noise(self, variant: Variant, inputs: InputSet) -> NoisyRun:
        """Loads a model's part on the host, if it `can.eager`."""
        raise NotImplementedError
