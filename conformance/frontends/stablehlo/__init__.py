"""StableHLO and HLO modules."""
