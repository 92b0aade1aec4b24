"""Starts a worker: `python launch.py DESCRIPTOR MODULE:CLASS`, where the class is a `Server`.

If the descriptor is a socket that listens, each caller gets a worker of its own, as a fork.
`python launch.py script SETTINGS FILE ...` watches a user's script instead.
"""

import importlib.util
import pkgutil
import sys
from importlib.machinery import ModuleSpec
from pathlib import Path
from typing import Any

# TensorFlow imports these where it can, for SavedModel and TFLite. They are a third of its start.
_UNNEEDED = {"keras.src.optimizers", "jax"}


def main() -> None:
    folder = Path(__file__).resolve().parent
    # Our package comes in by its path and under another name, so that our site-packages stay out.
    sys.path = [entry for entry in sys.path if Path(entry) != folder]
    spec = ModuleSpec("conformance_worker", None)
    spec.submodule_search_locations = [str(folder.parent.parent)]
    sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    package = f"{spec.name}.backends.worker"
    if sys.argv[1] == "script":
        importlib.import_module(f"{package}.models.scripts").main(*sys.argv[2:])
        return
    if sys.argv[2].endswith(":TensorFlowServer"):
        _import_tensorflow_alone(package)
    server = pkgutil.resolve_name(f"{spec.name}.{sys.argv[2]}")()
    descriptor = importlib.import_module(f"{package}.forking").connection(int(sys.argv[1]))
    importlib.import_module(f"{package}.serving").serve(server, descriptor)


def _import_tensorflow_alone(package: str) -> None:
    hidden: dict[str, Any] = dict.fromkeys(_UNNEEDED - sys.modules.keys())
    sys.modules.update(hidden)  # None makes an import fail.
    try:
        importlib.import_module("tensorflow")
    except Exception as error:
        if builds := importlib.import_module(f"{package}.installation").mixed_builds():
            sys.exit(
                f"{error!r}\nThe installation is mixed: {builds} were installed over each other."
            )
        raise
    for name in hidden:  # A registered op may want them.
        del sys.modules[name]


if __name__ == "__main__":
    main()
