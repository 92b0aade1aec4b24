"""What a variant's results may be: the reference, as the case and the device qualify it."""

from collections.abc import Mapping, Sequence

import numpy as np

from conformance.devices.config import Device
from conformance.ir.draws import Draw
from conformance.ir.inputs import InputSet, is_random
from conformance.ir.stacked import can_stack, evaluate_stacks
from conformance.ir.tensors import Tensor
from conformance.ir.variant import Tolerance, Variant
from conformance.numerics.bounded import Bounded, Policy, hair
from conformance.numerics.dtypes import Array, DType
from conformance.numerics.rounding import allow_flush, as_operand, as_result, by_way_of_float32

_MATMUL_BITS = {"highest": 24, "tf32": 11, "bf16": 8}


def policy_of(device: Device, variant: Variant) -> Policy:
    return Policy(
        flush_subnormals=device.subnormals == "flush",
        random_data=is_random(variant),
        fast_math=device.fast_math,
        scaled_draws=device.fast_math and bool(variant.draws),
        matmul_bits=_MATMUL_BITS[device.matmul_precision],
    )


def allowance_without_a_rule(dtype: DType, mid: Array, movement: Array | float = 0) -> Bounded:
    """For a raw op. `movement` is how far the result moves when the inputs move by an ULP."""
    if not dtype.inexact:
        return Bounded(dtype, mid, np.asarray(movement))
    # It may lose a third of its bits, as special functions do that are built from several others.
    ulps = 2 ** (dtype.precision // 3)
    radius = ulps * dtype.ulp(np.abs(mid)) + min(ulps, 16) * movement
    undefined = np.asarray(movement == np.inf) | (np.isinf(mid) & (dtype.kind == "complex"))
    return as_result(Policy(), dtype, mid, np.where(np.isfinite(mid), radius, 0), undefined)


def expected_results(
    variant: Variant,
    inputs: InputSet,
    policy: Policy,
    drawn: Mapping[Draw, Array] | None = None,
    from_eager: list[Bounded] | None = None,
) -> list[Bounded]:
    arrays = inputs.by_tensor(variant)
    with np.errstate(all="ignore"):
        seen = {draw.node: _as_seen(draw, x, arrays) for draw, x in (drawn or {}).items()}
        exact = [Bounded.exact(x.dtype, array) for x, array in arrays.items()]
        results = from_eager or variant.oracle.evaluate(policy, exact, seen)
        return _qualified(variant, policy, results)


def expected_stacks(
    variant: Variant, sets: Sequence[InputSet], policy: Policy
) -> list[Bounded] | None:
    """`expected_results` with the sets along a leading axis, where that is the quicker way."""
    is_plain = variant.judged_by == "reference" and not (variant.draws or variant.varies)
    if not (is_plain and len(sets) > 1 and can_stack(variant.oracle, len(sets))):
        return None
    columns = zip(variant.operands, *(x.arrays for x in sets), strict=True)
    exact = [Bounded.exact(x.tensor.dtype, np.array(arrays)) for x, *arrays in columns]
    with np.errstate(all="ignore"):
        return _qualified(variant, policy, evaluate_stacks(variant.oracle, policy, exact))


def _qualified(variant: Variant, policy: Policy, results: list[Bounded]) -> list[Bounded]:
    if variant.gradient:  # Even that of a movement fills in zeros.
        results = [by_way_of_float32(policy, result) for result in results]
    if variant.gradient and variant.unfolded:  # It adds zeros for what a list or a branch left out.
        results = [as_operand(policy, result) for result in results]
    if variant.demands.expect and variant.raw_ops:
        pairs = zip(results, variant.demands.expect, strict=True)
        results = [allowance_without_a_rule(x.dtype, x.dtype.widen(y)) for x, y in pairs]
    elif variant.demands.expect:
        stated = list(map(_centred, results, variant.demands.expect))
        results = stated + results[len(stated) :]  # Those are the variables' final values.
    if tolerance := variant.demands.tolerance:
        results = [_widened(result, tolerance, policy) for result in results]
    return results


def _as_seen(draw: Draw, values: Array, inputs: Mapping[Tensor, Array]) -> Bounded:
    """A draw as the rest of the program may have seen it."""
    dtype = draw.node.results[0].dtype
    radius = np.where(np.isfinite(values), draw.distribution(inputs).rounding(values), 0)
    return Bounded(dtype, dtype.widen(values), radius)


def _centred(derived: Bounded, literal: Array) -> Bounded:
    """The literal, with the derived allowance. It makes an undefined element defined."""
    dtype, mid = derived.dtype, derived.dtype.widen(literal)
    radius = np.where(derived.undefined, 0, derived.radius)
    if dtype.inexact:  # The literal is itself rounded.
        radius = np.where(radius > 0, radius + dtype.ulp(np.abs(mid)) / 2, 0)
    return Bounded(dtype, mid, np.where(np.isinf(mid), 0, radius))


def _widened(derived: Bounded, tolerance: Tolerance, policy: Policy) -> Bounded:
    dtype = derived.dtype
    mid = dtype.widen(dtype.store(derived.mid))
    magnitude = np.abs(mid if dtype.inexact else mid.astype(np.float64))
    gap = dtype.ulp(magnitude) if dtype.inexact else 1
    radius = np.where(
        np.isfinite(magnitude), tolerance.ulp * gap + tolerance.rtol * magnitude + tolerance.atol, 0
    )
    if dtype.inexact:
        # What was computed may still flush to zero, or be either zero.
        lenient = allow_flush(policy, dtype, mid, np.zeros_like(radius))
        radius = np.where(derived.radius > 0, np.fmax(radius, lenient) + hair(dtype), radius)
    return Bounded(dtype, mid, np.where(derived.undefined, np.inf, radius))
