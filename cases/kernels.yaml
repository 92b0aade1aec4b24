version: 1
about: Kernels that TensorFlow's functions no longer call, or call only in a gradient.
cases:
  - name: one_operand
    tier: nightly
    matrix:
      dtype: floats
      op:
        Inv: {expr: raw_ops.Inv(x=x)}
        CheckNumerics: {expr: "raw_ops.CheckNumerics(tensor=x, message='x')[::-1]"}
        ClipByValue: {expr: "raw_ops.ClipByValue(t=x, clip_value_min=1, clip_value_max=3)"}
        LinSpace: {expr: "raw_ops.LinSpace(start=x[0, 0], stop=x[0, 1], num=7)"}
        LinSpace_bounded: {expr: "raw_ops.LinSpace(start=x[0], stop=x[1], num=7)", inputs: {x: {shape: [2], range: [-1000, 1000]}}}
        BiasAddV1: {expr: "raw_ops.BiasAddV1(value=x, bias=x[0])"}
        BiasAdd: {expr: "raw_ops.BiasAdd(value=reshape(x, [3, 1, 19]), bias=x[0, :1], data_format='NCHW')"}
        ApproxTopK: {expr: "raw_ops.ApproxTopK(input=x, k=4, recall_target=1.0)"}
        ApproxTopK_smallest: {expr: "raw_ops.ApproxTopK(input=x, k=2, reduction_dimension=0, recall_target=1.0, is_max_k=False)"}
    include: [{dtype: ints, op: ClipByValue}, {dtype: numeric, op: BiasAddV1}, {dtype: complex, op: Inv}]
    defects: [found/linspace_to_infinity]
    tiers:
      standard: {dtype: float32, op: [Inv, CheckNumerics, ClipByValue, LinSpace_bounded, BiasAddV1, BiasAdd, ApproxTopK]}
    inputs:
      x: {shape: [3, 19]}

  - name: two_operands
    tier: nightly
    matrix:
      dtype: numeric
      op: [raw_ops.Add, raw_ops.Div, raw_ops.RealDiv, raw_ops.Mod, raw_ops.ApproximateEqual]
    tiers: {standard: {dtype: [float32, int32]}}
    inputs:
      x: {shape: [331]}
      y: {shape: [331]}
    expr: op(x=x, y=y)

  - name: true_division_of_integers
    matrix: {dtype: [int8, int32, uint16, int64]}
    inputs:
      x: {shape: [331]}
      y: {shape: [331]}
    expr: truediv(x, y)
    bounded: {when: {dtype: int32}}

  - name: of_gradients
    tier: nightly
    matrix:
      dtype: floats
      op:
        EluGrad: {expr: "raw_ops.EluGrad(gradients=g, outputs=x)"}
        LeakyReluGrad: {expr: "raw_ops.LeakyReluGrad(gradients=g, features=x, alpha=0.3)"}
        ReciprocalGrad: {expr: "raw_ops.ReciprocalGrad(y=x, dy=g)"}
        Relu6Grad: {expr: "raw_ops.Relu6Grad(gradients=g, features=x)"}
        ReluGrad: {expr: "raw_ops.ReluGrad(gradients=g, features=x)"}
        RsqrtGrad: {expr: "raw_ops.RsqrtGrad(y=x, dy=g)"}
        SeluGrad: {expr: "raw_ops.SeluGrad(gradients=g, outputs=x)"}
        SigmoidGrad: {expr: "raw_ops.SigmoidGrad(y=x, dy=g)"}
        SoftplusGrad: {expr: "raw_ops.SoftplusGrad(gradients=g, features=x)"}
        SoftsignGrad: {expr: "raw_ops.SoftsignGrad(gradients=g, features=x)"}
        SqrtGrad: {expr: "raw_ops.SqrtGrad(y=x, dy=g)"}
        TanhGrad: {expr: "raw_ops.TanhGrad(y=x, dy=g)"}
    include: [{dtype: ints, op: ReluGrad}, {dtype: ints, op: Relu6Grad}, {dtype: complex, op: SigmoidGrad}, {dtype: complex, op: TanhGrad}]
    tiers: {standard: {dtype: float32, op: [EluGrad, SeluGrad]}}  # No gradient calls these two.
    inputs:
      x: {shape: [331]}
      g: {shape: [331]}

  - name: movement
    tier: nightly
    matrix:
      dtype: all
      op:
        Concat: {expr: "raw_ops.Concat(concat_dim=1, values=[x, y])"}
        ConjugateTranspose: {expr: "raw_ops.ConjugateTranspose(x=x, perm=[1, 0])"}
        EnsureShape: {expr: "raw_ops.EnsureShape(input=x, shape=[3, 5])[::-1]"}
        Gather: {expr: "raw_ops.Gather(params=x, indices=at)"}
        IdentityN: {expr: "concat(raw_ops.IdentityN(input=[x, y]), 0)"}
        MatrixDiag: {expr: raw_ops.MatrixDiag(diagonal=x)}
        MatrixDiagPart: {expr: raw_ops.MatrixDiagPart(input=z)}
        MatrixDiagPartV2: {expr: "raw_ops.MatrixDiagPartV2(input=z, k=[-1, 3], padding_value=one)"}
        MatrixDiagV2: {expr: "raw_ops.MatrixDiagV2(diagonal=x, k=[-1, 1], num_rows=-1, num_cols=-1, padding_value=one)"}
        MatrixSetDiag: {expr: "raw_ops.MatrixSetDiag(input=x, diagonal=y[0, :3])"}
        MatrixSetDiagV2: {expr: "raw_ops.MatrixSetDiagV2(input=x, diagonal=y[:2, :3], k=[2, 3])"}
        ParallelDynamicStitch: {expr: "raw_ops.ParallelDynamicStitch(indices=[[4, 0, 2], [1, 5, 3]], data=[x, y])"}
        PlaceholderWithDefault: {expr: "raw_ops.PlaceholderWithDefault(input=x, shape=[3, 5])[::-1]"}
        Reverse: {expr: "raw_ops.Reverse(tensor=x, dims=[False, True])"}
        Select: {expr: "raw_ops.Select(condition=rows, x=x, y=y)"}
        TensorStridedSliceUpdate: {expr: "raw_ops.TensorStridedSliceUpdate(input=x, begin=[2, 2], end=[0, 0], strides=[-1, 1], value=y[:2, :3], end_mask=2)"}
    tiers: {standard: [{dtype: float32}, {dtype: complex64, op: ConjugateTranspose}]}
    let: {one: True if dtype == "bool" else 1}
    defects: solving/diagonal_of_zeros
    inputs: &moved
      x: {shape: [3, 5]}
      y: {shape: [3, 5]}
      z: {shape: [3, 5], generator: [unique, mantissa, wide, infinite, nan]}
      v: {shape: [3, 5], as: variable}
      fill: {shape: []}
      at: {dtype: int32, shape: [2], range: [0, 2], generator: distinct}
      rows: {dtype: bool, shape: [3]}
    gradient: true

  - name: movement_without_a_gradient
    tier: nightly
    matrix:
      dtype: all
      op:
        OnesLike: {expr: "concat([raw_ops.OnesLike(x=x), y], 0)"}
        PreventGradient: {expr: "raw_ops.PreventGradient(input=x)[::-1]"}
        ResourceGather: {expr: "raw_ops.ResourceGather(resource=v, indices=at, dtype=dtype)"}
        Snapshot: {expr: "raw_ops.Snapshot(input=x)[::-1]"}
        SparseToDense: {expr: "raw_ops.SparseToDense(sparse_indices=at, output_shape=[4], sparse_values=x[0, :2], default_value=fill, validate_indices=False)"}
        ToBool: {expr: "[raw_ops.ToBool(input=fill), raw_ops.ToBool(input=x) & rows]"}
        ZerosLike: {expr: "concat([raw_ops.ZerosLike(x=x), y], 0)"}
    include: [{dtype: numeric, op: MirrorPadGrad}]
    tiers: {standard: {dtype: float32}}
    inputs: *moved
    expr: raw_ops.MirrorPadGrad(input=x, paddings=[[0, 1], [1, 1]], mode="REFLECT")

  - name: integers
    matrix:
      dtype: [int32, int64]
      op:
        BroadcastArgs: {expr: "raw_ops.BroadcastArgs(s0=first[:2], s1=first[1:4]) + x[:3]"}
        DataFormatDimMap: {expr: "raw_ops.DataFormatDimMap(x=x, src_format='NHWC', dst_format='CWNH')"}
        DataFormatVecPermute: {expr: "raw_ops.DataFormatVecPermute(x=x[:4], src_format='NHWC', dst_format='NCHW')"}
        DataFormatVecPermute_any_order: {expr: "raw_ops.DataFormatVecPermute(x=x[:4], src_format='NHWC', dst_format='CWNH')"}
        ListDiff: {expr: "concat(raw_ops.ListDiff(x=first, y=second, out_idx=dtype), 0) + x[0]"}
        ShapeN: {expr: "[y + x[0] for y in raw_ops.ShapeN(input=[x[None], x], out_type=dtype)]"}
        UniqueV2: {expr: "raw_ops.UniqueV2(x=reshape(x % 2, [6, 2]), axis=[0])"}
    include: [{dtype: signed, op: UniqueV2}]
    tiers: {nightly: dtype != "int32"}
    inputs:
      x: {shape: [12], range: [-4, 3]}
      first: {values: [5, 1, 5, 1, 9, 2], as: constant}
      second: {values: [9, 1, 7], as: constant}

  - name: products
    tier: nightly
    matrix:
      dtype: [floats, complex, int32, int64]
      op:
        BatchMatMul: {expr: "raw_ops.BatchMatMul(x=a, y=b, adj_y=True)"}
        BatchMatMulV3: {expr: "raw_ops.BatchMatMulV3(x=a, y=b, Tout=dtype, adj_y=True)"}
    include: [{dtype: float32, op: SparseMatMul}]
    tiers: {standard: {dtype: float32}}
    inputs:
      a: {shape: [2, 3, 7]}
      b: {shape: [2, 5, 7]}
    expr: raw_ops.SparseMatMul(a=a[0], b=cast(b[0], "bfloat16"), transpose_b=True, a_is_sparse=True)

  - name: derivative
    about: For the kernel of a gradient, this is a second derivative.
    matrix:
      op:
        AdjustContrastv2: {expr: "raw_ops.AdjustContrastv2(images=x, contrast_factor=1.5)"}
        ApproxTopK: {expr: "raw_ops.ApproxTopK(input=x[0, 0], k=2, recall_target=1.0)[0]"}
        AvgPoolGrad: {expr: "raw_ops.AvgPoolGrad(orig_input_shape=[2, 4, 4, 3], grad=g, ksize=window, strides=ones, padding='SAME')"}
        AvgPool3DGrad: {expr: "raw_ops.AvgPool3DGrad(orig_input_shape=[1, 2, 4, 4, 3], grad=g[None], ksize=[1] + window, strides=[1] + ones, padding='SAME')"}
        BatchMatMul: {expr: "raw_ops.BatchMatMul(x=x, y=g, adj_y=True)"}
        BatchToSpace: {expr: "raw_ops.BatchToSpace(input=concat([x, g], 0), crops=[[1, 0], [2, 0]], block_size=2)"}
        BiasAddGrad: {expr: raw_ops.BiasAddGrad(out_backprop=g)}
        BiasAddV1: {expr: "raw_ops.BiasAddV1(value=x, bias=g[0, 0, 0])"}
        CheckNumerics: {expr: "raw_ops.CheckNumerics(tensor=x, message='x') * g"}
        ClipByValue: {expr: "raw_ops.ClipByValue(t=x, clip_value_min=-1, clip_value_max=1)"}
        Conv2DBackpropFilter: {expr: "raw_ops.Conv2DBackpropFilter(input=x, filter_sizes=[2, 2, 3, 3], out_backprop=g, strides=ones, padding='SAME')"}
        Conv3DBackpropFilterV2: {expr: "raw_ops.Conv3DBackpropFilterV2(input=x[None], filter_sizes=[1, 2, 2, 3, 3], out_backprop=g[None], strides=[1] + ones, padding='SAME')"}
        DepthwiseBackpropFilter: {expr: "raw_ops.DepthwiseConv2dNativeBackpropFilter(input=x, filter_sizes=[2, 2, 3, 1], out_backprop=g, strides=ones, padding='SAME')"}
        DepthwiseBackpropInput: {expr: "raw_ops.DepthwiseConv2dNativeBackpropInput(input_sizes=[2, 4, 4, 3], filter=x[:, :2, :3, :1], out_backprop=g, strides=ones, padding='SAME')"}
        Div: {expr: "raw_ops.Div(x=x, y=g)"}
        ExtractImagePatches: {expr: "extract_patches(x, window, ones, ones, 'SAME')"}
        FusedBatchNormGradV3: {expr: "raw_ops.FusedBatchNormGradV3(y_backprop=g, x=x, scale=x[0, 0, 0], reserve_space_1=[0.0, 1.0, 2.0], reserve_space_2=[1.0, 2.0, 3.0], reserve_space_3=0.0, is_training=False)[:3]"}
        Inv: {expr: raw_ops.Inv(x=x)}
        MaxPoolV2: {expr: pooled}
        MaxPoolGrad: {expr: "raw_ops.MaxPoolGrad(orig_input=x, orig_output=stop_gradient(pooled), grad=g, ksize=window, strides=ones, padding='SAME')", inputs: {x: {generator: unique}}}
        MirrorPadGrad: {expr: "raw_ops.MirrorPadGrad(input=x[0, 0], paddings=[[0, 1], [1, 0]], mode='REFLECT')"}
        RGBToHSV: {expr: rgb_to_hsv(abs(x) / 4), cotangent: 1}
        SpaceToBatch: {expr: "raw_ops.SpaceToBatch(input=x, paddings=[[1, 1], [2, 0]], block_size=2)"}
        SparseMatMul: {expr: "raw_ops.SparseMatMul(a=x[0, 0], b=g[0, 0], transpose_b=True)"}
        SparseToDense: {expr: "raw_ops.SparseToDense(sparse_indices=[[0], [2], [3]], output_shape=[5], sparse_values=x[0, 0, 0], default_value=g[0, 0, 0, 0])"}
        StridedSliceGrad: {expr: "raw_ops.StridedSliceGrad(shape=[7], begin=[1], end=[7], strides=[2], dy=g[0, 0, 0])"}
        XlaEinsum: {expr: "xla.einsum(x[0], g[0], 'bij,bkj->kbi')"}
        XlaSharding: {expr: xla.sharding(x * g)}
        EluGrad: {expr: "raw_ops.EluGrad(gradients=g, outputs=x)"}
        LeakyReluGrad: {expr: "raw_ops.LeakyReluGrad(gradients=g, features=x, alpha=0.3)"}
        ReciprocalGrad: {expr: "raw_ops.ReciprocalGrad(y=x, dy=g)"}
        Relu6Grad: {expr: "raw_ops.Relu6Grad(gradients=g, features=x)"}
        ReluGrad: {expr: "raw_ops.ReluGrad(gradients=g, features=x)"}
        RsqrtGrad: {expr: "raw_ops.RsqrtGrad(y=x, dy=g)"}
        SeluGrad: {expr: "raw_ops.SeluGrad(gradients=g, outputs=x)"}
        SigmoidGrad: {expr: "raw_ops.SigmoidGrad(y=x, dy=g)"}
        SoftplusGrad: {expr: "raw_ops.SoftplusGrad(gradients=g, features=x)"}
        SoftsignGrad: {expr: "raw_ops.SoftsignGrad(gradients=g, features=x)"}
        SqrtGrad: {expr: "raw_ops.SqrtGrad(y=x, dy=g)"}
        TanhGrad: {expr: "raw_ops.TanhGrad(y=x, dy=g)"}
    let:
      ones: [1, 1, 1, 1]
      window: [1, 2, 2, 1]
      pooled: raw_ops.MaxPoolV2(input=x, ksize=window, strides=ones, padding="SAME")
    defects: [networks/nearly_tied_maximum, edges/nan_in_a_clip, images/patch_beside_an_infinity]
    inputs:
      x: &ordinary {shape: [2, 4, 4, 3], generator: [mantissa, positive]}
      g: *ordinary
    gradient: only

  - name: scatter_div
    tier: nightly
    matrix: {dtype: numeric}
    tiers: {standard: {dtype: [float32, int32]}}
    inputs:
      v: {shape: [4, 5], as: variable}
      at: {dtype: int32, shape: [3], range: [0, 3]}
      updates: {shape: [3, 5]}
    expr: raw_ops.ResourceScatterDiv(resource=v, indices=at, updates=updates)

  - name: gather_nd_in_batches
    inputs:
      x: {shape: [3, 4, 5, 2]}
      at: {dtype: int32, shape: [3, 6, 2], range: [0, 3]}
    expr: gather_nd(x, at, batch_dims=1)
    gradient: true

  - name: stateless
    tier: nightly
    matrix: {op: [raw_ops.StatelessRandomUniform, raw_ops.StatelessRandomNormal, raw_ops.StatelessTruncatedNormal], dtype: [bfloat16, float32, float64]}
    tiers: {standard: {dtype: float32}}
    inputs: {seed: {dtype: int32, shape: [2]}}
    expr: op(shape=[129, 65], seed=seed, dtype=dtype)

  - name: stateful
    tier: nightly
    matrix:
      op: [raw_ops.StatefulUniform, raw_ops.StatefulStandardNormalV2, raw_ops.StatefulTruncatedNormal]
      dtype: [bfloat16, float32, float64]
      algorithm: [1, 2]
    tiers: {standard: {dtype: float32, algorithm: 1}}
    inputs: {state: {dtype: int64, shape: [4 - algorithm]}}
    expr: op(resource=state, algorithm=algorithm, shape=[129, 65], dtype=dtype)

  - name: random_integers
    tier: nightly
    matrix:
      dtype: [int32, int64, uint32, uint64]
      op:
        StatelessRandomUniformInt: {expr: "raw_ops.StatelessRandomUniformInt(shape=[129, 65], seed=seed, minval=low, maxval=high)"}
        StatelessRandomUniformFullInt: {expr: "raw_ops.StatelessRandomUniformFullInt(shape=[129, 65], seed=seed, dtype=dtype)"}
        StatefulUniformInt: {expr: "raw_ops.StatefulUniformInt(resource=state, algorithm=1, shape=[129, 65], minval=low, maxval=high)"}
        StatefulUniformFullInt: {expr: "raw_ops.StatefulUniformFullInt(resource=state, algorithm=1, shape=[129, 65], dtype=dtype)"}
    tiers: {standard: {dtype: int32}}
    inputs:
      seed: {dtype: int32, shape: [2]}
      state: {dtype: int64, shape: [3]}
      low: {values: 5}
      high: {values: 24}

smoke:
  - derivative/gradient/op=MaxPoolGrad
  - true_division_of_integers/dtype=int32
