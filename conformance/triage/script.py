"""A reproducer's frame: what it is, its flags, its device, its inputs and its program."""

import re
import shlex
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from textwrap import TextWrapper, indent

import numpy as np

from conformance.backends.adapters import TENSORFLOW
from conformance.backends.devices import Device
from conformance.backends.protocol import Source
from conformance.common.secrets import masked
from conformance.ir.inputs import InputSet
from conformance.ir.literals import WIDTH, plain
from conformance.ir.python_source import MODULES, PythonSource
from conformance.ir.variant import Variant
from conformance.oracle.dtypes import Array
from conformance.results.record import Blame, Finding

# Python and the dynamic loader read these before a script's first line.
_READ_AT_START = ("PYTHON", "LD_", "DYLD_")
_MOST_LINES_OF_MESSAGE = 6
_MOST_INPUT_BYTES = 8 << 20
_REPOSITORIES = {"lowering": "tensorflow/tensorflow", "xla": "openxla/xla", "iree": "iree-org/iree"}
_REPOSITORIES |= {"interpreter": "openxla/stablehlo"}


class NoScript(Exception):
    """Why a failure has no reproducer."""


@dataclass(frozen=True)
class Probe:
    """What sets one kind of reproducer apart."""

    inputs: InputSet
    on_device: str  # Statements that call `f`.
    verdict: str  # Statements that set `got`, `expected` and `right`.
    first: str = ""  # Statements that must come before TensorFlow is imported.
    note: str = ""  # On the inputs.


def _escaped(text: str) -> str:
    """The text on one line, so that it stays in a comment whatever it holds."""
    return "".join(x if x.isprintable() else ascii(x)[1:-1] for x in text)


def comment(text: str) -> str:
    lines = map(_escaped, text.split("\n"))
    wrapper = TextWrapper(WIDTH, "# ", "#     ", break_long_words=False, break_on_hyphens=False)
    return "\n".join(part for line in lines for part in wrapper.wrap(line))


@dataclass(frozen=True)
class Script:
    """The parts of a reproducer that differ from one to the next."""

    inputs: str
    function: str
    on_device: str
    verdict: str
    first: str = ""
    imports: str = PythonSource.imports
    has_op_seed: bool = False
    on_host: str = ""  # Statements that make the inputs which an accelerator could not.

    @classmethod
    def of(cls, variant: Variant, source: Source, probe: Probe) -> "Script":
        check_size(probe.inputs.arrays)
        inputs = [comment(probe.note), source.inputs(probe.inputs.by_tensor(variant))]
        parts = "\n".join(filter(None, inputs)), source.function(), probe.on_device, probe.verdict
        script = cls(*parts, probe.first, source.imports)
        if not isinstance(source, PythonSource):
            return script
        return replace(
            script,
            on_device="\n".join([*source.variables(), probe.on_device]),
            has_op_seed=variant.traced.has_op_seed,
            on_host=source.narrow_inputs(),
        )


def check_size(arrays: Iterable[Array]) -> None:
    octets = (np.frombuffer(array.tobytes(), np.uint8) for array in arrays)
    if sum(map(np.count_nonzero, octets)) > _MOST_INPUT_BYTES:
        raise NoScript(f"its inputs are past the limit of {_MOST_INPUT_BYTES >> 20} MiB")


def write_script(
    script: Script, device: Device, environment: Mapping[str, str], subject: str, finding: Finding
) -> str:
    """`environment` is the device's, and `subject` says what failed on which."""
    software = environment.get("compiler") or f"TensorFlow {environment.get('tensorflow')}"
    title, is_tensorflows = f"{subject}, with {software}", device.backend == TENSORFLOW
    placed = f"with tf.device('{device.type}:{device.index}'):\n{indent(script.on_device, '    ')}"
    variables = device.env | {key: x for key, x in environment.items() if key.endswith("XLA_FLAGS")}
    hidden = {name: x for name, x in masked(variables).items() if x != variables[name]}
    variables = {name: x for name, x in variables.items() if name not in hidden}
    settings = [
        f"os.environ[{plain(name)}] = {plain(x)}"
        for name, x in variables.items()
        if not name.startswith(_READ_AT_START)
    ]
    # Anything that starts with Python may read these, before the script can set them.
    early = {name: x for name, x in variables.items() if name in device.env}
    blocks = [
        "\n".join(filter(None, [script.first, *settings])),
        script.imports,
        _set_up(device, script.has_op_seed) if is_tensorflows else "",
        script.inputs,
        f"with tf.device('CPU:0'):\n{indent(script.on_host, '    ')}"
        if script.on_host and not device.is_cpu
        else "",
        script.function,
        placed if is_tensorflows else script.on_device,
        script.verdict,
        'print("got:     ", got)\nprint("expected:", expected)\nsys.exit(0 if right else 1)',
    ]
    body = "\n\n".join(filter(None, blocks))
    imports = [f"import {name}" for name in MODULES if re.search(rf"(?<![\w.]){name}\.", body)]
    # Python looks for the name of an encoding in the first two lines, so those are ours.
    heading = [
        "# Exits with 1 while the defect is there, and with 0 once it is gone.\n#",
        comment(title),
        *comment(finding.message).split("\n")[:_MOST_LINES_OF_MESSAGE],
        comment(_where_to_report(finding.blame, device)),
    ]
    # These are for pasting into a shell, so they are not wrapped.
    if early or device.python:
        command = [*(f"{k}={x}" for k, x in early.items()), device.python or "python"]
        heading.append(
            _escaped(f"# Run it with: {shlex.join(['env', *command] if early else command)}")
        )
    if hidden:
        listed = shlex.join(f"{name}={x}" for name, x in hidden.items())
        heading.append(_escaped(f"# Set these yourself, since they hold secrets: {listed}"))
    return "\n".join([*filter(None, heading), *imports, "", body, ""])


def _where_to_report(blame: Blame | None, device: Device) -> str:
    if blame == "lowering":
        return f"The module that TensorFlow makes is already wrong. Report it at {_tracker(blame)}"
    is_xlas = device.backend in (TENSORFLOW, "pjrt") and device.type in (
        "CPU",
        "XLA_CPU",
        "GPU",
        "TPU",
    )
    owner = "xla" if is_xlas else device.backend
    where = f"at {_tracker(owner)}" if owner in _REPOSITORIES else "to the maker of that compiler"
    return f"The fault is in the compiler. Report it {where}" if blame else ""


def _tracker(owner: str) -> str:
    return f"https://github.com/{_REPOSITORIES[owner]}/issues"


def _set_up(device: Device, has_op_seed: bool) -> str:
    lines = []
    if not device.is_cpu:
        allows_tf32 = not device.full_precision
        lines += [
            "tf.config.set_soft_device_placement(False)",
            f"tf.config.experimental.enable_tensor_float_32_execution({allows_tf32})",
        ]
    if device.type == "TPU":
        lines += [
            "resolver = tf.distribute.cluster_resolver.TPUClusterResolver(tpu='local')",
            "tf.config.experimental_connect_to_cluster(resolver)",
            "tf.tpu.experimental.initialize_tpu_system(resolver)",
        ]
    if has_op_seed:
        lines.append("tf.random.set_seed(1)")
    return "\n".join(lines)
