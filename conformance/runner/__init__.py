"""Runs variants on devices: in a pytest session, a sweep or an exploration."""
