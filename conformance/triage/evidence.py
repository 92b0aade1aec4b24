"""Gathers what a bug report needs, while the worker that failed is still at hand."""

import re
from collections.abc import Mapping
from contextlib import suppress
from itertools import groupby

import numpy as np

from conformance.backends.protocol import Source, Stopped
from conformance.common.problems import SpecError, Unavailable
from conformance.common.yamlwriter import dump_yaml
from conformance.ir.inputs import InputSet
from conformance.ir.operand import Operand
from conformance.ir.python_source import PythonSource
from conformance.ir.variant import Variant
from conformance.judge.symptoms import Unrepeated, WrongDraws, WrongResidual, WrongValues
from conformance.judge.task import Found, Task
from conformance.results.record import Evidence, Finding
from conformance.triage.script import NoScript, Probe, Script, write_script
from conformance.triage.wrong_behaviour import about_behaviour
from conformance.triage.wrong_draws import about_distribution, about_repeating
from conformance.triage.wrong_residual import about_a_residual
from conformance.triage.wrong_values import about_values

_MOST_CHARACTERS = 20_000
_LARGEST_MODULE = 1 << 20
_MOST_ITEMS = 32
_METADATA = re.compile(r', metadata=\{(?:"(?:\\.|[^"\\])*"|[^"}])*\}')


def gather_evidence(found: Found, name: str, environment: Mapping[str, str]) -> Evidence:
    """`name` and `environment` are the device's. What goes wrong here leaves the finding alone."""
    task, finding, inputs = found.task, found.finding, found.inputs
    assert task
    if inputs:
        with suppress(SpecError):
            task = task.on(inputs)
    variant, is_built = task.variant, found.stage != "trace"
    hlo, kernels = _as_compiled(task, finding, inputs) if inputs and is_built else (None, [])
    script = no_script = None
    try:
        if not inputs or finding.kind == "unproved" or found.stage == "inspect":
            raise NoScript("the program gave no wrong result, but its pass could not be proved")
        source = task.backend.source(variant, inputs)
        parts = Script.of(variant, source, _probe(task, source, found, inputs))
        subject = f"{variant.id} on {name}"
        script = write_script(parts, task.backend.device, environment, subject, finding)
    except NoScript as why:
        no_script = str(why)
    except Exception as error:
        no_script = f"a fault in xla-conformance itself: {error!r}"
    is_a_module = task.backend.can.takes_modules
    written = variant.origin.written
    case = written and _brief(written.model_dump(by_alias=True, exclude_unset=True))
    return Evidence(
        case=_cut(dump_yaml(case) if case else ""),
        signature=_cut(_signature(variant)),
        hlo=hlo and _cut(hlo),
        module=f"{hlo}\n" if hlo and is_a_module and len(hlo) <= _LARGEST_MODULE else None,
        script=script,
        no_script=no_script,
        kernels=kernels,
    )


def _probe(task: Task, source: Source, found: Found, inputs: InputSet) -> Probe:
    match symptom := found.symptom:
        case WrongValues():
            return about_values(task, source, symptom)
        case WrongResidual():
            return about_a_residual(source, symptom)
        case WrongDraws() | Unrepeated() if not isinstance(source, PythonSource):
            raise NoScript("it is judged by statistics, and its StableHLO is in the report")
        case WrongDraws() if isinstance(source, PythonSource):
            return about_distribution(task, source, symptom)
        case Unrepeated() if isinstance(source, PythonSource):
            return about_repeating(source, symptom, inputs)
    return about_behaviour(task, source, found.finding, inputs)


def _as_compiled(task: Task, finding: Finding, inputs: InputSet) -> tuple[str | None, list[str]]:
    """The module that the compiler got, and the op types that it came from."""
    text, op_types = None, []
    # After a crash, the next variant would have had to start a worker anyway.
    if task.backend.alive or finding.status == "crash":
        with suppress(Stopped, Unavailable):
            executable = task.compile(inputs)
            op_types = executable.op_types()
            text = _METADATA.sub("", executable.text(inputs)).strip()
    return text, op_types


def _signature(variant: Variant) -> str:
    def listed(types: list[str]) -> str:
        runs = [(text, len(list(run))) for text, run in groupby(types)]
        return ", ".join(text + (f" ({n:,} of them)" if n > 1 else "") for text, n in runs)

    def spelled(x: Operand) -> str:
        mode = "" if x.mode == "parameter" else f"{x.mode} "
        bound = f" in {x.passed_type}" if x.bounds else ""
        return f"{x.name.partition('[')[0]}: {mode}{x.tensor}{bound}"

    operands = list(map(spelled, variant.operands))
    results = "an error" if variant.demands.raises else listed(list(map(str, variant.results)))
    return f"({listed(operands)}) -> {results}"


def _brief(value: object) -> object:
    """The value as plain data, with long lists cut."""
    if isinstance(value, np.ndarray | np.generic):
        return _brief(list(np.asarray(value)[: _MOST_ITEMS + 1]) if value.ndim else value.item())
    if isinstance(value, dict):
        return {str(key): _brief(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [*map(_brief, value[:_MOST_ITEMS]), *(["..."] if len(value) > _MOST_ITEMS else [])]
    return value if type(value) in (bool, int, float, type(None)) else str(value)


def _cut(text: str) -> str:
    excess = len(text) - _MOST_CHARACTERS
    return text if excess <= 0 else f"{text[:_MOST_CHARACTERS]}\n... and {excess:,} more characters"
