"""The check for a case with `raises`."""

import re

from conformance.checks.mismatch import eager_results
from conformance.checks.trial import Trial
from conformance.devices.process import Raised
from conformance.devices.worker.serving import Packed
from conformance.ir.inputs import InputSet
from conformance.results.record import Finding, Proof


def check_error(trial: Trial, inputs: InputSet) -> Finding:
    pattern = trial.variant.demands.raises
    proof = Proof(device=trial.device_name, raised_by="tracing", folded_ops=trial.variant.ops)
    try:
        trial.trace(inputs)
        proof = Proof(device=trial.device_name, raised_by="xla")
        results = trial.run(inputs)
    except Raised as raised:
        if re.search(pattern, str(raised)):
            return Finding(status="pass", message=str(raised), proof=proof)
        if raised.unsupported:
            raise
        message = f"expected an error that matches {pattern!r}, got {raised}"
        return Finding(status="fail", kind="wrong_error", message=message)
    eager = eager_results(trial, inputs)
    return Finding(
        status="fail",
        kind="missing_error",
        message=f"expected an error that matches {pattern!r}, got {_types(results)}",
        eager=eager if isinstance(eager, str) else f"eager gives {_types(eager)}",
    )


def _types(results: list[Packed]) -> str:
    return ", ".join(f"{name}{list(shape)}" for name, shape, _ in results) or "no result"
