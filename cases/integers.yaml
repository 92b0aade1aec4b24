version: 1
about: Integers and booleans, where every answer is exact.
cases:
  - name: every_pair
    about: All 65,536 pairs, or for a shift all that have a right answer.
    tags: sweep
    matrix:
      dtype: [int8, uint8]
      op: &binary
        [add, subtract, multiply, floordiv, floormod, truncatediv, maximum, minimum, less,
         less_equal, greater, greater_equal, equal, not_equal, bitwise_and, bitwise_or, bitwise_xor,
         left_shift, right_shift]
    inputs:
      x: {shape: [65536], generator: exhaustive}
      y: {shape: [65536], generator: exhaustive}
    overrides:
      - when: {op: [left_shift, right_shift]}  # A longer shift has no right answer.
        inputs: {y: {range: [0, 7]}}
    expr: op(x, y)

  - name: every_value
    tags: sweep
    matrix:
      dtype: [int8, uint8, int16, uint16]
      op: &unary [invert, population_count, square, relu, relu6, negative, abs, sign]
    tiers: {nightly: {dtype: uint16}}
    exclude: {dtype: unsigned, op: [negative, abs, sign]}
    inputs:
      x: {shape: [65536], generator: exhaustive}
    expr: op(x)

  - name: unary
    matrix: {dtype: [int32, uint32, int64, uint64], op: *unary}
    tiers: {nightly: {dtype: uint32}}
    exclude: {dtype: unsigned, op: [negative, abs, sign]}
    inputs:
      x: {shape: [587]}
    expr: op(x)
    bounded: {when: {dtype: int32, op: [invert, population_count]}}

  - name: division
    matrix: {dtype: [int16, uint16, int32, uint32, int64, uint64], op: [floordiv, floormod, truncatediv]}
    tiers: {nightly: {dtype: uint16}}
    include: [{dtype: int32, op: truncatemod}, {dtype: int64, op: truncatemod}]
    inputs:
      x: {shape: [1031]}
      y: {shape: [1031]}
    expr: op(x, y)
    bounded: {when: {dtype: int32}}

  - name: division_by_a_constant
    about: The compiler shifts, masks or multiplies in its place.
    tier: nightly
    matrix: {dtype: ints, divisor: [1, 2, 3, 7, 16, 64, 100, 127, -1, -2, -3, -16, -128]}
    exclude: divisor < 0 and dtype[0] == "u"
    tiers:
      standard:
        - {dtype: [int8, int32, int64, uint32], divisor: [7, 16, -1, -16]}
        - {dtype: uint32, divisor: 2}
    inputs:
      x: {shape: [587]}
    expr: (x // divisor, x % divisor, truncatediv(x, divisor))

  - name: bitwise
    matrix: {dtype: [int16, uint16, int32, uint32, int64, uint64]}
    inputs:
      x: {shape: [587]}
      y: {shape: [587]}
    expr: (x & y, x | y, x ^ y, ~x)
    bounded: {when: {dtype: int32}}

  - name: shifts
    matrix: {dtype: [int16, uint16, int32, uint32, int64, uint64], op: [left_shift, right_shift]}
    inputs:
      x: {shape: [1031]}
      count: {shape: [1031], range: [0, width(dtype) - 1]}
    expr: op(x, count)
    bounded: {when: {dtype: int32}}

  - name: power
    matrix: {dtype: signed}
    defects: edges/large_integer_exponent
    inputs:
      x: {shape: [1031]}
      y: {shape: [1031], range: [0, 63]}
    expr: x ** y

  - name: forms
    about: Broadcast, and with each operand as a constant in turn.
    tier: nightly
    matrix:
      dtype: ints
      op: *binary
      pair: [{left: [], right: [67]}, {left: [19, 1], right: [1, 19]}]
      constant: [none, x, y]
    inputs:
      x: {shape: left, as: "'constant' if constant == 'x' else 'parameter'", range: [-inf, inf]}
      y: {shape: right, as: "'constant' if constant == 'y' else 'parameter'", generator: [positive, full_range, moderate, special]}
    overrides:
      - when: {op: [left_shift, right_shift]}  # A longer shift has no right answer.
        inputs: {y: {range: [0, width(dtype) - 1]}}
    expr: op(x, y)

  - name: logic
    matrix: {op: [logical_and, logical_or, logical_xor], right: [[], [67], [3, 67]]}
    tiers: {smoke: {op: logical_and, right: [67]}}
    inputs:
      x: {dtype: bool, shape: [3, 67]}
      y: {dtype: bool, shape: right}
    expr: (op(x, y), op(~x, y), logical_not(y))
    bounded: {when: {right: [67]}}

smoke:
  - logic/bounded=x.0/op=logical_or,right=67
  - logic/bounded=x.0/op=logical_xor,right=67
