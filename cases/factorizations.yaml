version: 1
about: Cholesky, QR, eigenvalues and singular values. Residuals judge the factors.
cases:
  - name: square
    tier: nightly
    matrix:
      op: [cholesky, qr, eigh, svd]
      dtype: [float32, float64, complex]
      n: [0, 1, 2, 3, 8, 33]
    include:
      - {dtype: [float32, float64], n: 127}
      - {dtype: float32, n: 128}
      - {dtype: [float32, float64], n: 129}
      - {op: cholesky, n: 260}
      - {op: qr, n: 260}
    tiers:
      smoke: {dtype: float32, n: 8, op: [cholesky, qr]}
      standard: [{n: 8}, {dtype: float32, n: [0, 1, 33]}, {dtype: float32, n: [127, 129], op: [cholesky, qr, eigh]}]
    inputs:
      a: {shape: "[3, n, n] if n < 10 else [n, n]"}
    expr: op(a)
    bounded: {when: {dtype: float32, n: 8}, axes: [0, 1]}

  - name: halves
    about: LAPACK's thresholds are so wide in 16 bits that only the smallest matrices can be judged.
    tier: nightly
    matrix: {op: [cholesky, qr, eigh, svd], dtype: float16}
    inputs:
      a: {shape: [5, 2, 2], generator: [definite, definite, nan]}
    expr: op(a)

  - name: oblong
    tier: nightly
    matrix:
      op: [qr, svd]
      dtype: [float32, float64, complex64]
      size: [[2, 7, 3], [2, 3, 7], [5, 1], [1, 5], [0, 3], [0, 4, 4], [140, 9], [9, 140]]
      full: [false, true]
    tiers: {standard: [{dtype: float32, size: [[2, 7, 3], [2, 3, 7]]}, {dtype: float32, size: [[140, 9], [0, 4, 4]], full: false}]}
    inputs:
      a: {shape: size}
    expr: op(a, full_matrices=full)

  - name: scaled
    about: Norms far from 1. `tiny_matrix` and `huge_matrix` are as near to the ends as LAPACK's tests go.
    tier: nightly
    matrix:
      op: [cholesky, qr, eigh, svd, inv, slogdet]
      dtype: [float32, float64]
      scale: [small_matrix, large_matrix, tiny_matrix, huge_matrix]
    tiers: {standard: {dtype: float32, scale: [small_matrix, huge_matrix]}}
    inputs:
      a: {shape: [3, 5, 5], generator: scale}
    expr: op(a)

  - name: values_alone
    tier: nightly
    matrix:
      dtype: [float32, float64]
      form:
        eigvalsh: {expr: eigvalsh(a)}
        svd: {expr: "svd(a, compute_uv=False)"}
    include: [{dtype: complex64, form: eigvalsh}]
    tiers: {standard: {dtype: float32}}
    inputs:
      a: {shape: [3, 3, 3]}
    overrides:
      - when: {form: svd}  # Where two values nearly meet, the gradient cannot be judged.
        inputs: {a: {generator: [conditioned, definite, conditioned, nan]}}
    gradient: true
    bounded: {when: {dtype: float32}, axes: [0]}

  - name: derivative
    about: The gradient is judged given the device's own factors, so that their signs do not matter.
    tier: nightly
    matrix:
      dtype: [float32, float64, complex64]
      form:
        cholesky: {expr: cholesky(a)}
        qr: {expr: qr(a)}
        tall_qr: {expr: qr(a), inputs: {a: {shape: [3, 5, 3]}}}
        wide_qr: {expr: qr(a), inputs: {a: {shape: [3, 3, 5]}}}
        eigh: {expr: eigh(a)}
        svd: {expr: svd(a)}
        tall_svd: {expr: svd(a), inputs: {a: {shape: [3, 5, 3]}}}
        wide_svd: {expr: "svd(a, True)", inputs: {a: {shape: [3, 3, 4]}}}
    tiers: {standard: {dtype: float32}}
    inputs:
      a: {shape: [3, 4, 4]}
    gradient: only
    bounded: {when: {dtype: float32, form: [cholesky, qr, eigh, svd]}, axes: [0]}

  - name: in_a_program
    about: A factorisation between other ops.
    matrix:
      dtype: [float32, float64]
      form:
        least_squares: {expr: "(lambda f: triangular_solve(f[1], transpose(f[0]) @ b, lower=False))(qr(a))"}
        whitening: {expr: "triangular_solve(cholesky(transpose(a) @ a), b[:4] * 2)"}
        polar: {expr: "(lambda f: f[1] @ transpose(f[2]))(svd(a))"}
        spectrum: {expr: "tanh(eigh(transpose(a) @ a)[1]) + 2"}
    tiers: {nightly: {dtype: float64}}
    inputs:
      a: {shape: [7, 4], generator: conditioned}
      b: {shape: [7, 5], range: [-4, 4]}

  - name: reconstructed
    inputs:
      a: {values: [[4, 1, 2], [1, 3, 0.5], [2, 0.5, 5]]}
    let: {factors: eigh(a)}
    expr: factors[1] * factors[0] @ transpose(factors[1])
    expect: a

  - name: singular_values_of_a_sample
    matrix: {dtype: [float32, float64]}
    inputs:
      a: {values: [[4, 1, 2], [1, 3, 0.5], [2, 0.5, 5]]}
    expr: svd(a)

smoke:
  - scaled/dtype=float32,op=eigh,scale=huge_matrix
  - scaled/dtype=float32,op=inv,scale=small_matrix
  - scaled/dtype=float32,op=slogdet,scale=small_matrix
  - square/dtype=float32,n=1,op=svd
  - values_alone/dtype=float32,form=eigvalsh
