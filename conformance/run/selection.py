"""Which variants a command is about."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import TypeVar

from conformance.common import bundled
from conformance.common.discovery import SUFFIXES, find_case_files
from conformance.common.ids import prefixes_like, prefixes_of
from conformance.common.options import Options
from conformance.common.problems import BadInput, Problem, SpecError, closest, unknown
from conformance.expression.interpret import unknown_op
from conformance.frontends.cases.expand import Candidate
from conformance.ir.variant import TIERS, Variant
from conformance.ops import OPS
from conformance.oracle.dtypes import dtypes_named
from conformance.run.shard import Shard
from conformance.upstream.tests import UpstreamTest

_WHOLE = Shard()

Selectable = Variant | UpstreamTest | Candidate
Selected = TypeVar("Selected", bound=Selectable)


def split_targets(targets: Sequence[str]) -> tuple[list[Path], list[str]]:
    """The files and the ids among a command's arguments. With no path, the bundled suite."""
    paths = [target for target in targets if _is_path(target)]
    files = find_case_files(map(Path, paths)) if paths else find_case_files([bundled.CASES])
    if not files:
        raise BadInput([Problem(f"no case files in {', '.join(paths)}")])
    return files, [target for target in targets if target not in paths]


def _is_path(target: str) -> bool:
    path = Path(target)
    try:
        # A folder of results may well be called `matmul`, like the ids that it is about.
        folder = path.is_dir() and (find_case_files([path]) or not _names_bundled_file(target))
        return bool(
            folder
            or path.is_file()
            or path.suffix.lower() in (*SUFFIXES, ".py")
            or path.is_absolute()
        )
    except OSError:  # An id may be longer than a file's name can be.
        return False


def _names_bundled_file(target: str) -> bool:
    return (bundled.CASES / f"{target.removesuffix('/')}.yaml").is_file()


@dataclass(frozen=True)
class Selection:
    """A variant must match one value of each field that has any."""

    ids: tuple[str, ...] = ()
    ops: tuple[str, ...] = ()
    dtypes: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    tier: str = "standard"
    shard: Shard = _WHOLE

    @classmethod
    def of(cls, options: Options) -> "Selection":
        ops, tier = options.op, options.tier
        dtype_names: list[str] = []
        causes = [unknown_op(op, OPS) for op in ops if op not in OPS]
        causes += [] if tier in TIERS else [unknown("tier", tier, TIERS)]
        for spelling in options.dtype:
            try:
                dtype_names += [dtype.name for dtype in dtypes_named(spelling)]
            except SpecError as error:
                causes.append(str(error))
        try:
            shard = Shard.parse(options.shard)
        except SpecError as error:
            causes.append(str(error))
        if causes:
            raise BadInput(map(Problem, causes))
        op_names = tuple(OPS[op].name for op in ops)
        ids, tags = tuple(options.ids), tuple(options.tag)
        return cls(ids, op_names, tuple(dtype_names), tags, tier, shard)

    @cached_property
    def _prefixes(self) -> frozenset[str]:
        """A set, since a script may pass thousands of ids."""
        return frozenset(prefix.removesuffix("/") for prefix in self.ids)

    def admits(self, variant: Selectable) -> bool:
        """Whether the variant is selected, in any shard."""
        tiers: Sequence[str] = TIERS
        in_tier = tiers.index(variant.tier) <= tiers.index(self.tier)
        return (
            # A variant that is named in full is selected, whatever its tier.
            (in_tier or variant.id in self._prefixes)
            and (not self.ids or not self._prefixes.isdisjoint(prefixes_of(variant.id)))
            and (not self.ops or any(op in variant.ops for op in self.ops))
            and (not self.dtypes or any(dtype in variant.dtypes for dtype in self.dtypes))
            and (not self.tags or any(tag in variant.tags for tag in self.tags))
        )

    def pick(self, variants: Sequence[Selected]) -> list[Selected]:
        """Raises `BadInput` for an id or tag that means nothing, and for an empty selection."""
        tags = {tag for variant in variants for tag in variant.tags}
        causes = [unknown("tag", tag, tags) for tag in self.tags if tag not in tags]
        if self.ids:
            unmet = self._prefixes.difference(x for each in variants for x in prefixes_of(each.id))
            strays = [x for x in self.ids if x.removesuffix("/") in unmet]
            # The search for a like one is slow.
            causes += [_unknown_id(x, variants if n < 10 else ()) for n, x in enumerate(strays)]
        picked = [variant for variant in variants if self.admits(variant)]
        if not picked and not causes:
            cause = f"the selection is empty: it matches none of the {len(variants):,} variants"
            if any(map(replace(self, tier=TIERS[-1]).admits, variants)):
                cause = f"the selection is empty in the {self.tier} tier; a higher tier has some"
            causes.append(cause)
        if causes:
            raise BadInput(map(Problem, causes))
        ours = self.shard.select({variant.id: variant.cost for variant in picked})
        if not ours:
            cause = f"shard {self.shard} is empty: the selection has only {len(picked):,}"
            raise BadInput([Problem(cause)])
        return [variant for variant in picked if variant.id in ours]


def _unknown_id(prefix: str, variants: Sequence[Selectable]) -> str:
    match = closest(prefix, prefixes_like(prefix, (variant.id for variant in variants)))
    return f"{prefix!r} is neither a path nor an id" + (
        f"; did you mean {match!r}?" if match else ""
    )
