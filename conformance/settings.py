"""A run's options, with the devices and expectations that they name."""

from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from conformance.devices.config import Device, load_devices
from conformance.files import bundled
from conformance.options import Options
from conformance.problems import Problem, ProblemList, unknown
from conformance.results.expectations import Expectation, load_expectations

_DEFAULT_DEVICES = ("cpu", "gpu", "tpu")
_LONGEST_TIMEOUT = 1e6


@dataclass(frozen=True)
class Settings:
    options: Options
    devices: dict[str, Device]
    expectations: dict[str, Expectation]

    @classmethod
    def load(cls, options: Options) -> "Settings":
        """Raises `BadInput`."""
        with ProblemList() as problems:
            with problems.gather():
                expectations = load_expectations(Path(options.expectations or bundled.EXPECTATIONS))
            if not 0 < options.timeout <= _LONGEST_TIMEOUT:
                problems.append(
                    Problem(f"the timeout must be above 0 and at most {_LONGEST_TIMEOUT:,.0f} s")
                )
            if options.reruns < 0:
                problems.append(Problem("the number of reruns must be 0 or more"))
            devices = load_devices(Path(options.devices or bundled.DEVICES))
            problems += [
                Problem(unknown("device", x, devices)) for x in options.device if x not in devices
            ]
        return cls(options, devices, expectations)

    @property
    def wanted(self) -> dict[str, Device]:
        """The devices that were named, or else the default ones."""
        usual = [name for name in _DEFAULT_DEVICES if name in self.devices]
        return {name: self.devices[name] for name in self.options.device or usual or self.devices}

    def as_plain_data(self) -> dict[str, Any]:
        """For a machine that has none of the files."""
        return {
            "options": asdict(self.options),
            "devices": {name: x.model_dump() for name, x in self.devices.items()},
            "expectations": {place: x.model_dump() for place, x in self.expectations.items()},
        }

    @classmethod
    def from_plain_data(cls, data: dict[str, Any]) -> "Settings":
        return cls(
            Options(**data["options"]),
            {name: Device(**x) for name, x in data["devices"].items()},
            {place: Expectation(**x) for place, x in data["expectations"].items()},
        )
