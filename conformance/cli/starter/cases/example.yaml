# yaml-language-server: $schema=../case.schema.json
version: 1
cases:
  # Each point of the matrix is a variant. The oracle derives the answer and the allowance.
  - name: dense_layer
    about: A product, a bias and an activation, which a compiler likes to fuse.
    matrix: {dtype: [float32, float64], rows: [1, 33]}
    inputs:
      x: {shape: [rows, 17]}
      weights: {shape: [17, 5]}
      bias: {shape: [5], as: constant}
    expr: tanh(matmul(x, weights) + bias)
    gradient: true

  # Values from a bug report, and the answer that they should give.
  - name: signed_zero
    inputs:
      x: {values: [-0.0, 0.0, 1e-5]}
    expr: -x
    expect: [0.0, -0.0, -1e-5]

  # An invalid program must raise an error that matches.
  - name: no_scalars
    inputs:
      s: {shape: []}
    expr: concat([s, s], axis=0)
    raises: Can't concatenate scalars

  # A random op gets the statistical battery.
  - name: three_to_seven
    expr: uniform([256, 256], minval=3, maxval=7, dtype="float32")
