version: 1
about: Stateful random ops. They cannot be seeded under XLA, so each run sees new draws.
cases:
  - name: uniform
    tiers: {smoke: {dtype: float32}}
    matrix: {dtype: [float32, float64]}
    expr: uniform([256, 256], dtype=dtype)

  - name: uniform_excludes_one
    about: A uniform that is drawn in float32 and then rounded can reach the excluded bound.
    matrix: {dtype: [float16, bfloat16]}
    expr: uniform([256, 256], dtype=dtype)

  - name: uniform_shapes
    about: Small shapes gather their draws over many calls, which must all differ.
    tiers: {nightly: {shape: [[]]}}  # A million calls. `in_a_loop` draws scalars too.
    matrix:
      shape: [[], [0], [0, 20], [10], [33, 7], [3, 5, 7, 2], [1, 4099], [1025, 1031]]
    expr: uniform(shape)

  - name: three_to_seven
    matrix: {dtype: floats, shape: [[256, 256]]}
    include: [{dtype: float32, shape: [10]}]
    expr: uniform(shape, minval=3, maxval=7, dtype=dtype)

  - name: uniform_bounds_as_parameters
    matrix:
      dtype: [float32, float64]
      bounds:
        signed: {low: -1, high: 1}
        uneven: {low: -1000.5, high: 0.001}
        tiny: {low: 0, high: 1e-30}
        each_column: {low: [0, -5, 100], high: [1, -2, 1e6]}
    inputs: {a: {values: low}, b: {values: high}}
    expr: uniform([4001, 3], a, b, dtype)

  - name: integers
    tiers: {smoke: {dtype: int32, span: five_to_24}, nightly: {dtype: int64, span: [two, million, upper_half]}}
    matrix:
      dtype: [int32, int64]
      span:
        one: {low: 7, high: 8}
        two: {low: 0, high: 2}
        five_to_24: {low: 5, high: 24}
        signed: {low: -1000, high: 1001}
        million: {low: -3, high: 1000000}
        upper_half: {low: 1073741823, high: 2147483647}
        lower_half: {low: -2147483648, high: 0}
    inputs: {a: {values: low}, b: {values: high}}
    expr: uniform([257, 129], a, b, dtype)

  - name: twelve_integers
    expr: uniform([12], minval=5, maxval=24, dtype="int32")

  - name: wide_integers
    matrix: {bits: [33, 63]}
    expr: uniform([257, 129], -2**(bits - 1), 2**(bits - 1), "int64")

  - name: range_near_word_size
    about: Taking a random word modulo the range favours the low values.
    matrix: {width: [{dtype: int32, bits: 32}, {dtype: int64, bits: 64}]}
    expr: uniform([256, 256], -2**(bits - 1), 2**(bits - 2), dtype)

  - name: empty_range
    matrix: {dtype: [int32, int64]}
    inputs: {a: {values: 5}, b: {values: 5}}
    expr: uniform([4], a, b, dtype)
    raises: minval < maxval

  - name: bernoulli
    matrix: {p: [0.5, 0.1]}
    inputs: {chance: {values: p}}
    expr: cast(uniform([100]) < chance, "uint32")

  - name: normal
    tiers: {smoke: {dtype: float32}}
    matrix: {dtype: floats}
    expr: normal([256, 256], dtype=dtype)

  - name: normal_shapes
    matrix: {shape: [[0], [10], [33, 7], [1025, 1031]]}
    tiers: {nightly: {shape: [10]}}
    expr: normal(shape)

  - name: truncated_normal
    matrix: {dtype: [float32, float64], shape: [[256, 256], [33, 7]]}
    tiers: {nightly: {dtype: float64, shape: [33, 7]}}
    expr: truncated_normal(shape, dtype=dtype)

  - name: mean_and_deviation
    matrix: {dtype: [float32, float64], op: [normal, truncated_normal]}
    inputs:
      mean: {values: [-3, 0.1, 1000]}
      stddev: {values: [0.3, 20, 1]}
    expr: op([4001, 3], mean, stddev, dtype)

  - name: categorical
    tiers: {smoke: {dtype: float32, classes: 5}, nightly: [{dtype: [float16, float64]}, {classes: 2}]}
    matrix: {dtype: float32, classes: [1, 2, 5, 130]}
    include: [{dtype: float16, classes: 5}, {dtype: bfloat16, classes: 5}, {dtype: float64, classes: 5}]
    inputs: {logits: {shape: [3, classes]}}
    expr: categorical(logits, 5000)
    bounded: {when: {dtype: float32, classes: 5}}

  - name: categorical_extremes
    about: Logits whose exponentials overflow, a class that cannot occur, and a rare one.
    matrix: {to_dtype: [int32, int64]}
    inputs:
      logits: {values: [[1000, 1001, 999, 1000], [-inf, 0, 1, -inf], [0, 0, -8, -200]]}
    expr: categorical(logits, 5000, to_dtype)

  - name: shuffle
    tiers: {smoke: {dtype: float32, shape: [1000]}, nightly: {shape: [5]}}
    matrix:
      dtype: [floats, int32, int64]
      shape: [[1000]]
    include: [{dtype: float32, shape: [0]}, {dtype: float32, shape: [1, 300]},
              {dtype: float32, shape: [5]}, {dtype: float32, shape: [40000]}]
    inputs: {x: {shape: shape, generator: unique}}
    expr: shuffle(x)
    bounded: {when: {dtype: int32}}

  - name: shuffle_rows
    about: XLA shuffles a vector by sorting, and anything of higher rank by swapping.
    matrix: {shape: [[6, 2], [40, 3, 2]]}
    tiers: {nightly: {shape: [6, 2]}}
    inputs: {x: {shape: shape, generator: unique}}
    expr: shuffle(x)

  - name: two_draws
    about: A compiler must not merge two random ops that look the same.
    matrix: {op: [uniform, normal, truncated_normal]}
    expr: op([128, 128]) - op([128, 128])

  - name: different_laws
    expr: (uniform([4096]), normal([4096]), uniform([4096], 0, 100, "int32"))

  - name: one_draw_used_twice
    about: Nor may it give each consumer a draw of its own.
    matrix: {op: [uniform, normal]}
    inputs: {x: {shape: [128, 128]}}
    expr: "(lambda r: (r + x, transpose(r) * x, r - r))(op([128, 128]))"

  - name: in_a_loop
    about: Each element gets a fresh draw, and lands in [x, x + 1).
    inputs: {xs: {values: [2.2, 5.3, 4.4, 5.5]}}
    expr: "map_fn(lambda x: x + uniform([]), xs)"

  - name: in_a_long_loop
    inputs: {xs: {shape: [1000]}}
    expr: "map_fn(lambda x: x * normal([]) + uniform([]), xs)"

  - name: in_an_hlo_map
    matrix: {sum: [true, false]}
    inputs: {xs: {values: [2.2, 5.3, 4.4, 5.5]}}
    overrides:
      - when: {sum: true}  # The draws stay inside the map, so only their range can be judged.
        expect: [2.7, 5.8, 4.9, 6.0]
        tolerance: {atol: 0.50001}
    expr: "map(lambda x: x + uniform([]) if sum else uniform([]), xs)"

  - name: set_seed
    about: With a global seed and its own, an op starts the same sequence in each new function.
    expr: uniform([10], seed=42)

  - name: like_an_input
    about: As in dropout, the draws take their shape from a tensor.
    matrix: {op: [uniform, normal]}
    inputs: {x: {shape: [130, 128], range: [1, 2]}}
    expr: op(shape(x)) * x
    bounded: {axes: [0]}

smoke:
  - mean_and_deviation/dtype=float64,op=truncated_normal
