"""`while_loop`."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import numpy as np

from conformance.common.problems import SpecError
from conformance.ops.control import FLAG, by_operand, control, inexact, truth, types_of, undefined
from conformance.ops.domain import Always, Site, one_of
from conformance.ops.record import (
    Block,
    Evaluator,
    Ops,
    Run,
    Unrelated,
    internal,
    unfolded,
)
from conformance.ops.validation import require
from conformance.oracle import arithmetic
from conformance.oracle.bounded import Bounded, Policy
from conformance.oracle.choices import MOST_CHOICES, union
from conformance.oracle.tensors import Tensor, TensorType

if TYPE_CHECKING:  # For the functions that run in the worker.
    import tensorflow as tf

MAX_ITERATIONS = 10_000  # Past this, the oracle gives up and the results are undefined.


def _while_type(
    cond: Block,
    body: Block,
    loop_vars: Unrelated,
    *,
    maximum_iterations: int | None = None,
    captured: Any = (),
) -> list[TensorType]:
    require(
        types_of(cond.outputs) == [FLAG], f"the condition gives {[*cond.outputs]}, not one bool"
    )
    require(
        types_of(body.outputs) == types_of(loop_vars), f"{loop_vars} turn into {[*body.outputs]}"
    )
    return types_of(loop_vars)


def _states(
    policy: Policy,
    cond: Evaluator,
    body: Evaluator,
    loop_vars: list[Bounded],
    maximum_iterations: int | None,
    captured: list[Bounded],
) -> Iterator[tuple[list[Bounded], bool]]:
    """The variables before each iteration, and whether the loop may end there.

    If it goes on past the last of these, the oracle has given up.
    """
    state, exits = loop_vars, 0
    for done in range(MAX_ITERATIONS + 1):
        if maximum_iterations is not None and done >= maximum_iterations:
            yield state, True
            return
        [again] = cond(policy, [*state, *captured])
        exits += bool(again.unbounded)
        yield state, bool(again.unbounded or not again.mid)
        if not (again.unbounded or again.mid):
            return
        if exits == MOST_CHOICES:
            break
        state = body(policy, [*state, *captured])
    yield state, False


def _while(policy: Policy, **loop: Any) -> list[Bounded]:
    ends, may_end = [], False
    for state, may_end in _states(policy, **loop):
        ends += [state] if may_end else []
    return [*map(union, *ends)] if may_end else undefined(loop["loop_vars"])


def _while_back_type(back: Any, cotangents: Any, loop: Any) -> list[TensorType]:
    return types_of(back.outputs)


def _while_back(policy: Policy, back: Evaluator, cotangents: Any, loop: Any) -> list[Bounded]:
    states, captured = [*_states(policy, **loop)], loop["captured"]
    zeros = [Bounded.exact(x.dtype, np.zeros(x.shape)) for x in inexact(captured)]

    def from_iteration(last: int) -> list[Bounded]:
        carried, sums = cotangents, zeros
        for state, _ in reversed(states[:last]):
            found = back(policy, [*state, *captured, *carried])
            carried, further = found[: len(carried)], found[len(carried) :]
            sums = [arithmetic.add(policy, *pair) for pair in zip(sums, further, strict=True)]
        return [*carried, *sums]

    if not states[-1][1]:
        return undefined([*cotangents, *zeros])
    return [*map(union, *(from_iteration(n) for n, (_, ends) in enumerate(states) if ends))]


_WHILE_BACK = internal(_while_back_type, _while_back)


def check_loop_is_bounded(arguments: Mapping[str, Any]) -> None:
    """For a gradient. The arguments of any other op pass."""
    if arguments.get("maximum_iterations", 0) is None:
        raise SpecError("under XLA, the gradient of while_loop needs maximum_iterations")


def _while_gradient(ops: Ops, g: list[Tensor], _: Any, /, **loop: Any) -> Any:
    check_loop_is_bounded(loop)
    contributions = ops.apply(_WHILE_BACK, ops.pullback(loop["body"]), inexact(g), loop)
    return by_operand([*loop["loop_vars"], *loop["captured"]], contributions)


def _unrolled(
    run: Run,
    cond: Block,
    body: Block,
    loop_vars: Unrelated,
    *,
    maximum_iterations: int | None = None,
    captured: Any = (),
) -> list[Tensor]:
    require(len(cond.outputs) == 1, f"the condition gives {[*cond.outputs]}, not one bool")
    require(len(body.outputs) == len(loop_vars), f"{loop_vars} turn into {[*body.outputs]}")
    state = list(map(run.read, loop_vars))
    for done in range(MAX_ITERATIONS + 1):
        # As in TensorFlow, the condition runs once more, even where the maximum ends the loop.
        goes_on = truth(run, *cond(*state))
        if not goes_on or (maximum_iterations is not None and done >= maximum_iterations):
            return state
        state = body(*state)
        require(types_of(state) == types_of(loop_vars), f"{loop_vars} turn into {state}")
    raise SpecError(f"the loop runs past the limit of {MAX_ITERATIONS:,} iterations")


def _tf_while_loop(cond: Any, body: Any, loop_vars: Any, captured: Any, **options: Any) -> Any:
    def step(*state: Any) -> list[Any]:
        results = list(body(*state, *captured))
        # With a dynamic operand, tracing may lose sizes that it knew as the loop began.
        for number, (new, old) in enumerate(zip(results, state, strict=False)):
            fits = tf.is_tensor(old) and new.shape.is_compatible_with(old.shape)
            if fits and not new.shape.is_subtype_of(old.shape):
                results[number] = tf.ensure_shape(new, old.shape)
        return results

    return tf.while_loop(
        lambda *state: cond(*state, *captured)[0], step, list(loop_vars), **options
    )


def _some_condition(site: Site) -> Callable[..., Tensor]:
    trips = site.pick.between(1, 4)
    return lambda counter, _: site.apply("less", counter, trips)


def _some_body(site: Site) -> Callable[..., list[Tensor]]:
    step = site.function()
    return lambda counter, x: [site.apply("add", counter, 1), step(x)]


def _loop_vars(ops: Ops, loop_vars: list[Tensor], **_: Any) -> list[Tensor]:
    return loop_vars


_WHILE = replace(
    control("while_loop", _tf_while_loop, _while_type, _while, "while", _while_gradient),
    block_arguments=_loop_vars,
    otherwise=unfolded(
        "while_loop", _tf_while_loop, _unrolled, "while", block_arguments=_loop_vars
    ).in_graphs(),
)
OPS = [
    _WHILE.with_domain(
        cond=_some_condition,
        body=_some_body,
        loop_vars=lambda site: [0, site.x],
        maximum_iterations=Always(one_of(3)),
    ).in_graphs("While", "StatelessWhile")
]
