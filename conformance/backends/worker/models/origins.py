"""Which line of the user's code made each node of a graph."""

import importlib.util
import os
import re
import sys
import sysconfig
import traceback
from functools import cache
from itertools import takewhile
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

import wrapt

_GRADIENTS = ("gradient_tape/", "gradients/")
_OP_FUNCTIONS = re.compile(r"/tensorflow/python/ops/gen_\w+\.py$")
_FRAMEWORKS = ("tensorflow", "keras", "tf_keras", "optree", "tree", "wrapt")
_OURS, _USERS, _LAYERS, _MODELS, _OTHER = range(5)

_made_at: WeakKeyDictionary[Any, str] = WeakKeyDictionary()  # By Keras layer.


@cache
def _kind_of(file: str) -> int:
    path, paths = Path(file), sysconfig.get_paths()
    if file.startswith("<frozen") or path.is_relative_to(Path(__file__).parents[3]):
        return _OURS
    if path.name.startswith("__autograph_generated"):
        return _OTHER
    for spec in filter(None, map(importlib.util.find_spec, _FRAMEWORKS)):
        if spec.origin and path.is_relative_to(Path(spec.origin).parent):
            folders = path.relative_to(Path(spec.origin).parent).parts
            return _LAYERS if "layers" in folders else _MODELS if "models" in folders else _OTHER
    is_standard = path.is_relative_to(paths["stdlib"]) and not path.is_relative_to(paths["purelib"])
    return _OTHER if is_standard else _USERS


def _place_of(frame: Any) -> str:
    """`file:line`. Reports get shared, so the path does not say where the user's folders are."""
    _, is_installed, path = frame.filename.rpartition("site-packages/")
    return f"{path if is_installed or path[0] == '<' else os.path.relpath(path)}:{frame.lineno}"


def _outside_the_op(frames: list[Any]) -> list[Any]:
    """What runs within an op's own function, such as a plugin's hook, is no part of the model."""
    return list(takewhile(lambda x: not _OP_FUNCTIONS.search(x.filename), frames))


def line_in(frames: list[Any]) -> str:
    """`file:line` of the innermost frame that is the user's, or else in one of Keras's layers."""
    in_a_layer = ""
    for frame in reversed(_outside_the_op(frames)):
        kind = _kind_of(frame.filename)
        if kind == _USERS:
            return _place_of(frame)
        if kind == _OURS:  # The rest is what called us.
            break
        if kind == _LAYERS:
            in_a_layer = in_a_layer or _place_of(frame)
    return in_a_layer


@cache
def note_where_layers_are_made() -> None:
    """From now on, and without importing Keras."""

    def install(keras: Any) -> None:
        make = keras.layers.Layer.__new__

        def noting(cls: type, *arguments: Any, **keywords: Any) -> Any:
            layer, walk = make(cls, *arguments, **keywords), traceback.walk_stack(sys._getframe(1))
            frames = traceback.StackSummary.extract(walk, lookup_lines=False)
            if frame := next((x for x in frames if _kind_of(x.filename) in (_USERS, _OURS)), None):
                _made_at[layer] = _place_of(frame) if _kind_of(frame.filename) == _USERS else ""
            return layer

        keras.layers.Layer.__new__ = noting

    wrapt.register_post_import_hook(install, "keras")


def _is_called_by_a_model(frames: list[Any]) -> bool:
    """Then the user's innermost line calls the whole model, and says little about one layer."""
    kinds = (_kind_of(x.filename) for x in reversed(_outside_the_op(frames)))
    return next((x for x in kinds if x in (_OURS, _USERS, _MODELS)), None) == _MODELS


class Origins:
    """Takes the nodes in running order. One of a gradient gets the line of its forward op."""

    def __init__(self) -> None:
        self._by_scope: dict[str, tuple[str, str]] = {}
        self._made_at = {x.name: line for x, line in _made_at.items() if hasattr(x, "name")}
        self._made_at |= {x.path: line for x, line in _made_at.items() if getattr(x, "path", None)}

    def of(self, op: Any) -> tuple[str, str, bool]:
        """Its layer, which is its name scope, its line, and whether it is in a gradient."""
        prefix = next((x for x in _GRADIENTS if op.name.startswith(x)), "")
        name = op.name.removeprefix(prefix).replace("_grad/", "/")
        name = re.sub(r"^(.+)/while/\1", r"\1", name)  # As the gradient of a loop has it.
        scopes = [name.rsplit("/", n)[0] for n in range(name.count("/") + 1)]
        layer = name.rpartition("/")[0]
        if prefix and (known := next((x for x in scopes[1:] if x in self._by_scope), None)):
            return *self._by_scope[known], True
        line = line_in(frames := list(op.traceback or ()))
        if self._made_at and _is_called_by_a_model(frames):
            names = (y for x in scopes[1:] for y in (x, x.rpartition("/")[2]))
            line = next(filter(None, map(self._made_at.get, names)), line)
        if line and not prefix:
            self._by_scope[name] = layer, line
            for scope in scopes[1:]:
                self._by_scope.setdefault(scope, (scope, line))
        return layer, line, bool(prefix)
