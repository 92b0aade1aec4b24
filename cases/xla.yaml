version: 1
about: XLA's own ops, against StableHLO's specification.
cases:
  - name: pad
    tier: nightly
    matrix:
      dtype: float32
      form:
        edges: {low: [1, 0], high: [2, 3], gaps: [0, 0]}
        interior: {low: [0, 1], high: [0, 0], gaps: [2, 1]}
        negative: {low: [-1, 2], high: [0, -3], gaps: [0, 0]}
        negative_interior: {low: [-2, -1], high: [1, -4], gaps: [1, 2]}
        past_the_operand: {low: [-5, 0], high: [3, 0], gaps: [0, 0]}
        to_nothing: {low: [-2, 0], high: [-2, 0], gaps: [0, 0]}
    include: [{dtype: all, form: negative_interior}]
    tiers: {standard: {dtype: [float32, int8]}}
    inputs:
      x: {shape: [4, 5]}
      fill: {shape: []}
    expr: xla.pad(x, fill, low, high, gaps)
    bounded: {when: {dtype: float32, form: [edges, interior, negative]}, axes: [0]}

  - name: dynamic_slices
    about: A start that is out of range is clamped.
    tier: nightly
    matrix:
      dtype: all
      index_dtype: int32
      form:
        slice: {expr: "xla.dynamic_slice(x, at, [2, 3])"}
        update: {expr: "xla.dynamic_update_slice(x, part, at)"}
    include: [{dtype: float32, index_dtype: int64}]
    tiers: {standard: {dtype: [float32, uint8]}}
    inputs:
      x: {shape: [5, 7]}
      part: {shape: [2, 3]}
      at: {dtype: index_dtype, shape: [2], generator: [integers, landmarks, integers, full_range, unique]}
    bounded: {when: {dtype: float32, index_dtype: int32}, axes: [0]}

  - name: gather
    tier: nightly
    matrix:
      dtype: float32
      form:
        rows: {places: [6, 1], sizes: [1, 5, 3], offsets: [1, 2], collapsed: [0], targets: [0], vector: 1}
        windows: {places: [6, 2], sizes: [2, 3, 3], offsets: [1, 2, 3], collapsed: [], targets: [0, 1], vector: 1}
        swapped: {places: [2, 3, 4], sizes: [1, 2, 2], offsets: [0, 2], collapsed: [0], targets: [2, 0], vector: 0}
        scalars: {places: [3, 2], sizes: [4, 1, 2], offsets: [0, 3], collapsed: [1], targets: [1], vector: 2}
        empty_windows: {places: [6, 1], sizes: [1, 0, 3], offsets: [1, 2], collapsed: [0], targets: [0], vector: 1}
    include: [{dtype: all, form: swapped}]
    tiers: {standard: {dtype: [float32, int8]}}
    inputs:
      at: {dtype: int32, shape: places, range: [-2, 6]}
      x: {shape: [4, 5, 3]}
    expr: xla.gather(x, at, sizes, offset_dims=offsets, collapsed_slice_dims=collapsed, start_index_map=targets, index_vector_dim=vector)
    bounded: {when: {dtype: float32, form: rows}, axes: [0]}

  - name: batched
    matrix:
      form:
        gather:
          expr: >-
            xla.gather(x, at, [1, 1, 2], offset_dims=[2], collapsed_slice_dims=[1], start_index_map=[1], index_vector_dim=2,
              operand_batching_dims=[0], start_indices_batching_dims=[1])
        scatter:
          expr: >-
            xla.scatter(x, at, updates, "add", update_window_dims=[2], inserted_window_dims=[1], scatter_dims_to_operand_dims=[1],
              index_vector_dim=2, input_batching_dims=[0], scatter_indices_batching_dims=[1])
    inputs:
      x: {shape: [4, 5, 3]}
      at: {dtype: int64, shape: [6, 4, 1], range: [-1, 5]}
      updates: {shape: [6, 4, 2]}

  - name: scatter
    tier: nightly
    matrix:
      dtype: float32
      how: [add, multiply, maximum, minimum, update]
      form:
        rows: {places: [3, 1], size: [3, 5], window: [1], inserted: [0], targets: [0], vector: 1, first: -1, last: 9}
        windows: {places: [2, 2], size: [2, 3, 2], window: [0, 1], inserted: [], targets: [1, 0], vector: 0, first: 0, last: 2}
    include: [{dtype: all, how: update, form: rows}, {dtype: numeric, how: add, form: rows}]
    tiers: {standard: [{dtype: float32}, {dtype: int8}]}
    defects: edges/nan_in_another_extreme
    let: {lost: "[nan] if how in ['maximum', 'minimum'] else []"}
    inputs:
      updates: {shape: size, avoid: lost}
      x: {shape: [9, 5], avoid: lost}
      at: {dtype: int32, shape: places, range: [first, last]}
    expr: xla.scatter(x, at, updates, how, update_window_dims=window, inserted_window_dims=inserted, scatter_dims_to_operand_dims=targets, index_vector_dim=vector)
    bounded: {when: {dtype: float32, how: add, form: rows}, axes: [0]}

  - name: dot
    tier: nightly
    matrix:
      dtype: float32
      form:
        plain: {left: [3, 7], right: [7, 4], sums: [[1], [0]], batches: [[], []]}
        outer: {left: [3], right: [2, 4], sums: [[], []], batches: [[], []]}
        crossed: {left: [5, 3, 2], right: [2, 4, 5], sums: [[0, 2], [2, 0]], batches: [[], []]}
        batches_last: {left: [7, 3, 2, 5], right: [5, 4, 2, 7], sums: [[0], [3]], batches: [[3, 2], [0, 2]]}
        no_terms: {left: [3, 0], right: [0, 4], sums: [[1], [0]], batches: [[], []]}
    include: [{dtype: numeric, form: batches_last}]
    tiers: {standard: {dtype: [float32, int32]}}
    inputs:
      a: {shape: left}
      b: {shape: right}
    expr: >-
      xla.dot_general(a, b, lhs_contracting_dimensions=sums[0], rhs_contracting_dimensions=sums[1],
        lhs_batch_dimensions=batches[0], rhs_batch_dimensions=batches[1])
    bounded: {when: {dtype: float32, form: plain}}

  - name: widening
    matrix:
      types: [{dtype: int8, result_dtype: int32}, {dtype: bfloat16, result_dtype: float32}]
      form:
        dot: {expr: "xla.dot_general(a[0], b[0], lhs_contracting_dimensions=[1], rhs_contracting_dimensions=[0], preferred_element_type=result_dtype)"}
        conv: {expr: "xla.conv(a, b, [1], [[0, 0]], [1], [1], 'b0f_0io->b0f', preferred_element_type=result_dtype)"}
    inputs:
      a: {shape: [2, 5, 19]}
      b: {shape: [2, 19, 3]}

  - name: einsum
    matrix: {dtype: [float32, bfloat16, complex64]}
    inputs:
      a: {shape: [2, 3, 5]}
      b: {shape: [5, 2, 4]}
    expr: xla.einsum(a, b, "bij,jbk->kbi")
    bounded: {when: {dtype: float32}, axes: [2]}

  - name: conv
    tier: nightly
    matrix:
      dtype: float32
      form:
        strided: {expr: "xla.conv(x, filters, [2, 1], [[1, 0], [0, 2]], [1, 1], [1, 1], usual)"}
        negative_padding: {expr: "xla.conv(x, filters, [1, 1], [[-1, 2], [1, -2]], [1, 1], [1, 1], usual)"}
        dilated_image: {expr: "xla.conv(x, filters, [1, 2], [[2, 1], [-1, 0]], [2, 3], [1, 1], usual)"}
        dilated_both: {expr: "xla.conv(x, filters, [3, 1], [[0, 0], [1, 1]], [2, 1], [2, 3], usual)"}
        other_axes: {expr: "xla.conv(transpose(x, [3, 2, 0, 1]), transpose(filters, [3, 0, 2, 1]), [1, 2], [[0, 0], [1, 1]], [1, 1], [1, 1], 'f1b0_o0i1->1fb0')"}
        feature_groups: {expr: "xla.conv(x, filters[:, :, :2], [1, 1], [[0, 0], [0, 0]], [1, 1], [1, 1], usual, 2)"}
        batch_groups: {expr: "xla.conv(x, filters, [1, 1], [[0, 0], [0, 0]], [1, 1], [1, 1], usual, batch_group_count=2)"}
    include: [{dtype: numeric, form: negative_padding}]
    tiers: {standard: {dtype: [float32, int32]}}
    let: {usual: "'b01f_01io->b01f'"}
    inputs:
      x: {shape: [2, 6, 7, 4]}
      filters: {shape: [3, 2, 4, 6]}
    bounded: {when: {dtype: float32, form: strided}, axes: [0, 1]}

  - name: reduce
    tier: nightly
    matrix:
      dtype: float32
      form:
        add: {expr: "xla.reduce(x, 0, [0, 2], 'add')"}
        multiply: {expr: "xla.reduce(x, 1, [2], 'multiply')"}
        maximum: {expr: "xla.reduce(x, 2, [1], 'maximum')"}
        no_axes: {expr: "xla.reduce(x, 0, [], 'add')"}
        logical_or: {expr: "xla.reduce(x > 1, False, [1], 'logical_or')"}
        variadic: {expr: "xla.variadic_reduce([x, k], [0, 100], [1], ['add', 'minimum'])"}
        variadic_first_version: {expr: "xla.variadic_reduce([x, x], [0, 1], [2], ['add', 'multiply'], 1)"}
    include:
      - {dtype: numeric, form: add}
      - {dtype: numeric, form: variadic}
      - {dtype: numeric, form: variadic_first_version}
      - {dtype: int32, form: maximum}
    tiers: {standard: [{dtype: float32}, {dtype: int32, form: [add, maximum]}]}
    defects: edges/nan_in_an_extreme
    inputs:
      x: {shape: [3, 7, 2], avoid: "[nan] if form == 'maximum' and dtype == 'float32' else []"}
      k: {dtype: int32, shape: [3, 7, 2]}
    bounded: {when: {dtype: float32, form: [add, variadic]}, axes: [0, 1]}

  - name: reduce_window
    tier: nightly
    matrix:
      dtype: float32
      how: {add: {reducer: add, start: 0}, maximum: {reducer: maximum, start: -2}}
      form:
        plain: {strides: [2, 1], base: null, gaps: null, padding: null}
        padded: {strides: [1, 3], base: null, gaps: null, padding: [[2, 1], [0, 4]]}
        negative_padding: {strides: null, base: null, gaps: null, padding: [[-1, 1], [0, -2]]}
        dilated_base: {strides: [2, 1], base: [3, 2], gaps: null, padding: [[1, 0], [0, 0]]}
        dilated_window: {strides: null, base: null, gaps: [2, 3], padding: null}
        too_large: {strides: null, base: null, gaps: [5, 1], padding: null}
    include: [{dtype: numeric, how: add, form: padded}]
    tiers: {standard: {dtype: [float32, int32]}}
    defects: edges/nan_in_an_extreme
    inputs:
      x: {shape: [6, 7], avoid: "[nan] if reducer == 'maximum' else []"}
    expr: xla.reduce_window(x, start, reducer, [3, 2], strides, base, gaps, padding)
    bounded: {when: {dtype: float32, how: add, form: [plain, padded]}, axes: [0]}

  - name: select_and_scatter
    tier: nightly
    matrix: {dtype: [floats, ints], form: {plain: {padding: [[0, 0], [0, 0]], size: [2, 6]}, padded: {padding: [[1, 2], [1, 0]], size: [4, 7]}}}
    tiers: {standard: {dtype: float32}}
    inputs:
      x: {shape: [6, 7]}
      source: {shape: size}
    expr: xla.select_and_scatter(x, [3, 2], [2, 1], padding, source)
    bounded: {when: {dtype: float32, form: plain}, axes: [1]}

  - name: sort
    tier: nightly
    matrix:
      dtype: [floats, ints]
      form:
        sort: {expr: xla.sort(x)}
        key_value: {expr: "xla.key_value_sort(x, k)"}
        variadic: {expr: "xla.variadic_sort([x, k, -k], 0, 'greater')"}
    tiers: {standard: {dtype: [float32, int32]}}
    inputs:
      x: {shape: [5, 19]}
      k: {dtype: int32, shape: [5, 19]}
    bounded: {when: {dtype: float32}, axes: [1]}

  - name: factorizations
    tier: nightly
    matrix:
      dtype: [float32, float64]
      form:
        lower: {expr: "xla.self_adjoint_eig(a, True, 100, epsilon(dtype))"}
        upper: {expr: "xla.self_adjoint_eig(a, False, 100, epsilon(dtype))"}
        svd: {expr: "xla.svd(a[:, :4], 100, epsilon(dtype))"}
    include: [{dtype: complex, form: lower}]
    tiers: {standard: {dtype: [float32, float64]}}
    inputs:
      a: {shape: [2, 6, 6]}
    bounded: {when: {dtype: float32, form: [lower, svd]}, axes: [0]}

  - name: reduce_precision
    tier: nightly
    matrix: {dtype: floats, bits: [[5, 10], [8, 7], [4, 3], [2, 0], [11, 52]]}
    tiers: {standard: {dtype: float32, bits: [[5, 10], [8, 7], [2, 0]]}}
    inputs:
      x: {shape: [331]}
    expr: xla.reduce_precision(x, bits[0], bits[1])
    bounded: {when: {dtype: float32, bits: [5, 10]}}

  - name: hints_and_control
    tier: nightly
    matrix:
      dtype: numeric
      form:
        broadcast_helper: {expr: "(lambda both: both[0] + both[1])(xla.broadcast_helper(x, y, [0]))"}
        optimization_barrier: {expr: "xla.optimization_barrier([x + x, y])"}
        sharding: {expr: xla.sharding(x + x)}
        cond: {expr: "xla.cond(p, lambda: x + x, lambda: x * x)"}
        while_loop: {expr: "xla.while_loop(lambda i, y: i < n, lambda i, y: (i + 1, y + x), (n * 0, x))"}
    tiers: {standard: {dtype: float32}}
    inputs:
      x: {shape: [3, 5]}
      y: {shape: [3]}
      p: {dtype: bool, shape: []}
      n: {dtype: int32, shape: [], range: [0, 3]}
    bounded: {when: {dtype: float32}, axes: [1]}

  - name: tiles
    tier: nightly
    matrix:
      dtype: all
      form:
        XlaSplitND: {expr: "raw_ops.XlaSplitND(input=x, N=4, num_splits=[2, 2], paddings=[1, 1])"}
        XlaConcatND: {expr: "raw_ops.XlaConcatND(inputs=parts, num_concats=[2, 2], paddings=[1, 1])"}
        ReadVariableXlaSplitND: {expr: "raw_ops.ReadVariableXlaSplitND(resource=v, T=dtype, N=4, num_splits=[2, 2], paddings=[1, 1])"}
        AssignVariableXlaConcatND: {expr: "raw_ops.AssignVariableXlaConcatND(resource=v, inputs=parts, num_concats=[2, 2], paddings=[1, 1])"}
    tiers: {standard: {dtype: float32}}
    inputs:
      x: {shape: [3, 5]}
      v: {shape: [3, 5], as: variable}
      parts: {count: 4, shape: [2, 3]}

smoke:
  - conv/dtype=float32,form=dilated_image
  - dynamic_slices/dtype=float32,form=update,index_dtype=int32
  - einsum/dtype=float32
  - factorizations/dtype=float32,form=lower
  - gather/dtype=float32,form=swapped
  - hints_and_control/bounded=x.1/dtype=float32,form=sharding
  - reduce/dtype=float32,form=add
  - reduce/dtype=float32,form=variadic
  - reduce_precision/dtype=float32,bits=2x0
  - scatter/dtype=float32,form=windows,how=add
  - select_and_scatter/dtype=float32,form=padded
  - sort/dtype=float32,form=variadic
