version: 1
about: The long tail. Eager on the CPU is the oracle, which is a weaker one.
cases:
  - name: unary
    matrix:
      dtype: [float32, float64]
      op: [raw_ops.Erfinv, raw_ops.BesselI0e, raw_ops.BesselI1e, raw_ops.Inv]
    tiers: {smoke: {dtype: float32, op: raw_ops.Erfinv}}
    defects: raw_ops/small_erfinv_against_eager
    inputs:
      x: {shape: [259], range: [-0.99, 0.99], avoid: [[0, 0.01]]}
    expr: op(x=x)
    gradient: true

  - name: small_erfinv
    about: The answers are mpmath's.
    inputs:
      x: {dtype: float32, values: [1e-5, -1e-3, 0.0020994, 0.01]}
    expr: raw_ops.Erfinv(x=x)
    expect: [8.86226903e-6, -0.0008862272, 0.00186054688, 0.00886250108]

  - name: small_erfinv_against_eager
    inputs:
      x: {dtype: float32, values: [1e-5, -1e-3, 0.0020994, 0.01]}
    expr: raw_ops.Erfinv(x=x)

  - name: special
    matrix: {dtype: [float32, float64], op: [Igamma, Igammac, Zeta, Betainc, Ndtri, Xlog1py, Xdivy, MulNoNan]}
    tiers: {nightly: {dtype: float64}}
    inputs:
      a: {shape: [259], range: [1.25, 4]}
      b: {shape: [259], range: [0.25, 4]}
      p: {shape: [259], range: [0.05, 0.95]}
    expr: >-
      raw_ops.Igamma(a=a, x=b) if op == "Igamma" else raw_ops.Igammac(a=a, x=b) if op == "Igammac"
      else raw_ops.Zeta(x=a, q=b) if op == "Zeta" else raw_ops.Betainc(a=a, b=b, x=p) if op == "Betainc"
      else raw_ops.Ndtri(x=p) if op == "Ndtri" else raw_ops.Xlog1py(x=a, y=b) if op == "Xlog1py"
      else raw_ops.Xdivy(x=a, y=b) if op == "Xdivy" else raw_ops.MulNoNan(x=a, y=b)

  - name: rearranging
    matrix:
      op: [SpaceToDepth, DepthToSpace, SpaceToBatchND, BatchToSpaceND, MatrixDiagV3, MatrixDiagPartV3,
           ReverseSequence, ExtractImagePatches, ResizeNearestNeighbor]
    inputs:
      x: {shape: [4, 4, 6, 4]}
      lengths: {dtype: int64, shape: [4], range: [0, 6]}
    expr: >-
      raw_ops.SpaceToDepth(input=x, block_size=2) if op == "SpaceToDepth"
      else raw_ops.DepthToSpace(input=x, block_size=2) if op == "DepthToSpace"
      else raw_ops.SpaceToBatchND(input=x, block_shape=[2, 4], paddings=[[0, 0], [1, 1]]) if op == "SpaceToBatchND"
      else raw_ops.BatchToSpaceND(input=x, block_shape=[2, 2], crops=[[0, 1], [2, 0]]) if op == "BatchToSpaceND"
      else raw_ops.MatrixDiagV3(diagonal=x, k=1, num_rows=-1, num_cols=-1, padding_value=2.0) if op == "MatrixDiagV3"
      else raw_ops.MatrixDiagPartV3(input=x, k=[-1, 1], padding_value=2.0) if op == "MatrixDiagPartV3"
      else raw_ops.ReverseSequence(input=x, seq_lengths=lengths, seq_dim=2) if op == "ReverseSequence"
      else raw_ops.ResizeNearestNeighbor(images=x, size=[8, 12], half_pixel_centers=True) if op == "ResizeNearestNeighbor"
      else raw_ops.ExtractImagePatches(images=x, ksizes=[1, 2, 3, 1], strides=[1, 2, 1, 1], rates=[1, 1, 1, 1], padding="SAME")

  - name: linear_algebra
    matrix: {op: [Cholesky, MatrixInverse, MatrixSolve, MatrixTriangularSolve, MatrixDeterminant, Cross, L2Loss]}
    let: {diagonal: "[[12.0 * (i == j) for i in range(3)] for j in range(3)]"}
    inputs:
      x: {shape: [5, 3, 3], range: [-1, 1]}
      y: {shape: [5, 3, 3]}
    expr: >-
      (lambda m:
        raw_ops.Cholesky(input=m) if op == "Cholesky" else raw_ops.MatrixInverse(input=m) if op == "MatrixInverse"
        else raw_ops.MatrixSolve(matrix=m, rhs=y) if op == "MatrixSolve"
        else raw_ops.MatrixTriangularSolve(matrix=m, rhs=y) if op == "MatrixTriangularSolve"
        else raw_ops.MatrixDeterminant(input=m) if op == "MatrixDeterminant"
        else raw_ops.Cross(a=x, b=y) if op == "Cross" else raw_ops.L2Loss(t=y)
      )(x + transpose(x, [0, 2, 1]) + diagonal)

  - name: fourier
    matrix: {op: [raw_ops.FFT, raw_ops.IFFT, raw_ops.FFT2D, raw_ops.IFFT2D, raw_ops.FFT3D], dtype: complex64}
    inputs:
      z: {shape: [3, 5, 16]}
    expr: op(input=z)

  - name: networks
    matrix: {op: [Conv3D, MaxPool3D, AvgPool3D, LRN, SparseSoftmaxCrossEntropyWithLogits, SoftmaxCrossEntropyWithLogits]}
    inputs:
      x: {shape: [2, 4, 5, 6, 3], generator: [mantissa, positive]}
      filter: {shape: [2, 3, 2, 3, 4]}
      labels: {dtype: int32, shape: [6], range: [0, 2]}
    let: {window: [1, 2, 2, 3, 1], steps: [1, 1, 2, 2, 1]}
    expr: >-
      raw_ops.Conv3D(input=x, filter=filter, strides=steps, padding="SAME") if op == "Conv3D"
      else raw_ops.MaxPool3D(input=x, ksize=window, strides=steps, padding="SAME") if op == "MaxPool3D"
      else raw_ops.AvgPool3D(input=x, ksize=window, strides=steps, padding="SAME") if op == "AvgPool3D"
      else raw_ops.LRN(input=x[0], depth_radius=1) if op == "LRN"
      else raw_ops.SoftmaxCrossEntropyWithLogits(features=x[0, 0, 0], labels=softmax(x[1, 0, 0])) if op == "SoftmaxCrossEntropyWithLogits"
      else raw_ops.SparseSoftmaxCrossEntropyWithLogits(features=x[0, 0, 0], labels=labels)

  - name: segments
    matrix: {op: [raw_ops.UnsortedSegmentMax, raw_ops.UnsortedSegmentMin, raw_ops.UnsortedSegmentProd], dtype: [float32, int32]}
    inputs:
      x: {shape: [19, 3]}
      ids: {dtype: int32, shape: [19], range: [0, 4]}
    expr: op(data=x, segment_ids=ids, num_segments=5)

  - name: searching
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
