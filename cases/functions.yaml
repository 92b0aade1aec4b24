version: 1
about: Functions of one or two floats.
define:
  trouble: >-
    lambda op, dtype:
      [[tiny(dtype), 2 * tiny(dtype)]] if op == "asin" else []
  complex_trouble: >-
    lambda op, dtype:
      [[tiny(dtype) * epsilon(dtype), 0.01], [87, 90], [708, 711]] if op in ["sin", "cos", "sinh", "cosh"]
      else [nan] if op in ["sqrt", "rsqrt", "abs", "sign"]
      else [-0.0, [tiny(dtype) * epsilon(dtype), tiny(dtype) ** 0.5]]
        if op in ["asin", "acos", "atan", "asinh", "acosh", "atanh"]
      else [tiny(dtype), -tiny(dtype)] if op == "log1p"
      else []
cases:
  - name: every_half
    about: All 65,536 values, and a few more for the end of a vectorised loop.
    tags: sweep
    matrix:
      dtype: [float16, bfloat16]
      op: &real
        [sqrt, rsqrt, square, reciprocal, exp, expm1, log, log1p, sin, cos, tan, asin, acos, atan,
         sinh, cosh, tanh, asinh, acosh, atanh, erf, erfc, lgamma, digamma, sigmoid, softplus,
         softsign, relu, relu6, leaky_relu, elu, selu, silu, gelu, abs, negative, sign, floor, ceil,
         round, rint, is_nan, is_inf, is_finite]
    defects: edges/smallest_normals/*op=asin
    inputs:
      x: {shape: [65543], generator: exhaustive, avoid: "trouble(op, dtype)"}
    expr: op(x)

  - name: real
    matrix: {dtype: [float32, float64], op: *real}
    defects: edges/smallest_normals/*op=asin
    inputs:
      x: {shape: ["16411 if dtype == 'float32' else 4099"], avoid: "trouble(op, dtype)"}
    expr: op(x)
    bounded: {when: {dtype: float32}}

  - name: derivative
    matrix:
      dtype: floats
      op: &smooth
        [sqrt, rsqrt, square, reciprocal, expm1, log, log1p, sin, cos, tan, asin, acos, atan, sinh,
         cosh, tanh, asinh, acosh, atanh, erf, erfc, lgamma, sigmoid, softplus, softsign, relu,
         relu6, leaky_relu, elu, selu, silu, gelu, abs]
    tier: nightly
    tiers: {standard: [{dtype: float32}, {op: [square, expm1, asin, gelu]}]}  # The rest run side by side.
    defects: edges/smallest_normals/*op=asin
    inputs:
      x: {shape: [331], avoid: "trouble(op, dtype)"}
    expr: op(x)
    gradient: only
    bounded: {when: {dtype: float32}}

  - name: complex
    tier: nightly
    matrix:
      dtype: complex
      op: &analytic
        [sqrt, rsqrt, square, reciprocal, expm1, log, log1p, sin, cos, tan, asin, acos, atan, sinh,
         cosh, tanh, asinh, acosh, atanh, sigmoid, abs, angle, sign]
    tiers:
      smoke: {dtype: complex64, op: log}
      standard: {dtype: complex64}
    defects:
      - edges/small_complex
      - edges/beside_a_zero_of_cosine
      - edges/complex_before_overflow
      - edges/nan_in_one_part
      - edges/below_a_branch_cut
      - edges/left_of_a_branch_cut
      - edges/beside_a_branch_point
    inputs:
      z: {shape: [587], avoid: "complex_trouble(op, dtype)"}
    expr: op(z)

  - name: complex_derivative
    about: A derivative that is not conjugated is wrong everywhere, so ordinary values will do.
    tier: nightly
    matrix: {dtype: complex, op: *analytic}
    tiers: {standard: [{dtype: complex64}, {op: acosh}]}
    include: [{op: silu}]
    defects: [edges/small_complex, edges/below_a_branch_cut]
    inputs:
      z: {shape: [67], range: [-4, 4], avoid: [[0, 0.01]]}
    expr: op(z)
    gradient: only
    bounded: {when: {dtype: complex64, op: angle}}

  - name: sizes
    about: Scalars, short vectors and loop ends may each take other code than the body of a loop.
    tier: nightly
    matrix: {dtype: floats, op: *real, shape: [[], [3], [17], [5, 67], [2, 3, 4, 9]]}
    tiers: {standard: {dtype: float32, op: [erf, erfc, digamma, silu, floor, rint, is_inf], shape: 3}}
    defects: edges/smallest_normals/*op=asin
    inputs:
      x: {shape: shape, avoid: "trouble(op, dtype)"}
    expr: op(x)

  - name: options
    matrix:
      dtype: floats
      form:
        steep: {expr: "leaky_relu(x, alpha=3.0)"}
        negative: {expr: "leaky_relu(x, alpha=-0.5)"}
        approximate: {expr: "gelu(x, approximate=True)"}
    tiers: {nightly: {dtype: [float16, bfloat16]}}
    inputs:
      x: {shape: [587]}
    gradient: true

  - name: binary
    about: Enough elements for every pair of special values.
    tags: sweep
    matrix:
      dtype: floats
      op: &binary
        [pow, atan2, squared_difference, divide_no_nan, floordiv, floormod, truncatediv, truncatemod]
    inputs:
      x: {shape: [2053]}
      y: {shape: [2053]}
    expr: op(x, y)
    bounded: {when: {dtype: float32}}

  - name: binary_derivative
    matrix: {dtype: floats, op: [pow, atan2, squared_difference, divide_no_nan, floormod]}
    tiers: {nightly: {dtype: float16}}
    inputs:
      x: {shape: [587]}
      y: {shape: [587]}
    expr: op(x, y)
    gradient: only
    bounded: {when: {dtype: float32}}

  - name: binary_complex
    matrix: {dtype: complex, op: [squared_difference, divide_no_nan]}
    inputs:
      x: {shape: [587]}
      y: {shape: [587]}
    expr: op(x, y)
    gradient: true

  - name: complex_power
    matrix: {dtype: complex}
    defects: edges/complex_power_in_range
    inputs:
      x: {shape: [587], range: [-1000, 1000], avoid: [[1e-320, 0.001]]}
      y: {shape: [587], range: [-6, 6]}
    expr: x ** y
    gradient: true

  - name: binary_forms
    about: Broadcast, and with each operand as a constant in turn.
    tier: nightly
    matrix:
      dtype: floats
      op: *binary
      pair: [{left: [], right: [67]}, {left: [67], right: []}, {left: [19, 1], right: [1, 19]}]
      constant: [none, x, y]
    tiers:
      standard:
        - {dtype: float32, constant: [none, y], right: "1x19"}
        - {dtype: float32, op: atan2, right: "1x19"}
    defects: [simplifier/huge_divisor, "simplifier/derived_constant/*form=over_huge"]
    inputs:
      x: {shape: left, as: "'constant' if constant == 'x' else 'parameter'"}
      y: {shape: right, as: "'constant' if constant == 'y' else 'parameter'"}
    overrides:
      - when: op in ["floordiv", "truncatediv", "divide_no_nan"] and dtype != "float16" and (left != [] or constant == "y")
        inputs: {y: {avoid: "[[1 / tiny(dtype), largest(dtype)]]"}}
    expr: op(x, y)

  - name: steps_stop_gradients
    matrix: {op: [floor, ceil, round, rint, sign, stop_gradient]}
    inputs:
      x: {shape: [331]}
    expr: op(x) * x
    gradient: true
    bounded: true

  - name: quotients_stop_gradients
    matrix: {op: [floordiv, truncatediv]}
    inputs:
      x: {shape: [331]}
      y: {shape: [331]}
    expr: op(x, y) * x
    gradient: true
    bounded: true

  - name: clip
    tier: nightly
    matrix: {dtype: [floats, ints], bounds: [[], [587]]}
    tiers: {standard: {dtype: [bfloat16, float32, float64, int8, int32]}}
    defects: edges/nan_in_a_clip
    inputs:
      x: {shape: [587], avoid: [nan]}
      low: {shape: bounds, range: [-inf, 1]}
      high: {shape: bounds, range: [1, inf]}
    expr: clip_by_value(x, low, high)
    gradient: true
    bounded: {when: {dtype: float32}}

  - name: add_n
    tier: nightly
    matrix: {dtype: [floats, complex64, int32, uint8], n: [1, 2, 9, 33]}
    tiers: {standard: {dtype: [bfloat16, float32, int32], n: [1, 2, 33]}}
    inputs:
      xs: {shape: [3, 19], count: n}
    overrides:
      - when: {dtype: [float16, bfloat16], n: 33}  # A 16-bit sum of many terms is judged only if few cancel.
        inputs: {xs: {generator: [positive, unique, integers, cancelling, positive, mantissa, sparse, nan]}}
    expr: add_n(xs)
    gradient: true
    bounded: {when: {dtype: float32, n: 2}}

  - name: bias_add
    matrix: {dtype: [floats, int32], shape: [[5, 19], [2, 3, 19, 19]]}
    tiers: {nightly: {dtype: [float16, float64]}}
    inputs:
      x: {shape: shape}
      bias: {shape: [19]}
    expr: bias_add(x, bias)
    gradient: true
    bounded: {when: {dtype: float32, shape: [[5, 19]]}}

smoke:
  - add_n/dtype=float32,n=2
  - binary/dtype=float32,op=floormod
  - binary/dtype=float32,op=truncatediv
  - binary/dtype=float32,op=truncatemod
  - clip/dtype=float32,bounds=587
  - options/dtype=float32,form=approximate
