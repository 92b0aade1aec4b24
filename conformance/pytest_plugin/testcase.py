"""XLATestCase: the base class of case files' tests and of checks written in Python."""

import atexit
import inspect
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, ClassVar

from absl.testing import parameterized

from conformance.common.ids import shell_safe
from conformance.common.options import Options
from conformance.frontends.python import variants_of
from conformance.ir.variant import Variant
from conformance.judge import check_variant
from conformance.judge.task import Check, Found, Task
from conformance.judge.values import wrong_type
from conformance.oracle.dtypes import Array
from conformance.oracle.packing import unpack
from conformance.report.text import describe, skip_reason
from conformance.results.record import Result
from conformance.run.in_process import result_on, subject_of
from conformance.run.runner import Runner
from conformance.run.settings import Settings
from conformance.upstream.tests import UpstreamTest


@cache
def _default_runner() -> Runner:
    runner = Runner(Settings.load(Options(device=["cpu"])))
    atexit.register(runner.pool.close)
    return runner


class XLATestCase(parameterized.TestCase):
    """Runs programs under XLA. Its public members are `device`, `check`, `evaluate` and `verify`.

    Under pytest with an `--xla-` option, each test runs once on each selected device and becomes
    a result in the report. Anywhere else it runs on the CPU.
    """

    _runner: ClassVar[Runner | None] = None
    _upstream: ClassVar[Mapping[str, UpstreamTest]] = {}  # What its methods stand for, if any.
    _result: Result | None = None  # Of the last program that this test ran.
    _known: Result | None = None  # Its first known failure. The test goes on after one.

    @property
    def device(self) -> str:
        """The name in devices.yaml of the device that this test runs on."""
        return self._testMethodName.rpartition("[")[2].removesuffix("]") if self._runner else "cpu"

    def check(self, expr: str, inputs: Mapping[str, object] | None = None, **keys: object) -> None:
        """Checks one case, as in a case file.

        Each input is an array, or a mapping as under `inputs`. `keys` are the case's other keys,
        such as `gradient`, `expect`, `tolerance`, `raises` and `matrix`.
        """
        unjudged = None
        for variant in self._variants(expr, inputs or {}, keys):
            result = self._result_of(variant)
            if result.unexpected:
                self._conclude(result)
            elif not result.was_judged:  # The other variants may yet fail.
                unjudged = unjudged or result
            elif result.status != "pass":
                self._known = self._known or result
            self._result = result
        if unjudged:
            self._conclude(unjudged)

    def evaluate(self, expr: str, inputs: Mapping[str, object] | None = None) -> Any:
        """The device's result as an array, or a list of several, for the test itself to judge."""
        [variant] = self._variants(expr, inputs or {}, {})
        arrays: list[Array] = []

        def fetch(task: Task) -> Found:
            executable = task.compile(first := next(task.input_sets()))
            results = executable.run(first)
            if wrong := wrong_type(task.on(first).variant, results):
                return Found(wrong, task, first)
            count = len(task.variant.program.outputs)
            arrays.extend(unpack(result).copy() for result in results[:count])
            return Found(executable.prove(), task, first)

        self._run(variant, fetch)
        return arrays[0] if len(arrays) == 1 else arrays

    def verify(self, fn: Callable[..., Any], *args: Any, train: bool = False) -> None:
        """Checks a TensorFlow function or a Keras model, as `conformance verify` does."""
        subject = subject_of(fn, args, train, self._result_id())
        result = result_on(self._runner or _default_runner(), subject, self.device)
        if result.status != "pass" and result.known:
            self._known, self._result = self._known or result, result
        else:
            self._conclude(result)

    def _result_id(self) -> str:
        method = self._testMethodName.removesuffix(f"[{self.device}]")
        if method in self._upstream:
            return self._upstream[method].id
        module = type(self).__module__.rpartition(".")[2]
        return "/".join(map(shell_safe, [module, f"{type(self).__name__}.{method}"]))

    def _variants(
        self, expr: str, inputs: Mapping[str, object], keys: Mapping[str, object]
    ) -> Sequence[Variant]:
        caller = inspect.stack(context=0)[2]
        return variants_of(
            expr, inputs, keys, self._result_id(), Path(caller.filename), caller.lineno
        )

    def _run(self, variant: Variant, check: Check = check_variant) -> None:
        self._conclude(self._result_of(variant, check))

    def _result_of(self, variant: Variant, check: Check = check_variant) -> Result:
        return (self._runner or _default_runner()).run(variant, self.device, check)

    def _run_upstream(self, test: UpstreamTest) -> None:
        self._conclude((self._runner or _default_runner()).run_upstream(test, self.device))

    def _conclude(self, result: Result) -> None:
        self._result = result
        if result.status == "pass":  # If a failure is expected, a later program may yet give it.
            return
        if result.unexpected:
            self.fail(f"{result.id} on {result.device}\n{describe(result)}")
        self.skipTest(skip_reason(result))
