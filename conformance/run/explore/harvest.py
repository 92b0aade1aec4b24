"""Gathers an exploration's outcomes, and writes its new failures as case files."""

from collections import Counter, defaultdict
from pathlib import Path

from conformance.common.ids import EXPLORED
from conformance.frontends.cases.writing import HEADER
from conformance.results.record import Result
from conformance.run.explore.probing import Probed
from conformance.run.jobs import Outcome

CASES = "explored"


class Harvest:
    def __init__(self, folder: Path) -> None:
        self.cases = folder.absolute() / CASES
        self.programs = 0
        self.by_cause: dict[str, list[Result]] = defaultdict(list)
        self.elements: Counter[str] = Counter()
        self._texts: dict[str, str] = {}  # By cause.

    def add(self, probed: list[Probed]) -> Outcome:
        """What to record for one generated program."""
        self.programs += bool(probed)
        results = [self._written(x) if x.case else x.result for x in probed]
        files = {}
        for each, result in zip(probed, results, strict=True):
            cause = result.id.partition("/")[0]
            if cause.startswith(EXPLORED) or each.case:
                self.by_cause[cause].append(result)
            if each.case:
                files[f"{CASES}/{cause}.yaml"] = self._texts[cause].encode()
            files |= {f"{CASES}/{name}": content for name, content in each.files.items()}
            if each.accuracy:
                counts = each.accuracy.model_dump(include={"elements", "undefined", "too_wide"})
                self.elements.update(counts)
        return Outcome(results, files)

    def _written(self, outcome: Probed) -> Result:
        cause = outcome.result.id.partition("/")[0]
        before = self._texts.get(cause, HEADER)
        self._texts[cause] = before + outcome.case
        path = self.cases / f"{cause}.yaml"
        return outcome.result.model_copy(update={"file": str(path), "line": before.count("\n") + 1})
