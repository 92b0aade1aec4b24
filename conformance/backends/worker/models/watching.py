"""Notices each call of a function that XLA compiles, and captures the chosen ones."""

import os
import re
import sys
import threading
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from types import FrameType
from typing import Any
from unittest.mock import patch

import tensorflow as tf
from tensorflow.python.eager import record
from tensorflow.python.eager.polymorphic_function.atomic_function import AtomicFunction
from tensorflow.python.ops.handle_data_util import copy_handle_data

from . import capture_files
from .capturing import Unusable, Variables, cause_of, of_a_call, values_of
from .choosing import PATIENCE, Chooser, Function
from .nesting import Diverter, call_nested, is_compiled
from .origins import Origins, line_in

_LONG_GRAPH = 1000  # Repeats, after which a loop within one graph is broken off.
_KERAS_WRAPPERS = re.compile("one_step_on_data|run_step")
_KERAS_STEPS = {
    **dict.fromkeys(["fit", "train_on_batch"], "train_step"),
    **dict.fromkeys(["evaluate", "test_on_batch"], "test_step"),
    **dict.fromkeys(["predict", "predict_on_batch"], "predict_step"),
}


class Enough(BaseException):
    """Ends the script. No `except Exception` of its own catches this."""


class Watch:
    def __init__(
        self,
        chooser: Chooser,
        folder: Path,
        script: str,
        custom_calls: Sequence[str] = (),
        ends_it: bool = False,
        given_flags: str | None = None,
    ) -> None:
        """Writes to the folder. Where `XLA_FLAGS` is not `given_flags`, the script has set it."""
        self._chooser, self._folder, self._script = chooser, folder, script
        self._custom_calls, self._ends_it, self._given_flags = custom_calls, ends_it, given_flags
        self._plain_call = AtomicFunction.call_flat
        self._diverter = Diverter(self._call_nested)
        self._raised: Exception | None = None  # By a nested call, whose class TensorFlow loses.
        self._functions: dict[bytes, Function] = {}
        self._origins: dict[str, Origins] = {}  # By the name of a function.
        self._caller: FrameType | None = None  # A nested call comes in a thread of TensorFlow's.
        self._lock = threading.RLock()

    @contextmanager
    def installed(self) -> Iterator[None]:
        def call_flat(function: AtomicFunction, *inputs: Any) -> Any:
            return self._call(function, inputs)

        with patch.object(AtomicFunction, "call_flat", call_flat):
            yield

    def _call(self, function: AtomicFunction, inputs: Sequence[Any]) -> Any:
        if not tf.executing_eagerly():
            return self._plain_call(function, *inputs)
        may_end = self._ends_it and threading.current_thread() is threading.main_thread()
        if may_end and self._chooser.repeats >= PATIENCE:
            raise Enough
        self._caller = sys._getframe(2)
        try:
            if is_compiled(function):
                return self._call_compiled(self._plain_call, function, *inputs)
            return self._plain_call(self._diverter.copy_of(function) or function, *inputs)
        except tf.errors.OpError:
            if may_end and self._chooser.repeats >= _LONG_GRAPH:
                raise Enough from None
            if self._raised:
                raise self._raised from None
            raise
        finally:
            self._caller = self._raised = None

    def _call_nested(self, function: AtomicFunction, *inputs: Any) -> Any:
        if self._ends_it and self._chooser.repeats >= _LONG_GRAPH:
            raise tf.errors.CancelledError(None, None, "xla-conformance has seen enough")
        try:
            return self._call_compiled(call_nested, function, *inputs)
        except tf.errors.OpError as error:
            self._raised = error
            raise

    def _call_compiled(
        self, call: Callable[..., Any], function: AtomicFunction, *inputs: Any
    ) -> Any:
        with self._lock, record.stop_recording():
            known = self._functions.get(function.name) or self._named(function)
            signature = function.name, *(x._shape_tuple() for x in inputs)
            is_wanted = self._chooser.wants(known, signature)
            before = _variables(function, inputs) if is_wanted else {}
            if is_wanted and not self._chooser.choice.first_nan:
                self._capture(function, known, inputs, before)  # First, since XLA may crash.
                is_wanted, before = False, {}
        results = call(function, *inputs) or []
        if is_wanted:
            with self._lock, record.stop_recording():
                after = (value for _, value in _variables(function, inputs).values())
                if any(map(_has_a_nan, (*results, *after))):
                    self._capture(function, known, inputs, before)
        return results

    def _named(self, function: AtomicFunction) -> Function:
        walk = traceback.walk_stack(self._caller) if self._caller else iter(())
        frames = traceback.StackSummary.extract(walk, lookup_lines=False)
        name = function.graph.name
        if _KERAS_WRAPPERS.match(name):
            name = next((_KERAS_STEPS[x.name] for x in frames if x.name in _KERAS_STEPS), name)
        name = re.sub(r"^__backward_(.*)_\d+$", r"\1/gradient", re.sub("[<>]", "", name))
        self._functions[function.name] = Function(name, line_in(frames[::-1]))
        return self._functions[function.name]

    def _capture(
        self, function: AtomicFunction, known: Function, inputs: Sequence[Any], before: Variables
    ) -> None:
        forward, _, is_backward = known.name.partition("/")
        origins = self._origins.get(forward) if is_backward else None
        self._origins[forward] = origins = origins or Origins()
        try:
            captured = of_a_call(function, inputs, before, self._custom_calls, origins)
        except Exception as error:  # The script must go on as it would without us.
            captured = {"unread": str(error) if isinstance(error, Unusable) else cause_of(error)}
        flags = os.environ.get("XLA_FLAGS", "")
        label = capture_files.Label(
            self._script,
            self._chooser.name_for(known),
            self._chooser.calls[known],
            known.source,
            "" if self._given_flags in (None, flags) else flags,
        )
        capture_files.write(self._folder, label, captured)


def _variables(function: AtomicFunction, inputs: Sequence[Any]) -> Variables:
    for parameter, x in zip(function.graph.inputs, inputs, strict=False):
        if x.dtype == tf.resource and x._handle_data is None:  # As a Python op gets it.
            copy_handle_data(parameter, x)
    return values_of(inputs)


def _has_a_nan(x: Any) -> bool:
    return (x.dtype.is_floating or x.dtype.is_complex) and bool(tf.reduce_any(x != x))
