version: 1
cases:
  - name: every_dtype
    tier: nightly
    matrix: {dtype: [all, float8s, quantized], axis: [0, -1]}
    tiers:
      smoke: {dtype: [float32, uint8], axis: -1}
      standard: [{axis: -1}, {dtype: [bfloat16, float32, int8, complex128]}]
    inputs:
      x: {shape: [3, 17, 4]}
    expr: unstack(x, axis=axis)

  - name: sub_byte
    matrix: {dtype: int4s}
    inputs:
      x: {shape: [2, 4]}
    expr: unstack(x)

  - name: every_axis
    tier: nightly
    matrix: {rank: [1, 2, 3, 5, 8], axis: "range(-rank, rank)"}
    tiers: {standard: {rank: [1, 3]}}
    inputs:
      x: {shape: "[2] * rank"}
    expr: unstack(x, axis=axis)

  - name: gradients
    tier: nightly
    matrix: {dtype: [floats, complex], axis: [0, 1, -1]}
    tiers:
      smoke: {dtype: float32, axis: 1}
      standard: {dtype: float32}
    inputs:
      x: {shape: [3, 3, 3]}
    expr: unstack(x, axis=axis)
    gradient: true
    bounded: {axes: [0, 2], when: {dtype: float32, axis: 1}}

  - name: one_part_used
    inputs:
      x: {shape: [4, 3]}
    expr: unstack(x, axis=1)[1]
    gradient: true

  - name: sizes
    matrix: {shape: [[1, 5], [70, 3], [3, 4097], [2, 0]]}
    inputs:
      x: {shape: shape}
    expr: unstack(x)
    gradient: true

  - name: restacked
    about: Taking apart along one axis and stacking along another is a transpose.
    matrix: {apart: [0, 2], together: [0, 1]}
    inputs:
      x: {shape: [3, 3, 3]}
    expr: stack(unstack(x, axis=apart), together)
    gradient: true

  - name: dynamic_shapes
    inputs:
      x: {shape: [2, 3], as: dynamic}
    expr: unstack(x, num=3, axis=1)
    gradient: true

  - name: wrong_count
    matrix: {mode: [parameter, dynamic], num: [2, 4]}
    inputs:
      x: {shape: [2, 3], as: mode}
    expr: unstack(x, num=num, axis=1)
    raises: Dimension must be \d but is 3|must equal \d

  - name: axis_out_of_range
    inputs:
      x: {shape: [2, 3]}
    expr: unstack(x, axis=2)
    raises: not in range \[-2, 2\)
