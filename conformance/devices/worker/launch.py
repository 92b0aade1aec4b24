"""Starts a worker: `python launch.py DESCRIPTOR MODULE`, where the module has its `Server`."""

import importlib.util
import sys
from pathlib import Path


def main() -> None:
    folder = Path(__file__).resolve().parent
    # Our folder comes in as a package of its own, so that our site-packages stay out.
    sys.path = [entry for entry in sys.path if Path(entry) != folder]
    spec = importlib.util.spec_from_file_location("conformance_worker", folder / "__init__.py")
    assert spec
    sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    server = importlib.import_module(f"{spec.name}.{sys.argv[2]}").Server()
    importlib.import_module(f"{spec.name}.serving").serve(server, int(sys.argv[1]))


if __name__ == "__main__":
    main()
