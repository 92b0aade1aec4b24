version: 1
about: Operands that do not fit must give an error, also when only XLA sees their shapes.
# Where a pattern has alternatives, the first is the error of tracing, and the others of XLA or eager.
cases:
  - name: mismatch
    matrix:
      form:
        pow:
          left: [2]
          right: [3]
          expr: pow(x, y)
          raises: 'Dimensions must be equal, but are 2 and 3 .*Pow|Incompatible shapes: \[2\] vs\. \[3\]'
        where:
          left: [2]
          right: [3]
          expr: where(flags, y, y)
          raises: 'Dimensions must be equal, but are 2 and 3 .*Select|Incompatible shapes: (\[3\] vs\. \[2\]|\[2\] vs\. \[3\])'
        clip_by_value:
          left: [2]
          right: [3]
          expr: clip_by_value(x, y, y)
          raises: 'Dimensions must be equal, but are 2 and 3 .*M(in|ax)imum|Incompatible shapes: \[2\] vs\. \[3\]'
        add_n:
          left: [2, 3]
          right: [1, 3]
          expr: add_n([x, y])
          raises: 'must be equal, but are 2 and 1\. Shapes are \[2,3\] and \[1,3\]|AddN must have the same size and shape'
        bias_add:
          left: [2, 3]
          right: [4]
          expr: bias_add(x, y)
          raises: 'must be equal, but are 3 and 4 .*BiasAdd|as many biases as the last dimension .*\[4\] vs\. \[2,3\]'
        bias_add_of_one:
          left: [2, 3]
          right: [1]
          expr: bias_add(x, y)
          raises: 'must be equal, but are 3 and 1 .*BiasAdd|as many biases as the last dimension .*\[1\] vs\. \[2,3\]'
        einsum:
          left: [2, 3]
          right: [4, 2]
          expr: einsum("ij,jk->ik", x, y)
          raises: 'must be equal, but are 3 and 4 .*Einsum|Expected dimension 3 at axis 0 .* but got dimension 4'
        einsum_of_one:
          left: [2, 3]
          right: [1, 2]
          expr: einsum("ij,jk->ik", x, y)
          raises: 'must be equal, but are 3 and 1 .*Einsum|Expected dimension 3 at axis 0 .* but got dimension 1'
        conv2d:
          left: [1, 5, 5, 3]
          right: [3, 3, 2, 4]
          expr: conv2d(x, y, 1, "VALID")
          raises: 'Depth of input \(3\) is not a multiple of input depth of filter \(2\)|multiple of depth of filter: 3 vs 2'
        conv2d_window:
          left: [1, 2, 2, 2]
          right: [5, 5, 2, 4]
          expr: conv2d(x, y, 1, "VALID")
          raises: 'Negative dimension size caused by subtracting 5 from 2|Computed output size would be negative: -2'
        depthwise_conv2d:
          left: [1, 5, 5, 4]
          right: [3, 3, 2, 2]
          expr: depthwise_conv2d(x, y, [1, 1, 1, 1], "VALID")
          raises: 'must be equal, but are 4 and 2 .*Depthwise|input and filter must have the same depth: 4 vs 2'
        tensor_scatter_nd_update:
          left: [4, 3]
          right: [1, 2]
          expr: tensor_scatter_nd_update(x, [[1]], y)
          raises: 'must match dimensions \[1,2\) of updates|Must have updates\.shape = .*got updates\.shape: \[1,2\]'
        tensor_scatter_nd_add:
          left: [4, 3]
          right: [2, 3]
          expr: tensor_scatter_nd_add(x, [[1]], y)
          raises: 'must match dimensions \[0,1\) of updates|Must have updates\.shape = .*got updates\.shape: \[2,3\]'
        unsorted_segment_sum:
          left: [4, 3]
          right: []
          expr: unsorted_segment_sum(x, [0, 1, 0], 2)
          raises: 'must be equal, but are 4 and 3 .*UnsortedSegmentSum|requires indices shape to be prefix of data_shape'
      mode: [parameter, dynamic]
    tiers: {nightly: {mode: parameter}}
    inputs:
      x: {shape: left, as: mode}
      y: {shape: right, as: mode}
      flags: {dtype: bool, shape: left, as: mode}

  - name: bad_attribute
    matrix:
      form:
        reshape:
          expr: reshape(x, [4, -1])
          raises: 'must be evenly divisible by 4 but is 6|6 values, but the requested shape requires a multiple of 4'
        broadcast_to:
          expr: broadcast_to(x, [2, 6])
          raises: 'must be equal, but are 3 and 6 .*BroadcastTo|Incompatible shapes: \[2,3\] vs\. \[2,6\]|Unable to broadcast tensor of shape \[2,3\]'
        squeeze:
          expr: squeeze(x, 0)
          raises: 'Can not squeeze dim\[0\]|squeeze dimension 0 but dimension was not 1'
        slice:
          expr: slice(x, [1, 1], [1, 3])
          raises: 'Expected size\[1\] in \[0, 2\], but got 3'
        index:
          expr: x[2]
          raises: 'slice index 2 of dimension 0 out of bounds'
        transpose:
          expr: transpose(x, [0, 0])
          raises: '1 is missing from ''perm'' argument'
        reverse:
          expr: reverse(x, [1, -1])
          raises: 'axis 1 specified more than once'
        tile:
          expr: tile(x, [2])
          raises: 'must be rank 2 but is rank 1 .*Tile'
        reflect:
          expr: pad(x, [[2, 0], [0, 0]], "REFLECT")
          raises: 'lhs_padding <= dim_size - excluded_edges'
        reduce_sum:
          expr: reduce_sum(x, 2)
          raises: 'Invalid reduction dimension 2 for input with 2 dimensions'
        cumsum:
          expr: cumsum(x, 2)
          raises: 'Expected scan axis in the range \[-2, 2\), but got 2'
        argmax:
          expr: argmax(x, 2)
          raises: 'Dimension \(2\) must be in the range \[-2, 2\)'
        argmax_of_nothing:
          expr: argmax(nothing, 1)
          raises: 'Reduction axis 1 is empty'
        top_k:
          expr: top_k(x, 4)
          raises: 'must have last dimension >= k = 4 but is 3|must have at least k columns\. Had 3, needed 4'
        bitcast:
          expr: bitcast(x, "float64")
          raises: 'Cannot bitcast .* 3 does not match 2|input shape=3 is not equal to ratio of bit-widths=2'
        gather:
          expr: gather(x, [0], axis=2)
          raises: 'must be at least rank 3 but is rank 2 .*Gather'
        gather_nd:
          expr: gather_nd(x, [[0, 0, 0]])
          raises: 'indices\.shape\[-1\] must be <= params\.rank'
      mode: [parameter, dynamic]
    tiers: {nightly: {mode: parameter}}
    inputs:
      x: {shape: [2, 3], as: mode}
      nothing: {shape: [2, 0], as: mode}
