version: 1
cases:
  - name: long_tail
    inputs:
      x: {shape: [9], range: [-0.5, 0.5], avoid: [nan, -0.0, ["tiny('float32')", 0.01]]}
    expr: raw_ops.Erfinv(x=x ** 2)
    gradient: only

  - name: pairs
    inputs:
      x: {dtype: int8, shape: [65536], generator: exhaustive}
      y: {dtype: int8, shape: [65536], generator: exhaustive}
    expr: "cond(reduce_any(x > 0), lambda: x // y, lambda: x & y)"
