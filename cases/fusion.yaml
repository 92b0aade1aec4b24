version: 1
about: Ops that the compiler merges into their neighbours, or moves past them.
define:
  mode: "lambda name, constant: 'constant' if name == constant else 'parameter'"
cases:
  - name: around_a_dot
    tier: nightly
    matrix:
      dtype: floats
      form: [bias, bias_relu, scaled, scaled_operand, negated, subtracted, tanh, gate, summed, row_sums,
             sliced, gathered, concat_columns, concat_depth, padded, reversed, reshaped, chained, twins,
             broadcast_operand, masked]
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
    expr: >-
      bias_add(a @ b, c) if form == "bias" else relu(a @ b + c) if form == "bias_relu"
      else (a @ b) * 0.3 if form == "scaled" else (a * 0.3) @ b if form == "scaled_operand"
      else -a @ -b if form == "negated" else c - a @ b if form == "subtracted"
      else tanh(a @ b) if form == "tanh" else sigmoid(a @ b) * (b @ a) if form == "gate"
      else reduce_sum(a @ b) if form == "summed" else reduce_sum(a @ b, 1) if form == "row_sums"
      else (a @ b)[3:9, 1::2] if form == "sliced" else gather(a, rows) @ b if form == "gathered"
      else a @ concat([b, a], 1) if form == "concat_columns"
      else concat([a, b[:, :7]], 1) @ concat([b, a[:7]], 0) if form == "concat_depth"
      else pad(a, [[1, 2], [0, 0]]) @ b if form == "padded"
      else reverse(a, [1]) @ reverse(b, [0]) if form == "reversed"
      else reshape(transpose(a), [1, 361]) @ reshape(b, [361, 1]) if form == "reshaped"
      else a @ b @ c[:, None] if form == "chained" else (a @ b, a @ transpose(b)) if form == "twins"
      else broadcast_to(c, [19, 19]) @ b if form == "broadcast_operand"
      else where(c > 0, a @ b, 0)
    gradient: true

  - name: around_a_reduction
    tier: nightly
    matrix:
      dtype: floats
      form: [of_product, of_squares, of_concat, of_transpose, of_reshape, of_broadcast, of_pad, of_slice,
             twice, two_at_once, variance, normalised, of_select, largest_size, of_running_sum, cross_entropy]
      constant: [none, x, y]
    exclude:  # These sum a constant.
      dtype: [float16, bfloat16]
      constant: x
      form: [of_broadcast, of_pad, of_slice, twice, two_at_once, variance, normalised, of_running_sum, cross_entropy]
    defects: [edges/sum_of_constants, "edges/nan_in_an_extreme/*op=reduce_max,*"]
    tiers: {standard: [{dtype: float32, constant: none}, {dtype: bfloat16, constant: none, form: [of_product, normalised]}]}
    inputs:
      x: {shape: [6, 67], as: "mode('x', constant)", avoid: "[nan] if form == 'largest_size' else []"}
      y: {shape: [6, 67], as: "mode('y', constant)", avoid: "[nan] if form == 'largest_size' else []"}
    overrides:
      - when: {dtype: [float16, bfloat16], form: cross_entropy, constant: y}  # Labels of both signs cancel.
        inputs: {y: {range: [0, 1]}}
    expr: >-
      reduce_sum(x * y, 1) if form == "of_product" else sqrt(reduce_sum(square(x - y), 0)) if form == "of_squares"
      else reduce_sum(concat([x, y[:, :9]], 1), 1) if form == "of_concat"
      else reduce_sum(transpose(stack([x, y]), [2, 0, 1]), 1) if form == "of_transpose"
      else reduce_sum(reshape(x + y, [2, 3, 67]), [0, 2]) if form == "of_reshape"
      else reduce_sum(broadcast_to(x, [3, 6, 67]), 0) + y if form == "of_broadcast"
      else reduce_sum(pad(x, [[0, 0], [2, 3]], constant_values=1.5), 1) if form == "of_pad"
      else reduce_sum(x[1:, 3::2], 1) if form == "of_slice"
      else reduce_sum(reduce_sum(x, 1), 0) if form == "twice"
      else (reduce_sum(x, 1), reduce_mean(x * y, 1)) if form == "two_at_once"
      else reduce_mean(squared_difference(x, reduce_mean(x, 1, True)), 1) if form == "variance"
      else x * rsqrt(reduce_mean(square(x), 1, True) + 0.001) * y if form == "normalised"
      else reduce_sum(where(y > 0, x, 0), 1) if form == "of_select"
      else reduce_max(concat([abs(x), -abs(y)], 0), 0) if form == "largest_size"
      else cumsum(x, 1)[:, -1] if form == "of_running_sum"
      else -reduce_sum(y * log_softmax(x), 1)
    gradient: true

  - name: around_a_concat
    tier: nightly
    matrix:
      dtype: [floats, int32]
      form: [of_results, then_added, then_sliced, of_neighbours, of_slices_out_of_order, of_broadcast,
             nested, of_itself, then_transposed, of_casts, pad_then_slice, slice_of_reverse, slice_of_slice,
             pad_of_pad, gather_of_pad]
      constant: [none, x, y]
    tiers: {standard: {dtype: float32, constant: none}}
    inputs:
      x: {shape: [6, 19], as: "mode('x', constant)"}
      y: {shape: [6, 19], as: "mode('y', constant)"}
      rows: {dtype: int32, shape: [5], range: [0, 8]}
    expr: >-
      concat([x * y, -x, x - y], 1) if form == "of_results"
      else concat([x, y], 0) + concat([y[:2], x, y[2:]], 0) if form == "then_added"
      else concat([x, y], 1)[:, 15:30:2] if form == "then_sliced"
      else concat([x[:, :7], x[:, 7:12], x[:, 13:], y], 1) if form == "of_neighbours"
      else concat([x[3:], x[:3], y[::2], y[1::2]], 0) if form == "of_slices_out_of_order"
      else concat([broadcast_to(y[0, 0], [6, 3]), x], 1) if form == "of_broadcast"
      else concat([concat([x, y], 0), concat([y, x], 0)], 1) if form == "nested"
      else concat([x[:1], x[:1], x[:1]], 0) if form == "of_itself"
      else transpose(concat([x, y], 0)) if form == "then_transposed"
      else concat([cast(x, "float64"), cast(y, "float64")], 1) if form == "of_casts"
      else pad(x, [[2, 1], [0, 3]], constant_values=y[0, 0])[1:, 17:] if form == "pad_then_slice"
      else reverse(x, [1])[:, 2:17:3] if form == "slice_of_reverse"
      else x[1:, 1::2][::2, 1::3] if form == "slice_of_slice"
      else pad(pad(x, [[1, 0], [0, 1]], constant_values=2), [[1, 1], [1, 1]]) if form == "pad_of_pad"
      else gather(pad(x, [[1, 2], [0, 0]], constant_values=7), rows)
    gradient: true

  - name: around_a_window
    tier: nightly
    matrix:
      dtype: floats
      form: [bias_relu, padded_with_zeros, padded_with_ones, scaled, transposed, pooled, padded_pool]
      constant: [none, filters]
    tiers: {standard: {dtype: float32, constant: none}}
    inputs:
      x: {shape: [2, 7, 7, 3], range: [-64, 64]}
      filters: {shape: [3, 3, 3, 3], as: "mode('filters', constant)", range: [-64, 64]}
      c: {shape: [3], range: [-64, 64]}
    let: {margin: [[0, 0], [1, 2], [2, 0], [0, 0]]}
    expr: >-
      relu(bias_add(conv2d(x, filters, 1, "SAME"), c)) if form == "bias_relu"
      else conv2d(pad(x, margin), filters, 2, "VALID") if form == "padded_with_zeros"
      else conv2d(pad(x, margin, constant_values=1), filters, 2, "SAME") if form == "padded_with_ones"
      else conv2d(x, filters, 1, "VALID") * c if form == "scaled"
      else conv2d(transpose(x, [0, 2, 1, 3]), reverse(filters, [0]), 1, "SAME") if form == "transposed"
      else avg_pool2d(conv2d(x, filters, 1, "SAME"), 2, 2, "SAME") if form == "pooled"
      else max_pool2d(pad(x, margin), 3, 2, "VALID")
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
