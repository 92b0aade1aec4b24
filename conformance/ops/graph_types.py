"""What the judge of a model must know of its op types, beyond their bindings."""

from collections.abc import Mapping

from conformance.ops import random
from conformance.oracle.bounded import Bounded
from conformance.oracle.dtypes import DType
from conformance.oracle.rng.discrete import Categorical, Shuffle
from conformance.oracle.rng.distribution import Distribution

# The sizes of their results depend on the values of any operand.
SELECTING = {
    *("Where", "Unique", "UniqueV2", "DynamicPartition", "ListDiff", "Range"),
    *("NonMaxSuppressionV3", "NonMaxSuppressionV4", "XlaSetDynamicDimensionSize"),
    *("stablehlo.set_dimension_size", "stablehlo.dynamic_reshape"),
}
# For other ops, only on operands with these names.
SIZE_OPERANDS = {
    *("shape", "size", "begin", "end", "dims", "multiples", "paddings", "k", "depth"),
    *("num_segments", "size_splits"),
}
# They read only the shapes of their operands.
MEASURING = {"Shape", "ShapeN", "Size", "Rank", "stablehlo.get_dimension_size"}
# Several results are right, and far apart.
BREAKING_TIES = {"ArgMax", "ArgMin", "TopKV2", "MaxPoolGrad", "MaxPoolGradV2", "MaxPool3DGrad"}
BREAKING_TIES |= {"stablehlo.sort", "stablehlo.scatter", "chlo.top_k"}
# The least change of an operand may change a result by a whole step.
STEPPING = {"Floor", "Ceil", "Round", "Rint", "Sign"}
STEPPING |= {
    f"stablehlo.{x}" for x in ("floor", "ceil", "round_nearest_afz", "round_nearest_even", "sign")
}
REPEATING = {"BroadcastTo", "Fill", "Tile", "stablehlo.broadcast", "stablehlo.broadcast_in_dim"}
# They give their last operand as it is.
COPYING = {"Identity", "ReadVariableOp", "AssignVariableOp", "func.return"}
# They make keys and counters.
SEEDING = {
    *("StatelessRandomGetKeyCounter", "StatelessRandomGetKeyCounterAlg", "StatelessRandomGetAlg"),
    *("RngReadAndSkip", "RngSkip"),
}
_KINDS = {
    **dict.fromkeys(["Uniform", "UniformInt", "UniformFullInt"], "uniform"),
    **dict.fromkeys(["Normal", "StandardNormal"], "normal"),
    "TruncatedNormal": "truncated_normal",
    "Multinomial": "categorical",
    "Shuffle": "shuffle",
    "ParameterizedTruncatedNormal": "other",
}


def kind_of(op_type: str) -> str | None:
    """The name of our stateful op that draws the same."""
    name = op_type.removeprefix("Stateless").removeprefix("Stateful").removeprefix("Random")
    return _KINDS.get(name.removesuffix("V2"))


def is_random(op_type: str) -> bool:
    return op_type in SEEDING or kind_of(op_type) is not None


def distribution_of(
    op_type: str, dtype: DType, given: Mapping[str, Bounded]
) -> Distribution | None:
    """`given` has the node's inputs by name."""
    match kind_of(op_type):
        case "uniform":
            return random.uniform(dtype, given.get("minval"), given.get("maxval"))
        case "normal":
            return random.normal(dtype)
        case "truncated_normal":
            return random.truncated_normal(dtype)
        case "categorical":
            return Categorical(given["logits"].dtype, given["logits"].mid)
        case "shuffle":
            return Shuffle(dtype.store(given["value"].mid))
    return None
