version: 1
about: TensorArray, and the loops over a tensor's rows that are built on it.
define:
  filled: >-
    lambda array, n, item: while_loop(
        lambda i, a: i < n, lambda i, a: (i + 1, a.write(i, item(i))), [0, array], maximum_iterations=6)[1]
cases:
  - name: write_and_read
    matrix: {dtype: all, shape: [[], [3, 2]]}
    tier: nightly
    tiers:
      smoke: {dtype: float32, shape: [[3, 2]]}
      standard: [{dtype: float32}, {shape: [[3, 2]], dtype: [bfloat16, int8, int64, complex64, bool]}]
    inputs:
      xs: {shape: shape, count: 3}
    expr: >-
      (lambda a: (a.stack(), a.read(1), a.size()))(
          TensorArray(dtype, 3).write(2, xs[0]).write(0, xs[1]).write(1, xs[2]))
    gradient: true
    bounded: {when: {dtype: float32}}

  - name: forms
    matrix:
      dtype: [float32, int64]
      form:
        concat: {expr: "TensorArray(dtype, 2).write(0, x).write(1, -x).concat()"}
        concat_of_two_lengths: {expr: "TensorArray(dtype, 2, infer_shape=False).write(0, x[:2]).write(1, x).concat()"}
        gather: {expr: "TensorArray(dtype, 5).unstack(x).gather([4, 0, 2])"}
        gather_twice: {expr: "TensorArray(dtype, 5).unstack(x).gather([3, 1, 3])"}
        scatter: {expr: "TensorArray(dtype, 5).scatter([3, 0, 4, 1, 2], x).stack()"}
        scatter_over: {expr: "TensorArray(dtype, 5).unstack(x).scatter([3, 0], -x[:2]).stack()"}
        written_twice: {expr: "TensorArray(dtype, 5).unstack(x).write(1, x[0] * 2).write(1, x[4]).stack()"}
        never_written: {expr: "TensorArray(dtype, 3, element_shape=[3]).write(1, x[0]).stack()"}
        read_before_a_write: {expr: "(lambda a: (a.read(2), a.write(2, -x[0]).read(2)))(TensorArray(dtype, 5).unstack(x))"}
        at_a_parameter: {expr: "TensorArray(dtype, 5).unstack(x).write(i, -x[0]).read(4 - i)"}
        gather_by_parameters: {expr: "TensorArray(dtype, 5).unstack(x).gather(order)"}
        scatter_by_parameters: {expr: "TensorArray(dtype, 5).scatter(order, x).stack()"}
        in_a_branch: {expr: "(lambda a: cond(i > 1, lambda: a.write(0, -x[1]), lambda: a.write(i, x[4])))(TensorArray(dtype, 5).unstack(x)).stack()"}
    tiers: {nightly: {dtype: int64}}
    inputs:
      x: {shape: [5, 3]}
      i: {dtype: int32, shape: [], range: [0, 4]}
      order: {dtype: int32, shape: [5], range: [0, 4], generator: distinct}
    gradient: true
    bounded: {when: {dtype: float32, form: [concat, gather, scatter]}}

  - name: resource
    about: TensorFlow 1's TensorArray, which has kernels of its own.
    matrix:
      form:
        write_and_read: {expr: "TensorArrayV3('float32', 2).write(1, x).write(0, -x).read(i)"}
        stack: {expr: "TensorArrayV3('float32', 5).unstack(x).stack()"}
        gather: {expr: "TensorArrayV3('float32', 5).unstack(x).gather([4, 0, 2])"}
        concat: {expr: "TensorArrayV3('float32', 2).write(0, x).write(1, -x).concat()"}
        scatter: {expr: "TensorArrayV3('float32', 5).scatter([3, 0, 4, 1, 2], x).stack()"}
        size: {expr: "TensorArrayV3('float32', 5).unstack(x).size() + i"}
    inputs:
      x: {shape: [5, 3]}
      i: {dtype: int32, shape: [], range: [0, 1]}
    bounded: {when: {form: write_and_read}, axes: [0]}

  - name: growing
    matrix:
      form:
        from_nothing: {expr: "TensorArray('float32', 0, True).write(0, x[0]).write(1, x[1]).write(2, x[2]).stack()", expect: [1, 2, 3]}
        past_its_size: {expr: "TensorArray('float32', 2, True).write(0, x[0]).write(1, x[1]).write(2, x[2]).stack()", expect: [1, 2, 3]}
        within_its_size: {expr: "TensorArray('float32', 3, True).write(0, x[0]).write(1, x[1]).write(2, x[2]).stack()", expect: [1, 2, 3]}
        its_size: {expr: "(TensorArray('float32', 1, True).write(0, x[0]).write(1, x[1]).size(), x)", expect: [2, [1, 2, 3]]}
        in_a_loop: {expr: "filled(TensorArray('float32', 0, True), 3, lambda i: x[i]).stack()", expect: [1, 2, 3]}
    inputs:
      x: {values: [1, 2, 3]}

  - name: in_a_loop
    matrix:
      count: [0, 1, 4]
      mode: [parameter, constant]
      form:
        stack: {expr: "filled(TensorArray('float32', n, element_shape=[3]), n, lambda i: gather(x, i) * 2).stack() + x[0]"}
        partly: {expr: "filled(TensorArray('float32', 5, element_shape=[3]), n, lambda i: gather(x, i) * 2).stack() + x[0]"}
        from_the_one_before:
          expr: >-
            while_loop(lambda i, a: i < n, lambda i, a: (i + 1, a.write(i + 1, a.read(i) + a.read(i + 1))),
                       [0, TensorArray('float32', 5).unstack(x)], maximum_iterations=4)[1].stack()
    tiers: {nightly: [{count: [0, 1], mode: constant}, {count: 1}]}
    inputs:
      n: {dtype: int32, values: count, as: mode}
      x: {shape: [5, 3]}
    gradient: true

  - name: scan
    tier: nightly
    matrix: {dtype: [floats, int32, complex64], n: [1, 2, 9], reverse: [false, true], start: [given, first_row]}
    include: [{dtype: float32, n: 0, reverse: false, start: given}]
    tiers:
      smoke: {dtype: float32, n: 9, reverse: false, start: given}
      standard:
        - {dtype: float32, n: [2, 9, 0]}
        - {dtype: [bfloat16, int32], n: 2, reverse: false, start: given}
        - {dtype: float32, reverse: true, start: first_row}
    inputs:
      x: {shape: [n, 3]}
      first: {shape: [3]}
    overrides:
      - when: {dtype: [float16, bfloat16], n: 9}  # A 16-bit sum of many terms is judged only if few cancel.
        inputs: {x: {generator: [positive, integers, sparse]}}
    expr: "scan(lambda total, row: roll(total, 1, 0) + row, x, first if start == 'given' else None, reverse=reverse)"
    gradient: true
    bounded: {axes: [0], when: {dtype: float32, n: 9}}

  - name: fold
    matrix: {op: [foldl, foldr], dtype: [float32, int32], n: [1, 5], start: [given, first_row]}
    include: [{op: foldl, dtype: float32, n: 0, start: given}]
    tiers: {nightly: {n: 1}}
    inputs:
      x: {shape: [n, 3]}
      first: {shape: [3]}
      weight: {shape: [3], generator: [mantissa, integers]}
    expr: "op(lambda total, row: total * weight + row, x, first if start == 'given' else None)"
    gradient: true
    bounded: {axes: [0], when: {dtype: float32, n: 5, start: given}}

  - name: map_fn
    tier: nightly
    matrix:
      n: [0, 1, 5]
      form:
        rows: {expr: "map_fn(lambda row: cumsum(row), x)"}
        to_scalars: {expr: "map_fn(lambda row: reduce_sum(row * w[0]), x)"}
        to_matrices: {expr: "map_fn(lambda row: row[:, None] * w, x)"}
        to_two: {expr: "map_fn(lambda row: (row * 2, row[0] > 0), x)"}
        over_indices: {expr: "map_fn(lambda i: gather(x, i) + w[0], range(shape(x)[0]))"}
        with_a_branch: {expr: "map_fn(lambda row: cond(row[0] > 0, lambda: row * 2, lambda: -row), x)"}
        nested: {expr: "map_fn(lambda row: map_fn(lambda other: reduce_sum(row * other), w), x)"}
        of_scans: {expr: "map_fn(lambda row: scan(add, row), x)"}
    tiers: {standard: [{form: [rows, with_a_branch, nested, of_scans], n: [0, 5]}, {n: 5}]}
    inputs:
      x: {shape: [n, 3]}
      w: {shape: [3, 3]}
    gradient: true
    bounded: {when: {n: 5, form: [rows, to_scalars, over_indices]}}

  - name: map_fn_of_scalars
    inputs:
      x: {shape: [33]}
    expr: "map_fn(lambda v: v * v + 1, x)"
    gradient: true

  - name: recurrent
    matrix: {dtype: [float32, float64]}
    inputs:
      xs: {shape: [4, 2, 5], range: [-1, 1]}
      h: {shape: [2, 5], range: [-1, 1]}
      w: {shape: [5, 5], range: [-0.25, 0.25]}
    expr: "scan(lambda state, x: tanh(state @ w + x), xs, h)"
    gradient: true
    bounded: {axes: [0, 1], when: {dtype: float32}}

smoke:
  - forms/bounded=x.0/gradient/dtype=float32,form=scatter
  - map_fn/bounded=x.0/gradient/form=over_indices,n=5
  - map_fn/form=of_scans,n=5
  - resource/form=concat
  - resource/form=gather
