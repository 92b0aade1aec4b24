"""What expectations.yaml says of a defect, apart from the variants that show it."""

import re
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field

from conformance.common.validation import Model, Words
from conformance.oracle.dtypes import names_of_dtypes
from conformance.results.record import Blame

ValueClass = Literal[
    "nan", "inf", "zero", "negative", "above_8", "large", "small", "huge", "tiny", "past_exp"
]


def _web_address(link: str) -> str:
    if not link.startswith(("https://", "http://")):
        raise ValueError("a link starts with https:// or http://")
    return link


def _regular_expression(pattern: str) -> str:
    try:
        return re.compile(pattern).pattern
    except re.error as error:
        raise ValueError(f"it is no regular expression: {error}") from None


Link = Annotated[str, AfterValidator(_web_address)]


class Trigger(Model):
    """The calls at which a defect can strike. Each key that is given must hold."""

    ops: Annotated[Words, Field(min_length=1)]  # Shell patterns.
    after: Words = Field(default_factory=list)  # Those of an op that gives one of its operands.
    arguments: dict[str, list[Any]] = Field(default_factory=dict)  # Each has one of these values.
    dtypes: Annotated[Words, AfterValidator(names_of_dtypes)] = Field(default_factory=list)
    values: list[ValueClass] = Field(default_factory=list)  # An operand holds one of these.
    cotangent: list[ValueClass] = Field(default_factory=list)  # Likewise a cotangent.
    elements: int = 0  # An operand has at least so many.
    results: int = 0  # It has at least so many.
    gradient: bool = False
    bounded: bool = False  # It comes after a run-time size.
    empty: bool = False  # An operand or a result has no elements.
    broadcasts: bool = False  # An operand has an axis of length 1 where the result has not.
    narrow_indices: bool = False  # An integer dtype cannot count the elements of some tensor.
    past_32_bits: bool = False  # An attribute or a length is beyond what an int32 holds.
    invalid: bool = False  # The call must raise an error.
    returned_twice: bool = False  # The program returns its result, and another of that type.
    # For failures that the entry does not foresee: a regular expression for `status: message`.
    symptom: Annotated[str, AfterValidator(_regular_expression)] = ""


class Example(Model):
    id: str  # Of a variant that shows it.
    input: str
    got: str
    right: str


class KnownFinding(Model):
    reason: Annotated[str, Field(min_length=1)]
    blame: Blame | Literal["both"] | None = None  # With `both`, it differs between its variants.
    link: Link | None = None
    triggers: list[Trigger] = Field(default_factory=list)
    flag: str = ""  # One for `XLA_FLAGS` that avoids it.
    # The rest is for readers.
    verdict: Literal["defect", "minor", "outside", "documented", "unspecified"] = "defect"
    passage: str = ""  # The name of the one that decides the verdict.
    quote: str = ""  # The words of the op's documentation, where the passage only points to that.
    where: str = ""  # The pass or the kernel at fault.
    example: Example | None = None
