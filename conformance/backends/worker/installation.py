"""Finds TensorFlow builds that pip has laid over each other. Importing this needs no TensorFlow."""

import re
from importlib import metadata, util
from pathlib import Path

_FOLDERS = ("*tensorflow*.dist-info", "tf_nightly*.dist-info")


def mixed_builds() -> str:
    """Their names and versions, if more than one distribution has the package's own files."""
    return " and ".join(owners) if len(owners := records()) > 1 else ""


def records() -> dict[str, str]:
    """By name and version, the list of files of each distribution that has the package's own."""
    spec = util.find_spec("tensorflow")
    if not (spec and spec.origin):
        return {}
    site = Path(spec.origin).parent.parent
    found = (metadata.Distribution.at(x) for pattern in _FOLDERS for x in site.glob(pattern))
    lists = sorted((f"{x.name} {x.version}", x.read_text("RECORD") or "") for x in found)
    return {name: x for name, x in lists if re.search(r"^tensorflow/__init__\.py,", x, re.M)}
