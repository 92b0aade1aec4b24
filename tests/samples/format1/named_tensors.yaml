version: 1
define:
  inv: "lambda x: 1 / x"
cases:
  - name: restored
    matrix: {dtype: float32}
    include: [{dtype: [float32, float64]}]
    inputs:
      a: {file: named_tensors.npy}
      det: {shape: [2, 2], generator: definite}
    let: {factors: qr(a + inv(det))}
    expr: factors[0] @ factors[1]
    expect: a + inv(det)
