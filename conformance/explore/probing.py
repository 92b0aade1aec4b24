"""One process's part of an exploration: it checks programs, and shrinks those that fail."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from conformance.explore.causes import cause_of, circumstances
from conformance.explore.programs import generate
from conformance.problems import Mistake
from conformance.results.record import FAILURES, Accuracy, Result
from conformance.runner import Runner
from conformance.settings import Settings
from conformance.shrink.draft import Draft
from conformance.shrink.search import Bench, NotReproduced, Search, way_of_failing
from conformance.shrink.writing import HEADER, case_text
from conformance.spec.casefile import load_case_file

_AS_GENERATED = "explore"
# For one failure. Tries make it repeat, and seconds keep a crash from taking all night.
_SHRINKING_TRIES = 400
_SHRINKING_SECONDS = 60


@dataclass(frozen=True)
class Share:
    settings: Settings  # With one device.
    slot: int
    numbers: range
    seconds: float


@dataclass(frozen=True)
class Outcome:
    result: Result  # Of a failure, that of its shrunk form.
    accuracy: Accuracy | None  # Of the program as it was generated.
    case: str = ""  # Of a failure, as an item of a case file.


def probe(share: Share, send: Callable[[list[Outcome]], None]) -> None:
    """Sends the outcomes of each program."""
    runner, started = Runner(share.settings, slot=share.slot), time.monotonic()
    [device] = share.settings.wanted
    for number in share.numbers:
        draft = generate(runner.options.seed, number)
        forms = [draft.without("gradient")]
        forms += [replace(draft, keys={"gradient": "only"})] * ("gradient" in draft.keys)
        bench = Bench(runner, device, f"{_AS_GENERATED}/p{number}")
        send(outcomes := [_outcome(bench, form, number) for form in forms])
        if time.monotonic() - started > share.seconds or not outcomes[-1].result.ran:
            return


def _outcome(bench: Bench, draft: Draft, number: int) -> Outcome:
    variant = draft.variant(bench.variant_id)
    first = bench.runner.run(variant, bench.device, with_evidence=False)
    if first.status not in FAILURES:
        return Outcome(first.model_copy(update={"file": ""}), first.accuracy)
    with suppress(NotReproduced, Mistake):
        search = Search(bench, variant, first, _SHRINKING_SECONDS, _SHRINKING_TRIES)
        core = search.run()
        shrunk = core.variant()
        name = f"{circumstances(shrunk)}.p{number}{'g' * bool(variant.gradient)}"
        about = f"Shrunk from {'the gradient of ' * bool(variant.gradient)}{variant.case.expr}"
        text = case_text({"name": name, "about": about, **core.whole_case(name)})
        result = _as_written(bench, cause_of(shrunk, search.best.finding), text)
        if way_of_failing(result) == way_of_failing(first):
            return Outcome(result, first.accuracy, text)
    # A case of its own, with the id that its values came from.
    text = case_text(draft.whole_case(variant.case.name))
    again = _as_written(bench, _AS_GENERATED, text)
    repeats = way_of_failing(again) == way_of_failing(first)
    result = (again if repeats else first).model_copy(update={"repeats": repeats})
    return Outcome(result, first.accuracy, text)


def _as_written(bench: Bench, file: str, case: str) -> Result:
    [variant] = load_case_file(Path(f"{file}.yaml"), (HEADER + case).encode())
    return bench.runner.run(variant, bench.device)
