version: 1
define:
  twice: "lambda x: x + x"
cases:
  - name: weighted
    inputs: {a: {shape: [2, 3]}, b: {shape: [3, 1]}}
    expr: twice(a @ b)
    decompose: matmul
    gradient: true
    cotangent: [[1], [-2]]
