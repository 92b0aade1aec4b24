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

  - id: functions/real/*dtype=float32,op=erfc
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

  # Run-time sizes, variables, lists and loops.
  - id:
      - shaping/pad/bounded=x.0/dtype=float32,mode=REFLECT,paddings=1x3_4x2
      - shaping/pad/bounded=x.0/dtype=float32,mode=SYMMETRIC,paddings=1x3_4x2
      - shaping/pad/bounded=x.0/gradient/dtype=float32,mode=REFLECT,paddings=1x3_4x2
      - shaping/pad/bounded=x.0/gradient/dtype=float32,mode=SYMMETRIC,paddings=1x3_4x2
    devices: CPU
    reason: REFLECT and SYMMETRIC padding are wrong along an axis with a run-time size.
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
    devices: CPU
    kind: value
    reason: A strided convolution is wrong when the number of channels is known only at run time.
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
    reason: A cumsum in a loop, along an axis with a run-time size, kills the compiler.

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
      - explored.bounded-getitem.*_for_*
    devices: CPU
    reason: An index or a slice that counts from the end takes the bound for the size, and so does the gradient of a computed index.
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
      - explored.bounded-roll.shape
    devices: CPU
    kind: shape
    reason: roll takes the bound for the size.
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
      - explored.bounded-gradient-concat.*
    devices: CPU
    reason: The gradient of concat cuts the cotangent at the operands' bounds, and not at their sizes.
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

  - id:
      - bounded/elementwise_with_other_bounds/gradient/other=of_one
      - elementwise/broadcasting/bounded=x.1/gradient/left=4x1,op=multiply,right=1x4
      - elementwise/broadcasting/bounded=x.1/left=4x1,op=multiply,right=1x4
      - elementwise/broadcasting/bounded=y.0/gradient/left=4x1,op=multiply,right=1x4
      - elementwise/broadcasting/bounded=y.0/left=4x1,op=multiply,right=1x4
      - explored.bounded-divide.shape
    devices: CPU
    reason: A size of 1 does not broadcast rightly if it is known only at run time.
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
    devices: CPU
    kind: shape
    reason: The gradient of an einsum with a repeated label loses the run-time size.
    wrong:
      - {id: ['einsum/one_operand/bounded=a.0/gradient/dtype=float32,form=trace', 'einsum/one_operand/bounded=a.1/gradient/dtype=float32,form=trace'], output: gradient of a, got: 'float32[7,10,7]'}
      - {id: ['einsum/two_operands/bounded=a.0/gradient/dtype=float32,constant=none,form=diagonal', 'einsum/two_operands/bounded=a.1/gradient/dtype=float32,constant=none,form=diagonal'], output: gradient of a, got: 'float32[5,8,9]'}

  - id:
      - reductions/running/bounded=x.0/dtype=float32,exclusive=true,op=*,reverse=false
      - reductions/running/bounded=x.0/gradient/dtype=float32,exclusive=true,op=*,reverse=false
      - reductions/running/bounded=x.2/dtype=float32,exclusive=true,op=*,reverse=false
      - reductions/running/bounded=x.2/gradient/dtype=float32,exclusive=true,op=*,reverse=false
    devices: CPU
    reason: An exclusive cumsum or cumprod on a run-time size has the wrong length.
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
    devices: CPU
    kind: shape
    reason: tile with a count that is known only at run time has the wrong shape.
    wrong:
      - {output: result, got: 'float32[2,4]'}

  - id: selecting/unique/bounded=x.0/dtype=int32,n=9,out_dtype=*
    devices: CPU
    kind: shape
    reason: unique takes in the padding of its operand.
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
    devices: CPU
    kind: value
    reason: where, and so boolean_mask, is wrong on an operand that has a run-time size itself.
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
    devices: CPU
    reason: Average pooling and its gradient are wrong when the height is known only at run time.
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
    devices: CPU
    reason: A TensorArray with dynamic_size does not grow.
    link: https://github.com/tensorflow/tensorflow/issues/127528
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
    reason: The trip count that the compiler works out is wrong for a loop of one trip or none with a step above 1.
    link: https://github.com/tensorflow/tensorflow/issues/123067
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
    devices: CPU
    kind: value
    reason: A variable that is made from a stateless draw holds other values than the call drew, since its initializer runs outside XLA.
    wrong:
      - {output: [final value of new variable 0, result 1], expected: number, got: number}

  - id:
      - control/nested/bounded=x.0/gradient/dtype=float32
      - control/nests/bounded=x.0/gradient/dtype=float32,form=loop_in_a_branch
    devices: CPU
    status: unsupported
    kind: no_kernel
    message: No registered 'FakeParam' OpKernel
    reason: With a run-time size, the gradient of nested branches and loops needs a FakeParam that XLA has no kernel for.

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
      - explored.*concat*.refused
    devices: CPU
    status: error
    kind: refused
    message: 'All dimensions except'
    reason: A shape check compares bounds, and so refuses sizes that agree at run time.
    link: https://github.com/tensorflow/tensorflow/issues/61755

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
      - explored.*concat*.refused
    devices: CPU
    status: error
    kind: refused
    message: 'Cannot concatenate arrays that differ in dimensions other than the one being concatenated. Dimension'
    reason: A shape check compares bounds, and so refuses sizes that agree at run time.
    link: https://github.com/tensorflow/tensorflow/issues/61755

  - id:
      - variables/from_a_bounded_value/op=assign_add
      - variables/from_a_bounded_value/op=assign_sub
      - explored.*assign_*.refused
    devices: CPU
    status: error
    kind: refused
    message: Cannot update variable with shape
    reason: A shape check compares bounds, and so refuses sizes that agree at run time.
    link: https://github.com/tensorflow/tensorflow/issues/61755

  - id:
      - bounded/taken_apart/n=3,op=unstack
      - explored.*unstack*.refused
    devices: CPU
    status: error
    kind: refused
    message: Input shape axis 0 must equal
    reason: A shape check compares bounds, and so refuses sizes that agree at run time.
    link: https://github.com/tensorflow/tensorflow/issues/61755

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
      - explored.*.refused
    devices: CPU
    status: error
    kind: refused
    message: Input to reshape is a tensor
    reason: A shape check compares bounds, and so refuses sizes that agree at run time.
    link: https://github.com/tensorflow/tensorflow/issues/61755

  - id:
      - shaping/broadcast_to/bounded=x.0/dtype=float32,shape=*
      - shaping/broadcast_to/bounded=x.1/dtype=float32,shape=3x1
      - shaping/moves/bounded=x.0/dtype=*,op=broadcast_to
      - shaping/moves/bounded=x.2/dtype=*,op=broadcast_to
      - explored.*broadcast_to*.refused
    devices: CPU
    status: error
    kind: refused
    message: 'Invalid shape broadcast from'
    reason: A shape check compares bounds, and so refuses sizes that agree at run time.
    link: https://github.com/tensorflow/tensorflow/issues/61755

  - id:
      - bounded/matmul_with_other_bounds/other=*
      - explored.*matmul*.refused
    devices: CPU
    status: error
    kind: refused
    message: 'Matrix size-incompatible: In'
    reason: A shape check compares bounds, and so refuses sizes that agree at run time.
    link: https://github.com/tensorflow/tensorflow/issues/61755

  - id:
      - bounded/stack_with_other_bounds
      - explored.*stack*.refused
    devices: CPU
    status: error
    kind: refused
    message: Shapes of all inputs must match
    reason: A shape check compares bounds, and so refuses sizes that agree at run time.
    link: https://github.com/tensorflow/tensorflow/issues/61755

  - id:
      - variables/from_a_bounded_value/op=assign
      - explored.*assign*.refused
    devices: CPU
    status: error
    kind: refused
    message: cannot be changed after initialization
    reason: A shape check compares bounds, and so refuses sizes that agree at run time.
    link: https://github.com/tensorflow/tensorflow/issues/61755

  - id:
      - selecting/branches_of_two_shapes/gradient/form=empty
      - selecting/branches_of_two_shapes/gradient/form=longer
      - selecting/branches_of_two_shapes/gradient/form=summed
    devices: CPU
    status: error
    kind: refused
    message: 'shape of dy was'
    reason: A shape check compares bounds, and so refuses sizes that agree at run time.
    link: https://github.com/tensorflow/tensorflow/issues/61755

  - id:
      - conversions/bitcast/bounded=x.0/dtype=float32,to_dtype=int64
      - conversions/bitcast/bounded=x.0/dtype=float32,to_dtype=int8
      - conversions/bitcast/bounded=x.0/dtype=int64,to_dtype=int32
      - selecting/two_of_four/form=indices_as_words
      - explored.*bitcast*.refused
    devices: CPU
    status: error
    kind: refused
    message: Unimplemented padding for instruction
    reason: A bitcast to another width is refused on a run-time size.
    link: https://github.com/openxla/xla/issues/45967

  - id:
      - windows/no_window_fits/mode=parameter,op=*
      - explored.*2d*.refused
    devices: CPU
    status: error
    kind: refused
    message: 'Negative dimension size caused by subtracting'
    reason: Tracing refuses a VALID window that leaves an empty result, which eager gives.
    link: https://github.com/tensorflow/tensorflow/issues/127907

  - id:
      - indexing/scatter_update/bounded=updates.1/dtype=float32,index_dtype=int32,n=19
      - indexing/scatter_update/bounded=updates.1/gradient/dtype=float32,index_dtype=int32,n=19
      - indexing/scatter_update/bounded=x.1/dtype=float32,index_dtype=int32,n=19
      - indexing/scatter_update/bounded=x.1/gradient/dtype=float32,index_dtype=int32,n=19
      - explored.*scatter*.refused
    devices: CPU
    status: error
    kind: refused
    message: 'Dynamic dimension size of update window dims that are not the same as corresponding operand dim is not supported: %TensorScatterUpdate'
    reason: XLA has not implemented the op for a run-time size on this axis.

  - id:
      - windows/conv2d/bounded=x.3/gradient/dtype=float32,form=dilated,layout=NHWC,padding=*
      - windows/conv2d/bounded=x.3/gradient/dtype=float32,form=plain,layout=NHWC,padding=*
    devices: CPU
    status: error
    kind: refused
    message: 'Dynamic output feature dim on convolution kernel is not supported: rhs shape is'
    reason: XLA has not implemented the op for a run-time size on this axis.

  - id: selecting/partition/bounded=data.0/gradient/dtype=float32,mode=parameter,of_partitions=9,parts=2
    devices: CPU
    status: error
    kind: refused
    message: 'Dynamic reshape is not implemented'
    reason: XLA has not implemented the op for a run-time size on this axis.

  - id:
      - control/switch_case/bounded=x.0/dtype=float32,fallback=default,mode=parameter
      - control/switch_case/bounded=x.0/gradient/dtype=float32,fallback=default,mode=parameter
    devices: CPU
    status: error
    kind: refused
    message: 'CustomCall "SetBound" is not supported to have a dynamic dimension'
    reason: XLA has not implemented the op for a run-time size on this axis.

  - id:
      - bounded/taken_apart/n=*,op=split
      - explored.*split*.refused
    devices: CPU
    status: error
    kind: refused
    message: 'SplitV op doesn''t yet support dynamic split dimension'
    reason: XLA has not implemented the op for a run-time size on this axis.

  - id:
      - bounded/indexing/gradient/key=backwards,n=*
      - bounded/indexing/gradient/key=every_other,n=*
      - bounded/indexing/key=backwards,n=*
      - bounded/indexing/key=every_other,n=*
      - shaping/moves/bounded=x.2/dtype=*,op=getitem
      - shaping/moves_back/bounded=x.2/gradient/dtype=float32,op=getitem
      - explored.*getitem*.refused
    devices: CPU
    status: error
    kind: refused
    message: 'XLA has not implemented dynamic sized slice with non-trival stride yet. Please file a bug against XLA'
    reason: XLA has not implemented the op for a run-time size on this axis.

  - id:
      - split/gradients/bounded=x.0/dtype=float32,axis=0,parts=2
      - split/gradients/bounded=x.0/gradient/dtype=float32,axis=0,parts=2
      - explored.*split*.refused
    devices: CPU
    status: error
    kind: refused
    message: 'Split op doesn''t support split for the dynamic dimension'
    reason: XLA has not implemented the op for a run-time size on this axis.

  - id:
      - bounded/along_the_axis/gradient/n=*,op=sort
      - indexing/gather_nd/bounded=x.0/gradient/dtype=float32,depth=2,lead=19
      - reductions/sort/bounded=x.0/gradient/dtype=float32,axis=-1,direction=*,n=7
      - reductions/sort/bounded=x.1/gradient/dtype=float32,axis=-1,direction=*,n=7
      - reductions/top_k/bounded=x.0/gradient/dtype=float32,k=*,n=*
      - reductions/top_k/bounded=x.2/gradient/dtype=float32,k=*,n=*
      - explored.bounded-gradient-*.refused
    devices: CPU
    status: error
    kind: refused
    message: must be a compile-time constant
    reason: The gradient needs a size at compile time that is known only at run time.

  - id: control/nests/gradient/dtype=float32,form=roll_called
    devices: CPU
    status: error
    kind: refused
    message: must be a compile-time constant
    reason: Inside a nested function, the gradient of roll needs its axis at compile time and does not get it.

  - id: windows/depthwise/bounded=x.1/gradient/dtype=float32,copies=3,kernel=3x3,padding=*,stride=*
    devices: CPU
    status: error
    kind: refused
    message: 'ConvolutionThunk: Batch sizes mismatch'
    reason: The gradient of a depthwise convolution builds an invalid convolution when the height is known only at run time.

  - id: variables/assign_a_part/dtype=*,key=one_value
    devices: CPU
    status: error
    kind: refused
    message: Automatic broadcasting not yet
    reason: XLA assigns to a part of a variable only without strides or broadcasting, and at a place known at compile time.

  - id:
      - variables/in_loops/count=*,form=row_by_row
      - variables/in_loops/gradient/count=*,form=row_by_row
    devices: CPU
    status: error
    kind: refused
    message: ResourceStridedSliceAssign must be
    reason: XLA assigns to a part of a variable only without strides or broadcasting, and at a place known at compile time.

  - id: variables/assign_a_part/dtype=*,key=strided
    devices: CPU
    status: error
    kind: refused
    message: 'Strides !='
    reason: XLA assigns to a part of a variable only without strides or broadcasting, and at a place known at compile time.

  - id: variables/as_a_counter/dtype=*,form=updated_by_the_condition
    devices: CPU
    status: error
    kind: refused
    message: 'Output shape of loop condition should be (pred'
    reason: A loop's condition cannot update a variable.

  - id:
      - lists/forms/dtype=*,form=concat_of_two_lengths
      - lists/forms/gradient/dtype=float32,form=concat_of_two_lengths
    devices: CPU
    status: error
    kind: refused
    message: Invalid TensorList shape
    reason: A list cannot hold elements of two lengths, even without infer_shape.

  - id:
      - lists/fold/gradient/dtype=float32,n=0,op=foldl,start=given
      - lists/map_fn/gradient/form=*,n=0
      - lists/scan/gradient/dtype=float32,n=0,reverse=false,start=given
    devices: CPU
    status: error
    kind: refused
    message: Update dim size 1 greater
    reason: The gradient of a loop over no rows is refused.

  - id: [variables/scatter/bounded=updates.1, explored.*scatter_*.refused]
    devices: CPU
    status: error
    kind: refused
    message: handle.valid()
    reason: A shape check compares bounds, and so refuses sizes that agree at run time.

  - id:
      - bounded/choice_with_a_static_operand
      - explored.*.refused
    devices: CPU
    status: error
    kind: refused
    message: Incompatible shapes
    reason: A shape check compares bounds, and so refuses sizes that agree at run time.

  - id:
      - selecting/where/dtype=bool,shape=scalar
      - explored.*where*.refused
    devices: CPU
    status: error
    kind: refused
    message: Concatenate expects at least one argument
    reason: where refuses a scalar condition.

  - id: [variables/nan_in_a_scatter, "explored.*scatter_m[ai][xn].*_for_nan"]
    devices: CPU
    kind: value
    wrong:
      - {output: [final value of v, result], expected: nan, got: number, fraction: 0.63, value: [0.99, 1.01], sign: positive, copied: true}
    reason: scatter_min and scatter_max drop a NaN, in eager too.

  - id: [bounded/matmul_with_a_static_batch, explored.bounded-matmul.*_for_*]
    devices: CPU
    kind: value
    wrong:
      - {output: result, expected: number, got: number, ratio: [1.05, 4.29], sign: same}
    reason: Where one operand's batch has a run-time size and the other's is static, matmul sums the static batch.

  - id: windows/infinity_past_a_window/gradient
    devices: CPU
    kind: value
    reason: &zeros_past_the_end With a run-time height, the filters' gradient multiplies the image by zeros past the cotangent's end.
    wrong:
      - {output: gradient of filters, expected: number, got: nan, fraction: 0.5}

  - id: windows/conv2d/bounded=x.1/gradient/*padding=VALID
    devices: CPU
    kind: value
    varies: true  # It takes an infinity in the image's last rows.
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
    reason: &why_arbitrary >-
      The result has an arbitrary size: a tensor with a run-time size that is returned twice, mirror padding
      along an inner axis with one, or a strided convolution's gradient with one for its channels.
    wrong:
      - {output: [result, result 1, gradient of x, gradient of filters, 'gradient of xs[1]']}

  - id: *arbitrary_size
    devices: CPU
    status: crash
    message: the worker was killed by SIG
    varies: true
    reason: *why_arbitrary

  - id: *arbitrary_size
    devices: CPU
    status: error
    message: Encountered overflow when multiplying
    varies: true
    reason: *why_arbitrary

  # Under auto-clustering.
  - id: &returned_twice elementwise/arithmetic/bounded=x.0/gradient/dtype=float32,op=add
    devices: cpu-cluster
    varies: true
    reason: *why_arbitrary
    wrong:
      - {output: [gradient of x, gradient of y]}

  - id: *returned_twice
    devices: cpu-cluster
    status: crash
    message: the worker was killed by SIG
    varies: true
    reason: *why_arbitrary

  - id: control/reshaped_in_a_loop
    devices: cpu-cluster
    kind: shape
    reason: Under auto-clustering, a loop that adds a reshaped column to itself gives an empty result.
    link: https://github.com/tensorflow/tensorflow/issues/125686
    wrong:
      - {output: result, got: 'float32[0]'}

  - id: functions/derivative/gradient/dtype=*,op=square
    devices: cpu-cluster
    kind: value
    reason: Under auto-clustering, Grappler doubles the cotangent before it multiplies, which may overflow.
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
    reason: XLA has not implemented the op for a run-time size on this axis.

  - id: selecting/sizes_from_a_mask/gradient/count=*,op=slice_from
    devices: cpu-cluster
    status: error
    kind: refused
    message: low_pad in Pad op has to be static
    reason: XLA has not implemented the op for a run-time size on this axis.

  - id:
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
