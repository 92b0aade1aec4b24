"""On a worker's PYTHONPATH, plants the fault that BENCHMARK_FAULT names."""

import os
from functools import reduce


def plant(name):
    import tensorflow as tf
    from fault_catalog import FAULTS
    from tensorflow.compiler.tf2xla.python import xla

    path, faulty = FAULTS[name]
    *owners, attribute = path.split(".")
    owner = xla if owners == ["xla"] else reduce(getattr, owners, tf)
    sound = getattr(owner, attribute)
    busy = []

    def planted(*positional, **arguments):
        if tf.executing_eagerly() or busy:
            return sound(*positional, **arguments)
        busy.append(True)
        try:
            result = faulty(sound, *positional, **arguments)
        finally:
            busy.clear()
        return sound(*positional, **arguments) if result is None else result

    setattr(owner, attribute, planted)


if name := os.environ.get("BENCHMARK_FAULT"):
    plant(name)
