version: 1
about: Variables. Besides its results, each variant checks the value that every variable is left with.
define:
  times: "lambda n, step, start: while_loop(lambda i, s: i < n, lambda i, s: (i + 1, step(i, s)), [0, start], maximum_iterations=6)[1]"
cases:
  - name: read
    matrix: {dtype: all}
    tiers: {nightly: {dtype: [float16, int16, uint16, uint32, complex128]}}
    inputs:
      v: {shape: [5, 7], as: variable}
    expr: (v.read_value(), v[1:, -1], gather(v, [3, 0, 3]))
    gradient: true

  - name: assign
    matrix: {dtype: all, shape: [[], [0], [3, 19]]}
    tier: nightly
    tiers:
      smoke: {dtype: float32, shape: [[3, 19]]}
      standard: [{dtype: float32}, {shape: [[3, 19]], dtype: [bfloat16, int8, int64, complex64, bool]}]
    inputs:
      v: {shape: shape, as: variable}
      x: {shape: shape}
    expr: (v.read_value(), v.assign(x))

  - name: accumulate
    matrix: {op: [assign_add, assign_sub], dtype: numeric}
    tier: nightly
    tiers: {standard: {dtype: [bfloat16, float32, int8, int32, complex64]}}
    inputs:
      v: {shape: [3, 19], as: variable}
      x: {shape: [3, 19]}
    expr: op(v, x)

  - name: assign_a_part
    matrix:
      dtype: [float32, int64]
      key:
        row: {expr: "v[1].assign(x[0])"}
        last_column: {expr: "v[:, -1].assign(x[:, 0])"}
        block: {expr: "v[1:3, 2:6].assign(x[:2, :4])"}
        strided: {expr: "v[::2, 1::3].assign(x[:3, :2])"}
        backwards: {expr: "v[::-1].assign(x)"}
        nothing: {expr: "v[2:2].assign(x[:0])"}
        one_value: {expr: "v[1:3].assign(x[0, 0])"}
        at_a_parameter: {expr: "v[i].assign(x[0])"}
        from_itself: {expr: "v[1:].assign(v[:-1])"}
    tiers: {nightly: {dtype: int64}}
    inputs:
      v: {shape: [5, 7], as: variable}
      x: {shape: [5, 7]}
      i: {dtype: int32, shape: [], range: [-5, 4]}

  - name: scatter
    about: But for an update, each of the rows for one index counts.
    matrix:
      op: [scatter_update, scatter_add, scatter_sub, scatter_mul, scatter_min, scatter_max]
      dtype: [floats, int32, int64]
      form: {rows: {of_updates: [9, 3]}, one_value: {of_updates: []}}
    tier: nightly
    tiers: {standard: [{dtype: float32}, {dtype: int32, form: rows}]}
    defects: variables/nan_in_a_scatter
    inputs:
      v: {shape: [11, 3], as: variable}
      indices: {dtype: int32, shape: [9], range: [0, 10]}
      updates: {shape: of_updates}
    overrides:
      - {when: {op: scatter_update}, inputs: {indices: {generator: distinct}}}
      - {when: {op: [scatter_min, scatter_max]}, inputs: {v: {range: [-inf, inf]}, updates: {range: [-inf, inf]}}}
      - when: {op: scatter_mul, dtype: floats}  # The product must stay in range in every order.
        inputs: {updates: {generator: [mantissa, integers, cancelling]}}
    expr: op(v, indices, updates)
    bounded: {inputs: updates, when: {dtype: float32, form: rows}}

  - name: nan_in_a_scatter
    matrix: {op: [scatter_min, scatter_max]}
    inputs:
      v: {values: [1, nan], as: variable}
      updates: {values: [nan, 1]}
    expr: op(v, [0, 1], updates)

  - name: scatter_nd
    matrix: {op: [scatter_nd_update, scatter_nd_add, scatter_nd_sub], dtype: [float32, int64], depth: [1, 2]}
    inputs:
      v: {shape: [11, 11], as: variable}
      indices: {dtype: int32, shape: [5, depth], range: [0, 10]}
      updates: {shape: "[5, 11][:3 - depth]"}
    overrides:
      - {when: {op: scatter_nd_update}, inputs: {indices: {generator: distinct}}}
    expr: op(v, indices, updates)
    bounded: {inputs: indices, axes: [0], when: {dtype: float32, depth: 1}}

  - name: order
    about: Each read sees the updates before it, and none after it.
    matrix:
      dtype: [float32, int32]
      form:
        old_value_used_later: {expr: "(lambda old: (v.assign(x), old * 2, v - old))(v.read_value())"}
        old_part_used_later: {expr: "(lambda old: (v[0].assign(x[1]), old + v[0]))(v[0])"}
        between_updates: {expr: "(v.assign_add(x), v * 2, v.assign_sub(x * 3), v + 1)"}
        written_twice: {expr: "(v.assign(x), v.assign(-x))[0]"}
        result_unused: {expr: "(v.assign_add(x), x)[1]"}
        from_itself: {expr: "v.assign(transpose(v) + x)"}
        product_of_itself: {expr: "v.assign(v @ v)"}
        swapped: {expr: "(lambda a, b: (v.assign(b), w.assign(a)))(v.read_value(), w.read_value())"}
        copied_then_changed: {expr: "(w.assign(v), v.assign_add(x), w * 1)"}
        one_value_for_both: {expr: "(v.assign(x), w.assign(x), v[0].assign(x[1]))"}
        written_back: {expr: "v.assign(v) + x"}
        passed_twice: {expr: "call(lambda a, b: (a.assign_add(x), b * 2, b.assign(b + b), a + 1), [v, v])"}
        passed_and_captured: {expr: "call(lambda a: (a.assign_add(x), v * 2, v.assign(v + v), a + 1), [v])"}
        passed_with_another: {expr: "call(lambda a, b: (a.assign_add(b), b.assign(a * 2)), [v, w])"}
    tiers:
      smoke: {dtype: float32, form: old_value_used_later}
      nightly: {dtype: int32}
    inputs:
      v: {shape: [4, 4], as: variable}
      w: {shape: [4, 4], as: variable}
      x: {shape: [4, 4]}
    gradient: true

  - name: in_branches
    matrix:
      form:
        one_writes: {expr: "cond(p, lambda: v.assign_add(x), lambda: x) + v"}
        both_write: {expr: "cond(p, lambda: v.assign(x), lambda: v.assign_sub(x)) * v"}
        each_its_own: {expr: "(cond(p, lambda: v.assign(w), lambda: w.assign(v + x)), v - w)"}
        read_before: {expr: "(lambda old: cond(p, lambda: v.assign(x) + old, lambda: old))(v.read_value())"}
        predicate: {expr: "(v.assign(x), cond(v[0] > 0, lambda: w.assign_add(v), lambda: w.assign_sub(v)))"}
        switch: {expr: "switch_case(cast(p, 'int32'), [lambda: v.assign(x), lambda: w.assign_sub(v)]) + v"}
    inputs:
      p: {dtype: bool, shape: []}
      v: {shape: [7], as: variable}
      w: {shape: [7], as: variable}
      x: {shape: [7]}
    gradient: true

  - name: in_loops
    tier: nightly
    matrix:
      count: [0, 1, 4]
      form:
        accumulated: {expr: "times(n, lambda i, s: s + v.assign_add(x), x)"}
        read_then_written: {expr: "times(n, lambda i, s: (s + v, v.assign(s))[0], x)"}
        only_read: {expr: "(v.assign_add(x), times(n, lambda i, s: s + v, x))"}
        row_by_row: {expr: "times(n, lambda i, s: v[i].assign(v[i + 1] + s[0]), x)"}
        scattered: {expr: "times(n, lambda i, s: scatter_add(v, i, s[1]), x)"}
        in_a_branch: {expr: "times(n, lambda i, s: cond(i % 2 == 0, lambda: v.assign_add(s), lambda: v * 2), x)"}
        read_before: {expr: "(lambda old: times(n, lambda i, s: v.assign_add(old), x) - old)(v.read_value())"}
        as_the_start: {expr: "times(n, lambda i, s: s + v.assign(x), v)"}
    tiers: {standard: [{count: 4}, {count: 0, form: [scattered, in_a_branch]}]}
    inputs:
      n: {dtype: int32, values: count}
      v: {shape: [5, 3], as: variable}
      x: {shape: [5, 3]}
    gradient: true

  - name: as_a_counter
    matrix:
      dtype: [int32, int64]
      form:
        read_by_the_condition: {expr: "while_loop(lambda s: v < 5, lambda s: [s * 2 + v.assign_add(2)], [x])"}
        updated_by_the_condition: {expr: "while_loop(lambda s: v.assign_add(1) < 5, lambda s: [s * 2 + v], [x])"}
    inputs:
      v: {shape: [], as: variable, range: [-3, 7]}
      x: {shape: [3]}

  - name: as_a_size
    matrix:
      form:
        as_given: {expr: "x[:n]"}
        updated: {expr: "x[:n.assign_add(1)]"}
        as_an_index: {expr: "(n.assign_add(1), x[n])"}
    inputs:
      n: {dtype: int32, shape: [], as: variable, range: [0, 4]}
      x: {shape: [6, 2]}

  - name: descent
    about: One step of training.
    matrix: {dtype: [float32, float64]}
    inputs:
      w: {shape: [7, 3], as: variable}
      momentum: {shape: [7, 3], as: variable}
      x: {shape: [5, 7]}
    expr: "w.assign_sub(0.125 * momentum.assign(0.5 * momentum + matmul(x, x @ w, transpose_a=True)))"
    bounded: {inputs: x, axes: [0]}

  - name: from_a_bounded_value
    matrix: {op: [assign, assign_add, assign_sub]}
    inputs:
      v: {shape: [3, 2], as: variable}
      x: {shape: [3, 2], as: bounded}
    expr: op(v, x)

  - name: made_in_the_call
    about: The variable must hold what the call computed with.
    matrix:
      dtype: [float32, int64]
      form:
        read: {expr: "Variable(start) * x"}
        computed: {expr: "Variable(start * 3 + 1) * x"}
        updated: {expr: "(lambda v: (v * 2, v.assign_add(x)))(Variable(start))"}
        two: {expr: "(lambda v, w: (v.assign(w + x), w.assign_sub(v)))(Variable(start), Variable(-start))"}
    inputs:
      start: {shape: [7], as: constant}
      x: {shape: [7]}
    gradient: true

  - name: made_from_a_draw
    inputs:
      seed: {dtype: int32, values: [1, 2], as: constant}
    expr: "(lambda drawn: (drawn, Variable(drawn) * 1))(stateless_uniform([16384], seed))"

smoke:
  - in_branches/form=predicate
  - in_loops/count=4,form=read_then_written
  - made_in_the_call/gradient/dtype=float32,form=updated
  - scatter/dtype=float32,form=one_value,op=scatter_add
  - scatter/dtype=float32,form=one_value,op=scatter_max
  - scatter/dtype=float32,form=one_value,op=scatter_min
  - scatter/dtype=float32,form=one_value,op=scatter_mul
  - scatter/dtype=float32,form=one_value,op=scatter_sub
  - scatter/dtype=float32,form=one_value,op=scatter_update
  - scatter_nd/dtype=float32,depth=1,op=scatter_nd_add
  - scatter_nd/dtype=float32,depth=1,op=scatter_nd_sub
  - scatter_nd/dtype=float32,depth=1,op=scatter_nd_update
