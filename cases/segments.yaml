version: 1
about: Segments, scatters, searches and counts.
define:
  not_finite: "lambda dtype: [nan, inf, -inf] if dtype in ['float16', 'bfloat16', 'float32', 'float64'] else []"
cases:
  - name: unsorted
    about: Segment 5 is often empty, and a negative id drops its row.
    tier: nightly
    matrix: {op: [unsorted_segment_max, unsorted_segment_min, unsorted_segment_prod], dtype: [floats, ints], n: 7}
    include: [{op: unsorted_segment_prod, dtype: complex}, {dtype: float32, n: 0}, {dtype: float32, n: 67}]
    tiers: {standard: {dtype: [float32, int32, uint8], n: 7}, smoke: {dtype: int32, op: unsorted_segment_max}}
    defects: [edges/nan_in_another_extreme, segments/infinite_segment, segments/dropped_from_a_product]
    inputs:
      x: {shape: [n, 5], avoid: "[] if op == 'unsorted_segment_prod' else not_finite(dtype)"}
      ids: {dtype: int32, shape: [n], range: ["-(op != 'unsorted_segment_prod' or dtype == 'int32')", 5 + n // 4]}
    expr: op(x, ids, 6 + n // 4)
    gradient: true
    bounded: {when: {dtype: float32, n: 7}, axes: [0]}

  - name: infinite_segment
    matrix: {op: [unsorted_segment_max, unsorted_segment_min]}
    inputs:
      x: {values: [-inf, inf]}
    expr: op(x, [0, 1], 2)

  - name: dropped_from_a_product
    about: A row with a negative id has no part in the result.
    inputs:
      x: {values: [inf, 2]}
    expr: unsorted_segment_prod(x, [0, -1], 1)
    gradient: only
    cotangent: 1

  - name: sorted
    tier: nightly
    matrix:
      op: [raw_ops.SegmentMaxV2, raw_ops.SegmentMinV2, raw_ops.SegmentProdV2, raw_ops.SegmentSumV2]
      dtype: [floats, ints]
    include: [{op: raw_ops.SegmentProdV2, dtype: complex}, {op: raw_ops.SegmentSumV2, dtype: complex}]
    tiers: {standard: {dtype: [float32, int32]}}
    defects: [edges/nan_in_another_extreme, segments/infinite_segment]
    inputs:
      x: {shape: [9, 5], avoid: "not_finite(dtype) if op in ['raw_ops.SegmentMaxV2', 'raw_ops.SegmentMinV2'] else []"}
      ids: {dtype: int64, shape: [9], range: [0, 5]}
    expr: op(data=x, segment_ids=sort(ids), num_segments=6)

  - name: scatter
    tier: nightly
    matrix: {op: [tensor_scatter_nd_max, tensor_scatter_nd_min, tensor_scatter_nd_sub], dtype: [floats, ints], depth: 1, n: 7}
    include: [{dtype: float32, depth: 2}, {dtype: float32, n: 0}, {op: tensor_scatter_nd_sub, dtype: complex}]
    tiers: {standard: {dtype: [float32, int32], n: 7}}
    defects: edges/nan_in_another_extreme
    let: {lost: "[] if op == 'tensor_scatter_nd_sub' else not_finite(dtype)[:1]"}
    inputs:
      updates: {shape: "[n, 5] if depth == 1 else [n]", avoid: lost}
      x: {shape: [4, 5], avoid: lost}
      at: {dtype: int32, shape: [n, depth], range: [0, 3]}
    expr: op(x, at, updates)
    gradient: true
    bounded: {when: {dtype: float32, depth: 1, n: 7}, axes: [0]}

  - name: search
    tier: nightly
    matrix: {dtype: [floats, ints], side: [left, right], n: 19}
    include: [{dtype: float32, n: 1}, {dtype: float32, n: 300}]
    tiers: {standard: {dtype: [float32, int64, uint8], n: 19}}
    inputs:
      x: {shape: [3, n]}
      sought: {shape: [3, 7]}
    let: {rows: sort(x)}
    expr: searchsorted(rows, concat([sought, rows], 1), side)

  - name: search_in_a_run_time_size
    matrix: {side: [left, right]}
    inputs:
      rows: {values: [[1, 2, 2, 5, 9], [-3, 0, 0, 0, 4]]}
      sought: {shape: [2, 7], range: [-4, 10], generator: [integers, moderate]}
    expr: searchsorted(rows, sought, side, "int64")
    bounded: {inputs: [rows, sought], axes: [1]}

  - name: bincount
    about: TensorFlow's function needs the bins at compile time, and the kernels do not.
    tier: nightly
    matrix:
      dtype: [float32, float64, int32, int64]
      form:
        weights: {expr: "bincount(fixed, weights, 6, 6)"}
        rows: {expr: "bincount(fixed, weights, axis=-1)"}
        Bincount: {expr: "raw_ops.Bincount(arr=bins[0], size=6, weights=weights[0])"}
        Bincount_of_a_matrix: {expr: "raw_ops.Bincount(arr=bins, size=6, weights=weights)"}
        DenseBincount: {expr: "raw_ops.DenseBincount(input=bins, size=6, weights=weights)"}
        counts: {expr: "raw_ops.DenseBincount(input=bins[0], size=6, weights=none)"}
        binary: {expr: "raw_ops.DenseBincount(input=bins, size=6, weights=none, binary_output=True)"}
    tiers: {standard: [{dtype: float32}, {dtype: int32, form: counts}]}
    inputs:
      weights: {shape: [3, 11]}
      bins: {dtype: int32, shape: [3, 11], range: [0, 7]}
      fixed: {dtype: int32, shape: [3, 11], range: [0, 7], as: constant}
      none: {shape: [0], as: constant}
    bounded: {when: {dtype: float32, form: [weights, DenseBincount]}, axes: [1]}

  - name: in_top_k
    matrix: {k: [0, 1, 3], index_dtype: [int32, int64]}
    tiers: {nightly: {index_dtype: int64}}
    inputs:
      x: {shape: [19, 5]}
      classes: {dtype: index_dtype, shape: [19], range: [0, 4]}
    expr: in_top_k(classes, x, k)
    bounded: {when: {k: 3, index_dtype: int32}}

  - name: reverse_sequence
    tier: nightly
    matrix: {dtype: all, axes: {rows: {along: 1, batch: 0}}}
    include: [{dtype: float32, axes: {columns: {along: 0, batch: 2}}}]
    tiers: {standard: {dtype: [float32, uint8]}}
    inputs:
      x: {shape: [4, 6, 3]}
      lengths: {dtype: int32, shape: "[[4, 6, 3][batch]]", range: [0, "[4, 6, 3][along]"]}
    expr: reverse_sequence(x, lengths, along, batch)
    gradient: true
    bounded: {when: {dtype: float32, axes: rows}, axes: [0, 1]}

  - name: places
    matrix:
      dtype: [int32, int64]
      form:
        invert_permutation: {expr: invert_permutation(x)}
        unravel_index: {expr: "unravel_index(x, [2, 4, 3])"}
    inputs:
      x: {shape: [19], range: [0, 18], generator: distinct}
    bounded: {when: {dtype: int32}}

  - name: bucketize
    matrix: {dtype: [float32, float64, int32, int64]}
    inputs:
      x: {shape: [3, 67]}
    expr: raw_ops.Bucketize(input=x, boundaries=[-2.0, 0.0, 0.0, 1.0, 3.0, 1000.0])
    bounded: {when: {dtype: float32}, axes: [0]}

  - name: empty
    tier: nightly
    matrix:
      form:
        search: {expr: "searchsorted(x, x)"}
        bincount: {expr: "raw_ops.DenseBincount(input=none, size=3, weights=x[:, 0])"}
        in_top_k: {expr: "in_top_k(none, x, 1)"}
        reverse_sequence: {expr: "reverse_sequence(x, none, 1)"}
        invert_permutation: {expr: invert_permutation(none)}
    inputs:
      x: {shape: [0, 3]}
      none: {dtype: int32, shape: [0]}

smoke:
  - bincount/dtype=float32,form=rows
  - in_top_k/index_dtype=int32,k=0
  - places/dtype=int32,form=unravel_index
  - reverse_sequence/dtype=float32,along=0,batch=2
  - scatter/dtype=float32,depth=1,n=7,op=tensor_scatter_nd_max
  - scatter/dtype=float32,depth=1,n=7,op=tensor_scatter_nd_min
  - scatter/dtype=float32,depth=1,n=7,op=tensor_scatter_nd_sub
  - unsorted/dtype=float32,n=7,op=unsorted_segment_min
  - unsorted/dtype=float32,n=7,op=unsorted_segment_prod
