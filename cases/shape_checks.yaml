version: 1
about: Operands that do not fit must give an error, also when only XLA sees their shapes.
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
    raises: "(?i)shape|dimension|depth|size|rank|range|axis|index|padding|columns"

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
    raises: "(?i)shape|dimension|size|rank|range|axis|axes|index|padding|columns|perm"
