"""Random, well-typed programs."""
