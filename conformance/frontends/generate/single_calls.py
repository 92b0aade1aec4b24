"""Programs of one call, at one or two of its extremes. The ops take turns."""

from collections import defaultdict
from contextlib import suppress
from dataclasses import replace
from functools import cache

from conformance.common import bundled
from conformance.common.discovery import find_case_files
from conformance.common.problems import SpecError
from conformance.frontends.cases.casefile import load_case_file
from conformance.frontends.generate.calls import add_call, as_variant, generated_ops
from conformance.frontends.generate.choices import Chooser, some_dtype, some_shape
from conformance.frontends.generate.extremes import at_an_extreme
from conformance.frontends.generate.mutations import has_room, mutated
from conformance.frontends.generate.resizing import small_enough
from conformance.ir.editing import Edit
from conformance.ir.graph import Node
from conformance.ir.variant import Demands, Variant
from conformance.ops.domain import Choices
from conformance.ops.raw import PREFIX
from conformance.ops.record import Op
from conformance.ops.validation import Rejected
from conformance.oracle.tensors import MAX_TENSORS, TensorType, fewer_tensors

# Their attributes change no result, and the references take any.
_ONLY_CHECKED = (f"{PREFIX}PlaceholderWithDefault", f"{PREFIX}EnsureShape")
_NOT_GENERATED = (PREFIX, "stablehlo.")
_ATTEMPTS = 30
_INVALID = 0.1  # Of the calls that TensorFlow must refuse, those that are kept.
_ANY_ERROR = "."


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


@cache
def _turns() -> list[Op]:
    """An elementwise op has few extremes, and so gets fewer turns."""
    ops = [
        *(x for op in generated_ops() for x in op.forms),
        *sorted(_bundled_calls(), key=lambda x: x.name),
    ]
    return Choices("turns").shuffled(
        [x for x in ops for _ in range(1 if x.family == "elementwise" else 4)]
    )


def single_call(pick: Choices, turn: int) -> Variant:
    """Raises `SpecError` if many attempts give none."""
    op = _turns()[turn % len(_turns())]
    for _ in range(_ATTEMPTS):
        with suppress(SpecError):
            variant = _plain_call(pick, op)
            if pick.chance(0.4):
                variant = mutated(pick, variant)
            if has_room(variant := _at_an_extreme(pick, variant)):
                return variant
    raise SpecError(f"{op.name} has no call at an extreme")


def _plain_call(pick: Choices, op: Op) -> Variant:
    if op in _bundled_calls():
        variant, node = pick.one_of(_bundled_calls()[op])
        return small_enough(Edit(outputs=node.results, demands=Demands()).apply(variant))
    chooser = Chooser(
        pick, TensorType(some_dtype(pick), some_shape(pick, op)), {"parameter": 9, "constant": 1}
    )
    if not add_call(chooser, op, chooser.x, pick.chance(0.2)):
        raise SpecError(f"{op.name} does not take {chooser.x}")
    return as_variant(chooser, chooser.builder.nodes[-1].results)


def _at_an_extreme(pick: Choices, variant: Variant) -> Variant:
    edit = at_an_extreme(pick, variant)
    try:
        return edit.apply(variant)
    except Rejected:
        if not pick.chance(_INVALID):
            raise
    return replace(edit, demands=Demands(raises=_ANY_ERROR)).apply(variant)
