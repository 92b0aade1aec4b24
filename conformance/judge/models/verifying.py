"""Runs a model untouched, then node by node, and holds the two against each other and eager."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field

from conformance.backends.protocol import Died, Raised, Stopped
from conformance.common.problems import CannotRun
from conformance.ir.graph import Node
from conformance.ir.model import Values
from conformance.ir.parts import Part
from conformance.judge.models import not_finite
from conformance.judge.models.eager import (
    Drift,
    OtherDraws,
    distance,
    other_draws,
    with_eagers_draws,
)
from conformance.judge.models.moves import Move, moves
from conformance.judge.models.refusals import Obstacles, first_to_crash, without_kernels
from conformance.judge.steps.bench import Bench
from conformance.judge.steps.faults import Fault
from conformance.judge.steps.fusion import Coverage, Fusion, OutOfTries
from conformance.judge.steps.judgement import Judgement
from conformance.judge.steps.rounding import Agreement, Rounding, unequal
from conformance.judge.steps.walk import Stuck, Walk
from conformance.ops.graph_types import is_random
from conformance.oracle.dtypes import Array
from conformance.oracle.tensors import Tensor
from conformance.results.record import Finding


@dataclass
class Inquiry:
    """All that was learnt about one model on one device."""

    compiler: str  # In a sentence.
    refused: dict[Node, str] = field(default_factory=dict)
    has_all_refusals: bool = True
    # What came in the place of results, and the node at which it comes.
    trouble: Stopped | None = None
    troubled: Node | None = None
    is_of_a_piece: bool = False  # Whether the untouched model is free of that trouble.
    proved: Finding | None = None  # The backend's proof of the untouched run.
    judgements: Mapping[Node, Judgement] = field(default_factory=dict)
    faults: list[Fault] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)  # What is open, beyond single nodes.
    drift: Drift | None = None
    from_eager: dict[Tensor, float] = field(default_factory=dict)  # By output, when untouched.
    moves: list[Move] = field(default_factory=list)  # From eager on XLA's draws.
    moves_with_draws: list[Move] = field(default_factory=list)  # From eager on its own, if other.
    not_finite: list[str] = field(default_factory=list)  # Sentences.
    changed_by_tracing: list[Tensor] = field(default_factory=list)  # Outputs.
    wrong_in_eager: list[Node] = field(default_factory=list)
    ambiguous: Node | None = None  # Where eager gives another answer that is just as right.
    flips: list[Node] = field(default_factory=list)  # Between the untouched run and the walk.
    fused: Coverage = field(default_factory=Coverage)
    other_draws: OtherDraws | None = None
    refused_index: tuple[Node | None, str] | None = None  # Where eager raises, and its error.
    survived: str = ""  # How the worker died once, if that did not happen again.
    was_interrupted: bool = False


def inquire(bench: Bench) -> Inquiry:
    """A worker may be killed from outside, so a crash counts only if it happens again."""
    inquiry = _attempt(bench)
    if not (first := _crash(inquiry)):
        return inquiry
    if not _crash(again := _attempt(bench)):
        again.survived = str(first)
    elif again.is_of_a_piece and bench.running:
        again.troubled = first_to_crash(bench, *bench.running)
    elif not again.is_of_a_piece:
        again.troubled = Obstacles(bench).first_to_fail()
    else:
        again.doubts.append(f"in TensorFlow's own kernels, {again.trouble}")
        again.trouble = None
    return again


def _crash(inquiry: Inquiry) -> Died | None:
    died = inquiry.trouble
    return died if isinstance(died, Died) and died.status == "crash" else None


def _attempt(bench: Bench) -> Inquiry:
    inquiry = Inquiry(bench.backend.name)
    if (untouched := _run_untouched(bench, inquiry)) is None:
        return inquiry
    walk, model = Walk(bench), bench.model
    inquiry.judgements, inquiry.faults = walk.judgements, walk.faults
    for node in (x for x in model.numbers if "barred" in x.arguments):
        walk.judgements[
            node
        ].obstacle = f"it is opaque, and was not run: {node.arguments['barred']}"
    given = [model.inputs[x] for x in model.arguments if x in model.inputs]
    for what, arrays in ("inputs", given), ("results", [*untouched.values()]):
        if arrays and not any(x.size for x in arrays) and not inquiry.doubts:
            inquiry.doubts.append(f"its {what} have no elements, so there is little to judge")
    try:
        walk.run()
        _compare(bench, walk, untouched, inquiry)
    except Stuck as stuck:
        walk.judgements[stuck.node].obstacle = f"{stuck}. Nothing after it was judged"
    except (Raised, Died, CannotRun) as error:
        if isinstance(error, Died) and error.status == "crash":
            inquiry.trouble, inquiry.is_of_a_piece = error, True
        else:
            inquiry.doubts.append(f"the model runs, but not all of its parts do: {error}")
    except KeyboardInterrupt:
        inquiry.was_interrupted = True
        inquiry.doubts.insert(0, "it was interrupted")
    except OutOfTries:
        inquiry.doubts.append("the search for a node that is wrong when fused reached its limit")
    return inquiry


def _run_untouched(bench: Bench, inquiry: Inquiry) -> dict[Tensor, Array] | None:
    model, whole = bench.model, Part.as_given(bench.model)
    bench.progress("Compiling the model", 0, 0)
    if not bench.is_whole:
        return bench.run(whole, model.inputs)
    is_refused, failure = False, ""
    try:
        executable = bench.compile(whole, model.inputs)
        try:
            results = bench.results(whole, executable, model.inputs)
            inquiry.proved = executable.prove()
            return results
        except Raised as raised:
            inquiry.trouble = raised
            is_refused = executable.refusal(whole.input_set(model.inputs)).by_the_compiler
    except Died as died:
        inquiry.trouble = died
        return None
    except (Raised, CannotRun) as error:
        failure = str(error)
    if inquiry.trouble and not is_refused:
        if _runs_on_the_host(bench):
            return None
        failure, inquiry.trouble = str(inquiry.trouble), None  # As for a `tf.py_function`.
    known = without_kernels(bench)
    if failure and not known:
        inquiry.doubts.append(
            f"its graph does not run in another process: {failure.splitlines()[0].rstrip('.')}"
        )
        return None
    obstacles = Obstacles(bench)
    inquiry.refused, inquiry.has_all_refusals = obstacles.all_beside(known), obstacles.is_complete
    return None


def _runs_on_the_host(bench: Bench) -> bool:
    with suppress(Raised, CannotRun):
        return bool(bench.run_on_the_host(Part.whole(bench.model), bench.model.inputs))
    return False


def _compare(bench: Bench, walk: Walk, untouched: dict[Tensor, Array], inquiry: Inquiry) -> None:
    model, rounding = bench.model, Rounding(bench, walk.judgements)
    fused, to_eager = _end_to_end(bench, walk, rounding, untouched, inquiry)
    if walk.faults and fused.apart and set(fused.apart).isdisjoint(to_eager.apart):
        inquiry.doubts.append(
            f"{walk.faults[0].node.place} is wrong when it is compiled apart from the rest,"
            " but the untouched model does not show that"
        )
        inquiry.faults = []
        return
    fusion = Fusion(bench, walk, rounding)
    inquiry.flips, inquiry.fused = fusion.flips, fusion.coverage
    if not fusion.judge(fused, untouched):
        names = ", ".join(map(model.name_of, fused.apart[:3]))
        inquiry.doubts.append(f"the untouched model gives another {names} than its parts do")
    if inquiry.faults:
        return
    inquiry.not_finite = not_finite.origins(bench, walk, untouched)
    if (drawn := inquiry.other_draws) and drawn.is_only_traced:
        inquiry.doubts.append(
            f"no node is wrong, but the {model.name_of(drawn.output)} is not eager's. The trace"
            f" draws random values at {drawn.node.place}, and eager does not. It may hold a"
            " variable's initialiser in the place of the stored value"
        )
    elif to_eager.apart and (not fusion.flips or to_eager.apart[0] in inquiry.changed_by_tracing):
        _blame_eager(bench, to_eager.apart[0], inquiry)


def _end_to_end(
    bench: Bench, walk: Walk, rounding: Rounding, untouched: dict[Tensor, Array], inquiry: Inquiry
) -> tuple[Agreement, Agreement]:
    """The untouched run against the walk, and eager against the untouched run."""
    model = bench.model
    # TensorFlow may have folded a draw from a constant seed, by a kernel with other values.
    nodes = [
        x for x in model.main.nodes if not (is_random(x.op.name) and model.folded & {*x.results})
    ]
    whole = Part(model, nodes, list(model.main.outputs))

    def off(x: Tensor, got: Values, centres: Values) -> float:
        return distance(x.dtype, got[x], centres[x])

    bench.progress("Measuring how far rounding moves the results", 0, 0)
    own = with_eagers_draws(bench)
    host = bench.host(whole, walk.values)
    eager, samples = host.plain(walk.sample_sizes)
    inquiry.drift = Drift(model, walk, samples)
    if model.refused_index:
        node = next(
            (model.makers[x] for x, y in host.refused.items() if model.refused_index in y), None
        )
        inquiry.refused_index = node, model.refused_index
    real = dict(zip(model.main.outputs, model.eager, strict=True)) if model.eager else own
    if real:
        graph = dict(eager)
        inquiry.other_draws, drawn = other_draws(model, own, untouched, eager, real)
        inquiry.moves_with_draws = moves(model, untouched, real) if inquiry.other_draws else []
        eager |= {x: real[x] for x in real if x not in drawn}
        inquiry.changed_by_tracing = [
            x for x in unequal(graph, eager) if off(x, graph, eager) >= off(x, untouched, eager) / 2
        ]
    inquiry.from_eager = {x: off(x, untouched, eager) for x in untouched}
    inquiry.moves = moves(model, untouched, eager)
    fused = rounding.agreement(host, whole, untouched, walk.values, is_the_whole=True)
    to_eager = rounding.agreement(host, whole, eager, untouched, is_the_whole=True)
    if to_eager.apart and not fused.apart:  # Eager's kernels may use more of each bound.
        apart = {x: eager[x] for x in to_eager.apart}
        to_eager = rounding.agreement(host, whole, apart, untouched, True, whole_bounds=True)
    return fused, to_eager


def _blame_eager(bench: Bench, output: Tensor, inquiry: Inquiry) -> None:
    """Each node is right under XLA, and yet eager is farther off than rounding explains."""
    model, walk = bench.model, Walk(bench, on_the_host=True)
    with suppress(Stuck):
        walk.run()
    inquiry.wrong_in_eager = [x.node for x in walk.faults]
    if inquiry.wrong_in_eager or not (drift := inquiry.drift):
        return
    node = drift.grows_most_at(output)
    if output in inquiry.changed_by_tracing:
        cause = "The function computes something else when it is traced"
        if parting := drift.first_unlike_eager(output):
            cause += f", first at {parting[0].place}, by {parting[1]:.1e}"
    elif node and inquiry.judgements[node].has_several_answers:
        inquiry.ambiguous = node
        return
    else:
        cause = "Some elements have no one right answer" + (f" in {node.place}" if node else "")
    name = model.name_of(output)
    inquiry.doubts.append(
        f"no node is wrong, but the {name} is not {model.second_opinion}'s. {cause}"
    )
