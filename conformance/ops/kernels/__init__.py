"""What each op of `tf.raw_ops` means, in terms of the named ops.

A definition is an expression over the op's arguments, a function of the builder and those, or a
whole record. `ops/raw.py` gives it the op's signature.
"""

from conformance.ops.kernels import (
    arithmetic,
    arrays,
    linear,
    networks,
    optimizers,
    quantized,
    random,
)
from conformance.ops.kernels.definition import Definition

DEFINITIONS: dict[str, Definition] = {
    name: definition
    for family in (arithmetic, arrays, linear, networks, optimizers, quantized, random)
    for name, definition in family.DEFINITIONS.items()
}
