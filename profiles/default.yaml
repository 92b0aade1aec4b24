# What specifications ask for. Every other profile starts from it. docs/devices.md describes the format.
version: 1
declarations:
  - source: The OpenCL C specification, "Relative Error as ULPs", full profile.
    ulps:
      abs: 4  # Of a complex number. OpenCL calls it hypot.
      acos: 4
      acosh: 4
      asin: 4
      asinh: 4
      atan: 5
      atan2: 6
      atanh: 5
      cbrt: 2
      cos: 4
      cosh: 4
      divide: {floats: 2.5, float64: 0.5}
      erf: 16
      erfc: 16
      exp: 3
      expm1: 3
      log: 3
      log1p: 2
      pow: 16
      rsqrt: 2
      sin: 4
      sinh: 4
      sqrt: {floats: 3, float64: 0.5}
      tan: 5
      tanh: 5

  - source: The sum of the steps in the function's definition, each at OpenCL's figure.
    ulps:
      sigmoid: 6  # 1 / (1 + exp(-x)): 3, a rounding and 2.5.
      softplus: 5  # log1p(exp(x)): 2 and 3.

  - guess: OpenCL has no figure for these. A series gets that of erf, or less where its terms are allowed for apart.
    ulps:
      bessel_i0: 20  # bessel_i0e times an exponential.
      bessel_i0e: 16
      bessel_i1: 20
      bessel_i1e: 16
      betainc: 16
      digamma: 4
      erfinv: 16
      igamma: 16
      igammac: 16
      lgamma: 16
      ndtri: 16
      polygamma: 16
      zeta: 16

  - source: A 16-bit function that is computed in float32 and then rounded is within one ULP.
    ulps:
      abs: &one {float16: 1, bfloat16: 1}
      acos: *one
      acosh: *one
      asin: *one
      asinh: *one
      atan: *one
      atan2: *one
      atanh: *one
      bessel_i0: *one
      bessel_i0e: *one
      bessel_i1: *one
      bessel_i1e: *one
      betainc: *one
      cos: *one
      cosh: *one
      digamma: *one
      divide: *one
      erf: *one
      erfc: *one
      erfinv: *one
      exp: *one
      expm1: *one
      igamma: *one
      igammac: *one
      lgamma: *one
      log: *one
      log1p: *one
      ndtri: *one
      polygamma: *one
      pow: *one
      rsqrt: *one
      sigmoid: *one
      sin: *one
      sinh: *one
      softplus: *one
      sqrt: *one
      tan: *one
      tanh: *one
      zeta: *one

  - source: XLA's formulas, in `xla/hlo/builder/lib/math.cc` and its elemental emitter.
    built_from:  # Each comes after its parts.
      rsqrt: [sqrt, divide]
      tan: [sin, cos, divide]
      atan: [atan2]
      log1p: [log]
      expm1: [exp, tanh]
      sigmoid: [exp, divide]
      softplus: [exp, log1p]
      sinh: [exp, expm1, divide]
      cosh: [exp]
      asin: [atan2, sqrt, divide]
      acos: [atan2, sqrt]
      asinh: [log, log1p, sqrt, divide]
      acosh: [log, log1p, sqrt]
      atanh: [log1p]
      abs: [sqrt, divide]
      erfc: [exp, erf, divide]
      erfinv: [log1p, sqrt]
      ndtri: [erfinv]
      bessel_i0e: [sqrt, divide]
      bessel_i1e: [sqrt, divide]
      bessel_i0: [bessel_i0e, exp]
      bessel_i1: [bessel_i1e, exp]
      lgamma: [log, log1p, sin, divide]
      digamma: [log1p, sin, cos, divide]
      igamma: [exp, log, lgamma, divide]
      igammac: [exp, log, lgamma, divide]
      betainc: [exp, log, log1p, lgamma, divide]
      zeta: [pow, divide]
      polygamma: [zeta, exp, lgamma]

  - source: StableHLO's definitions of `convolution` and `dot_general`, and TensorFlow's of its generators.
    convolution_roundoffs: 0
    sums_in_16_bits: false
    promises_bit_layout: true
