"""Several case files as one suite."""

import hashlib
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from conformance.bundle.reading import open_bundle
from conformance.common.bundled import is_bundled_case_file
from conformance.common.discovery import is_python
from conformance.common.ids import starts_with
from conformance.common.options import Options
from conformance.common.problems import BadInput, Problem, ProblemList
from conformance.common.yamlfile import read_content
from conformance.compat.tests import UpstreamTest, tests_named
from conformance.ir.variant import TIERS, Tier, Variant
from conformance.sources.cases.casefile import candidates_in_file, id_prefix, load_case_file
from conformance.sources.cases.expand import Candidate
from conformance.sources.replayed import in_bundle


class Suite:
    """Loads each file once, and keeps ids unique across files."""

    def __init__(
        self, contents: Mapping[Path, bytes] | None = None, options: Options | None = None
    ) -> None:
        """`contents` stands in for the files, which may lie on another machine.

        With a command's `options`, variants that it cannot want may be left out.
        """
        self._options = options
        self._bundle = open_bundle(options.bundle) if options and options.bundle else None
        self.contents = dict(contents or (self._bundle.case_files() if self._bundle else {}))
        self.bundled: set[Path] = set()
        self._files: dict[Path, list[Variant]] = {}
        self._by_id: dict[str, Variant] = {}
        self.upstream: dict[Path, list[UpstreamTest]] = {}  # By resolved path.

    @property
    def ids(self) -> Iterable[str]:
        return [*self._by_id, *(x.id for tests in self.upstream.values() for x in tests)]

    @property
    def digest(self) -> str:
        """Of the files' names and contents, wherever they lie."""
        files = sorted((path.name, content) for path, content in self.contents.items())
        return hashlib.sha256(ascii(files).encode()).hexdigest()[:16]

    def load(self, paths: Iterable[Path]) -> list[Variant]:
        """Raises `BadInput` with the problems of all the files."""
        variants: list[Variant] = []
        with ProblemList() as problems:
            for path in paths:
                with problems.gather():
                    variants += self._load(path)
        return variants

    def candidates(self, paths: Sequence[Path]) -> Sequence[Variant | Candidate]:
        """As `load`, but quick where the files are bundled ones, each given once.

        A test holds that each of their candidates is a variant.
        """
        names = {path.name for path in paths if self._is_bundled(path)}
        if len(names) < len(paths):
            return self.load(paths)
        files = (candidates_in_file(x, self._content(x), self._top_tier(x)) for x in paths)
        return [candidate for file in files for candidate in file]

    def add_upstream(self, path: Path, names: Iterable[str]) -> list[UpstreamTest]:
        """Takes in a test file, which only a worker can read. Raises `BadInput`."""
        tests = tests_named(path, names)
        if clashes := {test.id for test in tests}.intersection(self.ids):
            cause = f"duplicate id {min(clashes)}: another file has the same name"
            raise BadInput([Problem(cause, str(path))])
        self.upstream[path.resolve()] = tests
        return tests

    def _content(self, path: Path) -> bytes:
        if path.absolute() not in self.contents:
            self.contents[path.absolute()] = read_content(path)
        return self.contents[path.absolute()]

    def _is_bundled(self, path: Path) -> bool:
        return is_bundled_case_file(path.name, self._content(path))

    def _top_tier(self, path: Path) -> Tier:
        """Most of the bundled suite is nightly, and is known to be valid without expanding it."""
        options = self._options
        if self._bundle:
            return self._bundle.manifest.contents.top_tier
        if not (options and options.files and self._is_bundled(path)) or options.expectations:
            return TIERS[-1]
        named = any(starts_with(prefix, id_prefix(path)) for prefix in options.ids)
        return next((tier for tier in TIERS if tier == options.tier and not named), TIERS[-1])

    def _load(self, path: Path) -> list[Variant]:
        if is_python(path):
            raise BadInput([Problem("a Python file can only be run or listed", str(path))])
        if path.resolve() not in self._files:
            if self._is_bundled(path):
                self.bundled.add(path)
            variants = load_case_file(path, self._content(path), self._top_tier(path))
            variants = list(in_bundle(self._bundle, variants)) if self._bundle else variants
            clashes: dict[int, Problem] = {}  # One for each case is enough.
            for variant in variants:
                first = self._by_id.setdefault(variant.id, variant)
                if first is not variant:
                    place = f"{first.origin.file}:{first.origin.line}"
                    cause = f"duplicate id {variant.id}, first made at {place}"
                    clashes.setdefault(
                        variant.origin.line, Problem(cause, str(path), variant.origin.line)
                    )
            if clashes:
                raise BadInput(clashes.values())
            self._files[path.resolve()] = variants
        return self._files[path.resolve()]
