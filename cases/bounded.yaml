version: 1
about: >-
  Inputs whose size XLA learns only at run time. Other files reach the same through the key `bounded`; here are
  the full matrices, the edge sizes, and operands whose bounds differ.
cases:
  - name: concat
    about: The operands are joined along the bounded axis, or beside it.
    tier: nightly
    matrix:
      dtype: [float32, bfloat16, int8, int64, complex64, bool]
      axis: [0, 1]
      sizes: [[0, 0], [0, 3], [3, 0], [1, 1], [2, 4], [5, 5]]
      which: [both, first, second]
    tiers:
      smoke: {dtype: float32, axis: 0, sizes: [[2, 4]], which: second}
      standard: [{sizes: [[2, 4]], which: both}, {dtype: float32, sizes: [[0, 3], [2, 4]]}]
    inputs:
      x: {shape: "[sizes[0], 3]", as: "'parameter' if which == 'second' else 'bounded'", bound: [5, null]}
      y: {shape: "[sizes[1 - axis], 3]", as: "'parameter' if which == 'first' else 'bounded'", bound: [5, null]}
    expr: concat([x, y], axis)
    gradient: true

  - name: concat_of_several
    matrix:
      form:
        inner: {left: [null, 4, null], right: [null, 6, null], axis: 1}
        last: {left: [null, null, 5], right: [null, null, 3], axis: -1}
        two_axes: {left: [4, 4, null], right: [4, 7, null], axis: 1}
        every_axis: {left: [3, 4, 5], right: [3, 4, 5], axis: 2}
        other_bounds: {left: [3, null, null], right: [6, null, null], axis: 1}
    inputs:
      x: {shape: [2, 2, 2], as: bounded, bound: left}
      y: {shape: [2, 2, 2], as: bounded, bound: right}
      z: {shape: [2, 2, 2], as: bounded, bound: left}
    expr: concat([x, y, z, x], axis)
    gradient: true

  - name: stack
    tier: nightly
    matrix:
      dtype: [float32, bfloat16, int8, int64, complex64, bool]
      axis: [0, 1, -1]
      n: [0, 1, 3, 5]
      along: {rows: {limits: [5, null]}, columns: {limits: [null, 5]}, both: {limits: [5, 6]}}
    tiers:
      smoke: {dtype: float32, axis: 1, n: 3, along: rows}
      standard:
        - {dtype: float32, axis: [0, 1], n: 3}
        - {along: rows, axis: 1, n: 3}
        - {dtype: float32, axis: 1, n: 0}
    inputs:
      xs: {count: 3, shape: "[n if limit else 2 for limit in limits]", as: bounded, bound: limits}
    expr: stack(xs, axis)
    gradient: true

  - name: stack_with_other_bounds
    matrix: {axis: [0, 1], other: {static: {mode: parameter}, larger: {mode: bounded}}}
    inputs:
      x: {shape: [3], as: bounded, bound: [5]}
      y: {shape: [3], as: mode, bound: [7]}
    expr: stack([x, y], axis)

  - name: taken_apart
    matrix:
      n: [3, 6]
      op: {split: {expr: "split(x, [1, n - 1])"}, unstack: {expr: "unstack(x, n)"}}
    inputs:
      x: {shape: [n, 2], as: bounded, bound: [6, null]}

  - name: matmul
    about: Each of the batch, the rows, the depth and the columns is bounded in turn, and then all are.
    tier: nightly
    matrix:
      dtype: [float32, bfloat16, float64, int32, complex64]
      along: [batch, rows, depth, columns, all]
      n: [0, 1, 4, 7]
      flags: [{ta: false, tb: false}, {ta: true, tb: false}, {ta: false, tb: true}, {ta: true, tb: true}]
    tiers:
      smoke: {dtype: float32, along: depth, n: 4, ta: false, tb: false}
      standard:
        - {dtype: float32, n: 4, tb: false}
        - {dtype: float32, n: 4, ta: false, along: [depth, all]}
        - {dtype: float32, n: 0, ta: false, tb: false, along: [rows, depth]}
        - {along: depth, n: 4, ta: false, tb: false}
    let:
      limits: "[7 if along in [name, 'all'] else None for name in ['batch', 'rows', 'depth', 'columns']]"
      sizes: "[n if limits[at] else [2, 3, 5, 6][at] for at in range(4)]"
      of_a: "([0] if limits[0] else []) + ([2, 1] if ta else [1, 2])"
      of_b: "([0] if limits[0] else []) + ([3, 2] if tb else [2, 3])"
    inputs:
      a: {shape: "[sizes[at] for at in of_a]", bound: "[limits[at] for at in of_a]", as: "'parameter' if along == 'columns' else 'bounded'"}
      b: {shape: "[sizes[at] for at in of_b]", bound: "[limits[at] for at in of_b]", as: "'parameter' if along == 'rows' else 'bounded'"}
    expr: matmul(a, b, transpose_a=ta, transpose_b=tb)
    gradient: true

  - name: matmul_with_other_bounds
    matrix: {other: {static: {mode: parameter}, larger: {mode: bounded}}}
    inputs:
      a: {shape: [2, 3], as: bounded, bound: [null, 5]}
      b: {shape: [3, 4], as: mode, bound: [7, null]}
    expr: a @ b
    gradient: true

  - name: matmul_with_a_static_batch
    inputs:
      a: {values: [[[1]], [[2]]], as: bounded}
      b: {values: [[[10]], [[20]]]}
    expr: a @ b
    expect: [[[10]], [[40]]]

  - name: elementwise_with_other_bounds
    about: A size of 1 broadcasts, even if XLA learns it only at run time.
    matrix:
      other:
        static: {n: 3, mode: parameter, limit: 3}
        larger: {n: 3, mode: bounded, limit: 7}
        of_one: {n: 1, mode: bounded, limit: 5}
        of_one_with_its_own_bound: {n: 1, mode: bounded, limit: 2}
    inputs:
      x: {shape: [3, 2], as: bounded, bound: [5, null]}
      y: {shape: [n, 2], as: mode, bound: [limit, null]}
    expr: (x + y, y * x)
    gradient: true

  - name: choice_with_a_static_operand
    inputs:
      condition: {dtype: bool, shape: [3], as: bounded}
      x: {shape: [3]}
    expr: where(condition, x, -x)

  - name: along_the_axis
    about: Ops whose result depends on where the axis ends, at sizes from none to the bound.
    tier: nightly
    matrix:
      n: [0, 1, 2, 6]
      op:
        size: {expr: "cast(size(x), 'float32') * reduce_sum(x)"}
        shape: {expr: "(shape(x), shape(x, 'int64'), x)"}
        sum: {expr: "reduce_sum(x, 0)"}
        mean: {expr: "reduce_mean(x, 0) if n else reduce_mean(x, 1)"}
        max: {expr: "reduce_max(x, 0) if n else reduce_max(x, 1)", inputs: {x: {range: [-inf, inf]}}}
        product: {expr: "transpose(x) @ x"}
        cumsum: {expr: "cumsum(x, 0, reverse=True)"}
        softmax: {expr: "softmax(x, 0)"}
        sort: {expr: "sort(x, 0)"}
        reverse: {expr: "reverse(x, [0])"}
        pad: {expr: "pad(x, [[1, 2], [0, 0]])"}
        tile: {expr: "tile(x, [2, 1])"}
        flatten: {expr: "reshape(x, [-1])"}
        flatten_across: {expr: "reshape(transpose(x), [-1])"}
    tiers: {standard: {n: 2}}
    defects: edges/nan_in_an_extreme/*op=reduce_*
    inputs:
      x: {shape: [n, 3], as: bounded, bound: [6, null]}
    gradient: true

  - name: indexing
    about: Negative places count from the size, and a slice stops there.
    tier: nightly
    matrix:
      n: [2, 4, 6]
      key:
        first: {expr: "x[0]"}
        last: {expr: "x[-1]"}
        tail: {expr: "x[1:]"}
        head: {expr: "x[:3]"}
        all_but_the_last: {expr: "x[:-1]"}
        last_two: {expr: "x[-2:]"}
        inner: {expr: "x[1:-1]"}
        past_the_end: {expr: "x[3:5]"}
        every_other: {expr: "x[::2]"}
        backwards: {expr: "x[::-1]"}
        column: {expr: "x[:, -1]"}
        rest: {expr: "slice(x, [1, 0], [-1, -1])"}
        by_size: {expr: "x[shape(x)[0] - 1]"}
        gather_by_size: {expr: "gather(x, shape(x)[0] - 1)"}
    tiers:
      smoke: {n: 4, key: tail}
      standard: {n: 2}
    inputs:
      x: {shape: [n, 3], as: bounded, bound: [6, null]}
    gradient: true

  - name: returned_twice
    inputs:
      x: {shape: [3], as: bounded}
    expr: "(lambda y: (y, y))(-x)"

  - name: reshape
    about: The bounded axis is split, merged or moved.
    matrix:
      form:
        merged: {limits: [5, null, null], to: [-1, 6]}
        merged_inside: {limits: [null, 7, null], to: [2, -1]}
        merged_last: {limits: [null, null, 9], to: [2, -1]}
        split: {limits: [null, 8, null], to: [2, 2, -1, 6]}
        all: {limits: [3, 6, 8], to: [-1]}
    inputs:
      x: {shape: [2, 4, 6], as: bounded, bound: limits}
    expr: reshape(x, to)
    gradient: true
