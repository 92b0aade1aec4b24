version: 1
about: Ops that take indices as data.
cases:
  - name: gather
    matrix: {dtype: all}
    tiers:
      smoke: {dtype: float32}
      nightly: {dtype: [int16, uint16, uint32, complex128]}
    inputs:
      x: {shape: [37, 5]}
      indices: {dtype: int32, shape: [3, 23], range: [0, 36]}
    expr: gather(x, indices)
    gradient: true
    bounded: {inputs: [x, indices], when: {dtype: float32}}

  - name: gather_narrow_dtypes
    matrix: {dtype: [float8_e4m3fn, qint8, int4s]}
    inputs:
      x: {shape: [37, 5]}
      indices: {dtype: int32, shape: [23], range: [0, 36]}
    expr: gather(x, indices)

  - name: gather_forms
    tier: nightly
    matrix:
      dtype: [floats, int8, int64, complex64]
      index_dtype: [int32, int64]
      form:
        scalar: {shape: [], axis: 1, batch: 0}
        middle: {shape: [2, 5], axis: 1, batch: 0}
        last: {shape: [9], axis: -1, batch: 0}
        batched: {shape: [4, 9], axis: 1, batch: 1}
        batched_last: {shape: [4, 2, 3], axis: 2, batch: 1}
        along_rows: {shape: [4, 6, 3], axis: 2, batch: 2}
        empty: {shape: [0], axis: 1, batch: 0}
      mode: [parameter, constant]
    tiers:
      standard:
        - {dtype: float32, index_dtype: int32, mode: parameter}
        - {dtype: float32, index_dtype: int64, form: [middle, last]}
    inputs:
      x: {shape: [4, 6, 6]}
      indices: {dtype: index_dtype, shape: shape, range: [0, 5], as: mode}
    expr: gather(x, indices, axis=axis, batch_dims=batch)
    gradient: true
    bounded: {when: {dtype: float32, index_dtype: int32, mode: parameter, form: [last, batched]}}

  - name: gather_far
    about: Indices that 8 or 16 bits cannot hold.
    matrix: {index_dtype: [int32, int64]}
    inputs:
      x: {shape: [70001]}
      indices: {dtype: index_dtype, shape: [259], range: [0, 70000]}
    expr: (gather(x, indices), gather_nd(x, indices[:, None]))
    gradient: true

  - name: gather_nd
    tier: nightly
    matrix: {dtype: all, depth: [1, 2, 3], lead: [[], [19], [2, 7]]}
    tiers:
      standard:
        - {dtype: [bfloat16, float32, int64, uint8, complex64, bool], depth: 2, lead: [[19]]}
        - {dtype: float32, lead: [[], [19]]}
    inputs:
      x: {shape: [5, 5, 5]}
      indices: {dtype: int32, shape: "lead + [depth]", range: [0, 4]}
    expr: gather_nd(x, indices)
    gradient: true
    bounded: {inputs: [x, indices], axes: [0], when: {dtype: float32, depth: 2, lead: [19]}}

  - name: scatter_sums
    about: Updates to one place add up.
    tier: nightly
    matrix: {op: [scatter_nd, tensor_scatter_nd_add], dtype: numeric, depth: [1, 2], n: [1, 19, 259]}
    tiers:
      smoke: {op: scatter_nd, dtype: float32, depth: 1, n: 19}
      standard:
        - {dtype: [float16, bfloat16, float32, float64, int8, int64, complex64], depth: 1, n: 19}
        - {dtype: float32, n: [19, 259]}
    inputs:
      x: {shape: [7, 7, 3]}
      indices: {dtype: int32, shape: [n, depth], range: [0, 6]}
      updates: {shape: "[n] + [7, 7, 3][depth:]"}
    overrides:
      - when: {dtype: [float16, bfloat16], depth: 1, n: 259}  # A 16-bit sum of many terms is judged only if few cancel.
        inputs: {updates: {generator: [positive, integers, unique, positive, cancelling, sparse, mantissa, nan, infinite]}}
      - {when: {op: scatter_nd}, expr: "op(indices, updates, [7, 7, 3])"}
    expr: op(x, indices, updates)
    gradient: true
    bounded: {inputs: updates, when: {dtype: float32, depth: 2, n: 19}, axes: [0]}

  - name: scatter_update
    tier: nightly
    matrix: {dtype: all, n: [1, 19, 37], index_dtype: [int32, int64]}
    tiers: {standard: [{dtype: float32}, {n: 19, index_dtype: int32, dtype: [floats, int8, int64, complex64, bool]}]}
    inputs:
      x: {shape: [37, 5]}
      indices: {dtype: index_dtype, shape: [n, 1], range: [0, 36], generator: distinct}
      updates: {shape: [n, 5]}
    expr: tensor_scatter_nd_update(x, indices, updates)
    gradient: true
    bounded: {inputs: [x, updates], when: {dtype: float32, n: 19, index_dtype: int32}}

  - name: segment_sum
    about: A negative id drops its row.
    tier: nightly
    matrix: {dtype: numeric, ids: [[67], [67, 5]], segments: [1, 11]}
    tiers: {standard: [{dtype: float32}, {ids: [67], segments: 11, dtype: [bfloat16, int32, complex64]}]}
    inputs:
      x: {shape: [67, 5]}
      which: {dtype: int32, shape: ids, range: [-1, segments - 1]}
    overrides:
      - when: {dtype: [float16, bfloat16], segments: 1}  # A 16-bit sum of many terms is judged only if few cancel.
        inputs: {x: {generator: [positive, integers, sparse, positive, mantissa, nan, infinite]}}
      - when: {dtype: [float16, bfloat16], segments: 1, ids: [[67, 5]]}
        inputs: {x: {shape: [7, 5]}, which: {shape: [7, 5]}}
    expr: unsorted_segment_sum(x, which, segments)
    gradient: true
    bounded: {when: {dtype: float32, ids: [67], segments: 11}}

  - name: one_hot
    about: An index outside the depth gives a row that is all off.
    tier: nightly
    matrix: {dtype: all, index_dtype: [uint8, int32, int64], axis: [0, 1, -1]}
    tiers: {standard: [{dtype: float32}, {index_dtype: int32, axis: -1, dtype: [bfloat16, int64, complex64, bool]}]}
    inputs:
      indices: {dtype: index_dtype, shape: [3, 19], range: [-2, 12]}
      on: {shape: []}
      off: {shape: []}
    expr: (one_hot(indices, 11, on, off, axis), one_hot(indices, 11, axis=axis))
    bounded: {when: {dtype: float32, index_dtype: int32, axis: [0, -1]}}

  - name: one_hot_deep
    about: Positions that the index's dtype, or a 16-bit float, cannot count.
    matrix: {index_dtype: [uint8, int32, int64], dtype: [bfloat16, float32]}
    inputs:
      indices: {dtype: index_dtype, shape: [67], range: [0, 2999]}
    expr: one_hot(indices, 3000, dtype=dtype)

  - name: one_hot_picks
    inputs:
      x: {shape: [19, 7]}
      labels: {dtype: int32, shape: [19], range: [0, 6]}
    expr: one_hot(labels, 7) * x
    gradient: true
    bounded: {axes: [0]}

smoke:
  - gather_far/index_dtype=int32
  - gather_nd/dtype=float32,depth=1,lead=19
  - one_hot_deep/dtype=bfloat16,index_dtype=int32
  - scatter_sums/dtype=float32,depth=1,n=259,op=tensor_scatter_nd_add
  - scatter_update/dtype=float32,index_dtype=int32,n=1
  - segment_sum/dtype=float32,ids=67,segments=1
