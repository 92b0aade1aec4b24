"""Reads a StableHLO or HLO module into plain data, with the MLIR bindings in jaxlib."""

# Custom calls that XLA's own passes take out, or expand. Any other may call the code of the host.
HINTS = {"LayoutConstraint", "Sharding"}
HARMLESS_TARGETS = {*HINTS, "Eigh", "Qr", "ProductOfElementaryHouseholderReflectors"}
