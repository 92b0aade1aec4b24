"""The records of results.jsonl. Fields may be added; none is renamed or given a new meaning."""

import re
from typing import Annotated, Any, Literal, get_args

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from conformance.common.ids import EXPLORATION
from conformance.common.secrets import masked

FORMAT_VERSION = 1

Status = Literal["pass", "fail", "error", "crash", "timeout", "unsupported", "skip"]
Blame = Literal["lowering", "compiler"]
Key = tuple[str, str]  # An id and a device.
BLAME_WORDS = {"lowering": "TensorFlow's lowering", "compiler": "the compiler"}
FAILURES: tuple[Status, ...] = ("fail", "error", "crash", "timeout")
Sort = Literal["number", "zero", "inf", "nan"]  # A number is finite and not zero.
SORTS: tuple[Sort, ...] = get_args(Sort)
Sign = Literal["same", "opposite", "positive", "negative"]
Range = tuple[float, float]
_NO_KERNEL_OF_ITS_OWN = re.compile("NotFoundError|UnimplementedError|__wrapped__Xla")
_HEADLINE_LENGTH = 200
# Sizes, addresses and the names of nodes differ between the variants of one error.
PARTICULARS = re.compile(r"\[[^\]]*\]?|\{.*\}|\b0x[0-9a-f]+|(?<![a-z\d])\d+")


class Record(BaseModel):
    # Fields from a later release pass through.
    model_config = ConfigDict(extra="allow", frozen=True)


class Replay(Record):
    """The arguments of `conformance replay` that gave a device."""

    bundle: str
    platform: str
    device: str = ""


class DeviceRecord(Record):
    name: str
    type: str
    not_run: str | None = None  # Why.
    required: bool = False  # Whether not running makes the run a bad one.
    environment: Annotated[dict[str, str], AfterValidator(masked)] = Field(default_factory=dict)
    kernels: list[str] = Field(default_factory=list)  # The ops that have an XLA kernel there.
    passes: list[str] = Field(default_factory=list)  # Its compiler's, if the run recorded them.
    replay: Replay | None = None
    usual_profile: str = "default"  # What it has unless `environment` names another.

    @property
    def takes_modules(self) -> bool:
        return "compiler" in self.environment

    @property
    def software(self) -> str:
        tensorflow = f"TensorFlow {self.environment.get('tensorflow')}"
        compiler = self.environment.get("compiler")
        if compiler and "tensorflow" in self.environment:
            return f"lowered by {tensorflow} for CPU, compiled by {compiler}"
        return compiler or tensorflow

    @property
    def accuracy(self) -> str:
        changes = f" with ulps {self.environment['ulps']}" if "ulps" in self.environment else ""
        changes += (
            f" without {self.environment['without']}" if "without" in self.environment else ""
        )
        return f"profile {self.environment.get('profile', self.usual_profile)}{changes}"

    @property
    def warning(self) -> str:
        if not (builds := self.environment.get("mixed_installation")):
            return ""
        return (
            f"{self.name}: the installation is mixed, since {builds} were installed over each"
            " other. Uninstall them all, and install one"
        )


class Run(Record):
    type: Literal["run"] = "run"
    format: int = FORMAT_VERSION
    started: str
    seed: int
    selection: dict[str, Any]
    environment: dict[str, str]
    devices: list[DeviceRecord]
    planned: int = 0  # Results. With fewer in the file, the run stopped early.
    shard: str = Field(default="1/1", pattern=r"^[0-9]{1,5}/[0-9]{1,5}$")
    cases: str = ""  # A digest of the case files.
    expectations: str = ""  # The file, unless it is the bundled one.
    devices_file: str = ""  # Likewise.
    unmatched: list[str] = Field(default_factory=list)  # Expectations that can never apply.
    unselected: list[str] = Field(default_factory=list)  # Devices that run only when named.
    superseded: bool = False  # Whether a later run into its folder was cancelled before it began.
    # For a merged run: the runs in it, and what is missing from them or contradictory.
    parts: list["Run"] = Field(default_factory=list)
    gaps: list[str] = Field(default_factory=list)
    conflicts: list[str] = Field(default_factory=list)

    @property
    def is_an_exploration(self) -> bool:
        return list(self.selection.get("ids", ())) == [EXPLORATION]


class Element(Record):
    """A wrong element. Numbers are text, since JSON has no NaN, -0.0 or 64-bit integers."""

    index: list[int]
    inputs: dict[str, str]
    more_inputs: bool
    got: str
    wanted: str  # The expected value.
    allowance: str
    ulps: str
    eager: str | None


class WrongMap(Record):
    """Where the wrong elements lie. The last axis runs across, and the others down."""

    shape: list[int]
    # A digit for each cell: 0 with no wrong element, 9 with only wrong ones.
    cells: list[str]


class ErrorBin(Record):
    most_ulps: str  # From above the bin before, up to this.
    right: int
    wrong: int


class Mismatch(Record):
    input_set: str
    output: str
    wrong: int
    elements: int
    worst: list[Element]
    map: WrongMap | None = None
    histogram: list[ErrorBin] = Field(default_factory=list)


class Discrepancy(Record):
    """The elements of one output that are wrong in one way, over all input sets.

    With no `expected`, it is about the output's type or about a random op's draws.
    """

    output: str
    expected: Sort | None = None
    got: str  # A sort, `close`, a type such as `float32[3]`, or a word for draws.
    count: int = 1
    # Whether it was seen on inputs that another run would not have. Those of seed 0 are fixed.
    seed_dependent: bool = False
    arbitrary: bool = False  # Whether a fresh worker gave other wrong values for this output.
    fraction: float | None = None  # Of the output's elements.
    allowances: float | None = None  # The largest error, if it is finite.
    ulps: float | None = None  # The same, in ULPs of the expected value.
    op: str = ""  # The one that gives this output, in a program of separate ops.
    magnitude: Range | None = None  # Of the expected values.
    ratio: Range | None = None  # Of |got| to |expected|.
    value: Range | None = None  # |got|, where no number was expected.
    sign: Sign | None = None  # If they all have one.
    copied: bool = False  # Whether each is the value of an input element.
    bias: float | None = None  # The fraction of the draws that is in the wrong histogram bin.
    p_values: dict[str, float] = Field(default_factory=dict)  # Of the tests that are in doubt.


class WorstError(Record):
    """Of a program of one op, in ULPs. Legal flushing and cancellation do not count."""

    ulps: float
    allowed: float  # For that element.
    of_terms: bool  # Whether the ULPs are those of the sum of the terms' magnitudes.


class Accuracy(Record):
    input_sets: int
    elements: int
    undefined: int
    too_wide: int = 0  # Defined, but with an allowance of more than half the value.
    judged: float | None = None  # The fraction of elements, in the output where it is lowest.
    max_ulps: float
    max_share_of_allowance: float
    worst: WorstError | None = None
    worst_by_op: dict[str, WorstError] = Field(default_factory=dict)  # Of ops side by side.
    against: Literal["reference", "expect", "eager"] = "reference"


class Proof(Record):
    """Why a pass counts."""

    device: str
    signature: str | None = None
    opcodes: list[str] = Field(default_factory=list)
    kernels: list[str] = Field(default_factory=list)  # TensorFlow's ops in the compiled function.
    # Ops that the backend need not have seen, and inputs that are not HLO parameters.
    folded_ops: list[str] = Field(default_factory=list)
    folded_inputs: list[str] = Field(default_factory=list)
    dynamic_shapes: list[str] = Field(default_factory=list)  # In the HLO, as in `f32[<=8,3]`.
    # Under auto-clustering: how many clusters ran, and the ops that computed outside them.
    clusters: int | None = None
    outside_clusters: list[str] = Field(default_factory=list)
    raised_by: Literal["tracing", "xla"] | None = None


class Statistic(Record):
    """One statistical test. It fails where its p-value is below its threshold."""

    name: str
    statistic: float
    p_value: float
    threshold: float
    sample_size: int
    detail: str | None = None  # What it found, if it failed.


class Bell(Record):
    """Counts in bins of one width. The outer two take in the tails."""

    span: float  # In standard deviations, each way.
    counts: list[int]
    due: list[float]  # The expected counts.


class DrawRecord(Record):
    """How one random op of the program fared."""

    op: str
    law: str  # The name of its distribution.
    calls: int
    histogram: list[int]  # Of bins that the distribution fills equally.
    tests: list[Statistic]
    bell: Bell | None = None
    # How many draws fell in the outer half, quarter and so on: of the low side, and of the high.
    tails: list[list[int]] = Field(default_factory=list)


class Evidence(Record):
    """What a bug report needs."""

    case: str  # As YAML.
    signature: str
    hlo: str | None = None
    module: str | None = None  # The whole of it, where the device takes StableHLO.
    script: str | None = None
    no_script: str | None = None  # Why.
    kernels: list[str] = Field(default_factory=list)  # As in a proof.


class Culprit(Record):
    """The node at which a long program goes wrong."""

    op: str  # TensorFlow's graph op type.
    node: str
    source: str  # `file:line`, or empty.
    layer: str = ""
    in_gradient: bool = False
    dtype: str = ""  # In a case, the one that it computes in.


class NodeRecord(Culprit):
    """How one node of a model fared. The figures are the worst over its results and iterations."""

    answer: Literal["right", "wrong", "refused", "inconclusive"] = "right"
    note: str = ""
    type: str = ""  # Of its first result.
    used: float | None = None  # The worst error, as a fraction of the allowance.
    # These three are root mean squares, relative to that of the result.
    error: float | None = None
    allowance: float | None = None
    from_eager: float | None = None  # With all that has built up before it.
    size: float | None = None  # The root mean square of eager's result.


Kind = Literal[
    "value",
    "shape",
    "dtype",
    "missing_error",
    "wrong_error",
    "unproved",
    "support",
    "distribution",
    "seeding",
    "no_kernel",
    "no_device",
    "inconclusive",
    "refused",
    "not_clustered",
    "out_of_time",
]


class Finding(Record):
    """What a check found."""

    status: Status
    kind: Kind | None = None
    message: str = ""
    mismatch: Mismatch | None = None  # In the first input set that failed.
    worst_mismatch: Mismatch | None = None  # Where another set or output is farther off.
    discrepancies: list[Discrepancy] = Field(default_factory=list)
    eager: str | None = None  # The second opinion.
    accuracy: Accuracy | None = None
    proof: Proof | None = None
    stderr: str | None = None
    draws: list[DrawRecord] = Field(default_factory=list)
    evidence: Evidence | None = None
    culprit: Culprit | None = None
    blame: Blame | None = None  # Whether the module that TensorFlow made was already wrong.
    finding: str | None = None  # For a model: the known defect that it has met.
    # Where the device takes modules: their ops, as in `add:float32`. If a value is wrong, only
    # those that are wrong on their own.
    instructions: list[str] = Field(default_factory=list)
    passes: list[str] = Field(default_factory=list)  # Those that changed its HLO, if recorded.
    relaxations: list[str] | None = None  # Those without which it would have failed, if recorded.
    nodes: list[NodeRecord] = Field(default_factory=list)  # Of a model, in running order.

    @property
    def headline(self) -> str:
        return self.message.strip().partition("\n")[0][:_HEADLINE_LENGTH]

    @property
    def gist(self) -> str:
        """What the headlines of one error have in common."""
        return re.sub("…( …)+", "…", PARTICULARS.sub("…", self.headline))

    @property
    def eager_refuses(self) -> bool:
        """Not for want of a kernel, nor because eager hands the op to the same compiler."""
        opinion = self.eager or ""
        cannot_tell = self.kind == "refused" and _NO_KERNEL_OF_ITS_OWN.search(opinion)
        return opinion.startswith("eager raises") and not cannot_tell


class _Subject(Record):
    type: Literal["result"] = "result"
    id: str
    device: str
    known: str | None = None


class Result(Finding, _Subject):
    """A finding about one variant on one device."""

    # From the expectation.
    link: str | None = None
    varies: bool = False
    within_limits: bool = False  # Whether the expectation says how it is wrong, and not just that.
    surprise: str | None = None  # The expectation or the device's claim that this contradicts.
    repeats: bool | None = None  # Whether a fresh worker failed in the same way, if one tried.
    ops: list[str] = Field(default_factory=list)
    steps: int = 0  # How many times the program applies an op.
    dtypes: list[str] = Field(default_factory=list)
    gradient: bool = False
    expr: str = ""
    file: str = ""
    bundled: bool = False  # Whether the file is one of the bundled suite.
    line: int = 0
    # For a model: the arguments of the command `verify`, which are none if it came from Python.
    verified: list[str] | None = None
    fingerprint: str = ""  # For a model: a digest of its traced graph and its inputs.
    call: str = ""  # For a captured call: which one, as in `call 1 at train.py:9`.
    own_assertions: bool = False  # A test file judged it, and nothing of ours.
    seconds: float = 0

    @property
    def key(self) -> Key:
        return self.id, self.device

    @property
    def is_of_a_model(self) -> bool:
        return self.verified is not None

    @property
    def against_eager(self) -> bool:
        """Whether the weaker oracle judged it."""
        return bool(self.accuracy and self.accuracy.against == "eager")

    @property
    def ran(self) -> bool:
        """False where the device stopped starting in the course of the run, or time ran out."""
        return self.kind not in ("no_device", "out_of_time")

    @property
    def was_judged(self) -> bool:
        return self.status not in ("skip", "unsupported")

    @property
    def unexpected(self) -> bool:
        return self.known is None and (self.status in FAILURES or self.surprise is not None)

    @property
    def outcome(self) -> str:
        """How reports count it: pass, unexpected, known, unsupported, skip or not_run."""
        if not self.ran:
            return "not_run"
        if self.unexpected:
            return "unexpected"
        return "known" if self.status in FAILURES else self.status
