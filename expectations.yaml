# Real defects of TensorFlow that the bundled suite finds. docs/findings.md gives an example of each.
# A pattern that starts with `explored.` is the likeness of a defect, as `conformance explore` names it.
version: 1
expectations:
  - id: [concat/sub_byte, stack/sub_byte, split/sub_byte, unstack/sub_byte, shaping/sub_byte/dtype=int4*,
         shaping/sub_byte/dtype=uint4*, indexing/gather_narrow_dtypes/*int4]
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
      - einsum/two_operands/*dtype=bfloat16,*form=implicit
      - einsum/two_operands/gradient/dtype=bfloat16,*form=attention
      - einsum/two_operands/gradient/dtype=bfloat16,*form=two_sums
      - explored.*matmul.number_for_number/bfloat16.*
    devices: CPU
    tensorflow: ">=2.22"
    varies: true
    reason: Some transposed bfloat16 products are summed in bfloat16, so 1,024 ones add up to 512.

  - id:
      - elementwise/exp_overflow_then_add/dtype=float32
      - explored.add-exp.*_for_inf/float32.*
      - explored.add-exp.inf_for_nan/float32.*
      - explored.exp-subtract.*_for_inf/float32.*
      - explored.exp-subtract.inf_for_nan/float32.*
    devices: CPU
    varies: true
    reason: exp clamps its argument, and a fused addition brings the clamped result back into range.

  - id: elementwise/exp_to_its_limits/dtype=float32,limit=105
    devices: CPU
    tensorflow: "<2.22"
    varies: true
    reason: Just below overflow, float32 exp errs by up to 5.5 ULP.

  - id:
      - elementwise/extremes_with_nan/*,nan_in=y,*
      - explored.m??imum.*_for_nan/*nan*
    devices: CPU
    reason: maximum and minimum lose a NaN in their second operand.
    link: https://github.com/openxla/xla/issues/49174

  - id:
      - elementwise/divide_twice
      - elementwise/divide_by_large/gradient
      - elementwise/divide/gradient/dtype=float*
      - explored.gradient-divide.*/*large*
      - explored.gradient-divide.*/*small*
      - explored.divide.nan_for_zero/*small*
      - explored.divide-sigmoid.nan_for_zero/complex*.large*
    devices: CPU
    reason: (a / b) / c is computed as a / (b * c), which overflows where neither quotient does.

  - id:
      - shape_checks/mismatch/form=einsum*,mode=dynamic
      - shape_checks/mismatch/form=depthwise_conv2d,mode=dynamic
      - shape_checks/bad_attribute/form=broadcast_to,mode=dynamic
    devices: CPU
    kind: missing_error
    reason: With dynamic shapes, operands that do not fit give numbers, not an error.

  - id: ["shaping/strides_to_nothing/gradient/step=[25]", shaping/strides_to_nothing/gradient/step=-3]
    devices: CPU
    kind: shape
    reason: The gradient of an empty slice with a stride is larger than the operand.

  - id: shaping/float8/*fnuz,op=band_part
    devices: CPU
    status: error
    message: Failure to legalize MatrixBandPart
    reason: The kernel of band_part admits these float8 types, and cannot lower them.

  - id: indexing/one_hot_deep/*index_dtype=uint8
    devices: CPU
    reason: one_hot counts positions in the dtype of the indices, so uint8 gives a 1 every 256 places.

  - id: [edges/large_integer_exponent, explored.pow.*/*int*.large*]
    devices: CPU
    reason: An integer power takes its exponent modulo 64.

  - id:
      - edges/nan_in_an_extreme/*op=reduce_max,*
      - edges/nan_in_an_extreme/*op=reduce_min,*
      - edges/nan_in_an_extreme/*op=max_pool2d,*
      - edges/nan_in_a_clip/*place=[12]
      - edges/nan_in_one_part/*op=abs,part=imag
      - edges/nan_in_one_part/*op=s*,part=imag
      - functions/sizes/*op=relu6,shape=scalar
      - explored.reduce_m??.*_for_nan/*nan*
      - explored.max_pool2d.*_for_nan/*nan*
      - explored.clip_by_value.*_for_nan/*nan*
      - explored.relu6.*_for_nan/*nan*
      - explored.abs.*_for_nan/complex*nan*
      - explored.abs-complex.*_for_nan/*nan*
      - explored.*sqrt.zero_for_nan/complex*nan*
      - explored.pow.zero_for_nan/complex*nan*
      - explored.sign.zero_for_nan/complex*nan*
    devices: CPU
    reason: An op that is built on maximum or minimum loses a NaN, as those do.
    link: https://github.com/openxla/xla/issues/49174

  - id:
      - edges/nan_stays_in_its_channel/dtype=float64,*
      - windows/depthwise/gradient/dtype=float64,copies=1,*
      - explored.depthwise_conv2d.nan_for_*/float64.inf*
      - explored.depthwise_conv2d.nan_for_*/float64.nan*
    devices: CPU
    reason: A grouped float64 convolution multiplies the other groups by zero, and so spreads a NaN.

  - id:
      - edges/nan_stays_in_its_group/gradient/*float16,nan_in=cotangent,*
      - edges/nan_stays_in_its_group/gradient/*float32,nan_in=cotangent,*
      - windows/conv2d/gradient/*float16,*form=grouped*
      - windows/conv2d/gradient/*float32,*form=grouped*
      - windows/depthwise/gradient/*float16,copies=3,*
      - windows/depthwise/gradient/*float32,copies=3,*
      - windows/depthwise_dilated/gradient
    devices: CPU
    reason: The filter gradient of a grouped convolution spreads a NaN in the cotangent to other groups.

  - id:
      - edges/sum_of_constants/dtype=float16,mode=constant,*
      - edges/sum_of_constants/dtype=bfloat16,mode=constant,op=cumsum
    devices: CPU
    reason: TensorFlow folds a sum of constants with its eager kernel, which adds in 16 bits.

  - id: edges/function_of_a_constant/dtype=float64,op=erf
    devices: CPU
    reason: TensorFlow folds erf of a constant with its eager kernel, which gives NaN at infinity.

  - id: indexing/gather_nd/gradient/*depth=3,lead=scalar
    status: error
    message: Shape must be at least rank 1 but is rank 0
    reason: TensorFlow cannot build the gradient of a gather_nd whose result is a scalar.

  - id: [edges/smallest_normals/*op=asin, explored.asin.zero_for_number/*float*.small*]
    devices: CPU
    reason: asin halves its argument on the way, which flushes the smallest normal numbers.

  - id:
      - functions/complex_derivative/gradient/*op=*sqrt
      - functions/complex_derivative/gradient/*op=reciprocal
      - edges/complex_gradient_at_a_point/gradient/*op=*sqrt
      - edges/complex_gradient_at_a_point/gradient/*op=reciprocal
      - explored.gradient-*sqrt.*/complex*
      - explored.gradient-reciprocal.*/complex*
    devices: CPU
    reason: The complex gradients of sqrt, rsqrt and reciprocal are not conjugated.
    link: https://github.com/tensorflow/tensorflow/issues/62275

  - id:
      - reductions/running/gradient/dtype=complex*op=cumprod,*
      - functions/binary_complex/gradient/*op=squared_difference
      - functions/complex_derivative/gradient/*op=silu
      - edges/complex_gradient_at_a_point/gradient/*op=cumprod
      - edges/complex_gradient_at_a_point/gradient/*op=squared_difference
      - edges/complex_gradient_at_a_point/gradient/*op=silu
      - explored.gradient-cumprod.*/complex*
      - explored.gradient-squared_difference.*/complex*
      - explored.gradient-silu.*/complex*
    devices: CPU
    reason: TensorFlow takes the real formula for this complex gradient, in eager too.

  - id:
      - functions/real/dtype=float64,op=gelu
      - functions/sizes/dtype=float64,op=gelu,*
      - functions/derivative/gradient/dtype=float64,op=gelu
      - functions/options/*dtype=float64,form=approximate
      - explored.*gelu.number_for_number/float64*
    devices: CPU
    reason: The constants of gelu are rounded to float32, in eager too.

  - id:
      - edges/small_complex/*op=sin
      - edges/small_complex/*op=sinh
      - edges/beside_a_zero_of_cosine
      - explored.sin.*_for_number/complex*.small*
      - explored.sinh.*_for_number/complex*.small*
      - explored.*-sinh[.-]*/complex*.small*
      - explored.gradient-cos*.*_for_number/complex*.small*
    devices: CPU
    reason: Complex sin, cos, sinh and cosh subtract two exponentials, which loses a small part.

  - id:
      - edges/complex_before_overflow/*op=sin
      - edges/complex_before_overflow/*op=cos
      - edges/beside_a_branch_point
      - edges/complex_power_in_range
      - explored.cos.inf_for_number/complex*.large*
      - explored.sin.inf_for_number/complex*.large*
      - explored.log1p.inf_for_number/complex*.small*
      - explored.atan*.inf_for_number/complex*.small*
      - explored.acos*.number_for_number/complex*.small.*
      - explored.pow.zero_for_number/complex*
      - explored.pow.inf_for_number/complex*
      - explored.pow.nan_for_number/complex*.large*
    devices: CPU
    reason: A step of a complex function overflows or underflows, though the result is in range.

  - id:
      - edges/below_a_branch_cut/*op=acos*
      - edges/below_a_branch_cut/*op=asin
      - edges/left_of_a_branch_cut/*op=asinh,*
      - edges/left_of_a_branch_cut/dtype=complex64,op=atan,place=far
      - explored.atan*.number_for_number/complex*.large*minus*
      - explored.acos*.number_for_number/complex*minus*
      - explored.asin*.number_for_number/complex*minus*
    devices: CPU
    reason: Complex inverse functions ignore the sign of a zero on their branch cuts.

  - id:
      - simplifier/two_special/dtype=float*,form=log_power,kind=negative
      - explored.log-pow.*_for_nan/float*minus*
      - explored.log-pow.number_for_inf/float*large*
    devices: CPU
    reason: log(x ** y) becomes y * log(abs(x)), which gives a number for a negative base or an overflow.
    link: https://github.com/tensorflow/tensorflow/issues/57744

  - id:
      - simplifier/one_special/*form=plus_zero,kind=zero
      - explored.add.zero_for_zero/*minus*
      - explored.subtract.zero_for_zero/*minus*
    devices: CPU
    reason: x + 0 becomes x, which keeps the sign of a negative zero.

  - id:
      - simplifier/complex_special/*form=add_then_subtract
      - explored.add-subtract.*_for_nan/complex*
    devices: CPU
    reason: For complex numbers, (x + y) - y becomes x, also where y is a NaN.

  - id:
      - simplifier/one_special/*form=abs_not_negative,kind=not_a_number
      - simplifier/one_special/dtype=float*,form=square_not_negative,kind=not_a_number
    devices: CPU
    reason: abs(x) >= 0 and x * x >= 0 become true, also for a NaN.

  - id:
      - simplifier/one_special/dtype=float*,form=times_mask,*
      - simplifier/two_special/dtype=float*,form=times_mask,*
      - explored.cast*-multiply.zero_for_zero/*minus*
      - explored.cast*-multiply.zero_for_nan
    devices: CPU
    reason: A product with a mask becomes a choice, so NaN, infinity or a negative times 0 gives +0.

  - id:
      - simplifier/derived_constant/*form=times_*
      - simplifier/derived_constant/*form=over_over
      - simplifier/no_overflow_as_written/*form=*over_quotient
      - explored.divide.inf_for_number/float*.large*
      - explored.divide.zero_for_number/float*.small*
    devices: CPU
    reason: Factors or divisors are merged into one that is out of range, though no step as written is.

  - id:
      - simplifier/derived_constant/dtype=float[36]?,form=over_huge
      - simplifier/huge_divisor/dtype=bfloat16,divisor=scalar
      - simplifier/huge_divisor/dtype=float[36]?,divisor=scalar
      - simplifier/no_overflow_as_written/*form=over_power
    devices: CPU
    reason: A division becomes a product with the reciprocal, which is flushed for a huge divisor.

  - id: explored.gradient-*cond*-gather*.unproved
    status: error
    kind: unproved
    reason: For the gradient of a gather from a cond, TensorFlow compiles the operands in as constants.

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

  - id: raw_ops/small_erfinv_against_eager
    tensorflow: "<2.20"
    reason: Eager's Erfinv, which judges this, loses the digits of a small number. XLA is right.

  - id: ["*dtype=float16*", seeded/half_normal_tail, explored.*]
    devices: cpu-sse4
    status: error
    message: Failed to materialize symbols
    varies: true  # A program that only moves float16 data does run.
    reason: Without F16C, float16 arithmetic calls conversion routines that the JIT cannot find.

  - id: ["functions/every_half/dtype=bfloat16,op=atan", "functions/sizes/dtype=bfloat16,op=atan,*"]
    devices: cpu-sse4
    kind: value
    varies: true
    reason: Without AVX, bfloat16 atan of a long array gives wrong values.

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
    reason: Fast math applies identities that drop a NaN or an infinity, though it promises to honour them.

  - id: ["simplifier/*_special/*form=times_mask,kind=infinite", simplifier/no_overflow_as_written/*form=over_power]
    devices: cpu-fast-math
    status: pass
    reason: Fast math rewrites these in another way.

  - id: functions/real/dtype=float32,op=erfc
    devices: cpu-fast-math
    kind: value
    varies: true
    reason: A regrouped product underflows, where the result is just above the smallest normal number.

  - id: [elementwise/exp/gradient/dtype=float32, "functions/derivative/gradient/dtype=float32,op=expm1"]
    devices: cpu-fast-math
    kind: value
    varies: true
    reason: exp clamps its argument, and a regrouped product brings the result back from infinity.

  # For replays. docs/bundles.md explains each difference.
  - id:
      - elementwise/extremes_with_nan
      - edges/nan_in_an_extreme
      - edges/nan_in_a_clip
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
    reason: In jaxlib, complex sqrt ignores the sign of a zero on its branch cut.

  - id:
      - functions/real/dtype=float64,op=log1p
      - functions/real/dtype=float64,op=atanh
      - functions/complex/dtype=complex128,op=log*
      - functions/complex_power/gradient/dtype=complex128
    devices: pjrt-cpu*
    varies: true
    reason: In jaxlib 0.10, float64 log1p errs by over 100 ULP near -0.41, and so does what is built on it.

  - id: elementwise/exp_to_its_limits/dtype=float32,limit=105
    devices: pjrt-cpu*
    varies: true
    reason: In jaxlib 0.10, float32 exp errs by 4 ULP just below overflow.

  - id: simplifier/no_overflow_as_written/dtype=float32,form=over_exp
    devices: pjrt-cpu*
    varies: true
    reason: In jaxlib 0.10, x / exp(y) becomes x * exp(-y), which is flushed.
