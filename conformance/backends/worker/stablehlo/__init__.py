"""Reads a StableHLO or HLO module into plain data, with the MLIR bindings in jaxlib."""

# Custom calls that XLA's own passes take out, or expand. Any other may call the code of the host.
HINTS = {"LayoutConstraint", "Sharding"}
HARMLESS_TARGETS = {*HINTS, "Eigh", "Qr", "ProductOfElementaryHouseholderReflectors"}
_BY_THEIR_RESULT = {
    "case",
    "dynamic_iota",
    "get_tuple_element",
    "if",
    "rng_bit_generator",
    "select",
}
_BY_THEIR_RESULT |= {"uniform_dequantize"}


def instruction(op: str, dtypes: list[str]) -> str:
    """As in `add:float32`, from the dtypes of its operands and results. Empty if no StableHLO."""
    dialect, _, name = op.partition(".")
    dtype = dtypes[-1 if name in _BY_THEIR_RESULT else 0] if dtypes else "uint32"
    name = "dot_general" if name == "dot" else name
    return f"{name}:{dtype}" if dialect == "stablehlo" and name != "return" else ""
