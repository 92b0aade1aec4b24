"""Several case files as one suite."""

import hashlib
import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from pathlib import Path

from conformance.bundle.reading import open_bundle
from conformance.bundle.variants import in_bundle
from conformance.common.bulk import without_collection
from conformance.common.bundled import is_bundled_case_file
from conformance.common.discovery import is_python
from conformance.common.ids import prefixes_of, starts_with
from conformance.common.options import Options
from conformance.common.problems import BadInput, Problem, ProblemList
from conformance.common.yamlfile import read_content
from conformance.frontends.cases.casefile import candidates_in_file, id_prefix, load_case_file
from conformance.frontends.cases.expand import Candidate, built
from conformance.ir.variant import TIERS, Origin, Tier, Variant
from conformance.upstream.tests import UpstreamTest, tests_named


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
        self._offers: dict[Path, list[Variant | Candidate]] = {}
        self._origins: dict[str, Origin] = {}  # By id.
        self.upstream: dict[Path, list[UpstreamTest]] = {}  # By resolved path.

    @property
    def ids(self) -> Iterable[str]:
        return [*self._origins, *(x.id for tests in self.upstream.values() for x in tests)]

    @property
    def digest(self) -> str:
        """A hash of the files' names and contents, wherever they lie."""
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

    def offered(self, paths: Iterable[Path]) -> list[Variant | Candidate]:
        """Loads the files, but builds of the bundled ones only what the selection looks into."""
        variants: list[Variant | Candidate] = []
        with ProblemList() as problems:
            for path in paths:
                with problems.gather():
                    variants += self._offer(path) if self._is_trusted(path) else self._load(path)
        return variants

    def ids_that_may_match(self, patterns: Collection[str]) -> Iterator[str]:
        """The ids in any tier of the files that have been read."""
        yield from self.ids
        starts = {re.split(r"[/*?\[$]", x)[0] for x in patterns}
        for path in self.bundled:
            if id_prefix(path).startswith(tuple(starts)):
                yield from (x.id for x in candidates_in_file(path, self._content(path), TIERS[-1]))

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

    def _is_trusted(self, path: Path) -> bool:
        """The bundled files are known to be valid without expanding them."""
        is_eligible = self._options and not self._bundle and not is_python(path)
        return bool(is_eligible and self._is_bundled(path))

    def _is_named(self, path: Path) -> bool:
        ids = self._options.ids if self._options else ()
        return any(starts_with(prefix, id_prefix(path)) for prefix in ids)

    def _is_passed_over(self, path: Path) -> bool:
        """Whether the ids are all of other files. A misspelt id or tag needs every file's."""
        assert self._options
        named = {x.partition("/")[0] for x in self._options.ids}
        others = {id_prefix(Path(x)) for x in self._options.files} - {id_prefix(path)}
        return bool(named) and named <= others and not self._options.tag

    def _top_tier(self, path: Path) -> Tier:
        options = self._options
        if self._bundle:
            return self._bundle.manifest.contents.top_tier
        if not (options and options.files and self._is_trusted(path)) or self._is_named(path):
            return TIERS[-1]
        return next((tier for tier in TIERS if tier == options.tier), TIERS[-1])

    @without_collection()
    def _offer(self, path: Path) -> list[Variant | Candidate]:
        if path.resolve() not in self._offers:
            assert self._options
            options = self._options
            self.bundled.add(path)
            content, tier = self._content(path), self._top_tier(path)
            found = [] if self._is_passed_over(path) else candidates_in_file(path, content, tier)
            self._register(path, found)
            prefixes = {x.removesuffix("/") for x in options.ids}
            looks_inside = options.op or options.dtype or options.shard
            self._offers[path.resolve()] = [
                built(x)
                if looks_inside and not (prefixes and prefixes.isdisjoint(prefixes_of(x.id)))
                else x
                for x in found
            ]
        return self._offers[path.resolve()]

    def _load(self, path: Path) -> list[Variant]:
        if is_python(path):
            raise BadInput([Problem("a Python file can only be run or listed", str(path))])
        if path.resolve() not in self._files:
            if self._is_bundled(path):
                self.bundled.add(path)
            variants = load_case_file(path, self._content(path), self._top_tier(path))
            variants = list(in_bundle(self._bundle, variants)) if self._bundle else variants
            self._register(path, variants)
            self._files[path.resolve()] = variants
        return self._files[path.resolve()]

    def _register(self, path: Path, variants: Iterable[Variant | Candidate]) -> None:
        clashes: dict[int, Problem] = {}  # One for each case is enough.
        for variant in variants:
            origin = variant.origin
            if (first := self._origins.setdefault(variant.id, origin)) is not origin:
                cause = f"duplicate id {variant.id}, first made at {first.file}:{first.line}"
                clashes.setdefault(origin.line, Problem(cause, str(path), origin.line))
        if clashes:
            raise BadInput(clashes.values())
