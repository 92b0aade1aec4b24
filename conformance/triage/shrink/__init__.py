"""Shrinks a failure to its core, and finds what to blame for it."""
