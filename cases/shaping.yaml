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
    bounded: true

  - name: reshape
    about: After a transpose, the elements have to move.
    matrix: {dtype: [float32, bool], shape: [[-1], [4, 6], [2, 1, 12]]}
    inputs:
      x: {shape: [3, 8]}
    expr: reshape(transpose(x), shape)
    gradient: true
    bounded: {when: {dtype: float32, shape: [[-1]]}}

  - name: expand_dims
    matrix: {axis: [0, 1, -1]}
    inputs:
      x: {shape: [2, 3]}
    expr: expand_dims(x, axis)
    gradient: true
    bounded: {when: {axis: -1}}

  - name: broadcast_to
    matrix: {dtype: [float32, int64], shape: [[], [5], [3, 1]]}
    inputs:
      x: {shape: shape}
    expr: broadcast_to(x, [2, 3, 5])
    gradient: true
    bounded: {when: {dtype: float32}}

  - name: indexing
    matrix: {dtype: [float32, int16, complex64]}
    inputs:
      x: {shape: [4, 5, 6]}
    expr: (x[1], x[:, -1], x[1:3, ::2], x[..., ::-1], x[None, 2:, :, 4:0:-3])
    gradient: true

  - name: reduce_sum
    tier: nightly
    matrix: {dtype: [floats, complex64, int8, int64], axis: [0, -1, [0, 2]]}
    tiers:
      smoke: {dtype: float32, axis: -1}
      standard: {dtype: [bfloat16, float32], axis: [-1, [0, 2]]}
    inputs:
      x: {shape: [5, 3, 259]}
    expr: reduce_sum(x, axis, keepdims=axis == 0)
    gradient: true

  - name: moves
    about: Each way of moving elements, on each dtype.
    tier: nightly
    matrix:
      dtype: all
      op: &moves
        transpose: {expr: transpose(x)}
        reshape: {expr: "reshape(x, [19, 5])"}
        broadcast_to: {expr: "broadcast_to(x, [2, 5, 3, 19])"}
        getitem: {expr: "x[1:, :, ::-2]"}
        slice: {expr: "slice(x, [1, 0, 3], [3, 1, -1])"}
        squeeze: {expr: squeeze(x)}
        reverse: {expr: "reverse(x, [0, 2])"}
        roll: {expr: "roll(x, 4, 2)"}
        tile: {expr: "tile(x, [2, 3, 2])"}
        pad: {expr: "pad(x, [[1, 0], [1, 1], [2, 3]])"}
        band_part: {expr: "band_part(x, 0, 7)"}
    tiers: {standard: {dtype: [bfloat16, float32, uint64, complex128, bool]}}
    inputs:
      x: {shape: [5, 1, 19]}
    bounded: {when: {dtype: [float32, int8]}, axes: [0, 2]}

  - name: moves_back
    tier: nightly
    matrix: {dtype: [floats, complex], op: *moves}
    tiers: {standard: {dtype: float32}}
    inputs:
      x: {shape: [5, 1, 19]}
    gradient: only
    bounded: {when: "dtype == 'float32' and op != 'reshape'", axes: [0, 2]}

  - name: float8
    tier: nightly
    matrix: {dtype: float8s, op: *moves}
    tiers: {standard: {dtype: float8_e4m3fn}}
    inputs:
      x: {shape: [5, 1, 19]}

  - name: sub_byte
    matrix: {dtype: int4s, op: *moves}
    tiers: {nightly: {dtype: uint4}}
    inputs:
      x: {shape: [5, 1, 19]}

  - name: transpose_large
    about: Past the size of a tile, with a part of one left over.
    tier: nightly
    matrix:
      dtype: [floats, int8, int64, complex]
      form:
        matrix: {shape: [131, 259], perm: [1, 0]}
        image: {shape: [2, 19, 17, 35], perm: [0, 3, 1, 2]}
        heads: {shape: [2, 33, 4, 17], perm: [0, 2, 1, 3]}
        rank_six: {shape: [2, 3, 2, 3, 2, 5], perm: [4, 0, 5, 2, 1, 3]}
    tiers: {standard: [{dtype: float32}, {form: matrix, dtype: [bfloat16, int8]}]}
    inputs:
      x: {shape: shape}
    expr: transpose(x, perm)

  - name: strides
    matrix: {start: [null, 2, -3, 99], stop: [null, 1, -1, -99], step: [1, 2, 5, -1, -3], axis: [0, 1]}
    exclude: not range(11 + 2 * axis)[start:stop:step]
    defects: shaping/strides_to_nothing/gradient
    tiers: {nightly: [{axis: 0}, {start: [2, 99]}, {step: [1, 5]}, {step: [2, -3], stop: [1, -1, -99]}, {stop: -99}]}
    inputs:
      x: {shape: [11, 13]}
    expr: x[start:stop:step] if axis == 0 else x[:, start:stop:step]
    gradient: true

  - name: strides_to_nothing
    about: The start lies beyond the stop.
    matrix: {step: [1, 2, 5, -1, -3]}
    inputs:
      x: {shape: [3, 13]}
    expr: x[:, 10:1:step] if step > 0 else x[:, 1:10:step]
    gradient: true

  - name: pad
    tier: nightly
    matrix:
      dtype: [floats, int32, complex64]
      mode: [CONSTANT, REFLECT, SYMMETRIC]
      paddings: [[[0, 0], [0, 3]], [[2, 0], [0, 0]], [[1, 3], [4, 2]], [[3, 3], [18, 18]]]
    tiers:
      standard:
        - {dtype: float32, paddings: [[[0, 0], [0, 3]], [[1, 3], [4, 2]], [[3, 3], [18, 18]]]}
        - {dtype: int32, paddings: [[[1, 3], [4, 2]]]}
    inputs:
      x: {shape: [4, 19]}
    expr: pad(x, paddings, mode)
    gradient: true
    bounded: {when: {dtype: float32, paddings: [[[1, 3], [4, 2]]]}}

  - name: pad_with_a_value
    matrix: {dtype: [float32, bfloat16, int64, complex64]}
    inputs:
      x: {shape: [4, 19]}
      fill: {shape: []}
    expr: pad(x, [[1, 3], [4, 2]], constant_values=fill)
    gradient: true
    bounded: {when: {dtype: float32}}

  - name: tile
    matrix: {dtype: [float32, int8], multiples: [[1, 1, 3], [2, 1, 1], [2, 3, 2], [1, 0, 2]]}
    tiers: {nightly: {multiples: [[2, 1, 1]]}}
    inputs:
      x: {shape: [2, 3, 5]}
    expr: tile(x, multiples)
    gradient: true
    bounded: {when: {dtype: float32, multiples: [[2, 3, 2]]}}

  - name: reverse
    matrix: {axis: [[0], [-1], [0, 2], [2, 1, 0]], n: [4, 67]}
    tiers: {nightly: {n: 4}}
    inputs:
      x: {shape: [2, 3, n]}
    expr: reverse(x, axis)
    gradient: true
    bounded: {when: {n: 4, axis: [[0], [0, 2]]}}

  - name: roll
    matrix:
      form: [{shift: 1, axis: 0}, {shift: -25, axis: -1}, {shift: [1, 2, 3], axis: [0, 1, 1]}]
    inputs:
      x: {shape: [3, 19]}
    expr: roll(x, shift, axis)
    gradient: true
    bounded: true

  - name: band_part
    matrix: {lower: [-1, 0, 2], upper: [-1, 0, 3]}
    tiers: {nightly: {lower: 0}}
    inputs:
      x: {shape: [2, 7, 9]}
    expr: band_part(identity(x), lower, upper)
    gradient: true
    bounded: {when: {lower: 2, upper: 0}}

smoke:
  - band_part/bounded=x.0/gradient/lower=2,upper=0
  - broadcast_to/dtype=float32,shape=3x1
  - expand_dims/axis=-1
  - indexing/dtype=float32
  - moves/dtype=float32,op=reshape
  - moves/dtype=float32,op=squeeze
  - pad/dtype=float32,mode=REFLECT,paddings=0x0_0x3
  - roll/axis=-1,shift=-25
