version: 1
about: Convolutions and pooling in one and three dimensions, transposed convolutions, normalisation and losses.
define:
  laid_out: "lambda shape, first: [shape[0], shape[-1]] + shape[1:-1] if first else shape"
cases:
  - name: conv1d
    tier: nightly
    matrix:
      dtype: float32
      padding: [VALID, SAME]
      layout: [NWC, NCW]
      form: {strided: {stride: 2, gap: 1, depth: 4}, dilated: {stride: 1, gap: 3, depth: 4}, grouped: {stride: 1, gap: 1, depth: 2}}
    include: [{dtype: floats, form: strided, padding: SAME}]
    tiers: {standard: [{dtype: float32, padding: SAME, layout: NWC}, {dtype: float32, form: strided, padding: VALID, layout: NCW}]}
    inputs:
      x: {shape: "laid_out([2, 11, 4], layout == 'NCW')"}
      filters: {shape: [3, depth, 6]}
    expr: conv1d(x, filters, stride, padding, layout, gap)
    gradient: true
    bounded: {when: {dtype: float32, form: strided, padding: SAME, layout: NWC}, axes: [0, 1]}

  - name: conv3d
    tier: nightly
    matrix:
      dtype: float32
      padding: [VALID, SAME]
      layout: [NDHWC, NCDHW]
      form:
        strided: {strides: [2, 1, 3], gaps: [1, 1, 1], depth: 2}
        dilated: {strides: [1, 1, 1], gaps: [2, 1, 3], depth: 2}
        grouped: {strides: [1, 1, 1], gaps: [1, 1, 1], depth: 1}
    include: [{dtype: floats, form: strided, padding: SAME}]
    tiers: {standard: [{dtype: float32, padding: SAME, layout: NDHWC}, {dtype: float32, form: strided, padding: VALID, layout: NCDHW}]}
    let: {first: layout == "NCDHW"}
    inputs:
      x: {shape: "laid_out([2, 4, 5, 6, 2], first)"}
      filters: {shape: [2, 3, 2, depth, 4]}
    expr: conv3d(x, filters, laid_out([1] + strides + [1], first), padding, layout, laid_out([1] + gaps + [1], first))
    gradient: true
    bounded: {when: {dtype: float32, form: strided, padding: SAME, layout: NDHWC}, axes: [0, 1]}

  - name: transposed
    tier: nightly
    matrix:
      dtype: float32
      rank: [1, 2, 3]
      padding: [VALID, SAME]
      first: [false, true]
      steps: {strided: {stride: 2, gap: 1}, dilated: {stride: 1, gap: 2}}
    include: [{dtype: floats, steps: strided, padding: SAME, first: false}]
    tiers:
      standard:
        - {dtype: float32, steps: strided, padding: SAME, first: false}
        - {dtype: float32, rank: 2, padding: VALID}
    let:
      image: "[6, 7, 5][:rank]"
      kernel: "[3, 2, 2][:rank]"
      spans: "[1 if padding == 'SAME' else (k - 1) * gap + 1 for k in kernel]"
      small: "[(image[k] - spans[k]) // stride + 1 for k in range(rank)]"
      layout: "[['NWC', 'NCW'], ['NHWC', 'NCHW'], ['NDHWC', 'NCDHW']][rank - 1][first]"
    inputs:
      x: {shape: "laid_out([2] + small + [3], first)"}
      filters: {shape: "kernel + [2, 3]"}
    expr: >-
      [conv1d_transpose, conv2d_transpose, conv3d_transpose][rank - 1](
        x, filters, laid_out([2] + image + [2], first), stride, padding, layout, gap)
    gradient: true
    bounded: {when: {dtype: float32, steps: strided, padding: SAME, first: false}, axes: [-1]}

  - name: pool
    tier: nightly
    matrix:
      op: [max_pool1d, avg_pool1d, max_pool3d, avg_pool3d]
      dtype: floats
      padding: [VALID, SAME]
      first: [false, true]
    tiers: {standard: [{dtype: float32, padding: SAME, first: false}, {dtype: float32, padding: VALID, first: true, op: max_pool3d}]}
    let:
      rank: 1 if op in ["max_pool1d", "avg_pool1d"] else 3
      layout: "[['NWC', 'NCW'], ['NDHWC', 'NCDHW']][rank // 2][first]"
    defects: edges/nan_in_an_extreme/*op=max_pool2d,*
    inputs:
      x: {shape: "laid_out([2] + [7, 4, 5][:rank] + [3], first)", avoid: "[nan] if op in ['max_pool1d', 'max_pool3d'] else []"}
    expr: op(x, [3, 2, 2][:rank], [2, 1, 3][:rank], padding, layout)
    gradient: true
    bounded: {when: {dtype: float32, padding: SAME, first: false}, axes: [0, 1]}

  - name: pool_kernels
    about: Those of the second derivative, and those that take the window as a tensor.
    defects: ["edges/nan_in_an_extreme/*op=max_pool2d,*", networks/nearly_tied_maximum]
    matrix:
      dtype: float32
      form:
        MaxPoolV2: {expr: y}
        MaxPoolGradV2: {expr: "raw_ops.MaxPoolGradV2(orig_input=x, orig_output=y, grad=g[:, :3, :4], ksize=window, strides=steps, padding='SAME')"}
        MaxPoolGradGrad: {expr: "raw_ops.MaxPoolGradGrad(orig_input=x, orig_output=y, grad=g, ksize=window, strides=steps, padding='SAME')"}
        MaxPoolGradGradV2: {expr: "raw_ops.MaxPoolGradGradV2(orig_input=x, orig_output=y, grad=g, ksize=window, strides=steps, padding='SAME')"}
        MaxPool3DGradGrad: {expr: "raw_ops.MaxPool3DGradGrad(orig_input=x[None], orig_output=y[None], grad=g[None], ksize=[1] + window, strides=[1] + steps, padding='SAME')"}
    include: [{form: MaxPoolV2, dtype: &pooled [floats, signed, uint8, uint16]}, {form: MaxPoolGradV2, dtype: *pooled}]
    tiers: {nightly: dtype != "float32"}
    let:
      window: [1, 3, 2, 1]
      steps: [1, 2, 2, 1]
      y: raw_ops.MaxPoolV2(input=x, ksize=window, strides=steps, padding="SAME")
    inputs:
      x: {shape: [2, 6, 7, 2], generator: [unique, wide, integers]}
      g: {shape: [2, 6, 7, 2]}

  - name: nearly_tied_maximum
    inputs:
      x: {values: [[[[1], [1.001]]]]}
      g: {values: [[[[10], [20]]]]}
    expr: raw_ops.MaxPoolGradGrad(orig_input=x, orig_output=x[:, :, 1:], grad=g, ksize=[1, 1, 2, 1], strides=[1] * 4, padding="VALID")

  - name: generic_convolution
    matrix: {layout: [CHANNELS_LAST, CHANNELS_FIRST], rank: [2, 3], dtype: float32}
    include: [{layout: CHANNELS_LAST, rank: 2, dtype: [floats, int32]}]
    tiers: {nightly: "dtype != 'float32' or rank != 2"}
    let: {first: layout == "CHANNELS_FIRST"}
    inputs:
      x: {shape: "laid_out([2] + [6, 5, 4][:rank] + [3], first)"}
      filter: {shape: "[2, 3, 2][:rank] + [3, 4]"}
    expr: raw_ops.Conv(input=x, filter=filter, strides=laid_out([1] + [2, 1, 2][:rank] + [1], first), padding="SAME", data_format=layout)

  - name: batch_norm
    tier: nightly
    matrix:
      dtype: [float32, float16, bfloat16]
      layout: [NHWC, NCHW, NDHWC]
      form: {training: {training: true, new: 1.0}, running: {training: true, new: 0.25}, inference: {training: false, new: 1.0}}
    tiers: {standard: [{dtype: float32, layout: NHWC}, {form: training, layout: NCHW}]}
    inputs:
      x: {shape: "[[2, 4, 3, 5], [2, 5, 4, 3], [2, 2, 2, 3, 5]][(layout == 'NCHW') + 2 * (layout == 'NDHWC')]"}
      scale: &channels {dtype: float32, shape: [5]}
      offset: *channels
      mean: *channels
      variance: {dtype: float32, shape: [5], range: [0, 100]}
    expr: >-
      fused_batch_norm(x, scale, offset, data_format=layout) if form == "training"
      else fused_batch_norm(x, scale, offset, mean, variance, 0.01, layout, training, new)
    gradient: true
    bounded: {when: {dtype: float32, layout: NHWC, form: [training, inference]}, axes: [0]}

  - name: older_batch_norms
    matrix: {op: [raw_ops.FusedBatchNorm, raw_ops.FusedBatchNormV2], training: [true, false], dtype: float32}
    include: [{op: raw_ops.FusedBatchNormV2, dtype: [float16, bfloat16]}]
    tiers: {nightly: {dtype: [float16, bfloat16]}}
    inputs:
      x: {shape: [2, 4, 3, 5]}
      scale: *channels
      offset: *channels
      mean: *channels
      variance: {dtype: float32, shape: [5], range: [0, 100]}
    expr: op(x=x, scale=scale, offset=offset, mean=mean, variance=variance, is_training=training)[:3]
    gradient: true

  - name: bias_before_batch_norm
    about: The bias has no effect, so its gradient is a sum that cancels to rounding noise.
    inputs:
      x: {shape: [2, 5, 5, 2], range: [-2, 2]}
      filters: {shape: [3, 3, 2, 4], range: [-2, 2]}
      bias: {shape: [4], range: [-2, 2]}
      scale: {shape: [4], range: [1, 2]}
    expr: fused_batch_norm(bias_add(conv2d(x, filters, 1, "SAME"), bias), scale, scale)[0]
    gradient: true

  - name: local_response
    tier: nightly
    matrix: {dtype: [float32, float16, bfloat16], radius: [0, 2, 9], beta: [0.5, 0.75]}
    tiers: {standard: {dtype: float32, radius: 2}}
    inputs:
      x: {shape: [2, 3, 4, 7]}
    expr: lrn(x, radius, 2.0, 0.25, beta)
    gradient: true
    bounded: {when: {dtype: float32, radius: 2, beta: 0.75}, axes: [0, 3]}

  - name: losses
    tier: nightly
    matrix:
      dtype: floats
      form:
        dense: {expr: "softmax_cross_entropy_with_logits(labels, x)"}
        dense_columns: {expr: "softmax_cross_entropy_with_logits(labels, x, 0)"}
        sparse: {expr: "sparse_softmax_cross_entropy_with_logits(classes, x)"}
        l2_loss: {expr: l2_loss(x)}
        norm: {expr: "reduce_euclidean_norm(x, 1)"}
    include: [{dtype: [ints, complex], form: norm}]
    tiers: {standard: {dtype: float32}}
    overrides: [{when: {dtype: ints}, inputs: {x: {range: [0, 4]}}}]
    inputs:
      x: {shape: [5, 7]}
      labels: {shape: [5, 7], range: [0, 1]}
      classes: {dtype: int32, shape: [5], range: [0, 6]}
    gradient: true
    bounded: {when: {dtype: float32, form: [dense, sparse, l2_loss, norm]}}

  - name: no_examples
    tier: nightly
    matrix:
      form:
        conv3d: {expr: "conv3d(x, filters, [1] * 5, 'SAME')"}
        conv3d_transpose: {expr: "conv3d_transpose(x, filters, [0, 3, 3, 3, 2], 1)"}
        max_pool3d: {expr: "max_pool3d(x, 2, 1, 'SAME')"}
        avg_pool3d: {expr: "avg_pool3d(x, 2, 1, 'SAME')"}
        batch_norm: {expr: "fused_batch_norm(x, scale, scale, data_format='NDHWC')[0]"}
        lrn: {expr: "lrn(x[:, 0])"}
        cross_entropy: {expr: "softmax_cross_entropy_with_logits(x, x)"}
        l2_loss: {expr: l2_loss(x)}
        norm: {expr: "reduce_euclidean_norm(x, 0)"}
        resize: {expr: "resize(x[:, 0], [4, 4])"}
        patches: {expr: "extract_patches(x[:, 0], [1, 2, 2, 1], [1] * 4, [1] * 4, 'SAME')"}
    inputs:
      x: {shape: [0, 3, 3, 3, 2]}
      filters: {shape: [2, 2, 2, 2, 2]}
      scale: {shape: [2]}

smoke:
  - bias_before_batch_norm
  - conv1d/dtype=float32,form=dilated,layout=NWC,padding=SAME
  - conv3d/dtype=float32,form=dilated,layout=NDHWC,padding=SAME
  - local_response/dtype=float32,beta=0.5,radius=2
  - losses/dtype=float32,form=dense_columns
  - losses/dtype=float32,form=l2_loss
  - losses/dtype=float32,form=norm
  - losses/dtype=float32,form=sparse
  - pool/dtype=float32,first=false,op=avg_pool1d,padding=SAME
  - pool/dtype=float32,first=false,op=avg_pool3d,padding=SAME
  - pool/dtype=float32,first=false,op=max_pool1d,padding=SAME
  - pool/dtype=float32,first=false,op=max_pool3d,padding=SAME
  - transposed/dtype=float32,first=false,padding=SAME,rank=1,steps=strided
  - transposed/dtype=float32,first=false,padding=SAME,rank=2,steps=strided
  - transposed/dtype=float32,first=false,padding=SAME,rank=3,steps=strided
