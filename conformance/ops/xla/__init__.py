"""The ops of `tensorflow.compiler.tf2xla.python.xla`, as StableHLO's specification has them.

Where the module takes a protocol buffer, these take its fields. Where it takes a function, these
take the name of an op.
"""
