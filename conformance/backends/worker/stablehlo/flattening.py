"""A module as plain data, in the form that `frontends/stablehlo/importing.py` reads.

A tensor is a number, and a step is one op. Calls and fusions are inlined, tuples taken apart and
tokens dropped. A region uses the tensors around it by their own numbers.
"""

import math
import re
from collections import ChainMap
from collections.abc import Collection, MutableMapping, Sequence
from typing import Any

from jax.interpreters import mlir
from jaxlib.mlir import ir

from ..serving import Packed
from . import HARMLESS_TARGETS, HINTS
from .decoding import Type, constant_of, dtype_of, items_of, origin_of, plain, type_of
from .parsing import Unreadable, entry_of, operations_in, parsed, text_of, with_sizes

MOST_OPS = 100_000
MOST_DEPTH = 64
MOST_ELEMENTS = 1 << 28
_NEVER_RUN = {
    "it is a collective, and one device has no peers": (
        "all_gather all_reduce all_to_all async_done async_start collective_broadcast"
        " collective_permute collective_reduce cross-replica-sum reduce_scatter"
    ),
    "it talks to the host": "infeed outfeed recv send",
    "it draws other values on each run": "rng",
}
_BARRED = {f"stablehlo.{x}": why for why, names in _NEVER_RUN.items() for x in names.split()}
_HANDING_ON = {"mhlo.copy", "sdy.sharding_constraint", "stablehlo.tuple", "stablehlo.after_all"}
_HANDING_ON |= {"stablehlo.create_token"}
# XLA and JAX wrap these ops of CHLO in an op, a custom call or a composite of their own.
_WRAPPED = re.compile(r"[mc]hlo\.(erf|tan|a?sinh?|a?cosh?|atanh|top_?k)")

Step = dict[str, Any]
_Scope = MutableMapping[Any, list[int]]  # For each of MLIR's values, the tensors in it.


def read(
    content: bytes,
    is_hlo: bool = False,
    shapes: Sequence[Sequence[int | None]] | None = None,
    allowed: Collection[str] = (),
) -> dict[str, Any]:
    """`shapes` are the arguments', and `allowed` has further custom calls. Raises `Unreadable`."""
    with mlir.make_ir_context(), ir.Location.unknown():
        module = with_sizes(parsed(content, is_hlo), shapes)
        flattener = _Flattener(module, allowed, _lines_by_name(content) if is_hlo else {})
        main = entry_of(module)
        body = flattener.region(main.regions[0], {}, 0)
        return {
            "main": body,
            "types": flattener.types,
            "constants": flattener.constants,
            "barred": flattener.has_barred_ops,
            # For a compiler, unless only its steps may be run.
            "text": str(module) if flattener.runs_as_it_is(main) else "",
        }


def _lines_by_name(content: bytes) -> dict[str, int]:
    """HLO's instructions reach MLIR with their names alone."""
    found = (re.match(r"\s*(?:ROOT\s+)?%?([\w.-]+)\s*=", x) for x in text_of(content).split("\n"))
    return {x[1]: line for line, x in enumerate(found, 1) if x}


def _joined(values: list[list[int]]) -> list[int]:
    return [x for tensors in values for x in tensors]


def _leaves(type: Any) -> list[Any]:
    if isinstance(type, ir.TupleType):
        return [x for n in range(type.num_types) for x in _leaves(type.get_type(n))]
    return [type] if isinstance(type, ir.RankedTensorType) else []


class _Flattener:
    def __init__(self, module: Any, allowed: Collection[str], lines: dict[str, int]) -> None:
        self.types: list[Type] = []
        self.constants: dict[int, Packed] = {}
        self._module, self._functions = module, ir.SymbolTable(module.operation)
        self._allowed, self._lines = {*HARMLESS_TARGETS, *allowed}, lines
        self._count = 0
        self._position: tuple[str, int] | None = None  # Of the op at hand, or else of its caller.

    @property
    def has_barred_ops(self) -> bool:
        """Anywhere, even in a function that nothing calls."""
        return any(map(self._why_barred, operations_in(self._module.operation)))

    def runs_as_it_is(self, main: Any) -> bool:
        """Whether any compiler can be given the module itself, on one device."""
        dialects = {x.name.partition(".")[0] for x in operations_in(self._module.operation)}
        counts = [x for name, x in items_of(self._module.operation.attributes) if ".num_" in name]
        types = *main.type.inputs, *main.type.results
        return (
            dialects <= {"func", "stablehlo", "chlo"}
            and all(isinstance(x, ir.RankedTensorType) and x.has_static_shape for x in types)
            and all(plain(x) == 1 for x in counts)
            and not self.has_barred_ops
        )

    def region(self, region: Any, outer: _Scope, depth: int) -> dict[str, Any]:
        parameters = [self._new(x.type) for x in region.blocks[0].arguments]
        steps: list[Step] = []
        results = self._inline(region, parameters, outer, steps, depth)
        return {"parameters": _joined(parameters), "steps": steps, "results": _joined(results)}

    def _refusal(self, cause: str) -> Unreadable:
        file, line = self._position or ("-", 0)
        return Unreadable(cause, line) if file == "-" else Unreadable(f"{cause}, at {file}:{line}")

    def _new(self, type: Any) -> list[int]:
        first = len(self.types)
        if isinstance(type, ir.UnrankedTensorType):
            raise self._refusal(f"{type} has no rank, which StableHLO demands")
        self.types += map(type_of, _leaves(type))
        if any(math.prod(filter(None, x[2])) > MOST_ELEMENTS for x in self.types[first:]):
            raise self._refusal(f"{type} is past the limit of {MOST_ELEMENTS:,} elements")
        return [*range(first, len(self.types))]

    def _inline(
        self, region: Any, arguments: list[list[int]], outer: _Scope, steps: list[Step], depth: int
    ) -> list[list[int]]:
        if depth > MOST_DEPTH:
            raise self._refusal(f"its calls and regions nest past the limit of {MOST_DEPTH}")
        if len(region.blocks) != 1:
            raise self._refusal("a function must have a body, of one block")
        scope = ChainMap(dict(zip(region.blocks[0].arguments, arguments, strict=True)), outer)
        *body, end = (x.operation for x in region.blocks[0])
        caller = self._position
        for op in body:
            name, position = origin_of(op.location)
            in_hlo = ("-", self._lines[name]) if name in self._lines else None
            self._position, self._count = position or in_hlo or caller, self._count + 1
            if self._count > MOST_OPS:
                raise self._refusal(
                    f"with its calls inlined, it is past the limit of {MOST_OPS:,} ops"
                )
            scope.update(zip(op.results, self._add(op, name, scope, steps, depth), strict=True))
        self._position = caller
        return [scope[x] for x in end.operands]

    def _add(
        self, op: Any, name: str, scope: _Scope, steps: list[Step], depth: int
    ) -> list[list[int]]:
        given = [scope[x] for x in op.operands]
        operands = _joined(given)
        if op.name == "func.call":
            return self._inline(self._body_of(op.attributes["callee"]), given, {}, steps, depth + 1)
        if op.name == "mhlo.fusion":
            return self._inline(op.regions[0], given, {}, steps, depth + 1)
        if op.name in _HANDING_ON or (_target_of(op) in HINTS and len(op.results) == 1):
            return [operands]
        if op.name == "stablehlo.get_tuple_element":
            tuple_type, index = op.operands[0].type, op.attributes["index"].value
            start = sum(len(_leaves(tuple_type.get_type(n))) for n in range(index))
            return [operands[start : start + len(_leaves(op.result.type))]]
        results = [self._new(x.type) for x in op.results]
        if op.name in ("stablehlo.constant", "chlo.constant") and (value := constant_of(op)):
            self.constants[results[0][0]] = value
            return results
        step = {"op": op.name, "name": name, "position": self._position}
        step |= {"operands": operands, "results": _joined(results), "attributes": {}, "written": {}}
        if why := self._why_barred(op):
            target = f" @{_target_of(op)}" if _target_of(op) else ""
            step |= {"op": op.name + target, "barred": why}
        elif unwrapped := _in_chlo(op):
            step |= unwrapped
        else:
            step |= _attributes_of(op)
            step["regions"] = [self.region(x, scope, depth + 1) for x in op.regions]
            if op.name == "stablehlo.composite":
                inner: list[Step] = []
                body = self._body_of(op.attributes["decomposition"])
                made = _joined(self._inline(body, given, {}, inner, depth + 1))
                step["regions"] = [{"parameters": [], "steps": inner, "results": made}]
        steps.append(step)
        return results

    def _body_of(self, symbol: Any) -> Any:
        return self._functions[symbol.value].regions[0]

    def _why_barred(self, op: Any) -> str:
        """Why no compiler may get the op. Empty if one may."""
        target, dialect = _target_of(op), op.name.partition(".")[0]
        if op.name in (*_HANDING_ON, "sdy.mesh", "mhlo.fusion", "mhlo.return") or _in_chlo(op):
            return ""
        if target is not None and target not in self._allowed:
            return "its target may run any code, and has not been allowed"
        if dialect not in ("func", "stablehlo", "chlo"):
            return "it is no op of StableHLO or CHLO"
        is_a_constant = (
            op.name == "stablehlo.constant" and dtype_of(op.result.type)[:7] != "complex"
        )
        if is_a_constant and isinstance(op.attributes["value"], ir.DenseResourceElementsAttr):
            return "its values are in a resource, which cannot be read"
        return _BARRED.get(op.name, "")


def _target_of(op: Any) -> str | None:
    return plain(op.attributes["call_target_name"]) if op.name.endswith(".custom_call") else None


def _attributes_of(op: Any) -> Step:
    """Those of other dialects are hints, such as shardings. A custom call may need them."""
    try:
        found = {
            name: x for name, x in items_of(op.attributes) if "." not in name or _target_of(op)
        }
    except TypeError:  # A complex number, which the bindings cannot hold.
        return {"barred": "an attribute of it cannot be read"}
    found.pop("decomposition", None)
    return {
        "attributes": {name: plain(x) for name, x in found.items()},
        "written": {name: str(x) for name, x in found.items()},
    }


def _in_chlo(op: Any) -> Step | None:
    """The op of CHLO that it stands for, if any."""
    is_a_composite = op.name == "stablehlo.composite"
    name = plain(op.attributes["name"]) if is_a_composite else _target_of(op) or op.name
    if op.name.startswith("chlo.") or not (wrapped := _WRAPPED.fullmatch(name)):
        return None
    if not wrapped[1].startswith("top"):
        return {"op": f"chlo.{wrapped[1]}"}
    if "largest = false" in "".join(f"{key} = {x}" for key, x in items_of(op.attributes)):
        return None
    k = op.results[0].type.shape[-1]
    return {"op": "chlo.top_k", "attributes": {"k": k}, "written": {"k": f"{k} : i64"}}
