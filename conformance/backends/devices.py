"""devices.yaml."""

import hashlib
import os
import re
from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from conformance.backends.adapters import TENSORFLOW, adapters
from conformance.common.problems import BadInput, quote, unknown
from conformance.common.validation import Model, Words, check_version, validate
from conformance.common.yamlfile import Document, read_yaml
from conformance.oracle.dtypes import names_of_dtypes
from conformance.oracle.profiles import (
    DEFAULT,
    XLA_CPU,
    Declaration,
    Profile,
    Ulps,
    bundled_profile,
    bundled_profiles,
    default_profile,
    load_profile,
    spelled,
    why_no_budget,
)
from conformance.oracle.relaxations import RELAXATIONS, Relaxation

FORMAT_VERSION = 1
_NO_KERNEL = re.compile(r"No registered '(\w+)' OpKernel")
# Every op that can be is clustered, on the CPU too, and compiled before its first run.
_CLUSTERING_FLAGS = (
    "--tf_xla_auto_jit=2 --tf_xla_cpu_global_jit --tf_xla_min_cluster_size=1"
    " --tf_xla_enable_lazy_compilation=false"
)
_OF_ACCURACY = ("profile", "ulps", "declarations")
_TYPES = {"cuda": "GPU", "rocm": "GPU", "gpu": "GPU"}  # Of PJRT's platforms.
_ENUM_NAMES = {"float16": "half", "float32": "float", "float64": "double"}


def _enum_name(dtype: str) -> str:
    return f"DT_{_ENUM_NAMES.get(dtype, dtype).upper()}"


def _device_name(name: str) -> str:
    if not re.fullmatch(r"\w[\w.+-]*", name, re.ASCII):
        raise ValueError(
            f"{quote(name)} goes into test ids, so use only letters, digits and _ . + -"
        )
    return name


def _device_type(name: str) -> str:
    if not re.fullmatch(r"[A-Za-z]\w*", name, re.ASCII):
        raise ValueError(unknown("device type", name, ["CPU", "GPU", "TPU"]))
    return name.upper()


def _variable_value(value: object) -> object:
    return str(value).lower() if isinstance(value, bool) else value


def _indexes(value: object) -> object:
    numbers = value if isinstance(value, list) else [value]
    if not numbers or not all(re.fullmatch(r"[0-9]{1,6}", str(x)) for x in numbers):
        raise ValueError(f"a number from 0, or a list of them, is needed here, not {quote(value)}")
    return value


def _lower_case(value: object) -> object:
    return value.lower() if isinstance(value, str) else value


def _relaxations(names: list[str]) -> list[str]:
    for name in (x for x in names if x.lower() not in RELAXATIONS):
        raise ValueError(unknown("relaxation", name, RELAXATIONS))
    return sorted({name.lower() for name in names})


def _backend(name: str) -> str:
    if name != TENSORFLOW and name not in adapters():
        raise ValueError(unknown("backend", name, [TENSORFLOW, *adapters()]))
    return name


def _platform(name: str) -> str:
    if name and os.sep not in name and not re.fullmatch(r"[A-Za-z]\w*", name, re.ASCII):
        raise ValueError(
            f"the platform is cpu, cuda, tpu, or a plugin's name or path, not {quote(name)}"
        )
    return name if os.sep in name else name.lower()


def word_for(platform: str) -> str:
    """A platform or a backend as a part of a name."""
    word = re.sub(r"\W+", "_", Path(platform).stem, flags=re.ASCII)
    return word if word[:1].isalpha() else f"plugin_{word}"


_LowerCase = BeforeValidator(_lower_case)
_DTypes = Annotated[Words, Field(min_length=1), AfterValidator(names_of_dtypes)]
VariableName = Annotated[str, Field(pattern=r"^[^=\x00]+$")]
VariableValue = Annotated[str, Field(pattern=r"^[^\x00]*$"), BeforeValidator(_variable_value)]


class _Entry(Model):
    """A device as its owner writes it."""

    backend: Annotated[str, _LowerCase, AfterValidator(_backend)] = TENSORFLOW
    platform: Annotated[VariableValue, AfterValidator(_platform)] = ""
    type: Annotated[str, AfterValidator(_device_type)]
    index: Annotated[int | list[int], BeforeValidator(_indexes)] = 0
    env: dict[VariableName, VariableValue] = Field(default_factory=dict)
    python: VariableValue = ""
    workers: Annotated[int, Field(ge=1)] | None = None
    dtypes: _DTypes | None = None
    # The exceptions to `dtypes`: for a graph op type, the dtypes that it has no kernel for.
    missing_kernels: dict[str, _DTypes] = Field(default_factory=dict)
    default: bool | None = None  # Whether it runs without being named. None leaves it to the file.
    subnormals: Annotated[Literal["flush", "keep"], _LowerCase] = "flush"
    fast_math: bool = False
    matmul_precision: Annotated[Literal["highest", "tf32", "bf16"], _LowerCase] = "highest"
    disabled_manifest: VariableValue = ""
    compile: Annotated[Literal["jit", "cluster"], _LowerCase] = "jit"
    profile: VariableValue = ""  # A bundled one's name, or a file.
    ulps: Ulps = Field(default_factory=dict)
    without: Annotated[Words, AfterValidator(_relaxations)] = Field(default_factory=list)

    @model_validator(mode="before")
    @classmethod
    def _with_its_type(cls, keys: object) -> object:
        """Only TensorFlow needs a `type`. Elsewhere it follows from the platform or the backend."""
        if not isinstance(keys, dict):
            return keys
        if (backend := str(keys.get("backend", TENSORFLOW)).lower()) == TENSORFLOW:
            return keys
        word = word_for(str(keys.get("platform") or "cpu") if backend == "pjrt" else backend)
        usual = {"platform": "cpu"} if backend == "pjrt" else {}
        return {**usual, "type": _TYPES.get(word.lower(), word), **keys}

    @model_validator(mode="after")
    def _fits_its_backend(self) -> "_Entry":
        if self.backend == TENSORFLOW and self.platform:
            raise ValueError("a `platform` needs `backend: pjrt`")
        if self.backend != TENSORFLOW and self.compile == "cluster":
            raise ValueError("only TensorFlow can cluster")
        return self

    @model_validator(mode="after")
    def _one_process_on_a_tpu(self) -> "_Entry":
        if self.type == "TPU" and self.worker_limit != 1:
            raise ValueError("a TPU admits one process a host, so give one index and one worker")
        return self

    @property
    def indexes(self) -> list[int]:
        return self.index if isinstance(self.index, list) else [self.index]

    @property
    def is_cpu(self) -> bool:
        return self.type in ("CPU", "XLA_CPU")

    @property
    def is_on_the_host(self) -> bool:
        return self.is_cpu or self.backend in ("iree", "interpreter")

    @property
    def usual_profile(self) -> str:
        if self.is_cpu:
            return XLA_CPU
        return DEFAULT if self.backend == TENSORFLOW else "stablehlo"

    @property
    def worker_limit(self) -> int | None:
        """The most workers on one host. An accelerator may admit only one for each card."""
        return self.workers or (None if self.is_on_the_host else len(self.indexes))


class Device(_Entry):
    # Those of a profile's file, which another host may not have.
    declarations: list[Declaration] | None = None

    def environment(self, inherited: Mapping[str, str]) -> dict[str, str]:
        """Its worker's. Of two settings of one flag the later counts, so the user's come last."""
        variables = {**inherited, **self.env}
        if self.compile == "cluster":
            flags = f"{_CLUSTERING_FLAGS} {variables.get('TF_XLA_FLAGS', '')}"
            variables["TF_XLA_FLAGS"] = flags.strip()
        return variables

    def for_the_users_code(self) -> tuple[dict[str, str], list[str]]:
        """Its `env`, and apart from that the folders of its `PYTHONPATH`.

        Those are added after the start, since what a hook there does to a graph is under test.
        """
        env = dict(self.env)
        path = "" if self.python else env.pop("PYTHONPATH", "")
        return env, [x for x in path.split(os.pathsep) if x]

    def with_flags(self, flags: str) -> "Device":
        """With further `XLA_FLAGS`."""
        own = self.environment(os.environ).get("XLA_FLAGS", "")
        return self.model_copy(update={"env": self.env | {"XLA_FLAGS": f"{own} {flags}".strip()}})

    @property
    def place(self) -> str:
        """Its type and index, as in `CPU:0`."""
        return f"{self.type}:{self.index}"

    @property
    def full_precision(self) -> bool:
        return self.matmul_precision == "highest"

    @property
    def relaxations(self) -> frozenset[Relaxation]:
        unwanted = {"fast_math": not self.fast_math, "flushing": self.subnormals == "keep"}
        unwanted["flushing_atomics"] = self.type != "GPU"
        return frozenset(x for x in RELAXATIONS if not (unwanted.get(x) or x in self.without))

    @property
    def accuracy(self) -> Profile:
        return _accuracy(self.model_dump_json(include={"backend", "type", *_OF_ACCURACY}))

    @property
    def declared(self) -> dict[str, str]:
        """How its accuracy differs from the default, for the results."""
        name = self.profile or self.usual_profile
        if self.declarations is not None:  # So that an edited file shows as a change.
            content = self.model_dump_json(include={"declarations"}).encode()
            name = f"{Path(name).name} ({hashlib.sha256(content).hexdigest()[:8]})"
        facts = {"profile": name} if name != self.usual_profile else {}
        facts |= {"without": ", ".join(self.without)} if self.without else {}
        return facts | ({"ulps": spelled(self.ulps)} if self.ulps else {})

    def lacks(self, error: str, op_types: Iterable[str], dtypes: Collection[str]) -> bool:
        """Whether `missing_kernels` has each kernel that TensorFlow's error says is missing.

        A kernel's own refusal names no op, so then the program's op types and dtypes decide.
        """
        if not (reports := _NO_KERNEL.split(error)[1:]):
            return any(x in dtypes for op in op_types for x in self.missing_kernels.get(op, ()))
        for op, details in zip(reports[::2], reports[1::2], strict=True):
            # An op with no kernel at all is reported without its attributes.
            asked = {"DT_" + name for name in re.findall(r"=DT_(\w+)", details)}
            listed = {_enum_name(name) for name in self.missing_kernels.get(op, ())}
            if not listed or (asked and asked.isdisjoint(listed)):
                return False
        return True

    def for_slot(self, slot: int) -> "Device":
        """The device, narrowed to the one card that a host's `slot`-th worker takes."""
        return self.model_copy(update={"index": self.indexes[slot % len(self.indexes)]})


@lru_cache
def _accuracy(device_as_json: str) -> Profile:
    device = Device.model_validate_json(device_as_json)
    if device.declarations is None:
        return bundled_profile(device.profile or device.usual_profile).with_ulps(device.ulps)
    return default_profile().with_declarations(device.declarations).with_ulps(device.ulps)


class _DevicesFile(Model):
    version: Literal[1]
    default: Literal["all"] | None = None
    devices: Annotated[
        dict[Annotated[str, AfterValidator(_device_name)], _Entry], Field(min_length=1)
    ]


def load_devices(path: Path) -> dict[str, Device]:
    document = read_yaml(path, verbatim=("devices", None, "env"))
    check_version(document, FORMAT_VERSION, "devices")
    file = validate(_DevicesFile, document)
    if file is None:
        raise BadInput(document.problems)
    devices = {}
    for name, entry in file.devices.items():
        keys = entry.model_dump() | _anchored(entry, path.parent)
        if file.default and entry.default is None:
            keys["default"] = True
        for function in filter(why_no_budget, entry.ulps):
            document.report(("devices", name, "ulps", function), why_no_budget(function))
        devices[name] = Device.model_validate(keys | _profile(document, name, entry))
    document.raise_problems()
    return devices


def _path_from(folder: Path, path: str) -> Path:
    return folder.absolute() / os.path.expanduser(path)  # noqa: PTH111 (never raises)


def _anchored(entry: _Entry, folder: Path) -> dict[str, str]:
    """Its paths, taken from the file's folder. A bare `python` is for PATH to find."""
    paths = {"disabled_manifest": entry.disabled_manifest}
    either = {"python": entry.python, "platform": entry.platform}
    paths |= {key: x for key, x in either.items() if os.sep in x}
    return {key: str(_path_from(folder, path)) for key, path in paths.items() if path}


def _profile(document: Document, device: str, entry: _Entry) -> dict[str, object]:
    if not (profile := entry.profile) or profile.lower() in bundled_profiles():
        return {"profile": profile.lower()}
    if os.path.isfile(path := _path_from(document.path.parent, profile)):  # noqa: PTH113 (as above)
        try:
            return {"declarations": load_profile(path, entry.usual_profile)}
        except BadInput as bad:
            document.problems += [x for x in bad.problems if x not in document.problems]
    else:
        cause = f"{unknown('profile', profile, bundled_profiles())}; nor is there such a file"
        document.report(("devices", device, "profile"), cause)
    return {}
