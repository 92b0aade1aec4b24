# What the bundled suite finds in TensorFlow. tools/write_findings.py makes docs/findings.md from this file.
# An entry whose blame is `lowering` holds on every device, unless only another compiler shows it.
version: 1

passages:
  definition: The op's own documentation in TensorFlow defines the result, and makes no exception for XLA. The value is not near it.
  hlo: XLA's [operation semantics](https://openxla.org/xla/operation_semantics) define the op exactly, with the clamping of a dynamic slice's start and the dilation of a window's operand.
  stablehlo: The [StableHLO specification](https://openxla.org/stablehlo/spec) defines the op for these operands, and the module is valid.
  integer_overflow: The StableHLO specification, under "Errors", leaves the result of an integer overflow to the implementation.
  generator: The StableHLO specification promises only that `rng_bit_generator` is a deterministic function of its state.
  resources: We found no text that limits the time or the memory that a compiler may need.
  gradient: TensorFlow defines a gradient as the vector-Jacobian product, conjugated for complex numbers, in the shape of the operand.
  internal_error: The program is valid, and XLA or TensorFlow crashes, hangs or trips over its own work. Nothing says that it is unsupported.
  run_time_size: XLA's [operation semantics](https://openxla.org/xla/operation_semantics#setdimensionsize) say that the compiler tracks a run-time size, and that the padding is ignored. It may refuse a program, but not answer wrongly.
  refusal: "[Must-compile](https://openxla.org/xla/tf2xla) means that a function is compiled or raises an error. The same page says that XLA cannot compile dimensions that it cannot infer."
  fast_math: "`xla.proto` lists what `xla_cpu_enable_fast_math` allows, and so what is not allowed without it: `x * (1/y)` for `x / y`, less precise functions, assuming that there is no NaN or infinity, and confusing +0 with -0."
  honor_nans: "`xla.proto` says that under fast math, `xla_cpu_fast_math_honor_nans` decides whether ops may produce NaNs. It is on."
  overflow: The StableHLO specification, under "Floating-point exceptions", gives an overflow the default result of IEEE 754, which is infinity.
  min_max: "`xla.proto` promises that `maximum` and `minimum` keep a NaN only where `xla_cpu_enable_fast_min_max` is off. TensorFlow leaves it on."
  reduce_max: The documentation of `tf.reduce_max` has the example of `[4, nan]`, and gives NaN for it.
  accuracy: The StableHLO specification, under "Accuracy", gives no guarantee. This covers lost digits, and steps that leave the range near its ends.
  nonstandard: The StableHLO specification, under "Floating-point exceptions", leaves them to the implementation for complex arithmetic and some transcendental functions.
  shape_mismatch: The StableHLO specification, under "Shape mismatches", says that the behaviour is undefined where shapes do not agree at run time.
  uniform: The documentation of `tf.random.uniform` excludes `maxval`, warns that integers are biased unless the range is a power of two, and says nothing of an empty range.
  stateless: The documentation of `tf.random.stateless_uniform` says that XLA may give other values than eager for one seed.
  int32_seeds: The documentation of the stateless random ops allows only int32 seeds under XLA.
  known_issues: TensorFlow's [known issues with XLA](https://www.tensorflow.org/xla/known_issues) say that it ignores the seeds of stateful ops, that a `TensorArray` cannot grow, and that a loop's gradient needs a bound on its trips.
  grappler: Grappler rewrites the graph before XLA gets it. We found no text on what its arithmetic optimiser may assume.
  invariants: Annex F of the C standard fixes a function's exact points, and its definition fixes its range and sign. No budget of ULPs excuses those.
  flushing: A subnormal operand may count as itself or as zero. The result is that of neither.
  top_k: 'The documentation of `tf.math.top_k` says: "If two elements are equal, the lower-index element appears first." The two zeros are equal.'
  folding: We found no text on which operands TensorFlow may compile in. The values are right, but the pass cannot be proved.

findings:
  four_bit_integers:
    reason: 4-bit integers come back with wrong values.
    blame: compiler
    verdict: defect
    passage: definition
    where: the transfer of results, which XLA packs and TensorFlow does not
    quote: "Concatenates tensors along one dimension."
    example: {id: "concat/sub_byte/dtype=int4,axis=0", input: 'concat of int4 `[1,2,3,4]` and `[5,6,7,-8]`; likewise any other movement, even `reshape`', got: '`[1,2,5,6]`, then garbage', right: the eight values}

  mismatched_dynamic_shapes:
    reason: With dynamic shapes, a batch matmul of operands that do not fit gives numbers, not an error.
    verdict: unspecified
    passage: shape_mismatch
    link: https://github.com/tensorflow/tensorflow/issues/117771
    example: {id: "matmul/inner_sizes_differ_in_dynamic_batch/batch=1,k=4", input: 'with shapes hidden from tracing, `matmul` of `[1,2,3]` by `[1,4,2]`; likewise `einsum`, `depthwise_conv2d` and `broadcast_to`', got: numbers, right: an error}

  bfloat16_sums:
    reason: Some transposed bfloat16 products are summed in bfloat16, so 1,024 ones add up to 512 or less.
    blame: compiler
    verdict: unspecified
    passage: accuracy
    example: {id: "matmul/deep_broadcast/dtype=bfloat16,batched=b,ta=true,tb=false", input: 'bfloat16 ones, `[1024,6]` transposed by `[3,1024,5]`', got: '512 or 256', right: '1024'}
    triggers:
      - {ops: [matmul, einsum, xla.dot_general, xla.einsum], dtypes: bfloat16}

  exp_is_clamped:
    reason: exp clamps its argument, and a fused addition brings the clamped result back into range.
    blame: compiler
    verdict: defect
    passage: overflow
    where: the CPU's approximation of `exp`
    example: {id: "elementwise/exp_overflow_then_add/dtype=float32", input: float32 `exp(100) - 3e38`, got: 6.76e37, right: infinity}
    triggers:
      - {ops: [exp, expm1, sinh, cosh], dtypes: [float32, bfloat16], values: [past_exp, inf]}

  exp_before_overflow:
    reason: Just below overflow, float32 exp errs by up to 5.5 ULP.
    blame: compiler
    verdict: unspecified
    passage: accuracy
    example: {id: "elementwise/exp_to_its_limits/dtype=float32,limit=105", input: 'float32 `exp` above 88.67, in 2.19', got: up to 5.5 ULP off, right: within 3}

  maximum_drops_nan:
    reason: maximum and minimum lose a NaN in their second operand.
    blame: both
    verdict: documented
    passage: min_max
    link: https://github.com/openxla/xla/issues/49174
    flag: --xla_cpu_enable_fast_min_max=false
    example: {id: "elementwise/extremes_with_nan/dtype=float32,n=2,nan_in=y,op=maximum", input: '`maximum(-2, nan)`; likewise `minimum`, segments, scatters and quantising', got: '-2', right: NaN}
    triggers:
      - {ops: [maximum, minimum, "*scatter*_max", "*scatter*_min", "unsorted_segment_m??", cumulative_logsumexp, raw_ops.ResourceApplyAdaMax, "fake_quant*", "quantize*", xla.scatter, "xla.*reduce", xla.reduce_window], values: [nan]}

  divisors_merged:
    reason: (a / b) / c is computed as a / (b * c), which overflows where neither quotient does.
    blame: compiler
    verdict: unspecified
    passage: accuracy
    example: {id: "elementwise/divide_twice/dtype=float32,big=1e+25", input: float16 `1000 / 1000 / 1000`; so also the gradient of `x / y` for `y`, got: '0', right: '0.001'}
    triggers:
      - {ops: [divide, truediv, reciprocal], after: [divide, truediv, reciprocal, sigmoid], values: [huge, tiny, inf, zero]}
      - {ops: [divide, truediv, divide_no_nan, xdivy], gradient: true, values: [huge, tiny]}

  empty_strided_slice:
    reason: The gradient of an empty slice with a stride is larger than the operand.
    blame: lowering
    verdict: defect
    passage: gradient
    where: the kernel of `StridedSliceGrad`
    example: {id: "shaping/strides_to_nothing/gradient/step=2", input: 'gradient of `x[:, 10:1:2]`, for `x` of shape `[3,13]`', got: 'shape `[3,14]`', right: '`[3,13]`'}
    triggers:
      - {ops: getitem, gradient: true, empty: true, symptom: "^(fail|error)"}

  kernel_cannot_be_lowered:
    reason: The kernel of band_part admits these float8 types, and cannot lower them.
    verdict: defect
    passage: internal_error
    where: the kernels of `MatrixBandPart`, `ConjugateTranspose`, `ApproximateEqual`, `NonMaxSuppressionV3`
    example: {id: "shaping/float8/dtype=float8_e4m3fnuz,op=band_part", input: '`band_part` of the three `fnuz` types; `ConjugateTranspose` of integers; `ApproximateEqual` of unsigned ones; float16 `non_max_suppression`', got: '"Failure to legalize", and the like', right: the result}
    triggers:
      - {ops: [non_max_suppression, "raw_ops.NonMax*"], dtypes: float16}
      - {ops: raw_ops.ConjugateTranspose, dtypes: ints, symptom: floating or complex for real}

  one_hot_wraps:
    reason: one_hot counts positions in the dtype of the indices, so uint8 gives a 1 every 256 places.
    blame: lowering
    verdict: defect
    passage: definition
    where: the kernel of `OneHot`
    quote: "The locations represented by indices in `indices` take value `on_value`, while all other locations take value `off_value`."
    example: {id: "indexing/one_hot_deep/dtype=float32,index_dtype=uint8", input: '`one_hot(3, 3000)` with a uint8 index', got: '1 at 3, 259, 515, ...', right: 1 at 3}
    triggers:
      - {ops: one_hot, narrow_indices: true}

  integer_exponent_wraps:
    reason: An integer power takes its exponent modulo 64.
    blame: compiler
    verdict: defect
    passage: definition
    where: the emitter of integer `power`
    quote: "Computes the power of one value to another."
    example: {id: "edges/large_integer_exponent/dtype=int8", input: integer `0 ** 64`, got: '1', right: '0'}
    triggers:
      - {ops: pow, dtypes: ints, values: [large]}

  reduce_max_drops_nan:
    reason: An op that is built on maximum or minimum loses a NaN, as those do.
    blame: both
    verdict: defect
    passage: reduce_max
    link: https://github.com/tensorflow/tensorflow/issues/118077
    where: the flag `xla_cpu_enable_fast_min_max`, which TensorFlow leaves on
    flag: --xla_cpu_enable_fast_min_max=false
    example: {id: "edges/nan_in_an_extreme/dtype=float32,n=2,op=reduce_max,place=first", input: '`reduce_max([nan, 1])`; likewise `reduce_min`, `clip_by_value`, `relu6`, and in eager too `max_pool2d`', got: '1', right: NaN}
    triggers:
      - {ops: ["reduce_m??", "max_pool?d", clip_by_value, relu6], values: [nan]}
      - {ops: [stablehlo.reduce, stablehlo.reduce_window, stablehlo.maximum, stablehlo.minimum, stablehlo.clamp, stablehlo.scatter], values: [nan]}

  complex_abs_drops_nan:
    reason: Complex abs drops a NaN in one part.
    blame: compiler
    verdict: unspecified
    passage: nonstandard
    example: {id: "kernels/two_operands/dtype=complex64,op=raw_ops.ApproximateEqual", input: '`abs(2+nanj)`; `sqrt` and `sign` of `0+nanj`', got: 2.83; 0, right: NaN}
    triggers:
      - {ops: [abs, sqrt, rsqrt, pow, sign, log, reduce_euclidean_norm], dtypes: complex, values: [nan]}

  nan_crosses_groups:
    reason: A grouped float64 convolution multiplies the other groups by zero, and so spreads a NaN.
    blame: compiler
    verdict: defect
    passage: definition
    where: the pass `convolution-group-converter`
    quote: "`depthwise_conv2d` applies a different filter to each input channel"
    example: {id: "edges/nan_stays_in_its_channel/dtype=float64,op=depthwise_conv2d", input: 'float64 depthwise convolution with NaN in one channel; in other dtypes, its filter gradient', got: NaN in every channel, right: NaN in its own}
    triggers:
      - {ops: depthwise_conv2d, values: [nan, inf]}
      - {ops: depthwise_conv2d, gradient: true, cotangent: [nan, inf]}
      - {ops: [stablehlo.convolution, xla.conv], values: [nan, inf]}

  constants_summed_narrowly:
    reason: TensorFlow folds a sum of constants with its eager kernel, which adds in 16 bits.
    blame: lowering
    verdict: unspecified
    passage: accuracy
    example: {id: "edges/sum_of_constants/dtype=float16,mode=constant,op=reduce_sum", input: float16 `reduce_sum` of a constant with 4096 and 66 ones; also `cumsum`, got: '4156, from eager''s kernel', right: '4160'}

  erf_of_a_constant:
    reason: TensorFlow folds erf of a constant with its eager kernel, which gives NaN at infinity.
    blame: lowering
    verdict: outside
    passage: definition
    where: eager's kernel of `Erf`
    example: {id: "edges/function_of_a_constant/dtype=float64,op=erf", input: float64 `erf` of a constant infinity, got: 'NaN, from eager''s kernel', right: '1'}

  scalar_gather_nd_gradient:
    reason: TensorFlow cannot build the gradient of a gather_nd whose result is a scalar.
    blame: lowering
    verdict: outside
    passage: internal_error
    where: TensorFlow's gradient of `GatherNd`
    example: {id: "indexing/gather_nd/gradient/dtype=float32,depth=3,lead=scalar", input: gradient of a `gather_nd` whose result is a scalar, got: '"Shape must be at least rank 1"', right: the cotangent at the index}

  asin_flushes:
    reason: asin halves its argument on the way, which flushes the smallest normal numbers.
    blame: lowering
    verdict: unspecified
    passage: accuracy
    example: {id: "edges/smallest_normals/dtype=float32,op=asin", input: float32 `asin(2e-38)`, got: '0', right: 2e-38}
    triggers:
      - {ops: asin, values: [zero]}

  complex_root_gradients:
    reason: The complex gradients of sqrt, rsqrt and reciprocal are not conjugated.
    blame: lowering
    verdict: defect
    passage: gradient
    link: https://github.com/tensorflow/tensorflow/issues/62275
    where: the kernels of `SqrtGrad`, `RsqrtGrad`, `ReciprocalGrad`
    example: {id: "functions/complex_derivative/gradient/dtype=complex64,op=sqrt", input: 'gradient of `sqrt` at `3+4j`; also `rsqrt`, `reciprocal`', got: '`0.2-0.1j`', right: '`0.2+0.1j`'}
    triggers:
      - {ops: [sqrt, rsqrt, reciprocal], dtypes: complex, gradient: true}

  complex_gradients:
    reason: TensorFlow takes the real formula for this complex gradient, in eager too.
    blame: lowering
    verdict: outside
    passage: gradient
    where: TensorFlow's gradient of `Cumprod`, `SquaredDifference`, `Xlogy`
    example: {id: "reductions/running/gradient/dtype=complex64,exclusive=false,op=cumprod,reverse=false", input: 'gradients of complex `cumprod`, `silu`, `squared_difference`, `xlogy`, `xdivy`, `unsorted_segment_prod` and norms, in eager too', got: the formula for reals, right: 'its conjugate, or its real part'}
    triggers:
      - {ops: [cumprod, silu, squared_difference, xlogy, xlog1py, xdivy, multiply_no_nan, unsorted_segment_prod, reduce_euclidean_norm], dtypes: complex, gradient: true}

  gelu_constants:
    reason: The constants of gelu are rounded to float32, in eager too.
    blame: lowering
    verdict: unspecified
    passage: accuracy
    example: {id: "functions/real/dtype=float64,op=gelu", input: 'float64 `gelu(-1)`, in eager too', got: '-0.158655258', right: '-0.158655254'}
    triggers:
      - {ops: gelu, dtypes: float64}

  small_complex_parts:
    reason: Complex sin, cos, sinh and cosh subtract two exponentials, which loses a small part.
    blame: both
    verdict: unspecified
    passage: accuracy
    example: {id: "edges/small_complex/dtype=complex64,op=sin", input: '`sin(1e-20+2e-20j)`; likewise `sinh`, `cos`, `cosh`', got: '`1e-20+0j`', right: '`1e-20+2e-20j`'}
    triggers:
      - {ops: [sin, cos, sinh, cosh], dtypes: complex, values: [small]}

  complex_steps_overflow:
    reason: A step of a complex function overflows or underflows, though the result is in range.
    blame: both
    verdict: unspecified
    passage: nonstandard
    example: {id: "edges/complex_before_overflow/dtype=complex64,op=sin", input: complex64 `sin(0.5+89j)`; `atanh(1+9.4e-38j)`; `1e9j ** (-5-35j)`, got: '`inf+infj`; `inf+0.785j`; 0', right: '`1.08e38+1.97e38j`; `42.98+0.785j`; a modulus of 7.5e-22'}
    triggers:
      - {ops: [sin, cos, sinh, cosh], dtypes: complex, values: [large]}
      - {ops: [log1p, xlog1py, atan, atanh, acos, acosh], dtypes: complex, values: [tiny]}
      - {ops: pow, dtypes: complex, values: [above_8, small]}
      - {ops: sign, dtypes: complex, values: [huge]}

  branch_cuts:
    reason: Complex inverse functions ignore the sign of a zero on their branch cuts.
    blame: lowering
    verdict: unspecified
    passage: nonstandard
    example: {id: "edges/below_a_branch_cut/dtype=complex64,op=acos", input: '`acos(2-0j)`; likewise `asin`, `acosh`, `asinh`, `atan`', got: '`0-1.317j`', right: '`0+1.317j`'}
    triggers:
      - {ops: [asin, acos, atan, asinh, acosh, atanh], dtypes: complex, values: [zero]}

  log_of_a_power:
    reason: log(x ** y) becomes y * log(abs(x)), which gives a number for a negative base or an overflow.
    blame: compiler
    verdict: defect
    passage: fast_math
    link: https://github.com/tensorflow/tensorflow/issues/57744
    where: the pass `algsimp`
    example: {id: "simplifier/two_special/dtype=float32,form=log_power,kind=negative", input: '`log((-3) ** 0.5)`', got: '0.549', right: NaN}
    triggers:
      - {ops: log, after: pow, values: [nan, inf, zero, negative]}

  plus_zero:
    reason: x + 0 becomes x, which keeps the sign of a negative zero.
    blame: compiler
    verdict: minor
    passage: fast_math
    where: the pass `algsimp`
    example: {id: "simplifier/one_special/dtype=float32,form=plus_zero,kind=zero", input: '`-0.0 + 0`', got: '-0.0', right: '0.0'}
    triggers:
      - {ops: [add, subtract, add_n, bias_add, fused_batch_norm, "raw_ops.FusedBatchNorm*"], dtypes: [floats, complex], values: [zero]}
      - {ops: [stablehlo.add, stablehlo.subtract], dtypes: [floats, complex], values: [zero]}

  complex_cancellation:
    reason: For complex numbers, (x + y) - y becomes x, also where y is a NaN.
    blame: compiler
    verdict: unspecified
    passage: nonstandard
    example: {id: "simplifier/complex_special/dtype=complex64,form=add_then_subtract", input: 'complex `(1+2j + y) - y`, with NaN for `y`', got: '`1+2j`', right: NaN}
    triggers:
      - {ops: [add, subtract], after: [add, subtract, negative], dtypes: complex, values: [nan, inf]}

  nan_is_not_negative:
    reason: abs(x) >= 0 and x * x >= 0 become true, also for a NaN.
    blame: compiler
    verdict: defect
    passage: fast_math
    where: the pass `algsimp`
    example: {id: "simplifier/one_special/dtype=float32,form=abs_not_negative,kind=not_a_number", input: '`abs(nan) >= 0`; also `x * x >= 0`', got: 'true', right: 'false'}
    triggers:
      - {ops: [greater_equal, less_equal, less, greater], after: [abs, square, multiply], values: [nan]}

  product_with_a_mask:
    reason: A product with a mask becomes a choice, so NaN, infinity or a negative times 0 gives +0.
    blame: compiler
    verdict: defect
    passage: fast_math
    where: the pass `algsimp`
    example: {id: "simplifier/one_special/dtype=float32,form=times_mask,kind=not_a_number", input: '`x * cast(x > 1, "float32")` at NaN, -inf and -3', got: '0.0', right: 'NaN, NaN and -0.0'}
    triggers:
      - {ops: multiply, after: cast, values: [nan, inf, negative, zero]}

  constants_merged:
    reason: Factors or divisors are merged into one that is out of range, though no step as written is.
    blame: compiler
    verdict: unspecified
    passage: accuracy
    example: {id: "simplifier/derived_constant/dtype=float32,form=times_times", input: float16 `x * 4094 * 4094` at 2^-12, got: infinity, right: '4092'}
    triggers:
      - {ops: [multiply, divide], after: [multiply, divide], values: [huge, tiny]}

  division_by_reciprocal:
    reason: A division becomes a product with the reciprocal, which is flushed for a huge divisor and overflows for a tiny one.
    blame: compiler
    verdict: unspecified
    passage: accuracy
    where: the pass `algsimp`
    example: {id: "simplifier/derived_constant/dtype=float32,form=over_huge", input: 'float32 `2.55e38 / 1.7e38`, with a broadcast or constant divisor', got: '0', right: '1.5'}
    triggers:
      - {ops: [divide, truediv, divide_no_nan, xdivy, floordiv, truncatediv, softsign, "quantize*", "raw_ops.QuantizeAnd*"], dtypes: [floats, complex], values: [huge]}
      - {ops: [divide, truediv, divide_no_nan, xdivy, floordiv, truncatediv], dtypes: float16, values: [zero]}

  uniform_gives_one:
    reason: A stateful 16-bit uniform on [0, 1) gives 1.0.
    blame: compiler
    verdict: defect
    passage: uniform
    link: https://github.com/tensorflow/tensorflow/issues/51465
    where: the pass `rng-expander`
    example: {id: "random/uniform_excludes_one/dtype=float16", input: 'stateful float16 `uniform` on [0, 1), 2^20 draws; also bfloat16', got: 1.0 about 260 times, right: never}

  half_normal_tail:
    reason: A seeded float16 normal has hundreds of draws in a million beyond 5 deviations.
    blame: lowering
    verdict: defect
    passage: definition
    where: the kernel of `StatelessRandomNormalV2`
    quote: "Outputs deterministic pseudorandom values from a normal distribution."
    example: {id: "seeded/half_normal_tail/form=stateless", input: 'float16 `stateless_normal`, 2^20 draws', got: about 300 beyond 5 deviations, right: about 0.6}

  modulo_bias:
    reason: Integers are a word modulo the range, which favours the low ones. TensorFlow documents this.
    blame: lowering
    verdict: documented
    passage: uniform
    example: {id: "random/range_near_word_size/dtype=int64,bits=64", input: int32 `uniform` over 3·2^30 values; also int64, got: half in the lowest third, right: a third}

  empty_integer_range:
    reason: An empty range of integers gives arbitrary values, not an error.
    verdict: unspecified
    passage: uniform
    link: https://github.com/tensorflow/tensorflow/issues/125531
    example: {id: "random/empty_range/dtype=int32", input: integer `uniform` with `minval = maxval = 5` as parameters, got: arbitrary integers, right: an error}

  biased_shuffle:
    reason: Above rank 1, shuffle makes some orders more likely than others.
    blame: lowering
    verdict: defect
    passage: definition
    where: the kernel of `RandomShuffle`
    quote: "Randomly shuffles a tensor along its first dimension."
    example: {id: "random/shuffle_rows/shape=40x3x2", input: '`shuffle` of a matrix of three rows', got: 'three orders with chance 5/27, three with 4/27', right: 1/6 each}

  seed_is_ignored:
    reason: XLA ignores set_seed and a stateful op's seed. TensorFlow documents this.
    blame: lowering
    verdict: documented
    passage: known_issues
    example: {id: "random/set_seed", input: '`set_seed`, then `uniform(seed=42)` in two functions', got: different draws, right: the same}

  wide_seed:
    reason: The upper 32 bits of an int64 seed are ignored. TensorFlow promises only int32 under XLA.
    blame: lowering
    verdict: documented
    passage: int32_seeds
    example: {id: "seeded/wide_seed/alg=auto_select", input: 'int64 seeds that differ only above bit 31, unless `alg="philox"`', got: the same draws, right: different}

  draw_in_a_map:
    reason: A random op inside an HLO map kills the compiler.
    blame: compiler
    verdict: defect
    passage: internal_error
    where: the pass `rng-expander`
    example: {id: "random/in_an_hlo_map/sum=true", input: 'a random op inside an HLO `map`, from 2.21 on', got: the process aborts, right: a draw for each element}

  shuffle_is_rejected:
    reason: Shuffling a vector of floats builds a sort that the compiler rejects.
    link: https://github.com/tensorflow/tensorflow/issues/110219
    verdict: defect
    passage: internal_error
    where: the kernel of `RandomShuffle`
    example: {id: "random/shuffle/dtype=float32,shape=5", input: '`shuffle` of a vector of floats, in 2.19 to 2.21', got: '"Expected comparison type SIGNED"', right: a permutation}

  float16_without_f16c:
    reason: Without F16C, float16 arithmetic calls conversion routines that the JIT cannot find.
    verdict: defect
    passage: internal_error
    where: the CPU's table of run-time symbols
    example: {id: "elementwise/arithmetic/dtype=float16,op=add", input: float16 `x + x`, got: '"Failed to materialize symbols"', right: the sum}
    triggers:
      - {ops: "*", dtypes: float16}

  atan_without_avx:
    reason: Without AVX, bfloat16 atan of a long array gives wrong values.
    blame: compiler
    verdict: defect
    passage: definition
    where: the CPU's approximation of `atan`
    quote: "Computes the trignometric inverse tangent of x element-wise."
    example: {id: "functions/every_half/dtype=bfloat16,op=atan", input: 'bfloat16 `atan(3)`, in an array of 5 by 67', got: '-1.11', right: '1.25'}

  fast_math_drops_nan:
    reason: Fast math applies identities that drop a NaN or an infinity, though it promises to honour them.
    blame: compiler
    verdict: defect
    passage: honor_nans
    where: the fast-math flags that the CPU's emitters set
    example: {id: "simplifier/one_special/dtype=float32,form=minus_itself,kind=not_a_number", input: '`x - x` and `x * 0` at NaN', got: '0', right: NaN}

  fast_math_regroups:
    reason: A regrouped product underflows, where the result is just above the smallest normal number.
    blame: compiler
    verdict: documented
    passage: fast_math
    example: {id: "functions/real/dtype=float32,op=erfc", input: float32 `exp(1000) * 2^-8`; `erfc(9.17922)`, got: 1.44e36; 0, right: infinity; 1.56e-38}

  mirror_pad_of_a_size:
    reason: REFLECT and SYMMETRIC padding are wrong along an axis with a run-time size.
    blame: both
    verdict: defect
    passage: run_time_size
    where: the kernel of `MirrorPad`
    example: {id: "shaping/pad/bounded=x.0/dtype=float32,mode=REFLECT,paddings=1x3_4x2", input: '`pad(x, [[1,1]], "REFLECT")`; also `SYMMETRIC`', got: 0 in front, right: '2'}
    triggers:
      - {ops: pad, bounded: true, arguments: {mode: [REFLECT, SYMMETRIC]}}

  convolution_of_a_size:
    reason: A strided convolution is wrong when the number of channels is known only at run time.
    blame: both
    verdict: defect
    passage: run_time_size
    where: the kernel of `Conv2D`, and the pass `dynamic_padder`
    example: {id: "windows/conv2d/bounded=x.3/dtype=float32,form=strided,layout=NHWC,padding=VALID", input: 'some convolutions and their gradients, with a run-time height, batch or number of channels', got: other values, right: those of the static program}
    triggers:
      - {ops: ["conv?d*", depthwise_conv2d], bounded: true}

  cumsum_in_a_loop:
    reason: A cumsum in a loop, along an axis with a run-time size, kills the compiler.
    blame: compiler
    verdict: defect
    passage: internal_error
    where: the pass `dynamic_padder`
    example: {id: "lists/map_fn/bounded=x.1/form=rows,n=5", input: '`cumsum` in a loop, along a run-time size', got: the process aborts, right: the sums}

  index_from_the_bound:
    reason: An index or a slice that counts from the end takes the bound for the size, and so does the gradient of a computed index.
    blame: lowering
    verdict: defect
    passage: run_time_size
    where: the kernel of `StridedSlice`
    example: {id: "selecting/two_of_four/form=last", input: '`k[-1]`; also a slice from the end', got: '1', right: '3'}
    triggers:
      - {ops: getitem, bounded: true}

  roll_of_a_size:
    reason: roll takes the bound for the size.
    blame: lowering
    verdict: defect
    passage: run_time_size
    where: the kernel of `Roll`
    example: {id: "selecting/two_of_four/form=roll", input: '`roll(k, 1, 0)`', got: '`[3,1,1,0]`', right: '`[3,1]`'}
    triggers:
      - {ops: roll, bounded: true}

  concat_gradient_of_a_size:
    reason: The gradient of concat cuts the cotangent at the operands' bounds, and not at their sizes.
    blame: lowering
    verdict: defect
    passage: run_time_size
    where: the kernel of `ConcatOffset`
    example: {id: "bounded/concat/gradient/dtype=float32,axis=0,sizes=0x3,which=both", input: 'gradient of `reduce_sum(square(concat([k, 2*k], 0)))` for `k`', got: '`[10,14]`; before 2.22, with other sizes, a corrupted heap', right: '`[10,30]`'}
    triggers:
      - {ops: concat, bounded: true, gradient: true}

  run_time_one_does_not_broadcast:
    reason: A size of 1 is not broadcast or squeezed rightly if it is known only at run time.
    blame: lowering
    link: https://github.com/tensorflow/tensorflow/issues/122885
    verdict: defect
    passage: run_time_size
    where: the broadcasting of binary kernels, and the kernels of `BroadcastGradientArgs`, `Squeeze`
    example: {id: "bounded/elementwise_with_other_bounds/gradient/other=of_one", input: '`[4,1]` times `[1,4]`, where a 1 is known only at run time', got: 'shape `[4,1]`', right: '`[4,4]`'}
    triggers:
      - {ops: "*", bounded: true, broadcasts: true}
      - {ops: squeeze, bounded: true}
      - {ops: "*", bounded: true, symptom: requires the broadcasted dimensions to be trivial}

  einsum_gradient_of_a_size:
    reason: The gradient of an einsum with a repeated label loses the run-time size.
    blame: lowering
    verdict: defect
    passage: run_time_size
    where: the kernel of `Einsum`
    example: {id: "einsum/one_operand/bounded=a.0/gradient/dtype=float32,form=trace", input: 'gradient of `iij->j`, with 7 for a run-time `i`', got: 'shape `[7,10,7]`', right: '`[7,7,7]`'}
    triggers:
      - {ops: einsum, bounded: true, gradient: true, arguments: {equation: [ii->i]}}

  exclusive_scan_of_a_size:
    reason: An exclusive cumsum or cumprod on a run-time size has the wrong length.
    blame: both
    verdict: defect
    passage: run_time_size
    where: the kernels of `Cumsum`, `Cumprod`
    example: {id: "reductions/running/bounded=x.0/dtype=float32,exclusive=true,op=cumsum,reverse=false", input: '`cumsum(x, exclusive=True)`; also `cumprod`', got: four elements, right: three}
    triggers:
      - {ops: [cumsum, cumprod, cumulative_logsumexp], bounded: true, arguments: {exclusive: [true]}}
      - {ops: [cumprod, cumulative_logsumexp, reduce_prod], bounded: true, gradient: true}

  tile_by_a_size:
    reason: tile with a count that is known only at run time has the wrong shape.
    blame: lowering
    verdict: defect
    passage: run_time_size
    where: the kernel of `Tile`
    example: {id: "selecting/sizes_from_a_mask/count=2,op=tile", input: '`tile([10,20], [size(x)])`', got: three elements, right: six}
    triggers:
      - {ops: tile, bounded: true}

  unique_of_a_size:
    reason: unique takes in the padding of its operand.
    blame: compiler
    verdict: defect
    passage: run_time_size
    where: the kernel of `Unique`
    example: {id: "selecting/unique/bounded=x.0/dtype=int32,n=9,out_dtype=int32", input: '`unique(x)`', got: six elements, right: three}
    triggers:
      - {ops: unique, bounded: true}

  where_of_a_size:
    reason: where, and so boolean_mask, is wrong on an operand that has a run-time size itself.
    blame: lowering
    verdict: defect
    passage: run_time_size
    where: the kernel of `Where`
    example: {id: "selecting/consumers/gradient/op=twice", input: '`where` of a 2 by 2 identity, with a bound of 4 on its columns', got: '`[[0,0],[0,3]]`', right: '`[[0,0],[1,1]]`'}
    triggers:
      - {ops: [boolean_mask, where], bounded: true}

  pooling_of_a_size:
    reason: Average pooling and its gradient are wrong when the height is known only at run time.
    blame: lowering
    verdict: defect
    passage: run_time_size
    where: the kernels of `AvgPool`, `AvgPoolGrad`
    example: {id: "windows/pool/bounded=x.1/dtype=float32,form=overlapping,layout=NHWC,op=avg_pool2d,padding=SAME", input: '`x` as an image''s height, averaged by twos with `SAME`', got: 1.5 at the end, right: '3'}
    triggers:
      - {ops: "???_pool?d", bounded: true, symptom: ^fail}

  list_does_not_grow:
    reason: A TensorArray with dynamic_size does not grow.
    blame: lowering
    verdict: documented
    passage: known_issues
    link: https://github.com/tensorflow/tensorflow/issues/127528
    example: {id: "lists/growing/form=from_nothing", input: 'a `TensorArray` of size 0 with `dynamic_size`, three writes, `stack`', got: 'empty, and no error', right: the three values}

  trip_count:
    reason: The trip count that the compiler works out is wrong for a loop of one trip or none with a step above 1.
    blame: compiler
    verdict: defect
    passage: definition
    link: https://github.com/tensorflow/tensorflow/issues/123067
    where: the analysis of trip counts, in the pass `simplify-while-loops`
    quote: "Sequentially executes the `body` until the `condition` fails."
    example: {id: "control/counter_alone/loop=never_entered,mode=constant", input: 'constant `i = 0`, `while i < 1: i += 2`; and `i = 1`, `while i <= 0`', got: 0; 3, right: 2; 1}

  variable_from_a_draw:
    reason: A variable that is made from a stateless draw holds other values than the call drew, since its initializer runs outside XLA.
    blame: lowering
    verdict: documented
    passage: stateless
    example: {id: "variables/made_from_a_draw", input: a variable made from `stateless_uniform` inside the call, got: other draws in the variable, right: the call's draws}

  gradient_needs_a_size:
    reason: With a run-time size, the gradient of nested branches and loops needs a FakeParam that XLA has no kernel for.
    blame: both
    verdict: documented
    passage: refusal
    example: {id: "control/nested/bounded=x.0/gradient/dtype=float32", input: 'with a run-time size, the gradients of `sort`, `top_k`, `gather_nd`, `set_diag` and of nested control flow', got: an error, right: the gradient}
    triggers:
      - {ops: "*", bounded: true, gradient: true}

  bounds_are_compared:
    reason: A shape check compares bounds, and so refuses sizes that agree at run time.
    blame: lowering
    verdict: documented
    passage: refusal
    link: https://github.com/tensorflow/tensorflow/issues/61755
    example: {id: "bounded/concat/gradient/dtype=float32,axis=1,sizes=0x0,which=first", input: '`concat`, `stack`, `matmul`, `where` or an update, of a run-time size with a static one or another bound', got: a shape error, right: the result}
    triggers:
      - {ops: "*", bounded: true}
      - {ops: "TensorArray*", bounded: true, symptom: Invalid TensorList shape}

  bitcast_of_a_size:
    reason: A bitcast to another width is refused on a run-time size.
    blame: compiler
    verdict: documented
    passage: refusal
    link: https://github.com/openxla/xla/issues/45967
    example: {id: "conversions/bitcast/bounded=x.0/dtype=float32,to_dtype=int64", input: '`bitcast(where([F,T,F,T]), "int32")`', got: an error, right: '`[[[1,0]],[[3,0]]]`'}
    triggers:
      - {ops: bitcast, bounded: true}

  empty_valid_window:
    reason: Tracing refuses a VALID window that leaves an empty result, which eager gives.
    blame: lowering
    verdict: outside
    passage: internal_error
    link: https://github.com/tensorflow/tensorflow/issues/127907
    where: the shape functions of windows
    example: {id: "windows/no_window_fits/mode=parameter,op=avg_pool2d", input: '`VALID` `avg_pool2d` of shape `[1,1,2,1]` with a window of `[1,3]`', got: '"Negative dimension size"', right: 'shape `[1,1,0,1]`, as in eager'}
    triggers:
      - {ops: ["*conv?d*", "*_pool?d", extract_patches], empty: true}
      - {ops: "raw_ops.*Pool*", empty: true}

  not_for_a_size:
    reason: XLA has not implemented the op for a run-time size on this axis.
    blame: both
    verdict: documented
    passage: refusal
    example: {id: "indexing/scatter_update/bounded=updates.1/dtype=float32,index_dtype=int32,n=19", input: 'with a run-time size, `split`, strides, `switch_case`, Fourier transforms, solves, `extract_patches` and some gradients', got: '"not implemented"', right: the result}
    triggers:
      - {ops: "*", bounded: true, symptom: "^error: (InvalidArgument|Unimplemented|NotImplemented|FailedPrecondition|Value)Error: (?!.*RET_CHECK)"}
      - {ops: "*conv?d*", bounded: true, symptom: Dynamic convolution only supports}
      - {ops: xla.conv, bounded: true, symptom: Expected the size of kernel_input_features}

  not_implemented:
    reason: Inside a nested function, a gradient needs an axis or a shape at compile time and does not get it.
    blame: lowering
    link: https://github.com/tensorflow/tensorflow/issues/73367
    verdict: documented
    passage: refusal
    example: {id: "control/nests/gradient/dtype=float32,form=roll_called", input: a strided assignment; an update in a loop's condition; a list of two lengths; `where` of a scalar; `Dequantize` in mode `SCALED`, got: an error, right: the result}
    triggers:
      - {ops: while_loop, gradient: true, arguments: {maximum_iterations: [0]}, symptom: Update dim size 1 greater}
      - {ops: raw_ops.NonMaxSuppressionV4, symptom: requires pad_to_max_output_size}
      - {ops: raw_ops.Dequantize, symptom: narrow_range must be false}
      - {ops: [stablehlo.compare, stablehlo.sort], dtypes: complex, symptom: complex comparison}
      - {ops: [where, scan, "fold?", map_fn, raw_ops.Dequantize, "raw_ops.DataFormat*"]}

  matmul_sums_a_batch:
    reason: Where one operand's batch has a run-time size and the other's is static, matmul sums the static batch.
    blame: lowering
    verdict: defect
    passage: run_time_size
    where: the kernel of `BatchMatMulV2`
    example: {id: "bounded/matmul_with_a_static_batch", input: 'a bounded batch of 1 by 1 matrices, 1 and 2, by a static one, 10 and 20', got: '30, 60', right: '10, 40'}
    triggers:
      - {ops: matmul, bounded: true}

  arbitrary_size:
    reason: 'The result has an arbitrary size: a tensor with a run-time size that is returned twice, mirror padding along an inner axis with one, or a strided convolution''s gradient with one for its channels.'
    blame: compiler
    verdict: defect
    passage: run_time_size
    where: the pass `dynamic_padder`, and the transfer of results with a run-time size
    example: {id: "bounded/returned_twice", input: '`y = -x`, returned twice; `cholesky` or `eigh` with any run-time size', got: 'an arbitrary size, or a crash', right: the size of `x`}
    triggers:
      - {ops: [cholesky, eigh, qr, xla.self_adjoint_eig], bounded: true}
      - {ops: add_n, bounded: true, gradient: true}
      - {ops: pad, bounded: true, arguments: {mode: [REFLECT, SYMMETRIC]}}
      - {ops: "*", bounded: true, returned_twice: true, symptom: "^(crash|fail: the [^(]* is |error: .*overflow when multiplying)"}
      - {ops: ["assign*", "scatter_*"], bounded: true, symptom: ^crash}

  float64_iterations_stop_early:
    reason: A float64 eigh stops iterating at the accuracy of float32.
    blame: lowering
    verdict: unspecified
    passage: accuracy
    example: {id: "factorizations/square/dtype=float64,n=8,op=eigh", input: 'float64 `svd` of `[[4,1,2],[1,3,0.5],[2,0.5,5]]`; likewise `eigh`, and the gradient of `det`', got: a residual of 1.2e-8, right: at most 3.3e-14}
    triggers:
      - {ops: [svd, eigh, eigvalsh, xla.svd, xla.self_adjoint_eig], dtypes: [float64, complex128]}
      - {ops: [det, slogdet], dtypes: float64, gradient: true}

  svd_of_a_small_matrix:
    reason: svd is wrong for a matrix with a small norm, and NaN for one with a huge norm.
    blame: lowering
    verdict: defect
    passage: definition
    where: the kernel of `Svd`
    quote: "Computes the singular value decompositions of one or more matrices."
    example: {id: "factorizations/scaled/dtype=float32,op=svd,scale=small_matrix", input: float32 `svd` at a norm of 3e-8, got: a residual of 0.39, right: at most 3e-5}
    triggers:
      - {ops: [svd, xla.svd], values: [small, huge]}

  qr_is_not_scaled:
    reason: QR squares its elements without scaling them. Inverses and determinants are made from it.
    blame: compiler
    verdict: unspecified
    passage: accuracy
    example: {id: "factorizations/scaled/dtype=float32,op=qr,scale=tiny_matrix", input: 'float32 `qr` at a norm of 1e-30 and of 1e30, in eager too; so also `inv`, `slogdet`', got: a residual of 0.28; NaN, right: at most 9e-6}
    triggers:
      - {ops: [qr, inv, det, slogdet, solve], values: [tiny, huge]}

  complex_eigenvalues:
    reason: XLA gives the eigenvalues of a complex matrix as reals, and TensorFlow reads them as complex numbers.
    blame: lowering
    verdict: defect
    passage: definition
    where: the kernel of `SelfAdjointEigV2`
    quote: "Computes the eigen decomposition of a batch of self-adjoint matrices."
    example: {id: "factorizations/square/dtype=complex64,n=8,op=eigh", input: '`eigh` of a complex matrix', got: 'reals that are read as complex numbers, half from other memory', right: the eigenvalues}
    triggers:
      - {ops: [eigh, eigvalsh, xla.self_adjoint_eig], dtypes: complex}

  ndtri_of_a_small_probability:
    reason: ndtri is computed from 2p - 1, which loses a small probability.
    blame: lowering
    verdict: unspecified
    passage: accuracy
    where: the kernel of `Ndtri`
    example: {id: "special/small_probability/dtype=float32", input: '`ndtri(2^-70)`; in float32, below about 1e-8', got: -infinity, right: '-9.522288'}
    triggers:
      - {ops: ndtri, values: [small, zero]}

  zeta_left_of_zero:
    reason: zeta starts its asymptotic series after a fixed number of terms, even where q is still negative.
    blame: lowering
    verdict: defect
    passage: definition
    where: the kernel of `Zeta`
    quote: "Compute the Hurwitz zeta function"
    example: {id: "special/left_of_zero/dtype=float32,op=zeta", input: 'float64 `zeta(2, -12.5)`', got: '-0.0769', right: '9.79271917648778'}
    triggers:
      - {ops: [zeta, polygamma], values: [negative]}
      - {ops: digamma, gradient: true, values: [negative]}

  bessel_overflows_early:
    reason: I0 and I1 overflow with exp(x), which is sooner than they must, and are NaN at infinity.
    blame: lowering
    verdict: unspecified
    passage: accuracy
    example: {id: "special/bessel_before_overflow/op=bessel_i0", input: float32 `bessel_i0(89)`; also `bessel_i1`; in eager too, got: infinity, right: 1.9012e37}
    triggers:
      - {ops: [bessel_i0, bessel_i1], values: [past_exp, inf]}

  series_underflow:
    reason: The terms of a series underflow although its sum is a normal number. A huge order gives NaN.
    blame: lowering
    verdict: unspecified
    passage: accuracy
    example: {id: "special/terms_that_underflow/op=polygamma", input: 'float32 `polygamma(1, 4e25)`; also `zeta`; in eager too', got: '0', right: '2.5e-26'}
    triggers:
      - {ops: [zeta, polygamma], values: [large, inf]}
      - {ops: digamma, gradient: true, values: [huge]}
      - {ops: raw_ops.RandomGammaGrad, values: [above_8]}

  betainc_of_huge_parameters:
    reason: With a huge parameter, betainc and igamma subtract huge logarithms, and give NaN or no probability.
    blame: lowering
    verdict: unspecified
    passage: accuracy
    where: the kernels of `Betainc`, `Igamma`
    example: {id: "special/huge_parameters", input: 'float32 `betainc(2321.38, 2.74e9, 1.33e-6)`', got: -infinity, right: '1'}
    triggers:
      - {ops: [betainc, igamma, igammac], values: [large, inf]}

  igamma_at_its_edges:
    reason: The incomplete gamma and beta functions underflow for a tiny a, and can drop a NaN.
    blame: lowering
    verdict: unspecified
    passage: nonstandard
    example: {id: "special/anywhere/dtype=float32,op=igamma", input: '`igamma(a, 1)` at the smallest normal `a`, in eager too; `igammac(nan, 0)`', got: 0; 1, right: 1; NaN}
    triggers:
      - {ops: [igamma, igammac, betainc], values: [nan, zero, tiny]}

  endless_igamma:
    reason: The series of igamma has no limit on its number of terms.
    verdict: defect
    passage: internal_error
    where: the kernel of `Igamma`
    example: {id: "special/endless_series", input: 'float64 `igamma(1e30, 1e30)`', got: no answer, right: '0.5'}
    triggers:
      - {ops: [igamma, igammac], values: [large, inf]}
      - {ops: [igamma, igammac], bounded: true}

  infinite_segment:
    reason: The maximum of a segment starts from the lowest finite number, and so is never -inf. In eager too.
    blame: lowering
    verdict: outside
    passage: definition
    where: both kernels of `UnsortedSegmentMax`
    example: {id: "segments/infinite_segment/op=unsorted_segment_max", input: '`unsorted_segment_max` of `[-inf]`, in eager too', got: -3.4e38, right: -infinity}
    triggers:
      - {ops: "unsorted_segment_m??", values: [inf]}

  dropped_row_gradient:
    reason: The gradient multiplies a dropped row by the product of segment 0. In eager too.
    blame: lowering
    verdict: outside
    passage: gradient
    where: TensorFlow's gradient of `UnsortedSegmentProd`
    example: {id: "segments/dropped_from_a_product/gradient", input: 'gradient of `unsorted_segment_prod([inf, 2], [0, -1])` for the dropped row, in eager too', got: NaN, right: '0'}

  bincount_of_a_matrix:
    reason: Bincount counts each row of a matrix apart, as DenseBincount does.
    blame: lowering
    verdict: defect
    passage: definition
    where: the kernel of `Bincount`
    quote: "Outputs a vector with length `size` and the same dtype as `weights`."
    example: {id: "segments/bincount/dtype=float32,form=Bincount_of_a_matrix", input: '`raw_ops.Bincount` of a matrix into 6 bins', got: 'shape `[3,6]`', right: '`[6]`'}
    triggers:
      - {ops: raw_ops.Bincount}

  moved_by_arithmetic:
    reason: These ops move elements by adding or multiplying, which changes a zero, a subnormal or the neighbour of an infinity.
    blame: lowering
    verdict: defect
    passage: definition
    where: the kernels of `ExtractImagePatches`, `DiagPart`
    quote: "This op collects patches from the input image"
    example: {id: "solving/diagonal_of_zeros/op=tensor_diag_part", input: '`extract_patches` of `[1, inf]`; `tensor_diag_part` of -0.0', got: '`[nan, inf]`; 0.0', right: the same values}
    triggers:
      - {ops: [extract_patches, tensor_diag_part, raw_ops.ExtractImagePatches, raw_ops.MatrixDiagPart], values: [zero, inf, nan]}

  nearest_resize_rounds:
    reason: Resizing to the nearest pixel rounds integers to float32.
    blame: lowering
    verdict: defect
    passage: definition
    where: the kernel of `ResizeNearestNeighbor`
    quote: "Resize `images` to `size` using nearest neighbor interpolation."
    example: {id: "images/resize/dtype=int32,method=nearest,size=10x16", input: nearest `resize` of the int32 1922806208, got: '1922806272', right: the same value}
    triggers:
      - {ops: [resize, raw_ops.ResizeNearestNeighbor], dtypes: [ints, float64]}

  resize_gradient:
    reason: With half-pixel centres, the gradient of a bilinear resize can credit the wrong pixel.
    blame: compiler
    verdict: defect
    passage: gradient
    where: the kernel of `ResizeBilinearGrad`
    example: {id: "images/resize_derivative/gradient/dtype=float32,centres=half,size=9x15", input: 'gradient of the sum of a bilinear `resize` from 5 pixels to 9, at the third and fourth', got: '0.889, 2.778', right: '1.889, 1.778'}
    triggers:
      - {ops: [resize, raw_ops.ResizeBilinear], gradient: true}
      - {ops: raw_ops.ResizeBilinearGrad}

  resize_gradient_dtype:
    reason: XLA gives the gradient of a bilinear resize as float32, and TensorFlow reads it as the dtype of the image.
    blame: compiler
    verdict: defect
    passage: gradient
    where: the kernel of `ResizeBilinearGrad`
    example: {id: "images/resize_derivative/gradient/dtype=float16,centres=half,size=9x15", input: 'the gradient of a bilinear `resize` in any dtype but float32, unless the corners are aligned', got: float32 bytes that are read as that dtype, right: the gradient}
    triggers:
      - {ops: [resize, raw_ops.ResizeBilinear], gradient: true, dtypes: [float16, bfloat16, float64]}

  max_pool_second_derivative:
    reason: The second derivative of max pooling compares only the top 16 bits.
    blame: lowering
    verdict: defect
    passage: gradient
    where: the kernel of `MaxPoolGradGrad`
    example: {id: "networks/nearly_tied_maximum", input: '`MaxPoolGradGrad` of `[1, 1.001]`', got: the first element's, right: the second's}
    triggers:
      - {ops: "raw_ops.MaxPool*GradGrad*"}
      - {ops: "raw_ops.MaxPool*Grad", gradient: true}

  conjugate_transpose_of_reals:
    reason: ConjugateTranspose of reals gives the real and imaginary parts of its result in turn.
    blame: compiler
    verdict: defect
    passage: definition
    where: the kernel of `ConjugateTranspose`
    quote: "Shuffle dimensions of x according to a permutation and conjugate the result."
    example: {id: "kernels/movement/dtype=float32,op=ConjugateTranspose", input: '`raw_ops.ConjugateTranspose` of the reals `[[0,1,2],[3,4,5]]`', got: '`[[0,-0],[3,-0],[1,-0]]`', right: '`[[0,3],[1,4],[2,5]]`'}
    triggers:
      - {ops: raw_ops.ConjugateTranspose, dtypes: [floats, ints]}

  band_gradient_alignment:
    reason: The gradients of these kernels align a band as the V3 kernels do. In eager too.
    blame: lowering
    verdict: outside
    passage: gradient
    where: TensorFlow's gradient of `MatrixDiagV2`, `MatrixDiagPartV2`, `MatrixSetDiagV2`
    example: {id: "kernels/movement/gradient/dtype=float32,op=MatrixDiagV2", input: 'gradients of `MatrixDiagV2`, `MatrixDiagPartV2` and `MatrixSetDiagV2` for a band, in eager too', got: short diagonals on the other side, right: as the ops align them}
    triggers:
      - {ops: "raw_ops.Matrix*Diag*V2", gradient: true}

  complex_convolution_crash:
    reason: A complex convolution with negative padding kills the process.
    blame: lowering
    verdict: defect
    passage: internal_error
    where: the kernel of `XlaConvV2`
    example: {id: "xla/conv/dtype=complex64,form=negative_padding", input: a complex convolution with negative padding, got: the process crashes, right: the convolution}
    triggers:
      - {ops: xla.conv, dtypes: complex}

  cropped_transform_gradient:
    reason: TensorFlow's gradient of a real transform does not allow for cropping. In eager too.
    blame: lowering
    verdict: outside
    passage: internal_error
    where: TensorFlow's gradient of `RFFT`, `IRFFT`
    example: {id: "fourier/resized_derivative/gradient/length=7,op=rfft", input: 'gradient of an `rfft` or `irfft` that crops, in eager too', got: '"Dimensions must be equal"', right: the gradient}
    triggers:
      - {ops: ["*rfft*", "raw_ops.*RFFT*"], gradient: true, symptom: "^(fail|error)"}

  conv3d_dilations_swapped:
    reason: The shape function of Conv3D swaps the dilations of the height and the width.
    blame: lowering
    verdict: outside
    passage: internal_error
    where: the shape function of `Conv3D`
    example: {id: "networks/conv3d/dtype=float32,form=dilated,layout=NDHWC,padding=VALID", input: '`conv3d` with `VALID` padding and dilations `[2,1,3]`', got: '"Negative dimension size"', right: the convolution}
    triggers:
      - {ops: [conv3d, raw_ops.Conv3D]}

  count_from_the_bound:
    reason: A count of elements is taken from the bound, and not from the size.
    blame: lowering
    verdict: defect
    passage: run_time_size
    where: the kernels of `FusedBatchNormV3`, `AdjustContrastv2`
    example: {id: "images/colours/bounded=x.1/dtype=float32,form=adjust_contrast", input: 'the variance that `fused_batch_norm` returns, and `adjust_contrast`', got: a count from the bound, right: from the size}
    triggers:
      - {ops: [fused_batch_norm, adjust_contrast], bounded: true}

  padding_is_read:
    reason: The result depends on the padding of a run-time size.
    blame: both
    verdict: defect
    passage: run_time_size
    where: the kernels of `ResizeBilinear`, `MatrixDeterminant`, `XlaDynamicSlice`, `Bincount`
    example: {id: "images/resize/bounded=x.1/dtype=float32,method=bilinear,size=12x12", input: '`resize`, `det`, `xla.dynamic_slice` and `bincount`, each along the axis that it works on', got: 'other values, or NaN from the padding', right: those of the static program}
    triggers:
      - {ops: [resize, det, slogdet, "xla.dynamic_*", xla.gather, bincount], bounded: true}

  size_is_lost:
    reason: The result loses a run-time size, or has it on another axis.
    blame: lowering
    verdict: defect
    passage: run_time_size
    where: the kernels of `MatrixDiagV3`, `Svd`, `ReverseSequence`, `InvertPermutation`
    example: {id: "factorizations/square/bounded=a.1/dtype=float32,n=8,op=svd", input: '`diag`, `diag_part`, `svd`, `eigvalsh`, `reverse_sequence`, `invert_permutation` and some gradients', got: the bound in place of a size, right: the size}
    triggers:
      - {ops: ["*diag", "*diag_part", svd, xla.svd, eigvalsh, reverse_sequence, invert_permutation, "*_to_space", "space_to_*", xla.reduce_window, dynamic_partition, extract_patches, tridiagonal_solve], bounded: true}
      - {ops: "*", bounded: true, empty: true, symptom: "^fail: the [^(]* is "}

  reshape_in_a_clustered_loop:
    reason: Under auto-clustering, a loop that adds a reshaped column to itself gives an empty result.
    blame: lowering
    verdict: defect
    passage: definition
    link: https://github.com/tensorflow/tensorflow/issues/125686
    where: auto-clustering
    quote: "Sequentially executes the `body` until the `condition` fails."
    example: {id: "control/reshaped_in_a_loop", input: 'the column `c = [1,2,3]`, then three times `c + reshape(c, [-1,1])` in a loop', got: empty, right: '`[[8],[16],[24]]`'}

  grappler_rewrites:
    reason: Under auto-clustering, Grappler doubles the cotangent before it multiplies, which may overflow.
    blame: lowering
    verdict: unspecified
    passage: grappler
    example: {id: "functions/derivative/gradient/dtype=float32,op=square", input: '`~(nan < 1)`; the gradient of `square(1e-10)` with a cotangent of 3e38', got: false; infinity, right: true; 6e28}

  jaxlib_branch_cut:
    reason: In jaxlib, complex sqrt ignores the sign of a zero on its branch cut.
    blame: compiler
    verdict: unspecified
    passage: nonstandard
    example: {id: "edges/below_a_branch_cut/dtype=complex64,op=sqrt", input: complex `sqrt` at `-0j` on its branch cut, got: the other side, right: the side of the zero's sign}

  jaxlib_accuracy:
    reason: In jaxlib 0.10 and TensorFlow before 2.22, float64 log1p errs by over 100 ULP near -0.41, and so does what is built on it.
    blame: compiler
    verdict: unspecified
    passage: accuracy
    example: {id: "functions/real/dtype=float64,op=log1p", input: 'in jaxlib 0.10, float64 `log1p` near -0.41; `exp` below overflow; `eigh` at a huge norm', got: over 100 ULP off for `log1p`, right: a few ULP}

  jaxlib_exp_divisor:
    reason: In jaxlib 0.10 and TensorFlow before 2.22, x / exp(y) becomes x * exp(-y), which is flushed.
    blame: compiler
    verdict: unspecified
    passage: accuracy
    example: {id: "simplifier/no_overflow_as_written/dtype=float32,form=over_exp", input: 'in jaxlib 0.10, float32 `2.55e38 / exp(88)`', got: '0', right: '1.55'}

  gather_from_a_branch:
    reason: For the gradient of a gather from a cond, TensorFlow compiles the operands in as constants.
    verdict: unspecified
    passage: folding
    example: {id: "control/gather_from_a_branch/gradient", input: gradient of a `gather` from a `cond`, got: the operands are compiled in, right: they stay parameters}
    triggers:
      - {ops: [gather, gather_nd], gradient: true}

  window_beside_padding:
    reason: From 4,096 elements on, a window that lies half in the padding of an axis of length 1 counts its element twice.
    blame: compiler
    verdict: defect
    passage: definition
    where: the CPU's use of YNNPACK for windows
    quote: "Each entry in `output` is the mean of the corresponding size `ksize` window in `value`."
    example: {id: "windows/in_a_library/form=mean_beside_padding,rows=1031", input: "`avg_pool2d` by twos with `SAME`, of 4,096 images `[[1],[2]]`", got: '3', right: '1.5'}
    triggers:
      - {ops: ["avg_pool?d", xla.reduce_window, "raw_ops.AvgPool*"], elements: 4096}

  dilated_window_operand:
    reason: From 4,096 elements on, a window of one element ignores the dilation of its operand, and leaves the rest of the result unwritten.
    blame: compiler
    verdict: defect
    passage: hlo
    link: https://github.com/openxla/xla/issues/48714
    where: the CPU's use of YNNPACK for windows
    example: {id: "windows/in_a_library/form=dilated_operand,rows=1031", input: "`xla.reduce_window` of `[1031,8]`, with a window of `[2,1]` and `base_dilations=[1,2]`", got: other memory, right: the sums}
    triggers:
      - {ops: xla.reduce_window, elements: 4096}
      - {ops: stablehlo.reduce_window, elements: 4096}

  window_that_only_cuts:
    reason: A window of one element, with only negative padding, kills the compiler.
    blame: compiler
    verdict: defect
    passage: internal_error
    link: https://github.com/openxla/xla/issues/48719
    where: the pass `algsimp`
    example: {id: "windows/in_a_library/form=negative_padding_alone,rows=5", input: "`xla.reduce_window` with a window of `[1,1]` and padding `[[-1,0],[0,0]]`", got: the process aborts, right: all rows but the first}
    triggers:
      - {ops: xla.reduce_window}
      - {ops: stablehlo.reduce_window, symptom: "^crash"}

  slice_of_a_dynamic_slice:
    reason: Two dynamic slices are merged into one, and a start that is out of range is then clamped to the wrong window.
    blame: compiler
    verdict: defect
    passage: hlo
    where: the pass `algsimp`
    example: {id: "rewrites/movement/dtype=float32,form=window_of_a_window", input: "of `[0,1,2,3,4,5]`, four elements from 0, and of those two from 3", got: "`[3,4]`", right: "`[2,3]`"}
    triggers:
      - {ops: xla.dynamic_slice, after: xla.dynamic_slice}

  constant_becomes_an_iota:
    reason: A constant that counts up from -0.0 is replaced by one that counts from +0.0.
    blame: compiler
    verdict: minor
    passage: fast_math
    where: the pass `algsimp`
    example: {id: rewrites/constants/form=counting_from_minus_zero, input: "`where(p, x, c)` with the constant `c = [-0.0, 1, 2, 3]`", got: '0.0', right: '-0.0'}

  top_k_truncates:
    reason: top_k cuts a bfloat16 that is kept in float32 down to 16 bits, and does not round it.
    blame: compiler
    verdict: unspecified
    passage: accuracy
    example: {id: edges/top_k_of_a_wider_value/dtype=bfloat16, input: "bfloat16 `top_k(x - 0.1001)` at -1", got: '-1.09375', right: '-1.1015625'}
    triggers:
      - {ops: top_k, after: "*", dtypes: bfloat16}

  norm_over_no_axes:
    reason: A Euclidean norm over no axes returns its operand, with its signs.
    blame: lowering
    verdict: defect
    passage: definition
    where: the kernels of reductions, which skip an empty list of axes
    quote: "Computes the Euclidean norm of elements across dimensions of a tensor."
    example: {id: corners/each/form=reduce_euclidean_norm.2, input: "`reduce_euclidean_norm([-1, 2], axis=[])`", got: "`[-1, 2]`", right: "`[1, 2]`"}
    triggers:
      - {ops: reduce_euclidean_norm, arguments: {axis: [[]]}}
      - {ops: raw_ops.EuclideanNorm, arguments: {axis: [[]]}}

  patches_without_channels:
    reason: extract_patches of an image with no channels kills the process.
    blame: lowering
    verdict: defect
    passage: internal_error
    where: the kernel of `ExtractImagePatches`
    example: {id: corners/each/form=extract_patches.3, input: "`extract_patches` of shape `[3,3,2,0]`", got: a segmentation fault, right: an empty result}
    triggers:
      - {ops: extract_patches, empty: true}

  empty_tridiagonal_system:
    reason: tridiagonal_solve slices the first row of a system that has none.
    blame: lowering
    verdict: defect
    passage: internal_error
    where: the kernel of `TridiagonalSolve`
    example: {id: corners/each/form=tridiagonal_solve, input: "`tridiagonal_solve` of shapes `[3,3,0]` and `[3,0,7]`", got: '"Slice dim size 1 greater than dynamic slice dimension"', right: "an empty result, as in eager"}
    triggers:
      - {ops: tridiagonal_solve, empty: true}

  gradient_of_nothing:
    reason: Some of TensorFlow's gradients cannot be built for an axis of length 0. Most fail in eager too.
    blame: lowering
    verdict: outside
    passage: internal_error
    where: TensorFlow's gradient of `TopKV2`, `GatherV2`, `ExtractImagePatches`
    example: {id: corners/each_backward/gradient/form=top_k, input: "gradient of `top_k(x, k=0)` for an empty `x`; likewise `sort`, `gather` and convolutions", got: '"Requires delta != 0"', right: an empty gradient}
    triggers:
      - {ops: [sort, top_k, gather, extract_patches, "*conv?d*", tridiagonal_solve], gradient: true, empty: true, symptom: ^error}

  unbounded_loop_gradient:
    reason: The gradient of a loop needs a maximum_iterations that is not negative.
    blame: lowering
    verdict: documented
    passage: known_issues
    example: {id: corners/each_backward/gradient/form=while_loop, input: "gradient of a `while_loop` with `maximum_iterations=-2`", got: '"XLA compilation requires a fixed tensor list size"', right: the cotangent}
    triggers:
      - {ops: while_loop, gradient: true}
      - {ops: while_loop, gradient: true, symptom: Out of memory}

  half_svd:
    reason: A float16 svd can lose its largest singular value, and give 0 for the next.
    blame: lowering
    verdict: unspecified
    passage: accuracy
    where: the kernel of `Svd`
    example: {id: "found/half_svd", input: "float16 `svd` of a 3 by 3 matrix", got: "1.87 and 0 for the first two values", right: "4.52 and 1.87"}
    triggers:
      - {ops: [svd, xla.svd], dtypes: float16}

  size_inference_trips:
    reason: The pass that tracks run-time sizes fails its own checks, on a valid program.
    blame: compiler
    verdict: defect
    passage: internal_error
    where: the pass `dynamic_padder`
    example: {id: "found/size_inference_trips", input: "`eigvalsh` of a matrix with two run-time sizes", got: "`RET_CHECK failure`", right: "its eigenvalues"}
    triggers:
      - {ops: "*", bounded: true, symptom: "RET_CHECK failure .*(dynamic_dimension_inference|dynamic_padder)"}
      - {ops: gather_nd, bounded: true, symptom: ^crash}
      - {ops: "*", bounded: true, symptom: Need inferred dimension}

  narrow_quantized_range:
    reason: The uniform quantized ops are refused for a range that leaves out the zero point, or that differs between operands.
    blame: lowering
    verdict: documented
    passage: refusal
    example: {id: "found/narrow_quantized_range", input: "`UniformDequantize` on the range from -128 to 0, with a zero point of 5", got: "an error", right: "`[-4, -2.5]`"}
    triggers:
      - {ops: "raw_ops.Uniform*", symptom: TF to XLA legalization failed}

  empty_pool_gradient:
    reason: The gradient of average pooling has one row where the operand has none.
    blame: lowering
    verdict: defect
    passage: gradient
    where: the kernel of `AvgPool3DGrad`
    example: {id: "found/empty_pool_gradient/gradient", input: "`avg_pool3d` of the shape `[1,1,0,5,2]`", got: "a gradient of the shape `[1,1,1,5,2]`", right: "that of the operand"}
    triggers:
      - {ops: ["avg_pool?d", "raw_ops.AvgPool*"], gradient: true, empty: true, symptom: "^fail|Input to reshape"}

  empty_sequences:
    reason: reverse_sequence is refused where the sequences have no elements.
    blame: lowering
    verdict: defect
    passage: internal_error
    where: the kernel of `ReverseSequence`
    example: {id: "found/empty_sequences", input: "`reverse_sequence` of the shape `[0,1]`", got: "an error about a gather", right: "an empty result"}
    triggers:
      - {ops: [reverse_sequence, raw_ops.ReverseSequence], empty: true}

  narrow_convolution:
    reason: xla.conv ignores a preferred type that is narrower than its operands, and TensorFlow reads the result as that type.
    blame: compiler
    verdict: defect
    passage: hlo
    where: the kernel of `XlaConvV2`
    example: {id: "found/narrow_convolution", input: "float32 `[1,2,3,4]` by the filter `[1,10]`, as bfloat16", got: "`[0, 21, 0]`", right: "`[21, 32, 43]`"}

  rounded_integers:
    reason: The kernel of Round admits integers, and cannot lower them.
    blame: lowering
    verdict: defect
    passage: internal_error
    link: https://github.com/tensorflow/tensorflow/issues/122048
    where: the kernel of `Round`
    example: {id: "found/rounded_integers/dtype=int32", input: "`raw_ops.Round` of int32", got: "an error", right: "the operand"}
    triggers:
      - {ops: raw_ops.Round, dtypes: ints}

  loops_in_a_row:
    reason: Passing a constant through three loops in a row loses the body of the third.
    blame: lowering
    verdict: defect
    passage: internal_error
    link: https://github.com/tensorflow/tensorflow/issues/122886
    where: the propagation of constants into loops, in TensorFlow's lowering
    example: {id: "found/loops_in_a_row/times=3", input: "three loops, each on the results of the one before", got: "`InternalError`", right: "their results"}
    triggers:
      - {ops: while_loop, after: while_loop, symptom: Cannot find body function}

  too_many_batch_axes:
    reason: A gather with far more batch axes than its indices have kills the process.
    verdict: minor
    passage: refusal
    link: https://github.com/tensorflow/tensorflow/issues/60756
    where: the kernel of `GatherV2`
    example: {id: "found/too_many_batch_axes", input: "`GatherV2` with `batch_dims=300`", got: "`SIGABRT`", right: "an error"}

  sizes_that_do_not_fit:
    reason: Operands whose run-time sizes do not broadcast make the program write past its buffers.
    verdict: unspecified
    passage: shape_mismatch
    link: https://github.com/openxla/xla/issues/44937
    example: {id: "found/sizes_that_do_not_fit", input: "the sum of the shapes `[36,2]` and `[36,36]`, with run-time sizes", got: "an empty result, or `SIGABRT`", right: "an error"}

  where_of_a_search:
    reason: where corrupts the heap if its operand comes from a search for constant values.
    blame: compiler
    verdict: defect
    passage: definition
    where: the kernel of `Where`, and the pass `dynamic_padder`
    quote: "each row is the index of a non-zero element of `condition`"
    example: {id: "found/where_of_a_search", input: "`where(searchsorted(x, y))`, with a constant `y`", got: "`SIGABRT`, from a double free", right: "the places that are not 0"}
    triggers:
      - {ops: where, after: searchsorted}

  bfloat16_moves_flush:
    reason: On processors with AVX512_BF16, some moves of bfloat16 flush a subnormal.
    blame: compiler
    verdict: unspecified
    passage: accuracy
    example: {id: "found/subnormals_after_zeros/dtype=bfloat16", input: '`concat` of zeros and 1e-39, in the last column; likewise a result with a run-time size', got: '0', right: 1e-39}
    triggers:
      - {ops: [concat, unique], dtypes: bfloat16, values: [zero]}

  linspace_start:
    reason: LinSpace computes its first element from the step, so it is NaN where the step is not finite.
    blame: lowering
    verdict: minor
    passage: definition
    where: the kernel of `LinSpace`
    example: {id: "found/linspace_to_infinity/n=1", input: '`raw_ops.LinSpace` from 2 to infinity, with `num=1`', got: NaN, right: '2'}
    triggers:
      - {ops: raw_ops.LinSpace, values: [inf, nan, huge]}

  one_resize_gradient_after_another:
    reason: The gradient of a bilinear resize can be NaN once another has run in the same process. It is right with YNNPACK's fusions off.
    blame: compiler
    verdict: defect
    passage: gradient
    where: the CPU's use of YNNPACK
    example: {id: "found/one_resize_gradient_after_another", input: 'the gradient of a `resize` from 1 by 3 to 9 by 4,099, after one from 2 by 1 to 4,099 by 3', got: NaN, right: what it gives alone}
    triggers:
      - {ops: raw_ops.ResizeBilinearGrad, elements: 4096}

  erf_leaves_its_range:
    reason: Just before it saturates, float32 erf is beyond 1.
    blame: compiler
    verdict: minor
    passage: invariants
    where: the CPU's approximation of `erf`
    example: {id: "functions/real/dtype=float32,op=erf", input: 'float32 `erf(-3.8322258)`', got: '-1.0000001', right: '-0.99999994'}
    triggers:
      - {ops: [erf, erfc, gelu], dtypes: float32}

  lgamma_at_its_roots:
    reason: lgamma is not zero at 1 and 2, and has the wrong sign beside them.
    blame: lowering
    verdict: minor
    passage: invariants
    where: the kernel of `Lgamma`
    example: {id: "functions/real/dtype=float32,op=lgamma", input: 'float32 `lgamma(1)`; float64 `lgamma(1 + 2.2e-16)`; the gradients of `igamma` and `betainc` inherit it', got: 4.8e-7; 8.9e-16, right: 0; -1.3e-16}
    triggers:
      - {ops: lgamma}
      - {ops: [igamma, igammac, betainc], gradient: true}

  bessel_leaves_its_range:
    reason: Near zero, bessel_i0 is below 1 and bessel_i0e above it.
    blame: lowering
    verdict: minor
    passage: invariants
    where: the kernel of `BesselI0e`
    example: {id: "special/one_operand/dtype=float32,op=bessel_i0", input: 'float32 `bessel_i0(6.26e-5)`; `bessel_i0e(2.3e-10)`', got: 0.9999997; 1.0000001, right: 1; 1}
    triggers:
      - {ops: [bessel_i0, bessel_i0e, raw_ops.BesselI0e], values: [small, zero]}
      - {ops: [bessel_i1, bessel_i1e], gradient: true, values: [small, zero]}

  probability_above_one:
    reason: For a tiny parameter, igamma and betainc are above 1, and igammac is negative.
    blame: lowering
    verdict: minor
    passage: invariants
    where: the kernels of `Igamma`, `Betainc`
    example: {id: "special/anywhere/dtype=float32,op=igammac", input: 'float32 `igammac(2.49e-9, 2.28e-6)`', got: '-6e-7', right: '3.1e-8'}
    triggers:
      - {ops: [igamma, igammac, betainc], values: [small]}

  igammac_outside_its_domain:
    reason: igammac is 1 for a negative operand, and for a parameter of 0.
    blame: lowering
    verdict: minor
    passage: definition
    where: the kernel of `Igammac`
    example: {id: several_answers/outside_the_domain/form=igammac, input: '`igammac(-0.5, 0.5)`', got: '1', right: NaN}
    triggers:
      - {ops: igammac, values: [negative, zero]}

  power_of_a_subnormal:
    reason: pow of a subnormal base is neither that of the base nor that of zero.
    blame: compiler
    verdict: minor
    passage: flushing
    where: the C library's `pow`, called while subnormals are flushed
    example: {id: "functions/binary/dtype=float64,op=pow", input: 'float32 `pow(1e-45, 0.5)`', got: '2.6e-23', right: '3.7e-23, or 0'}
    triggers:
      - {ops: pow, dtypes: floats, values: [zero]}

  logarithm_of_a_subnormal:
    reason: log of a subnormal in a short array is neither its logarithm nor that of zero.
    blame: compiler
    verdict: minor
    passage: flushing
    where: the C library's `log`, called while subnormals are flushed
    example: {id: "functions/sizes/dtype=float32,op=log,shape=3", input: 'float32 `log(6.9e-39)`', got: '-103.97', right: '-87.87, or `-inf`'}
    triggers:
      - {ops: log, dtypes: floats, values: [zero]}

  angle_of_subnormals:
    reason: atan2 of two subnormals is NaN.
    blame: compiler
    verdict: minor
    passage: flushing
    where: the C library's `atan2`, called while subnormals are flushed
    example: {id: "functions/binary/dtype=bfloat16,op=atan2", input: 'float32 `atan2(1.78e-41, 7.9e-42)`; likewise `angle`', got: NaN, right: '1.152, or 0'}
    triggers:
      - {ops: [atan2, angle, log, log1p, pow], dtypes: [float32, bfloat16, complex64], values: [zero]}

  complex_log1p_of_minus_one:
    reason: Complex log1p of -1 is zero.
    blame: compiler
    verdict: unspecified
    passage: nonstandard
    example: {id: "functions/complex/dtype=complex64,op=log1p", input: '`log1p(-1+0j)`', got: '0', right: '`-inf+0j`'}
    triggers:
      - {ops: [log1p, xlog1py], dtypes: complex, values: [negative]}

  top_k_orders_the_zeros:
    reason: top_k takes 0 for larger than -0.
    blame: lowering
    verdict: minor
    passage: top_k
    link: https://github.com/jax-ml/jax/issues/2124
    where: the kernel of `TopKV2`
    example: {id: "reductions/top_k/dtype=float32,k=7,n=7", input: '`top_k([-0.0, 0.0], 1)`', got: index 1, right: index 0}
    triggers:
      - {ops: [top_k, sort, raw_ops.ApproxTopK], values: [zero]}

  argmax_points_into_the_padding:
    reason: With a run-time size and a NaN, argmax and argmin give an index past the end.
    blame: lowering
    verdict: defect
    passage: run_time_size
    where: the kernels of `ArgMax`, `ArgMin`
    example: {id: "reductions/first_extreme/bounded=x.0/dtype=float32,axis=0,n=7,op=argmax", input: '`argmax` of 7 elements with a NaN, whose bound is larger', got: '7', right: from 0 to 6}
    triggers:
      - {ops: [argmax, argmin], bounded: true, values: [nan]}

  eigh_loses_a_nan:
    reason: eigh of a matrix with a NaN off its diagonal gives finite values and vectors.
    blame: compiler
    verdict: unspecified
    passage: nonstandard
    example: {id: "factorizations/square/dtype=float32,n=33,op=eigh", input: '`eigh` of a matrix with one NaN', got: no NaN in either result, right: a NaN}
    triggers:
      - {ops: [eigh, eigvalsh, xla.self_adjoint_eig], values: [nan]}

  half_sigmoid_overflows:
    reason: A float16 sigmoid is 0 below -11.08, where exp(-x) overflows. So are silu and the gradients that use it.
    blame: compiler
    verdict: unspecified
    passage: accuracy
    example: {id: "functions/every_half/dtype=float16,op=silu", input: 'float16 `silu(-11.09)`', got: '0', right: '-0.000169'}
    triggers:
      - {ops: [sigmoid, silu, softplus, raw_ops.SoftplusGrad], dtypes: float16, values: [negative]}

  half_cube:
    reason: A float16 cube is two products that are each rounded, and so errs by more than one ULP.
    blame: compiler
    verdict: unspecified
    passage: accuracy
    example: {id: "simplifier/one/dtype=float16,form=power_three", input: 'float16 `4.988 ** 3`', got: '124.19', right: '124.12'}

  quantized_scale_overflows:
    reason: The scale of quantize_and_dequantize overflows for a small range in float16.
    blame: lowering
    verdict: unspecified
    passage: accuracy
    example: {id: "quantizing/round_trip/dtype=float16,form=measured", input: 'float16 `[-5e-5, 0, 5e-5]` in 4 bits', got: '`[-inf, nan, inf]`', right: the input}
    triggers:
      - {ops: ["quantize*", "raw_ops.QuantizeAnd*"], dtypes: float16, values: [zero, tiny]}

  unique_orders_the_zeros:
    reason: unique puts the zeros where the first -0 is, and not where the first of them is.
    blame: lowering
    verdict: minor
    passage: definition
    where: the kernel of `Unique`
    example: {id: "selecting/unique/dtype=float16,n=9,out_dtype=int64", input: '`unique([0.0, 1.0, -0.0])`', got: '`[1, -0]`', right: '`[0, 1]`'}
    triggers:
      - {ops: unique, dtypes: floats, values: [zero]}

  jaxlib_window_size:
    reason: In jaxlib 0.10 and TensorFlow before 2.22, the run-time size of a window's result leaves out the padding. So a cumsum or a cumprod comes out too short.
    blame: compiler
    verdict: defect
    passage: run_time_size
    example: {id: "bounded/along_the_axis/n=2,op=cumsum", input: '`cumsum` of 2 rows with a bound of 6', got: a size of -3, right: a size of 2}
    triggers:
      - {ops: [cumsum, cumprod, cumulative_logsumexp, xla.reduce_window], bounded: true}

  jaxlib_zero_divisor:
    reason: In jaxlib 0.10, an integer division of constants by zero kills the compiler.
    blame: compiler
    verdict: defect
    passage: internal_error
    example: {id: "reductions/of_nothing/dtype=int32,op=reduce_mean", input: int32 `reduce_mean` of no elements, got: SIGFPE, right: any value}

  jaxlib_lowest_integer:
    reason: In jaxlib 0.10 and TensorFlow before 2.22, abs(x) >= 0 becomes true for integers, though abs of the lowest one wraps round.
    blame: compiler
    verdict: defect
    passage: hlo
    example: {id: "rewrites/integers/dtype=int32,form=magnitude_of_a_square", input: '`abs(cast(x, int8)) >= 0` for int32 `x = 128`', got: 'true', right: 'false'}

  jaxlib_rewrites:
    reason: In jaxlib 0.10 and TensorFlow before 2.22, a common power of two is taken out of a sum, which then overflows, and log(exp(x)) becomes x.
    blame: compiler
    verdict: unspecified
    passage: accuracy
    example: {id: "rewrites/floats/dtype=float32,form=common_power_of_two", input: 'float32 `x / 4 + y / 4` at 3.4e38; `log(exp(-0.0))`', got: 'infinity; -0', right: '1.7e38; 0'}

  lowered_to_arithmetic:
    reason: TensorFlow lowers these moves to a sum or a product, which changes a negative zero or a subnormal. XLA deletes that step, and so hides it.
    blame: lowering
    verdict: minor
    passage: definition
    where: the kernels of `TensorArrayScatterV3`, `Einsum`
    example: {id: "lists/resource/form=gather", input: '`gather` of -0 from a `TensorArray`; likewise an `einsum` that only transposes, and resizing to the nearest pixel', got: '0', right: '-0'}

  subnormal_steps:
    reason: A step of the usual formula is subnormal, and loses digits or is flushed.
    blame: compiler
    verdict: unspecified
    passage: accuracy
    example: {id: "functions/sizes/dtype=float32,op=erf,shape=3", input: 'float32 `erf(1.18e-38)`; `lgamma` of a subnormal', got: 22 ULP off on the interpreter; 0 on IREE, right: 1.33e-38}

  interpreter_scatter:
    reason: A scatter overwrites its operand, which later ops then read.
    blame: compiler
    verdict: defect
    passage: stablehlo
    example: {id: "segments/places/dtype=int32,form=invert_permutation", input: a scatter whose operand is used again, got: the operand with the updates in it, right: the operand}
    triggers:
      - {ops: ["*scatter*", invert_permutation]}

  interpreter_aborts:
    reason: A product over no terms kills the interpreter, and so do some convolutions with their axes in an unusual order.
    blame: compiler
    verdict: defect
    passage: stablehlo
    example: {id: "matmul/empty/dtype=float32,batch=scalar,k=0,m=2,n=3", input: '`[2,0] @ [0,3]`', got: '"Incompatible index and shape"', right: zeros}
    triggers:
      - {ops: [matmul, einsum, "xla.dot*", xla.einsum, "conv*"], empty: true}
      - {ops: xla.conv}

  interpreter_narrow_products:
    reason: A convolution with a wider result is computed in the dtype of its operands, and such a scatter kills the interpreter.
    blame: compiler
    verdict: defect
    passage: stablehlo
    example: {id: "xla/widening/dtype=int8,form=conv,result_dtype=int32", input: an int8 convolution with an int32 result, got: '-32', right: '247776'}

  interpreter_complex:
    reason: Complex expm1 and log1p add or subtract 1, which loses a small real part and the sign of a zero.
    blame: compiler
    verdict: unspecified
    passage: accuracy
    example: {id: "edges/small_complex/dtype=complex64,op=expm1", input: 'complex64 `expm1(-4e-19+1.2e-22j)`', got: '`1.2e-22j`', right: its operand}

  iree_overwrites:
    reason: An update or a scatter is made in place, although its operand is still needed.
    blame: compiler
    verdict: defect
    passage: stablehlo
    example: {id: "variables/order/dtype=float32,form=one_value_for_both", input: 'a module that returns `x`, and also `x` with a row replaced', got: the updated `x` twice, right: '`x`, and the updated one'}

  iree_scatter_out_of_range:
    reason: A scatter does not skip an index that is out of range, and writes outside its row or its buffer.
    blame: compiler
    verdict: defect
    passage: stablehlo
    example: {id: "several_answers/index_out_of_range/form=scatter_nd", input: 'a scatter, a segment sum or a `bincount` with an index out of range', got: SIGSEGV or a wrong sum, right: the update is skipped}

  iree_gather_out_of_range:
    reason: A gather of rows does not clamp an index that is out of range, and reads outside its buffer.
    blame: compiler
    verdict: defect
    passage: stablehlo
    example: {id: "xla/gather/dtype=float32,form=rows", input: '`xla.gather` of a row that is out of range', got: garbage, right: the nearest row}

  iree_interior_padding:
    reason: A convolution or a window is wrong on an operand that was padded between its elements.
    blame: compiler
    verdict: defect
    passage: stablehlo
    example: {id: "rewrites/reductions/dtype=float32,form=window_of_a_pad", input: a windowed sum after `xla.pad` with interior zeros, got: '-6', right: '-1'}

  iree_unsigned_product:
    reason: A product of uint8 matrices with an int32 result reads them as signed.
    blame: compiler
    verdict: defect
    passage: stablehlo
    example: {id: "matmul/widening/dtype=uint8,batch=scalar,k=7,out_dtype=int32", input: '`matmul` of uint8 values above 127, with `output_type=int32`', got: '-6877', right: '163875'}

  iree_top_k:
    reason: top_k takes the last of equal elements, reads unsigned integers as signed, and can give minus infinity beside a NaN.
    blame: compiler
    verdict: defect
    passage: top_k
    example: {id: "reductions/top_k/dtype=int32,k=5,n=259", input: '`top_k` of 259 integers with many ties', got: index 257 first, right: index 2 first}
    triggers:
      - {ops: top_k}

  iree_power:
    reason: pow is NaN for a negative base, and is tens of ULPs off for a large result. So is what is built on it.
    blame: compiler
    verdict: defect
    passage: stablehlo
    example: {id: "functions/binary/dtype=float16,op=pow", input: '`pow(-3, 2)`', got: NaN, right: '9'}
    triggers:
      - {ops: [pow, lrn, zeta, polygamma], dtypes: floats}

  iree_angles:
    reason: Up to float32, atan2 is NaN for two zeros or two infinities, ignores the sign of a zero, and errs by 37 ULP. So do the inverse and the complex functions that are built on it.
    blame: compiler
    verdict: defect
    passage: invariants
    example: {id: "functions/binary/dtype=float16,op=atan2", input: '`atan2(0, -0.0)`', got: NaN, right: π}
    triggers:
      - {ops: [atan2, asin, acos, atan], dtypes: [float16, bfloat16, float32]}
      - {ops: [angle, log, log1p, sqrt, rsqrt, pow, "a*h", asin, acos, atan], dtypes: complex64}

  iree_sines:
    reason: Up to float32, sin, cos and tan lose their digits near a root, and leave their range for a large argument. So does what is built on them, such as digamma.
    blame: compiler
    verdict: defect
    passage: invariants
    example: {id: "functions/real/dtype=float32,op=sin", input: float32 `sin(1e9)`, got: 1.37e9, right: '0.546'}
    triggers:
      - {ops: [sin, cos, tan, digamma], dtypes: [float16, bfloat16, float32]}
      - {ops: [exp, expm1, sigmoid, sin, cos, tan, sinh, cosh, tanh], dtypes: complex64}

  iree_near_one:
    reason: In float64, expm1 and log1p lose a small argument. So does what is built on them.
    blame: compiler
    verdict: unspecified
    passage: accuracy
    example: {id: "functions/real/dtype=float64,op=expm1", input: float64 `expm1` of a tiny number, got: '0', right: that number}
    triggers:
      - {ops: [expm1, log1p, sinh, asinh, acosh, atanh, elu, selu, softplus], dtypes: float64}

  iree_complex_range:
    reason: Complex division and abs overflow or underflow in a step, though the result is in range.
    blame: compiler
    verdict: unspecified
    passage: accuracy
    example: {id: "functions/complex/dtype=complex64,op=abs", input: complex64 `abs(4.9e19)`, got: infinity, right: 4.9e19}
    triggers:
      - {ops: [divide, divide_no_nan, reciprocal, abs, reduce_mean], dtypes: complex, values: [huge, tiny]}

  iree_other_steps:
    reason: Batch normalisation overflows in a step with a huge scale, and a float16 rsqrt errs by more than one ULP.
    blame: compiler
    verdict: unspecified
    passage: accuracy
    example: {id: "networks/batch_norm/dtype=float32,form=inference,layout=NHWC", input: a scale of 3.4e38 and a variance of 84, got: infinity, right: 3.7e37}

  iree_philox:
    reason: Philox ignores part of its state, so seeds that differ only in their second element give the same draws.
    blame: compiler
    verdict: unspecified
    passage: generator
    example: {id: "seeded/uniform/dtype=float32,alg=philox", input: '`stateless_uniform` with two seeds that differ in their second element', got: the same values, right: unrelated values}

  iree_empty_product:
    reason: A product over no terms kills the compiler.
    blame: compiler
    verdict: defect
    passage: stablehlo
    example: {id: "matmul/empty/dtype=float32,batch=scalar,k=0,m=2,n=3", input: '`[2,0] @ [0,3]`', got: a crash, right: zeros}
    triggers:
      - {ops: [matmul, einsum, "xla.dot*", xla.einsum], empty: true}

  iree_complex_padding:
    reason: Padding a complex tensor kills the compiler.
    blame: compiler
    verdict: defect
    passage: stablehlo
    example: {id: "shaping/moves/dtype=complex128,op=pad", input: complex `pad`; so also the gradient of a slice, got: a crash, right: the result}
    triggers:
      - {ops: pad, dtypes: complex}

  iree_loop_state:
    reason: Some loops that carry tensors kill the compiler.
    blame: compiler
    verdict: defect
    passage: stablehlo
    example: {id: "variables/in_loops/count=4,form=scattered", input: a loop that scatters into a variable, got: a crash, right: the result}

  iree_scatter_forms:
    reason: Some forms of scatter are lowered to an op that IREE's own verifier rejects.
    blame: compiler
    verdict: defect
    passage: stablehlo
    example: {id: "xla/scatter/dtype=float32,form=windows,how=add", input: a scatter of windows; the gradient of a resize, got: '"expected indices to be equal to batch rank"', right: the result}

  iree_invalid_code:
    reason: The compiler rejects its own work on some programs, most of them with a result that several ops read.
    blame: compiler
    verdict: defect
    passage: stablehlo
    example: {id: "pairs/shared/form=concat.4", input: one tensor that is read by a dozen ops, got: '"inferred input/output operand #1 has shape''s dimension..."', right: the results}

  iree_limits:
    reason: A program can exceed the stack that a kernel may use, or its 32 buffers. A long scan takes quadratic time, as it is written.
    blame: compiler
    verdict: unspecified
    passage: resources
    example: {id: "functions/add_n/dtype=float32,n=33", input: '`add_n` of 33 tensors', got: '"binding count 34 > 32"', right: the sum}

  cube_root_of_a_subnormal:
    reason: The cube root of a subnormal number is neither zero nor its root, and can have the wrong sign.
    blame: compiler
    verdict: minor
    passage: flushing
    where: the C library's `cbrt`, called while subnormals are flushed
    example: {id: "stablehlo/cbrt/dtype=float32", input: float32 `stablehlo.cbrt(2.09e-43)`, got: '-5.6e-16', right: 5.9e-15 or 0}

  modules_have_no_replica:
    reason: TensorFlow gives a module no device assignment, so a collective fails or crashes, and `replica_id` and `partition_id` crash.
    blame: compiler
    verdict: defect
    passage: internal_error
    where: TensorFlow's options for running a compiled function
    example: {id: "stablehlo/ids/op=stablehlo.replica_id", input: '`stablehlo.replica_id` in `XlaCallModule`', got: a segmentation fault, right: '0'}
    triggers:
      - {ops: [stablehlo.partition_id, stablehlo.replica_id, "stablehlo.all_*", stablehlo.collective_permute, stablehlo.reduce_scatter]}

  stablehlo_ops_are_missing:
    reason: XLA has no `dynamic_conv`, even with a constant padding, and on a CPU no `collective_broadcast`.
    blame: compiler
    verdict: documented
    passage: refusal
    example: {id: "stablehlo/dynamic_conv/dtype=float32", input: '`stablehlo.dynamic_conv` in `XlaCallModule`', got: an error, right: the convolution}
    triggers:
      - {ops: stablehlo.dynamic_conv}
      - {ops: "stablehlo.dynamic_*", symptom: "can't be translated to XLA HLO"}

  iree_cube_root:
    reason: The cube root of an infinity is NaN, and in float32 others are off by over 10 ULP.
    blame: compiler
    verdict: defect
    passage: invariants
    example: {id: "stablehlo/cbrt/dtype=float32", input: '`stablehlo.cbrt(inf)`; of 2', got: NaN; 1.2599224, right: infinity; 1.2599211}

  narrow_scatter_indices:
    reason: A scatter of one update checks its index against a limit in the index's own dtype, and drops the update if that wraps.
    blame: compiler
    verdict: defect
    passage: stablehlo
    link: https://github.com/openxla/xla/issues/48718
    where: the pass `scatter_expander`
    example: {id: "extremes/narrow_indices/form=update,n=1", input: '`tensor_scatter_nd_update(zeros(40000), [[5]], [7])` with an int16 index; likewise a segment sum', got: 0 at place 5, right: '7'}
    triggers:
      - {ops: ["*scatter*", "*segment*", "raw_ops.*Scatter*", "raw_ops.*Segment*"], narrow_indices: true}

  padding_cut_to_32_bits:
    reason: pad cuts its paddings to 32 bits.
    blame: lowering
    verdict: defect
    passage: definition
    link: https://github.com/tensorflow/tensorflow/issues/127324
    quote: "The padded size of each dimension D of the output is: `paddings[D, 0] + tensor.dim_size(D) + paddings[D, 1]`"
    where: the kernel of `Pad`
    example: {id: "extremes/past_32_bits/form=pad", input: '`pad` of the shape `[0,5]` by 2^32 + 2', got: '`[0,7]`', right: '`[0,4294967303]`'}
    triggers:
      - {ops: [pad, "raw_ops.Pad*"], past_32_bits: true}

  iterations_cut_to_32_bits:
    reason: In a graph, while_loop cuts maximum_iterations to 32 bits.
    blame: lowering
    verdict: outside
    passage: definition
    where: the Python function `tf.while_loop`
    example: {id: "extremes/past_32_bits/form=loop", input: a loop of one trip with `maximum_iterations=2**32`, got: no trip, right: one}
    triggers:
      - {ops: while_loop, past_32_bits: true}

  convolution_reads_past_a_crop:
    reason: A float32 convolution with negative padding reads outside its operand.
    blame: compiler
    verdict: defect
    passage: gradient
    link: https://github.com/openxla/xla/issues/48713
    where: the CPU's use of Eigen for convolutions
    example: {id: "extremes/padding_that_crops/gradient/dtype=float32,side=left", input: 'the gradient of `conv2d` for `x` of shape `[1,3,4,8]`, with a filter of `[1,2,8,8]` and 3 columns of padding on the left', got: arbitrary values in the last column, right: that of plain loops}

  gather_from_nothing:
    reason: A gather from an empty axis loses the axes of its indices.
    blame: lowering
    verdict: defect
    passage: definition
    link: https://github.com/openxla/xla/issues/45969
    quote: Gather slices from `params` axis `axis` according to `indices`.
    where: the kernel of `GatherV2`
    example: {id: extremes/gather_from_nothing, input: '`gather` from the shape `[0,0]` at indices of shape `[3,2]`', got: 'shape `[0]`', right: '`[3,2,0]`'}
    triggers:
      - {ops: [gather, gather_nd, "raw_ops.*Gather*"], empty: true, symptom: "^fail"}

  update_of_nothing:
    reason: The update of an empty slice gives no result at all.
    blame: lowering
    verdict: defect
    passage: internal_error
    where: the kernel of `TensorStridedSliceUpdate`
    example: {id: extremes/update_of_nothing, input: '`TensorStridedSliceUpdate` of the shape `[3,0]`', got: '"Missing xla_context 0-th output"', right: the operand}
    triggers:
      - {ops: raw_ops.TensorStridedSliceUpdate, symptom: Missing xla_context}

  maximum_of_a_clamp:
    reason: maximum(low, clamp(low, x, high)) becomes the clamp, which is less than low where high is.
    blame: compiler
    verdict: defect
    passage: stablehlo
    where: the pass `algsimp`
    example: {id: extremes/limits_the_wrong_way_round, input: '`maximum(1, clamp(1, 0, 0))`', got: '0', right: '1'}
    triggers:
      - {ops: [stablehlo.maximum, stablehlo.minimum], after: stablehlo.clamp}

  scatter_of_one_operand_twice:
    reason: A scatter that takes one operand twice, and whose first result is not used, writes both results to one buffer or crashes.
    blame: compiler
    verdict: defect
    passage: stablehlo
    where: the buffers of a scatter with several operands
    example: {id: extremes/scatter_of_two/form=same_operand, input: 'the sum and the maximum of `[1,2,3]` with 10 at place 0, of which only the maximum is returned', got: '11', right: '10'}
    triggers:
      - {ops: stablehlo.scatter, results: 2, symptom: "^(fail|crash)"}

  scatter_of_two_precisions:
    reason: A scatter of two operands is refused if they are floats of different widths.
    blame: compiler
    verdict: defect
    passage: stablehlo
    where: the HLO verifier's check for mixed precision
    example: {id: extremes/scatter_of_two/form=two_precisions, input: one scatter into a float32 and a float64, got: '"Seen floating point types of different precisions"', right: both results}
    triggers:
      - {ops: stablehlo.scatter, symptom: floating point types of different precisions}

  scatter_is_not_promoted:
    reason: A scatter whose region has a wider type than its operand cannot be made HLO.
    blame: compiler
    verdict: defect
    passage: stablehlo
    where: the conversion of `stablehlo.scatter` to HLO
    example: {id: extremes/scatter_into_a_wider_type, input: a scatter into int16 that adds in int32, got: '"accumulator shape ... differs"', right: the int32 sums}
    triggers:
      - {ops: stablehlo.scatter, symptom: "Reduction function's"}

  folded_convolution_saturates:
    reason: An integer convolution of constants saturates, where that of parameters wraps round.
    blame: compiler
    verdict: unspecified
    passage: integer_overflow
    where: the pass `constant_folding`
    example: {id: extremes/folded_integer_convolution/mode=constant, input: int8 2 by a filter of 64, got: '127', right: '-128'}
    triggers:
      - {ops: [stablehlo.convolution, xla.conv], dtypes: ints}

  size_from_a_scan:
    reason: A size must be known at compile time, and TensorFlow cannot work one out through a scan.
    blame: lowering
    verdict: documented
    passage: refusal
    link: https://github.com/tensorflow/tensorflow/issues/122057
    example: {id: extremes/size_from_a_scan, input: '`fill([cumprod(n)[1]], x)`', got: '"must be a compile-time constant"', right: four elements}

  crop_joins_the_padding:
    reason: Negative padding is added to that of a window or a convolution, which then reads the elements that were cropped.
    blame: compiler
    verdict: defect
    passage: hlo
    link: https://github.com/openxla/xla/issues/48715
    where: the pass `algsimp`
    example: {id: extremes/crop_then_window/form=window, input: '`[1,2,3,4]` cropped by one, then summed by twos with one zero in front', got: '`[3,5,7]`', right: '`[2,5,7]`'}
    triggers:
      - {ops: [xla.reduce_window, xla.conv, stablehlo.reduce_window, stablehlo.convolution], after: [xla.pad, stablehlo.pad]}

  update_reads_itself:
    reason: An update that is a slice of its own operand is made in place, if a reshape follows.
    blame: compiler
    verdict: defect
    passage: hlo
    link: https://github.com/openxla/xla/issues/49176
    where: the CPU's fusion of `dynamic-update-slice`
    example: {id: extremes/shifted_in_place/after=reshape, input: '`[2,3,4,5]` with its first three elements written from place 1 on', got: '`[2,2,2,2]`', right: '`[2,2,3,4]`'}

  angle_of_folded_zeros:
    reason: atan2 of two zeros is NaN if only the emitter finds that they are constants.
    blame: compiler
    verdict: defect
    passage: invariants
    link: https://github.com/openxla/xla/issues/44705
    where: the folding of `math.atan2` in MLIR
    example: {id: extremes/zero_that_only_the_emitter_knows, input: '`atan2(z, z)`, where `z` is `logical_xor(x < y, x < y)` as a float', got: NaN, right: '0'}

  pool3d_skips_to_the_middle:
    reason: With a stride longer than the window, eager's 3-D pooling starts in the middle of the stride. TensorFlow folds constants with it.
    blame: lowering
    verdict: outside
    passage: definition
    where: the eager kernels of `AvgPool3D` and `MaxPool3D`
    example: {id: "extremes/stride_past_the_window/mode=constant,op=max_pool3d", input: 'the constant `[2,1,0]`, with a window of 1, a stride of 3 and `SAME`', got: '1', right: '2, as for a parameter'}
    triggers:
      - {ops: ["???_pool3d", "raw_ops.???Pool3D"], arguments: {padding: [SAME]}}

  stride_of_zero:
    reason: A transposed convolution with a stride of 0 divides by it.
    verdict: minor
    passage: refusal
    where: the kernel of `Conv2DBackpropInput`
    example: {id: extremes/stride_of_zero, input: '`conv2d_transpose` with `strides=0`', got: '`SIGFPE`', right: an error}
    triggers:
      - {ops: ["conv?d_transpose", "raw_ops.*Conv*Backprop*"], invalid: true, symptom: SIGFPE}

  empty_tridiagonal_product:
    reason: tridiagonal_matmul slices the last row off a matrix that has none.
    blame: lowering
    verdict: defect
    passage: internal_error
    where: the kernel of `TridiagonalMatMul`
    example: {id: extremes/product_with_no_rows, input: '`tridiagonal_matmul` of shapes `[2,3,0]` and `[2,0,4]`', got: '"limit index (-1) must be greater or equal to start index"', right: "an empty result, as in eager"}
    triggers:
      - {ops: [tridiagonal_matmul, raw_ops.TridiagonalMatMul], empty: true}

  suppression_is_not_padded:
    reason: Non-maximum suppression cannot pad its result to more places than there are boxes.
    blame: lowering
    verdict: defect
    passage: definition
    where: the kernel of `NonMaxSuppressionV4`
    quote: "If true, the output `selected_indices` is padded to be of length `max_output_size`."
    example: {id: extremes/more_places_than_boxes, input: one box with `max_output_size=2`, got: '"limit index (2) must be less than or equal to dimension size (1)"', right: '`[0,0]`, of which one is valid'}
    triggers:
      - {ops: ["raw_ops.NonMax*", non_max_suppression], symptom: limit index .* must be less than or equal to dimension size}

  class_out_of_range:
    reason: in_top_k takes the prediction of a class that is out of range to be 0.
    blame: lowering
    verdict: defect
    passage: definition
    link: https://github.com/tensorflow/tensorflow/issues/127909
    where: the kernel of `InTopKV2`
    quote: "true if the prediction for the target class is finite (not inf, -inf, or nan) and among the top `k` predictions"
    example: {id: extremes/class_out_of_range, input: 'class 2 of the predictions `[-1,-2]`', got: 'true', right: 'false'}
    triggers:
      - {ops: [in_top_k, "raw_ops.InTopK*"], symptom: ^fail}

  product_is_not_clamped:
    reason: A quantized product is not clamped to a range that is narrower than its dtype's.
    blame: lowering
    verdict: minor
    passage: definition
    where: the lowering of `UniformQuantizedDot`
    example: {id: extremes/product_past_its_range, input: '`-1` by `2`, into the range from -1 to 1', got: '-2', right: '-1'}
    triggers:
      - {ops: [raw_ops.UniformQuantizedDot, raw_ops.UniformQuantizedConvolution], arguments: {output_quantization_max_val: [0, 1, 2, 3]}}

  where_divides_by_zero:
    reason: where divides by a length of 0, if another axis has a run-time size.
    blame: lowering
    verdict: defect
    passage: internal_error
    where: the kernel of `Where`
    example: {id: extremes/places_in_nothing, input: '`where(boolean_mask(x, mask))` for `x` of shape `[3,0]`', got: '`SIGFPE`', right: no places}
    triggers:
      - {ops: [where, boolean_mask], empty: true, symptom: SIGFPE}

  sort_along_a_negative_axis:
    reason: A negative axis other than -1 goes into the HLO as it is. The sort then depends on what else is in memory, and is most often right.
    blame: lowering
    verdict: defect
    passage: hlo
    where: the lowering of `XlaVariadicSort`
    example: {id: "sizes/long_axis/form=xla.variadic_sort-inputs1,n=65551", input: '`xla.variadic_sort` of shape `[3,65551]` along axis -2', got: '`dimensions={-2}` in the HLO; in 2 of 6 runs on 2.19 to 2.21, unsorted columns', right: sorted columns}
    triggers:
      - {ops: xla.variadic_sort, arguments: {dimension: [-2, -3, -4, -5]}}

  slice_past_a_size:
    reason: Before 2.22, a slice of a run-time size can get a negative or too large a size, and corrupts the heap.
    blame: both
    verdict: defect
    passage: run_time_size
    link: https://github.com/tensorflow/tensorflow/issues/110789
    example: {id: "bounded/indexing/key=past_the_end,n=2", input: a slice that starts past the size, got: '`SIGSEGV`', right: an empty result}
    triggers:
      - {ops: [getitem, slice], bounded: true}

  loop_over_no_rows:
    reason: Before 2.22, a loop that reads a list of no elements is refused, although it makes no trip.
    blame: lowering
    verdict: defect
    passage: internal_error
    where: the kernel of `TensorListGetItem`
    example: {id: "lists/map_fn/form=rows,n=0", input: '`map_fn`, `scan` or `foldl` over no rows', got: '"Slice dim size 1 greater than dynamic slice dimension"', right: an empty result}
    triggers:
      - {ops: [map_fn, scan, "fold?"], empty: true}

  empty_svd:
    reason: Before 2.22, svd slices the first row of a matrix that has none.
    blame: lowering
    verdict: defect
    passage: internal_error
    link: https://github.com/openxla/xla/issues/45972
    where: the kernel of `Svd`
    example: {id: "factorizations/square/dtype=float32,n=0,op=svd", input: '`svd` of a 0 by 0 matrix', got: '"Slice dim size 1 greater than dynamic slice dimension"', right: empty results}
    triggers:
      - {ops: [svd, xla.svd], empty: true}

  suppression_of_nothing:
    reason: Before 2.22, non-maximum suppression of no boxes kills the process.
    verdict: defect
    passage: internal_error
    where: the kernel of `NonMaxSuppressionV3`
    example: {id: corners/each/form=non_max_suppression.3, input: no boxes, got: '`SIGSEGV`', right: an empty result}
    triggers:
      - {ops: [non_max_suppression, "raw_ops.NonMax*"], empty: true}

  patches_of_no_size:
    reason: Before 2.22, a patch size of 0 kills the process.
    verdict: minor
    passage: refusal
    link: https://github.com/tensorflow/tensorflow/issues/120011
    where: the kernel of `ExtractImagePatches`
    example: {id: found/patches_of_no_size, input: '`extract_patches` with `sizes=[1,0,2,1]`', got: '`SIGSEGV`', right: an error}

  resize_at_whole_pixels:
    reason: Before 2.22, a bilinear resize takes the wrong pixel where a sample lies right on one.
    blame: lowering
    verdict: defect
    passage: definition
    link: https://github.com/tensorflow/tensorflow/issues/118467
    where: the kernel of `ResizeBilinear`
    quote: "Resize `images` to `size` using bilinear interpolation."
    example: {id: found/resize_at_whole_pixels, input: from 16 by 16 pixels to 48 by 48, got: the next row's pixel, right: that which the sample lies on}
    triggers:
      - {ops: [resize, raw_ops.ResizeBilinear]}

  complex_acosh_sign:
    reason: Before 2.21, complex acosh has the wrong sign left of the imaginary axis.
    blame: lowering
    verdict: defect
    passage: invariants
    where: the expansion of `acosh`
    example: {id: "functions/complex/dtype=complex64,op=acosh", input: '`acosh(-3+1j)`', got: '-1.82-2.80j', right: '1.82+2.80j'}
    triggers:
      - {ops: acosh, dtypes: complex}

  power_of_minus_one:
    reason: Before 2.21, -1 to a negative integer power is 0.
    blame: compiler
    verdict: defect
    passage: stablehlo
    where: the emitter of integer `power`
    example: {id: several_answers/negative_integer_power, input: 'integer `(-1) ** -2`', got: '0', right: '1'}
    triggers:
      - {ops: pow, dtypes: ints, values: [negative]}

  window_of_a_size_crashes:
    reason: In 2.19, some windows along an axis with a run-time size give invalid code or kill the process.
    blame: compiler
    verdict: defect
    passage: internal_error
    example: {id: "windows/pool/bounded=x.1/dtype=float32,form=sliding,layout=NHWC,op=max_pool2d,padding=SAME", input: '`max_pool2d` with `SAME` on a run-time height', got: '`SIGSEGV`', right: the maxima}
    triggers:
      - {ops: ["max_pool?d", local_response_normalization], bounded: true}

  earlier_accuracy:
    reason: Before 2.22, some functions lose digits, or overflow in a step.
    blame: both
    verdict: unspecified
    passage: accuracy
    example: {id: "functions/real/dtype=float32,op=acosh", input: 'before 2.21, float32 `acosh(1.0004)`; likewise `acos`, `erfinv`, `cbrt`, a complex `sign` or `atanh`, and several float16 functions', got: 26 ULP off, right: within its budget}

  digamma_of_zero:
    reason: Before 2.22, digamma of a zero or a subnormal is NaN, and so is the gradient of lgamma.
    blame: lowering
    verdict: unspecified
    passage: nonstandard
    example: {id: "functions/real/dtype=float32,op=digamma", input: '`digamma(3e-45)`', got: NaN, right: minus infinity}
    triggers:
      - {ops: [digamma, lgamma], values: [zero]}

  earlier_gradients:
    reason: Before 2.22, the gradients of xlogy, xlog1py and cumprod are 0 where x is, and two kernels have no gradient. In eager too.
    blame: lowering
    verdict: outside
    passage: gradient
    example: {id: "special/unless_zero/gradient/dtype=float32,op=xlogy", input: 'the gradient of `xlogy(0, y)`', got: '0', right: '`log(y)`'}
    triggers:
      - {ops: [xlogy, xlog1py, cumprod], gradient: true, values: [zero]}

  chain_of_bitcasts:
    reason: Two bitcasts in a row become one, which is invalid where each changes the width.
    blame: compiler
    verdict: defect
    passage: internal_error
    where: the pass `algsimp`
    example: {id: extremes/bitcast_there_and_partly_back, input: '`int8[4]` to `float32`, and that to `int16[2]`', got: the HLO verifier's error, right: the same bytes}
    triggers:
      - {ops: bitcast, after: bitcast}
      - {ops: stablehlo.bitcast_convert, after: stablehlo.bitcast_convert}

  modulus_of_an_iota:
    reason: The abs of an iota becomes the iota, also where that is complex, and the compiler aborts.
    blame: compiler
    verdict: defect
    passage: stablehlo
    where: the pass `algsimp`
    example: {id: extremes/modulus_of_a_complex_iota, input: '`abs(iota())` in complex64', got: the process aborts, right: '`[0, 1, 2]`'}
    triggers:
      - {ops: stablehlo.abs, after: stablehlo.iota, dtypes: complex}

  kernels_before_2_22:
    reason: Before 2.22, XLA has no kernel for BesselI0, BesselI1, EuclideanNorm or UnravelIndex, nor for a complex Cumsum or Cumprod.
    blame: lowering
    verdict: documented
    passage: refusal
    example: {id: "special/one_operand/dtype=float32,op=bessel_i0", input: '`bessel_i0`', got: an error, right: the result}

expectations:
  - id: [concat/sub_byte, stack/sub_byte, split/sub_byte, unstack/sub_byte, shaping/sub_byte/dtype=int4*,
         shaping/sub_byte/dtype=uint4*, indexing/gather_narrow_dtypes/*int4]
    devices: CPU
    finding: four_bit_integers
    wrong:  # Half of the result is uninitialised memory, which the op may then spread.
      - {id: ["*op=reshape", "*op=squeeze", "*op=pad", "*op=band_part"], output: result, fraction: 0.6}
      - {id: [concat, stack], output: result, fraction: 0.8}
      - {id: ["*op=tile", "*op=broadcast_to"], output: result, fraction: 0.85}
      - {id: ["*op=transpose", "*op=getitem", "*op=slice", "*op=roll", indexing], output: result, fraction: 0.92}
      - {id: [split, unstack], output: result 0, fraction: 0.7}
      - {id: [split, unstack], output: result 1}

  - id:
      - matmul/inner_sizes_differ_in_dynamic_batch
      - matmul/batches_differ/mode=dynamic
    kind: missing_error
    finding: mismatched_dynamic_shapes

  - id:
      - matmul/deep_broadcast/dtype=bfloat16,batched=b,ta=true,*
      - matmul/transposed_result/dtype=bfloat16,*
      - einsum/two_operands/*dtype=bfloat16,*form=implicit
      - einsum/two_operands/gradient/dtype=bfloat16,*form=attention
      - einsum/two_operands/gradient/dtype=bfloat16,*form=two_sums
    devices: CPU
    tensorflow: ">=2.22"
    varies: true
    finding: bfloat16_sums
    wrong:
      - {id: ['einsum/two_operands/dtype=bfloat16,constant=*,form=implicit', 'matmul/deep_broadcast/dtype=bfloat16,batched=b,ta=true,tb=*'], output: result, expected: number, got: zero, fraction: 0.011}
      - {id: ['einsum/two_operands/dtype=bfloat16,constant=*,form=implicit', 'matmul/deep_broadcast/dtype=bfloat16,batched=b,ta=true,tb=*', 'matmul/transposed_result/dtype=bfloat16,batch=*'], output: result, expected: number, got: close, fraction: 0.93, allowances: 32.0, magnitude: [1e-35, 3e+39]}
      - {id: 'einsum/two_operands/dtype=bfloat16,constant=a,form=implicit', output: result, expected: number, got: number, fraction: 0.019, magnitude: [1e-36, 20.0], ratio: [0.131, 31.7]}
      - {id: ['einsum/two_operands/dtype=bfloat16,constant=b,form=implicit', 'einsum/two_operands/dtype=bfloat16,constant=none,form=implicit'], output: result, expected: number, got: number, fraction: 0.039}
      - {id: 'einsum/two_operands/gradient/dtype=bfloat16,constant=*,form=*', output: gradient of b, expected: number, got: close, fraction: 0.92, allowances: 32.0, magnitude: [7e-36, 3e+39]}
      - {id: ['einsum/two_operands/gradient/dtype=bfloat16,constant=*,form=attention', 'einsum/two_operands/gradient/dtype=bfloat16,constant=*,form=implicit', 'einsum/two_operands/gradient/dtype=bfloat16,constant=b,form=two_sums'], output: gradient of b, expected: number, got: number, fraction: 0.035}
      - {id: ['einsum/two_operands/gradient/dtype=bfloat16,constant=*,form=attention', 'einsum/two_operands/gradient/dtype=bfloat16,constant=a,form=two_sums'], output: gradient of b, expected: number, got: zero, fraction: 0.0038}
      - {id: 'einsum/two_operands/gradient/dtype=bfloat16,constant=a,form=implicit', output: gradient of b, expected: number, got: zero, fraction: 0.0068}
      - {id: ['einsum/two_operands/gradient/dtype=bfloat16,constant=a,form=two_sums', 'einsum/two_operands/gradient/dtype=bfloat16,constant=none,form=two_sums'], output: gradient of b, expected: number, got: number, fraction: 0.012, magnitude: [2e-36, 300.0], ratio: [0.422, 2.62], sign: same}
      - {id: 'matmul/transposed_result/dtype=bfloat16,batch=scalar', output: result, expected: number, got: number, fraction: 0.22, magnitude: [0.03, 3e+18], ratio: [0.08, 5.13]}
      # Which of these sums go wrong, and which way, differs between processors. So there is no ratio or sign.
      - {id: [matmul/deep_broadcast, 'matmul/transposed_result/dtype=bfloat16,batch=2'], output: result, expected: number, got: number, fraction: 0.28, magnitude: [0.003, 2e+18]}

  - id: elementwise/exp_overflow_then_add/dtype=float32
    devices: CPU
    varies: true
    finding: exp_is_clamped
    wrong:
      - {output: result, expected: inf, got: number, value: [6.69e+37, 6.83e+37], sign: same}

  - id: elementwise/exp_to_its_limits/dtype=float32,limit=105
    devices: CPU
    tensorflow: "<2.22"
    varies: true
    finding: exp_before_overflow
    wrong:
      - {output: result, expected: number, got: close, fraction: 0.0025, allowances: 2.7}

  - id: elementwise/extremes_with_nan/*,nan_in=y,*
    devices: CPU
    blame: compiler
    finding: maximum_drops_nan
    wrong:
      - {id: ['elementwise/extremes_with_nan/dtype=*,n=2,nan_in=y,op=maximum', 'elementwise/extremes_with_nan/dtype=bfloat16,n=*,nan_in=y,op=*', 'elementwise/extremes_with_nan/dtype=float16,n=*,nan_in=y,op=*', 'elementwise/extremes_with_nan/dtype=float32,n=2,nan_in=y,op=*', 'elementwise/extremes_with_nan/dtype=float64,n=67,nan_in=y,op=minimum'], output: result, copied: true}
      - {id: ['elementwise/extremes_with_nan/dtype=float32,n=67,nan_in=y,op=*', 'elementwise/extremes_with_nan/dtype=float64,n=2,nan_in=y,op=minimum', 'elementwise/extremes_with_nan/dtype=float64,n=67,nan_in=y,op=maximum'], output: result, expected: nan, got: number, copied: true}
      - {id: ['elementwise/extremes_with_nan/dtype=float32,n=67,nan_in=y,op=*', 'elementwise/extremes_with_nan/dtype=float64,n=2,nan_in=y,op=minimum', 'elementwise/extremes_with_nan/dtype=float64,n=67,nan_in=y,op=maximum'], output: result, expected: nan, got: zero, fraction: 0.2}
      - {id: ['elementwise/extremes_with_nan/dtype=float32,n=67,nan_in=y,op=*', 'elementwise/extremes_with_nan/dtype=float64,n=67,nan_in=y,op=maximum'], output: result, expected: nan, got: inf, fraction: 0.039}
      - {id: 'elementwise/extremes_with_nan/dtype=float64,n=2,nan_in=y,op=minimum', output: result, expected: nan, got: inf, fraction: 0.042, sign: positive}

  - id:
      - elementwise/divide_twice
      - elementwise/divide_by_large/gradient
      - elementwise/divide/gradient/dtype=float*
    devices: CPU
    finding: divisors_merged
    wrong:
      - {id: elementwise/divide/gradient, output: gradient of y, expected: number, got: inf, fraction: 0.0031, sign: same}
      - {id: elementwise/divide/gradient, output: gradient of y, expected: zero, got: nan, fraction: 0.0016}
      - {id: elementwise/divide/gradient, output: gradient of y, expected: inf, got: nan, fraction: 0.0016}
      - {id: elementwise/divide/gradient/dtype=float16, output: gradient of y, expected: number, got: zero, fraction: 0.06, magnitude: [7e-06, 300.0], sign: same}
      - {id: elementwise/divide/gradient/dtype=float16, output: gradient of y, expected: number, got: close, fraction: 0.0015, allowances: 15.0}
      - {id: elementwise/divide/gradient/dtype=float16, output: gradient of y, expected: number, got: number, fraction: 0.00069}
      - {id: [elementwise/divide/gradient/dtype=float16, 'elementwise/divide_by_large/gradient/dtype=float32,big=1e+25', 'elementwise/divide_by_large/gradient/dtype=float64,big=1e+200'], output: gradient of y, expected: number, got: nan, fraction: 0.084}
      - {id: [elementwise/divide/gradient/dtype=float32, elementwise/divide/gradient/dtype=float64], output: gradient of y, expected: number, got: zero, fraction: 0.0025, magnitude: [9e-307, 3e+238], sign: same}
      - {id: [elementwise/divide/gradient/dtype=float32, elementwise/divide/gradient/dtype=float64], output: gradient of y, expected: number, got: nan, fraction: 0.005}
      - {id: elementwise/divide_by_large/gradient, output: gradient of y, expected: number, got: zero, fraction: 0.84, sign: same}
      - {id: elementwise/divide_by_large/gradient, output: gradient of y, expected: inf, got: nan, fraction: 0.17}
      - {id: elementwise/divide_twice, output: result, expected: number, got: zero, sign: same}

  - id:
      - shape_checks/mismatch/form=einsum*,mode=dynamic
      - shape_checks/mismatch/form=depthwise_conv2d,mode=dynamic
      - shape_checks/bad_attribute/form=broadcast_to,mode=dynamic
    kind: missing_error
    finding: mismatched_dynamic_shapes
    reason: With dynamic shapes, operands that do not fit give numbers, not an error.

  - id:
      - shaping/strides_to_nothing/gradient/step=[25]
      - shaping/strides_to_nothing/gradient/step=-3
    kind: shape
    finding: empty_strided_slice
    wrong:
      - {id: shaping/strides_to_nothing/gradient/step=-3, output: gradient of x, got: 'float32[3,15]', value: [0, 0]}
      - {id: shaping/strides_to_nothing/gradient/step=2, output: gradient of x, got: 'float32[3,14]', value: [0, 0]}
      - {id: shaping/strides_to_nothing/gradient/step=5, output: gradient of x, got: 'float32[3,17]', value: [0, 0]}

  - id: shaping/float8/*fnuz,op=band_part
    status: error
    message: Failure to legalize MatrixBandPart
    finding: kernel_cannot_be_lowered

  - id: indexing/one_hot_deep/*index_dtype=uint8
    finding: one_hot_wraps
    wrong:
      - {output: result, expected: zero, got: number, fraction: 0.0046, value: [0.99, 1.01], sign: same}

  - id: [edges/large_integer_exponent]
    devices: CPU
    finding: integer_exponent_wraps
    wrong:
      - {output: result, expected: zero, got: number, fraction: 0.5, value: [0.99, 1.01], sign: same, copied: true}
      - {id: edges/large_integer_exponent/dtype=int16, output: result, expected: number, got: number, fraction: 0.25, ratio: [2.85, 2.92], sign: opposite}
      - {id: edges/large_integer_exponent/dtype=int32, output: result, expected: number, got: number, fraction: 0.25, ratio: [2.36, 2.42], sign: same}
      - {id: edges/large_integer_exponent/dtype=int64, output: result, expected: number, got: number, fraction: 0.25, ratio: [0.0497, 0.0508], sign: opposite}

  - id:
      - edges/nan_in_an_extreme/*op=reduce_max,*
      - edges/nan_in_an_extreme/*op=reduce_min,*
      - edges/nan_in_an_extreme/*op=max_pool2d,*
      - edges/nan_in_a_clip/*place=[12]
      - edges/nan_in_one_part/*op=abs,part=imag
      - edges/nan_in_one_part/*op=s*,part=imag
      - functions/sizes/*op=relu6,shape=scalar
    devices: CPU
    finding: reduce_max_drops_nan
    wrong:
      - {id: ['edges/nan_in_a_clip/dtype=*,place=1', 'edges/nan_in_one_part/dtype=*,op=*,part=imag'], output: result, expected: nan, got: zero, sign: positive}
      - {id: ['edges/nan_in_a_clip/dtype=*,place=2', edges/nan_in_an_extreme], output: result, expected: nan, got: number, value: [0.99, 1.01], sign: positive, copied: true}
      - {id: 'edges/nan_in_one_part/dtype=*,op=abs,part=imag', output: result, expected: nan, got: number, fraction: 0.63, value: [2.8, 2.86], sign: positive}
      - {id: 'functions/sizes/dtype=*,op=relu6,shape=scalar', output: result, expected: nan, got: zero, fraction: 0.084, sign: positive}

  - id:
      - edges/nan_stays_in_its_channel/dtype=float64,*
      - windows/depthwise/gradient/dtype=float64,copies=1,*
    devices: CPU
    finding: nan_crosses_groups
    wrong:
      - {id: 'edges/nan_stays_in_its_channel/dtype=float64,op=*', output: result, expected: number, got: nan, fraction: 0.84, magnitude: [0.2, 200.0]}
      - {id: 'windows/depthwise/gradient/dtype=float64,copies=1,kernel=*,padding=*,stride=*', output: gradient of x, expected: number, got: nan, fraction: 0.02, magnitude: [0.0, 2e+301]}
      - {id: ['windows/depthwise/gradient/dtype=float64,copies=1,kernel=*,padding=*,stride=1', 'windows/depthwise/gradient/dtype=float64,copies=1,kernel=3x3,padding=*,stride=2'], output: gradient of x, expected: inf, got: nan, fraction: 0.0015}
      - {id: 'windows/depthwise/gradient/dtype=float64,copies=1,kernel=*,padding=SAME,stride=1', output: gradient of x, expected: zero, got: nan, fraction: 0.00017}
      - {id: ['windows/depthwise/gradient/dtype=float64,copies=1,kernel=*,padding=VALID,stride=1', 'windows/depthwise/gradient/dtype=float64,copies=1,kernel=2x4,padding=VALID,stride=2', 'windows/depthwise/gradient/dtype=float64,copies=1,kernel=3x3,padding=SAME,stride=2'], output: gradient of x, expected: zero, got: nan, fraction: 0.0029}
      - {id: 'windows/depthwise/gradient/dtype=float64,copies=1,kernel=2x4,padding=VALID,stride=2', output: gradient of x, expected: inf, got: nan, fraction: 0.00034}

  - id:
      - edges/nan_stays_in_its_group/gradient/*float16,nan_in=cotangent,*
      - edges/nan_stays_in_its_group/gradient/*float32,nan_in=cotangent,*
      - windows/conv2d/gradient/*float16,*form=grouped*
      - windows/conv2d/gradient/*float32,*form=grouped*
      - windows/depthwise/gradient/*float16,copies=3,*
      - windows/depthwise/gradient/*float32,copies=3,*
      - windows/depthwise_dilated/gradient
    devices: CPU
    finding: nan_crosses_groups
    reason: The filter gradient of a grouped convolution spreads a NaN in the cotangent to other groups.
    wrong:
      - {id: 'edges/nan_stays_in_its_group/gradient/dtype=*,nan_in=cotangent,op=*', output: gradient of filter, expected: number, got: nan, fraction: 0.42}
      - {id: 'windows/conv2d/gradient/dtype=*,form=grouped,layout=*,padding=*', output: gradient of filters, expected: number, got: nan, fraction: 0.053, magnitude: [0.001, 2000.0]}
      - {id: 'windows/conv2d/gradient/dtype=float32,form=grouped,layout=NCHW,padding=VALID', output: gradient of filters, expected: inf, got: nan, fraction: 0.014}
      - {id: ['windows/depthwise/gradient/dtype=*,copies=3,kernel=*,padding=*,stride=*', windows/depthwise_dilated/gradient], output: gradient of filter, expected: number, got: nan, fraction: 0.08, magnitude: [0.0004, 2000.0]}
      - {id: ['windows/depthwise/gradient/dtype=*,copies=3,kernel=2x4,padding=SAME,stride=1', 'windows/depthwise/gradient/dtype=bfloat16,copies=3,kernel=3x3,padding=VALID,stride=1', 'windows/depthwise/gradient/dtype=float16,copies=3,kernel=2x4,padding=SAME,stride=2', 'windows/depthwise/gradient/dtype=float16,copies=3,kernel=3x3,padding=SAME,stride=1', 'windows/depthwise/gradient/dtype=float16,copies=3,kernel=3x3,padding=VALID,stride=1', 'windows/depthwise/gradient/dtype=float32,copies=3,kernel=2x4,padding=SAME,stride=*'], output: gradient of filter, expected: inf, got: nan, fraction: 0.008}

  - id:
      - edges/sum_of_constants/dtype=float16,mode=constant,*
      - edges/sum_of_constants/dtype=bfloat16,mode=constant,op=cumsum
    finding: constants_summed_narrowly
    wrong:
      - {id: ['edges/sum_of_constants/dtype=bfloat16,mode=constant,op=cumsum', 'edges/sum_of_constants/dtype=float16,mode=constant,op=reduce_sum'], output: result, expected: number, got: close, allowances: 4.2}
      - {id: 'edges/sum_of_constants/dtype=float16,mode=constant,op=cumsum', output: result, expected: number, got: close, allowances: 33.0, magnitude: [200.0, 70000.0]}

  - id: edges/function_of_a_constant/dtype=float64,op=erf
    tensorflow: ">=2.20"
    finding: erf_of_a_constant
    wrong:
      - {output: result, expected: number, got: nan, fraction: 0.84}

  - id: indexing/gather_nd/gradient/*depth=3,lead=scalar
    status: error
    message: Shape must be at least rank 1 but is rank 0
    finding: scalar_gather_nd_gradient

  - id: [edges/smallest_normals/*op=asin]
    finding: asin_flushes
    wrong:
      - {output: result, expected: number, got: zero, sign: same}

  - id:
      - functions/complex_derivative/gradient/*op=*sqrt
      - functions/complex_derivative/gradient/*op=reciprocal
      - edges/complex_gradient_at_a_point/gradient/*op=*sqrt
      - edges/complex_gradient_at_a_point/gradient/*op=reciprocal
    finding: complex_root_gradients
    wrong:
      - {id: edges/complex_gradient_at_a_point/gradient, output: gradient of z, expected: number, got: number, ratio: [0.99, 1.01], sign: same}
      - {id: functions/complex_derivative/gradient, output: gradient of z, expected: number, got: number, magnitude: [3e-272, 2e+301], ratio: [0.99, 1.01]}
      - {id: 'functions/complex_derivative/gradient/dtype=complex128,op=*', output: gradient of z, expected: number, got: close, fraction: 0.036, allowances: 28000000000000.0}
      - {id: 'functions/complex_derivative/gradient/dtype=complex64,op=*', output: gradient of z, expected: number, got: close, fraction: 0.044, allowances: 52000.0}

  - id:
      - reductions/running/gradient/dtype=complex*op=cumprod,*
      - functions/binary_complex/gradient/*op=squared_difference
      - functions/complex_derivative/gradient/*op=silu
      - edges/complex_gradient_at_a_point/gradient/*op=cumprod
      - edges/complex_gradient_at_a_point/gradient/*op=squared_difference
      - edges/complex_gradient_at_a_point/gradient/*op=silu
    finding: complex_gradients
    wrong:
      - {id: edges/complex_gradient_at_a_point/gradient, output: gradient of z, expected: number, got: number, ratio: [0.99, 1.13], sign: same}
      - {id: 'functions/binary_complex/gradient/dtype=*,op=squared_difference', output: [gradient of x, gradient of y], expected: number, got: number, fraction: 0.77, magnitude: [0.0, 2e+253]}
      - {id: 'functions/binary_complex/gradient/dtype=*,op=squared_difference', output: [gradient of x, gradient of y], expected: number, got: inf, fraction: 0.013, magnitude: [6e-153, 2e+301]}
      - {id: 'functions/binary_complex/gradient/dtype=*,op=squared_difference', output: [gradient of x, gradient of y], expected: zero, got: number, fraction: 0.0037}
      - {id: 'functions/binary_complex/gradient/dtype=*,op=squared_difference', output: [gradient of x, gradient of y], expected: number, got: nan, fraction: 0.022, magnitude: [0.0, 800.0]}
      - {id: 'functions/binary_complex/gradient/dtype=*,op=squared_difference', output: [gradient of x, gradient of y], expected: zero, got: nan, fraction: 0.0027}
      - {id: 'functions/binary_complex/gradient/dtype=complex128,op=squared_difference', output: [gradient of x, gradient of y], expected: number, got: close, fraction: 0.044, allowances: 130000000000000.0, magnitude: [2e-290, 3e+226]}
      - {id: 'functions/binary_complex/gradient/dtype=complex128,op=squared_difference', output: [gradient of x, gradient of y], expected: zero, got: inf, fraction: 0.0011}
      - {id: 'functions/binary_complex/gradient/dtype=complex64,op=squared_difference', output: [gradient of x, gradient of y], expected: number, got: close, fraction: 0.059, allowances: 270000.0, magnitude: [1e-32, 3e+38]}
      - {id: 'functions/complex_derivative/gradient/dtype=*,op=silu', output: gradient of z, expected: number, got: number, fraction: 0.97, magnitude: [4e-272, 2e+301], ratio: [0.99, 1.01]}
      - {id: 'functions/complex_derivative/gradient/dtype=complex128,op=silu', output: gradient of z, expected: number, got: close, fraction: 0.16, allowances: 18000000000000.0, magnitude: [1e-271, 2e+301]}
      - {id: 'functions/complex_derivative/gradient/dtype=complex64,op=silu', output: gradient of z, expected: number, got: close, fraction: 0.19, allowances: 36000.0, magnitude: [2e-34, 5e+34]}
      - {id: 'reductions/running/gradient/dtype=*,exclusive=*,op=cumprod,reverse=*', output: gradient of x, expected: number, got: number, fraction: 0.75, magnitude: [5e-08, 4e+85]}
      - {id: 'reductions/running/gradient/dtype=complex128,exclusive=*,op=cumprod,reverse=*', output: gradient of x, expected: number, got: close, fraction: 0.024, allowances: 24000000000000.0, magnitude: [0.004, 1e+46]}
      - {id: 'reductions/running/gradient/dtype=complex64,exclusive=*,op=cumprod,reverse=*', output: gradient of x, expected: number, got: close, fraction: 0.018, allowances: 47000.0}

  - id:
      - functions/real/dtype=float64,op=gelu
      - functions/sizes/dtype=float64,op=gelu,*
      - functions/derivative/gradient/dtype=float64,op=gelu
      - functions/options/*dtype=float64,form=approximate
    finding: gelu_constants
    wrong:
      - {id: 'functions/derivative/gradient/dtype=float64,op=gelu', output: gradient of x, expected: number, got: close, fraction: 0.95, allowances: 9400000.0, magnitude: [1e-75, 2e+301]}
      - {id: 'functions/options/dtype=float64,form=approximate', output: result, expected: number, got: close, fraction: 0.97, allowances: 1900000.0, magnitude: [3e-10, 90.0]}
      - {id: 'functions/options/gradient/dtype=float64,form=approximate', output: gradient of x, expected: number, got: close, fraction: 0.92, allowances: 800000.0, magnitude: [2e-79, 2e+301]}
      - {id: ['functions/real/dtype=float64,op=gelu', 'functions/sizes/dtype=float64,op=gelu,shape=*'], output: result, expected: number, got: close, allowances: 8800000.0}

  - id:
      - edges/small_complex/*op=sin
      - edges/small_complex/*op=sinh
      - edges/beside_a_zero_of_cosine
    devices: CPU
    finding: small_complex_parts
    wrong:
      - {id: ['edges/beside_a_zero_of_cosine/dtype=*,op=cos', 'edges/beside_a_zero_of_cosine/dtype=complex64,op=cosh'], output: result, expected: number, got: number, ratio: [0.631, 0.905], sign: same}
      - {id: 'edges/beside_a_zero_of_cosine/dtype=complex128,op=cosh', output: result, expected: number, got: number, ratio: [1.82, 1.87], sign: same}
      - {id: 'edges/small_complex/dtype=*,op=sin', output: result, expected: number, got: number, ratio: [0.303, 1.4], sign: same}
      - {id: 'edges/small_complex/dtype=*,op=sinh', output: result, expected: number, got: number, ratio: [0.186, 1.52], sign: same}

  - id:
      - edges/complex_before_overflow/*op=sin
      - edges/complex_before_overflow/*op=cos
      - edges/beside_a_branch_point
      - edges/complex_power_in_range
    devices: CPU
    finding: complex_steps_overflow
    wrong:
      - {id: ['edges/beside_a_branch_point/dtype=*,op=acos', 'edges/beside_a_branch_point/dtype=*,op=acosh'], output: result, expected: number, got: number, ratio: [0.7, 0.715], sign: same}
      - {id: ['edges/beside_a_branch_point/dtype=*,op=atan', 'edges/beside_a_branch_point/dtype=*,op=atanh', 'edges/beside_a_branch_point/dtype=*,op=log1p', edges/complex_before_overflow, 'edges/complex_power_in_range/dtype=complex64,way=over'], output: result, expected: number, got: inf, sign: same}
      - {id: 'edges/beside_a_branch_point/dtype=*,op=atanh', output: result, expected: number, got: nan}
      - {id: 'edges/complex_power_in_range/dtype=complex64,way=under', output: result, expected: number, got: zero, sign: same}

  - id:
      - edges/below_a_branch_cut/*op=acos*
      - edges/below_a_branch_cut/*op=asin
      - edges/left_of_a_branch_cut/*op=asinh,*
      - edges/left_of_a_branch_cut/dtype=complex64,op=atan,place=far
    finding: branch_cuts
    wrong:
      - {id: 'edges/below_a_branch_cut/dtype=*,op=acos', output: result, expected: number, got: number, fraction: 0.63, ratio: [0.99, 1.01]}
      - {id: ['edges/below_a_branch_cut/dtype=*,op=acosh', 'edges/left_of_a_branch_cut/dtype=*,op=*,place=far'], output: result, expected: number, got: number, fraction: 0.94, ratio: [0.99, 1.01], sign: opposite}
      - {id: ['edges/below_a_branch_cut/dtype=*,op=asin', 'edges/left_of_a_branch_cut/dtype=*,op=asinh,place=near'], output: result, expected: number, got: number, fraction: 0.63, ratio: [0.99, 1.01], sign: same}

  - id: simplifier/two_special/dtype=float*,form=log_power,kind=negative
    devices: CPU
    finding: log_of_a_power
    wrong:
      - {output: result, expected: nan, got: number, fraction: 0.6, value: [0.111, 10.3]}

  - id: simplifier/one_special/*form=plus_zero,kind=zero
    devices: CPU
    finding: plus_zero
    wrong:
      - {output: result, expected: zero, got: zero, fraction: 0.63, sign: opposite}

  - id: simplifier/complex_special/*form=add_then_subtract
    devices: CPU
    finding: complex_cancellation
    wrong:
      - {output: result, expected: nan, got: number, fraction: 0.63, value: [2.21, 2.26], sign: positive, copied: true}

  - id:
      - simplifier/one_special/*form=abs_not_negative,kind=not_a_number
      - simplifier/one_special/dtype=float*,form=square_not_negative,kind=not_a_number
    devices: CPU
    finding: nan_is_not_negative
    wrong:
      - {output: result, expected: zero, got: number, value: [0.99, 1.01], sign: same}

  - id:
      - simplifier/one_special/dtype=float*,form=times_mask,*
      - simplifier/two_special/dtype=float*,form=times_mask,*
    devices: CPU
    finding: product_with_a_mask
    wrong:
      - {id: ['simplifier/one_special/dtype=*,form=times_mask,kind=infinite', 'simplifier/one_special/dtype=*,form=times_mask,kind=not_a_number'], output: result, expected: nan, got: zero, sign: positive}
      - {id: ['simplifier/one_special/dtype=*,form=times_mask,kind=negative', 'simplifier/one_special/dtype=*,form=times_mask,kind=zero', 'simplifier/two_special/dtype=*,form=times_mask,kind=negative', 'simplifier/two_special/dtype=*,form=times_mask,kind=zero'], output: result, expected: zero, got: zero, sign: opposite}
      - {id: ['simplifier/two_special/dtype=*,form=times_mask,kind=infinite', 'simplifier/two_special/dtype=*,form=times_mask,kind=not_a_number'], output: result, expected: nan, got: zero, fraction: 0.16, sign: positive}

  - id:
      - simplifier/derived_constant/*form=times_*
      - simplifier/derived_constant/*form=over_over
      - simplifier/no_overflow_as_written/*form=*over_quotient
    devices: CPU
    finding: constants_merged
    wrong:
      - {id: 'simplifier/derived_constant/dtype=*,form=over_over', output: result, expected: number, got: zero, sign: same}
      - {id: ['simplifier/derived_constant/dtype=*,form=times_over', 'simplifier/derived_constant/dtype=*,form=times_times', 'simplifier/no_overflow_as_written/dtype=*,form=over_quotient'], output: result, expected: number, got: inf, sign: same}
      - {id: 'simplifier/no_overflow_as_written/dtype=*,form=quotient_over_quotient', output: result, expected: number, got: nan}

  - id:
      - simplifier/derived_constant/dtype=float[36]?,form=over_huge
      - simplifier/huge_divisor/dtype=bfloat16,divisor=scalar
      - simplifier/huge_divisor/dtype=float[36]?,divisor=scalar
      - simplifier/no_overflow_as_written/*form=over_power
    devices: CPU
    finding: division_by_reciprocal
    wrong:
      - {output: result, expected: number, got: zero, sign: same}

  - id: control/gather_from_a_branch
    status: error
    kind: unproved
    message: 'the result proves nothing: the HLO''s signature does not fit: index'
    finding: gather_from_a_branch

  - id: random/uniform_excludes_one
    devices: CPU
    kind: support
    finding: uniform_gives_one
    wrong:
      - {id: random/uniform_excludes_one/dtype=bfloat16, output: uniform, got: impossible, fraction: 0.003, value: [1, 1]}
      - {id: random/uniform_excludes_one/dtype=float16, output: uniform, got: impossible, fraction: 0.00046, value: [1, 1]}

  - id: seeded/half_normal_tail
    kind: distribution
    finding: half_normal_tail
    wrong:
      - {id: seeded/half_normal_tail/form=generator, output: generator_normal, got: biased, bias: 0.011, tests: tails}
      - {id: seeded/half_normal_tail/form=stateless, output: stateless_normal, got: biased, bias: 0.011, tests: tails}

  - id: [random/range_near_word_size, seeded/range_near_word_size]
    kind: distribution
    finding: modulo_bias
    wrong:
      - {id: random/range_near_word_size, output: uniform, got: biased, bias: 0.22, tests: [bit_balance, coarse_bins, collisions, fine_bins, kolmogorov_smirnov, kurtosis, mean, skewness, tails, variance]}
      - {id: seeded/range_near_word_size, output: stateless_uniform, got: biased, bias: 0.22, tests: [bit_balance, coarse_bins, collisions, fine_bins, kolmogorov_smirnov, kurtosis, mean, skewness, tails, variance]}

  - id: [random/empty_range, seeded/empty_range]
    devices: CPU
    kind: missing_error
    finding: empty_integer_range

  - id: random/shuffle_rows
    kind: distribution
    finding: biased_shuffle
    wrong:
      - {output: shuffle, got: biased, bias: 0.011, tests: [any_lag, commonest_value, correlation, fixed_points, magnitude_any_lag, magnitude_correlation, magnitude_places, orders, places]}

  - id: random/set_seed
    kind: seeding
    finding: seed_is_ignored
    wrong:
      - {output: uniform, got: unrepeated, tests: second compilation}

  - id: [seeded/wide_seed/alg=auto_select, seeded/wide_seed/alg=threefry]
    kind: seeding
    finding: wide_seed
    wrong:
      - {output: stateless_uniform, got: biased, bias: 0.011, tests: seed_bits}

  - id: random/in_an_hlo_map
    devices: CPU
    tensorflow: ">=2.21"
    status: crash
    message: the worker was killed by SIG
    finding: draw_in_a_map

  - id: ["random/shuffle/*float*,shape=5", "random/shuffle/*float*000"]
    devices: CPU
    tensorflow: "<2.22"
    status: error
    message: Expected comparison type SIGNED
    finding: shuffle_is_rejected

  - id: ["*dtype=float16*", seeded/half_normal_tail, pairs/shared]
    devices: cpu-sse4
    status: error
    message: Failed to materialize symbols
    varies: true  # A program that only moves float16 data does run.
    finding: float16_without_f16c

  - id: ["functions/every_half/dtype=bfloat16,op=atan", "functions/sizes/dtype=bfloat16,op=atan,*"]
    devices: cpu-sse4
    kind: value
    varies: true
    finding: atan_without_avx
    wrong:
      - {id: 'functions/every_half/dtype=bfloat16,op=atan', output: result, expected: nan, got: number, fraction: 0.00022}
      - {id: 'functions/every_half/dtype=bfloat16,op=atan', output: result, expected: number, got: close, fraction: 0.51, allowances: 6.8, magnitude: [7e-40, 20.0]}
      - {id: 'functions/sizes/dtype=bfloat16,op=atan,shape=5x67', output: result, expected: number, got: number, fraction: 0.39, magnitude: [5e-42, 30.0]}
      - {id: 'functions/sizes/dtype=bfloat16,op=atan,shape=5x67', output: result, expected: number, got: close, fraction: 0.12, allowances: 32.0, magnitude: [2e-41, 30.0]}
      - {id: 'functions/sizes/dtype=bfloat16,op=atan,shape=5x67', output: result, expected: number, got: nan, fraction: 0.0054}
      - {id: 'functions/sizes/dtype=bfloat16,op=atan,shape=5x67', output: result, expected: zero, got: number, fraction: 0.014}
      - {id: 'functions/sizes/dtype=bfloat16,op=atan,shape=5x67', output: result, expected: nan, got: number, fraction: 0.0099}
      - {id: 'functions/sizes/dtype=bfloat16,op=atan,shape=5x67', output: result, expected: zero, got: zero, fraction: 0.0083, sign: opposite}
      - {id: 'functions/sizes/dtype=bfloat16,op=atan,shape=5x67', output: result, expected: number, got: zero, fraction: 0.0049}

  - id: [simplifier/one_special/*form=plus_zero*, "simplifier/*_special/*form=times_mask,kind=[nz]e*"]
    devices: cpu-fast-math
    status: pass
    reason: Under fast math, a zero may have either sign.

  - id:
      - simplifier/one_special/*form=exp_log,*
      - simplifier/one_special/*form=minus_itself,*
      - simplifier/one_special/*form=times_zero,*
      - simplifier/complex_special/*form=minus_itself
      - simplifier/complex_special/*form=times_zero
      - simplifier/two_special/*form=add_then_subtract,*
      - simplifier/two_special/*form=over_power,*
      - simplifier/two_special/*form=power_times_base,*
      - simplifier/no_overflow_as_written/*form=over_exp
    devices: cpu-fast-math
    kind: value
    varies: true
    finding: fast_math_drops_nan
    wrong:
      - {id: [simplifier/complex_special, 'simplifier/one_special/dtype=*,form=times_zero,kind=*', 'simplifier/one_special/dtype=*,form=minus_itself,kind=*'], output: result, expected: nan, got: zero, sign: positive}
      - {id: 'simplifier/no_overflow_as_written/dtype=*,form=over_exp', output: result, expected: number, got: zero, sign: same}
      - {id: 'simplifier/one_special/dtype=*,form=exp_log,kind=infinite', output: result, expected: nan, got: inf, fraction: 0.63, sign: negative}
      - {id: 'simplifier/one_special/dtype=*,form=exp_log,kind=negative', output: result, expected: nan, got: number, value: [0.202, 7.43], sign: negative, copied: true}
      - {id: 'simplifier/two_special/dtype=*,form=add_then_subtract,kind=*', output: result, expected: nan, got: number, fraction: 0.32, value: [0.247, 4.04], sign: positive, copied: true}
      - {id: 'simplifier/two_special/dtype=*,form=add_then_subtract,kind=infinite', output: result, expected: nan, got: inf, fraction: 0.32}
      - {id: 'simplifier/two_special/dtype=*,form=over_power,kind=infinite', output: result, expected: nan, got: zero, fraction: 0.32}
      - {id: 'simplifier/two_special/dtype=*,form=over_power,kind=infinite', output: result, expected: nan, got: inf, fraction: 0.16, sign: positive}
      - {id: 'simplifier/two_special/dtype=*,form=power_times_base,kind=infinite', output: result, expected: inf, got: inf, fraction: 0.16, sign: opposite}

  - id: ["simplifier/*_special/*form=times_mask,kind=infinite", simplifier/no_overflow_as_written/*form=over_power]
    devices: cpu-fast-math
    status: pass
    reason: Fast math rewrites these in another way.

  - id: functions/real/*dtype=float32,op=erfc
    devices: cpu-fast-math
    kind: value
    varies: true
    finding: fast_math_regroups
    wrong:
      - {output: result, expected: number, got: zero, fraction: 1.1e-05, sign: same}

  - id: [elementwise/exp/gradient/dtype=float32, "functions/derivative/gradient/dtype=float32,op=expm1"]
    devices: cpu-fast-math
    kind: value
    varies: true
    finding: fast_math_regroups
    reason: exp clamps its argument, and a regrouped product brings the result back from infinity.
    wrong:
      - {output: gradient of x, expected: inf, got: number, fraction: 0.028, sign: same}
      - {id: elementwise/exp/gradient/dtype=float32, output: gradient of x, expected: number, got: zero, fraction: 6.4e-05, sign: same}
      - {id: elementwise/exp/gradient/dtype=float32, output: gradient of x, expected: nan, got: zero, fraction: 0.00052, sign: positive}
      - {id: 'functions/derivative/gradient/dtype=float32,op=expm1', output: gradient of x, expected: nan, got: zero, fraction: 0.0004, sign: negative}

  - id: elementwise/divide/gradient
    devices: cpu-fast-math
    status: pass
    reason: Fast math may regroup a quotient out of range, so those elements are not judged.

  # Run-time sizes, variables, lists and loops.
  - id:
      - shaping/pad/bounded=x.0/dtype=float32,mode=REFLECT,paddings=1x3_4x2
      - shaping/pad/bounded=x.0/dtype=float32,mode=SYMMETRIC,paddings=1x3_4x2
      - shaping/pad/bounded=x.0/gradient/dtype=float32,mode=REFLECT,paddings=1x3_4x2
      - shaping/pad/bounded=x.0/gradient/dtype=float32,mode=SYMMETRIC,paddings=1x3_4x2
    finding: mirror_pad_of_a_size
    wrong:
      - {id: 'shaping/pad/bounded=x.0/dtype=float32,mode=REFLECT,paddings=1x3_4x2', output: result, expected: number, got: zero, fraction: 0.14, magnitude: [8.0e-47, 6.0e+39]}
      - {id: 'shaping/pad/bounded=x.0/dtype=float32,mode=REFLECT,paddings=1x3_4x2', output: result, expected: zero, got: zero, fraction: 0.0088, sign: opposite}
      - {id: 'shaping/pad/bounded=x.0/dtype=float32,mode=REFLECT,paddings=1x3_4x2', output: result, expected: inf, got: zero, fraction: 0.0044}
      - {id: 'shaping/pad/bounded=x.0/dtype=float32,mode=REFLECT,paddings=1x3_4x2', output: result, expected: nan, got: zero, fraction: 0.0019, sign: positive}
      - {id: 'shaping/pad/bounded=x.0/dtype=float32,mode=SYMMETRIC,paddings=1x3_4x2', output: result, got: 'float32[9,25]'}
      - {id: 'shaping/pad/bounded=x.0/gradient/dtype=float32,mode=REFLECT,paddings=1x3_4x2', output: gradient of x, expected: number, got: number, fraction: 0.7, magnitude: [4.0e-37, 6.0e+35]}
      - {id: 'shaping/pad/bounded=x.0/gradient/dtype=float32,mode=REFLECT,paddings=1x3_4x2', output: gradient of x, expected: number, got: zero, fraction: 0.026}
      - {id: 'shaping/pad/bounded=x.0/gradient/dtype=float32,mode=REFLECT,paddings=1x3_4x2', output: gradient of x, expected: zero, got: number, fraction: 0.019}
      - {id: 'shaping/pad/bounded=x.0/gradient/dtype=float32,mode=REFLECT,paddings=1x3_4x2', output: gradient of x, expected: number, got: close, fraction: 0.068, allowances: 1100000.0, magnitude: [3.0e-34, 10000000000.0]}
      - {id: 'shaping/pad/bounded=x.0/gradient/dtype=float32,mode=REFLECT,paddings=1x3_4x2', output: gradient of x, expected: inf, got: number, fraction: 0.024}
      - {id: 'shaping/pad/bounded=x.0/gradient/dtype=float32,mode=REFLECT,paddings=1x3_4x2', output: gradient of x, expected: inf, got: zero, fraction: 0.0072}
      - {id: 'shaping/pad/bounded=x.0/gradient/dtype=float32,mode=REFLECT,paddings=1x3_4x2', output: gradient of x, expected: nan, got: number, fraction: 0.019}
      - {id: 'shaping/pad/bounded=x.0/gradient/dtype=float32,mode=REFLECT,paddings=1x3_4x2', output: gradient of x, expected: nan, got: zero, fraction: 0.0072}
      - {id: 'shaping/pad/bounded=x.0/gradient/dtype=float32,mode=SYMMETRIC,paddings=1x3_4x2', output: gradient of x, got: 'float32[5,19]'}

  - id: windows/conv2d/bounded=x.3/dtype=float32,form=strided,layout=NHWC,padding=*
    kind: value
    blame: lowering
    finding: convolution_of_a_size
    wrong:
      - {output: result, expected: number, got: zero, fraction: 0.49, magnitude: [1.0e-05, 2.0e+38]}
      - {id: 'windows/conv2d/bounded=x.3/dtype=float32,form=strided,layout=NHWC,padding=SAME', output: result, expected: inf, got: zero, fraction: 0.00092, sign: same}
      - {id: 'windows/conv2d/bounded=x.3/dtype=float32,form=strided,layout=NHWC,padding=SAME', output: result, expected: inf, got: nan, fraction: 0.0083}
      - {id: 'windows/conv2d/bounded=x.3/dtype=float32,form=strided,layout=NHWC,padding=SAME', output: result, expected: nan, got: zero, fraction: 0.0019, sign: positive}
      - {id: 'windows/conv2d/bounded=x.3/dtype=float32,form=strided,layout=NHWC,padding=VALID', output: result, expected: nan, got: zero, fraction: 0.02, sign: positive}
      - {id: 'windows/conv2d/bounded=x.3/dtype=float32,form=strided,layout=NHWC,padding=VALID', output: result, expected: inf, got: zero, fraction: 0.0062}

  - id:
      - lists/map_fn/bounded=x.1/form=rows,n=5
      - lists/map_fn/bounded=x.1/gradient/form=rows,n=5
    devices: CPU
    status: crash
    message: the worker was killed by SIGABRT
    finding: cumsum_in_a_loop

  - id:
      - bounded/indexing/gradient/key=by_size,n=2
      - bounded/indexing/gradient/key=by_size,n=4
      - bounded/indexing/gradient/key=last,n=2
      - bounded/indexing/gradient/key=last,n=4
      - bounded/indexing/gradient/key=last_two,n=2
      - bounded/indexing/gradient/key=last_two,n=4
      - bounded/indexing/key=last,n=2
      - bounded/indexing/key=last,n=4
      - bounded/indexing/key=last_two,n=2
      - bounded/indexing/key=last_two,n=4
      - selecting/two_of_four/form=last
    finding: index_from_the_bound
    wrong:
      - {id: 'bounded/indexing/gradient/key=by_size,n=*', output: gradient of x, got: 'float32[6,3]'}
      - {id: ['bounded/indexing/gradient/key=last,n=*', 'bounded/indexing/gradient/key=last_two,n=*'], output: gradient of x, expected: number, got: zero, magnitude: [1.0e-36, 6.0e+39]}
      - {id: ['bounded/indexing/gradient/key=last,n=*', 'bounded/indexing/gradient/key=last_two,n=*'], output: gradient of x, expected: nan, got: zero, fraction: 0.013, sign: positive}
      - {id: ['bounded/indexing/gradient/key=last,n=2', 'bounded/indexing/gradient/key=last_two,n=4'], output: gradient of x, expected: inf, got: zero, fraction: 0.013, sign: same}
      - {id: ['bounded/indexing/gradient/key=last,n=4', 'bounded/indexing/gradient/key=last_two,n=2'], output: gradient of x, expected: inf, got: zero, fraction: 0.025}
      - {id: 'bounded/indexing/key=last,n=*', output: result, expected: number, got: number, fraction: 0.75, magnitude: [8.0e-47, 3.0e+39]}
      - {id: 'bounded/indexing/key=last,n=*', output: result, expected: number, got: nan, fraction: 0.38}
      - {id: 'bounded/indexing/key=last,n=*', output: result, expected: zero, got: nan, fraction: 0.084}
      - {id: 'bounded/indexing/key=last,n=*', output: result, copied: true}
      - {id: 'bounded/indexing/key=last,n=2', output: result, expected: zero, got: number, fraction: 0.17, value: [3.36e+38, 3.44e+38], sign: same}
      - {id: 'bounded/indexing/key=last,n=4', output: result, expected: zero, got: number, fraction: 0.042, value: [3.36e+38, 3.44e+38], sign: same}
      - {id: 'bounded/indexing/key=last,n=4', output: result, expected: inf, got: number, fraction: 0.042, value: [3.36e+38, 3.44e+38], sign: opposite}
      - {id: 'bounded/indexing/key=last_two,n=*', output: result, got: 'float32[0,3]'}
      - {id: selecting/two_of_four/form=last, output: result, expected: number, got: number, ratio: [0.33, 0.337], sign: same, copied: true}

  - id:
      - selecting/two_of_four/form=roll
      - shaping/moves/bounded=x.2/dtype=*,op=roll
      - shaping/moves_back/bounded=x.2/gradient/dtype=float32,op=roll
      - shaping/roll/bounded=x.0/axis=0,shift=1
      - shaping/roll/bounded=x.0/axis=0x1x1,shift=1x2x3
      - shaping/roll/bounded=x.0/gradient/axis=0,shift=1
      - shaping/roll/bounded=x.0/gradient/axis=0x1x1,shift=1x2x3
      - shaping/roll/bounded=x.1/axis=-1,shift=-25
      - shaping/roll/bounded=x.1/axis=0x1x1,shift=1x2x3
      - shaping/roll/bounded=x.1/gradient/axis=-1,shift=-25
      - shaping/roll/bounded=x.1/gradient/axis=0x1x1,shift=1x2x3
    kind: shape
    finding: roll_of_a_size
    wrong:
      - {id: selecting/two_of_four/form=roll, output: result, got: 'float32[4]'}
      - {id: 'shaping/moves/bounded=x.2/dtype=float32,op=roll', output: result, got: 'float32[5,1,22]'}
      - {id: 'shaping/moves/bounded=x.2/dtype=int8,op=roll', output: result, got: 'int8[5,1,22]'}
      - {id: 'shaping/moves_back/bounded=x.2/gradient/dtype=float32,op=roll', output: gradient of x, got: 'float32[5,1,22]'}
      - {id: 'shaping/roll/bounded=x.0/axis=*,shift=*', output: result, got: 'float32[6,19]'}
      - {id: shaping/roll/bounded=x.0/gradient, output: gradient of x, got: 'float32[6,19]'}
      - {id: 'shaping/roll/bounded=x.1/axis=*,shift=*', output: result, got: 'float32[3,22]'}
      - {id: shaping/roll/bounded=x.1/gradient, output: gradient of x, got: 'float32[3,22]'}

  - id:
      - bounded/concat/gradient/dtype=*,axis=0,sizes=0x3,which=both
      - bounded/concat/gradient/dtype=*,axis=0,sizes=0x3,which=first
      - bounded/concat/gradient/dtype=*,axis=0,sizes=1x1,which=first
      - bounded/concat/gradient/dtype=*,axis=0,sizes=2x4,which=both
      - bounded/concat/gradient/dtype=*,axis=0,sizes=2x4,which=first
      - bounded/concat_of_several/gradient/form=every_axis
      - bounded/concat_of_several/gradient/form=inner
      - bounded/concat_of_several/gradient/form=last
      - bounded/concat_of_several/gradient/form=two_axes
      - lists/forms/bounded=x.0/gradient/dtype=float32,form=concat
      - selecting/consumers/gradient/op=concat
      - selecting/two_of_four_joined/gradient
    finding: concat_gradient_of_a_size
    wrong:
      - {id: 'bounded/concat/gradient/dtype=*,axis=0,sizes=*,which=both', output: gradient of y, copied: true}
      - {id: ['bounded/concat/gradient/dtype=bfloat16,axis=0,sizes=0x3,which=first', 'bounded/concat/gradient/dtype=bfloat16,axis=0,sizes=1x1,which=first'], output: gradient of y, got: 'bfloat16[0,3]'}
      - {id: 'bounded/concat/gradient/dtype=bfloat16,axis=0,sizes=2x4,which=first', output: gradient of y, got: 'bfloat16[1,3]'}
      - {id: ['bounded/concat/gradient/dtype=complex64,axis=0,sizes=0x3,which=first', 'bounded/concat/gradient/dtype=complex64,axis=0,sizes=1x1,which=first'], output: gradient of y, got: 'complex64[0,3]'}
      - {id: 'bounded/concat/gradient/dtype=complex64,axis=0,sizes=2x4,which=first', output: gradient of y, got: 'complex64[1,3]'}
      - {id: ['bounded/concat/gradient/dtype=float32,axis=0,sizes=0x3,which=first', 'bounded/concat/gradient/dtype=float32,axis=0,sizes=1x1,which=first'], output: gradient of y, got: 'float32[0,3]'}
      - {id: 'bounded/concat/gradient/dtype=float32,axis=0,sizes=2x4,which=first', output: gradient of y, got: 'float32[1,3]'}
      - {id: bounded/concat_of_several/gradient, output: [gradient of y, gradient of z], copied: true}
      - {id: [bounded/concat_of_several/gradient/form=every_axis, bounded/concat_of_several/gradient/form=last, bounded/concat_of_several/gradient/form=two_axes, 'lists/forms/bounded=x.0/gradient/dtype=float32,form=concat', selecting/consumers/gradient/op=concat], output: gradient of x, expected: number, got: number, fraction: 0.93, magnitude: [7.0e-40, 6.0e+39]}
      - {id: [bounded/concat_of_several/gradient/form=every_axis, bounded/concat_of_several/gradient/form=last, bounded/concat_of_several/gradient/form=two_axes, 'lists/forms/bounded=x.0/gradient/dtype=float32,form=concat', selecting/consumers/gradient/op=concat], output: gradient of x, expected: zero, got: number, fraction: 0.079}
      - {id: [bounded/concat_of_several/gradient/form=every_axis, bounded/concat_of_several/gradient/form=last, bounded/concat_of_several/gradient/form=two_axes, 'lists/forms/bounded=x.0/gradient/dtype=float32,form=concat', selecting/consumers/gradient/op=concat], output: gradient of x, expected: number, got: close, fraction: 0.44, allowances: 2000000.0}
      - {id: [bounded/concat_of_several/gradient/form=every_axis, bounded/concat_of_several/gradient/form=last, bounded/concat_of_several/gradient/form=two_axes, 'lists/forms/bounded=x.0/gradient/dtype=float32,form=concat', selecting/consumers/gradient/op=concat], output: gradient of x, expected: number, got: zero, fraction: 0.18}
      - {id: [bounded/concat_of_several/gradient/form=every_axis, bounded/concat_of_several/gradient/form=last, bounded/concat_of_several/gradient/form=two_axes, 'lists/forms/bounded=x.0/gradient/dtype=float32,form=concat', selecting/consumers/gradient/op=concat], output: gradient of x, expected: number, got: inf, fraction: 0.083}
      - {id: [bounded/concat_of_several/gradient/form=every_axis, bounded/concat_of_several/gradient/form=last, bounded/concat_of_several/gradient/form=two_axes, 'lists/forms/bounded=x.0/gradient/dtype=float32,form=concat', selecting/consumers/gradient/op=concat], output: gradient of x, expected: inf, got: number, fraction: 0.11}
      - {id: [bounded/concat_of_several/gradient/form=every_axis, 'lists/forms/bounded=x.0/gradient/dtype=float32,form=concat', selecting/consumers/gradient/op=concat], output: gradient of x, expected: number, got: nan, fraction: 0.056}
      - {id: [bounded/concat_of_several/gradient/form=two_axes, selecting/consumers/gradient/op=concat], output: gradient of x, expected: nan, got: inf, fraction: 0.056}
      - {id: 'lists/forms/bounded=x.0/gradient/dtype=float32,form=concat', output: gradient of x, expected: inf, got: nan, fraction: 0.033}
      - {id: selecting/consumers/gradient/op=concat, output: gradient of x, expected: nan, got: number, fraction: 0.02}
      - {id: selecting/two_of_four_joined/gradient, output: gradient of x, expected: number, got: number, fraction: 0.32, ratio: [0.462, 0.472], sign: same}

  - id: bounded/concat/gradient/dtype=float32,axis=0,sizes=2x4,which=second
    tensorflow: "<2.22"
    status: crash
    message: killed by SIG
    varies: true
    finding: concat_gradient_of_a_size
    reason: The gradient of concat on run-time sizes corrupts the heap.

  - id:
      - bounded/elementwise_with_other_bounds/gradient/other=of_one
      - elementwise/broadcasting/bounded=x.1/gradient/left=4x1,op=multiply,right=1x4
      - elementwise/broadcasting/bounded=x.1/left=4x1,op=multiply,right=1x4
      - elementwise/broadcasting/bounded=y.0/gradient/left=4x1,op=multiply,right=1x4
      - elementwise/broadcasting/bounded=y.0/left=4x1,op=multiply,right=1x4
    finding: run_time_one_does_not_broadcast
    wrong:
      - {id: bounded/elementwise_with_other_bounds/gradient/other=of_one, output: gradient of y, expected: number, got: number, fraction: 0.79, magnitude: [0.01, 5.0e+34]}
      - {id: bounded/elementwise_with_other_bounds/gradient/other=of_one, output: gradient of y, expected: number, got: close, fraction: 0.53, allowances: 160000.0}
      - {id: bounded/elementwise_with_other_bounds/gradient/other=of_one, output: gradient of y, expected: inf, got: number, fraction: 0.31}
      - {id: bounded/elementwise_with_other_bounds/gradient/other=of_one, output: gradient of y, expected: nan, got: number, fraction: 0.31}
      - {id: 'elementwise/broadcasting/bounded=x.1/gradient/left=4x1,op=multiply,right=1x4', output: gradient of x, got: 'float32[4,4]'}
      - {id: 'elementwise/broadcasting/bounded=x.1/gradient/left=4x1,op=multiply,right=1x4', output: gradient of y, expected: number, got: nan, fraction: 0.68, magnitude: [0.01, 800000000000000.0]}
      - {id: 'elementwise/broadcasting/bounded=x.1/gradient/left=4x1,op=multiply,right=1x4', output: gradient of y, expected: zero, got: nan, fraction: 0.041}
      - {id: 'elementwise/broadcasting/bounded=x.1/gradient/left=4x1,op=multiply,right=1x4', output: gradient of y, expected: inf, got: nan, fraction: 0.068}
      - {id: 'elementwise/broadcasting/bounded=x.1/left=4x1,op=multiply,right=1x4', output: result, got: 'float32[4,1]'}
      - {id: 'elementwise/broadcasting/bounded=y.0/gradient/left=4x1,op=multiply,right=1x4', output: gradient of x, expected: number, got: nan, fraction: 0.64, magnitude: [0.005, 800000000000000.0]}
      - {id: 'elementwise/broadcasting/bounded=y.0/gradient/left=4x1,op=multiply,right=1x4', output: gradient of x, expected: zero, got: nan, fraction: 0.041}
      - {id: 'elementwise/broadcasting/bounded=y.0/gradient/left=4x1,op=multiply,right=1x4', output: gradient of x, expected: inf, got: nan, fraction: 0.068}
      - {id: 'elementwise/broadcasting/bounded=y.0/gradient/left=4x1,op=multiply,right=1x4', output: gradient of y, got: 'float32[4,4]'}
      - {id: 'elementwise/broadcasting/bounded=y.0/left=4x1,op=multiply,right=1x4', output: result, got: 'float32[1,4]'}

  - id:
      - einsum/one_operand/bounded=a.0/gradient/dtype=float32,form=trace
      - einsum/one_operand/bounded=a.1/gradient/dtype=float32,form=trace
      - einsum/two_operands/bounded=a.0/gradient/dtype=float32,constant=none,form=diagonal
      - einsum/two_operands/bounded=a.1/gradient/dtype=float32,constant=none,form=diagonal
    kind: shape
    finding: einsum_gradient_of_a_size
    wrong:
      - {id: ['einsum/one_operand/bounded=a.0/gradient/dtype=float32,form=trace', 'einsum/one_operand/bounded=a.1/gradient/dtype=float32,form=trace'], output: gradient of a, got: 'float32[7,10,7]'}
      - {id: ['einsum/two_operands/bounded=a.0/gradient/dtype=float32,constant=none,form=diagonal', 'einsum/two_operands/bounded=a.1/gradient/dtype=float32,constant=none,form=diagonal'], output: gradient of a, got: 'float32[5,8,9]'}

  - id:
      - reductions/running/bounded=x.0/dtype=float32,exclusive=true,op=*,reverse=false
      - reductions/running/bounded=x.0/gradient/dtype=float32,exclusive=true,op=*,reverse=false
      - reductions/running/bounded=x.2/dtype=float32,exclusive=true,op=*,reverse=false
      - reductions/running/bounded=x.2/gradient/dtype=float32,exclusive=true,op=*,reverse=false
    finding: exclusive_scan_of_a_size
    wrong:
      - {id: 'reductions/running/bounded=x.0/dtype=float32,exclusive=true,op=*,reverse=false', output: result 0, got: 'float32[6,3,19]'}
      - {id: ['reductions/running/bounded=x.0/gradient/dtype=float32,exclusive=true,op=*,reverse=false', 'reductions/running/bounded=x.2/gradient/dtype=float32,exclusive=true,op=*,reverse=false'], output: gradient of x, expected: number, got: number, fraction: 0.81, magnitude: [8.0e-47, 4.0e+39]}
      - {id: ['reductions/running/bounded=x.0/gradient/dtype=float32,exclusive=true,op=*,reverse=false', 'reductions/running/bounded=x.2/gradient/dtype=float32,exclusive=true,op=*,reverse=false'], output: gradient of x, expected: number, got: inf, fraction: 0.0099}
      - {id: ['reductions/running/bounded=x.0/gradient/dtype=float32,exclusive=true,op=*,reverse=false', 'reductions/running/bounded=x.2/gradient/dtype=float32,exclusive=true,op=*,reverse=false'], output: gradient of x, expected: zero, got: inf, fraction: 0.0064}
      - {id: ['reductions/running/bounded=x.0/gradient/dtype=float32,exclusive=true,op=*,reverse=false', 'reductions/running/bounded=x.2/gradient/dtype=float32,exclusive=true,op=cumsum,reverse=false'], output: gradient of x, expected: number, got: nan, fraction: 0.0046}
      - {id: ['reductions/running/bounded=x.0/gradient/dtype=float32,exclusive=true,op=cumprod,reverse=false', 'reductions/running/bounded=x.2/gradient/dtype=float32,exclusive=true,op=cumprod,reverse=false'], output: gradient of x, expected: zero, got: number, fraction: 0.011}
      - {id: ['reductions/running/bounded=x.0/gradient/dtype=float32,exclusive=true,op=cumprod,reverse=false', 'reductions/running/bounded=x.2/gradient/dtype=float32,exclusive=true,op=cumprod,reverse=false'], output: gradient of x, expected: number, got: close, fraction: 0.47, allowances: 190000.0, magnitude: [8.0e-09, 3.0e+16]}
      - {id: ['reductions/running/bounded=x.0/gradient/dtype=float32,exclusive=true,op=cumprod,reverse=false', 'reductions/running/bounded=x.2/gradient/dtype=float32,exclusive=true,op=cumprod,reverse=false'], output: gradient of x, expected: zero, got: nan, fraction: 0.0036}
      - {id: ['reductions/running/bounded=x.0/gradient/dtype=float32,exclusive=true,op=cumsum,reverse=false', 'reductions/running/bounded=x.2/gradient/dtype=float32,exclusive=true,op=cumsum,reverse=false'], output: gradient of x, expected: number, got: zero, fraction: 0.0072}
      - {id: ['reductions/running/bounded=x.0/gradient/dtype=float32,exclusive=true,op=cumsum,reverse=false', 'reductions/running/bounded=x.2/gradient/dtype=float32,exclusive=true,op=cumsum,reverse=false'], output: gradient of x, expected: zero, got: number, fraction: 0.02, copied: true}
      - {id: ['reductions/running/bounded=x.0/gradient/dtype=float32,exclusive=true,op=cumsum,reverse=false', 'reductions/running/bounded=x.2/gradient/dtype=float32,exclusive=true,op=cumsum,reverse=false'], output: gradient of x, expected: number, got: close, fraction: 0.25, allowances: 1100000.0, magnitude: [0.003, 4.0e+39]}
      - {id: ['reductions/running/bounded=x.0/gradient/dtype=float32,exclusive=true,op=cumsum,reverse=false', 'reductions/running/bounded=x.2/gradient/dtype=float32,exclusive=true,op=cumsum,reverse=false'], output: gradient of x, expected: inf, got: nan, fraction: 0.003}
      - {id: 'reductions/running/bounded=x.2/dtype=float32,exclusive=true,op=*,reverse=false', output: result 1, got: 'float32[5,3,20]'}

  - id: selecting/sizes_from_a_mask/count=2,op=tile
    kind: shape
    finding: tile_by_a_size
    wrong:
      - {output: result, got: 'float32[2,4]'}

  - id: selecting/unique/bounded=x.0/dtype=int32,n=9,out_dtype=*
    kind: shape
    finding: unique_of_a_size
    wrong:
      - {output: result 0, got: 'int32[10]'}
      - {output: result 0, got: 'int32[11]'}
      - {output: result 0, got: 'int32[4]'}
      - {id: 'selecting/unique/bounded=x.0/dtype=int32,n=9,out_dtype=int32', output: result 0, got: 'int32[8]'}
      - {id: 'selecting/unique/bounded=x.0/dtype=int32,n=9,out_dtype=int32', output: [result 0, result 1], got: 'int32[12]'}
      - {id: 'selecting/unique/bounded=x.0/dtype=int32,n=9,out_dtype=int64', output: result 0, got: 'int32[9]'}
      - {id: 'selecting/unique/bounded=x.0/dtype=int32,n=9,out_dtype=int64', output: result 0, got: 'int32[12]'}
      - {id: 'selecting/unique/bounded=x.0/dtype=int32,n=9,out_dtype=int64', output: result 1, got: 'int64[12]'}

  - id:
      - selecting/consumers/gradient/op=twice
      - selecting/consumers/op=twice
      - selecting/where/bounded=condition.1/dtype=bool,shape=3x4
    kind: value
    finding: where_of_a_size
    wrong:
      - {id: selecting/consumers/gradient/op=twice, output: gradient of x, expected: number, got: number, fraction: 0.053}
      - {id: selecting/consumers/gradient/op=twice, output: gradient of x, expected: number, got: zero, fraction: 0.059}
      - {id: selecting/consumers/gradient/op=twice, output: gradient of x, expected: number, got: close, fraction: 0.022, allowances: 34000.0}
      - {id: selecting/consumers/op=twice, output: result, expected: number, got: number, fraction: 0.35}
      - {id: selecting/consumers/op=twice, output: result, expected: number, got: close, fraction: 0.18, allowances: 6300.0}
      - {id: 'selecting/where/bounded=condition.1/dtype=bool,shape=3x4', output: result, expected: number, got: number, fraction: 0.51, magnitude: [0.06, 50.0], ratio: [0.156, 16.0], sign: same}
      - {id: 'selecting/where/bounded=condition.1/dtype=bool,shape=3x4', output: result, expected: zero, got: number, fraction: 0.13, value: [0.495, 8.08], sign: same}
      - {id: 'selecting/where/bounded=condition.1/dtype=bool,shape=3x4', output: result, expected: number, got: zero, fraction: 0.21, magnitude: [0.06, 50.0], sign: same}

  - id:
      - windows/pool/bounded=x.1/dtype=float32,form=overlapping,layout=NHWC,op=avg_pool2d,padding=SAME
      - windows/pool/bounded=x.1/dtype=float32,form=sliding,layout=NHWC,op=avg_pool2d,padding=SAME
      - windows/pool/bounded=x.1/gradient/dtype=float32,form=*,layout=NHWC,op=avg_pool2d,padding=SAME
      - windows/pool/bounded=x.1/gradient/dtype=float32,form=overlapping,layout=NHWC,op=avg_pool2d,padding=*
      - windows/pool/bounded=x.1/gradient/dtype=float32,form=tiles,layout=NHWC,op=avg_pool2d,padding=*
    finding: pooling_of_a_size
    wrong:
      - {id: 'windows/pool/bounded=x.1/dtype=float32,form=overlapping,layout=NHWC,op=avg_pool2d,padding=SAME', output: result, expected: number, got: number, fraction: 0.92, magnitude: [1.0e-40, 9.0e+38]}
      - {id: 'windows/pool/bounded=x.1/dtype=float32,form=overlapping,layout=NHWC,op=avg_pool2d,padding=SAME', output: result, expected: number, got: zero, fraction: 0.013, magnitude: [0.005, 20.0]}
      - {id: 'windows/pool/bounded=x.1/dtype=float32,form=overlapping,layout=NHWC,op=avg_pool2d,padding=SAME', output: result, expected: zero, got: number, fraction: 0.012, value: [0.0158, 2.34]}
      - {id: 'windows/pool/bounded=x.1/dtype=float32,form=overlapping,layout=NHWC,op=avg_pool2d,padding=SAME', output: result, expected: number, got: close, fraction: 0.23, allowances: 750000.0, magnitude: [4.0e-35, 3.0e+37]}
      - {id: 'windows/pool/bounded=x.1/dtype=float32,form=overlapping,layout=NHWC,op=avg_pool2d,padding=SAME', output: result, expected: number, got: inf, fraction: 0.014}
      - {id: 'windows/pool/bounded=x.1/dtype=float32,form=overlapping,layout=NHWC,op=avg_pool2d,padding=SAME', output: result, expected: inf, got: nan, fraction: 0.016}
      - {id: 'windows/pool/bounded=x.1/dtype=float32,form=overlapping,layout=NHWC,op=avg_pool2d,padding=SAME', output: result, expected: nan, got: number, fraction: 0.016}
      - {id: 'windows/pool/bounded=x.1/dtype=float32,form=overlapping,layout=NHWC,op=avg_pool2d,padding=SAME', output: result, expected: nan, got: inf, fraction: 0.014}
      - {id: 'windows/pool/bounded=x.1/dtype=float32,form=sliding,layout=NHWC,op=avg_pool2d,padding=SAME', output: result, expected: number, got: number, fraction: 0.14, magnitude: [5.0e-37, 2.0e+38], ratio: [0.495, 0.505], sign: same}
      - {id: 'windows/pool/bounded=x.1/dtype=float32,form=sliding,layout=NHWC,op=avg_pool2d,padding=SAME', output: result, expected: number, got: close, fraction: 0.0016, allowances: 3.9}
      - {id: ['windows/pool/bounded=x.1/gradient/dtype=float32,form=overlapping,layout=NHWC,op=avg_pool2d,padding=*', 'windows/pool/bounded=x.1/gradient/dtype=float32,form=tiles,layout=NHWC,op=avg_pool2d,padding=SAME'], output: gradient of x, got: 'float32[2,7,9,3]'}
      - {id: 'windows/pool/bounded=x.1/gradient/dtype=float32,form=sliding,layout=NHWC,op=avg_pool2d,padding=SAME', output: gradient of x, expected: number, got: number, fraction: 0.13, magnitude: [2.0e-37, 3.0e+39]}
      - {id: 'windows/pool/bounded=x.1/gradient/dtype=float32,form=sliding,layout=NHWC,op=avg_pool2d,padding=SAME', output: gradient of x, expected: number, got: zero, fraction: 0.003}
      - {id: 'windows/pool/bounded=x.1/gradient/dtype=float32,form=sliding,layout=NHWC,op=avg_pool2d,padding=SAME', output: gradient of x, expected: zero, got: number, fraction: 0.0012}
      - {id: 'windows/pool/bounded=x.1/gradient/dtype=float32,form=sliding,layout=NHWC,op=avg_pool2d,padding=SAME', output: gradient of x, expected: number, got: close, fraction: 0.016, allowances: 200000.0, magnitude: [3.0e-35, 1.0e+34]}
      - {id: 'windows/pool/bounded=x.1/gradient/dtype=float32,form=tiles,layout=NHWC,op=avg_pool2d,padding=VALID', output: gradient of x, got: 'float32[2,9,9,3]'}

  - id:
      - windows/conv2d/bounded=x.1/gradient/dtype=float32,form=plain,layout=NHWC,padding=SAME
      - windows/depthwise/bounded=x.0/gradient/dtype=float32,copies=3,kernel=3x3,padding=*,stride=*
    devices: CPU
    kind: value
    blame: compiler
    finding: convolution_of_a_size
    reason: The gradient of a convolution is wrong when the height, or a depthwise one's batch, is known only at run time.
    wrong:
      - {id: 'windows/conv2d/bounded=x.1/gradient/dtype=float32,form=plain,layout=NHWC,padding=SAME', output: gradient of filters, expected: number, got: nan, fraction: 0.0067}
      - {id: 'windows/depthwise/bounded=x.0/gradient/dtype=float32,copies=3,kernel=3x3,padding=*,stride=*', output: gradient of filter, expected: number, got: nan, fraction: 0.97, magnitude: [2.0e-07, 1.0e+39]}
      - {id: 'windows/depthwise/bounded=x.0/gradient/dtype=float32,copies=3,kernel=3x3,padding=*,stride=*', output: gradient of filter, expected: zero, got: nan, fraction: 0.064}
      - {id: 'windows/depthwise/bounded=x.0/gradient/dtype=float32,copies=3,kernel=3x3,padding=*,stride=*', output: gradient of filter, expected: number, got: number, fraction: 0.88, magnitude: [2.0e-07, 5.0e+38]}
      - {id: 'windows/depthwise/bounded=x.0/gradient/dtype=float32,copies=3,kernel=3x3,padding=*,stride=*', output: gradient of filter, expected: zero, got: number, fraction: 0.0063}
      - {id: 'windows/depthwise/bounded=x.0/gradient/dtype=float32,copies=3,kernel=3x3,padding=*,stride=1', output: gradient of filter, expected: inf, got: nan, fraction: 0.028}
      - {id: 'windows/depthwise/bounded=x.0/gradient/dtype=float32,copies=3,kernel=3x3,padding=*,stride=2', output: gradient of filter, expected: inf, got: nan, fraction: 0.004}
      - {id: 'windows/depthwise/bounded=x.0/gradient/dtype=float32,copies=3,kernel=3x3,padding=SAME,stride=*', output: gradient of filter, expected: number, got: close, fraction: 0.065, allowances: 270000.0, magnitude: [2.0e-05, 1.0e+20]}
      - {id: 'windows/depthwise/bounded=x.0/gradient/dtype=float32,copies=3,kernel=3x3,padding=VALID,stride=*', output: gradient of filter, expected: number, got: zero, fraction: 0.0033}
      - {id: 'windows/depthwise/bounded=x.0/gradient/dtype=float32,copies=3,kernel=3x3,padding=VALID,stride=*', output: gradient of filter, expected: number, got: close, fraction: 0.082, allowances: 1100000.0, magnitude: [1.0e-05, 3.0e+19]}
      - {id: 'windows/depthwise/bounded=x.0/gradient/dtype=float32,copies=3,kernel=3x3,padding=VALID,stride=2', output: gradient of filter, expected: number, got: inf, fraction: 0.0086}

  - id:
      - lists/growing/form=from_nothing
      - lists/growing/form=in_a_loop
      - lists/growing/form=its_size
      - lists/growing/form=past_its_size
    finding: list_does_not_grow
    wrong:
      - {id: [lists/growing/form=from_nothing, lists/growing/form=in_a_loop], output: result, got: 'float32[0]'}
      - {id: lists/growing/form=its_size, output: result 0, expected: number, got: number, ratio: [0.495, 0.505], sign: same}
      - {id: lists/growing/form=past_its_size, output: result, got: 'float32[2]', value: [0.571, 5.25]}

  - id:
      - control/counter_alone/loop=never_entered,mode=constant
      - control/counter_alone/loop=past_the_bound,mode=constant
      - control/trips/dtype=*,constants=all,distance=-1,start=*,stride=2,test=less_equal
      - control/trips/dtype=*,constants=all,distance=-1,start=*,stride=3,test=less_equal
      - control/trips/dtype=*,constants=all,distance=1,start=-3,stride=2,test=less
      - control/trips/dtype=*,constants=all,distance=1,start=-3,stride=3,test=less
      - control/trips/dtype=*,constants=all,distance=1,start=0,stride=2,test=less
      - control/trips/dtype=*,constants=all,distance=1,start=0,stride=3,test=less
      - control/trips/dtype=*,constants=all,distance=2,start=-3,stride=3,test=less
    devices: CPU
    kind: value
    finding: trip_count
    wrong:
      - {id: 'control/counter_alone/loop=never_entered,mode=constant', output: result, expected: number, got: number, ratio: [2.97, 3.03], sign: same}
      - {id: 'control/counter_alone/loop=past_the_bound,mode=constant', output: result, expected: number, got: zero, sign: same}
      - {id: 'control/trips/dtype=*,constants=all,distance=*,start=-3,stride=*,test=less', output: result 1, copied: true}
      - {id: 'control/trips/dtype=*,constants=all,distance=*,start=-3,stride=3,test=less', output: result 0, expected: zero, got: number, value: [2.97, 3.03], sign: opposite, copied: true}
      - {id: 'control/trips/dtype=*,constants=all,distance=-1,start=-3,stride=*,test=less_equal', output: result 1, expected: number, got: zero, fraction: 0.13, sign: same}
      - {id: 'control/trips/dtype=*,constants=all,distance=-1,start=-3,stride=*,test=less_equal', output: result 1, expected: zero, got: number, fraction: 0.26, value: [2.97, 3.03], sign: opposite, copied: true}
      - {id: 'control/trips/dtype=*,constants=all,distance=-1,start=-3,stride=2,test=less_equal', output: result 0, expected: number, got: number, ratio: [0.33, 0.337], sign: same}
      - {id: 'control/trips/dtype=*,constants=all,distance=-1,start=-3,stride=3,test=less_equal', output: result 0, expected: number, got: zero, sign: opposite}
      - {id: 'control/trips/dtype=*,constants=all,distance=-1,start=0,stride=2,test=less_equal', output: result 0, expected: zero, got: number, value: [1.98, 2.02], sign: same, copied: true}
      - {id: ['control/trips/dtype=*,constants=all,distance=-1,start=0,stride=2,test=less_equal', 'control/trips/dtype=int32,constants=all,distance=-1,start=0,stride=3,test=less_equal'], output: result 1, expected: number, got: number, magnitude: [0.06, 2.0e+20], ratio: [0.0729, 10.5]}
      - {id: 'control/trips/dtype=*,constants=all,distance=-1,start=0,stride=3,test=less_equal', output: result 0, expected: zero, got: number, value: [2.97, 3.03], sign: same, copied: true}
      - {id: 'control/trips/dtype=*,constants=all,distance=-1,start=1,stride=*,test=less_equal', output: result 0, expected: number, got: number, ratio: [2.97, 4.04], sign: same}
      - {id: 'control/trips/dtype=*,constants=all,distance=-1,start=1,stride=*,test=less_equal', output: result 1, expected: zero, got: number, fraction: 0.26, value: [0.99, 1.01], sign: same, copied: true}
      - {id: 'control/trips/dtype=*,constants=all,distance=1,start=-3,stride=2,test=less', output: result 0, expected: number, got: number, ratio: [2.97, 3.03], sign: same, copied: true}
      - {id: 'control/trips/dtype=*,constants=all,distance=1,start=0,stride=*,test=less', output: result 0, expected: number, got: zero, sign: same}
      - {id: ['control/trips/dtype=int32,constants=all,distance=-1,start=-3,stride=2,test=less_equal', 'control/trips/dtype=*,constants=all,distance=-1,start=-3,stride=3,test=less_equal', 'control/trips/dtype=int32,constants=all,distance=-1,start=1,stride=2,test=less_equal', 'control/trips/dtype=*,constants=all,distance=-1,start=1,stride=3,test=less_equal', 'control/trips/dtype=int64,constants=all,distance=-1,start=0,stride=3,test=less_equal'], output: result 1, expected: number, got: number, magnitude: [0.06, 2.0e+20]}
      - {id: 'control/trips/dtype=int32,constants=all,distance=1,start=0,stride=*,test=less', output: result 1, expected: number, got: number, magnitude: [0.1, 40000000000.0], copied: true}
      - {id: 'control/trips/dtype=int64,constants=all,distance=-1,start=-3,stride=2,test=less_equal', output: result 1, expected: number, got: number, fraction: 0.97, magnitude: [0.06, 2.0e+20], ratio: [0.287, 16.7]}
      - {id: 'control/trips/dtype=int64,constants=all,distance=-1,start=1,stride=2,test=less_equal', output: result 1, expected: number, got: number, magnitude: [0.06, 2.0e+20], ratio: [0.0854, 14.6]}
      - {id: 'control/trips/dtype=int64,constants=all,distance=1,start=0,stride=2,test=less', output: result 1, expected: number, got: number, magnitude: [0.1, 2.0e+20], ratio: [0.0931, 15.0], copied: true}
      - {id: 'control/trips/dtype=int64,constants=all,distance=1,start=0,stride=3,test=less', output: result 1, expected: number, got: number, magnitude: [0.1, 2.0e+20], ratio: [0.179, 2.09], copied: true}

  - id: variables/made_from_a_draw
    kind: value
    finding: variable_from_a_draw
    wrong:
      - {output: [final value of new variable 0, result 1], expected: number, got: number}

  - id:
      - control/nested/bounded=x.0/gradient/dtype=float32
      - control/nests/bounded=x.0/gradient/dtype=float32,form=loop_in_a_branch
    status: unsupported
    kind: no_kernel
    message: No registered 'FakeParam' OpKernel
    finding: gradient_needs_a_size

  - id:
      - bounded/concat/gradient/dtype=*,axis=1,sizes=0x0,which=first
      - bounded/concat/gradient/dtype=*,axis=1,sizes=0x0,which=second
      - bounded/concat/gradient/dtype=*,axis=1,sizes=0x3,which=first
      - bounded/concat/gradient/dtype=*,axis=1,sizes=0x3,which=second
      - bounded/concat/gradient/dtype=*,axis=1,sizes=1x1,which=first
      - bounded/concat/gradient/dtype=*,axis=1,sizes=1x1,which=second
      - bounded/concat/gradient/dtype=*,axis=1,sizes=2x4,which=first
      - bounded/concat/gradient/dtype=*,axis=1,sizes=2x4,which=second
      - bounded/concat/gradient/dtype=*,axis=1,sizes=3x0,which=first
      - bounded/concat/gradient/dtype=*,axis=1,sizes=3x0,which=second
    status: error
    kind: refused
    message: 'All dimensions except'
    finding: bounds_are_compared

  - id:
      - bounded/concat/dtype=*,axis=1,sizes=0x0,which=first
      - bounded/concat/dtype=*,axis=1,sizes=0x0,which=second
      - bounded/concat/dtype=*,axis=1,sizes=0x3,which=first
      - bounded/concat/dtype=*,axis=1,sizes=0x3,which=second
      - bounded/concat/dtype=*,axis=1,sizes=1x1,which=first
      - bounded/concat/dtype=*,axis=1,sizes=1x1,which=second
      - bounded/concat/dtype=*,axis=1,sizes=2x4,which=first
      - bounded/concat/dtype=*,axis=1,sizes=2x4,which=second
      - bounded/concat/dtype=*,axis=1,sizes=3x0,which=first
      - bounded/concat/dtype=*,axis=1,sizes=3x0,which=second
      - bounded/concat_of_several/form=other_bounds
      - bounded/concat_of_several/gradient/form=other_bounds
      - selecting/two_of_four/form=indices_beside_a_column
    status: error
    kind: refused
    message: 'Cannot concatenate arrays that differ in dimensions other than the one being concatenated. Dimension'
    finding: bounds_are_compared

  - id:
      - variables/from_a_bounded_value/op=assign_add
      - variables/from_a_bounded_value/op=assign_sub
    status: error
    kind: refused
    message: Cannot update variable with shape
    finding: bounds_are_compared

  - id: bounded/taken_apart/n=3,op=unstack
    status: error
    kind: refused
    message: Input shape axis 0 must equal
    finding: bounds_are_compared

  - id:
      - bounded/elementwise_with_other_bounds/gradient/other=larger
      - bounded/elementwise_with_other_bounds/gradient/other=of_one_with_its_own_bound
      - bounded/elementwise_with_other_bounds/gradient/other=static
      - selecting/branches_of_two_shapes/gradient/form=masked
      - shaping/broadcast_to/bounded=x.0/gradient/dtype=float32,shape=*
      - shaping/broadcast_to/bounded=x.1/gradient/dtype=float32,shape=3x1
      - shaping/moves/bounded=x.0/dtype=*,op=reshape
      - shaping/moves/bounded=x.2/dtype=*,op=reshape
      - shaping/moves_back/bounded=x.0/gradient/dtype=float32,op=broadcast_to
      - shaping/moves_back/bounded=x.2/gradient/dtype=float32,op=broadcast_to
    status: error
    kind: refused
    message: Input to reshape is a tensor
    finding: bounds_are_compared

  - id:
      - shaping/broadcast_to/bounded=x.0/dtype=float32,shape=*
      - shaping/broadcast_to/bounded=x.1/dtype=float32,shape=3x1
      - shaping/moves/bounded=x.0/dtype=*,op=broadcast_to
      - shaping/moves/bounded=x.2/dtype=*,op=broadcast_to
    status: error
    kind: refused
    message: 'Invalid shape broadcast from'
    finding: bounds_are_compared

  - id: bounded/matmul_with_other_bounds/other=*
    status: error
    kind: refused
    message: 'Matrix size-incompatible: In'
    finding: bounds_are_compared

  - id: bounded/stack_with_other_bounds
    status: error
    kind: refused
    message: Shapes of all inputs must match
    finding: bounds_are_compared

  - id: variables/from_a_bounded_value/op=assign
    status: error
    kind: refused
    message: cannot be changed after initialization
    finding: bounds_are_compared

  - id:
      - selecting/branches_of_two_shapes/gradient/form=empty
      - selecting/branches_of_two_shapes/gradient/form=longer
      - selecting/branches_of_two_shapes/gradient/form=summed
    status: error
    kind: refused
    message: 'shape of dy was'
    finding: bounds_are_compared

  - id:
      - conversions/bitcast/bounded=x.0/dtype=float32,to_dtype=int64
      - conversions/bitcast/bounded=x.0/dtype=float32,to_dtype=int8
      - conversions/bitcast/bounded=x.0/dtype=int64,to_dtype=int32
      - selecting/two_of_four/form=indices_as_words
    devices: CPU
    status: error
    kind: refused
    message: Unimplemented padding for instruction
    finding: bitcast_of_a_size

  - id:
      - windows/no_window_fits/mode=parameter,op=avg_pool2d
      - windows/no_window_fits/mode=parameter,op=conv2d
      - "found/no_channels/op=max_pool[12]d,padding=VALID"
    status: error
    kind: refused
    message: 'Negative dimension size caused by subtracting'
    finding: empty_valid_window

  # Eager's kernel refuses this one too. With a dynamic shape, XLA gives the empty result.
  - id: windows/no_window_fits/mode=parameter,op=max_pool2d
    status: error
    message: 'Negative dimension size caused by subtracting'
    finding: empty_valid_window

  - id:
      - indexing/scatter_update/bounded=updates.1/dtype=float32,index_dtype=int32,n=19
      - indexing/scatter_update/bounded=updates.1/gradient/dtype=float32,index_dtype=int32,n=19
      - indexing/scatter_update/bounded=x.1/dtype=float32,index_dtype=int32,n=19
      - indexing/scatter_update/bounded=x.1/gradient/dtype=float32,index_dtype=int32,n=19
    devices: CPU
    status: error
    kind: refused
    message: 'Dynamic dimension size of update window dims that are not the same as corresponding operand dim is not supported: %TensorScatterUpdate'
    blame: compiler
    finding: not_for_a_size

  - id:
      - windows/conv2d/bounded=x.3/gradient/dtype=float32,form=dilated,layout=NHWC,padding=*
      - windows/conv2d/bounded=x.3/gradient/dtype=float32,form=plain,layout=NHWC,padding=*
    status: error
    kind: refused
    message: 'Dynamic output feature dim on convolution kernel is not supported: rhs shape is'
    blame: lowering
    finding: not_for_a_size

  - id: selecting/partition/bounded=data.0/gradient/dtype=float32,mode=parameter,of_partitions=9,parts=2
    status: error
    kind: refused
    message: 'Dynamic reshape is not implemented'
    blame: lowering
    finding: not_for_a_size

  - id:
      - control/switch_case/bounded=x.0/dtype=float32,fallback=default,mode=parameter
      - control/switch_case/bounded=x.0/gradient/dtype=float32,fallback=default,mode=parameter
    devices: CPU
    status: error
    kind: refused
    message: 'CustomCall "SetBound" is not supported to have a dynamic dimension'
    blame: compiler
    finding: not_for_a_size

  - id: bounded/taken_apart/n=*,op=split
    status: error
    kind: refused
    message: 'SplitV op doesn''t yet support dynamic split dimension'
    blame: lowering
    finding: not_for_a_size

  - id:
      - bounded/indexing/gradient/key=backwards,n=*
      - bounded/indexing/gradient/key=every_other,n=*
      - bounded/indexing/key=backwards,n=*
      - bounded/indexing/key=every_other,n=*
      - shaping/moves/bounded=x.2/dtype=*,op=getitem
      - shaping/moves_back/bounded=x.2/gradient/dtype=float32,op=getitem
    status: error
    kind: refused
    message: 'XLA has not implemented dynamic sized slice with non-trival stride yet. Please file a bug against XLA'
    blame: lowering
    finding: not_for_a_size

  - id:
      - split/gradients/bounded=x.0/dtype=float32,axis=0,parts=2
      - split/gradients/bounded=x.0/gradient/dtype=float32,axis=0,parts=2
    status: error
    kind: refused
    message: 'Split op doesn''t support split for the dynamic dimension'
    blame: lowering
    finding: not_for_a_size

  - id:
      - bounded/along_the_axis/gradient/n=*,op=sort
      - indexing/gather_nd/bounded=x.0/gradient/dtype=float32,depth=2,lead=19
      - reductions/sort/bounded=x.0/gradient/dtype=float32,axis=-1,direction=*,n=7
      - reductions/sort/bounded=x.1/gradient/dtype=float32,axis=-1,direction=*,n=7
      - reductions/top_k/bounded=x.0/gradient/dtype=float32,k=*,n=*
      - reductions/top_k/bounded=x.2/gradient/dtype=float32,k=*,n=*
    status: error
    kind: refused
    message: must be a compile-time constant
    blame: lowering
    finding: gradient_needs_a_size
    reason: The gradient needs a size at compile time that is known only at run time.

  - id:
      - control/nests/gradient/dtype=float32,form=roll_called
      - found/constant_in_a_called_gradient/gradient/form=[tcr]*
    status: error
    kind: refused
    message: must be a compile-time constant
    finding: not_implemented

  - id: windows/depthwise/bounded=x.1/gradient/dtype=float32,copies=3,kernel=3x3,padding=*,stride=*
    devices: CPU
    status: error
    kind: refused
    message: 'ConvolutionThunk: Batch sizes mismatch'
    blame: compiler
    finding: gradient_needs_a_size
    reason: The gradient of a depthwise convolution builds an invalid convolution when the height is known only at run time.

  - id: variables/assign_a_part/dtype=*,key=one_value
    status: error
    kind: refused
    message: Automatic broadcasting not yet
    finding: not_implemented
    reason: XLA assigns to a part of a variable only without strides or broadcasting, and at a place known at compile time.

  - id:
      - variables/in_loops/count=*,form=row_by_row
      - variables/in_loops/gradient/count=*,form=row_by_row
    status: error
    kind: refused
    message: ResourceStridedSliceAssign must be
    finding: not_implemented
    reason: XLA assigns to a part of a variable only without strides or broadcasting, and at a place known at compile time.

  - id: variables/assign_a_part/dtype=*,key=strided
    status: error
    kind: refused
    message: 'Strides !='
    finding: not_implemented
    reason: XLA assigns to a part of a variable only without strides or broadcasting, and at a place known at compile time.

  - id: variables/as_a_counter/dtype=*,form=updated_by_the_condition
    status: error
    kind: refused
    message: 'Output shape of loop condition should be (pred'
    finding: not_implemented
    reason: A loop's condition cannot update a variable.

  - id:
      - lists/forms/dtype=*,form=concat_of_two_lengths
      - lists/forms/gradient/dtype=float32,form=concat_of_two_lengths
    status: error
    kind: refused
    message: Invalid TensorList shape
    finding: not_implemented
    reason: A list cannot hold elements of two lengths, even without infer_shape.

  - id:
      - lists/fold/gradient/dtype=float32,n=0,op=foldl,start=given
      - lists/map_fn/gradient/form=*,n=0
      - lists/scan/gradient/dtype=float32,n=0,reverse=false,start=given
    status: error
    kind: refused
    message: Update dim size 1 greater
    finding: not_implemented
    reason: The gradient of a loop over no rows is refused.

  - id: [variables/scatter/bounded=updates.1]
    status: error
    kind: refused
    message: handle.valid()
    finding: bounds_are_compared

  - id: bounded/choice_with_a_static_operand
    status: error
    kind: refused
    message: Incompatible shapes
    finding: bounds_are_compared

  - id: selecting/where/dtype=bool,shape=scalar
    status: error
    kind: refused
    message: Concatenate expects at least one argument
    finding: not_implemented
    reason: where refuses a scalar condition.

  - id: variables/nan_in_a_scatter
    devices: CPU
    kind: value
    wrong:
      - {output: [final value of v, result], expected: nan, got: number, fraction: 0.63, value: [0.99, 1.01], sign: positive, copied: true}
    blame: compiler
    finding: maximum_drops_nan
    reason: scatter_min and scatter_max drop a NaN, in eager too.

  - id: [bounded/matmul_with_a_static_batch]
    kind: value
    wrong:
      - {output: result, expected: number, got: number, ratio: [1.05, 4.29], sign: same}
    finding: matmul_sums_a_batch

  - id: windows/infinity_past_a_window/gradient
    devices: CPU
    kind: value
    finding: convolution_of_a_size
    reason: &zeros_past_the_end With a run-time height, the filters' gradient multiplies the image by zeros past the cotangent's end.
    wrong:
      - {output: gradient of filters, expected: number, got: nan, fraction: 0.5}

  - id: windows/conv2d/bounded=x.1/gradient/*padding=VALID
    devices: CPU
    kind: value
    varies: true  # It takes an infinity in the image's last rows.
    finding: convolution_of_a_size
    reason: *zeros_past_the_end
    wrong:
      - {output: gradient of filters, expected: number, got: nan, fraction: 0.02}

  # These return a tensor whose size is read from memory that nothing wrote.
  - id: &arbitrary_size
      - bounded/returned_twice
      - functions/add_n/bounded=*/gradient
      - shaping/pad/bounded=x.1/*mode=[RS]*
      - windows/conv2d/bounded=x.3/gradient/*form=strided,*
    devices: CPU
    varies: true
    finding: arbitrary_size
    wrong:
      - {output: [result, result 1, gradient of x, gradient of filters, 'gradient of xs[1]', program]}

  - id: *arbitrary_size
    devices: CPU
    status: crash
    message: the worker was killed by SIG
    varies: true
    finding: arbitrary_size

  - id: *arbitrary_size
    devices: CPU
    status: error
    message: Encountered overflow when multiplying
    varies: true
    finding: arbitrary_size

  # Linear algebra, transforms, special functions, images and the other kernels.
  - id:
      - factorizations/square/dtype=float64,n=[238],op=eigh
      - factorizations/square/dtype=float64,n=33,op=eigh
      - factorizations/square/dtype=float64,n=12?,op=eigh
      - factorizations/derivative/gradient/dtype=float64,form=eigh
      - factorizations/in_a_program/dtype=float64,form=spectrum
      - factorizations/scaled/dtype=float64,op=eigh,*
      - factorizations/values_alone/*dtype=float64,form=eigvalsh
      - xla/factorizations/dtype=float64,form=lower
      - xla/factorizations/dtype=float64,form=upper
    wrong:
      - {id: ['factorizations/derivative/gradient/dtype=float64,form=eigh', 'factorizations/in_a_program/dtype=float64,form=spectrum', 'factorizations/scaled/dtype=float64,op=eigh,scale=*', 'factorizations/square/dtype=float64,n=127,op=eigh', 'factorizations/square/dtype=float64,n=129,op=eigh', 'factorizations/square/dtype=float64,n=3,op=eigh', 'factorizations/square/dtype=float64,n=33,op=eigh', 'factorizations/square/dtype=float64,n=8,op=eigh'], output: residual A - V E V' of eigh, expected: zero, got: number, sign: same, value: [0, 1e-4]}
      - {id: 'factorizations/square/dtype=float64,n=2,op=eigh', output: residual A - V E V' of eigh, expected: zero, got: number, fraction: 0.097, value: [7.37e-10, 2.36e-09], sign: same}
      - {id: 'factorizations/values_alone/dtype=float64,form=eigvalsh', output: result, expected: number, got: close, fraction: 0.36, allowances: 87000.0}
      - {id: 'factorizations/values_alone/gradient/dtype=float64,form=eigvalsh', output: gradient of a, expected: number, got: close, fraction: 0.8, allowances: 12000.0, magnitude: [0.0003, 70.0]}
      - {id: 'factorizations/values_alone/gradient/dtype=float64,form=eigvalsh', output: gradient of a, expected: number, got: number, fraction: 0.11}
      - {id: 'factorizations/values_alone/gradient/dtype=float64,form=eigvalsh', output: gradient of a, expected: number, got: zero, fraction: 0.11}
      - {id: 'xla/factorizations/dtype=float64,form=*', output: residual A - V E V' of xla.self_adjoint_eig, expected: zero, got: number, sign: same, value: [0, 1e-4]}
    finding: float64_iterations_stop_early

  - id:
      - factorizations/square/dtype=float64,n=[238],op=svd
      - factorizations/square/dtype=float64,n=33,op=svd
      - factorizations/square/dtype=float64,n=12?,op=svd
      - factorizations/oblong/dtype=float64,*op=svd,size=2x*
      - factorizations/oblong/dtype=float64,*op=svd,size=*140*
      - factorizations/derivative/gradient/dtype=float64,form=*svd
      - factorizations/in_a_program/dtype=float64,form=polar
      - factorizations/singular_values_of_a_sample/dtype=float64
      - factorizations/scaled/dtype=float64,op=svd,scale=large_matrix
      - factorizations/values_alone/gradient/dtype=float64,form=svd
      - solving/derivative/gradient/dtype=float64,form=*det
    wrong:
      - {id: ['factorizations/derivative/gradient/dtype=float64,form=*', 'factorizations/in_a_program/dtype=float64,form=polar', 'factorizations/oblong/dtype=float64,full=*,op=svd,size=*', 'factorizations/scaled/dtype=float64,op=svd,scale=large_matrix', 'factorizations/square/dtype=float64,n=127,op=svd', 'factorizations/square/dtype=float64,n=129,op=svd', 'factorizations/square/dtype=float64,n=3,op=svd', 'factorizations/square/dtype=float64,n=33,op=svd', 'factorizations/square/dtype=float64,n=8,op=svd'], output: residual A - U S V' of svd, expected: zero, got: number, sign: same, value: [0, 1e-4]}
      - {id: factorizations/singular_values_of_a_sample/dtype=float64, output: residual A - U S V' of svd, expected: zero, got: number, value: [1.18e-08, 1.21e-08], sign: same}
      - {id: 'factorizations/square/dtype=float64,n=2,op=svd', output: residual A - U S V' of svd, expected: zero, got: number, fraction: 0.097, value: [9.14e-11, 1.55e-08], sign: same}
      - {id: ['factorizations/values_alone/gradient/dtype=float64,form=svd', 'solving/derivative/gradient/dtype=float64,form=*'], output: gradient of a, expected: number, got: close, allowances: 9100000.0, magnitude: [4.0e-13, 200000000.0]}
      - {id: 'solving/derivative/gradient/dtype=float64,form=*', output: gradient of a, expected: number, got: zero, fraction: 0.073, magnitude: [2.0e-12, 3.0e-07]}
      - {id: 'solving/derivative/gradient/dtype=float64,form=det', output: gradient of a, expected: zero, got: number, fraction: 0.039}
      - {id: 'solving/derivative/gradient/dtype=float64,form=slogdet', output: gradient of a, expected: number, got: number, fraction: 0.023, magnitude: [2.0e-34, 200000000.0]}
    finding: float64_iterations_stop_early
    reason: A float64 svd stops iterating at the accuracy of float32. The gradient of a determinant is made from it.

  - id: factorizations/values_alone/dtype=float64,form=svd
    varies: true
    wrong:
      - {output: result, expected: number, got: close, fraction: 0.36, allowances: 12.0}
    finding: float64_iterations_stop_early
    reason: The singular values of that svd are at the edge of their allowance.

  - id:
      - factorizations/scaled/*op=svd,scale=small_matrix
      - factorizations/scaled/*op=svd,scale=tiny_matrix
      - factorizations/scaled/*op=svd,scale=huge_matrix
    wrong:
      - {id: 'factorizations/scaled/dtype=*,op=svd,scale=huge_matrix', output: [residual A - U S V' of svd, residual I - U' U of svd, residual I - V' V of svd], expected: zero, got: nan}
      - {id: ['factorizations/scaled/dtype=*,op=svd,scale=small_matrix', 'factorizations/scaled/dtype=*,op=svd,scale=tiny_matrix'], output: residual A - U S V' of svd, expected: zero, got: number, value: [0.128, 0.567], sign: same}
    finding: svd_of_a_small_matrix

  - id:
      - factorizations/scaled/*op=qr,scale=tiny_matrix
      - factorizations/scaled/*op=qr,scale=huge_matrix
      - factorizations/scaled/*op=inv,scale=tiny_matrix
      - factorizations/scaled/*op=inv,scale=huge_matrix
      - factorizations/scaled/*op=slogdet,scale=tiny_matrix
      - factorizations/scaled/*op=slogdet,scale=huge_matrix
    devices: CPU
    wrong:
      - {id: 'factorizations/scaled/dtype=*,op=inv,scale=huge_matrix', output: residual I - X A of inv, expected: zero, got: nan}
      - {id: 'factorizations/scaled/dtype=*,op=inv,scale=tiny_matrix', output: residual I - X A of inv, expected: zero, got: number, value: [0.0613, 0.426], sign: same}
      - {id: 'factorizations/scaled/dtype=*,op=qr,scale=huge_matrix', output: [residual A - Q R of qr, residual I - Q' Q of qr], expected: zero, got: nan}
      - {id: 'factorizations/scaled/dtype=*,op=slogdet,scale=huge_matrix', output: [result 0, result 1], expected: number, got: nan, magnitude: [0.06, 60000.0]}
      - {id: 'factorizations/scaled/dtype=float32,op=qr,scale=tiny_matrix', output: residual A - Q R of qr, expected: zero, got: number, value: [0.068, 0.639], sign: same}
      - {id: 'factorizations/scaled/dtype=float32,op=slogdet,scale=tiny_matrix', output: result 1, expected: number, got: close, allowances: 930.0, magnitude: [20.0, 6000.0]}
      - {id: 'factorizations/scaled/dtype=float64,op=qr,scale=tiny_matrix', output: residual A - Q R of qr, expected: zero, got: number, value: [0.121, 0.522], sign: same}
      - {id: 'factorizations/scaled/dtype=float64,op=slogdet,scale=tiny_matrix', output: result 1, expected: number, got: close, allowances: 61000000000.0, magnitude: [200.0, 60000.0]}
    finding: qr_is_not_scaled

  - id:
      - factorizations/square/dtype=complex*,n=[1238],op=eigh
      - factorizations/square/dtype=complex*,n=33,op=eigh
      - factorizations/values_alone/dtype=complex64,form=eigvalsh
      - xla/factorizations/dtype=complex*
    wrong:
      - {id: "*form=eigvalsh", output: result}  # Half of them are read from memory that nothing wrote.
      - {id: "*op=eigh", output: [residual A - V E V' of eigh, residual values out of order of eigh]}
      - {id: xla, output: [residual A - V E V' of xla.self_adjoint_eig, residual values out of order of xla.self_adjoint_eig]}
    finding: complex_eigenvalues

  - id: factorizations/square/dtype=complex*,n=0,op=eigh
    status: error
    kind: unproved
    message: the HLO's signature does not fit
    finding: complex_eigenvalues

  - id: factorizations/derivative/gradient/dtype=complex64,form=eigh
    status: error
    kind: refused
    message: Binary op add with different element types
    finding: complex_eigenvalues

  - id: special/small_probability
    wrong:
      - {output: result, expected: number, got: inf}
      - {output: result, expected: nan, got: inf}
      - {id: special/small_probability/dtype=float32, output: result, expected: number, got: close, allowances: 1600.0}
      - {id: special/small_probability/dtype=float64, output: result, expected: number, got: close, allowances: 16000.0}
    finding: ndtri_of_a_small_probability

  - id:
      - special/left_of_zero/*op=zeta
      - special/zeta_of_a_sample
    wrong:
      - {id: 'special/left_of_zero/dtype=*,op=zeta', output: result, expected: number, got: number, fraction: 0.58, magnitude: [0.0004, 2.0e+16]}
      - {id: 'special/left_of_zero/dtype=float32,op=zeta', output: result, expected: number, got: inf, fraction: 0.0021, magnitude: [90.0, 2000000000.0]}
      - {id: 'special/left_of_zero/dtype=float32,op=zeta', output: result, expected: number, got: close, fraction: 0.027, allowances: 31000.0, magnitude: [0.05, 500000.0]}
      - {id: 'special/left_of_zero/dtype=float64,op=zeta', output: result, expected: number, got: close, fraction: 0.11, allowances: 17000000000000.0, magnitude: [0.0006, 70000000000000.0]}
      - {id: special/zeta_of_a_sample, output: result, expected: number, got: number, fraction: 0.42, ratio: [0.00777, 0.00793], sign: opposite}
    finding: zeta_left_of_zero

  - id: special/bessel_before_overflow
    wrong:
      - {output: result, expected: number, got: inf, fraction: 0.84, sign: same}
      - {output: result, expected: inf, got: nan, fraction: 0.42}
    finding: bessel_overflows_early

  - id:
      - special/terms_that_underflow
      - special/anywhere/*op=zeta
      - special/anywhere/*op=polygamma
    wrong:
      - {id: special/anywhere, output: result, expected: number, got: zero, fraction: 0.012, magnitude: [1.0e-309, 4.0], sign: same}
      - {id: 'special/anywhere/dtype=*,op=zeta', output: result, expected: zero, got: nan, fraction: 0.025}
      - {id: 'special/anywhere/dtype=float32,op=zeta', output: result, expected: number, got: number, fraction: 0.00071}
      - {id: 'special/anywhere/dtype=float32,op=zeta', output: result, expected: number, got: close, fraction: 0.0071, allowances: 1700.0, magnitude: [6.0e-39, 300000000000.0]}
      - {id: 'special/anywhere/dtype=float64,op=zeta', output: result, expected: number, got: close, fraction: 0.00052, allowances: 86.0}
      - {id: special/terms_that_underflow/op=RandomGammaGrad, output: result, expected: number, got: close, allowances: 42.0}
      - {id: [special/terms_that_underflow/op=polygamma, special/terms_that_underflow/op=zeta], output: result, expected: number, got: zero, sign: same}
    finding: series_underflow

  - id:
      - special/huge_parameters
      - special/anywhere/*op=betainc
    wrong:
      - {id: 'special/anywhere/dtype=*,op=betainc', output: result, expected: number, got: nan, fraction: 0.081, magnitude: [0.03, 20.0]}
      - {id: 'special/anywhere/dtype=*,op=betainc', output: result, expected: zero, got: nan, fraction: 0.11}
      - {id: 'special/anywhere/dtype=float32,op=betainc', output: result, expected: number, got: number, fraction: 0.0013, magnitude: [1.0e-39, 20.0], sign: same}
      - {id: 'special/anywhere/dtype=float32,op=betainc', output: result, expected: number, got: inf, fraction: 0.0004}
      - {id: 'special/anywhere/dtype=float32,op=betainc', output: result, expected: number, got: close, fraction: 0.0011, allowances: 19.0}
      - {id: 'special/anywhere/dtype=float32,op=betainc', output: result, expected: zero, got: inf, fraction: 0.0004}
      - {id: 'special/anywhere/dtype=float32,op=betainc', output: result, expected: number, got: zero, fraction: 0.00095, magnitude: [7.0e-40, 20.0], sign: same}
      - {id: 'special/anywhere/dtype=float64,op=betainc', output: result, expected: number, got: number, fraction: 0.0022, magnitude: [2.0e-309, 20.0]}
      - {id: 'special/anywhere/dtype=float64,op=betainc', output: result, expected: number, got: close, fraction: 0.00084, allowances: 2100000.0}
      - {id: 'special/anywhere/dtype=float64,op=betainc', output: result, expected: number, got: zero, fraction: 0.0014}
      - {id: 'special/anywhere/dtype=float64,op=betainc', output: result, expected: zero, got: number, fraction: 0.00059}
      - {id: special/huge_parameters, output: result, expected: number, got: inf, sign: opposite}
    finding: betainc_of_huge_parameters

  - id:
      - special/anywhere/*op=igamma
      - special/anywhere/*op=igammac
    wrong:
      - {id: 'special/anywhere/dtype=*,op=igamma', output: result, expected: number, got: zero, fraction: 0.0032, magnitude: [0.06, 20.0], sign: same}
      - {id: 'special/anywhere/dtype=float32,op=igamma', output: result, expected: number, got: number, fraction: 0.0002}
      - {id: 'special/anywhere/dtype=float32,op=igammac', output: result, expected: number, got: number, fraction: 0.0025, magnitude: [1.0e-40, 9.0]}
      - {id: 'special/anywhere/dtype=float32,op=igammac', output: result, expected: nan, got: number, fraction: 0.00045, value: [0.99, 1.01], sign: positive, copied: true}
      - {id: 'special/anywhere/dtype=float32,op=igammac', output: result, expected: nan, got: zero, fraction: 0.00045, sign: positive}
      - {id: 'special/anywhere/dtype=float64,op=igammac', output: result, fraction: 0.0023, copied: true}
    finding: igamma_at_its_edges

  - id: special/endless_series
    devices: CPU
    status: timeout
    message: no answer within
    finding: endless_igamma

  - id: special/unless_zero/dtype=complex*,op=xlog1py
    devices: CPU
    wrong:
      - {output: result, expected: number, got: nan, fraction: 0.0002}
      - {id: 'special/unless_zero/dtype=complex64,op=xlog1py', output: result, expected: number, got: inf, fraction: 0.0002, sign: same}
    blame: compiler
    finding: complex_steps_overflow
    reason: Complex log1p is infinite beside its branch point.

  - id:
      - special/unless_zero/gradient/dtype=complex*
      - segments/unsorted/gradient/dtype=complex*
    wrong:
      - {id: 'segments/unsorted/gradient/dtype=*,n=7,op=unsorted_segment_prod', output: gradient of x, expected: number, got: number, fraction: 0.48, magnitude: [3.0e-30, 2.0e+148], ratio: [0.99, 1.01]}
      - {id: 'segments/unsorted/gradient/dtype=complex128,n=7,op=unsorted_segment_prod', output: gradient of x, expected: number, got: close, fraction: 0.071, allowances: 25000000000000.0}
      - {id: 'segments/unsorted/gradient/dtype=complex64,n=7,op=unsorted_segment_prod', output: gradient of x, expected: number, got: close, fraction: 0.043, allowances: 68000.0}
      - {id: special/unless_zero/gradient, output: [gradient of x, gradient of y], expected: number, got: number, fraction: 0.83, magnitude: [7.0e-301, 2.0e+301], ratio: [0.99, 1.01]}
      - {id: 'special/unless_zero/gradient/dtype=complex128,op=multiply_no_nan', output: [gradient of x, gradient of y], expected: number, got: close, fraction: 0.053, allowances: 480000000000000.0, magnitude: [7.0e-236, 2.0e+271]}
      - {id: 'special/unless_zero/gradient/dtype=complex128,op=xdivy', output: [gradient of x, gradient of y], expected: number, got: close, fraction: 0.045, allowances: 94000000000000.0, magnitude: [8.0e-206, 9.0e+255]}
      - {id: 'special/unless_zero/gradient/dtype=complex128,op=xlog1py', output: gradient of x, expected: number, got: close, fraction: 0.31, allowances: 62000000000000.0, magnitude: [1.0e-306, 2.0e+301]}
      - {id: 'special/unless_zero/gradient/dtype=complex128,op=xlog1py', output: gradient of y, expected: number, got: close, fraction: 0.054, allowances: 69000000000000.0, magnitude: [2.0e-228, 4.0e+197]}
      - {id: 'special/unless_zero/gradient/dtype=complex128,op=xlogy', output: [gradient of x, gradient of y], expected: number, got: close, fraction: 0.43, allowances: 77000000000000.0, magnitude: [9.0e-307, 2.0e+301]}
      - {id: 'special/unless_zero/gradient/dtype=complex64,op=multiply_no_nan', output: [gradient of x, gradient of y], expected: number, got: close, fraction: 0.07, allowances: 820000.0, magnitude: [4.0e-32, 3.0e+39]}
      - {id: 'special/unless_zero/gradient/dtype=complex64,op=xdivy', output: [gradient of x, gradient of y], expected: number, got: close, fraction: 0.058, allowances: 160000.0, magnitude: [6.0e-25, 5.0e+39]}
      - {id: 'special/unless_zero/gradient/dtype=complex64,op=xlog1py', output: gradient of x, expected: number, got: nan, fraction: 0.0019}
      - {id: ['special/unless_zero/gradient/dtype=complex64,op=xlog1py', 'special/unless_zero/gradient/dtype=complex64,op=xlogy'], output: [gradient of x, gradient of y], expected: number, got: close, fraction: 0.28, allowances: 150000.0, magnitude: [2.0e-38, 5.0e+38]}
    finding: complex_gradients
    reason: These complex gradients are not conjugated, in eager too.

  - id: networks/losses/gradient/dtype=complex*,form=norm
    wrong:
      - {output: gradient of x, expected: number, got: number, fraction: 0.66, magnitude: [4.0e-161, 500000000.0]}
      - {output: gradient of x, expected: number, got: inf, fraction: 0.046}
      - {output: gradient of x, expected: number, got: nan, fraction: 0.046}
      - {id: 'networks/losses/gradient/dtype=complex64,form=norm', output: gradient of x, expected: number, got: close, fraction: 0.15, allowances: 25000.0, magnitude: [2.0e-18, 5000.0]}
      - {id: 'networks/losses/gradient/dtype=complex64,form=norm', output: gradient of x, expected: zero, got: number, fraction: 0.046}
    finding: complex_gradients
    reason: The gradient of a norm uses the imaginary part of the cotangent, although the norm is real. In eager too.

  - id: edges/nan_in_another_extreme
    devices: CPU
    wrong:
      - {id: edges/nan_in_another_extreme/op=AdaMax, output: final value of v, expected: nan, got: number, fraction: 0.42, value: [0.495, 0.505], sign: positive}
      - {id: edges/nan_in_another_extreme/op=cumulative_logsumexp, output: result, expected: nan, got: number, fraction: 0.84, value: [1.36, 3.17], sign: positive}
      - {id: edges/nan_in_another_extreme/op=fake_quant, output: result, expected: nan, got: number, fraction: 0.42, value: [0.99, 1.01], sign: negative}
      - {id: edges/nan_in_another_extreme/op=quantize_and_dequantize, output: result, expected: nan, got: number, fraction: 0.42, value: [1.99, 2.04], sign: negative}
      - {id: [edges/nan_in_another_extreme/op=tensor_scatter_nd_max, edges/nan_in_another_extreme/op=tensor_scatter_nd_min, edges/nan_in_another_extreme/op=unsorted_segment_min], output: result, expected: nan, got: number, value: [0.99, 1.01], sign: positive, copied: true}
      - {id: edges/nan_in_another_extreme/op=unsorted_segment_max, output: result, expected: nan, got: number, value: [1.98, 2.02], sign: positive, copied: true}
    finding: maximum_drops_nan
    reason: A maximum or a minimum inside the op drops a NaN.

  - id: kernels/two_operands/dtype=complex*,op=raw_ops.ApproximateEqual
    devices: CPU
    wrong:
      - {output: result, expected: zero, got: number, fraction: 0.0008, value: [0.99, 1.01], sign: same}
    finding: complex_abs_drops_nan

  - id: segments/infinite_segment
    wrong:
      - {output: result, expected: inf, got: number, fraction: 0.63, value: [3.36e+38, 3.44e+38], sign: same}
    finding: infinite_segment

  - id: segments/dropped_from_a_product
    wrong:
      - {output: gradient of x, expected: zero, got: nan, fraction: 0.63}
    finding: dropped_row_gradient

  - id: segments/bincount/dtype=*,form=Bincount_of_a_matrix
    wrong:
      - {id: 'segments/bincount/dtype=float32,form=Bincount_of_a_matrix', output: result, got: 'float32[3,6]'}
      - {id: 'segments/bincount/dtype=float64,form=Bincount_of_a_matrix', output: result, got: 'float64[3,6]'}
      - {id: 'segments/bincount/dtype=int32,form=Bincount_of_a_matrix', output: result, got: 'int32[3,6]'}
      - {id: 'segments/bincount/dtype=int64,form=Bincount_of_a_matrix', output: result, got: 'int64[3,6]'}
    finding: bincount_of_a_matrix

  - id:
      - solving/diagonal_of_zeros
      - lists/resource/form=scatter
      - images/patch_beside_an_infinity
    wrong:
      - {id: images/patch_beside_an_infinity, output: result, expected: number, got: nan, fraction: 0.63}
      - {id: lists, output: result, expected: number, got: zero, magnitude: [0, 1.2e-38]}
      - {id: lists, output: result, expected: zero, got: zero, sign: opposite}
      - {id: solving/diagonal_of_zeros, output: result, expected: number, got: zero, fraction: 0.63, sign: same}
      - {id: solving/diagonal_of_zeros, output: result, expected: zero, got: zero, fraction: 0.63, sign: opposite}
    finding: moved_by_arithmetic

  - id:
      - images/resize/dtype=int32,method=nearest,*
      - images/resize/dtype=int64,method=nearest,*
    wrong:
      - {output: result, expected: number, got: number, fraction: 0.49, magnitude: [1000000.0, 2.0e+20], ratio: [0.99, 1.01], sign: same}
    finding: nearest_resize_rounds

  - id: images/resize_derivative/gradient/dtype=float32,centres=half,size=9x15
    devices: CPU
    varies: true  # It is right without FMA, and without optimisation.
    wrong:
      - {output: gradient of x, expected: number, got: number, fraction: 0.36, magnitude: [1.0e-36, 3.0e+39]}
      - {output: gradient of x, expected: number, got: close, fraction: 0.056, allowances: 34000.0, magnitude: [1.0e-34, 3.0e+35]}
      - {output: gradient of x, expected: number, got: zero, fraction: 0.0089}
      - {output: gradient of x, expected: zero, got: number, fraction: 0.0083}
    finding: resize_gradient

  - id:
      - images/resize_derivative/gradient/dtype=*float16,centres=half,*
      - images/resize_derivative/gradient/dtype=*float16,centres=neither,*
      - images/resize_derivative/gradient/dtype=float64,centres=half,*
      - images/resize_derivative/gradient/dtype=float64,centres=neither,*
    wrong:
      - {output: gradient of x}
    finding: resize_gradient_dtype

  - id: networks/nearly_tied_maximum
    wrong:
      - {output: result, expected: number, got: number, ratio: [0.495, 0.505], sign: same, copied: true}
    finding: max_pool_second_derivative

  - id:
      - networks/conv1d/gradient/*form=grouped,*
      - xla/conv/dtype=float32,form=batch_groups
    devices: CPU
    wrong:
      - {id: 'networks/conv1d/gradient/dtype=float32,form=grouped,layout=*,padding=*', output: gradient of filters, expected: number, got: nan, fraction: 0.04, magnitude: [0.008, 500.0]}
      - {id: 'xla/conv/dtype=float32,form=batch_groups', output: result, expected: number, got: nan, fraction: 0.044, magnitude: [0.0003, 800.0]}
    finding: nan_crosses_groups
    reason: A convolution over groups of the batch multiplies the other groups by zero, and so spreads a NaN.

  - id: kernels/movement/dtype=float[36]?,op=ConjugateTranspose
    wrong:
      - {output: result, expected: number, got: number, fraction: 0.43, magnitude: [0.0, 5.0e+228], copied: true}
      - {output: result, expected: number, got: zero, fraction: 0.56, magnitude: [0.0, 2.0e+301]}
      - {output: result, expected: zero, got: zero, fraction: 0.2}
      - {output: result, expected: inf, got: number, fraction: 0.071}
      - {output: result, expected: zero, got: number, fraction: 0.11}
      - {output: result, expected: nan, got: number, fraction: 0.048}
      - {id: 'kernels/movement/dtype=float32,op=ConjugateTranspose', output: result, expected: number, got: close, fraction: 0.17, allowances: 8400.0}
      - {id: 'kernels/movement/dtype=float32,op=ConjugateTranspose', output: result, expected: zero, got: inf, fraction: 0.048}
      - {id: 'kernels/movement/dtype=float32,op=ConjugateTranspose', output: result, expected: inf, got: zero, fraction: 0.048}
      - {id: 'kernels/movement/dtype=float64,op=ConjugateTranspose', output: result, expected: number, got: close, fraction: 0.11, allowances: 830000000000000.0}
      - {id: 'kernels/movement/dtype=float64,op=ConjugateTranspose', output: result, expected: number, got: inf, fraction: 0.048}
      - {id: 'kernels/movement/dtype=float64,op=ConjugateTranspose', output: result, expected: number, got: nan, fraction: 0.048}
      - {id: 'kernels/movement/dtype=float64,op=ConjugateTranspose', output: result, expected: nan, got: zero, fraction: 0.048}
    finding: conjugate_transpose_of_reals

  - id:
      - kernels/movement/gradient/*op=MatrixDiagV2
      - kernels/movement/gradient/*op=MatrixDiagPartV2
      - kernels/movement/gradient/*op=MatrixSetDiagV2
    wrong:
      - {id: 'kernels/movement/gradient/dtype=*,op=MatrixDiagV2', output: gradient of x, expected: number, got: number, fraction: 0.22, magnitude: [1.0e-309, 2.0e+301], copied: true}
      - {id: 'kernels/movement/gradient/dtype=*,op=MatrixDiagV2', output: gradient of x, expected: number, got: zero, fraction: 0.2}
      - {id: 'kernels/movement/gradient/dtype=*,op=MatrixDiagV2', output: gradient of x, expected: zero, got: number, fraction: 0.089, copied: true}
      - {id: 'kernels/movement/gradient/dtype=*,op=MatrixSetDiagV2', output: gradient of y, expected: number, got: zero, fraction: 0.08, magnitude: [1.0e-291, 3.0e+270]}
      - {id: 'kernels/movement/gradient/dtype=*,op=MatrixSetDiagV2', output: gradient of y, expected: zero, got: number, fraction: 0.084, copied: true}
      - {id: ['kernels/movement/gradient/dtype=bfloat16,op=MatrixDiagPartV2', 'kernels/movement/gradient/dtype=complex128,op=MatrixDiagPartV2', 'kernels/movement/gradient/dtype=complex64,op=MatrixDiagPartV2', 'kernels/movement/gradient/dtype=float16,op=MatrixDiagPartV2', 'kernels/movement/gradient/dtype=float64,op=MatrixDiagPartV2'], output: gradient of z, fraction: 0.16, copied: true}
      - {id: 'kernels/movement/gradient/dtype=bfloat16,op=MatrixDiagV2', output: gradient of x, expected: number, got: close, fraction: 0.061, allowances: 4.0}
      - {id: 'kernels/movement/gradient/dtype=bfloat16,op=MatrixDiagV2', output: gradient of x, expected: nan, got: zero, fraction: 0.037}
      - {id: ['kernels/movement/gradient/dtype=bfloat16,op=MatrixDiagV2', 'kernels/movement/gradient/dtype=complex128,op=MatrixDiagV2', 'kernels/movement/gradient/dtype=float16,op=MatrixDiagV2', 'kernels/movement/gradient/dtype=float32,op=MatrixDiagV2'], output: gradient of x, expected: number, got: inf, fraction: 0.037}
      - {id: ['kernels/movement/gradient/dtype=bfloat16,op=MatrixDiagV2', 'kernels/movement/gradient/dtype=complex64,op=MatrixDiagV2', 'kernels/movement/gradient/dtype=float32,op=MatrixDiagV2'], output: gradient of x, expected: zero, got: inf, fraction: 0.037}
      - {id: ['kernels/movement/gradient/dtype=bfloat16,op=MatrixDiagV2', 'kernels/movement/gradient/dtype=float16,op=MatrixDiagV2', 'kernels/movement/gradient/dtype=float32,op=MatrixDiagV2'], output: gradient of x, expected: inf, got: number, fraction: 0.055}
      - {id: ['kernels/movement/gradient/dtype=bfloat16,op=MatrixSetDiagV2', 'kernels/movement/gradient/dtype=float16,op=MatrixSetDiagV2'], output: gradient of y, expected: number, got: close, fraction: 0.049, allowances: 28.0}
      - {id: ['kernels/movement/gradient/dtype=bfloat16,op=MatrixSetDiagV2', 'kernels/movement/gradient/dtype=float32,op=MatrixSetDiagV2'], output: gradient of y, expected: number, got: number, fraction: 0.16}
      - {id: ['kernels/movement/gradient/dtype=complex128,op=MatrixDiagV2', 'kernels/movement/gradient/dtype=float64,op=MatrixDiagV2'], output: gradient of x, expected: number, got: close, fraction: 0.078, allowances: 250000000.0}
      - {id: 'kernels/movement/gradient/dtype=complex128,op=MatrixSetDiagV2', output: gradient of y, expected: number, got: close, fraction: 0.032, allowances: 120000000.0}
      - {id: ['kernels/movement/gradient/dtype=complex128,op=MatrixSetDiagV2', 'kernels/movement/gradient/dtype=complex64,op=MatrixSetDiagV2', 'kernels/movement/gradient/dtype=float16,op=MatrixSetDiagV2', 'kernels/movement/gradient/dtype=float64,op=MatrixSetDiagV2'], output: gradient of y, expected: number, got: number, fraction: 0.072, magnitude: [0.0, 5.0e+270], copied: true}
      - {id: ['kernels/movement/gradient/dtype=complex128,op=MatrixSetDiagV2', 'kernels/movement/gradient/dtype=float32,op=MatrixSetDiagV2'], output: gradient of y, expected: number, got: inf, fraction: 0.044}
      - {id: 'kernels/movement/gradient/dtype=complex64,op=MatrixDiagV2', output: gradient of x, expected: number, got: close, fraction: 0.078, allowances: 4900.0}
      - {id: 'kernels/movement/gradient/dtype=complex64,op=MatrixSetDiagV2', output: gradient of y, expected: number, got: close, fraction: 0.032, allowances: 1900.0}
      - {id: 'kernels/movement/gradient/dtype=float16,op=MatrixDiagV2', output: gradient of x, expected: number, got: close, fraction: 0.095, allowances: 120.0}
      - {id: 'kernels/movement/gradient/dtype=float16,op=MatrixSetDiagV2', output: gradient of y, expected: zero, got: inf, fraction: 0.03}
      - {id: 'kernels/movement/gradient/dtype=float16,op=MatrixSetDiagV2', output: gradient of y, expected: inf, got: number, fraction: 0.03}
      - {id: 'kernels/movement/gradient/dtype=float32,op=MatrixDiagPartV2', output: gradient of z, expected: number, got: number, fraction: 0.13, magnitude: [8.0e-47, 6.0e+39], copied: true}
      - {id: 'kernels/movement/gradient/dtype=float32,op=MatrixDiagPartV2', output: gradient of z, expected: number, got: close, fraction: 0.11, allowances: 1100000.0}
      - {id: 'kernels/movement/gradient/dtype=float32,op=MatrixDiagV2', output: gradient of x, expected: number, got: close, fraction: 0.095, allowances: 210000.0}
      - {id: 'kernels/movement/gradient/dtype=float32,op=MatrixDiagV2', output: gradient of x, expected: inf, got: inf, fraction: 0.037}
      - {id: 'kernels/movement/gradient/dtype=float32,op=MatrixDiagV2', output: gradient of x, expected: number, got: nan, fraction: 0.037}
      - {id: 'kernels/movement/gradient/dtype=float32,op=MatrixDiagV2', output: gradient of x, expected: nan, got: number, fraction: 0.037}
      - {id: 'kernels/movement/gradient/dtype=float32,op=MatrixSetDiagV2', output: gradient of y, expected: number, got: close, fraction: 0.049, allowances: 500000.0}
      - {id: 'kernels/movement/gradient/dtype=float32,op=MatrixSetDiagV2', output: gradient of y, expected: inf, got: zero, fraction: 0.044}
      - {id: 'kernels/movement/gradient/dtype=float64,op=MatrixSetDiagV2', output: gradient of y, expected: number, got: close, fraction: 0.032, allowances: 15000000.0}
    finding: band_gradient_alignment

  - id: xla/conv/dtype=complex*,form=negative_padding
    status: crash
    message: the worker was killed by SIGSEGV
    finding: complex_convolution_crash

  - id: fourier/resized_derivative/gradient/length=7,*
    status: error
    message: Dimensions must be equal
    finding: cropped_transform_gradient

  - id: networks/conv3d/*form=dilated,*padding=VALID
    status: error
    message: Negative dimension size
    finding: conv3d_dilations_swapped

  - id:
      - kernels/movement/dtype=*int*,op=ConjugateTranspose
      - kernels/movement/dtype=bool,op=ConjugateTranspose
      - kernels/two_operands/dtype=uint*,op=raw_ops.ApproximateEqual
    status: error
    kind: refused
    message: to be floating or complex
    finding: kernel_cannot_be_lowered
    reason: The kernel is registered for a dtype that its lowering cannot take.

  - id:
      - images/suppression/dtype=float16,form=p*
      - images/suppression/dtype=float16,form=strict
    devices: CPU
    status: error
    kind: refused
    message: Seen floating point types of different precisions
    finding: kernel_cannot_be_lowered
    reason: Non-max suppression in float16 mixes in float32.

  - id: images/suppression/dtype=float16,form=bounded
    devices: CPU
    status: error
    kind: refused
    message: Seen floating point types of different precisions
    varies: true
    finding: kernel_cannot_be_lowered
    reason: Non-max suppression in float16 mixes in float32.

  - id: images/suppression/dtype=float16,form=bounded
    devices: CPU
    status: crash
    message: the worker was killed by SIG
    varies: true
    finding: kernel_cannot_be_lowered
    reason: Non-max suppression in float16 mixes in float32.

  - id: kernels/integers/*op=DataFormatVecPermute_any_order
    status: error
    kind: refused
    message: Invalid data format
    finding: not_implemented
    reason: XLA knows only some of the formats that eager does.

  - id: quantizing/dequantize/*mode=SCALED
    status: error
    kind: refused
    message: Mode string must be 'MIN_COMBINED'
    finding: not_implemented
    reason: XLA has only one mode of Dequantize.

  - id: quantizing/uniform/op=Convolution
    status: error
    kind: refused
    message: expects input dimension-numbers to be unique
    finding: not_implemented
    reason: XLA does not take the default dimension numbers of a quantized convolution.

  - id:
      - images/colours/bounded=x.1/*form=adjust_contrast
      - networks/batch_norm/bounded=x.0/dtype=float32,form=training,*
    wrong:
      - {id: 'images/colours/bounded=x.1/dtype=float32,form=adjust_contrast', output: result, expected: number, got: number, magnitude: [3.0e-06, 40.0]}
      - {id: 'images/colours/bounded=x.1/dtype=float32,form=adjust_contrast', output: result, expected: number, got: close, fraction: 0.36, allowances: 390000.0, magnitude: [0.0001, 40.0]}
      - {id: 'networks/batch_norm/bounded=x.0/dtype=float32,form=training,layout=NHWC', output: result 2, expected: number, got: close, allowances: 28000.0, magnitude: [0.002, 2.0e+19]}
    finding: count_from_the_bound

  - id:
      - images/resize/bounded=x.1/*
      - solving/determinant/bounded=a.1/*
      - xla/dynamic_slices/bounded=x.0/*
      - segments/bincount/bounded=weights.1/*form=DenseBincount
    devices: CPU
    wrong:
      - {id: 'images/resize/bounded=x.1/dtype=float32,method=*,size=12x12', output: result, expected: number, got: zero, fraction: 0.015, magnitude: [5.0e-41, 6.0e+39]}
      - {id: ['images/resize/bounded=x.1/dtype=float32,method=*,size=12x12', 'segments/bincount/bounded=weights.1/dtype=float32,form=DenseBincount', 'xla/dynamic_slices/bounded=x.0/dtype=float32,form=slice,index_dtype=int32'], output: result, expected: number, got: number, fraction: 0.5, magnitude: [8.0e-47, 6.0e+39]}
      - {id: ['images/resize/bounded=x.1/dtype=float32,method=*,size=12x12', 'solving/determinant/bounded=a.1/dtype=float32,n=4,op=det', 'xla/dynamic_slices/bounded=x.0/dtype=float32,form=slice,index_dtype=int32'], output: result, expected: number, got: nan}
      - {id: ['images/resize/bounded=x.1/dtype=float32,method=*,size=12x12', 'solving/determinant/bounded=a.1/dtype=float32,n=4,op=det', 'xla/dynamic_slices/bounded=x.0/dtype=float32,form=slice,index_dtype=int32'], output: result, expected: zero, got: nan, fraction: 0.058}
      - {id: 'images/resize/bounded=x.1/dtype=float32,method=bilinear,size=12x12', output: result, expected: number, got: inf, fraction: 0.04, magnitude: [1.0e-41, 1.0e+38]}
      - {id: 'images/resize/bounded=x.1/dtype=float32,method=bilinear,size=12x12', output: result, expected: zero, got: number, fraction: 0.0099}
      - {id: 'images/resize/bounded=x.1/dtype=float32,method=bilinear,size=12x12', output: result, expected: number, got: close, fraction: 0.046, allowances: 90000.0, magnitude: [2.0e-35, 4.0e+33]}
      - {id: 'images/resize/bounded=x.1/dtype=float32,method=bilinear,size=12x12', output: result, expected: zero, got: inf, fraction: 0.0029, sign: opposite}
      - {id: 'images/resize/bounded=x.1/dtype=float32,method=nearest,size=12x12', output: result, expected: number, got: inf, fraction: 0.0022, magnitude: [8.0e-47, 20.0]}
      - {id: 'images/resize/bounded=x.1/dtype=float32,method=nearest,size=12x12', output: result, expected: zero, got: zero, fraction: 0.0069, sign: opposite}
      - {id: 'images/resize/bounded=x.1/dtype=float32,method=nearest,size=12x12', output: result, expected: inf, got: number, fraction: 0.0044}
      - {id: 'images/resize/bounded=x.1/dtype=float32,method=nearest,size=12x12', output: result, expected: inf, got: inf, fraction: 0.0034}
      - {id: 'images/resize/bounded=x.1/dtype=float32,method=nearest,size=12x12', output: result, expected: inf, got: nan, fraction: 0.0032}
      - {id: 'images/resize/bounded=x.1/dtype=float32,method=nearest,size=12x12', output: result, expected: nan, got: number, fraction: 0.0029, copied: true}
      - {id: ['images/resize/bounded=x.1/dtype=float32,method=nearest,size=12x12', 'segments/bincount/bounded=weights.1/dtype=float32,form=DenseBincount'], output: result, expected: number, got: close, fraction: 0.12, allowances: 1700000.0}
      - {id: ['images/resize/bounded=x.1/dtype=float32,method=nearest,size=12x12', 'segments/bincount/bounded=weights.1/dtype=float32,form=DenseBincount'], output: result, expected: zero, got: number, fraction: 0.15}
      - {id: 'segments/bincount/bounded=weights.1/dtype=float32,form=DenseBincount', output: result, expected: number, got: zero, fraction: 0.12, magnitude: [4.0e-35, 3.0e+39]}
      - {id: 'solving/determinant/bounded=a.1/dtype=float32,n=4,op=slogdet', output: [result 0, result 1], expected: number, got: nan, magnitude: [9.0e-16, 300.0]}
      - {id: 'xla/dynamic_slices/bounded=x.0/dtype=float32,form=slice,index_dtype=int32', output: result, expected: zero, got: number, fraction: 0.05, value: [3.36e+38, 3.44e+38]}
      - {id: 'xla/dynamic_slices/bounded=x.0/dtype=float32,form=slice,index_dtype=int32', output: result, expected: inf, got: number, fraction: 0.013, value: [3.36e+38, 3.44e+38], sign: same}
      - {id: 'xla/dynamic_slices/bounded=x.0/dtype=float32,form=update,index_dtype=int32', output: result, fraction: 0.097, copied: true}
    finding: padding_is_read

  - id:
      - networks/pool/bounded=x.1/*op=avg_pool*
      - networks/pool/bounded=x.1/gradient/*op=max_pool3d,*
    wrong:
      - {id: 'networks/pool/bounded=x.1/dtype=float32,first=false,op=avg_pool1d,padding=SAME', output: result, got: 'float32[2,3,3]'}
      - {id: 'networks/pool/bounded=x.1/dtype=float32,first=false,op=avg_pool3d,padding=SAME', output: result, got: 'float32[2,3,4,2,3]'}
      - {id: 'networks/pool/bounded=x.1/gradient/dtype=float32,first=false,op=avg_pool1d,padding=SAME', output: gradient of x, expected: number, got: number, magnitude: [4.0e-45, 3.0e+39]}
      - {id: 'networks/pool/bounded=x.1/gradient/dtype=float32,first=false,op=avg_pool1d,padding=SAME', output: gradient of x, expected: number, got: close, fraction: 0.099, allowances: 470000.0, magnitude: [8.0e-21, 9.0e+33]}
      - {id: 'networks/pool/bounded=x.1/gradient/dtype=float32,first=false,op=avg_pool1d,padding=SAME', output: gradient of x, expected: zero, got: inf, fraction: 0.023}
      - {id: 'networks/pool/bounded=x.1/gradient/dtype=float32,first=false,op=avg_pool1d,padding=SAME', output: gradient of x, expected: zero, got: nan, fraction: 0.012}
      - {id: 'networks/pool/bounded=x.1/gradient/dtype=float32,first=false,op=avg_pool1d,padding=SAME', output: gradient of x, expected: inf, got: number, fraction: 0.018}
      - {id: 'networks/pool/bounded=x.1/gradient/dtype=float32,first=false,op=avg_pool1d,padding=SAME', output: gradient of x, expected: number, got: inf, fraction: 0.012}
      - {id: 'networks/pool/bounded=x.1/gradient/dtype=float32,first=false,op=avg_pool1d,padding=SAME', output: gradient of x, expected: number, got: nan, fraction: 0.012}
      - {id: 'networks/pool/bounded=x.1/gradient/dtype=float32,first=false,op=avg_pool1d,padding=SAME', output: gradient of x, expected: nan, got: number, fraction: 0.012}
      - {id: ['networks/pool/bounded=x.1/gradient/dtype=float32,first=false,op=avg_pool1d,padding=SAME', 'networks/pool/bounded=x.1/gradient/dtype=float32,first=false,op=max_pool3d,padding=SAME'], output: gradient of x, expected: number, got: zero, fraction: 0.054}
      - {id: ['networks/pool/bounded=x.1/gradient/dtype=float32,first=false,op=avg_pool1d,padding=SAME', 'networks/pool/bounded=x.1/gradient/dtype=float32,first=false,op=max_pool3d,padding=SAME'], output: gradient of x, expected: zero, got: number, fraction: 0.041}
      - {id: 'networks/pool/bounded=x.1/gradient/dtype=float32,first=false,op=avg_pool3d,padding=SAME', output: gradient of x, got: 'float32[2,6,4,5,3]'}
      - {id: 'networks/pool/bounded=x.1/gradient/dtype=float32,first=false,op=max_pool3d,padding=SAME', output: gradient of x, expected: number, got: number, fraction: 0.062, magnitude: [8.0e-47, 4.0e+39]}
      - {id: 'networks/pool/bounded=x.1/gradient/dtype=float32,first=false,op=max_pool3d,padding=SAME', output: gradient of x, expected: number, got: close, fraction: 0.0083, allowances: 790000.0, magnitude: [3.0e-34, 5.0e+34]}
      - {id: 'networks/pool/bounded=x.1/gradient/dtype=float32,first=false,op=max_pool3d,padding=SAME', output: gradient of x, expected: number, got: nan, fraction: 0.0013}
      - {id: 'networks/pool/bounded=x.1/gradient/dtype=float32,first=false,op=max_pool3d,padding=SAME', output: gradient of x, expected: zero, got: inf, fraction: 0.0019}
      - {id: 'networks/pool/bounded=x.1/gradient/dtype=float32,first=false,op=max_pool3d,padding=SAME', output: gradient of x, expected: zero, got: nan, fraction: 0.00097}
      - {id: 'networks/pool/bounded=x.1/gradient/dtype=float32,first=false,op=max_pool3d,padding=SAME', output: gradient of x, expected: inf, got: number, fraction: 0.0015}
      - {id: 'networks/pool/bounded=x.1/gradient/dtype=float32,first=false,op=max_pool3d,padding=SAME', output: gradient of x, expected: inf, got: zero, fraction: 0.0015}
      - {id: 'networks/pool/bounded=x.1/gradient/dtype=float32,first=false,op=max_pool3d,padding=SAME', output: gradient of x, expected: nan, got: number, fraction: 0.0015}
    finding: pooling_of_a_size
    reason: Pooling with SAME padding along a run-time size gives another shape or gradient.

  - id:
      - factorizations/square/bounded=a.1/*op=svd
      - factorizations/values_alone/bounded=a.0/dtype=float32,form=eigvalsh
      - images/blocks/bounded=x.0/gradient/*form=space_to_batch
      - images/blocks/bounded=x.3/gradient/*form=space_to_depth
      - segments/places/bounded=x.0/*form=invert_permutation
      - segments/reverse_sequence/bounded=x.1/*
      - solving/diagonals/bounded=x.1/*form=diag_part
      - solving/diagonals/bounded=x.2/*form=diag
      - solving/tensor_diagonals/bounded=x.0/dtype=float32,op=tensor_diag,*
      - solving/tensor_diagonals/bounded=x.0/gradient/*op=tensor_diag_part,*
    wrong:
      - {id: 'factorizations/square/bounded=a.1/dtype=float32,n=8,op=svd', output: result 1, got: 'float32[3,11,8]', value: [9.9e+299, 1.01e+300]}
      - {id: 'factorizations/values_alone/bounded=a.0/dtype=float32,form=eigvalsh', output: result, got: 'float32[6,3]'}
      - {id: 'images/blocks/bounded=x.0/gradient/dtype=float32,form=space_to_batch', output: gradient of x, got: 'float32[9,1,6,18]'}
      - {id: 'images/blocks/bounded=x.3/gradient/dtype=float32,form=space_to_depth', output: gradient of x, got: 'float32[6,2,6,21]'}
      - {id: 'segments/places/bounded=x.0/dtype=int32,form=invert_permutation', output: result, got: 'int32[22]'}
      - {id: 'segments/reverse_sequence/bounded=x.1/dtype=float32,axes=rows', output: result, got: 'float32[4,9,3]'}
      - {id: 'segments/reverse_sequence/bounded=x.1/gradient/dtype=float32,axes=rows', output: gradient of x, got: 'float32[4,9,3]'}
      - {id: 'solving/diagonals/bounded=x.1/dtype=float32,form=diag_part', output: result, got: 'float32[2,5]'}
      - {id: 'solving/diagonals/bounded=x.2/dtype=float32,form=diag', output: result, got: 'float32[2,3,8,5]'}
      - {id: 'solving/tensor_diagonals/bounded=x.0/dtype=float32,op=tensor_diag,size=4x4', output: result, got: 'float32[7,4,4,4]'}
      - {id: 'solving/tensor_diagonals/bounded=x.0/gradient/dtype=float32,op=tensor_diag_part,size=4x4', output: gradient of x, got: 'float32[7,4]'}
    finding: size_is_lost

  - id:
      - factorizations/derivative/bounded=a.0/*form=cholesky
      - factorizations/derivative/bounded=a.0/*form=eigh
      - factorizations/values_alone/bounded=a.0/gradient/*form=eigvalsh
    devices: CPU
    status: error
    kind: refused
    message: Dynamic input unexpectedly found for unsupported instruction
    blame: compiler
    finding: not_for_a_size
    reason: Not implemented for a run-time size.

  - id:
      - factorizations/derivative/bounded=a.0/*form=qr
      - solving/derivative/bounded=a.0/*form=inv
      - solving/derivative/bounded=a.0/*form=lower
      - solving/derivative/bounded=a.0/*form=solve
      - solving/general/bounded=*
      - solving/triangular/bounded=*
    devices: CPU
    status: error
    kind: refused
    message: dynamic_size != nullptr
    blame: compiler
    finding: not_for_a_size
    reason: A triangular solve is not implemented for a run-time size.

  - id: fourier/*/bounded=*
    devices: CPU
    status: error
    kind: refused
    message: Asked to propagate a dynamic dimension
    blame: compiler
    finding: not_for_a_size
    reason: Fourier transforms are not implemented for a run-time size, even that of the batch.

  - id:
      - images/patches/bounded=x.1/*
      - xla/conv/bounded=x.1/*
    devices: CPU
    status: error
    kind: refused
    message: Dynamic Spatial Convolution is not supported
    blame: compiler
    finding: not_for_a_size
    reason: Not implemented for a run-time size.

  - id: networks/transposed/bounded=*/gradient/*
    status: error
    kind: refused
    message: Dynamic output feature dim on convolution kernel
    blame: lowering
    finding: not_for_a_size
    reason: Not implemented for a run-time size.

  - id: solving/diagonals_derivative/bounded=x.0/gradient/form=set_diag
    status: error
    kind: refused
    message: Reading input as constant from a dynamic tensor
    blame: lowering
    finding: gradient_needs_a_size
    reason: The gradient needs a size at compile time.

  - id:
      - images/blocks/bounded=x.3/*form=depth_to_space
      - images/blocks/bounded=x.0/*form=batch_to_space
    status: error
    kind: refused
    message: is not divisible by
    finding: bounds_are_compared

  - id: segments/bincount/bounded=weights.1/*form=weights
    status: error
    kind: refused
    message: must be the same shape as
    finding: bounds_are_compared

  - id: xla/select_and_scatter/bounded=x.1/*
    status: error
    kind: refused
    message: Source shape does not match
    finding: bounds_are_compared

  - id: &factors_of_no_size
      - factorizations/square/bounded=*op=cholesky
      - factorizations/square/bounded=*op=eigh
      - xla/factorizations/bounded=a.0/*form=lower
    devices: CPU
    varies: true
    wrong: [{output: [result, result 0, result 1, program]}]
    finding: arbitrary_size
    reason: With a run-time size, the results of cholesky and eigh have arbitrary sizes.

  - id: *factors_of_no_size
    devices: CPU
    status: crash
    message: the worker was killed by SIG
    varies: true
    finding: arbitrary_size
    reason: With a run-time size, the results of cholesky and eigh have arbitrary sizes.

  - id: *factors_of_no_size
    devices: CPU
    status: error
    message: Encountered overflow when multiplying
    varies: true
    finding: arbitrary_size
    reason: With a run-time size, the results of cholesky and eigh have arbitrary sizes.

  # Rewrites, long axes and corners.
  - id: ["windows/in_a_library/form=mean_beside_padding,rows=1031", "sizes/long_axis/form=avg_pool3d-input0,n=65551"]
    devices: CPU
    tensorflow: ">=2.22"
    varies: true
    wrong:
      - {id: sizes, output: result, expected: number, got: number, fraction: 0.94, magnitude: [5.0e-07, 80.0], ratio: [3.96, 4.04], sign: same}
      - {id: windows, output: result, expected: number, got: number, ratio: [1.98, 2.02], sign: same}
    finding: window_beside_padding

  - id: windows/in_a_library/form=dilated_operand,rows=1031
    devices: CPU
    tensorflow: ">=2.22"
    varies: true
    wrong:  # Half of the result is uninitialised memory.
      - {output: result}
    finding: dilated_window_operand

  - id: windows/in_a_library/form=negative_padding_alone,*
    devices: CPU
    status: crash
    message: the worker was killed by SIGABRT
    finding: window_that_only_cuts

  - id: rewrites/movement/*,form=window_of_a_window
    devices: CPU
    wrong:
      - {output: result, fraction: 0.94, copied: true}
    finding: slice_of_a_dynamic_slice

  - id: rewrites/constants/form=counting_from_minus_zero
    devices: CPU
    wrong:
      - {output: result, expected: zero, got: zero, fraction: 0.17, sign: opposite}
    finding: constant_becomes_an_iota

  - id: rewrites/movement/dtype=float32,form=update_of_zeros_added
    devices: CPU
    wrong:
      - {output: result, expected: zero, got: zero, fraction: 0.026, sign: opposite}
    finding: plus_zero

  - id: edges/top_k_of_a_wider_value/dtype=bfloat16
    devices: CPU
    wrong:
      - {output: result, expected: number, got: close, allowances: 1.7}
    finding: top_k_truncates

  - id: corners/each/form=reduce_euclidean_norm.2
    wrong:
      - {output: result, expected: number, got: number, fraction: 0.35, magnitude: [0.01, 50.0], ratio: [0.99, 1.01], sign: opposite, copied: true}
    finding: norm_over_no_axes

  - id: corners/each/form=extract_patches.3
    status: crash
    message: the worker was killed by SIGSEGV
    finding: patches_without_channels

  - id: corners/each/form=tridiagonal_solve
    status: error
    kind: refused
    message: 'InvalidArgumentError: Slice dim size'
    finding: empty_tridiagonal_system

  - id: corners/each_backward/gradient/form=irfft2d.2
    status: error
    kind: refused
    message: "Expected begin["
    finding: cropped_transform_gradient

  - id:
      - sizes/long_axis_backward/gradient/form=irfft2d-input_tensor1,n=271
      - sizes/long_axis_backward/gradient/form=irfft2d-input_tensor1,n=65551
      - sizes/long_axis_backward/gradient/form=irfft2d-result2,n=271
      - sizes/long_axis_backward/gradient/form=irfft2d-result2,n=65551
    status: error
    kind: refused
    message: "Expected size["
    finding: cropped_transform_gradient

  - id:
      - corners/each_backward/gradient/form=irfft2d
      - corners/each_backward/gradient/form=rfft
      - corners/each_backward/gradient/form=rfft2d
      - corners/each_backward/gradient/form=rfft2d.2
      - corners/two_backward/gradient/form=irfft2d
      - corners/two_backward/gradient/form=rfft2d
      - sizes/long_axis_backward/gradient/form=rfft2d-input_tensor1,n=271
      - sizes/long_axis_backward/gradient/form=rfft2d-input_tensor2,n=271
      - sizes/long_axis_backward/gradient/form=rfft2d-input_tensor2,n=65551
    status: error
    message: Dimensions must be equal
    finding: cropped_transform_gradient

  - id: corners/each_backward/gradient/form=irfft
    status: error
    message: Fill dimensions must be
    finding: cropped_transform_gradient

  - id:
      - sizes/long_axis_backward/gradient/form=irfft-input_tensor0,n=271
      - sizes/long_axis_backward/gradient/form=irfft-input_tensor0,n=65551
      - sizes/long_axis_backward/gradient/form=irfft-input_tensor1,n=271
      - sizes/long_axis_backward/gradient/form=irfft-input_tensor1,n=65551
      - sizes/long_axis_backward/gradient/form=irfft2d-input_tensor2,n=271
      - sizes/long_axis_backward/gradient/form=irfft2d-input_tensor2,n=65551
    kind: value
    wrong:
      - {id: 'sizes/long_axis_backward/gradient/form=irfft-input_tensor0,n=*', output: gradient of x, expected: zero, got: number, fraction: 0.84}
      - {id: 'sizes/long_axis_backward/gradient/form=irfft-input_tensor1,n=*', output: gradient of x, expected: zero, got: number, value: [0.148, 38.6]}
      - {id: 'sizes/long_axis_backward/gradient/form=irfft2d-input_tensor2,n=*', output: gradient of x, expected: zero, got: number, value: [0.392, 16.3]}
    finding: cropped_transform_gradient

  - id:
      - corners/two_backward/gradient/form=getitem.14
      - corners/two_backward/gradient/form=getitem.15
      - corners/two_backward/gradient/form=getitem.16
      - corners/two_backward/gradient/form=getitem.17
      - corners/two_backward/gradient/form=getitem.18
      - corners/two_backward/gradient/form=getitem.21
      - corners/two_backward/gradient/form=getitem.22
      - corners/two_backward/gradient/form=getitem.23
      - corners/two_backward/gradient/form=getitem.24
      - corners/two_backward/gradient/form=getitem.25
      - corners/two_backward/gradient/form=getitem.27
      - corners/two_backward/gradient/form=getitem.28
      - corners/two_backward/gradient/form=getitem.29
    kind: shape
    wrong:
      - {id: [corners/two_backward/gradient/form=getitem.14, corners/two_backward/gradient/form=getitem.16], output: gradient of x, got: 'float32[1,2]', value: [0.0, 0.0]}
      - {id: corners/two_backward/gradient/form=getitem.15, output: gradient of x, got: 'float32[5,9,7]', value: [0.0, 0.0]}
      - {id: corners/two_backward/gradient/form=getitem.17, output: gradient of x, got: 'float32[5,5]', value: [0.0, 0.0]}
      - {id: corners/two_backward/gradient/form=getitem.18, output: gradient of x, got: 'float32[4]', value: [0.0, 0.0]}
      - {id: corners/two_backward/gradient/form=getitem.21, output: gradient of x, got: 'float32[5,10]', value: [0.0, 0.0]}
      - {id: corners/two_backward/gradient/form=getitem.22, output: gradient of x, got: 'float32[4,0,7]'}
      - {id: corners/two_backward/gradient/form=getitem.23, output: gradient of x, got: 'float32[5,5,1,7]', value: [0.0, 0.0]}
      - {id: corners/two_backward/gradient/form=getitem.24, output: gradient of x, got: 'float32[3,4]', value: [0.0, 0.0]}
      - {id: corners/two_backward/gradient/form=getitem.25, output: gradient of x, got: 'float32[15,5]', value: [0.0, 0.0]}
      - {id: corners/two_backward/gradient/form=getitem.27, output: gradient of x, got: 'float32[3,5]', value: [0.0, 0.0]}
      - {id: corners/two_backward/gradient/form=getitem.28, output: gradient of x, got: 'float32[6]', value: [0.0, 0.0]}
      - {id: corners/two_backward/gradient/form=getitem.29, output: gradient of x, got: 'float32[4,6]', value: [0.0, 0.0]}
    finding: empty_strided_slice

  - id:
      - corners/each_backward/gradient/form=sort
      - corners/each_backward/gradient/form=top_k
      - corners/two_backward/gradient/form=sort
    status: error
    kind: refused
    message: Requires delta != 0
    finding: gradient_of_nothing

  - id:
      - corners/each_backward/gradient/form=extract_patches.3
      - corners/each_backward/gradient/form=gather.3
      - corners/two_backward/gradient/form=gather.2
    status: error
    kind: refused
    message: UnsortedSegmentSum requires indices shape
    finding: gradient_of_nothing

  - id:
      - corners/each_backward/gradient/form=conv1d.2
      - corners/each_backward/gradient/form=conv2d.2
      - corners/each_backward/gradient/form=conv3d.2
      - corners/each_backward/gradient/form=conv3d_transpose.2
      - corners/two_backward/gradient/form=conv2d.3
      - corners/two_backward/gradient/form=conv3d
      - corners/two_backward/gradient/form=conv3d.2
    status: error
    kind: refused
    message: has a non-positive dimension
    finding: gradient_of_nothing

  - id: corners/each_backward/gradient/form=tridiagonal_solve
    status: error
    message: in both shapes must be equal
    finding: gradient_of_nothing

  - id: corners/each_backward/gradient/form=reduce_euclidean_norm.2
    kind: value
    wrong:
      - {output: gradient of x, expected: number, got: number, fraction: 0.36, magnitude: [0.02, 70.0], ratio: [0.99, 1.01], sign: opposite, copied: true}
    finding: norm_over_no_axes

  - id:
      - corners/each_backward/gradient/form=foldr
      - corners/two_backward/gradient/form=while_loop
    status: error
    kind: refused
    message: Update dim size 1 greater
    finding: not_implemented

  - id:
      - corners/each_backward/gradient/form=while_loop
      - corners/each_backward/gradient/form=while_loop.3
      - corners/two_backward/gradient/form=while_loop.2
      - corners/two_backward/gradient/form=while_loop.3
    status: error
    kind: refused
    message: requires a fixed tensor list size
    finding: unbounded_loop_gradient

  # Under auto-clustering.
  - id: &returned_twice elementwise/arithmetic/bounded=x.0/gradient/dtype=float32,op=add
    devices: cpu-cluster
    varies: true
    finding: arbitrary_size
    wrong:
      - {output: [gradient of x, gradient of y]}

  - id: *returned_twice
    devices: cpu-cluster
    status: crash
    message: the worker was killed by SIG
    varies: true
    finding: arbitrary_size

  - id: control/reshaped_in_a_loop
    devices: cpu-cluster
    kind: shape
    finding: reshape_in_a_clustered_loop
    wrong:
      - {output: result, got: 'float32[0]'}

  - id: functions/derivative/gradient/dtype=*,op=square
    devices: cpu-cluster
    kind: value
    finding: grappler_rewrites
    wrong:
      - {id: ['functions/derivative/gradient/dtype=bfloat16,op=square', 'functions/derivative/gradient/dtype=float16,op=square', 'functions/derivative/gradient/dtype=float32,op=square'], output: gradient of x, expected: number, got: inf, fraction: 0.003, sign: same}
      - {id: ['functions/derivative/gradient/dtype=bfloat16,op=square', 'functions/derivative/gradient/dtype=float16,op=square', 'functions/derivative/gradient/dtype=float32,op=square'], output: gradient of x, expected: zero, got: nan, fraction: 0.001}
      - {id: ['functions/derivative/gradient/dtype=bfloat16,op=square', 'functions/derivative/gradient/dtype=float32,op=square'], output: gradient of x, expected: number, got: nan, fraction: 0.001}
      - {id: 'functions/derivative/gradient/dtype=float64,op=square', output: gradient of x, fraction: 0.0032, copied: true}

  - id:
      - simplifier/one_special/dtype=*,form=not_less,kind=not_a_number
      - simplifier/one_special/dtype=*,form=power_half,kind=infinite
      - simplifier/one_special/dtype=*,form=power_half,kind=zero
      - simplifier/one_special/dtype=*,form=power_minus_half,kind=infinite
      - simplifier/one_special/dtype=*,form=power_minus_half,kind=zero
      - simplifier/one_special/dtype=*,form=zero_minus,kind=zero
      - simplifier/two_special/dtype=*,form=not_less,kind=not_a_number
    devices: cpu-cluster
    kind: value
    finding: grappler_rewrites
    reason: Under auto-clustering, Grappler applies identities that do not hold for NaN, infinity or a zero's sign.
    wrong:
      - {id: ['simplifier/one_special/dtype=*,form=not_less,kind=not_a_number', 'simplifier/two_special/dtype=*,form=not_less,kind=not_a_number'], output: result, expected: number, got: zero, sign: same}
      - {id: 'simplifier/one_special/dtype=*,form=power_half,kind=infinite', output: result, expected: inf, got: nan, fraction: 0.63}
      - {id: ['simplifier/one_special/dtype=*,form=power_half,kind=zero', 'simplifier/one_special/dtype=*,form=zero_minus,kind=zero'], output: result, expected: zero, got: zero, fraction: 0.63, sign: opposite}
      - {id: 'simplifier/one_special/dtype=*,form=power_minus_half,kind=infinite', output: result, expected: zero, got: nan, fraction: 0.63}
      - {id: 'simplifier/one_special/dtype=*,form=power_minus_half,kind=zero', output: result, expected: inf, got: inf, fraction: 0.63, sign: opposite}

  - id: selecting/partition/bounded=data.0/gradient/dtype=float32,mode=parameter,of_partitions=9,parts=2
    devices: cpu-cluster
    status: error
    kind: refused
    message: 'Reading input as constant from a dynamic tensor is not yet supported. Xla shape'
    finding: not_for_a_size

  - id: selecting/sizes_from_a_mask/gradient/count=*,op=slice_from
    devices: cpu-cluster
    status: error
    kind: refused
    message: low_pad in Pad op has to be static
    finding: not_for_a_size

  - id: segments/places/bounded=x.0/dtype=int32,form=invert_permutation
    devices: cpu-cluster
    status: error
    kind: refused
    message: Dynamic reshape is not implemented
    finding: not_for_a_size

  - id: [images/resize/bounded=x.1/*, xla/dynamic_slices/bounded=x.0/*]
    devices: cpu-cluster
    finding: padding_is_read
    reason: The result depends on the padding of a run-time size, which here holds whatever the mask left.
    wrong:
      - {output: result}

  - id: kernels/derivative/gradient/op=SoftsignGrad
    devices: cpu-cluster
    finding: grappler_rewrites
    reason: Under auto-clustering, Grappler regroups a product, which may then underflow.
    varies: true
    wrong:
      - {output: gradient of x, expected: number, got: zero, fraction: 0.01, magnitude: [0, 1e-36]}

  - id:
      - solving/diagonals_derivative/bounded=x.0/gradient/form=set_diag
      - control/counter_alone/loop=never_entered,mode=constant
      - control/counter_alone/loop=past_the_bound,mode=constant
      - control/switch_case/bounded=x.0/dtype=float32,fallback=default,mode=parameter
      - control/trips/dtype=*,constants=all,distance=-1,start=*,stride=2,test=less_equal
      - control/trips/dtype=*,constants=all,distance=-1,start=*,stride=3,test=less_equal
      - control/trips/dtype=*,constants=all,distance=1,start=-3,stride=2,test=less
      - control/trips/dtype=*,constants=all,distance=1,start=-3,stride=3,test=less
      - control/trips/dtype=*,constants=all,distance=1,start=0,stride=2,test=less
      - control/trips/dtype=*,constants=all,distance=1,start=0,stride=3,test=less
      - control/trips/dtype=*,constants=all,distance=2,start=-3,stride=3,test=less
      - indexing/scatter_update/bounded=updates.1/dtype=float32,index_dtype=int32,n=19
      - indexing/scatter_update/bounded=updates.1/gradient/dtype=float32,index_dtype=int32,n=19
      - indexing/scatter_update/bounded=x.1/dtype=float32,index_dtype=int32,n=19
      - indexing/scatter_update/bounded=x.1/gradient/dtype=float32,index_dtype=int32,n=19
      - selecting/branches_of_two_shapes/gradient/form=empty
      - selecting/branches_of_two_shapes/gradient/form=longer
      - selecting/branches_of_two_shapes/gradient/form=summed
      - variables/as_a_counter/dtype=*,form=updated_by_the_condition
      - variables/in_loops/count=*,form=row_by_row
      - variables/made_from_a_draw
      - simplifier/derived_constant/dtype=float16,form=over_over
    devices: cpu-cluster
    status: pass
    reason: TensorFlow's executor runs the loop or the branch, or Grappler has rewritten the program before XLA gets it.

  # Under fast math.
  - id:
      - networks/losses/*gradient/dtype=float32,form=norm
      - special/one_operand_derivative/*gradient/dtype=float32,op=bessel_i0
      - special/usual/*gradient/dtype=float32,op=igammac
    devices: cpu-fast-math
    varies: true
    wrong:
      - {id: ['networks/losses/bounded=x.1/gradient/dtype=float32,form=norm', 'special/one_operand_derivative/bounded=x.0/gradient/dtype=float32,op=bessel_i0', 'special/one_operand_derivative/gradient/dtype=float32,op=bessel_i0'], output: gradient of x, expected: number, got: inf, fraction: 0.004, sign: same}
      - {id: 'special/usual/gradient/dtype=float32,op=igammac', output: gradient of x, expected: number, got: zero, fraction: 0.00017, sign: same}
    finding: fast_math_regroups
    reason: With fast math, a product in a gradient is regrouped, and leaves the range.

  - id:
      - special/one_operand_derivative/*gradient/dtype=float32,op=erfinv
      - special/one_operand_derivative/*gradient/dtype=float32,op=ndtri
    devices: cpu-fast-math
    varies: true
    wrong:
      - {id: 'special/one_operand_derivative/gradient/dtype=float32,op=erfinv', output: gradient of x, expected: inf, got: number, fraction: 0.0098, value: [1.14e+38, 4.66e+38], sign: same}
      - {id: 'special/one_operand_derivative/gradient/dtype=float32,op=ndtri', output: gradient of x, expected: inf, got: number, fraction: 0.012, sign: same}
    finding: fast_math_regroups
    reason: With fast math, an exp that overflows is finite where it is multiplied.

  - id: special/nextafter/*gradient/*
    devices: cpu-fast-math
    wrong:
      - {output: gradient of y, expected: nan, got: zero, fraction: 0.023, sign: positive}
    finding: fast_math_drops_nan
    reason: With fast math, x * 0 is 0 for NaN and infinity too.

  - id: [special/huge_parameters, special/anywhere/*op=betainc]
    devices: cpu-fast-math
    wrong:
      - {id: 'special/anywhere/dtype=*,op=betainc', output: result, expected: number, got: nan, fraction: 0.081, magnitude: [0.03, 20.0]}
      - {id: 'special/anywhere/dtype=*,op=betainc', output: result, expected: zero, got: number, fraction: 0.0021}
      - {id: 'special/anywhere/dtype=*,op=betainc', output: result, expected: zero, got: nan, fraction: 0.11}
      - {id: 'special/anywhere/dtype=float32,op=betainc', output: result, expected: number, got: number, fraction: 0.0013, magnitude: [1.0e-39, 20.0], sign: same}
      - {id: 'special/anywhere/dtype=float32,op=betainc', output: result, expected: number, got: close, fraction: 0.0014, allowances: 1200.0}
      - {id: 'special/anywhere/dtype=float32,op=betainc', output: result, expected: number, got: zero, fraction: 0.00095, magnitude: [7.0e-40, 20.0], sign: same}
      - {id: 'special/anywhere/dtype=float32,op=betainc', output: result, expected: number, got: inf, fraction: 0.0004}
      - {id: 'special/anywhere/dtype=float64,op=betainc', output: result, expected: number, got: number, fraction: 0.0022, magnitude: [2.0e-309, 20.0]}
      - {id: 'special/anywhere/dtype=float64,op=betainc', output: result, expected: number, got: close, fraction: 0.00084, allowances: 2100000.0}
      - {id: 'special/anywhere/dtype=float64,op=betainc', output: result, expected: number, got: zero, fraction: 0.0014}
      - {id: special/huge_parameters, output: result, expected: number, got: close, allowances: 920.0}
    finding: fast_math_regroups
    reason: With fast math, betainc of a huge parameter is wrong by other amounts.

  - id:
      - images/resize_derivative/gradient/dtype=float32,centres=half,size=9x15
      - solving/diagonal_of_zeros/op=*art
    devices: cpu-fast-math
    status: pass
    reason: With fast math, the pixel is rounded to the right side, and adding zero is left out.

  # PJRT's CPU client is of the type CPU, so these are its differences from TensorFlow.
  - id:
      - elementwise/extremes_with_nan
      - edges/nan_in_an_extreme
      - edges/nan_in_a_clip
      - edges/nan_in_another_extreme/op=cumulative_logsumexp
      - edges/nan_in_another_extreme/op=*quant*
      - edges/nan_in_another_extreme/op=tensor_scatter_*
      - edges/nan_in_one_part/*op=abs,part=imag
      - edges/nan_in_one_part/*op=s*,part=imag
      - functions/sizes/*op=relu6,shape=scalar
    devices: pjrt-cpu*
    status: pass
    reason: jaxlib turns xla_cpu_enable_fast_min_max off, whatever XLA_FLAGS says.

  - id: [concat/sub_byte, stack/sub_byte, split/sub_byte, unstack/sub_byte, shaping/sub_byte/dtype=int4*,
         shaping/sub_byte/dtype=uint4*, indexing/gather_narrow_dtypes/*int4]
    devices: pjrt-cpu*
    status: pass
    reason: The same programs are right when PJRT passes the 4-bit integers in and out.

  - id: simplifier/derived_constant/dtype=float16,form=over_over
    devices: pjrt-cpu*
    status: pass
    reason: jaxlib merges the reciprocals of these divisors, and their product is still in range.

  - id: ["edges/below_a_branch_cut/*op=sqrt", "functions/complex/dtype=*op=sqrt"]
    devices: pjrt-cpu*
    varies: true
    finding: jaxlib_branch_cut
    wrong:
      - {id: 'edges/below_a_branch_cut/dtype=*,op=sqrt', output: result, expected: number, got: number, fraction: 0.63, ratio: [0.99, 1.01], sign: opposite}
      - {id: 'functions/complex/dtype=*,op=sqrt', output: result, expected: number, got: number, fraction: 0.0015, ratio: [0.99, 1.01], sign: opposite}

  - id:
      - functions/real/dtype=float64,op=log1p
      - functions/real/dtype=float64,op=atanh
      - functions/complex/dtype=complex128,op=log*
      - functions/complex_power/gradient/dtype=complex128
    devices: pjrt-cpu*
    varies: true
    finding: jaxlib_accuracy
    wrong:
      - {id: 'functions/complex/dtype=complex128,op=*', output: result, expected: number, got: close, fraction: 0.004, allowances: 8.0}
      - {id: functions/complex_power/gradient/dtype=complex128, output: gradient of y, expected: number, got: close, fraction: 0.0015, allowances: 4.0}
      - {id: 'functions/real/dtype=float64,op=*', output: result, expected: number, got: close, fraction: 0.029, allowances: 52.0, magnitude: [0.02, 9.0]}

  - id:
      - special/one_operand/dtype=float64,op=erfinv
      - special/one_operand/dtype=float64,op=ndtri
      - special/quantiles/dtype=float64,*
    devices: pjrt-cpu*
    varies: true
    finding: jaxlib_accuracy
    reason: In jaxlib 0.10, float64 log1p errs near -0.41, and so erfinv does near 0.64.
    wrong:
      - {output: result, expected: number, got: close, fraction: 0.003, allowances: 4.0}

  - id: factorizations/scaled/dtype=float32,op=eigh,scale=huge_matrix
    devices: pjrt-cpu*
    varies: true
    finding: jaxlib_accuracy
    reason: In jaxlib 0.10, eigh is wrong for a matrix with a huge norm.
    wrong:
      - {output: residual A - V E V' of eigh, expected: zero, got: number, value: [0.05, 2]}

  - id: elementwise/exp_to_its_limits/dtype=float32,limit=105
    devices: pjrt-cpu*
    varies: true
    finding: jaxlib_accuracy
    reason: In jaxlib 0.10, float32 exp errs by 4 ULP just below overflow.
    wrong:
      - {output: result, expected: number, got: close, fraction: 0.0025, allowances: 2.7}

  - id: simplifier/one_special/dtype=bfloat16,form=abs_not_negative,kind=not_a_number
    devices: pjrt-cpu*
    status: pass
    reason: jaxlib does not apply this rewrite in bfloat16.

  - id: simplifier/no_overflow_as_written/dtype=float[36]?,form=over_exp
    devices: pjrt-cpu*
    varies: true
    finding: jaxlib_exp_divisor
    wrong:
      - {output: result, expected: number, got: zero, sign: same}

  - id: found/half_svd
    wrong:
      - {output: result, expected: number, got: zero}
      - {output: result, expected: number, got: close, allowances: 5.3}
    finding: half_svd

  - id: found/size_inference_trips
    devices: CPU
    status: error
    kind: refused
    message: "dynamic_size != nullptr"
    finding: size_inference_trips

  - id: found/narrow_quantized_range
    status: error
    kind: refused
    message: "TF to XLA legalization failed"
    finding: narrow_quantized_range

  - id: found/empty_pool_gradient
    kind: shape
    wrong:
      - {output: gradient of x, got: 'float32[1,1,1,5,2]', value: [0.0, 0.0]}
    finding: empty_pool_gradient

  - id: found/empty_sequences
    status: error
    kind: refused
    message: "in gather op is out of range"
    finding: empty_sequences

  - id: found/narrow_convolution
    devices: CPU
    wrong:
      - {output: result, expected: number, got: number, fraction: 0.42, ratio: [0.649, 0.663], sign: same}
      - {output: result, expected: number, got: zero, fraction: 0.84, sign: same}
    finding: narrow_convolution

  - id: found/rounded_integers
    status: error
    kind: refused
    message: "must be real-valued floating-point"
    finding: rounded_integers

  - id: found/loops_in_a_row/times=[34]
    status: error
    kind: refused
    message: "Cannot find body function"
    finding: loops_in_a_row

  - id: found/too_many_batch_axes
    devices: CPU
    status: crash
    message: the worker was killed by SIG
    finding: too_many_batch_axes

  - id: found/sizes_that_do_not_fit
    devices: CPU
    kind: missing_error
    varies: true
    finding: sizes_that_do_not_fit

  - id: found/sizes_that_do_not_fit
    devices: CPU
    status: crash
    message: the worker was killed by SIG
    varies: true
    finding: sizes_that_do_not_fit

  - id: found/where_of_a_search
    devices: CPU
    status: crash
    message: the worker was killed by SIG
    varies: true
    finding: where_of_a_search

  - id:
      - found/subnormals_after_zeros/dtype=bfloat16
      - kernels/movement_without_a_gradient/dtype=bfloat16,op=ZerosLike
      - kernels/movement_without_a_gradient/dtype=bfloat16,op=OnesLike
      - bounded/concat/dtype=bfloat16,axis=0,*
      - selecting/unique/dtype=bfloat16,n=1,*
      - lists/write_and_read/dtype=bfloat16,shape=3x2
    devices: CPU
    varies: true
    finding: bfloat16_moves_flush
    wrong:
      - {output: [result, result 0], expected: number, got: zero, magnitude: [9e-41, 1.17e-38], sign: same}

  - id: found/linspace_to_infinity
    finding: linspace_start
    wrong:
      - {id: "*n=1", output: result, expected: number, got: nan}
      - {id: "*n=4", output: result, expected: number, got: nan, fraction: 0.25}

  - id: "kernels/one_operand/dtype=*,op=LinSpace"
    varies: true
    finding: linspace_start
    wrong:
      - {output: result, got: nan, fraction: 0.036}

  # What the worker has run before decides whether it shows.
  - id: [found/one_resize_gradient_after_another, "sizes/long_axis_backward/gradient/form=resize-result2,n=65551"]
    devices: CPU
    varies: true
    finding: one_resize_gradient_after_another
    wrong:
      - {output: [result, gradient of x], expected: number, got: nan}

  - id:
      - functions/binary/bounded=x.0/dtype=float32,op=atan2
      - functions/binary/dtype=bfloat16,op=atan2
      - functions/binary/dtype=float32,op=atan2
      - functions/binary_forms/dtype=bfloat16,constant=none,left=19x1,op=atan2,right=1x19
      - functions/binary_forms/dtype=float32,constant=none,left=19x1,op=atan2,right=1x19
      - functions/binary_forms/dtype=float32,constant=none,left=scalar,op=atan2,right=67
      - functions/complex/dtype=complex64,op=angle
      - side_by_side/two_floats/dtype=bfloat16
      - side_by_side/two_floats/dtype=float32
    devices: CPU
    finding: angle_of_subnormals
    wrong:
      - {id: ['functions/binary/bounded=x.0/dtype=float32,op=atan2', 'functions/binary/dtype=*,op=atan2', 'functions/binary_forms/dtype=*,constant=none,left=*,op=atan2,right=*', 'functions/complex/dtype=complex64,op=angle'], output: result, expected: number, got: nan, fraction: 0.0079}
      - {id: side_by_side/two_floats, output: result 5, expected: number, got: nan, fraction: 0.0057, magnitude: [4.0e-07, 60.0]}

  - id:
      - reductions/first_extreme/bounded=x.0/dtype=float32,axis=0,n=7,op=*
      - reductions/first_extreme/bounded=x.1/dtype=float32,axis=-1,n=7,op=*
    finding: argmax_points_into_the_padding
    wrong:
      - {output: [result 0, result 1], expected: number, got: number, fraction: 0.022, ratio: [1.15, 1.18], sign: same}

  - id:
      - functions/every_half/dtype=bfloat16,op=atan
    devices: CPU
    varies: true
    finding: atan_without_avx
    wrong:
      - {output: result, expected: number, got: close, fraction: 0.52, allowances: 14.0, magnitude: [2.0e-41, 30.0]}

  - id:
      - kernels/movement/gradient/dtype=bfloat16,op=MatrixDiagV2
      - kernels/movement/gradient/dtype=complex128,op=MatrixDiagV2
      - kernels/movement/gradient/dtype=complex128,op=MatrixSetDiagV2
      - kernels/movement/gradient/dtype=complex64,op=MatrixDiagV2
    finding: band_gradient_alignment
    wrong:
      - {id: 'kernels/movement/gradient/dtype=bfloat16,op=MatrixDiagV2', output: gradient of x, expected: number, got: nan, fraction: 0.005}
      - {id: 'kernels/movement/gradient/dtype=complex128,op=MatrixDiagV2', output: gradient of x, expected: inf, got: number, fraction: 0.005, value: [9.9e+299, 1.01e+300], copied: true}
      - {id: 'kernels/movement/gradient/dtype=complex128,op=MatrixSetDiagV2', output: gradient of y, expected: inf, got: zero, fraction: 0.004, sign: same}
      - {id: 'kernels/movement/gradient/dtype=complex64,op=MatrixDiagV2', output: gradient of x, expected: inf, got: number, fraction: 0.005, value: [0.99, 1.01], copied: true}

  - id:
      - raw_ops/unary/dtype=float32,op=raw_ops.BesselI0e
      - raw_ops/unary/gradient/dtype=float32,op=raw_ops.BesselI0e
      - special/one_operand/bounded=x.0/dtype=float32,op=bessel_i0
      - special/one_operand/bounded=x.0/dtype=float32,op=bessel_i0e
      - special/one_operand/dtype=*,op=bessel_i0
      - special/one_operand/dtype=float32,op=bessel_i0e
      - special/one_operand_derivative/bounded=x.0/gradient/dtype=float32,op=bessel_i0e
      - special/one_operand_derivative/gradient/dtype=float32,op=bessel_i0e
    finding: bessel_leaves_its_range
    wrong:
      - {id: ['raw_ops/unary/dtype=float32,op=raw_ops.BesselI0e', 'special/one_operand/bounded=x.0/dtype=float32,op=bessel_i0e', 'special/one_operand/dtype=float32,op=bessel_i0e'], output: result, expected: number, got: close, fraction: 0.6, allowances: 0.89, magnitude: [0.06, 20.0]}
      - {id: ['raw_ops/unary/gradient/dtype=float32,op=raw_ops.BesselI0e', 'special/one_operand_derivative/bounded=x.0/gradient/dtype=float32,op=bessel_i0e', 'special/one_operand_derivative/gradient/dtype=float32,op=bessel_i0e'], output: gradient of x, expected: number, got: close, fraction: 0.0056, allowances: 0.91}
      - {id: ['special/one_operand/bounded=x.0/dtype=float32,op=bessel_i0', 'special/one_operand/dtype=bfloat16,op=bessel_i0', 'special/one_operand/dtype=float32,op=bessel_i0', 'special/one_operand/dtype=float64,op=bessel_i0'], output: result, expected: number, got: close, fraction: 0.015, allowances: 0.92, magnitude: [0.06, 20.0]}
      - {id: 'special/one_operand/dtype=float16,op=bessel_i0', output: result, expected: number, got: close, fraction: 0.13, allowances: 1.1, magnitude: [0.06, 20.0]}

  - id:
      - factorizations/square/dtype=complex128,n=33,op=eigh
      - factorizations/square/dtype=complex64,n=33,op=eigh
    finding: complex_eigenvalues
    wrong:
      - {output: residual A - V E V' of eigh, expected: zero, got: nan, fraction: 0.39}
      - {output: residual A - V E V' of eigh, expected: zero, got: number, fraction: 0.49, sign: same}
      - {output: residual values out of order of eigh, expected: zero, got: number, fraction: 0.77, value: [4.85, 11.2], sign: same}

  - id:
      - reductions/running/gradient/dtype=complex128,exclusive=*,op=cumprod,reverse=*
      - reductions/running/gradient/dtype=complex64,exclusive=false,op=cumprod,reverse=false
      - reductions/running/gradient/dtype=complex64,exclusive=true,op=cumprod,reverse=true
      - segments/unsorted/gradient/dtype=complex128,n=7,op=unsorted_segment_prod
      - special/unless_zero/gradient/dtype=complex128,op=xdivy
    finding: complex_gradients
    wrong:
      - {id: 'reductions/running/gradient/dtype=complex128,exclusive=*,op=cumprod,reverse=*', output: gradient of x, expected: number, got: number, fraction: 0.76, magnitude: [5.0e-07, 2.0e+301]}
      - {id: 'reductions/running/gradient/dtype=complex128,exclusive=false,op=cumprod,reverse=*', output: gradient of x, expected: inf, got: number, fraction: 0.0016}
      - {id: ['reductions/running/gradient/dtype=complex128,exclusive=false,op=cumprod,reverse=false', 'reductions/running/gradient/dtype=complex128,exclusive=*,op=cumprod,reverse=true'], output: gradient of x, expected: number, got: close, fraction: 0.028, allowances: 24000000000000.0, magnitude: [0.004, 2.0e+301]}
      - {id: 'reductions/running/gradient/dtype=complex64,exclusive=false,op=cumprod,reverse=false', output: gradient of x, expected: inf, got: number, fraction: 0.00042, sign: same}
      - {id: 'reductions/running/gradient/dtype=complex64,exclusive=true,op=cumprod,reverse=true', output: gradient of x, expected: inf, got: number, fraction: 0.00021, value: [2.87e+19, 2.93e+19]}
      - {id: 'segments/unsorted/gradient/dtype=complex128,n=7,op=unsorted_segment_prod', output: gradient of x, expected: number, got: number, fraction: 0.49, magnitude: [6.0e-59, 2.0e+301], ratio: [0.99, 1.01]}
      - {id: 'special/unless_zero/gradient/dtype=complex128,op=xdivy', output: gradient of y, expected: number, got: close, fraction: 0.047, allowances: 62000000000000.0, magnitude: [1.0e-215, 9.0e+255]}

  - id:
      - functions/complex/dtype=*,op=log1p
      - special/unless_zero/dtype=complex128,op=xlog1py
      - special/unless_zero/dtype=complex64,op=xlog1py
      - special/unless_zero/gradient/dtype=complex128,op=xlog1py
      - special/unless_zero/gradient/dtype=complex64,op=xlog1py
    devices: CPU
    finding: complex_log1p_of_minus_one
    wrong:
      - {id: ['functions/complex/dtype=*,op=log1p', 'special/unless_zero/dtype=complex128,op=xlog1py'], output: result, expected: inf, got: zero, fraction: 0.00057, sign: opposite}
      - {id: 'special/unless_zero/dtype=*,op=xlog1py', output: result, expected: nan, got: zero, fraction: 0.0004, sign: positive}
      - {id: 'special/unless_zero/gradient/dtype=complex128,op=xlog1py', output: gradient of x, expected: nan, got: zero, fraction: 0.0005}
      - {id: 'special/unless_zero/gradient/dtype=complex128,op=xlog1py', output: gradient of y, expected: number, got: close, fraction: 0.056, allowances: 69000000000000.0, magnitude: [1.0e-270, 1.0e+236]}
      - {id: 'special/unless_zero/gradient/dtype=complex64,op=xlog1py', output: gradient of x, expected: inf, got: zero, fraction: 0.00066}

  - id:
      - functions/complex_derivative/gradient/dtype=complex128,op=sqrt
    finding: complex_root_gradients
    wrong:
      - {output: gradient of z, expected: number, got: number, magnitude: [4.0e-307, 2.0e+301], ratio: [0.99, 1.01]}

  - id:
      - functions/complex/dtype=complex128,op=sign
    blame: lowering
    finding: complex_steps_overflow
    wrong:
      - {output: result, expected: number, got: zero, fraction: 0.0012, sign: same}

  - id:
      - windows/conv2d/bounded=x.3/dtype=float32,form=strided,layout=NHWC,padding=*
      - windows/depthwise/bounded=x.0/gradient/dtype=float32,copies=3,kernel=3x3,padding=*,stride=2
    devices: CPU
    finding: convolution_of_a_size
    wrong:
      - {id: 'windows/conv2d/bounded=x.3/dtype=float32,form=strided,layout=NHWC,padding=*', output: result, expected: inf, got: zero, fraction: 0.043}
      - {id: 'windows/conv2d/bounded=x.3/dtype=float32,form=strided,layout=NHWC,padding=SAME', output: result, expected: inf, got: nan, fraction: 0.012}
      - {id: 'windows/depthwise/bounded=x.0/gradient/dtype=float32,copies=3,kernel=3x3,padding=*,stride=2', output: gradient of filter, expected: inf, got: nan, fraction: 0.0071}

  - id:
      - elementwise/divide/gradient/dtype=complex128
      - elementwise/divide/gradient/dtype=complex64
    devices: CPU
    finding: divisors_merged
    wrong:
      - {output: gradient of y, expected: number, got: zero, fraction: 0.0092, magnitude: [2.0e-299, 5.0e+259]}
      - {output: gradient of y, expected: number, got: nan, fraction: 0.00038}

  - id:
      - factorizations/square/dtype=*,n=33,op=eigh
      - factorizations/square/dtype=*,n=127,op=eigh
      - factorizations/square/dtype=float32,n=128,op=eigh
      - factorizations/square/dtype=float64,n=129,op=eigh
      - xla/factorizations/dtype=float32,form=lower
      - xla/factorizations/dtype=float64,form=lower
    devices: CPU
    finding: eigh_loses_a_nan
    wrong:
      - {id: 'factorizations/square/dtype=*,n=*,op=eigh', output: residual count of lost NaNs of eigh, expected: zero, got: number, fraction: 0.097, value: [0.99, 1.01], sign: same}
      - {id: 'xla/factorizations/dtype=*,form=lower', output: residual count of lost NaNs of xla.self_adjoint_eig, expected: zero, got: number, fraction: 0.097, value: [0.99, 1.01], sign: same}

  - id:
      - functions/real/bounded=x.0/dtype=float32,op=erf
      - functions/real/dtype=float32,op=erf
      - side_by_side/functions/dtype=float32,form=powers
      - sizes/long_axis/form=erf-x0,n=65551
    devices: CPU
    finding: erf_leaves_its_range
    wrong:
      - {id: 'sizes/long_axis/form=erf-x0,n=65551', output: result, expected: number, got: close, fraction: 0.00047, allowances: 0.84}
      - {id: ['functions/real/bounded=x.0/dtype=float32,op=erf', 'functions/real/dtype=float32,op=erf'], output: result, expected: number, got: close, fraction: 0.0002, allowances: 0.91}
      - {id: 'side_by_side/functions/dtype=float32,form=powers', output: result 7, expected: number, got: close, fraction: 0.00058, allowances: 0.87}

  - id:
      - reductions/running/bounded=x.0/gradient/dtype=float32,exclusive=true,op=*,reverse=false
      - reductions/running/bounded=x.2/gradient/dtype=float32,exclusive=true,op=cumprod,reverse=false
    devices: CPU
    finding: exclusive_scan_of_a_size
    wrong:
      - {id: 'reductions/running/bounded=x.0/gradient/dtype=float32,exclusive=true,op=cumprod,reverse=false', output: gradient of x, expected: nan, got: number, fraction: 0.0024}
      - {id: ['reductions/running/bounded=x.0/gradient/dtype=float32,exclusive=true,op=cumprod,reverse=false', 'reductions/running/bounded=x.2/gradient/dtype=float32,exclusive=true,op=cumprod,reverse=false'], output: gradient of x, expected: number, got: close, fraction: 0.47, allowances: 190000.0, magnitude: [2.0e-28, 8.0e+27]}
      - {id: ['reductions/running/bounded=x.0/gradient/dtype=float32,exclusive=true,op=cumprod,reverse=false', 'reductions/running/bounded=x.2/gradient/dtype=float32,exclusive=true,op=cumprod,reverse=false'], output: gradient of x, expected: inf, got: number, fraction: 0.0051}
      - {id: ['reductions/running/bounded=x.0/gradient/dtype=float32,exclusive=true,op=cumprod,reverse=false', 'reductions/running/bounded=x.2/gradient/dtype=float32,exclusive=true,op=cumprod,reverse=false'], output: gradient of x, expected: inf, got: nan, fraction: 0.0059}
      - {id: 'reductions/running/bounded=x.0/gradient/dtype=float32,exclusive=true,op=cumsum,reverse=false', output: gradient of x, expected: inf, got: inf, fraction: 0.00021, sign: opposite}
      - {id: 'reductions/running/bounded=x.2/gradient/dtype=float32,exclusive=true,op=cumprod,reverse=false', output: gradient of x, expected: number, got: nan, fraction: 0.0024}

  - id:
      - several_answers/outside_the_domain/form=igammac
      - sizes/long_axis/form=igammac-x0,n=*
      - special/anywhere/dtype=*,op=igammac
    finding: igammac_outside_its_domain
    wrong:
      - {id: 'sizes/long_axis/form=igammac-x0,n=*', output: result, expected: nan, got: number, fraction: 0.68, value: [0.99, 1.01], sign: positive}
      - {id: several_answers/outside_the_domain/form=igammac, output: [result 0, result 1], expected: nan, got: number, value: [0.99, 1.01], sign: positive}
      - {id: 'special/anywhere/dtype=*,op=igammac', output: result, expected: zero, got: number, fraction: 0.077, value: [0.99, 1.01], sign: same}

  - id:
      - bounded/indexing/gradient/key=last,n=2
      - bounded/indexing/gradient/key=last_two,n=4
    finding: index_from_the_bound
    wrong:
      - {output: gradient of x, expected: number, got: zero, fraction: 0.55, magnitude: [7.0e-40, 6.0e+39]}

  - id:
      - functions/every_half/dtype=*,op=lgamma
      - functions/real/bounded=x.0/dtype=float32,op=lgamma
      - functions/real/dtype=*,op=lgamma
      - functions/sizes/dtype=*,op=lgamma,shape=17
      - functions/sizes/dtype=*,op=lgamma,shape=2x3x4x9
      - functions/sizes/dtype=bfloat16,op=lgamma,shape=*
      - functions/sizes/dtype=float16,op=lgamma,shape=*
      - functions/sizes/dtype=float32,op=lgamma,shape=*
      - functions/sizes/dtype=*,op=lgamma,shape=5x67
      - side_by_side/functions/dtype=*,form=powers
      - special/usual/bounded=a.0/gradient/dtype=float32,op=*
      - special/usual/gradient/dtype=float32,op=betainc
      - special/usual/gradient/dtype=float32,op=igamma
      - special/usual/gradient/dtype=float32,op=igammac
      - sizes/long_axis/form=lgamma-x0,n=*
      - sizes/long_axis_backward/gradient/form=betainc-x0,n=*
    finding: lgamma_at_its_roots
    wrong:
      - {id: 'sizes/long_axis/form=lgamma-x0,n=*', output: result, expected: zero, got: number, fraction: 0.32, value: [4.72e-07, 4.82e-07], sign: same}
      - {id: 'sizes/long_axis_backward/gradient/form=betainc-x0,n=*', output: gradient of z, expected: number, got: close, fraction: 0.4, allowances: 4.6, magnitude: [0.06, 20.0]}
      - {id: 'functions/every_half/dtype=*,op=lgamma', output: result, expected: zero, got: number, fraction: 3.9e-05, value: [4.72e-07, 4.82e-07], sign: same, copied: true}
      - {id: ['functions/real/bounded=x.0/dtype=float32,op=lgamma', 'functions/real/dtype=float32,op=lgamma'], output: result, expected: number, got: close, fraction: 6.3e-05, allowances: 0.37}
      - {id: ['functions/real/bounded=x.0/dtype=float32,op=lgamma', 'functions/real/dtype=float32,op=lgamma', 'functions/sizes/dtype=bfloat16,op=lgamma,shape=17', 'functions/sizes/dtype=bfloat16,op=lgamma,shape=2x3x4x9', 'functions/sizes/dtype=*,op=lgamma,shape=3', 'functions/sizes/dtype=bfloat16,op=lgamma,shape=5x67', 'functions/sizes/dtype=float16,op=lgamma,shape=17', 'functions/sizes/dtype=float16,op=lgamma,shape=2x3x4x9', 'functions/sizes/dtype=float16,op=lgamma,shape=5x67', 'functions/sizes/dtype=float32,op=lgamma,shape=*'], output: result, expected: zero, got: number, fraction: 0.084, value: [4.72e-07, 4.82e-07], sign: same}
      - {id: 'functions/real/dtype=float64,op=lgamma', output: result, expected: zero, got: number, fraction: 0.016, value: [8.79e-16, 8.98e-16], sign: same}
      - {id: ['functions/real/dtype=float64,op=lgamma', 'functions/sizes/dtype=float64,op=lgamma,shape=*'], output: result, expected: number, got: close, fraction: 0.04, allowances: 0.44}
      - {id: ['functions/sizes/dtype=bfloat16,op=lgamma,shape=scalar', 'functions/sizes/dtype=float16,op=lgamma,shape=scalar'], output: result, expected: zero, got: number, fraction: 0.17, value: [4.72e-07, 4.82e-07], sign: same}
      - {id: ['side_by_side/functions/dtype=bfloat16,form=powers', 'side_by_side/functions/dtype=float16,form=powers'], output: result 8, expected: zero, got: number, fraction: 3.9e-05, value: [4.72e-07, 4.82e-07], sign: same, copied: true}
      - {id: 'side_by_side/functions/dtype=float32,form=powers', output: result 8, expected: zero, got: number, fraction: 0.037, value: [4.72e-07, 4.82e-07], sign: same}
      - {id: 'side_by_side/functions/dtype=float64,form=powers', output: result 8, expected: number, got: close, fraction: 0.011, allowances: 0.44}
      - {id: 'side_by_side/functions/dtype=float64,form=powers', output: result 8, expected: zero, got: number, fraction: 0.015, value: [8.79e-16, 8.98e-16], sign: same}
      - {id: ['special/usual/bounded=a.0/gradient/dtype=float32,op=betainc', 'special/usual/gradient/dtype=float32,op=betainc'], output: gradient of p, expected: number, got: close, fraction: 0.0064, allowances: 4.8}
      - {id: ['special/usual/bounded=a.0/gradient/dtype=float32,op=igamma', 'special/usual/bounded=a.0/gradient/dtype=float32,op=igammac', 'special/usual/gradient/dtype=float32,op=igamma', 'special/usual/gradient/dtype=float32,op=igammac'], output: gradient of x, expected: number, got: close, fraction: 0.0037, allowances: 3.8}

  - id:
      - functions/sizes/dtype=float32,op=log,shape=3
    devices: CPU
    finding: logarithm_of_a_subnormal
    wrong:
      - {output: result, expected: number, got: number, fraction: 0.028, ratio: [1.17, 1.2], sign: same}

  - id:
      - shaping/pad/bounded=x.0/gradient/dtype=float32,mode=REFLECT,paddings=1x3_4x2
    blame: lowering
    finding: mirror_pad_of_a_size
    wrong:
      - {output: gradient of x, expected: number, got: number, fraction: 0.7, magnitude: [4.0e-37, 6.0e+39]}

  - id:
      - windows/depthwise/gradient/dtype=float64,copies=1,kernel=*,padding=*,stride=1
      - windows/depthwise/gradient/dtype=float64,copies=1,kernel=*,padding=SAME,stride=2
    devices: CPU
    finding: nan_crosses_groups
    wrong:
      - {id: ['windows/depthwise/gradient/dtype=float64,copies=1,kernel=2x4,padding=SAME,stride=1', 'windows/depthwise/gradient/dtype=float64,copies=1,kernel=*,padding=SAME,stride=2', 'windows/depthwise/gradient/dtype=float64,copies=1,kernel=*,padding=VALID,stride=1'], output: gradient of x, expected: inf, got: nan, fraction: 0.004}
      - {id: 'windows/depthwise/gradient/dtype=float64,copies=1,kernel=3x3,padding=SAME,stride=1', output: gradient of x, expected: zero, got: nan, fraction: 0.00025}

  - id:
      - images/resize/bounded=x.1/dtype=float32,method=nearest,size=12x12
    devices: CPU
    blame: compiler
    finding: padding_is_read
    wrong:
      - {output: result, expected: number, got: number, fraction: 0.69, magnitude: [8.0e-47, 6.0e+39]}
      - {output: result, expected: zero, got: zero, fraction: 0.0088, sign: opposite}
      - {output: result, expected: inf, got: number, fraction: 0.0062}
      - {output: result, expected: nan, got: number, fraction: 0.0041, copied: true}

  - id:
      - networks/pool/bounded=x.1/gradient/dtype=float32,first=false,op=max_pool3d,padding=SAME
      - windows/pool/bounded=x.1/dtype=float32,form=overlapping,layout=NHWC,op=avg_pool2d,padding=SAME
    finding: pooling_of_a_size
    wrong:
      - {id: 'networks/pool/bounded=x.1/gradient/dtype=float32,first=false,op=max_pool3d,padding=SAME', output: gradient of x, expected: number, got: inf, fraction: 0.00036, sign: opposite}
      - {id: 'windows/pool/bounded=x.1/dtype=float32,form=overlapping,layout=NHWC,op=avg_pool2d,padding=SAME', output: result, expected: zero, got: number, fraction: 0.012}
      - {id: 'windows/pool/bounded=x.1/dtype=float32,form=overlapping,layout=NHWC,op=avg_pool2d,padding=SAME', output: result, expected: inf, got: number, fraction: 0.0049}

  - id:
      - functions/binary/bounded=x.0/dtype=float32,op=pow
      - functions/binary/dtype=bfloat16,op=pow
      - functions/binary/dtype=float32,op=pow
      - functions/binary/dtype=float64,op=pow
      - functions/binary_derivative/bounded=x.0/gradient/dtype=float32,op=pow
      - functions/binary_derivative/gradient/dtype=float32,op=pow
      - functions/binary_derivative/gradient/dtype=float64,op=pow
      - functions/binary_forms/dtype=bfloat16,constant=none,left=19x1,op=pow,right=1x19
      - functions/binary_forms/dtype=bfloat16,constant=y,left=19x1,op=pow,right=1x19
      - functions/binary_forms/dtype=bfloat16,constant=y,left=67,op=pow,right=scalar
      - functions/binary_forms/dtype=float32,constant=none,left=19x1,op=pow,right=1x19
      - functions/binary_forms/dtype=float32,constant=y,left=19x1,op=pow,right=1x19
      - functions/binary_forms/dtype=float32,constant=y,left=67,op=pow,right=scalar
      - functions/binary_forms/dtype=float64,constant=none,left=19x1,op=pow,right=1x19
      - functions/binary_forms/dtype=float64,constant=y,left=19x1,op=pow,right=1x19
      - functions/binary_forms/dtype=float64,constant=y,left=67,op=pow,right=scalar
      - side_by_side/two_floats/dtype=bfloat16
      - side_by_side/two_floats/dtype=float32
      - side_by_side/two_floats/dtype=float64
    devices: CPU
    finding: power_of_a_subnormal
    wrong:
      - {id: 'functions/binary/bounded=x.0/dtype=float32,op=pow', output: result, expected: number, got: number, fraction: 0.0013}
      - {id: ['functions/binary/bounded=x.0/dtype=float32,op=pow', 'functions/binary/dtype=float32,op=pow'], output: result, expected: number, got: close, fraction: 0.00091, allowances: 73000.0}
      - {id: ['functions/binary/dtype=bfloat16,op=pow', 'functions/binary_forms/dtype=bfloat16,constant=none,left=19x1,op=pow,right=1x19'], output: result, expected: number, got: number, fraction: 0.00055, sign: same}
      - {id: 'functions/binary/dtype=float32,op=pow', output: result, expected: number, got: number, fraction: 0.00052, magnitude: [2.0e-24, 5.0e+23], ratio: [0.37, 3.49], sign: same}
      - {id: ['functions/binary/dtype=float64,op=pow', 'functions/binary_forms/dtype=float32,constant=none,left=19x1,op=pow,right=1x19', 'functions/binary_forms/dtype=float64,constant=none,left=19x1,op=pow,right=1x19'], output: result, expected: number, got: number, fraction: 0.00055, ratio: [0.495, 2.02], sign: same}
      - {id: ['functions/binary_derivative/bounded=x.0/gradient/dtype=float32,op=pow', 'functions/binary_derivative/gradient/dtype=*,op=pow'], output: gradient of x, expected: number, got: number, fraction: 0.00019, ratio: [1.4, 1.43], sign: same}
      - {id: ['functions/binary_forms/dtype=bfloat16,constant=y,left=19x1,op=pow,right=1x19', 'functions/binary_forms/dtype=float32,constant=y,left=*,op=pow,right=*', 'functions/binary_forms/dtype=float64,constant=y,left=67,op=pow,right=scalar'], output: result, expected: number, got: number, fraction: 0.022, sign: same}
      - {id: 'functions/binary_forms/dtype=bfloat16,constant=y,left=67,op=pow,right=scalar', output: result, expected: number, got: number, fraction: 0.014, ratio: [91.8, 9580.0], sign: same}
      - {id: 'functions/binary_forms/dtype=float64,constant=y,left=19x1,op=pow,right=1x19', output: result, expected: number, got: number, fraction: 0.0037, magnitude: [7.0e-177, 5.0e+258], sign: same}
      - {id: side_by_side/two_floats/dtype=bfloat16, output: result 4, expected: number, got: close, fraction: 0.00026, allowances: 18.0}
      - {id: [side_by_side/two_floats/dtype=bfloat16, side_by_side/two_floats/dtype=float64], output: result 4, expected: number, got: number, fraction: 0.0013}
      - {id: side_by_side/two_floats/dtype=float32, output: result 4, expected: number, got: number, fraction: 0.00055, magnitude: [2.0e-24, 5.0e+23], sign: same}
      - {id: side_by_side/two_floats/dtype=float32, output: result 4, expected: number, got: close, fraction: 0.00051, allowances: 8200.0}
      - {id: side_by_side/two_floats/dtype=float64, output: result 4, expected: number, got: close, fraction: 0.0004, allowances: 7900000000000.0}

  - id:
      - special/anywhere/dtype=*,op=betainc
      - special/anywhere/dtype=*,op=igamma
      - special/anywhere/dtype=*,op=igammac
    finding: probability_above_one
    wrong:
      - {id: 'special/anywhere/dtype=*,op=betainc', output: result, expected: number, got: nan, fraction: 0.081, magnitude: [5.0e-17, 20.0]}
      - {id: ['special/anywhere/dtype=*,op=betainc', 'special/anywhere/dtype=float32,op=igammac'], output: result, expected: number, got: number, fraction: 0.0073, magnitude: [2.0e-309, 20.0]}
      - {id: 'special/anywhere/dtype=*,op=igammac', output: result, expected: nan, got: number, fraction: 0.0018, value: [0.99, 1.01], sign: positive, copied: true}
      - {id: 'special/anywhere/dtype=float32,op=*', output: result, expected: number, got: close, fraction: 0.021, allowances: 5.3, magnitude: [1.0e-38, 20.0]}
      - {id: 'special/anywhere/dtype=float64,op=betainc', output: result, expected: number, got: close, fraction: 0.0089, allowances: 3200000.0, magnitude: [6.0e-309, 20.0]}
      - {id: ['special/anywhere/dtype=float64,op=igamma', 'special/anywhere/dtype=float64,op=igammac'], output: result, expected: number, got: close, fraction: 0.033, allowances: 0.44, magnitude: [8.0e-307, 20.0]}
      - {id: 'special/anywhere/dtype=float64,op=igammac', output: result, expected: number, got: number, fraction: 0.0031, magnitude: [2.0e-322, 3.0e-305], ratio: [9.9e+299, 1.01e+300], sign: same}
      - {id: 'special/anywhere/dtype=float64,op=igammac', output: result, expected: nan, got: zero, fraction: 0.0016}

  - id:
      - elementwise/broadcasting/bounded=y.0/gradient/left=4x1,op=multiply,right=1x4
    finding: run_time_one_does_not_broadcast
    wrong:
      - {output: gradient of x, expected: number, got: nan, fraction: 0.64, magnitude: [0.005, 800000000000000.0]}
      - {output: gradient of x, expected: inf, got: nan, fraction: 0.096}
      - {output: gradient of x, expected: zero, got: nan, fraction: 0.041}
      - {output: gradient of y, got: 'float32[4,4]'}

  - id:
      - reductions/top_k/bounded=x.0/dtype=float32,k=1,n=7
      - reductions/top_k/bounded=x.2/dtype=float32,k=1,n=7
      - reductions/top_k/dtype=bfloat16,k=1,n=7
      - reductions/top_k/dtype=float16,k=7,n=7
      - reductions/top_k/dtype=float32,k=7,n=7
      - reductions/top_k/dtype=float64,k=7,n=7
    finding: top_k_orders_the_zeros
    wrong:
      - {id: ['reductions/top_k/bounded=x.0/dtype=float32,k=1,n=7', 'reductions/top_k/dtype=bfloat16,k=1,n=7'], output: result 1, expected: zero, got: number, fraction: 0.017, value: [1.98, 2.02], sign: same}
      - {id: ['reductions/top_k/bounded=x.2/dtype=float32,k=1,n=7', 'reductions/top_k/dtype=float64,k=7,n=7'], output: result 1, expected: zero, got: number, fraction: 0.017, value: [0.99, 1.01], sign: same}
      - {id: 'reductions/top_k/dtype=*,k=7,n=7', output: result 1, expected: number, got: zero, fraction: 0.0046, sign: same}
      - {id: 'reductions/top_k/dtype=float16,k=7,n=7', output: result 1, expected: number, got: number, fraction: 0.0092, ratio: [0.0852, 19.6], sign: same}
      - {id: 'reductions/top_k/dtype=float16,k=7,n=7', output: result 1, expected: zero, got: number, fraction: 0.0023, value: [2.97, 3.03], sign: same}
      - {id: 'reductions/top_k/dtype=float32,k=7,n=7', output: result 1, expected: number, got: number, fraction: 0.019, ratio: [0.134, 4.95], sign: same}
      - {id: 'reductions/top_k/dtype=float32,k=7,n=7', output: result 1, expected: zero, got: number, fraction: 0.0023, value: [0.99, 1.01], sign: same}
      - {id: 'reductions/top_k/dtype=float64,k=7,n=7', output: result 1, expected: number, got: number, fraction: 0.012, ratio: [0.22, 18.2], sign: same}

  - id:
      - functions/binary_forms/dtype=float16,constant=none,left=19x1,op=floordiv,right=1x19
      - functions/binary_forms/dtype=float16,constant=none,left=19x1,op=truncatediv,right=1x19
      - functions/binary_forms/dtype=float16,constant=none,left=67,op=floordiv,right=scalar
      - functions/binary_forms/dtype=float16,constant=x,left=19x1,op=floordiv,right=1x19
      - functions/binary_forms/dtype=float16,constant=x,left=19x1,op=truncatediv,right=1x19
    devices: CPU
    finding: division_by_reciprocal
    wrong:
      - {id: 'functions/binary_forms/dtype=float16,constant=none,left=*,op=*,right=*', output: result, expected: zero, got: nan, fraction: 0.0079}
      - {id: ['functions/binary_forms/dtype=float16,constant=none,left=*,op=floordiv,right=*', 'functions/binary_forms/dtype=float16,constant=*,left=19x1,op=truncatediv,right=1x19'], output: result, expected: number, got: inf, fraction: 0.016, magnitude: [0.06, 2000000.0], sign: same}
      - {id: 'functions/binary_forms/dtype=float16,constant=none,left=19x1,op=floordiv,right=1x19', output: result, expected: zero, got: inf, fraction: 0.00019, sign: same}
      - {id: 'functions/binary_forms/dtype=float16,constant=none,left=19x1,op=truncatediv,right=1x19', output: result, expected: zero, got: inf, fraction: 0.0011, sign: same}
      - {id: 'functions/binary_forms/dtype=float16,constant=x,left=19x1,op=floordiv,right=1x19', output: result, expected: number, got: inf, fraction: 0.0031, sign: same}

  - id:
      - elementwise/divide/gradient/dtype=float16
    devices: CPU
    finding: divisors_merged
    wrong:
      - {output: gradient of y, expected: number, got: zero, fraction: 0.13, magnitude: [1.0e-09, 300.0], sign: same}
      - {output: gradient of y, expected: zero, got: nan, fraction: 0.014}

  - id:
      - simplifier/one/dtype=float16,form=power_three
    devices: CPU
    finding: half_cube
    wrong:
      - {output: result, expected: number, got: close, fraction: 0.042, allowances: 2.3}

  - id:
      - functions/derivative/gradient/dtype=float16,op=sigmoid
      - functions/derivative/gradient/dtype=float16,op=silu
      - functions/derivative/gradient/dtype=float16,op=softplus
      - functions/every_half/dtype=float16,op=sigmoid
      - functions/every_half/dtype=float16,op=silu
      - functions/sizes/dtype=float16,op=sigmoid,shape=17
      - functions/sizes/dtype=float16,op=sigmoid,shape=2x3x4x9
      - functions/sizes/dtype=float16,op=sigmoid,shape=5x67
      - functions/sizes/dtype=float16,op=sigmoid,shape=scalar
      - functions/sizes/dtype=float16,op=silu,shape=17
      - functions/sizes/dtype=float16,op=silu,shape=2x3x4x9
      - functions/sizes/dtype=float16,op=silu,shape=3
      - functions/sizes/dtype=float16,op=silu,shape=5x67
      - kernels/of_gradients/dtype=float16,op=SoftplusGrad
      - rewrites/floats/dtype=float16,form=extremes_of_a_function
      - side_by_side/derivatives/gradient/dtype=float16,form=activations
      - side_by_side/functions/dtype=float16,form=activations
    devices: CPU
    finding: half_sigmoid_overflows
    wrong:
      - {id: ['functions/derivative/gradient/dtype=float16,op=sigmoid', 'functions/derivative/gradient/dtype=float16,op=softplus'], output: gradient of x, expected: number, got: zero, fraction: 0.0052, magnitude: [4.0e-09, 0.3], sign: same}
      - {id: 'functions/derivative/gradient/dtype=float16,op=silu', output: gradient of x, expected: number, got: zero, fraction: 0.005, magnitude: [6.0e-08, 2.0], sign: opposite}
      - {id: ['functions/every_half/dtype=float16,op=*', 'functions/sizes/dtype=float16,op=*,shape=17', 'functions/sizes/dtype=float16,op=*,shape=2x3x4x9', 'functions/sizes/dtype=float16,op=*,shape=5x67', 'kernels/of_gradients/dtype=float16,op=SoftplusGrad'], output: result, expected: number, got: zero, fraction: 0.011, sign: same}
      - {id: ['functions/sizes/dtype=float16,op=sigmoid,shape=scalar', 'functions/sizes/dtype=float16,op=silu,shape=3'], output: result, expected: number, got: zero, fraction: 0.084, sign: same}
      - {id: 'rewrites/floats/dtype=float16,form=extremes_of_a_function', output: result 1, expected: number, got: zero, fraction: 0.0029, magnitude: [1.0e-08, 0.0003], sign: same}
      - {id: 'side_by_side/derivatives/gradient/dtype=float16,form=activations', output: ['gradient of xs[0]', 'gradient of xs[1]'], expected: number, got: zero, fraction: 0.0037, sign: same}
      - {id: 'side_by_side/derivatives/gradient/dtype=float16,form=activations', output: 'gradient of xs[8]', expected: number, got: zero, fraction: 0.0037, magnitude: [1.0e-08, 0.4], sign: opposite}
      - {id: 'side_by_side/functions/dtype=float16,form=activations', output: [result 0, result 8], expected: number, got: zero, fraction: 0.011, magnitude: [1.0e-08, 0.003], sign: same}

  - id:
      - quantizing/round_trip/dtype=float16,form=measured
    finding: quantized_scale_overflows
    wrong:
      - {output: result, expected: number, got: inf, fraction: 0.02, magnitude: [5.0e-07, 0.001], sign: same}
      - {output: result, expected: zero, got: inf, fraction: 0.00083, sign: same}
      - {output: result, expected: zero, got: nan, fraction: 0.064}

  - id:
      - reductions/sort/gradient/dtype=float16,axis=*,direction=*,n=1031
      - reductions/sort/gradient/dtype=float16,axis=*,direction=*,n=259
      - reductions/sort/gradient/dtype=float16,axis=*,direction=*,n=7
      - reductions/top_k/dtype=float16,k=*,n=7
      - reductions/top_k/dtype=float16,k=130,n=259
      - reductions/top_k/gradient/dtype=float16,k=*,n=7
      - reductions/top_k/gradient/dtype=float16,k=130,n=259
    finding: top_k_orders_the_zeros
    wrong:
      - {id: ['reductions/sort/gradient/dtype=float16,axis=*,direction=*,n=1031', 'reductions/sort/gradient/dtype=float16,axis=*,direction=*,n=259', 'reductions/sort/gradient/dtype=float16,axis=-1,direction=DESCENDING,n=7', 'reductions/sort/gradient/dtype=float16,axis=0,direction=ASCENDING,n=7', 'reductions/top_k/gradient/dtype=float16,k=130,n=259'], output: gradient of x, fraction: 0.025, copied: true}
      - {id: 'reductions/sort/gradient/dtype=float16,axis=-1,direction=ASCENDING,n=7', output: gradient of x, expected: number, got: zero, fraction: 0.011}
      - {id: 'reductions/sort/gradient/dtype=float16,axis=-1,direction=ASCENDING,n=7', output: gradient of x, expected: zero, got: number, fraction: 0.011, value: [3.29e-05, 6.8e-05], copied: true}
      - {id: 'reductions/sort/gradient/dtype=float16,axis=0,direction=DESCENDING,n=7', output: gradient of x, expected: zero, got: number, fraction: 0.0071, value: [3.53e-05, 6.94e-05], sign: same, copied: true}
      - {id: ['reductions/sort/gradient/dtype=float16,axis=0,direction=DESCENDING,n=7', 'reductions/top_k/gradient/dtype=float16,k=1,n=7'], output: gradient of x, expected: number, got: zero, fraction: 0.0071, sign: same}
      - {id: 'reductions/top_k/dtype=float16,k=1,n=7', output: result 1, expected: number, got: number, fraction: 0.017, ratio: [4.95, 5.05], sign: same}
      - {id: 'reductions/top_k/dtype=float16,k=1,n=7', output: result 1, expected: zero, got: number, fraction: 0.017, value: [5.94, 6.06], sign: same}
      - {id: 'reductions/top_k/dtype=float16,k=130,n=259', output: result 1, expected: number, got: zero, fraction: 0.00037, sign: same}
      - {id: 'reductions/top_k/dtype=float16,k=130,n=259', output: result 1, expected: zero, got: number, fraction: 0.00037, value: [2.1, 8.58], sign: same}
      - {id: ['reductions/top_k/dtype=float16,k=130,n=259', 'reductions/top_k/dtype=float16,k=7,n=7'], output: result 1, expected: number, got: number, fraction: 0.074, sign: same}
      - {id: 'reductions/top_k/dtype=float16,k=7,n=7', output: result 1, expected: number, got: zero, fraction: 0.0069, sign: same}
      - {id: 'reductions/top_k/dtype=float16,k=7,n=7', output: result 1, expected: zero, got: number, fraction: 0.0069, value: [2.97, 3.03], sign: same}
      - {id: 'reductions/top_k/gradient/dtype=float16,k=1,n=7', output: gradient of x, expected: zero, got: number, fraction: 0.0018, value: [4.15e-05, 4.24e-05], sign: same, copied: true}
      - {id: 'reductions/top_k/gradient/dtype=float16,k=7,n=7', output: gradient of x, expected: number, got: zero, fraction: 0.0036, sign: opposite}
      - {id: 'reductions/top_k/gradient/dtype=float16,k=7,n=7', output: gradient of x, expected: zero, got: number, fraction: 0.0036, value: [2.64e-05, 4.35e-05], sign: opposite, copied: true}

  - id:
      - selecting/unique/dtype=float16,n=131,out_dtype=int32
      - selecting/unique/dtype=float16,n=9,out_dtype=int64
    finding: unique_orders_the_zeros
    wrong:
      - {id: 'selecting/unique/dtype=float16,n=131,out_dtype=int32', output: result 0, fraction: 0.0064, copied: true}
      - {id: 'selecting/unique/dtype=float16,n=131,out_dtype=int32', output: result 1, expected: number, got: number, fraction: 0.041, magnitude: [0.3, 200.0], ratio: [0.507, 3.62], sign: same}
      - {id: 'selecting/unique/dtype=float16,n=9,out_dtype=int64', output: result 0, fraction: 0.079, copied: true}
      - {id: 'selecting/unique/dtype=float16,n=9,out_dtype=int64', output: result 1, expected: number, got: number, fraction: 0.075, ratio: [0.132, 26.5], sign: same}

  - id:
      - functions/complex/dtype=complex64,op=log1p
    devices: pjrt-cpu*
    status: pass
    reason: jaxlib 0.10 gives minus infinity.

  - id:
      - edges/nan_in_another_extreme/op=AdaMax
      - variables/nan_in_a_scatter
    devices: pjrt-cpu*
    status: pass
    reason: jaxlib turns xla_cpu_enable_fast_min_max off, whatever XLA_FLAGS says.

  - id:
      - shaping/pad/bounded=x.1/dtype=float32,mode=REFLECT,paddings=1x3_4x2
      - shaping/pad/bounded=x.1/dtype=float32,mode=SYMMETRIC,paddings=1x3_4x2
      - shaping/pad/bounded=x.1/gradient/dtype=float32,mode=REFLECT,paddings=1x3_4x2
      - shaping/pad/bounded=x.1/gradient/dtype=float32,mode=SYMMETRIC,paddings=1x3_4x2
    devices: pjrt-cpu*
    status: error
    message: 'RuntimeError: a result has the size'
    varies: true
    finding: arbitrary_size

  - id:
      - factorizations/square/dtype=complex128,n=8,op=eigh
      - factorizations/square/dtype=complex64,n=8,op=eigh
    devices: pjrt-cpu*
    varies: true
    finding: complex_eigenvalues
    wrong:
      - {id: 'factorizations/square/dtype=complex128,n=8,op=eigh', output: result 0, got: 'float64[3,8]'}
      - {id: 'factorizations/square/dtype=complex64,n=8,op=eigh', output: result 0, got: 'float32[3,8]'}

  - id:
      - kernels/movement/dtype=float32,op=ConjugateTranspose
    devices: pjrt-cpu*
    varies: true
    finding: conjugate_transpose_of_reals
    wrong:
      - {output: result, got: 'complex64[5,3]'}

  - id:
      - functions/real/bounded=x.0/dtype=float32,op=exp
    devices: pjrt-cpu*
    varies: true
    finding: exp_before_overflow
    wrong:
      - {output: result, expected: number, got: close, fraction: 4.1e-05, allowances: 2.4}

  - id:
      - rewrites/integers/dtype=int32,form=magnitude_of_a_square
    devices: pjrt-cpu*
    varies: true
    finding: jaxlib_lowest_integer
    wrong:
      - {output: result 2, expected: zero, got: number, fraction: 0.0036, value: [0.99, 1.01], sign: same}

  - id:
      - rewrites/floats/dtype=float32,form=common_power_of_two
      - simplifier/one_special/dtype=float32,form=log_exp,kind=zero
    devices: pjrt-cpu*
    varies: true
    finding: jaxlib_rewrites
    wrong:
      - {id: 'rewrites/floats/dtype=float32,form=common_power_of_two', output: result, expected: number, got: inf, fraction: 0.00045, sign: same}
      - {id: 'simplifier/one_special/dtype=float32,form=log_exp,kind=zero', output: result, expected: zero, got: zero, fraction: 0.63, sign: opposite}

  - id:
      - bounded/along_the_axis/gradient/n=2,op=cumsum
      - bounded/along_the_axis/n=2,op=cumsum
      - reductions/running/bounded=x.0
      - reductions/running/bounded=x.0/gradient/dtype=float32,exclusive=*,op=*,reverse=*
      - reductions/running/bounded=x.2/dtype=float32,exclusive=*,op=*,reverse=true
      - reductions/running/bounded=x.2/gradient/dtype=float32,exclusive=*,op=*,reverse=false
      - reductions/running/bounded=x.2/gradient/dtype=float32,exclusive=*,op=cumprod,reverse=true
      - selecting/consumers/op=cumsum
      - side_by_side/along_a_bounded_axis
      - special/running_logsumexp/bounded=x.1/dtype=float32,axis=-1,exclusive=false,reverse=true
    devices: pjrt-cpu*
    status: error
    message: 'RuntimeError: a result has the size -'
    varies: true
    finding: jaxlib_window_size

  - id:
      - reductions/running/bounded=x.2/dtype=*,exclusive=*,op=*,reverse=false
      - reductions/running/bounded=x.2/gradient/dtype=float32,exclusive=*,op=cumsum,reverse=true
      - selecting/consumers/gradient/op=cumsum
      - special/running_logsumexp/bounded=x.1/dtype=float32,axis=-1,exclusive=false,reverse=false
      - xla/reduce_window/bounded=x.0/dtype=float32,form=padded,how=add
    devices: pjrt-cpu*
    varies: true
    finding: jaxlib_window_size
    wrong:
      - {id: 'reductions/running/bounded=x.2/dtype=float32,exclusive=false,op=*,reverse=false', output: result 1, got: 'float32[5,3,0]'}
      - {id: 'reductions/running/bounded=x.2/dtype=float32,exclusive=true,op=cumprod,reverse=false', output: result 1, got: 'float32[5,3,1]', value: [0.99, 1.01]}
      - {id: 'reductions/running/bounded=x.2/dtype=float32,exclusive=true,op=cumsum,reverse=false', output: result 1, got: 'float32[5,3,1]', value: [0.0, 0.0]}
      - {id: 'reductions/running/bounded=x.2/dtype=int32,exclusive=false,op=cumsum,reverse=false', output: result 1, got: 'int32[5,3,0]'}
      - {id: 'reductions/running/bounded=x.2/gradient/dtype=float32,exclusive=false,op=cumsum,reverse=true', output: gradient of x, got: 'float32[5,3,0]'}
      - {id: 'reductions/running/bounded=x.2/gradient/dtype=float32,exclusive=true,op=cumsum,reverse=true', output: gradient of x, expected: number, got: number, fraction: 0.72, magnitude: [7.0e-09, 6.0e+39]}
      - {id: 'reductions/running/bounded=x.2/gradient/dtype=float32,exclusive=true,op=cumsum,reverse=true', output: gradient of x, expected: zero, got: number, fraction: 0.0036, value: [0.374, 18.8]}
      - {id: 'reductions/running/bounded=x.2/gradient/dtype=float32,exclusive=true,op=cumsum,reverse=true', output: gradient of x, expected: inf, got: number, fraction: 0.0099}
      - {id: 'reductions/running/bounded=x.2/gradient/dtype=float32,exclusive=true,op=cumsum,reverse=true', output: gradient of x, expected: inf, got: zero, fraction: 0.0076}
      - {id: 'reductions/running/bounded=x.2/gradient/dtype=float32,exclusive=true,op=cumsum,reverse=true', output: gradient of x, expected: nan, got: number, fraction: 0.016}
      - {id: 'reductions/running/bounded=x.2/gradient/dtype=float32,exclusive=true,op=cumsum,reverse=true', output: gradient of x, expected: nan, got: zero, fraction: 0.0097, sign: positive}
      - {id: 'reductions/running/bounded=x.2/gradient/dtype=float32,exclusive=true,op=cumsum,reverse=true', output: gradient of x, expected: nan, got: inf, fraction: 0.0086}
      - {id: ['reductions/running/bounded=x.2/gradient/dtype=float32,exclusive=true,op=cumsum,reverse=true', selecting/consumers/gradient/op=cumsum], output: gradient of x, expected: number, got: zero, fraction: 0.27, magnitude: [2.0e-35, 4.0e+37]}
      - {id: ['reductions/running/bounded=x.2/gradient/dtype=float32,exclusive=true,op=cumsum,reverse=true', selecting/consumers/gradient/op=cumsum], output: gradient of x, expected: number, got: close, fraction: 0.045, allowances: 1600000.0}
      - {id: selecting/consumers/gradient/op=cumsum, output: gradient of x, expected: number, got: number, fraction: 0.16, magnitude: [3.0e-35, 5.0e+34]}
      - {id: selecting/consumers/gradient/op=cumsum, output: gradient of x, expected: zero, got: number, fraction: 0.021}
      - {id: 'special/running_logsumexp/bounded=x.1/dtype=float32,axis=-1,exclusive=false,reverse=false', output: result, got: 'float32[5,0]'}
      - {id: 'xla/reduce_window/bounded=x.0/dtype=float32,form=padded,how=add', output: result, got: 'float32[4,4]'}

  - id:
      - reductions/of_nothing/dtype=int32,op=reduce_mean
    devices: pjrt-cpu*
    status: crash
    message: the worker was killed by SIGFPE
    varies: true
    finding: jaxlib_zero_divisor

  - id:
      - found/narrow_convolution
    devices: pjrt-cpu*
    varies: true
    finding: narrow_convolution
    wrong:
      - {output: result, got: 'float32[1,3,1]', value: [14.5, 62.2]}

  - id:
      - elementwise/broadcasting/bounded=x.1/gradient/left=4x1,op=multiply,right=1x4
      - elementwise/broadcasting/bounded=y.0/gradient/left=4x1,op=multiply,right=1x4
    devices: pjrt-cpu*
    varies: true
    finding: run_time_one_does_not_broadcast
    wrong:
      - {id: 'elementwise/broadcasting/bounded=x.1/gradient/left=4x1,op=multiply,right=1x4', output: gradient of x, got: 'float32[4,4]'}
      - {id: 'elementwise/broadcasting/bounded=x.1/gradient/left=4x1,op=multiply,right=1x4', output: gradient of y, fraction: 0.94}
      - {id: 'elementwise/broadcasting/bounded=y.0/gradient/left=4x1,op=multiply,right=1x4', output: gradient of x, fraction: 0.93}
      - {id: 'elementwise/broadcasting/bounded=y.0/gradient/left=4x1,op=multiply,right=1x4', output: gradient of y, got: 'float32[4,4]'}

  - id:
      - solving/derivative/bounded=a.0/gradient/dtype=float32,form=tridiagonal_solve
      - solving/tridiagonal/bounded=diagonals.0/dtype=float32,form=solve,n=7
    devices: pjrt-cpu*
    status: error
    kind: refused
    message: 'JaxRuntimeError: INTERNAL: RET_CHECK failure'
    varies: true
    finding: size_inference_trips

  - id:
      - images/blocks/bounded=x.0/gradient/dtype=float32,form=space_to_batch
      - images/blocks/bounded=x.3/gradient/dtype=float32,form=space_to_depth
      - solving/tensor_diagonals/bounded=x.0/dtype=float32,op=tensor_diag,size=4x4
      - solving/tensor_diagonals/bounded=x.0/gradient/dtype=float32,op=tensor_diag,size=4x4
    devices: pjrt-cpu*
    varies: true
    finding: size_is_lost
    wrong:
      - {id: 'images/blocks/bounded=x.0/gradient/dtype=float32,form=space_to_batch', output: gradient of x, got: 'float32[9,3,6,18]'}
      - {id: 'images/blocks/bounded=x.3/gradient/dtype=float32,form=space_to_depth', output: gradient of x, got: 'float32[6,3,6,21]'}
      - {id: 'solving/tensor_diagonals/bounded=x.0/dtype=float32,op=tensor_diag,size=4x4', output: result, got: 'float32[7,4,7,4]'}
      - {id: 'solving/tensor_diagonals/bounded=x.0/gradient/dtype=float32,op=tensor_diag,size=4x4', output: gradient of x, got: 'float32[7,4]'}

  - id:
      - kernels/movement/dtype=float32,op=ConjugateTranspose
    devices: interpreter
    varies: true
    finding: conjugate_transpose_of_reals
    wrong:
      - {output: result, got: 'complex64[5,3]'}

  - id:
      - functions/every_half/dtype=float16,op=sigmoid
      - functions/every_half/dtype=float16,op=silu
      - side_by_side/derivatives/gradient/dtype=float16,form=activations
      - side_by_side/functions/dtype=float16,form=activations
    devices: interpreter
    varies: true
    finding: half_sigmoid_overflows
    wrong:
      - {id: 'functions/every_half/dtype=float16,op=*', output: result, expected: number, got: zero, fraction: 0.011, magnitude: [1.0e-08, 0.003], sign: same}
      - {id: 'side_by_side/derivatives/gradient/dtype=float16,form=activations', output: ['gradient of xs[0]', 'gradient of xs[1]'], expected: number, got: zero, fraction: 0.0037, sign: same}
      - {id: 'side_by_side/derivatives/gradient/dtype=float16,form=activations', output: 'gradient of xs[8]', expected: number, got: zero, fraction: 0.0037, magnitude: [1.0e-08, 0.4], sign: opposite}
      - {id: 'side_by_side/functions/dtype=float16,form=activations', output: [result (sigmoid), result (silu)], expected: number, got: zero, fraction: 0.011, magnitude: [1.0e-08, 0.003], sign: same}

  - id:
      - corners/each/form=conv2d_transpose
      - corners/each/form=einsum
      - corners/each/form=xla.conv
      - corners/each/form=xla.conv.2
      - corners/each/form=xla.conv.4
      - corners/each/form=xla.dot_general.2
      - corners/each/form=xla.einsum
      - matmul/empty/dtype=*,batch=*,k=0,m=2,n=3
      - matmul/empty/gradient/dtype=float32,batch=*,k=3,m=0,n=2
      - matmul/empty/gradient/dtype=float32,batch=*,k=3,m=2,n=0
      - rewrites/products/dtype=float32,form=with_no_depth
      - xla/conv/dtype=float32,form=other_axes
      - xla/dot/dtype=float32,form=no_terms
    devices: interpreter
    status: crash
    message: the worker was killed by SIGABRT
    varies: true
    finding: interpreter_aborts

  - id:
      - edges/below_a_branch_cut/dtype=*,op=log1p
      - edges/small_complex/dtype=*,op=expm1
      - edges/small_complex/dtype=*,op=log1p
      - functions/complex/dtype=complex64,op=expm1
      - functions/complex/dtype=complex64,op=log1p
    devices: interpreter
    varies: true
    finding: interpreter_complex
    wrong:
      - {id: 'edges/below_a_branch_cut/dtype=*,op=log1p', output: result, expected: number, got: number, fraction: 0.32, ratio: [0.99, 1.01], sign: opposite}
      - {id: edges/small_complex, output: result, expected: number, got: number, ratio: [0.186, 1.52], sign: same}
      - {id: 'functions/complex/dtype=complex64,op=*', output: result, expected: number, got: number, fraction: 0.091, magnitude: [1.0e-39, 2000.0]}
      - {id: 'functions/complex/dtype=complex64,op=expm1', output: result, expected: number, got: close, fraction: 0.0059, allowances: 410.0}
      - {id: 'functions/complex/dtype=complex64,op=log1p', output: result, expected: number, got: close, fraction: 0.008, allowances: 19000.0, magnitude: [1.0e-32, 8.0e-10]}

  - id:
      - xla/widening/dtype=*,form=conv,result_dtype=*
    devices: interpreter
    varies: true
    finding: interpreter_narrow_products
    wrong:
      - {id: 'xla/widening/dtype=bfloat16,form=conv,result_dtype=float32', output: result, expected: number, got: close, allowances: 1400000.0, magnitude: [0.01, 5.0e+35]}
      - {id: 'xla/widening/dtype=bfloat16,form=conv,result_dtype=float32', output: result, expected: number, got: number, fraction: 0.078}
      - {id: 'xla/widening/dtype=int8,form=conv,result_dtype=int32', output: result, expected: number, got: number, fraction: 0.95, magnitude: [8.0, 4000000.0]}
      - {id: 'xla/widening/dtype=int8,form=conv,result_dtype=int32', output: result, expected: number, got: zero, fraction: 0.014}

  - id:
      - indexing/scatter_update/gradient/dtype=float32,*
      - indexing/scatter_update/gradient/dtype=*,index_dtype=int32,n=19
      - pairs/in_place/form=scatter.scatter
      - pairs/in_place/form=update.assign
      - pairs/shared/form=abs.3
      - pairs/shared/form=add.3
      - pairs/shared/form=argmax
      - pairs/shared/form=argmax.2
      - pairs/shared/form=avg_pool2d
      - pairs/shared/form=broadcast_to.2
      - pairs/shared/form=broadcast_to.3
      - pairs/shared/form=cast.2
      - pairs/shared/form=cast.4
      - pairs/shared/form=concat
      - pairs/shared/form=cond
      - pairs/shared/form=cond.4
      - pairs/shared/form=conv2d.2
      - pairs/shared/form=conv2d.4
      - pairs/shared/form=cumprod
      - pairs/shared/form=cumsum.3
      - pairs/shared/form=divide.3
      - pairs/shared/form=einsum.3
      - pairs/shared/form=exp
      - pairs/shared/form=expand_dims.3
      - pairs/shared/form=gather.2
      - pairs/shared/form=gather.3
      - pairs/shared/form=gather_nd.2
      - pairs/shared/form=getitem.3
      - pairs/shared/form=matmul
      - pairs/shared/form=matmul.2
      - pairs/shared/form=max_pool2d
      - pairs/shared/form=maximum
      - pairs/shared/form=multiply.3
      - pairs/shared/form=multiply.4
      - pairs/shared/form=negative.4
      - pairs/shared/form=pad.4
      - pairs/shared/form=reduce_max.4
      - pairs/shared/form=reduce_mean
      - pairs/shared/form=reduce_min.2
      - pairs/shared/form=reduce_prod.2
      - pairs/shared/form=reduce_sum
      - pairs/shared/form=reduce_sum.4
      - pairs/shared/form=relu.2
      - pairs/shared/form=relu.4
      - pairs/shared/form=reshape.3
      - pairs/shared/form=reshape.4
      - pairs/shared/form=reverse.4
      - pairs/shared/form=roll
      - pairs/shared/form=scatter_nd.2
      - pairs/shared/form=scatter_nd.3
      - pairs/shared/form=sigmoid.3
      - pairs/shared/form=slice.2
      - pairs/shared/form=slice.4
      - pairs/shared/form=softmax
      - pairs/shared/form=softmax.4
      - pairs/shared/form=sort.4
      - pairs/shared/form=split
      - pairs/shared/form=split.3
      - pairs/shared/form=sqrt.2
      - pairs/shared/form=sqrt.3
      - pairs/shared/form=stack.2
      - pairs/shared/form=stack.4
      - pairs/shared/form=subtract
      - pairs/shared/form=subtract.4
      - pairs/shared/form=tanh.3
      - pairs/shared/form=tanh.4
      - pairs/shared/form=tensor_scatter_nd_add.2
      - pairs/shared/form=tensor_scatter_nd_add.4
      - pairs/shared/form=tensor_scatter_nd_update
      - pairs/shared/form=tensor_scatter_nd_update.4
      - pairs/shared/form=tile.2
      - pairs/shared/form=tile.3
      - pairs/shared/form=top_k.2
      - pairs/shared/form=top_k.3
      - pairs/shared/form=transpose
      - pairs/shared/form=transpose.4
      - pairs/shared/form=unsorted_segment_sum
      - pairs/shared/form=unsorted_segment_sum.2
      - pairs/shared/form=unstack
      - pairs/shared/form=unstack.3
      - pairs/shared/form=where.2
      - pairs/shared/form=while_loop
      - pairs/shared/form=while_loop.3
      - pairs/shared/form=xla.dynamic_update_slice.3
      - pairs/shared/form=xla.dynamic_update_slice.4
      - segments/places/dtype=*,form=invert_permutation
      - segments/scatter/gradient/dtype=float32,depth=*,n=7,op=tensor_scatter_nd_max
      - segments/scatter/gradient/dtype=float32,depth=*,n=7,op=tensor_scatter_nd_min
    devices: interpreter
    varies: true
    finding: interpreter_scatter
    wrong:
      - {id: indexing/scatter_update/gradient, output: gradient of updates, expected: number, got: zero, magnitude: [1.0e-309, 2.0e+301]}
      - {id: ['indexing/scatter_update/gradient/dtype=*,index_dtype=*,n=19', 'indexing/scatter_update/gradient/dtype=float32,index_dtype=*,n=37', 'indexing/scatter_update/gradient/dtype=float32,index_dtype=int64,n=1'], output: gradient of updates, expected: nan, got: zero, fraction: 0.012, sign: positive}
      - {id: ['indexing/scatter_update/gradient/dtype=bfloat16,index_dtype=int32,n=19', 'indexing/scatter_update/gradient/dtype=float16,index_dtype=int32,n=19', 'indexing/scatter_update/gradient/dtype=float32,index_dtype=*,n=19', 'indexing/scatter_update/gradient/dtype=float32,index_dtype=*,n=37', 'indexing/scatter_update/gradient/dtype=float64,index_dtype=int32,n=19'], output: gradient of updates, expected: inf, got: zero, fraction: 0.0082}
      - {id: 'indexing/scatter_update/gradient/dtype=complex64,index_dtype=int32,n=19', output: gradient of updates, expected: inf, got: zero, fraction: 0.012, sign: same}
      - {id: 'indexing/scatter_update/gradient/dtype=float32,index_dtype=int32,n=1', output: gradient of updates, expected: inf, got: zero, fraction: 0.012, sign: opposite}
      - {id: pairs/in_place/form=scatter.scatter, output: result, expected: number, got: number, fraction: 0.47, magnitude: [0.008, 2000.0]}
      - {id: pairs/in_place/form=scatter.scatter, output: result, expected: number, got: close, fraction: 0.026, allowances: 790000.0}
      - {id: pairs/in_place/form=update.assign, output: [final value of x, result], fraction: 0.35, copied: true}
      - {id: pairs/shared/form=abs.3, output: result 10, expected: number, got: number, fraction: 0.32, ratio: [0.0976, 16.3], sign: same, copied: true}
      - {id: pairs/shared/form=abs.3, output: result 11, expected: zero, got: number, fraction: 0.027, value: [3.96, 4.04], sign: same}
      - {id: pairs/shared/form=abs.3, output: [result 11, result 8], expected: number, got: number}
      - {id: pairs/shared/form=abs.3, output: result 9, expected: number, got: number, fraction: 0.53, ratio: [0.0898, 16.8], copied: true}
      - {id: [pairs/shared/form=abs.3, pairs/shared/form=cond, pairs/shared/form=max_pool2d], output: result 10, expected: number, got: zero, fraction: 0.24, sign: same}
      - {id: [pairs/shared/form=abs.3, pairs/shared/form=sigmoid.3], output: result 7, expected: number, got: number, ratio: [0.358, 6.13]}
      - {id: pairs/shared/form=add.3, output: [result 11, result 12, result 4, result 5, result 7], expected: number, got: number, magnitude: [0.02, 2000.0]}
      - {id: pairs/shared/form=add.3, output: [result 11, result 12, result 4, result 5, result 7, result 9], expected: zero, got: number, fraction: 0.24}
      - {id: pairs/shared/form=add.3, output: [result 11, result 12, result 4, result 5, result 7, result 9], expected: number, got: close, fraction: 0.88, allowances: 1900000.0}
      - {id: pairs/shared/form=add.3, output: [result 11, result 12, result 4, result 5, result 9], expected: number, got: zero, fraction: 0.076}
      - {id: pairs/shared/form=add.3, output: result 8, expected: zero, got: number, fraction: 0.014, value: [8.91, 9.09], sign: same}
      - {id: pairs/shared/form=add.3, output: [result 8, result 9], expected: number, got: number, fraction: 0.68, magnitude: [0.007, 70000.0], sign: same}
      - {id: [pairs/shared/form=add.3, pairs/shared/form=broadcast_to.2], output: result 10, expected: number, got: number, fraction: 0.35, magnitude: [0.0003, 200000.0]}
      - {id: [pairs/shared/form=add.3, pairs/shared/form=broadcast_to.2], output: result 10, expected: zero, got: number, fraction: 0.045}
      - {id: [pairs/shared/form=add.3, pairs/shared/form=gather.2, pairs/shared/form=tensor_scatter_nd_update.4], output: result 10, expected: number, got: zero, fraction: 0.063}
      - {id: [pairs/shared/form=add.3, pairs/shared/form=tensor_scatter_nd_update.4], output: result 10, expected: number, got: close, fraction: 0.05, allowances: 1900000.0}
      - {id: [pairs/shared/form=add.3, pairs/shared/form=top_k.2], output: result 8, expected: number, got: zero, fraction: 0.067, sign: same}
      - {id: pairs/shared/form=argmax, output: result 10, fraction: 0.74, copied: true}
      - {id: pairs/shared/form=argmax, output: [result 11, result 9], expected: number, got: number, fraction: 0.46, magnitude: [0.06, 20.0], copied: true}
      - {id: pairs/shared/form=argmax, output: [result 11, result 9], expected: zero, got: number, fraction: 0.37, copied: true}
      - {id: pairs/shared/form=argmax, output: result 6, expected: number, got: number, fraction: 0.32, ratio: [3820000.0, 5230000.0], sign: same}
      - {id: pairs/shared/form=argmax, output: result 6, expected: zero, got: number, fraction: 0.07, sign: same}
      - {id: pairs/shared/form=argmax, output: result 8, expected: number, got: number, fraction: 0.32, ratio: [98.0, 100.0], sign: same}
      - {id: pairs/shared/form=argmax, output: result 8, expected: zero, got: number, fraction: 0.63, sign: same}
      - {id: [pairs/shared/form=argmax, pairs/shared/form=einsum.3, pairs/shared/form=softmax, pairs/shared/form=unsorted_segment_sum], output: result 12, expected: number, got: number, fraction: 0.97, magnitude: [0.0006, 3000.0]}
      - {id: [pairs/shared/form=argmax, pairs/shared/form=reshape.4], output: result 12, expected: zero, got: number, fraction: 0.084}
      - {id: pairs/shared/form=argmax.2, output: result 12, expected: number, got: number, ratio: [1.26e+17, 4.82e+18], sign: same}
      - {id: pairs/shared/form=argmax.2, output: result 12, expected: zero, got: number, fraction: 0.16, value: [3.81e+18, 3.9e+18], sign: same}
      - {id: pairs/shared/form=avg_pool2d, output: [result 10, result 11], expected: zero, got: number, fraction: 0.065}
      - {id: pairs/shared/form=avg_pool2d, output: result 12, copied: true}
      - {id: [pairs/shared/form=avg_pool2d, pairs/shared/form=gather.2, pairs/shared/form=tile.2], output: [result 10, result 11], expected: number, got: number}
      - {id: [pairs/shared/form=avg_pool2d, pairs/shared/form=multiply.4], output: [result 10, result 11], expected: number, got: close, fraction: 0.25, allowances: 310000.0}
      - {id: pairs/shared/form=broadcast_to.2, output: result 11, expected: number, got: number, fraction: 0.36, magnitude: [0.009, 200.0], copied: true}
      - {id: [pairs/shared/form=broadcast_to.2, pairs/shared/form=reduce_sum.4], output: result 10, expected: number, got: close, fraction: 0.14, allowances: 330000.0}
      - {id: pairs/shared/form=broadcast_to.3, output: [result 10, result 11, result 2, result 3, result 5, result 8], expected: number, got: number, magnitude: [0.01, 400.0]}
      - {id: pairs/shared/form=broadcast_to.3, output: [result 10, result 2, result 3, result 8], expected: number, got: zero, fraction: 0.063}
      - {id: pairs/shared/form=broadcast_to.3, output: [result 12, result 4], expected: number, got: number, fraction: 0.99, magnitude: [7.0e-05, 20.0], sign: same}
      - {id: pairs/shared/form=broadcast_to.3, output: result 6, expected: number, got: number, ratio: [0.303, 26.3]}
      - {id: pairs/shared/form=broadcast_to.3, output: result 7, expected: number, got: number, fraction: 0.68, magnitude: [0.02, 40.0], ratio: [0.174, 20.4], sign: same}
      - {id: pairs/shared/form=broadcast_to.3, output: result 7, expected: number, got: zero, fraction: 0.009, sign: same}
      - {id: pairs/shared/form=broadcast_to.3, output: result 7, expected: nan, got: number, fraction: 0.063, value: [0.095, 3.88], sign: positive}
      - {id: pairs/shared/form=broadcast_to.3, output: result 7, expected: nan, got: zero, fraction: 0.054, sign: positive}
      - {id: pairs/shared/form=broadcast_to.3, output: result 7, expected: number, got: nan, fraction: 0.063}
      - {id: [pairs/shared/form=broadcast_to.3, pairs/shared/form=divide.3, pairs/shared/form=tensor_scatter_nd_add.4, pairs/shared/form=xla.dynamic_update_slice.4], output: result 11, expected: number, got: close, fraction: 0.35, allowances: 130000.0}
      - {id: [pairs/shared/form=broadcast_to.3, pairs/shared/form=max_pool2d], output: result 5, expected: number, got: zero, fraction: 0.042, sign: opposite}
      - {id: [pairs/shared/form=broadcast_to.3, pairs/shared/form=unstack, pairs/shared/form=while_loop.3], output: [result 12, result 4], expected: number, got: close, allowances: 320000.0}
      - {id: pairs/shared/form=cast.2, output: [result 10, result 11, result 12, result 3, result 4, result 5, result 6, result 8, result 9], expected: number, got: number}
      - {id: pairs/shared/form=cast.2, output: result 7, expected: number, got: number, fraction: 0.72, magnitude: [0.01, 20.0], ratio: [0.307, 18.1]}
      - {id: [pairs/shared/form=cast.2, pairs/shared/form=pad.4], output: [result 5, result 7, result 9], expected: number, got: close, allowances: 490000.0}
      - {id: pairs/shared/form=cast.4, output: result 8, expected: number, got: close, fraction: 0.5, allowances: 2.3}
      - {id: pairs/shared/form=concat, output: [result 11, result 12, result 8], expected: number, got: close, fraction: 0.04, allowances: 1100000.0}
      - {id: pairs/shared/form=concat, output: [result 12, result 8], expected: number, got: zero, fraction: 0.13}
      - {id: [pairs/shared/form=concat, pairs/shared/form=gather.3, pairs/shared/form=subtract.4], output: result 11, expected: zero, got: number, fraction: 0.34}
      - {id: [pairs/shared/form=concat, pairs/shared/form=sigmoid.3], output: [result 11, result 12, result 8], expected: number, got: number}
      - {id: [pairs/shared/form=concat, pairs/shared/form=split.3, pairs/shared/form=subtract.4], output: result 11, expected: number, got: zero, fraction: 0.028}
      - {id: pairs/shared/form=cond, output: result 10, expected: number, got: number, fraction: 0.45, magnitude: [0.06, 50.0], ratio: [0.109, 9.1], sign: same}
      - {id: pairs/shared/form=cond, output: result 10, expected: zero, got: number, fraction: 0.069, value: [0.571, 5.25], sign: same}
      - {id: pairs/shared/form=cond, output: result 11, expected: nan, got: number, fraction: 0.049, value: [0.184, 3.73], sign: positive}
      - {id: pairs/shared/form=cond, output: result 11, expected: nan, got: zero, fraction: 0.042}
      - {id: pairs/shared/form=cond, output: [result 11, result 12, result 7], expected: number, got: zero, fraction: 0.055}
      - {id: pairs/shared/form=cond, output: [result 11, result 12, result 7], expected: number, got: close, fraction: 0.076, allowances: 420000.0}
      - {id: pairs/shared/form=cond, output: [result 11, result 7], expected: zero, got: number, fraction: 0.13}
      - {id: pairs/shared/form=cond, output: [result 11, result 8, result 9], expected: number, got: number, magnitude: [6.0e-09, 700000.0], sign: same}
      - {id: pairs/shared/form=cond, output: result 12, expected: zero, got: number, fraction: 0.047, value: [0.571, 5.25], copied: true}
      - {id: [pairs/shared/form=cond, pairs/shared/form=expand_dims.3, pairs/shared/form=reduce_mean, pairs/shared/form=tanh.3, pairs/shared/form=while_loop], output: result 8, expected: number, got: close, allowances: 150000.0}
      - {id: [pairs/shared/form=cond, pairs/shared/form=reduce_min.2], output: [result 12, result 7], expected: number, got: number}
      - {id: [pairs/shared/form=cond, pairs/shared/form=relu.4], output: result 11, expected: zero, got: nan, fraction: 0.1}
      - {id: [pairs/shared/form=cond, pairs/shared/form=relu.4, pairs/shared/form=split, pairs/shared/form=top_k.2], output: result 11, expected: number, got: nan, fraction: 0.16}
      - {id: [pairs/shared/form=cond.4, pairs/shared/form=multiply.3, pairs/shared/form=tensor_scatter_nd_add.2], output: result 12, expected: number, got: number, magnitude: [0.001, 2000.0], copied: true}
      - {id: [pairs/shared/form=cond.4, pairs/shared/form=negative.4, pairs/shared/form=relu.4, pairs/shared/form=reshape.4, pairs/shared/form=roll, pairs/shared/form=softmax, pairs/shared/form=split], output: result 12, expected: number, got: close, fraction: 0.23, allowances: 1300000.0}
      - {id: [pairs/shared/form=cond.4, pairs/shared/form=reduce_sum.4, pairs/shared/form=relu.2, pairs/shared/form=unsorted_segment_sum], output: result 11, copied: true}
      - {id: pairs/shared/form=conv2d.2, output: [result 10, result 11, result 12, result 5, result 6], expected: zero, got: number, fraction: 0.039}
      - {id: pairs/shared/form=conv2d.2, output: [result 10, result 11, result 12, result 5, result 6], expected: number, got: close, fraction: 0.11, allowances: 660000.0}
      - {id: pairs/shared/form=conv2d.2, output: [result 10, result 11, result 12, result 5, result 6, result 8, result 9], expected: number, got: number}
      - {id: pairs/shared/form=conv2d.2, output: result 4, expected: number, got: number, fraction: 0.42, magnitude: [0.002, 90000.0], copied: true}
      - {id: pairs/shared/form=conv2d.2, output: result 7, expected: number, got: zero, fraction: 0.098, sign: same}
      - {id: pairs/shared/form=conv2d.2, output: result 7, expected: zero, got: number, fraction: 0.13, value: [0.7, 2.86], sign: same}
      - {id: pairs/shared/form=conv2d.2, output: result 7, expected: number, got: number, fraction: 0.021, ratio: [0.247, 4.04], sign: same}
      - {id: pairs/shared/form=conv2d.2, output: result 9, expected: zero, got: number, fraction: 0.017, value: [0.571, 5.25]}
      - {id: [pairs/shared/form=conv2d.2, pairs/shared/form=sqrt.2], output: result 9, expected: number, got: zero, fraction: 0.04}
      - {id: pairs/shared/form=conv2d.4, output: [result 10, result 11, result 12, result 3, result 4, result 5, result 6, result 7, result 8, result 9], expected: number, got: close, allowances: 1600000.0, magnitude: [0.09, 300000000000.0]}
      - {id: pairs/shared/form=conv2d.4, output: [result 10, result 11, result 12, result 6, result 9], expected: number, got: number, fraction: 0.53, magnitude: [0.01, 4000.0]}
      - {id: pairs/shared/form=conv2d.4, output: [result 3, result 5, result 7, result 8], expected: number, got: number, fraction: 0.48, magnitude: [0.007, 700.0], sign: same}
      - {id: pairs/shared/form=conv2d.4, output: result 4, expected: number, got: number, fraction: 0.25, magnitude: [0.06, 80.0], ratio: [0.0878, 3.26], sign: same}
      - {id: pairs/shared/form=conv2d.4, output: result 4, expected: number, got: nan, fraction: 0.022}
      - {id: pairs/shared/form=conv2d.4, output: result 7, expected: number, got: zero, fraction: 0.022}
      - {id: pairs/shared/form=cumprod, output: [result 10, result 11, result 7, result 8], expected: number, got: number}
      - {id: pairs/shared/form=cumprod, output: [result 10, result 12], expected: number, got: close, fraction: 0.42, allowances: 180000.0}
      - {id: pairs/shared/form=cumprod, output: [result 11, result 8], expected: number, got: close, fraction: 0.21, allowances: 730000.0}
      - {id: pairs/shared/form=cumprod, output: result 9, expected: number, got: number, fraction: 0.14, ratio: [1.61, 3.72]}
      - {id: [pairs/shared/form=cumprod, pairs/shared/form=gather.2, pairs/shared/form=reverse.4, pairs/shared/form=roll, pairs/shared/form=tile.3], output: result 12, expected: number, got: number, fraction: 0.86, magnitude: [3.0e-05, 60000000.0], sign: same}
      - {id: pairs/shared/form=cumsum.3, output: result 11, expected: zero, got: number, fraction: 0.017}
      - {id: pairs/shared/form=cumsum.3, output: [result 11, result 12], expected: number, got: zero, fraction: 0.031, magnitude: [0.06, 200.0]}
      - {id: pairs/shared/form=cumsum.3, output: [result 11, result 12], expected: number, got: close, fraction: 0.047, allowances: 1800000.0}
      - {id: pairs/shared/form=cumsum.3, output: result 12, expected: zero, got: number, fraction: 0.021, value: [0.313, 32.0]}
      - {id: [pairs/shared/form=cumsum.3, pairs/shared/form=gather.3, pairs/shared/form=split.3, pairs/shared/form=tanh.4], output: [result 11, result 12], expected: number, got: number}
      - {id: pairs/shared/form=divide.3, output: [result 0, result 10, result 12, result 4, result 5, result 7], expected: number, got: close, fraction: 0.35, allowances: 520000.0}
      - {id: pairs/shared/form=divide.3, output: [result 0, result 12, result 2, result 3, result 4, result 5, result 6, result 8], expected: number, got: number}
      - {id: pairs/shared/form=divide.3, output: result 1, expected: number, got: number, fraction: 0.18, magnitude: [0.0007, 300.0]}
      - {id: pairs/shared/form=divide.3, output: [result 10, result 11, result 7, result 9], expected: number, got: number, magnitude: [1.0e-12, 9000000.0], sign: same}
      - {id: pairs/shared/form=divide.3, output: result 7, expected: number, got: zero, fraction: 0.57}
      - {id: [pairs/shared/form=divide.3, pairs/shared/form=relu.2], output: result 8, expected: number, got: close, fraction: 0.1, allowances: 520000.0}
      - {id: [pairs/shared/form=divide.3, pairs/shared/form=transpose], output: result 7, expected: zero, got: number, fraction: 0.45}
      - {id: pairs/shared/form=einsum.3, output: [result 10, result 11, result 12, result 6], expected: number, got: close, fraction: 0.18, allowances: 1100000.0}
      - {id: pairs/shared/form=einsum.3, output: [result 11, result 6, result 8, result 9], expected: number, got: number, magnitude: [0.002, 800.0], copied: true}
      - {id: [pairs/shared/form=einsum.3, pairs/shared/form=gather.3, pairs/shared/form=max_pool2d, pairs/shared/form=sigmoid.3, pairs/shared/form=softmax.4], output: result 10, expected: number, got: number, sign: same}
      - {id: [pairs/shared/form=einsum.3, pairs/shared/form=softmax, pairs/shared/form=unsorted_segment_sum], output: result 12, expected: number, got: zero, fraction: 0.17}
      - {id: pairs/shared/form=exp, output: [result 10, result 12, result 9], expected: number, got: number}
      - {id: pairs/shared/form=exp, output: result 11, expected: number, got: number, ratio: [0.145, 32.7]}
      - {id: pairs/shared/form=exp, output: [result 12, result 9], expected: number, got: close, fraction: 0.63, allowances: 350000.0}
      - {id: pairs/shared/form=expand_dims.3, output: [result 1, result 10, result 11, result 2, result 3, result 7], expected: number, got: number, copied: true}
      - {id: pairs/shared/form=expand_dims.3, output: [result 12, result 4, result 6, result 9], expected: number, got: close, fraction: 0.34, allowances: 1300000.0}
      - {id: pairs/shared/form=expand_dims.3, output: [result 12, result 6], expected: number, got: number, magnitude: [7.0e-05, 400.0], sign: same}
      - {id: pairs/shared/form=expand_dims.3, output: result 4, expected: zero, got: number, fraction: 0.39}
      - {id: pairs/shared/form=expand_dims.3, output: [result 4, result 8, result 9], expected: number, got: number, magnitude: [0.001, 400.0]}
      - {id: pairs/shared/form=expand_dims.3, output: result 5, expected: number, got: number, sign: same, copied: true}
      - {id: pairs/shared/form=gather.2, output: [result 10, result 12], expected: number, got: close, fraction: 0.095, allowances: 2000000.0}
      - {id: [pairs/shared/form=gather.2, pairs/shared/form=max_pool2d], output: result 10, expected: zero, got: number, fraction: 0.19}
      - {id: [pairs/shared/form=gather.2, pairs/shared/form=xla.dynamic_update_slice.3], output: result 11, expected: number, got: close, fraction: 0.052, allowances: 1500000.0}
      - {id: [pairs/shared/form=gather.3, pairs/shared/form=reduce_sum], output: result 11, expected: number, got: close, fraction: 0.36, allowances: 930000.0}
      - {id: [pairs/shared/form=gather.3, pairs/shared/form=tile.2], output: result 12, expected: number, got: close, fraction: 0.98, allowances: 230000.0}
      - {id: pairs/shared/form=gather_nd.2, output: result 10, expected: number, got: number, ratio: [0.946, 9.22], sign: same}
      - {id: pairs/shared/form=gather_nd.2, output: [result 11, result 6, result 7, result 8, result 9], expected: number, got: number, fraction: 0.61, magnitude: [0.008, 8000000.0]}
      - {id: pairs/shared/form=gather_nd.2, output: [result 11, result 6, result 8, result 9], expected: number, got: zero, fraction: 0.073}
      - {id: pairs/shared/form=gather_nd.2, output: result 12, expected: number, got: zero, fraction: 0.073, sign: same}
      - {id: pairs/shared/form=gather_nd.2, output: result 12, expected: zero, got: number, fraction: 0.19, value: [0.99, 1.01], sign: same}
      - {id: pairs/shared/form=gather_nd.2, output: result 7, expected: number, got: zero, fraction: 0.012, sign: opposite}
      - {id: pairs/shared/form=gather_nd.2, output: result 7, expected: zero, got: number, fraction: 0.012, value: [13.8, 14.2], sign: opposite}
      - {id: [pairs/shared/form=gather_nd.2, pairs/shared/form=matmul.2, pairs/shared/form=reduce_sum, pairs/shared/form=relu.4], output: result 9, expected: number, got: close, allowances: 450000.0}
      - {id: pairs/shared/form=getitem.3, output: result 11, expected: number, got: number, fraction: 0.94, ratio: [1.14, 7.94], sign: same}
      - {id: pairs/shared/form=getitem.3, output: result 12, expected: number, got: number, fraction: 0.67, magnitude: [0.02, 50.0], ratio: [0.643, 6.45], sign: same}
      - {id: pairs/shared/form=getitem.3, output: result 12, expected: number, got: nan, fraction: 0.04}
      - {id: pairs/shared/form=getitem.3, output: result 12, expected: nan, got: number, fraction: 0.04, value: [0.99, 1.01], sign: positive, copied: true}
      - {id: pairs/shared/form=getitem.3, output: result 12, expected: nan, got: zero, fraction: 0.04, sign: positive}
      - {id: pairs/shared/form=getitem.3, output: [result 6, result 7, result 8, result 9], expected: number, got: number, fraction: 0.9}
      - {id: pairs/shared/form=getitem.3, output: [result 6, result 7, result 8, result 9], expected: number, got: zero, fraction: 0.079, sign: opposite}
      - {id: [pairs/shared/form=getitem.3, pairs/shared/form=maximum], output: result 11, expected: number, got: zero, fraction: 0.32, sign: opposite}
      - {id: pairs/shared/form=matmul, output: [result 10, result 3, result 5, result 6], expected: number, got: number, magnitude: [0.001, 3000000.0]}
      - {id: pairs/shared/form=matmul, output: [result 11, result 2, result 4], expected: number, got: number, fraction: 0.52, magnitude: [6.0e-22, 200000000000000.0], sign: same}
      - {id: pairs/shared/form=matmul, output: [result 2, result 4], expected: number, got: close, fraction: 0.13, allowances: 14000.0}
      - {id: pairs/shared/form=matmul, output: result 3, expected: number, got: zero, fraction: 0.0064, sign: opposite}
      - {id: pairs/shared/form=matmul, output: result 4, expected: zero, got: number, fraction: 0.12, sign: same}
      - {id: pairs/shared/form=matmul, output: result 6, expected: number, got: zero, fraction: 0.013}
      - {id: pairs/shared/form=matmul, output: [result 7, result 8], expected: number, got: number, fraction: 0.53, magnitude: [0.01, 500000.0], copied: true}
      - {id: pairs/shared/form=matmul, output: result 9, expected: number, got: number, fraction: 0.59, ratio: [0.0225, 1.31], copied: true}
      - {id: pairs/shared/form=matmul.2, output: result 10, expected: number, got: number, fraction: 0.23, magnitude: [0.01, 400.0], sign: same}
      - {id: pairs/shared/form=matmul.2, output: result 10, expected: number, got: zero, fraction: 0.17}
      - {id: pairs/shared/form=matmul.2, output: [result 10, result 11, result 6, result 7, result 8], expected: zero, got: number, fraction: 0.13}
      - {id: pairs/shared/form=matmul.2, output: [result 10, result 11, result 6, result 7, result 8], expected: number, got: close, fraction: 0.68, allowances: 1200000.0}
      - {id: pairs/shared/form=matmul.2, output: [result 11, result 12, result 6, result 7, result 8, result 9], expected: number, got: number}
      - {id: [pairs/shared/form=matmul.2, pairs/shared/form=tanh.4], output: result 12, expected: number, got: close, fraction: 0.83, allowances: 26000.0}
      - {id: pairs/shared/form=max_pool2d, output: [result 10, result 11, result 12, result 6, result 7, result 8, result 9], expected: number, got: close, fraction: 0.34, allowances: 1600000.0}
      - {id: pairs/shared/form=max_pool2d, output: [result 11, result 12, result 5, result 7, result 8, result 9], expected: number, got: number, magnitude: [0.008, 3000.0]}
      - {id: pairs/shared/form=max_pool2d, output: [result 11, result 8, result 9], expected: number, got: zero, fraction: 0.064}
      - {id: pairs/shared/form=max_pool2d, output: result 6, expected: number, got: number, magnitude: [0.01, 900.0], copied: true}
      - {id: pairs/shared/form=max_pool2d, output: result 8, expected: zero, got: number, fraction: 0.043}
      - {id: pairs/shared/form=maximum, output: [result 1, result 10, result 12, result 4, result 8], expected: number, got: number}
      - {id: pairs/shared/form=maximum, output: [result 1, result 12], expected: number, got: zero, fraction: 0.11}
      - {id: pairs/shared/form=maximum, output: result 11, expected: number, got: number, ratio: [0.362, 57.0]}
      - {id: pairs/shared/form=maximum, output: [result 2, result 7], expected: number, got: number, fraction: 0.42, copied: true}
      - {id: pairs/shared/form=maximum, output: result 3, expected: number, got: number, ratio: [0.291, 7.83], sign: same, copied: true}
      - {id: pairs/shared/form=maximum, output: [result 6, result 9], expected: number, got: number, fraction: 0.63, ratio: [0.14, 11.6], copied: true}
      - {id: [pairs/shared/form=maximum, pairs/shared/form=pad.4], output: result 5, expected: number, got: number, sign: same}
      - {id: pairs/shared/form=multiply.3, output: [result 11, result 12], expected: number, got: close, fraction: 0.84, allowances: 510000.0}
      - {id: [pairs/shared/form=multiply.3, pairs/shared/form=stack.2, pairs/shared/form=unstack.3], output: result 11, expected: number, got: number}
      - {id: pairs/shared/form=multiply.4, output: [result 10, result 12], expected: number, got: zero, fraction: 0.036}
      - {id: pairs/shared/form=multiply.4, output: [result 10, result 12], expected: zero, got: number, fraction: 0.036}
      - {id: pairs/shared/form=multiply.4, output: result 12, expected: number, got: close, fraction: 0.027, allowances: 1300000.0}
      - {id: pairs/shared/form=multiply.4, output: result 9, expected: number, got: close, fraction: 0.027, allowances: 41000.0}
      - {id: [pairs/shared/form=multiply.4, pairs/shared/form=reduce_sum], output: [result 10, result 9], expected: number, got: number, fraction: 0.69}
      - {id: [pairs/shared/form=multiply.4, pairs/shared/form=unstack], output: [result 11, result 12], expected: number, got: number, magnitude: [7.0e-16, 2000.0], sign: same}
      - {id: pairs/shared/form=negative.4, output: [result 10, result 11, result 12, result 9], expected: number, got: number, fraction: 0.87, magnitude: [0.007, 7000000.0]}
      - {id: pairs/shared/form=negative.4, output: [result 10, result 11, result 12, result 9], expected: number, got: zero, fraction: 0.071}
      - {id: pairs/shared/form=pad.4, output: [result 10, result 2, result 7, result 8, result 9], expected: number, got: number, magnitude: [0.002, 5000.0]}
      - {id: pairs/shared/form=pad.4, output: [result 10, result 3, result 4, result 6, result 8], expected: number, got: close, fraction: 0.24, allowances: 1500000.0}
      - {id: pairs/shared/form=pad.4, output: [result 3, result 4, result 6], expected: number, got: number, fraction: 0.92, magnitude: [0.01, 70.0], copied: true}
      - {id: pairs/shared/form=reduce_max.4, output: [result 10, result 8], expected: number, got: number, fraction: 0.5, magnitude: [0.01, 2000.0], copied: true}
      - {id: [pairs/shared/form=reduce_max.4, pairs/shared/form=unsorted_segment_sum.2], output: result 9, expected: number, got: number, ratio: [0.134, 4.95], sign: same}
      - {id: pairs/shared/form=reduce_mean, output: [result 0, result 11, result 3, result 5, result 6, result 8], expected: number, got: number}
      - {id: pairs/shared/form=reduce_mean, output: [result 1, result 2], expected: number, got: number, fraction: 0.32, ratio: [0.352, 9.66]}
      - {id: pairs/shared/form=reduce_mean, output: result 10, expected: number, got: number, fraction: 0.94, ratio: [0.603, 12.1], sign: same}
      - {id: pairs/shared/form=reduce_mean, output: result 4, expected: number, got: number, ratio: [1.13, 4.22]}
      - {id: pairs/shared/form=reduce_mean, output: result 7, expected: number, got: number, fraction: 0.94, ratio: [0.505, 25.5]}
      - {id: pairs/shared/form=reduce_mean, output: result 9, expected: number, got: number, sign: same}
      - {id: pairs/shared/form=reduce_min.2, output: [result 10, result 11, result 2, result 4], expected: number, got: number, fraction: 0.69, copied: true}
      - {id: pairs/shared/form=reduce_min.2, output: result 3, expected: number, got: number, fraction: 0.32, ratio: [0.247, 0.253], sign: same}
      - {id: pairs/shared/form=reduce_min.2, output: result 3, expected: zero, got: number, fraction: 0.32, value: [1.98, 2.02], sign: same}
      - {id: pairs/shared/form=reduce_min.2, output: result 6, expected: number, got: number, fraction: 0.5, sign: same}
      - {id: pairs/shared/form=reduce_min.2, output: result 6, expected: number, got: inf, fraction: 0.19, sign: same}
      - {id: pairs/shared/form=reduce_min.2, output: result 9, expected: nan, got: number, fraction: 0.32, value: [0.767, 2.18], sign: positive}
      - {id: pairs/shared/form=reduce_min.2, output: result 9, expected: number, got: number, fraction: 0.38, ratio: [0.566, 27.3], sign: same}
      - {id: pairs/shared/form=reduce_prod.2, output: [result 10, result 11, result 12, result 2, result 3, result 4, result 5, result 6, result 7, result 8, result 9], expected: number, got: number}
      - {id: pairs/shared/form=reduce_prod.2, output: [result 10, result 11, result 12, result 3, result 5, result 6, result 9], expected: number, got: close, allowances: 630000.0}
      - {id: pairs/shared/form=reduce_prod.2, output: result 2, expected: number, got: close, fraction: 0.84, allowances: 29.0}
      - {id: pairs/shared/form=reduce_prod.2, output: [result 4, result 7, result 8], expected: number, got: close, allowances: 130000.0}
      - {id: pairs/shared/form=reduce_prod.2, output: result 7, expected: number, got: nan, fraction: 0.78}
      - {id: pairs/shared/form=reduce_sum, output: result 10, expected: zero, got: number, fraction: 0.063, value: [2.97, 3.03], sign: opposite, copied: true}
      - {id: pairs/shared/form=reduce_sum, output: result 11, expected: number, got: number, fraction: 0.29, magnitude: [0.004, 7000.0], sign: same}
      - {id: pairs/shared/form=reduce_sum, output: [result 11, result 9], expected: zero, got: number, fraction: 0.16}
      - {id: pairs/shared/form=reduce_sum, output: result 12, expected: number, got: number, fraction: 0.34, magnitude: [0.06, 200.0], ratio: [0.0875, 5.72], sign: same}
      - {id: pairs/shared/form=reduce_sum, output: result 12, expected: zero, got: number, fraction: 0.042, value: [1.61, 3.72], sign: same}
      - {id: pairs/shared/form=reduce_sum.4, output: [result 10, result 5], expected: number, got: number, fraction: 0.93, magnitude: [2.0e-05, 400000.0], sign: same}
      - {id: pairs/shared/form=reduce_sum.4, output: result 7, expected: zero, got: number, fraction: 0.32, value: [119000000000000.0, 122000000000000.0], sign: opposite}
      - {id: pairs/shared/form=reduce_sum.4, output: result 8, expected: number, got: number, magnitude: [0.006, 10000.0], copied: true}
      - {id: pairs/shared/form=reduce_sum.4, output: result 8, expected: zero, got: number, fraction: 0.042, value: [1.98, 2.02], sign: opposite, copied: true}
      - {id: [pairs/shared/form=reduce_sum.4, pairs/shared/form=tanh.3], output: [result 6, result 7, result 9], expected: number, got: number}
      - {id: pairs/shared/form=relu.2, output: result 9, expected: zero, got: number, fraction: 0.19}
      - {id: [pairs/shared/form=relu.2, pairs/shared/form=tensor_scatter_nd_update.4], output: result 9, expected: number, got: number, fraction: 0.4, magnitude: [3.0e-05, 200000000.0]}
      - {id: [pairs/shared/form=relu.2, pairs/shared/form=unsorted_segment_sum], output: result 8, expected: number, got: number, fraction: 0.37, magnitude: [0.006, 6000.0], sign: same, copied: true}
      - {id: pairs/shared/form=relu.4, output: result 10, expected: number, got: close, allowances: 320000.0}
      - {id: pairs/shared/form=relu.4, output: result 10, expected: number, got: number}
      - {id: pairs/shared/form=relu.4, output: result 11, expected: zero, got: number, fraction: 0.087, value: [0.254, 3.81], sign: same}
      - {id: pairs/shared/form=relu.4, output: [result 11, result 3, result 5, result 6, result 7, result 8], expected: number, got: zero, fraction: 0.045, sign: same}
      - {id: pairs/shared/form=relu.4, output: [result 11, result 5, result 9], expected: number, got: number, fraction: 0.5, magnitude: [0.007, 3000.0], sign: same}
      - {id: pairs/shared/form=relu.4, output: [result 12, result 3, result 4, result 6, result 7, result 8], expected: number, got: number, fraction: 0.7, magnitude: [0.005, 6000000.0]}
      - {id: pairs/shared/form=relu.4, output: [result 12, result 6], expected: zero, got: number, fraction: 0.27}
      - {id: pairs/shared/form=relu.4, output: result 3, expected: zero, got: number, fraction: 0.25, value: [0.495, 8.08]}
      - {id: pairs/shared/form=relu.4, output: result 4, expected: number, got: zero, fraction: 0.0021, sign: same}
      - {id: pairs/shared/form=relu.4, output: result 4, expected: zero, got: number, fraction: 0.02, value: [0.0644, 15.2], copied: true}
      - {id: pairs/shared/form=relu.4, output: result 5, expected: zero, got: number, fraction: 0.087, value: [0.0656, 14.4], sign: same, copied: true}
      - {id: pairs/shared/form=relu.4, output: result 7, expected: zero, got: number, fraction: 0.16, value: [0.0998, 10.9], copied: true}
      - {id: pairs/shared/form=relu.4, output: result 8, expected: zero, got: number, fraction: 0.19, value: [0.0644, 15.2], copied: true}
      - {id: pairs/shared/form=reshape.3, output: [result 10, result 11, result 12], expected: number, got: number, magnitude: [0.003, 40000.0]}
      - {id: pairs/shared/form=reshape.3, output: [result 10, result 7], expected: number, got: close, fraction: 0.92, allowances: 420000.0}
      - {id: pairs/shared/form=reshape.3, output: [result 11, result 12], expected: number, got: zero, fraction: 0.021, sign: opposite}
      - {id: pairs/shared/form=reshape.3, output: result 5, expected: number, got: number, ratio: [0.706, 61.4], sign: same}
      - {id: pairs/shared/form=reshape.3, output: [result 6, result 7, result 9], expected: number, got: number, magnitude: [0.003, 60000000.0], sign: same}
      - {id: pairs/shared/form=reshape.3, output: result 8, expected: nan, got: number, fraction: 0.063, value: [0.498, 2.02], sign: positive}
      - {id: pairs/shared/form=reshape.3, output: result 8, expected: number, got: nan, fraction: 0.063}
      - {id: pairs/shared/form=reshape.3, output: result 9, expected: zero, got: number, fraction: 0.063, value: [1.98, 2.02], sign: same, copied: true}
      - {id: [pairs/shared/form=reshape.3, pairs/shared/form=roll], output: result 8, expected: number, got: number, fraction: 0.82, magnitude: [0.003, 3000.0], ratio: [0.187, 12.6], sign: same}
      - {id: [pairs/shared/form=reshape.3, pairs/shared/form=sqrt.2], output: result 8, expected: nan, got: zero, fraction: 0.063, sign: positive}
      - {id: pairs/shared/form=reshape.4, output: [result 10, result 4, result 6], expected: number, got: number, fraction: 0.62, magnitude: [0.007, 7000.0], copied: true}
      - {id: pairs/shared/form=reshape.4, output: [result 10, result 4, result 6, result 7, result 9], expected: number, got: close, fraction: 0.081, allowances: 1700000.0}
      - {id: pairs/shared/form=reshape.4, output: [result 12, result 7, result 9], expected: number, got: number, fraction: 0.62, magnitude: [0.0001, 30000.0]}
      - {id: pairs/shared/form=reverse.4, output: [result 10, result 12, result 3, result 5, result 9], expected: number, got: close, fraction: 0.089, allowances: 1200000.0}
      - {id: pairs/shared/form=reverse.4, output: [result 10, result 3, result 4, result 5, result 6, result 7, result 8, result 9], expected: number, got: zero, fraction: 0.059}
      - {id: pairs/shared/form=reverse.4, output: [result 10, result 3, result 4, result 5, result 6, result 7, result 9], expected: number, got: number, fraction: 0.9, magnitude: [0.0004, 600000000.0]}
      - {id: pairs/shared/form=reverse.4, output: [result 10, result 5, result 7], expected: zero, got: number, fraction: 0.036}
      - {id: pairs/shared/form=reverse.4, output: result 11, expected: number, got: number, fraction: 0.3, magnitude: [0.06, 50.0], ratio: [0.109, 9.1], sign: same}
      - {id: pairs/shared/form=reverse.4, output: result 11, expected: zero, got: number, fraction: 0.39, value: [0.571, 5.25], sign: same}
      - {id: pairs/shared/form=reverse.4, output: result 2, fraction: 0.91, copied: true}
      - {id: pairs/shared/form=reverse.4, output: result 7, expected: number, got: close, fraction: 0.054, allowances: 26000.0}
      - {id: [pairs/shared/form=reverse.4, pairs/shared/form=split], output: result 8, expected: number, got: number, fraction: 0.39, magnitude: [0.01, 5000.0]}
      - {id: [pairs/shared/form=reverse.4, pairs/shared/form=transpose], output: result 11, expected: number, got: zero, fraction: 0.15, sign: same}
      - {id: pairs/shared/form=roll, output: result 0, expected: number, got: number, fraction: 0.42, magnitude: [0.01, 300.0], copied: true}
      - {id: pairs/shared/form=roll, output: result 1, expected: number, got: number, fraction: 0.19, ratio: [0.12, 6.92], sign: same}
      - {id: pairs/shared/form=roll, output: result 1, expected: number, got: zero, fraction: 0.042, sign: same}
      - {id: pairs/shared/form=roll, output: result 1, expected: zero, got: number, fraction: 0.11, value: [0.7, 2.86]}
      - {id: pairs/shared/form=roll, output: result 11, expected: number, got: number, fraction: 0.63, ratio: [0.63, 5.08], sign: same}
      - {id: pairs/shared/form=roll, output: [result 2, result 3, result 4], expected: number, got: number}
      - {id: pairs/shared/form=roll, output: result 3, expected: number, got: close, allowances: 1400000.0}
      - {id: pairs/shared/form=roll, output: result 5, expected: number, got: number, fraction: 0.24, magnitude: [0.01, 200.0], ratio: [0.0963, 13.7]}
      - {id: pairs/shared/form=roll, output: result 5, expected: zero, got: number, fraction: 0.013, value: [1.06, 1.09], sign: same, copied: true}
      - {id: pairs/shared/form=roll, output: [result 6, result 9], expected: number, got: number, fraction: 0.57, ratio: [0.152, 11.0]}
      - {id: pairs/shared/form=roll, output: result 7, expected: number, got: number, fraction: 0.73, ratio: [0.214, 51.4], sign: same}
      - {id: pairs/shared/form=scatter_nd.2, output: [result 10, result 12], expected: number, got: number, magnitude: [0.009, 2000.0], copied: true}
      - {id: pairs/shared/form=scatter_nd.2, output: result 11, expected: number, got: zero, fraction: 0.027, sign: opposite}
      - {id: pairs/shared/form=scatter_nd.2, output: [result 11, result 6], expected: number, got: number, magnitude: [0.005, 3000.0]}
      - {id: pairs/shared/form=scatter_nd.2, output: [result 11, result 6], expected: zero, got: number, fraction: 0.035, value: [0.99, 1.01], sign: opposite, copied: true}
      - {id: pairs/shared/form=scatter_nd.2, output: result 4, expected: number, got: number, ratio: [0.0352, 5.12], sign: same, copied: true}
      - {id: pairs/shared/form=scatter_nd.2, output: result 6, expected: number, got: zero, fraction: 0.11}
      - {id: pairs/shared/form=scatter_nd.2, output: [result 7, result 9], expected: number, got: number, magnitude: [2.0e-29, 20.0], sign: same}
      - {id: [pairs/shared/form=scatter_nd.2, pairs/shared/form=slice.2], output: result 7, expected: number, got: close, allowances: 220000.0}
      - {id: pairs/shared/form=scatter_nd.3, output: result 10, expected: number, got: number, fraction: 0.63, ratio: [4.12, 4.21], sign: same}
      - {id: pairs/shared/form=scatter_nd.3, output: [result 11, result 12, result 5, result 6, result 8, result 9], expected: number, got: number, sign: same}
      - {id: pairs/shared/form=scatter_nd.3, output: result 4, expected: number, got: number, fraction: 0.47, ratio: [0.551, 12.3], sign: same}
      - {id: pairs/shared/form=scatter_nd.3, output: result 7, expected: number, got: close, allowances: 600000.0}
      - {id: [pairs/shared/form=scatter_nd.3, pairs/shared/form=slice.2], output: result 7, expected: number, got: number}
      - {id: pairs/shared/form=sigmoid.3, output: result 4, expected: number, got: number, ratio: [0.356, 77.9]}
      - {id: pairs/shared/form=sigmoid.3, output: result 6, expected: number, got: number, fraction: 0.21, ratio: [0.202, 32.5], copied: true}
      - {id: pairs/shared/form=sigmoid.3, output: result 9, expected: number, got: number, fraction: 0.63, ratio: [0.496, 4.87], sign: same}
      - {id: pairs/shared/form=slice.2, output: [result 0, result 10, result 11, result 12], expected: number, got: number, copied: true}
      - {id: pairs/shared/form=slice.4, output: result 4, expected: zero, got: number, fraction: 0.21, value: [1.61, 3.72], copied: true}
      - {id: pairs/shared/form=slice.4, output: [result 4, result 5, result 7], expected: number, got: number}
      - {id: pairs/shared/form=slice.4, output: result 5, expected: number, got: close, allowances: 270000.0}
      - {id: pairs/shared/form=slice.4, output: result 6, expected: number, got: number, fraction: 0.28, magnitude: [0.04, 70.0], ratio: [0.142, 9.59]}
      - {id: pairs/shared/form=slice.4, output: result 8, expected: number, got: number, fraction: 0.84, sign: same}
      - {id: pairs/shared/form=slice.4, output: result 9, expected: number, got: number, fraction: 0.84, ratio: [0.0918, 10.3]}
      - {id: pairs/shared/form=softmax, output: [result 10, result 9], expected: number, got: number, magnitude: [1.0e-05, 20.0], copied: true}
      - {id: pairs/shared/form=sort.4, output: result 10, expected: zero, got: number, fraction: 0.016, value: [1.98, 2.02], sign: same, copied: true}
      - {id: pairs/shared/form=sort.4, output: [result 10, result 3, result 5], expected: number, got: number, magnitude: [0.007, 600.0]}
      - {id: pairs/shared/form=sort.4, output: [result 11, result 2, result 6, result 7, result 8, result 9], expected: number, got: number, magnitude: [0.007, 400.0], copied: true}
      - {id: pairs/shared/form=sort.4, output: result 4, expected: number, got: number, fraction: 0.49, magnitude: [0.1, 400.0], sign: same}
      - {id: pairs/shared/form=sort.4, output: result 5, expected: zero, got: number, fraction: 0.12}
      - {id: pairs/shared/form=sort.4, output: result 5, expected: number, got: close, fraction: 0.3, allowances: 1700000.0}
      - {id: pairs/shared/form=split, output: [result 10, result 11, result 6, result 7, result 8, result 9], expected: number, got: close, fraction: 0.093, allowances: 1200000.0}
      - {id: pairs/shared/form=split, output: [result 10, result 12, result 6, result 9], expected: number, got: number, fraction: 0.39, magnitude: [0.009, 3000.0], copied: true}
      - {id: pairs/shared/form=split, output: result 7, expected: inf, got: number, fraction: 0.08, sign: same}
      - {id: [pairs/shared/form=split, pairs/shared/form=top_k.2], output: result 11, expected: number, got: number, fraction: 0.4, magnitude: [0.02, 200.0], ratio: [0.197, 6.37], sign: same}
      - {id: [pairs/shared/form=split, pairs/shared/form=top_k.2], output: result 11, expected: nan, got: number, fraction: 0.16}
      - {id: [pairs/shared/form=split, pairs/shared/form=where.2], output: result 7, expected: number, got: number, fraction: 0.27, magnitude: [0.001, 20000.0], sign: same}
      - {id: pairs/shared/form=split.3, output: result 12, expected: number, got: inf, fraction: 0.016}
      - {id: pairs/shared/form=sqrt.2, output: [result 10, result 7], fraction: 0.25, copied: true}
      - {id: pairs/shared/form=sqrt.2, output: [result 11, result 9], expected: number, got: number, fraction: 0.17, magnitude: [0.02, 300.0]}
      - {id: pairs/shared/form=sqrt.2, output: [result 11, result 9], expected: nan, got: number, fraction: 0.12}
      - {id: pairs/shared/form=sqrt.2, output: [result 11, result 9], expected: nan, got: zero, fraction: 0.036}
      - {id: pairs/shared/form=sqrt.2, output: result 9, expected: number, got: close, fraction: 0.059, allowances: 1100000.0}
      - {id: [pairs/shared/form=sqrt.2, pairs/shared/form=subtract.4], output: result 11, expected: number, got: close, fraction: 0.02, allowances: 57000.0}
      - {id: pairs/shared/form=sqrt.3, output: [result 10, result 3], expected: number, got: number, fraction: 0.33, magnitude: [0.03, 4000.0], sign: same}
      - {id: pairs/shared/form=sqrt.3, output: result 11, expected: number, got: number, fraction: 0.054, magnitude: [0.03, 90.0]}
      - {id: pairs/shared/form=sqrt.3, output: [result 12, result 2, result 6, result 7, result 8, result 9], expected: number, got: number, fraction: 0.33}
      - {id: pairs/shared/form=sqrt.3, output: result 3, expected: number, got: zero, fraction: 0.042, sign: same}
      - {id: pairs/shared/form=sqrt.3, output: result 4, expected: number, got: number, fraction: 0.27, ratio: [0.878, 17.8]}
      - {id: pairs/shared/form=sqrt.3, output: result 5, expected: number, got: number, fraction: 0.33, magnitude: [0.04, 800.0], ratio: [0.0387, 9.64]}
      - {id: pairs/shared/form=stack.2, output: result 10, expected: number, got: number, fraction: 0.32, ratio: [0.487, 0.952], sign: same}
      - {id: pairs/shared/form=stack.2, output: result 12, expected: number, got: number, fraction: 0.32, ratio: [0.3, 6.19]}
      - {id: pairs/shared/form=stack.2, output: result 9, expected: number, got: number, fraction: 0.32, ratio: [0.231, 8.86], sign: same}
      - {id: pairs/shared/form=stack.2, output: result 9, expected: number, got: zero, fraction: 0.079, sign: same}
      - {id: [pairs/shared/form=stack.2, pairs/shared/form=unstack.3], output: result 11, expected: number, got: close, allowances: 230000.0}
      - {id: pairs/shared/form=stack.4, output: result 1, expected: number, got: number, sign: same, copied: true}
      - {id: pairs/shared/form=stack.4, output: result 10, expected: number, got: number, ratio: [0.219, 14.5], sign: same}
      - {id: pairs/shared/form=stack.4, output: result 2, expected: number, got: zero, fraction: 0.24}
      - {id: pairs/shared/form=stack.4, output: result 2, expected: zero, got: number, fraction: 0.24}
      - {id: pairs/shared/form=stack.4, output: [result 2, result 3, result 5, result 8], expected: number, got: number, magnitude: [0.01, 400.0]}
      - {id: pairs/shared/form=stack.4, output: [result 2, result 3, result 6, result 7, result 8, result 9], expected: number, got: close, fraction: 0.25, allowances: 340000.0}
      - {id: pairs/shared/form=stack.4, output: result 5, expected: number, got: close, fraction: 0.25, allowances: 120000000000000.0}
      - {id: pairs/shared/form=stack.4, output: [result 6, result 7, result 9], expected: number, got: number, magnitude: [0.01, 200.0], copied: true}
      - {id: pairs/shared/form=subtract, output: result 10, expected: number, got: number, fraction: 0.72, magnitude: [0.1, 400.0], ratio: [0.304, 6.05], sign: same}
      - {id: pairs/shared/form=subtract, output: result 10, expected: zero, got: number, fraction: 0.5}
      - {id: pairs/shared/form=subtract, output: result 10, expected: number, got: close, allowances: 1400000.0}
      - {id: pairs/shared/form=subtract, output: result 11, expected: number, got: number, fraction: 0.32, ratio: [0.825, 0.842], sign: same}
      - {id: pairs/shared/form=subtract, output: result 12, expected: number, got: number, magnitude: [0.1, 300.0], ratio: [0.0936, 8.96]}
      - {id: pairs/shared/form=subtract, output: result 12, expected: zero, got: number, fraction: 0.14, value: [0.266, 4.38]}
      - {id: pairs/shared/form=subtract.4, output: [result 10, result 11, result 8], expected: number, got: number, fraction: 0.36, magnitude: [0.0001, 20000000.0]}
      - {id: pairs/shared/form=subtract.4, output: result 12, fraction: 0.11, copied: true}
      - {id: pairs/shared/form=subtract.4, output: result 9, expected: number, got: number, fraction: 0.63, ratio: [0.857, 3.22], copied: true}
      - {id: pairs/shared/form=tanh.3, output: result 11, expected: number, got: number, fraction: 0.63, ratio: [0.078, 19.9]}
      - {id: pairs/shared/form=tanh.3, output: [result 12, result 8], expected: number, got: number, fraction: 0.51, sign: same}
      - {id: pairs/shared/form=tensor_scatter_nd_add.2, output: [result 0, result 10, result 2, result 4, result 5, result 7, result 8], expected: number, got: number, fraction: 0.32, ratio: [1.08, 1.44], sign: same}
      - {id: pairs/shared/form=tensor_scatter_nd_add.2, output: result 1, expected: number, got: number, fraction: 0.16, ratio: [1.15, 1.18], sign: same, copied: true}
      - {id: pairs/shared/form=tensor_scatter_nd_add.2, output: result 9, expected: number, got: close, fraction: 0.32, allowances: 42.0}
      - {id: pairs/shared/form=tensor_scatter_nd_add.4, output: result 10, expected: number, got: zero, fraction: 0.017, sign: same}
      - {id: pairs/shared/form=tensor_scatter_nd_add.4, output: result 10, expected: zero, got: number, fraction: 0.11, sign: same}
      - {id: pairs/shared/form=tensor_scatter_nd_add.4, output: [result 10, result 11], expected: number, got: number, fraction: 0.55, magnitude: [7.0e-05, 4000.0], sign: same}
      - {id: pairs/shared/form=tensor_scatter_nd_update, output: result 11, expected: number, got: number, fraction: 0.63, ratio: [0.218, 9.62], sign: same, copied: true}
      - {id: pairs/shared/form=tensor_scatter_nd_update, output: result 12, expected: number, got: number, fraction: 0.25, ratio: [0.388, 16.8], copied: true}
      - {id: pairs/shared/form=tensor_scatter_nd_update.4, output: result 10, expected: number, got: number, fraction: 0.43, magnitude: [0.02, 300.0], ratio: [0.0725, 9.6], sign: same}
      - {id: pairs/shared/form=tensor_scatter_nd_update.4, output: result 10, expected: number, got: nan, fraction: 0.057}
      - {id: pairs/shared/form=tensor_scatter_nd_update.4, output: result 10, expected: nan, got: number, fraction: 0.032, value: [0.0397, 4.69], sign: positive}
      - {id: pairs/shared/form=tensor_scatter_nd_update.4, output: result 10, expected: nan, got: zero, fraction: 0.06}
      - {id: pairs/shared/form=tensor_scatter_nd_update.4, output: [result 11, result 9], expected: number, got: close, fraction: 0.21, allowances: 340000.0}
      - {id: pairs/shared/form=tensor_scatter_nd_update.4, output: result 8, expected: number, got: inf, fraction: 0.0075, sign: same}
      - {id: [pairs/shared/form=tensor_scatter_nd_update.4, pairs/shared/form=while_loop], output: result 12, expected: number, got: number, ratio: [0.152, 4.22], sign: same}
      - {id: [pairs/shared/form=tensor_scatter_nd_update.4, pairs/shared/form=while_loop.3], output: [result 11, result 8], expected: number, got: number, fraction: 0.71, magnitude: [3.0e-17, 3.0e+36], sign: same}
      - {id: pairs/shared/form=tile.2, output: result 12, expected: number, got: number, fraction: 0.84, magnitude: [0.008, 20.0], ratio: [0.193, 15.7]}
      - {id: pairs/shared/form=tile.3, output: [result 10, result 11, result 2, result 4, result 5, result 6, result 7, result 8, result 9], expected: number, got: number, magnitude: [0.006, 400000.0]}
      - {id: pairs/shared/form=tile.3, output: [result 10, result 11, result 2, result 4, result 6], expected: number, got: zero, fraction: 0.046}
      - {id: pairs/shared/form=tile.3, output: [result 12, result 4, result 6], expected: number, got: close, fraction: 0.13, allowances: 1100000.0}
      - {id: pairs/shared/form=tile.3, output: [result 5, result 7, result 8], expected: number, got: zero, fraction: 0.053, sign: same}
      - {id: pairs/shared/form=tile.3, output: result 6, expected: zero, got: number, fraction: 0.042}
      - {id: pairs/shared/form=top_k.2, output: [result 10, result 4], expected: number, got: number, ratio: [0.0584, 10.4], copied: true}
      - {id: pairs/shared/form=top_k.2, output: [result 11, result 12, result 7, result 9], expected: number, got: close, fraction: 0.28, allowances: 600000.0}
      - {id: pairs/shared/form=top_k.2, output: [result 12, result 9], expected: number, got: number, fraction: 0.59, magnitude: [0.01, 2000.0], copied: true}
      - {id: pairs/shared/form=top_k.2, output: result 6, expected: zero, got: number, fraction: 0.0056, value: [18.8, 19.2], sign: opposite}
      - {id: pairs/shared/form=top_k.2, output: [result 6, result 7, result 8], expected: number, got: number, fraction: 0.62, magnitude: [0.002, 3000000.0]}
      - {id: pairs/shared/form=top_k.3, output: result 11, expected: number, got: number, ratio: [0.297, 7.35]}
      - {id: pairs/shared/form=top_k.3, output: [result 12, result 3], expected: number, got: number}
      - {id: pairs/shared/form=top_k.3, output: [result 12, result 3], expected: number, got: close, fraction: 0.28, allowances: 1100000.0}
      - {id: pairs/shared/form=top_k.3, output: result 2, expected: zero, got: number, fraction: 0.21, value: [2.97, 3.03], sign: same}
      - {id: pairs/shared/form=top_k.3, output: result 2, expected: number, got: number, fraction: 0.42, ratio: [0.495, 0.505], sign: same}
      - {id: pairs/shared/form=top_k.3, output: [result 4, result 5, result 6, result 9], expected: number, got: number, fraction: 0.18, ratio: [0.297, 7.35]}
      - {id: pairs/shared/form=top_k.3, output: result 7, expected: number, got: number, fraction: 0.02, ratio: [0.297, 7.35]}
      - {id: pairs/shared/form=top_k.3, output: result 8, expected: number, got: number, fraction: 0.03, ratio: [0.314, 6.22], sign: same}
      - {id: pairs/shared/form=transpose, output: [result 10, result 12, result 6, result 7, result 8, result 9], expected: number, got: close, fraction: 0.36, allowances: 1300000.0}
      - {id: pairs/shared/form=transpose, output: [result 10, result 7], expected: number, got: number, magnitude: [3.0e-05, 200000000000.0]}
      - {id: pairs/shared/form=transpose, output: result 11, expected: zero, got: number, fraction: 0.14, value: [1.4, 5.72], sign: same}
      - {id: pairs/shared/form=transpose, output: result 11, expected: number, got: number, fraction: 0.27, ratio: [0.0714, 10.5], sign: same}
      - {id: pairs/shared/form=transpose, output: result 12, expected: number, got: inf, fraction: 0.26}
      - {id: pairs/shared/form=transpose, output: [result 12, result 9], expected: number, got: number, fraction: 0.71, magnitude: [0.001, 2.0e+21], sign: same}
      - {id: pairs/shared/form=transpose, output: [result 6, result 8], expected: number, got: number, fraction: 0.85, magnitude: [0.008, 800.0], copied: true}
      - {id: pairs/shared/form=transpose, output: result 7, expected: number, got: zero, fraction: 0.14}
      - {id: pairs/shared/form=transpose, output: result 9, expected: number, got: nan, fraction: 0.11, magnitude: [0.05, 30.0]}
      - {id: pairs/shared/form=transpose, output: result 9, expected: nan, got: number, fraction: 0.13, value: [0.332, 3.61], sign: positive}
      - {id: pairs/shared/form=transpose.4, output: result 1, expected: number, got: number, fraction: 0.079, ratio: [0.815, 0.832], sign: same}
      - {id: pairs/shared/form=transpose.4, output: result 10, expected: number, got: number, ratio: [0.487, 12.0]}
      - {id: pairs/shared/form=transpose.4, output: [result 11, result 2, result 3, result 5, result 8, result 9], expected: number, got: number, fraction: 0.63, ratio: [0.252, 21.3]}
      - {id: pairs/shared/form=transpose.4, output: [result 12, result 4], expected: number, got: number}
      - {id: pairs/shared/form=transpose.4, output: result 4, expected: number, got: close, fraction: 0.39, allowances: 850000.0}
      - {id: pairs/shared/form=transpose.4, output: result 6, expected: number, got: number, fraction: 0.63, ratio: [0.047, 3.97]}
      - {id: pairs/shared/form=transpose.4, output: result 7, expected: number, got: number, fraction: 0.63, ratio: [0.0773, 14.2]}
      - {id: pairs/shared/form=unsorted_segment_sum, output: [result 10, result 6, result 7], fraction: 0.92, copied: true}
      - {id: pairs/shared/form=unsorted_segment_sum, output: result 12, expected: zero, got: number, fraction: 0.34}
      - {id: pairs/shared/form=unsorted_segment_sum, output: [result 12, result 8], expected: number, got: close, fraction: 0.066, allowances: 1400000.0}
      - {id: pairs/shared/form=unsorted_segment_sum, output: result 8, expected: number, got: zero, fraction: 0.086, magnitude: [0.01, 70.0], sign: same}
      - {id: pairs/shared/form=unsorted_segment_sum, output: result 8, expected: zero, got: number, fraction: 0.33, sign: same, copied: true}
      - {id: pairs/shared/form=unsorted_segment_sum.2, output: [result 10, result 12], expected: number, got: number, fraction: 0.83, magnitude: [0.02, 900.0]}
      - {id: pairs/shared/form=unsorted_segment_sum.2, output: [result 10, result 12], expected: zero, got: number, fraction: 0.28, value: [0.365, 7.74]}
      - {id: pairs/shared/form=unsorted_segment_sum.2, output: result 11, expected: number, got: number, fraction: 0.86, ratio: [0.843, 11.2]}
      - {id: pairs/shared/form=unsorted_segment_sum.2, output: result 11, expected: zero, got: number, fraction: 0.24, value: [2.34, 19.8]}
      - {id: pairs/shared/form=unsorted_segment_sum.2, output: result 7, expected: number, got: number, fraction: 0.4, magnitude: [0.06, 2000.0], ratio: [0.142, 21.0]}
      - {id: pairs/shared/form=unsorted_segment_sum.2, output: result 8, expected: zero, got: number, fraction: 0.86}
      - {id: pairs/shared/form=unstack, output: [result 10, result 2, result 3, result 4, result 6, result 8, result 9], expected: number, got: number}
      - {id: pairs/shared/form=unstack, output: result 3, expected: number, got: zero, fraction: 0.13}
      - {id: pairs/shared/form=unstack, output: result 3, expected: zero, got: number, fraction: 0.032, value: [2.97, 3.03], sign: same}
      - {id: pairs/shared/form=unstack, output: [result 5, result 7], expected: number, got: number, magnitude: [0.009, 700.0], copied: true}
      - {id: pairs/shared/form=unstack.3, output: result 10, expected: zero, got: number, fraction: 0.32, value: [2.97, 3.03], sign: same}
      - {id: pairs/shared/form=unstack.3, output: result 10, expected: number, got: number, fraction: 0.32, ratio: [0.33, 0.337], sign: same}
      - {id: pairs/shared/form=where.2, output: [result 10, result 11, result 12, result 2, result 5, result 6, result 8, result 9], expected: number, got: number, magnitude: [0.0001, 200000.0]}
      - {id: pairs/shared/form=where.2, output: [result 10, result 11, result 12, result 3, result 5, result 7, result 8], expected: number, got: close, fraction: 0.14, allowances: 1500000.0, magnitude: [0.01, 20000.0]}
      - {id: pairs/shared/form=where.2, output: [result 2, result 6, result 9], expected: number, got: close, fraction: 0.22, allowances: 250000.0}
      - {id: pairs/shared/form=where.2, output: result 3, expected: number, got: number, fraction: 0.87, magnitude: [0.01, 20000.0], copied: true}
      - {id: pairs/shared/form=while_loop, output: [result 10, result 11], expected: number, got: number, fraction: 0.36, ratio: [0.152, 3.05], sign: same, copied: true}
      - {id: pairs/shared/form=while_loop, output: result 8, expected: number, got: number}
      - {id: pairs/shared/form=while_loop, output: result 9, expected: number, got: number, fraction: 0.63, ratio: [0.269, 0.619], sign: same}
      - {id: pairs/shared/form=while_loop.3, output: [result 12, result 3, result 4, result 5, result 6, result 7, result 9], expected: number, got: number, fraction: 0.86}
      - {id: pairs/shared/form=while_loop.3, output: [result 3, result 6, result 7, result 8], expected: number, got: close, allowances: 1100000.0, magnitude: [0.1, 5000000.0]}
      - {id: pairs/shared/form=while_loop.3, output: result 5, expected: number, got: close, fraction: 0.81, allowances: 12000.0}
      - {id: pairs/shared/form=xla.dynamic_update_slice.3, output: result 11, expected: zero, got: number, fraction: 0.03, copied: true}
      - {id: pairs/shared/form=xla.dynamic_update_slice.3, output: [result 11, result 12, result 8, result 9], expected: number, got: number, fraction: 0.62, magnitude: [0.0005, 20000000.0]}
      - {id: pairs/shared/form=xla.dynamic_update_slice.3, output: [result 11, result 12, result 9], expected: number, got: zero, fraction: 0.028}
      - {id: pairs/shared/form=xla.dynamic_update_slice.3, output: result 8, expected: number, got: zero, fraction: 0.0087, sign: opposite}
      - {id: pairs/shared/form=xla.dynamic_update_slice.4, output: [result 10, result 12, result 9], expected: number, got: number, magnitude: [0.01, 70.0], copied: true}
      - {id: pairs/shared/form=xla.dynamic_update_slice.4, output: [result 11, result 7], expected: number, got: zero, fraction: 0.16}
      - {id: pairs/shared/form=xla.dynamic_update_slice.4, output: [result 11, result 7, result 8], expected: number, got: number}
      - {id: pairs/shared/form=xla.dynamic_update_slice.4, output: [result 7, result 8], expected: number, got: close, fraction: 0.63, allowances: 900000.0}
      - {id: 'segments/places/dtype=*,form=invert_permutation', output: result, expected: number, got: number, fraction: 0.51, magnitude: [0.1, 300.0], ratio: [0.0138, 3.56], sign: same, copied: true}
      - {id: 'segments/places/dtype=*,form=invert_permutation', output: result, expected: number, got: zero, fraction: 0.13, magnitude: [0.1, 300.0], sign: same}
      - {id: 'segments/scatter/gradient/dtype=float32,depth=*,n=7,op=*', output: gradient of x, expected: zero, got: number, fraction: 0.65, sign: same}
      - {id: 'segments/scatter/gradient/dtype=float32,depth=*,n=7,op=tensor_scatter_nd_max', output: gradient of x, expected: nan, got: inf, fraction: 0.006, sign: positive}
      - {id: ['segments/scatter/gradient/dtype=float32,depth=*,n=7,op=tensor_scatter_nd_max', 'segments/scatter/gradient/dtype=float32,depth=1,n=7,op=tensor_scatter_nd_min'], output: gradient of updates, expected: number, got: number, fraction: 0.48, magnitude: [1.0e-41, 6.0e+39], ratio: [0.404, 0.928], sign: same}
      - {id: 'segments/scatter/gradient/dtype=float32,depth=1,n=7,op=tensor_scatter_nd_max', output: gradient of updates, expected: inf, got: number, fraction: 0.0018, value: [0.495, 0.505], sign: same, copied: true}
      - {id: 'segments/scatter/gradient/dtype=float32,depth=1,n=7,op=tensor_scatter_nd_max', output: gradient of x, expected: nan, got: number, fraction: 0.003, value: [0.495, 0.505], sign: negative, copied: true}
      - {id: 'segments/scatter/gradient/dtype=float32,depth=1,n=7,op=tensor_scatter_nd_min', output: gradient of updates, expected: inf, got: number, fraction: 0.024}
      - {id: 'segments/scatter/gradient/dtype=float32,depth=1,n=7,op=tensor_scatter_nd_min', output: gradient of updates, expected: number, got: close, fraction: 0.014, allowances: 28.0}
      - {id: 'segments/scatter/gradient/dtype=float32,depth=1,n=7,op=tensor_scatter_nd_min', output: gradient of x, expected: nan, got: number, fraction: 0.009}
      - {id: 'segments/scatter/gradient/dtype=float32,depth=1,n=7,op=tensor_scatter_nd_min', output: gradient of x, expected: nan, got: inf, fraction: 0.006, sign: negative}
      - {id: 'segments/scatter/gradient/dtype=float32,depth=2,n=7,op=tensor_scatter_nd_min', output: gradient of updates, expected: number, got: number, fraction: 0.52, magnitude: [2.0e-34, 6.0e+39], ratio: [0.495, 0.505], sign: same}
      - {id: 'segments/scatter/gradient/dtype=float32,depth=2,n=7,op=tensor_scatter_nd_min', output: gradient of updates, expected: inf, got: number, fraction: 0.0086, value: [6110000000000000.0, 6240000000000000.0], sign: same}
      - {id: 'segments/scatter/gradient/dtype=float32,depth=2,n=7,op=tensor_scatter_nd_min', output: gradient of x, expected: nan, got: number, fraction: 0.003, value: [6110000000000000.0, 6240000000000000.0], sign: positive}

  - id:
      - functions/real/dtype=*,op=lgamma
      - side_by_side/functions/dtype=float32,form=powers
      - side_by_side/functions/dtype=float64,form=powers
      - special/usual/gradient/dtype=float32,op=betainc
    devices: interpreter
    varies: true
    finding: lgamma_at_its_roots
    wrong:
      - {id: 'functions/real/dtype=float32,op=lgamma', output: result, expected: zero, got: number, fraction: 0.037, value: [4.72e-07, 4.82e-07], sign: same}
      - {id: 'functions/real/dtype=float32,op=lgamma', output: result, expected: number, got: close, fraction: 0.022, allowances: 710.0, magnitude: [3.0e-09, 2000.0]}
      - {id: 'functions/real/dtype=float64,op=lgamma', output: result, expected: zero, got: number, fraction: 0.016, value: [8.79e-16, 8.98e-16], sign: same}
      - {id: 'side_by_side/functions/dtype=float32,form=powers', output: result 8, expected: zero, got: number, fraction: 0.037, value: [4.72e-07, 4.82e-07], sign: same}
      - {id: 'side_by_side/functions/dtype=float32,form=powers', output: result 8, expected: number, got: close, fraction: 0.023, allowances: 710.0, magnitude: [6.0, 2000.0]}
      - {id: 'side_by_side/functions/dtype=float64,form=powers', output: result 8, expected: zero, got: number, fraction: 0.015, value: [8.79e-16, 8.98e-16], sign: same}
      - {id: 'special/usual/gradient/dtype=float32,op=betainc', output: gradient of p, expected: number, got: close, fraction: 0.0056, allowances: 2.4}

  - id:
      - einsum/one_operand/dtype=float32,form=dots
      - einsum/one_operand/dtype=float32,form=transpose
      - images/resize/dtype=float32,method=nearest,size=*
      - images/resize_kernels/corners=*,op=raw_ops.ResizeNearestNeighbor,size=*
      - lists/resource/form=gather
      - lists/resource/form=stack
    devices: interpreter
    varies: true
    finding: lowered_to_arithmetic
    wrong:
      - {output: result, expected: zero, got: zero, fraction: 0.13, sign: opposite}

  - id:
      - found/narrow_convolution
    devices: interpreter
    varies: true
    finding: narrow_convolution
    wrong:
      - {output: result, got: 'float32[1,3,1]', value: [14.5, 62.2]}

  - id:
      - special/anywhere/dtype=*,op=polygamma
      - special/anywhere/dtype=*,op=zeta
      - special/terms_that_underflow/op=RandomGammaGrad
      - special/terms_that_underflow/op=polygamma
    devices: interpreter
    varies: true
    finding: series_underflow
    wrong:
      - {id: 'special/anywhere/dtype=*,op=polygamma', output: result, expected: number, got: zero, fraction: 0.0067, magnitude: [1.0e-309, 3.0e-22], sign: same}
      - {id: 'special/anywhere/dtype=*,op=zeta', output: result, expected: zero, got: nan, fraction: 0.025}
      - {id: 'special/anywhere/dtype=float32,op=*', output: result, expected: number, got: number, fraction: 0.0023}
      - {id: 'special/anywhere/dtype=float32,op=*', output: result, expected: number, got: close, fraction: 0.0088, allowances: 4500.0, magnitude: [2.0e-42, 300000000000.0]}
      - {id: 'special/anywhere/dtype=float32,op=zeta', output: result, expected: number, got: zero, fraction: 0.0011, magnitude: [3.0e-33, 5.0e-14], sign: same}
      - {id: 'special/anywhere/dtype=float64,op=polygamma', output: result, expected: number, got: close, fraction: 0.0034, allowances: 740000000000.0}
      - {id: 'special/anywhere/dtype=float64,op=zeta', output: result, expected: number, got: close, fraction: 0.0024, allowances: 790.0}
      - {id: 'special/anywhere/dtype=float64,op=zeta', output: result, expected: number, got: zero, fraction: 0.0026}
      - {id: special/terms_that_underflow/op=RandomGammaGrad, output: result, expected: number, got: close, allowances: 42.0}
      - {id: special/terms_that_underflow/op=polygamma, output: result, expected: number, got: zero, fraction: 0.63, sign: same}

  - id:
      - functions/real/dtype=float32,op=erf
      - functions/real/dtype=float64,op=lgamma
      - functions/sizes/dtype=float32,op=erf,shape=3
      - side_by_side/functions/dtype=float32,form=powers
      - side_by_side/functions/dtype=float64,form=powers
    devices: interpreter
    varies: true
    finding: subnormal_steps
    wrong:
      - {id: 'functions/real/dtype=float32,op=erf', output: result, expected: number, got: close, fraction: 0.042, allowances: 4.5, magnitude: [3.0e-45, 8.0e-37]}
      - {id: 'functions/real/dtype=float64,op=lgamma', output: result, expected: number, got: close, fraction: 0.021, allowances: 37000000000.0, magnitude: [8.0e-18, 20000.0]}
      - {id: 'functions/sizes/dtype=float32,op=erf,shape=3', output: result, expected: number, got: close, fraction: 0.23, allowances: 2.9}
      - {id: 'side_by_side/functions/dtype=float32,form=powers', output: result 7, expected: number, got: close, fraction: 0.045, allowances: 4.5, magnitude: [3.0e-45, 8.0e-37]}
      - {id: 'side_by_side/functions/dtype=float64,form=powers', output: result 8, expected: number, got: close, fraction: 0.022, allowances: 37000000000.0, magnitude: [8.0e-18, 20000.0]}

  - id:
      - factorizations/scaled/dtype=float32,op=svd,scale=*
    devices: interpreter
    varies: true
    finding: svd_of_a_small_matrix
    wrong:
      - {id: 'factorizations/scaled/dtype=float32,op=svd,scale=huge_matrix', output: [residual A - U S V' of svd, residual I - U' U of svd, residual I - V' V of svd], expected: zero, got: nan}
      - {id: 'factorizations/scaled/dtype=float32,op=svd,scale=small_matrix', output: residual A - U S V' of svd, expected: zero, got: number, value: [0.128, 0.567], sign: same}

  - id:
      - reductions/running/gradient/dtype=complex64,exclusive=false,op=cumprod,reverse=false
    devices: iree-cpu
    varies: true
    finding: complex_gradients
    wrong:
      - {output: gradient of x, expected: number, got: number, fraction: 0.69, magnitude: [0.0004, 2.0e+37]}
      - {output: gradient of x, expected: number, got: close, fraction: 0.018, allowances: 16000.0, magnitude: [10.0, 60000000000.0]}
      - {output: gradient of x, expected: inf, got: number, fraction: 0.0024}
      - {output: gradient of x, expected: number, got: inf, fraction: 0.0016}
      - {output: gradient of x, expected: number, got: nan, fraction: 0.04, magnitude: [3.0e-35, 6.0e+34]}
      - {output: gradient of x, expected: zero, got: nan, fraction: 0.021}

  - id:
      - edges/beside_a_branch_point
      - edges/complex_before_overflow/dtype=*,op=cos
      - edges/complex_before_overflow/dtype=*,op=sin
      - edges/complex_power_in_range/dtype=complex64,way=*
    devices: iree-cpu
    varies: true
    finding: complex_steps_overflow
    wrong:
      - {id: ['edges/beside_a_branch_point/dtype=*,op=acos', 'edges/beside_a_branch_point/dtype=*,op=acosh'], output: result, expected: number, got: number, ratio: [0.7, 0.715], sign: same}
      - {id: ['edges/beside_a_branch_point/dtype=*,op=atan', 'edges/beside_a_branch_point/dtype=*,op=atanh', 'edges/beside_a_branch_point/dtype=*,op=log1p', edges/complex_before_overflow, 'edges/complex_power_in_range/dtype=complex64,way=over'], output: result, expected: number, got: inf, sign: same}
      - {id: 'edges/complex_power_in_range/dtype=complex64,way=under', output: result, expected: number, got: zero, sign: same}

  - id:
      - kernels/movement/dtype=float32,op=ConjugateTranspose
    devices: iree-cpu
    varies: true
    finding: conjugate_transpose_of_reals
    wrong:
      - {output: result, got: 'complex64[5,3]'}

  - id:
      - elementwise/exp_to_its_limits/dtype=float32,limit=105
    devices: iree-cpu
    varies: true
    finding: exp_before_overflow
    wrong:
      - {output: result, expected: number, got: close, fraction: 0.0025, allowances: 2.7}

  - id:
      - elementwise/exp_overflow_then_add/dtype=float32
    devices: iree-cpu
    varies: true
    finding: exp_is_clamped
    wrong:
      - {output: result, expected: inf, got: number, value: [6.69e+37, 6.83e+37], sign: same}

  - id:
      - functions/every_half/dtype=float16,op=sigmoid
      - functions/every_half/dtype=float16,op=silu
      - side_by_side/derivatives/gradient/dtype=float16,form=activations
      - side_by_side/functions/dtype=float16,form=activations
    devices: iree-cpu
    varies: true
    finding: half_sigmoid_overflows
    wrong:
      - {id: 'functions/every_half/dtype=float16,op=*', output: result, expected: number, got: zero, fraction: 0.011, magnitude: [1.0e-08, 0.003], sign: same}
      - {id: 'side_by_side/derivatives/gradient/dtype=float16,form=activations', output: ['gradient of xs[0]', 'gradient of xs[1]'], expected: number, got: zero, fraction: 0.0037, sign: same}
      - {id: 'side_by_side/derivatives/gradient/dtype=float16,form=activations', output: 'gradient of xs[8]', expected: number, got: zero, fraction: 0.0037, magnitude: [1.0e-08, 0.4], sign: opposite}
      - {id: 'side_by_side/functions/dtype=float16,form=activations', output: [result 0, result 8], expected: number, got: zero, fraction: 0.011, magnitude: [1.0e-08, 0.003], sign: same}

  - id:
      - edges/large_integer_exponent
    devices: iree-cpu
    varies: true
    finding: integer_exponent_wraps
    wrong:
      - {output: result, expected: zero, got: number, fraction: 0.5, value: [0.99, 1.01], sign: same, copied: true}
      - {id: edges/large_integer_exponent/dtype=int16, output: result, expected: number, got: number, fraction: 0.25, ratio: [2.85, 2.92], sign: opposite}
      - {id: edges/large_integer_exponent/dtype=int32, output: result, expected: number, got: number, fraction: 0.25, ratio: [2.36, 2.42], sign: same}
      - {id: edges/large_integer_exponent/dtype=int64, output: result, expected: number, got: number, fraction: 0.25, ratio: [0.0497, 0.0508], sign: opposite}

  - id:
      - edges/below_a_branch_cut/dtype=complex64,op=angle
      - edges/below_a_branch_cut/dtype=complex64,op=atanh
      - edges/below_a_branch_cut/dtype=complex64,op=log
      - edges/below_a_branch_cut/dtype=complex64,op=log1p
      - edges/below_a_branch_cut/dtype=complex64,op=sqrt
      - edges/left_of_a_branch_cut/dtype=complex64,op=atan,place=*
      - functions/binary/dtype=bfloat16,op=atan2
      - functions/binary/dtype=float16,op=atan2
      - functions/binary/dtype=float32,op=atan2
      - functions/binary_forms/dtype=float32,constant=*,left=19x1,op=atan2,right=1x19
      - functions/complex/dtype=complex64,op=acos
      - functions/complex/dtype=complex64,op=acosh
      - functions/complex/dtype=complex64,op=angle
      - functions/complex/dtype=complex64,op=asin
      - functions/complex/dtype=complex64,op=asinh
      - functions/complex/dtype=complex64,op=atan
      - functions/complex/dtype=complex64,op=atanh
      - functions/complex/dtype=complex64,op=log
      - functions/complex/dtype=complex64,op=log1p
      - functions/complex/dtype=complex64,op=rsqrt
      - functions/complex/dtype=complex64,op=sqrt
      - functions/complex_power/dtype=complex64
      - functions/complex_power/gradient/dtype=complex64
      - functions/real/dtype=float32,op=acos
      - functions/real/dtype=float32,op=asin
      - functions/real/dtype=float32,op=atan
      - side_by_side/functions/dtype=float32,form=angles
      - side_by_side/two_floats/dtype=bfloat16
      - side_by_side/two_floats/dtype=float16
      - side_by_side/two_floats/dtype=float32
    devices: iree-cpu
    varies: true
    finding: iree_angles
    wrong:
      - {id: ['edges/below_a_branch_cut/dtype=complex64,op=*', 'edges/left_of_a_branch_cut/dtype=complex64,op=atan,place=*'], output: result, expected: number, got: number, fraction: 0.84, ratio: [0.99, 1.01], sign: opposite}
      - {id: ['functions/binary/dtype=*,op=atan2', 'functions/binary_forms/dtype=float32,constant=none,left=19x1,op=atan2,right=1x19'], output: result, expected: zero, got: nan, fraction: 0.021}
      - {id: ['functions/binary/dtype=*,op=atan2', 'functions/binary_forms/dtype=float32,constant=none,left=19x1,op=atan2,right=1x19', 'functions/binary_forms/dtype=float32,constant=y,left=19x1,op=atan2,right=1x19', 'functions/complex/dtype=complex64,op=angle'], output: result, expected: number, got: number, fraction: 0.041, magnitude: [0.1, 60.0], ratio: [0.989, 1.01], sign: opposite}
      - {id: ['functions/binary/dtype=*,op=atan2', 'functions/binary_forms/dtype=float32,constant=none,left=19x1,op=atan2,right=1x19', 'functions/complex/dtype=complex64,op=angle'], output: result, expected: number, got: nan, fraction: 0.071, magnitude: [2.0e-07, 60.0]}
      - {id: ['functions/binary/dtype=float32,op=atan2', 'functions/binary_forms/dtype=float32,constant=*,left=19x1,op=atan2,right=1x19', 'functions/complex/dtype=complex64,op=acos', 'functions/complex/dtype=complex64,op=acosh', 'functions/complex/dtype=complex64,op=angle', 'functions/complex/dtype=complex64,op=asin', 'functions/complex/dtype=complex64,op=asinh', 'functions/complex/dtype=complex64,op=log1p', functions/complex_power/dtype=complex64, 'functions/real/dtype=float32,op=*'], output: result, expected: number, got: close, fraction: 0.066, allowances: 21.0, magnitude: [6.0e-07, 2000000.0]}
      - {id: ['functions/binary_forms/dtype=float32,constant=x,left=19x1,op=atan2,right=1x19', 'functions/complex/dtype=complex64,op=rsqrt', 'functions/complex/dtype=complex64,op=sqrt'], output: result, expected: number, got: number, fraction: 0.0047, magnitude: [3.0e-21, 3.0e+20], ratio: [0.99, 1.01], sign: opposite}
      - {id: 'functions/complex/dtype=complex64,op=angle', output: result, expected: zero, got: nan, fraction: 0.11}
      - {id: ['functions/complex/dtype=complex64,op=atan', 'functions/complex/dtype=complex64,op=atanh', 'functions/complex/dtype=complex64,op=log', 'functions/complex/dtype=complex64,op=rsqrt', 'functions/complex/dtype=complex64,op=sqrt'], output: result, expected: number, got: close, fraction: 0.008, allowances: 5.3}
      - {id: ['functions/complex/dtype=complex64,op=atan', 'functions/complex/dtype=complex64,op=atanh', functions/complex_power/dtype=complex64], output: result, expected: number, got: number, fraction: 0.0027}
      - {id: ['functions/complex/dtype=complex64,op=log', 'functions/complex/dtype=complex64,op=log1p'], output: result, expected: number, got: number, fraction: 0.004, magnitude: [0.1, 2000.0], ratio: [0.99, 1.01]}
      - {id: functions/complex_power/gradient/dtype=complex64, output: [gradient of x, gradient of y], expected: number, got: close, fraction: 0.0041, allowances: 3.4}
      - {id: functions/complex_power/gradient/dtype=complex64, output: [gradient of x, gradient of y], expected: number, got: number, fraction: 0.0028}
      - {id: functions/complex_power/gradient/dtype=complex64, output: gradient of y, expected: inf, got: number, fraction: 0.0011}
      - {id: 'side_by_side/functions/dtype=float32,form=angles', output: result 3, expected: number, got: close, fraction: 0.016, allowances: 20.0, magnitude: [0.02, 50.0]}
      - {id: side_by_side/two_floats, output: result 5, expected: number, got: number, fraction: 0.025, magnitude: [0.1, 60.0], ratio: [0.989, 1.01], sign: opposite}
      - {id: side_by_side/two_floats, output: result 5, expected: number, got: nan, fraction: 0.052, magnitude: [4.0e-07, 60.0]}
      - {id: side_by_side/two_floats, output: result 5, expected: zero, got: nan, fraction: 0.02}
      - {id: side_by_side/two_floats/dtype=float32, output: result 5, expected: number, got: close, fraction: 0.032, allowances: 14.0, magnitude: [0.03, 50.0]}

  - id:
      - pairs/shared/form=cast.3
      - reductions/product/gradient/dtype=complex128,n=5
      - reductions/product/gradient/dtype=complex64,n=5
      - shaping/indexing/gradient/dtype=complex64
      - shaping/moves/dtype=complex128,op=pad
      - side_by_side/moves/dtype=complex128
      - variables/read/gradient/dtype=complex64
    devices: iree-cpu
    status: crash
    message: the worker was killed by SIGABRT
    varies: true
    finding: iree_complex_padding

  - id:
      - elementwise/divide/dtype=complex128
      - elementwise/divide/dtype=complex64
      - elementwise/divide/gradient/dtype=complex128
      - elementwise/divide/gradient/dtype=complex64
      - functions/binary_complex/dtype=*,op=divide_no_nan
      - functions/binary_complex/gradient/dtype=*,op=divide_no_nan
      - functions/complex/dtype=complex64,op=abs
      - functions/complex/dtype=complex64,op=reciprocal
      - reductions/by_dtype/dtype=complex64,op=reduce_mean
      - reductions/by_dtype/gradient/dtype=complex64,op=reduce_mean
      - side_by_side/complex_derivatives/gradient/dtype=complex64,form=angles
    devices: iree-cpu
    varies: true
    finding: iree_complex_range
    wrong:
      - {id: [elementwise/divide/dtype=*, 'functions/binary_complex/dtype=*,op=divide_no_nan'], output: result, expected: number, got: zero, fraction: 0.0076, magnitude: [2.0e-309, 0.6]}
      - {id: [elementwise/divide/dtype=*, 'functions/binary_complex/dtype=*,op=divide_no_nan', 'functions/complex/dtype=complex64,op=reciprocal'], output: result, expected: number, got: nan, fraction: 0.02}
      - {id: [elementwise/divide/dtype=*, 'functions/binary_complex/dtype=complex128,op=divide_no_nan'], output: result, expected: number, got: inf, fraction: 0.006, magnitude: [600.0, 2.0e+301], sign: same}
      - {id: [elementwise/divide/dtype=complex64, 'functions/complex/dtype=complex64,op=abs'], output: result, expected: number, got: close, fraction: 0.0012, allowances: 440.0}
      - {id: [elementwise/divide/gradient, 'functions/binary_complex/gradient/dtype=*,op=divide_no_nan'], output: gradient of x, expected: number, got: inf, fraction: 0.0059, magnitude: [3.0, 4.0e+300], sign: same}
      - {id: [elementwise/divide/gradient, 'functions/binary_complex/gradient/dtype=*,op=divide_no_nan'], output: gradient of x, expected: number, got: nan, fraction: 0.073, magnitude: [2.0e-310, 2.0e+301]}
      - {id: [elementwise/divide/gradient, 'functions/binary_complex/gradient/dtype=*,op=divide_no_nan'], output: gradient of y, expected: number, got: nan, fraction: 0.016, magnitude: [1.0e-322, 2.0e+301]}
      - {id: [elementwise/divide/gradient, 'functions/binary_complex/gradient/dtype=*,op=divide_no_nan'], output: gradient of y, expected: zero, got: nan, fraction: 0.06}
      - {id: [elementwise/divide/gradient/dtype=complex128, 'functions/binary_complex/gradient/dtype=*,op=divide_no_nan'], output: gradient of x, expected: number, got: zero, fraction: 0.0063, magnitude: [1.0e-306, 0.03]}
      - {id: [elementwise/divide/gradient/dtype=complex128, 'functions/binary_complex/gradient/dtype=*,op=divide_no_nan'], output: gradient of y, expected: number, got: zero, fraction: 0.0012}
      - {id: elementwise/divide/gradient/dtype=complex64, output: gradient of x, expected: number, got: close, fraction: 0.00075, allowances: 650.0}
      - {id: elementwise/divide/gradient/dtype=complex64, output: [gradient of x, gradient of y], expected: number, got: zero, fraction: 0.0053}
      - {id: elementwise/divide/gradient/dtype=complex64, output: gradient of y, expected: number, got: close, fraction: 0.00075, allowances: 2800.0}
      - {id: 'functions/binary_complex/dtype=complex64,op=divide_no_nan', output: result, expected: number, got: inf, fraction: 0.005, magnitude: [1000.0, 3.0e+38]}
      - {id: 'functions/binary_complex/dtype=complex64,op=divide_no_nan', output: result, expected: number, got: close, fraction: 0.0009, allowances: 5.4}
      - {id: 'functions/binary_complex/gradient/dtype=complex64,op=divide_no_nan', output: gradient of x, expected: number, got: close, fraction: 0.00075, allowances: 4.7}
      - {id: 'functions/complex/dtype=complex64,op=*', output: result, expected: number, got: inf, fraction: 0.089, magnitude: [1.0e+18, 5.0e+39], sign: same}
      - {id: 'functions/complex/dtype=complex64,op=abs', output: result, expected: number, got: zero, fraction: 0.093, magnitude: [1.0e-39, 2.0e-18], sign: same}
      - {id: 'functions/complex/dtype=complex64,op=reciprocal', output: result, expected: number, got: zero, fraction: 0.033, magnitude: [1.0e-39, 9.0e-19]}
      - {id: 'functions/complex/dtype=complex64,op=reciprocal', output: result, expected: number, got: close, fraction: 0.0012, allowances: 31000.0}
      - {id: 'reductions/by_dtype/dtype=complex64,op=reduce_mean', output: result 0, expected: number, got: inf, fraction: 0.0075, sign: same}
      - {id: 'reductions/by_dtype/dtype=complex64,op=reduce_mean', output: result 1, expected: number, got: inf, fraction: 0.036, sign: same}
      - {id: 'reductions/by_dtype/gradient/dtype=complex64,op=reduce_mean', output: gradient of x, expected: number, got: inf, fraction: 0.00082, sign: same}
      - {id: 'side_by_side/complex_derivatives/gradient/dtype=complex64,form=angles', output: 'gradient of zs[9]', expected: number, got: inf, fraction: 0.00082, sign: same}

  - id:
      - corners/each/form=einsum
      - corners/each/form=xla.dot_general.2
      - corners/each/form=xla.einsum
      - matmul/empty/dtype=*,batch=*,k=0,m=2,n=3
      - matmul/empty/gradient/dtype=float32,batch=*,k=3,m=0,n=2
      - matmul/empty/gradient/dtype=float32,batch=*,k=3,m=2,n=0
      - rewrites/products/dtype=float32,form=with_no_depth
      - xla/dot/dtype=float32,form=no_terms
    devices: iree-cpu
    status: crash
    message: the worker was killed by SIGABRT
    varies: true
    finding: iree_empty_product

  - id:
      - rewrites/movement/dtype=float32,form=rows_of_a_pad
      - rewrites/movement/dtype=float32,form=rows_of_a_reshaped_pad
      - rewrites/movement/dtype=float32,form=rows_of_very_few
      - xla/gather/dtype=float32,form=rows
    devices: iree-cpu
    varies: true
    finding: iree_gather_out_of_range
    wrong:
      - {id: 'rewrites/movement/dtype=float32,form=rows_of_a_pad', output: [result 0, result 2], fraction: 0.53}
      - {id: ['rewrites/movement/dtype=float32,form=rows_of_a_reshaped_pad', 'xla/gather/dtype=float32,form=rows'], output: result, fraction: 0.57}
      - {id: 'rewrites/movement/dtype=float32,form=rows_of_very_few', output: [result 1, result 2, result 3], fraction: 0.84}

  - id:
      - rewrites/products/dtype=float32,form=convolution_of_gaps
      - rewrites/reductions/dtype=float32,form=window_of_a_pad
    devices: iree-cpu
    varies: true
    finding: iree_interior_padding
    wrong:
      - {output: result 2, expected: number, got: zero, fraction: 0.33}
      - {id: 'rewrites/products/dtype=float32,form=convolution_of_gaps', output: result 1, expected: number, got: zero, fraction: 0.44, magnitude: [6.0e-07, 60000000000000.0]}
      - {id: 'rewrites/products/dtype=float32,form=convolution_of_gaps', output: [result 1, result 2], expected: number, got: number, magnitude: [3.0e-10, 8.0e+18]}
      - {id: 'rewrites/products/dtype=float32,form=convolution_of_gaps', output: [result 1, result 2], expected: zero, got: number, fraction: 0.11}
      - {id: 'rewrites/products/dtype=float32,form=convolution_of_gaps', output: [result 1, result 2], expected: number, got: close, fraction: 0.066, allowances: 820000.0}
      - {id: 'rewrites/reductions/dtype=float32,form=window_of_a_pad', output: result 2, expected: number, got: number, fraction: 0.53, magnitude: [7.0e-10, 9000000000.0]}
      - {id: 'rewrites/reductions/dtype=float32,form=window_of_a_pad', output: result 2, expected: zero, got: number, fraction: 0.026, value: [0.298, 36.9]}
      - {id: 'rewrites/reductions/dtype=float32,form=window_of_a_pad', output: result 2, expected: number, got: close, fraction: 0.081, allowances: 1100000.0, magnitude: [0.03, 9000000000.0]}

  - id:
      - corners/each/form=avg_pool2d
      - corners/each/form=depthwise_conv2d
      - corners/each/form=depthwise_conv2d.2
      - pairs/shared/form=avg_pool2d.2
      - pairs/shared/form=avg_pool2d.3
      - pairs/shared/form=broadcast_to.5
      - pairs/shared/form=concat.4
      - pairs/shared/form=conv2d.3
      - pairs/shared/form=exp.2
      - pairs/shared/form=gather.5
      - pairs/shared/form=max_pool2d.2
      - pairs/shared/form=negative.4
      - pairs/shared/form=reverse.4
      - pairs/shared/form=slice.5
      - pairs/shared/form=split.2
      - pairs/shared/form=tanh.4
      - pairs/shared/form=tensor_scatter_nd_update.4
      - pairs/shared/form=top_k.4
      - pairs/shared/form=unsorted_segment_sum.4
      - pairs/shared/form=xla.dynamic_update_slice.5
      - sizes/long_axis/form=conv2d-filters3,n=65551
      - sizes/long_axis/form=depthwise_conv2d-filter3,n=65551
    devices: iree-cpu
    status: error
    kind: refused
    message: 'RuntimeError: ''linalg.generic'' op inferred'
    varies: true
    finding: iree_invalid_code

  - id:
      - corners/each/form=xla.conv
    devices: iree-cpu
    status: error
    kind: refused
    message: 'RuntimeError: offset'
    varies: true
    finding: iree_invalid_code

  - id:
      - lists/write_and_read/dtype=complex64,shape=3x2
      - lists/write_and_read/gradient/dtype=complex64,shape=3x2
    devices: iree-cpu
    status: error
    kind: refused
    message: 'RuntimeError: ''arith.constant'' op attribute ''value'' failed to satisfy constraint: TypedAttr instance'
    varies: true
    finding: iree_invalid_code

  - id:
      - pairs/shared/form=getitem.2
      - pairs/shared/form=split
      - pairs/shared/form=top_k
      - pairs/shared/form=unstack.2
    devices: iree-cpu
    status: error
    kind: refused
    message: 'RuntimeError: LLVM Translation failed for operation: builtin.unrealized_conversion_cast'
    varies: true
    finding: iree_invalid_code

  - id:
      - sizes/long_axis/form=xla.variadic_sort-inputs1,n=65551
    devices: iree-cpu
    status: error
    kind: refused
    message: 'RuntimeError: ''iree_linalg_ext.sort'' op dimension must be within'
    varies: true
    finding: iree_invalid_code

  - id:
      - functions/add_n/dtype=*,n=33
    devices: iree-cpu
    status: error
    kind: refused
    message: while invoking native function hal.command_buffer.dispatch; while calling import
    varies: true
    finding: iree_limits

  - id:
      - sizes/long_axis/form=invert_permutation-x0,n=65551
    devices: iree-cpu
    status: error
    kind: refused
    message: 'RuntimeError: ''func.func'' op exceeded stack allocation limit of'
    varies: true
    finding: iree_limits

  - id:
      - sizes/long_axis/form=cumulative_logsumexp-x1-along,n=65551
    devices: iree-cpu
    status: timeout
    message: no answer within
    varies: true
    finding: iree_limits

  - id:
      - lists/scan/gradient/dtype=float32,n=1,reverse=true,start=first_row
      - loop_rewrites/carried/form=constant_replaced
      - variables/in_loops/count=*,form=scattered
      - variables/in_loops/gradient/count=*,form=in_a_branch
      - variables/in_loops/gradient/count=*,form=scattered
      - variables/in_loops/gradient/count=4,form=read_before
    devices: iree-cpu
    status: crash
    message: the worker was killed by SIGABRT
    varies: true
    finding: iree_loop_state

  - id:
      - edges/small_complex/dtype=complex128,op=asin
      - edges/small_complex/dtype=complex128,op=asinh
      - edges/small_complex/dtype=complex128,op=atan
      - edges/small_complex/dtype=complex128,op=atanh
      - edges/small_complex/dtype=complex128,op=expm1
      - edges/small_complex/dtype=complex128,op=log1p
      - edges/small_complex/dtype=complex128,op=tan
      - edges/small_complex/dtype=complex128,op=tanh
      - functions/real/dtype=float64,op=acosh
      - functions/real/dtype=float64,op=asinh
      - functions/real/dtype=float64,op=atanh
      - functions/real/dtype=float64,op=elu
      - functions/real/dtype=float64,op=expm1
      - functions/real/dtype=float64,op=log1p
      - functions/real/dtype=float64,op=selu
      - functions/real/dtype=float64,op=sinh
      - functions/real/dtype=float64,op=softplus
      - side_by_side/derivatives/gradient/dtype=float64,form=angles
      - side_by_side/functions/dtype=float64,form=activations
      - side_by_side/functions/dtype=float64,form=angles
      - side_by_side/functions/dtype=float64,form=powers
    devices: iree-cpu
    varies: true
    finding: iree_near_one
    wrong:
      - {id: ['edges/small_complex/dtype=complex128,op=asin', 'edges/small_complex/dtype=complex128,op=atan', 'edges/small_complex/dtype=complex128,op=tan'], output: result, expected: number, got: number, ratio: [0.303, 1.4], sign: same}
      - {id: ['edges/small_complex/dtype=complex128,op=asinh', 'edges/small_complex/dtype=complex128,op=atanh', 'edges/small_complex/dtype=complex128,op=expm1', 'edges/small_complex/dtype=complex128,op=log1p', 'edges/small_complex/dtype=complex128,op=tanh'], output: result, expected: number, got: number, ratio: [0.186, 1.52], sign: same}
      - {id: 'functions/real/dtype=float64,op=acosh', output: result, expected: number, got: close, fraction: 0.049, allowances: 13000000.0, magnitude: [1.0e-09, 2.0]}
      - {id: 'functions/real/dtype=float64,op=asinh', output: result, expected: number, got: zero, fraction: 0.16, magnitude: [1.0e-309, 2.0e-15], sign: same}
      - {id: ['functions/real/dtype=float64,op=asinh', 'functions/real/dtype=float64,op=atanh', 'functions/real/dtype=float64,op=elu', 'functions/real/dtype=float64,op=expm1', 'functions/real/dtype=float64,op=log1p', 'functions/real/dtype=float64,op=selu', 'functions/real/dtype=float64,op=sinh'], output: result, expected: number, got: close, fraction: 0.022, allowances: 230000000000000.0, magnitude: [9.0e-18, 4.0]}
      - {id: ['functions/real/dtype=float64,op=asinh', 'functions/real/dtype=float64,op=atanh', 'functions/real/dtype=float64,op=expm1', 'functions/real/dtype=float64,op=log1p', 'functions/real/dtype=float64,op=selu', 'functions/real/dtype=float64,op=sinh'], output: result, expected: number, got: number, fraction: 0.00068, magnitude: [3.0e-18, 3.0e-14], ratio: [0.367, 3.2], sign: same}
      - {id: ['functions/real/dtype=float64,op=atanh', 'functions/real/dtype=float64,op=elu', 'functions/real/dtype=float64,op=expm1', 'functions/real/dtype=float64,op=log1p', 'functions/real/dtype=float64,op=selu', 'functions/real/dtype=float64,op=sinh'], output: result, expected: zero, got: zero, fraction: 0.048, sign: opposite}
      - {id: ['functions/real/dtype=float64,op=atanh', 'functions/real/dtype=float64,op=expm1', 'functions/real/dtype=float64,op=log1p', 'functions/real/dtype=float64,op=sinh'], output: result, expected: number, got: zero, fraction: 0.16, magnitude: [1.0e-309, 2.0e-15]}
      - {id: 'functions/real/dtype=float64,op=elu', output: result, expected: number, got: number, fraction: 0.00058}
      - {id: ['functions/real/dtype=float64,op=elu', 'functions/real/dtype=float64,op=selu'], output: result, expected: number, got: zero, fraction: 0.078, magnitude: [2.0e-309, 2.0e-15], sign: opposite}
      - {id: 'functions/real/dtype=float64,op=softplus', output: result, expected: number, got: close, fraction: 0.11, allowances: 55000000000000.0, magnitude: [1.0e-16, 2.0]}
      - {id: 'side_by_side/derivatives/gradient/dtype=float64,form=angles', output: 'gradient of xs[6]', expected: number, got: number, fraction: 0.0013}
      - {id: 'side_by_side/derivatives/gradient/dtype=float64,form=angles', output: 'gradient of xs[6]', expected: number, got: zero, fraction: 0.097, magnitude: [4.0e-309, 2.0e+241]}
      - {id: 'side_by_side/derivatives/gradient/dtype=float64,form=angles', output: 'gradient of xs[6]', expected: number, got: close, fraction: 0.016, allowances: 33000000000000.0, magnitude: [7.0e-253, 7.0e+281]}
      - {id: 'side_by_side/derivatives/gradient/dtype=float64,form=angles', output: 'gradient of xs[9]', expected: number, got: close, fraction: 0.039, allowances: 2800000.0, magnitude: [6.0e-302, 9.0e+23]}
      - {id: 'side_by_side/functions/dtype=float64,form=activations', output: result 1, expected: number, got: close, fraction: 0.11, allowances: 82000000000000.0, magnitude: [1.0e-16, 2.0]}
      - {id: 'side_by_side/functions/dtype=float64,form=activations', output: [result 6, result 7], expected: number, got: number, fraction: 0.00037, magnitude: [3.0e-18, 2.0e-14], ratio: [0.415, 3.31], sign: same}
      - {id: 'side_by_side/functions/dtype=float64,form=activations', output: [result 6, result 7], expected: number, got: zero, fraction: 0.078, magnitude: [2.0e-309, 2.0e-15], sign: opposite}
      - {id: 'side_by_side/functions/dtype=float64,form=activations', output: [result 6, result 7], expected: number, got: close, fraction: 0.011, allowances: 98000000000000.0, magnitude: [6.0e-18, 0.9]}
      - {id: 'side_by_side/functions/dtype=float64,form=activations', output: [result 6, result 7], expected: zero, got: zero, fraction: 0.047, sign: opposite}
      - {id: 'side_by_side/functions/dtype=float64,form=angles', output: result 4, expected: number, got: zero, fraction: 0.16, magnitude: [1.0e-309, 2.0e-15]}
      - {id: 'side_by_side/functions/dtype=float64,form=angles', output: result 4, expected: zero, got: zero, fraction: 0.047, sign: opposite}
      - {id: 'side_by_side/functions/dtype=float64,form=angles', output: [result 4, result 7], expected: number, got: close, fraction: 0.021, allowances: 180000000000000.0, magnitude: [6.0e-18, 4.0]}
      - {id: 'side_by_side/functions/dtype=float64,form=angles', output: [result 4, result 7], expected: number, got: number, fraction: 0.00064, magnitude: [3.0e-18, 3.0e-14], ratio: [0.427, 3.13], sign: same}
      - {id: 'side_by_side/functions/dtype=float64,form=angles', output: result 7, expected: number, got: zero, fraction: 0.16, magnitude: [1.0e-309, 2.0e-15], sign: same}
      - {id: 'side_by_side/functions/dtype=float64,form=angles', output: result 8, expected: number, got: close, fraction: 0.048, allowances: 13000000.0, magnitude: [1.0e-09, 4.0]}
      - {id: 'side_by_side/functions/dtype=float64,form=powers', output: result 5, expected: number, got: number, fraction: 0.00057, magnitude: [3.0e-18, 3.0e-14], ratio: [0.493, 3.03], sign: same}
      - {id: 'side_by_side/functions/dtype=float64,form=powers', output: result 5, expected: number, got: zero, fraction: 0.16, magnitude: [1.0e-309, 2.0e-15]}
      - {id: 'side_by_side/functions/dtype=float64,form=powers', output: result 5, expected: number, got: close, fraction: 0.019, allowances: 77000000000000.0, magnitude: [1.0e-17, 1.0]}
      - {id: 'side_by_side/functions/dtype=float64,form=powers', output: result 5, expected: zero, got: zero, fraction: 0.047, sign: opposite}

  - id:
      - functions/every_half/dtype=float16,op=rsqrt
      - networks/batch_norm/dtype=float32,form=inference,layout=NHWC
      - networks/older_batch_norms/dtype=float32,op=*,training=false
      - side_by_side/functions/dtype=float16,form=powers
    devices: iree-cpu
    varies: true
    finding: iree_other_steps
    wrong:
      - {id: 'functions/every_half/dtype=float16,op=rsqrt', output: result, expected: number, got: close, fraction: 0.014, allowances: 2.7, magnitude: [0.0004, 4000.0]}
      - {id: 'networks/batch_norm/dtype=float32,form=inference,layout=NHWC', output: result 0, expected: number, got: inf, fraction: 0.00091, sign: same}
      - {id: 'networks/older_batch_norms/dtype=float32,op=raw_ops.FusedBatchNorm,training=false', output: result 0, expected: number, got: inf, fraction: 0.0051}
      - {id: 'networks/older_batch_norms/dtype=float32,op=raw_ops.FusedBatchNorm,training=false', output: result 0, expected: number, got: close, fraction: 0.0087, allowances: 31.0}
      - {id: 'networks/older_batch_norms/dtype=float32,op=raw_ops.FusedBatchNormV2,training=false', output: result 0, expected: inf, got: nan, fraction: 0.00091}
      - {id: 'side_by_side/functions/dtype=float16,form=powers', output: result 1, expected: number, got: close, fraction: 0.014, allowances: 2.7, magnitude: [0.0004, 4000.0]}

  - id:
      - pairs/in_place/form=slice.scatter
      - pairs/in_place/form=slice.update
      - pairs/shared/form=add
      - pairs/shared/form=reduce_max.2
      - pairs/shared/form=reduce_min
      - variables/order/dtype=float32,form=one_value_for_both
    devices: iree-cpu
    varies: true
    finding: iree_overwrites
    wrong:
      - {id: pairs/in_place, output: result, expected: number, got: number, fraction: 0.22, magnitude: [8.0e-47, 4.0e+34]}
      - {id: pairs/in_place/form=slice.scatter, output: result, expected: zero, got: zero, fraction: 0.014, sign: opposite}
      - {id: pairs/in_place/form=slice.update, output: result, expected: number, got: close, fraction: 0.075, allowances: 670000.0}
      - {id: pairs/in_place/form=slice.update, output: result, expected: number, got: inf, fraction: 0.067}
      - {id: pairs/in_place/form=slice.update, output: result, expected: nan, got: number, fraction: 0.052}
      - {id: pairs/in_place/form=slice.update, output: result, expected: inf, got: number, fraction: 0.035}
      - {id: pairs/shared/form=add, output: result 1, expected: zero, got: number, fraction: 0.018, value: [0.99, 1.01], sign: opposite}
      - {id: pairs/shared/form=add, output: [result 1, result 4, result 6, result 7], expected: number, got: number, fraction: 0.56}
      - {id: pairs/shared/form=add, output: result 3, expected: number, got: zero, fraction: 0.07, sign: same}
      - {id: pairs/shared/form=add, output: result 3, expected: number, got: number, fraction: 0.18, sign: same, copied: true}
      - {id: pairs/shared/form=add, output: result 4, expected: number, got: close, fraction: 0.22, allowances: 690.0}
      - {id: pairs/shared/form=add, output: result 7, expected: zero, got: number, fraction: 0.018, value: [0.99, 1.01], sign: opposite, copied: true}
      - {id: pairs/shared/form=add, output: result 9, expected: number, got: number, fraction: 0.63, ratio: [0.337, 6.12], sign: same}
      - {id: pairs/shared/form=reduce_max.2, output: result 0, expected: number, got: number, fraction: 0.47, magnitude: [0.01, 20.0], ratio: [0.111, 6.34]}
      - {id: pairs/shared/form=reduce_max.2, output: result 0, expected: number, got: close, fraction: 0.59, allowances: 150000.0}
      - {id: pairs/shared/form=reduce_max.2, output: result 1, expected: number, got: number, fraction: 0.8, magnitude: [0.03, 2000.0], ratio: [0.19, 7.21]}
      - {id: pairs/shared/form=reduce_max.2, output: result 11, expected: number, got: number, fraction: 0.63, magnitude: [0.02, 600.0], sign: same}
      - {id: pairs/shared/form=reduce_max.2, output: result 11, expected: number, got: inf, fraction: 0.21, sign: same}
      - {id: pairs/shared/form=reduce_max.2, output: [result 2, result 3, result 4, result 5, result 6], expected: number, got: number, fraction: 0.84, magnitude: [0.003, 100000.0]}
      - {id: pairs/shared/form=reduce_max.2, output: result 7, expected: number, got: number, fraction: 0.32, ratio: [2.56, 3.87], sign: same}
      - {id: pairs/shared/form=reduce_max.2, output: result 9, expected: number, got: number, fraction: 0.68, magnitude: [0.03, 200.0], ratio: [0.318, 3.38], sign: same}
      - {id: pairs/shared/form=reduce_max.2, output: result 9, expected: number, got: nan, fraction: 0.13}
      - {id: pairs/shared/form=reduce_max.2, output: result 9, expected: nan, got: number, fraction: 0.018, value: [0.99, 1.01], sign: positive, copied: true}
      - {id: pairs/shared/form=reduce_min, output: result 12, expected: number, got: zero, magnitude: [0.0002, 7000.0]}
      - {id: pairs/shared/form=reduce_min, output: result 8, expected: number, got: number, magnitude: [0.003, 4000.0]}
      - {id: 'variables/order/dtype=float32,form=one_value_for_both', output: [final value of w, result 0, result 1], fraction: 0.31, copied: true}

  - id:
      - kernels/random_integers/dtype=int32,op=StatelessRandomUniformFullInt
      - kernels/random_integers/dtype=int32,op=StatelessRandomUniformInt
      - kernels/stateless/dtype=float32,op=*
      - seeded/categorical/dtype=bfloat16
      - seeded/categorical/dtype=float32
      - seeded/categorical/dtype=float64
      - seeded/uniform/dtype=float32,alg=philox
      - seeded/wide_seed/alg=philox
      - seeded/zero_seed/alg=auto_select
    devices: iree-cpu
    varies: true
    finding: iree_philox
    wrong:
      - {id: 'kernels/random_integers/dtype=int32,op=StatelessRandomUniformFullInt', output: raw_ops.StatelessRandomUniformFullInt, got: biased, bias: 0.016, tests: [any_lag, bit_balance, coarse_bins, collisions, commonest_value, correlation, fine_bins, kolmogorov_smirnov, magnitude_any_lag, magnitude_correlation, magnitude_places, pairs, places, repeated_blocks, runs, seed_bits, skewness, successive_calls, tails, triples]}
      - {id: 'kernels/random_integers/dtype=int32,op=StatelessRandomUniformInt', output: raw_ops.StatelessRandomUniformInt, got: biased, bias: 0.014, tests: [any_lag, bit_balance, coarse_bins, correlation, kolmogorov_smirnov, magnitude_any_lag, magnitude_correlation, magnitude_places, mean, pairs, places, repeated_blocks, seed_bits, successive_calls, tails, triples]}
      - {id: 'kernels/stateless/dtype=float32,op=raw_ops.StatelessRandomNormal', output: raw_ops.StatelessRandomNormal, got: biased, bias: 0.016, tests: [any_lag, coarse_bins, collisions, commonest_value, correlation, fine_bins, kolmogorov_smirnov, magnitude_any_lag, magnitude_correlation, magnitude_places, pairs, places, repeated_blocks, seed_bits, successive_calls, tails, triples]}
      - {id: 'kernels/stateless/dtype=float32,op=raw_ops.StatelessRandomUniform', output: raw_ops.StatelessRandomUniform, got: biased, bias: 0.019, tests: [any_lag, bit_balance, coarse_bins, collisions, commonest_value, correlation, fine_bins, kolmogorov_smirnov, magnitude_any_lag, magnitude_correlation, magnitude_places, pairs, places, repeated_blocks, seed_bits, successive_calls, tails, triples]}
      - {id: 'kernels/stateless/dtype=float32,op=raw_ops.StatelessTruncatedNormal', output: raw_ops.StatelessTruncatedNormal, got: biased, bias: 0.019, tests: [any_lag, coarse_bins, collisions, commonest_value, correlation, fine_bins, kolmogorov_smirnov, magnitude_any_lag, magnitude_correlation, magnitude_places, mean, pairs, places, repeated_blocks, seed_bits, successive_calls, tails, triples]}
      - {id: seeded/categorical, output: stateless_categorical, got: biased, bias: 0.011, tests: [any_lag, classes, correlation, magnitude_any_lag, magnitude_correlation, magnitude_places, places, repeated_blocks, seed_bits, successive_calls, tails]}
      - {id: ['seeded/uniform/dtype=float32,alg=philox', seeded/wide_seed/alg=philox, seeded/zero_seed/alg=auto_select], output: stateless_uniform, got: biased, bias: 0.023, tests: [any_lag, bit_balance, coarse_bins, collisions, commonest_value, correlation, fine_bins, kolmogorov_smirnov, kurtosis, magnitude_any_lag, magnitude_correlation, magnitude_places, pairs, places, repeated_blocks, runs, seed_bits, skewness, successive_calls, tails, triples]}

  - id:
      - functions/binary/dtype=*,op=pow
      - functions/binary_derivative/gradient/dtype=*,op=pow
      - functions/binary_forms/dtype=float32,constant=*,left=19x1,op=pow,right=1x19
      - networks/local_response/dtype=float32,beta=0.75,radius=2
      - networks/local_response/gradient/dtype=float32,beta=0.75,radius=2
      - optimizers/step/dtype=float32,flag=false,n=67,op=Ftrl
      - side_by_side/two_floats
      - simplifier/one_special/dtype=float32,form=one_to_the,kind=not_a_number
      - simplifier/one_special/dtype=float32,form=power_half,kind=zero
      - simplifier/one_special/dtype=float32,form=power_minus_half,kind=zero
      - simplifier/two_special/dtype=float32,form=log_power,kind=negative
      - simplifier/two_special/dtype=float32,form=log_power,kind=zero
      - simplifier/two_special/dtype=float32,form=over_power,kind=negative
      - simplifier/two_special/dtype=float32,form=over_power,kind=zero
      - simplifier/two_special/dtype=float32,form=power_times_base,kind=negative
      - simplifier/two_special/dtype=float32,form=power_times_base,kind=zero
      - special/anywhere/dtype=float64,op=polygamma
      - special/anywhere/dtype=float64,op=zeta
      - special/left_of_zero/dtype=*,op=zeta
    devices: iree-cpu
    varies: true
    finding: iree_power
    wrong:
      - {id: ['functions/binary/dtype=*,op=pow', 'functions/binary_forms/dtype=float32,constant=none,left=19x1,op=pow,right=1x19'], output: result, expected: zero, got: nan, fraction: 0.057}
      - {id: ['functions/binary/dtype=*,op=pow', 'functions/binary_forms/dtype=float32,constant=none,left=19x1,op=pow,right=1x19', 'simplifier/two_special/dtype=float32,form=*,kind=negative'], output: result, expected: number, got: nan, fraction: 0.3}
      - {id: ['functions/binary/dtype=*,op=pow', 'functions/binary_forms/dtype=float32,constant=none,left=19x1,op=pow,right=1x19', 'special/left_of_zero/dtype=*,op=zeta'], output: result, expected: inf, got: nan, fraction: 0.058}
      - {id: 'functions/binary/dtype=bfloat16,op=pow', output: result, expected: zero, got: zero, fraction: 0.00023, sign: opposite}
      - {id: 'functions/binary/dtype=bfloat16,op=pow', output: result, expected: inf, got: inf, fraction: 0.00023, sign: opposite}
      - {id: ['functions/binary/dtype=float16,op=pow', 'functions/binary/dtype=float32,op=pow', 'functions/binary/dtype=float64,op=pow', 'functions/binary_forms/dtype=float32,constant=none,left=19x1,op=pow,right=1x19'], output: result, expected: zero, got: zero, fraction: 0.0014}
      - {id: ['functions/binary/dtype=float16,op=pow', 'functions/binary/dtype=float32,op=pow', 'functions/binary/dtype=float64,op=pow', 'functions/binary_forms/dtype=float32,constant=none,left=19x1,op=pow,right=1x19'], output: result, expected: inf, got: inf, fraction: 0.0014}
      - {id: ['functions/binary/dtype=float16,op=pow', 'functions/binary/dtype=float64,op=pow', 'functions/binary_forms/dtype=float32,constant=*,left=19x1,op=pow,right=1x19'], output: result, expected: number, got: close, fraction: 0.068, allowances: 83.0, magnitude: [1.0e-309, 2.0e+301]}
      - {id: ['functions/binary/dtype=float32,op=pow', 'special/anywhere/dtype=float64,op=polygamma'], output: result, expected: number, got: close, fraction: 0.019, allowances: 13.0, magnitude: [6.0e-253, 2.0e+301]}
      - {id: 'functions/binary_derivative/gradient/dtype=*,op=pow', output: gradient of x, expected: number, got: nan, fraction: 0.074, magnitude: [0.0, 2.0e+301]}
      - {id: 'functions/binary_derivative/gradient/dtype=*,op=pow', output: gradient of y, expected: number, got: nan, fraction: 0.0011}
      - {id: 'functions/binary_derivative/gradient/dtype=bfloat16,op=pow', output: gradient of x, expected: inf, got: inf, fraction: 0.00019, sign: opposite}
      - {id: 'functions/binary_derivative/gradient/dtype=bfloat16,op=pow', output: gradient of y, expected: inf, got: nan, fraction: 0.00038}
      - {id: ['functions/binary_derivative/gradient/dtype=bfloat16,op=pow', 'functions/binary_derivative/gradient/dtype=float32,op=pow'], output: gradient of x, expected: inf, got: nan, fraction: 0.043}
      - {id: ['functions/binary_derivative/gradient/dtype=bfloat16,op=pow', 'functions/binary_derivative/gradient/dtype=float32,op=pow'], output: [gradient of x, gradient of y], expected: zero, got: nan, fraction: 0.17}
      - {id: 'functions/binary_derivative/gradient/dtype=float32,op=pow', output: gradient of x, expected: inf, got: inf, fraction: 0.0011}
      - {id: 'functions/binary_derivative/gradient/dtype=float32,op=pow', output: gradient of y, expected: number, got: close, fraction: 0.0071, allowances: 7.5, magnitude: [1.0e-33, 2.0e+39]}
      - {id: 'functions/binary_derivative/gradient/dtype=float32,op=pow', output: gradient of y, expected: inf, got: nan, fraction: 0.0025}
      - {id: ['functions/binary_derivative/gradient/dtype=float32,op=pow', 'networks/local_response/gradient/dtype=float32,beta=0.75,radius=2'], output: gradient of x, expected: number, got: close, fraction: 0.041, allowances: 6.9}
      - {id: 'functions/binary_derivative/gradient/dtype=float64,op=pow', output: gradient of x, expected: zero, got: nan, fraction: 0.039}
      - {id: 'functions/binary_derivative/gradient/dtype=float64,op=pow', output: [gradient of x, gradient of y], expected: number, got: close, fraction: 0.094, allowances: 68.0, magnitude: [1.0e-304, 2.0e+288]}
      - {id: 'functions/binary_derivative/gradient/dtype=float64,op=pow', output: [gradient of x, gradient of y], expected: inf, got: nan, fraction: 0.0083}
      - {id: 'functions/binary_derivative/gradient/dtype=float64,op=pow', output: gradient of y, expected: zero, got: nan, fraction: 0.16}
      - {id: 'functions/binary_forms/dtype=float32,constant=y,left=19x1,op=pow,right=1x19', output: result, expected: zero, got: nan, fraction: 0.0079}
      - {id: 'functions/binary_forms/dtype=float32,constant=y,left=19x1,op=pow,right=1x19', output: result, expected: inf, got: nan, fraction: 0.0056}
      - {id: 'networks/local_response/dtype=float32,beta=0.75,radius=2', output: result, expected: number, got: close, fraction: 0.017, allowances: 3.2}
      - {id: 'optimizers/step/dtype=float32,flag=false,n=67,op=Ftrl', output: [final value of w, result], expected: number, got: close, fraction: 0.01, allowances: 3.1}
      - {id: side_by_side/two_floats, output: result 4, expected: number, got: nan, fraction: 0.14, magnitude: [3.0e-310, 2.0e+301]}
      - {id: side_by_side/two_floats, output: result 4, expected: zero, got: nan, fraction: 0.054}
      - {id: side_by_side/two_floats, output: result 4, expected: inf, got: nan, fraction: 0.056}
      - {id: side_by_side/two_floats/dtype=bfloat16, output: result 4, expected: zero, got: zero, fraction: 0.00023, sign: opposite}
      - {id: side_by_side/two_floats/dtype=bfloat16, output: result 4, expected: inf, got: inf, fraction: 0.00023, sign: opposite}
      - {id: [side_by_side/two_floats/dtype=float16, side_by_side/two_floats/dtype=float32, side_by_side/two_floats/dtype=float64], output: result 4, expected: zero, got: zero, fraction: 0.00077}
      - {id: [side_by_side/two_floats/dtype=float16, side_by_side/two_floats/dtype=float32, side_by_side/two_floats/dtype=float64], output: result 4, expected: inf, got: inf, fraction: 0.00077}
      - {id: [side_by_side/two_floats/dtype=float16, side_by_side/two_floats/dtype=float64], output: result 4, expected: number, got: close, fraction: 0.07, allowances: 89.0, magnitude: [1.0e-309, 2.0e+301]}
      - {id: side_by_side/two_floats/dtype=float32, output: result 4, expected: number, got: close, fraction: 0.012, allowances: 14.0, magnitude: [2.0e-39, 6.0e+39]}
      - {id: ['simplifier/one_special/dtype=float32,form=one_to_the,kind=not_a_number', 'special/left_of_zero/dtype=*,op=zeta'], output: result, expected: number, got: nan}
      - {id: 'simplifier/one_special/dtype=float32,form=power_half,kind=zero', output: result, expected: zero, got: zero, fraction: 0.63, sign: opposite}
      - {id: 'simplifier/one_special/dtype=float32,form=power_minus_half,kind=zero', output: result, expected: inf, got: inf, fraction: 0.63, sign: opposite}
      - {id: 'simplifier/two_special/dtype=float32,form=*,kind=zero', output: result, expected: zero, got: nan, fraction: 0.32}
      - {id: 'special/anywhere/dtype=float64,op=zeta', output: result, expected: number, got: close, fraction: 0.023, allowances: 89.0, magnitude: [3.0e-306, 8.0e+295]}

  - id:
      - corners/each/form=xla.scatter.2
    devices: iree-cpu
    status: error
    kind: refused
    message: 'RuntimeError: ''iree_linalg_ext.scatter'' op mismatch in shape of indices and update value at dim#'
    varies: true
    finding: iree_scatter_forms

  - id:
      - images/resize_derivative/gradient/dtype=float32,centres=half,size=*
      - images/resize_derivative/gradient/dtype=float32,centres=neither,size=*
      - xla/scatter/dtype=float32,form=windows,how=*
    devices: iree-cpu
    status: error
    kind: refused
    message: 'RuntimeError: ''iree_linalg_ext.scatter'' op expected indices to be equal to batch rank or batch rank +'
    varies: true
    finding: iree_scatter_forms

  - id:
      - sizes/long_axis/form=xla.scatter-operand0,n=65551
      - sizes/long_axis/form=xla.scatter-operand0.2,n=65551
      - sizes/long_axis/form=xla.scatter-operand1,n=65551
      - xla/batched/form=scatter
    devices: iree-cpu
    status: error
    kind: refused
    message: 'RuntimeError: ''iree_linalg_ext.scatter'' op shape of update value dim#'
    varies: true
    finding: iree_scatter_forms

  # Whether such a write kills the process depends on what lies there.
  - id:
      - indexing/segment_sum/dtype=*,ids=*,segments=*
      - segments/dropped_from_a_product/gradient
      - segments/unsorted/dtype=*,n=7,op=unsorted_segment_max
      - segments/unsorted/dtype=*,n=7,op=unsorted_segment_min
      - segments/unsorted/dtype=int32,n=7,op=unsorted_segment_prod
      - several_answers/gradient_of_an_index_out_of_range/gradient/form=gather
      - several_answers/index_out_of_range/form=add
      - several_answers/index_out_of_range/form=scatter_nd
      - several_answers/index_out_of_range/form=segment_max
      - several_answers/index_out_of_range/form=segment_sum
      - several_answers/index_out_of_range/form=update
      - xla/scatter/dtype=*,form=rows,how=*
    devices: iree-cpu
    message: elements wrong
    varies: true
    finding: iree_scatter_out_of_range

  - id:
      - indexing/segment_sum/dtype=*,ids=*,segments=*
      - segments/dropped_from_a_product/gradient
      - segments/unsorted/dtype=*,n=7,op=unsorted_segment_max
      - segments/unsorted/dtype=*,n=7,op=unsorted_segment_min
      - segments/unsorted/dtype=int32,n=7,op=unsorted_segment_prod
      - several_answers/gradient_of_an_index_out_of_range/gradient/form=gather
      - several_answers/index_out_of_range/form=add
      - several_answers/index_out_of_range/form=scatter_nd
      - several_answers/index_out_of_range/form=segment_max
      - several_answers/index_out_of_range/form=segment_sum
      - several_answers/index_out_of_range/form=update
      - xla/scatter/dtype=*,form=rows,how=*
    devices: iree-cpu
    status: crash
    message: the worker was killed by
    varies: true
    finding: iree_scatter_out_of_range

  - id:
      - segments/bincount/dtype=float32,form=DenseBincount
      - segments/bincount/dtype=float32,form=binary
    devices: iree-cpu
    varies: true
    finding: iree_scatter_out_of_range
    wrong:
      - {id: 'segments/bincount/dtype=float32,form=DenseBincount', output: result, fraction: 0.16}
      - {id: 'segments/bincount/dtype=float32,form=binary', output: result, fraction: 0.033}

  - id:
      - edges/beside_a_zero_of_cosine/dtype=complex64,op=*
      - edges/small_complex/dtype=complex64,op=sin
      - edges/small_complex/dtype=complex64,op=sinh
      - edges/small_complex/dtype=complex64,op=tan
      - elementwise/exp/dtype=complex64
      - elementwise/exp/gradient/dtype=complex64
      - functions/complex/dtype=complex64,op=cos
      - functions/complex/dtype=complex64,op=cosh
      - functions/complex/dtype=complex64,op=expm1
      - functions/complex/dtype=complex64,op=sigmoid
      - functions/complex/dtype=complex64,op=sin
      - functions/complex/dtype=complex64,op=sinh
      - functions/complex/dtype=complex64,op=tan
      - functions/complex/dtype=complex64,op=tanh
      - functions/derivative/gradient/dtype=float32,op=cos
      - functions/derivative/gradient/dtype=float32,op=lgamma
      - functions/derivative/gradient/dtype=float32,op=sin
      - functions/derivative/gradient/dtype=float32,op=tan
      - functions/every_half/dtype=*,op=cos
      - functions/every_half/dtype=*,op=digamma
      - functions/every_half/dtype=*,op=sin
      - functions/every_half/dtype=*,op=tan
      - functions/real/dtype=float32,op=cos
      - functions/real/dtype=float32,op=digamma
      - functions/real/dtype=float32,op=sin
      - functions/real/dtype=float32,op=tan
      - functions/sizes/dtype=float32,op=digamma,shape=3
      - side_by_side/derivatives/gradient/dtype=bfloat16,form=angles
      - side_by_side/derivatives/gradient/dtype=bfloat16,form=powers
      - side_by_side/derivatives/gradient/dtype=float16,form=angles
      - side_by_side/derivatives/gradient/dtype=float16,form=powers
      - side_by_side/derivatives/gradient/dtype=float32,form=angles
      - side_by_side/derivatives/gradient/dtype=float32,form=powers
      - side_by_side/functions/dtype=bfloat16,form=angles
      - side_by_side/functions/dtype=bfloat16,form=powers
      - side_by_side/functions/dtype=float16,form=angles
      - side_by_side/functions/dtype=float16,form=powers
      - side_by_side/functions/dtype=float32,form=angles
      - side_by_side/functions/dtype=float32,form=powers
      - special/left_of_zero/dtype=float32,op=polygamma
      - special/one_operand_derivative/gradient/dtype=float32,op=digamma
    devices: iree-cpu
    varies: true
    finding: iree_sines
    wrong:
      - {id: 'edges/beside_a_zero_of_cosine/dtype=complex64,op=*', output: result, expected: number, got: number, ratio: [0.499, 0.51], sign: same}
      - {id: 'edges/small_complex/dtype=complex64,op=sin', output: result, expected: number, got: number}
      - {id: 'edges/small_complex/dtype=complex64,op=sinh', output: result, expected: number, got: number, ratio: [820000000000.0, 1680000000000.0], sign: opposite}
      - {id: 'edges/small_complex/dtype=complex64,op=tan', output: result, expected: number, got: number, fraction: 0.63, ratio: [1950000000000.0, 1990000000000.0], sign: opposite}
      - {id: elementwise/exp/dtype=complex64, output: result, expected: zero, got: nan, fraction: 0.0059}
      - {id: [elementwise/exp/dtype=complex64, 'functions/complex/dtype=complex64,op=*', 'functions/real/dtype=float32,op=cos', 'functions/real/dtype=float32,op=digamma'], output: result, expected: number, got: close, fraction: 0.3, allowances: 520000.0, magnitude: [2.0e-38, 3.0e+39]}
      - {id: [elementwise/exp/dtype=complex64, 'functions/complex/dtype=complex64,op=*', 'functions/real/dtype=float32,op=cos', 'functions/real/dtype=float32,op=digamma', 'functions/real/dtype=float32,op=sin', 'special/left_of_zero/dtype=float32,op=polygamma'], output: result, expected: number, got: number, fraction: 0.11, magnitude: [1.0e-39, 3.0e+39]}
      - {id: [elementwise/exp/dtype=complex64, 'functions/complex/dtype=complex64,op=cos', 'functions/complex/dtype=complex64,op=expm1', 'functions/complex/dtype=complex64,op=sin', 'functions/real/dtype=float32,op=cos', 'functions/real/dtype=float32,op=sin'], output: result, expected: number, got: inf, fraction: 0.037, magnitude: [4.0e-38, 2.0e+24]}
      - {id: elementwise/exp/gradient/dtype=complex64, output: gradient of x, expected: zero, got: nan, fraction: 0.037}
      - {id: [elementwise/exp/gradient/dtype=complex64, 'functions/derivative/gradient/dtype=float32,op=cos', 'functions/derivative/gradient/dtype=float32,op=lgamma', 'functions/derivative/gradient/dtype=float32,op=sin'], output: gradient of x, expected: number, got: number, fraction: 0.084, magnitude: [4.0e-42, 6.0e+39]}
      - {id: [elementwise/exp/gradient/dtype=complex64, 'functions/derivative/gradient/dtype=float32,op=cos', 'functions/derivative/gradient/dtype=float32,op=sin'], output: gradient of x, expected: number, got: nan, fraction: 0.013}
      - {id: [elementwise/exp/gradient/dtype=complex64, 'functions/derivative/gradient/dtype=float32,op=lgamma', 'functions/derivative/gradient/dtype=float32,op=tan'], output: gradient of x, expected: number, got: close, fraction: 0.21, allowances: 150000.0, magnitude: [4.0e-32, 6.0e+39]}
      - {id: [elementwise/exp/gradient/dtype=complex64, 'functions/derivative/gradient/dtype=float32,op=tan'], output: gradient of x, expected: number, got: inf, fraction: 0.0022}
      - {id: ['functions/complex/dtype=complex64,op=cos', 'functions/complex/dtype=complex64,op=sigmoid', 'functions/complex/dtype=complex64,op=sin'], output: result, expected: number, got: nan, fraction: 0.0057}
      - {id: ['functions/complex/dtype=complex64,op=cosh', 'functions/complex/dtype=complex64,op=expm1', 'functions/complex/dtype=complex64,op=sinh', 'functions/complex/dtype=complex64,op=tan', 'functions/complex/dtype=complex64,op=tanh', 'functions/real/dtype=float32,op=tan'], output: result, expected: number, got: nan, fraction: 0.037, magnitude: [2.0e-05, 5.0e+32]}
      - {id: ['functions/complex/dtype=complex64,op=cosh', 'functions/complex/dtype=complex64,op=sinh', 'functions/complex/dtype=complex64,op=tanh', 'functions/real/dtype=float32,op=tan', 'special/left_of_zero/dtype=float32,op=polygamma'], output: result, expected: number, got: inf, fraction: 0.0024}
      - {id: ['functions/complex/dtype=complex64,op=expm1', 'functions/real/dtype=float32,op=cos', 'functions/real/dtype=float32,op=sin', 'functions/real/dtype=float32,op=tan'], output: result, expected: number, got: zero, fraction: 0.0041}
      - {id: 'functions/complex/dtype=complex64,op=sigmoid', output: result, expected: number, got: zero, fraction: 0.018, magnitude: [1.0e-33, 500.0]}
      - {id: 'functions/derivative/gradient/dtype=float32,op=cos', output: gradient of x, expected: zero, got: number, fraction: 0.0048}
      - {id: ['functions/derivative/gradient/dtype=float32,op=cos', 'functions/derivative/gradient/dtype=float32,op=sin'], output: gradient of x, expected: number, got: close, fraction: 0.3, allowances: 390000.0, magnitude: [1.0e-34, 2.0e+38]}
      - {id: ['functions/derivative/gradient/dtype=float32,op=cos', 'functions/derivative/gradient/dtype=float32,op=sin'], output: gradient of x, expected: number, got: inf, fraction: 0.09, magnitude: [3.0e-40, 5.0e+39]}
      - {id: ['functions/derivative/gradient/dtype=float32,op=cos', 'functions/derivative/gradient/dtype=float32,op=sin'], output: gradient of x, expected: zero, got: nan, fraction: 0.0044}
      - {id: ['functions/derivative/gradient/dtype=float32,op=cos', 'functions/derivative/gradient/dtype=float32,op=sin'], output: gradient of x, expected: number, got: zero, fraction: 0.0072}
      - {id: 'functions/derivative/gradient/dtype=float32,op=lgamma', output: gradient of x, expected: inf, got: number, fraction: 0.0061}
      - {id: 'functions/derivative/gradient/dtype=float32,op=lgamma', output: gradient of x, expected: inf, got: inf, fraction: 0.035, sign: opposite}
      - {id: 'functions/derivative/gradient/dtype=float32,op=sin', output: gradient of x, expected: inf, got: inf, fraction: 0.0034}
      - {id: 'functions/derivative/gradient/dtype=float32,op=tan', output: gradient of x, expected: number, got: number, fraction: 0.039, magnitude: [3.0e-32, 5.0e+32], sign: same}
      - {id: 'functions/derivative/gradient/dtype=float32,op=tan', output: gradient of x, expected: number, got: zero, fraction: 0.091, magnitude: [1.0e-39, 5.0e+37], sign: same}
      - {id: 'functions/derivative/gradient/dtype=float32,op=tan', output: gradient of x, expected: inf, got: nan, fraction: 0.0044}
      - {id: ['functions/derivative/gradient/dtype=float32,op=tan', 'special/one_operand_derivative/gradient/dtype=float32,op=digamma'], output: gradient of x, expected: inf, got: zero, fraction: 0.0039}
      - {id: 'functions/every_half/dtype=*,op=digamma', output: result, expected: number, got: close, fraction: 0.018, allowances: 32.0, magnitude: [400.0, 900000000.0]}
      - {id: ['functions/every_half/dtype=bfloat16,op=cos', 'functions/every_half/dtype=bfloat16,op=sin', 'functions/every_half/dtype=*,op=tan'], output: result, fraction: 0.82, copied: true}
      - {id: 'functions/every_half/dtype=bfloat16,op=digamma', output: result, expected: number, got: number, fraction: 0.26, magnitude: [100000.0, 2.0e+39], copied: true}
      - {id: 'functions/every_half/dtype=float16,op=cos', output: result, expected: number, got: number, fraction: 0.0012, magnitude: [9.0e-07, 0.5], ratio: [0.202, 23.5], copied: true}
      - {id: 'functions/every_half/dtype=float16,op=cos', output: result, expected: number, got: close, fraction: 0.13, allowances: 220.0, magnitude: [2.0e-05, 20.0]}
      - {id: 'functions/every_half/dtype=float16,op=sin', output: result, fraction: 0.086, copied: true}
      - {id: ['functions/real/dtype=float32,op=sin', 'functions/real/dtype=float32,op=tan'], output: result, expected: number, got: close, fraction: 0.39, allowances: 520000.0, magnitude: [3.0e-09, 40000000.0]}
      - {id: ['functions/real/dtype=float32,op=sin', 'functions/real/dtype=float32,op=tan'], output: result, expected: zero, got: zero, fraction: 0.047, sign: opposite}
      - {id: 'functions/real/dtype=float32,op=tan', output: result, expected: number, got: number, fraction: 0.12, magnitude: [1.0e-39, 2000000000.0]}
      - {id: 'functions/sizes/dtype=float32,op=digamma,shape=3', output: result, expected: number, got: number, fraction: 0.12, sign: opposite}
      - {id: 'side_by_side/derivatives/gradient/dtype=bfloat16,form=angles', output: 'gradient of xs[0]', expected: number, got: number, fraction: 0.013, magnitude: [7.0e-39, 2.0e+26]}
      - {id: 'side_by_side/derivatives/gradient/dtype=bfloat16,form=angles', output: 'gradient of xs[0]', expected: zero, got: inf, fraction: 0.0013}
      - {id: 'side_by_side/derivatives/gradient/dtype=bfloat16,form=angles', output: ['gradient of xs[0]', 'gradient of xs[1]', 'gradient of xs[2]'], expected: number, got: close, fraction: 0.02, allowances: 32.0, magnitude: [1.0e-39, 2.0e+30]}
      - {id: 'side_by_side/derivatives/gradient/dtype=bfloat16,form=angles', output: 'gradient of xs[1]', expected: number, got: number, fraction: 0.053, magnitude: [1.0e-40, 5.0e+25]}
      - {id: 'side_by_side/derivatives/gradient/dtype=bfloat16,form=angles', output: 'gradient of xs[2]', expected: number, got: number, fraction: 0.0066, magnitude: [3.0e-16, 3.0e+34], sign: same}
      - {id: ['side_by_side/derivatives/gradient/dtype=bfloat16,form=angles', 'side_by_side/derivatives/gradient/dtype=float32,form=angles'], output: 'gradient of xs[0]', expected: inf, got: inf, fraction: 0.004}
      - {id: ['side_by_side/derivatives/gradient/dtype=bfloat16,form=angles', 'side_by_side/derivatives/gradient/dtype=float32,form=angles'], output: ['gradient of xs[0]', 'gradient of xs[1]'], expected: number, got: inf, fraction: 0.14, magnitude: [1.0e-41, 6.0e+39]}
      - {id: ['side_by_side/derivatives/gradient/dtype=bfloat16,form=angles', 'side_by_side/derivatives/gradient/dtype=float32,form=angles'], output: ['gradient of xs[0]', 'gradient of xs[1]'], expected: number, got: nan, fraction: 0.005}
      - {id: ['side_by_side/derivatives/gradient/dtype=bfloat16,form=angles', 'side_by_side/derivatives/gradient/dtype=float32,form=angles'], output: ['gradient of xs[0]', 'gradient of xs[1]'], expected: zero, got: nan, fraction: 0.005}
      - {id: ['side_by_side/derivatives/gradient/dtype=bfloat16,form=angles', 'side_by_side/derivatives/gradient/dtype=float32,form=angles'], output: 'gradient of xs[1]', expected: zero, got: number, fraction: 0.006}
      - {id: ['side_by_side/derivatives/gradient/dtype=bfloat16,form=angles', 'side_by_side/derivatives/gradient/dtype=float32,form=angles'], output: 'gradient of xs[2]', expected: number, got: zero, fraction: 0.14, magnitude: [1.0e-39, 2.0e+39], sign: same}
      - {id: ['side_by_side/derivatives/gradient/dtype=bfloat16,form=angles', 'side_by_side/derivatives/gradient/dtype=float32,form=angles'], output: 'gradient of xs[2]', expected: inf, got: zero, fraction: 0.0057}
      - {id: ['side_by_side/derivatives/gradient/dtype=bfloat16,form=angles', 'side_by_side/derivatives/gradient/dtype=float32,form=angles'], output: 'gradient of xs[2]', expected: inf, got: nan, fraction: 0.0028}
      - {id: 'side_by_side/derivatives/gradient/dtype=bfloat16,form=powers', output: 'gradient of xs[7]', expected: number, got: close, fraction: 0.006, allowances: 27.0}
      - {id: ['side_by_side/derivatives/gradient/dtype=bfloat16,form=powers', 'side_by_side/derivatives/gradient/dtype=float32,form=powers'], output: 'gradient of xs[7]', expected: number, got: number, fraction: 0.014, magnitude: [1.0e-22, 2.0e+39]}
      - {id: ['side_by_side/derivatives/gradient/dtype=bfloat16,form=powers', 'side_by_side/derivatives/gradient/dtype=float32,form=powers'], output: 'gradient of xs[7]', expected: inf, got: number, fraction: 0.0036}
      - {id: ['side_by_side/derivatives/gradient/dtype=bfloat16,form=powers', 'side_by_side/derivatives/gradient/dtype=float32,form=powers'], output: 'gradient of xs[7]', expected: inf, got: inf, fraction: 0.032, sign: opposite}
      - {id: 'side_by_side/derivatives/gradient/dtype=float16,form=angles', output: ['gradient of xs[0]', 'gradient of xs[1]'], expected: number, got: close, fraction: 0.025, allowances: 70.0, magnitude: [1.0e-07, 300000.0]}
      - {id: 'side_by_side/derivatives/gradient/dtype=float16,form=angles', output: 'gradient of xs[1]', expected: number, got: number, fraction: 0.0013}
      - {id: 'side_by_side/derivatives/gradient/dtype=float16,form=angles', output: 'gradient of xs[2]', expected: number, got: close, fraction: 0.012, allowances: 4.9, magnitude: [3.0e-05, 20000.0]}
      - {id: 'side_by_side/derivatives/gradient/dtype=float16,form=powers', output: 'gradient of xs[7]', expected: number, got: close, fraction: 0.0027, allowances: 2.4}
      - {id: 'side_by_side/derivatives/gradient/dtype=float32,form=angles', output: 'gradient of xs[0]', expected: number, got: zero, fraction: 0.0013}
      - {id: 'side_by_side/derivatives/gradient/dtype=float32,form=angles', output: ['gradient of xs[0]', 'gradient of xs[1]'], expected: number, got: close, fraction: 0.27, allowances: 430000.0, magnitude: [9.0e-40, 7.0e+36]}
      - {id: 'side_by_side/derivatives/gradient/dtype=float32,form=angles', output: ['gradient of xs[0]', 'gradient of xs[1]'], expected: number, got: number, fraction: 0.067, magnitude: [4.0e-38, 2.0e+33]}
      - {id: 'side_by_side/derivatives/gradient/dtype=float32,form=angles', output: 'gradient of xs[1]', expected: number, got: zero, fraction: 0.0057}
      - {id: 'side_by_side/derivatives/gradient/dtype=float32,form=angles', output: 'gradient of xs[2]', expected: number, got: close, fraction: 0.2, allowances: 68000.0, magnitude: [7.0e-37, 3.0e+38]}
      - {id: 'side_by_side/derivatives/gradient/dtype=float32,form=angles', output: 'gradient of xs[2]', expected: number, got: number, fraction: 0.031, magnitude: [3.0e-39, 2.0e+37], sign: same}
      - {id: 'side_by_side/derivatives/gradient/dtype=float32,form=angles', output: 'gradient of xs[2]', expected: number, got: inf, fraction: 0.0028}
      - {id: 'side_by_side/derivatives/gradient/dtype=float32,form=powers', output: 'gradient of xs[7]', expected: number, got: close, fraction: 0.023, allowances: 69000.0, magnitude: [2.0e-34, 1.0e+38]}
      - {id: 'side_by_side/functions/dtype=bfloat16,form=angles', output: [result 0, result 1, result 2], fraction: 0.82, copied: true}
      - {id: 'side_by_side/functions/dtype=bfloat16,form=powers', output: result 9, expected: number, got: number, fraction: 0.26, magnitude: [100000.0, 2.0e+39], copied: true}
      - {id: ['side_by_side/functions/dtype=bfloat16,form=powers', 'side_by_side/functions/dtype=float16,form=powers'], output: result 9, expected: number, got: close, fraction: 0.018, allowances: 32.0, magnitude: [400.0, 900000000.0]}
      - {id: 'side_by_side/functions/dtype=float16,form=angles', output: [result 0, result 2], fraction: 0.2, copied: true}
      - {id: 'side_by_side/functions/dtype=float16,form=angles', output: result 1, expected: number, got: number, fraction: 0.0012, magnitude: [9.0e-07, 0.5], ratio: [0.202, 23.5], copied: true}
      - {id: 'side_by_side/functions/dtype=float16,form=angles', output: result 1, expected: number, got: close, fraction: 0.13, allowances: 220.0, magnitude: [2.0e-05, 20.0]}
      - {id: 'side_by_side/functions/dtype=float32,form=angles', output: [result 0, result 1], expected: number, got: inf, fraction: 0.037, magnitude: [7.0e-05, 20.0]}
      - {id: 'side_by_side/functions/dtype=float32,form=angles', output: [result 0, result 1, result 2], expected: number, got: close, fraction: 0.4, allowances: 520000.0, magnitude: [3.0e-09, 30000000.0]}
      - {id: 'side_by_side/functions/dtype=float32,form=angles', output: [result 0, result 1, result 2], expected: number, got: number, fraction: 0.12, magnitude: [1.0e-39, 2000000000.0]}
      - {id: 'side_by_side/functions/dtype=float32,form=angles', output: [result 0, result 1, result 2], expected: number, got: zero, fraction: 0.0036, magnitude: [2.0e-09, 6.0e-06]}
      - {id: 'side_by_side/functions/dtype=float32,form=angles', output: [result 0, result 2], expected: zero, got: zero, fraction: 0.048, sign: opposite}
      - {id: 'side_by_side/functions/dtype=float32,form=angles', output: result 2, expected: number, got: inf, fraction: 0.0015, magnitude: [0.001, 400000000.0]}
      - {id: 'side_by_side/functions/dtype=float32,form=angles', output: result 2, expected: number, got: nan, fraction: 0.037, magnitude: [0.0001, 20000.0]}
      - {id: 'side_by_side/functions/dtype=float32,form=powers', output: result 9, expected: number, got: close, fraction: 0.066, allowances: 170000.0, magnitude: [1.0, 900000000.0]}
      - {id: 'side_by_side/functions/dtype=float32,form=powers', output: result 9, expected: number, got: number, fraction: 0.07, magnitude: [80000.0, 2.0e+39]}
      - {id: 'special/left_of_zero/dtype=float32,op=polygamma', output: result, expected: number, got: close, fraction: 0.063, allowances: 5700.0, magnitude: [6000000.0, 8.0e+35]}
      - {id: 'special/left_of_zero/dtype=float32,op=polygamma', output: result, expected: inf, got: number, fraction: 0.042}
      - {id: 'special/left_of_zero/dtype=float32,op=polygamma', output: result, expected: inf, got: inf, fraction: 0.022, sign: opposite}
      - {id: 'special/one_operand_derivative/gradient/dtype=float32,op=digamma', output: gradient of x, expected: number, got: number, fraction: 0.0084, magnitude: [1.0e-17, 4.0e+34], sign: same}
      - {id: 'special/one_operand_derivative/gradient/dtype=float32,op=digamma', output: gradient of x, expected: number, got: close, fraction: 0.052, allowances: 7800.0, magnitude: [8.0e-29, 3.0e+30]}
      - {id: 'special/one_operand_derivative/gradient/dtype=float32,op=digamma', output: gradient of x, expected: inf, got: number, fraction: 0.0076, sign: same}
      - {id: 'special/one_operand_derivative/gradient/dtype=float32,op=digamma', output: gradient of x, expected: nan, got: zero, fraction: 0.0022}

  - id:
      - reductions/top_k/dtype=float32,k=7,n=7
      - reductions/top_k/dtype=int16,k=5,n=259
      - reductions/top_k/dtype=int32,k=5,n=259
      - reductions/top_k/dtype=int64,k=5,n=259
      - reductions/top_k/dtype=int8,k=5,n=259
      - reductions/top_k/dtype=uint32,k=5,n=259
      - reductions/top_k/dtype=uint64,k=5,n=259
      - reductions/top_k/dtype=uint8,k=5,n=259
    devices: iree-cpu
    varies: true
    finding: iree_top_k
    wrong:
      - {id: 'reductions/top_k/dtype=*,k=5,n=259', output: result 1, expected: number, got: number, magnitude: [0.06, 5000.0], sign: same}
      - {id: 'reductions/top_k/dtype=float32,k=7,n=7', output: result 0, expected: number, got: inf, fraction: 0.0069, sign: same}
      - {id: 'reductions/top_k/dtype=float32,k=7,n=7', output: result 0, expected: inf, got: inf, fraction: 0.0023, sign: same}
      - {id: ['reductions/top_k/dtype=int16,k=5,n=259', 'reductions/top_k/dtype=int32,k=5,n=259', 'reductions/top_k/dtype=int64,k=5,n=259', 'reductions/top_k/dtype=int8,k=5,n=259', 'reductions/top_k/dtype=uint32,k=5,n=259'], output: result 1, expected: zero, got: number, fraction: 0.052, value: [234.0, 268.0], sign: same}
      - {id: ['reductions/top_k/dtype=uint32,k=5,n=259', 'reductions/top_k/dtype=uint64,k=5,n=259', 'reductions/top_k/dtype=uint8,k=5,n=259'], output: result 0, expected: number, got: number, fraction: 0.77, magnitude: [9.0, 3.0e+20], sign: same, copied: true}
      - {id: 'reductions/top_k/dtype=uint64,k=5,n=259', output: result 1, expected: zero, got: number, fraction: 0.071, value: [9.13, 791.0], sign: same}
      - {id: ['reductions/top_k/dtype=uint64,k=5,n=259', 'reductions/top_k/dtype=uint8,k=5,n=259'], output: result 1, expected: number, got: zero, fraction: 0.0097, sign: same}
      - {id: 'reductions/top_k/dtype=uint8,k=5,n=259', output: result 1, expected: zero, got: number, fraction: 0.049, value: [49.1, 452.0], sign: same}

  - id:
      - matmul/widening/dtype=uint8,batch=*,k=*,out_dtype=int32
    devices: iree-cpu
    varies: true
    finding: iree_unsigned_product
    wrong:
      - {output: result, expected: number, got: number, fraction: 0.91, magnitude: [9.0, 500000000.0]}

  - id:
      - functions/every_half/dtype=*,op=lgamma
      - functions/real/dtype=*,op=lgamma
      - side_by_side/functions/dtype=*,form=powers
      - special/usual/gradient/dtype=float32,op=betainc
      - special/usual/gradient/dtype=float32,op=igamma
      - special/usual/gradient/dtype=float32,op=igammac
    devices: iree-cpu
    varies: true
    finding: lgamma_at_its_roots
    wrong:
      - {id: 'functions/every_half/dtype=*,op=lgamma', output: result, expected: zero, got: number, fraction: 2.0e-05, value: [4.72e-07, 4.82e-07], sign: same, copied: true}
      - {id: 'functions/real/dtype=float32,op=lgamma', output: result, expected: zero, got: number, fraction: 0.023, value: [4.72e-07, 4.82e-07], sign: same}
      - {id: 'functions/real/dtype=float32,op=lgamma', output: result, expected: number, got: close, fraction: 0.00031, allowances: 0.26, magnitude: [3.0e-09, 3.0e-06]}
      - {id: 'functions/real/dtype=float64,op=lgamma', output: result, expected: number, got: close, fraction: 0.01, allowances: 0.23, magnitude: [8.0e-18, 3.0e-15]}
      - {id: ['side_by_side/functions/dtype=bfloat16,form=powers', 'side_by_side/functions/dtype=float16,form=powers'], output: result 8, expected: zero, got: number, fraction: 2.0e-05, value: [4.72e-07, 4.82e-07], sign: same, copied: true}
      - {id: 'side_by_side/functions/dtype=float32,form=powers', output: result 8, expected: zero, got: number, fraction: 0.023, value: [4.72e-07, 4.82e-07], sign: same}
      - {id: 'side_by_side/functions/dtype=float32,form=powers', output: result 8, expected: number, got: close, fraction: 0.00058, allowances: 0.26}
      - {id: 'side_by_side/functions/dtype=float64,form=powers', output: result 8, expected: number, got: close, fraction: 0.011, allowances: 0.23, magnitude: [8.0e-18, 3.0e-15]}
      - {id: 'special/usual/gradient/dtype=float32,op=betainc', output: gradient of p, expected: number, got: close, fraction: 0.0056, allowances: 4.8}
      - {id: ['special/usual/gradient/dtype=float32,op=igamma', 'special/usual/gradient/dtype=float32,op=igammac'], output: gradient of x, expected: number, got: close, fraction: 0.0032, allowances: 2.5}

  - id:
      - images/resize/dtype=float32,method=nearest,size=*
      - images/resize_kernels/corners=*,op=raw_ops.ResizeNearestNeighbor,size=*
      - lists/resource/form=gather
      - lists/resource/form=stack
    devices: iree-cpu
    varies: true
    finding: lowered_to_arithmetic
    wrong:
      - {id: ['images/resize/dtype=float32,method=nearest,size=*', 'images/resize_kernels/corners=*,op=raw_ops.ResizeNearestNeighbor,size=*'], output: result, expected: number, got: zero, fraction: 0.056, sign: same}
      - {id: lists/resource, output: result, expected: number, got: zero, fraction: 0.075}
      - {id: lists/resource, output: result, expected: zero, got: zero, fraction: 0.13, sign: opposite}

  - id:
      - found/narrow_convolution
    devices: iree-cpu
    varies: true
    finding: narrow_convolution
    wrong:
      - {output: result, got: 'float32[1,3,1]', value: [14.5, 62.2]}

  - id:
      - special/anywhere/dtype=*,op=betainc
      - special/anywhere/dtype=*,op=igamma
      - special/anywhere/dtype=*,op=igammac
    devices: iree-cpu
    varies: true
    finding: probability_above_one
    wrong:
      - {id: 'special/anywhere/dtype=*,op=betainc', output: result, expected: number, got: number, fraction: 0.0028, magnitude: [2.0e-309, 20.0]}
      - {id: 'special/anywhere/dtype=*,op=betainc', output: result, expected: number, got: nan, fraction: 0.081, magnitude: [5.0e-17, 20.0]}
      - {id: 'special/anywhere/dtype=*,op=betainc', output: result, expected: zero, got: nan, fraction: 0.12}
      - {id: 'special/anywhere/dtype=*,op=igammac', output: result, expected: zero, got: number, fraction: 0.077, value: [0.99, 1.01], sign: same}
      - {id: 'special/anywhere/dtype=*,op=igammac', output: result, expected: nan, got: number, fraction: 0.0018, value: [0.99, 1.01], sign: positive, copied: true}
      - {id: 'special/anywhere/dtype=*,op=igammac', output: result, expected: nan, got: zero, fraction: 0.0016}
      - {id: 'special/anywhere/dtype=float32,op=*', output: result, expected: number, got: close, fraction: 0.02, allowances: 5.3, magnitude: [6.0e-37, 20.0]}
      - {id: 'special/anywhere/dtype=float32,op=betainc', output: result, expected: number, got: inf, fraction: 0.0004}
      - {id: 'special/anywhere/dtype=float32,op=betainc', output: result, expected: zero, got: inf, fraction: 0.0004}
      - {id: ['special/anywhere/dtype=float32,op=betainc', 'special/anywhere/dtype=*,op=igamma'], output: result, expected: number, got: zero, fraction: 0.0032, magnitude: [7.0e-40, 20.0], sign: same}
      - {id: 'special/anywhere/dtype=float32,op=igammac', output: result, expected: number, got: number, fraction: 0.007, magnitude: [4.0e-47, 2.0e-35], sign: same}
      - {id: 'special/anywhere/dtype=float64,op=betainc', output: result, expected: number, got: close, fraction: 0.0089, allowances: 3200000.0, magnitude: [6.0e-309, 20.0]}
      - {id: 'special/anywhere/dtype=float64,op=betainc', output: result, expected: number, got: zero, fraction: 0.0014}
      - {id: 'special/anywhere/dtype=float64,op=betainc', output: result, expected: zero, got: number, fraction: 0.00059}
      - {id: ['special/anywhere/dtype=float64,op=igamma', 'special/anywhere/dtype=float64,op=igammac'], output: result, expected: number, got: close, fraction: 0.033, allowances: 0.44, magnitude: [8.0e-307, 20.0]}
      - {id: 'special/anywhere/dtype=float64,op=igammac', output: result, expected: number, got: number, fraction: 0.0031, magnitude: [2.0e-322, 3.0e-305], ratio: [9.9e+299, 1.01e+300], sign: same}

  - id:
      - simplifier/one_special/dtype=float32,form=times_mask,kind=*
      - simplifier/two_special/dtype=float32,form=times_mask,kind=*
    devices: iree-cpu
    varies: true
    finding: product_with_a_mask
    wrong:
      - {id: 'simplifier/one_special/dtype=float32,form=times_mask,kind=not_a_number', output: result, expected: nan, got: zero, sign: positive}
      - {id: ['simplifier/one_special/dtype=float32,form=times_mask,kind=zero', 'simplifier/two_special/dtype=float32,form=times_mask,kind=negative', 'simplifier/two_special/dtype=float32,form=times_mask,kind=zero'], output: result, expected: zero, got: zero, fraction: 0.63, sign: opposite}
      - {id: 'simplifier/two_special/dtype=float32,form=times_mask,kind=not_a_number', output: result, expected: nan, got: zero, fraction: 0.14, sign: positive}

  - id:
      - special/anywhere/dtype=*,op=polygamma
      - special/anywhere/dtype=*,op=zeta
      - special/terms_that_underflow
    devices: iree-cpu
    varies: true
    finding: series_underflow
    wrong:
      - {id: ['special/anywhere/dtype=*,op=polygamma', 'special/anywhere/dtype=float32,op=zeta'], output: result, expected: number, got: zero, fraction: 0.012, magnitude: [1.0e-309, 4.0], sign: same}
      - {id: 'special/anywhere/dtype=*,op=zeta', output: result, expected: zero, got: nan, fraction: 0.025}
      - {id: 'special/anywhere/dtype=float32,op=zeta', output: result, expected: number, got: number, fraction: 0.00071}
      - {id: 'special/anywhere/dtype=float32,op=zeta', output: result, expected: number, got: close, fraction: 0.0082, allowances: 1700.0, magnitude: [6.0e-39, 4.0e+33]}
      - {id: 'special/anywhere/dtype=float64,op=zeta', output: result, expected: number, got: zero, fraction: 0.0011, magnitude: [2.0e-309, 3.0e-153], sign: same}
      - {id: special/terms_that_underflow/op=RandomGammaGrad, output: result, expected: number, got: close, allowances: 42.0}
      - {id: [special/terms_that_underflow/op=polygamma, special/terms_that_underflow/op=zeta], output: result, expected: number, got: zero, sign: same}

  - id:
      - edges/beside_a_zero_of_cosine/dtype=complex128,op=*
      - edges/small_complex/dtype=complex128,op=sin
      - edges/small_complex/dtype=complex128,op=sinh
    devices: iree-cpu
    varies: true
    finding: small_complex_parts
    wrong:
      - {id: 'edges/beside_a_zero_of_cosine/dtype=complex128,op=cos', output: result, expected: number, got: number, ratio: [0.851, 0.87], sign: same}
      - {id: 'edges/beside_a_zero_of_cosine/dtype=complex128,op=cosh', output: result, expected: number, got: number, ratio: [1.82, 1.87], sign: same}
      - {id: 'edges/small_complex/dtype=complex128,op=sin', output: result, expected: number, got: number, ratio: [0.303, 1.4], sign: same}
      - {id: 'edges/small_complex/dtype=complex128,op=sinh', output: result, expected: number, got: number, ratio: [0.186, 1.52], sign: same}

  - id:
      - edges/smallest_normals/dtype=float32,op=erf
      - functions/every_half/dtype=bfloat16,op=erf
      - functions/real/dtype=float32,op=erf
      - functions/sizes/dtype=float32,op=erf,shape=3
      - side_by_side/functions/dtype=bfloat16,form=powers
      - side_by_side/functions/dtype=float32,form=powers
    devices: iree-cpu
    varies: true
    finding: subnormal_steps
    wrong:
      - {id: 'edges/smallest_normals/dtype=float32,op=erf', output: result, expected: number, got: zero, sign: same}
      - {id: ['functions/every_half/dtype=bfloat16,op=erf', 'functions/real/dtype=float32,op=erf', 'functions/sizes/dtype=float32,op=erf,shape=3'], output: result, expected: number, got: zero, fraction: 0.03, sign: same}
      - {id: 'side_by_side/functions/dtype=*,form=powers', output: result 7, expected: number, got: zero, fraction: 0.03, magnitude: [8.0e-40, 2.0e-35], sign: same}

  - id:
      - factorizations/scaled/dtype=float32,op=svd,scale=*
    devices: iree-cpu
    varies: true
    finding: svd_of_a_small_matrix
    wrong:
      - {id: 'factorizations/scaled/dtype=float32,op=svd,scale=huge_matrix', output: [residual A - U S V' of svd, residual I - U' U of svd, residual I - V' V of svd], expected: zero, got: nan}
      - {id: 'factorizations/scaled/dtype=float32,op=svd,scale=small_matrix', output: residual A - U S V' of svd, expected: zero, got: number, value: [0.128, 0.567], sign: same}

  - id:
      - edges/top_k_of_a_wider_value/dtype=bfloat16
    devices: iree-cpu
    varies: true
    finding: top_k_truncates
    wrong:
      - {output: result, expected: number, got: close, allowances: 1.7}

  - id:
      - side_by_side/functions/dtype=float32,form=powers
      - sizes/long_axis/form=erf-x0,n=65551
    devices: pjrt-cpu*
    varies: true
    finding: erf_leaves_its_range
    wrong:
      - {id: 'sizes/long_axis/form=erf-x0,n=65551', output: result, expected: number, got: close, fraction: 0.00047, allowances: 0.84}
      - {id: 'side_by_side/functions/dtype=float32,form=powers', output: result 7, expected: number, got: close, fraction: 0.00058, allowances: 0.87}

  - id:
      - side_by_side/functions/dtype=float32,form=powers
    devices: pjrt-cpu*
    varies: true
    finding: lgamma_at_its_roots
    wrong:
      - {output: result 8, expected: zero, got: number, fraction: 0.023, value: [4.72e-07, 4.82e-07], sign: same}
      - {output: result 8, expected: number, got: close, fraction: 0.00058, allowances: 0.26}

  - id: [stablehlo/cbrt/dtype=bfloat16, stablehlo/cbrt/dtype=float32]
    devices: CPU
    varies: true  # It is the C library's.
    finding: cube_root_of_a_subnormal
    wrong:
      - {output: result, expected: number, got: number, fraction: 0.032, magnitude: [6.0e-17, 4.0e-12]}

  - id: [stablehlo/ids, "stablehlo/collectives/*collective_permute"]
    devices: CPU
    status: crash
    message: SIGSEGV
    varies: true
    finding: modules_have_no_replica

  - id: ["stablehlo/collectives/*all_gather", "stablehlo/collectives/*all_to_all", "stablehlo/collectives/*reduce_scatter"]
    devices: CPU
    status: error
    message: Device assignment is null
    varies: true
    finding: modules_have_no_replica

  - id: stablehlo/dynamic_conv
    status: error
    message: can't be translated to XLA HLO
    varies: true
    finding: stablehlo_ops_are_missing

  - id: "stablehlo/collectives/*collective_broadcast"
    devices: CPU
    status: unsupported
    message: collective-broadcast
    finding: stablehlo_ops_are_missing

  - id: [stablehlo/cbrt/dtype=bfloat16, stablehlo/cbrt/dtype=float16, stablehlo/cbrt/dtype=float32]
    devices: iree-cpu
    finding: iree_cube_root
    wrong:
      - {output: result, expected: inf, got: nan, fraction: 0.03}
      - {id: stablehlo/cbrt/dtype=float32, output: result, expected: number, got: close, fraction: 0.75, allowances: 12.0, magnitude: [2.0e-14, 2.0e+14]}

  - id: stablehlo/dynamic_shapes/dtype=complex128,op=pad
    devices: iree-cpu
    status: error
    kind: refused
    message: "'stream.async.splat' op operand"
    varies: true
    finding: iree_complex_padding

  - id:
      - extremes/narrow_indices/form=segment_sum,n=1
      - extremes/narrow_indices/form=update,n=1
    devices: CPU
    status: fail
    kind: value
    finding: narrow_scatter_indices
    wrong:
      - {id: 'extremes/narrow_indices/form=segment_sum,n=1', output: result, expected: number, got: zero, fraction: 3.2e-05}
      - {id: 'extremes/narrow_indices/form=update,n=1', output: result, expected: number, got: number, fraction: 3.2e-05, sign: same, copied: true}

  - id: extremes/past_32_bits/form=pad
    status: fail
    kind: shape
    finding: padding_cut_to_32_bits
    wrong:
      - {output: result, got: 'float32[0,7]'}

  - id: extremes/past_32_bits/form=loop
    status: fail
    kind: value
    finding: iterations_cut_to_32_bits
    wrong:
      - {output: result, expected: number, got: number, ratio: [0.495, 0.505], sign: same, copied: true}

  - id:
      - extremes/padding_that_crops/gradient/dtype=float32,side=left
      - extremes/padding_that_crops/gradient/dtype=float32,side=top
    devices: CPU
    status: fail
    kind: value
    varies: true
    finding: convolution_reads_past_a_crop
    wrong:
      - {output: gradient of x, fraction: 0.36}

  - id: extremes/gather_from_nothing
    status: fail
    kind: shape
    finding: gather_from_nothing
    wrong:
      - {output: result, got: 'float32[0]'}

  - id: extremes/update_of_nothing
    status: error
    kind: refused
    message: 'InternalError: Missing xla_context'
    finding: update_of_nothing

  - id: extremes/limits_the_wrong_way_round
    devices: CPU
    status: fail
    kind: value
    finding: maximum_of_a_clamp
    wrong:
      - {output: result, expected: number, got: zero, fraction: 0.63, sign: same}

  - id: extremes/scatter_of_two/form=same_operand
    devices: CPU
    status: fail
    kind: value
    varies: true
    finding: scatter_of_one_operand_twice
    wrong:
      - {output: result, expected: number, got: number, fraction: 0.84, ratio: [0.479, 13.0]}

  - id: extremes/scatter_of_two/form=two_precisions
    devices: CPU
    status: error
    kind: refused
    message: Seen floating point types of different precisions in %scatter
    finding: scatter_of_two_precisions

  - id: extremes/scatter_into_a_wider_type
    devices: CPU
    status: error
    kind: refused
    message: 'error: Reduction function''s accumulator shape at index'
    finding: scatter_is_not_promoted

  - id: extremes/folded_integer_convolution/mode=constant
    devices: CPU
    status: fail
    kind: value
    finding: folded_convolution_saturates
    wrong:
      - {output: result, expected: number, got: number, ratio: [0.686, 2.94]}

  - id: extremes/size_from_a_scan
    status: error
    kind: refused
    message: to node `Fill` with op Fill must be a compile-time constant
    finding: size_from_a_scan

  - id: extremes/crop_then_window
    devices: CPU
    status: fail
    kind: value
    finding: crop_joins_the_padding
    wrong:
      - {id: extremes/crop_then_window/form=convolution, output: result, expected: number, got: number, fraction: 0.21, ratio: [1.4, 1.44], sign: same}
      - {id: extremes/crop_then_window/form=window, output: result, expected: number, got: number, fraction: 0.42, ratio: [1.15, 3.26], sign: same}

  - id: extremes/shifted_in_place/after=reshape
    devices: CPU
    status: fail
    kind: value
    finding: update_reads_itself
    wrong:
      - {output: result, expected: number, got: number, fraction: 0.63, ratio: [0.428, 0.778], sign: same, copied: true}

  - id: extremes/zero_that_only_the_emitter_knows
    devices: CPU
    status: fail
    kind: value
    finding: angle_of_folded_zeros
    wrong:
      - {output: result, expected: zero, got: nan}

  - id: extremes/branches_of_two_lengths/gradient
    status: error
    kind: refused
    message: 'InvalidArgumentError: shape of dy was'
    finding: bounds_are_compared

  - id: extremes/stride_past_the_window/mode=constant,op=*
    status: fail
    kind: value
    finding: pool3d_skips_to_the_middle
    wrong:
      - {output: result, expected: number, got: number, ratio: [0.495, 0.505], sign: same, copied: true}

  - id: extremes/stride_of_zero
    status: crash
    message: the worker was killed by SIGFPE
    finding: stride_of_zero

  - id: extremes/product_with_no_rows
    status: error
    kind: refused
    message: in slice with positive stride in slice operation; argument shape
    finding: empty_tridiagonal_product

  - id: extremes/more_places_than_boxes
    status: error
    kind: refused
    message: must be less than or equal to dimension size
    finding: suppression_is_not_padded

  - id: extremes/class_out_of_range
    status: fail
    kind: value
    finding: class_out_of_range
    wrong:
      - {output: result, expected: zero, got: number, fraction: 0.84, value: [0.99, 1.01], sign: same}

  - id: ["sizes/long_axis/form=xla.variadic_sort-inputs1,*", pairs/in_place_through/form=sort.dot]
    varies: true
    finding: sort_along_a_negative_axis
    wrong:
      - {output: [result, result 0, result 1]}

  - id: extremes/product_past_its_range
    status: fail
    kind: value
    finding: product_is_not_clamped
    wrong:
      - {output: result, expected: number, got: number, ratio: [1.98, 2.02], sign: same}

  - id: extremes/places_in_nothing
    status: crash
    message: the worker was killed by SIGFPE
    finding: where_divides_by_zero

  # In TensorFlow before 2.22.
  - {id: extremes/zero_that_only_the_emitter_knows, devices: CPU, tensorflow: <2.21, status: pass, finding: angle_of_folded_zeros}

  - id: ['functions/add_n/bounded=xs.0/gradient/dtype=float32,n=2', 'windows/conv2d/bounded=x.3/gradient/dtype=float32,form=strided,layout=NHWC,padding=*']
    devices: CPU
    tensorflow: <2.22
    status: error
    message: 'InvalidArgumentError: Expected a non-negative size, got -'
    varies: true
    finding: arbitrary_size

  - id: [special/fixed_order/gradient/op=polygamma, special/fixed_order/op=polygamma, 'special/one_operand_derivative/bounded=x.0/gradient/dtype=float32,op=digamma']
    tensorflow: <2.22
    status: error
    kind: refused
    message: 'InvalidArgumentError: Arguments to Polygamma must have equal shapes and types; got'
    finding: bounds_are_compared

  - id: [special/fixed_order/gradient/op=zeta, special/fixed_order/op=zeta]
    tensorflow: <2.22
    status: error
    kind: refused
    message: 'InvalidArgumentError: Arguments to Zeta must have equal shapes and types; got'
    finding: bounds_are_compared

  - id: [bounded/elementwise_with_other_bounds/gradient/other=larger, bounded/elementwise_with_other_bounds/gradient/other=of_one_with_its_own_bound,
      bounded/elementwise_with_other_bounds/gradient/other=static]
    tensorflow: <2.22
    status: error
    kind: refused
    message: 'InvalidArgumentError: Incompatible shapes'
    finding: bounds_are_compared

  - id: ['shaping/broadcast_to/bounded=x.0/gradient/dtype=float32,shape=*', 'shaping/broadcast_to/bounded=x.1/gradient/dtype=float32,shape=3x1',
      'shaping/moves_back/bounded=x.0/gradient/dtype=float32,op=broadcast_to', 'shaping/moves_back/bounded=x.2/gradient/dtype=float32,op=broadcast_to']
    tensorflow: <2.22
    status: error
    kind: refused
    message: 'InvalidArgumentError: Invalid shape broadcast from'
    finding: bounds_are_compared

  - {id: bounded/matmul_with_other_bounds/gradient, tensorflow: <2.22, status: error, kind: refused,
    message: 'InvalidArgumentError: Matrix size-incompatible: In', finding: bounds_are_compared}

  - id: ['functions/complex/dtype=complex64,op=acosh', 'functions/complex_derivative/gradient/dtype=*,op=acosh']
    tensorflow: <2.21
    kind: value
    finding: complex_acosh_sign
    wrong:
      - {id: 'functions/complex/dtype=complex64,op=acosh', output: result, expected: number, got: number,
        fraction: 0.42, magnitude: [0.09, 800.0]}
      - {id: 'functions/complex/dtype=complex64,op=acosh', output: result, expected: number, got: inf,
        fraction: 0.06, magnitude: [0.5, 2000.0]}
      - {id: 'functions/complex/dtype=complex64,op=acosh', output: result, expected: number, got: close,
        fraction: 0.0018, allowances: 280.0}
      - {id: 'functions/complex/dtype=complex64,op=acosh', output: result, expected: number, got: zero,
        fraction: 0.0016}
      - {id: 'functions/complex_derivative/gradient/dtype=*,op=acosh', output: gradient of z, expected: number,
        got: number, fraction: 0.5, magnitude: [1.0e-271, 2.0e+301], ratio: [0.99, 1.01], sign: opposite}

  - {id: 'simplifier/complex_special/dtype=complex64,form=add_then_subtract', devices: CPU, tensorflow: <2.21,
    status: pass, finding: complex_cancellation}

  - id: ['bounded/concat/gradient/dtype=float32,axis=0,sizes=0x3,which=first', 'bounded/concat/gradient/dtype=float32,axis=0,sizes=0x3,which=second']
    tensorflow: <2.22
    status: crash
    message: the worker was killed by SIG
    varies: true
    finding: concat_gradient_of_a_size

  - id: ['bounded/concat/gradient/dtype=float32,axis=1,sizes=0x3,which=first', 'bounded/concat/gradient/dtype=float32,axis=1,sizes=0x3,which=second',
      'bounded/concat/gradient/dtype=float32,axis=1,sizes=2x4,which=first', 'bounded/concat/gradient/dtype=float32,axis=1,sizes=2x4,which=second']
    tensorflow: <2.22
    status: error
    kind: refused
    message: 'InvalidArgumentError: Cannot concatenate arrays that differ in dimensions other than the
      one being concatenated. Dimension'
    finding: concat_gradient_of_a_size

  - id: ['functions/derivative/bounded=x.0/gradient/dtype=float32,op=lgamma', 'functions/derivative/gradient/dtype=float32,op=lgamma',
      'functions/every_half/dtype=bfloat16,op=digamma', 'functions/real/bounded=x.0/dtype=float32,op=digamma',
      'functions/real/dtype=*,op=digamma', 'functions/sizes/dtype=float32,op=digamma,shape=3', 'side_by_side/derivatives/gradient/dtype=bfloat16,form=powers',
      'side_by_side/derivatives/gradient/dtype=float32,form=powers', 'side_by_side/derivatives/gradient/dtype=float64,form=powers',
      'side_by_side/functions/dtype=bfloat16,form=powers', 'side_by_side/functions/dtype=float32,form=powers',
      'side_by_side/functions/dtype=float64,form=powers']
    tensorflow: <2.22
    kind: value
    finding: digamma_of_zero
    wrong:
      - {id: ['functions/derivative/bounded=x.0/gradient/dtype=float32,op=lgamma', 'functions/derivative/gradient/dtype=float32,op=lgamma'],
        output: gradient of x, expected: number, got: nan, fraction: 0.0006}
      - {id: ['functions/derivative/bounded=x.0/gradient/dtype=float32,op=lgamma', 'functions/derivative/gradient/dtype=float32,op=lgamma'],
        output: gradient of x, expected: inf, got: nan, fraction: 0.011}
      - {id: 'functions/every_half/dtype=bfloat16,op=digamma', output: result, expected: number, got: nan,
        fraction: 0.0037, magnitude: [5.0e+36, 6.0e+39]}
      - {id: 'functions/every_half/dtype=bfloat16,op=digamma', output: result, expected: inf, got: nan,
        fraction: 0.0014}
      - {id: ['functions/real/bounded=x.0/dtype=float32,op=digamma', 'functions/real/dtype=*,op=digamma'],
        output: result, expected: number, got: nan, fraction: 0.017, magnitude: [5.0e+36, 2.0e+301]}
      - {id: ['functions/real/bounded=x.0/dtype=float32,op=digamma', 'functions/real/dtype=*,op=digamma',
          'functions/sizes/dtype=float32,op=digamma,shape=3'], output: result, expected: inf, got: nan,
        fraction: 0.056}
      - {id: 'side_by_side/derivatives/gradient/dtype=*,form=powers', output: 'gradient of xs[7]', expected: inf,
        got: nan, fraction: 0.0089}
      - {id: 'side_by_side/derivatives/gradient/dtype=float32,form=powers', output: 'gradient of xs[7]',
        expected: number, got: nan, fraction: 0.0005}
      - {id: 'side_by_side/functions/dtype=bfloat16,form=powers', output: result 9, expected: number,
        got: nan, fraction: 0.0037, magnitude: [5.0e+36, 6.0e+39]}
      - {id: 'side_by_side/functions/dtype=bfloat16,form=powers', output: result 9, expected: inf, got: nan,
        fraction: 0.0014}
      - {id: ['side_by_side/functions/dtype=float32,form=powers', 'side_by_side/functions/dtype=float64,form=powers'],
        output: result 9, expected: number, got: nan, fraction: 0.017, magnitude: [5.0e+36, 2.0e+301]}
      - {id: ['side_by_side/functions/dtype=float32,form=powers', 'side_by_side/functions/dtype=float64,form=powers'],
        output: result 9, expected: inf, got: nan, fraction: 0.021}

  - id: ['simplifier/huge_divisor/dtype=bfloat16,divisor=scalar', 'simplifier/huge_divisor/dtype=float32,divisor=scalar',
      'simplifier/huge_divisor/dtype=float64,divisor=scalar']
    devices: CPU
    tensorflow: <2.22
    status: pass
    finding: division_by_reciprocal

  - id: ['functions/complex/dtype=complex64,op=acos', 'functions/complex/dtype=complex64,op=atanh',
      'functions/derivative/bounded=x.0/gradient/dtype=float32,op=acosh', 'functions/derivative/gradient/dtype=float32,op=acosh',
      'functions/every_half/dtype=*,op=acos', 'functions/every_half/dtype=bfloat16,op=acosh', 'functions/every_half/dtype=float16,op=tan',
      'functions/real/bounded=x.0/dtype=float32,op=acosh', 'functions/real/dtype=*,op=acosh', 'side_by_side/derivatives/gradient/dtype=float16,form=angles',
      'side_by_side/derivatives/gradient/dtype=float32,form=angles', 'side_by_side/derivatives/gradient/dtype=float64,form=angles',
      'side_by_side/functions/dtype=bfloat16,form=angles', 'side_by_side/functions/dtype=float32,form=angles',
      'side_by_side/functions/dtype=float64,form=angles']
    devices: CPU
    tensorflow: <2.21
    kind: value
    finding: earlier_accuracy
    wrong:
      - {id: 'functions/complex/dtype=complex64,op=acos', output: result, expected: number, got: close,
        fraction: 0.12, allowances: 70000.0, magnitude: [2.0e-05, 200.0]}
      - {id: 'functions/complex/dtype=complex64,op=acos', output: result, expected: number, got: number,
        fraction: 0.059, magnitude: [3.0e-05, 800.0]}
      - {id: 'functions/complex/dtype=complex64,op=acos', output: result, expected: number, got: nan,
        fraction: 0.059, magnitude: [0.6, 2000.0]}
      - {id: 'functions/complex/dtype=complex64,op=atanh', output: result, expected: inf, got: number,
        fraction: 0.00057, value: [0.343, 0.351], sign: same}
      - {id: ['functions/derivative/bounded=x.0/gradient/dtype=float32,op=acosh', 'functions/derivative/gradient/dtype=float32,op=acosh'],
        output: gradient of x, expected: number, got: close, fraction: 0.027, allowances: 79.0, magnitude: [
          2.0, 60000.0]}
      - {id: 'functions/every_half/dtype=bfloat16,op=*', output: result, expected: number, got: close,
        fraction: 0.00016, allowances: 2.4}
      - {id: 'functions/every_half/dtype=float16,op=acos', output: result, expected: number, got: close,
        fraction: 0.0022, allowances: 6.0, magnitude: [0.006, 5.0]}
      - {id: 'functions/every_half/dtype=float16,op=tan', output: result, expected: number, got: close,
        fraction: 0.054, allowances: 3.3, magnitude: [0.001, 8000.0]}
      - {id: ['functions/real/bounded=x.0/dtype=float32,op=acosh', 'functions/real/dtype=float32,op=acosh'],
        output: result, expected: number, got: close, fraction: 0.034, allowances: 500.0, magnitude: [
          4.0e-05, 4.0]}
      - {id: 'functions/real/dtype=float64,op=acosh', output: result, expected: number, got: close,
        fraction: 0.049, allowances: 13000000.0, magnitude: [1.0e-09, 2.0]}
      - {id: 'side_by_side/derivatives/gradient/dtype=float16,form=angles', output: 'gradient of xs[9]',
        expected: number, got: close, fraction: 0.0085, allowances: 3.6, magnitude: [8.0e-05, 3000.0]}
      - {id: 'side_by_side/derivatives/gradient/dtype=float32,form=angles', output: 'gradient of xs[9]',
        expected: number, got: close, fraction: 0.02, allowances: 77.0, magnitude: [2.0, 200000.0]}
      - {id: 'side_by_side/derivatives/gradient/dtype=float64,form=angles', output: 'gradient of xs[9]',
        expected: number, got: close, fraction: 0.039, allowances: 2800000.0, magnitude: [6.0e-302,
          9.0e+23]}
      - {id: 'side_by_side/functions/dtype=bfloat16,form=angles', output: [result 3, result 8], expected: number,
        got: close, fraction: 0.00016, allowances: 2.4}
      - {id: 'side_by_side/functions/dtype=float32,form=angles', output: result 8, expected: number,
        got: close, fraction: 0.036, allowances: 500.0, magnitude: [4.0e-05, 2.0]}
      - {id: 'side_by_side/functions/dtype=float64,form=angles', output: result 8, expected: number,
        got: close, fraction: 0.048, allowances: 13000000.0, magnitude: [1.0e-09, 2.0]}

  - id: ['functions/complex/dtype=complex64,op=sign', 'functions/every_half/dtype=float16,op=acosh',
      'functions/every_half/dtype=float16,op=atanh', 'functions/every_half/dtype=float16,op=log1p',
      'functions/every_half/dtype=float16,op=rsqrt', 'functions/every_half/dtype=float16,op=softplus',
      'side_by_side/functions/dtype=float16,form=activations', 'side_by_side/functions/dtype=float16,form=angles',
      'side_by_side/functions/dtype=float16,form=powers', 'special/one_operand/dtype=float64,op=erfinv',
      'special/one_operand/dtype=float64,op=ndtri', 'special/quantiles/dtype=float64,op=*', stablehlo/cbrt/dtype=float16,
      stablehlo/cbrt/dtype=float32, stablehlo/cbrt/dtype=float64]
    devices: CPU
    tensorflow: <2.22
    kind: value
    finding: earlier_accuracy
    wrong:
      - {id: 'functions/complex/dtype=complex64,op=sign', output: result, expected: number, got: zero,
        fraction: 0.0012, sign: same}
      - {id: ['functions/every_half/dtype=float16,op=acosh', 'functions/every_half/dtype=float16,op=atanh',
          'functions/every_half/dtype=float16,op=softplus', 'special/one_operand/dtype=float64,op=*',
          'special/quantiles/dtype=float64,op=*'], output: result, expected: number, got: close, fraction: 0.0033,
        allowances: 8.1}
      - {id: ['functions/every_half/dtype=float16,op=log1p', 'functions/every_half/dtype=float16,op=rsqrt',
          stablehlo/cbrt/dtype=float16], output: result, expected: number, got: close, fraction: 0.018,
        allowances: 3.8}
      - {id: 'side_by_side/functions/dtype=float16,form=activations', output: result 1, expected: number,
        got: close, fraction: 0.00075, allowances: 2.4}
      - {id: 'side_by_side/functions/dtype=float16,form=angles', output: result 2, expected: number,
        got: close, fraction: 0.054, allowances: 3.3, magnitude: [0.001, 8000.0]}
      - {id: 'side_by_side/functions/dtype=float16,form=angles', output: [result 3, result 7, result
            8], expected: number, got: close, fraction: 0.0022, allowances: 8.1}
      - {id: 'side_by_side/functions/dtype=float16,form=powers', output: result 1, expected: number,
        got: close, fraction: 0.014, allowances: 2.7, magnitude: [0.0004, 4000.0]}
      - {id: [stablehlo/cbrt/dtype=float32, stablehlo/cbrt/dtype=float64], output: result, expected: number,
        got: close, fraction: 0.54, allowances: 56.0, magnitude: [1.0e-104, 1.0e+104]}
      - {id: [stablehlo/cbrt/dtype=float32, stablehlo/cbrt/dtype=float64], output: result, expected: number,
        got: number, fraction: 0.032, magnitude: [1.0e-109, 4.0e-12], sign: same}

  - id: functions/every_half/dtype=float16,op=asinh
    devices: CPU
    tensorflow: ==2.21.*
    kind: value
    finding: earlier_accuracy
    wrong:
      - {output: result, expected: number, got: close, fraction: 0.0011, allowances: 2.3, magnitude: [
          0.02, 7.0]}

  - {id: kernels/derivative/gradient/op=AdjustContrastv2, tensorflow: <2.22, status: error, message: 'LookupError:
      gradient registry has no entry for: AdjustContrastv2', finding: earlier_gradients}

  - {id: kernels/derivative/gradient/op=SoftsignGrad, tensorflow: <2.22, status: error, message: 'LookupError:
      gradient registry has no entry for: SoftsignGrad', finding: earlier_gradients}

  - id: ['reductions/running/gradient/dtype=bfloat16,exclusive=false,op=cumprod,reverse=false', 'reductions/running/gradient/dtype=float32,exclusive=*,op=cumprod,reverse=*',
      'special/unless_zero/bounded=x.0/gradient/dtype=float32,op=xlog1py', 'special/unless_zero/bounded=x.0/gradient/dtype=float32,op=xlogy',
      'special/unless_zero/gradient/dtype=float32,op=xlog1py', 'special/unless_zero/gradient/dtype=float32,op=xlogy']
    tensorflow: <2.22
    kind: value
    finding: earlier_gradients
    wrong:
      - {id: 'reductions/running/gradient/dtype=*,exclusive=*,op=cumprod,reverse=*', output: gradient
          of x, fraction: 0.019, copied: true}
      - {id: ['special/unless_zero/bounded=x.0/gradient/dtype=float32,op=*', 'special/unless_zero/gradient/dtype=float32,op=*'],
        output: gradient of x, expected: number, got: zero, fraction: 0.046, magnitude: [6.0e-38, 4.0e+39]}
      - {id: ['special/unless_zero/bounded=x.0/gradient/dtype=float32,op=*', 'special/unless_zero/gradient/dtype=float32,op=*'],
        output: gradient of x, expected: inf, got: nan, fraction: 0.00083}
      - {id: ['special/unless_zero/bounded=x.0/gradient/dtype=float32,op=xlog1py', 'special/unless_zero/gradient/dtype=float32,op=xlog1py'],
        output: gradient of x, expected: nan, got: zero, fraction: 0.017}
      - {id: ['special/unless_zero/bounded=x.0/gradient/dtype=float32,op=xlog1py', 'special/unless_zero/gradient/dtype=float32,op=xlog1py'],
        output: gradient of x, expected: inf, got: zero, fraction: 0.0017}
      - {id: ['special/unless_zero/bounded=x.0/gradient/dtype=float32,op=xlogy', 'special/unless_zero/gradient/dtype=float32,op=xlogy'],
        output: gradient of x, expected: nan, got: zero, fraction: 0.071}
      - {id: ['special/unless_zero/bounded=x.0/gradient/dtype=float32,op=xlogy', 'special/unless_zero/gradient/dtype=float32,op=xlogy'],
        output: gradient of x, expected: inf, got: zero, fraction: 0.013}

  - id: [corners/each/form=xla.svd, 'factorizations/square/dtype=float32,n=0,op=svd']
    tensorflow: <2.22
    status: error
    kind: refused
    message: 'InvalidArgumentError: Slice dim size'
    finding: empty_svd

  - id: functions/real/bounded=x.0/dtype=float32,op=exp
    devices: CPU
    tensorflow: <2.22
    kind: value
    varies: true
    finding: exp_before_overflow
    wrong:
      - {output: result, expected: number, got: close, fraction: 4.1e-05, allowances: 2.4}

  - id: side_by_side/derivatives/gradient/dtype=float16,form=activations
    devices: CPU
    tensorflow: <2.22
    kind: value
    finding: half_sigmoid_overflows
    wrong:
      - {output: ['gradient of xs[0]', 'gradient of xs[1]', 'gradient of xs[8]'], expected: number,
        got: zero, fraction: 0.0037, sign: same}

  - id: ['factorizations/scaled/dtype=float32,op=eigh,scale=huge_matrix', 'functions/real/dtype=float64,op=atanh',
      'functions/real/dtype=float64,op=log1p']
    devices: CPU
    tensorflow: <2.22
    kind: value
    finding: jaxlib_accuracy
    wrong:
      - {id: 'factorizations/scaled/dtype=float32,op=eigh,scale=huge_matrix', output: residual A - V
          E V' of eigh, expected: zero, got: number, value: [0.134, 0.5], sign: same}
      - {id: 'functions/real/dtype=float64,op=*', output: result, expected: number, got: close, fraction: 0.029,
        allowances: 52.0, magnitude: [0.02, 9.0]}

  - id: simplifier/no_overflow_as_written/dtype=float32,form=over_exp
    devices: CPU
    tensorflow: <2.22
    kind: value
    finding: jaxlib_exp_divisor
    wrong:
      - {output: result, expected: number, got: zero, sign: same}

  - id: rewrites/integers/dtype=int32,form=magnitude_of_a_square
    devices: CPU
    tensorflow: <2.22
    kind: value
    finding: jaxlib_lowest_integer
    wrong:
      - {output: result 2, expected: zero, got: number, fraction: 0.0036, value: [0.99, 1.01], sign: same}

  - id: simplifier/one_special/dtype=float32,form=log_exp,kind=zero
    devices: CPU
    tensorflow: <2.22
    kind: value
    finding: jaxlib_rewrites
    wrong:
      - {output: result, expected: zero, got: zero, fraction: 0.63, sign: opposite}

  - id: ['bounded/along_the_axis/gradient/n=2,op=cumsum', 'bounded/along_the_axis/n=2,op=cumsum', 'reductions/running/bounded=x.0/dtype=*,exclusive=*,op=*,reverse=false',
      'reductions/running/bounded=x.0/dtype=float32,exclusive=*,op=*,reverse=true', 'reductions/running/bounded=x.0/gradient/dtype=float32,exclusive=*,op=*,reverse=*',
      'reductions/running/bounded=x.2/dtype=float32,exclusive=*,op=*,reverse=true', 'reductions/running/bounded=x.2/gradient/dtype=float32,exclusive=*,op=*,reverse=false',
      'reductions/running/bounded=x.2/gradient/dtype=float32,exclusive=*,op=cumprod,reverse=true', selecting/consumers/op=cumsum,
      side_by_side/along_a_bounded_axis, 'special/running_logsumexp/bounded=x.1/dtype=float32,axis=-1,exclusive=false,reverse=true']
    devices: CPU
    tensorflow: <2.22
    status: crash
    message: the worker was killed by SIG
    varies: true
    finding: jaxlib_window_size

  - id: ['reductions/running/bounded=x.2/dtype=*,exclusive=*,op=*,reverse=false', 'reductions/running/bounded=x.2/gradient/dtype=float32,exclusive=false,op=cumsum,reverse=true',
      'special/running_logsumexp/bounded=x.1/dtype=float32,axis=-1,exclusive=false,reverse=false', 'xla/reduce_window/bounded=x.0/dtype=float32,form=padded,how=add']
    devices: CPU
    tensorflow: <2.22
    kind: shape
    varies: true
    finding: jaxlib_window_size
    wrong:
      - {id: 'reductions/running/bounded=x.2/dtype=float32,exclusive=false,op=*,reverse=false', output: result
          1, got: 'float32[5,3,0]'}
      - {id: 'reductions/running/bounded=x.2/dtype=float32,exclusive=true,op=cumprod,reverse=false',
        output: result 1, got: 'float32[5,3,1]', value: [0.99, 1.01]}
      - {id: 'reductions/running/bounded=x.2/dtype=float32,exclusive=true,op=cumsum,reverse=false',
        output: result 1, got: 'float32[5,3,1]', value: [0.0, 0.0]}
      - {id: 'reductions/running/bounded=x.2/dtype=int32,exclusive=false,op=cumsum,reverse=false', output: result
          1, got: 'int32[5,3,0]'}
      - {id: 'reductions/running/bounded=x.2/gradient/dtype=float32,exclusive=false,op=cumsum,reverse=true',
        output: gradient of x, got: 'float32[5,3,0]'}
      - {id: 'special/running_logsumexp/bounded=x.1/dtype=float32,axis=-1,exclusive=false,reverse=false',
        output: result, got: 'float32[5,0]'}
      - {id: 'xla/reduce_window/bounded=x.0/dtype=float32,form=padded,how=add', output: result, got: 'float32[4,4]'}

  - id: ['reductions/running/bounded=x.2/gradient/dtype=float32,exclusive=true,op=cumsum,reverse=true',
      selecting/consumers/gradient/op=cumsum]
    devices: CPU
    tensorflow: <2.22
    kind: value
    varies: true
    finding: jaxlib_window_size
    wrong:
      - {output: gradient of x, expected: number, got: zero, fraction: 0.27, magnitude: [2.0e-35, 4.0e+37]}
      - {output: gradient of x, expected: number, got: close, fraction: 0.045, allowances: 1600000.0}
      - {id: 'reductions/running/bounded=x.2/gradient/dtype=float32,exclusive=true,op=cumsum,reverse=true',
        output: gradient of x, expected: number, got: number, fraction: 0.72, magnitude: [7.0e-09, 6.0e+39]}
      - {id: 'reductions/running/bounded=x.2/gradient/dtype=float32,exclusive=true,op=cumsum,reverse=true',
        output: gradient of x, expected: zero, got: number, fraction: 0.0036, value: [0.374, 18.8]}
      - {id: 'reductions/running/bounded=x.2/gradient/dtype=float32,exclusive=true,op=cumsum,reverse=true',
        output: gradient of x, expected: inf, got: number, fraction: 0.0099}
      - {id: 'reductions/running/bounded=x.2/gradient/dtype=float32,exclusive=true,op=cumsum,reverse=true',
        output: gradient of x, expected: inf, got: zero, fraction: 0.0076}
      - {id: 'reductions/running/bounded=x.2/gradient/dtype=float32,exclusive=true,op=cumsum,reverse=true',
        output: gradient of x, expected: nan, got: number, fraction: 0.016}
      - {id: 'reductions/running/bounded=x.2/gradient/dtype=float32,exclusive=true,op=cumsum,reverse=true',
        output: gradient of x, expected: nan, got: zero, fraction: 0.0097, sign: positive}
      - {id: 'reductions/running/bounded=x.2/gradient/dtype=float32,exclusive=true,op=cumsum,reverse=true',
        output: gradient of x, expected: nan, got: inf, fraction: 0.0086}
      - {id: selecting/consumers/gradient/op=cumsum, output: gradient of x, expected: number, got: number,
        fraction: 0.16, magnitude: [3.0e-35, 5.0e+34]}
      - {id: selecting/consumers/gradient/op=cumsum, output: gradient of x, expected: zero, got: number,
        fraction: 0.021}

  - {id: 'shaping/sub_byte/dtype=int4,op=band_part', devices: CPU, tensorflow: <2.21, status: error,
    kind: refused, message: tf.MatrixBandPart' op unsupported op for export to XLA, finding: kernel_cannot_be_lowered}

  - id: [corners/each/form=foldr, 'lists/fold/dtype=float32,n=0,op=foldl,start=given', 'lists/fold/gradient/dtype=float32,n=0,op=foldl,start=given',
      'lists/in_a_loop/gradient/count=0,form=stack,mode=parameter', 'lists/map_fn/form=nested,n=0',
      'lists/map_fn/form=of_scans,n=0', 'lists/map_fn/form=rows,n=0', 'lists/map_fn/form=with_a_branch,n=0',
      'lists/map_fn/gradient/form=nested,n=0', 'lists/map_fn/gradient/form=of_scans,n=0', 'lists/map_fn/gradient/form=rows,n=0',
      'lists/map_fn/gradient/form=with_a_branch,n=0', 'lists/scan/dtype=float32,n=0,reverse=false,start=given',
      'lists/scan/gradient/dtype=float32,n=0,reverse=false,start=given']
    tensorflow: <2.22
    status: error
    kind: refused
    message: 'InvalidArgumentError: Slice dim size'
    finding: loop_over_no_rows

  - id: ['extremes/narrow_indices/form=segment_sum,n=3', 'extremes/narrow_indices/form=update,n=3']
    devices: CPU
    tensorflow: <2.20
    kind: value
    finding: narrow_scatter_indices
    wrong:
      - {id: 'extremes/narrow_indices/form=segment_sum,n=3', output: result, expected: number, got: zero,
        fraction: 9.4e-05}
      - {id: 'extremes/narrow_indices/form=update,n=3', output: result, expected: number, got: number,
        fraction: 9.4e-05, sign: same, copied: true}

  - {id: 'factorizations/derivative/bounded=a.0/gradient/dtype=float32,form=qr', devices: CPU, tensorflow: <2.20,
    status: error, kind: refused, message: 'UnimplementedError: Asked to propagate a dynamic dimension
      from hlo select', finding: not_for_a_size}

  - {id: 'solving/derivative/bounded=a.0/gradient/dtype=float32,form=solve', devices: CPU, tensorflow: <2.20,
    status: error, kind: refused, message: 'UnimplementedError: Asked to propagate a dynamic dimension
      from hlo set-dimension-size', finding: not_for_a_size}

  - id: ['indexing/scatter_update/bounded=updates.1/dtype=float32,index_dtype=int32,n=19', 'indexing/scatter_update/bounded=updates.1/gradient/dtype=float32,index_dtype=int32,n=19',
      'indexing/scatter_update/bounded=x.1/dtype=float32,index_dtype=int32,n=19', 'indexing/scatter_update/bounded=x.1/gradient/dtype=float32,index_dtype=int32,n=19']
    devices: CPU
    tensorflow: <2.21
    status: error
    kind: refused
    message: 'UnimplementedError: Dynamic dimension size of update window dims that are not the same
      as corresponding operand dim is not supported: %scatter'
    finding: not_for_a_size

  - {id: 'xla/hints_and_control/bounded=x.1/dtype=float32,form=optimization_barrier', devices: CPU,
    tensorflow: <2.22, status: error, kind: refused, message: 'UnimplementedError: Asked to propagate
      a dynamic dimension from hlo XlaOptimizationBarrier', finding: not_for_a_size}

  - {id: 'xla/hints_and_control/bounded=x.1/dtype=float32,form=optimization_barrier', devices: CPU,
    tensorflow: <2.22, status: error, kind: refused, message: 'UnimplementedError: Asked to propagate
      a dynamic dimension from hlo tuple', finding: not_for_a_size}

  - {id: found/patches_of_no_size, devices: CPU, tensorflow: <2.22, status: crash, message: the worker
      was killed by SIG, finding: patches_of_no_size}

  - id: several_answers/negative_integer_power
    devices: CPU
    tensorflow: <2.21
    kind: value
    finding: power_of_minus_one
    wrong:
      - {output: result, expected: number, got: zero, fraction: 0.5}

  - id: ['functions/every_half/dtype=*,op=relu6', 'functions/real/bounded=x.0/dtype=float32,op=relu6',
      'functions/real/dtype=*,op=relu6', 'kernels/one_operand/dtype=float32,op=ClipByValue', 'side_by_side/functions/dtype=*,form=activations']
    devices: CPU
    tensorflow: <2.21
    kind: value
    finding: reduce_max_drops_nan
    wrong:
      - {id: 'functions/every_half/dtype=bfloat16,op=relu6', output: result, expected: nan, got: zero,
        fraction: 0.0049, sign: positive}
      - {id: ['functions/every_half/dtype=float16,op=relu6', 'functions/real/bounded=x.0/dtype=float32,op=relu6',
          'functions/real/dtype=*,op=relu6'], output: result, expected: nan, got: zero, fraction: 0.04,
        sign: positive}
      - {id: 'kernels/one_operand/dtype=float32,op=ClipByValue', output: result, expected: nan, got: number,
        fraction: 0.0059, value: [0.99, 1.01], sign: positive}
      - {id: 'side_by_side/functions/dtype=bfloat16,form=activations', output: result 4, expected: nan,
        got: zero, fraction: 0.0049, sign: positive}
      - {id: ['side_by_side/functions/dtype=float16,form=activations', 'side_by_side/functions/dtype=float32,form=activations',
          'side_by_side/functions/dtype=float64,form=activations'], output: result 4, expected: nan,
        got: zero, fraction: 0.04, sign: positive}

  - id: found/resize_at_whole_pixels
    tensorflow: <2.22
    kind: value
    finding: resize_at_whole_pixels
    wrong:
      - {output: result, expected: number, got: number, fraction: 0.16, magnitude: [0.0003, 5000.0]}
      - {output: result, expected: number, got: close, fraction: 0.089, allowances: 25000.0, magnitude: [
          0.01, 8000.0]}

  - id: pairs/shared/form=sqrt.2
    devices: CPU
    tensorflow: <2.21
    kind: value
    finding: maximum_drops_nan
    wrong:
      - {output: result 3, expected: nan, got: number, fraction: 0.33, value: [1.98, 2.02], sign: positive}

  - id: ['shaping/moves/bounded=x.0/dtype=float32,op=squeeze', 'shaping/moves/bounded=x.2/dtype=float32,op=squeeze',
      'shaping/moves_back/bounded=x.0/gradient/dtype=float32,op=squeeze', 'shaping/moves_back/bounded=x.2/gradient/dtype=float32,op=squeeze']
    tensorflow: <2.22
    status: error
    kind: refused
    message: 'InvalidArgumentError: Squeeze op does not support bounded dynamic dimensions. Input shape:
      element_type: F'
    finding: run_time_one_does_not_broadcast

  - id: ['shaping/moves/bounded=x.0/dtype=float32,op=squeeze', 'shaping/moves/bounded=x.2/dtype=float32,op=squeeze',
      'shaping/moves_back/bounded=x.0/gradient/dtype=float32,op=squeeze', 'shaping/moves_back/bounded=x.2/gradient/dtype=float32,op=squeeze']
    tensorflow: <2.22
    status: error
    kind: refused
    message: 'InvalidArgumentError: Squeeze op does not support bounded dynamic dimensions. Input shape'
    finding: run_time_one_does_not_broadcast

  - id: ['images/blocks/bounded=x.0/gradient/dtype=float32,form=space_to_batch', 'images/blocks/bounded=x.3/gradient/dtype=float32,form=space_to_depth',
      'solving/tensor_diagonals/bounded=x.0/dtype=float32,op=tensor_diag,size=4x4', 'solving/tensor_diagonals/bounded=x.0/gradient/dtype=float32,op=tensor_diag,size=4x4']
    tensorflow: <2.22
    kind: shape
    finding: size_is_lost
    wrong:
      - {id: 'images/blocks/bounded=x.0/gradient/dtype=float32,form=space_to_batch', output: gradient
          of x, got: 'float32[9,3,6,18]'}
      - {id: 'images/blocks/bounded=x.3/gradient/dtype=float32,form=space_to_depth', output: gradient
          of x, got: 'float32[6,3,6,21]'}
      - {id: 'solving/tensor_diagonals/bounded=x.0/dtype=float32,op=tensor_diag,size=4x4', output: result,
        got: 'float32[7,4,7,4]'}
      - {id: 'solving/tensor_diagonals/bounded=x.0/gradient/dtype=float32,op=tensor_diag,size=4x4',
        output: gradient of x, got: 'float32[7,4]'}

  - id: ['bounded/indexing/key=last_two,n=2', 'bounded/indexing/key=past_the_end,n=2', 'shaping/moves/bounded=x.0/dtype=float32,op=slice']
    devices: CPU
    tensorflow: <2.22
    status: crash
    message: the worker was killed by SIG
    varies: true
    finding: slice_past_a_size

  - {id: corners/each/form=non_max_suppression.3, devices: CPU, tensorflow: <2.22, status: crash, message: the
      worker was killed by SIG, finding: suppression_of_nothing}

  - id: ['networks/local_response/bounded=x.3/dtype=float32,beta=0.75,radius=2', 'networks/local_response/bounded=x.3/gradient/dtype=float32,beta=0.75,radius=2',
      'networks/pool/bounded=x.1/dtype=float32,first=false,op=max_pool1d,padding=SAME', 'networks/pool/bounded=x.1/dtype=float32,first=false,op=max_pool3d,padding=SAME',
      'windows/pool/bounded=x.1/dtype=float32,form=overlapping,layout=NHWC,op=max_pool2d,padding=SAME',
      'windows/pool/bounded=x.1/dtype=float32,form=sliding,layout=NHWC,op=max_pool2d,padding=SAME']
    devices: CPU
    tensorflow: <2.20
    status: crash
    message: the worker was killed by SIG
    varies: true
    finding: window_of_a_size_crashes

  - {id: 'networks/pool/bounded=x.1/dtype=float32,first=false,op=max_pool3d,padding=SAME', devices: CPU,
    tensorflow: <2.20, status: error, kind: refused, message: Invalid LLVM IR, varies: true, finding: window_of_a_size_crashes}

  - id: ['special/anywhere/dtype=*,op=polygamma', 'special/left_of_zero/dtype=*,op=polygamma', 'special/one_operand_derivative/gradient/dtype=float32,op=digamma']
    tensorflow: <2.22
    kind: value
    finding: zeta_left_of_zero
    wrong:
      - {id: 'special/anywhere/dtype=*,op=polygamma', output: result, expected: number, got: zero, fraction: 0.012,
        magnitude: [1.0e-309, 2.0e-18], sign: same}
      - {id: 'special/anywhere/dtype=*,op=polygamma', output: result, expected: number, got: nan, fraction: 0.0022,
        magnitude: [5.0e+36, 2.0e+301]}
      - {id: 'special/anywhere/dtype=*,op=polygamma', output: result, expected: inf, got: nan, fraction: 0.0034}
      - {id: 'special/left_of_zero/dtype=*,op=polygamma', output: result, expected: number, got: number,
        fraction: 0.58, magnitude: [0.002, 2.0e+22]}
      - {id: 'special/left_of_zero/dtype=float32,op=polygamma', output: result, expected: number, got: inf,
        fraction: 0.0021, magnitude: [600.0, 1000000000000.0]}
      - {id: 'special/left_of_zero/dtype=float32,op=polygamma', output: result, expected: number, got: close,
        fraction: 0.012, allowances: 6600.0, magnitude: [3.0, 20000000.0]}
      - {id: 'special/left_of_zero/dtype=float64,op=polygamma', output: result, expected: number, got: close,
        fraction: 0.099, allowances: 3700000000000.0, magnitude: [0.0001, 90000000000000.0]}
      - {id: 'special/one_operand_derivative/gradient/dtype=float32,op=digamma', output: gradient of
          x, expected: number, got: number, fraction: 0.037, magnitude: [8.0e-36, 8.0e+31]}
      - {id: 'special/one_operand_derivative/gradient/dtype=float32,op=digamma', output: gradient of
          x, expected: number, got: inf, fraction: 0.0015}
      - {id: 'special/one_operand_derivative/gradient/dtype=float32,op=digamma', output: gradient of
          x, expected: number, got: close, fraction: 0.0016, allowances: 240.0}

  - id: extremes/bitcast_there_and_partly_back
    devices: CPU
    status: error
    kind: refused
    message: is not equal to ratio of bit-widths
    finding: chain_of_bitcasts

  - id: extremes/modulus_of_a_complex_iota
    devices: CPU
    status: crash
    message: the worker was killed by SIGABRT
    finding: modulus_of_an_iota

  - {id: "functions/sizes/dtype=float32,op=log,shape=3", devices: CPU, tensorflow: <2.21, status: pass, finding: logarithm_of_a_subnormal}

  - id: several_answers/index_out_of_range/form=in_top_k
    status: fail
    kind: value
    finding: class_out_of_range
    wrong:
      - {output: result, expected: zero, got: number, fraction: 0.42, value: [0.99, 1.01], sign: same}

  - id: passes/undoing_a_sort
    devices: iree-cpu
    status: error
    kind: refused
    message: 'RuntimeError: ''func.func'' op exceeded stack allocation limit of'
    finding: iree_limits

  - id: extremes/shifted_in_place
    devices: iree-cpu
    status: error
    message: INVALID_ARGUMENT; source and target ranges overlap within the same buffer; while invoking native function hal.command_buffer.copy_buffer; while calling import
    finding: iree_overwrites

  - id: extremes/zero_that_only_the_emitter_knows
    devices: iree-cpu
    status: fail
    kind: value
    finding: iree_angles
    wrong:
      - {output: result, expected: zero, got: nan}

  - id: passes/of_modules/form=top_k
    devices: iree-cpu
    status: fail
    kind: value
    finding: iree_top_k
    wrong:
      - {output: result 1, expected: number, got: number, fraction: 0.14, ratio: [0.0618, 16.2], sign: same}
      - {output: result 1, expected: zero, got: number, fraction: 0.077, value: [1.4, 5.72], sign: same}
      - {output: result 1, expected: number, got: zero, fraction: 0.0097, sign: same}

  - id: extremes/scatter_into_a_wider_type
    devices: interpreter
    status: crash
    message: the worker was killed by SIGABRT
    finding: interpreter_narrow_products

  - {id: extremes/folded_integer_convolution/mode=constant, devices: cpu-cluster, status: pass, finding: folded_convolution_saturates}
  - {id: found/loops_in_a_row/times=3, devices: cpu-cluster, status: pass, finding: loops_in_a_row}

  - id:
      - "special/bessel_before_overflow/op=bessel_i0$"
      - "special/one_operand/bounded=x.0/dtype=float32,op=bessel_i0$"
      - "special/one_operand/dtype=float16,op=bessel_i0$"
      - "special/one_operand/dtype=float32,op=bessel_i0$"
      - "special/one_operand/dtype=float64,op=bessel_i0$"
      - "special/one_operand_derivative/bounded=x.0/gradient/dtype=float32,op=bessel_i0$"
      - "special/one_operand_derivative/gradient/dtype=float32,op=bessel_i0$"
    tensorflow: <2.22
    status: unsupported
    kind: no_kernel
    message: No registered 'BesselI0' OpKernel
    finding: kernels_before_2_22

  - id:
      - "special/bessel_before_overflow/op=bessel_i1$"
      - "special/one_operand/bounded=x.0/dtype=float32,op=bessel_i1$"
      - "special/one_operand/dtype=float16,op=bessel_i1$"
      - "special/one_operand/dtype=float32,op=bessel_i1$"
      - "special/one_operand/dtype=float64,op=bessel_i1$"
      - "special/one_operand_derivative/bounded=x.0/gradient/dtype=float32,op=bessel_i1$"
      - "special/one_operand_derivative/gradient/dtype=float32,op=bessel_i1$"
    tensorflow: <2.22
    status: unsupported
    kind: no_kernel
    message: No registered 'BesselI1' OpKernel
    finding: kernels_before_2_22

  - id:
      - "edges/complex_gradient_at_a_point/gradient/dtype=complex128,op=cumprod$"
      - "edges/complex_gradient_at_a_point/gradient/dtype=complex64,op=cumprod$"
      - "pairs/shared/form=cast$"
      - "reductions/product/gradient/dtype=complex128,n=5$"
      - "reductions/product/gradient/dtype=complex64,n=5$"
      - "reductions/running/dtype=complex64,exclusive=false,op=cumprod,reverse=false$"
      - "reductions/running/gradient/dtype=complex64,exclusive=false,op=cumprod,reverse=false$"
    tensorflow: <2.22
    status: unsupported
    kind: no_kernel
    message: No registered 'Cumprod' OpKernel
    finding: kernels_before_2_22

  - id:
      - "pairs/shared/form=cast.3$"
      - "reductions/running/dtype=complex64,exclusive=false,op=cumsum,reverse=false$"
      - "reductions/running/gradient/dtype=complex64,exclusive=false,op=cumsum,reverse=false$"
    tensorflow: <2.22
    status: unsupported
    kind: no_kernel
    message: No registered 'Cumsum' OpKernel
    finding: kernels_before_2_22

  - id:
      - "corners/each/form=reduce_euclidean_norm$"
      - "corners/each/form=reduce_euclidean_norm.2$"
      - "networks/losses/bounded=x.0/dtype=float32,form=norm$"
      - "networks/losses/bounded=x.0/gradient/dtype=float32,form=norm$"
      - "networks/losses/bounded=x.1/dtype=float32,form=norm$"
      - "networks/losses/bounded=x.1/gradient/dtype=float32,form=norm$"
      - "networks/losses/dtype=float32,form=norm$"
      - "networks/losses/gradient/dtype=float32,form=norm$"
      - "sizes/long_axis/form=reduce_euclidean_norm-input_tensor0-along,n=65551$"
      - "sizes/long_axis/form=reduce_euclidean_norm-input_tensor1,n=65551$"
      - "sizes/long_axis/form=reduce_euclidean_norm-input_tensor1-along,n=65551$"
    tensorflow: <2.22
    status: unsupported
    kind: no_kernel
    message: No registered 'EuclideanNorm' OpKernel
    finding: kernels_before_2_22

  - id:
      - "corners/each/form=unravel_index$"
      - "segments/places/bounded=x.0/dtype=int32,form=unravel_index$"
      - "segments/places/dtype=int32,form=unravel_index$"
      - "segments/places/dtype=int64,form=unravel_index$"
      - "sizes/long_axis/form=unravel_index-indices0,n=65551$"
    tensorflow: <2.22
    status: unsupported
    kind: no_kernel
    message: No registered 'UnravelIndex' OpKernel
    finding: kernels_before_2_22

  - id: ["bounded/concat/gradient/dtype=float32,axis=0,sizes=2x4,which=second", "bounded/concat/gradient/dtype=float32,axis=0,sizes=0x3,which=*"]
    tensorflow: <2.22
    status: error
    message: Expected a non-negative size
    varies: true
    finding: concat_gradient_of_a_size
    reason: The gradient of concat on run-time sizes corrupts the heap.

  - id:
      - "bounded/returned_twice"
      - "functions/add_n/bounded=*/gradient"
      - "shaping/pad/bounded=x.1/*mode=[RS]*"
      - "windows/conv2d/bounded=x.3/gradient/*form=strided,*"
      - "factorizations/square/bounded=*op=cholesky"
      - "factorizations/square/bounded=*op=eigh"
      - "xla/factorizations/bounded=a.0/*form=lower"
    devices: CPU
    tensorflow: <2.22
    status: crash
    message: killed by SIG
    varies: true
    finding: arbitrary_size

  - id:
      - "bounded/returned_twice"
      - "functions/add_n/bounded=*/gradient"
      - "shaping/pad/bounded=x.1/*mode=[RS]*"
      - "windows/conv2d/bounded=x.3/gradient/*form=strided,*"
      - "factorizations/square/bounded=*op=cholesky"
      - "factorizations/square/bounded=*op=eigh"
      - "xla/factorizations/bounded=a.0/*form=lower"
    devices: CPU
    tensorflow: <2.22
    status: error
    message: Expected a non-negative size
    varies: true
    finding: arbitrary_size

  - id: sizes/long_axis/form=lgamma-x0,n=65551
    devices: cpu-fast-math
    status: pass
    finding: lgamma_at_its_roots
