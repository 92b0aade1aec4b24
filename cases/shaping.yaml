version: 1
cases:
  - name: transpose
    matrix: {dtype: [float32, int8, complex128, float8_e4m3fn], perm: [[0, 2, 1], [1, 2, 0], [2, 1, 0]]}
    tiers: {smoke: {dtype: float32, perm: [1, 2, 0]}}
    inputs:
      x: {shape: [5, 17, 33]}
    expr: transpose(x, perm)

  - name: transpose_gradient
    inputs:
      x: {shape: [3, 3, 3]}
    expr: transpose(x, [1, 2, 0])
    gradient: true

  - name: reshape
    about: After a transpose, the elements have to move.
    matrix: {dtype: [float32, bool], shape: [[-1], [4, 6], [2, 1, 12]]}
    inputs:
      x: {shape: [3, 8]}
    expr: reshape(transpose(x), shape)
    gradient: true

  - name: expand_dims
    matrix: {axis: [0, 1, -1]}
    inputs:
      x: {shape: [2, 3]}
    expr: expand_dims(x, axis)
    gradient: true

  - name: broadcast_to
    matrix: {dtype: [float32, int64], shape: [[], [5], [3, 1]]}
    inputs:
      x: {shape: shape}
    expr: broadcast_to(x, [2, 3, 5])
    gradient: true

  - name: indexing
    matrix: {dtype: [float32, int16, complex64]}
    inputs:
      x: {shape: [4, 5, 6]}
    expr: (x[1], x[:, -1], x[1:3, ::2], x[..., ::-1], x[None, 2:, :, 4:0:-3])
    gradient: true

  - name: reduce_sum
    matrix: {dtype: [floats, complex64, int8, int64], axis: [0, -1, [0, 2]]}
    tiers: {smoke: {dtype: float32, axis: -1}}
    inputs:
      x: {shape: [5, 3, 259]}
    expr: reduce_sum(x, axis, keepdims=axis == 0)
    gradient: true
