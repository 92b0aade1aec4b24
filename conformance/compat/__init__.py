"""A stand-in for `tensorflow.compiler.tests.xla_test`, which TensorFlow's wheel does not ship.

Workers load it, so it imports nothing of ours from outside this folder.
"""
