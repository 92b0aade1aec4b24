version: 1
about: Results that differ from eager's, and have been reported as bugs, but are legal.
cases:
  - name: fused_products_that_cancel
    about: An FMA gives 7.7e17 and eager 0. That is less than an ULP of either product.
    inputs:
      a: {values: [3e15]}
      b: {values: [-3e15]}
      x: {values: [7e9]}
    expr: a * x + b * x

  - name: cast_out_of_range
    about: Only the last element has a right answer.
    matrix: {to_dtype: [uint8, int8]}
    inputs:
      x: {values: [-300, 300, 100]}
    expr: cast(x, to_dtype)

  - name: flushed_subnormal
    matrix: {op: [sign, ceil, relu, abs]}
    inputs:
      x: {values: [3e-41, 3]}
    expr: op(x)

  - name: comparison_inside_the_radius
    about: In the first row, the mean may be rounded to either side of the elements.
    inputs:
      x: {values: [[0.9, 0.9, 0.9], [0.1, 0.2, 0.9]]}
    expr: where(x > reduce_mean(x, 1, keepdims=True), 3 * x, -x)
    gradient: true
