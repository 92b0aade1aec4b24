"""The case-file format. The docstrings of the fields become the JSON Schema's descriptions."""

import json
import keyword
import re
from typing import Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    PlainValidator,
    TypeAdapter,
    ValidationError,
    model_validator,
)

from conformance.common.problems import quote, unknown
from conformance.common.validation import Model, Words
from conformance.ir.generators import FOR_ANY_OPERAND
from conformance.ir.operand import MODES
from conformance.ir.variant import Tier, Tolerance

FORMAT_VERSION = 1


def _identifier(name: str) -> str:
    if not (name.isascii() and name.isidentifier()) or keyword.iskeyword(name):
        raise ValueError(f"{quote(name)} cannot be a name in expressions")
    return name


def _case_name(name: str) -> str:
    if not re.fullmatch(r"\w[\w.+-]{0,199}", name, re.ASCII):
        raise ValueError(f"{quote(name)} goes into ids, so use only letters, digits and _ . + -")
    return name


def _expression(value: object) -> object:
    if isinstance(value, list | dict):
        raise ValueError("put the expression in quotes, or YAML takes its brackets for its own")
    return value


def _specific_pattern(pattern: str) -> str:
    try:
        compiled = re.compile(pattern)
    except (re.error, OverflowError, RecursionError) as error:
        raise ValueError(f"not a regular expression: {error}") from None
    unrelated = ["Error: the disk is full", "InternalError: queue was closed (code 7)"]
    if compiled.search("") or all(compiled.search(message) for message in unrelated):
        raise ValueError(f"{quote(pattern)} matches any error; quote a part of the message")
    return pattern


def _yes_no_or_only(value: object) -> object:
    """One plain error, where the union would give two."""
    if isinstance(value, str) and value.lower() == "only":
        return "only"
    try:
        return TypeAdapter(bool).validate_python(value)
    except ValidationError:
        raise ValueError(f"true, false or only is needed here, not {quote(value)}") from None


def _either(kinds: Any, needed: str, schema: Any) -> PlainValidator:
    """One plain error, where a union would give one for each of its members."""

    def check(value: object) -> object:
        if isinstance(value, bool) or not isinstance(value, kinds):
            raise ValueError(f"{needed} is needed here, not {quote(value)}")
        return value

    return PlainValidator(check, json_schema_input_type=schema)


Identifier = Annotated[str, AfterValidator(_identifier)]
ExpressionText = Annotated[str, BeforeValidator(_expression)]
Sizes = Annotated[Any, _either(list | tuple | str, "a list of sizes", list[int | str] | str)]
Number = Annotated[Any, _either(int | float | str, "a number", float | str)]
Condition = Annotated[Any, _either(dict | str, "a mapping or a condition", dict[str, Any] | str)]
Conditions = Annotated[
    list[Condition],
    BeforeValidator(
        lambda value: value if isinstance(value, list) else [value],
        json_schema_input_type=list[Condition] | Condition,
    ),
]


class Input(Model):
    """An operand, or with `count` a list of them."""

    dtype: str = ""
    """A dtype or a matrix name. Default: the matrix's `dtype`, else float32."""
    shape: Sizes = None
    """Integers or expressions, or one expression for the whole list."""
    values: Any = None
    """Literal values in place of generated ones. A single number fills `shape`."""
    file: str = ""
    """A `.npy` file beside the case file or below it, in place of `values`."""
    count: Number = None
    """Makes a list of this many tensors. In `shape` and `values`, `i` is the place in the list."""
    mode: str = Field("parameter", alias="as", examples=list(MODES))
    """`parameter` (default); `constant`, which is compiled in; `dynamic`, which hides the sizes
    from tracing; `bounded`, which hides a size from XLA too; `variable`; or an expression."""
    bound: Annotated[
        Any, _either(list | tuple | str, "a list of bounds", list[int | str | None] | str)
    ] = None
    """For `as: bounded`: the bound of each axis, or `null` for one whose size is static. Default:
    the first axis, at its size plus 3."""
    generator: Words = Field(default_factory=list)
    """The generators to draw from, in place of the usual mix."""
    range: Annotated[list[Number], Field(min_length=2, max_length=2)] | None = None
    """The lowest and highest value to generate. Any range leaves out NaN."""
    avoid: Annotated[Any, _either(list | str, "a list", list[Any] | str)] = None
    """What not to generate: single values, and pairs that give a range of magnitudes."""

    @model_validator(mode="after")
    def _has_one_source(self) -> "Input":
        if self.shape is None and self.values is None and not self.file:
            raise ValueError("an input needs `shape` or `values` or `file`")
        if self.file and (self.values is not None or self.generator or self.range or self.avoid):
            raise ValueError("`file` cannot go with `values`, `generator`, `range` or `avoid`")
        if self.values is not None and (self.generator or self.range or self.avoid):
            raise ValueError("`values` cannot go with `generator` or `range` or `avoid`")
        if self.bound is not None and "mode" not in self.model_fields_set:
            raise ValueError("`bound` needs `as: bounded`")
        return self


class Bounding(Model):
    """Which axes get variants in which their size is known only at run time."""

    inputs: Words = Field(default_factory=list)
    """Those whose axes are bounded in turn. Default: the first."""
    axes: list[int] | None = None
    """Which of their axes. Default: all."""
    when: Conditions = Field(default_factory=list)
    """The points, as in `exclude`. Default: all."""


def _bounding(value: object) -> object:
    if value is None or isinstance(value, dict):
        return value
    try:
        return {} if TypeAdapter(bool).validate_python(value) else None
    except ValidationError:
        raise ValueError(f"true, false or a mapping is needed here, not {quote(value)}") from None


class PointKeys(Model):
    """Keys that take the place of the case's own at some matrix points."""

    expr: ExpressionText = ""
    inputs: dict[Identifier, dict[str, Any]] = Field(default_factory=dict)
    """Further inputs, or keys to add to one or replace. `null` removes a key."""
    cotangent: Any = None
    expect: Any = None
    tolerance: Tolerance | None = None
    raises: Annotated[str, AfterValidator(_specific_pattern)] = ""


class Override(PointKeys):
    """Keys that take the place of the case's own at the points that meet a condition."""

    when: Conditions
    """The points, as in `exclude`."""


def _general_generators(names: list[str]) -> list[str]:
    for name in (x for x in names if x not in FOR_ANY_OPERAND):
        raise ValueError(unknown("generator for every input", name, FOR_ANY_OPERAND))
    return names


class Case(Model):
    """A program, and the matrix of variants to run it in."""

    name: Annotated[str, AfterValidator(_case_name)]
    """Part of each variant's id: letters, digits and `_ . + -`."""
    about: str = ""
    """A note for readers."""
    tags: Words = Field(default_factory=list)
    """Words for `--tag`."""
    tier: Tier = "standard"
    """`smoke`, `standard` (default) or `nightly`."""
    tiers: dict[Tier, Conditions] = Field(default_factory=dict)
    """Matrix points that belong to another tier than the case's."""
    matrix: dict[Identifier, Any] = Field(default_factory=dict)
    """Names and their values. Each combination is a variant. A labelled entry may also give the
    keys of an override."""
    exclude: Conditions = Field(default_factory=list)
    """Matrix points to leave out."""
    include: list[dict[Identifier, Any]] = Field(default_factory=list)
    """Points to add. A matrix name that one leaves out takes each of its values."""
    overrides: list[Override] = Field(default_factory=list)
    """Other inputs or demands for some points. Each that matches applies, in order."""
    defects: Words = Field(default_factory=list)
    """Id patterns of the variants that record the defects which this case steps around."""
    let: dict[Identifier, Any] = Field(default_factory=dict)
    """Names for plain values or for tensors, worked out in order. They stay out of the id."""
    inputs: dict[Identifier, Input] = Field(default_factory=dict)
    """The operands, by name. One that `expr` does not use is dropped."""
    input_sets: Annotated[Words, AfterValidator(_general_generators)] = Field(default_factory=list)
    """A generator for each input set, in place of the usual 10 to 23 sets."""
    expr: ExpressionText = ""
    """The program, in Python's syntax, unless matrix entries give it. It is never run as Python."""
    gradient: Annotated[bool | Literal["only"], BeforeValidator(_yes_no_or_only)] = False
    """Adds a variant that checks the vector-Jacobian product. With `only`, there is no other."""
    cotangent: Any = None
    """What weights the result in the gradient, or a list for several. Default: generated."""
    decompose: Words = Field(default_factory=list)
    """Ops, or matrix names of them. Adds variants in which the device runs their decompositions."""
    bounded: Annotated[
        Bounding | None, BeforeValidator(_bounding, json_schema_input_type=Bounding | bool)
    ] = None
    """Adds variants in which an input is bounded along one axis, with those that must agree."""
    new_process: bool = False
    """Also checks that a seeded program repeats its draws in a new process."""
    expect: Any = None
    """The result or a list of them, as literals or as expressions over the inputs. It replaces
    the reference's value, and keeps its allowance."""
    tolerance: Tolerance | None = None
    """`ulp`, `rtol` and `atol`, whose sum replaces the derived allowance. Generated inputs include
    sums that cancel, so give it literals or a `range`."""
    raises: Annotated[str, AfterValidator(_specific_pattern)] = ""
    """A regular expression for the error that TensorFlow must give, as `ErrorClass: message`."""

    @model_validator(mode="after")
    def _asks_one_thing(self) -> "Case":
        if self.raises and (self.expect is not None or self.tolerance or self.gradient):
            raise ValueError("`raises` cannot go with `expect`, `tolerance` or `gradient`")
        if self.gradient == "only" and self.expect is not None:
            raise ValueError("`expect` is about the result, which `gradient: only` does not check")
        if self.cotangent is not None and not self.gradient:
            raise ValueError("`cotangent` needs `gradient`")
        if self.raises and self.decompose:
            raise ValueError("`raises` cannot go with `decompose`")
        if self.raises and self.bounded:
            raise ValueError("`raises` cannot go with `bounded`")
        if self.new_process and (self.raises or self.expect is not None):
            raise ValueError("`new_process` cannot go with `raises` or `expect`")
        if "expect" in self.model_fields_set and self.expect is None:
            raise ValueError("`expect` is empty")
        return self


class Header(Model):
    """A case file whose cases are still unchecked, so that one bad case hides no other."""

    version: Literal[1]
    about: str = ""
    """A note for readers."""
    define: dict[Identifier, ExpressionText] = Field(default_factory=dict)
    """Named lambdas for the file's expressions."""
    cases: list[Any]
    smoke: list[str] = Field(default_factory=list)
    """Single variants for the smoke tier: their ids, without the file's name."""


class CaseFile(Header):
    """A case file of xla-conformance."""

    cases: list[Case]


def json_schema_text() -> str:
    dialect = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    return json.dumps(dialect | CaseFile.model_json_schema(), indent=2) + "\n"
