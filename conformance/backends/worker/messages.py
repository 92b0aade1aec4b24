"""Patterns in TensorFlow's error messages. Importing this needs no TensorFlow."""

import re

# Stack traces and advice would let a `raises` pattern match by accident.
TRAILER = re.compile(
    r"\n\s*(Stack trace for op definition|(Suspected )?Python Code Location|The op is created at"
    r"|All kernels registered|tf2xla conversion failed|\[\[\{\{node )"
)
UNSUPPORTED = re.compile(
    r"Detected unsupported operations|not in list of allowed values"
    r"|Could not satisfy (explicit )?device specification"  # A GPU cannot hold an int32 variable.
)
# Outside jit_compile, this comes between an error's class and what went wrong.
PREAMBLE = re.compile(
    r"\AGraph execution error:\s*(Detected at node .*\n(  File .*\n+|<stack traces .*\n)*)?"
)
# From eager on the CPU, for what XLA or another device may well compute.
NOT_ON_THE_HOST = re.compile(
    r"No OpKernel was registered|(not( yet| currently)?|only) (support|implemented)"
    r"|filter_size does not have enough elements"  # The gradient of a grouped convolution.
)
