"""Drafts with plainer inputs, and how plain a number is."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from conformance.numerics.dtypes import DTYPES, FLOAT32, INT32, Array, DType, from_parts
from conformance.program.rewrite import bottom_up
from conformance.program.tree import Expression, Literal
from conformance.shrink.draft import Draft, Given

USUAL_DTYPES = {"float": FLOAT32, "int": INT32, "complex": DTYPES["complex64"]}

_MOST_PARTS = 8
_COST_OF_A_SPECIAL_VALUE = 100


def parameters(draft: Draft) -> Iterator[Draft]:
    changed = {name: replace(x, mode="parameter") for name, x in draft.given.items()}
    yield draft.with_given(changed)
    yield from (draft.with_given({name: x}) for name, x in changed.items())


def usual_dtypes(draft: Draft) -> Iterator[Draft]:
    for old in dict.fromkeys(x.dtype for x in draft.given.values()):
        for new in dict.fromkeys([FLOAT32, USUAL_DTYPES.get(old.kind, old)]):
            if old is not new and old.kind != "bool":
                yield _retyped(draft, old, new)


def _retyped(draft: Draft, old: DType, new: DType) -> Draft:
    def converted(x: Given) -> Given:
        if x.values is None:
            return replace(x, dtype=new)
        wide = old.widen(x.values)
        return replace(x, dtype=new, values=new.store(wide if new.kind == "complex" else wide.real))

    def renamed(node: Expression) -> Expression:
        return Literal(new.name) if node == Literal(old.name) else node

    given = {name: converted(x) if x.dtype is old else x for name, x in draft.given.items()}
    steps = {name: bottom_up(step, renamed) for name, step in draft.steps.items()}
    return replace(draft, given=given, steps=steps)


def plainer_values(draft: Draft) -> Iterator[Draft]:
    """Of all the inputs at once, then of each, and then of parts of each."""
    literal = {name: x for name, x in draft.given.items() if x.values is not None}
    plain = {name: _plainer(x, number) for number, (name, x) in enumerate(literal.items())}
    for arrays in zip(*plain.values(), strict=True):
        pairs = zip(literal.items(), arrays, strict=True)
        yield draft.with_given({name: x.holding(array) for (name, x), array in pairs})
    for name, x in literal.items():
        yield from (draft.with_given({name: x.holding(array)}) for array in plain[name])
    for name, x in literal.items():
        assert x.values is not None
        places = np.arange(x.values.size).reshape(x.shape)
        for parts in dict.fromkeys([2, min(_MOST_PARTS, places.size)] * (places.size > 1)):
            for part, array in ((part, array) for part in range(parts) for array in plain[name]):
                values = np.where(places * parts // places.size == part, array, x.values)
                yield draft.with_given({name: x.holding(values)})


def _plainer(x: Given, number: int) -> list[Array]:
    assert x.values is not None
    wide = x.dtype.widen(x.values)
    counting = (np.arange(wide.size).reshape(x.shape) + number) % min(x.dtype.largest, 100) + 1
    with np.errstate(all="ignore"):
        parts = [_plainer_reals(x.dtype, part) for part in (wide.real, wide.imag)]
        changed = parts[0]
        if x.dtype.kind == "complex":
            changed = [from_parts(real, imag) for real, imag in zip(*parts, strict=True)]
            changed[0] = wide.real
    plain = [np.zeros(x.shape), np.ones(x.shape), counting, *changed]
    return [x.dtype.store(values) for values in plain]


def _plainer_reals(dtype: DType, wide: Array) -> list[Array]:
    if dtype.kind == "bool":
        return [wide] * 6
    if not dtype.inexact:
        return [np.abs(wide), np.sign(wide), *(wide // 2**bits for bits in (6, 4, 2, 1))]
    fraction, exponent = np.frexp(wide)
    shorter = [np.ldexp(np.trunc(fraction * 2**bits), exponent - bits) for bits in (1, 3, 8)]
    return [np.abs(wide), np.sign(wide) * 2, np.ldexp(fraction, exponent // 2), *shorter]


def complexity(values: Array) -> float:
    """0 for zeros. It grows with the significant bits, and with the distance from 1."""
    if np.iscomplexobj(values):
        return complexity(values.real) + complexity(values.imag)
    wide = values.astype(np.float64)
    fraction, exponent = np.frexp(np.where(np.isfinite(wide), wide, 0))
    digits = np.ldexp(np.abs(fraction), 53).astype(np.int64)
    bits = 54 - np.frexp(digits & -digits)[1] + np.log2(1 + np.abs(exponent - 1))
    special = _COST_OF_A_SPECIAL_VALUE * ~np.isfinite(wide)
    return float(np.sum(np.where(digits, bits, special) + np.signbit(wide) / 2))
