"""Each axis of each op, made long."""

import math
import re
from collections import Counter
from contextlib import suppress
from functools import partial

from pairs import COMMON
from tables import Plain, Table, case_file, entry_of, usual_dtype

from conformance.common.problems import BadInput, SpecError
from conformance.frontends.generate.calls import add_call, as_variant, generated_ops
from conformance.ops.domain import Choices, shaped
from conformance.oracle.tensors import TensorType, tensors_in

# Primes, so that no tile divides them.
SHORT, LONG, LONGEST = 2**8 + 15, 2**16 + 15, 2**24 + 43
_MOST_ELEMENTS = {SHORT: 1 << 23, LONG: 1 << 24}  # In all of the oracle's steps.
_MOST_ROWS = 6.5  # Likewise at the longest size, in multiples of it.
_NEAR = 24
_ATTEMPTS = 150
_TRIES_FOR_AN_AXIS = 4
_LONGEST_EXPRESSION = 300


class OneLongSize(Choices):
    """Makes one of the sizes and counts that a call asks for long, and the rest short."""

    def __init__(self, seed):
        super().__init__(seed)
        self._until_long = self.one_of([0, 0, 0, 1, 1, 1, *range(2, 9)])

    def size(self):
        return self._long() or self.one_of([1, 2, 2, 3])

    def count(self, low=1, high=3):
        return self._long() or self.between(low, high)

    def between(self, low, high):
        """Of a long range, near an end."""
        if high - low < 100:
            return super().between(low, high)
        step = super().between(0, 3)
        return high - step if self.chance(0.75) else low + step

    def _long(self):
        self._until_long -= 1
        return SHORT * (self._until_long == -1)


def complete(runner):
    long = Table(
        "long_axis",
        {
            "about": "`most` is the largest size that the oracle can judge in seconds.",
            "matrix": {"n": [SHORT, LONG]},
            "exclude": ["n > most"],
            "tiers": {"nightly": "n < most"},
            "input_sets": ["far_end", "mantissa"],
        },
    )
    # TensorFlow's work on these gradients grows with the square, to minutes or to 32 GiB.
    slow = [
        "depthwise_conv2d-filter2",
        "dynamic_partition-data0",
        "rfft2d-input_tensor1",
        "rfft2d-result1",
    ]
    long.for_gradients = {"exclude": ["n > most", {"form": slow, "n": LONG}]}
    longest = Table(
        "longest_axis",
        {
            "about": "Past the integers that float32 holds, for the ops that memory allows.",
            "tier": "nightly",
            "matrix": {"n": [LONGEST]},
            "input_sets": ["far_end"],
        },
        has_gradients=False,
    )
    with case_file("sizes.yaml", "Each axis of each op, made long.", [long, longest]):
        rare = {x.name for x in generated_ops() if x.family == "elementwise"} - {*COMMON}
        # These have no axis to index or count.
        long.keys["tiers"] = {"nightly": ["n < most", {"form": sorted(f"{x}-x0" for x in rare)}]}
        for op in generated_ops():
            _complete(runner, long, op)
            if op.name not in rare and not _entries_of(longest, op):
                _lengthen(runner, long, longest, op)


def _entries_of(table, op):
    return {x: entry for x, entry in table.entries.items() if x.partition("-")[0] == op.name}


def long_axes(variant):
    """Of the last call, as in `params0`. `along` marks one that its `axis` names."""
    node = variant.program.nodes[-1]
    named = node.arguments.get("axis")
    named = named if isinstance(named, list) else [named]
    tensors = {name: tensors_in(x) for name, x in node.arguments.items() if name != "captured"}
    if not any(n >= SHORT - _NEAR for x in node.operands for n in x.shape):
        tensors = {"result": node.results}
    elif node.op.family == "elementwise" or node.captured:
        tensors = {"x": node.operands}
    return {
        f"{name}{axis}" + "-along" * bool({axis, axis - x.rank} & {*named})
        for name, operands in tensors.items()
        for x in operands
        for axis, n in enumerate(x.shape)
        if n >= SHORT - _NEAR
    }


def _goals(axes):
    """Each axis, each one that `axis` can name as named, and one that it does not name."""
    return (
        axes | {x.removesuffix("-along") for x in axes} | {"across" for x in axes if "-" not in x}
    )


def _candidates(op):
    dtype, found = usual_dtype(op), []
    for rank in (1,) if op.family == "elementwise" else (2, 1, 3, 4):
        for attempt in range(_ATTEMPTS):
            pick = OneLongSize(f"{op.name} {attempt}")
            x = TensorType(dtype, (op.suited_shape or shaped(rank))(pick))
            chooser = Plain(pick, x, {"parameter": 1}, most_elements=_MOST_ELEMENTS[SHORT])
            with suppress(SpecError):
                if (y := add_call(chooser, op, chooser.x)) and chooser.builder.nodes[-1].opcode:
                    variant = as_variant(chooser, chooser.builder.nodes[-1].results)
                    if y.type.size and len(variant.origin.expr) < _LONGEST_EXPRESSION:
                        found += [(long_axes(variant), variant)]
        if found := [x for x in found if x[0]]:
            break
    return sorted(found, key=lambda x: (-len(_goals(x[0]) - {"across"}), _awkwardness(x[1])))


def _awkwardness(variant):
    """Best is two rows of tensors, and no plain number."""
    largest = max(x.type.size for x in (*variant.program.sources, *variant.results))
    return len(variant.program.constants) + abs(math.log2(largest / (2.5 * SHORT)))


def _complete(runner, table, op):
    """An axis gets the first of the sizes at which some call of the op is judged."""
    if _entries_of(table, op):
        return
    covered, candidates = set(), _candidates(op)
    for n in LONG, SHORT:
        tries = Counter()
        for axes, variant in candidates:
            tries[new := frozenset(_goals(axes) - covered)] += 1
            if new and tries[new] <= _TRIES_FOR_AN_AXIS:
                label, entry = table.label(f"{op.name}-{min(axes)}"), _in_terms_of_n(variant)
                entry = entry and {"most": n, **entry}
                if entry and _fits(table, entry, n) and table.is_judged(runner, label, entry):
                    table.entries[label] = entry
                    covered |= new
    if not covered:
        print(f"no program for {table.name} {op.name}")


def _lengthen(runner, long, longest, op):
    """For each operand, the axis that the op works along, or else the cheapest."""
    entries, done = {}, set()
    for label, entry in _entries_of(long, op).items():
        if entry["most"] == LONG:
            entries[label] = min(entry, _narrowed(entry), key=partial(_elements, long))
    costs = {x: _elements(long, entry) for x, entry in entries.items()}
    for label in sorted(costs, key=lambda x: ("-along" not in x, costs[x])):
        operand = re.sub(r"\d.*", "", label.partition("-")[2])
        if operand not in done and costs[label] <= _MOST_ROWS * LONG:
            done.add(operand)
            entry = {key: x for key, x in entries[label].items() if key != "most"}
            if longest.is_judged(runner, label, entry):
                longest.entries[label] = entry


def _narrowed(entry):
    """With 1 for the length of each short axis. That may not be valid."""

    def narrowed(keys):
        return keys | {"shape": [x if isinstance(x, str) else 1 for x in keys["shape"]]}

    has_indices = any(isinstance(x.get("range", [""])[-1], int) for x in entry["inputs"].values())
    inputs = {name: narrowed(keys) for name, keys in entry["inputs"].items()}
    return entry if has_indices else entry | {"inputs": inputs}


def _fits(table, entry, n):
    return _elements(table, entry) <= _MOST_ELEMENTS[n]


def _elements(table, entry):
    """In all of the oracle's steps, at the entry's largest size."""
    with suppress(BadInput, MemoryError):
        oracle = table.variants({"x": entry})[-1].oracle
        return sum(x.type.size for step in oracle.steps for x in (*step.operands, *step.results))
    return math.inf


def _in_terms_of_n(variant):
    """Its entry, with each large number as a multiple of `n` or near one. None if one is not."""

    def term(number):
        if abs(number) <= 100:
            return number
        times = {x * SHORT: f"{x} * n".removeprefix("1 * ") for x in range(1, 37)}
        for base, text in (times | {SHORT // 2: "n // 2"}).items():
            if abs(rest := abs(number) - base) <= _NEAR:
                text += f" {'+-'[rest < 0]} {abs(rest)}" * bool(rest)
                return f"-({text})" if number < 0 else text
        raise SpecError(f"{number} is nowhere near a multiple")

    entry = entry_of(variant)
    with suppress(SpecError):
        for keys in entry["inputs"].values():
            keys |= {x: list(map(term, keys[x])) for x in ("shape", "range") if x in keys}
        numbers = r"(?<![\w.'])(?<!e[+-])-?\d+(?![\w.])"
        return entry | {"expr": re.sub(numbers, lambda x: str(term(int(x[0]))), entry["expr"])}
    return None
