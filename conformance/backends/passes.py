"""Which HLO passes change a module, from the files that XLA dumps."""

import re
from collections import Counter
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

DUMP = re.compile(r"\.\d{4,}\.(?P<pipeline>.+)\.after_(?P<after>.+)\.before_(?P<before>.+)\.txt$")
ENDS = {"pipeline-start", "pipeline-end"}
_OPCODE = re.compile(rb"[])}] ([a-z][a-z0-9-]*)\(")

# By pass: each opcode that it made rarer, with each that it made more common.
Rewrites = dict[str, set[tuple[bytes, bytes]]]


class PassDumps:
    """A folder for one worker at a time."""

    def __init__(self) -> None:
        self._folder = TemporaryDirectory(prefix="xla-passes-", ignore_cleanup_errors=True)
        self.every_pass = False  # Whether the next worker also dumps those that change nothing.

    @property
    def flags(self) -> str:
        # XLA takes this very pattern, `.*`, to mean the passes that change the module.
        pattern = ".+" if self.every_pass else ".*"
        return f'--xla_dump_to="{self._folder.name}" --xla_dump_hlo_pass_re={pattern}'

    def take(self) -> Rewrites:
        """The passes that were dumped since the last call, in the order of their first dump."""
        paths = sorted(x for x in Path(self._folder.name).iterdir() if x.is_file())
        dumps = [(found, x) for x in paths if (found := DUMP.search(x.name))]
        not_passes = ENDS | {x["pipeline"] for x, _ in dumps}  # A pipeline may hold another.
        rewrites: Rewrites = {}
        before = Counter[bytes]()
        for found, path in dumps:
            after = Counter(_OPCODE.findall(path.read_bytes()))
            if found["after"] not in not_passes:
                changes = product(before - after or [b""], after - before or [b""])
                rewrites.setdefault(found["after"], set()).update(changes)
            before = after
        for path in paths:
            path.unlink()
        return rewrites

    def close(self) -> None:
        self._folder.cleanup()
