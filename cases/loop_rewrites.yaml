version: 1
about: The rules of XLA's simplifiers for loops and branches, on both sides of each precondition.
cases:
  - name: counter_compared
    about: >-
      A comparison of the counter with a constant is dropped if every trip gives the same answer.
      Each constant lies at or beside the counter's first or last value, or the number of trips.
    matrix:
      count:
        from_zero: {start: 0, stop: 4, step: 1}
        from_three: {start: 3, stop: 7, step: 1}
        from_below_zero: {start: -3, stop: 1, step: 1}
        in_threes: {start: 0, stop: 12, step: 3}
        downwards: {start: 7, stop: 3, step: -1}
      op: [less, greater, less_equal, greater_equal, equal]
      side: [left, right]
    tiers: {nightly: [{op: [less_equal, greater_equal, equal]}, {side: right}]}
    let:
      marks: "[[start, stop - step, start + 4][k // 3] + k % 3 - 1 for k in range(9)]"
    inputs:
      x: {dtype: int32, shape: [9], range: [-9, 9]}
    expr: >-
      while_loop(
        lambda i, total: i < stop if step > 0 else i > stop,
        lambda i, total: [i + step, total * 2 + stack([
          cast(op(i, mark) if side == 'left' else op(mark, i), 'int32') for mark in marks
        ])],
        [start, x],
      )[1]

  - name: few_trips
    about: A loop of no trip is dropped, and one of a single trip is inlined.
    matrix:
      dtype: [int32, int8, uint8, int64]
      form:
        none: {start: 5, test: 5, step: 1}
        one: {start: 4, test: 5, step: 1}
        two: {start: 3, test: 5, step: 1}
        up_to_the_largest: {start: -2, test: 0, step: 1}
        two_long_steps: {start: 1, test: 101, step: 50}
      op: [less, not_equal]
    tiers: {nightly: [{dtype: [uint8, int64]}, {dtype: int32, op: less}, {form: two}]}
    let:
      base: "largest(dtype) if form == 'up_to_the_largest' else 0"
      first: base + start
      last: base + test
    inputs:
      counter: {values: first, as: constant}
      x: {dtype: float32, shape: [3], range: [-9, 9]}
    expr: "while_loop(lambda i, y: op(i, last), lambda i, y: [i + step, y * 2 + 1], [counter, x])"

  - name: carried
    matrix:
      form:
        unused: {expr: "while_loop(lambda i, a, b: i < 3, lambda i, a, b: [i + 1, a + 1, b * 2], [0, x, y])[1]"}
        used_only_by_another: {expr: "while_loop(lambda i, a, b, c: i < 3, lambda i, a, b, c: [i + 1, a + b, c, c * 2], [0, x, y, y + 1])[1]"}
        used_only_by_the_condition: {expr: "while_loop(lambda i, a: i < 9, lambda i, a: [i * 2 + 1, a + 1], [n, x])[1]"}
        twins: {expr: "while_loop(lambda i, a, b, c: i < 3, lambda i, a, b, c: [i + 1, a, b, c + a * b], [0, x, x, y])[1:]"}
        twins_that_part: {expr: "while_loop(lambda i, a, b: i < 3, lambda i, a, b: [i + 1, a, b + a], [0, x, x])[1:]"}
        twins_that_swap: {expr: "while_loop(lambda i, a, b, c: i < 3, lambda i, a, b, c: [i + 1, b, c, a], [0, x, x, y])[1:]"}
        twins_updated_alike: {expr: "while_loop(lambda i, a, b: i < 3, lambda i, a, b: [i + 1, xla.dynamic_update_slice(a, y[:1], stack([i])), xla.dynamic_update_slice(b, y[:1], stack([i]))], [0, x, x])[1:]"}
        twins_updated_apart: {expr: "while_loop(lambda i, a, b: i < 3, lambda i, a, b: [i + 1, xla.dynamic_update_slice(a, y[:1], stack([i])), xla.dynamic_update_slice(b, y[:1], stack([i + 1]))], [0, x, x])[1:]"}
        twins_updated_by_others: {expr: "while_loop(lambda i, a, b: i < 3, lambda i, a, b: [i + 1, xla.dynamic_update_slice(a, y[:1], stack([i])), xla.dynamic_update_slice(b, y[1:2], stack([i]))], [0, x, x])[1:]"}
        constant_kept: {expr: "while_loop(lambda i, k, a: i < n, lambda i, k, a: [i + 1, k, a * k], [0, 3, x])[1:]"}
        constant_restored: {expr: "while_loop(lambda i, k, a: i < n, lambda i, k, a: [i + 1, 0 * i + 3, a * k], [0, 3, x])[1:]"}
        constant_replaced: {expr: "while_loop(lambda i, k, a: i < n, lambda i, k, a: [i + 1, 0 * i + 2, a * k], [0, 3, x])[1:]"}
        zero_replaced_by_minus_zero: {expr: "while_loop(lambda i, k, a: i < n, lambda i, k, a: [i + 1, minus_zero, 1 / k], [0, 0.0, cast(n, 'float32')])[1:]"}
        invariant_work: {expr: "while_loop(lambda i, a: i < n, lambda i, a: [i + 1, a + reverse(x * y, [0]) + reduce_sum(y)], [0, x])[1]"}
        nearly_invariant_work: {expr: "while_loop(lambda i, a, b: i < n, lambda i, a, b: [i + 1, a + reverse(b * y, [0]), reverse(b, [0])], [0, x, x])[1]"}
        two_counters: {expr: "while_loop(lambda i, j, a: i < n, lambda i, j, a: [i + 1, j - 3, a + j], [0, x[0], y])"}
        counter_that_starts_late: {expr: "while_loop(lambda i, j, k: i < n + 2, lambda i, j, k: [i + 1, j + 5, k + 7], [2, x[0], x[1]])"}
        counters_that_wrap: {expr: "while_loop(lambda i, j, k: i < 300, lambda i, j, k: [i + 1, j + 3, k + 101], [0, cast(x[0], 'int8'), cast(x[1], 'int8')])"}
        counter_that_follows_another: {expr: "while_loop(lambda i, j, k: i < n, lambda i, j, k: [i + 1, k + 2, j + 3], [0, x[0], x[1]])"}
        branches_with_twins: {expr: "cond(n > 1, lambda: [x + y, x + y, x], lambda: [x * y, x * y, y])"}
        branches_with_one_pair_of_twins: {expr: "cond(n > 1, lambda: [x, x, y], lambda: [x, y, y])"}
        branches_with_unused_results: {expr: "cond(n > 1, lambda: [x + 1, y, x * y], lambda: [y, x, x - y])[2]"}
        branches_with_unused_operands: {expr: "cond(n > 1, lambda: x + 1, lambda: y * 2)"}
        branch_that_is_known: {expr: "(cond(n == n, lambda: x + 1, lambda: y), cond(n - n > 0, lambda: x + 1, lambda: y))"}
    inputs:
      x: {dtype: int32, shape: [5], range: [-9, 9]}
      y: {dtype: int32, shape: [5], range: [-9, 9]}
      n: {dtype: int32, shape: [], range: [0, 3]}
      minus_zero: {values: -0.0, as: constant}
