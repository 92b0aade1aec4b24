# A random op inside an HLO map kills the compiler.
# The fault is in the pass `rng-expander`.
# The program is valid, and XLA or TensorFlow crashes, hangs or trips over its own work. Nothing
# says that it is unsupported.
#
# Exits with 1 while the defect is there, and with 0 once it is gone.
#
# random/in_an_hlo_map/sum=true on cpu, with TensorFlow 2.22.1
# the worker was killed by SIGABRT
# The fault is in the compiler. Report it at https://github.com/openxla/xla/issues
# Run it with: env TPU_LOAD_LIBRARY=0 python
import os
import re
import signal
import sys

if os.fork():  # The rest runs in a child, whose death this process reports.
    child = os.waitstatus_to_exitcode(os.wait()[1])
    if child not in (0, 1):
        print("got:     ", signal.strsignal(-child) if child < 0 else f"exit status {child}")
        print("expected: an answer")
    sys.exit(0 if child == 0 else 1)
os.environ["TPU_LOAD_LIBRARY"] = "0"

import numpy as np
import tensorflow as tf

x = np.array([2.2], np.float32)

from tensorflow.compiler.tf2xla.python import xla

_CALL_MODULE_VERSION = 9

_MAIN = re.compile(
    "func\\.func (?:public )?@main\\((.*?)\\) ->.*?\\{\\n(.*?)\\n\\s*return ([^\\n]*)", re.S
)

_LOCATION = re.compile(" loc\\([^()]*\\)")


def _tf_map(fn, operands, result_types):
    [result] = result_types
    if tf.executing_eagerly():
        return tf.broadcast_to(fn(*operands)[0], result.shape)
    with tf.init_scope():
        scalars = [tf.TensorSpec([], x.dtype) for x in operands]
        function = tf.function(lambda *xs: fn(*xs)[0], jit_compile=True, autograph=False)
        lowered = function.experimental_get_compiler_ir(*scalars)(stage="stablehlo")
    main = _MAIN.search(_LOCATION.sub("", lowered))
    if not main:
        raise RuntimeError(f"cannot find the function in TensorFlow's StableHLO:\n{lowered}")
    parameters, body, returned = main.groups()
    axes = ", ".join(map(str, range(result.shape.rank)))
    region = f"({{ ^bb0({parameters}):\n{body}\n stablehlo.return {returned}\n}})"
    attributes = f"{{dimensions = array<i64{(': ' + axes if axes else '')}>}}"
    return _instruction("map", f"{region} {attributes}", operands, result)


def _instruction(name, rest, operands, result):
    """One StableHLO instruction whose operands have the shape of its result."""
    types = {f"%operand{i}": _mlir_type(x.dtype, result.shape) for i, x in enumerate(operands)}
    result_type = _mlir_type(result.dtype, result.shape)
    module = f"""module {{\n      func.func public @main({", ".join((f"{x}: {t}" for x, t in types.items()))}) -> {result_type} {{\n        %result = "stablehlo.{name}"({", ".join(types)}) {rest}\n            : ({", ".join(types.values())}) -> {result_type}\n        return %result : {result_type}\n      }}\n    }}"""
    return call_module(module, operands, [result])[0]


def call_module(module, operands, results):
    return xla.call_module(
        operands,
        version=_CALL_MODULE_VERSION,
        module=module,
        Tout=[x.dtype for x in results],
        Sout=[x.shape for x in results],
        disabled_checks=[xla.call_module_disable_check_platform()],
        platforms=["CPU"],
    )


def _mlir_type(dtype, shape):
    special = {"bool": "i1", "complex64": "complex<f32>", "complex128": "complex<f64>"}
    element = special.get(dtype.name) or dtype.name.replace("float", "f").replace("int", "i")
    base, _, float8_format = element.removeprefix("q").partition("_")
    return f"tensor<{''.join(f'{n}x' for n in shape)}{base}{float8_format.upper()}>"


@tf.function(jit_compile=True, autograph=False)
def f(x):
    def body(element):
        y = tf.random.uniform(shape=[])
        return [y]

    y1 = _tf_map(fn=body, operands=[x], result_types=[tf.TensorSpec([1], tf.float32)])
    return y1


with tf.device("CPU:0"):
    try:
        results = tf.nest.flatten(f(x))
        got = [f"{x.dtype.name}{list(np.asarray(x.numpy()).shape)}" for x in results]
    except Exception as error:
        got = f"{type(error).__name__}: {error}"

expected = ["float32[1]"]
right = got == expected

print("got:     ", got)
print("expected:", expected)
sys.exit(0 if right else 1)
