"""Runs a sweep in several processes. Each has a device worker, and judges every n-th chunk."""

from collections.abc import Callable, Generator
from contextlib import closing
from dataclasses import dataclass
from functools import partial

import numpy as np

from conformance.checks import run_check
from conformance.checks.proof import prove
from conformance.checks.trial import Trial
from conformance.checks.values import wrong_type
from conformance.checks.wanted import policy_of
from conformance.checks.wire import unpack
from conformance.devices.config import Device
from conformance.devices.pool import Pool
from conformance.fanout import fan_out
from conformance.numerics.bounded import Bounded
from conformance.numerics.compare import CHUNK
from conformance.problems import Unavailable
from conformance.results.record import Finding
from conformance.spec.inputs import InputSet
from conformance.sweep.plan import Sweep
from conformance.sweep.tally import Tally

_Send = Callable[[Tally | Finding], None]


@dataclass(frozen=True)
class _Share:
    sweep: Sweep
    device: Device
    chunks: range
    timeout: float


def run_sweep(
    sweep: Sweep, device: Device, workers: int, timeout: float
) -> Generator[Tally | Finding, None, None]:
    """A tally for each chunk, and for each process a finding that says how it ended."""
    shares = (
        _Share(sweep, device.for_slot(slot), sweep.chunks[slot::workers], timeout)
        for slot in range(workers)
    )
    with closing(fan_out(_work, shares)) as reports:
        for report in reports:
            yield report or Finding(status="error", message="a process of the sweep has died")


def _work(share: _Share, send: _Send) -> None:
    pool = Pool({"": share.device})
    try:
        new_worker = partial(pool.worker, "")
        trial = Trial(share.sweep.variant(), share.device, new_worker(), 0, 0, new_worker)
        send(run_check(partial(_check, share, send), trial))
    except Unavailable as why:
        send(Finding(status="skip", kind="no_device", message=str(why)))


def _check(share: _Share, send: _Send, trial: Trial) -> Finding:
    variant, dtype, policy = (
        trial.variant,
        share.sweep.dtype,
        policy_of(share.device, trial.variant),
    )
    for start in share.chunks:
        operands, count = share.sweep.values(start)
        inputs = InputSet("sweep", operands)
        trial.worker.allow(share.timeout)
        if start == share.chunks[0]:
            trial.trace(inputs)
        results = trial.run(inputs)
        if wrong := wrong_type(variant, results):
            return wrong
        if start == share.chunks[0] and (proof := prove(trial)).status != "pass":
            return proof
        got, tally = unpack(results[0]), Tally()
        with np.errstate(all="ignore"):
            for first in range(0, count, CHUNK):
                block = slice(first, min(first + CHUNK, count))
                values = [x[block] for x in operands]
                [wanted] = variant.oracle.evaluate(
                    policy, [Bounded.exact(dtype, x) for x in values]
                )
                tally.judge(dtype, values, got[block], wanted)
        send(tally)
    return prove(trial)
