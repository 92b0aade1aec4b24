version: 1
about: >-
  Identities that a simplifier likes. They hold for real numbers, and break on NaN, infinity, signed
  zero, negative bases or overflow. Each kind of value is a variant, so that one rewrite which is
  wrong for one kind hides nothing about the others.
define:
  of_one: >-
    lambda form, x:
      x + 0 if form == "plus_zero" else 0 - x if form == "zero_minus" else x - 0 if form == "minus_zero"
      else x * 0 if form == "times_zero" else x * 1 if form == "times_one"
      else x * -1 if form == "times_minus_one" else x / 1 if form == "over_one"
      else 0 / x if form == "zero_over" else x - x if form == "minus_itself"
      else x / x if form == "over_itself" else x + -x if form == "plus_negative"
      else x == x if form == "equals_itself" else x >= x if form == "at_least_itself"
      else x != x if form == "differs_from_itself" else ~(x < 1) if form == "not_less"
      else abs(x) >= 0 if form == "abs_not_negative" else x * x >= 0 if form == "square_not_negative"
      else x <= inf if form == "below_infinity" else abs(-x) if form == "abs_negative"
      else abs(x * x) if form == "abs_square" else abs(sqrt(x)) if form == "abs_sqrt"
      else abs(rsqrt(x)) if form == "abs_rsqrt" else sqrt(x * x) if form == "sqrt_square"
      else sqrt(x) * sqrt(x) if form == "square_sqrt" else rsqrt(x) * rsqrt(x) if form == "square_rsqrt"
      else rsqrt(1 / x) if form == "rsqrt_reciprocal" else rsqrt(x ** -2) if form == "rsqrt_power"
      else 1 / sqrt(x) if form == "over_sqrt" else 1 / rsqrt(x) if form == "over_rsqrt"
      else 1 / (1 / x) if form == "reciprocal_twice" else log(exp(x)) if form == "log_exp"
      else exp(log(x)) if form == "exp_log" else log(sqrt(x)) if form == "log_sqrt"
      else log(x * x) if form == "log_square" else x ** 0 if form == "power_zero"
      else x ** 1 if form == "power_one" else x ** 2 if form == "power_two"
      else x ** 3 if form == "power_three" else x ** -1 if form == "power_minus_one"
      else x ** 0.5 if form == "power_half" else x ** -0.5 if form == "power_minus_half"
      else 1 ** x if form == "one_to_the" else 2 ** x if form == "two_to_the"
      else (x ** 2) ** 0.5 if form == "power_of_power" else log(x ** 2) if form == "log_power"
      else maximum(x, -inf) if form == "above_lowest" else minimum(x, inf) if form == "below_highest"
      else where(x < 0, -x, x) if form == "select_abs" else where(x > 1, x, 1) if form == "select_larger"
      else where(x == 0, 0, x) if form == "select_zero" else x * cast(x > 1, dtype) if form == "times_mask"
      else sign(x) * abs(x) if form == "sign_times_abs" else x % 1 if form == "modulo_one"
      else x / 3 if form == "over_three" else -(-x)
  of_two: >-
    lambda form, x, y:
      (x + y) - y if form == "add_then_subtract" else x * y / y if form == "multiply_then_divide"
      else -(x - y) if form == "negative_difference" else -x + -y if form == "sum_of_negatives"
      else exp(x) * exp(y) if form == "exp_times_exp" else exp(x) / exp(y) if form == "exp_over_exp"
      else x / exp(y) if form == "over_exp" else exp(x) ** y if form == "power_of_exp"
      else log(x ** y) if form == "log_power" else log(x) + log(y) if form == "log_plus_log"
      else log(x * y) if form == "log_product" else sqrt(x) * sqrt(y) if form == "sqrt_times_sqrt"
      else x / sqrt(y) if form == "over_sqrt" else x / rsqrt(y) if form == "over_rsqrt"
      else x / x ** y if form == "over_power" else x ** y * x if form == "power_times_base"
      else x * y - x * y if form == "difference_of_twins" else ~(x < y) if form == "not_less"
      else x - y > 0 if form == "difference_positive" else where(x < y, x, y) if form == "select_smaller"
      else where(x == y, x, y) if form == "select_equal" else where(x != x, y, x) if form == "select_number"
      else x * cast(y > 0, dtype)
  special: >-
    lambda kind:
      [nan] if kind == "not_a_number" else [inf, -inf] if kind == "infinite"
      else [0.0, -0.0] if kind == "zero" else [-2.5, -3.0, -0.5]
cases:
  - name: one
    about: Positive, moderate values, on which every one of the identities holds.
    tier: nightly
    matrix:
      dtype: floats
      form: &one
        [plus_zero, zero_minus, minus_zero, times_zero, times_one, times_minus_one, over_one,
         zero_over, minus_itself, over_itself, plus_negative, equals_itself, at_least_itself,
         differs_from_itself, not_less, abs_not_negative, square_not_negative, below_infinity,
         abs_negative, abs_square, abs_sqrt, abs_rsqrt, sqrt_square, square_sqrt, square_rsqrt,
         rsqrt_reciprocal, rsqrt_power, over_sqrt, over_rsqrt, reciprocal_twice, log_exp, exp_log,
         log_sqrt, log_square, power_zero, power_one, power_two, power_three, power_minus_one,
         power_half, power_minus_half, one_to_the, two_to_the, power_of_power, log_power,
         above_lowest, below_highest, select_abs, select_larger, select_zero, times_mask,
         sign_times_abs, modulo_one, over_three, negative_twice]
    tiers: {standard: {dtype: float32}}
    inputs:
      x: {shape: [67], range: [0.125, 8]}
    expr: of_one(form, x)

  - name: one_special
    tier: nightly
    matrix: {dtype: floats, form: *one, kind: [not_a_number, infinite, zero, negative]}
    tiers: {standard: {dtype: float32}}
    inputs:
      x: {values: special(kind)}
    expr: of_one(form, x)

  - name: two
    tier: nightly
    matrix:
      dtype: floats
      form: &two
        [add_then_subtract, multiply_then_divide, negative_difference, sum_of_negatives,
         exp_times_exp, exp_over_exp, over_exp, power_of_exp, log_power, log_plus_log, log_product,
         sqrt_times_sqrt, over_sqrt, over_rsqrt, over_power, power_times_base, difference_of_twins,
         not_less, difference_positive, select_smaller, select_equal, select_number, times_mask]
      constant: [none, x, y]
    tiers: {standard: {dtype: float32, constant: none}}
    inputs:
      x: {shape: [67], range: [0.125, 4], as: "'constant' if constant == 'x' else 'parameter'"}
      y: {shape: [67], range: [0.125, 4], as: "'constant' if constant == 'y' else 'parameter'"}
    expr: of_two(form, x, y)

  - name: two_special
    about: Each special value meets each of its kind, and ordinary ones from either side.
    tier: nightly
    matrix: {dtype: floats, form: *two, kind: [not_a_number, infinite, zero, negative]}
    tiers: {standard: {dtype: float32}}
    let: {all: "special(kind) + [0.5, 2.0]"}
    inputs:
      x: {values: "[[v] * len(all) for v in all]"}
      y: {values: "[all] * len(all)"}
    expr: of_two(form, x, y)

  - name: complex_special
    about: A rewrite that is kept from floats may still reach complex numbers.
    matrix:
      dtype: complex
      form: [add_then_subtract, difference_of_twins, multiply_then_divide, minus_itself, times_zero,
             plus_negative, over_itself, zero_over]
    tiers: {nightly: {dtype: complex128}}
    inputs:
      x: {values: [1+2j, nan+nanj]}
      y: {values: [nan+nanj, 1+2j]}
    expr: >-
      of_two(form, x, y) if form in ["add_then_subtract", "difference_of_twins", "multiply_then_divide"]
      else of_one(form, x)

  - name: derived_constant
    about: Two constants may be merged into one that is out of range, though no step as written is.
    matrix:
      dtype: [float16, float32, float64]
      form: [times_times, over_over, times_over, over_huge]
    tiers: {nightly: {dtype: float64}}
    let:
      big: largest(dtype) ** 0.75
      most: largest(dtype) * 0.75
    inputs:
      x: {values: "[1 / big] if form in ['times_times', 'times_over'] else [most]"}
    expr: >-
      x * big * big if form == "times_times" else x / big / big if form == "over_over"
      else x * big / (1 / big) if form == "times_over" else x / most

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
      form: [over_quotient, quotient_over_quotient, common_factor, over_exp, over_power, root_of_factors]
    tiers: {nightly: {dtype: float64}}
    let:
      big: largest(dtype) ** 0.75
      most: largest(dtype) * 0.75
    inputs:
      xs: {count: 4, values: [big]}
      top: {values: [most]}
      small: {values: [0.125]}
      reach: {values: "[88 if dtype == 'float32' else 709]"}
    expr: >-
      xs[0] / (xs[1] / xs[2]) if form == "over_quotient"
      else (xs[0] / xs[1]) / (xs[2] / xs[3]) if form == "quotient_over_quotient"
      else top * small + (top * 0.5 + top * 0.4) * small if form == "common_factor"
      else top / exp(reach) if form == "over_exp"
      else top / top ** (small * 8) if form == "over_power"
      else sqrt(xs[0]) * sqrt(xs[1])

  - name: integers
    about: Wrapping breaks what holds for whole numbers.
    tier: nightly
    matrix:
      dtype: ints
      form: [successor_larger, doubled_halved, halved_doubled, shifted_back, sum_less, difference_sign,
             remainder_twice, remainder_of_sum, negative_twice, product_of_constants, bounds]
    tiers: {standard: {dtype: [int32, uint8]}}
    inputs:
      x: {shape: [587]}
      y: {shape: [587]}
    expr: >-
      x + 1 > x if form == "successor_larger" else x * 2 // 2 if form == "doubled_halved"
      else x // 4 * 4 if form == "halved_doubled" else x << 3 >> 3 if form == "shifted_back"
      else x + 5 < y + 5 if form == "sum_less" else x - y > 0 if form == "difference_sign"
      else x % 12 % 8 if form == "remainder_twice" else (x + 7) % 7 if form == "remainder_of_sum"
      else 0 - (0 - x) if form == "negative_twice" else x * 100 * 100 if form == "product_of_constants"
      else (x >= 0, x < largest(dtype), minimum(maximum(x, 9), 3))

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
