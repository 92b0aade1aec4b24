"""What each op means: one record per op, one file per family."""

from conformance.ops import (
    activations,
    arithmetic,
    bits,
    comparing,
    control,
    converting,
    einsum,
    functions,
    indexing,
    joining,
    linalg,
    lists,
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
    *(control, random, random_bits, raw_hlo),
)
_LATER_FAMILIES = (lists, selecting, sequences, sizes, variables)  # Than the first release.
OPS = Registry(
    (op for family in _FAMILIES for op in family.OPS),
    [*control.LATER_OPS, *(op for family in _LATER_FAMILIES for op in family.OPS)],
)
