"""The points of a case's matrix, and how ids spell them."""

import math
import re
from collections.abc import Callable, Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from conformance.common.ids import shell_safe
from conformance.common.places import Gatherer, Located, at
from conformance.common.problems import SpecError, quote, unknown
from conformance.common.validation import validate
from conformance.common.yamlfile import Document, Place
from conformance.frontends.cases.models import Case, PointKeys
from conformance.frontends.cases.values import evaluate
from conformance.oracle.dtypes import dtypes_named

MAX_VARIANTS = 100_000
TOO_MANY_VARIANTS = f"the file expands past the limit of {MAX_VARIANTS:,} variants"

_PROSE_KEYS = {"name", "about", "tags", "raises", "defects"}
_NON_FINITE = {"nan": math.nan, "inf": math.inf, "+inf": math.inf, "-inf": -math.inf}


@dataclass(frozen=True)
class Point:
    values: dict[str, Any]  # What expressions see.
    labels: dict[str, str]  # What the id shows.
    keys: tuple[tuple[Place, dict[str, Any]], ...] = ()  # Of the case, from its labelled entries.

    def __or__(self, other: "Point") -> "Point":
        return Point(self.values | other.values, self.labels | other.labels, self.keys + other.keys)

    def __str__(self) -> str:
        # Sorted, so that reordering a matrix renames nothing.
        names = sorted(self.labels, key=lambda name: (name != "dtype", name))
        return ",".join(f"{name}={self.labels[name]}" for name in names)


_MatrixAxis = list[Point] | Callable[[Point], list[Point]]


class Matrix:
    def __init__(self, case: Case, names_used: Collection[str] = ()) -> None:
        """`names_used` are those in the file's functions."""
        self._case = case
        case_keys = PointKeys.model_fields.keys() - {*names_used, *_words_in(case)}
        self._axes: dict[str, _MatrixAxis] = {}
        self._labels: dict[tuple[str, int, bool], set[str]] = {}  # Of the case's conditions.
        with Gatherer() as gather:
            for name, written in case.matrix.items():
                with gather("matrix", name):
                    self._axes[name] = _axis(name, written, case_keys)
        self._products = [self._axes] if case.matrix or not case.include else []
        for number, extra in enumerate(case.include):
            with at("include", number):
                self._products.append(self._with(extra))

    @property
    def names(self) -> set[str]:
        return {n for axes in self._products for key in axes for n in _names(key, axes[key])}

    @property
    def size(self) -> int:
        """The number of points before exclusions. An axis that is an expression counts as one."""
        return sum(
            math.prod(len(axis) for axis in axes.values() if isinstance(axis, list))
            for axes in self._products
        )

    def points(self) -> list[Point]:
        points: list[Point] = []
        for axes in self._products:
            if axes is self._axes:
                exclude = self._case.exclude
                points += [x for x in _product(axes) if not self.matches(x, exclude, "exclude")]
            else:  # An entry of `include` may overlap what there is.
                known = {str(x): x.values for x in points}
                points += [x for x in _product(axes) if known.get(str(x)) != x.values]
        if not points:
            raise Located([(("matrix",), "the matrix has no points left")])
        return points

    def matches(self, point: Point, conditions: list[Any], *place: str | int) -> bool:
        for number, condition in enumerate(conditions):
            try:  # `at` would take as long as the test.
                if isinstance(condition, str):
                    met = bool(evaluate(condition, point.values))
                else:
                    met = False not in [self._has(point, *entry) for entry in condition.items()]
            except SpecError as error:
                raise Located([((*place, number), str(error))]) from None
            if met:
                return True
        return False

    def _has(self, point: Point, name: str, stated: Any) -> bool:
        if name not in point.values:
            if name not in self.names:
                raise SpecError(unknown("matrix name", name, self.names))
            return False
        value = point.values[name]
        several = isinstance(stated, list) and (not isinstance(value, list) or value in stated)
        if (key := (name, id(stated), several)) not in self._labels:
            choices = [x for one in (stated if several else [stated]) for x in _read(name, one)]
            self._labels[key] = set(map(_label, choices))
        return _label(value) in self._labels[key]

    def _with(self, extra: dict[str, Any]) -> dict[str, _MatrixAxis]:
        """The axes, with those that `extra` names fixed at its values."""
        for name in extra:
            if self._axes and not any(
                name in _names(*axis) | {axis[0]} for axis in self._axes.items()
            ):
                raise SpecError(unknown("matrix name", name, self._axes))
        kept = {
            key: axis
            for key, axis in self._axes.items()
            if key not in extra and not _names(key, axis) <= extra.keys()
        }
        for name, value in extra.items():
            axis = self._axes.get(name)
            known = [p for p in axis if p.labels == {name: value}] if isinstance(axis, list) else []
            kept[name] = known or _choices(name, value)
        return kept


def _names(key: str, axis: _MatrixAxis) -> set[str]:
    return {name for point in axis for name in point.values} if isinstance(axis, list) else {key}


def _axis(name: str, written: Any, case_keys: Collection[str]) -> _MatrixAxis:
    if isinstance(written, str) and re.search(r"[(\[]", written):

        def computed(point: Point) -> list[Point]:
            with at("matrix", name):
                values = evaluate(written, point.values)
                if not isinstance(values, list | tuple):
                    raise SpecError(f"{name} must be a list, not {quote(values)}")
                return [choice for value in values for choice in _choices(name, value)]

        return computed
    if written is None or written in ([], {}):
        raise SpecError(f"the matrix gives {name} no values")
    if isinstance(written, dict):  # Labelled bundles: the label stands for its names in the id.
        if not all(isinstance(bundle, dict) for bundle in written.values()):
            raise SpecError(f"{name} must be a list, or a mapping from labels to mappings")
        return [
            x
            for label, bundle in written.items()
            for x in _labelled(name, label, bundle, case_keys)
        ]
    values = written if isinstance(written, list) else [written]
    return [choice for value in values for choice in _choices(name, value)]


def _labelled(
    name: str, label: str, bundle: dict[str, Any], case_keys: Collection[str]
) -> list[Point]:
    place, given = (
        ("matrix", name, label),
        {key: x for key, x in bundle.items() if key in case_keys},
    )
    if given:
        validate(PointKeys, document := Document(Path(), given))
        if document.problems:
            raise Located([(place, x.cause) for x in document.problems])
    keys = ((place, given),) if given else ()
    points = _choices(name, {key: x for key, x in bundle.items() if key not in given})
    return [Point({name: label, **x.values}, {name: shell_safe(label)}, keys) for x in points]


def _words_in(case: Case) -> set[str]:
    """Those that may be names. A name stays one even if it is spelt like the key `expect`."""
    if not any(isinstance(x, dict) for x in case.matrix.values()):
        return set()
    conditions = [*case.exclude, *case.include, *(x for xs in case.tiers.values() for x in xs)]
    pending: list[Any] = [case.model_dump(), [list(x) for x in conditions if isinstance(x, dict)]]
    texts: set[str] = set()
    while pending:
        if isinstance(value := pending.pop(), str):
            texts.add(value)
        elif isinstance(value, dict):
            pending += [x for key, x in value.items() if key not in _PROSE_KEYS]
        elif isinstance(value, (list, tuple)):
            pending += value
    return set(re.findall(r"\w+", " ".join(texts)))


def _choices(name: str, value: Any) -> list[Point]:
    """The points for one written value: several for a group of dtypes."""
    if isinstance(value, dict):  # A bundle.
        return _product({key: _choices(key, item) for key, item in value.items()})
    return [Point({name: x}, {name: _label(x)}) for x in _read(name, value)]


def _read(name: str, value: Any) -> list[Any]:
    if name == "dtype" or name.endswith("_dtype"):
        names = value if isinstance(value, list) and value else [value]
        return [dtype.name for each in names for dtype in dtypes_named(each)]
    return [_NON_FINITE.get(value.lower(), value) if isinstance(value, str) else value]


def _product(axes: dict[str, _MatrixAxis]) -> list[Point]:
    points = [Point({}, {})]
    # Expressions come last, since they may use the other names.
    for axis in sorted(axes.values(), key=callable):
        grown: list[Point] = []
        for point in points:
            choices = axis(point) if callable(axis) else axis
            if len(grown) + len(choices) > MAX_VARIANTS:
                raise Located([(("matrix",), TOO_MANY_VARIANTS)])
            grown += [point | choice for choice in choices]
        points = grown
    return points


def _label(value: object) -> str:
    if isinstance(value, list | tuple):
        nested = any(isinstance(item, list | tuple) for item in value)
        return ("_" if nested else "x").join(map(_label, value)) or "scalar"
    if value is None or isinstance(value, bool):
        return str(value).lower()
    return shell_safe(str(value))
