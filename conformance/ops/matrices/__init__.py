"""Linear algebra beyond the matrix product."""
