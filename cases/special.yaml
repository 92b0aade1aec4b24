version: 1
about: Special functions. `anywhere` takes any values, and `usual` fills the part of the domain that people use.
define:
  trouble: >-
    lambda op, dtype:
      [[tiny(dtype) * epsilon(dtype), 0.02]] if op == "ndtri"
      else [inf, -inf, [11, 14] if dtype == "float16" else [709, 715] if dtype == "float64" else [88, 93]]
        if op in ["bessel_i0", "bessel_i1"]
      else [[tiny(dtype) ** -0.5 / 4, largest(dtype)]] if op == "digamma"
      else []
cases:
  - name: one_operand
    tier: nightly
    matrix: {op: &unary [erfinv, ndtri, bessel_i0, bessel_i0e, bessel_i1, bessel_i1e], dtype: floats}
    tiers: {standard: {dtype: [float32, float64, float16]}, smoke: {dtype: float32, op: bessel_i0e}}
    defects: &one_operand_defects [special/small_probability, special/bessel_before_overflow, special/terms_that_underflow]
    inputs:
      x: {shape: [4099], avoid: "trouble(op, dtype)"}
    overrides:
      - when: {dtype: [float16, bfloat16]}
        inputs: {x: {shape: [65543], generator: exhaustive}}
    expr: op(x)
    bounded: {when: {dtype: float32}}

  - name: quantiles
    matrix: {op: [erfinv, ndtri], dtype: [float32, float64]}
    defects: special/small_probability
    inputs:
      x: {shape: [4099], range: ["-1 if op == 'erfinv' else 0", 1], avoid: "trouble(op, dtype)"}
    expr: op(x)

  - name: one_operand_derivative
    tier: nightly
    matrix: {op: *unary, dtype: floats}
    include: [{op: digamma, dtype: [float32, float64]}]
    tiers: {standard: {dtype: float32}}
    defects: *one_operand_defects
    inputs:
      x: {shape: [331], avoid: "trouble(op, dtype)"}
    expr: op(x)
    gradient: only
    bounded: {when: {dtype: float32}}

  - name: usual
    tier: nightly
    matrix:
      dtype: [float32, float64]
      op: &several
        igamma: {expr: "igamma(a, x)"}
        igammac: {expr: "igammac(a, x)"}
        betainc: {expr: "betainc(a, x, p)"}
        polygamma: {expr: "polygamma(floor(a / 4), x)"}
        zeta: {expr: "zeta(a / 4 + 1, x)"}
    tiers: {standard: {dtype: float32}}
    inputs: &usual
      a: {shape: [331], range: [0.125, 24]}
      x: {shape: [331], range: [0.125, 24]}
      p: {shape: [331], range: [0, 1]}
    gradient: true
    bounded: {when: {dtype: float32, op: [igamma, igammac, betainc]}}

  - name: fixed_order
    about: Under auto-clustering, an order with a run-time size takes minutes.
    matrix: {op: [polygamma, zeta]}
    inputs:
      x: {shape: [67], range: [0.125, 24], as: bounded}
    expr: op(2, x)
    gradient: true

  - name: usual_halves
    tier: nightly
    matrix: {dtype: [float16, bfloat16], op: [igamma, igammac]}
    inputs: *usual
    expr: op(a, x)

  - name: slopes
    matrix:
      dtype: [float32, float64]
      op:
        IgammaGradA: {expr: "raw_ops.IgammaGradA(a=a, x=x)"}
        RandomGammaGrad: {expr: "raw_ops.RandomGammaGrad(alpha=a, sample=x)", inputs: {x: {range: [0.5, 24]}}}
    defects: special/terms_that_underflow
    inputs: *usual

  - name: anywhere
    matrix:
      dtype: [float32, float64]
      op:
        igamma: {expr: "igamma(abs(a), abs(x))"}
        igammac: {expr: "igammac(abs(a), abs(x))"}
        betainc: {expr: "betainc(abs(a), abs(x), p)"}
        polygamma: {expr: "polygamma(order, abs(x))"}
        zeta: {expr: "zeta(abs(a) + 1, abs(x))"}
    defects: special/huge_parameters
    inputs:  # `special/endless_series` has an `a` for which XLA's igamma does not return.
      a: {shape: [1031], avoid: "[[1e7, largest(dtype)]] if op in ['igamma', 'igammac'] else []"}
      x: {shape: [1031]}
      p: {shape: [1031], range: [0, 1]}
      order: {shape: [1031], values: "[k % 7 for k in range(1031)]"}

  - name: left_of_zero
    about: Between the poles, for whole orders.
    matrix: {dtype: [float32, float64], op: [zeta, polygamma]}
    inputs:
      order: {values: [[2], [3], [4]]}
      x: {shape: [3, 331], range: [-40, 0]}
    expr: op(order, x)

  - name: zeta_of_a_sample
    about: The answers are mpmath's.
    inputs:
      q: {dtype: float64, values: [1.5, -2.5, -12.5]}
    expr: raw_ops.Zeta(x=2.0, q=q)
    expect: [0.9348022005446793, 9.539246644989124, 9.79271917648778]

  - name: small_probability
    matrix: {dtype: [float32, float64]}
    inputs:
      p: {values: [2 ** -70, 2 ** -30, 2 ** -20 / 3, -2 ** -70]}
    expr: ndtri(p)

  - name: bessel_before_overflow
    matrix: {op: [bessel_i0, bessel_i1]}
    inputs:
      x: {values: [89, 91, inf]}
    expr: op(x)

  - name: terms_that_underflow
    about: Each result is a normal number.
    matrix:
      op:
        polygamma: {expr: "polygamma(x[0], x[1])", numbers: [[1, 3], [4e25, 4e9]]}
        zeta: {expr: "zeta(x[0], x[1])", numbers: [13, 1043]}
        RandomGammaGrad: {expr: "raw_ops.RandomGammaGrad(alpha=x[0], sample=x[1])", numbers: [24, 0.2]}
    inputs:
      x: {values: numbers}

  - name: huge_parameters
    inputs:
      x: {values: [2321.3823, 2.7375596e+9, 1.3280741e-6]}
    expr: betainc(x[0], x[1], x[2])

  - name: endless_series
    about: XLA sums a number of terms that grows with `a`, so this takes the whole timeout.
    tier: nightly
    inputs:
      a: {dtype: float64, values: [1e30]}
    expr: igamma(a, a)

  - name: unless_zero
    tier: nightly
    matrix: {op: [xlogy, xlog1py, xdivy, multiply_no_nan], dtype: [floats, complex]}
    tiers: {standard: {dtype: float32}}
    inputs:
      x: {shape: [331]}
      y: {shape: [331]}
    expr: op(x, y)
    gradient: true
    bounded: {when: {dtype: float32}}

  - name: nextafter
    matrix: {dtype: [float32, float64]}
    inputs:
      x: {shape: [3, 331]}
      y: {shape: [331]}
    expr: nextafter(x, y)
    gradient: true
    bounded: {when: {dtype: float32}, axes: [0]}

  - name: running_logsumexp
    tier: nightly
    matrix: {dtype: floats, axis: [0, -1], exclusive: [false, true], reverse: [false, true]}
    tiers: {standard: {dtype: float32, axis: -1}}
    defects: edges/nan_in_another_extreme
    inputs:
      x: {shape: "[3, 4] if width(dtype) == 16 else [5, 19]", avoid: [nan]}
    expr: cumulative_logsumexp(x, axis, exclusive, reverse)
    bounded: {when: {dtype: float32, exclusive: false, axis: -1}, axes: [1]}

  - name: running_logsumexp_derivative
    matrix: {reverse: [false, true]}
    inputs:
      x: {shape: [5, 7], range: [-4, 4]}
    expr: cumulative_logsumexp(x, 1, reverse=reverse)
    gradient: only
    bounded: {when: {reverse: false}, axes: [0]}

  - name: empty
    tier: nightly
    matrix:
      form:
        one: {expr: "[f(x) for f in [erfinv, ndtri, bessel_i0, bessel_i0e, bessel_i1, bessel_i1e, cumulative_logsumexp]]"}
        two: {expr: "[f(x, x) for f in [igamma, igammac, zeta, polygamma, xlogy, xlog1py, xdivy, multiply_no_nan, nextafter]]"}
        three: {expr: "betainc(x, x, x)"}
    inputs:
      x: {shape: [0, 3]}

smoke:
  - left_of_zero/dtype=float32,op=polygamma
  - nextafter/dtype=float32
  - one_operand/dtype=float32,op=bessel_i0
  - one_operand/dtype=float32,op=bessel_i1
  - one_operand/dtype=float32,op=bessel_i1e
  - one_operand/dtype=float32,op=erfinv
  - one_operand/dtype=float32,op=ndtri
  - running_logsumexp/dtype=float32,axis=-1,exclusive=false,reverse=false
  - unless_zero/dtype=float32,op=multiply_no_nan
  - unless_zero/dtype=float32,op=xdivy
  - unless_zero/dtype=float32,op=xlog1py
  - unless_zero/dtype=float32,op=xlogy
  - usual/dtype=float32,op=betainc
  - usual/dtype=float32,op=igamma
  - usual/gradient/dtype=float32,op=igammac
  - usual/gradient/dtype=float32,op=zeta
