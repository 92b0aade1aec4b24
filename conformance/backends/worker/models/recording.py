"""Notes the ops that eager runs, to hold them against those of the trace."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
import tensorflow as tf
from tensorflow.python.framework import op_callbacks

from ..serving import Packed

SAMPLE = 256  # As the judge takes of each tensor.
_MOST_SAMPLES = 50_000


@contextmanager
def recording() -> Iterator[list[tuple[str, Packed | None]]]:
    """Each op's type, and some elements of its first result if those are floats."""
    ran: list[tuple[str, Packed | None]] = []

    def note(op_type: Any, _: Any, __: Any, results: Any, graph: Any = None, **___: Any) -> None:
        if graph is None:
            is_sampled = results and results[0].dtype.is_floating and len(ran) < _MOST_SAMPLES
            ran.append((tf.compat.as_str(op_type), _sample(results[0]) if is_sampled else None))

    op_callbacks.add_op_callback(note)
    try:
        yield ran
    finally:
        op_callbacks.remove_op_callback(note)


def _sample(x: Any) -> Packed:
    array = np.asarray(x._numpy())
    some = array.flat[:: array.size // SAMPLE | 1]
    return x.dtype.name, some.shape, some.tobytes()
