"""Dtypes, bounded values, the error rules of arithmetic, and the comparator."""
