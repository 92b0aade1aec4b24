"""Devices: their definitions, and the worker processes that run TensorFlow for them."""
