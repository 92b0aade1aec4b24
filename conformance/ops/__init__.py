"""What each op means: one record per op, one file per family."""

from conformance.ops import (
    activations,
    arithmetic,
    bits,
    blocks,
    branches,
    comparing,
    converting,
    convolutions,
    einsum,
    fourier,
    functions,
    images,
    indexing,
    joining,
    linalg,
    lists,
    loops,
    normalizing,
    pooling,
    quantizing,
    random,
    random_bits,
    raw_hlo,
    reductions,
    segments,
    selecting,
    sequences,
    shaping,
    sizes,
    softmax,
    sorting,
    special,
    variables,
)
from conformance.ops.matrices import diagonals, factorizations, solving
from conformance.ops.registry import Registry
from conformance.ops.stablehlo import records
from conformance.ops.xla import others, products, reducing, slicing

_FAMILIES = (
    *(activations, arithmetic, bits, comparing, converting, functions),
    *(indexing, joining, shaping, einsum, linalg, reductions, softmax, sorting),
    *(convolutions, pooling),
    *(branches, loops, sequences, random, random_bits, raw_hlo),
    *(lists, selecting, sizes, variables, blocks, images, normalizing, quantizing),
    *(diagonals, factorizations, solving, fourier, special, segments),
    *(others, products, reducing, slicing, records),
)

OPS = Registry(op for family in _FAMILIES for op in family.OPS)
