version: 1
about: Narrow indices, lengths past 32 bits, empty operands, and other extremes that explorations showed.
cases:
  - name: narrow_indices
    about: An int16 cannot count the operand's rows, though it holds each index.
    matrix:
      n: [1, 3]
      form:
        update: {expr: "tensor_scatter_nd_update(x, at[:, None], y)"}
        segment_sum: {expr: "unsorted_segment_sum(y, at, 40000)"}
        gather: {expr: "gather(x, at)"}
        gather_nd: {expr: "gather_nd(x, at[:, None])"}
        gather_of_rows: {expr: "gather_nd(reshape(x, [400, 100]), stack([at % 400, at % 100], 1))"}
        dynamic_slice: {expr: "stablehlo.dynamic_gather(x, at[:, None], [2], [1], [], [0], 1)"}
    input_sets: [unique, mantissa]
    inputs:
      x: {shape: [40000]}
      at: {dtype: int16, values: "[5, 32767, 399][:n]"}
      y: {shape: [n]}

  - name: past_32_bits
    about: An empty tensor may have a length that no int32 holds, and an attribute may pass any length.
    matrix:
      form:
        pad: {expr: "pad(x[:0], [[0, 0], [0, big]])"}
        tile: {expr: "tile(x[:0], [1, big])"}
        broadcast_to: {expr: "broadcast_to(x[:0, :1], [0, big])"}
        reshape: {expr: "reshape(x[:0], [0, big])"}
        roll: {expr: "roll(x, big, 1)"}
        stride: {expr: "x[:, ::big]"}
        end: {expr: "x[:, 1:big]"}
        loop: {expr: "while_loop(lambda i, v: i < 1, lambda i, v: (i + 1, v + v), [0, x], maximum_iterations=big - 2)[1]"}
    let: {big: 4294967298}
    input_sets: [unique]
    inputs: {x: {shape: [3, 5]}}

  - name: padding_that_crops
    about: The gradient for the input is a convolution whose padding is negative.
    matrix: {dtype: [float32, float64], side: [left, right, top]}
    tiers: {nightly: {dtype: float64}}
    let:
      rows: "[3, 0] if side == 'top' else [0, 0]"
      columns: "[3, 0] if side == 'left' else [0, 3] if side == 'right' else [0, 0]"
    input_sets: [integers, mantissa]
    inputs:
      x: {shape: [1, 3, 4, 8]}
      w: {shape: "[2, 1, 8, 8] if side == 'top' else [1, 2, 8, 8]", as: constant}
    expr: conv2d(x, w, 1, [[0, 0], rows, columns, [0, 0]])
    gradient: only

  - name: gather_from_nothing
    about: The result has no elements, so no index is used.
    inputs:
      x: {shape: [0, 0]}
      at: {dtype: int32, values: [[0, 0], [0, 0], [0, 0]]}
    expr: gather(x, at)

  - name: update_of_nothing
    inputs: {x: {shape: [3, 0]}, y: {shape: [0]}}
    expr: raw_ops.TensorStridedSliceUpdate(input=x, begin=[0, 0], end=[0, 0], strides=[-1, 1], value=y)

  - name: limits_the_wrong_way_round
    inputs:
      low: {values: [1, 0]}
      x: {values: [0, 5]}
      high: {values: [0, 3]}
    expr: >-
      stablehlo.inline([low, x, high], 'maximum(x0, minimum(maximum(x1, x0), x2))',
      '%c = stablehlo.clamp %x0, %x1, %x2 : tensor<2xf32> %r = stablehlo.maximum %x0, %c : tensor<2xf32> return %r : tensor<2xf32>')

  - name: scatter_of_two
    matrix:
      form:
        same_operand:
          expr: >-
            stablehlo.inline([x, at, y], 'tensor_scatter_nd_max(x0, x1, x2)', '%r:2 = "stablehlo.scatter"(%x0, %x0, %x1, %x2, %x2)
            ({ ^bb0(%a: tensor<f32>, %b: tensor<f32>, %c: tensor<f32>, %d: tensor<f32>):
            %s = stablehlo.add %a, %c : tensor<f32> %m = stablehlo.maximum %b, %d : tensor<f32> stablehlo.return %s, %m : tensor<f32>, tensor<f32> })
            {scatter_dimension_numbers = #stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>}
            : (tensor<3xf32>, tensor<3xf32>, tensor<2x1xi32>, tensor<2xf32>, tensor<2xf32>) -> (tensor<3xf32>, tensor<3xf32>) return %r#1 : tensor<3xf32>')
        two_precisions:
          expr: >-
            stablehlo.inline([x, cast(x, 'float64'), at, y, cast(y, 'float64')], 'tensor_scatter_nd_add(x0, x2, x3), tensor_scatter_nd_add(x1, x2, x4)',
            '%r:2 = "stablehlo.scatter"(%x0, %x1, %x2, %x3, %x4) ({ ^bb0(%a: tensor<f32>, %b: tensor<f64>, %c: tensor<f32>, %d: tensor<f64>):
            %s = stablehlo.add %a, %c : tensor<f32> %t = stablehlo.add %b, %d : tensor<f64> stablehlo.return %s, %t : tensor<f32>, tensor<f64> })
            {scatter_dimension_numbers = #stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>}
            : (tensor<3xf32>, tensor<3xf64>, tensor<2x1xi32>, tensor<2xf32>, tensor<2xf64>) -> (tensor<3xf32>, tensor<3xf64>) return %r#0, %r#1 : tensor<3xf32>, tensor<3xf64>')
    inputs:
      x: {values: [1, 2, 3]}
      at: {dtype: int32, values: [[0], [2]]}
      y: {values: [10, -20]}

  - name: scatter_into_a_wider_type
    inputs:
      x: {dtype: int16, values: [1, 2, 3]}
      at: {dtype: int32, values: [[0], [2]]}
      y: {dtype: int16, values: [10, -20]}
    expr: >-
      stablehlo.inline([x, at, y], 'cast(tensor_scatter_nd_add(x0, x1, x2), "int32")', '%r = "stablehlo.scatter"(%x0, %x1, %x2)
      ({ ^bb0(%a: tensor<i32>, %b: tensor<i32>): %s = stablehlo.add %a, %b : tensor<i32> stablehlo.return %s : tensor<i32> })
      {scatter_dimension_numbers = #stablehlo.scatter<inserted_window_dims = [0], scatter_dims_to_operand_dims = [0], index_vector_dim = 1>}
      : (tensor<3xi16>, tensor<2x1xi32>, tensor<2xi16>) -> tensor<3xi32> return %r : tensor<3xi32>')

  - name: folded_integer_convolution
    matrix: {mode: [constant, parameter]}
    inputs:
      x: {dtype: int8, values: [[[2], [3]]], as: mode}
      w: {dtype: int8, values: [[[64]]], as: mode}
      y: {dtype: int8, values: [[[0], [1]]]}
    expr: xla.conv(x, w, [1], [[1, 0]], [1], [1], 'b0f_0io->b0f')[:, 1:] + y

  - name: size_from_a_scan
    inputs: {n: {dtype: int32, values: [2, 2]}, x: {shape: []}}
    expr: fill([cumprod(n)[1]], x)

  - name: crop_then_window
    about: Cropping a side and padding it again is not the same as doing neither.
    matrix:
      form:
        window: {expr: "xla.reduce_window(cropped(x), 0, 'add', [1, 2, 1], [1, 1, 1], padding=[[0, 0], [1, 0], [0, 0]])"}
        convolution: {expr: "xla.conv(cropped(x), w, [1], [[1, 0]], [1], [1], 'b0f_0io->b0f')"}
    let: {cropped: "lambda v: xla.pad(v, 0, [0, -1, 0], [0, 0, 0], [1, 0, 0])"}
    input_sets: [unique, integers]
    inputs:
      x: {dtype: int32, shape: [1, 4, 1]}
      w: {dtype: int32, shape: [2, 1, 1]}

  - name: shifted_in_place
    about: The update is a part of the operand that it overwrites.
    matrix: {after: [reshape, nothing]}
    input_sets: [unique]
    inputs: {x: {dtype: int32, shape: [4, 1, 1]}}
    expr: >-
      (lambda y: reshape(y, [1, 4, 1]) if after == 'reshape' else y)(
      (lambda t: xla.dynamic_update_slice(t, t[:3], [1, 0, 0]))(x + 1))

  - name: zero_that_only_the_emitter_knows
    input_sets: [unique]
    inputs: {x: {shape: [4]}, y: {shape: [4]}}
    expr: "(lambda z: atan2(z, z))(cast(logical_xor(x < y, x < y), 'float32'))"

  - name: branches_of_two_lengths
    input_sets: [unique]
    inputs: {x: {shape: [2, 10]}, p: {dtype: bool, values: true}}
    expr: >-
      (lambda y: cond(p, lambda: y[:, :shape(x)[1]], lambda: y))(2 * cond(p, lambda: pad(x, [[0, 0], [0, 2]]), lambda: x))
    gradient: true

  - name: stride_past_the_window
    matrix: {op: [avg_pool3d, max_pool3d], mode: [constant, parameter]}
    inputs: {x: {values: [[[[[2], [1], [0]]]]], as: mode}, y: {values: 1}}
    expr: op(x, 1, [1, 1, 1, 3, 1], 'SAME') * y

  - name: stride_of_zero
    inputs: {x: {shape: [1, 1, 1, 1]}, w: {shape: [1, 1, 0, 1]}}
    expr: conv2d_transpose(x, w, output_shape=[1, 0, 0, 0], strides=[0])
    raises: "[Ss]tride"

  - name: product_with_no_rows
    inputs: {x: {shape: [2, 3, 0]}, y: {shape: [2, 0, 4]}}
    expr: tridiagonal_matmul(x, y)

  - name: more_places_than_boxes
    inputs: {boxes: {values: [[0, 0, 1, 1]]}, scores: {values: [1]}}
    expr: >-
      raw_ops.NonMaxSuppressionV4(boxes=boxes, scores=scores, max_output_size=2, iou_threshold=0.5,
      score_threshold=0.0, pad_to_max_output_size=True)

  - name: class_out_of_range
    about: A class that has no prediction is not among the largest.
    inputs: {x: {values: [[-1, -2], [-1, -2], [1, 2]]}, classes: {dtype: int32, values: [2, -1, 2]}}
    expr: in_top_k(classes, x, 1)

  - name: range_of_zeros
    inputs: {x: {values: [0, 0]}}
    expr: quantize_and_dequantize_v2(x, 0, 0)

  - name: no_trips_allowed
    input_sets: [unique]
    inputs: {x: {shape: [3]}}
    expr: >-
      while_loop(lambda i, v: i < 4, lambda i, v: (i + 1, v + v), [0, foldr(subtract, x)], maximum_iterations=-2)

  - name: dropped_update
    inputs: {at: {dtype: int32, values: [[1], [2]]}, y: {values: [3, 5]}}
    expr: scatter_nd(at, y, [2])
    gradient: true

  - name: sort_beside_the_largest
    about: With a NaN in the row, each place may hold anything from zero to the largest float64.
    inputs: {x: {dtype: float64, values: [1.7976931348623157e+308, 0.0, .nan]}, y: {values: 1.0e-45}}
    expr: cast(sort(cast(y, 'float64') + x), 'bfloat16')

  - name: product_past_its_range
    inputs: {x: {dtype: qint8, values: [[-1]]}, y: {dtype: qint8, values: [[2]]}}
    expr: >-
      raw_ops.UniformQuantizedDot(lhs=x, rhs=y, lhs_scales=1.0, lhs_zero_points=0, rhs_scales=1.0, rhs_zero_points=0,
      output_scales=1.0, output_zero_points=0, Tout='qint32', lhs_quantization_min_val=-128, lhs_quantization_max_val=127,
      rhs_quantization_min_val=-128, rhs_quantization_max_val=127, output_quantization_min_val=-1, output_quantization_max_val=1)

  - name: bitcast_there_and_partly_back
    inputs: {x: {dtype: int8, values: [1, 2, 3, 4]}}
    expr: bitcast(bitcast(x, 'float32'), 'int16')

  - name: modulus_of_a_complex_iota
    inputs: {x: {values: [1, 2, 3]}}
    expr: >-
      stablehlo.inline([x], 'x0 * [0.0, 1.0, 2.0]',
      '%i = stablehlo.iota dim = 0 : tensor<3xcomplex<f32>> %a = stablehlo.abs %i : (tensor<3xcomplex<f32>>) -> tensor<3xf32>
      %r = stablehlo.multiply %x0, %a : tensor<3xf32> return %r : tensor<3xf32>')

  - name: places_in_nothing
    inputs: {x: {dtype: bool, shape: [0, 0], as: bounded, bound: [null, 3]}}
    expr: where(x)
