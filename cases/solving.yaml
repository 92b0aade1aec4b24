version: 1
about: Linear systems, inverses and determinants.
define:
  zeros: "lambda dtype: [] if dtype in ['int32', 'int64'] else [-0.0, [tiny(dtype) * epsilon(dtype), tiny(dtype)]]"
cases:
  - name: general
    tier: nightly
    matrix:
      dtype: [float32, float64]
      n: [0, 1, 2, 6, 33, 127, 129]
      form:
        solve: {expr: "solve(a, b)"}
        solve_adjoint: {expr: "solve(a, b, adjoint=True)"}
        inv: {expr: inv(a)}
        inv_adjoint: {expr: "inv(a, adjoint=True)"}
    tiers:
      smoke: {dtype: float32, n: 6, form: solve}
      standard: [{n: 6}, {dtype: float32, n: [0, 1, 129], form: [solve, inv]}]
    inputs:
      a: {shape: "[3, n, n] if n < 10 else [n, n]"}
      b: {shape: "[3, n, 2] if n < 10 else [n, 5]"}
    bounded: {when: {dtype: float32, n: 6, form: [solve, inv]}, axes: [0, 1]}

  - name: halves
    tier: nightly
    matrix:
      dtype: float16
      form: {solve: {expr: "solve(a, b)"}, inv: {expr: inv(a)}, det: {expr: det(a)}, slogdet: {expr: slogdet(a)}}
    inputs:
      a: {shape: [5, 2, 2], generator: [dominant, dominant, nan]}
      b: {shape: [5, 2, 3]}

  - name: triangular
    tier: nightly
    matrix:
      dtype: [floats, complex]
      n: "[0, 1, 5] + [127, 128, 129, 260] * (width(dtype) > 16)"
      lower: [true, false]
      adjoint: [false, true]
    tiers:
      standard:
        - {dtype: [float32, complex64], n: 5}
        - {dtype: float32, n: 129}
        - {n: 5, lower: true, adjoint: false}
        - {dtype: float32, n: [0, 127], lower: true, adjoint: false}
    inputs:
      a: {shape: [2, n, n]}
      b: {shape: [2, n, 3]}
    expr: triangular_solve(a, b, lower, adjoint)
    bounded: {when: {dtype: float32, n: 5, adjoint: false, lower: true}, axes: [0, 1]}

  - name: triangular_broadcast
    matrix: {batches: {matrix: {left: [], right: [3]}, both: {left: [2, 1], right: [3]}}}
    inputs:
      a: {shape: "left + [4, 4]"}
      b: {shape: "right + [4, 2]"}
    expr: triangular_solve(a, b)
    gradient: true

  - name: tridiagonal
    tier: nightly
    matrix:
      dtype: [float32, float64]
      n: [1, 2, 7, 130]
      form:
        solve: {expr: "tridiagonal_solve(diagonals, b, partial_pivoting=False)"}
        matmul: {expr: "tridiagonal_matmul(diagonals, b)"}
    tiers: {standard: [{n: 7}, {dtype: float32, n: 1}]}
    inputs:
      diagonals: {shape: [2, 3, n]}
      b: {shape: [2, n, 4]}
    bounded: {when: {dtype: float32, n: 7}, axes: [0]}

  - name: determinant
    tier: nightly
    matrix: {op: [det, slogdet], dtype: [float32, float64], n: [0, 1, 2, 3, 4, 9]}
    include: [{dtype: float64, n: 33}, {dtype: float64, n: 129}]
    tiers: {standard: [{n: 4}, {dtype: float32, n: [0, 1, 3]}]}
    inputs:
      a: {shape: [5, n, n]}
    expr: op(a)
    bounded: {when: {dtype: float32, n: 4}, axes: [0, 1]}

  - name: derivative
    tier: nightly
    matrix:
      dtype: [float32, float64]
      form:
        solve: {expr: "solve(a, b)"}
        solve_adjoint: {expr: "solve(a, b, True)"}
        lower: {expr: "triangular_solve(a, b)"}
        upper_adjoint: {expr: "triangular_solve(a, b, False, True)"}
        inv: {expr: inv(a)}
        inv_adjoint: {expr: "inv(a, True)"}
        det: {expr: det(a)}
        slogdet: {expr: "slogdet(a)[1]"}
        tridiagonal_solve: {expr: "tridiagonal_solve(a, b, partial_pivoting=False)", inputs: {a: {shape: [5, 3, 4]}}}
        tridiagonal_matmul: {expr: "tridiagonal_matmul(a, b)", inputs: {a: {shape: [5, 3, 4]}}}
    include: [{dtype: complex64, form: lower}, {dtype: complex64, form: upper_adjoint}]
    tiers: {standard: {dtype: float32}}
    inputs:
      a: {shape: [5, 4, 4]}
      b: {shape: [5, 4, 2]}
    gradient: only
    bounded: {when: {dtype: float32, form: [solve, lower, inv, det, slogdet, tridiagonal_solve, tridiagonal_matmul]}, axes: [0]}

  - name: cross
    tier: nightly
    matrix: {dtype: [floats, ints], n: 19}
    include: [{dtype: float32, n: 0}]
    tiers: {standard: {dtype: [float32, int32]}}
    inputs:
      a: {shape: [n, 3]}
      b: {shape: [n, 3]}
    expr: cross(a, b)
    gradient: true
    bounded: {when: {dtype: float32, n: 19}, axes: [0]}

  - name: diagonals
    tier: nightly
    matrix:
      dtype: all
      form:
        diag: {expr: diag(x)}
        diag_band: {expr: "diag(x, k=[-1, 1], num_rows=5, num_cols=6, padding_value=fill, align='LEFT_RIGHT')"}
        diag_part: {expr: diag_part(x)}
        diag_part_band: {expr: "diag_part(x, k=[-2, 3], padding_value=fill)"}
        set_diag: {expr: "set_diag(x, y[:, 0])"}
        set_diag_band: {expr: "set_diag(x, y, k=[1, 4], align='RIGHT_RIGHT')"}
    tiers: {standard: [{dtype: float32}, {dtype: [int8, complex128], form: [diag_band, set_diag]}]}
    inputs:
      x: {shape: [2, 3, 5]}
      y: {shape: [2, 4, 3]}
    let: {fill: True if dtype == "bool" else 7}
    bounded: {when: {dtype: float32, form: [diag, diag_part]}}

  - name: diagonals_derivative
    matrix:
      form:
        diag: {expr: "diag(x, k=-1)"}
        diag_part: {expr: "diag_part(x, k=[-1, 2], align='LEFT_LEFT')"}
        set_diag: {expr: "set_diag(x, y, k=1)"}
    inputs:
      x: {shape: [2, 3, 5]}
      y: {shape: [2, 3]}
    gradient: true
    bounded: {when: {form: set_diag}, axes: [0]}

  - name: tensor_diagonals
    tier: nightly
    matrix: {op: [tensor_diag, tensor_diag_part], dtype: [floats, complex, int32, int64], size: [[4, 4]]}
    include: [{dtype: float32, size: [2, 3, 2, 3]}, {dtype: float32, size: [0, 0]}]
    tiers: {standard: {dtype: float32}}
    defects: solving/diagonal_of_zeros
    inputs:
      x: {shape: size, avoid: "zeros(dtype) if op == 'tensor_diag_part' else []"}
    expr: op(x)
    gradient: true
    bounded: {when: {dtype: float32, size: [4, 4]}, axes: [0]}

  - name: no_diagonals
    tier: nightly
    matrix: {op: [diag, diag_part], size: [[0, 3, 3], [2, 0, 0]]}
    inputs:
      x: {shape: size}
    expr: op(x)

  - name: diagonal_of_zeros
    about: An op that only moves elements must keep a zero's sign, and a subnormal.
    matrix:
      op:
        tensor_diag_part: {expr: tensor_diag_part(x)}
        MatrixDiagPart: {expr: raw_ops.MatrixDiagPart(input=x)}
        extract_patches: {expr: "extract_patches(x[None, :, :, None], [1, 1, 2, 1], [1] * 4, [1] * 4, 'VALID')"}
    inputs:
      x: {values: [[-0.0, 1], [2, 1e-40]]}

smoke:
  - cross/dtype=float32,n=19
  - determinant/dtype=float32,n=1,op=det
  - diagonals/dtype=float32,form=diag_band
  - diagonals/dtype=float32,form=set_diag_band
  - diagonals_derivative/form=diag_part
  - tensor_diagonals/dtype=float32,op=tensor_diag,size=2x3x2x3
  - tensor_diagonals/dtype=float32,op=tensor_diag_part,size=2x3x2x3
  - triangular/dtype=float32,adjoint=false,lower=false,n=129
  - tridiagonal/dtype=float32,form=matmul,n=1
  - tridiagonal/dtype=float32,form=solve,n=1
