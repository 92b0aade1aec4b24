version: 1
define:
  add_half: "lambda x: x + 0.5"
cases:
  - name: exp_two_by_two
    tier: smoke
    matrix: {dtype: [float16, float32], mode: [parameter, constant]}
    inputs:
      x: {values: [[1, 0], [-1, 0.5]], as: mode}
    expr: exp(x)
    expect: [[2.71828, 1], [0.36788, 1.64872]]
    tolerance: {atol: 1e-5}

  - name: exp
    matrix: {dtype: [floats, complex]}
    inputs:
      x: {shape: [1031]}
    expr: exp(x)
    gradient: true
    bounded: {when: {dtype: [float32, complex64]}}

  - name: exp_to_its_limits
    about: From underflow to overflow, which random exponents seldom visit.
    matrix:
      reach: [{dtype: float16, limit: 18}, {dtype: bfloat16, limit: 105},
              {dtype: float32, limit: 105}, {dtype: float64, limit: 750}]
    inputs:
      x: {shape: [4099], generator: linspace, range: [-limit, limit]}
    expr: exp(x)

  - name: map_fn
    about: A loop over the elements, unlike the HLO map.
    matrix: {dtype: [float32, int32], n: [1, 33]}
    inputs: {x: {shape: [n]}}
    expr: "map_fn(lambda v: v * v + 1, x)"
    bounded: {when: {n: 33}}

  - name: exp_overflow_then_add
    about: No finite addend can undo this overflow, even if the addition is fused.
    matrix: {dtype: [float32, float64]}
    inputs:
      a: {values: 100 if dtype == "float32" else 800}
      b: {values: -3e38 if dtype == "float32" else -1.7e308}
    expr: exp(a) + b

  - name: map_two_by_two
    about: An HLO map, not the loop that tf.map_fn gives.
    tier: smoke
    matrix: {dtype: [float16, float32]}
    inputs:
      x: {values: [[1, 0], [-1, 0.5]]}
    expr: map(add_half, x)
    expect: [[1.5, 0.5], [-0.5, 1]]
    tolerance: {atol: 1e-5}

  - name: map_of_two
    matrix: {dtype: [floats, int32, uint8, complex64], shape: [[], [3, 37]]}
    tiers: {nightly: {shape: [[]]}}
    inputs:
      x: {shape: shape}
      y: {shape: shape}
    expr: "map(lambda a, b: a * b - a, [x, y])"

  - name: max_two_by_two
    tier: smoke
    matrix: {dtype: [float16, float32], mode: [parameter, constant]}
    inputs:
      x: {values: [[7, 2], [3, -4]], as: mode}
      y: {values: [[5, 6], [1, -8]], as: mode}
    expr: maximum(x, y)
    expect: [[7, 6], [3, -4]]

  - name: linspace_max
    tier: nightly
    matrix:
      dtype: [float16, float32]
      shape: [[1, 1], [2, 2], [3, 3], [4, 4], [6, 6], [8, 8], [12, 12], [16, 16], [32, 8], [64, 8]]
    tiers:
      smoke: {shape: [[3, 3], [64, 8]]}
      standard: {dtype: float32}
    inputs:
      x: {shape: shape, generator: linspace, range: [-128, 256]}
      ones: {shape: shape, values: 1}
    expr: maximum(x, ones)

  - name: extremes
    matrix: {op: [maximum, minimum], dtype: [floats, ints]}
    tiers: {nightly: {dtype: [int16, uint16]}}
    defects: elementwise/extremes_with_nan
    inputs:
      x: {shape: [331], range: [-inf, inf]}
      y: {shape: [331], range: [-inf, inf]}
    expr: op(x, y)
    gradient: true
    bounded: {when: {dtype: [float32, int32]}}

  - name: extremes_with_nan
    about: Each operand position is a variant, so that a fault in one cannot hide the other.
    tier: nightly
    matrix:
      op: [maximum, minimum]
      dtype: floats
      nan_in:
        x: {expr: "op(not_a_number, number)"}
        y: {expr: "op(number, not_a_number)"}
      n: [2, 67]
    tiers:
      smoke: {op: maximum, dtype: float32, n: 2}
      standard: [{dtype: float32}, {dtype: float64, n: 2}]
    inputs:
      number: {shape: [n], range: [-inf, inf]}
      not_a_number: {shape: [n], values: nan}

  - name: arithmetic
    about: Enough elements for every pair of special values.
    matrix: {op: [add, subtract, multiply], dtype: numeric}
    tiers:
      smoke: {dtype: float32}
      nightly: {dtype: [uint16, uint32]}
    inputs:
      x: {shape: [587]}
      y: {shape: [587]}
    expr: op(x, y)
    gradient: true
    bounded: {when: {dtype: [float32, int64]}}

  - name: divide
    matrix: {dtype: [floats, complex]}
    inputs:
      x: {shape: [587]}
      y: {shape: [587]}
    expr: x / y
    gradient: true
    bounded: {when: {dtype: float32}}

  - name: divide_twice
    about: Each quotient is an ordinary number, but the product of the divisors is out of range.
    matrix: &large_divisors
      reach: [{dtype: float16, big: 1000}, {dtype: float32, big: 1e25}, {dtype: float64, big: 1e200}]
    inputs:
      xs: {count: 3, values: [big]}
    expr: xs[0] / xs[1] / xs[2]

  - name: divide_by_large
    about: The gradient divides by the divisor twice.
    matrix: *large_divisors
    inputs:
      x: {values: [big]}
      y: {values: [big]}
    expr: x / y
    gradient: true

  - name: broadcasting
    matrix:
      op: [add, subtract, multiply]
      pair: [{left: [], right: [3, 5]}, {left: [4, 1], right: [1, 4]}, {left: [2, 3, 4], right: [4]}]
    tiers: {nightly: {op: multiply, right: "3x5"}}
    inputs:
      x: {shape: left}
      y: {shape: right}
    expr: op(x, y)
    gradient: true
    bounded: {inputs: [x, y], when: {op: multiply}}

  - name: shapes_differ
    matrix: {mode: [parameter, dynamic]}
    inputs:
      x: {shape: [2], as: mode}
      y: {shape: [3], as: mode}
    expr: x + y
    raises: Dimensions must be equal|Incompatible shapes

  - name: multiply_add
    about: Fused or not, and regrouped or not, the result stays within its bound.
    matrix: {dtype: floats}
    inputs:
      xs: {shape: [259], count: 3}
    expr: (xs[0] * xs[2] + xs[1] * xs[2], xs[0] + 0.1 + xs[1] + 1000)

  - name: negative
    matrix: {dtype: [floats, signed, complex]}
    tiers: {nightly: {dtype: [int8, int16, complex128]}}
    inputs:
      x: {shape: [67]}
    expr: -x
    gradient: true
    bounded: {when: {dtype: float32}}

  - name: conj
    matrix: {dtype: complex}
    inputs:
      x: {shape: [67]}
    expr: conj(x)
    gradient: true
    bounded: {when: {dtype: complex64}}

  - name: order
    matrix: {dtype: [floats, ints]}
    inputs:
      x: {shape: [587]}
      y: {shape: [587]}
    expr: (x < y, x <= y, x > y, x >= y)
    bounded: {when: {dtype: float32}}

  - name: equality
    matrix: {dtype: all}
    inputs:
      x: {shape: [587]}
      y: {shape: [587]}
    expr: (x == y, x != y, x == x)
    bounded: {when: {dtype: int32}}

  - name: where
    matrix: {dtype: all}
    inputs:
      condition: {dtype: bool, shape: [3, 37]}
      x: {shape: [3, 37]}
      y: {shape: [37]}
    expr: where(condition, x, y)
    gradient: true
    bounded: {when: {dtype: float32}}

  - name: cast
    matrix: {dtype: all, to_dtype: [floats, complex]}
    tier: nightly
    tiers:
      standard:
        - {dtype: float32}
        - {to_dtype: float32}
        - {dtype: [int64, float64], to_dtype: bfloat16}
    inputs:
      x: {shape: [259]}
    expr: cast(x, to_dtype)
    gradient: true
    bounded: {when: {dtype: float32, to_dtype: [bfloat16, complex64]}}

  - name: cast_to_whole
    matrix: {dtype: all, to_dtype: [ints, bool]}
    tier: nightly
    tiers:
      standard:
        - {dtype: float32}
        - {dtype: [int64, float64], to_dtype: [int32, uint64]}
    inputs:
      x: {shape: [259]}
    expr: cast(x, to_dtype)

smoke:
  - cast/dtype=float32,to_dtype=bfloat16
  - conj/dtype=complex128
  - extremes/dtype=float32,op=minimum
