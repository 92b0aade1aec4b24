"""Generators of input values. Each aims at one kind of fault."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from conformance.common.problems import SpecError
from conformance.ir.matrices import MATRIX_GENERATORS, matrices
from conformance.oracle.dtypes import Array, DType, Shape, from_parts

FAR_END = 8  # How many places of a long axis count as that.


@dataclass(frozen=True)
class Request:
    """A request for the values of an operand, or of one component, as a flat array."""

    rng: np.random.Generator
    dtype: DType
    shape: Shape
    range: tuple[float, float] | None
    position: int  # Among the operands.
    offset: int  # The elements of the operands before it.
    picked: bool  # Some generators treat one operand in turn unlike the others.

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    def signs(self) -> Array:
        # On small arrays, `random` is several times as quick as `integers`.
        return np.where(self.rng.random(self.size, np.float32) < 0.5, -1.0, 1.0)

    def spread(self, lowest: int, highest: int) -> Array:
        """Random signs and significands, with exponents from `lowest` to `highest`."""
        exponents = self.rng.integers(lowest, highest + 1, self.size)
        significands = 1 + np.floor(self.rng.random(self.size) * 2.0**52) * 2.0**-52
        return np.asarray(np.ldexp(self.signs() * significands, exponents))

    def integers(self, low: float, high: float) -> Array:
        low, high = max(low, self.dtype.limits[0]), min(high, self.dtype.limits[1])
        return self.rng.integers(int(low), int(high), self.size, self.dtype.work, endpoint=True)

    @property
    def top_exponent(self) -> int:
        return math.frexp(self.dtype.largest)[1] - 1

    @property
    def density(self) -> float:
        """The fraction of the elements that puts about two in a long row."""
        return min(0.5, 2 / max((1, *self.shape)))


def _unique(request: Request) -> Array:
    """1, 2, 3 and so on across the operands, so that each element tells where it came from."""
    dtype = request.dtype
    countable = min(dtype.largest, 2**dtype.precision if dtype.inexact else 2**62)
    if dtype.kind == "bool":
        return _mantissa(request)
    return np.arange(request.offset, request.offset + request.size) % (int(countable - 1) | 1) + 1


def _mantissa(request: Request) -> Array:
    """Every bit in use, at magnitudes that neither overflow nor swamp each other."""
    return request.spread(-2, 1) if request.dtype.inexact else _full_range(request)


def _positive(request: Request) -> Array:
    """All positive. Sums only grow, which shows a narrow accumulator or biased rounding."""
    return np.abs(request.spread(-3, -1)) if request.dtype.inexact else request.integers(1, 100)


def _wide(request: Request) -> Array:
    """As many binades as a product of three can span without overflow."""
    if not request.dtype.inexact:
        return _full_range(request) >> request.integers(0, 8 * request.dtype.work.itemsize - 1)
    return request.spread(-request.top_exponent // 4, request.top_exponent // 4)


def _full_range(request: Request) -> Array:
    """Any finite value, subnormals included."""
    if not request.dtype.inexact:
        return request.integers(*request.dtype.limits)
    return request.spread(math.frexp(request.dtype.smallest_subnormal)[1] - 1, request.top_exponent)


def _integers(request: Request) -> Array:
    """From -3 to 3. Sums are exact in any order, so one lost term shows at any depth."""
    if request.dtype.inexact:
        return request.signs() * request.rng.integers(1, 4, request.size)
    return request.integers(-3, 3)


def _sparse(request: Request) -> Array:
    """A few powers of two pick out the other operand's values, so that every bit of those shows."""
    if not request.picked:
        return _mantissa(request)
    kept = request.rng.random(request.size) < request.density
    if not request.dtype.inexact:
        return kept
    return np.where(kept, np.ldexp(request.signs(), request.rng.integers(-1, 2, request.size)), 0)


def _cancelling(request: Request) -> Array:
    """Nearly equal magnitudes with opposite signs."""
    if not request.dtype.inexact:
        return _integers(request)
    near_one = 1 + request.rng.uniform(-1, 1, request.size) * math.sqrt(request.dtype.roundoff)
    return near_one * request.signs() if request.picked else near_one


def _scaled(request: Request) -> Array:
    """Tiny against huge: the products are ordinary, unless the exponent range is cut short."""
    if not request.dtype.inexact:
        return _wide(request)
    exponent = request.top_exponent - request.top_exponent // 8 - 3
    return np.asarray(np.ldexp(_mantissa(request), -exponent if request.picked else exponent))


@cache
def special_values(dtype: DType) -> Array:
    lowest, highest = dtype.limits
    if dtype.inexact:
        magnitudes = [0.0, 1, math.inf, highest, dtype.tiny, dtype.smallest_subnormal, 0.5]
        above_one, below_one = 1 + 2 * dtype.roundoff, 1 - dtype.roundoff
        return np.array([math.nan, above_one, below_one, *magnitudes, *(-x for x in magnitudes)])
    # Around the widths that a backend might squeeze an integer through.
    edges = [sign * (2**bits + 1) for bits in (7, 8, 15, 16, 24, 31, 32, 53) for sign in (1, -1)]
    values = {lowest, lowest + 1, -1, 0, 1, 2, highest - 1, highest, *edges}
    return np.array(sorted(x for x in values if lowest <= x <= highest), dtype.work)


def _special(request: Request) -> Array:
    """NaN, infinities, zeros and extremes. Operands of a few hundred meet in every pair."""
    values = special_values(request.dtype)
    if request.range:
        values = np.concatenate([values, np.array(request.range, values.dtype)])
    steps = np.arange(request.size)
    start = request.rng.integers(len(values))
    return np.asarray(
        values[(start + steps + request.position * (steps // len(values))) % len(values)]
    )


def _zeros(request: Request) -> Array:
    """Zeros of both signs, with some subnormals."""
    if not request.dtype.inexact:
        return request.integers(0, 0)
    subnormal = request.dtype.tiny * request.rng.uniform(-1, 1, request.size)
    values = np.choose(request.rng.integers(0, 4, request.size), [-0.0, -0.0, 0.0, subnormal])
    values[:1] = -0.0 if request.picked else values[:1]
    return np.asarray(values)


def _sprinkled(request: Request, special: Array) -> Array:
    """Ordinary values with so few special ones that most of a matrix product stays finite."""
    values = _mantissa(request)
    if request.size and request.picked:
        places = request.rng.integers(0, request.size, 1 + min(request.shape[-2:], default=0) // 4)
        values[places] = request.rng.choice(special, places.size)
    return values


def _nan(request: Request) -> Array:
    """A few NaNs among ordinary values, which must be neither lost nor spread."""
    return _sprinkled(request, np.array([np.nan])) if request.dtype.inexact else _special(request)


def _infinite(request: Request) -> Array:
    """A few infinities among ordinary values."""
    special = [-np.inf, np.inf] if request.dtype.inexact else request.dtype.limits
    return _sprinkled(request, np.array(special, request.dtype.work))


def _moderate(request: Request) -> Array:
    """Evenly spread up to 1, 2, 4 and so on to 1,024: where functions bend, and then overflow."""
    if not request.dtype.inexact:
        return request.integers(-70, 70)
    return np.ldexp(
        request.rng.uniform(-1, 1, request.size), request.rng.integers(0, 11, request.size)
    )


def _landmarks(request: Request) -> Array:
    """At and beside the values where a function has a zero, a pole, a tie or a new formula."""
    rng, dtype = request.rng, request.dtype
    if not dtype.inexact:
        powers = np.uint64(1) << rng.integers(0, 8 * dtype.work.itemsize, request.size, np.uint64)
        return np.asarray(
            powers.astype(np.int64) * rng.choice([-1, 1], request.size)
            + rng.integers(-1, 2, request.size)
        )
    whole = 2.0 ** (dtype.precision + np.arange(-2, 2))  # The last values that have a fraction.
    marks = np.concatenate(
        [np.arange(1, 14) / 2, np.arange(1, 9) * np.pi / 2, [1] * 6, whole, whole + 0.5, whole + 1]
    )
    offsets = np.ldexp(request.signs(), -rng.integers(1, dtype.precision + 1, request.size))
    beside = 1 + offsets * rng.integers(0, 2, request.size)
    return np.asarray(request.signs() * rng.choice(marks, request.size) * beside)


def _far_end(request: Request) -> Array:
    """1 or -1, but for the end of the longest axis, which so decides a maximum or a product."""
    rng, shape = request.rng, request.shape or (1,)
    axis = shape.index(length := max(shape))
    lanes = request.size // max(length, 1)
    if request.dtype.kind == "bool":
        values = (rng.random((lanes, 1)) < 0.5).repeat(length, 1)
        last = rng.random((lanes, FAR_END)) < 0.5
    else:
        values = request.signs().reshape(lanes, length)
        marks = np.outer([1, -1], 2 + np.arange(FAR_END // 2)).ravel()
        last = rng.permuted(np.tile(marks, (lanes, 1)), axis=1)
    values[:, -FAR_END:] = last[:, : min(length, FAR_END)]
    others = (*shape[:axis], *shape[axis + 1 :])
    flat = np.moveaxis(values.reshape(*others, length), -1, axis).ravel()
    return flat if request.dtype.limits[0] else np.abs(flat)


def _distinct(request: Request) -> Array:
    """Whole numbers from the range, with none repeated."""
    assert request.range
    low, high = map(int, request.range)
    if request.size > high - low + 1:
        raise SpecError(f"the range has fewer than {request.size} distinct numbers")
    return np.asarray(low + request.rng.choice(high - low + 1, request.size, replace=False))


def bit_patterns(dtype: DType, counts: Array, digit: int) -> Array:
    """The stored values whose bits are one digit of each count, in base 2 to the dtype's width."""
    patterns = counts >> (dtype.width * digit) & ((1 << dtype.width) - 1)
    return np.asarray(patterns.astype(f"u{dtype.storage.itemsize}").view(dtype.storage))


def _exhaustive(request: Request) -> Array:
    """Every value of a dtype of up to 16 bits. Of two such operands, every pair."""
    return bit_patterns(request.dtype, np.arange(request.size), request.position)


def _linspace(request: Request) -> Array:
    """Evenly spaced over the range."""
    assert request.range
    return np.linspace(*request.range, request.size)


GENERATORS: dict[str, Callable[[Request], Array]] = {
    "unique": _unique,
    "mantissa": _mantissa,
    "positive": _positive,
    "wide": _wide,
    "full_range": _full_range,
    "integers": _integers,
    "sparse": _sparse,
    "cancelling": _cancelling,
    "scaled": _scaled,
    "special": _special,
    "zeros": _zeros,
    "nan": _nan,
    "infinite": _infinite,
    "moderate": _moderate,
    "landmarks": _landmarks,
    "far_end": _far_end,
    "distinct": _distinct,
    "exhaustive": _exhaustive,
    "linspace": _linspace,
}
FOR_ANY_OPERAND = [x for x in GENERATORS if x not in ("distinct", "exhaustive", "linspace")]


def usable_range(dtype: DType, low: float, high: float) -> tuple[float, float]:
    """The lowest and highest values of the dtype that lie in the range."""
    dtype = dtype.real
    lowest, highest = dtype.limits
    first, last = max(low, lowest), min(high, highest)
    if first <= last and dtype.inexact:
        first, last = _rounded_up(dtype, first), 0.0 - _rounded_up(dtype, -last)
    elif first <= last:
        first, last = math.ceil(first), math.floor(last)
    if first > last:
        raise SpecError(f"no finite value of {dtype} lies from {low} to {high}")
    if not dtype.inexact:
        return first, last
    return low if math.isinf(low) else first, high if math.isinf(high) else last


def _rounded_up(dtype: DType, bound: float) -> float:
    gap = dtype.ulp(np.abs(np.asarray(bound, dtype.work)))
    return float(np.ceil(bound / gap) * gap) + 0.0


def generate(name: str, dtype: DType, request: Request) -> Array:
    """Stored values of `dtype`. The request is for its real component."""
    if name in MATRIX_GENERATORS:
        return matrices(name, request.rng, dtype, request.shape)
    values = _component(name, request)
    if dtype.kind == "complex":
        # As the next operand would, so that the parts meet in every pair of special values.
        values = from_parts(
            values, _component(name, replace(request, position=request.position + 1))[::-1]
        )
    return values.astype(dtype.storage).reshape(request.shape)


def _component(name: str, request: Request) -> Array:
    dtype = request.dtype
    if dtype.kind == "bool" and name in ("wide", "scaled", "landmarks"):
        name = "mantissa"
    with np.errstate(all="ignore"):
        values = GENERATORS[name](request)
        if dtype.inexact:
            if (beyond := np.abs(values) > dtype.largest).any():
                values = np.where(
                    beyond & np.isfinite(values), np.sign(values) * dtype.largest, values
                )
            # Rounding twice would be harmless here: the oracle reads the stored values.
            values = values.astype(dtype.storage)
        values = values.astype(dtype.work)
    if request.range:
        low, high = request.range
        values = np.where((values >= low) & (values <= high), values, _within(request, low, high))
    return values


def _within(request: Request, low: float, high: float) -> Array:
    if not request.dtype.inexact:
        return request.integers(low, high)
    # Towards an open end, stay near the other one, or near zero.
    if math.isinf(low):
        low = max(min(2 * high, 0) - 4, -request.dtype.largest)
    if math.isinf(high):
        high = min(max(2 * low, 0) + 4, request.dtype.largest)
    fraction = request.rng.random(request.size)
    return np.clip(low * (1 - fraction) + high * fraction, low, high)
