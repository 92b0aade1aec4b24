version: 1
about: Branches and loops.
define:
  repeat: >-
    lambda n, step, start:
      while_loop(lambda i, v: i < n, lambda i, v: (i + 1, step(v)), [0, start], maximum_iterations=8)[1]
cases:
  - name: cond
    matrix: {dtype: all, taken: [true, false]}
    tier: nightly
    tiers:
      smoke: {dtype: float32}
      standard: {dtype: [bfloat16, int64, bool]}
    inputs:
      flag: {dtype: bool, values: taken}
      x: {shape: [3, 19]}
      y: {shape: [19, 3]}
    expr: "cond(flag, lambda: reverse(x, [1]), lambda: transpose(y))"
    gradient: true
    bounded: {inputs: x, when: {dtype: float32}}

  - name: cond_hides_the_other_branch
    about: Unlike `where`, it lets no NaN of the branch that is not taken into the gradient.
    matrix: {dtype: floats, sign: [1, -1]}
    tiers: {nightly: {dtype: [float16, bfloat16, float64]}}
    inputs:
      x: {shape: [19], range: [0.25, 4]}
      factor: {values: sign}
    expr: "(lambda v: cond(v[0] > 0, lambda: log(v), lambda: sqrt(-v)))(x * factor)"
    gradient: true

  - name: gather_from_a_branch
    tier: nightly
    inputs:
      x: {shape: [5, 3]}
      p: {dtype: bool, shape: []}
      rows: {dtype: int32, shape: [4], range: [0, 4]}
    expr: "gather(cond(p, lambda: x + 1, lambda: x * 2), rows)"
    gradient: only

  - name: cond_nested
    matrix: {outer: [true, false], inner: [true, false], mode: [parameter, constant]}
    tiers: {nightly: {mode: constant, inner: false}}
    inputs:
      p: {dtype: bool, values: outer, as: mode}
      q: {dtype: bool, values: inner}
      x: {shape: [5, 5]}
      y: {shape: [5, 5]}
    expr: "cond(p, lambda: cond(q, lambda: (x @ y, x), lambda: (x - y, y)), lambda: (y, x * y))"
    gradient: true

  - name: while
    about: The count is a parameter, or a constant by which the loop can be unrolled or removed.
    tier: nightly
    matrix: {dtype: [floats, int32, uint8, complex64], count: [0, 1, 2, 5, 20], mode: [parameter, constant]}
    tiers:
      smoke: {dtype: float32, count: 5, mode: parameter}
      standard: [{dtype: float32, count: [0, 20]}, {dtype: [bfloat16, int32], count: 2, mode: parameter}]
    inputs:
      n: {dtype: int32, values: count, as: mode}
      x: {shape: [19]}
      y: {shape: [19]}
    expr: "repeat(n, lambda v: roll(v, 1, 0) + y, x)"
    gradient: true

  - name: while_swaps_its_variables
    about: Each new value is made from the old ones, so buffers cannot simply be reused.
    matrix: {dtype: [float32, int64], count: [1, 2, 7]}
    inputs:
      n: {dtype: int32, values: count}
      xs: {shape: [5, 5], count: 3}
    expr: >-
      while_loop(lambda i, a, b, c: i < n, lambda i, a, b, c: (i + 1, b, transpose(c), a),
                 [0] + xs, maximum_iterations=8)
    gradient: true

  - name: while_on_data
    about: Euclid's algorithm, so the values decide when it ends.
    matrix: {dtype: [int32, uint64]}
    inputs:
      x: {shape: [19], range: [1, inf]}
      y: {shape: [19], range: [1, inf]}
    expr: >-
      while_loop(lambda a, b: reduce_any(b != 0),
                 lambda a, b: (where(b != 0, b, a), where(b != 0, a % maximum(b, 1), b)), [x, y])

  - name: while_counts
    about: The compiler works out the trip count from the start, the step and the comparison.
    tier: nightly
    matrix:
      dtype: [int8, int32, int64]
      loop:
        up: {start: 0, stop: 10, step: 1, test: less}
        up_to: {start: 0, stop: 10, step: 1, test: less_equal}
        leaps: {start: 1, stop: 11, step: 3, test: less}
        leaps_to: {start: 1, stop: 10, step: 3, test: less_equal}
        down: {start: 9, stop: -4, step: -2, test: greater}
        down_to: {start: 9, stop: -3, step: -2, test: greater_equal}
        until: {start: 0, stop: 12, step: 4, test: not_equal}
        never: {start: 5, stop: 5, step: 1, test: less}
        long: {start: -100, stop: 100, step: 1, test: less}
    tiers: {standard: {dtype: int32}}
    inputs:
      first: {values: start, as: constant}
      x: {shape: [7]}
    expr: "while_loop(lambda i, v: test(i, stop), lambda i, v: (i + step, v * 3 + i), [first, x])"

  - name: while_recurrent
    matrix: {dtype: floats}
    tiers: {nightly: {dtype: [float16, float64]}}
    inputs:
      h: {shape: [3, 9], range: [-1, 1]}
      w: {shape: [9, 9], range: [-0.25, 0.25]}
    overrides:
      - when: {dtype: [float16, bfloat16]}  # With mixed signs, three layers cancel more digits than these have.
        inputs: {h: {range: [0.125, 1]}, w: {range: [0.03, 0.08]}}
        cotangent: 0.75
    expr: "repeat(3, lambda v: tanh(v @ w), h)"
    gradient: true
    bounded: {when: {dtype: float32}}

  - name: nested
    matrix: {dtype: [float32, int32]}
    inputs:
      n: {dtype: int32, values: 3}
      x: {shape: [7]}
      y: {shape: [7]}
    expr: >-
      while_loop(lambda i, v: i < n,
                 lambda i, v: (i + 1, cond(i % 2 == 0, lambda: repeat(2, lambda u: u + y, v), lambda: -v)),
                 [0, x], maximum_iterations=4)[1]
    gradient: true
    bounded: {inputs: x}

  - name: trips
    about: >-
      The compiler works a trip count out from constants. The distance from the start to the bound is none, less
      than a step, whole steps or a part more, or lies behind the start.
    tier: nightly
    matrix:
      dtype: [int32, int64]
      test: [less, less_equal, greater, greater_equal]
      start: [0, 1, -3]
      distance: [-1, 0, 1, 2, 6, 7]
      stride: [1, 2, 3]
      constants: [all, none, start, bound, step]
    tiers:
      standard:
        - {dtype: int32, distance: [0, 7], start: 1, stride: 3, test: [less, less_equal, greater]}
        - {dtype: int32, constants: all, distance: [0, 1, 6, 7], start: [0, 1], stride: 1, test: [less, less_equal]}
        - {dtype: int32, constants: all, distance: [0, 1, 7], start: 1, stride: [1, 3], test: greater}
    let:
      sign: "1 if test in ['less', 'less_equal'] else -1"
      modes: "['constant' if constants in ['all', name] else 'parameter' for name in ['start', 'bound', 'step']]"
    inputs:
      first: {values: start, as: "modes[0]"}
      bound: {values: start + sign * distance, as: "modes[1]"}
      step: {values: sign * stride, as: "modes[2]"}
      x: {shape: [3]}
    expr: "while_loop(lambda i, v: test(i, bound), lambda i, v: (i + step, v * 3 + i), [first, x])"

  - name: counter_alone
    about: Nothing but the count leaves the loop.
    matrix:
      loop:
        past_the_bound: {start: 0, test: less, bound: 1, step: 2, expect: 2}
        never_entered: {start: 1, test: less_equal, bound: 0, step: 2, expect: 1}
        exactly: {start: 0, test: less, bound: 6, step: 2, expect: 6}
      mode: [constant, parameter]
    inputs:
      first: {dtype: int32, values: start, as: mode}
    expr: "while_loop(lambda i: test(i, bound), lambda i: [i + step], [first])"

  - name: reshaped_in_a_loop
    inputs:
      c: {values: [[1], [2], [3]]}
    expr: "while_loop(lambda i, v: i < 3, lambda i, v: (i + 1, v + reshape(v, [-1, 1])), [0, c])[1]"
    expect: [[8], [16], [24]]

  - name: switch_case
    about: An index out of range takes the default, or else the last branch.
    matrix: {dtype: [float32, int64], fallback: [default, last], mode: [parameter, constant]}
    tiers: {smoke: {dtype: float32, fallback: default, mode: parameter}}
    inputs:
      index: {dtype: int32, shape: [], range: [-2, 4], as: mode}
      x: {shape: [3, 3]}
      y: {shape: [3, 3]}
    expr: >-
      switch_case(index, [lambda: x + y, lambda: x @ y, lambda: transpose(x)],
                  (lambda: -y) if fallback == "default" else None)
    gradient: true
    bounded: {inputs: x, axes: [0], when: {dtype: float32, mode: parameter, fallback: default}}

  - name: switch_case_at_the_edges
    matrix: {at: [-1, 0, 1, 2, 2147483647, -2147483648]}
    inputs:
      index: {dtype: int32, values: at}
      x: {shape: [7]}
    expr: "switch_case(index, [lambda: (x, -x), lambda: (x * 2, x)], lambda: (x + 1, x * x))"

  - name: nests
    matrix:
      dtype: [float32, int32]
      form:
        triangle:
          expr: >-
            while_loop(lambda i, v: i < n, lambda i, v: (i + 1, repeat(i, lambda u: roll(u, 1, 0) + y, v)),
                       [0, x], maximum_iterations=4)[1]
        three_deep: {expr: "repeat(2, lambda a: repeat(n - 2, lambda b: repeat(2, lambda c: c + y, -b), a), x)"}
        loop_in_a_branch: {expr: "cond(p, lambda: repeat(n, lambda v: v + y, x), lambda: repeat(2, lambda v: y - v, x))"}
        switch_in_a_loop:
          expr: >-
            while_loop(lambda i, v: i < n,
                       lambda i, v: (i + 1, switch_case(i, [lambda: v + y, lambda: -v, lambda: reverse(v, [0])])),
                       [0, x], maximum_iterations=4)[1]
        branch_in_a_condition:
          expr: >-
            while_loop(lambda i, v: cond(p, lambda: i < n, lambda: i < 1), lambda i, v: (i + 1, v + y),
                       [0, x], maximum_iterations=4)[1]
        indexed_by_the_counter:
          expr: >-
            while_loop(lambda i, v: i < n, lambda i, v: (i + 1, v * 2 + y[i] + y[-1 - i]),
                       [0, x], maximum_iterations=4)[1]
        called: {expr: "repeat(n, lambda v: call(lambda a, b: a * 2 - b, [v, y]), x)"}
        roll_called: {expr: "repeat(n, lambda v: call(lambda a, b: roll(a, 1, 0) - b, [v, y]), x)"}
    inputs:
      p: {dtype: bool, shape: []}
      n: {dtype: int32, values: 4}
      x: {shape: [7]}
      y: {shape: [7]}
    gradient: true
    bounded: {inputs: x, when: {dtype: float32, form: [three_deep, loop_in_a_branch, switch_in_a_loop, called]}}
