"""Has a worker load and trace, or read, what `conformance verify` is pointed at."""

import os
from collections.abc import Mapping

from conformance.backends.adapters import TENSORFLOW, install
from conformance.backends.devices import Device
from conformance.backends.protocol import Died, Raised
from conformance.common.problems import BadInput, Problem, SpecError, Unavailable
from conformance.frontends.stablehlo.models import model_of_module
from conformance.frontends.targets import Target
from conformance.ir.model import Model
from conformance.judge.steps.bench import OnProgress
from conformance.oracle.dtypes import DTYPES, Array
from conformance.oracle.packing import pack
from conformance.report.text import printable
from conformance.results.record import Finding
from conformance.run.models import model_or_refusal
from conformance.run.runner import Runner

_AS_A_SCRIPT = ". To verify what it compiles as it runs, on its own data, leave out the name"


class Tracer:
    """Runs the user's code in a worker of its own, with the device's `python` and `env`."""

    def __init__(
        self,
        runner: Runner,
        target: Target,
        arrays: Mapping[str, Array] | None,
        train: bool,
        progress: OnProgress,
        seed: int,
    ) -> None:
        self._runner, self._target, self._progress = runner, target, progress
        self._arrays, self._train, self._seed = arrays, train, seed % 2**32
        self._last: tuple[Device, Model | Finding] | None = None

    def traced(self, device: Device) -> Model | Finding:
        host = self._host_for(device)
        if not self._last or self._last[0] != host:
            self._last = None  # Its memory goes first.
            self._last = (
                host,
                self._read(host) if self._target.is_a_module else self._captured(host),
            )
        return self._last[1]

    def _host_for(self, device: Device) -> Device:
        is_its_own = device.backend == TENSORFLOW and not self._target.is_a_module
        own = device if is_its_own or device.python else Device(type="CPU")
        env = own.env
        if self._target.is_of_keras and {**os.environ, **env}.get("KERAS_BACKEND") != "tensorflow":
            env = env | {"KERAS_BACKEND": "tensorflow"}
        kind = "GPU" if is_its_own and device.type == "GPU" else "CPU"
        return Device(type=kind).model_copy(update={"python": own.python, "env": env})

    def _captured(self, host: Device) -> Model | Finding:
        self._progress("Tracing the model, and running it in eager", 0, 0)
        target, options, packed = self._target, self._runner.options, None
        if self._arrays is not None:
            packed = {name: pack(DTYPES[x.dtype.name], x) for name, x in self._arrays.items()}
        given = str(target.path.absolute()), target.name, packed, self._train, self._seed
        env, folders = host.for_the_users_code()
        try:
            captured = self._runner.pool.read_model(
                host.model_copy(update={"env": env}),
                options.timeout,
                "capture",
                *given,
                list(options.custom_calls),
                host.type == "GPU",
                folders,
            )
        except Died as died:
            message = f"Inconclusive: as the model was loaded, traced or run in eager, {died}."
            return Finding(status=died.status, message=message, stderr=died.stderr)
        except Raised as raised:
            if raised.kind == "Unusable":
                is_code = target.path.suffix.lower() == ".py" and "inputs" in raised.message
                cause = printable(raised.message) + _AS_A_SCRIPT * is_code
                raise BadInput([Problem(cause, str(self._target))]) from None
            return Finding(
                status="error", message=f"Inconclusive: its graph cannot be read: {raised}"
            )
        return model_or_refusal(captured)

    def _read(self, host: Device) -> Model:
        self._progress("Reading the module", 0, 0)
        path, options, line = self._target.path, self._runner.options, "0"
        try:
            arrays = self._in_order()
            given = (
                path.read_bytes(),
                path.suffix.lower() == ".hlo",
                None if arrays is None else [x.shape for x in arrays],
            )
            module = self._runner.pool.read_model(
                host, options.timeout, "read", *given, list(options.custom_calls)
            )
            return model_of_module(module, os.path.relpath(path), arrays, self._seed)
        except OSError as error:
            cause = f"cannot read it: {error.strerror}"
        except SpecError as error:
            cause = str(error)
        except Died as died:
            cause = f"it is damaged: as it was parsed, {died}"
        except Raised as raised:
            if raised.kind == "ModuleNotFoundError":
                raise Unavailable(
                    f"a module cannot be read: {raised.message}. {install('pjrt')}"
                ) from None
            line, cause = (
                raised.message.split(": ", 1)
                if raised.kind == "Unreadable"
                else (line, str(raised))
            )
        raise BadInput([Problem(printable(cause), str(path), int(line))])

    def _in_order(self) -> list[Array] | None:
        if self._arrays is None:
            return None
        names = [f"arr_{number}" for number in range(len(self._arrays))]
        for name in (x for x in self._arrays if x not in names):
            raise SpecError(
                f"the inputs do not fit: a module takes arr_0, arr_1 and so on, not {name}"
            )
        return [self._arrays[x] for x in names]
