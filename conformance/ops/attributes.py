"""The attributes of TensorFlow's nodes that are no plain values, as our records take them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from conformance.common.problems import NoReference

_OF_TWO = {
    "Add": "add",
    "AddV2": "add",
    "Mul": "multiply",
    "Maximum": "maximum",
    "Minimum": "minimum",
    "LogicalAnd": "logical_and",
    "LogicalOr": "logical_or",
    "Less": "less",
    "Greater": "greater",
    "GreaterEqual": "greater_equal",
}
_ORDERED = {"less", "greater", "greater_equal"}


class Message(bytes):
    """A serialized protocol buffer."""

    fields: Mapping[str, Any]

    @classmethod
    def of(cls, serialized: bytes, fields: Mapping[str, Any]) -> "Message":
        message = cls(serialized)
        message.fields = fields
        return message


@dataclass(frozen=True)
class FunctionDef:
    name: str
    serialized: bytes
    # For each result, its op type and the number of each operand among the parameters, or -1.
    # The type is empty for a parameter that is handed back.
    results: Sequence[tuple[str, Sequence[int]]]

    def op_of(self, result: int, first: int, second: int) -> str:
        """The name of the op that makes that result from those two parameters."""
        op_type, operands = self.results[result]
        if not op_type and [*operands] == [second]:
            return "update"
        name = _OF_TWO.get(op_type, "")
        if name and ([*operands] if name in _ORDERED else sorted(operands)) == [first, second]:
            return name
        raise NoReference("there is no reference for a function that is more than one usual op")


def convolution_labels(fields: Mapping[str, Any]) -> str:
    """The dimension numbers as XLA prints them, such as `b01f_01io->b01f`."""
    labels = []
    for tensor, axes in (
        ("input", {"batch": "b", "feature": "f"}),
        ("kernel", {"input_feature": "i", "output_feature": "o"}),
        ("output", {"batch": "b", "feature": "f"}),
    ):
        named = {fields[f"{tensor}_{name}_dimension"]: x for name, x in axes.items()}
        named |= {axis: str(n) for n, axis in enumerate(fields[f"{tensor}_spatial_dimensions"])}
        labels.append("".join(named[axis] for axis in sorted(named)))
    return "{}_{}->{}".format(*labels)
