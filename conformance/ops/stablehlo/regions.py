"""The functions of scalars that a reduction, a sort, a scatter or a map takes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from conformance.common.problems import NoReference
from conformance.ops.record import Op, Ops
from conformance.ops.stablehlo import pointwise
from conformance.oracle.dtypes import DType
from conformance.oracle.tensors import Tensor, map_leaves

_ELEMENTWISE = {*pointwise.BINDINGS, "stablehlo.bitcast_convert"}
_IDLE_ON_SCALARS = {"stablehlo.reshape", "stablehlo.broadcast_in_dim", "stablehlo.broadcast"}
_USUAL = {"add", "multiply", "maximum", "minimum"}
_OF_BOOLS = {"or": "maximum", "add": "maximum", "and": "minimum", "multiply": "minimum"}


class Step(Protocol):
    """A node of a graph."""

    @property
    def op(self) -> Op: ...
    @property
    def arguments(self) -> Mapping[str, Any]: ...
    @property
    def operands(self) -> list[Tensor]: ...
    @property
    def results(self) -> list[Tensor]: ...


@dataclass(frozen=True, eq=False, repr=False)
class Region:
    parameters: Sequence[Tensor]
    steps: Sequence[Step]
    results: Sequence[Tensor]
    outer: Sequence[Tensor]  # What the regions of its op use from outside, apart from constants.


@dataclass(frozen=True)
class Closure:
    """A region, with what stands for the tensors that it uses from outside."""

    region: Region
    outer: Mapping[Tensor, Tensor]

    @property
    def dtypes(self) -> list[DType]:
        """Those of its results. They may be wider than the op's operands."""
        return [x.dtype for x in self.region.results]

    def __call__(self, ops: Ops, *arguments: Tensor) -> list[Tensor]:
        """Applies it to each element of tensors that have one shape."""
        known = {**self.outer, **dict(zip(self.region.parameters, arguments, strict=True))}
        for step in self.region.steps:
            given = map_leaves(dict(step.arguments), Tensor, lambda x: known.get(x, x))
            is_scalar = not any(x.rank for x in (*step.operands, *step.results))
            if not (is_scalar and step.op.name in (*_ELEMENTWISE, *_IDLE_ON_SCALARS)):
                raise NoReference(f"there is no reference for {step.op.name} in a region")
            is_idle = step.op.name in _IDLE_ON_SCALARS
            made = [given["operand0"]] if is_idle else ops.apply(step.op, **given)
            known.update(zip(step.results, made, strict=True))
        shape, results = arguments[0].shape, (known.get(x, x) for x in self.region.results)
        return [x if x.shape == shape else ops.broadcast_to(x, shape) for x in results]

    @property
    def direction(self) -> str:
        """Such as `GE`, if it only compares its two parameters by size."""
        steps = self.region.steps
        if [x.operands for x in steps] != [[*self.region.parameters]]:
            return ""
        direction = steps[0].arguments["attributes"].get("comparison_direction", "")
        return "" if direction in ("EQ", "NE") else str(direction)

    def combiner(self, number: int) -> str:
        """The usual op by which that result comes from its own two parameters, or `update`."""
        region, result = self.region, self.region.results[number]
        old, new = region.parameters[number :: len(region.results)]
        if result is new:
            return "update"
        for step in (
            x for x in region.steps if result in x.results and {*x.operands} == {old, new}
        ):
            name, kind = step.op.name.removeprefix("stablehlo."), result.dtype.kind
            name = _OF_BOOLS.get(name, name) if kind == "bool" else name
            if name in _USUAL and (kind != "complex" or name in ("add", "multiply")):
                return name
        return ""
