"""A run's options, shared by the command line and pytest. Importing this costs nothing."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum

PLUGIN_NAME = "xla-conformance"
# The variable that names Python files which register ops, so that every process finds them.
OP_FILES = "XLA_CONFORMANCE_OPS"
# Its matrix products would otherwise spin on every core, in every process. TensorFlow ignores this.
ONE_NUMPY_THREAD = {"OPENBLAS_NUM_THREADS": "1"}


class ExitStatus(IntEnum):
    GOOD = 0
    UNEXPECTED = 1
    BAD_INPUT = 2
    NO_DEVICE = 3
    INTERRUPTED = 130


@dataclass(frozen=True)
class Options:
    """Plain data, so that it can travel to pytest-xdist's workers."""

    files: Sequence[str] = ()  # Collected in place of pytest's own arguments.
    ids: Sequence[str] = ()
    device: Sequence[str] = ()
    op: Sequence[str] = ()
    dtype: Sequence[str] = ()
    tag: Sequence[str] = ()
    tier: str = "standard"
    shard: str = ""
    seed: int = 0
    timeout: float = 300
    reruns: int = 25
    resume: bool = False
    devices: str = ""
    expectations: str = ""
    out: str = "reports"
    baseline: Sequence[str] = ()
    passes: bool = False
    relaxations: bool = False
    minutes: float | None = None
    knows_defects: bool = False  # Whether the bundled expectations hold beyond the bundled suite.
    # For `verify`.
    only_modules: bool = False
    custom_calls: Sequence[str] = ()  # The targets that a module may call.
    # For a replay.
    bundle: str = ""
    platform: str = ""
    lenders: Sequence[str] = ()  # Devices whose settings the platform takes.


@dataclass(frozen=True)
class Flag:
    """`--name` for the commands, and `--xla-name` for pytest."""

    name: str
    metavar: str
    help: str
    kind: type = str
    repeats: bool = False


SELECTION_FLAGS = (
    Flag("op", "NAME", "Only variants whose program uses this op. May repeat.", repeats=True),
    Flag("dtype", "NAME", "Only variants with this dtype or group. May repeat.", repeats=True),
    Flag("tag", "NAME", "Only cases with this tag. May repeat.", repeats=True),
    Flag("tier", "TIER", "smoke, standard (default) or nightly. Each holds the one before it."),
    Flag("shard", "I/N", "Only part I, from 1, of N parts that take about as long as each other."),
)
DEVICE_FLAGS = (
    Flag(
        "device",
        "NAME",
        "One to run on. May repeat. Default: the devices file's default devices.",
        repeats=True,
    ),
    Flag("devices", "FILE", "Device definitions to use in place of the bundled ones."),
)
BASELINE_FLAG = Flag(
    "baseline",
    "DIR",
    "An earlier run. Its failures run first, and the report says what is new. May repeat.",
    repeats=True,
)
RECORDING_FLAGS = (
    Flag("passes", "", "Record which HLO passes change each program.", bool),
    Flag(
        "relaxations", "", "Record the relaxations without which each pass would have failed.", bool
    ),
)
RUN_FLAGS = (
    Flag("seed", "N", "Picks the input values. Default: 0.", int),
    Flag("timeout", "SECONDS", "The device's time for one variant. Default: 300.", float),
    Flag("reruns", "N", "How many unexpected failures each worker tries again. Default: 25.", int),
    Flag("resume", "", "Finish the run in the output folder.", bool),
    Flag("expectations", "FILE", "Known failures to use in place of the bundled ones."),
    Flag("out", "DIR", "Where results.jsonl, index.html and junit.xml go. Default: reports."),
    BASELINE_FLAG,
)
