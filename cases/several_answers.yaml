version: 1
about: Programs with a few right answers, or with NaN as the one. No other may pass.
cases:
  - name: index_out_of_range
    about: A read gives the nearest element or zero, and an update is dropped.
    matrix:
      form:
        gather: {expr: "gather(x, at)"}
        gather_rows: {expr: "gather(x, at[:5], batch_dims=1)"}
        gather_nd: {expr: "gather_nd(x, stack([at, at[::-1]], 1))"}
        scatter_nd: {expr: "scatter_nd(at[:, None], new, [5, 3])"}
        update: {expr: "tensor_scatter_nd_update(x, at[:, None], new)"}
        add: {expr: "tensor_scatter_nd_add(x, at[:, None], new)"}
        segment_sum: {expr: "unsorted_segment_sum(new, at, 5)"}
        segment_max: {expr: "unsorted_segment_max(new, at, 5)"}
        cross_entropy: {expr: "sparse_softmax_cross_entropy_with_logits(at, new)"}
        in_top_k: {expr: "in_top_k(at, new, 2)"}
    inputs:
      x: {shape: [5, 3], range: [-8, 8]}
      new: {shape: [9, 3], range: [-8, 8]}
      at: {dtype: int32, shape: [9], range: [-3, 7]}

  - name: gradient_of_an_index_out_of_range
    matrix:
      form:
        gather: {expr: "gather(x, at)"}
        cross_entropy: {expr: "sparse_softmax_cross_entropy_with_logits(at, x)"}
    inputs:
      x: {shape: [9, 3], range: [-8, 8]}
      at: {dtype: int32, shape: [9], range: [-3, 11]}
    gradient: only

  - name: updates_to_one_element
    matrix: {dtype: [float32, int32]}
    inputs:
      x: {shape: [5, 3]}
      new: {shape: [12, 3]}
      at: {dtype: int32, shape: [12, 1], range: [0, 4]}
    expr: tensor_scatter_nd_update(x, at, new)

  - name: ties_in_a_window
    matrix: {stride: [1, 2]}
    inputs:
      x: {dtype: int32, shape: [2, 6, 6, 2], range: [0, 2]}
      scale: {shape: [2, 6, 6, 2], values: 1}
    expr: max_pool2d(cast(x, "float32") * scale, 2, stride, "SAME")
    gradient: only

  - name: masked_class
    inputs: {x: {values: [[1, 2, -inf], [-inf, 0, 3]]}}
    expr: sparse_softmax_cross_entropy_with_logits([0, 2], x)
    gradient: true

  - name: outside_the_domain
    matrix:
      form:
        igamma: {expr: "igamma(a, x), igamma(x, a)"}
        igammac: {expr: "igammac(a, x), igammac(x, a)"}
        betainc: {expr: "betainc(a, x, x / 4), betainc(x, a, x / 4), betainc(x, x, a), betainc(x, x, x + 1)"}
        zeta: {expr: "zeta(a, x), zeta(x + 1.25, a)"}
        polygamma: {expr: "polygamma(a, x), polygamma(x, x)"}
    inputs:
      a: {values: [-0.5, -3, -1e-3]}
      x: {values: [0.5, 2.5, 1.5]}

  - name: negative_integer_power
    inputs:
      x: {dtype: int32, values: [1, -1, -1, 2, -3]}
      y: {dtype: int32, values: [-3, -2, -3, -1, -2]}
    expr: x ** y

  - name: broadcast_divisor
    about: A quotient, or the product with the divisor's rounded reciprocal.
    matrix: {dtype: [float16, float64]}
    inputs:
      x: {shape: [19, 19], range: [0.5, 9]}
      y: {shape: [1, 19], range: [0.5, 9]}
    expr: (x / y, x / broadcast_to(y[0, 0], [19, 19]))
