version: 1
about: Operands that do not fit must give an error, also when only XLA sees their shapes.
# Where a pattern has alternatives, the first is the error of tracing, and the others of XLA or eager.
cases:
  - name: mismatch
    matrix:
      form:
        pow: {left: [2], right: [3]}
        where: {left: [2], right: [3]}
        clip_by_value: {left: [2], right: [3]}
        add_n: {left: [2, 3], right: [1, 3]}
        bias_add: {left: [2, 3], right: [4]}
        bias_add_of_one: {left: [2, 3], right: [1]}
        einsum: {left: [2, 3], right: [4, 2]}
        einsum_of_one: {left: [2, 3], right: [1, 2]}
        conv2d: {left: [1, 5, 5, 3], right: [3, 3, 2, 4]}
        conv2d_window: {left: [1, 2, 2, 2], right: [5, 5, 2, 4]}
        depthwise_conv2d: {left: [1, 5, 5, 4], right: [3, 3, 2, 2]}
        tensor_scatter_nd_update: {left: [4, 3], right: [1, 2]}
        tensor_scatter_nd_add: {left: [4, 3], right: [2, 3]}
        unsorted_segment_sum: {left: [4, 3], right: []}
      mode: [parameter, dynamic]
    inputs:
      x: {shape: left, as: mode}
      y: {shape: right, as: mode}
      flags: {dtype: bool, shape: left, as: mode}
    expr: >-
      where(flags, y, y) if form == "where" else clip_by_value(x, y, y) if form == "clip_by_value"
      else add_n([x, y]) if form == "add_n" else bias_add(x, y) if form[:8] == "bias_add"
      else einsum("ij,jk->ik", x, y) if form[:6] == "einsum"
      else conv2d(x, y, 1, "VALID") if form[:6] == "conv2d"
      else depthwise_conv2d(x, y, [1, 1, 1, 1], "VALID") if form == "depthwise_conv2d"
      else unsorted_segment_sum(x, [0, 1, 0], 2) if form == "unsorted_segment_sum"
      else form(x, [[1]], y) if form[:6] == "tensor" else form(x, y)
    overrides:
      - when: {form: pow}
        raises: 'Dimensions must be equal, but are 2 and 3 .*Pow|Incompatible shapes: \[2\] vs\. \[3\]'
      - when: {form: where}
        raises: 'Dimensions must be equal, but are 2 and 3 .*Select|Incompatible shapes: (\[3\] vs\. \[2\]|\[2\] vs\. \[3\])'
      - when: {form: clip_by_value}
        raises: 'Dimensions must be equal, but are 2 and 3 .*M(in|ax)imum|Incompatible shapes: \[2\] vs\. \[3\]'
      - when: {form: add_n}
        raises: 'must be equal, but are 2 and 1\. Shapes are \[2,3\] and \[1,3\]|AddN must have the same size and shape'
      - when: {form: bias_add}
        raises: 'must be equal, but are 3 and 4 .*BiasAdd|as many biases as the last dimension .*\[4\] vs\. \[2,3\]'
      - when: {form: bias_add_of_one}
        raises: 'must be equal, but are 3 and 1 .*BiasAdd|as many biases as the last dimension .*\[1\] vs\. \[2,3\]'
      - when: {form: einsum}
        raises: 'must be equal, but are 3 and 4 .*Einsum|Expected dimension 3 at axis 0 .* but got dimension 4'
      - when: {form: einsum_of_one}
        raises: 'must be equal, but are 3 and 1 .*Einsum|Expected dimension 3 at axis 0 .* but got dimension 1'
      - when: {form: conv2d}
        raises: 'Depth of input \(3\) is not a multiple of input depth of filter \(2\)|multiple of depth of filter: 3 vs 2'
      - when: {form: conv2d_window}
        raises: 'Negative dimension size caused by subtracting 5 from 2|Computed output size would be negative: -2'
      - when: {form: depthwise_conv2d}
        raises: 'must be equal, but are 4 and 2 .*Depthwise|input and filter must have the same depth: 4 vs 2'
      - when: {form: tensor_scatter_nd_update}
        raises: 'must match dimensions \[1,2\) of updates|Must have updates\.shape = .*got updates\.shape: \[1,2\]'
      - when: {form: tensor_scatter_nd_add}
        raises: 'must match dimensions \[0,1\) of updates|Must have updates\.shape = .*got updates\.shape: \[2,3\]'
      - when: {form: unsorted_segment_sum}
        raises: 'must be equal, but are 4 and 3 .*UnsortedSegmentSum|requires indices shape to be prefix of data_shape'

  - name: bad_attribute
    matrix:
      form: [reshape, broadcast_to, squeeze, slice, index, transpose, reverse, tile, reflect, reduce_sum,
             cumsum, argmax, argmax_of_nothing, top_k, bitcast, gather, gather_nd]
      mode: [parameter, dynamic]
    inputs:
      x: {shape: [2, 3], as: mode}
      nothing: {shape: [2, 0], as: mode}
    expr: >-
      reshape(x, [4, -1]) if form == "reshape" else broadcast_to(x, [2, 6]) if form == "broadcast_to"
      else squeeze(x, 0) if form == "squeeze" else slice(x, [1, 1], [1, 3]) if form == "slice"
      else x[2] if form == "index" else transpose(x, [0, 0]) if form == "transpose"
      else reverse(x, [1, -1]) if form == "reverse" else tile(x, [2]) if form == "tile"
      else pad(x, [[2, 0], [0, 0]], "REFLECT") if form == "reflect"
      else reduce_sum(x, 2) if form == "reduce_sum" else cumsum(x, 2) if form == "cumsum"
      else argmax(x, 2) if form == "argmax" else argmax(nothing, 1) if form == "argmax_of_nothing"
      else top_k(x, 4) if form == "top_k" else bitcast(x, "float64") if form == "bitcast"
      else gather(x, [0], axis=2) if form == "gather" else gather_nd(x, [[0, 0, 0]])
    overrides:
      - when: {form: reshape}
        raises: 'must be evenly divisible by 4 but is 6|6 values, but the requested shape requires a multiple of 4'
      - when: {form: broadcast_to}
        raises: 'must be equal, but are 3 and 6 .*BroadcastTo|Incompatible shapes: \[2,3\] vs\. \[2,6\]|Unable to broadcast tensor of shape \[2,3\]'
      - when: {form: squeeze}
        raises: 'Can not squeeze dim\[0\]|squeeze dimension 0 but dimension was not 1'
      - when: {form: slice}
        raises: 'Expected size\[1\] in \[0, 2\], but got 3'
      - when: {form: index}
        raises: 'slice index 2 of dimension 0 out of bounds'
      - when: {form: transpose}
        raises: '1 is missing from ''perm'' argument'
      - when: {form: reverse}
        raises: 'axis 1 specified more than once'
      - when: {form: tile}
        raises: 'must be rank 2 but is rank 1 .*Tile'
      - when: {form: reflect}
        raises: 'lhs_padding <= dim_size - excluded_edges'
      - when: {form: reduce_sum}
        raises: 'Invalid reduction dimension 2 for input with 2 dimensions'
      - when: {form: cumsum}
        raises: 'Expected scan axis in the range \[-2, 2\), but got 2'
      - when: {form: argmax}
        raises: 'Dimension \(2\) must be in the range \[-2, 2\)'
      - when: {form: argmax_of_nothing}
        raises: 'Reduction axis 1 is empty'
      - when: {form: top_k}
        raises: 'must have last dimension >= k = 4 but is 3|must have at least k columns\. Had 3, needed 4'
      - when: {form: bitcast}
        raises: 'Cannot bitcast .* 3 does not match 2|input shape=3 is not equal to ratio of bit-widths=2'
      - when: {form: gather}
        raises: 'must be at least rank 3 but is rank 2 .*Gather'
      - when: {form: gather_nd}
        raises: 'indices\.shape\[-1\] must be <= params\.rank'
