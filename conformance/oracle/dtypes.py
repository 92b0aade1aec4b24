"""The element types, their spellings, and the spacing of their values."""

import re
from dataclasses import dataclass, replace
from functools import cache, cached_property
from importlib import import_module
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from conformance.common.problems import SpecError, unknown

Shape = tuple[int, ...]
Array = NDArray[Any]
DTypeKind = Literal["bool", "int", "float", "complex"]


@dataclass(frozen=True, eq=False, repr=False)
class DType:
    name: str
    kind: DTypeKind
    hlo: str
    stored_as: str
    # What the oracle computes in: wider than `storage` for floats, and always native to NumPy.
    work: np.dtype[Any]
    movement_only: bool = False

    def __repr__(self) -> str:
        return self.name

    @cached_property
    def _library(self) -> Any:
        """ml_dtypes takes longer to import than all the rest, and many commands can do without."""
        return np if hasattr(np, self.stored_as) else import_module("ml_dtypes")

    @cached_property
    def storage(self) -> np.dtype[Any]:
        scalar: type[np.generic] = getattr(self._library, self.stored_as)
        return np.dtype(scalar)

    @cached_property
    def inexact(self) -> bool:
        return self.kind in ("float", "complex")

    @cached_property
    def width(self) -> int:
        """In bits. It is read from the name, so that it needs no import."""
        return 1 if self.kind == "bool" else int(re.findall(r"\d+", self.name)[0])

    @cached_property
    def real(self) -> "DType":
        """The dtype of one component."""
        return {"complex64": FLOAT32, "complex128": FLOAT64}.get(self.name, self)

    @cached_property
    def accumulator(self) -> "DType":
        """What long sums and functions are computed in."""
        return FLOAT32 if self.inexact and self.precision < FLOAT32.precision else self

    @cached_property
    def radius_type(self) -> np.dtype[Any]:
        return self.real.work if self.inexact else np.dtype(np.float64)

    @cached_property
    def _largest_radius(self) -> Any:
        return np.finfo(self.radius_type).max

    @cached_property
    def _finfo(self) -> Any:
        return self._library.finfo(self.real.storage)

    @cached_property
    def precision(self) -> int:
        """Significant bits, the hidden one included."""
        return int(self._finfo.nmant) + 1

    @cached_property
    def roundoff(self) -> float:
        """The largest relative error of rounding to nearest."""
        return 2.0**-self.precision

    @cached_property
    def tiny(self) -> float:
        """The smallest normal number."""
        return float(self._finfo.smallest_normal)

    @cached_property
    def smallest_subnormal(self) -> float:
        return self.tiny * 2 * self.roundoff

    @cached_property
    def limits(self) -> tuple[Any, Any]:
        """The lowest and highest finite values, as Python numbers."""
        if self.inexact:
            return -float(self._finfo.max), float(self._finfo.max)
        if self.kind == "bool":
            return 0, 1
        info = self._library.iinfo(self.storage)
        return int(info.min), int(info.max)

    @property
    def largest(self) -> Any:
        return self.limits[1]

    @cached_property
    def overflows_at(self) -> Any:
        """The least magnitude that rounds to infinity."""
        return self.largest + self.ulp(np.asarray(self.largest)) / 2

    def ulp(self, magnitude: Array) -> Array:
        """The gap between neighbouring values at a magnitude, as if there were no overflow."""
        magnitude = np.fmax(magnitude, self.tiny, dtype=self.radius_type)
        # A float64's exponent bits alone are quicker than `frexp` and `ldexp`.
        if self.precision <= FLOAT32.precision:
            power = _power_below(np.fmin(magnitude, self._largest_radius))
        elif (magnitude <= self.largest).all():
            power = _power_below(magnitude.astype(np.float64))
            power = np.where(power > magnitude, power / 2, power)  # Where that has rounded up.
        else:
            exponent = np.frexp(np.fmin(magnitude, self._largest_radius))[1]
            power = np.ldexp(self.radius_type.type(0.5), exponent)
        return np.asarray(np.multiply(power, 2 * self.roundoff, dtype=self.radius_type))

    def nearest(self, x: Array) -> Array:
        """`x` rounded once to this precision, still in the working type and with no overflow."""
        if np.iscomplexobj(x):
            return from_parts(self.nearest(x.real), self.nearest(x.imag))
        gap = self.ulp(np.abs(x))
        return np.asarray(np.rint(x / gap) * gap)

    def store(self, x: Array) -> Array:
        """`x` as a device holds it."""
        with np.errstate(all="ignore"):
            if self.inexact:
                # ml_dtypes would round twice, by way of float32.
                x = self.nearest(np.asarray(x, self.work))
            return np.asarray(x).astype(self.storage)

    def widen(self, x: Array) -> Array:
        with np.errstate(invalid="ignore"):  # Signalling NaNs.
            return np.asarray(x).astype(self.work)


def _power_below(x: Array) -> Array:
    return np.asarray(np.asarray(x).view(np.int64) & 0x7FF << 52).view(np.float64)


def from_parts(real: Array, imag: Array) -> Array:
    """A complex array. `real + 1j * imag` would spread NaNs and lose signed zeros."""
    joined = np.empty(np.shape(real), np.result_type(real, np.complex64))
    joined.real, joined.imag = real, imag
    return joined


def _dtype(name: str, kind: DTypeKind, hlo: str, work: Any, stored_as: str = "") -> DType:
    movement_only = name.startswith(("float8", "q")) or name.endswith("int4")
    return DType(name, kind, hlo, stored_as or name, np.dtype(work), movement_only)


_WIDTHS = (8, 16, 32, 64)
_FLOAT8_FORMATS = ("e4m3fn", "e5m2", "e4m3fnuz", "e4m3b11fnuz", "e5m2fnuz")

BOOL = _dtype("bool", "bool", "pred", np.bool_, "bool_")
FLOAT32 = _dtype("float32", "float", "f32", np.float64)
FLOAT64 = _dtype("float64", "float", "f64", np.longdouble)
_HALVES = [_dtype("float16", "float", "f16", "f8"), _dtype("bfloat16", "float", "bf16", "f8")]
_SIGNED = [_dtype(f"int{n}", "int", f"s{n}", f"int{n}") for n in _WIDTHS]
_UNSIGNED = [_dtype(f"uint{n}", "int", f"u{n}", f"uint{n}") for n in _WIDTHS]
_FLOATS = [*_HALVES, FLOAT32, FLOAT64]
_COMPLEX = [
    _dtype("complex64", "complex", "c64", np.complex128),
    _dtype("complex128", "complex", "c128", np.clongdouble),
]
_NUMERIC = [*_FLOATS, *_SIGNED, *_UNSIGNED, *_COMPLEX]

GROUPS: dict[str, list[DType]] = {
    "all": [*_NUMERIC, BOOL],
    "numeric": _NUMERIC,
    "floats": _FLOATS,
    "ints": [*_SIGNED, *_UNSIGNED],
    "signed": _SIGNED,
    "unsigned": _UNSIGNED,
    "complex": _COMPLEX,
    "float8s": [_dtype(f"float8_{f}", "float", f"f8{f}", "f8") for f in _FLOAT8_FORMATS],
    "int4s": [_dtype("int4", "int", "s4", np.int8), _dtype("uint4", "int", "u4", np.uint8)],
    "quantized": [
        _dtype("qint8", "int", "s8", np.int8, "int8"),
        _dtype("quint8", "int", "u8", np.uint8, "uint8"),
        _dtype("qint32", "int", "s32", np.int32, "int32"),
    ],
}
DTYPES = {dtype.name: dtype for group in GROUPS.values() for dtype in group}
INT32, INT64 = DTYPES["int32"], DTYPES["int64"]

_SPELLINGS = {
    # Reversed, so that s8 is int8 and not qint8.
    **{dtype.hlo: dtype for dtype in reversed(DTYPES.values())},
    **{f"i{n}": DTYPES[f"int{n}"] for n in (4, *_WIDTHS)},
    **{f"fp{n}": DTYPES[f"float{n}"] for n in _WIDTHS[1:]},
    "half": DTYPES["float16"],
    "float": FLOAT32,
    "double": FLOAT64,
    "boolean": BOOL,
    **DTYPES,
}


@cache
def traced_dtype(name: str) -> DType:
    """A model may have one that we cannot compute in, such as a string's."""
    return DTYPES.get(name) or replace(DTYPES["uint8"], name=name, movement_only=True)


def _plain(spelling: object) -> str:
    return str(spelling).strip().lower().removeprefix("tf.").removeprefix("np.").removeprefix("dt_")


def dtype_named(spelling: object) -> DType:
    """The dtype for `float32`, `Float32`, `f32`, `tf.float32`, `DT_FLOAT` and the like."""
    if isinstance(spelling, DType):
        return spelling
    if dtype := _SPELLINGS.get(_plain(spelling)):
        return dtype
    if _plain(spelling) in GROUPS:
        raise SpecError(f"{spelling!r} is a group of dtypes, and one dtype is needed here")
    raise SpecError(unknown("dtype", spelling, DTYPES))


def dtypes_named(spelling: object) -> list[DType]:
    """The members of a group, or the one dtype."""
    if _plain(spelling) not in _SPELLINGS and _plain(spelling) not in GROUPS:
        raise SpecError(unknown("dtype", spelling, [*DTYPES, *GROUPS]))
    return GROUPS.get(_plain(spelling)) or [dtype_named(spelling)]


def names_of_dtypes(spellings: list[str]) -> list[str]:
    """With each group spelled out."""
    return list(dict.fromkeys(dtype.name for x in spellings for dtype in dtypes_named(x)))
