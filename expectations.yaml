# Real defects of TensorFlow that the bundled suite finds. docs/findings.md gives an example of each.
version: 1
expectations:
  - id: [concat/sub_byte, stack/sub_byte, split/sub_byte, unstack/sub_byte]
    devices: CPU
    reason: 4-bit integers come back with wrong values.

  - id:
      - matmul/inner_sizes_differ_in_dynamic_batch
      - matmul/batches_differ/mode=dynamic
    devices: CPU
    reason: With dynamic shapes, a batch matmul of operands that do not fit gives numbers, not an error.
    link: https://github.com/tensorflow/tensorflow/issues/117771

  - id:
      - matmul/deep_broadcast/dtype=bfloat16,batched=b,ta=true,*
      - matmul/transposed_result/dtype=bfloat16,*
    devices: CPU
    tensorflow: ">=2.22"
    varies: true
    reason: Some transposed bfloat16 products are summed in bfloat16, so 1,024 ones add up to 512.

  - id: elementwise/exp_overflow_then_add/dtype=float32
    devices: CPU
    varies: true
    reason: exp clamps its argument, and a fused addition brings the clamped result back into range.

  - id: elementwise/exp_to_its_limits/dtype=float32,limit=105
    devices: CPU
    tensorflow: "<2.22"
    varies: true
    reason: Just below overflow, float32 exp errs by up to 5.5 ULP.

  - id: elementwise/extremes_with_nan/*,nan_in=y,*
    devices: CPU
    reason: maximum and minimum lose a NaN in their second operand.
    link: https://github.com/openxla/xla/issues/49174

  - id: [elementwise/divide_twice, elementwise/divide_by_large/gradient]
    devices: CPU
    reason: (a / b) / c is computed as a / (b * c), which overflows where neither quotient does.

  - id: random/uniform_excludes_one
    devices: CPU
    kind: support
    reason: A stateful 16-bit uniform on [0, 1) gives 1.0.
    link: https://github.com/tensorflow/tensorflow/issues/51465

  - id: seeded/half_normal_tail
    devices: CPU
    kind: distribution
    reason: A seeded float16 normal has hundreds of draws in a million beyond 5 deviations.

  - id: [random/range_near_word_size, seeded/range_near_word_size]
    devices: CPU
    kind: distribution
    reason: Integers are a word modulo the range, which favours the low ones. TensorFlow documents this.

  - id: [random/empty_range, seeded/empty_range]
    devices: CPU
    kind: missing_error
    reason: An empty range of integers gives arbitrary values, not an error.
    link: https://github.com/tensorflow/tensorflow/issues/125531

  - id: random/shuffle_rows
    devices: CPU
    kind: distribution
    reason: Above rank 1, shuffle makes some orders more likely than others.

  - id: random/set_seed
    devices: CPU
    kind: seeding
    reason: XLA ignores set_seed and a stateful op's seed. TensorFlow documents this.

  - id: [seeded/wide_seed/alg=auto_select, seeded/wide_seed/alg=threefry]
    devices: CPU
    kind: seeding
    reason: The upper 32 bits of an int64 seed are ignored. TensorFlow promises only int32 under XLA.

  - id: random/in_an_hlo_map
    devices: CPU
    tensorflow: ">=2.21"
    status: crash
    reason: A random op inside an HLO map kills the compiler.

  - id: ["random/shuffle/*float*,shape=5", "random/shuffle/*float*000"]
    devices: CPU
    tensorflow: "<2.22"
    status: error
    message: Expected comparison type SIGNED
    reason: Shuffling a vector of floats builds a sort that the compiler rejects.

  - id: ["*dtype=float16*", seeded/half_normal_tail]
    devices: cpu-sse4
    status: error
    message: Failed to materialize symbols
    varies: true  # A program that only moves float16 data does run.
    reason: Without F16C, float16 arithmetic calls conversion routines that the JIT cannot find.

  - id: elementwise/exp/gradient/dtype=float32
    devices: cpu-fast-math
    kind: value
    varies: true
    reason: exp clamps its argument, and a regrouped product brings the result back from infinity.
