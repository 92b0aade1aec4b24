"""The liberties that a device may take with a program as written, and what permits each."""

from typing import Literal, NamedTuple

Relaxation = Literal[
    "excess_precision",
    "fma",
    "regrouping",
    "flushing",
    "flushing_atomics",
    "reciprocal",
    "broadcast_reciprocal",
    "double_rounding",
    "three_products",
    "zero_products",
    "other_formula",
    "fast_math",
    "short_products",
    "short_sums",
    "transformed_convolution",
]


class Liberty(NamedTuple):
    allows: str
    source: str
    asked_by: str = ""  # The setting without which it allows nothing.


# Where either of two would explain a result, the later one is named.
RELAXATIONS: dict[Relaxation, Liberty] = {
    "fast_math": Liberty(
        "A computed zero may have either sign, and a common factor may be taken out of a sum.",
        "XLA's flag `xla_cpu_enable_fast_math`.",
        "`fast_math: true`",
    ),
    "transformed_convolution": Liberty(
        "A convolution may use Winograd's algorithm or a Fourier transform.",
        "The device's owner.",
        "A profile's `convolution_roundoffs`",
    ),
    "short_sums": Liberty(
        "A 16-bit matrix product may accumulate in 16 bits.",
        "The device's owner.",
        "A profile's `sums_in_16_bits`",
    ),
    "short_products": Liberty(
        "A float32 or complex64 matrix product may cut its operands to 11 or 8 bits.",
        "StableHLO's `precision_config`, whose default is the fastest and least accurate.",
        "`matmul_precision: tf32` or `bf16`",
    ),
    "other_formula": Liberty(
        "An op with two usual formulas may use the second, as in batch norm, the optimisers and"
        " the gradient of `elu`.",
        "TensorFlow's own kernels and releases, which differ in these.",
    ),
    "zero_products": Liberty(
        "A zero of padding, stride, dilation or weight may be multiplied by a NaN or an infinity,"
        " or be skipped.",
        "StableHLO defines a convolution on the padded operand. TensorFlow's kernels skip it.",
    ),
    "three_products": Liberty(
        "A complex matrix product may be made from three real ones.",
        "StableHLO gives `dot_general` no formula for complex products.",
    ),
    "broadcast_reciprocal": Liberty(
        "A quotient whose divisor is broadcast may be the product with its rounded reciprocal.",
        "XLA's algebraic simplifier, which then divides once for each element of the divisor.",
    ),
    "double_rounding": Liberty(
        "A cast to a 16-bit float may round to float32 first.",
        "StableHLO's `convert`, which leaves an inexact result open.",
    ),
    "reciprocal": Liberty(
        "A divisor that is a constant, a root, a power or an exponential may become a product with"
        " its reciprocal.",
        "XLA's algebraic simplifier, which has a rewrite for each.",
    ),
    "regrouping": Liberty(
        "A chain of additions, or of multiplications and divisions, may be regrouped. In"
        " `a @ b + c`, the sum may start from `c`.",
        "XLA's algebraic simplifier, which does so without a flag.",
    ),
    "excess_precision": Liberty(
        "A result need not be rounded to its dtype, or overflow, before the next op uses it.",
        "XLA's flag `xla_allow_excess_precision`, which is on by default.",
    ),
    "fma": Liberty(
        "A product need not be rounded before it is added.",
        "XLA's CPU backend does so by default, and StableHLO promises no accuracy.",
    ),
    "flushing_atomics": Liberty(
        "A float32 scatter that adds may flush, where other arithmetic keeps subnormals. So may"
        " the gradient of a gather, a sort or a pooling.",
        "The PTX ISA, whose `atom.add.f32` flushes in global memory.",
        "`type: GPU`",
    ),
    "flushing": Liberty(
        "Arithmetic may take a subnormal operand or result as zero. In float16, only with a"
        " profile's `flushes_float16`.",
        "TensorFlow's `ScopedFlushDenormal`, and XLA's CPU backend by default.",
    ),
}
EVERY_RELAXATION = frozenset(RELAXATIONS)
BY_DEFAULT = EVERY_RELAXATION - {"fast_math", "flushing_atomics"}
