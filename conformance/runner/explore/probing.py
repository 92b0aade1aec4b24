"""One process's part of an exploration: it checks programs, and shrinks those that fail."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from conformance.common.problems import SpecError
from conformance.ir.variant import Variant
from conformance.results.record import FAILURES, Accuracy, Result
from conformance.runner.core import Runner
from conformance.runner.explore.causes import cause_of, circumstances
from conformance.runner.settings import Settings
from conformance.sources.cases.casefile import load_case_file
from conformance.sources.cases.writing import HEADER, case_text
from conformance.sources.generated.programs import AS_GENERATED, generate
from conformance.triage.shrink.search import Bench, NotReproduced, Search, way_of_failing

# For one failure. Tries make it repeat, and seconds keep a crash from taking all night.
_SHRINKING_TRIES = 400
_SHRINKING_SECONDS = 60


@dataclass(frozen=True)
class ExploreTask:
    settings: Settings  # With one device.
    slot: int
    numbers: range
    seconds: float


@dataclass(frozen=True)
class Probed:
    result: Result  # Of a failure, that of its shrunk form.
    accuracy: Accuracy | None  # Of the program as it was generated.
    case: str = ""  # Of a failure, as an item of a case file.


def probe(task: ExploreTask, send: Callable[[list[Probed]], None]) -> None:
    """Sends the outcomes of each program."""
    runner, started = Runner(task.settings, slot=task.slot), time.monotonic()
    [device] = task.settings.selected
    for number in task.numbers:
        variants = generate(runner.options.seed, number)
        bench = Bench(runner, device, variants[0].id)
        send(outcomes := [_outcome(bench, variant, number) for variant in variants])
        if time.monotonic() - started > task.seconds or not outcomes[-1].result.ran:
            return


def _outcome(bench: Bench, variant: Variant, number: int) -> Probed:
    first = bench.runner.run(variant, bench.device, with_evidence=False)
    if first.status not in FAILURES:
        return Probed(first, first.accuracy)
    with suppress(NotReproduced, SpecError):
        search = Search(bench, variant, first, _SHRINKING_SECONDS, _SHRINKING_TRIES)
        shrunk = search.run()
        name = f"{circumstances(shrunk)}.p{number}{'g' * bool(variant.gradient)}"
        about = f"Shrunk from {'the gradient of ' * bool(variant.gradient)}{variant.origin.expr}"
        text = case_text(shrunk, name, about)
        result = _as_written(bench, cause_of(shrunk, search.best.finding), text)
        if way_of_failing(result) == way_of_failing(first):
            return Probed(result, first.accuracy, text)
    # A case of its own, with the id that its values came from.
    text = case_text(variant, f"p{number}")
    again = _as_written(bench, AS_GENERATED, text)
    repeats = way_of_failing(again) == way_of_failing(first)
    result = (again if repeats else first).model_copy(update={"repeats": repeats})
    return Probed(result, first.accuracy, text)


def _as_written(bench: Bench, file: str, case: str) -> Result:
    [variant] = load_case_file(Path(f"{file}.yaml"), (HEADER + case).encode())
    return bench.runner.run(variant, bench.device)
