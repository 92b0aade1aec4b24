"""What StableHLO's ops mean, in terms of our records. The specification is the authority.

A binding takes a builder, the op's operands in order, and by name those of its attributes that it
asks for. It may also ask for `types` and `operand_types`, as declared, and for its `regions`.
"""
