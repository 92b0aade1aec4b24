version: 1
about: Quantisation, real and fake.
cases:
  - name: fake
    matrix:
      narrow: [false, true]
      bits: [8, 3, 16]
      form:
        args: {expr: "fake_quant_with_min_max_args(x, -1.3, 2.9, bits, narrow)"}
        args_above_zero: {expr: "fake_quant_with_min_max_args(x, 0.5, 3.0, bits, narrow)"}
        vars: {expr: "fake_quant_with_min_max_vars(x, low[0], high[0], bits, narrow)"}
        per_channel: {expr: "fake_quant_with_min_max_vars_per_channel(x, low, high, bits, narrow)"}
    tiers: {nightly: "bits != (3 if narrow else 8)", smoke: {form: args, bits: 8, narrow: false}}
    defects: edges/nan_in_another_extreme
    inputs:
      x: {shape: [67, 3], avoid: [nan]}
      low: {shape: [3], range: [-3, -0.25], generator: moderate}
      high: {shape: [3], range: [0.25, 3], generator: moderate}
    gradient: true
    bounded: {when: {bits: 8, narrow: false, form: [args, vars, per_channel]}, axes: [0]}

  - name: round_trip
    tier: nightly
    matrix:
      dtype: floats
      form:
        given: {expr: "quantize_and_dequantize_v2(x, low[0], high[0], True, 4, True)"}
        given_half_up: {expr: "quantize_and_dequantize_v2(x, low[0], high[0], True, 4, True, 'HALF_UP', True)"}
        unsigned: {expr: "quantize_and_dequantize_v2(x, 0, high[0], False, 4, True)"}
        per_axis: {expr: "quantize_and_dequantize_v2(x, low, high, True, 5, True, axis=1)"}
        measured: {expr: "quantize_and_dequantize_v2(x, 0, 0, num_bits=4)"}
        V2: {expr: "raw_ops.QuantizeAndDequantizeV2(input=x, input_min=low[0], input_max=high[0], num_bits=4, range_given=True)"}
        V3: {expr: "raw_ops.QuantizeAndDequantizeV3(input=x, input_min=low[0], input_max=high[0], num_bits=4)"}
    tiers: {standard: {dtype: float32}}
    defects: edges/nan_in_another_extreme
    inputs:
      x: {shape: [67, 3], avoid: [nan]}
      low: {shape: [3], range: [-3, -0.25], generator: moderate}
      high: {shape: [3], range: [0.25, 3], generator: moderate}
    bounded: {when: {dtype: float32, form: [given, measured]}, axes: [0]}

  - name: straight_through
    matrix: {op: [raw_ops.QuantizeAndDequantizeV2, raw_ops.QuantizeAndDequantizeV3]}
    inputs:
      x: {shape: [67], range: [-3, 3]}
    expr: op(input=x, input_min=-2.0, input_max=2.0, num_bits=4, range_given=True) * x
    gradient: only

  - name: dequantize
    matrix: {dtype: [qint8, quint8], mode: [MIN_COMBINED, SCALED]}
    inputs:
      x: {shape: [67]}
    expr: raw_ops.Dequantize(input=x, min_range=-1.5, max_range=2.75, mode=mode)

  - name: uniform
    matrix:
      op:
        Quantize: {expr: "raw_ops.UniformQuantize(input=x, scales=0.03, zero_points=5, Tout='qint8', quantization_min_val=-128, quantization_max_val=127)"}
        Quantize_per_axis: {expr: "raw_ops.UniformQuantize(input=x, scales=[0.03, 0.5, 2.0], zero_points=[5, 0, -7], Tout='qint8', quantization_axis=1, quantization_min_val=-128, quantization_max_val=127)"}
        Dequantize: {expr: "raw_ops.UniformDequantize(input=a, scales=0.03, zero_points=5, Tout='float32', quantization_min_val=-128, quantization_max_val=127)"}
        Requantize:
          expr: >-
            raw_ops.UniformRequantize(input=a, input_scales=0.03, input_zero_points=5, output_scales=0.07, output_zero_points=-3,
              Tout="qint8", input_quantization_min_val=-128, input_quantization_max_val=127,
              output_quantization_min_val=-128, output_quantization_max_val=127)
        ClipByValue:
          expr: >-
            raw_ops.UniformQuantizedClipByValue(operand=wide, min=low, max=high, scales=0.03, zero_points=5,
              quantization_min_val=-2 ** 31, quantization_max_val=2 ** 31 - 1)
        Add:
          expr: >-
            raw_ops.UniformQuantizedAdd(lhs=wide, rhs=other, lhs_scales=0.03, lhs_zero_points=5, rhs_scales=0.5, rhs_zero_points=0,
              output_scales=0.07, output_zero_points=-3,
              lhs_quantization_min_val=-2 ** 31, lhs_quantization_max_val=2 ** 31 - 1,
              rhs_quantization_min_val=-2 ** 31, rhs_quantization_max_val=2 ** 31 - 1,
              output_quantization_min_val=-2 ** 31, output_quantization_max_val=2 ** 31 - 1)
        Dot:
          expr: >-
            raw_ops.UniformQuantizedDot(lhs=a, rhs=b, lhs_scales=0.25, lhs_zero_points=5, rhs_scales=0.5, rhs_zero_points=0,
              output_scales=0.125, output_zero_points=0, Tout="qint32",
              lhs_quantization_min_val=-128, lhs_quantization_max_val=127,
              rhs_quantization_min_val=-128, rhs_quantization_max_val=127,
              output_quantization_min_val=-2 ** 31, output_quantization_max_val=2 ** 31 - 1)
        Convolution:
          expr: >-
            raw_ops.UniformQuantizedConvolution(lhs=image, rhs=filters, lhs_scales=0.25, lhs_zero_points=5,
              rhs_scales=0.5, rhs_zero_points=0, output_scales=0.125, output_zero_points=0, Tout="qint32",
              padding="EXPLICIT", explicit_padding=[1, 0, 0, 2], window_strides=[2, 1],
              lhs_quantization_min_val=-128, lhs_quantization_max_val=127,
              rhs_quantization_min_val=-128, rhs_quantization_max_val=127,
              output_quantization_min_val=-2 ** 31, output_quantization_max_val=2 ** 31 - 1)
    inputs:
      x: {shape: [67, 3]}
      a: {dtype: qint8, shape: [67, 3]}
      b: {dtype: qint8, shape: [3, 5]}
      image: {dtype: qint8, shape: [2, 3, 6, 5]}
      filters: {dtype: qint8, shape: [4, 3, 2, 3]}
      wide: &wide {dtype: qint32, shape: [67], range: [-10000, 10000]}
      other: *wide
      low: {dtype: qint32, shape: [], range: [-100, 0]}
      high: {dtype: qint32, shape: [], range: [0, 100]}

  - name: empty
    tier: nightly
    matrix:
      form:
        args: {expr: fake_quant_with_min_max_args(x)}
        vars: {expr: "fake_quant_with_min_max_vars(x, -1, 1)"}
        round_trip: {expr: "quantize_and_dequantize_v2(x, -1, 1, range_given=True)"}
    inputs:
      x: {shape: [0, 3]}

smoke:
  - fake/bits=3,form=per_channel,narrow=true
  - round_trip/dtype=float32,form=measured
