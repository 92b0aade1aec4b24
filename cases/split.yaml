version: 1
cases:
  - name: every_dtype
    tier: nightly
    matrix:
      dtype: [all, float8s, quantized]
      form:
        equal: {parts: 3, axis: 0}
        uneven: {parts: [1, 16, 0, -1], axis: -1}
    tiers:
      smoke: {dtype: [float32, int64, bool]}
      standard: [{form: uneven}, {dtype: [bfloat16, int8, complex128]}]
    inputs:
      x: {shape: [6, 35]}
    expr: split(x, parts, axis)

  - name: sub_byte
    matrix: {dtype: int4s}
    inputs:
      x: {shape: [8]}
    expr: split(x, 2)

  - name: every_axis
    tier: nightly
    matrix: {rank: [1, 2, 3, 5, 8], axis: "range(-rank, rank)"}
    tiers: {standard: [{rank: [1, 3]}, {axis: -2, rank: 2}]}
    let: {at: axis % rank}
    inputs:
      x: {shape: "[2] * at + [6] + [2] * (rank - at - 1)"}
    expr: (split(x, 2, axis), split(x, [1, 2, 3], axis))

  - name: gradients
    tier: nightly
    matrix: {dtype: [floats, complex], parts: [2, [1, 0, 5]], axis: [0, -1]}
    tiers: {smoke: {dtype: float32}}
    inputs:
      x: {shape: [6, 6]}
    expr: split(x, parts, axis)
    gradient: true
    bounded: {when: {dtype: float32, axis: 0, parts: 2}}

  - name: one_part_used
    about: The gradient of the other parts is zero.
    matrix: {used: [0, 1, 2]}
    inputs:
      x: {shape: [4, 9]}
    expr: split(x, [2, 3, 4], axis=1)[used]
    gradient: true

  - name: part_count
    matrix: {parts: [1, 17, 70], axis: [0, 1]}
    inputs:
      x: {shape: "[parts * 2, 3] if axis == 0 else [3, parts * 2]"}
    expr: split(x, parts, axis)
    gradient: true

  - name: vector_edges
    matrix: {dtype: [float32, int8], n: [15, 16, 17, 127, 128, 129, 1025, 4097]}
    tiers: {nightly: {dtype: int8, n: [15, 16, 127, 128, 1025]}}
    inputs:
      x: {shape: [17, 2 * n + 3]}
    expr: split(x, [n, 3, n], axis=1)

  - name: empty
    matrix: {shape: [[0, 4], [4, 0]], axis: [0, 1]}
    inputs:
      x: {shape: shape}
    expr: split(x, 2, axis)

  - name: undoes_concat
    about: A simplifier takes slices straight from the operands, also where they cross a seam.
    matrix: {sizes: [[3, 5], [4, 4], [1, 1, 6]]}
    inputs:
      a: {shape: [2, 3]}
      b: {shape: [2, 5]}
    expr: split(concat([a, b], 1), sizes, 1)
    gradient: true

  - name: dynamic_shapes
    matrix: {parts: [2, [1, -1]]}
    inputs:
      x: {shape: [3, 4], as: dynamic}
    expr: split(x, parts, axis=1)
    gradient: true

  - name: sizes_as_tensor
    matrix: {index_dtype: [int32, int64]}
    inputs:
      x: {shape: [2, 7]}
      sizes: {dtype: index_dtype, values: [2, 4, 1]}
    expr: split(x, sizes, axis=1)

  - name: uneven
    matrix: {mode: [parameter, dynamic]}
    tiers: {smoke: {mode: dynamic}}
    inputs:
      x: {shape: [7], as: mode}
    expr: split(x, 2)
    raises: evenly divi

  - name: sizes_do_not_add_up
    matrix: {mode: [parameter, dynamic], sizes: [[2, 2], [4, 4], [9, -1]]}
    inputs:
      x: {shape: [7], as: mode}
    expr: split(x, sizes)
    raises: can't split axis|must either match input shape|must be >= 0|must not be negative

  - name: axis_out_of_range
    matrix: {axis: [2, -3]}
    inputs:
      x: {shape: [2, 4]}
    expr: split(x, 2, axis)
    raises: must be in range \[-2, 2\)
