"""Runs variants on named devices, and marks the results that are known."""

import math
import time
import traceback
from collections.abc import Callable, Container
from dataclasses import replace
from functools import partial
from pathlib import Path

from conformance.backends.adapters import TENSORFLOW
from conformance.backends.devices import Device
from conformance.backends.launching import ForkServers
from conformance.backends.pool import Pool
from conformance.bundle.reading import open_bundle
from conformance.common.problems import Unavailable
from conformance.ir.variant import Variant
from conformance.judge import check_variant, judge
from conformance.judge.blame import blamed
from conformance.judge.steps.cases import culprit_in
from conformance.judge.symptoms import WrongValues
from conformance.judge.task import Check, Found, Task
from conformance.ops import OPS
from conformance.results.expectations import FIXED_SEED, Expectation, marked, own
from conformance.results.record import FAILURES, DeviceRecord, Discrepancy, Finding, Result
from conformance.run.settings import Settings
from conformance.triage.evidence import gather_evidence
from conformance.upstream.checking import check_upstream, names_in
from conformance.upstream.tests import UpstreamTest

# How a device is judged, as opposed to how it is found.
_POLICY_KEYS = {"subnormals", "fast_math", "matmul_precision", "compile"}


class Runner:
    def __init__(
        self,
        settings: Settings,
        bundled: Container[Path] = (),
        slot: int = 0,
        forks: ForkServers | None = None,
    ) -> None:
        """Starts no worker. `slot` numbers the runners of one host."""
        self.settings = settings
        self.options = settings.options
        self._bundled = bundled
        self._reruns_left = settings.options.reruns
        devices = {name: device.for_slot(slot) for name, device in settings.selected.items()}
        if self.options.device and any(x.type == "TPU" for x in devices.values()):
            devices = {name: _leaving_the_tpu_free(x) for name, x in devices.items()}
        bundle = open_bundle(self.options.bundle) if self.options.bundle else None
        self.pool = Pool(
            devices, bundle, forks or ForkServers(), self.options.passes, self.options.only_modules
        )

    def probe(self) -> list[DeviceRecord]:
        """Starts each device, to say what it is or why it will not run."""
        records = []
        for name, device in self.settings.selected.items():
            replay = self.settings.replay_of(name)
            record = partial(
                DeviceRecord,
                name=name,
                type=device.type,
                replay=replay,
                usual_profile=device.usual_profile,
            )
            try:
                environment = self._environment(name, device)
                kernels, passes = self.pool.kernels(name), self.pool.every_pass(name)
                records.append(record(environment=environment, kernels=kernels, passes=passes))
            except Unavailable as why:
                cause = str(why) if why.absent else f"it cannot start: {why}"
                required = bool(self.options.device) or not why.absent
                records.append(record(not_run=cause, required=required))
        return records

    def run(
        self,
        variant: Variant,
        device: str,
        check: Check = check_variant,
        with_evidence: bool = True,
    ) -> Result:
        once = partial(self._run_once, variant, device, check)
        return self.confirmed(once(with_evidence), partial(once, with_evidence=False))

    def names_in(self, test_file: Path, device: str) -> list[str]:
        """Raises `Unavailable` and `BadInput`."""
        return names_in(self.pool.upstream_worker(device), test_file, self.options.timeout)

    def run_upstream(self, test: UpstreamTest, device: str) -> Result:
        once = partial(self._run_upstream_once, test, device)
        return self.confirmed(once(), once)

    def confirmed(self, result: Result, once_more: Callable[[], Result]) -> Result:
        """Adds whether an unexpected failure comes again in a fresh worker."""
        if result.unexpected and result.status in FAILURES and self._reruns_left:
            self._reruns_left -= 1
            self.pool.retire()
            again = once_more()
            if again.ran:
                repeats = (again.status, again.kind) == (result.status, result.kind)
                found = _held_against(result.discrepancies, again.discrepancies)
                return result.model_copy(update={"repeats": repeats, "discrepancies": found})
        return result

    def held_against_claims(self, result: Result) -> Result:
        """A missing kernel is unexpected, where the device claims its dtypes."""
        device = self.pool.devices[result.device]
        op_types = (x for name in result.ops for x in OPS[name].graph_op_types)
        is_claimed = result.kind == "no_kernel" and device.dtypes
        if is_claimed and not device.lacks(result.message, op_types, result.dtypes):
            surprise = f"the device claims {', '.join(result.dtypes)}"
            return result.model_copy(update={"surprise": surprise})
        return result

    def mark(self, result: Result) -> Result:
        """Holds the result against the expectations and the device's claims."""
        result, device = self.held_against_claims(result), self.pool.devices[result.device]
        version = self.pool.tensorflow_version(result.device)
        is_ours = self.options.knows_defects or Path(result.file) in self._bundled
        if version is None:
            return result
        entries = self.settings.expectations if is_ours or self.options.expectations else {}
        # Its profile may allow a bundled defect, and another compiler has releases of its own.
        if result.status == "pass" and (device.declared or device.backend != TENSORFLOW):
            entries = own(entries) if self.options.expectations else {}
        return marked(result, entries, device.type, version, device.backend != TENSORFLOW)

    def expectations_on(self, device: str) -> list[Expectation]:
        """The entries that hold there. It must have started."""
        words, version = (
            (device, self.pool.devices[device].type),
            self.pool.tensorflow_version(device),
        )
        return [x for x in self.settings.expectations.values() if x.holds_on(words, version or "")]

    def _environment(self, name: str, device: Device) -> dict[str, str]:
        environment = self.pool.environment(name)
        for slot in range(1, len(device.indexes)):
            self.pool.retire()
            other_card = Pool(
                {name: device.for_slot(slot)},
                self.pool.bundle,
                only_modules=self.options.only_modules,
            )
            other_card.environment(name)
            other_card.close()
        policy = device.model_dump(include=_POLICY_KEYS, exclude_defaults=True)
        claims = {"dtypes": " ".join(device.dtypes)} if device.dtypes else {}
        policy = {key: str(value).lower() for key, value in policy.items()}
        return device.env | environment | policy | device.declared | claims

    def result_of(self, variant: Variant, device: str, found: Found) -> Result:
        """The bare result, without evidence or marks."""
        variant = (
            found.task.variant if found.task else variant
        )  # With a raw op, only that one is whole.
        return Result(
            **dict(found.finding),
            id=variant.id,
            device=device,
            ops=variant.ops,
            steps=len(variant.program.all_nodes),
            dtypes=variant.dtypes,
            gradient=variant.gradient is not None,
            expr=variant.origin.expr,
            file=str(variant.origin.file or ""),
            bundled=variant.origin.file in self._bundled,
            line=variant.origin.line,
            seconds=round(found.seconds, 3),
        )

    def _run_once(self, variant: Variant, device: str, check: Check, with_evidence: bool) -> Result:
        found = self.find(variant, device, check)
        result, task = self.result_of(variant, device, found), found.task
        variant = task.variant if task else variant
        verdict = self.mark(result)
        if task and result.status in FAILURES:
            # The oracle is spared the module where an expectation has the answer, or none is asked.
            is_needed = task.backend.can.takes_modules or (with_evidence and not verdict.blame)
            found = blamed(found) if is_needed else found
            result = self.result_of(variant, device, found)
            found = found.but(blame=(verdict := self.mark(result)).blame)
        failed = result.status in FAILURES or (result.kind == "no_kernel" and verdict.surprise)
        if task and failed and with_evidence:
            evidence = gather_evidence(found, device, self.pool.environment(device))
            culprit = result.culprit
            if isinstance(symptom := found.symptom, WrongValues) and not culprit:
                culprit = culprit_in(task, symptom.inputs, symptom.output)
            result = result.model_copy(update={"evidence": evidence, "culprit": culprit})
        is_generated = any(x.tensor.literal is None for x in variant.operands)
        if variant.draws or (is_generated and self.options.seed != FIXED_SEED):
            if result.discrepancies:
                return self.mark(self._with_fixed_inputs(result, variant, check))
            if result.status == "pass" and verdict.surprise and not variant.draws:
                # A rare defect is not gone because this seed has missed it.
                fixed = self.find(variant, device, check, seed=FIXED_SEED).finding
                if self.mark(result.model_copy(update=dict(fixed))).within_limits:
                    return result
        return verdict.model_copy(update={"evidence": result.evidence, "culprit": result.culprit})

    def _with_fixed_inputs(self, result: Result, variant: Variant, check: Check) -> Result:
        """Adds how it is wrong on inputs that are the same in every run, for limits to hold."""
        # What follows from draws is never the same twice. The draws are judged by statistics.
        found = [
            x.model_copy(update={"seed_dependent": bool(x.expected) or not variant.draws})
            for x in result.discrepancies
        ]
        if not variant.draws:
            fixed = self.find(variant, result.device, check, seed=FIXED_SEED).finding
            found += fixed.discrepancies
            if fixed.status in FAILURES and not fixed.discrepancies:
                found.append(Discrepancy(output="program", got="no_result"))
        return result.model_copy(update={"discrepancies": found})

    def _run_upstream_once(self, test: UpstreamTest, device: str) -> Result:
        started = time.monotonic()
        try:
            self.pool.environment(device)  # Only the usual worker can tell that it is there.
            worker = self.pool.upstream_worker(device)
            started = time.monotonic()
            finding = check_upstream(worker, test, self.options.timeout)
        except Unavailable as why:
            finding = no_device(why)
        result = Result(
            **dict(finding),
            id=test.id,
            device=device,
            file=str(test.path),
            own_assertions=True,
            seconds=round(time.monotonic() - started, 3),
        )
        return self.mark(result)

    def find(
        self,
        variant: Variant,
        name: str,
        check: Check = check_variant,
        limit: float = math.inf,
        seed: int | None = None,
        eager: bool = False,
    ) -> Found:
        """The bare finding. `limit` may shorten the timeout, and `seed` replace the run's."""
        device, options = self.pool.devices[name], self.options
        if device.dtypes and (others := [x for x in variant.dtypes if x not in device.dtypes]):
            message = f"the device does not claim {', '.join(others)}"
            return Found(Finding(status="unsupported", message=message))
        started = time.monotonic()
        try:
            task = Task(
                variant,
                self.pool.backend(name, min(options.timeout, limit), eager=eager),
                options.seed if seed is None else seed,
                draws=1 << (24 if options.tier == "nightly" else 20),
                names_relaxations=options.relaxations,
            )
            self.pool.passes_at_work()  # Those of other programs.
            started = time.monotonic()
            found = judge(task, check)
            # A program that is wrong about a size may write past a buffer.
            if found.finding.kind in ("shape", "missing_error") and variant.may_be_dynamic:
                self.pool.distrust()
            if rewrites := self.pool.passes_at_work():
                found = replace(found.but(passes=list(rewrites)), rewrites=rewrites)
        except Unavailable as why:
            found = Found(no_device(why))
        except Exception:
            found = Found(Finding(status="error", message=our_fault()))
        return replace(found, seconds=time.monotonic() - started)


def _held_against(first: list[Discrepancy], second: list[Discrepancy]) -> list[Discrepancy]:
    """Marks the outputs whose wrong values do not repeat, as those of uninitialised memory."""
    changed = {x.output for x in second if x.expected and x not in first}
    return [x.model_copy(update={"arbitrary": x.output in changed}) for x in first]


def our_fault() -> str:
    """The words for the exception that is being handled."""
    return f"a fault in xla-conformance itself:\n{traceback.format_exc()}"


def no_device(why: Unavailable) -> Finding:
    return Finding(status="skip", kind="no_device", message=f"it cannot start: {why}")


def _leaving_the_tpu_free(device: Device) -> Device:
    """TensorFlow takes the host's one TPU lock as it loads, whichever device it goes on to use."""
    if device.type == "TPU":
        return device
    return device.model_copy(update={"env": {"TPU_LOAD_LIBRARY": "0", **device.env}})
