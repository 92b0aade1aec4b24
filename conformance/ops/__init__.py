"""What each op means: one record per op, one file per family."""

from conformance.ops import (
    elementwise,
    joining,
    linalg,
    loops,
    random,
    random_bits,
    raw_hlo,
    shaping,
)
from conformance.ops.record import Op

OPS: dict[str, Op] = {
    name: op
    for family in (elementwise, joining, linalg, loops, random, random_bits, raw_hlo, shaping)
    for op in family.OPS
    for name in (op.name, *op.aliases)
}
