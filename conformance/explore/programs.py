"""Well-typed programs of several ops. Each depends on the seed and its number alone."""

from contextlib import suppress
from dataclasses import replace
from functools import cache

from conformance.checks.wanted import missing_reference
from conformance.explore.arguments import call_of
from conformance.explore.sketch import MOST_ELEMENTS, Sketch
from conformance.ops import OPS
from conformance.ops.raw import PREFIX
from conformance.ops.record import Op
from conformance.problems import Mistake
from conformance.program.tensors import tensors_in
from conformance.program.tree import Literal, Name, Operator, uses
from conformance.shrink.draft import Draft
from conformance.shrink.lifting import draft_of

# The ops that a compiler has the most rules for. Any other has a weight of 1.
_FAVOURED = {
    **dict.fromkeys(["add", "subtract", "multiply", "divide"], 12),
    **dict.fromkeys(["matmul", "reduce_sum", "concat", "getitem", "where", "cast"], 6),
    **dict.fromkeys(["transpose", "reshape", "broadcast_to", "pad", "negative", "pow"], 4),
    **dict.fromkeys(["exp", "log", "sqrt", "abs", "reverse", "less", "equal", "floormod"], 2.5),
}
_ATTEMPTS_FOR_AN_OP = 4


@cache
def _weights() -> dict[Op, float]:
    ops = (OPS[name] for name in sorted(OPS) if not name.startswith(PREFIX))
    return {op: _FAVOURED.get(op.name, 1) for op in ops if op.family != "random"}


def generate(seed: int, number: int) -> Draft:
    """With `gradient` among its keys, where it has one."""
    sketch = Sketch(f"{seed}:{number}")
    # TensorFlow folds what has only constants, so every op takes something from this input.
    live = [sketch.new_input(sketch.dtype(), sketch.shape(), "parameter").name]
    wanted = sketch.between(2, 7)
    while len(live) <= wanted:
        op = sketch.weighted(_weights())
        main = live[-1] if sketch.chance(0.75) else sketch.one_of(live)
        for _ in range(_ATTEMPTS_FOR_AN_OP):
            with suppress(Mistake):
                sketch, result = _extended(sketch.copy(), op, main)
                live.append(result)
                break
    used = {name for step in sketch.steps.values() for name in uses(step)}
    outputs = [name for name in live[1:] if name not in used or sketch.chance(0.1)]
    draft = draft_of(Draft(sketch.given, sketch.steps, tuple(outputs)).variant())
    with suppress(Mistake):
        both = replace(draft, keys={"gradient": True})
        return draft if missing_reference(both.variant()) else both
    return draft


def _extended(sketch: Sketch, op: Op, main: str) -> tuple[Sketch, str]:
    """With one more op, and the name of its result. Raises `Mistake`."""
    name = sketch.add(call_of(op, sketch, main))
    results = tensors_in(sketch.scope[name])
    if not results or any(x.type.size > MOST_ELEMENTS for x in results):
        raise Mistake("it gives too much, or nothing")
    if isinstance(sketch.scope[name], list):
        place = 1 if op.name == "while_loop" else sketch.between(0, len(results) - 1)
        name = sketch.add(Operator("index", (Name(name), Literal(place))))
    variant = Draft(sketch.given, sketch.steps, (name,)).variant()
    if reason := missing_reference(variant):
        raise Mistake(reason)
    return sketch, name
