version: 1
about: Kernels that are called by their own names.
define:
  definite: "lambda x, diagonal: x + transpose(x, [0, 2, 1]) + diagonal"
cases:
  - name: unary
    tier: nightly
    matrix:
      dtype: [float32, float64]
      op: [raw_ops.Erfinv, raw_ops.BesselI0e, raw_ops.BesselI1e, raw_ops.Inv]
    tiers: {smoke: {dtype: float32, op: raw_ops.Erfinv}}
    inputs:
      x: {shape: [259], range: [-0.99, 0.99]}
    expr: op(x=x)
    gradient: true

  - name: small_erfinv
    about: The answers are mpmath's.
    inputs:
      x: {dtype: float32, values: [1e-5, -1e-3, 0.0020994, 0.01]}
    expr: raw_ops.Erfinv(x=x)
    expect: [8.86226903e-6, -0.0008862272, 0.00186054688, 0.00886250108]

  - name: small_erfinv_against_eager
    about: The same against the reference. Before TensorFlow 2.20, eager loses their digits.
    inputs:
      x: {dtype: float32, values: [1e-5, -1e-3, 0.0020994, 0.01]}
    expr: raw_ops.Erfinv(x=x)

  - name: special
    tier: nightly
    matrix:
      dtype: [float32, float64]
      op:
        Igamma: {expr: "raw_ops.Igamma(a=a, x=b)"}
        Igammac: {expr: "raw_ops.Igammac(a=a, x=b)"}
        Zeta: {expr: "raw_ops.Zeta(x=a, q=b)"}
        Betainc: {expr: "raw_ops.Betainc(a=a, b=b, x=p)"}
        Ndtri: {expr: raw_ops.Ndtri(x=p)}
        Xlog1py: {expr: "raw_ops.Xlog1py(x=a, y=b)"}
        Xdivy: {expr: "raw_ops.Xdivy(x=a, y=b)"}
        MulNoNan: {expr: "raw_ops.MulNoNan(x=a, y=b)"}
    inputs:
      a: {shape: [259], range: [1.25, 4]}
      b: {shape: [259], range: [0.25, 4]}
      p: {shape: [259], range: [0.05, 0.95]}

  - name: rearranging
    tier: nightly
    matrix:
      op:
        SpaceToDepth: {expr: "raw_ops.SpaceToDepth(input=x, block_size=2)"}
        DepthToSpace: {expr: "raw_ops.DepthToSpace(input=x, block_size=2)"}
        SpaceToBatchND: {expr: "raw_ops.SpaceToBatchND(input=x, block_shape=[2, 4], paddings=[[0, 0], [1, 1]])"}
        BatchToSpaceND: {expr: "raw_ops.BatchToSpaceND(input=x, block_shape=[2, 2], crops=[[0, 1], [2, 0]])"}
        MatrixDiagV3: {expr: "raw_ops.MatrixDiagV3(diagonal=x, k=1, num_rows=-1, num_cols=-1, padding_value=2.0)"}
        MatrixDiagPartV3: {expr: "raw_ops.MatrixDiagPartV3(input=x, k=[-1, 1], padding_value=2.0)"}
        ReverseSequence: {expr: "raw_ops.ReverseSequence(input=x, seq_lengths=lengths, seq_dim=2)"}
        ExtractImagePatches: {expr: "raw_ops.ExtractImagePatches(images=x, ksizes=[1, 2, 3, 1], strides=[1, 2, 1, 1], rates=[1, 1, 1, 1], padding='SAME')", inputs: {x: {generator: [unique, mantissa]}}}
        ResizeNearestNeighbor: {expr: "raw_ops.ResizeNearestNeighbor(images=x, size=[8, 12], half_pixel_centers=True)"}
    defects: [solving/diagonal_of_zeros, images/patch_beside_an_infinity]
    inputs:
      x: {shape: [4, 4, 6, 4]}
      lengths: {dtype: int64, shape: [4], range: [0, 6]}

  - name: linear_algebra
    tier: nightly
    matrix:
      op:
        Cholesky: {expr: "raw_ops.Cholesky(input=definite(x, diagonal))"}
        MatrixInverse: {expr: "raw_ops.MatrixInverse(input=definite(x, diagonal))"}
        MatrixSolve: {expr: "raw_ops.MatrixSolve(matrix=definite(x, diagonal), rhs=y)"}
        MatrixTriangularSolve: {expr: "raw_ops.MatrixTriangularSolve(matrix=definite(x, diagonal), rhs=y)"}
        MatrixDeterminant: {expr: "raw_ops.MatrixDeterminant(input=definite(x, diagonal))"}
        Cross: {expr: "raw_ops.Cross(a=x, b=y)"}
        L2Loss: {expr: "raw_ops.L2Loss(t=y)"}
    let: {diagonal: "[[12.0 * (i == j) for i in range(3)] for j in range(3)]"}
    inputs:
      x: {shape: [5, 3, 3], range: [-1, 1]}
      y: {shape: [5, 3, 3]}

  - name: fourier
    tier: nightly
    matrix: {op: [raw_ops.FFT, raw_ops.IFFT, raw_ops.FFT2D, raw_ops.IFFT2D, raw_ops.FFT3D], dtype: complex64}
    inputs:
      z: {shape: [3, 5, 16]}
    expr: op(input=z)

  - name: networks
    tier: nightly
    matrix:
      op:
        Conv3D: {expr: "raw_ops.Conv3D(input=x, filter=filter, strides=steps, padding='SAME')"}
        MaxPool3D: {expr: "raw_ops.MaxPool3D(input=x, ksize=window, strides=steps, padding='SAME')"}
        AvgPool3D: {expr: "raw_ops.AvgPool3D(input=x, ksize=window, strides=steps, padding='SAME')"}
        LRN: {expr: "raw_ops.LRN(input=x[0], depth_radius=1)"}
        SparseSoftmaxCrossEntropyWithLogits: {expr: "raw_ops.SparseSoftmaxCrossEntropyWithLogits(features=x[0, 0, 0], labels=labels)"}
        SoftmaxCrossEntropyWithLogits: {expr: "raw_ops.SoftmaxCrossEntropyWithLogits(features=x[0, 0, 0], labels=softmax(x[1, 0, 0]))"}
    inputs:
      x: {shape: [2, 4, 5, 6, 3], generator: [mantissa, positive]}
      filter: {shape: [2, 3, 2, 3, 4]}
      labels: {dtype: int32, shape: [6], range: [0, 2]}
    let: {window: [1, 2, 2, 3, 1], steps: [1, 1, 2, 2, 1]}

  - name: segments
    tier: nightly
    matrix: {op: [raw_ops.UnsortedSegmentMax, raw_ops.UnsortedSegmentMin, raw_ops.UnsortedSegmentProd], dtype: [float32, int32]}
    defects: [edges/nan_in_another_extreme, segments/infinite_segment]
    inputs:
      x: {shape: [19, 3], avoid: "[nan, inf, -inf] if dtype == 'float32' else []"}
      ids: {dtype: int32, shape: [19], range: [0, 4]}
    expr: op(data=x, segment_ids=ids, num_segments=5)

  - name: searching
    tier: nightly
    matrix: {op: [raw_ops.LowerBound, raw_ops.UpperBound], dtype: int32}
    inputs:
      rows: {shape: [3, 19], range: [0, 12]}
      wanted: {shape: [3, 7], range: [-1, 13]}
    expr: op(sorted_inputs=sort(rows), values=wanted)

  - name: stated
    inputs:
      x: {values: [-5, 0, 10, 150]}
    expr: raw_ops.Bucketize(input=x, boundaries=[0.0, 10.0, 100.0])
    expect: [0, 1, 2, 3]
