"""One case to its variants."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from conformance.graph.build import RawTypes, build_graph
from conformance.graph.draws import generator_states
from conformance.graph.gradient import Gradient, differentiate
from conformance.graph.nodes import Graph
from conformance.numerics.dtypes import Array
from conformance.ops import OPS
from conformance.ops.raw import eager_can_judge
from conformance.problems import Mistake
from conformance.program.interpret import Scope, unknown_names
from conformance.program.parse import parse
from conformance.program.rewrite import inline
from conformance.program.tensors import Tensor, check_tensor_count
from conformance.program.tree import Expression, Lambda, free_names
from conformance.spec.matrix import Matrix, Point
from conformance.spec.models import TIERS, Case, Tier
from conformance.spec.operands import make_operands
from conformance.spec.overrides import overridden
from conformance.spec.places import Gatherer, Located, at
from conformance.spec.points import (
    Origin,
    at_point,
    ops_to_decompose,
    scope_at,
    tiered_points,
    variant_id,
)
from conformance.spec.values import evaluate, read_array
from conformance.spec.variant import Operand, Variant

MAX_PROGRAM_BYTES = 1 << 30


def expand_case(case: Case, origin: Origin) -> list[Variant]:
    """Raises `Located`."""
    tree: Expression | None = None
    with Gatherer() as gather:
        with gather("expr"):
            tree = parse(case.expr)
        matrix = Matrix(case)
        names = _declared_names(case, matrix, origin, gather)
        if tree:
            gather.mistakes += [(("expr",), cause) for cause in unknown_names(tree, names, OPS)]
        if gather.mistakes or None in origin.functions.values():
            tree = None  # The inputs may hold mistakes of their own, so go on that far.
        function = _as_function(tree, case, matrix, origin) if tree else None

        variants: list[Variant] = []
        for point, tier in tiered_points(case, matrix, origin):
            with at_point(point), overridden(case, matrix, point) as here:
                variants += _variants_at(point, tier, here, function, origin)
            if tree is None:
                break
    whole = tree and origin.top_tier == TIERS[-1]
    if whole and case.gradient and not any(x.gradient or x.finish for x in variants):
        raise Located([(("gradient",), "no float or complex input reaches such a result")])
    if whole and case.decompose and not any("decomposed" in x.id.split("/")[2:] for x in variants):
        raise Located([(("decompose",), "the program uses no such op that has a decomposition")])
    return variants


def _as_function(tree: Expression, case: Case, matrix: Matrix, origin: Origin) -> Lambda:
    """Of the inputs, so that none of them captures a name in what is inlined."""
    hidden = {*matrix.names, *case.let}
    functions = {name: x for name, x in origin.functions.items() if x and name not in hidden}
    function = inline(Lambda(tuple(case.inputs), tree), functions)
    assert isinstance(function, Lambda)
    return function


def _declared_names(case: Case, matrix: Matrix, origin: Origin, gather: Gatherer) -> set[str]:
    names = matrix.names
    for section, declared in ("let", case.let), ("inputs", case.inputs):
        for name in declared:
            if name in names:
                gather.mistakes.append(((section, name), f"duplicate name {name!r} in this case"))
            names.add(name)
    return {*names, *origin.functions, "randint"}


def _variants_at(
    point: Point,
    tier: Tier,
    case: Case,
    function: Lambda | None,
    origin: Origin,
    decomposed: bool = False,
    raw_types: RawTypes = (),
) -> Iterator[Variant]:
    def finish(wanted: str, types: RawTypes) -> Variant | None:
        variants = _variants_at(point, tier, case, function, origin, decomposed, types)
        return next((variant for variant in variants if variant.id == wanted), None)

    identify = partial(variant_id, origin, case, point, decomposed)
    scope = scope_at(case, point, origin)
    inputs: list[Any] = []
    operands: list[Operand] = []
    with Gatherer() as gather:
        for name, written in case.inputs.items():
            with gather("inputs", name):
                made = make_operands(name, written, scope)
                tensors = [operand.tensor for operand in made]
                inputs.append(tensors[0] if written.count is None else tensors)
                operands += made
                check_tensor_count(len(operands))
        with gather("decompose"):
            decomposing = ops_to_decompose(case, scope)
    if function is None:
        return

    with at("expr"):
        program = build_graph(
            function.body,
            scope | dict(zip(function.parameters, inputs, strict=True)),
            [operand.tensor for operand in operands],
            may_be_invalid=bool(case.raises),
            raw_types=raw_types,
            decomposing=decomposing if decomposed else (),
        )
        _check_size(program)
        _check_raw_ops(case, program)
    declared = {operand.tensor: operand for operand in operands}
    operands = [declared.get(x) or Operand("seed", x) for x in program.inputs]
    _check_draws(case, program, declared)
    forward = Variant(identify(), case, origin.path, origin.line, tier, tuple(operands), program)
    if program.unfinished:
        named = frozenset(
            OPS[x].name
            for x, is_called in free_names(function)
            if is_called and x not in scope and x in OPS
        )
        has_floats = any(x.tensor.dtype.inexact for x in declared.values())
        names = [identify()] * (case.gradient != "only")
        for name in names + [identify(gradient=True)] * bool(case.gradient and has_floats):
            yield replace(forward, id=name, finish=partial(finish, name), named_ops=named)
    else:
        yield from _whole_variants(forward, identify(gradient=True), scope)
    if not decomposed and any(op.name in forward.ops for op in decomposing):
        yield from _variants_at(point, tier, case, function, origin, decomposed=True)


def _whole_variants(forward: Variant, gradient_id: str, scope: Scope) -> Iterator[Variant]:
    case, program = forward.case, forward.program
    with at("expect"):
        expect = _literals("expect", case.expect, program.outputs, scope)
    if case.gradient != "only":
        yield replace(forward, expect=expect)
    with at("gradient"):
        gradient = differentiate(program) if case.gradient else None
    if gradient:
        with at("cotangent"):
            if weights := _literals("cotangent", case.cotangent, [*gradient.cotangents], scope):
                gradient = differentiate(program, weights)
                assert gradient
        operands = *forward.operands, *_cotangent_operands(gradient)
        yield replace(forward, id=gradient_id, operands=operands, gradient=gradient)


def _check_draws(case: Case, program: Graph, declared: Mapping[Tensor, Operand]) -> None:
    for state in generator_states(program):
        if state in declared and declared[state].mode != "parameter":
            place = "inputs", declared[state].name, "as"
            raise Located([(place, "a generator's state is a variable, so it must be a parameter")])
    if case.gradient and any(node.op.law for node in program.all_nodes):
        raise Located([(("gradient",), "a program that draws cannot have its gradient checked")])
    if case.new_process and not any(node.seed for node in program.nodes):
        raise Located([(("new_process",), "the program has no seed or state to repeat from")])


def _check_raw_ops(case: Case, program: Graph) -> None:
    for op in (node.op for node in program.nodes if node.op.family == "raw"):
        if any(node.op.law for node in program.all_nodes):
            raise Mistake(f"a program that draws cannot use {op.name}")
        if not (case.raises or eager_can_judge(op)) and (case.expect is None or case.gradient):
            raise Mistake(f"eager cannot judge {op.name}, so it needs `expect` and no `gradient`")


def _check_size(program: Graph) -> None:
    tensors = [*program.sources, *(x for node in program.nodes for x in node.results)]
    if sum(x.type.nbytes for x in tensors) > MAX_PROGRAM_BYTES:
        limit = f"{MAX_PROGRAM_BYTES >> 30} GiB"
        raise Mistake(f"the program's tensors together are past the limit of {limit}")


def _literals(
    key: str, written: Any, outputs: Sequence[Tensor], scope: Scope
) -> tuple[Array, ...] | None:
    if written is None:
        return None
    count = len(outputs)
    literals = evaluate(written, scope) if count > 1 else [written]
    if not isinstance(literals, list | tuple) or len(literals) != count:
        raise Mistake(f"the expression has {count} results, so `{key}` needs a list of {count}")
    return tuple(
        read_array(literal, output.dtype, output.shape, scope)
        for literal, output in zip(literals, outputs, strict=True)
    )


def _cotangent_operands(gradient: Gradient) -> list[Operand]:
    several = len(gradient.cotangents) > 1
    return [
        Operand(f"cotangent[{number}]" if several else "cotangent", tensor)
        for tensor, number in gradient.cotangents.items()
    ]
