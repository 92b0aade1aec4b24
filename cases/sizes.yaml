# tools/generate adds to this file. A released entry never changes.
version: 1
about: Each axis of each op, made long.
cases:
  - name: long_axis
    about: '`most` is the largest size that the oracle can judge in seconds.'
    exclude: [n > most]
    tiers:
      nightly:
        - n < most
        - form: [acos-x0, acosh-x0, add_n-x0, angle-x0, asin-x0, asinh-x0, atan-x0, atan2-x0, atanh-x0,
            bessel_i0-x0, bessel_i0e-x0, bessel_i1-x0, bessel_i1e-x0, betainc-x0, bitwise_and-x0, bitwise_or-x0,
            bitwise_xor-x0, ceil-x0, clip_by_value-x0, complex-x0, conj-x0, cos-x0, cosh-x0, digamma-x0,
            divide_no_nan-x0, elu-x0, equal-x0, erf-x0, erfc-x0, erfinv-x0, expm1-x0, floor-x0, floordiv-x0,
            floormod-x0, gelu-x0, greater-x0, greater_equal-x0, igamma-x0, igammac-x0, imag-x0, invert-x0,
            is_finite-x0, is_inf-x0, is_nan-x0, leaky_relu-x0, left_shift-x0, less-x0, less_equal-x0,
            lgamma-x0, log-x0, log1p-x0, logical_and-x0, logical_not-x0, logical_or-x0, logical_xor-x0,
            minimum-x0, multiply_no_nan-x0, ndtri-x0, nextafter-x0, not_equal-x0, polygamma-x0, population_count-x0,
            pow-x0, real-x0, reciprocal-x0, relu6-x0, right_shift-x0, rint-x0, round-x0, rsqrt-x0, selu-x0,
            sign-x0, silu-x0, sin-x0, sinh-x0, softplus-x0, softsign-x0, square-x0, squared_difference-x0,
            tan-x0, truediv-x0, truncatediv-x0, truncatemod-x0, xdivy-x0, xlog1py-x0, xlogy-x0, zeta-x0]
    input_sets: [far_end, mantissa]
    matrix:
      n: [271, 65551]
      form: &long_axis
        TensorArray.concat-result0: {most: 65551, expr: 'TensorArray.concat(TensorArray.write(TensorArray.unstack(TensorArray(dtype=''float32'', size=3, dynamic_size=True), x), index=2, value=y))', inputs: {x: {shape: [3, n]}, y: {shape: [n]}}}
        TensorArray.gather-result1: {most: 65551, expr: 'TensorArray.gather(TensorArray.write(TensorArray.unstack(TensorArray(dtype=''float32'', size=3, dynamic_size=True), x), index=1, value=y), indices=[1, 2])', inputs: {x: {shape: [3, n]}, y: {shape: [n]}}}
        TensorArray.read-result0: {most: 65551, expr: 'TensorArray.read(TensorArray.write(TensorArray.unstack(TensorArray(dtype=''float32'', size=3, dynamic_size=False), x), index=2, value=y), index=2)', inputs: {x: {shape: [3, n]}, y: {shape: [n]}}}
        TensorArray.stack-result0: {most: 271, expr: 'TensorArray.stack(TensorArray.write(TensorArray.unstack(TensorArray(dtype=''float32'', size=n, dynamic_size=False), x), index=0, value=y))', inputs: {x: {shape: [n, 3]}, y: {shape: [3]}}}
        TensorArray.stack-result1: {most: 65551, expr: 'TensorArray.stack(TensorArray.write(TensorArray.unstack(TensorArray(dtype=''float32'', size=3, dynamic_size=False), x), index=2, value=y))', inputs: {x: {shape: [3, n]}, y: {shape: [n]}}}
        abs-x0: {most: 65551, expr: abs(x), inputs: {x: {shape: [n]}}}
        acos-x0: {most: 65551, expr: acos(x), inputs: {x: {shape: [n]}}}
        acosh-x0: {most: 65551, expr: acosh(x), inputs: {x: {shape: [n]}}}
        add-x0: {most: 65551, expr: x + y, inputs: {x: {shape: [n]}, y: {shape: [n]}}}
        add_n-x0: {most: 65551, expr: 'add_n([x, x, x])', inputs: {x: {shape: [n]}}}
        adjust_contrast-images0: {most: 65551, expr: 'adjust_contrast(x, y)', inputs: {x: {shape: [n, 1, 1, 3]}, y: {shape: [], range: [0, 2]}}}
        adjust_contrast-images1: {most: 65551, expr: 'adjust_contrast(x, y)', inputs: {x: {shape: [1, n, 1, 3]}, y: {shape: [], range: [0, 2]}}}
        adjust_contrast-images2: {most: 65551, expr: 'adjust_contrast(x, y)', inputs: {x: {shape: [1, 2, n, 2]}, y: {shape: [], range: [0, 2]}}}
        adjust_contrast-images3: {most: 65551, expr: 'adjust_contrast(x, y)', inputs: {x: {shape: [1, 3, 1, n]}, y: {shape: [], range: [0, 2]}}}
        adjust_hue-image0: {most: 65551, expr: 'adjust_hue(x, y)', inputs: {x: {shape: [n, 1, 1, 3]}, y: {shape: [], range: [-1, 1]}}}
        adjust_hue-image1: {most: 65551, expr: 'adjust_hue(x, y)', inputs: {x: {shape: [1, n, 1, 3]}, y: {shape: [], range: [-1, 1]}}}
        adjust_hue-image2: {most: 65551, expr: 'adjust_hue(x, y)', inputs: {x: {shape: [2, 1, n, 3]}, y: {shape: [], range: [-1, 1]}}}
        adjust_saturation-image0: {most: 65551, expr: 'adjust_saturation(x, y)', inputs: {x: {shape: [n, 1, 1, 3]}, y: {shape: [], range: [0, 2]}}}
        adjust_saturation-image1: {most: 65551, expr: 'adjust_saturation(x, y)', inputs: {x: {shape: [1, n, 1, 3]}, y: {shape: [], range: [0, 2]}}}
        adjust_saturation-image2: {most: 65551, expr: 'adjust_saturation(x, y)', inputs: {x: {shape: [2, 1, n, 3]}, y: {shape: [], range: [0, 2]}}}
        angle-x0: {most: 65551, expr: angle(x), inputs: {x: {shape: [n]}}}
        argmax-input0: {most: 65551, expr: 'argmax(x, axis=-1)', inputs: {x: {shape: [n, 3]}}}
        argmax-input0-along: {most: 65551, expr: 'argmax(x, axis=0)', inputs: {x: {shape: [n, 3]}}}
        argmax-input1-along: {most: 65551, expr: 'argmax(x, axis=1)', inputs: {x: {shape: [3, n]}}}
        argmin-input0-along: {most: 65551, expr: 'argmin(x, axis=-2)', inputs: {x: {shape: [n, 3]}}}
        argmin-input1: {most: 65551, expr: argmin(x), inputs: {x: {shape: [3, n]}}}
        argmin-input1-along: {most: 65551, expr: 'argmin(x, axis=1)', inputs: {x: {shape: [3, n]}}}
        asin-x0: {most: 65551, expr: asin(x), inputs: {x: {shape: [n]}}}
        asinh-x0: {most: 65551, expr: asinh(x), inputs: {x: {shape: [n]}}}
        assign-ref0: {most: 65551, expr: '(lambda t: t)(assign(x, y))', inputs: {x: {shape: [n, 3], as: variable}, y: {shape: [n, 3]}}}
        assign-ref1: {most: 65551, expr: '(lambda t: t)(assign(x, y))', inputs: {x: {shape: [3, n], as: variable}, y: {shape: [3, n]}}}
        assign_add-ref0: {most: 65551, expr: '(lambda t: t)(assign_add(x, y))', inputs: {x: {shape: [n, 3], as: variable}, y: {shape: [n, 3]}}}
        assign_add-ref1: {most: 65551, expr: '(lambda t: t)(assign_add(x, y))', inputs: {x: {shape: [3, n], as: variable}, y: {shape: [3, n]}}}
        assign_sub-ref0: {most: 65551, expr: '(lambda t: t)(assign_sub(x, y))', inputs: {x: {shape: [n, 3], as: variable}, y: {shape: [n, 3]}}}
        assign_sub-ref1: {most: 65551, expr: '(lambda t: t)(assign_sub(x, y))', inputs: {x: {shape: [3, n], as: variable}, y: {shape: [3, n]}}}
        atan-x0: {most: 65551, expr: atan(x), inputs: {x: {shape: [n]}}}
        atan2-x0: {most: 65551, expr: 'atan2(x, x)', inputs: {x: {shape: [n]}}}
        atanh-x0: {most: 65551, expr: atanh(x), inputs: {x: {shape: [n]}}}
        avg_pool1d-input0: {most: 65551, expr: 'avg_pool1d(x, ksize=[3], strides=[1, 1, 1], padding=''SAME'')', inputs: {x: {shape: [n, 1, 3]}}}
        avg_pool1d-input1: {most: 65551, expr: 'avg_pool1d(x, ksize=[1], strides=[1, 2, 1], padding=''SAME'')', inputs: {x: {shape: [1, n, 3]}}}
        avg_pool1d-input2: {most: 65551, expr: 'avg_pool1d(x, ksize=[1], strides=[1, 1, 1], padding=''VALID'')', inputs: {x: {shape: [1, 3, n]}}}
        avg_pool2d-input0: {most: 65551, expr: 'avg_pool2d(x, ksize=[1, 2], strides=[1, 2, 2, 1], padding=''SAME'')', inputs: {x: {shape: [n, 1, 3, 1]}}}
        avg_pool2d-input1: {most: 65551, expr: 'avg_pool2d(x, ksize=[3, 1], strides=[1, 2, 2, 1], padding=''SAME'')', inputs: {x: {shape: [1, n, 1, 3]}}}
        avg_pool2d-input2: {most: 65551, expr: 'avg_pool2d(x, ksize=[2, 3], strides=[1, 2, 2, 1], padding=''SAME'')', inputs: {x: {shape: [1, 3, n, 1]}}}
        avg_pool2d-input3: {most: 65551, expr: 'avg_pool2d(x, ksize=[1, 1], strides=[1, 2, 2, 1], padding=''SAME'')', inputs: {x: {shape: [1, 2, 1, n]}}}
        avg_pool3d-input0: {most: 65551, expr: 'avg_pool3d(x, ksize=[2, 2, 2], strides=[1, 2, 2, 2, 1], padding=''SAME'')', inputs: {x: {shape: [n, 2, 1, 1, 1]}}}
        avg_pool3d-input1: {most: 65551, expr: 'avg_pool3d(x, ksize=[3, 2, 1], strides=[1, 2, 2, 2, 1], padding=''SAME'')', inputs: {x: {shape: [3, n, 1, 1, 1]}}}
        avg_pool3d-input2: {most: 65551, expr: 'avg_pool3d(x, ksize=[3, 1, 1], strides=[1, 2, 2, 2, 1], padding=''SAME'')', inputs: {x: {shape: [1, 1, n, 1, 2]}}}
        avg_pool3d-input3: {most: 65551, expr: 'avg_pool3d(x, ksize=[1, 2, 3], strides=[1, 1, 1, 1, 1], padding=''SAME'')', inputs: {x: {shape: [1, 1, 2, n, 2]}}}
        avg_pool3d-input4: {most: 65551, expr: 'avg_pool3d(x, ksize=[1, 3, 3], strides=[1, 1, 1, 1, 1], padding=''SAME'')', inputs: {x: {shape: [2, 2, 1, 2, n]}}}
        band_part-input0: {most: 65551, expr: 'band_part(x, num_lower=1, num_upper=-1)', inputs: {x: {shape: [n, 3]}}}
        band_part-input1: {most: 65551, expr: 'band_part(x, num_lower=2, num_upper=2)', inputs: {x: {shape: [3, n]}}}
        batch_to_space-input0: {most: 65551, expr: 'batch_to_space(x, block_shape=[1], crops=[[0, 0]])', inputs: {x: {shape: [4 * n, 1, 1]}}}
        batch_to_space-input1: {most: 65551, expr: 'batch_to_space(x, block_shape=[2], crops=[[2, 1]])', inputs: {x: {shape: [4, n, 1]}}}
        batch_to_space-input2: {most: 65551, expr: 'batch_to_space(x, block_shape=[2, 1], crops=[[0, 1], [1, 0]])', inputs: {x: {shape: [8, 1, n]}}}
        bessel_i0-x0: {most: 65551, expr: bessel_i0(x), inputs: {x: {shape: [n]}}}
        bessel_i0e-x0: {most: 65551, expr: bessel_i0e(x), inputs: {x: {shape: [n]}}}
        bessel_i1-x0: {most: 65551, expr: bessel_i1(x), inputs: {x: {shape: [n]}}}
        bessel_i1e-x0: {most: 65551, expr: bessel_i1e(x), inputs: {x: {shape: [n]}}}
        betainc-x0: {most: 65551, expr: 'betainc(x, y, z)', inputs: {x: {shape: [n]}, y: {shape: [n], range: [0.25, 8]}, z: {shape: [n], range: [0, 1]}}}
        bias_add-bias0: {most: 65551, expr: 'bias_add(x, y)', inputs: {x: {shape: [3, n]}, y: {shape: [n]}}}
        bias_add-value0: {most: 65551, expr: 'bias_add(x, y)', inputs: {x: {shape: [n, 3]}, y: {shape: [3]}}}
        bincount-result0: {most: 65551, expr: 'bincount([[1, 2], [5, 0], [3, 4]], x, minlength=n, maxlength=n)', inputs: {x: {shape: [3, 2]}}}
        bincount-result0-along: {most: 65551, expr: 'bincount([[0, 2], [3, 1]], x, minlength=n, maxlength=n, axis=0)', inputs: {x: {shape: [2, 2]}}}
        bincount-result1-along: {most: 65551, expr: 'bincount([[1], [2], [0]], x, minlength=n, maxlength=n, axis=-1)', inputs: {x: {shape: [3, 1]}}}
        bitcast-input0: {most: 65551, expr: 'bitcast(x, type=''int32'')', inputs: {x: {shape: [n, 3]}}}
        bitcast-input1: {most: 65551, expr: 'bitcast(x, type=''int32'')', inputs: {x: {shape: [2, n]}}}
        bitwise_and-x0: {most: 65551, expr: x & y, inputs: {x: {dtype: int32, shape: [n]}, y: {dtype: int32, shape: [n]}}}
        bitwise_or-x0: {most: 65551, expr: x | y, inputs: {x: {dtype: int32, shape: [n]}, y: {dtype: int32, shape: [n]}}}
        bitwise_xor-x0: {most: 65551, expr: x ^ x, inputs: {x: {dtype: int32, shape: [n]}}}
        boolean_mask-mask0: {most: 65551, expr: 'boolean_mask(x, y)', inputs: {x: {shape: [n, 3]}, y: {dtype: bool, shape: [n]}}}
        boolean_mask-tensor1: {most: 65551, expr: 'boolean_mask(x, y)', inputs: {x: {shape: [3, n]}, y: {dtype: bool, shape: [3]}}}
        broadcast_to-input0: {most: 65551, expr: 'broadcast_to(x, shape=[n, 3])', inputs: {x: {shape: [n, 1]}}}
        broadcast_to-input1: {most: 65551, expr: 'broadcast_to(x, shape=[1, 3, n])', inputs: {x: {shape: [1, n]}}}
        broadcast_to-result0: {most: 65551, expr: 'broadcast_to(x, shape=[n, 3, 2])', inputs: {x: {shape: [3, 1]}}}
        broadcast_to-result1: {most: 65551, expr: 'broadcast_to(x, shape=[3, n])', inputs: {x: {shape: [3, 1]}}}
        broadcast_to-result2: {most: 65551, expr: 'broadcast_to(x, shape=[2, 3, n])', inputs: {x: {shape: [3, 1]}}}
        call-args0: {most: 65551, expr: 'call(lambda t: minimum(t, -1.0), [x])', inputs: {x: {shape: [n, 3]}}}
        call-args1: {most: 65551, expr: 'call(lambda t: t + 0.5, [x])', inputs: {x: {shape: [3, n]}}}
        call-x0: {most: 65551, expr: 'call(lambda t: t / x, [x])', inputs: {x: {shape: [n, 3]}}}
        call-x1: {most: 65551, expr: 'call(lambda t: t + y, [x])', inputs: {x: {shape: [3, n]}, y: {shape: [3, n]}}}
        cast-x0: {most: 65551, expr: 'cast(x, dtype=''complex64'')', inputs: {x: {shape: [n]}}}
        ceil-x0: {most: 65551, expr: ceil(x), inputs: {x: {shape: [n]}}}
        cholesky-input0: {most: 271, expr: cholesky(x), inputs: {x: {shape: [n, n]}}}
        cholesky-input1: {most: 271, expr: cholesky(x), inputs: {x: {shape: [1, n, n]}}}
        clip_by_value-x0: {most: 65551, expr: 'clip_by_value(x, y, y)', inputs: {x: {shape: [n]}, y: {shape: []}}}
        complex-x0: {most: 65551, expr: 'complex(x, y)', inputs: {x: {shape: [n]}, y: {shape: []}}}
        concat-values0-along: {most: 65551, expr: 'concat([x, y, z], axis=0)', inputs: {x: {shape: [1, 3]}, y: {shape: [1, 3]}, z: {shape: [n, 3]}}}
        concat-values1: {most: 65551, expr: 'concat([x, y], axis=-2)', inputs: {x: {shape: [2, n]}, y: {shape: [2, n]}}}
        concat-values1-along: {most: 65551, expr: 'concat([x, y], axis=1)', inputs: {x: {shape: [3, 1]}, y: {shape: [3, n]}}}
        cond-x0: {most: 65551, expr: 'cond(x, lambda: y * z, lambda: minimum(y, 2.0))', inputs: {x: {dtype: bool, shape: []}, y: {shape: [n, 3]}, z: {shape: [n, 3]}}}
        cond-x1: {most: 65551, expr: 'cond(x, lambda: y + 2.0, lambda: minimum(y, z))', inputs: {x: {dtype: bool, shape: []}, y: {shape: [3, n]}, z: {shape: [3, n]}}}
        conj-x0: {most: 65551, expr: conj(x), inputs: {x: {dtype: complex64, shape: [n]}}}
        conv1d-filters0: {most: 65551, expr: 'conv1d(x, y, stride=[1, 1, 1], padding=''SAME'', dilations=[1, 1, 1])', inputs: {x: {shape: [2, 1, 1]}, y: {shape: [n, 1, 3]}}}
        conv1d-filters1: {most: 65551, expr: 'conv1d(x, y, stride=[1, 2, 1], padding=''VALID'', dilations=[1, 1, 1])', inputs: {x: {shape: [1, 2, n]}, y: {shape: [1, n, 1]}}}
        conv1d-filters2: {most: 65551, expr: 'conv1d(x, y, stride=[1, 1, 1], padding=''VALID'', dilations=[1, 1, 1])', inputs: {x: {shape: [3, 2, 1]}, y: {shape: [2, 1, n]}}}
        conv1d-input0: {most: 65551, expr: 'conv1d(x, y, stride=[1, 2, 1], padding=''VALID'', dilations=[1, 1, 1])', inputs: {x: {shape: [n, 3, 1]}, y: {shape: [3, 1, 1]}}}
        conv1d-input1: {most: 65551, expr: 'conv1d(x, y, stride=[1, 1, 1], padding=''SAME'', dilations=[1, 2, 1])', inputs: {x: {shape: [3, n, 1]}, y: {shape: [3, 1, 1]}}}
        conv1d_transpose-filters0: {most: 65551, expr: 'conv1d_transpose(x, y, output_shape=[1, 3, 1], strides=[1, 1, 1], padding=''SAME'')', inputs: {x: {shape: [1, 3, 3]}, y: {shape: [n, 1, 3]}}}
        conv1d_transpose-filters1: {most: 65551, expr: 'conv1d_transpose(x, y, output_shape=[1, 3, n], strides=[1, 2, 1], padding=''VALID'')', inputs: {x: {shape: [1, 2, 2]}, y: {shape: [1, n, 2]}}}
        conv1d_transpose-filters2: {most: 65551, expr: 'conv1d_transpose(x, y, output_shape=[3, 1, 2], strides=[1, 2, 1], padding=''VALID'')', inputs: {x: {shape: [3, 1, n]}, y: {shape: [1, 2, n]}}}
        conv1d_transpose-input0: {most: 65551, expr: 'conv1d_transpose(x, y, output_shape=[n, 3, 1], strides=[1, 1, 1], padding=''VALID'')', inputs: {x: {shape: [n, 1, 3]}, y: {shape: [3, 1, 3]}}}
        conv1d_transpose-input1: {most: 65551, expr: 'conv1d_transpose(x, y, output_shape=[1, n + 2, 2], strides=[1, 1, 1], padding=''VALID'')', inputs: {x: {shape: [1, n, 3]}, y: {shape: [3, 2, 3]}}}
        conv1d_transpose-result1: {most: 65551, expr: 'conv1d_transpose(x, y, output_shape=[1, n + 1, 3], strides=[1, n, 1], padding=''VALID'')', inputs: {x: {shape: [1, 2, 2]}, y: {shape: [1, 3, 2]}}}
        conv2d-filters0: {most: 65551, expr: 'conv2d(x, y, strides=[1, 1, 1, 1], padding=''SAME'')', inputs: {x: {shape: [2, 1, 2, 2]}, y: {shape: [n, 1, 2, 2]}}}
        conv2d-filters1: {most: 65551, expr: 'conv2d(x, y, strides=[1, 2, 2, 1], padding=''SAME'')', inputs: {x: {shape: [3, 2, 1, 2]}, y: {shape: [2, n, 2, 1]}}}
        conv2d-filters2: {most: 65551, expr: 'conv2d(x, y, strides=[1, 2, 2, 1], padding=[[0, 0], [1, 1], [1, 0], [0, 0]])', inputs: {x: {shape: [2, 2, 2, n]}, y: {shape: [1, 1, n, 2]}}}
        conv2d-filters3: {most: 65551, expr: 'conv2d(x, y, strides=[1, 2, 2, 1], padding=[[0, 0], [1, 1], [0, 0], [0, 0]])', inputs: {x: {shape: [2, 2, 2, 1]}, y: {shape: [3, 1, 1, n]}}}
        conv2d-input0: {most: 65551, expr: 'conv2d(x, y, strides=[1, 1, 1, 1], padding=''SAME'')', inputs: {x: {shape: [n, 1, 3, 1]}, y: {shape: [1, 2, 1, 1]}}}
        conv2d-input1: {most: 65551, expr: 'conv2d(x, y, strides=[1, 1, 1, 1], padding=''SAME'', dilations=[1, 2, 2, 1])', inputs: {x: {shape: [1, n, 1, 3]}, y: {shape: [2, 2, 3, 2]}}}
        conv2d-input2: {most: 65551, expr: 'conv2d(x, y, strides=[1, 1, 1, 1], padding=''VALID'')', inputs: {x: {shape: [1, 1, n, 3]}, y: {shape: [1, 3, 3, 1]}}}
        conv2d_transpose-filters0: {most: 65551, expr: 'conv2d_transpose(x, y, output_shape=[2, 2, 3, 3], strides=[1, 1, 1, 1], padding=''SAME'')', inputs: {x: {shape: [2, 2, 3, 1]}, y: {shape: [n, 1, 3, 1]}}}
        conv2d_transpose-filters1: {most: 65551, expr: 'conv2d_transpose(x, y, output_shape=[1, 3, n + 2, 1], strides=[1, 2, 2, 1], padding=''VALID'')', inputs: {x: {shape: [1, 1, 2, 1]}, y: {shape: [3, n, 1, 1]}}}
        conv2d_transpose-filters2: {most: 65551, expr: 'conv2d_transpose(x, y, output_shape=[1, 2, 2, n], strides=[1, 1, 1, 1], padding=''SAME'')', inputs: {x: {shape: [1, 2, 2, 2]}, y: {shape: [2, 1, n, 2]}}}
        conv2d_transpose-filters3: {most: 65551, expr: 'conv2d_transpose(x, y, output_shape=[1, 1, 4, 1], strides=[1, 2, 2, 1], padding=''VALID'')', inputs: {x: {shape: [1, 1, 2, n]}, y: {shape: [1, 2, 1, n]}}}
        conv2d_transpose-input0: {most: 65551, expr: 'conv2d_transpose(x, y, output_shape=[n, 1, 1, 3], strides=[1, 2, 2, 1], padding=''VALID'')', inputs: {x: {shape: [n, 1, 1, 2]}, y: {shape: [1, 1, 3, 2]}}}
        conv2d_transpose-input1: {most: 65551, expr: 'conv2d_transpose(x, y, output_shape=[1, 2 * n - 1, 1, 1], strides=[1, 2, 2, 1], padding=''SAME'')', inputs: {x: {shape: [1, n, 1, 3]}, y: {shape: [3, 2, 1, 3]}}}
        conv2d_transpose-input2: {most: 65551, expr: 'conv2d_transpose(x, y, output_shape=[1, 3, 2 * n - 1, 2], strides=[1, 2, 2, 1], padding=''SAME'')', inputs: {x: {shape: [1, 2, n, 2]}, y: {shape: [3, 1, 2, 2]}}}
        conv2d_transpose-result1: {most: 65551, expr: 'conv2d_transpose(x, y, output_shape=[2, n + 3, 1, 1], strides=[1, n, n, 1], padding=''VALID'')', inputs: {x: {shape: [2, 2, 1, 2]}, y: {shape: [3, 1, 1, 2]}}}
        conv2d_transpose-result2: {most: 65551, expr: 'conv2d_transpose(x, y, output_shape=[2, 1, n + 1, 2], strides=[1, n, n, 1], padding=''SAME'')', inputs: {x: {shape: [2, 1, 2, 2]}, y: {shape: [1, 2, 2, 2]}}}
        conv3d-filters0: {most: 65551, expr: 'conv3d(x, y, strides=[1, 2, 2, 2, 1], padding=''SAME'', dilations=[1, 1, 1, 1, 1])', inputs: {x: {shape: [1, 2, 3, 3, 1]}, y: {shape: [n, 2, 2, 1, 1]}}}
        conv3d-filters1: {most: 65551, expr: 'conv3d(x, y, strides=[1, 2, 2, 2, 1], padding=''SAME'', dilations=[1, 1, 1, 1, 1])', inputs: {x: {shape: [1, 1, 1, 2, 3]}, y: {shape: [1, n, 2, 3, 2]}}}
        conv3d-filters2: {most: 65551, expr: 'conv3d(x, y, strides=[1, 1, 1, 1, 1], padding=''SAME'')', inputs: {x: {shape: [1, 2, 1, 2, 2]}, y: {shape: [1, 1, n, 2, 1]}}}
        conv3d-filters3: {most: 65551, expr: 'conv3d(x, y, strides=[1, 1, 1, 1, 1], padding=''VALID'', dilations=[1, 2, 2, 2, 1])', inputs: {x: {shape: [1, 2, 2, 2, n]}, y: {shape: [1, 1, 1, n, 3]}}}
        conv3d-filters4: {most: 65551, expr: 'conv3d(x, y, strides=[1, 2, 2, 2, 1], padding=''SAME'', dilations=[1, 1, 1, 1, 1])', inputs: {x: {shape: [2, 2, 2, 2, 1]}, y: {shape: [1, 3, 1, 1, n]}}}
        conv3d-input0: {most: 65551, expr: 'conv3d(x, y, strides=[1, 2, 2, 2, 1], padding=''SAME'', dilations=[1, 1, 1, 1, 1])', inputs: {x: {shape: [n, 1, 1, 1, 3]}, y: {shape: [3, 3, 1, 3, 3]}}}
        conv3d-input1: {most: 65551, expr: 'conv3d(x, y, strides=[1, 2, 2, 2, 1], padding=''SAME'', dilations=[1, 1, 1, 1, 1])', inputs: {x: {shape: [2, n, 2, 1, 1]}, y: {shape: [2, 3, 1, 1, 3]}}}
        conv3d-input2: {most: 65551, expr: 'conv3d(x, y, strides=[1, 2, 2, 2, 1], padding=''SAME'')', inputs: {x: {shape: [2, 1, n, 1, 2]}, y: {shape: [1, 2, 3, 2, 1]}}}
        conv3d-input3: {most: 65551, expr: 'conv3d(x, y, strides=[1, 2, 2, 2, 1], padding=''VALID'')', inputs: {x: {shape: [1, 1, 1, n, 2]}, y: {shape: [1, 1, 2, 2, 2]}}}
        conv3d_transpose-filters0: {most: 65551, expr: 'conv3d_transpose(x, y, output_shape=[2, 1, 2, 2, 1], strides=[1, 1, 1, 1, 1], padding=''SAME'')', inputs: {x: {shape: [2, 1, 2, 2, 1]}, y: {shape: [n, 1, 3, 1, 1]}}}
        conv3d_transpose-filters1: {most: 65551, expr: 'conv3d_transpose(x, y, output_shape=[3, 3, 1, 3, 3], strides=[1, 2, 2, 2, 1], padding=''SAME'')', inputs: {x: {shape: [3, 2, 1, 2, 1]}, y: {shape: [1, n, 1, 3, 1]}}}
        conv3d_transpose-filters2: {most: 65551, expr: 'conv3d_transpose(x, y, output_shape=[2, 3, 1, 1, 1], strides=[1, 1, 1, 1, 1], padding=''SAME'')', inputs: {x: {shape: [2, 3, 1, 1, 1]}, y: {shape: [1, 2, n, 1, 1]}}}
        conv3d_transpose-filters4: {most: 65551, expr: 'conv3d_transpose(x, y, output_shape=[2, 4, 1, 1, 2], strides=[1, 2, 2, 2, 1], padding=''VALID'')', inputs: {x: {shape: [2, 2, 1, 1, n]}, y: {shape: [2, 1, 1, 2, n]}}}
        conv3d_transpose-input0: {most: 65551, expr: 'conv3d_transpose(x, y, output_shape=[n, 3, 1, 4, 1], strides=[1, 1, 1, 1, 1], padding=''VALID'')', inputs: {x: {shape: [n, 1, 1, 3, 2]}, y: {shape: [3, 1, 2, 1, 2]}}}
        conv3d_transpose-input1: {most: 65551, expr: 'conv3d_transpose(x, y, output_shape=[1, n, 1, 1, 1], strides=[1, 1, 1, 1, 1], padding=''SAME'')', inputs: {x: {shape: [1, n, 1, 1, 2]}, y: {shape: [3, 2, 2, 1, 2]}}}
        conv3d_transpose-input2: {most: 65551, expr: 'conv3d_transpose(x, y, output_shape=[1, 1, 2 * n - 1, 1, 2], strides=[1, 2, 2, 2, 1], padding=''SAME'')', inputs: {x: {shape: [1, 1, n, 1, 3]}, y: {shape: [1, 2, 1, 2, 3]}}}
        conv3d_transpose-input3: {most: 65551, expr: 'conv3d_transpose(x, y, output_shape=[2, 1, 1, 2 * n - 1, 1], strides=[1, 2, 2, 2, 1], padding=''SAME'')', inputs: {x: {shape: [2, 1, 1, n, 1]}, y: {shape: [1, 3, 1, 1, 1]}}}
        conv3d_transpose-result1: {most: 65551, expr: 'conv3d_transpose(x, y, output_shape=[2, n + 2, 2, 1, 2], strides=[1, n, n, n, 1], padding=''VALID'')', inputs: {x: {shape: [2, 2, 1, 1, 3]}, y: {shape: [2, 2, 1, 2, 3]}}}
        conv3d_transpose-result2: {most: 271, expr: 'conv3d_transpose(x, y, output_shape=[3, 1, n + 1, n + 1, 1], strides=[1, n, n, n, 1], padding=''SAME'')', inputs: {x: {shape: [3, 1, 2, 2, 1]}, y: {shape: [1, 3, 2, 1, 1]}}}
        cos-x0: {most: 65551, expr: cos(x), inputs: {x: {shape: [n]}}}
        cosh-x0: {most: 65551, expr: cosh(x), inputs: {x: {shape: [n]}}}
        cross-a0: {most: 65551, expr: 'cross(x, y)', inputs: {x: {shape: [n, 3]}, y: {shape: [n, 3]}}}
        cumprod-x0: {most: 65551, expr: 'cumprod(x, axis=1, exclusive=True)', inputs: {x: {shape: [n, 3]}}}
        cumprod-x0-along: {most: 65551, expr: 'cumprod(x, axis=-2, exclusive=True, reverse=True)', inputs: {x: {shape: [n, 3]}}}
        cumprod-x1-along: {most: 65551, expr: 'cumprod(x, axis=-1, exclusive=True)', inputs: {x: {shape: [2, n]}}}
        cumsum-x0: {most: 65551, expr: 'cumsum(x, axis=1, exclusive=True)', inputs: {x: {shape: [n, 3]}}}
        cumsum-x0-along: {most: 65551, expr: 'cumsum(x, exclusive=True, reverse=True)', inputs: {x: {shape: [n, 3]}}}
        cumsum-x1-along: {most: 65551, expr: 'cumsum(x, axis=-1, exclusive=True, reverse=True)', inputs: {x: {shape: [3, n]}}}
        cumulative_logsumexp-x0-along: {most: 65551, expr: 'cumulative_logsumexp(x, reverse=True)', inputs: {x: {shape: [n, 3]}}}
        cumulative_logsumexp-x1: {most: 65551, expr: 'cumulative_logsumexp(x, axis=0)', inputs: {x: {shape: [3, n]}}}
        cumulative_logsumexp-x1-along: {most: 65551, expr: 'cumulative_logsumexp(x, axis=1, exclusive=True)', inputs: {x: {shape: [3, n]}}}
        depth_to_space-input0: {most: 65551, expr: 'depth_to_space(x, block_size=2)', inputs: {x: {shape: [n, 1, 1, 4]}}}
        depth_to_space-input1: {most: 65551, expr: 'depth_to_space(x, block_size=2)', inputs: {x: {shape: [1, n, 1, 8]}}}
        depth_to_space-input2: {most: 65551, expr: 'depth_to_space(x, block_size=2)', inputs: {x: {shape: [1, 2, n, 8]}}}
        depth_to_space-input3: {most: 65551, expr: 'depth_to_space(x, block_size=2)', inputs: {x: {shape: [3, 1, 1, 4 * n]}}}
        depthwise_conv2d-filter0: {most: 65551, expr: 'depthwise_conv2d(x, y, strides=[1, 2, 2, 1], padding=''SAME'')', inputs: {x: {shape: [2, 1, 2, 2]}, y: {shape: [n, 2, 2, 1]}}}
        depthwise_conv2d-filter1: {most: 65551, expr: 'depthwise_conv2d(x, y, strides=[1, 2, 2, 1], padding=''SAME'')', inputs: {x: {shape: [2, 2, 3, 2]}, y: {shape: [3, n, 2, 1]}}}
        depthwise_conv2d-filter2: {most: 65551, expr: 'depthwise_conv2d(x, y, strides=[1, 1, 1, 1], padding=[[0, 0], [0, 0], [1, 0], [0, 0]])', inputs: {x: {shape: [1, 3, 1, n]}, y: {shape: [1, 2, n, 2]}}}
        depthwise_conv2d-filter3: {most: 65551, expr: 'depthwise_conv2d(x, y, strides=[1, 2, 2, 1], padding=[[0, 0], [0, 1], [0, 1], [0, 0]])', inputs: {x: {shape: [2, 1, 2, 2]}, y: {shape: [1, 2, 2, n]}}}
        depthwise_conv2d-input0: {most: 65551, expr: 'depthwise_conv2d(x, y, strides=[1, 1, 1, 1], padding=[[0, 0], [0, 0], [1, 1], [0, 0]])', inputs: {x: {shape: [n, 1, 1, 2]}, y: {shape: [1, 3, 2, 1]}}}
        depthwise_conv2d-input1: {most: 65551, expr: 'depthwise_conv2d(x, y, strides=[1, 1, 1, 1], padding=''VALID'')', inputs: {x: {shape: [3, n, 1, 1]}, y: {shape: [1, 1, 1, 1]}}}
        depthwise_conv2d-input2: {most: 65551, expr: 'depthwise_conv2d(x, y, strides=[1, 2, 2, 1], padding=''SAME'')', inputs: {x: {shape: [1, 2, n, 2]}, y: {shape: [3, 2, 2, 1]}}}
        det-input0: {most: 271, expr: det(x), inputs: {x: {shape: [n, n]}}}
        det-input1: {most: 271, expr: det(x), inputs: {x: {shape: [1, n, n]}}}
        diag-diagonal0: {most: 65551, expr: 'diag(x, k=0, num_rows=3, padding_value=7, align=''LEFT_RIGHT'')', inputs: {x: {shape: [n, 1]}}}
        diag-diagonal1: {most: 271, expr: 'diag(x, padding_value=7, align=''RIGHT_RIGHT'')', inputs: {x: {shape: [1, n]}}}
        diag-result0: {most: 65551, expr: 'diag(x, k=[1, 2], num_rows=n)', inputs: {x: {shape: [2, 2]}}}
        diag-result1: {most: 65551, expr: 'diag(x, k=[-1, -1], num_rows=n)', inputs: {x: {shape: [2, 2]}}}
        diag-result2: {most: 65551, expr: 'diag(x, num_rows=1, num_cols=n, padding_value=7)', inputs: {x: {shape: [2, 1]}}}
        diag_part-input0: {most: 65551, expr: 'diag_part(x, align=''RIGHT_RIGHT'')', inputs: {x: {shape: [n, 3]}}}
        diag_part-input1: {most: 65551, expr: 'diag_part(x, padding_value=7)', inputs: {x: {shape: [3, n]}}}
        digamma-x0: {most: 65551, expr: digamma(x), inputs: {x: {shape: [n]}}}
        divide-x0: {most: 65551, expr: x / y, inputs: {x: {shape: [n]}, y: {shape: [n]}}}
        divide_no_nan-x0: {most: 65551, expr: 'divide_no_nan(x, y)', inputs: {x: {shape: [n]}, y: {shape: [n]}}}
        dynamic_partition-data0: {most: 65551, expr: '(lambda t: (t[0], t[1]))(dynamic_partition(x, y, num_partitions=2))', inputs: {x: {shape: [n, 3]}, y: {dtype: int32, shape: [n], range: [0, 1]}}}
        dynamic_partition-data1: {most: 65551, expr: '(lambda t: (t[0], t[1]))(dynamic_partition(x, y, num_partitions=2))', inputs: {x: {shape: [3, n]}, y: {dtype: int32, shape: [3], range: [0, 1]}}}
        dynamic_stitch-data0: {most: 271, expr: 'dynamic_stitch([x], [y])', inputs: {x: {dtype: int32, shape: [n], generator: [distinct], range: [0, n - 1]}, y: {shape: [n, 3]}}}
        dynamic_stitch-data1: {most: 65551, expr: 'dynamic_stitch([x], [y])', inputs: {x: {dtype: int32, shape: [3], generator: [distinct], range: [0, 2]}, y: {shape: [3, n]}}}
        eigh-tensor0: {most: 271, expr: '(lambda t: (t[0], t[1]))(eigh(x))', inputs: {x: {shape: [n, n]}}}
        eigh-tensor1: {most: 271, expr: '(lambda t: (t[0], t[1]))(eigh(x))', inputs: {x: {shape: [1, n, n]}}}
        eigvalsh-tensor0: {most: 65551, expr: eigvalsh(x), inputs: {x: {shape: [n, 2, 2]}}}
        einsum-a0: {most: 65551, expr: 'einsum(equation=''ij,ij->i'', a=x, b=y)', inputs: {x: {shape: [n, 3]}, y: {shape: [n, 3]}}}
        einsum-a1: {most: 65551, expr: 'einsum(equation=''ij,jk->ik'', a=x, b=y)', inputs: {x: {shape: [3, n]}, y: {shape: [n, 3]}}}
        einsum-a1.2: {most: 65551, expr: 'einsum(equation=''ij,ij->i'', a=x, b=x)', inputs: {x: {shape: [3, n]}}}
        elu-x0: {most: 65551, expr: elu(x), inputs: {x: {shape: [n]}}}
        equal-x0: {most: 65551, expr: x == x, inputs: {x: {shape: [n]}}}
        erf-x0: {most: 65551, expr: erf(x), inputs: {x: {shape: [n]}}}
        erfc-x0: {most: 65551, expr: erfc(x), inputs: {x: {shape: [n]}}}
        erfinv-x0: {most: 65551, expr: erfinv(x), inputs: {x: {shape: [n]}}}
        exp-x0: {most: 65551, expr: exp(x), inputs: {x: {shape: [n]}}}
        expand_dims-input0-along: {most: 65551, expr: 'expand_dims(x, axis=0)', inputs: {x: {shape: [n, 3]}}}
        expand_dims-input1: {most: 65551, expr: 'expand_dims(x, axis=0)', inputs: {x: {shape: [3, n]}}}
        expand_dims-input1-along: {most: 65551, expr: 'expand_dims(x, axis=1)', inputs: {x: {shape: [3, n]}}}
        expm1-x0: {most: 65551, expr: expm1(x), inputs: {x: {shape: [n]}}}
        extract_patches-images0: {most: 65551, expr: 'extract_patches(x, sizes=[1, 1, 1, 1], strides=[1, 2, 2, 1], rates=[1, 2, 2, 1], padding=''SAME'')', inputs: {x: {shape: [n, 1, 2, 1]}}}
        extract_patches-images1: {most: 65551, expr: 'extract_patches(x, sizes=[1, 3, 2, 1], strides=[1, 2, 2, 1], rates=[1, 1, 1, 1], padding=''SAME'')', inputs: {x: {shape: [1, n, 2, 1]}}}
        extract_patches-images2: {most: 65551, expr: 'extract_patches(x, sizes=[1, 2, 3, 1], strides=[1, 2, 2, 1], rates=[1, 1, 1, 1], padding=''SAME'')', inputs: {x: {shape: [1, 1, n, 1]}}}
        extract_patches-images3: {most: 65551, expr: 'extract_patches(x, sizes=[1, 1, 2, 1], strides=[1, 2, 2, 1], rates=[1, 2, 2, 1], padding=''SAME'')', inputs: {x: {shape: [1, 1, 2, n]}}}
        extract_patches-result3: {most: 271, expr: 'extract_patches(x, sizes=[1, n, 1, 1], strides=[1, 2, 2, 1], rates=[1, 1, 1, 1], padding=''SAME'')', inputs: {x: {shape: [2, 2, 1, 2]}}}
        fake_quant_with_min_max_args-inputs0: {most: 65551, expr: 'fake_quant_with_min_max_args(x, max=3.0, num_bits=2, narrow_range=True)', inputs: {x: {shape: [n, 3]}}}
        fake_quant_with_min_max_args-inputs1: {most: 65551, expr: 'fake_quant_with_min_max_args(x, narrow_range=True)', inputs: {x: {shape: [3, n]}}}
        fake_quant_with_min_max_vars-inputs0: {most: 65551, expr: 'fake_quant_with_min_max_vars(x, y, z, num_bits=3)', inputs: {x: {shape: [n, 3]}, y: {shape: [], range: [-4, 0]}, z: {shape: [], range: [1, 4]}}}
        fake_quant_with_min_max_vars-inputs1: {most: 65551, expr: 'fake_quant_with_min_max_vars(x, y, z)', inputs: {x: {shape: [3, n]}, y: {shape: [], range: [-4, 0]}, z: {shape: [], range: [1, 4]}}}
        fake_quant_with_min_max_vars_per_channel-inputs0: {most: 65551, expr: 'fake_quant_with_min_max_vars_per_channel(x, y, z, num_bits=6)', inputs: {x: {shape: [n, 3]}, y: {shape: [3], range: [-4, 0]}, z: {shape: [3], range: [1, 4]}}}
        fake_quant_with_min_max_vars_per_channel-inputs1: {most: 65551, expr: 'fake_quant_with_min_max_vars_per_channel(x, y, z, num_bits=3, narrow_range=True)', inputs: {x: {shape: [3, n]}, y: {shape: [n], range: [-4, 0]}, z: {shape: [n], range: [1, 4]}}}
        fft-input0: {most: 65551, expr: fft(x), inputs: {x: {dtype: complex64, shape: [n, 3]}}}
        fft-input1: {most: 65551, expr: fft(x), inputs: {x: {dtype: complex64, shape: [3, n]}}}
        fft2d-input0: {most: 65551, expr: fft2d(x), inputs: {x: {dtype: complex64, shape: [n, 3, 1]}}}
        fft2d-input1: {most: 65551, expr: fft2d(x), inputs: {x: {dtype: complex64, shape: [1, n, 3]}}}
        fft2d-input2: {most: 65551, expr: fft2d(x), inputs: {x: {dtype: complex64, shape: [3, 1, n]}}}
        fft3d-input0: {most: 65551, expr: fft3d(x), inputs: {x: {dtype: complex64, shape: [n, 1, 3, 1]}}}
        fft3d-input1: {most: 65551, expr: fft3d(x), inputs: {x: {dtype: complex64, shape: [3, n, 1, 1]}}}
        fft3d-input2: {most: 65551, expr: fft3d(x), inputs: {x: {dtype: complex64, shape: [1, 2, n, 1]}}}
        fft3d-input3: {most: 65551, expr: fft3d(x), inputs: {x: {dtype: complex64, shape: [2, 1, 1, n]}}}
        floor-x0: {most: 65551, expr: floor(x), inputs: {x: {shape: [n]}}}
        floordiv-x0: {most: 65551, expr: x // y, inputs: {x: {shape: [n]}, y: {shape: [n]}}}
        floormod-x0: {most: 65551, expr: x % y, inputs: {x: {shape: [n]}, y: {shape: [n]}}}
        foldl-elems0: {most: 271, expr: 'foldl(lambda t, u: maximum(t, u), x, y)', inputs: {x: {shape: [n, 3]}, y: {shape: [3]}}}
        foldl-elems1: {most: 65551, expr: 'foldl(lambda t, u: t - u, x, y)', inputs: {x: {shape: [3, n]}, y: {shape: [n]}}}
        foldr-elems0: {most: 271, expr: 'foldr(lambda t, u: t * u, x)', inputs: {x: {shape: [n, 3]}}}
        foldr-elems1: {most: 65551, expr: 'foldr(lambda t, u: maximum(t, u), x, y)', inputs: {x: {shape: [3, n]}, y: {shape: [n]}}}
        fused_batch_norm-mean0: {most: 65551, expr: '(lambda t: (t[0], t[1], t[2]))(fused_batch_norm(x, y, z, w, x4))', inputs: {x: {shape: [1, 3, 1, n]}, y: {shape: [n], range: [0.5, 2]}, z: {shape: [n], range: [0.5, 2]}, w: {shape: [n], range: [0.5, 2]}, x4: {shape: [n], range: [0.5, 2]}}}
        fused_batch_norm-x0: {most: 65551, expr: '(lambda t: (t[0], t[1], t[2]))(fused_batch_norm(x, y, z, w, x4, epsilon=0.5, is_training=False, exponential_avg_factor=0.25))', inputs: {x: {shape: [n, 1, 1, 3]}, y: {shape: [3], range: [0.5, 2]}, z: {shape: [3], range: [0.5, 2]}, w: {shape: [3], range: [0.5, 2]}, x4: {shape: [3], range: [0.5, 2]}}}
        fused_batch_norm-x1: {most: 65551, expr: '(lambda t: (t[0], t[1], t[2]))(fused_batch_norm(x, y, z, w, x4, epsilon=2.0))', inputs: {x: {shape: [1, n, 1, 3]}, y: {shape: [3], range: [0.5, 2]}, z: {shape: [3], range: [0.5, 2]}, w: {shape: [3], range: [0.5, 2]}, x4: {shape: [3], range: [0.5, 2]}}}
        fused_batch_norm-x2: {most: 65551, expr: '(lambda t: (t[0], t[1], t[2]))(fused_batch_norm(x, y, z, w, x4, epsilon=2.0, is_training=False, exponential_avg_factor=0.25))', inputs: {x: {shape: [2, 2, n, 1]}, y: {shape: [1], range: [0.5, 2]}, z: {shape: [1], range: [0.5, 2]}, w: {shape: [1], range: [0.5, 2]}, x4: {shape: [1], range: [0.5, 2]}}}
        gather-indices0: {most: 65551, expr: 'gather(x, y, axis=1, batch_dims=1)', inputs: {x: {shape: [n, 3]}, y: {dtype: int32, shape: [n, 2], range: [0, 2]}}}
        gather-indices0-along: {most: 65551, expr: 'gather(x, y, axis=0)', inputs: {x: {shape: [2, 3]}, y: {dtype: int32, shape: [n], range: [0, 1]}}}
        gather-indices1-along: {most: 65551, expr: 'gather(x, y, axis=-1, batch_dims=1)', inputs: {x: {shape: [1, 1]}, y: {dtype: int32, shape: [1, n], range: [0, 0]}}}
        gather-params0-along: {most: 65551, expr: 'gather(x, y, axis=0)', inputs: {x: {shape: [n, 3]}, y: {dtype: int32, shape: [1], range: [n - 8, n - 1]}}}
        gather-params1-along: {most: 65551, expr: 'gather(x, y, axis=-1, batch_dims=1)', inputs: {x: {shape: [3, n]}, y: {dtype: int32, shape: [3, 2], range: [n - 8, n - 1]}}}
        gather_nd-indices0: {most: 65551, expr: 'gather_nd(x, y)', inputs: {x: {shape: [n, 3]}, y: {dtype: int32, shape: [n - 2, 1], generator: [distinct], range: [0, n - 1]}}}
        gather_nd-params1: {most: 65551, expr: 'gather_nd(x, y)', inputs: {x: {shape: [3, n]}, y: {dtype: int32, shape: [2, 1], generator: [distinct], range: [0, 2]}}}
        gelu-x0: {most: 65551, expr: gelu(x), inputs: {x: {shape: [n]}}}
        getitem-tensor0: {most: 65551, expr: 'x[n - 2, 2:0:-2]', inputs: {x: {shape: [n, 3]}}}
        getitem-tensor1: {most: 65551, expr: 'x[0:3:2, 1:n - 2:2]', inputs: {x: {shape: [3, n]}}}
        greater-x0: {most: 65551, expr: x > y, inputs: {x: {shape: [n]}, y: {shape: [n]}}}
        greater_equal-x0: {most: 65551, expr: x >= x, inputs: {x: {shape: [n]}}}
        hsv_to_rgb-images0: {most: 65551, expr: hsv_to_rgb(x), inputs: {x: {shape: [n, 3]}}}
        ifft-input0: {most: 65551, expr: ifft(x), inputs: {x: {dtype: complex64, shape: [n, 3]}}}
        ifft-input1: {most: 65551, expr: ifft(x), inputs: {x: {dtype: complex64, shape: [3, n]}}}
        ifft2d-input0: {most: 65551, expr: ifft2d(x), inputs: {x: {dtype: complex64, shape: [n, 3, 1]}}}
        ifft2d-input1: {most: 65551, expr: ifft2d(x), inputs: {x: {dtype: complex64, shape: [1, n, 3]}}}
        ifft2d-input2: {most: 65551, expr: ifft2d(x), inputs: {x: {dtype: complex64, shape: [3, 1, n]}}}
        ifft3d-input0: {most: 65551, expr: ifft3d(x), inputs: {x: {dtype: complex64, shape: [n, 1, 3, 1]}}}
        ifft3d-input1: {most: 65551, expr: ifft3d(x), inputs: {x: {dtype: complex64, shape: [1, n, 1, 3]}}}
        ifft3d-input2: {most: 65551, expr: ifft3d(x), inputs: {x: {dtype: complex64, shape: [1, 1, n, 2]}}}
        ifft3d-input3: {most: 65551, expr: ifft3d(x), inputs: {x: {dtype: complex64, shape: [2, 1, 1, n]}}}
        igamma-x0: {most: 65551, expr: 'igamma(x, x)', inputs: {x: {shape: [n]}}}
        igammac-x0: {most: 65551, expr: 'igammac(x, x)', inputs: {x: {shape: [n]}}}
        imag-x0: {most: 65551, expr: imag(x), inputs: {x: {dtype: complex64, shape: [n]}}}
        in_top_k-predictions0: {most: 65551, expr: 'in_top_k(x, y, k=5)', inputs: {x: {dtype: int32, shape: [n], range: [0, 2]}, y: {shape: [n, 3]}}}
        in_top_k-predictions1: {most: 65551, expr: 'in_top_k(x, y, k=2)', inputs: {x: {dtype: int32, shape: [3], range: [n - 8, n - 1]}, y: {shape: [3, n]}}}
        inv-input0: {most: 271, expr: 'inv(x, adjoint=True)', inputs: {x: {shape: [n, n]}}}
        inv-input1: {most: 271, expr: 'inv(x, adjoint=True)', inputs: {x: {shape: [1, n, n]}}}
        invert-x0: {most: 65551, expr: ~x, inputs: {x: {dtype: int32, shape: [n]}}}
        invert_permutation-x0: {most: 65551, expr: 'invert_permutation(top_k(x, k=n)[1])', inputs: {x: {shape: [n]}}}
        irfft-input_tensor0: {most: 65551, expr: 'irfft(x, fft_length=[1])', inputs: {x: {dtype: complex64, shape: [n, 3]}}}
        irfft-input_tensor1: {most: 65551, expr: 'irfft(x, fft_length=[1])', inputs: {x: {dtype: complex64, shape: [3, n]}}}
        irfft-result1: {most: 65551, expr: 'irfft(x, fft_length=[n])', inputs: {x: {dtype: complex64, shape: [3, 2]}}}
        irfft2d-input_tensor0: {most: 65551, expr: irfft2d(x), inputs: {x: {dtype: complex64, shape: [n, 1, 2]}}}
        irfft2d-input_tensor1: {most: 65551, expr: 'irfft2d(x, fft_length=[6, 4])', inputs: {x: {dtype: complex64, shape: [3, n, 1]}}}
        irfft2d-input_tensor2: {most: 65551, expr: 'irfft2d(x, fft_length=[4, 1])', inputs: {x: {dtype: complex64, shape: [1, 3, n]}}}
        irfft2d-result1: {most: 65551, expr: 'irfft2d(x, fft_length=[n, 4])', inputs: {x: {dtype: complex64, shape: [1, 1, 2]}}}
        irfft2d-result2: {most: 65551, expr: 'irfft2d(x, fft_length=[2, n])', inputs: {x: {dtype: complex64, shape: [3, 3, 1]}}}
        irfft3d-input_tensor0: {most: 65551, expr: irfft3d(x), inputs: {x: {dtype: complex64, shape: [n, 1, 1, 2]}}}
        irfft3d-input_tensor1: {most: 65551, expr: irfft3d(x), inputs: {x: {dtype: complex64, shape: [1, n, 1, 2]}}}
        irfft3d-input_tensor2: {most: 65551, expr: 'irfft3d(x, fft_length=[3, 9, 6])', inputs: {x: {dtype: complex64, shape: [1, 1, n, 2]}}}
        irfft3d-input_tensor3: {most: 65551, expr: 'irfft3d(x, fft_length=[1, 9, 1])', inputs: {x: {dtype: complex64, shape: [2, 1, 3, n]}}}
        irfft3d-result1: {most: 65551, expr: 'irfft3d(x, fft_length=[n, 1, 8])', inputs: {x: {dtype: complex64, shape: [2, 2, 3, 2]}}}
        irfft3d-result2: {most: 65551, expr: 'irfft3d(x, fft_length=[5, n, 3])', inputs: {x: {dtype: complex64, shape: [2, 3, 1, 2]}}}
        irfft3d-result3: {most: 65551, expr: 'irfft3d(x, fft_length=[5, 2, n])', inputs: {x: {dtype: complex64, shape: [1, 1, 2, 2]}}}
        is_finite-x0: {most: 65551, expr: is_finite(x), inputs: {x: {shape: [n]}}}
        is_inf-x0: {most: 65551, expr: is_inf(x), inputs: {x: {shape: [n]}}}
        is_nan-x0: {most: 65551, expr: is_nan(x), inputs: {x: {shape: [n]}}}
        l2_loss-t0: {most: 65551, expr: l2_loss(x), inputs: {x: {shape: [n, 3]}}}
        l2_loss-t1: {most: 65551, expr: l2_loss(x), inputs: {x: {shape: [3, n]}}}
        leaky_relu-x0: {most: 65551, expr: 'leaky_relu(x, alpha=0.0)', inputs: {x: {shape: [n]}}}
        left_shift-x0: {most: 65551, expr: x << y, inputs: {x: {dtype: int32, shape: [n]}, y: {dtype: int32, shape: [n], range: [0, 7]}}}
        less-x0: {most: 65551, expr: x < y, inputs: {x: {shape: [n]}, y: {shape: [1]}}}
        less_equal-x0: {most: 65551, expr: x <= y, inputs: {x: {shape: [n]}, y: {shape: [n]}}}
        lgamma-x0: {most: 65551, expr: lgamma(x), inputs: {x: {shape: [n]}}}
        local_response_normalization-input0: {most: 65551, expr: 'local_response_normalization(x, beta=0.5)', inputs: {x: {shape: [n, 1, 1, 3]}}}
        local_response_normalization-input1: {most: 65551, expr: 'local_response_normalization(x, beta=0.0)', inputs: {x: {shape: [3, n, 1, 1]}}}
        local_response_normalization-input2: {most: 65551, expr: 'local_response_normalization(x, bias=2.0, alpha=0.01)', inputs: {x: {shape: [3, 1, n, 1]}}}
        local_response_normalization-input3: {most: 65551, expr: 'local_response_normalization(x, bias=0.5, alpha=0.01, beta=0.5)', inputs: {x: {shape: [1, 3, 1, n]}}}
        log-x0: {most: 65551, expr: log(x), inputs: {x: {shape: [n]}}}
        log1p-x0: {most: 65551, expr: log1p(x), inputs: {x: {shape: [n]}}}
        log_softmax-logits0: {most: 65551, expr: 'log_softmax(x, axis=1)', inputs: {x: {shape: [n, 3]}}}
        log_softmax-logits0-along: {most: 65551, expr: 'log_softmax(x, axis=0)', inputs: {x: {shape: [n, 3]}}}
        log_softmax-logits1-along: {most: 65551, expr: 'log_softmax(x, axis=-1)', inputs: {x: {shape: [3, n]}}}
        logical_and-x0: {most: 65551, expr: 'logical_and(x, x)', inputs: {x: {dtype: bool, shape: [n]}}}
        logical_not-x0: {most: 65551, expr: logical_not(x), inputs: {x: {dtype: bool, shape: [n]}}}
        logical_or-x0: {most: 65551, expr: 'logical_or(x, y)', inputs: {x: {dtype: bool, shape: [n]}, y: {dtype: bool, shape: []}}}
        logical_xor-x0: {most: 65551, expr: 'logical_xor(x, y)', inputs: {x: {dtype: bool, shape: [n]}, y: {dtype: bool, shape: [n]}}}
        map_fn-x0: {most: 65551, expr: 'map_fn(lambda t: t + y, x)', inputs: {x: {shape: [3, n]}, y: {shape: [n]}}}
        matmul-a0: {most: 65551, expr: 'matmul(x, y, adjoint_a=True, adjoint_b=True)', inputs: {x: {shape: [n, 1]}, y: {shape: [2, n]}}}
        matmul-a1: {most: 65551, expr: x @ y, inputs: {x: {shape: [2, n]}, y: {shape: [n, 3]}}}
        max_pool1d-input0: {most: 65551, expr: 'max_pool1d(x, ksize=[1], strides=[1, 2, 1], padding=''VALID'')', inputs: {x: {shape: [n, 1, 3]}}}
        max_pool1d-input1: {most: 65551, expr: 'max_pool1d(x, ksize=[2], strides=[1, 2, 1], padding=''VALID'')', inputs: {x: {shape: [1, n, 3]}}}
        max_pool1d-input2: {most: 65551, expr: 'max_pool1d(x, ksize=[1], strides=[1, 2, 1], padding=''VALID'')', inputs: {x: {shape: [2, 1, n]}}}
        max_pool2d-input0: {most: 65551, expr: 'max_pool2d(x, ksize=[1, 3], strides=[1, 1, 1, 1], padding=''VALID'')', inputs: {x: {shape: [n, 1, 3, 1]}}}
        max_pool2d-input1: {most: 65551, expr: 'max_pool2d(x, ksize=[1, 3], strides=[1, 1, 1, 1], padding=''SAME'')', inputs: {x: {shape: [3, n, 1, 1]}}}
        max_pool2d-input2: {most: 65551, expr: 'max_pool2d(x, ksize=[3, 3], strides=[1, 1, 1, 1], padding=''SAME'')', inputs: {x: {shape: [1, 2, n, 2]}}}
        max_pool2d-input3: {most: 65551, expr: 'max_pool2d(x, ksize=[3, 1], strides=[1, 2, 2, 1], padding=''SAME'')', inputs: {x: {shape: [1, 1, 3, n]}}}
        max_pool3d-input0: {most: 65551, expr: 'max_pool3d(x, ksize=[3, 3, 1], strides=[1, 2, 2, 2, 1], padding=''SAME'')', inputs: {x: {shape: [n, 2, 1, 2, 1]}}}
        max_pool3d-input1: {most: 65551, expr: 'max_pool3d(x, ksize=[3, 2, 3], strides=[1, 1, 1, 1, 1], padding=''SAME'')', inputs: {x: {shape: [3, n, 1, 1, 2]}}}
        max_pool3d-input2: {most: 65551, expr: 'max_pool3d(x, ksize=[2, 1, 2], strides=[1, 1, 1, 1, 1], padding=''SAME'')', inputs: {x: {shape: [3, 2, n, 1, 1]}}}
        max_pool3d-input3: {most: 65551, expr: 'max_pool3d(x, ksize=[1, 1, 2], strides=[1, 1, 1, 1, 1], padding=''VALID'')', inputs: {x: {shape: [2, 1, 2, n, 1]}}}
        max_pool3d-input4: {most: 65551, expr: 'max_pool3d(x, ksize=[2, 1, 1], strides=[1, 2, 2, 2, 1], padding=''SAME'')', inputs: {x: {shape: [1, 1, 1, 2, n]}}}
        maximum-x0: {most: 65551, expr: 'maximum(x, x)', inputs: {x: {shape: [n]}}}
        minimum-x0: {most: 65551, expr: 'minimum(x, y)', inputs: {x: {shape: [n]}, y: {shape: []}}}
        multiply-x0: {most: 65551, expr: x * x, inputs: {x: {shape: [n]}}}
        multiply_no_nan-x0: {most: 65551, expr: 'multiply_no_nan(x, y)', inputs: {x: {shape: [n]}, y: {shape: [n]}}}
        ndtri-x0: {most: 65551, expr: ndtri(x), inputs: {x: {shape: [n]}}}
        negative-x0: {most: 65551, expr: -x, inputs: {x: {shape: [n]}}}
        nextafter-x0: {most: 65551, expr: 'nextafter(x, x)', inputs: {x: {shape: [n]}}}
        non_max_suppression-boxes0: {most: 271, expr: 'non_max_suppression(x, y, max_output_size=4)', inputs: {x: {shape: [n, 4]}, y: {shape: [n], generator: [mantissa]}}}
        not_equal-x0: {most: 65551, expr: x != y, inputs: {x: {shape: [n]}, y: {shape: [n]}}}
        one_hot-indices0-along: {most: 65551, expr: 'one_hot(x, depth=4, axis=0)', inputs: {x: {dtype: int32, shape: [n, 1], range: [0, 4]}}}
        one_hot-indices1: {most: 65551, expr: 'one_hot(x, depth=3, dtype=''bfloat16'')', inputs: {x: {dtype: int32, shape: [1, n], range: [0, 3]}}}
        one_hot-indices1-along: {most: 65551, expr: 'one_hot(x, depth=3, axis=1, dtype=''float32'')', inputs: {x: {dtype: int32, shape: [1, n], range: [0, 3]}}}
        one_hot-result0-along: {most: 65551, expr: 'one_hot(x, depth=n, axis=0)', inputs: {x: {dtype: int32, shape: [2, 1], range: [n - 7, n]}}}
        one_hot-result2: {most: 65551, expr: 'one_hot(x, depth=n)', inputs: {x: {dtype: int32, shape: [1, 3], range: [n - 7, n]}}}
        pad-result0: {most: 65551, expr: 'pad(x, paddings=[[n, 1], [0, 1]], mode=''CONSTANT'')', inputs: {x: {shape: [1, 2]}}}
        pad-result1: {most: 65551, expr: 'pad(x, paddings=[[2, 0], [2, n]], mode=''CONSTANT'')', inputs: {x: {shape: [2, 2]}}}
        pad-tensor0: {most: 65551, expr: 'pad(x, paddings=[[2, 0], [1, 0]], mode=''CONSTANT'')', inputs: {x: {shape: [n, 2]}}}
        pad-tensor1: {most: 65551, expr: 'pad(x, paddings=[[1, 0], [0, 0]])', inputs: {x: {shape: [2, n]}}}
        polygamma-x0: {most: 65551, expr: 'polygamma(2.0, x)', inputs: {x: {shape: [n]}}}
        population_count-x0: {most: 65551, expr: population_count(x), inputs: {x: {dtype: int32, shape: [n]}}}
        pow-x0: {most: 65551, expr: x ** x, inputs: {x: {shape: [n]}}}
        qr-input0: {most: 271, expr: '(lambda t: (t[0], t[1]))(qr(x))', inputs: {x: {shape: [n, 3]}}}
        qr-input1: {most: 65551, expr: '(lambda t: (t[0], t[1]))(qr(x, full_matrices=True))', inputs: {x: {shape: [3, n]}}}
        quantize_and_dequantize_v2-input0: {most: 65551, expr: 'quantize_and_dequantize_v2(x, 0.0, 3.0, range_given=True, round_mode=''HALF_TO_EVEN'')', inputs: {x: {shape: [n, 3]}}}
        quantize_and_dequantize_v2-input1: {most: 65551, expr: 'quantize_and_dequantize_v2(x, 0.0, 0.5, signed_input=True)', inputs: {x: {shape: [3, n]}}}
        real-x0: {most: 65551, expr: real(x), inputs: {x: {dtype: complex64, shape: [n]}}}
        reciprocal-x0: {most: 65551, expr: reciprocal(x), inputs: {x: {shape: [n]}}}
        reduce_all-input_tensor0-along: {most: 65551, expr: 'reduce_all(x, axis=-2)', inputs: {x: {dtype: bool, shape: [n, 3]}}}
        reduce_all-input_tensor1: {most: 65551, expr: 'reduce_all(x, keepdims=True)', inputs: {x: {dtype: bool, shape: [3, n]}}}
        reduce_all-input_tensor1-along: {most: 65551, expr: 'reduce_all(x, axis=-1, keepdims=True)', inputs: {x: {dtype: bool, shape: [3, n]}}}
        reduce_any-input_tensor0-along: {most: 65551, expr: 'reduce_any(x, axis=[0, 1], keepdims=True)', inputs: {x: {dtype: bool, shape: [n, 2]}}}
        reduce_any-input_tensor1: {most: 65551, expr: 'reduce_any(x, keepdims=True)', inputs: {x: {dtype: bool, shape: [3, n]}}}
        reduce_any-input_tensor1-along: {most: 65551, expr: 'reduce_any(x, axis=[1])', inputs: {x: {dtype: bool, shape: [3, n]}}}
        reduce_euclidean_norm-input_tensor0-along: {most: 65551, expr: 'reduce_euclidean_norm(x, axis=0)', inputs: {x: {shape: [n, 3]}}}
        reduce_euclidean_norm-input_tensor1: {most: 65551, expr: 'reduce_euclidean_norm(x, axis=0, keepdims=True)', inputs: {x: {shape: [3, n]}}}
        reduce_euclidean_norm-input_tensor1-along: {most: 65551, expr: 'reduce_euclidean_norm(x, axis=[1], keepdims=True)', inputs: {x: {shape: [3, n]}}}
        reduce_logsumexp-input_tensor0: {most: 65551, expr: 'reduce_logsumexp(x, keepdims=True)', inputs: {x: {shape: [n, 3]}}}
        reduce_logsumexp-input_tensor0-along: {most: 65551, expr: 'reduce_logsumexp(x, axis=[0, 1])', inputs: {x: {shape: [n, 3]}}}
        reduce_logsumexp-input_tensor1-along: {most: 65551, expr: 'reduce_logsumexp(x, axis=1)', inputs: {x: {shape: [3, n]}}}
        reduce_max-input_tensor0: {most: 65551, expr: 'reduce_max(x, keepdims=True)', inputs: {x: {shape: [n, 3]}}}
        reduce_max-input_tensor0-along: {most: 65551, expr: 'reduce_max(x, axis=-2)', inputs: {x: {shape: [n, 3]}}}
        reduce_max-input_tensor1-along: {most: 65551, expr: 'reduce_max(x, axis=1, keepdims=True)', inputs: {x: {shape: [3, n]}}}
        reduce_mean-input_tensor0: {most: 65551, expr: 'reduce_mean(x, axis=-1, keepdims=True)', inputs: {x: {shape: [n, 3]}}}
        reduce_mean-input_tensor0-along: {most: 65551, expr: 'reduce_mean(x, axis=-2, keepdims=True)', inputs: {x: {shape: [n, 3]}}}
        reduce_mean-input_tensor1-along: {most: 65551, expr: 'reduce_mean(x, axis=[1])', inputs: {x: {shape: [3, n]}}}
        reduce_min-input_tensor0-along: {most: 65551, expr: 'reduce_min(x, axis=[0])', inputs: {x: {shape: [n, 3]}}}
        reduce_min-input_tensor1: {most: 65551, expr: 'reduce_min(x, keepdims=True)', inputs: {x: {shape: [3, n]}}}
        reduce_min-input_tensor1-along: {most: 65551, expr: 'reduce_min(x, axis=[1, 0], keepdims=True)', inputs: {x: {shape: [3, n]}}}
        reduce_prod-input_tensor0-along: {most: 65551, expr: 'reduce_prod(x, axis=-2, keepdims=True)', inputs: {x: {shape: [n, 3]}}}
        reduce_prod-input_tensor1: {most: 65551, expr: reduce_prod(x), inputs: {x: {shape: [3, n]}}}
        reduce_prod-input_tensor1-along: {most: 65551, expr: 'reduce_prod(x, axis=[0, 1], keepdims=True)', inputs: {x: {shape: [3, n]}}}
        reduce_sum-input_tensor0-along: {most: 65551, expr: 'reduce_sum(x, axis=[0], keepdims=True)', inputs: {x: {shape: [n, 3]}}}
        reduce_sum-input_tensor1: {most: 65551, expr: 'reduce_sum(x, keepdims=True)', inputs: {x: {shape: [3, n]}}}
        reduce_sum-input_tensor1-along: {most: 65551, expr: 'reduce_sum(x, axis=[1, 0])', inputs: {x: {shape: [3, n]}}}
        relu-x0: {most: 65551, expr: relu(x), inputs: {x: {shape: [n]}}}
        relu6-x0: {most: 65551, expr: relu6(x), inputs: {x: {shape: [n]}}}
        reshape-tensor0: {most: 65551, expr: 'reshape(x, shape=[n, 3])', inputs: {x: {shape: [n, 3]}}}
        reshape-tensor1: {most: 65551, expr: 'reshape(x, shape=[1, 3, n])', inputs: {x: {shape: [3, n]}}}
        resize-images0: {most: 65551, expr: 'resize(x, size=[1, 1], method=''bilinear'')', inputs: {x: {shape: [n, 2, 2, 1]}}}
        resize-images1: {most: 65551, expr: 'resize(x, size=[2, 7])', inputs: {x: {shape: [3, n, 1, 1]}}}
        resize-images2: {most: 65551, expr: 'resize(x, size=[9, 3], method=''nearest'')', inputs: {x: {shape: [2, 1, n, 2]}}}
        resize-images3: {most: 65551, expr: 'resize(x, size=[1, 5], method=''bilinear'')', inputs: {x: {shape: [2, 2, 1, n]}}}
        resize-result1: {most: 65551, expr: 'resize(x, size=[n, 3])', inputs: {x: {shape: [1, 2, 1, 2]}}}
        resize-result2: {most: 65551, expr: 'resize(x, size=[9, n], method=''bilinear'')', inputs: {x: {shape: [1, 1, 3, 1]}}}
        reverse-tensor0-along: {most: 65551, expr: 'reverse(x, axis=[0, 1])', inputs: {x: {shape: [n, 3]}}}
        reverse-tensor1: {most: 65551, expr: 'reverse(x, axis=[0])', inputs: {x: {shape: [3, n]}}}
        reverse-tensor1-along: {most: 65551, expr: 'reverse(x, axis=[1])', inputs: {x: {shape: [3, n]}}}
        reverse_sequence-input0: {most: 65551, expr: 'reverse_sequence(x, y, seq_axis=1, batch_axis=0)', inputs: {x: {shape: [n, 3]}, y: {dtype: int32, shape: [n], range: [0, 3]}}}
        reverse_sequence-input1: {most: 65551, expr: 'reverse_sequence(x, y, seq_axis=0, batch_axis=1)', inputs: {x: {shape: [3, n]}, y: {dtype: int32, shape: [n], range: [0, 3]}}}
        rfft-input_tensor0: {most: 65551, expr: 'rfft(x, fft_length=[3])', inputs: {x: {shape: [n, 3]}}}
        rfft-input_tensor1: {most: 65551, expr: rfft(x), inputs: {x: {shape: [3, n]}}}
        rfft2d-input_tensor0: {most: 65551, expr: rfft2d(x), inputs: {x: {shape: [n, 3, 1]}}}
        rfft2d-input_tensor1: {most: 65551, expr: 'rfft2d(x, fft_length=[3, 8])', inputs: {x: {shape: [3, n, 1]}}}
        rfft2d-input_tensor2: {most: 65551, expr: 'rfft2d(x, fft_length=[3, 3])', inputs: {x: {shape: [3, 1, n]}}}
        rfft2d-result1: {most: 65551, expr: 'rfft2d(x, fft_length=[n, 5])', inputs: {x: {shape: [1, 3, 3]}}}
        rfft3d-input_tensor0: {most: 65551, expr: rfft3d(x), inputs: {x: {shape: [n, 2, 1, 1]}}}
        rfft3d-input_tensor1: {most: 65551, expr: rfft3d(x), inputs: {x: {shape: [1, n, 3, 1]}}}
        rfft3d-input_tensor2: {most: 65551, expr: 'rfft3d(x, fft_length=[5, 4, 2])', inputs: {x: {shape: [2, 1, n, 1]}}}
        rfft3d-input_tensor3: {most: 65551, expr: rfft3d(x), inputs: {x: {shape: [1, 3, 1, n]}}}
        rfft3d-result1: {most: 65551, expr: 'rfft3d(x, fft_length=[n, 3, 1])', inputs: {x: {shape: [2, 2, 3, 2]}}}
        rfft3d-result2: {most: 65551, expr: 'rfft3d(x, fft_length=[1, n, 9])', inputs: {x: {shape: [3, 1, 2, 1]}}}
        rgb_to_hsv-images0: {most: 65551, expr: rgb_to_hsv(x), inputs: {x: {shape: [n, 3]}}}
        right_shift-x0: {most: 65551, expr: x >> y, inputs: {x: {dtype: int32, shape: [n]}, y: {dtype: int32, shape: [n], range: [0, 7]}}}
        rint-x0: {most: 65551, expr: rint(x), inputs: {x: {shape: [n]}}}
        roll-input0: {most: 65551, expr: 'roll(x, shift=-5, axis=-1)', inputs: {x: {shape: [n, 3]}}}
        roll-input0-along: {most: 65551, expr: 'roll(x, shift=-1, axis=-2)', inputs: {x: {shape: [n, 3]}}}
        roll-input1-along: {most: 65551, expr: 'roll(x, shift=-2, axis=-1)', inputs: {x: {shape: [3, n]}}}
        round-x0: {most: 65551, expr: round(x), inputs: {x: {shape: [n]}}}
        rsqrt-x0: {most: 65551, expr: rsqrt(x), inputs: {x: {shape: [n]}}}
        scan-elems0: {most: 271, expr: 'scan(lambda t, u: t + u, x, y, reverse=True)', inputs: {x: {shape: [n, 3]}, y: {shape: [3]}}}
        scan-elems1: {most: 65551, expr: 'scan(lambda t, u: t - u, x, y, reverse=True)', inputs: {x: {shape: [3, n]}, y: {shape: [n]}}}
        scatter_add-indices0: {most: 65551, expr: '(lambda t: t)(scatter_add(x, y, z))', inputs: {x: {shape: [n, 3], as: variable}, y: {dtype: int32, shape: [n], generator: [distinct], range: [0, n - 1]}, z: {shape: [n, 3]}}}
        scatter_add-ref1: {most: 65551, expr: '(lambda t: t)(scatter_add(x, y, z))', inputs: {x: {shape: [3, n], as: variable}, y: {dtype: int32, shape: [3], generator: [distinct], range: [0, 2]}, z: {shape: [3, n]}}}
        scatter_max-indices0: {most: 65551, expr: '(lambda t: t)(scatter_max(x, y, z))', inputs: {x: {shape: [n, 3], as: variable}, y: {dtype: int32, shape: [n], generator: [distinct], range: [0, n - 1]}, z: {shape: [n, 3]}}}
        scatter_max-ref1: {most: 65551, expr: '(lambda t: t)(scatter_max(x, y, z))', inputs: {x: {shape: [3, n], as: variable}, y: {dtype: int32, shape: [3], generator: [distinct], range: [0, 2]}, z: {shape: [3, n]}}}
        scatter_min-indices0: {most: 65551, expr: '(lambda t: t)(scatter_min(x, y, z))', inputs: {x: {shape: [n, 3], as: variable}, y: {dtype: int32, shape: [n], generator: [distinct], range: [0, n - 1]}, z: {shape: [n, 3]}}}
        scatter_min-ref1: {most: 65551, expr: '(lambda t: t)(scatter_min(x, y, z))', inputs: {x: {shape: [3, n], as: variable}, y: {dtype: int32, shape: [3], generator: [distinct], range: [0, 2]}, z: {shape: [3, n]}}}
        scatter_mul-indices0: {most: 65551, expr: '(lambda t: t)(scatter_mul(x, y, z))', inputs: {x: {shape: [n, 3], as: variable}, y: {dtype: int32, shape: [n], generator: [distinct], range: [0, n - 1]}, z: {shape: [n, 3]}}}
        scatter_mul-ref1: {most: 65551, expr: '(lambda t: t)(scatter_mul(x, y, z))', inputs: {x: {shape: [3, n], as: variable}, y: {dtype: int32, shape: [3], generator: [distinct], range: [0, 2]}, z: {shape: [3, n]}}}
        scatter_nd-indices0: {most: 65551, expr: 'scatter_nd(x, y, shape=[1, 3])', inputs: {x: {dtype: int32, shape: [n, 1], range: [0, 0]}, y: {shape: [n, 3]}}}
        scatter_nd-result0: {most: 65551, expr: 'scatter_nd(x, y, shape=[n, 3])', inputs: {x: {dtype: int32, shape: [2, 1], range: [n - 8, n - 1]}, y: {shape: [2, 3]}}}
        scatter_nd-updates1: {most: 65551, expr: 'scatter_nd(x, y, shape=[2, n])', inputs: {x: {dtype: int32, shape: [3, 1], range: [0, 1]}, y: {shape: [3, n]}}}
        scatter_nd_add-indices0: {most: 65551, expr: '(lambda t: t)(scatter_nd_add(x, y, z))', inputs: {x: {shape: [n, 3], as: variable}, y: {dtype: int32, shape: [n, 1], generator: [distinct], range: [0, n - 1]}, z: {shape: [n, 3]}}}
        scatter_nd_add-ref1: {most: 65551, expr: '(lambda t: t)(scatter_nd_add(x, y, z))', inputs: {x: {shape: [3, n], as: variable}, y: {dtype: int32, shape: [3, 1], generator: [distinct], range: [0, 2]}, z: {shape: [3, n]}}}
        scatter_nd_sub-indices0: {most: 65551, expr: '(lambda t: t)(scatter_nd_sub(x, y, z))', inputs: {x: {shape: [n, 3], as: variable}, y: {dtype: int32, shape: [n, 1], generator: [distinct], range: [0, n - 1]}, z: {shape: [n, 3]}}}
        scatter_nd_sub-ref1: {most: 65551, expr: '(lambda t: t)(scatter_nd_sub(x, y, z))', inputs: {x: {shape: [3, n], as: variable}, y: {dtype: int32, shape: [3, 1], generator: [distinct], range: [0, 2]}, z: {shape: [3, n]}}}
        scatter_nd_update-indices0: {most: 65551, expr: '(lambda t: t)(scatter_nd_update(x, y, z))', inputs: {x: {shape: [n, 3], as: variable}, y: {dtype: int32, shape: [n, 1], generator: [distinct], range: [0, n - 1]}, z: {shape: [n, 3]}}}
        scatter_nd_update-ref1: {most: 65551, expr: '(lambda t: t)(scatter_nd_update(x, y, z))', inputs: {x: {shape: [3, n], as: variable}, y: {dtype: int32, shape: [3, 1], generator: [distinct], range: [0, 2]}, z: {shape: [3, n]}}}
        scatter_sub-indices0: {most: 65551, expr: '(lambda t: t)(scatter_sub(x, y, z))', inputs: {x: {shape: [n, 3], as: variable}, y: {dtype: int32, shape: [n], generator: [distinct], range: [0, n - 1]}, z: {shape: [n, 3]}}}
        scatter_sub-ref1: {most: 65551, expr: '(lambda t: t)(scatter_sub(x, y, z))', inputs: {x: {shape: [3, n], as: variable}, y: {dtype: int32, shape: [3], generator: [distinct], range: [0, 2]}, z: {shape: [3, n]}}}
        scatter_update-indices0: {most: 65551, expr: '(lambda t: t)(scatter_update(x, y, z))', inputs: {x: {shape: [n, 3], as: variable}, y: {dtype: int32, shape: [n], generator: [distinct], range: [0, n - 1]}, z: {shape: [n, 3]}}}
        scatter_update-ref1: {most: 65551, expr: '(lambda t: t)(scatter_update(x, y, z))', inputs: {x: {shape: [3, n], as: variable}, y: {dtype: int32, shape: [3], generator: [distinct], range: [0, 2]}, z: {shape: [3, n]}}}
        searchsorted-sorted_sequence0: {most: 65551, expr: 'searchsorted(sort(x), y)', inputs: {x: {shape: [n, 1]}, y: {shape: [n, 3]}}}
        searchsorted-sorted_sequence1: {most: 65551, expr: 'searchsorted(sort(x), y, side=''right'')', inputs: {x: {shape: [3, n]}, y: {shape: [3, 2]}}}
        searchsorted-values1: {most: 65551, expr: 'searchsorted(sort(x), y)', inputs: {x: {shape: [2, 1]}, y: {shape: [2, n]}}}
        selu-x0: {most: 65551, expr: selu(x), inputs: {x: {shape: [n]}}}
        set_diag-input0: {most: 65551, expr: 'set_diag(x, y, k=-2)', inputs: {x: {shape: [n, 3]}, y: {shape: [3]}}}
        set_diag-input1: {most: 65551, expr: 'set_diag(x, y, k=-1, align=''RIGHT_RIGHT'')', inputs: {x: {shape: [3, n]}, y: {shape: [2]}}}
        sigmoid-x0: {most: 65551, expr: sigmoid(x), inputs: {x: {shape: [n]}}}
        sign-x0: {most: 65551, expr: sign(x), inputs: {x: {shape: [n]}}}
        silu-x0: {most: 65551, expr: silu(x), inputs: {x: {shape: [n]}}}
        sin-x0: {most: 65551, expr: sin(x), inputs: {x: {shape: [n]}}}
        sinh-x0: {most: 65551, expr: sinh(x), inputs: {x: {shape: [n]}}}
        slice-input_0: {most: 65551, expr: 'slice(x, begin=[n // 2 - 2, 1], size=[n // 2 + 1, -1])', inputs: {x: {shape: [n, 3]}}}
        slice-input_1: {most: 65551, expr: 'slice(x, begin=[0, n // 2], size=[2, n // 2 + 1])', inputs: {x: {shape: [3, n]}}}
        slogdet-input0: {most: 271, expr: '(lambda t: (t[0], t[1]))(slogdet(x))', inputs: {x: {shape: [n, n]}}}
        slogdet-input1: {most: 271, expr: '(lambda t: (t[0], t[1]))(slogdet(x))', inputs: {x: {shape: [1, n, n]}}}
        softmax-logits0: {most: 65551, expr: 'softmax(x, axis=1)', inputs: {x: {shape: [n, 3]}}}
        softmax-logits0-along: {most: 65551, expr: 'softmax(x, axis=0)', inputs: {x: {shape: [n, 3]}}}
        softmax-logits1-along: {most: 65551, expr: 'softmax(x, axis=1)', inputs: {x: {shape: [3, n]}}}
        softmax_cross_entropy_with_logits-labels0: {most: 65551, expr: 'softmax_cross_entropy_with_logits(x, y)', inputs: {x: {shape: [n, 3], range: [0, 1]}, y: {shape: [n, 3]}}}
        softmax_cross_entropy_with_logits-labels1-along: {most: 65551, expr: 'softmax_cross_entropy_with_logits(x, y)', inputs: {x: {shape: [3, n], range: [0, 1]}, y: {shape: [3, n]}}}
        softplus-x0: {most: 65551, expr: softplus(x), inputs: {x: {shape: [n]}}}
        softsign-x0: {most: 65551, expr: softsign(x), inputs: {x: {shape: [n]}}}
        solve-matrix0: {most: 271, expr: 'solve(x, y)', inputs: {x: {shape: [n, n]}, y: {shape: [n, 2]}}}
        solve-matrix1: {most: 271, expr: 'solve(x, y)', inputs: {x: {shape: [1, n, n]}, y: {shape: [1, n, 2]}}}
        solve-rhs2: {most: 65551, expr: 'solve(x, y)', inputs: {x: {shape: [3, 1, 1]}, y: {shape: [3, 1, n]}}}
        sort-values0: {most: 65551, expr: sort(x), inputs: {x: {shape: [n, 3]}}}
        sort-values0-along: {most: 65551, expr: 'sort(x, axis=0)', inputs: {x: {shape: [n, 3]}}}
        sort-values1-along: {most: 65551, expr: 'sort(x, axis=-1)', inputs: {x: {shape: [3, n]}}}
        space_to_batch-input0: {most: 65551, expr: 'space_to_batch(x, block_shape=[1], paddings=[[1, 0]])', inputs: {x: {shape: [n, 2, 1]}}}
        space_to_batch-input1: {most: 65551, expr: 'space_to_batch(x, block_shape=[2], paddings=[[0, 1]])', inputs: {x: {shape: [1, n, 3]}}}
        space_to_batch-input2: {most: 65551, expr: 'space_to_batch(x, block_shape=[1, 1], paddings=[[1, 0], [1, 0]])', inputs: {x: {shape: [1, 2, n]}}}
        space_to_depth-input0: {most: 65551, expr: 'space_to_depth(x, block_size=2)', inputs: {x: {shape: [n, 2, 2, 1]}}}
        space_to_depth-input1: {most: 65551, expr: 'space_to_depth(x, block_size=2)', inputs: {x: {shape: [2, 2 * n, 2, 1]}}}
        space_to_depth-input2: {most: 65551, expr: 'space_to_depth(x, block_size=2)', inputs: {x: {shape: [1, 6, 2 * n, 1]}}}
        space_to_depth-input3: {most: 65551, expr: 'space_to_depth(x, block_size=2)', inputs: {x: {shape: [1, 4, 2, n]}}}
        sparse_softmax_cross_entropy_with_logits-labels0: {most: 65551, expr: 'sparse_softmax_cross_entropy_with_logits(x, y)', inputs: {x: {dtype: int32, shape: [n], range: [0, 2]}, y: {shape: [n, 3]}}}
        sparse_softmax_cross_entropy_with_logits-logits1: {most: 65551, expr: 'sparse_softmax_cross_entropy_with_logits(x, y)', inputs: {x: {dtype: int32, shape: [3], range: [n - 8, n - 1]}, y: {shape: [3, n]}}}
        split-value0-along: {most: 65551, expr: '(lambda t: (t[0], t[1]))(split(x, num_or_size_splits=[1, -1], axis=0))', inputs: {x: {shape: [n, 3]}}}
        split-value1: {most: 65551, expr: '(lambda t: (t[0], t[1], t[2]))(split(x, num_or_size_splits=3, axis=-2))', inputs: {x: {shape: [3, n]}}}
        split-value1-along: {most: 65551, expr: '(lambda t: (t[0], t[1]))(split(x, num_or_size_splits=[1, -1], axis=1))', inputs: {x: {shape: [3, n]}}}
        sqrt-x0: {most: 65551, expr: sqrt(x), inputs: {x: {shape: [n]}}}
        square-x0: {most: 65551, expr: square(x), inputs: {x: {shape: [n]}}}
        squared_difference-x0: {most: 65551, expr: 'squared_difference(x, y)', inputs: {x: {shape: [1]}, y: {shape: [n]}}}
        squeeze-input0: {most: 65551, expr: squeeze(x), inputs: {x: {shape: [n, 3]}}}
        squeeze-input1: {most: 65551, expr: squeeze(x), inputs: {x: {shape: [3, n]}}}
        stack-values0-along: {most: 65551, expr: 'stack([x, x, x])', inputs: {x: {shape: [n, 1]}}}
        stack-values1: {most: 65551, expr: 'stack([x, x, y], axis=0)', inputs: {x: {shape: [1, n]}, y: {shape: [1, n]}}}
        stack-values1-along: {most: 65551, expr: 'stack([x, x, x], axis=-1)', inputs: {x: {shape: [1, n]}}}
        subtract-x0: {most: 65551, expr: x - y, inputs: {x: {shape: [n]}, y: {shape: [n]}}}
        svd-tensor0: {most: 271, expr: '(lambda t: (t[0], t[1], t[2]))(svd(x))', inputs: {x: {shape: [n, 3]}}}
        svd-tensor1: {most: 271, expr: '(lambda t: (t[0], t[1], t[2]))(svd(x))', inputs: {x: {shape: [3, n]}}}
        switch_case-x0: {most: 65551, expr: 'switch_case(x, [lambda: y + z, lambda: y - w])', inputs: {x: {dtype: int32, shape: [], range: [0, 3]}, y: {shape: [n, 3]}, z: {shape: []}, w: {shape: []}}}
        switch_case-x1: {most: 65551, expr: 'switch_case(x, [lambda: y + z, lambda: minimum(y, -0.5), lambda: y / w])', inputs: {x: {dtype: int32, shape: [], range: [0, 3]}, y: {shape: [3, n]}, z: {shape: [3, n]}, w: {shape: []}}}
        tan-x0: {most: 65551, expr: tan(x), inputs: {x: {shape: [n]}}}
        tanh-x0: {most: 65551, expr: tanh(x), inputs: {x: {shape: [n]}}}
        tensor_diag-diagonal0: {most: 271, expr: tensor_diag(x), inputs: {x: {shape: [n]}}}
        tensor_diag_part-input0: {most: 271, expr: tensor_diag_part(x), inputs: {x: {shape: [n, n]}}}
        tensor_scatter_nd_add-indices0: {most: 65551, expr: 'tensor_scatter_nd_add(x, y, z)', inputs: {x: {shape: [n, 3]}, y: {dtype: int32, shape: [n, 1], generator: [distinct], range: [0, n - 1]}, z: {shape: [n, 3]}}}
        tensor_scatter_nd_add-tensor1: {most: 65551, expr: 'tensor_scatter_nd_add(x, y, z)', inputs: {x: {shape: [3, n]}, y: {dtype: int32, shape: [1, 1], generator: [distinct], range: [0, 2]}, z: {shape: [1, n]}}}
        tensor_scatter_nd_max-indices0: {most: 65551, expr: 'tensor_scatter_nd_max(x, y, z)', inputs: {x: {shape: [n, 3]}, y: {dtype: int32, shape: [n - 1, 1], generator: [distinct], range: [0, n - 1]}, z: {shape: [n - 1, 3]}}}
        tensor_scatter_nd_max-tensor1: {most: 65551, expr: 'tensor_scatter_nd_max(x, y, z)', inputs: {x: {shape: [3, n]}, y: {dtype: int32, shape: [1, 1], generator: [distinct], range: [0, 2]}, z: {shape: [1, n]}}}
        tensor_scatter_nd_min-indices0: {most: 65551, expr: 'tensor_scatter_nd_min(x, y, z)', inputs: {x: {shape: [n, 3]}, y: {dtype: int32, shape: [n - 2, 1], generator: [distinct], range: [0, n - 1]}, z: {shape: [n - 2, 3]}}}
        tensor_scatter_nd_min-tensor1: {most: 65551, expr: 'tensor_scatter_nd_min(x, y, z)', inputs: {x: {shape: [3, n]}, y: {dtype: int32, shape: [1, 1], generator: [distinct], range: [0, 2]}, z: {shape: [1, n]}}}
        tensor_scatter_nd_sub-indices0: {most: 65551, expr: 'tensor_scatter_nd_sub(x, y, z)', inputs: {x: {shape: [n, 3]}, y: {dtype: int32, shape: [n - 1, 1], generator: [distinct], range: [0, n - 1]}, z: {shape: [n - 1, 3]}}}
        tensor_scatter_nd_sub-tensor1: {most: 65551, expr: 'tensor_scatter_nd_sub(x, y, z)', inputs: {x: {shape: [3, n]}, y: {dtype: int32, shape: [2, 1], generator: [distinct], range: [0, 2]}, z: {shape: [2, n]}}}
        tensor_scatter_nd_update-indices0: {most: 65551, expr: 'tensor_scatter_nd_update(x, y, z)', inputs: {x: {shape: [n, 3]}, y: {dtype: int32, shape: [n - 1, 1], generator: [distinct], range: [0, n - 1]}, z: {shape: [n - 1, 3]}}}
        tensor_scatter_nd_update-tensor1: {most: 65551, expr: 'tensor_scatter_nd_update(x, y, z)', inputs: {x: {shape: [3, n]}, y: {dtype: int32, shape: [3, 1], generator: [distinct], range: [0, 2]}, z: {shape: [3, n]}}}
        tile-input0: {most: 65551, expr: 'tile(x, multiples=[1, 3])', inputs: {x: {shape: [n, 1]}}}
        tile-input1: {most: 65551, expr: 'tile(x, multiples=[3, 1])', inputs: {x: {shape: [1, n]}}}
        tile-result0: {most: 65551, expr: 'tile(x, multiples=[n, 3])', inputs: {x: {shape: [1, 1]}}}
        tile-result1: {most: 65551, expr: 'tile(x, multiples=[1, n])', inputs: {x: {shape: [1, 2]}}}
        top_k-input0: {most: 65551, expr: '(lambda t: (t[0], t[1]))(top_k(x))', inputs: {x: {shape: [n, 3]}}}
        top_k-input1: {most: 65551, expr: '(lambda t: (t[0], t[1]))(top_k(x, k=2))', inputs: {x: {shape: [3, n]}}}
        transpose-a0: {most: 65551, expr: transpose(x), inputs: {x: {shape: [n, 3]}}}
        transpose-a1: {most: 65551, expr: transpose(x), inputs: {x: {shape: [3, n]}}}
        triangular_solve-matrix0: {most: 271, expr: 'triangular_solve(x, y, lower=False)', inputs: {x: {shape: [n, n]}, y: {shape: [n, 2]}}}
        triangular_solve-matrix1: {most: 271, expr: 'triangular_solve(x, y)', inputs: {x: {shape: [1, n, n]}, y: {shape: [1, n, 1]}}}
        triangular_solve-rhs2: {most: 65551, expr: 'triangular_solve(x, y, lower=False)', inputs: {x: {shape: [3, 1, 1]}, y: {shape: [3, 1, n]}}}
        tridiagonal_matmul-diagonals0: {most: 65551, expr: 'tridiagonal_matmul(x, y)', inputs: {x: {shape: [n, 3, 1]}, y: {shape: [n, 1, 2]}}}
        tridiagonal_matmul-diagonals2: {most: 65551, expr: 'tridiagonal_matmul(x, y)', inputs: {x: {shape: [1, 3, n]}, y: {shape: [1, n, 3]}}}
        tridiagonal_matmul-rhs2: {most: 65551, expr: 'tridiagonal_matmul(x, y)', inputs: {x: {shape: [1, 3, 3]}, y: {shape: [1, 3, n]}}}
        tridiagonal_solve-diagonals0: {most: 65551, expr: 'tridiagonal_solve(x, y, partial_pivoting=False)', inputs: {x: {shape: [n, 3, 1]}, y: {shape: [n, 1, 2]}}}
        tridiagonal_solve-diagonals2: {most: 271, expr: 'tridiagonal_solve(x, y, partial_pivoting=False)', inputs: {x: {shape: [1, 3, n]}, y: {shape: [1, n, 3]}}}
        tridiagonal_solve-rhs2: {most: 65551, expr: 'tridiagonal_solve(x, y, partial_pivoting=False)', inputs: {x: {shape: [3, 3, 1]}, y: {shape: [3, 1, n]}}}
        truediv-x0: {most: 65551, expr: 'truediv(x, x)', inputs: {x: {shape: [n]}}}
        truncatediv-x0: {most: 271, expr: 'truncatediv(x, y)', inputs: {x: {shape: [n]}, y: {shape: [n]}}}
        truncatemod-x0: {most: 65551, expr: 'truncatemod(x, x)', inputs: {x: {shape: [n]}}}
        unique-x0: {most: 65551, expr: '(lambda t: (t[0], t[1]))(unique(x))', inputs: {x: {shape: [n]}}}
        unravel_index-indices0: {most: 65551, expr: 'unravel_index(x, dims=[4, 3])', inputs: {x: {dtype: int32, shape: [n], range: [0, 11]}}}
        unsorted_segment_max-data0: {most: 65551, expr: 'unsorted_segment_max(x, y, num_segments=4)', inputs: {x: {shape: [n, 3]}, y: {dtype: int32, shape: [n], range: [0, 2]}}}
        unsorted_segment_max-data1: {most: 65551, expr: 'unsorted_segment_max(x, y, num_segments=3)', inputs: {x: {shape: [2, n]}, y: {dtype: int32, shape: [2], range: [0, 2]}}}
        unsorted_segment_max-result0: {most: 65551, expr: 'unsorted_segment_max(x, y, num_segments=n)', inputs: {x: {shape: [2, 3]}, y: {dtype: int32, shape: [2], range: [n - 8, n - 1]}}}
        unsorted_segment_min-data0: {most: 65551, expr: 'unsorted_segment_min(x, y, num_segments=4)', inputs: {x: {shape: [n, 3]}, y: {dtype: int32, shape: [n], range: [0, 2]}}}
        unsorted_segment_min-data1: {most: 65551, expr: 'unsorted_segment_min(x, y, num_segments=3)', inputs: {x: {shape: [2, n]}, y: {dtype: int32, shape: [2], range: [0, 2]}}}
        unsorted_segment_min-result0: {most: 65551, expr: 'unsorted_segment_min(x, y, num_segments=n + 1)', inputs: {x: {shape: [3, 3]}, y: {dtype: int32, shape: [3], range: [n - 8, n - 1]}}}
        unsorted_segment_prod-data0: {most: 65551, expr: 'unsorted_segment_prod(x, y, num_segments=4)', inputs: {x: {shape: [n, 3]}, y: {dtype: int32, shape: [n], range: [0, 2]}}}
        unsorted_segment_prod-data1: {most: 65551, expr: 'unsorted_segment_prod(x, y, num_segments=3)', inputs: {x: {shape: [3, n]}, y: {dtype: int32, shape: [3], range: [0, 2]}}}
        unsorted_segment_prod-result0: {most: 65551, expr: 'unsorted_segment_prod(x, y, num_segments=n)', inputs: {x: {shape: [1, 3]}, y: {dtype: int32, shape: [1], range: [n - 8, n - 1]}}}
        unsorted_segment_sum-data0: {most: 65551, expr: 'unsorted_segment_sum(x, y, num_segments=4)', inputs: {x: {shape: [n, 3]}, y: {dtype: int32, shape: [n], range: [0, 2]}}}
        unsorted_segment_sum-data1: {most: 65551, expr: 'unsorted_segment_sum(x, y, num_segments=2)', inputs: {x: {shape: [3, n]}, y: {dtype: int32, shape: [3], range: [0, 1]}}}
        unsorted_segment_sum-result0: {most: 65551, expr: 'unsorted_segment_sum(x, y, num_segments=n)', inputs: {x: {shape: [2, 3]}, y: {dtype: int32, shape: [2], range: [n - 8, n - 1]}}}
        unstack-value0: {most: 65551, expr: '(lambda t: (t[0], t[1], t[2]))(unstack(x, num=3, axis=1))', inputs: {x: {shape: [n, 3]}}}
        unstack-value1: {most: 65551, expr: '(lambda t: (t[0], t[1], t[2]))(unstack(x, num=3, axis=-2))', inputs: {x: {shape: [3, n]}}}
        where-x0: {most: 65551, expr: 'where(x, y, y)', inputs: {x: {dtype: bool, shape: [n]}, y: {shape: [n]}}}
        while_loop-loop_vars0: {most: 65551, expr: '(lambda t4: (t4[0], t4[1]))(while_loop(lambda t, u: t < 3, lambda v, t3: [v + 1, t3 + 8.0], [0, x], maximum_iterations=3))', inputs: {x: {shape: [n, 3]}}}
        while_loop-loop_vars1: {most: 65551, expr: '(lambda t4: (t4[0], t4[1]))(while_loop(lambda t, u: t < 1, lambda v, t3: [v + 1, t3 - 2.0], [0, x], maximum_iterations=3))', inputs: {x: {shape: [3, n]}}}
        while_loop-x0: {most: 65551, expr: '(lambda t4: (t4[0], t4[1]))(while_loop(lambda t, u: t < 2, lambda v, t3: [v + 1, t3 * y], [0, x], maximum_iterations=3))', inputs: {x: {shape: [n, 3]}, y: {shape: []}}}
        while_loop-x1: {most: 65551, expr: '(lambda t4: (t4[0], t4[1]))(while_loop(lambda t, u: t < 3, lambda v, t3: [v + 1, t3 * y], [0, x], maximum_iterations=3))', inputs: {x: {shape: [3, n]}, y: {shape: [3, n]}}}
        xdivy-x0: {most: 65551, expr: 'xdivy(x, x)', inputs: {x: {shape: [n]}}}
        xla.broadcast_helper-lhs0: {most: 65551, expr: '(lambda t: (t[0], t[1]))(xla.broadcast_helper(x, y, broadcast_dims=[0]))', inputs: {x: {shape: [n, 3]}, y: {shape: [n]}}}
        xla.broadcast_helper-lhs1: {most: 65551, expr: '(lambda t: (t[0], t[1]))(xla.broadcast_helper(x, y, broadcast_dims=[1]))', inputs: {x: {shape: [3, n]}, y: {shape: [n]}}}
        xla.cond-x0: {most: 65551, expr: 'xla.cond(x, lambda: y * z, lambda: y - w)', inputs: {x: {dtype: bool, shape: []}, y: {shape: [n, 3]}, z: {shape: [n, 3]}, w: {shape: []}}}
        xla.cond-x1: {most: 65551, expr: 'xla.cond(x, lambda: y / y, lambda: minimum(y, z))', inputs: {x: {dtype: bool, shape: []}, y: {shape: [3, n]}, z: {shape: []}}}
        xla.conv-lhs0: {most: 65551, expr: 'xla.conv(x, y, window_strides=[2, 2], padding=[[0, 1], [-1, 1]], lhs_dilation=[2, 1], rhs_dilation=[1, 1], dimension_numbers=''1f0b_0o1i->b10f'')', inputs: {x: {shape: [n, 1, 1, 2]}, y: {shape: [1, 1, 2, 1]}}}
        xla.conv-lhs1: {most: 65551, expr: 'xla.conv(x, y, window_strides=[2, 1], padding=[[-1, 1], [-1, 1]], lhs_dilation=[2, 1], rhs_dilation=[1, 1], dimension_numbers=''0f1b_o01i->1f0b'')', inputs: {x: {shape: [3, n, 1, 3]}, y: {shape: [2, 1, 1, n]}}}
        xla.conv-lhs2: {most: 65551, expr: 'xla.conv(x, y, window_strides=[1, 1], padding=[[1, 2], [-1, 1]], lhs_dilation=[2, 1], rhs_dilation=[1, 2], dimension_numbers=''b01f_o1i0->fb10'')', inputs: {x: {shape: [1, 3, n, 1]}, y: {shape: [2, 1, 1, 2]}}}
        xla.conv-lhs2.2: {most: 271, expr: 'xla.conv(x, y, window_strides=[2, 2], padding=[[2, 2], [0, 1]], lhs_dilation=[1, 1], rhs_dilation=[1, 1], dimension_numbers=''0bf1_0i1o->10bf'')', inputs: {x: {shape: [2, 3, n, 1]}, y: {shape: [1, n, 2, 3]}}}
        xla.conv-lhs3: {most: 65551, expr: 'xla.conv(x, y, window_strides=[2, 2], padding=[[1, 0], [0, 2]], lhs_dilation=[2, 2], rhs_dilation=[1, 2], dimension_numbers=''f1b0_i1o0->fb10'')', inputs: {x: {shape: [1, 3, 1, n]}, y: {shape: [1, 2, 1, 3]}}}
        xla.conv-lhs3.2: {most: 271, expr: 'xla.conv(x, y, window_strides=[1, 1], padding=[[2, 1], [0, 2]], lhs_dilation=[1, 1], rhs_dilation=[1, 1], dimension_numbers=''0b1f_1oi0->fb10'')', inputs: {x: {shape: [2, 2, 2, n]}, y: {shape: [1, 2, n, 3]}}}
        xla.conv-rhs0: {most: 65551, expr: 'xla.conv(x, y, window_strides=[1, 1], padding=[[2, 1], [-1, 1]], lhs_dilation=[1, 1], rhs_dilation=[1, 1], dimension_numbers=''fb01_oi01->01fb'')', inputs: {x: {shape: [2, 1, 2, 2]}, y: {shape: [n, 2, 1, 1]}}}
        xla.dot_general-lhs0: {most: 65551, expr: 'xla.dot_general(x, y, lhs_contracting_dimensions=[0, 1], rhs_contracting_dimensions=[1, 2], lhs_batch_dimensions=[], rhs_batch_dimensions=[])', inputs: {x: {shape: [n, 3]}, y: {shape: [1, n, 3]}}}
        xla.dot_general-lhs0.2: {most: 65551, expr: 'xla.dot_general(x, y, lhs_contracting_dimensions=[0], rhs_contracting_dimensions=[2], lhs_batch_dimensions=[1], rhs_batch_dimensions=[0])', inputs: {x: {shape: [n, 1]}, y: {shape: [1, 3, n]}}}
        xla.dot_general-lhs1: {most: 65551, expr: 'xla.dot_general(x, y, lhs_contracting_dimensions=[0, 1], rhs_contracting_dimensions=[1, 0], lhs_batch_dimensions=[], rhs_batch_dimensions=[])', inputs: {x: {shape: [3, n]}, y: {shape: [n, 3]}}}
        xla.dynamic_slice-input0: {most: 65551, expr: 'xla.dynamic_slice(x, y, size_indices=[n - 1, 3])', inputs: {x: {shape: [n, 3]}, y: {dtype: int32, shape: [2], range: [n - 8, n - 1]}}}
        xla.dynamic_slice-input1: {most: 65551, expr: 'xla.dynamic_slice(x, y, size_indices=[2, 1])', inputs: {x: {shape: [3, n]}, y: {dtype: int32, shape: [2], range: [n - 8, n - 1]}}}
        xla.dynamic_update_slice-input0: {most: 65551, expr: 'xla.dynamic_update_slice(x, y, z)', inputs: {x: {shape: [n, 3]}, y: {shape: [n, 1]}, z: {dtype: int32, shape: [2], range: [n - 8, n - 1]}}}
        xla.dynamic_update_slice-input1: {most: 65551, expr: 'xla.dynamic_update_slice(x, y, z)', inputs: {x: {shape: [3, n]}, y: {shape: [3, n]}, z: {dtype: int32, shape: [2], range: [n - 8, n - 1]}}}
        xla.einsum-a0: {most: 65551, expr: 'xla.einsum(x, y, equation=''ij,jk->ik'')', inputs: {x: {shape: [n, 3]}, y: {shape: [3, 2]}}}
        xla.einsum-a1: {most: 65551, expr: 'xla.einsum(x, y, equation=''ij,jk->ki'')', inputs: {x: {shape: [2, n]}, y: {shape: [n, 3]}}}
        xla.einsum-b1: {most: 65551, expr: 'xla.einsum(x, y, equation=''ij,jk->ki'')', inputs: {x: {shape: [3, 2]}, y: {shape: [2, n]}}}
        xla.gather-operand0: {most: 65551, expr: 'xla.gather(x, y, slice_sizes=[n - 3, 1], offset_dims=[0, 1], collapsed_slice_dims=[], start_index_map=[0], index_vector_dim=1)', inputs: {x: {shape: [n, 1]}, y: {dtype: int32, shape: [3, 1], range: [n - 8, n - 1]}}}
        xla.gather-operand1: {most: 65551, expr: 'xla.gather(x, y, slice_sizes=[1, n - 2], offset_dims=[0], collapsed_slice_dims=[0], start_index_map=[0], index_vector_dim=1)', inputs: {x: {shape: [2, n]}, y: {dtype: int32, shape: [3, 1], range: [0, 1]}}}
        xla.gather-start_indices0: {most: 65551, expr: 'xla.gather(x, y, slice_sizes=[1, 3], offset_dims=[0], collapsed_slice_dims=[0], start_index_map=[0], index_vector_dim=1)', inputs: {x: {shape: [1, 3]}, y: {dtype: int32, shape: [n, 1], range: [0, 0]}}}
        xla.key_value_sort-keys0: {most: 65551, expr: '(lambda t: (t[0], t[1]))(xla.key_value_sort(x, y))', inputs: {x: {shape: [n, 3]}, y: {shape: [n, 3]}}}
        xla.key_value_sort-keys1: {most: 271, expr: '(lambda t: (t[0], t[1]))(xla.key_value_sort(x, y))', inputs: {x: {shape: [3, n]}, y: {shape: [3, n]}}}
        xla.optimization_barrier-input0: {most: 65551, expr: 'xla.optimization_barrier([x])[0]', inputs: {x: {shape: [n, 3]}}}
        xla.optimization_barrier-input1: {most: 65551, expr: 'xla.optimization_barrier([x])[0]', inputs: {x: {shape: [3, n]}}}
        xla.pad-result0: {most: 65551, expr: 'xla.pad(x, y, padding_low=[n, 0], padding_high=[0, 0], padding_interior=[0, 1])', inputs: {x: {shape: [1, 2]}, y: {shape: []}}}
        xla.pad-result1: {most: 65551, expr: 'xla.pad(x, y, padding_low=[0, n], padding_high=[2, 2], padding_interior=[0, 0])', inputs: {x: {shape: [1, 2]}, y: {shape: []}}}
        xla.pad-x0: {most: 65551, expr: 'xla.pad(x, y, padding_low=[-1, 0], padding_high=[2, 0], padding_interior=[0, 1])', inputs: {x: {shape: [n, 2]}, y: {shape: []}}}
        xla.pad-x1: {most: 65551, expr: 'xla.pad(x, y, padding_low=[-1, 2], padding_high=[-1, 1], padding_interior=[1, 2])', inputs: {x: {shape: [2, n]}, y: {shape: []}}}
        xla.reduce-input0: {most: 65551, expr: 'xla.reduce(x, inf, dimensions_to_reduce=[1], reducer=''minimum'')', inputs: {x: {shape: [n, 3]}}}
        xla.reduce-input1: {most: 65551, expr: 'xla.reduce(x, 0.0, dimensions_to_reduce=[0], reducer=''add'')', inputs: {x: {shape: [3, n]}}}
        xla.reduce_precision-operand0: {most: 65551, expr: 'xla.reduce_precision(x, exponent_bits=5, mantissa_bits=10)', inputs: {x: {shape: [n, 3]}}}
        xla.reduce_precision-operand1: {most: 65551, expr: 'xla.reduce_precision(x, exponent_bits=5, mantissa_bits=6)', inputs: {x: {shape: [3, n]}}}
        xla.reduce_window-operand0: {most: 65551, expr: 'xla.reduce_window(x, inf, reducer=''minimum'', window_dimensions=[2, 1], window_strides=[1, 1], window_dilations=[2, 1], padding=[[1, 0], [1, 0]])', inputs: {x: {shape: [n, 2]}}}
        xla.reduce_window-operand1: {most: 65551, expr: 'xla.reduce_window(x, inf, reducer=''minimum'', window_dimensions=[3, 1], window_strides=[1, 2], window_dilations=[1, 2], padding=[[1, 0], [1, 0]])', inputs: {x: {shape: [3, n]}}}
        xla.scatter-operand0: {most: 65551, expr: 'xla.scatter(x, y, z, update_computation=''maximum'', update_window_dims=[0], inserted_window_dims=[0], scatter_dims_to_operand_dims=[0], index_vector_dim=1)', inputs: {x: {shape: [n, 3]}, y: {dtype: int32, shape: [n - 2, 1], generator: [distinct], range: [0, n - 1]}, z: {shape: [2, n - 2]}}}
        xla.scatter-operand0.2: {most: 65551, expr: 'xla.scatter(x, y, z, update_computation=''multiply'', update_window_dims=[1], inserted_window_dims=[0], scatter_dims_to_operand_dims=[0], index_vector_dim=1)', inputs: {x: {shape: [n, 3]}, y: {dtype: int32, shape: [n - 3, 1], generator: [distinct], range: [0, n - 1]}, z: {shape: [n - 3, 2]}}}
        xla.scatter-operand1: {most: 65551, expr: 'xla.scatter(x, y, z, update_computation=''update'', update_window_dims=[1], inserted_window_dims=[1], scatter_dims_to_operand_dims=[1], index_vector_dim=1)', inputs: {x: {shape: [3, n]}, y: {dtype: int32, shape: [n - 2, 1], generator: [distinct], range: [0, n - 1]}, z: {shape: [n - 2, 1]}}}
        xla.select_and_scatter-operand0: {most: 65551, expr: 'xla.select_and_scatter(x, window_dimensions=[2, 3], window_strides=[1, 2], padding=[[0, 0], [1, 1]], source=y)', inputs: {x: {shape: [n, 3]}, y: {shape: [n - 1, 2]}}}
        xla.select_and_scatter-operand1: {most: 65551, expr: 'xla.select_and_scatter(x, window_dimensions=[2, 1], window_strides=[2, 1], padding=[[1, 0], [0, 1]], source=y)', inputs: {x: {shape: [3, n]}, y: {shape: [2, n + 1]}}}
        xla.self_adjoint_eig-tensor0: {most: 65551, expr: '(lambda t: (t[0], t[1]))(xla.self_adjoint_eig(x, lower=True, max_iter=100, epsilon=1e-07))', inputs: {x: {shape: [n, 2, 2]}}}
        xla.self_adjoint_eig-tensor0.2: {most: 271, expr: '(lambda t: (t[0], t[1]))(xla.self_adjoint_eig(x, lower=True, max_iter=100, epsilon=1e-07))', inputs: {x: {shape: [n, n]}}}
        xla.self_adjoint_eig-tensor1: {most: 271, expr: '(lambda t: (t[0], t[1]))(xla.self_adjoint_eig(x, lower=True, max_iter=100, epsilon=1e-07))', inputs: {x: {shape: [1, n, n]}}}
        xla.sharding-input0: {most: 65551, expr: xla.sharding(x), inputs: {x: {shape: [n, 3]}}}
        xla.sharding-input1: {most: 65551, expr: xla.sharding(x), inputs: {x: {shape: [3, n]}}}
        xla.sort-input0: {most: 65551, expr: xla.sort(x), inputs: {x: {shape: [n, 3]}}}
        xla.sort-input1: {most: 65551, expr: xla.sort(x), inputs: {x: {shape: [3, n]}}}
        xla.svd-tensor0: {most: 271, expr: '(lambda t: (t[0], t[1], t[2]))(xla.svd(x, max_iter=100, epsilon=1e-07))', inputs: {x: {shape: [n, 3]}}}
        xla.svd-tensor1: {most: 271, expr: '(lambda t: (t[0], t[1], t[2]))(xla.svd(x, max_iter=100, epsilon=1e-07))', inputs: {x: {shape: [3, n]}}}
        xla.variadic_reduce-inputs0: {most: 65551, expr: '(lambda t: (t[0], t[1]))(xla.variadic_reduce([x, y], init_values=[1, inf], dimensions_to_reduce=[0], reducers=[''multiply'', ''minimum'']))', inputs: {x: {shape: [n, 3]}, y: {shape: [n, 3]}}}
        xla.variadic_reduce-inputs1: {most: 65551, expr: '(lambda t: (t[0], t[1]))(xla.variadic_reduce([x, y], init_values=[1, 1], dimensions_to_reduce=[0, 1], reducers=[''multiply'', ''multiply''], version=2))', inputs: {x: {shape: [3, n]}, y: {shape: [3, n]}}}
        xla.variadic_sort-inputs0: {most: 65551, expr: '(lambda t: (t[0], t[1]))(xla.variadic_sort([x, y], dimension=0, comparator=''less''))', inputs: {x: {shape: [n, 3]}, y: {shape: [n, 3]}}}
        xla.variadic_sort-inputs1: {most: 65551, expr: '(lambda t: (t[0], t[1]))(xla.variadic_sort([x, y], dimension=-2, comparator=''less'', is_stable=True))', inputs: {x: {shape: [3, n]}, y: {shape: [3, n]}}}
        xla.while_loop-loop_vars0: {most: 65551, expr: '(lambda t4: (t4[0], t4[1]))(xla.while_loop(lambda t, u: t < 4, lambda v, t3: [v + 1, minimum(t3, 3.0)], [0, x]))', inputs: {x: {shape: [n, 3]}}}
        xla.while_loop-loop_vars1: {most: 65551, expr: '(lambda t4: (t4[0], t4[1]))(xla.while_loop(lambda t, u: t < 3, lambda v, t3: [v + 1, t3 / 3.0], [0, x]))', inputs: {x: {shape: [3, n]}}}
        xla.while_loop-x0: {most: 65551, expr: '(lambda t4: (t4[0], t4[1]))(xla.while_loop(lambda t, u: t < 3, lambda v, t3: [v + 1, minimum(t3, y)], [0, x]))', inputs: {x: {shape: [n, 3]}, y: {shape: []}}}
        xla.while_loop-x1: {most: 65551, expr: '(lambda t4: (t4[0], t4[1]))(xla.while_loop(lambda t, u: t < 3, lambda v, t3: [v + 1, t3 + x], [0, x]))', inputs: {x: {shape: [3, n]}}}
        xlog1py-x0: {most: 65551, expr: 'xlog1py(x, y)', inputs: {x: {shape: [n]}, y: {shape: [n]}}}
        xlogy-x0: {most: 65551, expr: 'xlogy(x, x)', inputs: {x: {shape: [n]}}}
        zeta-x0: {most: 65551, expr: 'zeta(3.0, x)', inputs: {x: {shape: [n]}}}

  - name: long_axis_backward
    tier: nightly
    exclude:
      - n > most
      - form: [depthwise_conv2d-filter2, dynamic_partition-data0, rfft2d-input_tensor1, rfft2d-result1]
        n: 65551
      - form: [adjust_hue-image0, adjust_hue-image1, adjust_hue-image2, adjust_saturation-image0, adjust_saturation-image1,
          adjust_saturation-image2, angle-x0, argmax-input0, argmax-input0-along, argmax-input1-along,
          argmin-input0-along, argmin-input1, argmin-input1-along, bincount-result0, bincount-result0-along,
          bincount-result1-along, bitcast-input0, bitcast-input1, bitwise_and-x0, bitwise_or-x0, bitwise_xor-x0,
          equal-x0, greater-x0, greater_equal-x0, hsv_to_rgb-images0, in_top_k-predictions0, in_top_k-predictions1,
          invert-x0, invert_permutation-x0, irfft3d-input_tensor0, irfft3d-input_tensor1, irfft3d-input_tensor2,
          irfft3d-input_tensor3, irfft3d-result1, irfft3d-result2, irfft3d-result3, is_finite-x0, is_inf-x0,
          is_nan-x0, left_shift-x0, less-x0, less_equal-x0, logical_and-x0, logical_not-x0, logical_or-x0,
          logical_xor-x0, non_max_suppression-boxes0, not_equal-x0, one_hot-indices0-along, one_hot-indices1,
          one_hot-indices1-along, one_hot-result0-along, one_hot-result2, population_count-x0, quantize_and_dequantize_v2-input0,
          quantize_and_dequantize_v2-input1, reduce_all-input_tensor0-along, reduce_all-input_tensor1,
          reduce_all-input_tensor1-along, reduce_any-input_tensor0-along, reduce_any-input_tensor1, reduce_any-input_tensor1-along,
          rfft3d-input_tensor0, rfft3d-input_tensor1, rfft3d-input_tensor2, rfft3d-input_tensor3, rfft3d-result1,
          rfft3d-result2, rgb_to_hsv-images0, right_shift-x0, searchsorted-sorted_sequence0, searchsorted-sorted_sequence1,
          searchsorted-values1, truncatemod-x0, unique-x0, unravel_index-indices0, xla.broadcast_helper-lhs0,
          xla.broadcast_helper-lhs1, xla.cond-x0, xla.cond-x1, xla.conv-lhs0, xla.conv-lhs1, xla.conv-lhs2,
          xla.conv-lhs2.2, xla.conv-lhs3, xla.conv-lhs3.2, xla.conv-rhs0, xla.dot_general-lhs0, xla.dot_general-lhs0.2,
          xla.dot_general-lhs1, xla.dynamic_slice-input0, xla.dynamic_slice-input1, xla.dynamic_update_slice-input0,
          xla.dynamic_update_slice-input1, xla.einsum-a0, xla.einsum-a1, xla.einsum-b1, xla.gather-operand0,
          xla.gather-operand1, xla.gather-start_indices0, xla.key_value_sort-keys0, xla.key_value_sort-keys1,
          xla.optimization_barrier-input0, xla.optimization_barrier-input1, xla.pad-result0, xla.pad-result1,
          xla.pad-x0, xla.pad-x1, xla.reduce-input0, xla.reduce-input1, xla.reduce_precision-operand0,
          xla.reduce_precision-operand1, xla.reduce_window-operand0, xla.reduce_window-operand1, xla.scatter-operand0,
          xla.scatter-operand0.2, xla.scatter-operand1, xla.select_and_scatter-operand0, xla.select_and_scatter-operand1,
          xla.self_adjoint_eig-tensor0, xla.self_adjoint_eig-tensor0.2, xla.self_adjoint_eig-tensor1,
          xla.sharding-input0, xla.sharding-input1, xla.sort-input0, xla.sort-input1, xla.svd-tensor0,
          xla.svd-tensor1, xla.variadic_reduce-inputs0, xla.variadic_reduce-inputs1, xla.variadic_sort-inputs0,
          xla.variadic_sort-inputs1, xla.while_loop-loop_vars0, xla.while_loop-loop_vars1, xla.while_loop-x0,
          xla.while_loop-x1]
    input_sets: [far_end, mantissa]
    gradient: only
    matrix:
      n: [271, 65551]
      form: *long_axis

  - name: longest_axis
    about: Past the integers that float32 holds, for the ops that memory allows.
    tier: nightly
    input_sets: [far_end]
    matrix:
      n: [16777259]
      form: &longest_axis
        TensorArray.read-result0: {expr: 'TensorArray.read(TensorArray.write(TensorArray.unstack(TensorArray(dtype=''float32'', size=3, dynamic_size=False), x), index=2, value=y), index=2)', inputs: {x: {shape: [3, n]}, y: {shape: [n]}}}
        abs-x0: {expr: abs(x), inputs: {x: {shape: [n]}}}
        add-x0: {expr: x + y, inputs: {x: {shape: [n]}, y: {shape: [n]}}}
        argmax-input0-along: {expr: 'argmax(x, axis=0)', inputs: {x: {shape: [n, 1]}}}
        argmin-input0-along: {expr: 'argmin(x, axis=-2)', inputs: {x: {shape: [n, 1]}}}
        assign-ref0: {expr: '(lambda t: t)(assign(x, y))', inputs: {x: {shape: [n, 1], as: variable}, y: {shape: [n, 1]}}}
        band_part-input0: {expr: 'band_part(x, num_lower=1, num_upper=-1)', inputs: {x: {shape: [n, 1]}}}
        bias_add-bias0: {expr: 'bias_add(x, y)', inputs: {x: {shape: [1, n]}, y: {shape: [n]}}}
        bias_add-value0: {expr: 'bias_add(x, y)', inputs: {x: {shape: [n, 1]}, y: {shape: [1]}}}
        bincount-result0-along: {expr: 'bincount([[0, 2], [3, 1]], x, minlength=n, maxlength=n, axis=0)', inputs: {x: {shape: [2, 2]}}}
        bitcast-input0: {expr: 'bitcast(x, type=''int32'')', inputs: {x: {shape: [n, 1]}}}
        boolean_mask-mask0: {expr: 'boolean_mask(x, y)', inputs: {x: {shape: [n, 1]}, y: {dtype: bool, shape: [n]}}}
        boolean_mask-tensor1: {expr: 'boolean_mask(x, y)', inputs: {x: {shape: [1, n]}, y: {dtype: bool, shape: [1]}}}
        broadcast_to-input0: {expr: 'broadcast_to(x, shape=[n, 3])', inputs: {x: {shape: [n, 1]}}}
        broadcast_to-result1: {expr: 'broadcast_to(x, shape=[3, n])', inputs: {x: {shape: [1, 1]}}}
        call-args0: {expr: 'call(lambda t: minimum(t, -1.0), [x])', inputs: {x: {shape: [n, 1]}}}
        call-x0: {expr: 'call(lambda t: t / x, [x])', inputs: {x: {shape: [n, 1]}}}
        cast-x0: {expr: 'cast(x, dtype=''complex64'')', inputs: {x: {shape: [n]}}}
        concat-values1-along: {expr: 'concat([x, y], axis=1)', inputs: {x: {shape: [1, 1]}, y: {shape: [1, n]}}}
        cond-x0: {expr: 'cond(x, lambda: y * z, lambda: minimum(y, 2.0))', inputs: {x: {dtype: bool, shape: []}, y: {shape: [n, 1]}, z: {shape: [n, 1]}}}
        cumprod-x0-along: {expr: 'cumprod(x, axis=-2, exclusive=True, reverse=True)', inputs: {x: {shape: [n, 1]}}}
        cumsum-x0-along: {expr: 'cumsum(x, exclusive=True, reverse=True)', inputs: {x: {shape: [n, 1]}}}
        diag_part-input0: {expr: 'diag_part(x, align=''RIGHT_RIGHT'')', inputs: {x: {shape: [n, 1]}}}
        divide-x0: {expr: x / y, inputs: {x: {shape: [n]}, y: {shape: [n]}}}
        eigvalsh-tensor0: {expr: eigvalsh(x), inputs: {x: {shape: [n, 1, 1]}}}
        exp-x0: {expr: exp(x), inputs: {x: {shape: [n]}}}
        expand_dims-input0-along: {expr: 'expand_dims(x, axis=0)', inputs: {x: {shape: [n, 1]}}}
        fft-input0: {expr: fft(x), inputs: {x: {dtype: complex64, shape: [n, 1]}}}
        fft2d-input0: {expr: fft2d(x), inputs: {x: {dtype: complex64, shape: [n, 1, 1]}}}
        fft3d-input0: {expr: fft3d(x), inputs: {x: {dtype: complex64, shape: [n, 1, 1, 1]}}}
        foldl-elems1: {expr: 'foldl(lambda t, u: t - u, x, y)', inputs: {x: {shape: [1, n]}, y: {shape: [n]}}}
        foldr-elems1: {expr: 'foldr(lambda t, u: maximum(t, u), x, y)', inputs: {x: {shape: [1, n]}, y: {shape: [n]}}}
        gather-indices1-along: {expr: 'gather(x, y, axis=-1, batch_dims=1)', inputs: {x: {shape: [1, 1]}, y: {dtype: int32, shape: [1, n], range: [0, 0]}}}
        gather-params0-along: {expr: 'gather(x, y, axis=0)', inputs: {x: {shape: [n, 1]}, y: {dtype: int32, shape: [1], range: [n - 8, n - 1]}}}
        gather_nd-indices0: {expr: 'gather_nd(x, y)', inputs: {x: {shape: [n, 1]}, y: {dtype: int32, shape: [n - 2, 1], generator: [distinct], range: [0, n - 1]}}}
        ifft-input0: {expr: ifft(x), inputs: {x: {dtype: complex64, shape: [n, 1]}}}
        ifft2d-input0: {expr: ifft2d(x), inputs: {x: {dtype: complex64, shape: [n, 1, 1]}}}
        ifft3d-input0: {expr: ifft3d(x), inputs: {x: {dtype: complex64, shape: [n, 1, 1, 1]}}}
        irfft-input_tensor1: {expr: 'irfft(x, fft_length=[1])', inputs: {x: {dtype: complex64, shape: [1, n]}}}
        irfft-result1: {expr: 'irfft(x, fft_length=[n])', inputs: {x: {dtype: complex64, shape: [1, 1]}}}
        irfft2d-input_tensor2: {expr: 'irfft2d(x, fft_length=[4, 1])', inputs: {x: {dtype: complex64, shape: [1, 1, n]}}}
        irfft2d-result2: {expr: 'irfft2d(x, fft_length=[2, n])', inputs: {x: {dtype: complex64, shape: [1, 1, 1]}}}
        irfft3d-input_tensor3: {expr: 'irfft3d(x, fft_length=[1, 9, 1])', inputs: {x: {dtype: complex64, shape: [1, 1, 1, n]}}}
        max_pool1d-input1: {expr: 'max_pool1d(x, ksize=[2], strides=[1, 2, 1], padding=''VALID'')', inputs: {x: {shape: [1, n, 1]}}}
        maximum-x0: {expr: 'maximum(x, x)', inputs: {x: {shape: [n]}}}
        multiply-x0: {expr: x * x, inputs: {x: {shape: [n]}}}
        negative-x0: {expr: -x, inputs: {x: {shape: [n]}}}
        one_hot-result0-along: {expr: 'one_hot(x, depth=n, axis=0)', inputs: {x: {dtype: int32, shape: [1, 1], range: [n - 7, n]}}}
        pad-result0: {expr: 'pad(x, paddings=[[n, 1], [0, 1]], mode=''CONSTANT'')', inputs: {x: {shape: [1, 1]}}}
        pad-tensor1: {expr: 'pad(x, paddings=[[1, 0], [0, 0]])', inputs: {x: {shape: [1, n]}}}
        qr-input1: {expr: '(lambda t: (t[0], t[1]))(qr(x, full_matrices=True))', inputs: {x: {shape: [1, n]}}}
        reduce_all-input_tensor0-along: {expr: 'reduce_all(x, axis=-2)', inputs: {x: {dtype: bool, shape: [n, 1]}}}
        reduce_any-input_tensor0-along: {expr: 'reduce_any(x, axis=[0, 1], keepdims=True)', inputs: {x: {dtype: bool, shape: [n, 1]}}}
        reduce_max-input_tensor0-along: {expr: 'reduce_max(x, axis=-2)', inputs: {x: {shape: [n, 1]}}}
        reduce_min-input_tensor0-along: {expr: 'reduce_min(x, axis=[0])', inputs: {x: {shape: [n, 1]}}}
        reduce_prod-input_tensor0-along: {expr: 'reduce_prod(x, axis=-2, keepdims=True)', inputs: {x: {shape: [n, 1]}}}
        relu-x0: {expr: relu(x), inputs: {x: {shape: [n]}}}
        reshape-tensor0: {expr: 'reshape(x, shape=[n, 3])', inputs: {x: {shape: [n, 3]}}}
        reverse-tensor0-along: {expr: 'reverse(x, axis=[0, 1])', inputs: {x: {shape: [n, 1]}}}
        rfft-input_tensor1: {expr: rfft(x), inputs: {x: {shape: [1, n]}}}
        rfft2d-input_tensor2: {expr: 'rfft2d(x, fft_length=[3, 3])', inputs: {x: {shape: [1, 1, n]}}}
        rfft3d-input_tensor2: {expr: 'rfft3d(x, fft_length=[5, 4, 2])', inputs: {x: {shape: [1, 1, n, 1]}}}
        roll-input0-along: {expr: 'roll(x, shift=-1, axis=-2)', inputs: {x: {shape: [n, 1]}}}
        scatter_nd-result0: {expr: 'scatter_nd(x, y, shape=[n, 3])', inputs: {x: {dtype: int32, shape: [2, 1], range: [n - 8, n - 1]}, y: {shape: [2, 3]}}}
        searchsorted-values1: {expr: 'searchsorted(sort(x), y)', inputs: {x: {shape: [1, 1]}, y: {shape: [1, n]}}}
        sigmoid-x0: {expr: sigmoid(x), inputs: {x: {shape: [n]}}}
        solve-rhs2: {expr: 'solve(x, y)', inputs: {x: {shape: [1, 1, 1]}, y: {shape: [1, 1, n]}}}
        sort-values0-along: {expr: 'sort(x, axis=0)', inputs: {x: {shape: [n, 1]}}}
        split-value0-along: {expr: '(lambda t: (t[0], t[1]))(split(x, num_or_size_splits=[1, -1], axis=0))', inputs: {x: {shape: [n, 1]}}}
        sqrt-x0: {expr: sqrt(x), inputs: {x: {shape: [n]}}}
        squeeze-input0: {expr: squeeze(x), inputs: {x: {shape: [n, 1]}}}
        stack-values0-along: {expr: 'stack([x, x, x])', inputs: {x: {shape: [n, 1]}}}
        subtract-x0: {expr: x - y, inputs: {x: {shape: [n]}, y: {shape: [n]}}}
        switch_case-x0: {expr: 'switch_case(x, [lambda: y + z, lambda: y - w])', inputs: {x: {dtype: int32, shape: [], range: [0, 3]}, y: {shape: [n, 3]}, z: {shape: []}, w: {shape: []}}}
        tanh-x0: {expr: tanh(x), inputs: {x: {shape: [n]}}}
        tile-input0: {expr: 'tile(x, multiples=[1, 3])', inputs: {x: {shape: [n, 1]}}}
        tile-result1: {expr: 'tile(x, multiples=[1, n])', inputs: {x: {shape: [1, 1]}}}
        top_k-input1: {expr: '(lambda t: (t[0], t[1]))(top_k(x, k=2))', inputs: {x: {shape: [1, n]}}}
        transpose-a0: {expr: transpose(x), inputs: {x: {shape: [n, 1]}}}
        triangular_solve-rhs2: {expr: 'triangular_solve(x, y, lower=False)', inputs: {x: {shape: [1, 1, 1]}, y: {shape: [1, 1, n]}}}
        tridiagonal_solve-rhs2: {expr: 'tridiagonal_solve(x, y, partial_pivoting=False)', inputs: {x: {shape: [3, 3, 1]}, y: {shape: [3, 1, n]}}}
        unsorted_segment_max-result0: {expr: 'unsorted_segment_max(x, y, num_segments=n)', inputs: {x: {shape: [1, 1]}, y: {dtype: int32, shape: [1], range: [n - 8, n - 1]}}}
        unsorted_segment_min-result0: {expr: 'unsorted_segment_min(x, y, num_segments=n + 1)', inputs: {x: {shape: [1, 1]}, y: {dtype: int32, shape: [1], range: [n - 8, n - 1]}}}
        unsorted_segment_prod-result0: {expr: 'unsorted_segment_prod(x, y, num_segments=n)', inputs: {x: {shape: [1, 1]}, y: {dtype: int32, shape: [1], range: [n - 8, n - 1]}}}
        unsorted_segment_sum-result0: {expr: 'unsorted_segment_sum(x, y, num_segments=n)', inputs: {x: {shape: [1, 1]}, y: {dtype: int32, shape: [1], range: [n - 8, n - 1]}}}
        unstack-value0: {expr: '(lambda t: (t[0], t[1], t[2]))(unstack(x, num=3, axis=1))', inputs: {x: {shape: [n, 3]}}}
        where-x0: {expr: 'where(x, y, y)', inputs: {x: {dtype: bool, shape: [n]}, y: {shape: [n]}}}
        while_loop-loop_vars0: {expr: '(lambda t4: (t4[0], t4[1]))(while_loop(lambda t, u: t < 3, lambda v, t3: [v + 1, t3 + 8.0], [0, x], maximum_iterations=3))', inputs: {x: {shape: [n, 1]}}}
        while_loop-x0: {expr: '(lambda t4: (t4[0], t4[1]))(while_loop(lambda t, u: t < 2, lambda v, t3: [v + 1, t3 * y], [0, x], maximum_iterations=3))', inputs: {x: {shape: [n, 1]}, y: {shape: []}}}
        xla.broadcast_helper-lhs0: {expr: '(lambda t: (t[0], t[1]))(xla.broadcast_helper(x, y, broadcast_dims=[0]))', inputs: {x: {shape: [n, 1]}, y: {shape: [n]}}}
        xla.cond-x1: {expr: 'xla.cond(x, lambda: y / y, lambda: minimum(y, z))', inputs: {x: {dtype: bool, shape: []}, y: {shape: [1, n]}, z: {shape: []}}}
        xla.dynamic_slice-input1: {expr: 'xla.dynamic_slice(x, y, size_indices=[2, 1])', inputs: {x: {shape: [3, n]}, y: {dtype: int32, shape: [2], range: [n - 8, n - 1]}}}
        xla.gather-operand0: {expr: 'xla.gather(x, y, slice_sizes=[n - 3, 1], offset_dims=[0, 1], collapsed_slice_dims=[], start_index_map=[0], index_vector_dim=1)', inputs: {x: {shape: [n, 1]}, y: {dtype: int32, shape: [1, 1], range: [n - 8, n - 1]}}}
        xla.optimization_barrier-input0: {expr: 'xla.optimization_barrier([x])[0]', inputs: {x: {shape: [n, 1]}}}
        xla.pad-result0: {expr: 'xla.pad(x, y, padding_low=[n, 0], padding_high=[0, 0], padding_interior=[0, 1])', inputs: {x: {shape: [1, 1]}, y: {shape: []}}}
        xla.reduce-input0: {expr: 'xla.reduce(x, inf, dimensions_to_reduce=[1], reducer=''minimum'')', inputs: {x: {shape: [n, 3]}}}
        xla.reduce_precision-operand0: {expr: 'xla.reduce_precision(x, exponent_bits=5, mantissa_bits=10)', inputs: {x: {shape: [n, 1]}}}
        xla.self_adjoint_eig-tensor0: {expr: '(lambda t: (t[0], t[1]))(xla.self_adjoint_eig(x, lower=True, max_iter=100, epsilon=1e-07))', inputs: {x: {shape: [n, 1, 1]}}}
        xla.sharding-input0: {expr: xla.sharding(x), inputs: {x: {shape: [n, 1]}}}
        xla.sort-input0: {expr: xla.sort(x), inputs: {x: {shape: [n, 1]}}}
        xla.variadic_reduce-inputs0: {expr: '(lambda t: (t[0], t[1]))(xla.variadic_reduce([x, y], init_values=[1, inf], dimensions_to_reduce=[0], reducers=[''multiply'', ''minimum'']))', inputs: {x: {shape: [n, 1]}, y: {shape: [n, 1]}}}
        xla.while_loop-loop_vars0: {expr: '(lambda t4: (t4[0], t4[1]))(xla.while_loop(lambda t, u: t < 4, lambda v, t3: [v + 1, minimum(t3, 3.0)], [0, x]))', inputs: {x: {shape: [n, 1]}}}
        xla.while_loop-x0: {expr: '(lambda t4: (t4[0], t4[1]))(xla.while_loop(lambda t, u: t < 3, lambda v, t3: [v + 1, minimum(t3, y)], [0, x]))', inputs: {x: {shape: [n, 1]}, y: {shape: []}}}

smoke:
  - long_axis/form=avg_pool2d-input0,n=65551
  - long_axis/form=broadcast_to-input0,n=65551
  - long_axis/form=call-args1,n=65551
  - long_axis/form=cond-x0,n=65551
  - long_axis/form=conv2d-input2,n=65551
  - long_axis/form=cumprod-x0-along,n=65551
  - long_axis/form=einsum-a0,n=65551
  - long_axis/form=expand_dims-input0-along,n=65551
  - long_axis/form=fake_quant_with_min_max_vars-inputs0,n=65551
  - long_axis/form=foldl-elems1,n=65551
  - long_axis/form=foldr-elems1,n=65551
  - long_axis/form=getitem-tensor1,n=65551
  - long_axis/form=invert_permutation-x0,n=65551
  - long_axis/form=matmul-a0,n=65551
  - long_axis/form=max_pool2d-input0,n=65551
  - long_axis/form=pad-result0,n=65551
  - long_axis/form=reduce_mean-input_tensor0,n=65551
  - long_axis/form=reduce_prod-input_tensor0-along,n=65551
  - long_axis/form=reduce_sum-input_tensor0-along,n=65551
  - long_axis/form=reshape-tensor0,n=65551
  - long_axis/form=reverse-tensor0-along,n=65551
  - long_axis/form=roll-input0,n=65551
  - long_axis/form=scatter_nd-result0,n=65551
  - long_axis/form=searchsorted-sorted_sequence0,n=65551
  - long_axis/form=softmax-logits0-along,n=65551
  - long_axis/form=split-value0-along,n=65551
  - long_axis/form=stack-values0-along,n=65551
  - long_axis/form=tensor_scatter_nd_update-indices0,n=65551
  - long_axis/form=tile-result0,n=65551
  - long_axis/form=transpose-a0,n=65551
  - long_axis/form=unsorted_segment_sum-result0,n=65551
  - long_axis/form=unstack-value0,n=65551
  - long_axis/form=where-x0,n=65551
  - long_axis/form=while_loop-loop_vars0,n=65551
  - long_axis/form=xla.broadcast_helper-lhs0,n=65551
  - long_axis/form=xla.cond-x0,n=65551
  - long_axis/form=xla.optimization_barrier-input0,n=65551
  - long_axis/form=xla.while_loop-loop_vars1,n=65551
