version: 1
about: >-
  The rules of XLA's algebraic simplifier that cases/simplifier.yaml leaves out. Each rule has a form
  that just meets its precondition, and forms that just miss it.
define:
  ds: "lambda x, at, size: xla.dynamic_slice(x, at, size_indices=size)"
  dus: "lambda x, part, at: xla.dynamic_update_slice(x, part, at)"
  padded: "lambda x, value, low, high, gaps: xla.pad(x, value, padding_low=low, padding_high=high, padding_interior=gaps)"
  rows_at: "lambda x, at, width: xla.gather(x, at, [1, width], offset_dims=[1], collapsed_slice_dims=[0], start_index_map=[0], index_vector_dim=1)"
  window: "lambda x, start, how, size, margin: xla.reduce_window(x, start, how, size, padding=margin)"
  convolved: "lambda x, w, margin, gaps: xla.conv(x, w, [1], [margin], [gaps], [1], 'b0f_0io->b0f')"
cases:
  - name: constants
    about: A constant that is uniform, or counts from zero, is replaced by a broadcast or an iota.
    matrix:
      form:
        uniform: {c: [2.5, 2.5, 2.5, 2.5]}
        uniform_but_last: {c: [2.5, 2.5, 2.5, 2.0]}
        zeros_of_both_signs: {c: [0.0, -0.0, 0.0, -0.0]}
        counting: {c: [0, 1, 2, 3]}
        counting_from_minus_zero: {c: [-0.0, 1, 2, 3]}
        counting_but_last: {c: [0, 1, 2, 4]}
        nearly_counting: {c: [0, 1, 2, 3.0000005]}
        counting_in_twos: {c: [0, 2, 4, 6]}
    tiers: {nightly: {form: [uniform, counting, counting_in_twos]}}
    inputs:
      k: {values: c, as: constant}
      keep: {dtype: bool, shape: [4]}
      x: {shape: [4]}
    expr: where(keep, x, k)

  - name: counting_constant
    about: The rules for an iota, which such a constant becomes.
    tier: nightly
    matrix:
      dtype: [int32, uint8]
      form:
        remainder_just_idle: {expr: "x + remainder(k + cast(0 * x, dtype), 12)"}
        remainder_just_needed: {expr: "x + remainder(k + cast(0 * x, dtype), 11)"}
        remainder_of_a_sum: {expr: "x + remainder(k + 0 * x + 127, 127)"}
        remainder_of_a_sum_that_wraps: {expr: "x + remainder(k + 0 * x + (largest(dtype) - 4), largest(dtype) - 4)"}
        reshaped: {expr: "reshape(k + 0 * x, [2, 3, 2]) + reshape(x, [2, 3, 2])"}
        sliced: {expr: "(k + 0 * x)[3:11:3] + x[:3]"}
        one_at_a_place: {expr: "ds(k, at, [1])"}
        scaled_at_a_place: {expr: "ds((k + 0 * x) * 23, at, [1])"}
        two_at_a_place: {expr: "ds(k, at, [2])"}
    tiers: {standard: {dtype: int32}}
    let: {remainder: "'truncatemod' if dtype == 'int32' else 'floormod'"}
    inputs:
      k: {values: "[i for i in range(12)]", as: constant}
      x: {shape: [12]}
      at: {dtype: int32, shape: [1], range: [-3, 15]}

  - name: by_a_power_of_two
    about: A division becomes a shift, and a remainder a mask. The sign must survive that.
    matrix:
      dtype: [int8, int32, int64, uint32]
      by: [one, two, top, six, minus_four, lowest]
    exclude: [{dtype: uint32, by: [minus_four, lowest]}]
    tiers: {nightly: {dtype: [int8, int64]}}
    let:
      remainder: "'truncatemod' if dtype in ['int32', 'int64'] else 'floormod'"  # TensorFlow has no other.
      top: largest(dtype) // 2 + 1
      divisor: "1 if by == 'one' else 2 if by == 'two' else top if by == 'top' else 6 if by == 'six' else -4 if by == 'minus_four' else -2 * top"
    inputs:
      x: {shape: [587]}
    expr: (truncatediv(x, divisor), remainder(x, divisor), remainder(remainder(x, divisor), divisor))

  - name: widened_and_narrowed
    about: The two casts may be dropped only where the narrow type gives the same bits.
    tier: nightly
    matrix:
      way:
        - {dtype: int8, wide_dtype: int32}
        - {dtype: uint8, wide_dtype: int32}
        - {dtype: int8, wide_dtype: uint32}
        - {dtype: uint16, wide_dtype: uint64}
      op: [add, subtract, multiply, truncatediv, truncatemod, maximum, bitwise_xor, left_shift, right_shift]
    exclude: [{op: truncatemod, wide_dtype: unsigned}]  # TensorFlow's op does not take them.
    tiers: {standard: {dtype: int8, op: [multiply, truncatediv, maximum, right_shift]}}
    inputs:
      x: {shape: [587]}
      y: {shape: [587]}
    overrides:
      - {when: {op: [left_shift, right_shift]}, inputs: {y: {range: [0, 31]}}}
    expr: cast(op(cast(x, wide_dtype), cast(y, wide_dtype)), dtype)

  - name: three_casts
    about: The middle type decides how the sign is extended.
    tier: nightly
    matrix: {dtype: [int8, uint8, int32], via_dtype: [int8, uint8, int16, uint16, uint32, bool], to_dtype: [int32, uint64, float32]}
    tiers: {standard: {dtype: int8, via_dtype: [uint8, uint16], to_dtype: [int32, float32]}}
    inputs:
      x: {shape: [587]}
    expr: cast(cast(x, via_dtype), to_dtype) + cast(x, to_dtype)

  - name: integers
    matrix:
      dtype: [int32, uint8]
      form:
        constants_that_wrap: {expr: "((x + top) + top, (top - x) + 3, (x - 1) - top)"}
        common_factor: {expr: x * z + y * z}
        constant_factors: {expr: "((x * 100) * (y * 27), (x * 100) * y[0])"}
        two_upper_bounds: {expr: "((x < 9) & (x < 5), (5 > x) & (x < 9), (x < 9) & (y < 5), (x < 9) & (x <= 5))"}
        against_zero: {expr: "(x < 0, x >= 0, 0 > x, 0 <= x, x > 0, x <= 0)"}
        against_its_extreme: {expr: "(maximum(x, y) > x, maximum(x, y) > y, x > minimum(x, y), maximum(x, y) >= x, maximum(x, y) > z)"}
        nested_extremes: {expr: "(maximum(maximum(x, y), y), minimum(x, minimum(y, x)), maximum(minimum(x, y), y))"}
        extreme_with_a_limit: {expr: "(maximum(x, top), minimum(x, top), minimum(x, top - 1), maximum(x, 0))"}
        crossed_clamp: {expr: "(maximum(minimum(x, 3), 9), minimum(maximum(x, 9), 3), maximum(minimum(x, 5), 5))"}
        clamp_twice: {expr: "(clip_by_value(clip_by_value(x, 2, 9), 2, 9), clip_by_value(clip_by_value(x, 2, 9), 2, 7))"}
        masks: {expr: "(x & 0, x | 0, x & 1, x | 1, x & top, ~~x, x ^ x)"}
        mask_of_a_comparison: {expr: "(where(x >= y, 1, 0) != 0, where(x >= y, 0, 1) != 0, where(x >= y, 1, 0) != 1)"}
        magnitude_of_a_square: {expr: "(abs(cast(x * x, 'int8')), cast(x * x, 'int8') >= 0, abs(cast(x, 'int8')) >= 0)"}
    tiers: {nightly: {dtype: uint8}}
    let: {top: largest(dtype)}
    inputs:
      x: {shape: [587]}
      y: {shape: [587]}
      z: {shape: [587]}

  - name: floats
    matrix:
      dtype: [float16, float32]
      form:
        common_power_of_two: {expr: x * 0.25 + y * 0.25}
        common_other_factor: {expr: x * 0.75 + y * 0.75}
        two_negations: {expr: -x * -y}
        extremes_of_a_function: {expr: "(maximum(tanh(x), tanh(y)), maximum(tanh(x), sigmoid(y)), maximum(-x, -y))"}
        extremes_of_a_cast: {expr: "maximum(cast(x, 'float64'), cast(y, 'float64'))"}
        against_its_extreme: {expr: "(maximum(x, y) > x, y > minimum(x, y))"}
        parts_of_a_complex: {expr: "(lambda z: (real(z), imag(z), complex(imag(z), real(z)), complex(real(z), imag(z))))(complex(cast(x, 'float32'), cast(y, 'float32')))"}
        bits_and_back: {expr: "bitcast(concat([bitcast(x, 'uint8'), bitcast(y, 'uint8')], 0), dtype)"}
    tiers: {nightly: {dtype: float16}}
    defects: [elementwise/extremes_with_nan]
    inputs:
      x: {shape: [587], avoid: [nan]}
      y: {shape: [587], avoid: [nan]}

  - name: logic
    matrix:
      form:
        with_constants: {expr: "(p & True, p & False, p | True, False | p, ~~p)"}
        select_constants: {expr: "(where(p, True, False), where(p, False, True), where(p, q, False), where(p, True, q))"}
        select_by_its_operands: {expr: "(where(p == q, p, q), where(p != q, p, q), where(p == q, q, p), where(p == r, p, q))"}
        select_negated: {expr: "(where(~p, q, r), where(p, q, q))"}
    inputs:
      p: {dtype: bool, shape: [67]}
      q: {dtype: bool, shape: [67]}
      r: {dtype: bool, shape: [67]}

  - name: movement
    matrix:
      dtype: [float32, int8]
      form:
        joined_neighbours: {expr: "concat([x[:, 1:3], x[:, 3:6], x[:, 6:]], 1)"}
        joined_near_neighbours: {expr: "(concat([x[:, 1:3], x[:, 4:6]], 1), concat([x[:, 1:4], x[:, 3:6]], 1), concat([x[:3, :3], x[1:4, 3:]], 1))"}
        joined_strided_neighbours: {expr: "(concat([x[:, 0:3:2], x[:, 3:7:2]], 1), concat([x[::2, :3], x[:3, 3:]], 1))"}
        joined_to_a_constant: {expr: "(concat([broadcast_to(s, [6, 2]), x], 1), concat([x, broadcast_to(s, [1, 7])], 0))"}
        joined_to_itself: {expr: "(concat([x[:1]] * 3, 0), concat([x[:1], x[:1], x[1:2]], 0), concat([x[:1]] * 2, 1))"}
        part_of_a_join: {expr: "(lambda j: (j[:, 7:14], j[:, 6:14], j[:, 7:15], j[:, 8:13:2], j[1:, 7:14]))(concat([x, y, x], 1))"}
        element_of_a_join: {expr: "(lambda j: (j[6], j[7], j[8], j[14]))(concat([x[0], y[0, :1], y[1]], 0))"}
        part_of_a_pad: {expr: "(lambda p: (p[2:8, 1:8], p[:2], p[:3], p[8:], p[7:], p[1::3, ::4]))(padded(x, s, [2, 1], [2, 3], [0, 0]))"}
        part_of_a_pad_with_gaps: {expr: "(lambda p: (p[1::2], p[2::2], p[2:3], p[3:4], p[:, 1:8]))(padded(x, s, [1, 1], [1, 1], [1, 0]))"}
        part_of_a_cut: {expr: "(lambda p: (p[:1], p[-2:], p[1:4, 1::2]))(padded(x, s, [-2, 1], [1, -3], [0, 1]))"}
        part_of_a_reversal: {expr: "(lambda r: (r[1:6:2], r[1:5:3], r[:, 0:7:4], r[5:, 6:]))(reverse(x, [0, 1]))"}
        part_of_a_reshape: {expr: "(reshape(x, [42])[:14], reshape(x, [42])[:15], reshape(x, [42])[7:21], reshape(x, [42])[:14:2], reshape(x, [2, 21])[:1])"}
        part_of_a_broadcast: {expr: "(lambda b: (b[1:, 2::3, 1:], b[::2, 5:]))(broadcast_to(x, [3, 6, 7]))"}
        stride_past_the_end: {expr: "(x[1:3:2], x[1:4:2], x[:, 2::5], x[:, 2::4])"}
        pad_of_one_row: {expr: "(padded(x[:1], s, [1, 0], [2, 0], [3, 0]), padded(x[:2], s, [0, 0], [0, 0], [3, 0]))"}
        pad_that_cuts_it_all: {expr: "(padded(x, s, [-6, 0], [2, 0], [0, 0]), padded(x, s, [8, 0], [-7, 0], [0, 0]), padded(x, s, [-5, 0], [0, -1], [2, 0]))"}
        pad_of_a_broadcast: {expr: "(lambda b: (padded(b, s, [0, 0, 1], [0, 0, 2], [0, 0, 0]), padded(b, s, [0, 1, 1], [0, 0, 0], [0, 0, 1]), padded(b, s, [1, 0, 0], [0, 0, 0], [0, 0, 0])))(broadcast_to(x[0], [3, 2, 7]))"}
        broadcast_of_a_reshape: {expr: "(broadcast_to(reshape(x, [6, 1, 7, 1]), [2, 6, 3, 7, 2]), broadcast_to(reshape(x, [7, 1, 6]), [7, 2, 6]))"}
        transposed_broadcast: {expr: "transpose(broadcast_to(x[:, None], [6, 3, 7]), [2, 1, 0])"}
        transposed_ones: {expr: "(transpose(reshape(x, [1, 6, 1, 7]), [1, 2, 3, 0]), transpose(reshape(x, [1, 6, 1, 7]), [2, 3, 0, 1]))"}
        space_to_depth_by_hand: {expr: "(lambda t: (reshape(t, [7, 6]), reshape(t, [2, 21])))(transpose(reshape(x, [7, 3, 2]), [0, 2, 1]))"}
        reversed_twice: {expr: "(reverse(reverse(x, [0]), [0, 1]), reverse(reverse(x, [0, 1]), [1, 0]), reverse(x[:1], [0]))"}
        reversed_reshape: {expr: "(reverse(reshape(x, [6, 1, 7]), [2]), reverse(reshape(x, [1, 6, 7]), [0, 1]), reverse(reshape(x, [2, 3, 7]), [1]))"}
        reversed_around_a_constant: {expr: "(reverse(reverse(x, [1]) - c, [1]), reverse(3 - reverse(x, [0]), [0, 1]))"}
        window_of_it_all: {expr: "(ds(x, at, [6, 7]), ds(x, at, [6, 6]), dus(x, y, at), dus(x, y[:, 1:], at), dus(x, y[:0], at))"}
        window_at_a_constant: {expr: "(ds(x, [4, 5], [2, 2]), ds(x, [5, 6], [2, 2]), ds(x, [-1, 2147483647], [2, 2]))"}
        window_of_a_window: {expr: "ds(ds(x, at, [4, 5]), inner, [2, 2])"}
        window_of_a_broadcast: {expr: "ds(broadcast_to(x[0], [6, 7]), at, [2, 3])"}
        window_of_a_transpose: {expr: "ds(transpose(x), at, [2, 3])"}
        window_of_a_reshape: {expr: "ds(reshape(x, [6, 1, 7]), concat([at, inner[:1]], 0), [2, 1, 3])"}
        window_of_a_pad: {expr: "ds(padded(x, s, [0, 2], [0, 1], [0, 0]), at, [2, 10])"}
        update_of_a_constant: {expr: "(lambda b: (dus(b, x[:2, :3], [4, 4]), dus(b, x[:2, :3], [5, 5]), dus(b, x[:2, :3], [-1, 1])))(broadcast_to(s, [6, 7]))"}
        update_of_a_window: {expr: "dus(x, dus(ds(x, at, [4, 5]), y[:2, :2], inner), at)"}
        update_of_another_window: {expr: "dus(x, dus(ds(x, inner, [4, 5]), y[:2, :2], inner), at)"}
        update_of_zeros_added: {expr: "x + dus(zeros, y[:2, :3], at)"}
        reshaped_update: {expr: "reshape(dus(reshape(x, [6, 1, 7]), reshape(y[:2], [2, 1, 7]), concat([at, inner[:1]], 0)), [6, 7])"}
        update_if: {expr: "(where(at[0] > 1, x, dus(x, y[:2], at)), where(at[0] > 1, dus(x, y[:2], at), x), where(y > 0, x, dus(x, y[:2], at)))"}
        rows_of_very_few: {expr: "[xla.gather(x[0, :n], rows, [1], offset_dims=[], collapsed_slice_dims=[0], start_index_map=[0], index_vector_dim=1) for n in [1, 2, 4, 5]]"}
        rows_of_a_pad: {expr: "(rows_at(padded(x, s, [0, 1], [0, 2], [0, 0]), rows, 10), rows_at(padded(x, s, [0, 1], [0, 2], [0, 0]), rows, 9), rows_at(padded(x, s, [1, 1], [0, 2], [0, 0]), rows, 10))"}
        rows_of_a_reshaped_pad: {expr: "rows_at(reshape(padded(reshape(x, [2, 3, 7]), s, [0, 0, 1], [0, 0, 0], [0, 0, 1]), [6, 14]), rows, 14)"}
        scatters_added: {expr: "(lambda a, b: (a + b, x + a))(scatter_nd(rows % 6, y[:5], [6, 7]), scatter_nd((rows + 1) % 6, x[1:], [6, 7]))"}
    tiers: {nightly: {dtype: int8}}
    inputs:
      x: {shape: [6, 7]}
      y: {shape: [6, 7]}
      s: {shape: []}
      c: {shape: [6, 7], as: constant}
      zeros: {shape: [6, 7], values: 0, as: constant}
      at: {dtype: int32, shape: [2], range: [-2, 8]}
      inner: {dtype: int32, shape: [2], range: [-2, 5]}
      rows: {dtype: int32, shape: [5, 1], range: [-2, 8]}

  - name: reductions
    matrix:
      dtype: [float32, int32]
      form:
        of_a_transpose: {expr: "(lambda t: (reduce_sum(t, [0, 2]), reduce_sum(t, 1), reduce_max(t, 0)))(transpose(x, [2, 0, 1]))"}
        of_a_reduction: {expr: "(reduce_sum(reduce_sum(x, 1), 1), reduce_max(reduce_sum(x, 1), 1), reduce_sum(reduce_sum(x, 0, True), 2))"}
        of_a_reduction_with_another_start: {expr: "xla.reduce(xla.reduce(x, 2, [1], 'maximum'), 1, [0], 'maximum')"}
        of_a_reshape: {expr: "(reduce_sum(reshape(x, [12, 5]), 0), reduce_sum(reshape(x, [12, 5]), 1), reduce_sum(reshape(x, [3, 2, 10]), 2), reduce_sum(reshape(x, [3, 2, 2, 5]), 1))"}
        of_a_join: {expr: "(reduce_sum(concat([x, y, x], 1), 1), reduce_sum(concat([x, y[:, :1]], 1), [0, 1]), reduce_sum(concat([x, y], 1), 2))"}
        of_a_join_with_a_start: {expr: "xla.reduce(concat([x, y], 0), 2, [0], 'minimum')"}
        of_a_broadcast: {expr: "(lambda b: (reduce_sum(b, 0), reduce_prod(b, 0), reduce_max(b, 0), reduce_sum(b, [0, 2])))(broadcast_to(x[0], [3, 4, 5]))"}
        of_a_broadcast_with_a_start: {expr: "(xla.reduce(broadcast_to(x[0], [3, 4, 5]), 2, [0], 'maximum'), xla.reduce(broadcast_to(x[0, 0, 0], [3, 4]), 2, [0, 1], 'maximum'))"}
        of_an_empty_broadcast: {expr: "(lambda b: (reduce_sum(b, 0) + x[0], reduce_prod(b, 0) + x[0]))(broadcast_to(x[:1], [0, 4, 5]))"}
        of_one_element: {expr: "(reduce_sum(x[:, :1], 1), argmax(x[:, :1], 1))"}
        of_a_negation: {expr: "(reduce_sum(-x, 1), reduce_max(-x, 1), reduce_prod(-x, 1))"}
        of_a_batch_of_products: {expr: "(lambda p: (reduce_sum(p, 0), reduce_sum(p, [0, 2]), reduce_max(p, 0)))(matmul(x, y, transpose_b=True))"}
        with_its_place: {expr: "(reduce_max(x, 1), argmax(x, 1), argmin(x, 1), argmax(x, 2))"}
        window_of_one: {expr: "(window(x, 2, 'maximum', [1, 1, 1], [[0, 0]] * 3), window(x, 0, 'add', [1, 1, 1], [[1, 0], [0, 2], [0, 0]]))"}
        window_of_an_axis: {expr: "(window(x, 0, 'add', [1, 4, 1], [[0, 0]] * 3), window(x, 0, 'add', [1, 4, 1], [[0, 0], [0, 1], [0, 0]]), window(x, 0, 'add', [1, 3, 1], [[0, 0]] * 3))"}
        window_of_a_pad: {expr: "[window(padded(x, k % 2, [0, 1, 2], [0, 1, 0], [0, 0, k // 2]), 0, 'add', [1, 2, 3], [[0, 0], [1, 0], [0, 1]]) for k in range(4)]"}
        window_of_a_cut: {expr: "window(padded(x, 0, [0, -1, 2], [0, 1, -2], [0, 0, 0]), 0, 'add', [1, 2, 3], [[0, 0], [1, 0], [0, 1]])"}
        window_that_spreads_a_row: {expr: "[window(padded(x[:, :1], 0, [0, n, 0], [0, 2, 0], [0, 0, 0]), 0, 'add', [1, 3, 1], [[0, 0]] * 3) for n in [2, 3]]"}
        sort_of_one: {expr: "(sort(x[..., :1]), top_k(x[..., :1], 1)[1])"}
        sort_with_a_spare_operand: {expr: "(xla.variadic_sort([x, y, x + y], 1)[2], xla.variadic_sort([y, x], 2)[0])"}
    tiers: {nightly: {dtype: int32}}
    defects: [edges/nan_in_an_extreme]
    input_sets: [integers, unique, mantissa, positive, far_end, wide]
    inputs:
      x: {shape: [3, 4, 5]}
      y: {shape: [3, 4, 5]}

  - name: products
    matrix:
      dtype: [float32, int32]
      form:
        with_no_depth: {expr: "(einsum('ij,k->kij', a, b[0]), a[:, :1] @ b[:1], a[:, :0] @ b[:0] + a[0, 0])"}
        of_one_row: {expr: "(a[:1] @ b, a @ b[:, :1], a[None] @ b[None])"}
        of_transposes: {expr: "(transpose(transpose(b) @ transpose(a)), transpose(a @ b), transpose(stack([a, -a]) @ b, [2, 0, 1]))"}
        of_a_join_by_a_constant: {expr: "(concat([a[:, 2:], a[:, :2]], 1) @ k, transpose(k) @ concat([b[4:], b[:4]], 0), concat([a, a[:1]], 0) @ k)"}
        of_a_row_of_a_constant: {expr: "(ds(transpose(k), at, [1, 6]) @ k, transpose(k) @ ds(k, at, [6, 1]), ds(transpose(k), at, [2, 6]) @ k)"}
        of_a_merged_depth_by_a_constant: {expr: "[reshape(transpose(reshape(a, [4, 2, 3]), order), [4, 6]) @ k for order in [[0, 2, 1], [1, 0, 2]]]"}
        three_in_a_row: {expr: "((a @ b) @ transpose(b), a[:1] @ (b @ transpose(b)))"}
        sliced: {expr: "((a @ b)[1:3], (a @ b)[:, ::2])"}
        convolution_of_a_pad: {expr: "[convolved(padded(image, value, [0, 2, 0], [0, 1, 0], [0, 0, 0]), w, [1, 0], 1) for value in [0, 1]]"}
        convolution_of_gaps: {expr: "[convolved(padded(image, 0, [0, 1, 0], [0, 0, 0], [0, n % 2, 0]), w, [1, 1], 1 + n // 2) for n in range(4)]"}
        convolution_of_a_cut: {expr: "(convolved(padded(image, 0, [0, -2, 0], [0, 0, 0], [0, 0, 0]), w, [2, 0], 1), convolved(padded(image, 0, [0, 2, 0], [0, 0, 0], [0, 0, 0]), w, [-3, 0], 1))"}
        convolution_of_padded_channels: {expr: "convolved(padded(image[..., 1:], 0, [1, 0, 1], [0, 0, 0], [0, 0, 0]), w, [0, 0], 1)"}
        convolution_by_padded_filters: {expr: "[convolved(image, padded(w, 0, [low, 0, 0], [0, 0, 0], [1, 0, 0]), [0, 0], 1) for low in [0, 1]]"}
        convolution_by_longer_filters: {expr: "[convolved(image[:, :2], w, [2, 2], gaps) for gaps in [1, 2]]"}
        convolution_by_one_tap: {expr: "[convolved(image, w[:1], [n % 2, 0], 1 + n // 2) for n in range(4)]"}
        convolution_of_one_window: {expr: "[convolved(image[:, :n], w, [0, 0], 1) for n in [3, 4]]"}
    tiers: {nightly: {dtype: int32}}
    input_sets: [integers, unique, mantissa, positive, sparse, wide]
    inputs:
      a: {shape: [4, 6]}
      b: {shape: [6, 5]}
      k: {shape: [6, 3], as: constant}
      at: {dtype: int32, shape: [2], range: [-1, 4]}
      image: {shape: [2, 7, 2]}
      w: {shape: [3, 2, 3]}

smoke:
  - movement/dtype=float32,form=window_of_a_broadcast
  - reductions/dtype=float32,form=window_of_a_cut
