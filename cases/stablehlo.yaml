version: 1
about: The ops of StableHLO's specification that TensorFlow never lowers to.
cases:
  - name: cbrt
    matrix: {dtype: floats}
    inputs: {x: {shape: [67]}}
    expr: stablehlo.cbrt(x)

  - name: count_leading_zeros
    matrix: {dtype: ints}
    inputs: {x: {shape: [67]}}
    expr: stablehlo.count_leading_zeros(x)

  - name: dynamic_iota
    matrix: {dtype: numeric}
    inputs: {x: {shape: [3, 5]}}
    expr: x + stablehlo.dynamic_iota([3, 5], 1, dtype)

  - name: dynamic_shapes
    matrix:
      dtype: all
      op:
        broadcast: {expr: "stablehlo.dynamic_broadcast_in_dim(x, [5, 2, 4], [2, 0])"}
        pad: {expr: "stablehlo.dynamic_pad(x, fill, [1, -2], [0, 3], [2, 1])"}
        gather: {expr: "stablehlo.dynamic_gather(x, at, [1, 3], [1], [0], [0, 1], 1)"}
    tier: nightly
    tiers: {standard: {dtype: [float32, bfloat16, int32, uint8, complex64, bool]}}
    inputs:
      x: {shape: [4, 5]}
      fill: {shape: []}
      at: {dtype: int32, shape: [6, 2], range: [-1, 5]}

  - name: dynamic_conv
    matrix: {dtype: [float32, float64]}
    inputs:
      x: {shape: [2, 6, 5, 3]}
      filters: {shape: [2, 3, 3, 4]}
    expr: stablehlo.dynamic_conv(x, filters, [[1, 0], [2, 1]], [2, 1])

  - name: composite
    matrix: {dtype: numeric}
    tier: nightly
    tiers: {standard: {dtype: [float32, bfloat16, int32, complex64]}}
    inputs:
      x: {shape: [3, 5]}
      y: {shape: [3, 5]}
    expr: stablehlo.composite(x, y)

  - name: tuple
    matrix: {dtype: all}
    tier: nightly
    tiers: {standard: {dtype: [float32, int32, bool]}}
    inputs:
      x: {shape: [3]}
      y: {shape: [3]}
    expr: stablehlo.tuple([x, y], 1), stablehlo.tuple([x, y], 0)

  - name: after_all
    inputs: {x: {dtype: float32, shape: [3]}}
    expr: stablehlo.after_all(x)

  - name: ids
    matrix: {op: [stablehlo.partition_id, stablehlo.replica_id]}
    inputs: {x: {dtype: uint32, shape: []}}
    expr: x + op()

  - name: collectives
    about: The device is the only one of its group, so each gives its operand back.
    matrix:
      dtype: [float32, bfloat16, int32]
      op: [stablehlo.all_gather, stablehlo.all_reduce, stablehlo.all_to_all, stablehlo.collective_broadcast,
           stablehlo.collective_permute, stablehlo.reduce_scatter]
    tier: nightly
    tiers: {standard: {dtype: float32}}
    inputs: {x: {shape: [4, 3]}}
    expr: op(x)
