"""Says where a model's NaN or overflow arises, and whether eager does the same."""

from collections.abc import Iterator, Sequence

from conformance.ir.graph import Node
from conformance.ir.model import Model, Values
from conformance.ir.parts import Part
from conformance.judge.steps.bench import Bench
from conformance.judge.steps.walk import Walk, special_values
from conformance.oracle.tensors import Tensor

_WORDS = {"nan": "a NaN", "inf": "an infinity"}


def origins(bench: Bench, walk: Walk, got: Values) -> list[str]:
    """No sentence where everything stays finite. `got` has the outputs."""
    model = bench.model
    arising = [
        (x, kind)
        for x, kind in walk.arising
        if x not in walk.judgements[model.makers[x]].unspecified
    ]
    for kind in _WORDS:
        if holding := [x for x in got if kind in special_values(x, got[x])]:
            return list(_of_an_output(bench, arising, holding[0], kind))
    return [
        f"There is {_WORDS[kind]} at {model.makers[x].place}, which reaches no result."
        for x, kind in arising[:1]
    ]


def _of_an_output(
    bench: Bench, arising: Sequence[tuple[Tensor, str]], output: Tensor, kind: str
) -> Iterator[str]:
    model = bench.model
    lead = f"The {model.name_of(output)} holds {_WORDS[kind]}"
    if not (candidates := _before(model, output, arising, kind)):
        yield f"{lead}, which was already in {_where_given(model, output, kind)}."
        return
    node = model.makers[first := candidates[0]]
    # Within a loop, eager's values are not at hand.
    seen = first if node in model.top_level else output
    theirs = bench.run_on_the_host(Part.whole(model).only_for(seen), model.inputs)[seen]
    same = "does the same" if kind in special_values(seen, theirs) else "gives none there"
    yield f"{lead}. It first arises at {node.place}, and {model.second_opinion} {same}."
    if kind == "nan" and (infinite := _before(model, _outermost(model, node), arising, "inf")):
        earlier = [x for x in infinite if arising.index((x, "inf")) < arising.index((first, kind))]
        yield from (
            f"Before it, an infinity arises at {model.makers[x].place}." for x in earlier[-1:]
        )


def _outermost(model: Model, node: Node) -> Tensor:
    return next(x for x in model.main.nodes if node in x.with_inner_nodes).products[0]


def _before(
    model: Model, output: Tensor, arising: Sequence[tuple[Tensor, str]], kind: str
) -> list[Tensor]:
    leading = set(Part.whole(model).only_for(output).all_nodes)
    return [x for x, its_kind in arising if its_kind == kind and model.makers[x] in leading]


def _where_given(model: Model, output: Tensor, kind: str) -> str:
    used = Part.whole(model).only_for(output).inputs
    for x in (x for x in used if x in model.inputs and kind in special_values(x, model.inputs[x])):
        if x in model.arguments and not x.is_state:
            return f"argument {model.arguments.index(x) + 1} of the call"
        return "a variable before the call" if x.is_state else "a tensor from outside"
    return "a constant"
