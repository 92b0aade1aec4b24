version: 1
about: >-
  Many ops in one program, each straight on the inputs, so that a few variants take them through
  every dtype. An op that has a recorded defect is left out, and other files have each op alone.
define:
  each: "lambda ops, xs: [ops[i](xs[i]) for i in range(len(ops))]"
cases:
  - name: functions
    about: Of a 16-bit dtype, every value.
    tier: smoke
    matrix:
      dtype: floats
      form:
        powers: {expr: "[f(x) for f in (sqrt, rsqrt, square, reciprocal, exp, expm1, log, erf, lgamma, digamma)]"}
        angles: {expr: "[f(x) for f in (sin, cos, tan, acos, sinh, cosh, tanh, asinh, acosh)]"}
        activations: {expr: "[f(x) for f in (sigmoid, softplus, softsign, relu, relu6, leaky_relu, elu, selu, silu)]"}
        exact: {expr: "[f(x) for f in (abs, negative, sign, floor, ceil, round, rint, is_nan, is_inf, is_finite)]"}
    defects:
      - edges/smallest_normals/*op=asin
      - functions/every_half/dtype=bfloat16,op=atan
      - functions/real/dtype=float32,op=erfc
      - functions/real/dtype=float64,op=atanh
      - functions/real/dtype=float64,op=gelu
      - functions/real/dtype=float64,op=log1p
    inputs:
      x: {shape: [4099]}
    overrides:
      - when: {dtype: [float16, bfloat16]}
        inputs: {x: {shape: [65543], generator: exhaustive}}

  - name: derivatives
    about: Each op has an input of its own, so that no gradient is added to another.
    tier: smoke
    matrix:
      dtype: floats
      form:
        powers: {expr: "each((sqrt, rsqrt, reciprocal, log, log1p, erf, erfc, lgamma, abs, atanh), xs)"}
        angles: {expr: "each((sin, cos, tan, acos, atan, sinh, cosh, tanh, asinh, acosh), xs)"}
        activations: {expr: "each((sigmoid, softplus, softsign, relu, relu6, leaky_relu, elu, selu, silu, negative), xs)"}
    defects:
      - edges/smallest_normals/*op=asin
      - elementwise/exp/gradient/dtype=float32
      - functions/derivative/gradient/dtype=float32,op=expm1
      - functions/derivative/gradient/dtype=float32,op=square
      - functions/derivative/gradient/dtype=float64,op=gelu
    inputs:
      xs: {count: 10, shape: [331]}
    gradient: only

  - name: complex_derivatives
    tier: smoke
    matrix:
      dtype: complex
      form:
        powers: {expr: "each((square, exp, expm1, log, log1p, sigmoid, abs, angle, sign, atanh), zs)"}
        angles: {expr: "each((sin, cos, tan, asin, acos, atan, sinh, cosh, tanh, asinh), zs)"}
    defects:
      - edges/small_complex
      - edges/below_a_branch_cut
      - functions/complex_derivative/gradient/*op=*sqrt
      - functions/complex_derivative/gradient/*op=reciprocal
    inputs:
      zs: {count: 10, shape: [67], range: [-4, 4], avoid: [[0, 0.01]]}
    gradient: only

  - name: two_floats
    tier: smoke
    matrix: {dtype: floats}
    inputs:
      x: {shape: [2053]}
      y: {shape: [2053]}
    expr: >-
      [f(x, y) for f in (add, subtract, multiply, divide, pow, atan2, squared_difference, divide_no_nan,
                         less, less_equal, greater, greater_equal, equal, not_equal)]

  - name: two_integers
    tier: smoke
    matrix: {dtype: ints}
    inputs:
      x: {shape: [1031]}
      y: {shape: [1031]}
      count: {shape: [1031], range: [0, width(dtype) - 1]}
    expr: >-
      [f(x, y) for f in (add, subtract, multiply, floordiv, floormod, truncatediv, maximum, minimum, less,
                         less_equal, greater, greater_equal, equal, not_equal, bitwise_and, bitwise_or, bitwise_xor)]
      + [left_shift(x, count), right_shift(x, count), invert(x), population_count(x), square(x)]

  - name: along_an_axis
    tier: smoke
    matrix: {dtype: [floats, int32, int64], n: [1, 1031]}
    tiers: {nightly: {n: 1, dtype: [float16, bfloat16, float64, int64]}}
    defects: edges/nan_in_an_extreme/*op=reduce_*
    inputs:
      x: {shape: [5, n], avoid: [nan]}
    expr: "[f(x, -1) for f in (reduce_sum, reduce_max, reduce_min, argmax, argmin, cumsum, sort)]"

  - name: along_a_bounded_axis
    tier: smoke
    matrix: {dtype: [float32, int32]}
    inputs:
      x: {shape: [4, 5], as: bounded, range: [-1000, 1000]}
    expr: >-
      [f(x, 0) for f in (reduce_sum, reduce_mean, reduce_max, reduce_min, reduce_prod, cumsum)]
      + [cumsum(x, 0, reverse=True)]

  - name: moves
    tier: smoke
    matrix: {dtype: [bfloat16, float64, int8, uint64, complex128, bool]}
    inputs:
      x: {shape: [35, 1, 67]}
      y: {shape: [67]}
      mask: {dtype: bool, shape: [35, 1, 67]}
      rows: {dtype: int32, shape: [9], range: [0, 34]}
    expr: >-
      (transpose(x), broadcast_to(x, [2, 35, 3, 67]), x[1:, :, ::-2], slice(x, [1, 0, 3], [3, 1, -1]),
       reverse(x, [0, 2]), roll(x, 4, 2), tile(x, [2, 3, 2]), pad(x, [[1, 0], [1, 1], [2, 3]]),
       band_part(x, 0, 7), gather(x, rows), where(mask, x, y))
