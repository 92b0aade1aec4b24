version: 1
about: Reductions, running sums and products, softmax and sorting.
cases:
  - name: by_dtype
    matrix: {op: [reduce_sum, reduce_mean, reduce_max, reduce_min], dtype: [floats, ints]}
    include: [{op: reduce_sum, dtype: complex}, {op: reduce_mean, dtype: complex}]
    tiers:
      smoke: {dtype: float32, op: [reduce_mean, reduce_max]}
      nightly: [{dtype: [int16, uint8, uint16, uint32, complex128]}, {dtype: float16, op: reduce_min}]
    defects: edges/nan_in_an_extreme/*op=reduce_*
    inputs:
      x: {shape: [7, 67], avoid: "[nan] if op in ['reduce_max', 'reduce_min'] else []"}
    overrides:
      - when: {op: reduce_mean, dtype: ints}  # If the sum overflows, the mean has no right answer.
        inputs: {x: {range: [-(largest(dtype) // 40), largest(dtype) // 40]}}
    expr: (op(x, 0), op(x, -1, keepdims=True))
    gradient: true
    bounded: {when: {dtype: [float32, bfloat16, int32]}}

  - name: by_axes
    tier: nightly
    matrix:
      op: [reduce_sum, reduce_mean, reduce_max, reduce_min, reduce_logsumexp]
      dtype: [floats, int32, uint8]
      axis: [null, 0, 1, -1, [0, 2], [-1, 1], []]
      keepdims: [false, true]
    exclude: {op: reduce_logsumexp, dtype: ints}
    tiers:
      standard:
        - {dtype: float32, axis: [1, [0, 2]], keepdims: false}
        - {dtype: bfloat16, axis: [[-1, 1]], keepdims: true}
        - {dtype: float32, axis: none, keepdims: false, op: [reduce_sum, reduce_max]}
    defects: edges/nan_in_an_extreme/*op=reduce_*
    inputs:
      x: {shape: [5, 6, 19], avoid: "[nan] if op in ['reduce_max', 'reduce_min'] else []"}
    overrides:
      - when: {op: reduce_mean, dtype: int32}  # If the sum overflows, the mean has no right answer.
        inputs: {x: {range: [-3e6, 3e6]}}
      - when: {op: reduce_mean, dtype: uint8}
        inputs: {x: {shape: [3, 2, 5], range: [0, 8]}}
    expr: op(x, axis, keepdims)
    gradient: true
    bounded: {when: {dtype: float32, axis: [null, [0, 2]], keepdims: false}, axes: [0, 1]}

  - name: by_length
    about: Around the sizes at which a reduction is vectorised, tiled or split into a tree.
    tier: nightly
    matrix:
      op: [reduce_sum, reduce_mean, reduce_max, reduce_min]
      dtype: [floats, int32, int64]
      n: [1, 2, 15, 32, 33, 255, 1025, 4099, 32771]
      axis: [0, 1]
    tiers:
      standard:
        - {dtype: [float16, bfloat16, int32], n: 4099, op: [reduce_sum, reduce_mean, reduce_max]}
        - {dtype: float32, n: [1, 32771]}
    defects: edges/nan_in_an_extreme/*op=reduce_*
    inputs:
      x: {shape: "[n, 3] if axis == 0 else [3, n]", avoid: "[nan] if op in ['reduce_max', 'reduce_min'] else []"}
    overrides:
      - when: {op: reduce_mean, dtype: ints}  # If the sum overflows, the mean has no right answer.
        inputs: {x: {range: [-(largest(dtype) // n), largest(dtype) // n]}}
    expr: op(x, axis)

  - name: of_nothing
    about: The result is the operation's identity.
    tier: nightly
    matrix: {op: [reduce_sum, reduce_prod, reduce_max, reduce_min, reduce_mean], dtype: [float32, bfloat16, int32, uint8]}
    tiers: {standard: {dtype: [float32, int32]}}
    inputs:
      x: {shape: [3, 0]}
      y: {shape: [3]}
    expr: concat([op(x, 1), y], 0)

  - name: product
    matrix: {dtype: numeric, n: [5, 33]}
    tiers: {nightly: [{dtype: [int16, uint16, uint32]}, {n: 33, dtype: [float16, ints, complex]}]}
    inputs:
      x: {shape: [n, 3, n]}
    overrides:
      - when: {dtype: float16, n: 33}  # The product must stay in range in every order.
        inputs: {x: {range: [0.75, 1.375]}}
    expr: (reduce_prod(x, 0), reduce_prod(x, -1, keepdims=True))
    gradient: true
    bounded: {when: {dtype: [float32, int32], n: 5}, axes: [0, 1]}

  - name: logic
    matrix: {op: [reduce_all, reduce_any], n: [0, 3], axis: [0, 1, null]}
    tiers: {nightly: {axis: none}}
    inputs:
      x: {dtype: bool, shape: "[n, 67] if axis == 0 else [67, n]"}
    expr: op(x, axis)
    bounded: {when: {n: 3, axis: [0, 1]}}

  - name: one_element_decides
    about: In each row, one element differs from the rest. Each place has its turn, and so has none.
    tier: nightly
    matrix:
      op: [reduce_any, reduce_all, reduce_max, reduce_min, argmax, argmin, reduce_prod]
      n: [33, 259, 1031]
      axis: [0, 1]
    tiers: {standard: [{n: 259, axis: 0}, {n: 1031, axis: 1}]}
    let:
      dtype: "'bool' if op in ['reduce_any', 'reduce_all'] else 'int32' if op == 'reduce_prod' else 'float32'"
      lowest_wins: op in ["reduce_all", "reduce_min", "argmin", "reduce_prod"]
    inputs:
      place: {dtype: int32, values: range(n + 1)}
    expr: >-
      op(cast(one_hot(place, n, 1 - lowest_wins, 0 + lowest_wins, axis), dtype), axis)

  - name: running
    matrix:
      op: [cumsum, cumprod]
      dtype: [floats, complex, int32, int64]
      exclusive: [false, true]
      reverse: [false, true]
    tier: nightly
    tiers:
      smoke: {op: cumsum, dtype: float32, exclusive: false, reverse: false}
      standard:
        - {dtype: [bfloat16, float32, complex64, int32, int64], exclusive: false, reverse: false}
        - {dtype: float32}
    inputs:
      x: {shape: [5, 3, 19]}
    overrides:
      - when: {dtype: float16, op: cumprod}  # The product must stay in range in every order.
        inputs: {x: {generator: [cancelling, mantissa, sparse, cancelling, integers, zeros, infinite, nan]}}
    expr: (op(x, 0, exclusive, reverse), op(x, -1, exclusive, reverse))
    gradient: true
    bounded: {when: [{dtype: float32}, {dtype: int32, op: cumsum, exclusive: false}], axes: [0, 2]}

  - name: running_narrow_integers
    matrix: {op: [cumsum, cumprod], dtype: [int8, uint8, int16, uint32]}
    inputs:
      x: {shape: [67]}
    expr: op(x)

  - name: running_long
    about: A long scan is cut into blocks, whose totals are carried.
    tier: nightly
    matrix: {dtype: [floats, int32], n: [16, 17, 129, 1025, 4099], exclusive: [false, true], reverse: [false, true]}
    tiers: {standard: [{dtype: float32, n: [129, 4099]}, {n: 1025, exclusive: false, reverse: false}]}
    inputs:
      x: {shape: [2, n]}
    expr: cumsum(x, 1, exclusive, reverse)

  - name: softmax
    matrix: {op: [softmax, log_softmax, reduce_logsumexp], dtype: floats, n: [1, 7, 259, 4099], axis: [-1, 0]}
    tier: nightly
    tiers:
      smoke: {op: softmax, dtype: float32, n: 7, axis: -1}
      standard:
        - {axis: -1, n: 7}
        - {dtype: float32, n: 7}
        - {dtype: float32, n: 259, op: softmax}
        - {dtype: float32, axis: -1, n: 4099, op: softmax}
    inputs:
      x: {shape: "[n, 5] if axis == 0 else [5, n]"}
    expr: op(x, axis)
    gradient: true
    bounded: {when: {dtype: float32, n: 7, axis: -1}}

  - name: softmax_far_from_zero
    about: Only a shift by the maximum keeps the exponentials in range.
    matrix: {op: [softmax, log_softmax, reduce_logsumexp], dtype: [float32, float64], centre: [-1000, 1000]}
    tiers: {nightly: {dtype: float64}}
    inputs:
      x: {shape: [9, 33], range: [centre - 8, centre + 8]}
    expr: op(x, -1)

  - name: first_extreme
    about: Of equal values, the first wins.
    tier: nightly
    matrix: {op: [argmax, argmin], dtype: [floats, ints, bool], n: [1, 7, 259, 4099], axis: [0, -1]}
    tiers:
      smoke: {op: argmax, dtype: float32, n: 7, axis: -1}
      standard:
        - {dtype: [float16, bfloat16, float32, float64, int8, int32, int64, uint8, uint64, bool], axis: -1, n: 259}
        - {dtype: float32, n: [7, 259, 4099]}
        - {dtype: float32, axis: 0, op: argmax}
        - {dtype: float32, axis: -1, op: argmin}
    inputs:
      x: {shape: "[n, 9] if axis == 0 else [9, n]"}
    expr: (op(x, axis), op(x, axis, output_type="int32"))
    bounded: {when: {dtype: float32, n: 7}}

  - name: sort
    tier: nightly
    matrix: {dtype: [floats, ints], direction: [ASCENDING, DESCENDING], n: [1, 7, 259, 1031], axis: [0, -1]}
    tiers:
      smoke: {dtype: float32, direction: ASCENDING, n: 7, axis: -1}
      standard: [{dtype: float32, n: 7}, {dtype: float32, n: 1031, axis: -1}, {n: 259, axis: -1, direction: ASCENDING}]
    inputs:
      x: {shape: "[n, 3] if axis == 0 else [3, n]"}
    expr: sort(x, axis, direction)
    gradient: true
    bounded: {when: {dtype: float32, n: 7, axis: -1}}

  - name: top_k
    about: Of equal values, the first comes first.
    tier: nightly
    matrix:
      dtype: [floats, ints]
      size: [{n: 7, k: 1}, {n: 7, k: 7}, {n: 259, k: 5}, {n: 259, k: 130}, {n: 4099, k: 17}]
    tiers: {standard: [{dtype: float32}, {k: 5}]}
    inputs:
      x: {shape: [2, 3, n]}
    expr: top_k(x, k)
    gradient: true
    bounded: {when: {dtype: float32, k: [1, 7, 5]}, axes: [0, 2]}

smoke:
  - by_axes/dtype=float32,axis=0x2,keepdims=false,op=reduce_logsumexp
  - logic/axis=0,n=3,op=reduce_all
  - one_element_decides/axis=0,n=259,op=reduce_any
  - product/dtype=float32,n=33
  - running/dtype=float32,exclusive=false,op=cumprod,reverse=false
  - softmax/dtype=float32,axis=-1,n=7,op=log_softmax
  - top_k/dtype=float32,k=1,n=7
