"""What a variant's results may be: the reference, as the case and the device qualify it."""

from collections.abc import Callable, Mapping, Sequence

import numpy as np

from conformance.devices.config import Device
from conformance.ir.draws import Draw
from conformance.ir.graph import Graph, Node, Observed
from conformance.ir.inputs import InputSet, is_random
from conformance.ir.stacked import can_stack, evaluate_stacks
from conformance.ir.tensors import Tensor
from conformance.ir.variant import Tolerance, Variant
from conformance.numerics.bounded import Bounded, Policy, hair
from conformance.numerics.dtypes import Array, DType
from conformance.numerics.residuals import EIGEN
from conformance.numerics.rounding import allow_flush, as_operand, as_result, by_way_of_float32
from conformance.ops.raw import PREFIX

_MATMUL_BITS = {"highest": 24, "tf32": 11, "bf16": 8}


def policy_of(device: Device, variant: Variant | None) -> Policy:
    """Without a variant, for a model. Its data are taken to round as random ones do."""
    return Policy(
        flush_subnormals=device.subnormals == "flush",
        random_data=not variant or is_random(variant),
        fast_math=device.fast_math,
        scaled_draws=device.fast_math and bool(variant and variant.draws),
        matmul_bits=_MATMUL_BITS[device.matmul_precision],
        profile=device.accuracy,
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
    shown: Mapping[int, Array] | None = None,
    by_eager: Observed | None = None,
) -> list[Bounded]:
    """`shown` has the device's draws and the results of its witnesses, by their places."""
    arrays, shown = inputs.by_tensor(variant), shown or {}
    drawn = {x.node: x for x in variant.draws if x.output in shown}
    witnessed = {
        variant.oracle.outputs[places[0]]: [shown[place] for place in places]
        for places in (x.results for x in variant.witnesses)
        if shown.keys() >= set(places)
    }

    def observed(step: Node, ball_of: Callable[[Tensor], Bounded]) -> list[Bounded] | None:
        if step in drawn:
            return [_as_seen(drawn[step], shown[drawn[step].output], arrays)]
        if step.op.residuals and (values := witnessed.get(step.results[0])):
            seen = list(map(_as_witnessed, step.results, values))
            if variant.demands.expect:
                return list(map(_with_its_legal_error, seen, step.evaluate(policy, ball_of)))
            return seen
        return by_eager(step, ball_of) if by_eager and not step.op.reference else None

    with np.errstate(all="ignore"):
        exact = {x: Bounded.exact(x.dtype, array) for x, array in arrays.items()}
        results = variant.oracle.evaluate(policy, list(exact.values()), observed)
        return qualified(variant, policy, _as_stated(variant, policy, results, exact))


def expected_stacks(
    variant: Variant, sets: Sequence[InputSet], policy: Policy
) -> list[Bounded] | None:
    """`expected_results` with the sets along a leading axis, where that is the quicker way."""
    is_plain = variant.judged_by == "reference" and not (variant.draws or variant.varies)
    if not (
        is_plain
        and len(sets) > 1
        and not variant.witnesses
        and can_stack(variant.oracle, len(sets))
    ):
        return None
    columns = zip(variant.operands, *(x.arrays for x in sets), strict=True)
    exact = [Bounded.exact(x.tensor.dtype, np.array(arrays)) for x, *arrays in columns]
    with np.errstate(all="ignore"):
        return qualified(variant, policy, evaluate_stacks(variant.oracle, policy, exact))


def qualified(variant: Variant, policy: Policy, results: list[Bounded]) -> list[Bounded]:
    if variant.gradient:  # Even that of a movement fills in zeros.
        results = [by_way_of_float32(policy, result) for result in results]
    if variant.gradient and (variant.unfolded or any(x.functions for x in variant.program.nodes)):
        # It adds zeros for what a list or a branch left out.
        results = [as_operand(policy, result) for result in results]
    if tolerance := variant.demands.tolerance:
        results = [_widened(result, tolerance, policy) for result in results]
    return results


def _as_seen(draw: Draw, values: Array, inputs: Mapping[Tensor, Array]) -> Bounded:
    """A draw as the rest of the program may have seen it."""
    dtype = draw.node.results[0].dtype
    radius = np.where(np.isfinite(values), draw.distribution(inputs).rounding(values), 0)
    return Bounded(dtype, dtype.widen(values), radius)


def _as_witnessed(x: Tensor, values: Array) -> Bounded:
    """What is fused with the last step of a factorisation may see it before it is rounded."""
    mid = x.dtype.widen(values)
    return Bounded(x.dtype, mid, np.where(np.isfinite(mid) & (mid != 0), x.dtype.ulp(abs(mid)), 0))


def _with_its_legal_error(seen: Bounded, derived: Bounded) -> Bounded:
    """A stated answer is that of exact factors, which the device's need not be."""
    largest = np.abs(seen.mid).max((-2, -1)[-len(seen.shape) :], keepdims=True, initial=0)
    normwise = EIGEN * max(seen.shape[-2:]) * seen.dtype.roundoff * largest
    radius = seen.radius + np.where(derived.undefined, normwise, derived.radius)
    return Bounded(seen.dtype, seen.mid, np.nan_to_num(radius, nan=np.inf, posinf=np.inf))


def _as_stated(
    variant: Variant, policy: Policy, results: list[Bounded], inputs: Mapping[Tensor, Bounded]
) -> list[Bounded]:
    if isinstance(expect := variant.demands.expect, Graph):
        stated = expect.evaluate(policy, [inputs[x] for x in expect.inputs])
        stated = list(map(_around, results, stated))
    else:
        stated = list(map(_centred, results, expect or ()))
    if any(name.startswith(PREFIX) for name in variant.ops):
        stated = list(map(_at_least_without_a_rule, stated))
    return stated + results[len(stated) :]


def _at_least_without_a_rule(x: Bounded) -> Bounded:
    """The answers in stored cases for raw ops have only the digits that this asks for."""
    wide = allowance_without_a_rule(x.dtype, x.mid)
    return Bounded(x.dtype, x.mid, np.maximum(x.radius, wide.radius))


def _around(derived: Bounded, stated: Bounded) -> Bounded:
    """Two formulas may differ at a NaN, an infinity or the sign of a zero, and both be right."""
    radius = derived.radius + stated.radius
    if (dtype := derived.dtype).inexact:
        is_open = (np.isfinite(derived.mid) != np.isfinite(stated.mid)) | (
            np.isnan(derived.mid) != np.isnan(stated.mid)
        )
        radius = np.where(is_open, np.inf, radius + hair(dtype) * (stated.mid == 0))
    return Bounded(dtype, stated.mid, radius)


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
