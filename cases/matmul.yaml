version: 1
define:
  flipped: "lambda shape, flip: shape[:-2] + [shape[-1], shape[-2]] if flip else shape"
cases:
  - name: every_dtype
    matrix:
      dtype: [floats, complex, int32, int64]
      size: [{m: 3, k: 5, n: 4}, {m: 17, k: 33, n: 19}]
    tier: smoke
    inputs:
      a: {shape: [m, k]}
      b: {shape: [k, n]}
    expr: a @ b

  - name: transposes
    about: Square operands keep an ignored flag from showing in the shape.
    matrix:
      dtype: [floats, complex, int32]
      batch: [[], [2]]
      ta: [false, true]
      tb: [false, true]
    tiers:
      smoke: {dtype: float32, batch: []}
      nightly: [{dtype: [float16, float64, complex128], batch: 2}, {dtype: complex128}]
    inputs:
      a: {shape: "batch + [9, 9]"}
      b: {shape: "batch + [9, 9]"}
    expr: matmul(a, b, transpose_a=ta, transpose_b=tb)
    gradient: true

  - name: adjoints
    matrix:
      dtype: [complex, float32]
      batch: [[], [3]]
      flags:
        a: {aa: true, ab: false, ta: false, tb: false}
        b: {aa: false, ab: true, ta: false, tb: false}
        both: {aa: true, ab: true, ta: false, tb: false}
        a_and_transposed_b: {aa: true, ab: false, ta: false, tb: true}
        b_and_transposed_a: {aa: false, ab: true, ta: true, tb: false}
    tiers:
      smoke: {dtype: complex64, flags: both}
      nightly: [{dtype: complex128}, {dtype: float32, batch: 3}, {dtype: float32, flags: [a, b]}]
    inputs:
      a: {shape: "flipped(batch + [4, 7], aa or ta)"}
      b: {shape: "flipped(batch + [7, 5], ab or tb)"}
    expr: matmul(a, b, transpose_a=ta, transpose_b=tb, adjoint_a=aa, adjoint_b=ab)
    gradient: true

  - name: depth
    about: The summed axis ends just before, on and just after the edge of a vector or a tile.
    matrix:
      dtype: [floats, complex64, int32]
      k: [1, 2, 3, 7, 8, 9, 15, 16, 17, 31, 32, 33, 63, 64, 65, 127, 128, 129, 255, 256, 257, 511,
          512, 513, 1023, 1024, 1025, 2048, 2049, 4096, 4099]
    tier: nightly
    tiers:
      smoke: {dtype: [float32, bfloat16], k: [129, 1024]}
      standard:
        - {dtype: float32}
        - {dtype: [float16, bfloat16, float64, int32], k: [1, 64, 129, 257, 1024, 4099]}
    inputs:
      a: {shape: [5, k]}
      b: {shape: [k, 6]}
    expr: a @ b

  - name: deep_by_form
    about: Long sums through each of the other kernels.
    matrix:
      dtype: [floats, complex, int64]
      k: [300, 2053]
      form:
        transposed_a: {batch: [], ta: true, tb: false}
        transposed_b: {batch: [], ta: false, tb: true}
        transposed_both: {batch: [], ta: true, tb: true}
        batched: {batch: [2], ta: false, tb: false}
        batched_transposed: {batch: [2], ta: true, tb: true}
    tiers: {nightly: [{dtype: [float16, float64, complex64, complex128, int64], k: 300}, {dtype: complex128}]}
    inputs:
      a: {shape: "flipped(batch + [4, k], ta)"}
      b: {shape: "flipped(batch + [k, 3], tb)"}
    expr: matmul(a, b, transpose_a=ta, transpose_b=tb)

  - name: rows_and_columns
    matrix:
      dtype: [floats, complex64, int32]
      edge: [7, 8, 15, 16, 17, 31, 32, 33, 63, 64, 65, 127, 128, 129, 255, 256, 257, 513, 1024,
             1025, 4099]
      side: [rows, columns]
    tier: nightly
    tiers:
      smoke: {dtype: float32, edge: 65}
      standard: [{dtype: float32}, {dtype: [float16, bfloat16, float64, int32], edge: [129, 1025]}]
    inputs:
      a: {shape: "[edge if side == 'rows' else 6, 10]"}
      b: {shape: "[10, 5 if side == 'rows' else edge]"}
    expr: a @ b

  - name: large
    about: All three sizes are large, as libraries and matrix units need before they are used.
    matrix:
      dtype: [float32, bfloat16, float16]
      size: [{m: 64, k: 64, n: 64}, {m: 128, k: 128, n: 128}, {m: 129, k: 255, n: 131}, {m: 256, k: 512, n: 256}]
    include:
      - {dtype: float64, m: 128, k: 128, n: 128}
      - {dtype: float64, m: 67, k: 259, n: 65}
      - {dtype: complex64, m: 129, k: 255, n: 131}
      - {dtype: complex128, m: 65, k: 67, n: 66}
      - {dtype: int32, m: 129, k: 255, n: 131}
      - {dtype: int64, m: 65, k: 67, n: 66}
      - {dtype: float32, m: 515, k: 517, n: 513}
      - {dtype: float32, m: 1031, k: 40, n: 1029}
      - {dtype: float32, m: 1024, k: 1024, n: 1024}
      - {dtype: bfloat16, m: 1025, k: 1027, n: 1029}
      - {dtype: float32, m: 2049, k: 2051, n: 2050}
    tiers: {smoke: {dtype: float32, m: 128}, nightly: k >= 1024}
    inputs:
      a: {shape: [m, k]}
      b: {shape: [k, n]}
    expr: a @ b

  - name: large_gradient
    matrix:
      dtype: [float32, bfloat16]
      ta: [false, true]
      tb: [false, true]
    include: [{dtype: float16, ta: false, tb: true}, {dtype: complex64, ta: true, tb: false}]
    inputs:
      a: {shape: "flipped([130, 133], ta)"}
      b: {shape: "flipped([133, 131], tb)"}
    expr: matmul(a, b, transpose_a=ta, transpose_b=tb)
    gradient: true

  - name: vectors
    about: Compilers turn these into multiplies and reductions, or into matrix-vector kernels.
    matrix:
      dtype: [floats, complex64, int32]
      form:
        inner: {m: 1, k: 259, n: 1}
        outer: {m: 17, k: 1, n: 19}
        matrix_vector: {m: 35, k: 131, n: 1}
        vector_matrix: {m: 1, k: 131, n: 35}
        scalars: {m: 1, k: 1, n: 1}
    tiers:
      smoke: {dtype: float32, form: [inner, outer]}
      nightly: [{dtype: [float16, float64]}, {dtype: int32, form: [outer, scalars]}]
    inputs:
      a: {shape: [m, k]}
      b: {shape: [k, n]}
    expr: a @ b
    gradient: true

  - name: empty
    about: An empty sum is zero, whatever the memory held.
    tier: nightly
    matrix:
      dtype: [float32, int32, complex64]
      size: [{m: 0, k: 3, n: 2}, {m: 2, k: 0, n: 3}, {m: 2, k: 3, n: 0}]
      batch: [[], [2]]
    include: [{dtype: float32, m: 2, k: 3, n: 2, batch: [0]}]
    tiers:
      smoke: {dtype: float32, k: 0}
      standard: [{dtype: float32}, {dtype: int32, n: 3}]
    inputs:
      a: {shape: "batch + [m, k]"}
      b: {shape: "batch + [k, n]"}
    expr: a @ b
    gradient: true

  - name: batches
    tier: nightly
    matrix:
      dtype: [floats, complex, int16, int32, int64, unsigned]
      batch: [[1], [3], [2, 3]]
    include: [{dtype: float32, batch: [17]}, {dtype: float32, batch: [260]}, {dtype: bfloat16, batch: [70]}]
    tiers:
      smoke: {dtype: [float32, uint8], batch: [3]}
      standard:
        - {batch: [[2, 3], [17], [260], [70]]}
        - {dtype: [bfloat16, float64, complex64, int32, int64], batch: [[3]]}
    inputs:
      a: {shape: "batch + [4, 9]"}
      b: {shape: "batch + [9, 5]"}
    expr: a @ b

  - name: large_batches
    matrix: {dtype: [float32, bfloat16, float16], tb: [false, true]}
    inputs:
      a: {shape: [3, 130, 133]}
      b: {shape: "flipped([3, 133, 131], tb)"}
    expr: matmul(a, b, transpose_b=tb)

  - name: broadcast_batches
    about: The gradients of some of these take the path of the next case, which covers bfloat16.
    tier: nightly
    matrix:
      dtype: [float32, float16, complex64, int32]
      pair:
        left_plain: {left: [], right: [3]}
        right_plain: {left: [3], right: []}
        left_one: {left: [1], right: [3]}
        right_one: {left: [2, 3], right: [2, 1]}
        crossed: {left: [3, 1], right: [1, 3]}
        shorter: {left: [3], right: [3, 3]}
        rank_8: {left: [2, 1, 2, 1, 2, 1], right: [2, 2, 1, 1, 3]}
    tiers:
      smoke: {dtype: float32, pair: crossed}
      standard:
        - {dtype: [float32, float16, int32], pair: [left_plain, right_plain, crossed]}
        - {dtype: float32}
    inputs:
      a: {shape: "left + [4, 6]"}
      b: {shape: "right + [6, 5]"}
    expr: a @ b
    gradient: true

  - name: deep_broadcast
    about: Folding a batch into the rows or columns changes which kernel gets the product.
    matrix:
      dtype: [bfloat16, float16, float32]
      batched: [a, b]
      ta: [false, true]
      tb: [false, true]
    tiers: {smoke: {dtype: bfloat16, batched: b, tb: false}}
    inputs:
      a: {shape: "flipped([3] * (batched == 'a') + [6, 1024], ta)"}
      b: {shape: "flipped([3] * (batched == 'b') + [1024, 5], tb)"}
    expr: matmul(a, b, transpose_a=ta, transpose_b=tb)

  - name: transposed_result
    about: A simplifier swaps the operands and transposes those instead.
    matrix: {dtype: [floats, complex64], batch: [[], [2]]}
    inputs:
      a: {shape: "batch + [6, 1024]"}
      b: {shape: "batch + [1024, 5]"}
    expr: transpose(a @ b, [0, 2, 1] if batch else [1, 0])

  - name: widening
    matrix:
      types: [{dtype: int8, out_dtype: int32}, {dtype: uint8, out_dtype: int32},
              {dtype: float16, out_dtype: float32}, {dtype: bfloat16, out_dtype: float32}]
      k: [7, 1031]
      batch: [[], [2]]
    tiers:
      smoke: {dtype: int8, k: 1031, batch: []}
      nightly: {batch: [[2]], k: 7}
    inputs:
      a: {shape: "batch + [5, k]"}
      b: {shape: "batch + [k, 6]"}
    expr: matmul(a, b, output_type=out_dtype)

  - name: no_kernel
    about: XLA multiplies unsigned batches, but not plain unsigned matrices.
    matrix: {dtype: unsigned}
    inputs:
      a: {shape: [2, 3]}
      b: {shape: [3, 2]}
    expr: a @ b

  - name: with_itself
    matrix: {dtype: [float32, float16, complex64], form: [square, gram, outer_gram]}
    tiers: {nightly: {dtype: float16}}
    inputs:
      a: {shape: [33, 33]}
    expr: matmul(a, a, adjoint_a=form == "gram", adjoint_b=form == "outer_gram")
    gradient: true

  - name: with_constant
    matrix: {dtype: [float32, bfloat16, float64, int32], n: [3, 65], constant: [a, b]}
    tiers: {nightly: {n: 3}}
    inputs:
      a: {shape: [n, n], as: "'constant' if constant == 'a' else 'parameter'"}
      b: {shape: [n, n], as: "'constant' if constant == 'b' else 'parameter'"}
    expr: a @ b

  - name: with_telling_constant
    about: Zero times NaN is NaN, so neither zeros nor the identity may be simplified away.
    matrix: {kind: [zeros, ones, identity], left: [true, false]}
    let:
      c: "[[1 if kind == 'ones' or (kind == 'identity' and r == s) else 0 for s in range(4)] for r in range(4)]"
    inputs:
      x: {shape: [4, 4]}
    expr: matmul(c, x) if left else matmul(x, c)

  - name: dot_add
    about: >
      The addend is also an operand, so a product that accumulates in place would destroy it.
      Parameters are always row-major, so the other layout is asked for inside the program.
    matrix:
      dtype: [bfloat16, float16, float32]
      row_major: [true, false]
      form:
        plain_lhs: {transposed: false, add_lhs: true, sum: [[35, 39], [81, 89]]}
        plain_rhs: {transposed: false, add_lhs: false, sum: [[44, 48], [90, 98]]}
        transposed_lhs: {transposed: true, add_lhs: true, sum: [[47, 52], [71, 78]]}
        transposed_rhs: {transposed: true, add_lhs: false, sum: [[56, 61], [80, 87]]}
    tiers:
      smoke: {dtype: float32}
      nightly: {dtype: float16}
    inputs:
      lhs: {values: [[1, 2], [3, 4]]}
      rhs: {values: [[10, 11], [12, 13]]}
    expr: >
      (lambda a, b: matmul(transpose(a) if transposed else a, b) + (a if add_lhs else b))(
          lhs if row_major else with_layout(lhs, [0, 1]),
          rhs if row_major else with_layout(rhs, [0, 1]))
    expect: sum
    tolerance: {atol: 1e-6}

  - name: transposed_dot_add
    matrix: {dtype: floats, n: [2, 33], addend: [a, b]}
    include: [{dtype: float32, n: 131, addend: a}]
    tiers: {nightly: [{n: 2}, {dtype: [float16, float64]}]}
    inputs:
      a: {shape: [n, n]}
      b: {shape: [n, n]}
    expr: matmul(a, b, transpose_a=True) + (a if addend == "a" else b)
    gradient: true

  - name: column_major
    matrix: {dtype: [float32, bfloat16], left: [[0, 1], [1, 0]], right: [[0, 1], [1, 0]]}
    inputs:
      a: {shape: [17, 33]}
      b: {shape: [33, 9]}
    expr: with_layout(a, left) @ with_layout(b, right)

  - name: bias
    matrix: {dtype: [float32, bfloat16], bias: [[65], [33, 1], []]}
    inputs:
      a: {shape: [33, 129]}
      b: {shape: [129, 65]}
      c: {shape: bias}
    expr: a @ b + c
    gradient: true

  - name: chain
    matrix: {dtype: [float32, float64, int32]}
    inputs:
      a: {shape: [3, 17]}
      b: {shape: [17, 9]}
      c: {shape: [9, 4]}
    expr: a @ b @ c
    gradient: true

  - name: of_concat
    about: With a constant on the other side, a simplifier splits this into a sum of products.
    matrix: {mode: [parameter, constant], axis: [0, 1]}
    inputs:
      xs: {count: 2, shape: [8, 8]}
      w: {shape: "[8 + 8 * axis, 5]", as: mode}
    expr: concat(xs, axis) @ w
    gradient: true

  - name: dynamic_shapes
    matrix: {left: [[], [2], [1]], right: [[], [2]], tb: [false, true]}
    tiers:
      smoke: {left: [1], right: [2], tb: false}
      nightly: {left: 1}
    inputs:
      a: {shape: "left + [3, 5]", as: dynamic}
      b: {shape: "flipped(right + [5, 4], tb)", as: dynamic}
    expr: matmul(a, b, transpose_b=tb)
    gradient: true

  - name: inner_sizes_differ
    matrix: {mode: [parameter, dynamic], k: [4, 2, 1], batch: [[], [1]]}
    exclude: {mode: dynamic, batch: [1]}
    tiers: {smoke: {k: 4, batch: []}}
    defects: matmul/inner_sizes_differ_in_dynamic_batch
    inputs:
      a: {shape: "batch + [2, 3]", as: mode}
      b: {shape: "batch + [k, 2]", as: mode}
    expr: a @ b
    raises: &inner_sizes must be equal, but are 3 and [124] .*MatMul|Matrix size-incompatible|[Cc]ontracting dimension

  - name: inner_sizes_differ_in_dynamic_batch
    matrix: {k: [4, 2, 1], batch: [[1], [3]]}
    tiers: {smoke: {k: 4, batch: [1]}}
    inputs:
      a: {shape: "batch + [2, 3]", as: dynamic}
      b: {shape: "batch + [k, 2]", as: dynamic}
    expr: a @ b
    raises: *inner_sizes

  - name: batches_differ
    matrix: {mode: [parameter, dynamic]}
    inputs:
      a: {shape: [2, 2, 3], as: mode}
      b: {shape: [3, 3, 2], as: mode}
    expr: a @ b
    raises: must be equal, but are 2 and 3 .*MatMul|compatible batch dimensions|[Bb]atch dimension sizes

  - name: not_a_matrix
    matrix: {left: [[], [3]]}
    inputs:
      a: {shape: left}
      b: {shape: [3, 2]}
    expr: a @ b
    raises: must be (at least )?rank 2

  - name: transposed_and_adjoint
    inputs:
      a: {shape: [2, 2]}
    expr: matmul(a, a, transpose_a=True, adjoint_a=True)
    raises: Only one of .transpose_a. and .adjoint_a.
