"""What a variant's results may be: the reference, as the case and the device qualify it."""

from collections.abc import Callable, Mapping, Sequence

import numpy as np

from conformance.backends.adapters import TENSORFLOW
from conformance.backends.devices import Device
from conformance.ir.draws import Draw
from conformance.ir.graph import Graph, Node, Observed
from conformance.ir.inputs import InputSet, has_random_data
from conformance.ir.operand import Operand
from conformance.ir.stacked import can_stack, evaluate_stacks
from conformance.ir.variant import Tolerance, Variant
from conformance.ops.addressing import SEND
from conformance.oracle.bounded import Bounded, Policy, distance_moved, hair
from conformance.oracle.choices import one_of, rearranged, union
from conformance.oracle.dtypes import Array, DType
from conformance.oracle.reduction import as_scattered
from conformance.oracle.residuals import EIGEN
from conformance.oracle.rounding import as_operand, as_result, by_way_of_float32
from conformance.oracle.tensors import Tensor

_MATMUL_BITS = {"highest": 24, "tf32": 11, "bf16": 8}
_USUAL = {"GPU": "tf32", "TPU": "bf16"}  # What XLA makes of a module's default precision there.


def policy_of(device: Device, variant: Variant | None) -> Policy:
    """What the device may do in that variant, or with None in a model."""
    is_short = "short_products" in device.relaxations
    return Policy(
        relaxations=device.relaxations,
        random_data=bool(variant and has_random_data(variant)),
        scaled_draws=bool(variant and variant.draws),
        matmul_bits=_MATMUL_BITS[device.matmul_precision if is_short else "highest"],
        default_matmul_bits=_MATMUL_BITS[
            _USUAL.get(device.type, "highest") if is_short else "highest"
        ],
        profile=device.accuracy,
        is_on_a_gpu=device.type == "GPU" and device.backend == TENSORFLOW,
    )


def allowance_without_a_rule(dtype: DType, mid: Array, movement: Array | float = 0) -> Bounded:
    """A raw op's ball. `movement` is how far the result moves when the inputs move by an ULP."""
    if not dtype.inexact:
        return Bounded(dtype, mid, np.asarray(movement))
    # It may lose a third of its bits, as special functions do that are built from several others.
    ulps = 2 ** (dtype.precision // 3)
    radius = ulps * dtype.ulp(np.abs(mid)) + min(ulps, 16) * movement
    undefined = np.asarray(movement == np.inf) | (np.isinf(mid) & (dtype.kind == "complex"))
    return as_result(Policy(), dtype, mid, np.where(np.isfinite(mid), radius, 0), undefined)


def as_given(x: Operand, values: Array) -> Bounded:
    return Bounded.exact(
        x.tensor.dtype, values, "constant" if x.mode == "constant" else "parameter"
    )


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
        exact = {x.tensor: as_given(x, arrays[x.tensor]) for x in variant.operands}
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
    exact = [as_given(x, np.array(arrays)) for x, *arrays in columns]
    with np.errstate(all="ignore"):
        return qualified(variant, policy, evaluate_stacks(variant.oracle, policy, exact))


def qualified(variant: Variant, policy: Policy, results: list[Bounded]) -> list[Bounded]:
    if variant.gradient:  # Even that of a movement fills in zeros.
        results = [by_way_of_float32(policy, result) for result in results]
    if variant.gradient and (variant.unfolded or any(x.functions for x in variant.program.nodes)):
        # It adds zeros for what a list or a branch left out.
        results = [as_operand(policy, result) for result in results]
    if variant.gradient and any(x.op is SEND for x in variant.oracle.steps):
        # XLA starts a scatter from what is added to its result.
        results = [as_scattered(1, policy, result) for result in results]
    if tolerance := variant.demands.tolerance:
        results = [_widened(result, tolerance) for result in results]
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
    radius = seen.radius + np.where(derived.unbounded, normwise, derived.radius)
    return Bounded(seen.dtype, seen.mid, np.nan_to_num(radius, nan=np.inf, posinf=np.inf))


def _as_stated(
    variant: Variant, policy: Policy, results: list[Bounded], inputs: Mapping[Tensor, Bounded]
) -> list[Bounded]:
    if isinstance(expect := variant.demands.expect, Graph):
        stated = expect.evaluate(policy, [inputs[x] for x in expect.inputs])
        stated = list(map(_around, results, stated))
    else:
        stated = list(map(_centred, results, expect or ()))
    return stated + results[len(stated) :]


def _around(derived: Bounded, stated: Bounded) -> Bounded:
    """Two formulas may differ at a NaN, an infinity or the sign of a zero, and both be right."""
    dtype = derived.dtype
    if not dtype.inexact:
        return union(stated, derived, where=derived.unbounded)
    is_open = (
        ~(np.isfinite(derived.mid) & np.isfinite(stated.mid)) | derived.unbounded | stated.unbounded
    )
    radius = derived.radius + stated.radius + hair(dtype) * (stated.mid == 0)
    both = [union(stated, derived, where=is_open), Bounded(dtype, stated.mid, radius)]
    return rearranged(lambda parts: np.where(is_open, *parts), both)[0]


def _centred(derived: Bounded, literal: Array) -> Bounded:
    """The literal, with the derived allowance. It settles an element that has no one ball."""
    dtype, mid = derived.dtype, derived.dtype.widen(literal)
    radius = np.zeros(mid.shape)
    if dtype.inexact:  # The literal is itself rounded.
        centres, radii = derived.layers()
        nearest = distance_moved(centres, mid[..., None]).argmin(-1)[..., None]
        radius = np.where(derived.undefined, 0, np.take_along_axis(radii, nearest, -1)[..., 0])
        radius = np.where(radius > 0, radius + dtype.ulp(np.abs(mid)) / 2, 0)
    return Bounded(dtype, mid, np.where(np.isinf(mid), 0, radius))


def _widened(derived: Bounded, tolerance: Tolerance) -> Bounded:
    def rule(x: Bounded) -> Bounded:
        mid = dtype.widen(dtype.store(x.mid))
        magnitude = np.abs(mid if dtype.inexact else mid.astype(np.float64))
        gap = dtype.ulp(magnitude) if dtype.inexact else 1
        radius = tolerance.ulp * gap + tolerance.rtol * magnitude + tolerance.atol
        radius = np.where(np.isfinite(magnitude), radius, 0)
        if dtype.inexact:  # What was computed may still be either zero.
            radius = radius + hair(dtype) * (x.radius > 0)
        return Bounded(dtype, mid, np.where(x.unbounded, np.inf, radius))

    dtype = derived.dtype
    widened = rule(derived.ball)
    # The tolerance replaces each choice's own radius. A choice that is a range stays as it is.
    at = np.flatnonzero(derived.has_choices & derived.unbounded | _may_flush(derived))
    mid, radius = derived.at(at).layers()
    around = rule(Bounded(dtype, mid, radius))
    is_range = radius > np.abs(mid) / 2
    return one_of(
        widened, at, around.mid, np.where(is_range, np.fmax(radius, around.radius), around.radius)
    )


def _may_flush(x: Bounded) -> Array:
    return np.asarray(x.has_choices & x.may_be_either_zero)
