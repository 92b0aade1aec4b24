version: 1
cases:
  - name: two_matrices
    about: One above the other, and side by side.
    tier: smoke
    matrix: {dtype: all, axis: [0, 1]}
    tiers: {nightly: {axis: 0}}
    inputs:
      a: {shape: [4, 4]}
      b: {shape: [4, 4]}
    expr: concat([a, b], axis)

  - name: int32_rows
    tier: smoke
    matrix: {mode: [parameter, constant]}
    inputs:
      a: {dtype: int32, shape: [2, 3], as: mode}
      b: {dtype: int32, shape: [2, 3], as: mode}
    expr: concat([a, b], axis=0)

  - name: tuple_or_list
    tier: smoke
    inputs:
      a: {shape: [4, 4]}
      b: {shape: [4, 4]}
    expr: (concat((a, b), 0), concat([a, b], 0))

  - name: random_rank_5
    tier: nightly
    matrix: {dtype: [float32, int32, bfloat16], draw: range(5)}
    include: [{dtype: all, draw: 5}]
    tiers:
      smoke: {draw: 0}
      standard: {draw: 1}
    let:
      axis: randint(0, 4)
      base: "[randint(1, 4) for _ in range(5)]"
    inputs:
      xs:
        count: randint(2, 9)
        shape: "base[:axis] + [randint(1, 4)] + base[axis + 1:]"
    expr: concat(xs, axis)
    gradient: true

  - name: three_widths
    about: Parts of 1, 2 and 6 along the first, the middle and the last axis.
    tier: nightly
    matrix: {dtype: [floats, complex], axis: "range(-3, 3)"}
    tiers: {smoke: {dtype: float32}}
    let: {rest: [10, 2], at: axis % 3}
    inputs:
      xs: {count: 3, shape: "rest[:at] + [[1, 2, 6][i]] + rest[at:]"}
    expr: concat(xs, axis)
    gradient: true

  - name: every_axis
    tier: nightly
    matrix:
      dtype: [float32, int8]
      rank: range(1, 9)
      axis: range(-rank, rank)
    tiers:
      smoke: {dtype: float32, rank: 8, axis: [-8, 4]}
      standard:
        - {dtype: float32, rank: [1, 2, 3, 8]}
        - {dtype: float32, axis: [0, 1, 2, 3, 4, 5], rank: [4, 6]}
        - {axis: [-1, 2, -4, 5, -7], rank: 8}
        - {axis: [0, 3], rank: 4}
        - {axis: [1, 4], rank: 6}
    let: {base: "[3, 2, 4, 2, 1, 3, 2, 2][:rank]", at: axis % rank}
    inputs:
      xs: {count: 3, shape: "base[:at] + [[2, 1, 3][i]] + base[at + 1:]"}
    expr: concat(xs, axis)

  - name: high_rank_gradient
    matrix: {rank: [4, 6, 8], axis: "[0, rank // 2, -2, -1]"}
    tiers: {nightly: {rank: 6}}
    let: {base: "[3, 2, 4, 2, 1, 3, 2, 2][:rank]", at: axis % rank}
    inputs:
      xs: {count: 3, shape: "base[:at] + [[2, 1, 3][i]] + base[at + 1:]"}
    expr: concat(xs, axis)
    gradient: true

  - name: every_dtype
    about: Each dtype on each path that a copy may take.
    tier: nightly
    matrix:
      dtype: [all, float8s, quantized]
      form:
        vectors: {before: [], sizes: [5, 130, 17], after: [], axis: 0}
        middle: {before: [3], sizes: [2, 1, 4, 3], after: [5], axis: -2}
        last: {before: [2, 9], sizes: [33, 1, 7], after: [], axis: -1}
        rank_6: {before: [2, 3, 2], sizes: [1, 2], after: [2, 3], axis: 3}
        with_empty: {before: [3], sizes: [0, 2, 0, 3, 0], after: [], axis: 1}
        twenty: {before: [2], sizes: [1, 2, 3, 4, 1, 2, 3, 4, 1, 2, 3, 4, 1, 2, 3, 4, 1, 2, 3, 4], after: [], axis: 1}
        large: {before: [67], sizes: [1025, 63], after: [], axis: 1}
    tiers:
      smoke: {form: middle, dtype: [float8_e4m3fn, qint8, bool, int64]}
      standard:
        - {dtype: [float16, bfloat16, float32, float64, int8, int16, int32, int64, uint8, complex64, complex128, bool], form: [middle, last, large]}
        - {dtype: [bfloat16, float32, int8, complex128]}
        - {form: middle}
    inputs:
      xs: {count: len(sizes), shape: "before + [sizes[i]] + after"}
    expr: concat(xs, axis)

  - name: sub_byte
    about: Two elements share a byte inside XLA, and have a byte each in TensorFlow.
    matrix: {dtype: int4s, axis: [0, 1]}
    tiers: {smoke: {dtype: int4, axis: 0}}
    inputs:
      xs: {count: 2, shape: [3, 4]}
    expr: concat(xs, axis)

  - name: operand_count
    matrix:
      count: [1, 2, 3, 5, 8, 9, 17, 33, 65, 129, 257]
      axis: [0, -1]
    tiers:
      smoke: {count: [1, 65], axis: 0}
      nightly: {axis: 0}
    inputs:
      xs: {count: count, shape: "[1 + i % 3, 2] if axis == 0 else [2, 1 + i % 3]"}
    expr: concat(xs, axis)

  - name: operand_count_by_dtype
    matrix: {dtype: [bfloat16, float16, float64, int32, int64, uint8, complex64, bool], count: [1, 70]}
    tiers: {nightly: {count: 1}}
    inputs:
      xs: {count: count, shape: [2, 3]}
    expr: concat(xs, axis=1)

  - name: operand_count_gradient
    about: Past 16 operands, TensorFlow works the offsets out in another way.
    matrix: {count: [1, 9, 17, 70], axis: [0, -1], mode: [parameter, dynamic]}
    tiers: {nightly: [{count: [9, 17]}, {axis: 0, mode: dynamic}]}
    inputs:
      xs: {count: count, as: mode, shape: "[1 + i % 3, 2] if axis == 0 else [2, 1 + i % 3]"}
    expr: concat(xs, axis)
    gradient: true

  - name: thousand_and_one
    about: More operands than a GPU kernel can take as arguments.
    matrix: {axis: [0, 1]}
    inputs:
      xs: {shape: [7, 13], count: 1001}
    expr: concat(xs, axis)

  - name: thousand_and_one_gradient
    tier: nightly
    inputs:
      xs: {shape: [7, 13], count: 1001}
    expr: concat(xs, axis=1)
    gradient: true

  - name: vector_edges
    about: The seam falls just before, on and just after the edge of a vector or a tile.
    matrix:
      dtype: [float32, bfloat16, int8, float64]
      n: [7, 8, 9, 15, 16, 17, 31, 32, 33, 63, 64, 65, 127, 128, 129, 255, 256, 257, 511, 512,
          513, 1023, 1024, 1025, 2049, 4095, 4096, 4097]
      axis: [0, 1]
    tiers:
      smoke: {dtype: float32, n: [33, 128, 1025]}
      standard: [{dtype: float32, axis: 1}, {axis: 1, n: [17, 128, 257, 4097]}]
    tier: nightly
    inputs:
      xs: {count: 3, shape: "[[n, 3, n][i], 3] if axis == 0 else [3, [n, 3, n][i]]"}
    expr: concat(xs, axis)

  - name: large
    about: Enough for several threads or blocks, and for offsets past 16 and 20 bits.
    matrix:
      dtype: [float32, int8]
      form:
        vectors: {a: [700001], b: [400003], axis: 0}
        rows: {a: [1031, 515], b: [1027, 515], axis: 0}
        columns: {a: [2053, 259], b: [2053, 263], axis: 1}
        thin: {a: [70001, 1], b: [70001, 2], axis: -1}
    inputs:
      x: {shape: a}
      y: {shape: b}
    expr: concat([x, y], axis)

  - name: large_gradient
    matrix: {axis: [0, 1]}
    inputs:
      xs: {count: 2, shape: [257, 259]}
    expr: concat(xs, axis)
    gradient: true

  - name: zero_size
    matrix:
      outer: [[], [2]]
      inner: [[], [3]]
      n0: [0, 1, 2]
      n1: [0, 1, 2]
      dtype: float64
    tiers:
      smoke: {outer: [2], inner: [3], n0: 0}
      nightly: [{inner: 3}, {n0: 2}]
    inputs:
      a: {shape: "outer + [n0] + inner"}
      b: {shape: "outer + [n1] + inner"}
    expr: concat([a, b], len(outer))
    gradient: true

  - name: empty_elsewhere
    about: The empty axis is not the one that is joined.
    matrix: {axis: [0, 2]}
    inputs:
      xs: {count: 2, shape: [2, 0, 3]}
    expr: concat(xs, axis)
    gradient: true

  - name: repeated_operand
    tier: nightly
    matrix: {dtype: [float32, float16, int32, complex64], axis: [0, 1]}
    tiers: {standard: {dtype: [float32, int32]}}
    inputs:
      a: {shape: [3, 5]}
      b: {shape: [3, 5]}
    expr: (concat([a, b, a, a], axis), concat([b, b], axis))
    gradient: true

  - name: nested
    about: A simplifier flattens these, which is right only where the axes agree.
    matrix: {inner: [0, 1], outer: [0, 1]}
    inputs:
      xs: {count: 4, shape: [3, 5]}
    expr: concat([concat(xs[:2], inner), concat(xs[2:], inner)], outer)
    gradient: true

  - name: of_slices
    about: A simplifier merges neighbouring slices, which is right only in order and without gaps.
    matrix:
      parts:
        in_order: {cuts: [[0, 2], [2, 5], [5, 8]]}
        swapped: {cuts: [[4, 8], [0, 4]]}
        gap: {cuts: [[0, 3], [4, 8]]}
        overlap: {cuts: [[0, 5], [3, 8]]}
      step: [1, 2]
    tiers: {nightly: {parts: overlap}}
    inputs:
      x: {shape: [3, 8]}
    expr: concat([x[:, cut[0]:cut[1]:step] for cut in cuts], axis=1)
    gradient: true

  - name: with_constant
    matrix: {dtype: [float32, bfloat16, int64], place: [0, 1, 2]}
    inputs:
      xs: {count: 2, shape: [2, 3]}
      c: {shape: [2, 2], as: constant, generator: special}
    expr: concat(xs[:place] + [c] + xs[place:], axis=1)

  - name: with_filled_constant
    about: A simplifier makes this a pad, whose value must keep its sign.
    matrix: {fill: [0.0, -0.0, 1.5, nan], first: [true, false]}
    inputs:
      x: {shape: [3, 4]}
      c: {shape: [3, 2], values: fill, as: constant}
    expr: concat([c, x] if first else [x, c], axis=1)

  - name: dynamic_shapes
    matrix: {dtype: [float32, int32, complex64], axis: [0, 1, -1]}
    tiers:
      smoke: {dtype: float32, axis: 1}
      nightly: {dtype: complex64}
    let: {at: axis % 3}
    inputs:
      xs: {count: 3, as: dynamic, shape: "[2, 3, 4][:at] + [[2, 0, 5][i]] + [2, 3, 4][at + 1:]"}
    expr: concat(xs, axis)
    gradient: true

  - name: axis_as_tensor
    matrix: {index_dtype: [int32, int64], axis: [1, -2]}
    inputs:
      xs: {count: 2, shape: [2, 3]}
      which: {dtype: index_dtype, values: axis}
    expr: concat(xs, which)

  - name: offsets
    tier: smoke
    inputs:
      axis: {dtype: int32, values: 1}
      shapes: {dtype: int32, count: 3, values: [2, "[3, 7, 20][i]", 5]}
    expr: concat_offset(axis, shapes)
    expect: [[0, 0, 0], [0, 3, 0], [0, 10, 0]]

  - name: offsets_by_axis
    matrix: {axis: [0, 2, -1]}
    let: {at: axis % 3}
    expr: concat_offset(axis, [[2, 3, 4][:at] + [n] + [2, 3, 4][at + 1:] for n in [5, 0, 1, 9]])

  - name: no_scalars
    tier: smoke
    inputs:
      seven: {dtype: int32, values: 7, as: constant}
      axis: {dtype: int32, values: 0}
    expr: concat([seven, seven, seven], axis)
    raises: Can't concatenate scalars \(use tf\.stack instead\)

  - name: sizes_differ
    matrix: {mode: [parameter, dynamic], other: [[2, 4], [2, 1], [0, 4]]}
    tiers: {smoke: {other: [2, 4]}}
    inputs:
      a: {shape: [2, 3], as: mode}
      b: {shape: other, as: mode}
    expr: concat([a, b], axis=0)
    raises: in both shapes must be equal

  - name: ranks_differ
    matrix: {mode: [parameter, dynamic]}
    inputs:
      a: {shape: [2, 3], as: mode}
      b: {shape: [3], as: mode}
    expr: concat([a, b], axis=0)
    raises: must be rank 2|Ranks of all input tensors should match

  - name: axis_out_of_range
    matrix: {axis: [2, -3], tensor_axis: [false, true]}
    inputs:
      xs: {count: 2, shape: [2, 3]}
      which: {dtype: int32, values: axis}
    expr: concat(xs, which if tensor_axis else axis)
    raises: must be at least rank 3|dimensions in the range \[-2, 2\)

  - name: dtypes_differ
    inputs:
      a: {shape: [2]}
      b: {shape: [2], dtype: int32}
    expr: concat([a, b], axis=0)
    raises: types \[float32, int32\] that don't all match

smoke:
  - offsets_by_axis/axis=2
