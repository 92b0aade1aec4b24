"""What each op means: one record per op, one file per family."""

from conformance.ops import (
    activations,
    arithmetic,
    bits,
    branches,
    comparing,
    converting,
    einsum,
    functions,
    indexing,
    joining,
    linalg,
    lists,
    loops,
    random,
    random_bits,
    raw_hlo,
    reductions,
    selecting,
    sequences,
    shaping,
    sizes,
    softmax,
    sorting,
    variables,
    windows,
)
from conformance.ops.registry import Registry

_FAMILIES = (
    *(activations, arithmetic, bits, comparing, converting, functions),
    *(indexing, joining, shaping, einsum, linalg, reductions, softmax, sorting, windows),
    *(branches, loops, sequences, random, random_bits, raw_hlo),
)
# Those that the first release did not have.
_LATER = (
    branches.LATER_OPS,
    sequences.LATER_OPS,
    lists.OPS,
    selecting.OPS,
    sizes.OPS,
    variables.OPS,
)
OPS = Registry(
    (op for family in _FAMILIES for op in family.OPS), (op for ops in _LATER for op in ops)
)
