"""StableHLO's products, factorisations, transforms, batch norms and random bits."""

import math
from collections.abc import Mapping
from typing import Any

import numpy as np

from conformance.ops import normalizing
from conformance.ops.attributes import convolution_labels
from conformance.ops.kernels.definition import defined_for
from conformance.ops.record import Binding, Ops
from conformance.ops.stablehlo.moving import Types, listed
from conformance.ops.steps import computed, unspecified
from conformance.ops.validation import require
from conformance.ops.xla.products import convolved_in_general
from conformance.ops.xla.reducing import reduced
from conformance.oracle.bounded import Bounded, Policy
from conformance.oracle.choices import undefined_at
from conformance.oracle.dtypes import BOOL, DTYPES, INT64, DType
from conformance.oracle.rounding import as_shortened
from conformance.oracle.tensors import Tensor

_BITS = {"bf16": 8, "f16": 11, "tf32": 11, "f32": 24, "f64": 53}  # Of an algorithm's operands.


def _factors(ops: Ops, dtype: DType, *operands: Tensor, **how: Any) -> list[Tensor]:
    """The operands of a product, in a dtype that they share, and as the device may shorten them."""
    defined_for(dtype.inexact or not operands[0].dtype.inexact, "floats with an integer result")
    if (
        any(x.dtype.kind != dtype.kind for x in operands)
        or operands[0].dtype is not operands[1].dtype
    ):
        operands = tuple(ops.cast(x, dtype) for x in operands)
    if not dtype.inexact:  # Bools are counted. A product of integers wraps alike in any wider type.
        return [ops.cast(ops.cast(x, dtype), INT64 if dtype is BOOL else dtype) for x in operands]
    algorithm, precisions = how.get("algorithm"), how.get("precision_config") or ["DEFAULT"]
    if algorithm:
        is_usual = (
            algorithm["accumulation_type"] in ("f32", "f64")
            and algorithm["lhs_precision_type"] in _BITS
        )
        defined_for(
            (is_usual and dtype.width < 64) or algorithm["lhs_precision_type"] == "f64",
            "that algorithm",
        )
    elif {*precisions} == {"HIGHEST"}:
        return list(operands)

    def shortened(policy: Policy, x: Bounded) -> Bounded:
        if not algorithm:
            return as_shortened(x, policy.default_matmul_bits)
        parts = math.isqrt(algorithm["num_primitive_operations"] + 1)
        return as_shortened(x, min(_BITS[algorithm["lhs_precision_type"]] * parts, 24))

    return [computed(ops, shortened, x.type, x) for x in operands]


def _dot_general(
    ops: Ops,
    lhs: Tensor,
    rhs: Tensor,
    dot_dimension_numbers: Mapping[str, Any],
    types: Types,
    **how: Any,
) -> Any:
    dtype = types[0].dtype
    numbers = {name.replace("batching", "batch"): x for name, x in dot_dimension_numbers.items()}
    factors = _factors(ops, dtype, lhs, rhs, **how)
    wanted = dtype if dtype.inexact else None
    return ops.cast(
        getattr(ops, "xla.dot_general")(*factors, **numbers, preferred_element_type=wanted), dtype
    )


def _dot(ops: Ops, lhs: Tensor, rhs: Tensor, types: Types, **how: Any) -> Any:
    numbers = {"lhs_contracting_dimensions": [lhs.rank - 1], "rhs_contracting_dimensions": [0]}
    return _dot_general(ops, lhs, rhs, numbers, types, **how)


def convolution(
    ops: Ops,
    lhs: Tensor,
    rhs: Tensor,
    dimension_numbers: Mapping[str, Any],
    types: Types,
    **how: Any,
) -> Any:
    declared, places = types[0], dimension_numbers["kernel_spatial_dimensions"]
    if declared.is_static and not (declared.size and lhs.type.size and rhs.type.size):
        return ops.zeros(declared.dtype, declared.shape)
    image, filters = _factors(ops, declared.dtype, lhs, rhs, **how)
    if flipped := [
        axis for axis, flips in zip(places, how.get("window_reversal") or (), strict=False) if flips
    ]:
        filters = ops.reverse(filters, flipped)
    if not places:  # The record needs a spatial axis.
        image, filters = (ops.expand_dims(x, 2) for x in (image, filters))
        dimension_numbers = {
            name: [2] if "spatial" in name else x for name, x in dimension_numbers.items()
        }
    ones = [1] * (image.rank - 2)
    result = convolved_in_general(
        ops,
        image,
        filters,
        how.get("window_strides") or ones,
        how.get("padding") or [[0, 0] for _ in ones],
        how.get("lhs_dilation") or ones,
        how.get("rhs_dilation") or ones,
        convolution_labels(dimension_numbers),
        how["feature_group_count"],
        preferred_element_type=declared.dtype if declared.dtype.inexact else None,
        batch_group_count=how["batch_group_count"],
    )
    return ops.cast(ops.reshape(result, result.shape[: lhs.rank]), declared.dtype)


def _dynamic_conv(ops: Ops, lhs: Tensor, rhs: Tensor, margins: Tensor, **how: Any) -> Any:
    return convolution(ops, lhs, rhs, **how | {"padding": listed(ops, margins)})


def _fft(ops: Ops, operand: Tensor, fft_type: str, fft_length: list[int]) -> Any:
    if fft_type != "IRFFT":  # MLIR does not check this for complex operands.
        require([*operand.shape[-len(fft_length) :]] == fft_length, "fft_length is not its shape")
    transform = getattr(ops, fft_type.lower() + (f"{len(fft_length)}d" if fft_length[1:] else ""))
    return transform(operand, fft_length) if "R" in fft_type else transform(operand)


def _transposed(ops: Ops, x: Tensor) -> Any:
    return ops.transpose(x, [*range(x.rank - 2), x.rank - 1, x.rank - 2])


def _cholesky(ops: Ops, a: Tensor, lower: bool = False) -> Any:
    """The other triangle may hold anything."""
    factor = ops.cholesky(a if lower else _transposed(ops, a))
    is_open = ~np.tri(a.shape[-1], dtype=bool)
    factor = computed(ops, lambda _, x: undefined_at(x, is_open), factor.type, factor)
    return factor if lower else _transposed(ops, factor)


def _triangular_solve(
    ops: Ops,
    a: Tensor,
    b: Tensor,
    left_side: bool,
    lower: bool,
    unit_diagonal: bool,
    transpose_a: str,
) -> Any:
    if unit_diagonal:
        a = ops.set_diag(a, ops.broadcast_to(ops.constant(1, a.dtype), a.shape[:-1]))
    a = ops.conj(a) if transpose_a == "ADJOINT" else a
    if (transpose_a != "NO_TRANSPOSE") == left_side:
        a, lower = _transposed(ops, a), not lower
    if left_side:
        return ops.triangular_solve(a, b, lower)
    return _transposed(ops, ops.triangular_solve(a, _transposed(ops, b), lower))


def _by_feature(ops: Ops, x: Tensor, feature_index: int) -> Any:
    """With the features last. Doing it twice undoes it."""
    order = list(range(x.rank))
    order[feature_index], order[-1] = order[-1], order[feature_index]
    return ops.transpose(x, order)


def _batch_norm(
    ops: Ops, operand: Tensor, *vectors: Tensor, epsilon: float, feature_index: int
) -> Any:
    """In training, it is given no mean and no variance."""
    scale, offset, *given = vectors
    x = _by_feature(ops, operand, feature_index)
    mean, variance = normalizing.moments(ops, x, not given, *given)
    y = normalizing.normalized(ops, x, scale, offset, mean, variance, epsilon)
    return [_by_feature(ops, y, feature_index), *([] if given else [mean, variance])]


def _batch_norm_grad(ops: Ops, *operands: Tensor, epsilon: float, feature_index: int) -> Any:
    x, scale, mean, variance, g = operands
    x, g = (_by_feature(ops, y, feature_index) for y in (x, g))
    of_x, of_scale, _ = normalizing.gradients(ops, g, x, scale, [mean, variance], epsilon, True)
    others = [n for n in range(g.rank) if n != feature_index]
    of_offset = reduced(ops, operands[-1], ops.constant(0, g.dtype), others, "add")
    return [_by_feature(ops, of_x, feature_index), of_scale, of_offset]


def _rng_bit_generator(ops: Ops, state: Tensor, rng_algorithm: str, types: Types) -> Any:
    """The words are the implementation's own, unless the device's profile promises XLA's."""
    algorithm = {("THREE_FRY", 2): "threefry", ("PHILOX", 3): "philox"}.get(
        (rng_algorithm, state.type.size)
    )
    sizes = {"THREE_FRY": [16], "PHILOX": [16, 24]}.get(rng_algorithm, range(8, 25))
    is_a_state = state.type.nbytes in sizes and state.dtype.width >= 32
    require(is_a_state, f"{state} is no state for {rng_algorithm}")
    dtype, shape = types[1].dtype, types[1].shape
    if (
        not algorithm
        or state.dtype is not DTYPES["uint64"]
        or dtype.kind != "int"
        or dtype.width < 32
    ):
        return [unspecified(ops, x.dtype, x.shape) for x in types]

    def if_promised(policy: Policy, x: Bounded) -> Bounded:
        return undefined_at(x, np.asarray(not policy.profile.promises_bit_layout))

    return [
        computed(ops, if_promised, x.type, x)
        for x in ops.rng_bit_generator(algorithm, state, shape, dtype)
    ]


BINDINGS: dict[str, Binding] = {
    "batch_norm_grad": _batch_norm_grad,
    "batch_norm_inference": _batch_norm,
    "batch_norm_training": _batch_norm,
    "cholesky": _cholesky,
    "convolution": convolution,
    "dot": _dot,
    "dot_general": _dot_general,
    "dynamic_conv": _dynamic_conv,
    "einsum": lambda ops, lhs, rhs, einsum_config: ops.einsum(einsum_config, lhs, rhs),
    "fft": _fft,
    "rng_bit_generator": _rng_bit_generator,
    "triangular_solve": _triangular_solve,
}
