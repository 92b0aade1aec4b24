version: 1
about: Convolutions and pooling.
cases:
  - name: conv2d
    tier: nightly
    matrix:
      dtype: [floats, int32]
      padding: [VALID, SAME]
      form:
        plain: {image: [2, 7, 9, 3], kernel: [3, 3, 3, 5], strides: 1, dilations: 1}
        pointwise: {image: [2, 5, 5, 19], kernel: [1, 1, 19, 7], strides: 1, dilations: 1}
        even: {image: [1, 7, 8, 2], kernel: [2, 4, 2, 3], strides: 1, dilations: 1}
        strided: {image: [2, 8, 9, 3], kernel: [3, 3, 3, 4], strides: 2, dilations: 1}
        lopsided: {image: [1, 10, 11, 2], kernel: [3, 2, 2, 3], strides: [3, 2], dilations: 1}
        sparse: {image: [1, 9, 9, 2], kernel: [1, 2, 2, 3], strides: 3, dilations: 1}
        dilated: {image: [1, 9, 11, 2], kernel: [3, 2, 2, 3], strides: 1, dilations: [2, 3]}
        grouped: {image: [2, 6, 6, 6], kernel: [3, 3, 2, 9], strides: 1, dilations: 1}
        whole: {image: [3, 5, 5, 4], kernel: [5, 5, 4, 3], strides: 1, dilations: 1}
        deep: {image: [1, 5, 5, 67], kernel: [3, 3, 67, 17], strides: 1, dilations: 1}
      layout: [NHWC, NCHW]
    tiers:
      smoke: {dtype: float32, form: strided, padding: SAME, layout: NHWC}
      standard:
        - {dtype: float32, layout: NHWC}
        - {form: strided, padding: SAME, layout: NHWC}
        - {dtype: float32, form: lopsided, padding: SAME}
    inputs:
      x: {shape: "image if layout == 'NHWC' else [image[0], image[3], image[1], image[2]]"}
      filters: {shape: kernel}
    expr: conv2d(x, filters, strides, padding, layout, dilations)
    gradient: true
    bounded: {when: {dtype: float32, layout: NHWC, form: [plain, strided, dilated]}, axes: [0, 1, 3]}

  - name: conv2d_explicit_padding
    matrix: {constant: [none, x, filters]}
    inputs:
      x: {shape: [2, 6, 7, 3], as: "'constant' if constant == 'x' else 'parameter'"}
      filters: {shape: [3, 2, 3, 4], as: "'constant' if constant == 'filters' else 'parameter'"}
    expr: conv2d(x, filters, [1, 2, 1, 1], [[0, 0], [2, 0], [1, 3], [0, 0]])
    gradient: true

  - name: depthwise
    tier: nightly
    matrix: {dtype: floats, padding: [VALID, SAME], copies: [1, 3], stride: [1, 2], kernel: [[3, 3], [2, 4]]}
    tiers:
      standard:
        - {copies: 3, kernel: "2x4", padding: SAME, stride: 2}
        - {dtype: float32, copies: 3, kernel: "3x3"}
    defects: edges/nan_stays_in_its_channel/dtype=float64,*
    inputs:
      x: {shape: [2, 8, 9, 5], avoid: "[nan, inf, -inf] if dtype == 'float64' else []"}
      filter: {shape: "kernel + [5, copies]"}
    expr: depthwise_conv2d(x, filter, [1, stride, stride, 1], padding)
    gradient: true
    bounded: {when: {dtype: float32, kernel: [3, 3], copies: 3}, axes: [0, 1]}

  - name: depthwise_dilated
    matrix: {padding: [VALID, SAME]}
    inputs:
      x: {shape: [1, 9, 11, 3]}
      filter: {shape: [3, 2, 3, 2]}
    expr: depthwise_conv2d(x, filter, [1, 1, 1, 1], padding, dilations=[2, 3])
    gradient: true

  - name: pool
    tier: nightly
    matrix:
      op: [max_pool2d, avg_pool2d]
      dtype: floats
      padding: [VALID, SAME]
      form:
        tiles: {ksize: 2, strides: 2}
        overlapping: {ksize: 3, strides: 2}
        sliding: {ksize: [2, 3], strides: 1}
        gaps: {ksize: 2, strides: [3, 4]}
        whole: {ksize: [8, 9], strides: 1}
      layout: [NHWC, NCHW]
    tiers:
      smoke: {dtype: float32, form: overlapping, padding: SAME, layout: NHWC}
      standard:
        - {form: overlapping, layout: NHWC, padding: SAME}
        - {dtype: float32, form: [overlapping, gaps, whole], layout: NHWC}
        - {dtype: float32, form: sliding, padding: SAME}
    defects: edges/nan_in_an_extreme/*op=max_pool2d,*
    inputs:
      x: {shape: "[2, 8, 9, 3] if layout == 'NHWC' else [2, 3, 8, 9]", avoid: "[nan] if op == 'max_pool2d' else []"}
    overrides:
      - when: {dtype: [float16, bfloat16], op: avg_pool2d, form: whole, padding: SAME}  # 16 bits cannot judge a sum of 72.
        inputs: {x: {shape: "[2, 4, 3, 3] if layout == 'NHWC' else [2, 3, 4, 3]"}}
    expr: op(x, ksize, strides, padding, layout)
    gradient: true
    bounded: {when: {dtype: float32, layout: NHWC, form: [tiles, overlapping, sliding]}, axes: [0, 1]}

  - name: max_pool_of_integers
    matrix: {dtype: [int8, uint8, int32, int64]}
    inputs:
      x: {shape: [2, 8, 9, 3]}
    expr: max_pool2d(x, 3, 2, "SAME")

  - name: no_window_fits
    about: The window is one larger than the image, so the result is empty.
    matrix: {op: [avg_pool2d, max_pool2d, conv2d], mode: [parameter, dynamic]}
    inputs:
      x: {shape: [1, 1, 2, 1], as: mode}
      filters: {shape: [1, 3, 1, 1]}
    expr: op(x, filters if op == "conv2d" else [1, 3], 1, "VALID")

  - name: infinity_past_a_window
    about: The first tap never reaches the last row, so its gradient is finite.
    inputs:
      x: {values: [[[[1]], [[2]], [[inf]]]], as: bounded, bound: [null, 6, null, null]}
      filters: {shape: [2, 1, 1, 1], values: 1}
    expr: conv2d(x, filters, 1, "VALID")
    gradient: only
    cotangent: 1

  - name: in_a_library
    about: From some thousands of elements on, the CPU hands a window to a library, which must know each attribute.
    matrix:
      rows: [5, 1031]
      form:
        mean_beside_padding: {expr: "avg_pool2d(x[..., None, None], 2, 2, 'SAME')"}
        sum_beside_padding: {expr: "xla.reduce_window(x[..., None], 0, 'add', [1, 2, 3], padding=[[0, 0], [0, 0], [1, 1]])"}
        dilated_operand: {expr: "xla.reduce_window(x, 0, 'add', [2, 1], [2, 1], base_dilations=[1, 2])"}
        dilated_window: {expr: "xla.reduce_window(x, 0, 'add', [2, 2], window_dilations=[3, 2])"}
        stride_alone: {expr: "xla.reduce_window(x, 0, 'add', [2, 1], [1, 3])"}
        padding_alone: {expr: "xla.reduce_window(x, 0, 'add', [2, 1], padding=[[0, 0], [2, 1]])"}
        negative_padding: {expr: "xla.reduce_window(x, 0, 'add', [2, 2], padding=[[-1, 0], [1, -2]])"}
        negative_padding_alone: {expr: "xla.reduce_window(x, 0, 'add', [1, 1], padding=[[-1, 0], [0, 0]])"}
    tiers: {nightly: {rows: 5}}
    input_sets: [integers, unique, mantissa]
    inputs:
      x: {shape: [rows, 8]}

smoke:
  - depthwise/dtype=float32,copies=3,kernel=2x4,padding=SAME,stride=2
