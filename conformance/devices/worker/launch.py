"""Starts a worker: `python launch.py DESCRIPTOR MODULE`, where the module has its `Server`."""

import importlib.util
import sys
from importlib.machinery import ModuleSpec
from pathlib import Path


def main() -> None:
    folder = Path(__file__).resolve().parent
    # Our package comes in by its path and under another name, so that our site-packages stay out.
    sys.path = [entry for entry in sys.path if Path(entry) != folder]
    spec = ModuleSpec("conformance_worker", None)
    spec.submodule_search_locations = [str(folder.parent.parent)]
    sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    package = f"{spec.name}.devices.worker"
    server = importlib.import_module(f"{package}.{sys.argv[2]}").Server()
    importlib.import_module(f"{package}.serving").serve(server, int(sys.argv[1]))


if __name__ == "__main__":
    main()
