"""Checks: a variant and a device give a finding."""

from collections.abc import Callable

from conformance.checks.errors import check_error
from conformance.checks.randomness import check_randomness
from conformance.checks.raw_programs import finish_program
from conformance.checks.trial import Trial
from conformance.checks.values import check_values
from conformance.devices.process import Died, Raised
from conformance.results.record import Finding, Kind

Check = Callable[[Trial], Finding]


def check_variant(trial: Trial) -> Finding:
    if trial.variant.demands.raises:
        return check_error(trial, next(trial.input_sets()))
    return check_randomness(trial) if trial.variant.draws else check_values(trial)


def run_check(check: Check, trial: Trial) -> Finding:
    """The check's finding, or what stopped it."""
    try:
        return finish_program(trial) or check(trial)
    except Raised as raised:
        if not raised.unsupported:
            return Finding(status="error", message=str(raised))
        # A TypeError comes from the op's definition, which is the same for every device.
        kind: Kind | None = None if raised.kind == "TypeError" else "no_kernel"
        return Finding(status="unsupported", kind=kind, message=str(raised))
    except Died as died:
        return Finding(status=died.status, message=str(died), stderr=died.stderr)
