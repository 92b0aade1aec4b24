"""Bundles: programs as TensorFlow lowered them, with their cases, in one file."""
