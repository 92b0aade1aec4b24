"""One case to its variants. Their ids come first, and each program is built on demand."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache, partial
from itertools import product
from typing import Any

from conformance.common.places import Gatherer, Located, at
from conformance.common.problems import BadInput, NoReference, Problem, SpecError
from conformance.common.yamlfile import Place
from conformance.expression.interpret import Scope, unknown_names
from conformance.expression.parse import parse
from conformance.expression.rewrite import inline
from conformance.expression.tree import Expression, Lambda, free_names
from conformance.frontends.cases.arrays import with_arrays
from conformance.frontends.cases.bounding import Along, axes_to_bound, bounded_along
from conformance.frontends.cases.intermediates import (
    intermediates,
    stated_expression,
    with_intermediates,
)
from conformance.frontends.cases.matrix import Matrix, Point
from conformance.frontends.cases.models import Case
from conformance.frontends.cases.operands import dtype_of, make_operands
from conformance.frontends.cases.overrides import Overridden, overridden
from conformance.frontends.cases.points import (
    FileContext,
    at_point,
    ops_to_decompose,
    scope_at,
    tiered_points,
    variant_id,
)
from conformance.frontends.cases.values import evaluate, read_array
from conformance.ir.build import RawTypes
from conformance.ir.graph import Graph
from conformance.ir.operand import Operand
from conformance.ir.programs import build_graph, check_raw_ops
from conformance.ir.variant import TIERS, Demands, Origin, Tier, Variant
from conformance.ops import OPS
from conformance.oracle.dtypes import Array
from conformance.oracle.tensors import TensorType, check_tensor_count

MAX_PROGRAM_BYTES = 1 << 30

_Form = Along | str | None  # The str is "decomposed".


@dataclass(frozen=True)
class Candidate:
    """A variant that is not built yet. It serves a selection that is not by op, dtype or shard."""

    id: str
    tier: Tier
    tags: Sequence[str]
    origin: Origin
    # None where the program turns out to have no gradient, or no op to decompose.
    build: Callable[[], Variant | None]

    ops = dtypes = ()
    cost = 1


def built(x: Variant | Candidate) -> Variant:
    """For a bundled file. Raises `BadInput` for one that is being edited, in a checkout."""
    try:
        if variant := x.build() if isinstance(x, Candidate) else x:
            return variant
        causes = ["it has no gradient, or no op to decompose"]
    except Located as located:
        causes = [cause for _, cause in located.errors]
    raise BadInput(Problem(f"{x.id}: {y}", str(x.origin.file), x.origin.line) for y in causes)


def expand_case(case: Case, matrix: Matrix, context: FileContext) -> list[Variant]:
    """Raises `Located`."""
    variants = [variant for x in candidates(case, matrix, context) if (variant := x.build())]
    if context.top_tier == TIERS[-1]:
        if case.gradient and not any(x.gradient or x.finish for x in variants):
            raise Located([(("gradient",), "no float or complex input reaches such a result")])
        if case.bounded and not any(x.sizes for x in variants):
            raise Located([(("bounded",), "the program uses no such parameter with such an axis")])
        if case.decompose and not any("decomposed" in x.id.split("/")[2:] for x in variants):
            raise Located(
                [(("decompose",), "the program uses no such op that has a decomposition")]
            )
    return variants


def candidates(case: Case, matrix: Matrix, context: FileContext) -> Iterator[Candidate]:
    """Raises `Located`, and so may each one's `build`."""
    functions: dict[object, Lambda] = {}
    for point, tier in tiered_points(case, matrix, context):
        here = _AtPoint(case, matrix, point, context, functions)
        has_floats, decomposes = here.outlook()
        gradients = ([False] if case.gradient != "only" else []) + (
            [True] if case.gradient and has_floats else []
        )
        forms: list[_Form] = [None, *(["decomposed"] if decomposes else []), *here.bounded_axes()]
        for form, gradient in product(forms, gradients):
            name = variant_id(context, case, point, str(form or ""), "gradient" if gradient else "")
            its_tier, tags = tier, case.tags
            if isinstance(form, Along):  # The smoke tier stays as short as it was written.
                its_tier, tags = max(tier, "standard", key=TIERS.index), [*tags, "bounded"]
            if name in context.smoke:
                its_tier = "smoke"
            if TIERS.index(its_tier) <= TIERS.index(context.top_tier):
                build = partial(here.variant, name, its_tier, tags, form, gradient)
                yield Candidate(name, its_tier, tags, Origin(context.path, context.line), build)


@dataclass(eq=False)
class _AtPoint:
    """Builds the variants of one matrix point."""

    as_written: Case
    matrix: Matrix
    point: Point
    context: FileContext
    functions: dict[object, Lambda]  # Shared with the case's other points.

    @cached_property
    def keys(self) -> Overridden:
        with at_point(self.point):
            keys = overridden(self.as_written, self.matrix, self.point)
            with keys.placing_errors():
                has_dtype = "dtype" in self.point.values
                return replace(keys, case=with_arrays(keys.case, self.context.path, has_dtype))

    @property
    def case(self) -> Case:
        return self.keys.case

    def outlook(self) -> tuple[bool, bool]:
        """Whether an input is inexact, and whether an op may be decomposed."""

        def has_floats(case: Case) -> bool:
            return any(dtype_of(x, scope).inexact for x in case.inputs.values())

        case = self.as_written
        if case.gradient or case.decompose:
            with suppress(SpecError, Located):  # Building it reports those.
                scope = scope_at(case, self.point, self.context)
                # Applying the point's keys is slow, and seldom needed to tell.
                return has_floats(case) or has_floats(self.case), bool(
                    ops_to_decompose(case, scope)
                )
        return True, False

    def bounded_axes(self) -> list[Along]:
        if not (bounding := self.as_written.bounded):
            return []
        with at_point(self.point):
            when = bounding.when
            if when and not self.matrix.matches(self.point, when, "bounded", "when"):
                return []
        case = self.case
        with at_point(self.point), self.keys.placing_errors():
            scope = scope_at(case, self.point, self.context)
            return [] if case.raises else list(axes_to_bound(case, bounding, scope))

    def variant(
        self,
        name: str,
        tier: Tier,
        tags: Sequence[str],
        form: _Form,
        gradient: bool,
        raw_types: RawTypes = (),
    ) -> Variant | None:
        case, context, decomposed = self.case, self.context, form == "decomposed"
        self._check_expression()
        with at_point(self.point), self.keys.placing_errors():
            forward, scope = (
                self._forward(decomposed, raw_types)
                if raw_types
                else _without_raw_types(self, decomposed)
            )
            if decomposed:
                whole = _without_raw_types(self, False)[0]
                if not any(op.name in whole.ops for op in ops_to_decompose(case, scope)):
                    return None
            if isinstance(form, Along):
                with at("bounded"):
                    if not (bounded := _bounded_along(forward, form)):
                        return None
                forward = bounded
            origin = Origin(context.path, context.line, case.expr.strip(), case)
            variant = replace(forward, id=name, tier=tier, tags=tags, origin=origin)
            if variant.program.unfinished:
                return replace(
                    variant, finish=partial(self.variant, name, tier, tags, form, gradient)
                )
            if not gradient:
                return variant
            with at("cotangent"):
                outputs = list(variant.cotangent_types.values())
                weights = outputs and _literals("cotangent", case.cotangent, outputs, scope)
            with at("gradient"):
                return variant.differentiated(weights or ())

    def _check_expression(self) -> None:
        """Its errors are the same at every point. It adds any that the inputs have."""
        try:
            with self.keys.placing_errors():
                self._function()
        except Located as located:
            with Gatherer() as gather:
                with gather(), at_point(self.point), self.keys.placing_errors():
                    self._inputs(scope_at(self.case, self.point, self.context))
                raise located from None

    def _forward(self, decomposed: bool, raw_types: RawTypes = ()) -> tuple[Variant, Scope]:
        case = self.case
        function = self._function()
        with Gatherer() as gather:
            scope = scope_at(case, self.point, self.context)
            inputs, operands = self._inputs(scope)
            with gather("decompose"):
                decomposing = ops_to_decompose(case, scope)
        with at("expr"):
            names = scope | dict(zip(function.parameters, inputs, strict=True))
            program = build_graph(
                lambda builder: builder.interpreter.evaluate(function.body, names),
                operands,
                may_be_invalid=bool(case.raises),
                raw_types=raw_types,
                decomposing=decomposing if decomposed else (),
            )
            _check_size(program)
            check_raw_ops(program, not case.raises and (case.expect is None or bool(case.gradient)))
        _check_draws(case, program)
        with at("expect"):
            expect: tuple[Array, ...] | Graph | None = None
            if stated := stated_expression(case):
                tree = self._function("expect", stated).body
                expect = build_graph(lambda x: x.interpreter.evaluate(tree, names), operands)
                _check_stated(expect, program, operands)
            elif not program.unfinished:
                expect = _literals("expect", case.expect, [x.type for x in program.outputs], scope)
        called = free_names(function) if program.unfinished else ()
        named = frozenset(
            OPS[x].name for x, is_call in called if is_call and x not in scope and x in OPS
        )
        demands = Demands(
            expect, case.tolerance, case.raises, case.new_process, (*case.input_sets,)
        )
        with at("expr"):
            return replace(Variant.of("", program, operands, demands), named_ops=named), scope

    def _inputs(self, scope: Scope) -> tuple[list[Any], list[Operand]]:
        """The value of each input's name, and all their operands."""
        inputs: list[Any] = []
        operands: list[Operand] = []
        with Gatherer() as gather:
            for name, written in self.case.inputs.items():
                with gather("inputs", name):
                    made = make_operands(name, written, scope)
                    tensors = [operand.tensor for operand in made]
                    inputs.append(tensors[0] if written.count is None else tensors)
                    operands += made
                    check_tensor_count(len(operands))
        return inputs, operands

    def _function(self, under: str = "expr", text: str = "") -> Lambda:
        """Of the inputs, so that none of them captures a name in what is inlined."""
        case, defined = self.case, self.context.functions
        if (key := (text or case.expr, *case.inputs)) not in self.functions:
            names = self.matrix.names
            errors: list[tuple[Place, str]] = []
            for section, declared in ("let", case.let), ("inputs", case.inputs):
                for name in names.intersection(declared):
                    errors.append(((section, name), f"duplicate name {name!r} in this case"))
                names.update(declared)
            with at(under):
                tree = parse(text or case.expr)
            trees: dict[Place, Expression] = {("let", n): x for n, x in intermediates(case).items()}
            known = {*names, *defined, "randint"}
            for place, each in (trees | {(under,): tree}).items():
                errors += [(place, x) for x in unknown_names(each, known, OPS)]
            if errors or None in defined.values():  # A broken function is already reported.
                raise Located(errors)
            hidden = names - case.inputs.keys()
            visible = {name: x for name, x in defined.items() if x and name not in hidden}
            function = inline(Lambda(tuple(case.inputs), with_intermediates(case, tree)), visible)
            assert isinstance(function, Lambda)
            self.functions[key] = function
        return self.functions[key]


def _check_draws(case: Case, program: Graph) -> None:
    if case.gradient and program.has_draws:
        raise Located([(("gradient",), "a program that draws cannot have its gradient checked")])
    if case.new_process and not any(node.seed for node in program.nodes):
        raise Located([(("new_process",), "the program has no seed or state to repeat from")])


def _check_stated(expect: Graph, program: Graph, operands: Sequence[Operand]) -> None:
    if expect.unfinished or expect.unfolds or expect.has_draws:
        raise SpecError("it may use only ops with a reference, static shapes and no effect")
    if program.unfinished:
        return
    for x in operands:
        if x.tensor in expect.inputs and x.tensor not in program.inputs:
            raise SpecError(f"it uses {x.name}, which `expr` does not")
    if [x.type for x in expect.outputs] != [x.type for x in program.outputs]:
        raise SpecError(f"it gives {[*expect.outputs]}, and `expr` gives {[*program.outputs]}")
    for node in expect.nodes:
        if dtype := node.dtype_without_a_reference:
            raise NoReference(f"there is no reference for {node.op.name} on {dtype}")


# A point's variants share a program. If each point kept its own, a run would hold them all.
_without_raw_types = lru_cache(2)(_AtPoint._forward)
_bounded_along = lru_cache(1)(bounded_along)


def _check_size(program: Graph) -> None:
    tensors = [*program.sources, *(x for node in program.nodes for x in node.results)]
    if sum(x.type.nbytes for x in tensors) > MAX_PROGRAM_BYTES:
        limit = f"{MAX_PROGRAM_BYTES >> 30} GiB"
        raise SpecError(f"the program's tensors together are past the limit of {limit}")


def _literals(
    key: str, written: Any, outputs: Sequence[TensorType], scope: Scope
) -> tuple[Array, ...] | None:
    if written is None:
        return None
    count = len(outputs)
    literals = evaluate(written, scope) if count > 1 else [written]
    if not isinstance(literals, list | tuple) or len(literals) != count:
        raise SpecError(f"the expression has {count} results, so `{key}` needs a list of {count}")
    return tuple(
        read_array(literal, output.dtype, output.shape, scope)
        for literal, output in zip(literals, outputs, strict=True)
    )
