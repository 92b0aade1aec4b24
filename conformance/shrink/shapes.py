"""Drafts with smaller inputs. Which axes belong together is found by trying: typing is quick."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import combinations

import numpy as np

from conformance.program.rewrite import bottom_up
from conformance.program.tree import Call, Expression, Literal
from conformance.shrink.cuts import cuts
from conformance.shrink.draft import Draft, Given

Axis = tuple[str, int]  # Of an input, counted from the end, as broadcasting does.

_MOST_PAIRED = 6


def shorter_axes(draft: Draft) -> Iterator[Draft]:
    for length, group in _groups(draft):
        for kept in cuts(length):
            cut = _changed(draft, group, lambda x, axis: _kept(x, axis, kept))  # noqa: B023
            yield cut
            yield _with_steps(cut, _resizing(length, len(kept)))


def lower_ranks(draft: Draft) -> Iterator[Draft]:
    for length, group in _groups(draft):
        if length == 1:
            squeezed = _changed(draft, group, _squeezed)
            yield squeezed
            yield from (_with_steps(squeezed, _along(axis)) for axis in (0, -1))


def _groups(draft: Draft) -> Iterator[tuple[int, Sequence[Axis]]]:
    """Axes of one length: all, those at one place, pairs, and each alone."""
    by_length: dict[int, list[Axis]] = defaultdict(list)
    for name, x in draft.given.items():
        for axis in range(-len(x.shape), 0):
            by_length[x.shape[axis]].append((name, axis))
    for length, axes in sorted(by_length.items(), reverse=True):
        groups = [tuple(axes), *(tuple(x for x in axes if x[1] == at) for _, at in axes)]
        groups += combinations(axes[:_MOST_PAIRED], 2)
        groups += combinations(axes, 1)
        yield from ((length, group) for group in dict.fromkeys(groups))


def _changed(draft: Draft, group: Sequence[Axis], change: Callable[[Given, int], Given]) -> Draft:
    given = dict(draft.given)
    for name, axis in group:
        given[name] = change(given[name], axis)
    return draft.with_given(given)


def _kept(x: Given, axis: int, kept: Sequence[int]) -> Given:
    if x.values is not None:
        return x.holding(x.values.take(np.asarray(kept), axis))
    return replace(x, shape=(*x.shape[:axis], len(kept), *x.shape[axis:][1:]))


def _squeezed(x: Given, axis: int) -> Given:
    if x.values is not None:
        return x.holding(x.values.squeeze(axis))
    return replace(x, shape=(*x.shape[:axis], *x.shape[axis:][1:]))


def _with_steps(draft: Draft, change: Callable[[Expression], Expression]) -> Draft:
    return replace(draft, steps={name: bottom_up(x, change) for name, x in draft.steps.items()})


def _resizing(old: int, new: int) -> Callable[[Expression], Expression]:
    """An attribute, such as a shape, may repeat the length."""

    def change(node: Expression) -> Expression:
        is_length = isinstance(node, Literal) and type(node.value) is int and node.value == old
        return Literal(new) if is_length else node

    return change


def _along(axis: int) -> Callable[[Expression], Expression]:
    def change(node: Expression) -> Expression:
        if not (isinstance(node, Call) and "axis" in dict(node.keywords)):
            return node
        return replace(node, keywords=tuple({**dict(node.keywords), "axis": Literal(axis)}.items()))

    return change
