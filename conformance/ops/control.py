"""Ops that choose a function, or run one several times.

The tensors that a function uses from outside become the op's last operands, `captured`.
"""

from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

import numpy as np

from conformance.common.problems import SpecError
from conformance.ir.tensors import Tensor, TensorType
from conformance.numerics import arithmetic
from conformance.numerics.bounded import Bounded, Policy
from conformance.numerics.dtypes import BOOL, INT32
from conformance.ops.domain import Always, Site, one_of
from conformance.ops.record import (
    EVERY_KIND,
    Block,
    Evaluator,
    Op,
    Ops,
    Run,
    Unrelated,
    internal,
    reads_everything,
    unfolded,
)
from conformance.ops.sequences import MAP_FN
from conformance.ops.validation import require

if TYPE_CHECKING:  # For the functions that run in the worker.
    import tensorflow as tf

MAX_ITERATIONS = 10_000  # Past this, the oracle gives up and the results are undefined.

_FLAG = TensorType(BOOL, ())


def _types(tensors: Sequence[Tensor]) -> list[TensorType]:
    return [x.type for x in tensors]


def _inexact(values: Sequence[Any]) -> list[Any]:
    return [x for x in values if x.dtype.inexact]


def _undefined(values: Sequence[Bounded]) -> list[Bounded]:
    return [Bounded(x.dtype, x.mid, np.asarray(np.inf)) for x in values]


def _by_operand(operands: Sequence[Tensor], contributions: Sequence[Tensor]) -> list[Tensor | None]:
    """`contributions` has one for each float or complex operand."""
    rest = iter(contributions)
    return [next(rest) if x.dtype.inexact else None for x in operands]


def _cond_type(
    pred: Tensor, true_fn: Block, false_fn: Block, *, captured: Any = ()
) -> TensorType | list[TensorType]:
    require(pred.type == _FLAG, f"the predicate is {pred}, not one bool")
    types = _types(true_fn.outputs)
    if types != _types(false_fn.outputs):
        raise SpecError(f"the branches give {[*true_fn.outputs]} and {[*false_fn.outputs]}")
    return types if types[1:] else types[0]


def _cond(
    policy: Policy, pred: Bounded, true_fn: Evaluator, false_fn: Evaluator, captured: list[Bounded]
) -> list[Bounded]:
    results = (true_fn if pred.mid else false_fn)(policy, captured)
    return _undefined(results) if pred.undefined else results


def _cond_sees(pred: Tensor, true_fn: Any, false_fn: Any, captured: list[Tensor]) -> list[Tensor]:
    """With a constant predicate, TensorFlow compiles only the one branch."""
    return [pred]


def _cond_back_type(pred: Tensor, true_fn: Any, false_fn: Any, captured: Any) -> list[TensorType]:
    return _types(true_fn.outputs)


_COND_BACK = internal(_cond_back_type, _cond)


def _cond_gradient(
    ops: Ops, g: Any, _: Any, pred: Tensor, true_fn: Block, false_fn: Block, captured: list[Tensor]
) -> Any:
    cotangents = _inexact(g if isinstance(g, list) else [g])
    back = map(ops.pullback, (true_fn, false_fn))
    return [None, *_by_operand(captured, ops.apply(_COND_BACK, pred, *back, captured + cotangents))]


def _while_type(
    cond: Block,
    body: Block,
    loop_vars: Unrelated,
    *,
    maximum_iterations: int | None = None,
    captured: Any = (),
) -> list[TensorType]:
    require(_types(cond.outputs) == [_FLAG], f"the condition gives {[*cond.outputs]}, not one bool")
    require(_types(body.outputs) == _types(loop_vars), f"{loop_vars} turn into {[*body.outputs]}")
    return _types(loop_vars)


def _states(
    policy: Policy,
    cond: Evaluator,
    body: Evaluator,
    loop_vars: list[Bounded],
    maximum_iterations: int | None,
    captured: list[Bounded],
) -> Iterator[list[Bounded] | None]:
    """The variables before each iteration and after the last, or None when that is open."""
    state = loop_vars
    for done in range(MAX_ITERATIONS + 1):
        yield state
        if maximum_iterations is not None and done >= maximum_iterations:
            return
        [again] = cond(policy, [*state, *captured])
        if again.undefined:
            break
        if not again.mid:
            return
        state = body(policy, [*state, *captured])
    yield None


def _while(policy: Policy, **loop: Any) -> list[Bounded]:
    [last] = deque(_states(policy, **loop), maxlen=1)
    return last or _undefined(loop["loop_vars"])


def _while_back_type(back: Any, cotangents: Any, loop: Any) -> list[TensorType]:
    return _types(back.outputs)


def _while_back(policy: Policy, back: Evaluator, cotangents: Any, loop: Any) -> list[Bounded]:
    *earlier, last = _states(policy, **loop)
    count, captured = len(cotangents), loop["captured"]
    sums = [Bounded.exact(x.dtype, np.zeros(x.shape)) for x in _inexact(captured)]
    if last is None:
        return _undefined([*cotangents, *sums])
    for state in reversed(earlier):
        assert state
        contributions = back(policy, [*state, *captured, *cotangents])
        cotangents = contributions[:count]
        sums = [
            arithmetic.add(policy, *pair) for pair in zip(sums, contributions[count:], strict=True)
        ]
    return [*cotangents, *sums]


_WHILE_BACK = internal(_while_back_type, _while_back)


def check_loop_is_bounded(arguments: Mapping[str, Any]) -> None:
    """For a gradient. The arguments of any other op pass."""
    if arguments.get("maximum_iterations", 0) is None:
        raise SpecError("under XLA, the gradient of while_loop needs maximum_iterations")


def _while_gradient(ops: Ops, g: list[Tensor], _: Any, /, **loop: Any) -> Any:
    check_loop_is_bounded(loop)
    contributions = ops.apply(_WHILE_BACK, ops.pullback(loop["body"]), _inexact(g), loop)
    return _by_operand([*loop["loop_vars"], *loop["captured"]], contributions)


def _same_in_each(branches: Sequence[Block]) -> None:
    """Their shapes may differ, and the result then has a size that is known only at run time."""
    kinds = {tuple((type(x.type), x.dtype, x.rank) for x in one.outputs) for one in branches}
    if len(kinds) > 1:
        raise SpecError(f"the branches give {' and '.join(str([*x.outputs]) for x in branches)}")


def _one_or_all(results: list[Tensor]) -> Any:
    return results if results[1:] else results[0]


def _truth(run: Run, flag: Tensor) -> bool:
    require(flag.type == _FLAG, f"the predicate is {flag}, not one bool")
    return bool(run.value(flag))


def _branch_taken(
    run: Run, pred: Tensor, true_fn: Block, false_fn: Block, *, captured: Any = ()
) -> Any:
    _same_in_each([true_fn, false_fn])
    return _one_or_all((true_fn if _truth(run, pred) else false_fn)())


def _case_taken(
    run: Run,
    branch_index: Tensor,
    branch_fns: list[Block],
    default: Block | None = None,
    *,
    captured: Any = (),
) -> Any:
    """An index that is out of range takes the default, or else the last branch."""
    require(
        branch_index.type == TensorType(INT32, ()), f"the index is {branch_index}, not an int32"
    )
    require(branch_fns, "there are no branches")
    _same_in_each(branches := [*branch_fns, *filter(None, [default])])
    index = int(run.value(branch_index))
    return _one_or_all(branches[index if 0 <= index < len(branches) else -1]())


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
        if not _truth(run, *cond(*state)) or done == maximum_iterations:
            return state
        state = body(*state)
        require(_types(state) == _types(loop_vars), f"{loop_vars} turn into {state}")
    raise SpecError(f"the loop runs past the limit of {MAX_ITERATIONS:,} iterations")


def _called(run: Run, fn: Block, args: Unrelated, *, captured: Any = ()) -> Any:
    return _one_or_all(fn(*args))


def _tf_cond(pred: Any, true_fn: Any, false_fn: Any, captured: Any) -> Any:
    results = tf.nest.flatten(
        tf.cond(pred, lambda: true_fn(*captured), lambda: false_fn(*captured))
    )
    return results if results[1:] else results[0]


def _tf_switch_case(branch_index: Any, branch_fns: Any, captured: Any, default: Any = None) -> Any:
    def closed(fn: Any) -> Any:
        return lambda: fn(*captured)

    results = tf.nest.flatten(
        tf.switch_case(branch_index, list(map(closed, branch_fns)), default and closed(default))
    )
    return results if results[1:] else results[0]


def _tf_call(fn: Any, args: Any, captured: Any) -> Any:
    if not tf.executing_eagerly():
        fn = tf.function(fn, autograph=False)
    results = [tf.identity(x) if isinstance(x, tf.Variable) else x for x in fn(*args, *captured)]
    return results if results[1:] else results[0]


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


def _some_branch(site: Site) -> Callable[[], Tensor]:
    return partial(site.function(), site.x)


def _some_condition(site: Site) -> Callable[..., Tensor]:
    trips = site.pick.between(1, 4)
    return lambda counter, _: site.apply("less", counter, trips)


def _some_body(site: Site) -> Callable[..., list[Tensor]]:
    step = site.function()
    return lambda counter, x: [site.apply("add", counter, 1), step(x)]


def _control(name: str, path: Any, typing: Any, reference: Any, opcode: str, gradient: Any) -> Op:
    return Op(
        name, path, typing, reference, reads_everything, opcode, gradient, "control", EVERY_KIND
    )


def _loop_vars(ops: Ops, loop_vars: list[Tensor], **_: Any) -> list[Tensor]:
    return loop_vars


_COND = replace(
    _control("cond", _tf_cond, _cond_type, _cond, "conditional", _cond_gradient),
    sees=_cond_sees,
    otherwise=unfolded("cond", _tf_cond, _branch_taken, "conditional", sees=_cond_sees).in_graphs(),
)
_WHILE = replace(
    _control("while_loop", _tf_while_loop, _while_type, _while, "while", _while_gradient),
    block_arguments=_loop_vars,
    otherwise=unfolded(
        "while_loop", _tf_while_loop, _unrolled, "while", block_arguments=_loop_vars
    ).in_graphs(),
)
OPS = [
    MAP_FN,
    _COND.with_domain(
        pred=lambda site: site.new_input(BOOL, ()), true_fn=_some_branch, false_fn=_some_branch
    ).in_graphs("If", "StatelessIf"),
    _WHILE.with_domain(
        cond=_some_condition,
        body=_some_body,
        loop_vars=lambda site: [0, site.x],
        maximum_iterations=Always(one_of(3)),
    ).in_graphs("While", "StatelessWhile"),
]
LATER_OPS = [
    unfolded(
        "switch_case",
        _tf_switch_case,
        _case_taken,
        "conditional",
        sees=lambda branch_index, branch_fns, **_: [branch_index],
    )
    .with_domain(
        branch_index=lambda site: site.indices((), 4),
        branch_fns=lambda site: [_some_branch(site) for _ in range(site.pick.between(2, 3))],
    )
    .in_graphs("Case", "StatelessCase"),
    unfolded("call", _tf_call, _called, block_arguments=lambda ops, args, **_: args)
    .with_domain(fn=lambda site: site.function(), args=lambda site: [site.x])
    .in_graphs("PartitionedCall", "StatefulPartitionedCall"),
]
