"""expectations.yaml: the failures that are already known."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Annotated, Any, Literal

from packaging.specifiers import SpecifierSet
from pydantic import AfterValidator, Field, model_validator

from conformance.common import bundled
from conformance.common.ids import EXPLORED, REPLAYING
from conformance.common.migrations import current_message, former_id
from conformance.common.problems import BadInput, quote, unknown
from conformance.common.validation import Model, Words, check_version, validate
from conformance.common.yamlfile import read_yaml
from conformance.results.findings import KnownFinding, Link, Trigger
from conformance.results.limits import Limit, beyond
from conformance.results.record import FAILURES, Blame, Finding, Kind, Result

FORMAT_VERSION = 1
FIXED_SEED = 0  # Limits are about the input sets of this seed.
# The kinds of failure that have discrepancies.
_DESCRIBED = ("value", "shape", "dtype", "support", "distribution", "seeding")
_CHANGES_SHOWN = 3
_NOT_THE_COMPILERS = (
    "The module that TensorFlow made allows this result, so it is not the compiler's fault."
)
_INHERITED = "the bundled "  # Starts the place of an entry that a file extends.


def _version_range(text: str) -> str:
    try:
        return str(SpecifierSet(text))
    except ValueError:
        raise ValueError(f"{text!r} is not a version range, such as '>=2.19,<2.23'") from None


def id_matches(variant_id: str, pattern: str) -> bool:
    """Whether the pattern fits the id, or a part of it that ends at a slash."""
    if not variant_id.isascii() and pattern.isascii():
        variant_id = former_id(variant_id)
    if variant_id[:1] != pattern[:1] and pattern[:1].isalnum():  # Most often, and much quicker.
        return False
    if pattern.endswith("$"):  # A case with no matrix has its gradient under its own id.
        return fnmatchcase(variant_id, pattern[:-1])
    return fnmatchcase(f"{variant_id}/", f"{pattern.removesuffix('/')}/*")


class Expectation(Model):
    id: Annotated[Words, Field(min_length=1)]
    devices: Words = Field(default_factory=lambda: ["*"])
    tensorflow: Annotated[str, AfterValidator(_version_range)] = ""
    # An entry that expects a pass is an exception to those before it.
    status: Literal["fail", "error", "crash", "timeout", "unsupported", "pass"] = "fail"
    kind: Kind | None = None
    message: str = ""
    varies: bool = False
    finding: str = ""  # It gives the next four keys, where the entry does not.
    reason: str = ""
    blame: Blame | Literal["both"] | None = None
    link: Link | None = None
    triggers: list[Trigger] = Field(default_factory=list)
    wrong: Annotated[list[Limit], Field(min_length=1)] | None = None

    @model_validator(mode="after")
    def _is_whole(self) -> "Expectation":
        if not (self.reason or self.finding):
            raise ValueError("missing key 'reason'")
        if self.wrong and (self.status != "fail" or self.kind not in (None, *_DESCRIBED)):
            raise ValueError(f"`wrong` cannot go with {self.kind or self.status}; use `message`")
        return self

    @property
    def patterns(self) -> list[str]:
        return [*self.id, *(x for limit in self.wrong or () for x in limit.id)]

    def is_about(self, variant_id: str, device: Iterable[str], tensorflow: str) -> bool:
        """`device` is the device's name and its type."""
        is_named = any(id_matches(variant_id, pattern) for pattern in self.id)
        return is_named and self.holds_on(device, tensorflow)

    def holds_on(self, device: Iterable[str], tensorflow: str) -> bool:
        is_named = any(fnmatchcase(word, pattern) for word in device for pattern in self.devices)
        if not (is_named and self.tensorflow):
            return is_named
        return bool(tensorflow) and SpecifierSet(self.tensorflow).contains(
            tensorflow, prereleases=True
        )

    @model_validator(mode="before")
    @classmethod
    def _in_todays_words(cls, entry: Any) -> Any:
        is_ours = isinstance(entry, dict) and entry.get("status", "fail") == "fail"
        if is_ours and isinstance(message := entry.get("message"), str):
            return {**entry, "message": current_message(message)}
        return entry

    def foresees(self, finding: Finding) -> bool:
        same = finding.status == self.status and self.kind in (None, finding.kind)
        described = not self.wrong or finding.kind in _DESCRIBED
        return same and described and self.message in finding.message

    def limits_on(self, variant_id: str) -> list[Limit]:
        """None where any failure will do. A variant that no limit names gets them all."""
        if variant_id.startswith(EXPLORED):  # Its id says how it is wrong.
            return []
        limits = self.wrong or []
        named = [x for x in limits if not x.id or any(id_matches(variant_id, y) for y in x.id)]
        return named or limits


class ExpectationsFile(Model):
    version: Literal[1]
    extends: Literal["bundled"] | None = None
    passages: dict[str, str] = Field(default_factory=dict)
    findings: dict[str, KnownFinding] = Field(default_factory=dict)
    expectations: list[Expectation] | None


def load_expectations(path: Path, content: bytes | None = None) -> dict[str, Expectation]:
    """The entries by their places, as in `expectations.yaml:12`. Those it extends come first."""
    document = read_yaml(path, content)
    check_version(document, FORMAT_VERSION, "expectations")
    file = validate(ExpectationsFile, document)
    if file is None or document.problems:
        raise BadInput(document.problems)
    inherited = load_expectations(bundled.EXPECTATIONS) if file.extends else {}
    entries = {_INHERITED + place: entry for place, entry in inherited.items()}
    for number, entry in enumerate(file.expectations or []):
        place = f"{path.name}:{document.line(('expectations', number))}"
        if finding := file.findings.get(entry.finding):
            keys = ("reason", "blame", "link", "triggers")
            entry = entry.model_copy(
                update={x: getattr(entry, x) or getattr(finding, x) for x in keys}
            )
        elif entry.finding:
            cause = unknown("finding", entry.finding, file.findings)
            document.report(("expectations", number, "finding"), cause)
        entries[f"{place}, entry {number + 1}" if place in entries else place] = entry
    document.raise_problems()
    return entries


def own(entries: Mapping[str, Expectation]) -> dict[str, Expectation]:
    """Without those that the file extends."""
    return {place: x for place, x in entries.items() if not place.startswith(_INHERITED)}


def entries_about(
    result: Result, entries: Mapping[str, Expectation], device_type: str, tensorflow: str
) -> dict[str, Expectation]:
    about: dict[str, Expectation] = {}
    is_of_the_suite = result.bundled or result.id.startswith(EXPLORED)
    for place, entry in (entries if is_of_the_suite else own(entries)).items():
        if entry.is_about(result.id, (result.device, device_type), tensorflow):
            about = {} if entry.status == "pass" else about | {place: entry}
    return about


def marked(
    result: Result,
    entries: Mapping[str, Expectation],
    device_type: str,
    tensorflow: str,
    takes_modules: bool = False,
) -> Result:
    """The result as known, or with the entry that it contradicts.

    A device that `takes_modules` answers only for the module that it was given.
    """
    found = _held_against(result, entries_about(result, entries, device_type, tensorflow))
    if takes_modules and found.blame == "lowering" and found.known is None:
        return result.model_copy(update={"known": _NOT_THE_COMPILERS})
    return found


def _held_against(result: Result, about: Mapping[str, Expectation]) -> Result:
    foreseeing = {place: entry for place, entry in about.items() if entry.foresees(result)}
    limits: list[Limit] = []  # They add up, since a variant may have two defects.
    for entry in foreseeing.values():
        limits += (stated := entry.limits_on(result.id))
        if not (stated and beyond(limits, result.discrepancies)):
            known = {"known": entry.reason, "link": entry.link, "varies": entry.varies}
            known["blame"] = result.blame or (None if entry.blame == "both" else entry.blame)
            return result.model_copy(update={**known, "within_limits": bool(stated)})
    for place, entry in foreseeing.items():
        changes = beyond(limits, result.discrepancies)
        rest = (
            [f"and {len(changes) - _CHANGES_SHOWN} more"] if len(changes) > _CHANGES_SHOWN else []
        )
        lines = [f"{place} expects a milder or another failure: {entry.reason}"]
        lines += [f"  {change}" for change in [*changes[:_CHANGES_SHOWN], *rest]]
        return result.model_copy(update={"surprise": "\n".join(lines)})
    for place, entry in about.items():
        if result.status in FAILURES or (result.status == "pass" and not entry.varies):
            expected = f"{entry.status} ({entry.kind})" if entry.kind else entry.status
            if entry.message:
                expected += f" with {quote(entry.message)}"
            surprise = f"{place} expects {expected}: {entry.reason}"
            return result.model_copy(update={"surprise": surprise})
    return result


def unmatched(
    entries: Mapping[str, Expectation], ids: Sequence[str], device_words: Sequence[str]
) -> Iterator[str]:
    """A line for each pattern that fits none of the ids, or none of the devices."""
    for place, entry in own(entries).items():
        for pattern in entry.patterns:
            if not (pattern.startswith(EXPLORED) or any(id_matches(x, pattern) for x in ids)):
                yield f"{place}: {quote(pattern)} matches no variant"
        for pattern in (x for x in entry.devices if not x.startswith(REPLAYING)):
            if not any(fnmatchcase(word, pattern) for word in device_words):
                yield f"{place}: {quote(pattern)} matches no device"
