# Real defects of TensorFlow that the bundled suite finds. docs/findings.md gives an example of each.
# A pattern that starts with `explored.` is for the ids that `conformance explore` gives to a defect.
version: 1
expectations:
  - id: [concat/sub_byte, stack/sub_byte, split/sub_byte, unstack/sub_byte, shaping/sub_byte/dtype=int4*,
         shaping/sub_byte/dtype=uint4*, indexing/gather_narrow_dtypes/*int4]
    devices: CPU
    reason: 4-bit integers come back with wrong values.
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
    devices: CPU
    kind: missing_error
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
      - {id: 'matmul/deep_broadcast/dtype=bfloat16,batched=b,ta=true,tb=false', output: result, expected: number, got: number, fraction: 0.18, magnitude: [0.003, 8e+17], sign: same}
      - {id: 'matmul/deep_broadcast/dtype=bfloat16,batched=b,ta=true,tb=true', output: result, expected: number, got: number, fraction: 0.18, magnitude: [0.01, 1e+18], ratio: [0.11, 10.2]}
      - {id: 'matmul/transposed_result/dtype=bfloat16,batch=2', output: result, expected: number, got: number, fraction: 0.22, magnitude: [0.04, 2e+18], ratio: [0.267, 6.24], sign: same}
      - {id: 'matmul/transposed_result/dtype=bfloat16,batch=scalar', output: result, expected: number, got: number, fraction: 0.22, magnitude: [0.03, 3e+18], ratio: [0.08, 5.13]}

  - id:
      - elementwise/exp_overflow_then_add/dtype=float32
      - explored.add-exp.*_for_inf/float32.*
      - explored.add-exp.inf_for_nan/float32.*
      - explored.exp-subtract.*_for_inf/float32.*
      - explored.exp-subtract.inf_for_nan/float32.*
    devices: CPU
    varies: true
    reason: exp clamps its argument, and a fused addition brings the clamped result back into range.
    wrong:
      - {output: result, expected: inf, got: number, value: [6.69e+37, 6.83e+37], sign: same}

  - id: elementwise/exp_to_its_limits/dtype=float32,limit=105
    devices: CPU
    tensorflow: "<2.22"
    varies: true
    reason: Just below overflow, float32 exp errs by up to 5.5 ULP.
    wrong:
      - {output: result, expected: number, got: close, fraction: 0.0025, allowances: 2.7}

  - id:
      - elementwise/extremes_with_nan/*,nan_in=y,*
      - explored.m??imum.*_for_nan/*nan*
    devices: CPU
    reason: maximum and minimum lose a NaN in their second operand.
    link: https://github.com/openxla/xla/issues/49174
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
      - explored.gradient-divide.*/*large*
      - explored.gradient-divide.*/*small*
      - explored.gradient-divide.nan_for_*/float16*
      - explored.divide.nan_for_zero/*small*
      - explored.divide-sigmoid.nan_for_zero/complex*.large*
    devices: CPU
    reason: (a / b) / c is computed as a / (b * c), which overflows where neither quotient does.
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
    devices: CPU
    kind: missing_error
    reason: With dynamic shapes, operands that do not fit give numbers, not an error.

  - id:
      - shaping/strides_to_nothing/gradient/step=[25]
      - shaping/strides_to_nothing/gradient/step=-3
      - explored.gradient-getitem.shape
    devices: CPU
    kind: shape
    reason: The gradient of an empty slice with a stride is larger than the operand.
    wrong:
      - {id: shaping/strides_to_nothing/gradient/step=-3, output: gradient of x, got: 'float32[3,15]', value: [0, 0]}
      - {id: shaping/strides_to_nothing/gradient/step=2, output: gradient of x, got: 'float32[3,14]', value: [0, 0]}
      - {id: shaping/strides_to_nothing/gradient/step=5, output: gradient of x, got: 'float32[3,17]', value: [0, 0]}

  - id: shaping/float8/*fnuz,op=band_part
    devices: CPU
    status: error
    message: Failure to legalize MatrixBandPart
    reason: The kernel of band_part admits these float8 types, and cannot lower them.

  - id: indexing/one_hot_deep/*index_dtype=uint8
    devices: CPU
    reason: one_hot counts positions in the dtype of the indices, so uint8 gives a 1 every 256 places.
    wrong:
      - {output: result, expected: zero, got: number, fraction: 0.0046, value: [0.99, 1.01], sign: same}

  - id: [edges/large_integer_exponent, explored.pow.*/*int*.large*]
    devices: CPU
    reason: An integer power takes its exponent modulo 64.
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
    wrong:
      - {id: ['edges/nan_in_a_clip/dtype=*,place=1', 'edges/nan_in_one_part/dtype=*,op=*,part=imag'], output: result, expected: nan, got: zero, sign: positive}
      - {id: ['edges/nan_in_a_clip/dtype=*,place=2', edges/nan_in_an_extreme], output: result, expected: nan, got: number, value: [0.99, 1.01], sign: positive, copied: true}
      - {id: 'edges/nan_in_one_part/dtype=*,op=abs,part=imag', output: result, expected: nan, got: number, fraction: 0.63, value: [2.8, 2.86], sign: positive}
      - {id: 'functions/sizes/dtype=*,op=relu6,shape=scalar', output: result, expected: nan, got: zero, fraction: 0.084, sign: positive}

  - id:
      - edges/nan_stays_in_its_channel/dtype=float64,*
      - windows/depthwise/gradient/dtype=float64,copies=1,*
      - explored.depthwise_conv2d.nan_for_*/float64.inf*
      - explored.depthwise_conv2d.nan_for_*/float64.nan*
    devices: CPU
    reason: A grouped float64 convolution multiplies the other groups by zero, and so spreads a NaN.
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
    devices: CPU
    reason: TensorFlow folds a sum of constants with its eager kernel, which adds in 16 bits.
    wrong:
      - {id: ['edges/sum_of_constants/dtype=bfloat16,mode=constant,op=cumsum', 'edges/sum_of_constants/dtype=float16,mode=constant,op=reduce_sum'], output: result, expected: number, got: close, allowances: 4.2}
      - {id: 'edges/sum_of_constants/dtype=float16,mode=constant,op=cumsum', output: result, expected: number, got: close, allowances: 33.0, magnitude: [200.0, 70000.0]}

  - id: edges/function_of_a_constant/dtype=float64,op=erf
    devices: CPU
    tensorflow: ">=2.20"
    reason: TensorFlow folds erf of a constant with its eager kernel, which gives NaN at infinity.
    wrong:
      - {output: result, expected: number, got: nan, fraction: 0.84}

  - id: indexing/gather_nd/gradient/*depth=3,lead=scalar
    status: error
    message: Shape must be at least rank 1 but is rank 0
    reason: TensorFlow cannot build the gradient of a gather_nd whose result is a scalar.

  - id: [edges/smallest_normals/*op=asin, explored.asin.zero_for_number/*float*.small*]
    devices: CPU
    reason: asin halves its argument on the way, which flushes the smallest normal numbers.
    wrong:
      - {output: result, expected: number, got: zero, sign: same}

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
      - explored.gradient-cumprod.*/complex*
      - explored.gradient-squared_difference.*/complex*
      - explored.gradient-silu.*/complex*
    devices: CPU
    reason: TensorFlow takes the real formula for this complex gradient, in eager too.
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
      - explored.*gelu.number_for_number/float64*
    devices: CPU
    reason: The constants of gelu are rounded to float32, in eager too.
    wrong:
      - {id: 'functions/derivative/gradient/dtype=float64,op=gelu', output: gradient of x, expected: number, got: close, fraction: 0.95, allowances: 9400000.0, magnitude: [1e-75, 2e+301]}
      - {id: 'functions/options/dtype=float64,form=approximate', output: result, expected: number, got: close, fraction: 0.97, allowances: 1900000.0, magnitude: [3e-10, 90.0]}
      - {id: 'functions/options/gradient/dtype=float64,form=approximate', output: gradient of x, expected: number, got: close, fraction: 0.92, allowances: 800000.0, magnitude: [2e-79, 2e+301]}
      - {id: ['functions/real/dtype=float64,op=gelu', 'functions/sizes/dtype=float64,op=gelu,shape=*'], output: result, expected: number, got: close, allowances: 8800000.0}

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
      - explored.atan*.number_for_number/complex*.large*minus*
      - explored.acos*.number_for_number/complex*minus*
      - explored.asin*.number_for_number/complex*minus*
    devices: CPU
    reason: Complex inverse functions ignore the sign of a zero on their branch cuts.
    wrong:
      - {id: 'edges/below_a_branch_cut/dtype=*,op=acos', output: result, expected: number, got: number, fraction: 0.63, ratio: [0.99, 1.01]}
      - {id: ['edges/below_a_branch_cut/dtype=*,op=acosh', 'edges/left_of_a_branch_cut/dtype=*,op=*,place=far'], output: result, expected: number, got: number, fraction: 0.94, ratio: [0.99, 1.01], sign: opposite}
      - {id: ['edges/below_a_branch_cut/dtype=*,op=asin', 'edges/left_of_a_branch_cut/dtype=*,op=asinh,place=near'], output: result, expected: number, got: number, fraction: 0.63, ratio: [0.99, 1.01], sign: same}

  - id:
      - simplifier/two_special/dtype=float*,form=log_power,kind=negative
      - explored.log-pow.*_for_nan/float*minus*
      - explored.log-pow.number_for_inf/float*large*
    devices: CPU
    reason: log(x ** y) becomes y * log(abs(x)), which gives a number for a negative base or an overflow.
    link: https://github.com/tensorflow/tensorflow/issues/57744
    wrong:
      - {output: result, expected: nan, got: number, fraction: 0.6, value: [0.111, 10.3]}

  - id:
      - simplifier/one_special/*form=plus_zero,kind=zero
      - explored.add.zero_for_zero/*minus*
      - explored.add-imag.zero_for_zero/*minus*
      - explored.subtract.zero_for_zero/*minus*
    devices: CPU
    reason: x + 0 becomes x, which keeps the sign of a negative zero.
    wrong:
      - {output: result, expected: zero, got: zero, fraction: 0.63, sign: opposite}

  - id:
      - simplifier/complex_special/*form=add_then_subtract
      - explored.add-subtract.*_for_nan/complex*
    devices: CPU
    reason: For complex numbers, (x + y) - y becomes x, also where y is a NaN.
    wrong:
      - {output: result, expected: nan, got: number, fraction: 0.63, value: [2.21, 2.26], sign: positive, copied: true}

  - id:
      - simplifier/one_special/*form=abs_not_negative,kind=not_a_number
      - simplifier/one_special/dtype=float*,form=square_not_negative,kind=not_a_number
    devices: CPU
    reason: abs(x) >= 0 and x * x >= 0 become true, also for a NaN.
    wrong:
      - {output: result, expected: zero, got: number, value: [0.99, 1.01], sign: same}

  - id:
      - simplifier/one_special/dtype=float*,form=times_mask,*
      - simplifier/two_special/dtype=float*,form=times_mask,*
      - explored.cast*-multiply.zero_for_zero/*minus*
      - explored.cast*-multiply.zero_for_nan
    devices: CPU
    reason: A product with a mask becomes a choice, so NaN, infinity or a negative times 0 gives +0.
    wrong:
      - {id: ['simplifier/one_special/dtype=*,form=times_mask,kind=infinite', 'simplifier/one_special/dtype=*,form=times_mask,kind=not_a_number'], output: result, expected: nan, got: zero, sign: positive}
      - {id: ['simplifier/one_special/dtype=*,form=times_mask,kind=negative', 'simplifier/one_special/dtype=*,form=times_mask,kind=zero', 'simplifier/two_special/dtype=*,form=times_mask,kind=negative', 'simplifier/two_special/dtype=*,form=times_mask,kind=zero'], output: result, expected: zero, got: zero, sign: opposite}
      - {id: ['simplifier/two_special/dtype=*,form=times_mask,kind=infinite', 'simplifier/two_special/dtype=*,form=times_mask,kind=not_a_number'], output: result, expected: nan, got: zero, fraction: 0.16, sign: positive}

  - id:
      - simplifier/derived_constant/*form=times_*
      - simplifier/derived_constant/*form=over_over
      - simplifier/no_overflow_as_written/*form=*over_quotient
      - explored.divide.inf_for_number/float*.large*
      - explored.divide.zero_for_number/float*.small*
    devices: CPU
    reason: Factors or divisors are merged into one that is out of range, though no step as written is.
    wrong:
      - {id: 'simplifier/derived_constant/dtype=*,form=over_over', output: result, expected: number, got: zero, sign: same}
      - {id: ['simplifier/derived_constant/dtype=*,form=times_over', 'simplifier/derived_constant/dtype=*,form=times_times', 'simplifier/no_overflow_as_written/dtype=*,form=over_quotient'], output: result, expected: number, got: inf, sign: same}
      - {id: 'simplifier/no_overflow_as_written/dtype=*,form=quotient_over_quotient', output: result, expected: number, got: nan}

  - id:
      - simplifier/derived_constant/dtype=float[36]?,form=over_huge
      - simplifier/huge_divisor/dtype=bfloat16,divisor=scalar
      - simplifier/huge_divisor/dtype=float[36]?,divisor=scalar
      - simplifier/no_overflow_as_written/*form=over_power
      - explored.*divide*.zero_for_number/*float*large*
      - explored.*divide*.nan_for_inf/*float*large*
      - explored.*div.zero_for_number/*float*large*
      - explored.*div.nan_for_inf/*float*large*
      - explored.broadcast_to-softsign.zero_for_number/*float*large*
    devices: CPU
    reason: A division becomes a product with the reciprocal, which is flushed for a huge divisor.
    wrong:
      - {output: result, expected: number, got: zero, sign: same}

  - id: explored.gradient-*cond*-gather*.unproved
    status: error
    kind: unproved
    reason: For the gradient of a gather from a cond, TensorFlow compiles the operands in as constants.

  - id: random/uniform_excludes_one
    devices: CPU
    kind: support
    reason: A stateful 16-bit uniform on [0, 1) gives 1.0.
    link: https://github.com/tensorflow/tensorflow/issues/51465
    wrong:
      - {id: random/uniform_excludes_one/dtype=bfloat16, output: uniform, got: impossible, fraction: 0.003, value: [1, 1]}
      - {id: random/uniform_excludes_one/dtype=float16, output: uniform, got: impossible, fraction: 0.00046, value: [1, 1]}

  - id: seeded/half_normal_tail
    devices: CPU
    kind: distribution
    reason: A seeded float16 normal has hundreds of draws in a million beyond 5 deviations.
    wrong:
      - {id: seeded/half_normal_tail/form=generator, output: generator_normal, got: biased, bias: 0.011, tests: tails}
      - {id: seeded/half_normal_tail/form=stateless, output: stateless_normal, got: biased, bias: 0.011, tests: tails}

  - id: [random/range_near_word_size, seeded/range_near_word_size]
    devices: CPU
    kind: distribution
    reason: Integers are a word modulo the range, which favours the low ones. TensorFlow documents this.
    wrong:
      - {id: random/range_near_word_size, output: uniform, got: biased, bias: 0.22, tests: [bit_balance, coarse_bins, fine_bins, kolmogorov_smirnov, kurtosis, mean, skewness, tails, variance]}
      - {id: seeded/range_near_word_size, output: stateless_uniform, got: biased, bias: 0.22, tests: [bit_balance, coarse_bins, fine_bins, kolmogorov_smirnov, kurtosis, mean, skewness, tails, variance]}

  - id: [random/empty_range, seeded/empty_range]
    devices: CPU
    kind: missing_error
    reason: An empty range of integers gives arbitrary values, not an error.
    link: https://github.com/tensorflow/tensorflow/issues/125531

  - id: random/shuffle_rows
    devices: CPU
    kind: distribution
    reason: Above rank 1, shuffle makes some orders more likely than others.
    wrong:
      - {output: shuffle, got: biased, bias: 0.011, tests: [any_lag, commonest_value, correlation, fixed_points, magnitude_any_lag, magnitude_correlation, magnitude_places, orders, places]}

  - id: random/set_seed
    devices: CPU
    kind: seeding
    reason: XLA ignores set_seed and a stateful op's seed. TensorFlow documents this.
    wrong:
      - {output: uniform, got: unrepeated, tests: second compilation}

  - id: [seeded/wide_seed/alg=auto_select, seeded/wide_seed/alg=threefry]
    devices: CPU
    kind: seeding
    reason: The upper 32 bits of an int64 seed are ignored. TensorFlow promises only int32 under XLA.
    wrong:
      - {output: stateless_uniform, got: biased, bias: 0.011, tests: seed_bits}

  - id: random/in_an_hlo_map
    devices: CPU
    tensorflow: ">=2.21"
    status: crash
    message: the worker was killed by SIGABRT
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
    wrong:
      - {output: result, expected: number, got: close, allowances: 110.0}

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
    reason: Fast math applies identities that drop a NaN or an infinity, though it promises to honour them.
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

  - id: functions/real/dtype=float32,op=erfc
    devices: cpu-fast-math
    kind: value
    varies: true
    reason: A regrouped product underflows, where the result is just above the smallest normal number.
    wrong:
      - {output: result, expected: number, got: zero, fraction: 1.1e-05, sign: same}

  - id: [elementwise/exp/gradient/dtype=float32, "functions/derivative/gradient/dtype=float32,op=expm1"]
    devices: cpu-fast-math
    kind: value
    varies: true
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
    reason: In jaxlib 0.10, float64 log1p errs by over 100 ULP near -0.41, and so does what is built on it.
    wrong:
      - {id: 'functions/complex/dtype=complex128,op=*', output: result, expected: number, got: close, fraction: 0.004, allowances: 8.0}
      - {id: functions/complex_power/gradient/dtype=complex128, output: gradient of y, expected: number, got: close, fraction: 0.0015, allowances: 4.0}
      - {id: 'functions/real/dtype=float64,op=*', output: result, expected: number, got: close, fraction: 0.029, allowances: 52.0, magnitude: [0.02, 9.0]}

  - id: elementwise/exp_to_its_limits/dtype=float32,limit=105
    devices: pjrt-cpu*
    varies: true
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
    reason: In jaxlib 0.10, x / exp(y) becomes x * exp(-y), which is flushed.
    wrong:
      - {output: result, expected: number, got: zero, sign: same}
