version: 1
about: Stateless random ops and tf.random.Generator. Every case also checks the seeding.
cases:
  - name: uniform
    tiers: {smoke: {dtype: float32, alg: auto_select}, nightly: {dtype: [float16, bfloat16, float64], alg: philox}}
    matrix: {dtype: floats, alg: [auto_select, philox, threefry]}
    inputs: {seed: {dtype: int32, shape: [2]}}
    expr: stateless_uniform([256, 256], seed, dtype=dtype, alg=alg)

  - name: uniform_shapes
    about: Small shapes gather their draws from neighbouring seeds.
    matrix: {shape: [[0], [33, 7], [1025, 1031]], alg: [auto_select, threefry]}
    include: [{shape: [10], alg: auto_select}]
    tiers: {nightly: {shape: [1025, 1031], alg: threefry}}
    inputs: {seed: {dtype: int32, shape: [2]}}
    expr: stateless_uniform(shape, seed, alg=alg)

  - name: scalar
    tier: nightly
    expr: stateless_uniform([], seed=[42, 65])

  - name: three_to_seven
    matrix: {dtype: floats}
    inputs: {a: {values: 3}, b: {values: 7}}
    expr: stateless_uniform([257, 129], [1, 2], a, b, dtype)

  - name: integers
    matrix:
      dtype: [int32, int64]
      span:
        two: {low: 0, high: 2}
        five_to_24: {low: 5, high: 24}
        signed: {low: -1000, high: 1001}
        lower_half: {low: -2147483648, high: 0}
    tiers: {nightly: {dtype: int64, span: [two, signed]}}
    inputs: {a: {values: low}, b: {values: high}}
    expr: stateless_uniform([257, 129], [-1, 7], a, b, dtype)

  - name: wide_integers
    expr: stateless_uniform([257, 129], [3, 4], -2**62, 2**62, "int64")

  - name: every_integer
    matrix: {dtype: [int32, int64, uint32, uint64]}
    expr: stateless_uniform([257, 129], [5, 6], None, None, dtype)

  - name: range_near_word_size
    about: Taking a random word modulo the range favours the low values.
    matrix: {width: [{dtype: int32, bits: 32}, {dtype: int64, bits: 64}]}
    expr: stateless_uniform([256, 256], [1, 2], -2**(bits - 1), 2**(bits - 2), dtype)

  - name: empty_range
    matrix: {dtype: [int32, int64], high: [5, 4]}
    inputs: {a: {values: 5}, b: {values: high}}
    expr: stateless_uniform([4], [1, 2], a, b, dtype)
    raises: minval < maxval

  - name: normal
    tiers: {smoke: {dtype: float32, alg: auto_select}}
    matrix: {dtype: [bfloat16, float32, float64], alg: [auto_select, threefry]}
    inputs: {seed: {dtype: int32, shape: [2]}}
    expr: stateless_normal([256, 256], seed, dtype=dtype, alg=alg)

  - name: normal_shapes
    about: An odd size leaves half of a Box-Muller pair over.
    matrix: {shape: [[33, 7], [1025, 1031]]}
    expr: stateless_normal(shape, [7, 8])

  - name: half_normal_tail
    about: Box-Muller on a 10-bit uniform meets zero once in 1,024 draws.
    matrix:
      form:
        stateless: {op: stateless_normal, start: [1, 2]}
        generator: {op: generator_normal, start: [0, 0, 1]}
    expr: op([256, 256], start, dtype="float16")

  - name: truncated_normal
    matrix: {dtype: floats, alg: [auto_select]}
    include: [{dtype: float32, alg: threefry}]
    inputs: {seed: {dtype: int32, shape: [2]}}
    expr: stateless_truncated_normal([256, 256], seed, dtype=dtype, alg=alg)

  - name: mean_and_deviation
    matrix: {dtype: [bfloat16, float32], op: [stateless_normal, stateless_truncated_normal]}
    inputs:
      mean: {values: [-1, 0.1, 10]}
      stddev: {values: [0.7, 20, 6]}
    expr: op([4001, 3], [9, 10], mean, stddev, dtype)

  - name: bernoulli
    inputs: {x: {shape: [64, 65]}}
    expr: where(stateless_uniform([64, 65], [11, 12]) < 0.1, x, 0)

  - name: categorical
    matrix: {dtype: floats}
    inputs: {logits: {shape: [3, 5]}}
    expr: stateless_categorical(logits, 5000, [13, 14])
    bounded: {when: {dtype: float32}}

  - name: shuffle
    inputs: {x: {shape: [100], generator: unique}}
    expr: stateless_shuffle(x, [15, 16])

  - name: two_seeds
    expr: stateless_uniform([128, 128], [1, 2]) - stateless_uniform([128, 128], [2, 1])

  - name: zero_seed
    about: The seed that everybody uses, compiled in.
    matrix: {alg: [auto_select, philox, threefry]}
    inputs: {seed: {dtype: int32, values: [0, 0], as: constant}}
    expr: stateless_uniform([1024, 1024], seed, alg=alg)

  - name: small_int64_seed
    inputs: {seed: {dtype: int64, values: [1, 2]}}
    expr: stateless_uniform([64, 64], seed)

  - name: wide_seed
    about: The upper half of each 64-bit word counts, too.
    matrix: {alg: [auto_select, philox, threefry]}
    expr: stateless_uniform([64, 64], [2**40 + 1, -2**33], alg=alg)

  - name: in_a_new_process
    new_process: true
    inputs: {logits: {shape: [1, 5]}}
    expr: >
      (stateless_uniform([16384], [1, 2]),
       stateless_normal([16384], [3, 4], alg="threefry"),
       stateless_categorical(logits, 16384, [5, 6]),
       generator_uniform([16384], [7, 8, 9]))

  - name: generator
    about: The state is set once, and each call must move it on.
    tiers: {smoke: {op: generator_normal, dtype: float32, alg: philox}, nightly: [{dtype: float64, alg: threefry}, {op: generator_truncated_normal, alg: threefry}]}
    matrix:
      op: [generator_uniform, generator_normal, generator_truncated_normal]
      dtype: [float32, float64]
      alg: [philox, threefry]
    include:
      - {op: generator_uniform, dtype: float16, alg: philox}
      - {op: generator_uniform, dtype: bfloat16, alg: philox}
      - {op: generator_normal, dtype: bfloat16, alg: philox}
      - {op: generator_uniform_full_int, dtype: int32}
      - {op: generator_uniform_full_int, dtype: uint64}
    inputs: {state: {dtype: int64, shape: ['3 if alg == "philox" else 2']}}
    expr: op([129, 65], state, dtype=dtype, alg=alg)

  - name: generator_integers
    matrix: {dtype: [int32, int64]}
    inputs: {a: {values: 5}, b: {values: 24}}
    expr: generator_uniform([129, 65], [0, 0, 1], a, b, dtype)

  - name: generator_carries
    about: The counter's low word overflows within the first calls.
    matrix: {start: {low_word: {state: [-100000, 0, 1]}, both_words: {state: [-100000, -1, 1]}}}
    expr: generator_uniform([33, 7], state)

  - name: generator_twice_in_a_call
    inputs: {state: {dtype: int64, shape: [3]}}
    expr: generator_normal([128, 128], state) - generator_normal([128, 128], state)

smoke:
  - categorical/dtype=float16
  - generator/dtype=float32,alg=philox,op=generator_truncated_normal
  - generator/dtype=float64,alg=philox,op=generator_uniform
  - generator/dtype=int32,alg=threefry,op=generator_uniform_full_int
  - shuffle
  - truncated_normal/dtype=float32,alg=threefry
