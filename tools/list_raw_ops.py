"""Prints conformance/ops/raw_ops.json for the installed TensorFlow.

It has the signature of each op of `tf.raw_ops` that has an XLA kernel and takes plain data or
variables. Case files reach one only if it has a reference, or is marked as harmless.
"""

import inspect
import json
import re

import tensorflow as tf
from tensorflow.python.framework import kernels, op_def_registry

_OPAQUE = {x.as_datatype_enum for x in (tf.string, tf.variant)}
_NOT_PLAIN_DATA = {"func", "list(func)", "tensor"}
_NO_COMPUTATION = {"FakeParam"}
# Eager's random streams differ from XLA's by design, and the others have several right answers.
_EAGER_MAY_DIFFER = re.compile(
    r"Stateless|Svd|Qr|SelfAdjointEig|ApproxTopK|ParallelDynamicStitch|NonMaxSuppression"
)


def _takes_plain_data(definition):
    ports = [*definition.input_arg, *definition.output_arg]
    return not (
        definition.name in _NO_COMPUTATION
        or any(port.is_ref or port.type in _OPAQUE for port in ports)
        or any(attribute.type in _NOT_PLAIN_DATA for attribute in definition.attr)
    )


def _is_harmless(definition):
    types = [port.type for port in (*definition.input_arg, *definition.output_arg)]
    has_effect = definition.is_stateful or tf.resource.as_datatype_enum in types
    return bool(definition.output_arg) and not has_effect


def _plain(default):
    return default.name if isinstance(default, tf.DType) else default


def _entry(definition, has_cpu_kernel):
    parameters = dict(inspect.signature(getattr(tf.raw_ops, definition.name)).parameters)
    del parameters["name"]
    inputs = dict(zip(parameters, definition.input_arg, strict=False))  # Python renames some.
    # With no kernel of its own, eager would fall back on XLA and agree with it.
    can_judge = has_cpu_kernel and not _EAGER_MAY_DIFFER.match(definition.name)
    entry = {
        "arguments": list(parameters),
        "inputs": {
            n: x.type_attr or x.type_list_attr or tf.as_dtype(x.type).name
            for n, x in inputs.items()
        },
        "lists": [n for n, x in inputs.items() if x.number_attr],
        "mixed": [n for n, x in inputs.items() if x.type_list_attr],
        "defaults": {
            n: _plain(x.default) for n, x in parameters.items() if x.default is not x.empty
        },
        "dtypes": [x.name for x in definition.attr if x.type == "type" and x.name in parameters],
        "harmless": _is_harmless(definition),
        "eager": can_judge,
    }
    return {key: x for key, x in entry.items() if x or key == "arguments"}


def main():
    tf.function(lambda x: x + 1, jit_compile=True)(tf.ones([]))  # This registers XLA's kernels.
    found = {(x.op, x.device_type) for x in kernels.get_all_registered_kernels().kernel}
    names = sorted(op for op, on in found if on.startswith("XLA_") and hasattr(tf.raw_ops, op))
    entries = {
        name: _entry(definition, (name, "CPU") in found or (name, "DEFAULT") in found)
        for name in dict.fromkeys(names)
        if _takes_plain_data(definition := op_def_registry.get(name))
    }
    print("{\n" + ",\n".join(f'"{name}": {json.dumps(x)}' for name, x in entries.items()) + "\n}")


if __name__ == "__main__":
    main()
