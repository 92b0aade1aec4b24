version: 1
cases:
  - name: vectors
    tier: smoke
    matrix: {mode: [parameter, constant]}
    inputs:
      xs: {dtype: int32, count: 3, values: [2, "[3, 7, 20][i]", 5], as: mode}
    expr: pack(xs)
    expect: [[2, 3, 5], [2, 7, 5], [2, 20, 5]]

  - name: scalars
    tier: smoke
    matrix: {mode: [parameter, constant]}
    inputs:
      xs: {dtype: int32, count: 3, values: "[2, 3, 5][i]", as: mode}
    expr: pack(xs)
    expect: [2, 3, 5]

  - name: empties
    tier: smoke
    inputs:
      xs: {dtype: int32, count: 3, values: [[]]}
    expr: pack(xs)
    expect: [[[]], [[]], [[]]]

  - name: every_dtype
    tier: nightly
    matrix:
      dtype: [all, float8s, quantized]
      form:
        scalars: {shape: [], count: 5, axis: 0}
        first: {shape: [3, 17], count: 2, axis: 0}
        middle: {shape: [3, 5], count: 4, axis: 1}
        last: {shape: [2, 33], count: 3, axis: -1}
        large: {shape: [33, 1025], count: 2, axis: -2}
    tiers:
      smoke: {form: middle, dtype: all}
      standard:
        - {dtype: [bfloat16, float32, int8, complex128]}
        - {dtype: [float16, float64, int16, int32, int64, uint8, complex64, bool], form: last}
        - {form: middle}
    inputs:
      xs: {shape: shape, count: count}
    expr: stack(xs, axis)

  - name: sub_byte
    matrix: {dtype: int4s}
    inputs:
      xs: {count: 2, shape: [4]}
    expr: stack(xs)

  - name: every_axis
    about: The result's rank goes from 1 to 8. Equal sizes keep a wrong axis from showing in the shape.
    matrix:
      rank: range(8)
      axis: range(-rank - 1, rank + 1)
    tiers:
      smoke: {rank: 7, axis: [-8, 3, 7]}
      nightly: [{rank: [3, 4, 5, 6]}, {axis: [1, -3, -5, 5, -7], rank: 7}]
    inputs:
      xs: {count: 2, shape: "[2] * rank"}
    expr: stack(xs, axis)

  - name: gradients
    tier: nightly
    matrix: {dtype: [floats, complex], shape: [[], [3, 4]], axis: "range(-1, len(shape) + 1)"}
    include: [{dtype: float32, shape: [3, 2, 3, 2, 3], axis: -3}]
    tiers:
      smoke: {dtype: float32, shape: [3, 4]}
      standard: [{dtype: [bfloat16, float32], axis: [-1, 2, -3]}, {dtype: float32}]
    inputs:
      xs: {count: 3, shape: shape}
    expr: stack(xs, axis)
    gradient: true

  - name: operand_count
    matrix: {count: [1, 2, 9, 17, 33, 70], axis: [0, -1]}
    tiers: {nightly: {count: 17}}
    inputs:
      xs: {count: count, shape: [3]}
    expr: stack(xs, axis)
    gradient: true

  - name: many_operands
    matrix: {dtype: [float32, int32, bfloat16], count: 130, axis: [0, 1]}
    include: [{dtype: float32, count: 300}, {dtype: float32, count: 1001}]
    tiers: {nightly: {count: 1001}}
    inputs:
      xs: {count: count, shape: [3]}
    expr: stack(xs, axis)

  - name: vector_edges
    matrix:
      dtype: [float32, float16, uint8]
      n: [7, 8, 9, 15, 16, 17, 31, 32, 33, 63, 64, 65, 127, 128, 129, 255, 256, 257, 1023, 1024,
          1025, 4097]
      axis: [0, 1]
    tier: nightly
    tiers: {standard: [{dtype: float32, n: [17, 129, 1023, 4097]}, {n: 4097}]}
    inputs:
      xs: {count: 3, shape: [n]}
    expr: stack(xs, axis)

  - name: large
    matrix: {axis: [0, 1, 2]}
    inputs:
      xs: {count: 2, shape: [1031, 515]}
    expr: stack(xs, axis)

  - name: empty_shapes
    matrix: {shape: [[0], [2, 0, 3]], axis: [0, -1]}
    inputs:
      xs: {count: 2, shape: shape}
    expr: stack(xs, axis)
    gradient: true

  - name: repeated_operand
    matrix: {axis: [0, 1]}
    inputs:
      a: {shape: [5]}
      b: {shape: [5]}
    expr: stack([a, b, a], axis)
    gradient: true

  - name: with_constant
    matrix: {place: [0, 1, 2]}
    inputs:
      xs: {count: 2, shape: [2, 9]}
      c: {shape: [2, 9], as: constant, generator: special}
    expr: stack(xs[:place] + [c] + xs[place:], axis=1)

  - name: dynamic_shapes
    matrix: {axis: [0, 1, -1]}
    inputs:
      xs: {count: 3, shape: [2, 5], as: dynamic}
    expr: stack(xs, axis)
    gradient: true

  - name: shapes_differ
    matrix: {mode: [parameter, dynamic], other: [[2, 4], [3, 2], [1, 3]]}
    tiers: {smoke: {other: [3, 2]}}
    inputs:
      a: {shape: [2, 3], as: mode}
      b: {shape: other, as: mode}
    expr: stack([a, b])
    raises: in both shapes must be equal|Shapes of all inputs must match

  - name: axis_out_of_range
    matrix: {axis: [3, -4]}
    inputs:
      xs: {count: 2, shape: [2, 3]}
    expr: stack(xs, axis)
    raises: not in range \[-3, 3\)
