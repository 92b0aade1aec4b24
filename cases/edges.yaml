version: 1
about: The values that the broad cases avoid, and their relatives. Each case is about one kind.
cases:
  - name: nan_in_an_extreme
    about: Each place is a variant, so that a fault in one cannot hide the others.
    matrix:
      op:
        reduce_max: {expr: "reduce_max(x, 1)"}
        reduce_min: {expr: "reduce_min(x, 1)"}
        max_pool2d: {expr: "max_pool2d(x[None, :, :, None], [1, n], 1, 'VALID')"}
      dtype: floats
      n: [2, 67]
      place: [first, last]
    tiers: {nightly: {dtype: [float16, bfloat16, float64]}}
    inputs:
      x: {values: "[[nan] + [1] * (n - 1) if place == 'first' else [1] * (n - 1) + [nan]] * 3"}

  - name: nan_in_another_extreme
    about: Ops that have a maximum or a minimum inside.
    matrix:
      op:
        unsorted_segment_max: {expr: "unsorted_segment_max(x, [0, 0, 0], 1)"}
        unsorted_segment_min: {expr: "unsorted_segment_min(x, [0, 0, 0], 1)"}
        tensor_scatter_nd_max: {expr: "tensor_scatter_nd_max(x, [[1], [0]], x[:2])"}
        tensor_scatter_nd_min: {expr: "tensor_scatter_nd_min(x, [[1], [0]], x[:2])"}
        cumulative_logsumexp: {expr: cumulative_logsumexp(x)}
        fake_quant: {expr: "fake_quant_with_min_max_vars(x, -x[0], x[2])"}
        quantize_and_dequantize: {expr: "quantize_and_dequantize_v2(x, -x[0], x[2], range_given=True)"}
        AdaMax: {expr: "raw_ops.ResourceApplyAdaMax(var=w, m=m, v=v, beta1_power=0.5, lr=1, beta1=0.5, beta2=0.5, epsilon=1, grad=x)"}
    inputs:
      x: {values: [1, nan, 2]}
      w: &ones {values: [1, 1, 1], as: variable}
      m: *ones
      v: *ones

  - name: nan_in_a_clip
    matrix: {dtype: floats, place: [0, 1, 2]}
    inputs:
      xs: {count: 3, shape: [19], values: "nan if i == place else i"}
    expr: clip_by_value(xs[0], xs[1], xs[2])

  - name: nan_in_one_part
    matrix: {op: [abs, sqrt, rsqrt, sign], dtype: complex, part: [real, imag]}
    inputs:
      z: {values: "['nan+0j', 'nan+2j'] if part == 'real' else ['0+nanj', '2+nanj']"}
    expr: op(z)

  - name: smallest_normals
    about: The result is about the operand, so nothing needs to underflow.
    matrix:
      op: [asin, asinh, atan, atanh, sin, sinh, tan, tanh, expm1, log1p, erf, softsign, elu]
      dtype: [bfloat16, float32, float64]
    tier: nightly
    tiers: {standard: [{dtype: float32}, {op: asin}]}
    inputs:
      x: {values: "[tiny(dtype) * k for k in [1.25, -1.5, 1.75]]"}
    expr: op(x)

  - name: small_complex
    about: The result is about the operand, in both parts.
    matrix: {op: [sin, sinh, tan, tanh, asin, asinh, atan, atanh, expm1, log1p], dtype: complex}
    inputs:
      z: {values: [1e-20+2e-20j, -3e-20+1e-20j]}
    expr: op(z)

  - name: beside_a_zero_of_cosine
    about: Nearly all of the result comes from the small part.
    matrix: {op: [cos, cosh], dtype: complex}
    let: {small: "epsilon(dtype) / 3"}
    inputs:
      z: {values: "[pi / 2 + small * 1j if op == 'cos' else small + pi / 2 * 1j]"}
    expr: op(z)

  - name: complex_before_overflow
    about: The exponential of the larger part overflows, and half of it does not.
    matrix: {op: [sin, cos, sinh, cosh], dtype: complex}
    let: {far: "89 if dtype == 'complex64' else 710"}
    inputs:
      z: {values: "[0.5 + far * 1j if op in ['sin', 'cos'] else far + 0.5j]"}
    expr: op(z)

  - name: below_a_branch_cut
    about: The sign of a zero says which side is meant.
    matrix: {op: [sqrt, log, log1p, acos, asin, acosh, atanh, angle], dtype: complex}
    inputs:
      z: {values: ["-2-0j", "-0.5-0j", "0.5-0j", "2-0j"]}
    expr: op(z)

  - name: left_of_a_branch_cut
    about: The same, for the cuts on the imaginary axis.
    matrix: {op: [asinh, atan], dtype: complex, place: [near, far]}
    inputs:
      z: {values: "['-0+2j', '-0-2j', '0+2j', '0-2j'] if place == 'near' else ['-0+9e18j', '-0-9e18j', '0+9e18j']"}
    expr: op(z)

  - name: beside_a_branch_point
    about: The square of the distance underflows.
    matrix: {dtype: complex, op: [atanh, atan, acos, acosh, log1p]}
    inputs:
      z: {values: "[(1 + tiny(dtype) * k * 1j) * (1j if op == 'atan' else -1 if op == 'log1p' else 1) for k in [1, 8]]"}
    expr: op(z)

  - name: complex_power_in_range
    about: The power of the modulus is out of range, and the factor from the angle would bring it back.
    matrix: {dtype: complex64, way: [under, over]}
    inputs:
      z: {values: "[1e9j if way == 'under' else 24 + 37j]"}
      exponent: {values: "[-5 - 35j if way == 'under' else 24 + 37j]"}
    expr: z ** exponent

  - name: nan_stays_in_its_channel
    matrix: {dtype: floats, op: [depthwise_conv2d, conv2d]}
    inputs:
      x: {values: "[[[[nan, 1, 2]] * 4] * 4]"}
      filter: {shape: "[2, 2, 1, 6] if op == 'conv2d' else [2, 2, 3, 2]", values: 1}
    expr: op(x, filter, [1, 1, 1, 1], "VALID")

  - name: large_integer_exponent
    matrix: {dtype: signed}
    inputs:
      x: {values: [0, 1, -1, 2, 3]}
      y: {values: [64, 65, 65, 64, 100]}
    expr: x ** y

  - name: sum_of_constants
    about: TensorFlow folds it with its eager kernel. As a parameter, the same sum is right.
    matrix: {dtype: [float16, bfloat16], op: [reduce_sum, cumsum], mode: [parameter, constant]}
    inputs:
      x: {values: "[[4096] + [1] * 66] * 3", as: mode}
      y: {values: 1}
    expr: op(x, 1) * y

  - name: function_of_a_constant
    about: TensorFlow folds it with its eager kernel.
    matrix: {dtype: [float32, float64], op: [erf, erfc, tanh, sigmoid]}
    inputs:
      x: {values: [inf, -inf, 0.5], as: constant}
      y: {values: 1}
    expr: op(x) * y

  - name: nan_stays_in_its_group
    about: The gradient of one group's filters does not depend on another group.
    matrix: {dtype: floats, op: [depthwise_conv2d, conv2d], nan_in: [x, cotangent]}
    tiers: {nightly: {dtype: [float16, bfloat16]}}
    inputs:
      x: {values: "[[[[nan if nan_in == 'x' else 3, 1, 2]] * 3] * 3]"}
      filter: {shape: "[2, 2, 1, 6] if op == 'conv2d' else [2, 2, 3, 2]", values: 1}
    expr: op(x, filter, [1, 1, 1, 1], "VALID")
    gradient: only
    cotangent: "[[[[nan if nan_in == 'cotangent' else 1, 1, 1, 1, 1, 1]] * 2] * 2]"

  - name: complex_gradient_at_a_point
    about: Generated values go wrong in every direction. At one point, a known failure has one.
    matrix: {dtype: complex, op: [sqrt, rsqrt, reciprocal, silu, cumprod, squared_difference]}
    inputs:
      z: {values: [3+1j, 3+1j]}
    overrides:
      - {when: {op: squared_difference}, expr: "op(z, 1)"}
    expr: op(z)
    gradient: only
    cotangent: 2+1j

  - name: top_k_of_a_wider_value
    about: The difference is kept in float32, and top_k must round it.
    matrix: {dtype: [bfloat16, float16]}
    inputs:
      x: {values: [-1, -3]}
    expr: top_k(x - 0.10009765625)[0]
