version: 1
about: Ops whose result's shape depends on values, and ops that take such a result.
define:
  kept: "lambda x, mask: boolean_mask(x, mask)"
cases:
  - name: where
    matrix: {dtype: [bool, float32, int32, complex64], shape: [[9], [3, 4], [2, 3, 2], [0]]}
    include: [{dtype: bool, shape: []}]
    tiers:
      smoke: {dtype: bool, shape: [[9]]}
      nightly: {dtype: [int32, complex64], shape: [[3, 4], [2, 3, 2], [0]]}
    inputs:
      condition: {shape: shape}
    expr: where(condition)
    bounded: {when: {dtype: bool, shape: [[9], [3, 4]]}}

  - name: boolean_mask
    tier: nightly
    matrix:
      dtype: all
      form:
        vector: {shape: [19], of_mask: [19], axis: 0}
        rows: {shape: [7, 3], of_mask: [7], axis: 0}
        columns: {shape: [3, 7], of_mask: [7], axis: 1}
        two_axes: {shape: [3, 4, 2], of_mask: [3, 4], axis: 0}
        long: {shape: [1031], of_mask: [1031], axis: 0}
    tiers:
      smoke: {dtype: float32, form: vector}
      standard: [{dtype: float32}, {form: rows, dtype: [bfloat16, int8, int64, complex64, bool]}]
    inputs:
      x: {shape: shape}
      mask: {dtype: bool, shape: of_mask}
    expr: boolean_mask(x, mask, axis)
    gradient: true
    bounded: {when: {dtype: float32, form: [vector, rows]}}

  - name: mask_from_the_data
    inputs:
      x: {shape: [33]}
    expr: (boolean_mask(x, x > 0), reduce_sum(boolean_mask(x, x < 0)), size(where(x > 1)))
    gradient: true

  - name: unique
    about: Each value keeps the place where it first came.
    matrix: {dtype: [floats, int8, int32, int64, uint64], n: [1, 9, 131], out_dtype: [int32, int64]}
    tier: nightly
    tiers: {standard: [{dtype: [float32, int32, int64], out_dtype: int32}, {n: 9, dtype: [bfloat16, int8, uint64], out_dtype: int64}]}
    inputs:
      x: {shape: [n]}
    expr: unique(x, out_dtype)
    bounded: {when: {dtype: int32, n: 9}}

  - name: partition
    matrix: {dtype: [float32, int64], parts: [1, 2, 5], of_partitions: [[], [9], [9, 2]], mode: [parameter, constant]}
    tier: nightly
    tiers:
      standard:
        - {dtype: float32, mode: parameter, parts: [2, 5]}
        - {of_partitions: 9, parts: 5}
        - {dtype: float32, mode: parameter, of_partitions: scalar}
    inputs:
      data: {shape: [9, 2, 3]}
      partitions: {dtype: int32, shape: of_partitions, range: [0, parts - 1], as: mode}
    expr: dynamic_partition(data, partitions, parts)
    gradient: true
    bounded: {axes: [0], when: {dtype: float32, mode: parameter, parts: 2, of_partitions: [[9]]}}

  - name: stitch
    matrix:
      dtype: [float32, int64]
      form:
        interleaved: {first: [0, 2, 4], second: [3, 1]}
        one_empty: {first: [2, 0, 1], second: []}
        of_matrices: {first: [[5, 0], [2, 3]], second: [1, 4]}
    let: {lead: "[2, 2] if form == 'of_matrices' else [3]"}
    inputs:
      i: {dtype: int32, values: first}
      j: {dtype: int32, values: second}
      x: {shape: "lead + [3]"}
      y: {shape: "[len(second), 3]"}
    expr: dynamic_stitch([i, j], [x, y])
    gradient: true
    bounded: {inputs: x, axes: [-1], when: {dtype: float32, form: interleaved}}

  - name: stitch_twice
    about: Of two slices for one index, the later wins.
    inputs:
      x: {shape: [3, 2]}
      y: {shape: [2, 2]}
    expr: dynamic_stitch([[0, 1, 2], [1, 3]], [x, y])

  - name: partition_and_stitch
    about: The usual way to treat some elements unlike the others.
    inputs:
      x: {shape: [9]}
      which: {dtype: int32, shape: [9], range: [0, 1]}
    expr: >-
      (lambda parts: dynamic_stitch(dynamic_partition(range(size(x)), which, 2), [parts[0], -parts[1]]))(
          dynamic_partition(x, which, 2))
    gradient: true

  - name: sizes_as_parameters
    about: TensorFlow compiles such a size in, and so compiles again for each new one.
    matrix:
      op:
        slice: {expr: "slice(x, [1, 0], [n, 2])"}
        slice_from: {expr: "slice(x, [n, 0], [2, -1])"}
        head: {expr: "x[:n]"}
        row: {expr: "x[n]"}
        range: {expr: "cast(range(n), 'float32') * x[0, 0]"}
        range_in_steps: {expr: "gather(x, range(1, n + 2, 2))"}
        reshape: {expr: "reshape(x[:n], [n, 2, 2])"}
        tile: {expr: "tile(x, [n, 1])"}
        fill: {expr: "fill([n, 2], x[0, 0])"}
        broadcast_to: {expr: "broadcast_to(x[0], [n, 4])"}
        pad: {expr: "pad(x, [[0, n], [0, 0]])"}
    inputs:
      x: {shape: [6, 4]}
      n: {dtype: int32, shape: [], range: [0, 3], generator: [mantissa, zeros, positive]}
    gradient: true

  - name: sizes_from_a_mask
    about: Here the size stays unknown to the compiler.
    tier: nightly
    matrix:
      count: [0, 2]
      op:
        slice: {expr: "slice(x, [1, 0], [size(kept(z, mask)), 2])"}
        slice_from: {expr: "slice(x, [size(kept(z, mask)), 0], [2, -1])"}
        head: {expr: "x[:size(kept(z, mask))]"}
        row: {expr: "x[size(kept(z, mask))]"}
        range: {expr: "cast(range(size(kept(z, mask))), 'float32') * x[0, 0]"}
        range_in_steps: {expr: "gather(x, range(1, size(kept(z, mask)) + 2, 2))"}
        reshape: {expr: "reshape(kept(x[:3], mask), [size(kept(z, mask)), 2, 2])"}
        tile: {expr: "tile(x, [size(kept(z, mask)), 1])"}
        fill: {expr: "fill([size(kept(z, mask)), 2], x[0, 0])"}
        broadcast_to: {expr: "broadcast_to(x[0], [size(kept(z, mask)), 4])"}
    tiers: {standard: {count: 2}}
    inputs:
      x: {shape: [6, 4]}
      z: {dtype: int32, shape: [3]}
      mask: {dtype: bool, values: "[count > 0, false, count > 1]"}
    gradient: true

  - name: like_another
    matrix:
      op:
        fill: {expr: "fill(shape(x), y[0]) + x"}
        range: {expr: "cast(range(shape(x)[0]), 'float32')[:, None] * x"}
        reshape: {expr: "reshape(reshape(x, [-1]), shape(x))"}
        broadcast_to: {expr: "broadcast_to(y[0], shape(x)) * x"}
    inputs:
      x: {shape: [4, 2]}
      y: {shape: [3]}
    gradient: true
    bounded: true

  - name: range
    matrix:
      dtype: [int32, int64, float32, float64]
      ends: [[0, 5, 1], [3, 3, 1], [-4, 7, 3], [9, -2, -4]]
    tiers: {nightly: {dtype: [int64, float64]}}
    inputs:
      start: {values: "ends[0]"}
      limit: {values: "ends[1]"}
      delta: {values: "ends[2]"}
      x: {shape: []}
    expr: range(start, limit, delta) * x

  - name: branches_of_two_shapes
    matrix:
      form:
        longer: {expr: "cond(p, lambda: x[:2], lambda: x * 2)"}
        empty: {expr: "cond(p, lambda: x[:0], lambda: x * 2)"}
        transposed: {expr: "cond(p, lambda: transpose(x), lambda: x * 2)"}
        summed: {expr: "reduce_sum(cond(p, lambda: x[:2], lambda: x * 2), 0)"}
        masked: {expr: "cond(p, lambda: kept(x, [true, false, true, true, false]), lambda: x * 2)"}
    inputs:
      p: {dtype: bool, shape: []}
      x: {shape: [5, 3]}
    gradient: true

  - name: consumers
    about: Ops on what a mask has kept, which may be none or all.
    matrix:
      op:
        mean: {expr: "reduce_sum(kept(x, mask), 0) / cast(size(kept(x, mask)) + 1, 'float32')"}
        matmul: {expr: "matmul(kept(x, mask), kept(x, mask), transpose_a=True)"}
        concat: {expr: "concat([kept(x, mask), x, kept(x, ~mask)], 0)"}
        cumsum: {expr: "cumsum(kept(x, mask))"}
        softmax: {expr: "softmax(kept(x, mask), 0)"}
        gather: {expr: "gather_nd(x, where(mask))"}
        scatter: {expr: "tensor_scatter_nd_add(x, where(mask), kept(x, mask))"}
        twice: {expr: "kept(kept(x, mask), kept(x[:, 0] > 0, mask))"}
        guarded: {expr: "cond(reduce_any(mask), lambda: gather(kept(x, mask), 0), lambda: x[0])"}
        in_a_loop: {expr: "while_loop(lambda i, s: i < 3, lambda i, s: (i + 1, s + reduce_sum(kept(x, roll(mask, i, 0)), 0)), [0, x[0]], maximum_iterations=3)[1]"}
    inputs:
      x: {shape: [7, 3]}
      mask: {dtype: bool, shape: [7]}
    gradient: true

  - name: two_of_four
    about: Small programs with a known answer.
    matrix:
      form:
        last: {expr: "kept(x, mask)[-1]", expect: 3}
        roll: {expr: "roll(kept(x, mask), 1, 0)", expect: [3, 1]}
        indices_beside_a_column: {expr: "concat([where(~mask), column], 1)", expect: [[1, 70], [3, 80]]}
        indices_as_words: {expr: "bitcast(where(~mask), 'int32')", expect: [[[1, 0]], [[3, 0]]]}
    inputs:
      x: {values: [1, 2, 3, 4]}
      mask: {dtype: bool, values: [true, false, true, false]}
      column: {dtype: int64, values: [[70], [80]]}

  - name: two_of_four_joined
    inputs:
      x: {values: [1, 2, 3, 4]}
      mask: {dtype: bool, values: [true, false, true, false]}
    expr: "(lambda k: reduce_sum(square(concat([k, 2 * k], 0))))(kept(x, mask))"
    gradient: true
    cotangent: 1

smoke:
  - partition/dtype=float32,mode=constant,of_partitions=9,parts=5
  - sizes_as_parameters/op=slice
  - sizes_as_parameters/op=tile
  - sizes_from_a_mask/gradient/count=2,op=fill
  - stitch/dtype=float32,form=one_empty
  - unique/dtype=float32,n=1,out_dtype=int32
  - where/dtype=float32,shape=2x3x2
