"""The op record."""

import inspect
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from itertools import chain
from typing import Annotated, Any, Literal, Protocol

import numpy as np

from conformance.expression.interpret import Interpreter
from conformance.ops.domain import ArgumentRule, ShapeRule
from conformance.oracle.bounded import Bounded, Policy
from conformance.oracle.choices import rearranged
from conformance.oracle.dtypes import FLOAT32, INT32, INT64, Array, DType, DTypeKind, Shape
from conformance.oracle.residuals import Residuals
from conformance.oracle.rng.distribution import Distribution
from conformance.oracle.tensors import Tensor, TensorType, map_leaves, tensors_in

NUMERIC: tuple[DTypeKind, ...] = ("int", "float", "complex")
EVERY_KIND: tuple[DTypeKind, ...] = ("bool", *NUMERIC)
REAL: tuple[DTypeKind, ...] = ("int", "float")
INEXACT: tuple[DTypeKind, ...] = ("float", "complex")
# For an op whose lowering we do not know: the HLO must do more than hand its parameters back.
ANY_OPCODE = "*"

Family = Literal["movement", "elementwise", "random", "control", "raw", "traced", "other"]


class Ops(Protocol):
    """Builds decompositions and gradients. Each op is also a method: `ops.add(x, y)`."""

    interpreter: Interpreter  # For users' expressions.
    formulas: Interpreter  # For ours.

    def apply(self, op: "Op", /, *positional: Any, **keywords: Any) -> Any: ...

    def __getattr__(self, name: str) -> Callable[..., Any]: ...


class Run(Ops, Protocol):
    """Builds an unfolding: the plain ops that a program comes to on one input set."""

    # Whether only types are asked for. What TensorFlow merely traces may be out of range.
    is_lenient: bool

    def value(self, x: Tensor, roughly: bool = False) -> Array:
        """Raises `SpecError` where more than one is right, unless one is wanted `roughly`."""

    def read(self, x: Tensor) -> Tensor:
        """A variable's value at this point of the program. Any other tensor is its own."""

    def target(self, ref: Tensor) -> tuple[Tensor, Any]:
        """The variable that `ref` is, and None; or the one that it indexes, and the key."""

    def write(self, variable: Tensor, value: Tensor) -> None: ...


class Function(Protocol):
    """A lambda that an op takes, traced on scalars."""

    @property
    def outputs(self) -> Sequence[Tensor]: ...


class Block(Protocol):
    """A lambda that takes whole tensors: the op's `block_arguments`, and then its `captured`.

    An unfolding calls it, without the captured ones.
    """

    @property
    def outputs(self) -> Sequence[Tensor]: ...

    def __call__(self, *arguments: Tensor) -> list[Tensor]: ...


# (ops, ...): applies the ops that a node of a model means.
Binding = Callable[..., Any]
# Either kind of lambda, as a reference receives it.
Evaluator = Callable[[Policy, Sequence[Bounded]], list[Bounded]]
# An operand of a random op. A plain number takes the op's `dtype`.
Parameter = Annotated[Tensor | None, "dtype"]
Indices = Annotated[Tensor, INT32, INT64]
# An operand that is float32 whatever the others are.
Single = Annotated[Tensor, FLOAT32]
SingleOrNone = Annotated[Tensor | None, FLOAT32]
# Operands whose dtypes need not agree, so that a plain number keeps its own.
Unrelated = Annotated[list[Tensor], "unrelated"]
Key = Annotated[Any, "key"]  # What stands between square brackets.
BLOCKS = (Block, Block | None, list[Block])


@dataclass(frozen=True)
class TypedBy:
    """Annotates an operand with its dtype, or with a name that all those of one dtype share."""

    key: str


@dataclass(frozen=True, eq=False)
class Op:
    """Everything that the checks need to know about an op.

    The signature of `typing` is the op's own, with TensorFlow's argument names. An argument
    annotated `Tensor` or `list[Tensor]` is an operand, and the rest are attributes. Under
    `Annotated[Tensor, dtype, ...]`, a plain list takes the first of the dtypes that holds it. The
    other rules receive the same arguments, by name, after their own leading ones.
    """

    name: str
    # How TensorFlow is called: a path under `tf`; `module:function`; a template, in which `{}`
    # stands for the arguments that it does not name; or a function of the op's own module. That
    # one's source runs in the worker, and gets `result_types` if it has such a parameter.
    tensorflow: str | Callable[..., Any]
    # The types of the results. Raises `Rejected`.
    typing: Callable[..., TensorType | list[TensorType]] | None
    # (policy, ...) with operands as `Bounded`: the legal results. None where the oracle has none.
    reference: Callable[..., Bounded | list[Bounded]] | None
    # (result number, index, ...) with operands as arrays of labels: those that one element reads.
    reads: Callable[..., Iterable[int]]
    # The HLO opcode that proves that the backend saw the op, or a rule for it; "" where none must.
    # Of several that are joined by "|", any will do.
    opcode: str | Callable[..., str]
    # (ops, cotangent, result, ...): a cotangent or None per operand, built by calling `ops`. It
    # follows TensorFlow's formula, so that its radius covers the device's evaluation.
    gradient: Callable[..., Sequence[Tensor | None]] | None = None
    family: Family = "other"
    kinds: tuple[DTypeKind, ...] = NUMERIC
    aliases: tuple[str, ...] = ()
    # (...) with operands as `Bounded`: what a random op's draws must follow.
    distribution: Callable[..., Distribution] | None = None
    # (ops, ...): the result, built by calling `ops`. With no `typing`, it stands in for that, for
    # `reference` and `reads`, and for `gradient` unless there is one. The device runs the op
    # itself, unless a case asks for this.
    decomposition: Callable[..., Tensor | list[Tensor]] | None = None
    # (run, ...): the result, for an op whose shape or effect depends on values. It is built anew
    # for each input set, and stands in for all that a decomposition does.
    unfolding: Callable[..., Tensor | list[Tensor]] | None = None
    # Whether it makes or changes a variable, and so counts even if its result is not used.
    has_effect: bool = False
    # The record for the calls that this one refuses, such as `where` with one argument.
    otherwise: "Op | None" = None
    # For a raw op: the record, with no reference, for the calls that this one refuses.
    fallback: "Op | None" = None
    # What judges the device's own results, where those can be had. `reference` serves elsewhere.
    residuals: Residuals | None = None
    # The generators for an input that is its first operand, unless the case says what that holds.
    generators: tuple[str, ...] = ()
    # (ops, ...): tensors like those that its blocks are called with.
    block_arguments: Callable[..., Sequence[Tensor]] | None = None
    # Whether TensorFlow's gradient is made of the same ops as ours, so that their opcodes prove it.
    gradient_proves: bool = False
    # (...): the operands of which one must vary, or TensorFlow folds the op. Default: all.
    sees: Callable[..., Sequence[Tensor]] | None = None
    # Whether `reference` treats further leading axes as a batch, as every elementwise one does.
    batches: bool = False
    # Whether TensorFlow's function may give any nest of tensors, and not just what `typing` says.
    returns_any_number: bool = False
    # For a random op: the argument that decides its draws, and whether that is a variable.
    seed: str = ""
    updates_seed: bool = False
    # The rules that choose its arguments in generated programs. None leaves an argument out.
    domain: Mapping[str, ArgumentRule | None] = field(default_factory=dict)
    # A shape for its first operand, where few would do.
    suited_shape: ShapeRule | None = None
    # False if no rule can choose its operands, or if only another op's rule calls it.
    is_generated: bool = True
    # False if TensorFlow has no gradient for it, or not that of its decomposition.
    gradient_is_tensorflows: bool = True
    # Whether the values of its operands decide the size of a result.
    gives_a_size: bool = False
    # The op types that stand for it in TensorFlow's graphs, if not its name in CamelCase.
    graph_types: tuple[str, ...] | None = None
    # For an op of StableHLO, in the place of `tensorflow`: a template for `ir/module_text.py`.
    stablehlo: str = ""

    def with_domain(self, shape: ShapeRule | None = None, /, **rules: ArgumentRule | None) -> "Op":
        return replace(self, domain=rules, suited_shape=shape)

    def but(self, **fields: Any) -> "Op":
        return replace(self, **fields)

    def in_graphs(self, *types: str) -> "Op":
        """With those graph op types. No types means that TensorFlow builds it from other ops."""
        return replace(self, graph_types=types)

    @property
    def graph_op_types(self) -> tuple[str, ...]:
        usual = "".join(word.capitalize() for word in self.name.split("_"))
        return (usual,) if self.graph_types is None else self.graph_types

    @cached_property
    def signature(self) -> inspect.Signature:
        if self.typing:
            return inspect.signature(self.typing)
        build = self.decomposition or self.unfolding
        assert build
        _, *parameters = inspect.signature(build).parameters.values()
        return inspect.Signature(parameters)

    @cached_property
    def blocks(self) -> list[str]:
        """The names of the arguments that take lambdas of whole tensors."""
        return [name for name, x in self.signature.parameters.items() if x.annotation in BLOCKS]

    @property
    def forms(self) -> list["Op"]:
        return [self, self.otherwise] if self.otherwise else [self]

    def has_reference(self, dtype: DType) -> bool:
        return self.family == "movement" or (dtype.kind in self.kinds and not dtype.movement_only)


def movement(
    name: str,
    typing: Callable[..., TensorType | list[TensorType]],
    move: Callable[..., Any],
    opcode: str | Callable[..., str],
    gradient: Callable[..., Sequence[Tensor | None]] | None,
    *,
    aliases: tuple[str, ...] = (),
    decomposition: Callable[..., Tensor | list[Tensor]] | None = None,
) -> Op:
    """An op that only moves elements, in the way that `move` does to NumPy arrays."""

    def reference(policy: Policy, **arguments: Any) -> list[Bounded]:
        operands: list[Bounded] = []
        map_leaves(arguments, Bounded, operands.append)

        def moved(arrays: list[Array]) -> Any:
            each = iter(arrays)
            return move(**map_leaves(arguments, Bounded, lambda _: next(each)))

        return rearranged(moved, operands)

    def reads(result: int, at: Shape, /, **arguments: Any) -> list[int]:
        moved = move(**arguments)
        return [np.asarray(moved[result] if isinstance(moved, list) else moved)[at]]

    op = Op(name, name, typing, reference, reads, opcode, gradient, "movement", aliases=aliases)
    return replace(op, decomposition=decomposition, gradient_proves=True)


def reads_everything(result: int, at: Shape, /, **arguments: Any) -> Iterator[int]:
    """For an op whose values decide which elements it reads."""
    arrays: list[Array] = []
    map_leaves(arguments, np.ndarray, arrays.append)
    return chain.from_iterable(x.flat for x in arrays)


def composite(
    name: str,
    tensorflow: str | Callable[..., Any],
    decomposition: Callable[..., Tensor | list[Tensor]],
    opcode: str | Callable[..., str],
    gradient: Callable[..., Sequence[Tensor | None]] | None = None,
    family: Family = "other",
) -> Op:
    """An op that is held to the bounds of the simpler ops that it can be made of."""
    op = Op(name, tensorflow, None, None, reads_everything, opcode, gradient, family)
    return replace(op, decomposition=decomposition)


def named(
    path: str,
    decomposition: Callable[..., Any],
    gradient: Callable[..., Sequence[Tensor | None]] | None = None,
    opcode: str | Callable[..., str] = ANY_OPCODE,
    family: Family = "other",
) -> Op:
    """A composite op with the last part of TensorFlow's name for it."""
    return composite(path.rpartition(".")[2], path, decomposition, opcode, gradient, family)


def by_residuals(
    path: str,
    typing: Callable[..., Any],
    reference: Callable[..., Any],
    residuals: Residuals,
    opcode: str,
    gradient: Callable[..., Sequence[Tensor | None]] | None,
) -> Op:
    op = Op(path.rpartition(".")[2], path, typing, reference, reads_everything, opcode, gradient)
    return replace(op, residuals=residuals, kinds=INEXACT)


def unfolded(
    name: str,
    tensorflow: str | Callable[..., Any],
    unfolding: Callable[..., Tensor | list[Tensor]],
    opcode: str = ANY_OPCODE,
    **fields: Any,
) -> Op:
    """An op whose shape or effect depends on values. The ops that it unfolds into are judged."""
    op = Op(name, tensorflow, None, None, reads_everything, opcode, family="movement")
    return replace(op, unfolding=unfolding, **fields)


def internal(
    typing: Callable[..., TensorType | list[TensorType]],
    reference: Callable[..., Bounded | list[Bounded]] | None,
    gradient: Callable[..., Sequence[Tensor | None]] | None = None,
    reads: Callable[..., Iterable[int]] = reads_everything,
    kinds: tuple[DTypeKind, ...] = EVERY_KIND,
) -> Op:
    """A step of a decomposition or a gradient. Only the oracle runs it, so cases cannot name it."""
    return Op("a step", "", typing, reference, reads, "", gradient, kinds=kinds)


def no_gradient(ops: Ops, g: object, result: object, **arguments: Any) -> list[None]:
    """For an op that TensorFlow treats as a constant."""
    return [None] * len(tensors_in(arguments))


def signature_of(annotations: Mapping[str, object]) -> inspect.Signature:
    kind = inspect.Parameter.POSITIONAL_OR_KEYWORD
    return inspect.Signature(
        [inspect.Parameter(name, kind, annotation=x) for name, x in annotations.items()]
    )


def taking(signature: inspect.Signature, function: Callable[..., Any]) -> Callable[..., Any]:
    """The function, as if it had been written with that signature."""
    declared = partial(function)
    vars(declared)["__signature__"] = signature
    return declared


def mapped(policy: Policy, fn: Evaluator, operands: list[Bounded]) -> Bounded:
    """A function of scalars holds only elementwise ops, so it applies to whole arrays as it is."""
    return rearranged(lambda x: np.broadcast_to(x[0], operands[0].shape), fn(policy, operands))[0]
