"""Runs a user's script as Python would, and watches it once it has imported TensorFlow.

TensorFlow is not imported before that, since the script may first set its environment.
"""

import json
import os
import runpy
import sys
import traceback
from contextlib import ExitStack
from importlib import import_module
from pathlib import Path

import wrapt

from .choosing import Choice, Chooser
from .origins import note_where_layers_are_made


def main(settings_json: str, script: str, *arguments: str) -> None:
    """Writes how it ended to the file `ending` of the settings, unless the process dies."""
    settings, path = json.loads(settings_json), Path(script)
    chooser, watches = Chooser(Choice(**settings["choice"])), ExitStack()
    flags, was_ended = os.environ.get("XLA_FLAGS", ""), False

    def watch(_: object) -> None:
        given = Path(settings["folder"]), path.stem, settings["custom_calls"], settings["ends_it"]
        watching = import_module(".watching", __package__)
        watches.enter_context(watching.Watch(chooser, *given, flags).installed())

    wrapt.register_post_import_hook(watch, "tensorflow")
    note_where_layers_are_made()
    sys.argv = [script, *arguments]
    sys.path[:0] = [str(path.resolve().parent), *settings["path"]]
    try:
        runpy.run_path(script, run_name="__main__")
    except (SystemExit, KeyboardInterrupt):
        raise
    except BaseException as error:
        if not (was_ended := type(error).__name__ == "Enough"):
            _print_without_us(error)
            sys.exit(1)
    finally:
        ending = {"was_ended": was_ended, "left_out": chooser.left_out()}
        Path(settings["ending"]).write_text(json.dumps(ending))


def _print_without_us(error: BaseException) -> None:
    report, ours = traceback.TracebackException.from_exception(error), Path(__file__).parents[1]
    report.stack[:] = [
        x
        for x in report.stack
        if not (Path(x.filename).is_relative_to(ours) or "runpy" in x.filename)
    ]
    sys.stderr.writelines(report.format())
