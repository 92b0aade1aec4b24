"""Prints conformance/ops/raw_ops.json for the installed TensorFlow.

Case files reach only what is listed, so an op is left out unless it is plainly harmless.
"""

import inspect
import json
import re

import tensorflow as tf
from tensorflow.python.framework import kernels, op_def_registry

_OPAQUE = {x.as_datatype_enum for x in (tf.string, tf.resource, tf.variant)}
_NOT_PLAIN_DATA = {"func", "list(func)", "tensor"}
_NO_COMPUTATION = {"FakeParam"}
# Eager's random streams differ from XLA's by design, and the others have several right answers.
_EAGER_MAY_DIFFER = re.compile(
    r"Stateless|Svd|Qr|SelfAdjointEig|ApproxTopK|ParallelDynamicStitch|NonMaxSuppression"
)


def _is_harmless(definition):
    ports = [*definition.input_arg, *definition.output_arg]
    return (
        definition.output_arg
        and not definition.is_stateful
        and definition.name not in _NO_COMPUTATION
        and not any(port.is_ref or port.type in _OPAQUE for port in ports)
        and not any(attribute.type in _NOT_PLAIN_DATA for attribute in definition.attr)
    )


def _entry(definition, has_cpu_kernel):
    parameters = dict(inspect.signature(getattr(tf.raw_ops, definition.name)).parameters)
    del parameters["name"]
    entry = {
        "arguments": list(parameters),
        "optional": [name for name, x in parameters.items() if x.default is not x.empty],
        "dtypes": [x.name for x in definition.attr if x.type == "type" and x.name in parameters],
    }
    # With no kernel of its own, eager would fall back on XLA and agree with it.
    can_judge = has_cpu_kernel and not _EAGER_MAY_DIFFER.match(definition.name)
    return {key: x for key, x in entry.items() if x} | ({} if can_judge else {"eager": False})


def main():
    tf.function(lambda x: x + 1, jit_compile=True)(tf.ones([]))  # This registers XLA's kernels.
    found = {(x.op, x.device_type) for x in kernels.get_all_registered_kernels().kernel}
    names = sorted(op for op, on in found if on.startswith("XLA_") and hasattr(tf.raw_ops, op))
    entries = {
        name: _entry(definition, (name, "CPU") in found or (name, "DEFAULT") in found)
        for name in names
        if _is_harmless(definition := op_def_registry.get(name))
    }
    print("{\n" + ",\n".join(f'"{name}": {json.dumps(x)}' for name, x in entries.items()) + "\n}")


if __name__ == "__main__":
    main()
