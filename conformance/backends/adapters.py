"""The names that a device's `backend` may have, and the adapter behind each."""

from functools import cache
from importlib import metadata
from typing import NamedTuple

TENSORFLOW = "tensorflow"
_GROUP = "conformance.backends"


class Adapter(NamedTuple):
    path: str  # As `module:Class`. A leading dot stands for the worker's package.
    title: str  # The compiler, in a sentence.
    extra: str = ""  # Ours that installs what it imports.


def install(extra: str) -> str:
    return f"Install the extra `{extra}`: pip install 'xla-conformance[{extra}]'"


@cache
def adapters() -> dict[str, Adapter]:
    """Nothing is imported here, since a compiler may crash the process that loads it."""
    added = {x.name.lower(): Adapter(x.value, x.name) for x in metadata.entry_points(group=_GROUP)}
    return added | {
        "pjrt": Adapter(".compilers.pjrt:Compiler", "the PJRT plugin", "pjrt"),
        "iree": Adapter(".compilers.iree:Compiler", "IREE", "iree"),
        "interpreter": Adapter(".compilers.interpreter:Compiler", "the interpreter", "pjrt"),
    }
