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
    random,
    random_bits,
    raw_hlo,
    reductions,
    shaping,
    softmax,
    sorting,
    windows,
)
from conformance.ops.registry import Registry

_FAMILIES = (
    *(activations, arithmetic, bits, comparing, converting, functions),
    *(indexing, joining, shaping, einsum, linalg, reductions, softmax, sorting, windows),
    *(control, random, random_bits, raw_hlo),
)
OPS = Registry(op for family in _FAMILIES for op in family.OPS)
