"""Well-typed programs of several ops. Each depends on the seed, its number and the steering."""

import math
from contextlib import suppress
from functools import cache

from conformance.common.problems import SpecError
from conformance.frontends.generate.calls import (
    add_call,
    as_variant,
    described,
    generated_ops,
    gradient_of,
)
from conformance.frontends.generate.choices import MOST_ELEMENTS, Chooser, some_dtype, some_shape
from conformance.frontends.generate.steering import Steering
from conformance.ir.variant import Variant
from conformance.ops import OPS
from conformance.ops.domain import Choices
from conformance.ops.record import Op
from conformance.oracle.tensors import TensorType, tensors_in

AS_GENERATED = "explore"  # The first part of their ids.
# The ops that a compiler has the most rules for. Any other has a weight of 1.
_FAVOURED = {
    **dict.fromkeys(["add", "subtract", "multiply", "divide"], 12),
    **dict.fromkeys(["matmul", "reduce_sum", "concat", "getitem", "where", "cast"], 6),
    **dict.fromkeys(["transpose", "reshape", "broadcast_to", "pad", "negative", "pow"], 4),
    **dict.fromkeys(["exp", "log", "sqrt", "abs", "reverse", "less", "equal", "floormod"], 2.5),
}
_UNFOLDING = 0.5  # There are many, and one makes the whole program slower to judge.
_LIBRARY_SIZE = 4096  # From about so many elements on, the CPU hands reductions to a library.
_MOST_ELEMENTS_IF_LARGE = 20_000
_DRAWS_FOR_A_NEW_PAIR = 2  # More would starve the favoured ops, whose pairs are soon all seen.
BATCH = 20  # Programs.
_MOST_ATTEMPTS = 60  # To add a call.
_FAMILIES = (lambda op: op.blocks, lambda op: op.has_effect, lambda op: op.gives_a_size)


@cache
def _weights() -> dict[Op, float]:
    forms = (form for op in generated_ops() for form in op.forms)
    return {
        form: _FAVOURED.get(form.name, 1) if not form.unfolding else _UNFOLDING for form in forms
    }


class _Swarm:
    """The few ops, dtypes and features of one batch. All at once crowd each other out."""

    def __init__(self, pick: Choices) -> None:
        drawn = (pick.weighted(_weights()) for _ in range(pick.between(6, 30)))
        self.ops = dict.fromkeys([OPS["add"], OPS["cast"], *drawn], 1.0)
        self.dtypes = [some_dtype(pick) for _ in range(pick.between(1, 3))]
        # The chance of each feature.
        self.bounded = 0.7 if pick.chance(0.15) else 0
        self.large = 0.7 if pick.chance(0.12) else 0
        self.corners = 0.4 if pick.chance(0.4) else 0
        for is_in_family in _FAMILIES if pick.chance(0.3) else ():
            if pick.chance(0.5):
                self.ops |= dict.fromkeys(filter(is_in_family, _weights()), 0.5)


def generate(seed: int, number: int, steering: Steering | None = None) -> list[Variant]:
    """The program, and its gradient if the oracle has one."""
    name, batch = f"{seed}:{number}", f"{seed}:{number // BATCH}"
    while True:
        # Where values decide a size, those that it was built on may be the only ones that fit.
        with suppress(SpecError):
            return with_its_gradient(
                chain_of_calls(Choices(name), batch, steering or Steering()), number
            )
        name += "'"


def with_its_gradient(variant: Variant, number: int) -> list[Variant]:
    """As the exploration's program with that number. Raises `SpecError`."""
    variant = described(variant, f"{AS_GENERATED}/p{number}")
    return [variant, *filter(None, [gradient_of(variant)])]


def chain_of_calls(pick: Choices, batch: str, steering: Steering) -> Variant:
    """Raises `SpecError`."""
    swarm = _Swarm(Choices(f"batch {batch}"))
    weights = {op: weight * steering.boost(op.name) for op, weight in swarm.ops.items()}
    op = pick.weighted(weights)
    while math.prod(shape := some_shape(pick, op)) > MOST_ELEMENTS // 4:
        pass
    bounded = pick.one_of(shape) if shape and pick.chance(swarm.bounded) else None
    most = _MOST_ELEMENTS_IF_LARGE if shape and pick.chance(swarm.large) else MOST_ELEMENTS
    if most > MOST_ELEMENTS:
        axis = pick.between(0, len(shape) - 1)
        factor = _LIBRARY_SIZE // max(math.prod(shape), 1) + 1
        shape = tuple(n * factor if at == axis else n for at, n in enumerate(shape))
    x_type = TensorType(pick.one_of(swarm.dtypes), shape)
    chooser = Chooser(pick, x_type, bounded_size=bounded, most_elements=most)
    # TensorFlow folds what has only constants, so every op takes something from this input.
    makers, length = {chooser.x: ""}, pick.between(2, 7)
    x = chooser.x
    for _ in range(_MOST_ATTEMPTS):
        if result := add_call(chooser, op, x, pick.chance(swarm.corners)):
            makers[result] = op.name
        if len(makers) > length:
            break
        x = [*makers][-1] if pick.chance(0.75) else pick.one_of([*makers])
        drawn = [pick.weighted(weights) for _ in range(_DRAWS_FOR_A_NEW_PAIR)]
        op = next((y for y in drawn if not steering.has_seen(makers[x], y.name)), drawn[0])
    if len(makers) < 3:
        raise SpecError("too few of the batch's ops take this input")
    used = set(tensors_in([node.passed for node in chooser.builder.nodes]))
    return as_variant(chooser, [x for x in [*makers][1:] if x not in used or pick.chance(0.1)])
