# What XLA's CPU backend needs beyond the default. TensorFlow's CPU devices have it unless they name another.
version: 1
declarations:
  - source: The sum of the steps in XLA's formula, each at OpenCL's figure.
    ulps:
      atan: {float32: 6, float64: 6}  # atan2(x, 1)
      expm1: {float32: 9, float64: 9}  # tanh(x / 2) (exp(x) + 1): 5, 3 and two roundings.
      log1p: {float32: 5, float64: 5}  # From 0.41, log(1 + x): 3, and 2 from rounding the sum.
      sinh: {float32: 12, float64: 12}  # Below 1, (e + e / (e + 1)) / 2 with e = expm1(x).
      tanh: {float32: 8.5, float64: 8.5}  # Two polynomials at 3 each, as for exp, and a division.
      # These are built from log1p, and need no more for that.
      acosh: {float32: 4, float64: 4}
      asinh: {float32: 4, float64: 4}
      atanh: {float32: 5, float64: 5}
      betainc: {float32: 16, float64: 16}
      digamma: {float32: 4, float64: 4}
      erfinv: {float32: 16, float64: 16}
      lgamma: {float32: 16, float64: 16}
      softplus: {float32: 5, float64: 5}

  - source: XLA builds these from several ops in the 16-bit dtype itself. Each of those rounds, by up to an ULP of the result.
    ulps:
      acos: &two {float16: 2, bfloat16: 2}  # A root, and atan2.
      acosh: *two
      asin: *two
      asinh: *two
      atanh: *two  # The difference of two logarithms.
      softplus: *two  # exp, and log1p.
      bessel_i0: &three {float16: 3, bfloat16: 3}  # bessel_i0e, exp and their product.
      bessel_i1: *three
      expm1: {float16: 4}  # tanh, exp, a sum and a product.
      sigmoid: {float16: 3}  # exp, a sum and a quotient.
      ndtri: {float16: 4, bfloat16: 4}  # Two polynomials, their quotient and a product.
      sinh: {float16: 1}  # It is computed in float32, though built from expm1.

  - source: The GNU C Library's known errors on x86-64, in `libm-test-ulps`. XLA calls its `cbrt`.
    ulps: {cbrt: {float64: 4}}

  - source: XLA's formulas, in `xla/hlo/builder/lib/math.cc`, and TensorFlow's for softplus. docs/bounds.md gives the terms.
    formula_terms: [cosh, digamma, erfc, lgamma, sinh, softplus]
