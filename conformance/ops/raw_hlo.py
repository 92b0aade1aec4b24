"""HLO instructions that no TensorFlow op lowers to. The worker reaches them through StableHLO."""

from conformance.ops.record import EVERY_KIND, Function, Op, mapped, movement
from conformance.problems import Mistake
from conformance.program.tensors import Tensor, TensorType


def _map_type(fn: Function, operands: list[Tensor]) -> TensorType:
    if len({x.shape for x in operands}) != 1:
        raise Mistake("the operands must have one shape")
    return TensorType(fn.outputs[0].dtype, operands[0].shape)


def _layout_type(x: Tensor, minor_to_major: list[int]) -> TensorType:
    if sorted(minor_to_major) != list(range(x.rank)):
        raise Mistake(f"{minor_to_major} does not order the {x.rank} axes")
    return x.type


OPS = [
    Op(
        "map",
        "hlo_map",
        _map_type,
        mapped,
        lambda _, at, /, fn, operands: [x[at] for x in operands],
        opcode="map",
        kinds=EVERY_KIND,
    ),
    movement("with_layout", _layout_type, lambda x, minor_to_major: x, "custom-call", None),
]
