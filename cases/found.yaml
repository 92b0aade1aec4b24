version: 1
about: The defects that `explore` has found and that no other file shows, each in its smallest form.
cases:

  - name: half_svd
    tier: nightly
    inputs: {x: {dtype: float16, values: [[-1.5, -1, -0.5], [-1.25, 4, -1.5], [-0.5, -0.5, 1]]}}
    expr: svd(x, compute_uv=False)

  - name: size_inference_trips
    tier: nightly
    inputs: {x: {values: [[2]], as: bounded, bound: [4, 4]}}
    expr: eigvalsh(x)

  - name: narrow_quantized_range
    tier: nightly
    inputs: {x: {dtype: qint8, values: [-3, 0]}}
    expr: >-
      raw_ops.UniformDequantize(input=x, scales=0.5, zero_points=0, Tout='float32',
      quantization_min_val=-128, quantization_max_val=0)

  - name: empty_pool_gradient
    tier: nightly
    inputs: {x: {shape: [1, 1, 0, 5, 2]}, y: {shape: []}}
    expr: reduce_sum(avg_pool3d(x, [2, 3, 1], [2, 2, 2], 'SAME')) + y
    gradient: only

  - name: empty_sequences
    tier: nightly
    inputs: {x: {shape: [0, 1]}, n: {dtype: int32, values: [0]}}
    expr: reverse_sequence(x, n, seq_axis=0, batch_axis=1)

  - name: narrow_convolution
    inputs: {x: {values: [[[1], [2], [3], [4]]]}, w: {values: [[[1]], [[10]]]}}
    expr: xla.conv(x, w, [1], [[0, 0]], [1], [1], 'b0f_0io->b0f', preferred_element_type='bfloat16')
