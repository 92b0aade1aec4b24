"""Programs of one call, at one or two of its extremes. The ops take turns."""

from collections import defaultdict, deque
from collections.abc import Hashable
from contextlib import suppress
from dataclasses import replace
from functools import cache

from conformance.common import bundled
from conformance.common.discovery import find_case_files
from conformance.common.problems import SpecError
from conformance.frontends.cases.casefile import load_case_file
from conformance.frontends.generate.calls import add_call, as_variant, generated_ops
from conformance.frontends.generate.choices import Chooser, some_dtype, some_shape
from conformance.frontends.generate.extremes import at_an_extreme, extremes_in
from conformance.frontends.generate.mutations import has_room, mutated
from conformance.frontends.generate.resizing import small_enough
from conformance.ir.editing import Edit
from conformance.ir.graph import Node
from conformance.ir.variant import Demands, Variant
from conformance.ops.domain import Choices
from conformance.ops.raw import PREFIX
from conformance.ops.record import Op
from conformance.ops.validation import Rejected
from conformance.oracle.dtypes import FLOAT32
from conformance.oracle.tensors import MAX_TENSORS, ListType, TensorType, fewer_tensors

# Their references take any attributes.
_ONLY_CHECKED = (f"{PREFIX}PlaceholderWithDefault", f"{PREFIX}EnsureShape", "stablehlo.inline")
_NOT_GENERATED = (PREFIX, "stablehlo.")
_ATTEMPTS, _CANDIDATES = 25, 2
_INVALID = 0.1  # Of the calls that TensorFlow must refuse, those that are kept.
_A_REFUSAL = "^(?!Internal)\\w+Error"


@cache
def _bundled_calls() -> dict[Op, list[tuple[Variant, Node]]]:
    """For the ops whose records cannot choose arguments."""
    calls = defaultdict(list)
    for path in find_case_files([bundled.CASES]):
        content = path.read_bytes()
        if any(x.encode() in content for x in _NOT_GENERATED):
            with fewer_tensors(MAX_TENSORS):
                variants = load_case_file(path, content, "standard")
            for variant in variants:
                is_plain = not (variant.gradient or variant.draws or variant.sizes)
                if is_plain and variant.judged_by == "reference" and not variant.demands.raises:
                    for node in filter(_is_taken, variant.program.nodes):
                        calls[node.op].append((variant, node))
    return calls


def _is_taken(node: Node) -> bool:
    name = node.op.name
    return name.startswith(_NOT_GENERATED) and name not in _ONLY_CHECKED and bool(node.operands)


class SingleCalls:
    """An op keeps its turn until it has no extreme left that is new. Then all begin again."""

    def __init__(self, seed: int, share: slice = slice(None)) -> None:
        """`share` takes this process's part of the ops."""
        self._seed, self._share = seed, share
        self._turns: deque[Op] = deque()
        self._seen: set[Hashable] = set()

    def next(self, pick: Choices) -> Variant:
        while True:
            if not self._turns:
                generated = (x for op in generated_ops() for x in op.forms)
                ops = [*generated, *sorted(_bundled_calls(), key=lambda x: x.name)]
                self._turns += Choices(f"turns {self._seed}").shuffled(ops)[self._share] or ops
                self._seen.clear()
            if variant := self._new_call(pick, op := self._turns.popleft()):
                self._turns.append(op)
                return variant

    def _new_call(self, pick: Choices, op: Op) -> Variant | None:
        """Of a few, the one with the most that is new."""
        found: dict[Variant, set[Hashable]] = {}
        for _ in range(_ATTEMPTS):
            with suppress(SpecError):
                variant = _plain_call(pick, op)
                variant = mutated(pick, variant) if pick.chance(0.25) else variant
                variant = _at_an_extreme(pick, variant)
                if (new := extremes_in(variant) - self._seen) and has_room(variant):
                    found[variant] = new
            if len(found) == _CANDIDATES:
                break
        best = max(found, key=lambda x: (_shows_values(x), len(found[x])), default=None)
        self._seen |= found[best] if best else set()
        return best


def _shows_values(variant: Variant) -> bool:
    return not variant.demands.raises and any(x.type.size for x in variant.results)


def _plain_call(pick: Choices, op: Op) -> Variant:
    if op in _bundled_calls():
        variant, node = pick.one_of(_bundled_calls()[op])
        return small_enough(Edit(outputs=node.results, demands=Demands()).apply(variant))
    dtype = FLOAT32 if pick.chance(0.5) else some_dtype(pick)
    chooser = Chooser(
        pick, TensorType(dtype, some_shape(pick, op)), {"parameter": 9, "constant": 1}
    )
    if not add_call(chooser, op, chooser.x, pick.chance(0.2)):
        raise SpecError(f"{op.name} does not take {chooser.x}")
    return as_variant(chooser, chooser.builder.nodes[-1].results)


def _at_an_extreme(pick: Choices, variant: Variant) -> Variant:
    edit = at_an_extreme(pick, variant)
    try:
        return edit.apply(variant)
    except Rejected:
        has_a_list = any(isinstance(x.results[0].type, ListType) for x in variant.program.nodes)
        if has_a_list or not pick.chance(_INVALID):  # XLA checks no index into a list.
            raise
    return replace(edit, demands=Demands(raises=_A_REFUSAL)).apply(variant)
