version: 1
about: >-
  Ops that a compiler merges into their neighbours, or moves past them. In the cases with the tag
  `fused`, XLA's CPU backend does so, and a test holds that. In the others it calls a library for the
  product or the convolution, or splits the long reduction, so they are for other backends' fusions.
define:
  mode: "lambda name, constant: 'constant' if name == constant else 'parameter'"
cases:
  - name: around_a_dot
    tier: nightly
    matrix:
      dtype: floats
      form:
        bias: {expr: "bias_add(a @ b, c)"}
        bias_relu: {expr: relu(a @ b + c)}
        scaled: {expr: (a @ b) * 0.3}
        scaled_operand: {expr: (a * 0.3) @ b}
        negated: {expr: -a @ -b}
        subtracted: {expr: c - a @ b}
        tanh: {expr: tanh(a @ b)}
        gate: {expr: sigmoid(a @ b) * (b @ a)}
        summed: {expr: reduce_sum(a @ b)}
        row_sums: {expr: "reduce_sum(a @ b, 1)"}
        sliced: {expr: "(a @ b)[3:9, 1::2]"}
        gathered: {expr: "gather(a, rows) @ b"}
        concat_columns: {expr: "a @ concat([b, a], 1)"}
        concat_depth: {expr: "concat([a, b[:, :7]], 1) @ concat([b, a[:7]], 0)"}
        padded: {expr: "pad(a, [[1, 2], [0, 0]]) @ b"}
        reversed: {expr: "reverse(a, [1]) @ reverse(b, [0])"}
        reshaped: {expr: "reshape(transpose(a), [1, 361]) @ reshape(b, [361, 1])"}
        chained: {expr: "a @ b @ c[:, None]"}
        twins: {expr: "(a @ b, a @ transpose(b))"}
        broadcast_operand: {expr: "broadcast_to(c, [19, 19]) @ b"}
        masked: {expr: "where(c > 0, a @ b, 0)"}
      constant: [none, a, b, c]
    tiers:
      smoke: {dtype: float32, form: bias_relu, constant: none}
      standard: [{dtype: float32, constant: none}, {dtype: float32, form: [concat_depth, gathered], constant: b}, {dtype: bfloat16, constant: none, form: [bias_relu, scaled]}]
    inputs:
      a: {shape: [19, 19], as: "mode('a', constant)"}
      b: {shape: [19, 19], as: "mode('b', constant)"}
      c: {shape: [19], as: "mode('c', constant)"}
      rows: {dtype: int32, shape: [5], range: [0, 18]}
    overrides:
      - when: {dtype: [float16, bfloat16], form: [tanh, gate]}  # Where the function is flat, 16 bits cannot judge its slope.
        inputs: {a: {range: [0.03, 0.25]}, b: {range: [0.03, 0.25]}}
        cotangent: 0.75
    gradient: true

  - name: around_a_reduction
    tier: nightly
    matrix:
      dtype: floats
      form:
        of_product: {expr: "reduce_sum(x * y, 1)"}
        of_squares: {expr: "sqrt(reduce_sum(square(x - y), 0))"}
        of_concat: {expr: "reduce_sum(concat([x, y[:, :9]], 1), 1)"}
        of_transpose: {expr: "reduce_sum(transpose(stack([x, y]), [2, 0, 1]), 1)"}
        of_reshape: {expr: "reduce_sum(reshape(x + y, [2, 3, 67]), [0, 2])"}
        of_broadcast: {expr: "reduce_sum(broadcast_to(x, [3, 6, 67]), 0) + y"}
        of_pad: {expr: "reduce_sum(pad(x, [[0, 0], [2, 3]], constant_values=1.5), 1)"}
        of_slice: {expr: "reduce_sum(x[1:, 3::2], 1)"}
        twice: {expr: "reduce_sum(reduce_sum(x, 1), 0)"}
        two_at_once: {expr: "(reduce_sum(x, 1), reduce_mean(x * y, 1))"}
        variance: {expr: "reduce_mean(squared_difference(x, reduce_mean(x, 1, True)), 1)"}
        normalised: {expr: "x * rsqrt(reduce_mean(square(x), 1, True) + 0.001) * y"}
        of_select: {expr: "reduce_sum(where(y > 0, x, 0), 1)"}
        largest_size: {expr: "reduce_max(concat([abs(x), -abs(y)], 0), 0)", inputs: {x: {avoid: [nan]}, y: {avoid: [nan]}}}
        of_running_sum: {expr: "cumsum(x, 1)[:, -1]"}
        cross_entropy: {expr: "-reduce_sum(y * log_softmax(x), 1)"}
      constant: [none, x, y]
    exclude:  # These sum a constant.
      dtype: [float16, bfloat16]
      constant: x
      form: [of_broadcast, of_pad, of_slice, twice, two_at_once, variance, normalised, of_running_sum, cross_entropy]
    defects: [edges/sum_of_constants, "edges/nan_in_an_extreme/*op=reduce_max,*"]
    tiers: {standard: [{dtype: float32, constant: none}, {dtype: bfloat16, constant: none, form: [of_product, normalised]}]}
    inputs:
      x: {shape: [6, 67], as: "mode('x', constant)"}
      y: {shape: [6, 67], as: "mode('y', constant)"}
    overrides:
      - when: {dtype: [float16, bfloat16], form: cross_entropy, constant: y}  # Labels of both signs cancel.
        inputs: {y: {range: [0, 1]}}
    gradient: true

  - name: into_a_reduction
    about: A short reduction takes in its producers, and a library does so for a large one.
    tags: [fused]
    tier: nightly
    matrix:
      dtype: [float32, float64]
      n: 19
      form:
        of_product: {expr: "reduce_sum(x * y, 1)"}
        of_squares: {expr: "reduce_sum(square(x), 1)"}
        of_pad: {expr: "reduce_sum(pad(x, [[0, 0], [2, 3]], constant_values=1.5), 1)"}
        of_select: {expr: "reduce_sum(where(y > 0, x, 0), 1)"}
        of_reversal: {expr: "reduce_sum(reverse(x, [0]) + y, 1)"}
    include: [{n: 4099, form: of_product}, {n: 4099, form: of_squares}, {n: 4099, form: of_pad}]
    tiers: {standard: {dtype: float32}}
    inputs:
      x: {shape: [6, n]}
      y: {shape: [6, n]}

  - name: around_a_concat
    tags: [fused]
    tier: nightly
    matrix:
      dtype: [floats, int32]
      form:
        of_results: {expr: "concat([x * y, -x, x - y], 1)"}
        then_added: {expr: "concat([x, y], 0) + concat([y[:2], x, y[2:]], 0)"}
        then_sliced: {expr: "concat([x, y], 1)[:, 15:30:2]"}
        of_neighbours: {expr: "concat([x[:, :7], x[:, 7:12], x[:, 13:], y], 1)"}
        of_slices_out_of_order: {expr: "concat([x[3:], x[:3], y[::2], y[1::2]], 0)"}
        of_broadcast: {expr: "concat([broadcast_to(y[0, 0], [6, 3]), x], 1)"}
        nested: {expr: "concat([concat([x, y], 0), concat([y, x], 0)], 1)"}
        of_itself: {expr: "concat([x[:1], x[:1], x[:1]], 0)"}
        then_transposed: {expr: "transpose(concat([x, y], 0))"}
        of_casts: {expr: "concat([cast(x, 'float64'), cast(y, 'float64')], 1)"}
        pad_then_slice: {expr: "pad(x, [[2, 1], [0, 3]], constant_values=y[0, 0])[1:, 17:]"}
        slice_of_reverse: {expr: "reverse(x, [1])[:, 2:17:3]"}
        slice_of_slice: {expr: "x[1:, 1::2][::2, 1::3]"}
        pad_of_pad: {expr: "pad(pad(x, [[1, 0], [0, 1]], constant_values=2), [[1, 1], [1, 1]])"}
        gather_of_pad: {expr: "gather(pad(x, [[1, 2], [0, 0]], constant_values=7), rows)"}
      constant: [none, x, y]
    tiers: {standard: {dtype: float32, constant: none}}
    inputs:
      x: {shape: [6, 19], as: "mode('x', constant)"}
      y: {shape: [6, 19], as: "mode('y', constant)"}
      rows: {dtype: int32, shape: [5], range: [0, 8]}
    gradient: true

  - name: around_a_window
    tier: nightly
    matrix:
      dtype: floats
      form:
        bias_relu: {expr: "relu(bias_add(conv2d(x, filters, 1, 'SAME'), c))"}
        padded_with_zeros: {expr: "conv2d(pad(x, margin), filters, 2, 'VALID')"}
        padded_with_ones: {expr: "conv2d(pad(x, margin, constant_values=1), filters, 2, 'SAME')"}
        scaled: {expr: "conv2d(x, filters, 1, 'VALID') * c"}
        transposed: {expr: "conv2d(transpose(x, [0, 2, 1, 3]), reverse(filters, [0]), 1, 'SAME')"}
        pooled: {expr: "avg_pool2d(conv2d(x, filters, 1, 'SAME'), 2, 2, 'SAME')"}
        padded_pool: {expr: "max_pool2d(pad(x, margin), 3, 2, 'VALID')"}
      constant: [none, filters]
    tiers: {standard: {dtype: float32, constant: none}}
    inputs:
      x: {shape: [2, 7, 7, 3], range: [-64, 64]}
      filters: {shape: [3, 3, 3, 3], as: "mode('filters', constant)", range: [-64, 64]}
      c: {shape: [3], range: [-64, 64]}
    let: {margin: [[0, 0], [1, 2], [2, 0], [0, 0]]}
    gradient: true

  - name: attention
    matrix: {dtype: floats}
    tiers: {nightly: {dtype: [float16, float64]}}
    inputs:
      qkv: {shape: [2, 9, 16], count: 3, range: [-2, 2]}
      seen: {dtype: bool, shape: [9, 9]}
    overrides:
      - when: {dtype: [float16, bfloat16]}  # Longer sums cancel more digits than these have.
        inputs: {qkv: {shape: [67, 2, 2], range: [-1, 1]}, seen: {shape: [2, 2], values: [[true, true], [false, true]]}}
    expr: softmax(where(seen, matmul(qkv[0], qkv[1], transpose_b=True) / 4, -1000)) @ qkv[2]
    gradient: true
