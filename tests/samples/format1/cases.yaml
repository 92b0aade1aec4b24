version: 1
about: Every key of format 1.
define:
  add_half: "lambda x: x + 0.5"
cases:
  - name: every_key
    about: Generated inputs.
    tags: [sample]
    tier: nightly
    tiers: {smoke: {dtype: f32}}
    matrix:
      dtype: [f32, int8]
      size: [{m: 2, k: 3}]
      form: {hidden: {mode: dynamic}}
      axis: range(m)
    exclude: dtype == "int8" and axis == 1
    include: [{dtype: bf16, axis: 0}]
    let: {n: "randint(1, 9)"}
    inputs:
      xs: {shape: [m, k], count: 2, as: mode, range: [-1, 1], generator: [mantissa, zeros]}
      c: {shape: [n], as: constant}
    expr: (concat(xs, axis), -c)
    gradient: true

  - name: literal
    inputs:
      x: {dtype: float32, values: [1, -0.0, nan]}
    expr: map(add_half, x)
    expect: [1.5, 0.75, .nan]
    tolerance: {ulp: 1, rtol: 1e-5, atol: 1e-5}

  - name: invalid
    inputs: {s: {shape: []}}
    expr: concat([s, s], axis=0)
    raises: Can't concatenate scalars
