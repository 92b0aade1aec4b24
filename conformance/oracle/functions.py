"""Mathematical functions on bounded values: one rule for them all, and a budget for each."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import product

import numpy as np

from conformance.oracle.bounded import Bounded, Policy, distance_moved, hair
from conformance.oracle.choices import among, for_each_choice, one_of, or_else, union
from conformance.oracle.dtypes import Array, DType
from conformance.oracle.profiles import Profile
from conformance.oracle.rounding import (
    allow_flush,
    any_unbounded,
    as_operand,
    as_result,
    with_unsure_zeros,
)
from conformance.oracle.specials import Specials, span, spanning

# exp (3 ULP) times sin or cos (4 ULP), rounded; an ULP of a factor is up to two of the product.
# The other complex functions are likewise two real ones and a little arithmetic.
_COMPLEX_ULPS = 2 * (3 + 4) + 1.0  # Of the modulus.
# What NumPy and SciPy may be off by, in units of the last place of the type that they return.
_REFERENCE_ULPS = 4
# Four points of a disc's rim may miss the steepest direction by a factor of sqrt(2). The rest is
# for terms of higher order.
_MARGIN = 1.5
_BITS_OF_A_ROOT = 27  # The most that the exact root of a float64 has.


@dataclass(frozen=True)
class Rule:
    """A function, and how far from it a device may be."""

    evaluate: Callable[..., Array]
    ulps: float | None = None  # With 0, the result is exact. None leaves it to the profile.
    name: str = ""  # In profiles.
    # (result, *operands): a further error, in roundoffs of float32 or the wider dtype. It is for a
    # quantity that any formula rounds, and that the result is sensitive to.
    roundoffs: Callable[..., Array] | None = None
    # (dtype, result, *operands): a further error of XLA's formula, for the profiles that allow it.
    formula: Callable[..., Array] | None = None
    # Further roundoffs for complex numbers alone, whose textbook formulas cancel. It excuses no
    # more than the loss of half the digits.
    cancellation: Callable[..., Array] | None = None
    # (*operands): where the function has no agreed value, or the reference has none.
    undefined: Callable[..., Array] | None = None
    # (*operands): the edge of its domain, where NaN is as right as the limit.
    edge: Callable[..., Array] | None = None
    # (*operands): its poles, where NaN or either infinity is right.
    poles: Callable[..., Array] | None = None
    # (*operands as `Bounded`): where the rim says nothing of the inside, as around a pole.
    unsure: Callable[..., Array] | None = None
    reference_error: float = 0  # Relative, where `evaluate` is less exact than its type.
    signed_zero: bool = True  # Whether a zero from a zero or an infinity has the sign that C says.
    # The next four are for real numbers. The first two hold whatever a profile allows.
    range: tuple[float, float] = (-np.inf, np.inf)
    exact_at: Callable[..., Array] | None = None  # (*operands)
    domain: tuple[float, float] | None = (-np.inf, np.inf)  # None if it is no interval.
    is_monotone: bool = False
    is_a_power: bool = False  # Whether its reciprocal needs no division.


def at(*points: float) -> Callable[..., Array]:
    """An `exact_at` rule."""
    return lambda x: np.isin(x, points)


def near(distance: Callable[[Array], Array]) -> Callable[..., Array]:
    """An `unsure` rule, from the first operand's distance to the nearest singularity."""
    return lambda x, *_: (x.radius > 0) & (4 * x.radius >= distance(x.mid))


def is_coarse(*operands: Bounded) -> Array:
    """An `unsure` rule for a function of which nothing is known inside a large ball."""
    return np.asarray(np.any([64 * x.radius > np.abs(x.mid) for x in operands], axis=0))


def apply(rule: Rule, policy: Policy, *given: Bounded) -> Bounded:
    operands = [with_unsure_zeros(policy, as_operand(policy, x)) for x in given]
    result = for_each_choice(partial(_apply, rule, policy), *operands)
    return replace(result, origin="power") if rule.is_a_power else result


def _apply(rule: Rule, policy: Policy, *given: Bounded) -> Bounded:
    dtype, shape = given[0].dtype, np.broadcast_shapes(*(x.shape for x in given))
    operands = [Bounded(dtype, np.broadcast_to(x.mid, shape), x.radius) for x in given]
    centres, undefined = [x.mid for x in operands], any_unbounded(operands)
    if rule.undefined:
        undefined = undefined | rule.undefined(*centres)
    computed = np.asarray(rule.evaluate(*centres))
    mid, epsilon = _overflowed(dtype, computed), np.finfo(computed.dtype).eps

    inherited = np.zeros(shape, dtype.radius_type)
    vague = np.logical_or.reduce([x.radius > 0 for x in operands]) & ~undefined
    if vague.any():
        balls = [Bounded(dtype, x.mid[vague], x.radius[vague]) for x in operands]
        inherited[vague] = _inherited(rule, balls, mid[vague], epsilon)
    radius, unavoidable = inherited, inherited
    if rule.ulps != 0:
        unavoidable = inherited + _roundoffs(rule, policy.profile, dtype, mid, centres)
        own = _own_error(rule, policy.profile, dtype, mid, inherited, centres)
        own = own + (_REFERENCE_ULPS * epsilon + rule.reference_error) * abs(mid)
        is_exact = (mid == 0) & ((centres[0] == 0) | np.isinf(centres[0])) & rule.signed_zero
        if rule.exact_at and dtype.kind == "float":
            is_exact |= rule.exact_at(*centres)
        if dtype.kind == "float" and _budget(rule, policy.profile, dtype) == 0.5:
            # With more bits, a float64 root may only look exact, by the rounding of long double.
            is_short = np.ldexp(np.frexp(mid)[0], _BITS_OF_A_ROOT) % 1 == 0
            is_exact |= (dtype.nearest(mid) == mid) & is_short & (computed.dtype != dtype.storage)
        is_exact &= np.logical_and.reduce([(x.radius == 0) | _is_only_zeros(x) for x in operands])
        either_zero = (mid == 0) & (vague | (not rule.signed_zero))
        radius = np.where(is_exact, inherited + hair(dtype) * either_zero, unavoidable + own)
    else:
        either_zero = operands[0].may_be_either_zero | (not rule.signed_zero)
        radius = np.where((mid == 0) & either_zero, radius + hair(dtype), radius)

    unsure = inherited == np.inf
    if dtype.kind == "complex":
        # A NaN that goes in has to come out. A modulus that overflows is as good as infinite.
        overflows = np.isnan(mid) != np.isnan(centres).any(axis=0)
        overflows |= (np.abs(centres) > dtype.largest).any(axis=0)
        # Towards an infinity, a function has no limit or a small one, such as pi.
        is_far = np.isinf(centres).any(axis=0) & ~undefined
        result = as_result(
            policy,
            dtype,
            mid,
            np.where(is_far, 0, radius),
            undefined | (unsure & ~is_far),
            overflows,
        )
        return or_else(result, (is_far, 0, 4))
    result = as_result(policy, dtype, mid, radius, undefined | unsure)
    if rule.ulps == 0:
        return _steps(rule, result, operands[0], inherited > 0)
    result = _within_invariants(rule, policy, result, radius, np.abs(mid) > unavoidable)
    is_defined = ~(undefined | np.isnan(centres).any(0))
    if rule.edge:
        result = or_else(result, (rule.edge(*centres) & is_defined, np.nan, 0))
    if rule.poles:
        anything = Specials(*[np.asarray(True)] * 3).options(dtype)
        result = among(result, rule.poles(*centres) & is_defined, *anything)
    if not unsure.any():
        return result
    at = np.flatnonzero(unsure)
    return one_of(
        result, at, *_anywhere_inside(rule, policy, [x.at(at) for x in operands]).layers()
    )


def _range(rule: Rule, dtype: DType) -> Array:
    """An end that the dtype does not hold may round outward."""
    ends = np.asarray(rule.range, dtype.work)
    rounded = [ends, *(x.nearest(ends) for x in (dtype, dtype.accumulator))]
    return np.array([np.fmin.reduce(rounded)[0], np.fmax.reduce(rounded)[1]])


def _within_invariants(
    rule: Rule, policy: Policy, x: Bounded, radius: Array, has_its_sign: Array
) -> Bounded:
    """No count of ULPs excuses a value outside the function's range, or of the wrong sign."""
    (least, most), low, high = _range(rule, x.dtype), x.mid - radius, x.mid + radius
    least = np.where(has_its_sign & (x.mid > 0), max(least, 0), least)
    most = np.where(has_its_sign & (x.mid < 0), min(most, 0), most)
    is_cut = ((low < least) | (high > most)) & np.isfinite(x.mid) & ~x.unbounded
    if not (is_cut := is_cut & (radius > 4 * hair(x.dtype))).any():
        return x
    return allow_flush(policy, spanning(x, is_cut, np.maximum(low, least), np.minimum(high, most)))


def _steps(rule: Rule, x: Bounded, operand: Bounded, across: Array) -> Bounded:
    """A rising function with whole values, of a ball that lies across one of its steps."""
    if not (across := across & ~operand.unbounded).any():
        return x
    low, high = (rule.evaluate(operand.mid + side * operand.radius) for side in (-1, 1))
    values = [np.minimum(low + step, high) for step in range(3)]
    few = among(x, across, *((True, y, hair(x.dtype) * (y == 0)) for y in values))
    return spanning(few, across & (high - low > 2), low, high)


def _anywhere_inside(rule: Rule, policy: Policy, balls: Sequence[Bounded]) -> Bounded:
    """For balls whose rim says too little: what the ends of a slope give, or the whole range."""
    x, (least, most), (start, stop) = (
        balls[0],
        _range(rule, balls[0].dtype),
        rule.domain or (np.nan,) * 2,
    )
    low, high = x.mid - x.radius, x.mid + x.radius
    nan = ~((low >= start) & (high <= stop)) | np.isnan([y.mid for y in balls]).any(0)
    anything = Bounded(x.dtype, x.mid, np.zeros(()))
    if not rule.is_monotone:
        on_a_pole = np.isinf(rule.evaluate(*(y.mid for y in balls))) & x.is_only_zeros
        on_a_pole &= np.all([y.radius <= 4 * hair(x.dtype) for y in balls], 0)
        anything = spanning(anything, np.asarray(True), least, most, nan)
        return among(anything, on_a_pole, (True, np.inf, 0), (True, -np.inf, 0))
    points = [np.clip(end, start, stop) for end in (low, high)]
    points += [np.where((low <= 0) & (high >= 0) & (start == 0), -0.0, points[0])]  # As for rsqrt.
    ends = [_apply(rule, policy, Bounded(x.dtype, y, np.zeros(()))) for y in points]
    (lows, highs), inside = zip(*map(span, ends[:2]), strict=True), (high >= start) & (low <= stop)
    low, high = (np.where(inside, y, np.nan) for y in (np.minimum(*lows), np.maximum(*highs)))
    return union(spanning(anything, np.asarray(True), low, high, nan), ends[2], where=inside)


def _overflowed(dtype: DType, values: Array) -> Array:
    """Infinite where not even a fused addition could bring the value back into range."""
    values = np.asarray(values, dtype.work)
    if dtype.kind == "complex":
        return values
    return np.where(np.abs(values) / 2 > dtype.accumulator.largest, values * np.inf, values)


def _budget(rule: Rule, profile: Profile, dtype: DType) -> float:
    if dtype.kind != "complex":
        return rule.ulps or profile.ulps(rule.name, dtype)
    return _COMPLEX_ULPS + (0 if rule.ulps else profile.further_complex_ulps(rule.name, dtype))


def _roundoffs(
    rule: Rule, profile: Profile, dtype: DType, mid: Array, centres: Sequence[Array]
) -> Array:
    if not rule.roundoffs or (dtype.kind == "float" and rule.name in profile.ulps_alone):
        return np.zeros(())
    further = dtype.accumulator.roundoff * np.abs(rule.roundoffs(mid, *centres))
    return np.where(np.isfinite(further), further, 0)


def _own_error(
    rule: Rule,
    profile: Profile,
    dtype: DType,
    mid: Array,
    inherited: Array,
    centres: Sequence[Array],
) -> Array:
    error = _budget(rule, profile, dtype) * dtype.ulp(np.abs(mid) + inherited)
    if rule.formula and (dtype.kind == "complex" or rule.name in profile.formula_terms):
        further = np.abs(rule.formula(dtype, mid, *centres))
        error = error + np.where(np.isfinite(further), further, 0)
    if rule.cancellation and dtype.kind == "complex":
        further = dtype.roundoff * np.abs(rule.cancellation(mid, *centres))
        error = error + np.fmin(further, np.sqrt(dtype.roundoff) * np.abs(mid))
    return error


def _inherited(rule: Rule, balls: Sequence[Bounded], mid: Array, epsilon: float) -> Array:
    """How far the function moves within the operands' balls. Infinite where there is no telling."""
    dtype = balls[0].dtype
    farthest = np.zeros(mid.shape, dtype.radius_type)
    for point in _rim(balls, epsilon):
        value = _overflowed(dtype, rule.evaluate(*point))
        farthest = np.maximum(farthest, distance_moved(value, mid))
    if dtype.kind == "complex":  # Each operand's rim was visited with the others at their centres.
        farthest = farthest * len(balls)
    unsure = rule.unsure(*balls) if rule.unsure else np.asarray(False)
    has_inside = np.logical_or.reduce([(x.radius > 0) & ~_is_only_zeros(x) for x in balls])
    # A power of zero may become a division by it, and then take its sign.
    has_inside |= np.isinf(mid) & (len(balls) > 1)
    return np.where(unsure & has_inside, np.inf, _MARGIN * farthest)


def _is_only_zeros(x: Bounded) -> Array:
    """Where the two zeros are the rim of a ball."""
    return np.asarray(x.is_only_zeros & (x.dtype.kind == "float"))


def _rim(balls: Sequence[Bounded], epsilon: float) -> Iterator[Sequence[Array]]:
    """The corners of the intervals, or four points on each disc.

    Branch cuts lie along the axes, so a disc that crosses one has one of its four points beyond it.
    """

    def moved(x: Bounded, direction: complex) -> Array:
        step = x.radius + epsilon * np.abs(x.mid)  # Or rounding might undo it.
        end = x.mid + direction * step
        if x.dtype.kind == "float":  # A subnormal may be flushed to either zero, but no further.
            end = np.where(x.mid + direction * x.radius == 0, -0.0 * x.mid, end)
            end = np.where(_is_only_zeros(x), direction * 0.0, end)
        return np.where(x.radius > 0, end, x.mid)

    if balls[0].dtype.kind == "float":
        yield from product(*([moved(x, -1), moved(x, 1)] for x in balls))
        return
    for chosen, direction in product(balls, (1, -1, 1j, -1j)):
        yield [moved(x, direction) if x is chosen else x.mid for x in balls]
