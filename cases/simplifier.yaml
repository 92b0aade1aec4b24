version: 1
about: >-
  Identities that a simplifier likes. They hold for real numbers, and break on NaN, infinity, signed
  zero, negative bases or overflow. Each kind of value is a variant, so that one rewrite which is
  wrong for one kind hides nothing about the others.
cases:
  - name: one
    about: Positive, moderate values, on which every one of the identities holds.
    tier: nightly
    matrix:
      dtype: floats
      form: &one
        plus_zero: {expr: x + 0}
        zero_minus: {expr: 0 - x}
        minus_zero: {expr: x - 0}
        times_zero: {expr: x * 0}
        times_one: {expr: x * 1}
        times_minus_one: {expr: x * -1}
        over_one: {expr: x / 1}
        zero_over: {expr: 0 / x}
        minus_itself: {expr: x - x}
        over_itself: {expr: x / x}
        plus_negative: {expr: x + -x}
        equals_itself: {expr: x == x}
        at_least_itself: {expr: x >= x}
        differs_from_itself: {expr: x != x}
        not_less: {expr: ~(x < 1)}
        abs_not_negative: {expr: abs(x) >= 0}
        square_not_negative: {expr: x * x >= 0}
        below_infinity: {expr: x <= inf}
        abs_negative: {expr: abs(-x)}
        abs_square: {expr: abs(x * x)}
        abs_sqrt: {expr: abs(sqrt(x))}
        abs_rsqrt: {expr: abs(rsqrt(x))}
        sqrt_square: {expr: sqrt(x * x)}
        square_sqrt: {expr: sqrt(x) * sqrt(x)}
        square_rsqrt: {expr: rsqrt(x) * rsqrt(x)}
        rsqrt_reciprocal: {expr: rsqrt(1 / x)}
        rsqrt_power: {expr: rsqrt(x ** -2)}
        over_sqrt: {expr: 1 / sqrt(x)}
        over_rsqrt: {expr: 1 / rsqrt(x)}
        reciprocal_twice: {expr: 1 / (1 / x)}
        log_exp: {expr: log(exp(x))}
        exp_log: {expr: exp(log(x))}
        log_sqrt: {expr: log(sqrt(x))}
        log_square: {expr: log(x * x)}
        power_zero: {expr: x ** 0}
        power_one: {expr: x ** 1}
        power_two: {expr: x ** 2}
        power_three: {expr: x ** 3}
        power_minus_one: {expr: x ** -1}
        power_half: {expr: x ** 0.5}
        power_minus_half: {expr: x ** -0.5}
        one_to_the: {expr: 1 ** x}
        two_to_the: {expr: 2 ** x}
        power_of_power: {expr: (x ** 2) ** 0.5}
        log_power: {expr: log(x ** 2)}
        above_lowest: {expr: "maximum(x, -inf)"}
        below_highest: {expr: "minimum(x, inf)"}
        select_abs: {expr: "where(x < 0, -x, x)"}
        select_larger: {expr: "where(x > 1, x, 1)"}
        select_zero: {expr: "where(x == 0, 0, x)"}
        times_mask: {expr: "x * cast(x > 1, dtype)"}
        sign_times_abs: {expr: sign(x) * abs(x)}
        modulo_one: {expr: x % 1}
        over_three: {expr: x / 3}
        negative_twice: {expr: -(-x)}
    inputs:
      x: {shape: [67], range: [0.125, 8]}

  - name: one_special
    tier: nightly
    matrix:
      dtype: floats
      form: *one
      kind: &kinds
        not_a_number: {special: [.nan]}
        infinite: {special: [.inf, -.inf]}
        zero: {special: [0.0, -0.0]}
        negative: {special: [-2.5, -3.0, -0.5]}
    tiers: {standard: {dtype: float32, kind: [not_a_number, zero]}}
    inputs:
      x: {values: special}

  - name: two
    tier: nightly
    matrix:
      dtype: floats
      form: &two
        add_then_subtract: {expr: (x + y) - y}
        multiply_then_divide: {expr: x * y / y}
        negative_difference: {expr: -(x - y)}
        sum_of_negatives: {expr: -x + -y}
        exp_times_exp: {expr: exp(x) * exp(y)}
        exp_over_exp: {expr: exp(x) / exp(y)}
        over_exp: {expr: x / exp(y)}
        power_of_exp: {expr: exp(x) ** y}
        log_power: {expr: log(x ** y)}
        log_plus_log: {expr: log(x) + log(y)}
        log_product: {expr: log(x * y)}
        sqrt_times_sqrt: {expr: sqrt(x) * sqrt(y)}
        over_sqrt: {expr: x / sqrt(y)}
        over_rsqrt: {expr: x / rsqrt(y)}
        over_power: {expr: x / x ** y}
        power_times_base: {expr: x ** y * x}
        difference_of_twins: {expr: x * y - x * y}
        not_less: {expr: ~(x < y)}
        difference_positive: {expr: x - y > 0}
        select_smaller: {expr: "where(x < y, x, y)"}
        select_equal: {expr: "where(x == y, x, y)"}
        select_number: {expr: "where(x != x, y, x)"}
        times_mask: {expr: "x * cast(y > 0, dtype)"}
      constant: [none, x, y]
    inputs:
      x: {shape: [67], range: [0.125, 4], as: "'constant' if constant == 'x' else 'parameter'"}
      y: {shape: [67], range: [0.125, 4], as: "'constant' if constant == 'y' else 'parameter'"}

  - name: two_special
    about: Each special value meets each of its kind, and ordinary ones from either side.
    matrix:
      dtype: floats
      form: *two
      kind: *kinds
    tiers: {nightly: [{dtype: [float16, bfloat16, float64]}, {kind: infinite}]}
    let: {all: "special + [0.5, 2.0]"}
    inputs:
      x: {values: "[[v] * len(all) for v in all]"}
      y: {values: "[all] * len(all)"}

  - name: complex_special
    about: A rewrite that is kept from floats may still reach complex numbers.
    matrix:
      dtype: complex
      form:
        add_then_subtract: {expr: (x + y) - y}
        difference_of_twins: {expr: x * y - x * y}
        multiply_then_divide: {expr: x * y / y}
        minus_itself: {expr: x - x}
        times_zero: {expr: x * 0}
        plus_negative: {expr: x + -x}
        over_itself: {expr: x / x}
        zero_over: {expr: 0 / x}
    tiers: {nightly: {dtype: complex128}}
    inputs:
      x: {values: [1+2j, nan+nanj]}
      y: {values: [nan+nanj, 1+2j]}

  - name: derived_constant
    about: Two constants may be merged into one that is out of range, though no step as written is.
    matrix:
      dtype: [float16, float32, float64]
      form:
        times_times: {expr: x * big * big, inputs: {x: {values: [1 / big]}}}
        over_over: {expr: x / big / big}
        times_over: {expr: x * big / (1 / big), inputs: {x: {values: [1 / big]}}}
        over_huge: {expr: x / most}
    tiers: {nightly: {dtype: float64}}
    let:
      big: largest(dtype) ** 0.75
      most: largest(dtype) * 0.75
    inputs:
      x: {values: [most]}

  - name: huge_divisor
    about: Its reciprocal is subnormal.
    matrix: {dtype: floats, divisor: [[19], []]}
    inputs:
      x: {shape: [19], values: largest(dtype) * 0.75}
      y: {shape: divisor, values: largest(dtype) * 0.5}
    expr: x / y

  - name: no_overflow_as_written
    about: Each step is an ordinary number, but a merged step would not be.
    matrix:
      dtype: [float32, float64]
      form:
        over_quotient: {expr: "xs[0] / (xs[1] / xs[2])"}
        quotient_over_quotient: {expr: "(xs[0] / xs[1]) / (xs[2] / xs[3])"}
        common_factor: {expr: top * small + (top * 0.5 + top * 0.4) * small}
        over_exp: {expr: top / exp(reach)}
        over_power: {expr: top / top ** (small * 8)}
        root_of_factors: {expr: "sqrt(xs[0]) * sqrt(xs[1])"}
    tiers: {nightly: {dtype: float64}}
    let:
      big: largest(dtype) ** 0.75
      most: largest(dtype) * 0.75
    inputs:
      xs: {count: 4, values: [big]}
      top: {values: [most]}
      small: {values: [0.125]}
      reach: {values: "[88 if dtype == 'float32' else 709]"}

  - name: integers
    about: Wrapping breaks what holds for whole numbers.
    tier: nightly
    matrix:
      dtype: ints
      form:
        successor_larger: {expr: x + 1 > x}
        doubled_halved: {expr: x * 2 // 2}
        halved_doubled: {expr: x // 4 * 4}
        shifted_back: {expr: x << 3 >> 3}
        sum_less: {expr: x + 5 < y + 5}
        difference_sign: {expr: x - y > 0}
        remainder_twice: {expr: x % 12 % 8}
        remainder_of_sum: {expr: (x + 7) % 7}
        negative_twice: {expr: 0 - (0 - x)}
        product_of_constants: {expr: x * 100 * 100}
        bounds: {expr: "(x >= 0, x < largest(dtype), minimum(maximum(x, 9), 3))"}
    tiers: {standard: {dtype: int32}}
    inputs:
      x: {shape: [587]}
      y: {shape: [587]}

  - name: there_and_back
    about: A cast through a type that cannot hold every value is no identity.
    matrix:
      way:
        - {dtype: int32, via_dtype: int8}
        - {dtype: int64, via_dtype: uint32}
        - {dtype: int32, via_dtype: bool}
        - {dtype: int8, via_dtype: uint8}
        - {dtype: float32, via_dtype: int32}
        - {dtype: float32, via_dtype: bool}
        - {dtype: complex64, via_dtype: float32}
        - {dtype: bfloat16, via_dtype: float32}
        - {dtype: int16, via_dtype: float32}
    inputs:
      x: {shape: [587]}
    expr: (cast(cast(x, via_dtype), dtype), cast(cast(x, via_dtype), "float64"))
