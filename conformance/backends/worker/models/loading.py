"""Opens what `conformance verify` is pointed at: a name in a Python file, or a saved model."""

import difflib
import importlib.util
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import tensorflow as tf
from packaging.version import Version

from ..serving import Packed
from .arguments import Signature, fitted, generated, is_keras, signature_of
from .capturing import Unusable, capture, cause_of
from .origins import note_where_layers_are_made

_SAFE_KERAS = Version("3.12")
_ONLY_SAFELY = " in safe mode (load a model with code of its own in a Python file, and give that)"


def capture_target(
    path: str,
    name: str,
    inputs: dict[str, Packed] | None,
    train: bool,
    seed: int,
    custom_calls: list[str],
    is_for_a_gpu: bool,
    folders: list[str],
) -> dict[str, Any]:
    """`folders` have modules that the model may import. Raises `Unusable`."""
    sys.path[:0] = folders
    if not is_for_a_gpu:  # Keras picks some kernels by the devices that it sees.
        tf.config.set_visible_devices([], "GPU")
    note_where_layers_are_made()
    tf.random.set_seed(seed)
    try:
        target = _loaded(Path(path), name, seed)
    except Unusable:
        raise
    except (Exception, SystemExit) as error:
        advice = _ONLY_SAFELY * _is_of_keras(Path(path))
        raise Unusable(f"it does not load{advice}: {cause_of(error)}") from None
    signature = signature_of(target)
    capturing = partial(_capture, target, train, custom_calls)
    if inputs is not None:
        return capturing(fitted(signature, inputs))
    return _with_generated_inputs(capturing, signature, seed)


def capture_in_process(
    target: Any, arguments: list[Any], train: bool, custom_calls: list[str]
) -> dict[str, Any]:
    """Raises `Unusable`."""
    capturing = partial(_capture, target, train, custom_calls)
    if arguments:
        return capturing(arguments)
    return _with_generated_inputs(capturing, signature_of(target), 0)


def _capture(
    target: Any, train: bool, custom_calls: list[str], arguments: Any, is_generated: bool = False
) -> dict[str, Any]:
    function = partial(target, training=True) if train and is_keras(target) else target
    return capture(function, arguments, train, custom_calls) | {"is_generated": is_generated}


def _with_generated_inputs(
    capturing: Callable[..., dict[str, Any]], signature: Signature, seed: int
) -> dict[str, Any]:
    """A model may take its indices as floats, so the second try has only zeros and ones."""
    try:
        captured = capturing(generated(signature, seed, whole=False), True)
        if captured.get("refused_index"):
            raise Unusable(f"it raises in eager: {captured['refused_index']}")
        return captured
    except Unusable as first:
        if not (signature.specs and tf.nest.flatten(signature.specs)):
            raise
        try:
            return capturing(generated(signature, seed, whole=True))
        except Unusable:
            raise Unusable(f"{first}; its inputs were generated, so try real ones") from None


def _loaded(path: Path, name: str, seed: int) -> Any:
    if _is_of_keras(path):
        return _from_keras(path, seed)
    if path.is_dir():
        return _from_saved_model(path, name)
    sys.argv = [str(path)]
    sys.path.insert(0, str(path.parent))
    # Under its own name, unless that would hide a module.
    module_name = path.stem + ("_" if path.stem in sys.modules else "")
    spec = importlib.util.spec_from_file_location(module_name, path)
    assert spec and spec.loader
    found: Any = sys.modules.setdefault(module_name, importlib.util.module_from_spec(spec))
    spec.loader.exec_module(found)
    for word in name.split("."):
        if not hasattr(found, word):
            raise Unusable(_unknown(word, [x for x in dir(found) if not x.startswith("_")]))
        found = getattr(found, word)
    if not callable(found) or isinstance(found, type):
        raise Unusable(f"{name} is of type {type(found).__name__}, not a function or a model")
    return found


def _is_of_keras(path: Path) -> bool:
    return not any(path.glob("saved_model.pb*")) if path.is_dir() else path.suffix.lower() != ".py"


def _from_keras(path: Path, seed: int) -> Any:
    keras = importlib.import_module("keras")
    if Version(keras.__version__) < _SAFE_KERAS:
        raise Unusable(
            f"Keras {keras.__version__} can run code from the file even in safe mode;"
            f" upgrade to {_SAFE_KERAS} or later"
        )
    keras.utils.set_random_seed(seed)
    return keras.saving.load_model(str(path), compile=False, safe_mode=True)


def _from_saved_model(path: Path, name: str) -> Any:
    loaded = tf.saved_model.load(str(path))
    functions = {k: x for k, x in vars(loaded).items() if getattr(x, "concrete_functions", None)}
    usable = {key: x.concrete_functions[0] for key, x in functions.items()} | {**loaded.signatures}
    usual = (
        x
        for x in ("serving_default", "__call__", *([*usable] if len(usable) == 1 else []))
        if x in usable
    )
    if not (name := name or next(usual, "")):
        raise Unusable(f"name one of its functions, as in {path.name}:NAME. It has {[*usable]}")
    if name not in usable:
        raise Unusable(_unknown(name, list(usable)))
    usable[name].loaded_with = loaded  # Or its variables would be collected.
    return usable[name]


def _unknown(name: str, names: list[str]) -> str:
    near = difflib.get_close_matches(name, names, 1)
    return f"it has no {name!r}" + (f"; did you mean {near[0]!r}?" if near else "")
