version: 1
about: Defects that no other file shows, from explorations and public reports, and their relatives.
define:
  called_in_a_loop: >-
    lambda step, start:
      while_loop(lambda i, v: i < 2, lambda i, v: (i + 1, call(step, [v])), [0, start], maximum_iterations=2)[1]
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
      raw_ops.UniformDequantize(input=x, scales=0.5, zero_points=5, Tout='float32',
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

  - name: rounded_integers
    matrix: {dtype: [int32, int64]}
    tiers: {nightly: {dtype: int64}}
    inputs: {x: {shape: [19]}}
    expr: raw_ops.Round(x=x)

  - name: no_channels
    matrix:
      op: [max_pool1d, max_pool2d, max_pool3d, avg_pool1d, avg_pool2d, avg_pool3d]
      padding: [SAME, VALID]
    tier: nightly
    let: {rank: "1 if op[-2] == '1' else 2 if op[-2] == '2' else 3"}
    inputs: {x: {shape: "[2] + [5] * rank + [0]"}}
    expr: op(x, 2, 2, padding)

  - name: constant_in_a_called_gradient
    about: Each of these gradients needs an axis or a shape at compile time.
    matrix:
      form:
        tile: {expr: "called_in_a_loop(lambda u: reduce_sum(tile(u[None], [4, 1]), 0), x)"}
        transpose: {expr: "called_in_a_loop(lambda u: transpose(u[None], [1, 0])[:, 0], x)"}
        pad: {expr: "called_in_a_loop(lambda u: pad(u, [[1, 0]])[:3], x)"}
        concat: {expr: "called_in_a_loop(lambda u: concat([u[1:], u[:1]], 0), x)"}
        cumsum: {expr: "called_in_a_loop(lambda u: cumsum(u, 0), x)"}
        reverse: {expr: "called_in_a_loop(lambda u: reverse(u, [0]), x)"}
        gather: {expr: "called_in_a_loop(lambda u: gather(u, [2, 0, 0]), x)"}
    tier: nightly
    inputs: {x: {shape: [3]}}
    gradient: only

  - name: loops_in_a_row
    matrix: {times: [2, 3, 4]}
    tiers: {nightly: {times: [2, 4]}}
    inputs: {x: {shape: [2], dtype: int32, range: [0, 5]}}
    let:
      f: "lambda start: while_loop(lambda a, b: reduce_any(a < 9), lambda a, b: (a + 2, b), start)"
    expr: "f(f([x, 4])) if times == 2 else f(f(f([x, 4]))) if times == 3 else f(f(f(f([x, 4]))))"

  - name: too_many_batch_axes
    tier: nightly
    inputs: {x: {shape: [4], as: dynamic}, at: {dtype: int32, shape: [4, 0], as: dynamic}}
    expr: raw_ops.GatherV2(params=x, indices=at, axis=0, batch_dims=300)
    raises: Expected batch_dims in the range|must be at least rank

  - name: sizes_that_do_not_fit
    tier: nightly
    inputs: {mask: {dtype: bool, shape: [6, 6], values: true}}
    let: {at: where(mask)}
    expr: at + matmul(at, at, transpose_b=True)
    raises: Incompatible shapes

  - name: where_of_a_search
    tier: nightly
    inputs:
      x: {dtype: int32, shape: [2, 7]}
      y: {dtype: int32, shape: [2, 2], as: constant}
    expr: where(searchsorted(sort(x), y))

  - name: one_resize_gradient_after_another
    about: The branch fixes their order. Each is right in a process of its own.
    tier: nightly
    inputs:
      x: {shape: [1, 2, 1, 2]}
      y: {shape: [1, 1, 3, 1]}
      tall: {shape: [1, 4099, 3, 2], range: [1, 2]}
      wide: {shape: [1, 9, 4099, 1], range: [1, 2]}
    let:
      back: "lambda g, image: raw_ops.ResizeBilinearGrad(grads=g, original_image=image, half_pixel_centers=True)"
    expr: "cond(back(tall, x)[0, 0, 0, 0] > 0, lambda: back(wide, y), lambda: y)"

  - name: subnormals_after_zeros
    tier: nightly
    matrix:
      dtype: {bfloat16: {tiny: 1e-39}, float16: {tiny: 1e-6}, float32: {tiny: 1e-39}}
    inputs: {x: {shape: [2, 5], values: tiny}}
    expr: concat([raw_ops.ZerosLike(x=x), x], 0)

  - name: linspace_to_infinity
    tier: nightly
    matrix: {n: [1, 4]}
    tiers: {standard: {n: 4}}
    inputs: {x: {values: [2, inf]}}
    expr: raw_ops.LinSpace(start=x[0], stop=x[1], num=n)

  - name: resize_at_whole_pixels
    about: Three times the size puts every third sample right on a pixel.
    input_sets: [unique, mantissa]
    inputs: {x: {shape: [1, 16, 16, 2]}}
    expr: resize(x, [48, 48], 'bilinear')

  - name: patches_of_no_size
    inputs: {x: {shape: [1, 4, 4, 1]}}
    expr: extract_patches(x, [1, 0, 2, 1], [1, 1, 1, 1], [1, 1, 1, 1], 'VALID')
    raises: must be positive|out of range
